"""A scenario, as data. Its rules and its meter are in the open; the rest is secret until told."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from companion.games.road.rules.characters import MODES, Character, Kit
from companion.games.road.rules.effects import Option
from companion.games.road.rules.limits import Limits
from companion.language import spoken

ARRIVED = "arrived"  # the flag of a journey that has lasted to its end

Result = Literal["won", "lost"]


class Words(Struct, frozen=True):
    """A text in its author's languages. `str` gives it in the player's, or else in the first."""

    texts: dict[str, str] = {}

    def __str__(self) -> str:
        return self.texts.get(spoken()) or next(iter(self.texts.values()), "")

    @property
    def foreign(self) -> bool:
        """Whether the text is known to be in another language than the player's."""
        return self.texts.keys().isdisjoint(("", spoken()))


class Cue(NamedTuple):
    """Something that happens at the table, such as "cross location" or "dawn 3"."""

    what: str
    detail: str = ""


class Condition(NamedTuple):
    flags: frozenset[str] = frozenset()
    without: frozenset[str] = frozenset()
    figures: tuple[tuple[str, range], ...] = ()


class Reply(NamedTuple):
    """What the story says after a choice."""

    condition: Condition
    text: Words


class Answer(NamedTuple):
    """A choice of a beat. A beat that only tells has one, with no label."""

    label: Words = Words()
    effect: Option = ()
    meter: int = 0
    sets: frozenset[str] = frozenset()
    ends: Result | None = None
    replies: tuple[Reply, ...] = ()  # the first whose condition holds is told


class Beat(NamedTuple):
    """A passage of the story. It is told once at most, between two cards."""

    id: str
    when: tuple[Cue, ...]
    condition: Condition
    title: Words
    text: Words
    picture: str
    answers: tuple[Answer, ...]


class Rule(NamedTuple):
    """A scenario's own rule. It applies every time, and the player can look it up."""

    when: tuple[Cue, ...]
    condition: Condition
    text: Words
    effect: Option  # moves gauges, and nothing else
    meter: int


class Ending(NamedTuple):
    id: str
    result: Result
    condition: Condition
    title: Words
    text: Words
    picture: str = ""


class Meter(NamedTuple):
    """The scenario's own gauge."""

    name: Words
    start: int
    most: int
    vital: bool  # the game is lost at 0
    goal: int  # arriving with less loses


class SetUp(NamedTuple):
    """How a game starts. Without a scenario, only the mode and the character are chosen."""

    mode: str = "traveller"
    character: Character | None = None
    kit: Kit | None = None
    gauges: Mapping[str, int] = {}
    destination: str = ""

    @property
    def starting_cards(self) -> Kit:
        return (self.character or MODES[self.mode]).kit if self.kit is None else self.kit


@dataclass(frozen=True)
class Scenario:
    id: str
    title: Words
    goal: Words
    picture: str = ""
    set_up: SetUp = field(default_factory=SetUp)
    limits: Limits = field(default_factory=Limits)
    meter: Meter | None = None
    secrets: tuple[tuple[str, ...], ...] = ()  # one flag of each is drawn at the start
    rules: tuple[Rule, ...] = ()
    beats: tuple[Beat, ...] = ()
    endings: tuple[Ending, ...] = ()
    text: str = ""  # of its file, which each game keeps

    @cached_property
    def by_id(self) -> Mapping[str, Beat]:
        return {beat.id: beat for beat in self.beats}

    @cached_property
    def cues(self) -> frozenset[Cue]:
        whens = [rule.when for rule in self.rules] + [beat.when for beat in self.beats]
        return frozenset(cue for when in whens for cue in when)

    @cached_property
    def awaited(self) -> frozenset[str]:
        return frozenset(cue.what for cue in self.cues)


NO_SCENARIO = Scenario("", Words(), Words())
