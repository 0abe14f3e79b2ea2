"""The two rule sets, as the table and `road replay` use them."""

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Generic, TypeVar

import msgspec

from companion.games.travel.convoy import words as convoy_words
from companion.games.travel.convoy.rules import state as convoy_state
from companion.games.travel.convoy.rules import tables as convoy_tables
from companion.games.travel.convoy.rules import transition as convoy_rules
from companion.games.travel.journey import words as journey_words
from companion.games.travel.journey.rules import state as journey_state
from companion.games.travel.journey.rules import tables as journey_tables
from companion.games.travel.journey.rules import transition as journey_rules
from companion.games.travel.rules import Event, Move
from companion.problem import Problem

T = TypeVar("T")
S = TypeVar("S")


@dataclass(frozen=True)
class Rules(Generic[T, S]):
    kind: str
    tables_type: type[T]
    state_type: type[S]
    allow: Callable[[S, str], None]
    apply: Callable[[T, S, Move], tuple[S, list[Event]]]
    story: Callable[[T, S, Sequence[Event]], list[str]]
    status: Callable[[T, S], list[str]]

    def bundled(self) -> str:
        return files("companion.config").joinpath(f"{self.kind}.toml").read_text("utf-8")

    def tables(self, text: str) -> T:
        try:
            return msgspec.convert(tomllib.loads(text), self.tables_type, str_keys=True)
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
            raise Problem(f"config/{self.kind}.toml: {error}") from None


JOURNEY = Rules(
    "journey",
    journey_tables.Tables,
    journey_state.State,
    journey_rules.allow,
    journey_rules.apply,
    journey_words.story,
    journey_words.status,
)
CONVOY = Rules(
    "convoy",
    convoy_tables.Tables,
    convoy_state.State,
    convoy_rules.allow,
    convoy_rules.apply,
    convoy_words.story,
    convoy_words.status,
)
GAMES: dict[str, Rules[Any, Any]] = {"journey": JOURNEY, "convoy": CONVOY}
