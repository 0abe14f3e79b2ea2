"""Taking a friend's deck as it is, with its ids, without losing what the owner has learned."""

from card_markers import is_face
from companion.games.road.deck.adoption import LETTERED, adopt, told
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.lesson import changed, untouched, without
from companion.games.road.deck.pairing import namesakes, pair
from companion.games.road.learning.card_pictures import pictured
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Deck
from companion.store.versions import Origin


def adopt_whole(learning: Learning, shared: Deck) -> None:
    """A card that is known by its face moves to the friend's card of its name, or to a free id."""
    assert learning.library
    own = deck = learning.follow()
    theirs = {c.id: c for c in shared.cards.values() if c.id in own.cards and not untouched(c)}
    bare = {
        card.id: card
        for card in own.cards.values()
        if card.kind not in LETTERED and is_face(pictured(own, learning.pictures, card.id) or 0)
    }
    homes = pair({key: card for key, card in bare.items() if card.name}, theirs.values())
    leaving = [card for card in bare.values() if card.id in homes or card.id in theirs]
    for card in leaving:
        deck = with_card(deck, without(card, told(card)))
    for card in theirs.values():
        deck = adopt(deck, deck.cards[card.id], card)
    for card in leaving:
        if home := _home(deck, card, homes.get(card.id), {*bare} - homes.keys()):
            deck = with_card(deck, changed(home, {**told(card), **home.values}))
    learning.library.adopt(shared)
    # Not through the service, which would keep each picture at its id.
    learning.library.teach(own, deck, Origin.ADOPTED)
    learning.follow()


def _home(deck: Deck, card: Card, paired: str | None, taken: set[str]) -> Card | None:
    """Its namesake, or else a blank card. With none, its picture waits for the owner."""
    if paired:
        return deck.cards[paired]
    kin = [deck.cards[each] for each in deck.ids[card.kind]]
    if not card.name or any(namesakes(card, other) for other in kin):
        return None
    return next((other for other in kin if untouched(other) and other.id not in taken), None)
