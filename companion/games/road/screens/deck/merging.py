"""Two entries of My deck that show the same card."""

from collections.abc import Callable
from functools import partial

from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.card_pictures import as_copy, give_picture, merged, picture_of
from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.stickers import face_marker
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.view.faces import tile
from companion.language import _
from companion.ui.lists import MenuPage, PickPage
from companion.ui.shell import Shell


def choose_same(shell: Shell, deck: Deck, card: Card, save: Callable[[Deck], object]) -> None:
    pictures = shell.pictures

    def merge(other: Card) -> None:
        save(merged(deck, pictures, card, other))

    def copy(other: Card) -> None:
        save(with_card(with_card(deck, twin := as_copy(card, other)), as_copy(other, card)))
        # With stickers they are told apart, and each keeps its own picture.
        faces = [pictures.all.get(face_marker(deck, each.id)) for each in (other, card)]
        if faces[0] and (faces[1] or not picture_of(deck, pictures, card.id)):
            give_picture(deck, pictures, twin, faces[0])

    def ask(other_id: str) -> None:
        other = deck.cards[other_id]
        note = _("{card} gets all that is known, and this entry is blank again")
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
        shell.open(MenuPage(shell, card.title, choices))

    kin = (deck.cards[other] for other in deck.ids[card.kind] if other != card.id)
    known = [c.id for c in kin if not untouched(c) or picture_of(deck, pictures, c.id)]
    if not known:
        raise Refusal(_("No other card of this kind is known yet"))
    tiles = [tile(deck, other) for other in known]
    shell.open(PickPage(shell, _("The same as which card?"), tiles, ask))
