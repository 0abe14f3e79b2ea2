"""Playing a record of any game through its rules."""

from dataclasses import dataclass, field
from typing import Generic

from companion.core.game_type import AnyGameType, E, GameType, M, S, game_types, main_game
from companion.core.refusal import Refusal


def game_of(record: str) -> AnyGameType | None:
    """Find the game that a record's first word names, or else the main one. None if it is empty."""
    for line in record.splitlines():
        if words := line.partition("#")[0].split():
            return game_types().get(words[0].lower(), main_game())
    return None


@dataclass
class Replay(Generic[M, S, E]):
    game: GameType[M, S, E]
    material: M
    state: S
    events: list[E] = field(default_factory=list)
    refused_line: int | None = None
    refusal: str | None = None

    def summary(self) -> dict[str, object]:
        refusal = {"refused_line": self.refused_line, "refusal": self.refusal}
        return self.game.public_state(self.material, self.state) | refusal

    def transcript(self) -> str:
        game, material, state = self.game, self.material, self.state
        last = game.next_step(material, state)
        if self.refusal:
            last = f"Line {self.refused_line} is refused: {self.refusal}"
        lines = [f"  {line}" for line in game.story(material, state, self.events)]
        lines += filter(None, [*game.status(material, state), last])
        return "\n".join([game.heading(material), *(f"{line}." for line in lines)])


def replay(game: GameType[M, S, E], material: M, record: str) -> Replay[M, S, E]:
    """Play a record up to its end, or up to its first refused line."""
    done: Replay[M, S, E] = Replay(game, material, game.new_state(material))
    for number, line in enumerate(record.splitlines(), 1):
        try:
            if move := game.parse(line):
                material = game.amended(done.material, move)
                done.state, events = game.apply(material, done.state, move)
                done.material = material
                done.events += events
        except Refusal as refusal:
            done.refused_line, done.refusal = number, str(refusal)
            break
    return done
