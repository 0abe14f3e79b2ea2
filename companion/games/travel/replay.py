"""Playing a record of Journeys or Convoy through the rules."""

from dataclasses import dataclass, field
from typing import Any

from msgspec import to_builtins

from companion.core.refusal import Refusal
from companion.games.travel.games import GAMES, Rules
from companion.games.travel.rules import Event, parse_move


def game_of(record: str) -> Rules[Any, Any] | None:
    """The game that a record's first move names; None for The Road."""
    for line in record.splitlines():
        if words := line.partition("#")[0].split():
            return GAMES.get(words[0].lower())
    return None


@dataclass
class Replay:
    rules: Rules[Any, Any]
    tables: Any
    state: Any
    events: list[Event] = field(default_factory=list)
    refused_line: int | None = None
    refusal: str | None = None

    def summary(self) -> dict[str, object]:
        return {
            "game": self.rules.kind,
            "status": self.state.outcome or "playing",
            "state": to_builtins(self.state),
            "refused_line": self.refused_line,
            "refusal": self.refusal,
        }

    def told(self) -> list[str]:
        return self.rules.story(self.tables, self.state, self.events)

    def status(self) -> list[str]:
        return self.rules.status(self.tables, self.state)


def replay(rules: Rules[Any, Any], record: str) -> Replay:
    """A refused line ends the record, with the state before it."""
    game = Replay(rules, rules.tables(rules.bundled()), rules.state_type())
    for number, line in enumerate(record.splitlines(), 1):
        try:
            if move := parse_move(line):
                game.state, events = rules.apply(game.tables, game.state, move)
                game.events += events
        except Refusal as refusal:
            game.refused_line, game.refusal = number, str(refusal)
            break
    return game
