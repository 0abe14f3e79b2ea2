"""What a game still has to resolve. The first step of a state is its prompt.

Class and field names are stored with games: renaming one needs a migration.
"""

from msgspec import Struct

from companion.games.road.rules.effects import Effect, Line


class _Step(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class _CardStep(_Step, frozen=True):
    card: str


class Start(_Step, frozen=True):
    pass


class StartingCard(_Step, frozen=True):
    tags: tuple[str, ...]


class PickDestination(_Step, frozen=True):
    pass


class PickLand(_Step, frozen=True):
    pass


class BetweenCards(_Step, frozen=True):
    pass


class RoadFlipped(_CardStep, frozen=True):
    pass


class Choose(_CardStep, frozen=True):
    line: Line
    key: str  # which of the card's lines it is


class Find(_Step, frozen=True):
    count: int = 1


class Lighten(_Step, frozen=True):
    dawn: bool = False


class Lose(_Step, frozen=True):
    pass


class Meet(_Step, frozen=True):
    count: int = 1


class ShowBack(_CardStep, frozen=True):
    pass


class Reaction(_CardStep, frozen=True):
    back: str


class Attack(_CardStep, frozen=True):
    pass


class Ally(_CardStep, frozen=True):
    pass


class Trading(_Step, frozen=True):
    pass


class Leaving(_Step, frozen=True):
    """The end of a card: a last chance to trade with anyone met on it."""


class Sacrifice(_Step, frozen=True):
    pass


class Vision(_Step, frozen=True):
    pass


class Thin(_Step, frozen=True):
    pass


class ByHand(_CardStep, frozen=True):
    """An effect beyond the notation: the player applies it with corrections."""


class Story(_Step, frozen=True):
    beat: str


# The steps below need no move.


class Resolve(_CardStep, frozen=True):
    effect: Effect


class Arrive(_Step, frozen=True):
    pass


class Deal(_CardStep, frozen=True):
    pass


class EndEncounter(_CardStep, frozen=True):
    pass


# Prompts whose outcome lies in cards still to be drawn, or in a later decision: a preview looks
# past them. It stops at the other prompts.
Open = Find | Meet | Lose | Vision | Thin | Trading | Sacrifice | Lighten | ByHand | Leaving
_OfTheDay = Start | StartingCard | PickDestination | PickLand | BetweenCards | Story
_OfACard = RoadFlipped | Choose | ShowBack | Reaction | Attack | Ally
Step = Open | _OfTheDay | _OfACard | Resolve | Arrive | Deal | EndEncounter
