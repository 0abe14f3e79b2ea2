"""The events that Journeys and Convoy share, and the form in which all of theirs are stored.

The tags and the names of fields are stored with games: changing one needs a migration.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, convert, json, to_builtins


class Event(Struct, frozen=True, tag_field="what", omit_defaults=True):
    """Something that happened, with the names and figures that its sentence needs."""


class Brought(Event, frozen=True, tag="brought"):
    """Someone or something was carried over from the trip before."""

    who: str


class Renamed(Event, frozen=True, tag="fixed name"):
    who: str
    name: str


class SatOut(Event, frozen=True, tag="sat out"):
    who: str


class CameBack(Event, frozen=True, tag="came back"):
    who: str


class Narrated(Event, frozen=True, tag="narrated"):
    text: str


class PastChanged(Event, frozen=True, tag="past changed"):
    verb: str  # of the move that was changed
    removed: bool = False
    corrections: int = 0  # the moves just before this one, if only the difference was corrected
    figure: str = ""  # the total that was corrected, or the group of labels of `old` and `new`
    old: str = ""
    new: str = ""


class Remembered(Event, frozen=True, tag="remembered"):
    """An answer went into the group's table. Undo reads this to take it out again."""

    key: str
    before: str
    value: str


CommonEvent = Brought | Renamed | SatOut | CameBack | Narrated | PastChanged | Remembered


class _Stored(Struct):
    what: str
    facts: dict[str, Any]


def encode(events: Iterable[Event]) -> bytes:
    return json.encode([_Stored(facts.pop("what"), facts) for facts in map(to_builtins, events)])


def decode(stored: bytes, events_type: Any) -> tuple[Event, ...]:
    flat = [each.facts | {"what": each.what} for each in json.decode(stored, type=list[_Stored])]
    events: tuple[Event, ...] = convert(flat, events_type)
    return events
