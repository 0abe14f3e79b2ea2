"""Matches events and situations against what a scenario's beats and rules wait for."""

from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import ITEM_TYPES, ROAD_TYPES, Deck, Kind
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.limits import LAST_DAY
from companion.games.road.rules.scenario import Condition, Cue
from companion.games.road.rules.state import State

ANY_TAG = ("*",)
_DAYS = tuple(str(day + 1) for day in range(LAST_DAY))
# Each cue, with the words that may follow it.
HAPPENINGS = {
    "start": (),
    "dawn": _DAYS,
    "road": ROAD_TYPES,
    "cross": ROAD_TYPES,
    "bypass": ROAD_TYPES,
    "turn": ROAD_TYPES,
    "encounter": ANY_TAG,
    "fight": ("won", "tied", "lost"),
    "item": ANY_TAG,
    "use": ANY_TAG,
    "trade": (),
    "fatality": (),
    "destiny": (),
}
# These last for a while, so only a beat, which is told once, can wait for them.
SITUATIONS = {"dusk": _DAYS, "limit zone": GAUGES, "now": ()}
FIGURES = ("day", "meter", *GAUGES, "destiny", "allies")


def kinds_of(deck: Deck, event: ev.Event) -> tuple[str, ...]:
    """The keys of `HAPPENINGS` that an event counts as."""
    match event:
        case ev.Started():
            return ("start",)
        case ev.Dawned():
            return ("dawn",)
        case ev.Acted(action=action):
            return "road", "turn" if action == "stuck" else action
        case ev.Flipped(card) if (kind := deck.cards[card].kind) is not Kind.ROAD:
            return (kind.value,)
        case ev.Fought(result="won" | "tied" | "lost"):
            return ("fight",)
        case ev.Gained(how="found" | "gift"):
            return ("item",)
        case ev.Gained(how="bought"):
            return "item", "trade"
        case ev.Parted(how="used") | ev.Kept():
            return ("use",)
        case ev.DestinySpent():
            return ("destiny",)
    return ()


def has_detail(deck: Deck, event: ev.Event, detail: str) -> bool:
    """Whether an event fits a cue's second word. Raises `Unknown` if its card isn't taught."""
    match event:
        case _ if not detail:
            return True
        case ev.Dawned(day):
            return detail == str(day)
        case ev.Fought(result=result):
            return detail == result
    card = deck.cards[getattr(event, "card", "")]
    typed = card.kind is not Kind.ENCOUNTER and detail in (*ROAD_TYPES, *ITEM_TYPES)
    return card.type == detail if typed else card.has(detail)


def situation_holds(state: State, cue: Cue) -> bool:
    """Whether one of the `SITUATIONS` holds."""
    if cue.what == "dusk":
        over = state.prompt == st.BetweenCards() and not (state.road_ahead or state.waiting)
        return over and cue.detail in ("", str(state.day))
    if cue.what == "limit zone":
        return (state.level(cue.detail) if cue.detail else state.lowest) == 0
    return cue.what == "now"


def flags_fit(state: State, condition: Condition) -> bool:
    return condition.flags <= state.plot.flags and state.plot.flags.isdisjoint(condition.without)


def is_met(state: State, condition: Condition) -> bool:
    figures = (_figure(state, name) in allowed for name, allowed in condition.figures)
    return flags_fit(state, condition) and all(figures)


def _figure(state: State, name: str) -> int:
    return len(state.allies) if name == "allies" else state.level(name)
