"""Asking what type a Road card is. Only scenarios care, so teaching leaves it out."""

from collections.abc import Callable
from functools import partial

from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.lesson import changed
from companion.games.road.rules.cards import ROAD_TYPES
from companion.games.road.view.faces import face
from companion.language import _
from companion.ui import parts
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage


def type_choices(take: Callable[[dict[str, str]], object]) -> list[Choice]:
    words = (
        (_("Location"), _("A place to go into"), "home"),
        (_("Obstacle"), _("Something in the way"), "bypass"),
        (_("Event"), _("Something that happens"), "day"),
    )
    return [
        Choice(f"type {kind}", label, partial(take, {"type": kind}), icon, note=note)
        for kind, (label, note, icon) in zip(ROAD_TYPES, words, strict=True)
    ]


class RoadTypePage(ShellPage):
    ignores_cards = True

    def __init__(self, shell: Shell, game: RoadController, card: str) -> None:
        super().__init__(shell)
        self.game, self.card = game, card

    def draw(self, p: Painter) -> None:
        _tools, body = self.frame(p, _("For the scenario: what is this card?"), 0)
        card, body = body.cut_left(256, 14)
        parts.card_face(p, face(self.game.deck, self.card), card)
        parts.choice_list(p, self.scroll, type_choices(self._take), body, 1, tallest=119)

    def _take(self, values: dict[str, str]) -> None:
        self.game.teach(changed(self.game.deck.cards[self.card], values))
        self.back()

    def back(self) -> None:
        super().back()
        self.game.lessons.go_on()
