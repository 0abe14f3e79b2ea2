"""A convoy at one moment."""

from typing import Literal

from msgspec import Struct

MOST_PEOPLE = 24
MOST_UNITS = 12
MOST_DAMAGE = 8
MOST_INJURIES = 20
MOST_SKILLS = 12
LONGEST_NOTE = 60
SEATS = range(100)
SCORES = range(-2, 7)
SKILLS = range(9)
BONUSES = range(-2, 15)  # an attribute and a skill together
EXTRA_DICE = range(-6, 7)
LEVELS = range(1, 13)
MINUTES = range(12 * 60 + 1)
MILES = range(1, 2001)
RATES = range(100)
ATTRIBUTES = ("str", "ref", "int")
PHYSICAL = ("str", "ref")
FUELS = ("traditional", "alternative", "electric")
EFFECTS = ("usable", "impaired", "disabled")
AFTERMATHS = ("unharmed", "harmed", "lost")
HANDLING = ("fuel", "damage")  # the reasons for a vehicle's standing bonus or penalty
TOPICS = ("cargo", "armour", "weapons")

Purpose = Literal["roll", "crowding", "crash", "repair", "defence", "combat"]


class Skill(Struct, frozen=True):
    name: str
    attribute: str
    points: int


class Person(Struct, frozen=True):
    id: int
    number: int  # on their card
    name: str
    scores: dict[str, int]
    seat: int = 0  # a unit's id; 0 is on foot
    helm: bool = False
    injuries: tuple[str, ...] = ()
    dead: bool = False
    skills: tuple[Skill, ...] = ()
    notes: dict[str, str] = {}  # by topic


class Damage(Struct, frozen=True):
    part: str
    effect: str
    level: int  # the CL of its repair


class Unit(Struct, frozen=True):
    """A vehicle, an animal or a trailer. Each is one region for people."""

    id: int
    number: int  # on its card, among those of its kind
    name: str
    kind: str
    drive: str
    comfortable: int
    emergency: int
    behind: int = 0  # the id of whoever tows it, or leads this animal
    crowded_for: int = 0  # minutes
    damage: tuple[Damage, ...] = ()
    injuries: tuple[str, ...] = ()
    fled: bool = False
    fuel: str = ""
    owed: int = 0  # hundredths of a CP, since fuel was last settled
    model: str = ""
    rate: int | None = None  # its own CP for 100 miles, in place of its fuel's
    notes: dict[str, str] = {}  # by topic
    handling: dict[str, int] = {}  # dice on its helm's ride/pilot rolls, by their reason

    @property
    def disabled(self) -> bool:
        return any(each.effect == "disabled" for each in self.damage)

    @property
    def towable(self) -> bool:
        return self.drive == "towed" or self.disabled


class Check(Struct, frozen=True):
    """A roll that is due."""

    purpose: Purpose
    who: int
    level: int  # 0 for a combat roll, whose result is its wins
    attribute: str = ""
    skill: int = 0
    defence: bool = False
    bonus: int = 0  # dice that the narrator adds or removes, as for good fuel or a damaged part
    waived: tuple[str, ...] = ()
    assist: int | None = None  # wins added
    unit: int = 0  # for a repair
    part: str = ""
    short_by: int = 0  # set once it has failed, while the narrator chooses the injury
    skill_name: str = ""


class State(Struct, frozen=True):
    started: bool = False
    outcome: str = ""
    people: tuple[Person, ...] = ()
    units: tuple[Unit, ...] = ()
    checks: tuple[Check, ...] = ()
    minutes: int = 0
    miles: int = 0
    fuel_rules: bool = False
    rates: dict[str, int] = {}
    last_id: int = 0
    rolls: int = 0  # not counting assists
    destiny: int = 0  # the latest destiny roll
    destiny_rolls: int = 0
    crashed: tuple[int, ...] = ()  # the units of which nobody has said what became
    staying: tuple[int, ...] = ()  # the leaders who wait while the others travel
    owed_by_gone: int = 0  # the unsettled fuel of vehicles that are no longer in the convoy
    absent_people: tuple[Person, ...] = ()  # who sit out or have left, and can come back
    absent_units: tuple[Unit, ...] = ()
    sitting_out: tuple[str, ...] = ()  # the names of the absent who have not left
    changes: int = 0  # made to earlier moves

    @property
    def members(self) -> tuple[Person | Unit, ...]:
        return (*self.people, *self.units)

    @property
    def owed(self) -> int:
        return self.owed_by_gone + sum(unit.owed for unit in self.units)

    @property
    def absent(self) -> tuple[Person | Unit, ...]:
        return (*self.absent_people, *self.absent_units)

    @property
    def names_in_use(self) -> list[str]:
        return [*(each.name for each in self.members), *self.sitting_out]

    def member(self, id: int) -> Person | Unit:
        return next(each for each in self.members if each.id == id)

    def person(self, id: int) -> Person | None:
        return next((each for each in self.people if each.id == id), None)

    def unit(self, id: int) -> Unit | None:
        return next((each for each in self.units if each.id == id), None)

    def aboard(self, unit: Unit) -> list[Person]:
        """List the people aboard, with the helm first."""
        return sorted((p for p in self.people if p.seat == unit.id), key=lambda p: not p.helm)

    def helm(self, unit: Unit) -> Person | None:
        return next((each for each in self.aboard(unit) if each.helm), None)

    def driving(self, who: Person) -> bool:
        """A disabled vehicle isn't being driven, even on tow."""
        return who.helm and not any(unit.disabled for unit in self.units if unit.id == who.seat)

    def crowded(self, unit: Unit) -> bool:
        return len(self.aboard(unit)) > unit.comfortable

    def following(self, leader: Person | Unit) -> list[Unit]:
        return [unit for unit in self.units if unit.behind == leader.id]

    def train(self, leader: Person | Unit) -> list[Unit]:
        """List all that is towed or led behind a leader, however far back."""
        return [each for unit in self.following(leader) for each in (unit, *self.train(unit))]

    def leader(self, member: Person | Unit) -> Person | Unit:
        """Find what a member goes with: the vehicle at the front, or someone on foot."""
        ahead = member.seat if isinstance(member, Person) else member.behind
        return self.leader(self.member(ahead)) if ahead else member

    @property
    def leaders(self) -> list[Person | Unit]:
        """The front of each part of the convoy that could go its own way."""
        return [
            *(each for each in self.units if not (each.behind or each.fled)),
            *(each for each in self.people if not (each.seat or each.dead)),
        ]
