"""Two entries of My deck that show the same card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from companion.core.refusal import Refusal
from companion.core.views import Choice, Face
from companion.games.road.deck.lesson import untouched
from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card
from companion.games.road.view.faces import face, tile
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP
from companion.ui.lists import PickPage
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.shell import Shell


class _PairPage(Page):
    def __init__(self, shell: Shell, pair: Sequence[Face], choices: Sequence[Choice]) -> None:
        super().__init__(shell)
        self.pair, self.choices = pair, choices

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        body = self.frame(p, _("Are they the same?"))[1]
        answers, cards = body.cut_right(270, GAP)
        for each, place in zip(self.pair, cards.grid(2), strict=True):
            parts.card_face(p, each, place)
        for choice, place in zip(self.choices, answers.grid(1, 2), strict=True):
            parts.choice(p, replace(choice, act=partial(self.close_with, choice)), place)


def choose_same(shell: Shell, learning: Learning, card: Card, done: Callable[[], object]) -> None:
    deck, pictures = learning.follow(), learning.pictures

    def merge(other: Card) -> None:
        learning.merge(card, other)
        done()

    def copy(other: Card) -> None:
        learning.make_copies(card, other)
        done()

    def ask(other_id: str) -> None:
        other = deck.cards[other_id]
        note = _("Merges this entry into {card}")
        note, two = note.format(card=other.title), _("They share a picture, and count as two")
        shared = card.values.keys() & other.values.keys() - {"sticker", "back"}
        if differ := any(card.values[key] != other.values[key] for key in shared):
            note = _("They differ. Only {card}'s values would be kept").format(card=other.title)
        choices = [
            Choice(
                "merge",
                _("One card, entered twice"),
                partial(merge, other),
                note=note,
                fatal=differ,
            ),
            Choice("copies", _("Two identical copies"), partial(copy, other), note=two),
        ]
        shell.open(_PairPage(shell, (face(deck, card.id), face(deck, other_id)), choices))

    kin = (deck.cards[other] for other in deck.ids[card.kind] if other != card.id)
    known = [c.id for c in kin if not untouched(c) or picture_of(deck, pictures, c.id)]
    if not known:
        raise Refusal(_("No other card of this kind is known yet"))
    tiles = [tile(deck, other) for other in known]
    shell.open(PickPage(shell, _("The same as which card?"), tiles, ask))
