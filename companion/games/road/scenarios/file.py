"""Reads a scenario's file into a `Scenario`, and names every mistake with its place."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from companion.core.refusal import Refusal
from companion.games.road.deck.character_files import character_from
from companion.games.road.deck.values import (
    is_blank,
    one_of,
    plain_keys,
    read_flag,
    read_name,
    read_values,
)
from companion.games.road.rules.characters import CHARACTERS, MODES, Character
from companion.games.road.rules.effects import GAUGES, TRACKS
from companion.games.road.rules.limits import FULL, LAST_DAY, Limits
from companion.games.road.rules.scenario import (
    Answer,
    Beat,
    Condition,
    Ending,
    Meter,
    Reply,
    Rule,
    Scenario,
    SetUp,
    Words,
)
from companion.games.road.scenarios import notation as read
from companion.language import _
from companion.store.text_file import FileError
from companion.store.toml_text import parse_toml

FORMAT = 1
MOST_LETTERS = 100_000
MOST = {"beat": 100, "rule": 12, "ending": 20, "choice": 4, "reply": 6}
_HIGHEST_METER = 20

Readers = Mapping[str, Callable[[Any], object]]


def _character(raw: object) -> Character:
    try:
        return (
            character_from(raw) if isinstance(raw, dict) else CHARACTERS[one_of(*CHARACTERS)(raw)]
        )
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


def _table(raw: object) -> object:
    if not isinstance(raw, dict):
        raise ValueError(_("write it under a heading in [single brackets]"))
    return raw


def _tables(raw: object) -> object:
    if not isinstance(raw, list) or not all(isinstance(each, dict) for each in raw):
        raise ValueError(_("write each under a heading in [[double brackets]]"))
    return raw


_TITLE, _TEXT, _NOTE = read.words(40), read.words(400), read.words(160)
_REPLY_TEXT = read.words(200)
_RESULT, _CHANGE = one_of("won", "lost"), read.number(-_HIGHEST_METER, _HIGHEST_METER)
_TOP: Readers = {
    "format": read.number(1, 999),
    "title": _TITLE,
    "goal": _NOTE,
    "picture": read_name,
    "secrets": read.secrets,
    **dict.fromkeys(("setup", "limits", "meter"), _table),
    **dict.fromkeys(("rule", "beat", "ending"), _tables),
}
_SET_UP: Readers = {
    "mode": one_of(*MODES),
    "character": _character,
    "kit": read.kit,
    "destination": lambda raw: one_of(*"abcde")(raw).upper(),
    **dict.fromkeys(TRACKS, read.number(0, FULL)),
}
_LIMITS: Readers = {
    "days": read.number(2, LAST_DAY),
    "weight": read.number(-3, 9),
    **dict.fromkeys(GAUGES, read.number(1, FULL)),
    "destiny": read.number(0, FULL),
}
_METER: Readers = {
    "name": read.words(12),
    "start": read.number(0, _HIGHEST_METER),
    "most": read.number(1, _HIGHEST_METER),
    "vital": read_flag,
    "goal": read.number(0, _HIGHEST_METER),
}
_RULE: Readers = {
    "when": read.rule_cues,
    "if": read.condition,
    "text": _NOTE,
    "effect": read.gauge_effect,
    "meter": _CHANGE,
}
_OUTCOME: Readers = {"effect": read.effect, "meter": _CHANGE, "sets": read.flags, "ends": _RESULT}
_PASSAGE: Readers = {
    "id": read.name,
    "if": read.condition,
    "title": _TITLE,
    "text": _TEXT,
    "picture": read_name,
}
_BEAT: Readers = {**_PASSAGE, **_OUTCOME, "when": read.beat_cues, "choice": _tables}
_ENDING: Readers = {**_PASSAGE, "result": _RESULT}
_REPLY: Readers = {"if": read.condition, "text": _REPLY_TEXT}


def _reply(raw: object) -> object:
    """A reply is one text, or one or more tables that each have a text and may have an `if`."""
    if isinstance(raw, dict) and not _REPLY.keys().isdisjoint(map(str.lower, raw)):
        return [raw]
    return _tables(raw) if isinstance(raw, list) else _REPLY_TEXT(raw)


_CHOICE: Readers = {"label": _TITLE, **_OUTCOME, "reply": _reply}


class Reading(NamedTuple):
    scenario: Scenario  # without whatever is wrong with it
    problems: list[str]
    places: dict[tuple[str, int], str]  # in words, of each rule, beat and ending by its number


@lru_cache(maxsize=16)  # a game's copy is read whenever its deck is
def parse_scenario(text: str, name: str, source: str) -> Scenario:
    scenario, problems, _places = examine_scenario(text, name, source)
    if problems:
        raise FileError(source, *problems)
    return scenario


def examine_scenario(text: str, name: str, source: str) -> Reading:
    if len(text) > MOST_LETTERS:
        raise FileError(source, _("it has more than the limit of 100,000 characters"))
    try:
        return _Reader(text).read(parse_toml(text), name)
    except ValueError as error:
        raise FileError(source, str(error)) from None


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.problems: list[str] = []
        self.places = {("goal", 0): "[meter] goal"}
        self.has_meter = False

    def wrong(self, where: str, key: str, why: str) -> None:
        self.problems.append(f"{where}{key}: {why}")

    def values(self, table: dict[str, Any], readers: Readers, where: str, *needed: str) -> Any:
        table = plain_keys(table, tuple(readers), where, self.problems)
        values = read_values(table, readers, where, self.problems)
        for key in (key for key in needed if is_blank(table.get(key, "")) or table[key] == []):
            self.wrong(where, key, _("it is missing"))
        on_meter = any(name == "meter" for name, _in in values.get("if", Condition()).figures)
        if where and (values.get("meter") or on_meter) and not self.has_meter:
            self.wrong(where, "meter", _("this scenario has no [meter]"))
        return values

    def each(self, parent: Any, kind: str, where: str = "") -> Iterator[tuple[Any, str, str]]:
        """Yield each table of a list, with its number and its place as a message names it."""
        tables = parent.get(kind, [])
        if len(tables) > MOST[kind]:
            self.wrong(where, kind, _("it is over the limit of {limit}").format(limit=MOST[kind]))
        heading = re.compile(rf"[ \t]*\[\[[ \t]*{kind}[ \t]*\]\]", re.IGNORECASE)
        rows = () if where else enumerate(self.text.split("\n"), 1)
        lines = [number for number, line in rows if heading.match(line)]
        for at, table in enumerate(tables[: MOST[kind]]):
            called = f'"{table["id"][:40]}"' if isinstance(table.get("id"), str) else at + 1
            place = f"{where}{kind} {called}"
            if len(lines) == len(tables):
                place = _("{place} (line {line})").format(place=place, line=lines[at])
            self.places[kind, at] = place
            yield table, str(at + 1), f"{place}, "

    def read(self, document: dict[str, Any], name: str) -> Reading:
        top = self.values(document, _TOP, "", "format", "title", "goal", "beat", "ending")
        if top.get("format", FORMAT) > FORMAT:
            raise ValueError(_("update Road Companion to read it"))
        limits = Limits(**self.values(top.get("limits", {}), _LIMITS, "[limits] "))
        set_up, self.has_meter = self.set_up(top.get("setup", {}), limits), "meter" in top
        meter = self.meter(top["meter"]) if self.has_meter else None
        secrets = top.get("secrets", ())
        scenario = Scenario(
            name,
            top.get("title", Words()),
            top.get("goal", Words()),
            top.get("picture", ""),
            set_up,
            limits,
            meter,
            secrets,
            tuple(self.rule(table, where, secrets) for table, _n, where in self.each(top, "rule")),
            tuple(self.beat(*each) for each in self.each(top, "beat")),
            tuple(self.ending(*each) for each in self.each(top, "ending")),
            self.text,
        )
        for kind, told in (("beat", scenario.beats), ("ending", scenario.endings)):
            ids = [each.id for each in told]
            for at in (at for at, each in enumerate(ids) if each in ids[:at]):
                self.wrong(f"{self.places[kind, at]}, ", "id", _("it is given twice; keep one"))
        return Reading(scenario, self.problems, self.places)

    def set_up(self, table: dict[str, Any], limits: Limits) -> SetUp:
        values = self.values(table, _SET_UP, "[setup] ")
        gauges: dict[str, int] = {name: values.pop(name) for name in TRACKS if name in values}
        for name, level in gauges.items():
            if level > (top := limits.top(name)):
                self.wrong("[setup] ", name, _("it is over the limit of {limit}").format(limit=top))
        return SetUp(**values, gauges=gauges)

    def meter(self, table: dict[str, Any]) -> Meter:
        values = self.values(table, _METER, "[meter] ", "name", "most")
        usual = {"name": Words(), "start": 0, "most": _HIGHEST_METER, "vital": False, "goal": 0}
        meter = Meter(**usual | values)
        for key in (key for key in ("start", "goal") if getattr(meter, key) > meter.most):
            self.wrong(
                "[meter] ", key, _("it is over the limit of {limit}").format(limit=meter.most)
            )
        if meter.vital and not meter.start:
            self.wrong("[meter] ", "start", _("a vital meter must start above 0"))
        return meter

    def rule(self, table: dict[str, Any], where: str, secrets: tuple[tuple[str, ...], ...]) -> Rule:
        get = self.values(table, _RULE, where, "when", "text").get
        condition = get("if", Condition())
        if any(not (condition.flags | condition.without).isdisjoint(draw) for draw in secrets):
            self.wrong(where, "if", _("the player sees the rules, so none may hang on a secret"))
        text = get("text", Words())
        return Rule(get("when", ()), condition, text, get("effect", ()), get("meter", 0))

    def beat(self, table: dict[str, Any], number: str, where: str) -> Beat:
        values = self.values(table, _BEAT, where, "when", "title", "text")
        own = {key: values[key] for key in _OUTCOME if key in values}
        answers = [
            self.answer(self.values(choice, _CHOICE, place, "label"), place)
            for choice, _number, place in self.each(values, "choice", where)
        ]
        for key in own if answers else ():
            self.wrong(where, key, _("this beat has choices, so write it under each of them"))
        answers = answers or [self.answer(own, where)]
        asking = ("need", "discard", "sacrifice")
        if all(any(step.verb in asking for step in each.effect) for each in answers):
            why = _('a player with no item and no ally could not go on; try "discard if any"')
            self.wrong(where, "effect", why)
        get = values.get
        return Beat(
            get("id", number),
            get("when", ()),
            get("if", Condition()),
            get("title", Words()),
            get("text", Words()),
            get("picture", ""),
            tuple(answers),
        )

    def answer(self, values: dict[str, Any], where: str) -> Answer:
        replies = tuple(self.replies(values, where))
        answer = Answer(**{key: values[key] for key in values if key != "reply"}, replies=replies)
        if answer.ends and (answer.effect or answer.meter):
            self.wrong(where, "ends", _("the game ends at once, so it takes no effect or meter"))
        return answer

    def replies(self, choice: dict[str, Any], where: str) -> Iterator[Reply]:
        if isinstance(text := choice.get("reply"), Words):
            yield Reply(Condition(), text)
            return
        for table, _number, place in self.each(choice, "reply", where):
            get = self.values(table, _REPLY, place, "text").get
            yield Reply(get("if", Condition()), get("text", Words()))

    def ending(self, table: dict[str, Any], number: str, where: str) -> Ending:
        get = self.values(table, _ENDING, where, "result", "title", "text").get
        return Ending(
            get("id", number),
            get("result", "lost"),
            get("if", Condition()),
            get("title", Words()),
            get("text", Words()),
            get("picture", ""),
        )
