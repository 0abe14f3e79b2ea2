"""In My deck: a picture that has no card just now, and something that is ignored."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from card_markers import NO_CARDS
from companion.art import palette as ink
from companion.core.views import Choice, Tile
from companion.games.road.deck.adoption import LETTERED
from companion.games.road.deck.lesson import untouched
from companion.games.road.learning.card_pictures import as_copy, unpictured
from companion.games.road.learning.service import Learning
from companion.games.road.view.faces import tile
from companion.language import _
from companion.store.pictures import CardPicture
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH
from companion.ui.lists import PickPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


class _PictureQuestion(ShellPage):
    ignores_cards = True

    def __init__(
        self, shell: Shell, title: str, text: str, picture: CardPicture, choices: Sequence[Choice]
    ) -> None:
        super().__init__(shell)
        self.title, self.text, self.picture, self.choices = title, text, picture, choices

    def draw(self, p: Painter) -> None:
        p.highlight(self.choices[0].key)
        side, body = self.frame(p, self.title)[1].cut_left(300, 16)
        p.photo(side, self.picture)
        foot, body = body.cut_bottom(len(self.choices) * (TOUCH + 20), GAP)
        p.text(self.text, body.inset(8), Size.HEAD, ink.DUST, align="centre")
        for choice, place in zip(self.choices, foot.grid(1, len(self.choices)), strict=True):
            parts.choice(p, replace(choice, act=partial(self.close_with, choice)), place)


def open_ignored(shell: Shell, learning: Learning, marker: int) -> None:
    stop = Choice("unignore", _("Stop ignoring it"), partial(learning.forget, marker), "undo")
    text, picture = _("The app does not ask about this card."), learning.pictures.all[marker]
    shell.open(_PictureQuestion(shell, _("Ignored"), text, picture, [stop]))


def open_waiting(
    shell: Shell, learning: Learning, serial: int, then: Callable[[str], object]
) -> None:
    """Ask which card the picture is of. `then` is given that card's id."""
    was, picture = learning.waiting()[serial]

    def place(card_id: str) -> None:
        card = learning.deck.cards[card_id]
        learning.learn(card, as_copy(card, was) if untouched(card) else card, waiting=serial)
        then(card_id)

    def pick() -> None:
        deck = learning.follow()
        ids = deck.ids[was.kind]
        free = unpictured(deck, learning.pictures, ids)
        blank = [c for c in free if untouched(deck.cards[c]) and was.kind not in LETTERED]
        first = [Tile(blank[0], _("A new card"), "care")] if blank else []
        first += [tile(deck, card) for card in free if card not in blank]
        others = [tile(deck, card) for card in ids if card not in free]
        picker = PickPage(shell, _("Which card is it?"), others, place, first=first)
        picker.ignores_cards = True
        shell.open(picker)

    forget = partial(learning.forget, NO_CARDS + serial)
    choices = [
        Choice("pick", _("Pick its card"), pick, "search"),
        Choice("forget", _("Forget this picture"), forget, "discard"),
    ]
    text = _("This picture belongs to no card of your deck yet.")
    title = was.title if was.values.get("name") else was.kind.label
    shell.open(_PictureQuestion(shell, title, text, picture, choices))
