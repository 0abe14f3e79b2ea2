"""What a player with a good memory knows of the order of the Encounter deck."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.games.road.bot.gaps import backless
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.state import State


def seen_backs(deck: Deck, state: State, past: Iterable[ev.Event]) -> tuple[str, ...]:
    """For each card of the deck from the top, its back if that was seen, or else ""."""
    left, seen = state.left(deck, Kind.ENCOUNTER), _followed(deck, past)
    if (
        len(seen) == len(left)
        and seen[:1] == [state.top_back]
        and backs_are_possible(deck, state, seen)
    ):
        return tuple(seen)
    # The story doesn't add up, so only what lies in plain view is trusted.
    return (state.top_back, *[""] * len(left))[: len(left)]


def _followed(deck: Deck, past: Iterable[ev.Event]) -> list[str]:
    encounters = deck.ids[Kind.ENCOUNTER]
    pile = [""] * len(encounters)
    for event in past:
        match event:
            case ev.Flipped(card) | ev.SetAside(card) if card in encounters:
                del pile[:1]
            case ev.Reacted(back=back) if pile:
                pile[0] = back
            case ev.DestinySpent():
                pile = pile[1:] + pile[:1]
            case ev.Shuffled(cards):
                pile = [""] * len(cards)
            case ev.Corrected(cards=cards) if set(cards) & set(encounters):
                pile = []  # nobody can say where the card went, until the next shuffle
    return pile


def backs_are_possible(deck: Deck, state: State, backs: Sequence[str]) -> bool:
    """Whether the cards that are left can have these backs."""
    left = (deck.cards[card] for card in state.left(deck, Kind.ENCOUNTER))
    return unexplained_backs(deck, state, backs).total() <= len(backless(left))


def unexplained_backs(deck: Deck, state: State, backs: Sequence[str]) -> Counter[str]:
    """The backs seen in the deck that no remaining card is known to have."""
    left = (deck.cards[card].values.get("back", "") for card in state.left(deck, Kind.ENCOUNTER))
    return Counter(filter(None, backs)) - Counter(left)
