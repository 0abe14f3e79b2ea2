"""The choices in front of a player, each as the moves that a touch would play."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from companion.core.moves import Move, move
from companion.games.road.bot.player import Bot, land_moves
from companion.games.road.bot.trader import deals
from companion.games.road.controller.decisions import decisions, is_open
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.foresight import Foresight, branches, foresee
from companion.games.road.rules.legal import legal_moves
from companion.games.road.rules.state import State
from companion.games.road.rules.unknown import Unknown

Moves = tuple[Move, ...]  # none, for turning the next card over


def open_choices(
    bot: Bot, state: State, lands: Sequence[str] = (), drafted: Sequence[Move] = ()
) -> list[Moves]:
    """List the choices to compare. In a trade, `drafted` limits the deals to the player's own."""
    deck = bot.deck
    ways: Iterable[Foresight]
    match state.prompt:
        case None:
            return []
        case st.PickDestination():
            return [(move("destination", letter),) for letter in deck.ids[Kind.DESTINATION]]
        case st.Trading() | st.Leaving():
            offers = (*legal_moves(deck, state), *(drafted or _deals(bot, state)))
            ways = (foresee(deck, state, [offer]) for offer in dict.fromkeys(offers))
        case st.PickLand() | st.BetweenCards():
            ways = (*_onwards(deck, state, lands), *_uses(deck, state))
        case st.Story():
            ways = (*decisions(deck, state), *_uses(deck, state))
        case _:
            ways = decisions(deck, state)
    return [way.moves for way in ways if is_open(way)] or [()]


def _onwards(deck: Deck, state: State, lands: Sequence[str]) -> list[Foresight]:
    if isinstance(state.prompt, st.BetweenCards) and not state.road_ahead and not state.waiting:
        return [foresee(deck, state, [move("sleep")])]
    if isinstance(state.prompt, st.PickLand) and not _lands_to_come(deck, state, lands):
        return [foresee(deck, state, [land]) for land in land_moves(lands)]
    return [Foresight((), state)]


def _lands_to_come(deck: Deck, state: State, lands: Sequence[str]) -> bool:
    drawn = min(2, len(state.left(deck, Kind.LAND)))
    return isinstance(state.prompt, st.PickLand) and len(lands) < drawn


def _uses(deck: Deck, state: State) -> Iterator[Foresight]:
    for use in legal_moves(deck, state):
        if use.verb == "use":
            yield from branches(deck, state, use)


def _deals(bot: Bot, state: State) -> list[Move]:
    """A deal for each taught card within reach, and the best deal for two, the best first."""
    untaught = {card for card in bot.deck.ids[Kind.TRADE] if bot.deck.cards[card].missing}
    state = replace(state, drawn=state.drawn | untaught)
    try:
        ones, twos = (sorted(deals(bot.deck, bot.judge, state, n), reverse=True) for n in (1, 2))
    except Unknown:
        return []
    return [deal for _points, deal in sorted([*ones, *twos[:1]], reverse=True)]
