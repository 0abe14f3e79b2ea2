"""A journey at one moment."""

from typing import Literal

from msgspec import Struct

MOST_TRAVELLERS = 8
MOST_TOSSES = 10
MOST_CONTRACTS = 3
SIDE_LETTERS = "abc"
COINS = range(1_000_000)
COUNTS = range(100)
LEGS = range(1, 100)
SHEET = ("supplies", "handicaps", "essence", "xp")
NOTES = ("about", "entering", "leaving")  # what the GM may write of a location, besides its name
LONGEST_NOTE = 160

# A traveller's place is one of these, a Challenge Location ("2") or one of its sides ("2a").
NOWHERE, BEYOND, AWAY = "none", "beyond", "away"

Phase = Literal["new", "road", "offer", "roll", "challenge", "reward", "rest", "over"]


class Traveller(Struct, frozen=True):
    number: int  # on their card
    name: str
    essence: int = 0
    supplies: int = 0
    handicaps: int = 0
    xp: int = 0
    fasting: bool = False  # takes a handicap rather than spend a token
    unconscious: bool = False
    carried: bool = False
    place: str = NOWHERE
    fed: bool = False  # paid a token for the latest leg or setback

    @property
    def movable(self) -> bool:
        return self.carried or not self.unconscious

    @property
    def in_combat(self) -> bool:
        return not self.unconscious and self.place not in (BEYOND, AWAY)


class Offer(Struct, frozen=True):
    dice: int
    roll: int
    goods: str
    threat: str
    expense: int


class Contract(Struct, frozen=True):
    number: int
    offer: Offer
    profit: int
    timeline: int  # with the patience that extra spending bought
    illicit: bool
    setbacks: int = 0

    @property
    def late(self) -> bool:
        return self.setbacks > self.timeline


class Location(Struct, frozen=True):
    value: int
    name: str = ""
    sides: tuple[str, ...] = ()
    about: str = ""
    entering: str = ""  # its obstacles
    leaving: str = ""


class Surgery(Struct, frozen=True):
    patient: int
    healed: int  # 0 if it failed
    medic: int = 0


class State(Struct, frozen=True):
    phase: Phase = "new"
    outcome: str = ""
    route: str = ""
    variant: str = ""
    length: int | None = None  # in legs; None for an Expedition
    legs: int = 0
    setbacks: int = 0
    danger: int = 0
    coins: int = 0
    season: str = ""
    party: tuple[Traveller, ...] = ()
    offer: Offer | None = None
    contracts: tuple[Contract, ...] = ()
    chain: tuple[Location, ...] = ()
    surgery: Surgery | None = None  # the latest of this rest
    rolls: int = 0
    earlier_surgeries: tuple[Surgery, ...] = ()
    absent: tuple[Traveller, ...] = ()  # who sit out or have left, and can come back
    sitting_out: tuple[str, ...] = ()  # the names of those among them who have not left
    waived: int = 0  # setbacks of the next move that don't count
    changes: int = 0  # made to earlier moves

    @property
    def surgeries(self) -> tuple[Surgery, ...]:
        return (*self.earlier_surgeries, self.surgery) if self.surgery else ()

    @property
    def tally(self) -> int:
        return self.legs + self.setbacks

    @property
    def legs_left(self) -> int | None:
        return None if self.length is None else self.length - self.legs

    @property
    def places(self) -> list[str]:
        """The places where a traveller in combat can be."""
        found = [NOWHERE]
        for number, location in enumerate(self.chain, 1):
            found += [f"{number}{side}" for side in ("", *SIDE_LETTERS[: len(location.sides)])]
        return found

    def traveller(self, number: int) -> Traveller | None:
        return next((each for each in self.party if each.number == number), None)


def depth(place: str) -> int:
    """Find the number of the Challenge Location that a place belongs to, or 0 for none."""
    return 0 if place == NOWHERE else int(place.rstrip(SIDE_LETTERS))


def is_side(place: str) -> bool:
    return place[0].isdigit() and not place.isdigit()
