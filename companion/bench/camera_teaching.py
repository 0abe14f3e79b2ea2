"""A bot shows a whole box to the camera, checks what is read, and teaches the rest.

The window must be open before this is imported.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from companion.bench.second_layout import second_layout
from companion.bench.stage import staged
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import fields
from companion.games.road.deck.naming import same_name
from companion.games.road.demo.card_sides import face_picture
from companion.games.road.demo.teacher import copy_card
from companion.games.road.learning.card_pictures import unpictured
from companion.games.road.rules.cards import LINES, Card, Deck, Kind
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.deck.read_card_page import ReadCardPage
from companion.games.road.screens.deck.read_values import ReadValues
from companion.games.road.screens.learning.new_card_page import NewCardPage
from companion.games.road.screens.learning.show_or_pick_page import ShowOrPickPage
from companion.games.road.screens.play import PlayPage
from companion.games.road.view.faces import face
from companion.hardware.buttons import MockButtons
from companion.hardware.frames import FRAMES_PER_SECOND, Frame
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.store.games import Store
from companion.store.settings import default_settings
from companion.ui.robot import Robot, Stuck
from companion.vision.photo import Colour

Layout = Callable[[Deck, Card], Colour]
LAYOUTS: dict[str, Layout] = {
    "Printed practice deck": lambda deck, card: face_picture(face(deck, card.id)),
    "Second layout": second_layout,
}
SHOWN = tuple(kind for kind in Kind if kind is not Kind.DESTINATION)  # those are rows of one card
_FRAME = 800, 600  # in which a card is about 470 pixels long
_PATIENCE = 10  # seconds of frames


@dataclass
class Taught:
    touches: dict[str, int] = field(default_factory=dict)  # by card, in the order of teaching
    read: int = 0  # values and names
    wrong: int = 0


def teach_through_camera(layout: Layout, seed: int) -> Taught:
    settings, cards = default_settings(), practice_deck().cards.values()
    pins, shown = MockButtons(settings.buttons), [card for card in cards if card.kind in SHOWN]
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        with staged(store, settings, pins, demo=False) as shell:
            shell.watch()
            owner = _Owner(Robot(shell, pins), seed)
            for card in Random(seed).sample(shown, len(shown)):
                owner.teach(card, layout(practice_deck(), card))
        store.close()
    return owner.taught


class _Owner:
    """It waits for each reading, and never slips."""

    def __init__(self, robot: Robot, seed: int) -> None:
        self._robot, self._shell, self.taught = robot, robot.shell, Taught()
        self._spot, self._frames, self._touches = ScanSpot(seed, _FRAME), 0, 0
        for key in ("new", "mode survivor", "start"):
            robot.touch(key)
        play = self._shell.pages[-1]
        assert isinstance(play, PlayPage)
        self._play = play

    def teach(self, printed: Card, picture: Colour) -> None:
        shell, game, self._touches = self._shell, self._play.game, 0
        self._spot.show([])
        self._watch(lambda: False, seconds=1.2)
        due = unpictured(game.deck, shell.pictures, game.deck.ids[printed.kind])
        learned: list[str] = []
        shell.act(partial(shell.open, ShowOrPickPage(shell, game, "", due, learned.append)))
        self._spot.show([ShownCard(0, picture, sticker=False)])
        if not self._watch(lambda: isinstance(shell.pages[-1], NewCardPage), _PATIENCE):
            raise Stuck(f"{printed.id} was not asked about")
        self._learn(printed)
        if game.deck.cards[learned[0]].missing:
            shell.act(partial(self._play.teaching.teach, learned[0]))
            self._finish(printed)
        self.taught.touches[printed.id] = self._touches

    def _learn(self, printed: Card) -> None:
        self._wait_for_the_reader()
        page = self._shell.pages[-1]
        assert isinstance(page, NewCardPage)
        self.taught.read += bool(page.name)
        if not same_name(printed.name, page.name or ""):
            self.taught.wrong += bool(page.name)
            self._touch("name")
            self._shell.pages[-1].type("\b" * len(page.name or "") + printed.name)
            self._touches += len(printed.name)
            self._touch("ok")
        if (card := page.card_shown) and page.values_shown:
            self._check(page.values_shown, card, printed)
        if page.proposal():
            self._touch("learn")
        else:
            self._touch("other")
            self._touch(printed.id)

    def _finish(self, printed: Card) -> None:
        self._wait_for_the_reader()
        if isinstance(page := self._shell.pages[-1], ReadCardPage):
            assert page.values
            self._check(page.values, page.editor.lesson.card, printed)
            self._touch("accept")
        if isinstance(editor := self._shell.pages[-1], EditorPage):
            self._touches += copy_card(self._robot, editor, printed)

    def _check(self, values: ReadValues, card: Card, printed: Card) -> None:
        """Edit each value that differs from the print."""
        self.taught.read += len(values.values(card))
        for key in dict.fromkeys((*fields(printed), "type")):
            given = values.values(card)
            right = printed.line(key) if key in LINES else printed.values.get(key)
            loses_keep = key == "use" and given.get("keep", False) != printed.keep
            loses_power = key == "use" and printed.power != card.values.get("power", "no")
            if key in given and (given[key] != right or loses_keep or loses_power):
                self.taught.wrong += 1
                self._touch(f"edit {key}")
                if isinstance(editor := self._shell.pages[-1], EditorPage):
                    self._touches += copy_card(self._robot, editor, printed)
                else:  # a Road card's type is picked from a list
                    self._touch(f"type {right}")

    def _touch(self, key: str) -> None:
        self._robot.touch(key)
        self._touches += 1

    def _watch(self, is_done: Callable[[], bool], seconds: float) -> bool:
        for _frame in range(round(seconds * FRAMES_PER_SECOND)):
            self._frames += 1
            image = self._spot.frame()
            self._shell.scanner.see(
                Frame(image, self._frames / FRAMES_PER_SECOND, self._spot.chroma)
            )
            self._shell.poll()
            if is_done():
                return True
        return False

    def _wait_for_the_reader(self) -> None:
        self._shell.poll()
        while self._shell.titles.is_busy:
            time.sleep(0.05)
            self._shell.poll()
