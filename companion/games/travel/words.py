"""Putting the events of either game into sentences."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.language import _

# Facts that are ids or need a unit. All others, names among them, stand as they are.
_IDS = ("goods", "threat", "cause", "fate", "injury", "kind", "why")
_TERMS = ("route", "field", "attribute", "fuel", "effect")
_SHARED = ("starved", "rationing", "healed", "killed", "on foot", "bought", "injured", "brought")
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


def sentences(
    templates: Mapping[str, str], events: Sequence[Event], terms: Mapping[str, str]
) -> list[str]:
    return [
        templates[event.what].format_map(
            {**terms, **{name: _spelled(name, fact, terms) for name, fact in event.facts.items()}}
        )
        for event in condensed(events, ("brought",))
    ]


def condensed(events: Sequence[Event], shared: Sequence[str] = _SHARED) -> list[Event]:
    """Tell once what happened alike to several people in a row."""
    told: list[Event] = []
    for (what, _rest), run in groupby(events, lambda e: (e.what, e.facts | {"who": ""})):
        alike = list(run)
        if what in shared:
            names = ", ".join(str(event.facts["who"]) for event in alike)
            facts = alike[0].facts | {"who": names}
            if what == "bought" and alike[1:]:
                alike = [Event("all bought", facts | {"cost": int(facts["cost"]) * len(alike)})]
            else:
                alike = [Event(what, facts)]
        told += alike
    return told


def reported(events: Sequence[Event], story: Callable[[Sequence[Event]], list[str]]) -> Report:
    told = condensed(events)
    lines = map(Line, story(told), (event.what in _GRAVE for event in told))
    grave = [event for event in events if event.what in _GRAVE]
    grave.sort(key=lambda event: (_GRAVE.index(event.what), str(event.facts | {"who": ""})))
    return Report(tuple(lines), tuple(story(condensed(grave))))
