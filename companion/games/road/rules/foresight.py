"""Looking ahead by running the rules themselves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeGuard, get_args

from msgspec.structs import replace

from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.events import Event
from companion.games.road.rules.legal import candidates
from companion.games.road.rules.state import Outcome, State
from companion.games.road.rules.transition import apply, skip
from companion.games.road.rules.unknown import Unknown

_OPEN = frozenset(get_args(st.Open))
_AT_ONCE = (st.Choose, st.Attack, st.Ally)
_NO_EFFECT = (st.BetweenCards, st.Leaving, st.EndEncounter, st.PickLand, st.PickDestination)

Events = tuple[Event, ...]


class Foresight(NamedTuple):
    """What a sequence of moves would do."""

    moves: tuple[Move, ...]
    state: State  # straight after the moves
    ahead: tuple[Event | st.Open, ...] = ()  # in order: what is certain, and what stays open
    end: State | None = None  # once the card is over, if nothing comes of what stays open
    refusal: Refusal | None = None
    events: Events = ()  # those of the moves themselves
    cut_short: Refusal | None = None  # why `ahead` stops before the card is over

    @property
    def unknown(self) -> Unknown | None:
        """The value that would have to be taught for the preview to go further."""
        reason = self.refusal or self.cut_short
        return reason if isinstance(reason, Unknown) else None

    @property
    def fatal(self) -> bool:
        return self.end is not None and self.end.outcome not in (None, Outcome.WON)


def stays_open(thing: Event | st.Step) -> TypeGuard[st.Open]:
    return type(thing) in _OPEN  # far quicker than `isinstance`, and the bot asks very often


def foresee(deck: Deck, state: State, moves: Sequence[Move]) -> Foresight:
    after = state
    told: Events = ()
    try:
        for each in moves:
            after, events = apply(deck, after, each)
            told += events
    except Refusal as refusal:
        return Foresight(tuple(moves), state, refusal=refusal)
    return _look_on(deck, tuple(moves), after, told)


def _look_on(deck: Deck, moves: tuple[Move, ...], after: State, told: Events) -> Foresight:
    end = after
    ahead: tuple[Event | st.Open, ...] = told
    try:
        while end.steps and stays_open(step := end.steps[0]):
            ahead += (step,)
            end, events = skip(deck, end)
            ahead += events
    except Refusal as reason:  # a value further on isn't known yet, so the preview stops here
        return Foresight(moves, after, ahead, end, None, told, reason)
    return Foresight(moves, after, ahead, end, None, told)


def by_itself(deck: Deck, state: State, way: Foresight) -> Foresight:
    """The same moves from this state, without what is still to come on the cards in play."""
    if way.refusal or all(isinstance(step, _NO_EFFECT) for step in state.steps[1:]):
        return way
    return foresee(deck, replace(state, steps=(state.steps[0], st.BetweenCards())), way.moves)


def past_forced_choices(deck: Deck, way: Foresight) -> Foresight:
    """Look past a "/" that leaves no real choice: one open option, or only fatal ones."""
    if way.end is None or not isinstance(way.end.prompt, st.Choose):
        return way
    options = [foresee(deck, way.end, [answer]) for answer in candidates(deck, way.end)]
    ways = [o for o in options if o.refusal is None or isinstance(o.refusal, Unknown)]
    if all(option.fatal for option in ways) or (len(ways) == 1 and not ways[0].refusal):
        return (
            past_forced_choices(
                deck, way._replace(ahead=way.ahead + ways[0].ahead, end=ways[0].end)
            )
            if ways
            else way
        )
    return way


def branches(deck: Deck, state: State, *moves: Move) -> Iterator[Foresight]:
    """One preview for each way to answer the decisions that follow these moves at once."""
    return _split(deck, state, foresee(deck, state, moves))


def _split(deck: Deck, start: State, seen: Foresight) -> Iterator[Foresight]:
    step = None if seen.refusal else seen.state.prompt
    if not isinstance(step, _AT_ONCE):
        yield seen
        return
    for answer in candidates(deck, seen.state):
        moves = (*seen.moves, answer)
        try:
            after, events = apply(deck, seen.state, answer)
        except Refusal as refusal:
            # A closed option is shown with its reason; other answers only if they may be legal.
            if isinstance(step, st.Choose) or isinstance(refusal, Unknown):
                yield Foresight(moves, start, refusal=refusal)
        else:
            yield from _split(deck, start, _look_on(deck, moves, after, seen.events + events))
