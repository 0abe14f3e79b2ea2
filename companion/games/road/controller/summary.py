"""A game in brief: for lists and statistics, and for `road replay --json`."""

from collections.abc import Callable

from msgspec import Struct, json

from companion.games.road.rules.achievements import achievements, progress
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.plot import ending
from companion.games.road.rules.scenario import Words
from companion.games.road.rules.state import Outcome, State
from companion.games.road.rules.unknown import Unknown
from companion.store.games import GameSummary


class Summary(Struct, frozen=True, omit_defaults=True):
    title: str  # the deck's name
    mode: str
    character: str
    day: int
    unofficial: bool
    corrected: bool
    achievements: tuple[str, ...]
    progress: dict[str, int]
    scenario: Words | None = None  # its title


def summarize(deck: Deck, state: State) -> GameSummary:
    summary = Summary(
        title=deck.name,
        mode=state.mode,
        character=state.character.name if state.character else "",
        day=state.day,
        unofficial=deck.unofficial,
        corrected=state.tally.corrected,
        achievements=tuple(achievements(deck, state)),
        progress={} if state.plot.scenario else progress(deck, state),
        scenario=deck.scenario.title if state.plot.scenario else None,
    )
    return GameSummary(state.outcome or "", json.encode(summary).decode())


def public_state(deck: Deck, state: State) -> dict[str, object]:
    lost = state.outcome not in (None, Outcome.WON)
    return {
        "status": "lost" if lost else "won" if state.outcome else "playing",
        "reason": state.outcome if lost else None,
        "day": state.day,
        "life": state.life,
        "energy": state.energy,
        "moral": state.moral,
        "destiny": state.destiny,
        "strength": if_known(state.strength, deck),
        "weight": if_known(state.weight, deck),
        "inventory": sorted(state.inventory),
        "allies": sorted(state.allies),
        "road_ahead": state.road_ahead,
        "fatalities_waiting": len(state.waiting),
        "road_deck": state.road_deck,
        "fatality_deck": state.fatality_deck,
        "achievements": achievements(deck, state),
    } | (_of_scenario(deck, state) if state.plot.scenario else {})


def _of_scenario(deck: Deck, state: State) -> dict[str, object]:
    end = ending(deck.scenario, state)
    return {
        "scenario": state.plot.scenario,
        "meter": state.meter if deck.scenario.meter else None,
        "beats": list(state.plot.told),
        "ending": end.id if end else None,
    }


def if_known(figure: Callable[[Deck], int], deck: Deck) -> int | None:
    try:
        return figure(deck)
    except Unknown:
        return None
