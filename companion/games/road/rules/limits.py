"""How long a journey lasts, how much can be carried, and how high the gauges go."""

from msgspec import Struct

FULL = 4
LAST_DAY = 6
_WEIGHTS = (6, 6, 5, 5, 4, 4)


class Limits(Struct, frozen=True, omit_defaults=True):
    """The rulebook's limits, unless a scenario changes them. They are stored with each state."""

    days: int = LAST_DAY
    weight: int = 0  # is added to each day's limit
    life: int = FULL
    energy: int = FULL
    moral: int = FULL
    destiny: int = FULL

    def top(self, gauge: str) -> int:
        return int(getattr(self, gauge))

    def load(self, day: int) -> int:
        return _WEIGHTS[day - 1] + self.weight
