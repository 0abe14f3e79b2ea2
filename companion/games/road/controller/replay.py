"""Playing a record through the rules."""

from collections.abc import Callable
from dataclasses import dataclass, field

from companion.core.refusal import Refusal
from companion.games.road.deck.amendments import advance
from companion.games.road.rules.achievements import achievements
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.events import Event
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.state import Outcome, State, new_game
from companion.games.road.rules.unknown import Unknown


@dataclass
class Replay:
    deck: Deck
    state: State
    events: list[Event] = field(default_factory=list)
    refused_line: int | None = None
    refusal: str | None = None

    def summary(self) -> dict[str, object]:
        """The state in the public JSON form."""
        deck, state = self.deck, self.state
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
            "refused_line": self.refused_line,
            "refusal": self.refusal,
        }


def if_known(figure: Callable[[Deck], int], deck: Deck) -> int | None:
    try:
        return figure(deck)
    except Unknown:
        return None


def replay(deck: Deck, record: str) -> Replay:
    """A refused line ends the record, with the state before it."""
    game = Replay(deck, new_game(deck))
    for number, line in enumerate(record.splitlines(), 1):
        if move := parse_move(line):
            try:
                game.deck, (game.state, events) = advance(game.deck, game.state, move)
            except Refusal as refusal:
                game.refused_line, game.refusal = number, str(refusal)
                break
            game.events += events
    return game
