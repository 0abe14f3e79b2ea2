"""The windows that flipping the next card closes: those with nothing at stake.

A trade is never among them: it stays open only while a deal is within reach, which is a decision.
"""

from typing import NamedTuple

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.road.controller.decisions import Turn, run_turn
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.plot import without_secrets
from companion.games.road.rules.state import State


class Closing(NamedTuple):
    moves: list[Move]
    state: State  # where they lead, as far as the player can know
    beat_comes_first: bool = False  # so the moves stop at the beat


def closing(deck: Deck, state: State) -> Closing | None:
    """How the window on the screen can be closed, if that costs nothing.

    A scenario's untold beats have no say in whether it can, or they would give themselves away.
    """
    known = _closing(*without_secrets(deck, state))
    if not known or not state.plot.scenario:
        return known
    real = _closing(deck, state)
    if real and isinstance(real.state.prompt, st.Story):
        return Closing(real.moves, known.state, beat_comes_first=True)
    return real


def _closing(deck: Deck, state: State) -> Closing | None:
    # In the limit zone, any window may be the way out.
    if not state.lowest:
        return None
    turn: Turn = []
    try:
        verb = "face" if isinstance(state.prompt, st.Reaction) else ""
        while verb := verb or _follow_on(deck, state):
            turn += run_turn(deck, state, [move(verb)])
            state, verb = turn[-1].state, ""
    except Refusal:  # or a value that isn't known, which may be anything
        return None
    if not turn or any(_costs(event) for played in turn for event in played.events):
        return None
    return Closing([played.move for played in turn], state)


def _follow_on(deck: Deck, state: State) -> str:
    """The next move that may be made unseen: a fight that costs nothing, or a safe night."""
    if isinstance(state.prompt, st.Attack):
        return "fight"
    over = isinstance(state.prompt, st.BetweenCards) and not (state.road_ahead or state.waiting)
    # Items can still be used while a Land is chosen, but day 6 has no Land.
    return "sleep" if over and state.days_to_go > 1 and not _elixir_left(deck, state) else ""


def _elixir_left(deck: Deck, state: State) -> bool:
    """Whether today's use of a daily Elixir would go to waste."""
    return (
        state.has_trait(Trait.DAILY_ELIXIR)
        and any(state.level(gauge) < state.limits.top(gauge) for gauge in GAUGES)
        and any(i.known_as("elixir") and i.id not in state.used for i in state.items(deck))
    )


def _costs(event: ev.Event) -> bool:
    if isinstance(event, ev.GaugeMoved):
        return event.by < 0
    return isinstance(
        event, ev.FatalityDrawn | ev.Parted | ev.Sacrificed | ev.RoadsAdded | ev.Thinned | ev.Ended
    )
