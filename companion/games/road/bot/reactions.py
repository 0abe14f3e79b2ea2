"""Lists the ways of facing an Encounter's reaction that the bot should compare."""

from companion.core.moves import Move, move
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.foresight import Foresight, branches
from companion.games.road.rules.state import State

_FACE, _FIGHT = move("face"), move("fight")
_MOVED = ev.GaugeMoved, ev.MeterMoved
_HARMS = frozenset(
    {ev.FatalityDrawn, ev.RoadsAdded, ev.Parted, ev.Sacrificed, st.Lose, st.Sacrifice}
)


def reactions(deck: Deck, state: State, *first: Move) -> list[Foresight]:
    """List the ways to face a reaction. `first` are any moves that lead to it from `state`."""
    ways: list[Foresight] = []
    for way in branches(deck, state, *first, _FACE):
        # To refuse a fight is often the same as to lose it.
        if way.refusal or (ways and way.state == ways[-1].state):
            continue
        ways.append(way)
        if way.moves[-1] == _FIGHT and any(map(_won, way.events)):
            break
    return ways


def _won(event: ev.Event) -> bool:
    return type(event) is ev.Fought and event.result == "won"


def harmless(way: Foresight) -> bool:
    """Whether the Encounter leaves without taking anything."""
    for thing in way.ahead:
        if type(thing) is ev.Left:
            break
        if type(thing) in _HARMS or (isinstance(thing, _MOVED) and thing.by < 0):
            return False
    return not way.fatal
