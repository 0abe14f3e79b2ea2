"""What there is to decide at a prompt, and the moves that need no deciding."""

from collections.abc import Iterator, Sequence

from companion.core.game_type import Played
from companion.core.moves import Move, move
from companion.games.road.deck.amendments import amended_by
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.days import starting_cards
from companion.games.road.rules.events import Event
from companion.games.road.rules.foresight import Foresight, branches, foresee
from companion.games.road.rules.legal import candidates, is_legal, legal_moves, story_moves
from companion.games.road.rules.state import Outcome, State
from companion.games.road.rules.trade import blind_counts, can_afford
from companion.games.road.rules.transition import apply
from companion.games.road.rules.unknown import Unknown

Turn = list[Played[State, Event]]

# No preview comes before these. A deal can lose the game by a scenario's rule.
_UNPREVIEWED = ("find", "road", "fatality", "meet", "lose", "vision", "thin", "trade")


def decisions(deck: Deck, state: State) -> list[Foresight]:
    """The ways to answer a prompt that reveal no card, the unavailable ones included."""
    return [way for first in _openings(deck, state) for way in branches(deck, state, first)]


def _openings(deck: Deck, state: State) -> Iterator[Move]:
    match step := state.prompt:
        case st.RoadFlipped():
            yield from map(move, ("cross", "bypass", "turn"))
            yield from (m for m in legal_moves(deck, state) if m.verb == "use")
        case st.Choose():
            yield from (move("choose", n + 1) for n in range(len(step.line)))
        case st.Story():
            yield from story_moves(deck, step)
        case st.Reaction():
            yield from map(move, ("face", "destiny"))
        case st.StartingCard(tags) if tags:
            known = (c for c in starting_cards(deck, state, step) if not deck.cards[c].tags_unknown)
            yield from (move("find", card) for card in known)
        case st.Lighten():
            heaviest = sorted(state.items(deck), key=lambda item: -item.values.get("weight", 0))
            ways = [move("drop", item.id) for item in heaviest]
            ways += (m for m in legal_moves(deck, state) if m.verb == "use")
            # What weighs nothing is no help, so it is the first to go behind "More…".
            yield from sorted(ways, key=lambda m: deck.cards[m.args[0]].values.get("weight") == 0)
        case st.Attack() | st.Ally() | st.Sacrifice() | st.ByHand():
            yield from legal_moves(deck, state)


def uses(deck: Deck, state: State, card: str) -> Iterator[Foresight]:
    for use in candidates(deck, state):
        if use.verb == "use" and use.args[0] == card and is_legal(deck, state, use):
            yield from branches(deck, state, use)


def is_open(way: Foresight) -> bool:
    """Whether a choice is available. One that needs an unknown value counts as available."""
    return way.refusal is None or isinstance(way.refusal, Unknown)


def forced(deck: Deck, state: State, previous: str) -> Sequence[Move]:
    """The moves that play themselves here, if there is nothing to decide."""
    match state.prompt:
        case st.ByHand() | st.Story():
            return []
        case st.StartingCard() as step if len(starting_cards(deck, state, step)) > 1:
            return []
        case st.Trading() if not may_trade(deck, state):
            return _unless_it_loses(deck, state, move("pass"))
        case st.Leaving() if previous == "pass" or not may_trade(deck, state):
            return _unless_it_loses(deck, state, move("leave"))
        case st.Lose() if len(state.inventory) == 1:
            ways = [foresee(deck, state, [move("lose", *state.inventory)])]
        case st.Vision() if not state.waiting and not state.fatality_deck:
            return [move("vision", "none")]
        case st.Thin() if not any(blind_counts(deck, state).values()):
            return [move("thin")]
        case _:
            ways = list(filter(is_open, decisions(deck, state)))
    if not ways or any(way.refusal or way.fatal or way.state != ways[0].state for way in ways):
        return []
    return ways[0].moves


def _unless_it_loses(deck: Deck, state: State, only: Move) -> list[Move]:
    return [] if _is_lost(foresee(deck, state, [only]).state) else [only]


def _is_lost(state: State) -> bool:
    return state.outcome not in (None, Outcome.WON)


def loses_unseen(moves: Sequence[Move], turn: Turn) -> bool:
    """Whether a card that has only just turned up loses the game. A choice is marked as fatal."""
    return moves[-1].verb in _UNPREVIEWED and _is_lost(turn[-1].state)


def may_trade(deck: Deck, state: State) -> bool:
    """Whether a deal is within reach, or might be once every value is known."""
    try:
        return can_afford(deck, state)
    except Unknown:
        return True


def run_turn(deck: Deck, state: State, moves: Sequence[Move]) -> Turn:
    """Play the player's moves, and then every move that is forced."""
    turn: Turn = []
    while moves:
        before = state
        for each in moves:
            deck = amended_by(deck, each)
            state, events = apply(deck, state, each)
            turn.append(Played(str(each), events, state))
        if moves[-1].verb == "fix":  # more corrections may follow, so nothing plays itself
            break
        # Passing also closes the last window, unless a deal may have come within reach since.
        same = (before.inventory, before.lowest) == (state.inventory, state.lowest)
        moves = forced(deck, state, moves[-1].verb if same else "")
    return turn
