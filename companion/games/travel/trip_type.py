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
from companion.games.travel.campaigns.account import Account, Member
from companion.games.travel.group_table_file import SUFFIX, GroupTableFile
from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.problem import Problem
from companion.store.versions import VersionedFile


class TripType(GameType[M, S, Event]):
    tables_type: ClassVar[Any]
    events_type = tuple[Event, ...]

    @abstractmethod
    def allow(self, state: S, verb: str) -> None:
        """Refuse a verb that can't be played now, whatever follows it."""

    @abstractmethod
    def carry_over(self, state: S, /) -> list[Move]:
        """The moves that bring into a new trip all that outlasts this one."""

    @abstractmethod
    def members(self, state: S, /) -> list[Member]:
        """Who and what would go on to the next trip."""

    @abstractmethod
    def account(self, tables: M, past: Sequence[Played[S, Event]], /) -> Account:
        """A trip as its campaign's chronicle tells it."""

    @property
    def title(self) -> str:
        return label(self.kind)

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
