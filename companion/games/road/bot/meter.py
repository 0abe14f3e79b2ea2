"""The bot's guess at whether a scenario's meter will hold out. It knows nothing of the beats."""

from math import exp, sqrt

from companion.games.road.bot.outlook import days_left
from companion.games.road.rules.scenario import Meter
from companion.games.road.rules.state import State

_CARDS_A_DAY = 4.5
_SWING = 0.25  # of the meter, that one card brings either way
_CLOSE_SHAVE = 2  # where a vital meter tends to end


def meter_holds(meter: Meter, state: State) -> float:
    """Guess the chance that the meter holds, supposing that its author made that a near thing."""
    cards = days_left(state) * _CARDS_A_DAY + state.road_ahead + len(state.waiting)
    to_come = min(1, cards / (state.limits.days * _CARDS_A_DAY))
    least = max(meter.goal, meter.vital)
    if not least:
        return 1
    expected = state.meter + to_come * (max(meter.goal, _CLOSE_SHAVE) - meter.start)
    return 1 / (1 + exp((least - 0.5 - expected) / (_SWING * sqrt(cards + 0.2))))
