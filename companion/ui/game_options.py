"""Naming, abandoning and leaving a game, from its menu or from the list of games."""

from functools import partial
from typing import Any

from companion.core.controller import Controller
from companion.core.views import Choice
from companion.language import _
from companion.store.games import LONGEST_NAME, Store
from companion.store.shelves import Listed
from companion.ui.entry import TextPage
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell

AnyController = Controller[Any, Any, Any, Any]


def name_choice(shell: Shell, store: Store, game: Listed) -> Choice:
    keep = partial(store.set_name, game.id)
    page = TextPage(shell, _("The game's name"), game.name, LONGEST_NAME, keep)
    label = _("Rename the game") if game.name else _("Name the game")
    return Choice("name", label, partial(shell.open, page), "edit", note=game.name)


def leaving_choices(shell: Shell, game: AnyController) -> list[Choice]:
    """The last entries of a game's menu: name it, abandon it, and go home."""
    store, over = game.store, bool(game.summary(game.state).outcome)
    if not store.folder:
        text = _("A demo isn't saved: this game will be lost.")
        if store is shell.store:
            text = _("A demo isn't saved: you can continue this game only until you quit.")
        leave = partial(ask_to_leave, shell, _("Leave the demo?"), text)
        return [Choice("home", _("Leave the demo"), shell.go_home if over else leave, "home")]
    choices = [name_choice(shell, store, store.listed(game.stored.id))]
    if not over:
        abandon = partial(_ask_to_abandon, shell, game)
        choices.append(Choice("abandon", _("Abandon the game"), abandon, "close"))
    return [*choices, Choice("home", _("Home"), shell.go_home, "home")]


def ask_to_leave(shell: Shell, question: str, text: str) -> None:
    _ask(shell, question, text, Choice("leave", _("Leave"), shell.go_home, "home"))


def _ask_to_abandon(shell: Shell, game: AnyController) -> None:
    def abandon() -> None:
        game.store.set_abandoned(game.stored.id, True)
        shell.go_home()

    text = _("It counts as neither won nor lost. You can take it up again under Games, Finished.")
    _ask(shell, _("Abandon this game?"), text, Choice("abandon", _("Abandon"), abandon, "close"))


def _ask(shell: Shell, question: str, text: str, yes: Choice) -> None:
    """Ask before leaving. Play on is highlighted, so that one Confirm too many costs nothing."""
    stay = Choice("close", _("Play on"), lambda: None, "cross")
    shell.open(MessagePage(shell, question, text, yes.icon, [stay, yes]))
