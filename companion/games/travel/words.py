"""Putting the events of either game into sentences."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.language import _

# Facts that are ids or need a unit. All others, names among them, stand as they are.
_IDS = ("goods", "threat", "cause", "fate", "injury", "kind", "why")
_TERMS = ("route", "field", "attribute", "fuel", "effect")
_SUMMED = ("cost", "paid")
# What is told once of several: in the log too, and then only in a turn's report.
_ALWAYS_SHARED = ("brought", "overdue", "forfeited", "on time", "late")
_SHARED = (
    *_ALWAYS_SHARED,
    *("starved", "rationing", "bought", "healed", "injured", "unhurt", "killed"),
    *("on foot", "staying", "rejoined"),
)
# What a player must not miss, however much else happened in the turn.
_GRAVE = (
    *("starved", "overdue", "late", "forfeited", "down", "parted", "botched"),
    *("leaving", "entering"),
    *("injured", "killed", "damaged", "wrecked", "lost in the crash"),
)


class Line(NamedTuple):
    text: str
    grave: bool = False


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


def cp(hundredths: int) -> str:
    whole, part = divmod(hundredths, 100)
    if not part:
        return _("{whole} CP").format(whole=whole)
    return _("{whole}.{part} CP").format(whole=whole, part=f"{part:02}".rstrip("0"))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


_FIGURES: dict[str, Callable[[int], str]] = {"time": duration, "cp": cp, "change": signed}


def _spelled(name: str, fact: int | str, terms: Mapping[str, str]) -> int | str:
    if isinstance(fact, int):
        return _FIGURES[name](fact) if name in _FIGURES else fact
    if name in ("field", "place") and fact in terms:
        return terms[fact]
    return label(fact, name) if name in _IDS + _TERMS else fact


def counted(names: Iterable[str]) -> list[str]:
    """Each once, such as "Wool ×2"."""
    return [name + f" ×{count}" * (count > 1) for name, count in Counter(names).items()]


def headed(name: str, *facts: str) -> str:
    """Such as "Car: 2 aboard · Fled", with the language's own colon."""
    return _("{name}: {text}").format(name=name, text=" · ".join(filter(None, facts)))


def together(names: Iterable[str]) -> str:
    """Such as "Ada, Bo and Cyd". Nobody is named twice."""
    *others, last = list(dict.fromkeys(names)) or [""]
    return _("{others} and {last}").format(others=", ".join(others), last=last) if others else last


def sentences(
    templates: Mapping[str, str], events: Sequence[Event], terms: Mapping[str, str]
) -> list[str]:
    """A merged event takes the template "all …", where there is one."""
    told = []
    for event in condensed(events, _ALWAYS_SHARED):
        plural = templates.get(f"all {event.what}") if "merged" in event.facts else None
        facts = {name: _spelled(name, fact, terms) for name, fact in event.facts.items()}
        told.append((plural or templates[event.what]).format_map({**terms, **facts}))
    return told


def merged(events: Sequence[Event], join: Callable[[list[str]], str] = ", ".join) -> Event:
    """Events of one kind as one, with all their people and goods, and the sum of their coins."""
    first, *others = events
    if not others:
        return first
    facts = first.facts | {"merged": len(events)}
    if "who" in facts:
        facts["who"] = join(counted(str(each.facts["who"]) for each in events))
    if "goods" in facts:
        facts["goods"] = together(counted(label(str(e.facts["goods"]), "goods") for e in events))
    for key in facts.keys() & _SUMMED:
        facts[key] = sum(int(each.facts[key]) for each in events)
    return Event(first.what, facts)


def _likeness(event: Event) -> tuple[str, dict[str, int | str]]:
    return event.what, event.facts | dict.fromkeys(("who", "goods", *_SUMMED), "")


def condensed(events: Sequence[Event], shared: Sequence[str] = _SHARED) -> list[Event]:
    """Tell once what happened alike to several people or contracts in a row."""
    told: list[Event] = []
    for (what, _rest), run in groupby(events, _likeness):
        alike = list(run)
        told += [merged(alike)] if what in shared else alike
    return told


def reported(events: Sequence[Event], story: Callable[[Sequence[Event]], list[str]]) -> Report:
    told = condensed(events)
    lines = map(Line, story(told), (event.what in _GRAVE for event in told))
    grave = [event for event in events if event.what in _GRAVE]
    grave.sort(key=lambda event: (_GRAVE.index(event.what), str(_likeness(event))))
    return Report(tuple(lines), tuple(story(condensed(grave))))
