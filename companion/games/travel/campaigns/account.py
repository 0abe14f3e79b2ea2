"""What each game tells a campaign about a trip and its people."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.core.moves import Move
from companion.games.travel.words import together
from companion.language import ngettext


class Member(NamedTuple):
    """A person or a vehicle between two trips."""

    name: str
    harm: str
    recovery: Sequence[Move]  # that leaves no harm
    leaving: Move
    machine: bool = False


class Passage(NamedTuple):
    lead: str  # a place on the road, or a name
    text: str


class Account(NamedTuple):
    title: str
    opening: str  # who went
    road: list[Passage]
    ending: str
    standing: list[Passage]


def travellers(names: Sequence[str]) -> str:
    went = ngettext("The traveller was {who}", "The travellers were {who}", len(names))
    return went.format(who=together(names)) if names else ""


def prose(sentences: Iterable[str]) -> str:
    return " ".join(f"{each}." for each in sentences if each)
