"""What Journeys and Convoy share as games: their tables, and their line in a list."""

import tomllib
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from companion.core.game_type import GameType, M, Played, S
from companion.core.moves import Move
from companion.games.travel import events
from companion.games.travel.campaigns.account import Account, Member
from companion.games.travel.events import Event
from companion.games.travel.group_table_file import SUFFIX, GroupTableFile
from companion.games.travel.labels import label
from companion.games.travel.rules import Blank
from companion.games.travel.words import Wording
from companion.problem import Problem
from companion.store.versions import VersionedFile


class TripType(GameType[M, S, Event]):
    tables_type: ClassVar[Any]
    leaving_verbs: ClassVar[tuple[str, ...]]  # that take someone out who may come back

    @abstractmethod
    def allow(self, state: S, verb: str) -> None:
        """Refuse a verb that can't be played now, whatever follows it."""

    @abstractmethod
    def blanks(self, tables: M, state: S, move: Move, /) -> list[Blank]:
        """List the words of a legal move that the player chose."""

    @abstractmethod
    def wording(self, tables: M, state: S, /) -> Wording: ...

    @abstractmethod
    def carry_over(self, state: S, /) -> list[Move]:
        """List the moves that bring into a new trip all that outlasts this one."""

    @abstractmethod
    def members(self, state: S, /) -> list[Member]:
        """List who and what could go on the next trip, the absent included."""

    @abstractmethod
    def account(self, tables: M, past: Sequence[Played[S, Event]], /) -> Account:
        """Tell a trip for its campaign's chronicle."""

    @property
    def title(self) -> str:
        return label(self.kind)

    def story(self, tables: M, state: S, told: Sequence[Event], /) -> list[str]:
        return self.wording(tables, state).story(told)

    def encode_events(self, told: Sequence[Event], /) -> bytes:
        return events.encode(told)

    def decode_events(self, stored: bytes, /) -> tuple[Event, ...]:
        return events.decode(stored, self.events_type)

    def bundled(self) -> str:
        return files("companion.config").joinpath(f"{self.kind}.toml").read_text("utf-8")

    @cached_property
    def bundled_tables(self) -> M:
        return self.material(self.bundled())

    def material(self, text: str) -> M:
        try:
            tables: M = msgspec.convert(tomllib.loads(text), self.tables_type, str_keys=True)
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
            raise Problem(f"config/{self.kind}.toml: {error}") from None
        return tables

    def files(self, folder: Path) -> Iterable[VersionedFile]:
        return GroupTableFile.matching(folder, f"{self.kind}{SUFFIX}")
