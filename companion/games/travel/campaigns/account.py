"""What each game tells a campaign about a trip and its people."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise
from typing import Generic, Literal, NamedTuple

from companion.core.game_type import Played, S
from companion.core.moves import Move
from companion.games.travel.events import Event, SatOut
from companion.games.travel.words import Kinds, together
from companion.language import _, ngettext


class Member(NamedTuple):
    """A person or a vehicle between two trips."""

    name: str
    harm: str
    recovery: Sequence[Move]  # the moves that take all of that harm away
    leaving: Move
    machine: bool = False
    status: Literal["present", "sitting out", "left"] = "present"
    bring: Sequence[Move] = ()  # if absent: the moves that keep their sheet in the next trip

    def absent(self, sitting_out: Sequence[str], bring: Sequence[Move]) -> "Member":
        status: Literal["sitting out", "left"] = (
            "sitting out" if self.name in sitting_out else "left"
        )
        return self._replace(status=status, bring=bring)


class Moment(NamedTuple, Generic[S]):
    """An event, with its move and the state before that move."""

    event: Event
    move: Move
    before: S


def moments(past: Sequence[Played[S, Event]]) -> list[Moment[S]]:
    return [
        Moment(event, played.move, before.state)
        for before, played in pairwise(past)
        for event in played.events
    ]


def preparations(told: Iterable[Moment[S]], setting_up: Kinds) -> list[Moment[S]]:
    """Keep the moments before setting out that are a story. The opening says who sits out."""
    return [each for each in told if not isinstance(each.event, (SatOut, *setting_up))]


def in_order(
    told: Iterable[Moment[S]],
    sentence: Callable[[Sequence[Moment[S]]], str],
    likeness: Callable[[Moment[S]], object],
) -> str:
    """Tell the moments that have a sentence. Those in a row with one `likeness` share theirs.

    A likeness of None is like nothing else.
    """
    sentences = []
    for key, alike in groupby((each for each in told if sentence([each])), likeness):
        run = list(alike)
        sentences += [sentence([each]) for each in run] if key is None else [sentence(run)]
    return prose(_repeated(text, len(list(alike))) for text, alike in groupby(sentences))


def _repeated(text: str, count: int) -> str:
    return _("{text} ({count} times)").format(text=text, count=count) if count > 1 else text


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


def missing(sitting_out: Sequence[str]) -> str:
    text = ngettext("{who} was sitting out", "{who} were sitting out", len(sitting_out))
    return text.format(who=together(sitting_out)) if sitting_out else ""


def prose(sentences: Iterable[str]) -> str:
    """Join sentences, giving a full stop to each that has no ending of its own."""
    return " ".join(
        each if each.rstrip('"”»’ \xa0')[-1:] in ".!?…" else f"{each}."
        for each in sentences
        if each
    )
