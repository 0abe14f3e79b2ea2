"""What a game must provide, apart from its screens."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import json, to_builtins
from typer import Typer

from companion.core.lookups import Link
from companion.core.moves import Move, move, parse_move, words_of
from companion.core.views import Meanings
from companion.games import registry
from companion.problem import Problem
from companion.store.games import GameSummary
from companion.store.pictures import Pictures
from companion.store.rows import Entry
from companion.store.versions import VersionedFile

M = TypeVar("M")  # the material: the deck or the tables that the rules read
S = TypeVar("S")  # the state
E = TypeVar("E")  # an event


@dataclass(frozen=True)
class Played(Generic[S, E]):
    line: str
    events: tuple[E, ...]
    state: S

    @property
    def move(self) -> Move:
        return move(*words_of(self.line))


class GameType(ABC, Generic[M, S, E]):
    """A game's folder has one of these as `GAME` in `game.py`. It holds no state."""

    kind: ClassVar[str]  # its folder's name, and the first word of its records
    state_type: ClassVar[Any]
    events_type: ClassVar[Any]

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def material(self, text: str) -> M:
        """Parse the material from its text, of which each stored game keeps a copy."""

    @abstractmethod
    def apply(self, material: M, state: S, move: Move, /) -> tuple[S, Sequence[E]]:
        """The rules: a pure function, which raises `Refusal` for an illegal move."""

    @abstractmethod
    def summary(self, material: M, state: S, /) -> GameSummary:
        """Say how the game ended, if it has, and sum it up in JSON for its line in a list."""

    @abstractmethod
    def story(self, material: M, state: S, events: Sequence[E], /) -> list[str]:
        """Put events into sentences."""

    @abstractmethod
    def status(self, material: M, state: S, /) -> list[str]:
        """Put the state into sentences."""

    def bundled(self) -> str:
        """Read the text of the material that comes with the app."""
        return ""

    def named(self, name: str | None, folder: Path) -> M:
        """Load the material that `--deck` names, for a game that has a choice of it."""
        return self.material(self.bundled())

    def with_scenario(self, material: M, name: str, folder: Path, /) -> M:
        """Add to the material the scenario that `--scenario` names."""
        raise Problem(f"{self.title} has no scenarios")

    def replays_alone(self, material: M, /) -> bool:
        """Say whether a record of this material can be replayed without `--deck`."""
        return True

    def amended(self, material: M, move: Move, /) -> M:
        """Apply to the material any edit that this move makes to it, as to a card's value."""
        return material

    def new_state(self, material: M, /) -> S:
        state: S = self.state_type()
        return state

    def encode_events(self, events: Sequence[E], /) -> bytes:
        return json.encode(events)

    def decode_events(self, stored: bytes, /) -> tuple[E, ...]:
        events: tuple[E, ...] = json.decode(stored, type=self.events_type)
        return events

    def entry(self, played: Played[S, E]) -> Entry:
        """Put a move in the form that the store keeps."""
        return Entry(played.line, self.encode_events(played.events), json.encode(played.state))

    def parse(self, line: str) -> Move | None:
        return parse_move(line)

    def turn(self, material: M, state: S, moves: Sequence[Move], /) -> list[Played[S, E]]:
        """Work out what the moves would do, with any moves that are then forced."""
        turn = []
        for each in moves:
            material = self.amended(material, each)
            state, events = self.apply(material, state, each)
            turn.append(Played(str(each), tuple(events), state))
        return turn

    def heading(self, material: M, /) -> str:
        return self.title

    def next_step(self, material: M, state: S, /) -> str:
        """Say what a record that stops here is waiting for."""
        return ""

    def public_state(self, material: M, state: S, /) -> dict[str, object]:
        """Gather what `road replay --json` prints."""
        status = self.summary(material, state).outcome or "playing"
        return {"game": self.kind, "status": status, "state": to_builtins(state)}

    def pictures(self, folder: Path) -> Pictures:
        """The owner's pictures, each under its card's marker of today. Nothing is written."""
        return Pictures(folder, read_only=True)

    def card_name(self, marker: int, folder: Path) -> str:
        """Name the bundled or the owner's card that a marker stands for, if there is one."""
        return ""

    def meanings(self) -> Meanings:
        return {}

    def rules_for(self, symbol: str) -> Link | None:
        return None

    def files(self, folder: Path) -> Iterable[VersionedFile]:
        """List the game's own files in a data folder, which the store versions and backs up."""
        return ()

    def add_commands(self, road: Typer) -> None:
        return


AnyGameType = GameType[Any, Any, Any]


def game_types() -> dict[str, AnyGameType]:
    return registry.provided("game", "GAME")


def main_game() -> AnyGameType:
    return next(iter(game_types().values()))
