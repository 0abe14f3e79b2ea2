"""What the play screens of all games share: the toolbar, the choices and the buttons."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any, Generic, TypeVar

from companion.art import palette as ink
from companion.core.controller import Controller, PendingInput
from companion.core.lookups import Link
from companion.core.views import Choice, Meanings
from companion.hardware import power
from companion.hardware.buttons import Key
from companion.language import _, spoken
from companion.ui import parts
from companion.ui.camera_page import CameraPage
from companion.ui.choice_row import choice_row
from companion.ui.game_options import leaving_choices
from companion.ui.geometry import Box
from companion.ui.lists import LogPage, MenuPage
from companion.ui.paint import Painter
from companion.ui.question_page import QuestionPage
from companion.ui.settings_page import SettingsPage
from companion.ui.shell import Shell, ShellPage
from companion.ui.store_news import repair_store

G = TypeVar("G", bound=Controller[Any, Any, Any, Any])


def shutdown(shell: Shell) -> Choice:
    sure = MenuPage(shell, _("Shut down?"), [Choice("off", _("Shut down"), power.shut_down, "off")])
    return Choice("quit", _("Shut down"), lambda: shell.open(sure), "off")


class GamePage(ShellPage, Generic[G]):
    plays = True

    def __init__(self, shell: Shell, game: G) -> None:
        super().__init__(shell)
        self.game, self.resumed = game, game.head > 1
        self._heard, self._language = "", spoken()

    def moment(self) -> object:
        return self.game.head, self.game.draft

    def back(self) -> None:
        self.open_menu()

    def closed(self) -> None:
        self.game.store.back_up_soon()

    def update(self) -> None:
        if self._language != spoken():  # the notice is in the previous language
            self._language, self.game.notice = spoken(), ""
        if self.game.notice and self.game.notice is not self._heard:
            self.shell.sounds.play("refusal")
        self._heard = self.game.notice
        if pending := self.game.pending_input:
            self.game.pending_input = None
            self._ask_about_redo(pending)
        repair_store(self.shell)

    def _ask_about_redo(self, pending: PendingInput) -> None:
        text = _("You have undone {count} moves. If you play a new move, you can't redo them.")
        play = partial(self.game.play_discarding_redo, pending.again)
        choices = [
            Choice("keep", _("Keep them"), lambda: None, "redo"),
            Choice("discard", _("Discard them"), play, "discard", note=_("Play the new move")),
        ]
        title, text = _("Discard the undone moves?"), text.format(count=pending.discards)
        self.shell.sounds.play("refusal")  # the player may be looking at the cards
        self.shell.open(QuestionPage(self.shell, title, text, "redo", choices))

    def meanings(self) -> Meanings:
        return self.game.rules.meanings()

    def rules_for(self, symbol: str) -> Link | None:
        return self.game.rules.rules_for(symbol)

    @property
    def undo_label(self) -> str:
        return self.game.undo_label

    def live_keys(self) -> set[Key]:
        return {Key.UNDO} if self.undo_label else set()

    def undo(self) -> None:
        self.shell.sounds.play("undo")
        self.game.undo()

    def redo(self) -> None:
        self.game.redo()

    def confirm_nothing(self) -> None:
        self.game.notice = _("There is nothing to confirm yet")

    def menu(self) -> list[Choice]:
        last = leaving_choices(self.shell, self.game)
        if power.can_shut_down():
            last.append(shutdown(self.shell))
        settings = Choice(
            "settings", _("Settings"), lambda: self.shell.open(SettingsPage(self.shell)), "settings"
        )
        label = self.game.redo_label
        refusal = "" if label else _("There is nothing to redo")
        redo = Choice("redo", _("Redo"), self.redo, "redo", note=label, refusal=refusal)
        return [redo, Choice("log", _("Log"), self.open_log, "log"), settings, *last]

    def open_menu(self) -> None:
        self.shell.open(MenuPage(self.shell, _("Menu"), self.menu()))

    def open_log(self) -> None:
        self.shell.open(LogPage(self.shell, self.game.log()))

    def toolbar(self, p: Painter, box: Box, tool: Choice) -> None:
        """Draw Undo, a tool, the camera and Menu. Redo is in the Menu."""
        undo, second, camera, menu = box.grid(4, gap=2)
        parts.tool(p, "undo", undo, _("Undo"), self.undo, "undo", live=bool(self.undo_label))
        parts.tool(p, tool.key, second, tool.label, tool.act, tool.icon)
        self._camera(p, camera)
        parts.tool(p, "menu", menu, _("Menu"), self.open_menu, "menu")

    def _camera(self, p: Painter, box: Box) -> None:
        shell = self.shell
        if p.focus == "camera":
            p.outline(box.inset(-2), ink.AMBER, 2)
        shell.viewfinder.draw(p, shell.scanner, box)
        p.target("camera", box, lambda: shell.open(CameraPage(shell)))

    def all_choices(self, offered: Sequence[Choice]) -> MenuPage:
        return MenuPage(self.shell, _("All choices"), offered)

    def choices(
        self, p: Painter, offered: Sequence[Choice], box: Box, columns: int = 3, rows: int = 2
    ) -> None:
        """Lay the choices out in a grid. Those that don't fit go behind a More button."""
        room = columns * rows
        if len(offered) > room:
            page = self.all_choices(offered)
            more = Choice("more", _("More…"), lambda: self.shell.open(page), "menu")
            kept = sorted(offered, key=lambda choice: choice.key not in (p.focus, "destiny"))[
                : room - 1
            ]
            offered = [*(choice for choice in offered if choice in kept), more]
        rows = ceil(len(offered) / columns)
        places = box.grid(ceil(len(offered) / rows), rows, 4) if offered else []
        for choice, place in zip(offered, places, strict=False):
            choice_row(p, choice, place)
