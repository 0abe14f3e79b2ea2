"""Which card of the owner's deck stands behind each id of a game.

The ids are the same until the owner's deck is imported or edited. Then a card that the game has
played keeps its id there, and the others make way for it.
"""

from collections.abc import Collection, Mapping, Sequence

from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.pairing import pair
from companion.games.road.learning.ownership import placed
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Deck


def link(
    copy: Deck,
    serials: Mapping[str, int],
    played: Collection[str],
    learning: Learning,
    wanted: Sequence[str] = (),
) -> dict[str, str]:
    """The owner's id for each id of the game's `copy`, or "" if that deck has no such card.

    If the game has too few ids left for all of the owner's cards, the `wanted` ones come first.
    """
    own, played = learning.deck, [card for card in copy.cards if card in played]
    links = _played_links(copy, serials, played, learning)
    stay = {card for card in copy.cards if card in own.cards} - links.keys() - {*links.values()}
    links |= {card: card for card in stay}
    for kind, ids in copy.ids.items():
        left = [card for card in own.ids[kind] if card not in links.values()]
        left.sort(key=lambda card: (card not in wanted, untouched(own.cards[card])))
        free = [card for card in ids if card not in links]
        spare = [card for card in reversed(ids) if card in stay and card not in wanted]
        spare.sort(key=lambda card: not untouched(own.cards[card]))
        free += spare[: max(sum(card in wanted for card in left) - len(free), 0)]
        links |= dict(zip(free, left, strict=False))
    return {card: links.get(card, "") for card in copy.cards}


def _played_links(
    copy: Deck, serials: Mapping[str, int], played: Sequence[str], learning: Learning
) -> dict[str, str]:
    own, ids = learning.deck, placed(learning.record)
    links = {card: ids[serials[card]] for card in played if serials.get(card) in ids}
    # A game of version 0.2 has no serial numbers, and a card that left the deck may be back.
    for exact in (True, False):
        named = (card for card in played if card not in links and copy.cards[card].name)
        olds = {card: copy.cards[card] for card in named if (card in serials) == exact}
        free = (card for card in own.cards.values() if card.id not in links.values())
        links |= pair(olds, free, exact=exact)
    for card in (copy.cards[each] for each in played if each not in links):
        links[card.id] = ""
        if card.name or serials.get(card.id) in learning.record.cards:
            continue
        # A card with no name goes by its sticker. Undo leaves one, whose id may be taken since.
        taken = card.id in serials and learning.has_borrowed_id(card.id)
        blank = (c for c in reversed(own.ids[card.kind]) if c not in ids.values())
        choices = [*blank] if taken or card.id in links.values() else [card.id]
        links[card.id] = next(
            (c for c in choices if c in own.cards and c not in links.values()), ""
        )
    return links
