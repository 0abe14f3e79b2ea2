"""What happened in a move, as data.

Class and field names are stored with games: renaming one needs a migration.
"""

from typing import Literal

from msgspec import Struct

How = Literal["used", "dropped", "lost", "offered", "paid"]
Result = Literal["won", "tied", "lost", "refused", "harmless"]


class _Event(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class _CardEvent(_Event, frozen=True):
    card: str


class Started(_Event, frozen=True):
    mode: str
    name: str = ""  # of the character


class SetAside(_CardEvent, frozen=True):
    pass


class Headed(_CardEvent, frozen=True):
    """A Destination or a Land was chosen."""

    over: str = ""


class Dawned(_Event, frozen=True):
    day: int


class RoadsAdded(_Event, frozen=True):
    count: int
    why: Literal["deal", "turn", "effect"]


class Shortcut(_Event, frozen=True):
    pass


class Flipped(_CardEvent, frozen=True):
    pass


class Acted(_CardEvent, frozen=True):
    action: Literal["cross", "bypass", "turn", "stuck", "cancel"]


class Shown(_Event, frozen=True):
    """A need was met."""

    tag: str


class GaugeMoved(_Event, frozen=True):
    gauge: str
    by: int
    level: int


class Gained(_CardEvent, frozen=True):
    how: Literal["kit", "start", "found", "gift", "bought"]


class Parted(_CardEvent, frozen=True):
    how: How


class Kept(_CardEvent, frozen=True):
    """An item was used, and stays."""


class Readied(_CardEvent, frozen=True):
    """A kept item can be used again."""


class Reacted(_CardEvent, frozen=True):
    back: str


class DestinySpent(_Event, frozen=True):
    pass


class Shuffled(_Event, frozen=True):
    cards: tuple[str, ...]


class Fought(_CardEvent, frozen=True):
    result: Result
    ours: int
    theirs: int


class Recruited(_CardEvent, frozen=True):
    pass


class Sacrificed(_CardEvent, frozen=True):
    pass


class Left(_CardEvent, frozen=True):
    """An Encounter went to the discards."""


class FatalityDrawn(_Event, frozen=True):
    pass


class FatalityCancelled(_Event, frozen=True):
    place: int
    card: str = ""  # if a Vision had shown it


class Foreseen(_CardEvent, frozen=True):
    place: int  # 0 is the top of the deck


class Thinned(_Event, frozen=True):
    cards: tuple[str, ...]


class Spared(_Event, frozen=True):
    """Something on a card had no effect."""

    why: Literal[
        "finding",
        "encounter",
        "fatality",
        "gift",
        "trade",
        "price",
        "wares",
        "ally",
        "animal",
        "needs",
        "meter",
    ]


class Answered(_Event, frozen=True):
    """A scenario's beat is over."""

    beat: str
    answer: int  # from 0


class MeterMoved(_Event, frozen=True):
    by: int


class Corrected(_Event, frozen=True):
    what: str
    value: int = 0
    cards: tuple[str, ...] = ()


class Mended(_Event, frozen=True):
    """The past was changed. A record says only that it was; a stored game also says how."""

    day: int = 0
    cards: tuple[str, ...] = ()  # whose values were edited
    card: str = ""  # which was drawn
    over: str = ""  # in the place of this one
    now: str = ""  # the line of the move that was made
    was: str = ""  # in the place of this one
    carried: int = 0  # so many corrections before it carry its difference over to the present


class Differed(_Event, frozen=True):
    """One thing that a change to the past has altered in the game as it stands."""

    what: str  # a figure, "land", "destination", or for cards "carried", "gone" or "undrawn"
    now: int = 0
    was: int = 0
    cards: tuple[str, ...] = ()
    card: str = ""
    over: str = ""


class Ended(_Event, frozen=True):
    outcome: str


Event = (
    Started
    | SetAside
    | Headed
    | Dawned
    | RoadsAdded
    | Shortcut
    | Flipped
    | Acted
    | Shown
    | GaugeMoved
    | Gained
    | Parted
    | Kept
    | Readied
    | Reacted
    | DestinySpent
    | Shuffled
    | Fought
    | Recruited
    | Sacrificed
    | Left
    | FatalityDrawn
    | FatalityCancelled
    | Foreseen
    | Thinned
    | Spared
    | Answered
    | MeterMoved
    | Corrected
    | Mended
    | Differed
    | Ended
)
