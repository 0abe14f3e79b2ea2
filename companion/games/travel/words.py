"""Putting the events of either game into sentences."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, assert_never

from msgspec.structs import asdict

from companion.games.travel import events as ev
from companion.games.travel.events import Event
from companion.games.travel.labels import label, move_name
from companion.language import _, ngettext


class Line(NamedTuple):
    text: str
    grave: bool = False  # a player must not miss it, however much else happened


class Report(NamedTuple):
    """A turn in words."""

    lines: tuple[Line, ...] = ()
    gist: tuple[str, ...] = ()  # its grave lines, in as few as will do

    def after(self, earlier: "Report") -> "Report":
        return Report(earlier.lines + self.lines, earlier.gist + self.gist)


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    text = _("{h} h {m} min") if hours and rest else _("{h} h") if hours else _("{m} min")
    return text.format(h=hours, m=rest)


def distance(miles: int) -> str:
    return ngettext("{count} mile", "{count} miles", miles).format(count=miles)


def cp(hundredths: int) -> str:
    whole, part = divmod(hundredths, 100)
    if not part:
        return _("{whole} CP").format(whole=whole)
    return _("{whole}.{part} CP").format(whole=whole, part=f"{part:02}".rstrip("0"))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(names: Iterable[str]) -> list[str]:
    """List each name once, with its count if it is repeated: "Wool ×2"."""
    return [f"{name} ×{count}" if count > 1 else name for name, count in Counter(names).items()]


def headed(name: str, *facts: str) -> str:
    """Put a name before its facts, with the language's own colon: "Car: 2 aboard · Fled"."""
    return _("{name}: {text}").format(name=name, text=" · ".join(filter(None, facts)))


def together(names: Iterable[str]) -> str:
    """Join names as in "Ada, Bo and Cyd", naming nobody twice."""
    *others, last = list(dict.fromkeys(names)) or [""]
    return _("{others} and {last}").format(others=", ".join(others), last=last) if others else last


def _what_changed(event: ev.PastChanged) -> str:
    """Word a change as a template, in which the braces of a name are doubled."""
    text, name = _("An earlier move was changed: {change}"), move_name(event.verb)
    old, new = label(event.old, event.figure), label(event.new, event.figure)
    if event.verb == "fix" and event.figure:
        text = _("Corrected, with all that depends on it. {change}")
        totals = {"miles": _("Miles"), "minutes": _("The time")}
        name = totals.get(event.figure) or label(event.figure)
    if event.figure == "minutes":
        old, new = duration(int(old)), duration(int(new))
    return text.format(change=instead(name, new, old)).replace("{", "{{").replace("}", "}}")


def instead(name: str, new: str, old: str) -> str:
    return _("{name}: {new} instead of {old}").format(name=name, new=new, old=old)


def common_template(event: ev.CommonEvent, several: bool) -> str:
    match event:
        case ev.Brought():
            return _("From the last trip: {who}")
        case ev.Renamed():
            return _("Corrected: {who} is called {name}")
        case ev.SatOut():
            return _("Sitting out: {who}")
        case ev.CameBack():
            return _("Back with the others: {who}")
        case ev.Narrated():
            return _("“{text}”")
        case ev.PastChanged(verb="narrate"):
            return _("The narration was changed")
        case ev.PastChanged() if event.new:
            return _what_changed(event)
        case ev.PastChanged(verb="fix", removed=False):
            return _("A figure was corrected, with all that depends on it")
        case ev.PastChanged(removed=True):
            return _("An earlier move was removed: {verb}")
        case ev.PastChanged():
            return _("An earlier move was changed: {verb}")
        case ev.Remembered():
            return ""
        case _:
            assert_never(event)


Spellings = Mapping[str, Callable[[Any], str]]  # how to word an event's field, by its name
_IDS = ("goods", "threat", "cause", "injury", "kind", "why", "source", "reason")
_TERMS = ("route", "attribute", "fuel", "effect")
_SPELLINGS: Spellings = {
    **{field: partial(label, group=field) for field in (*_IDS, *_TERMS)},
    **{"time": duration, "miles": distance, "cp": cp, "change": signed, "verb": move_name},
}
_SUMMED = ("cost", "paid")


def facts_of(
    run: Sequence[Event],
    spellings: Spellings | None = None,
    join: Callable[[list[str]], str] = ", ".join,
) -> dict[str, object]:
    """Word the fields of like events as one: all their people and goods, and their coins summed."""
    spell, every = {**_SPELLINGS, **(spellings or {})}, list(map(asdict, run))
    facts = {name: spell[name](fact) if name in spell else fact for name, fact in every[0].items()}
    if "injury" in facts and len(set(run)) == 1:  # it is the injury that repeats, not the person
        facts["injury"] = counted([facts["injury"]] * len(run))[0]
    elif "who" in facts:
        facts["who"] = join(counted(each["who"] for each in every))
    if "goods" in facts:
        facts["goods"] = together(counted(label(each["goods"], "goods") for each in every))
    return facts | {name: sum(each[name] for each in every) for name in facts.keys() & _SUMMED}


def _likeness(event: Event) -> tuple[type[Event], dict[str, object]]:
    return type(event), asdict(event) | dict.fromkeys(("who", "goods", *_SUMMED), "")


Kinds = tuple[type[Event], ...]


def _runs(events: Iterable[Event], merged: Kinds) -> list[list[Event]]:
    """Group the events of the `merged` kinds that happened alike to several in a row."""
    runs: list[list[Event]] = []
    for (kind, _rest), alike in groupby(events, _likeness):
        run = list(alike)
        if kind not in merged:
            runs += [[each] for each in run]
        elif hasattr(run[0], "injury") and len(set(run)) < len(run):
            runs += [[each] * count for each, count in Counter(run).items()]
        else:
            runs.append(run)
    return runs


@dataclass(frozen=True)
class Wording:
    """How one game puts its events into sentences."""

    template: Callable[[Any, bool], str]
    terms: Mapping[str, str]  # that any sentence may use
    spellings: Spellings
    merged_in_log: Kinds
    merged_in_report: Kinds  # besides those
    grave: Kinds  # in the order that a short report tells them

    def sentence(self, *run: Event) -> str:
        facts = facts_of(run, self.spellings)
        return self.template(run[0], len(run) > 1).format_map({**self.terms, **facts})

    def story(self, events: Iterable[Event]) -> list[str]:
        return [line.text for line in self._lines(events, self.merged_in_log)]

    def report(self, events: Sequence[Event]) -> Report:
        merged = self.merged_in_log + self.merged_in_report
        grave = [event for event in events if isinstance(event, self.grave)]
        grave.sort(key=lambda event: (self.grave.index(type(event)), str(_likeness(event))))
        gist = tuple(line.text for line in self._lines(grave, merged))
        return Report(self._lines(events, merged), gist)

    def _lines(self, events: Iterable[Event], merged: Kinds) -> tuple[Line, ...]:
        runs = _runs(events, merged)
        lines = (Line(self.sentence(*run), isinstance(run[0], self.grave)) for run in runs)
        return tuple(line for line in lines if line.text)
