"""The rulebook's 23 achievements, read off a state."""

from collections.abc import Iterable

from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.characters import CHARACTERS
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.limits import FULL, LAST_DAY
from companion.games.road.rules.state import Outcome, State
from companion.games.road.rules.unknown import Unknown

# The counts that some of them ask for.
GOALS = {"tough": 10, "collector": 10, "that-was-close": 7, "invincible": 7, "zoologist": 4}
_ANIMALS = ("cat", "dog", "crows", "bear")


def progress(deck: Deck, state: State) -> dict[str, int]:
    """How far the game has come towards each of the `GOALS`."""
    tally = state.tally
    try:
        strength = state.strength(deck)
    except Unknown:
        strength = 0
    return {
        "tough": tally.fights_won,
        "collector": tally.most_findings,
        "that-was-close": tally.fatalities,
        "invincible": strength,
        "zoologist": sum(any(deck.cards[c].known_as(tag) for c in tally.met) for tag in _ANIMALS),
    }


def achievements(deck: Deck, state: State) -> list[str]:
    """The ids of the achievements earned so far, sorted. A scenario earns none."""
    if state.plot.scenario:
        return []

    def among(cards: Iterable[str], *tags: str) -> bool:
        return all(any(deck.cards[card].known_as(tag) for card in cards) for tag in tags)

    tally, carried = state.tally, state.inventory
    reached = {name: count >= GOALS[name] for name, count in progress(deck, state).items()}
    earned = {
        "tough": reached["tough"],
        "collector": reached["collector"],
        "survive": tally.sacrifices > 0,
        "atheist-in-good-faith": among(tally.traded_unused, "bible"),
        "apocalypse-tourist": among(tally.hurt_by, "cat"),
        "literary": state.outcome is not None and among(carried, "bible", "novel"),
        "unlucky": not state.road_ahead and _lost_to_last(deck, state, Kind.ROAD),
        "fatality": not state.waiting and _lost_to_last(deck, state, Kind.FATALITY),
    }
    if state.outcome is Outcome.WON:
        earned |= {name: state.character == who for name, who in CHARACTERS.items()}
        earned |= {
            "victory": state.mode == "survivor",
            "dont-scare-me": sum(state.level(gauge) == FULL for gauge in GAUGES) >= 2,
            "invincible": reached["invincible"],
            "zoologist": reached["zoologist"],
            "small-family": among(state.allies, "dog", "child"),
            "destiny": state.destiny == FULL,
            "i-like-my-steak-well-cooked": among(carried, "saucepan", "raw-meat"),
            "the-heavy-breed": among(carried, "gas-bottle"),
            "the-bearskin": among(tally.beaten, "bear"),
            "that-was-close": reached["that-was-close"],
            "way-of-the-samurai": among(carried, "sword"),
        }
    return sorted(name for name, done in earned.items() if done)


def _lost_to_last(deck: Deck, state: State, kind: Kind) -> bool:
    """Whether day 6's latest card of this kind caused the skull or the fatal 0."""
    flipped = [card for card in state.row if deck.cards[card].kind is kind]
    if state.day != LAST_DAY or not flipped:
        return False
    if state.outcome is Outcome.LIMIT_ZONE:
        fatal = [gauge for gauge in GAUGES if state.level(gauge) == 0]
    else:
        fatal = [gauge for gauge in GAUGES if state.outcome == gauge]
    return any(state.tally.emptied_by.get(gauge) == flipped[-1] for gauge in fatal)
