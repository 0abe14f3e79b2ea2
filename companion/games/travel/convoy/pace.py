"""Who could not keep a pace. The texts give no speeds, so this only ever warns."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.games.travel.convoy.rules import travel
from companion.games.travel.convoy.rules.state import Person, State, Unit


class Pace(NamedTuple):
    """In miles an hour, and generous."""

    first_hour: int
    after: int


PACES = {"person": Pace(8, 4), "animal": Pace(15, 8), "motor": Pace(100, 100)}


def reach(member: Person | Unit, minutes: int, entries: Mapping[str, str]) -> float:
    """Work out the miles that a member could cover alone, at the group's pace or ours."""
    mover = "person" if isinstance(member, Person) else member.drive
    own = entries.get(f"pace {mover}", "")
    pace = Pace(int(own), int(own)) if own else PACES[mover]
    return (pace.first_hour * min(minutes, 60) + pace.after * max(0, minutes - 60)) / 60


def travelling(state: State) -> list[Person | Unit]:
    """An animal that is neither ridden nor led is taken to follow, unless it is told to stay."""
    going = travel.going(state)
    animals = [each for each in state.leaders if isinstance(each, Unit) and each.drive == "animal"]
    return going + [each for each in animals if each not in going and each.id not in state.staying]


def outpaced(
    state: State, miles: int, minutes: int, entries: Mapping[str, str]
) -> list[Person | Unit]:
    return [each for each in travelling(state) if reach(each, minutes, entries) < miles]
