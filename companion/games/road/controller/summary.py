"""What lists and statistics know of a game without opening it."""

from msgspec import Struct, json

from companion.games.road.rules.achievements import achievements, progress
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.state import State
from companion.store.games import Standing


class Summary(Struct, frozen=True):
    title: str  # the deck's name
    mode: str
    character: str
    day: int
    unofficial: bool
    corrected: bool
    achievements: tuple[str, ...]
    progress: dict[str, int]


def standing(deck: Deck, state: State) -> Standing:
    summary = Summary(
        title=deck.name,
        mode=state.mode,
        character=state.character.name if state.character else "",
        day=state.day,
        unofficial=deck.unofficial,
        corrected=state.tally.corrected,
        achievements=tuple(achievements(deck, state)),
        progress=progress(deck, state),
    )
    return Standing(state.outcome or "", json.encode(summary).decode())
