"""The figures that the texts give, as they stand in config/convoy.toml."""

from typing import Literal

from msgspec import Struct


class Dice(Struct, frozen=True):
    sides: int
    base: int
    win: int
    helm: int
    crowding: int
    defence: int
    animal: int
    least_assist: int
    destiny: int


class Crowding(Struct, frozen=True):
    minutes: int
    level: int
    injury: str


class Kind(Struct, frozen=True):
    drive: Literal["animal", "motor", "towed"]
    models: tuple[str, ...] = ()
    towed_by: tuple[str, ...] | None = None  # None where the narrator decides


class Tables(Struct, frozen=True):
    dice: Dice
    crowding: Crowding
    injuries: dict[str, int]
    fuel: dict[str, int]
    kinds: dict[str, Kind]
