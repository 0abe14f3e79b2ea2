"""The figures that the chapter gives, as they stand in config/journey.toml."""

from msgspec import Struct


class Costs(Struct, frozen=True):
    """In setbacks."""

    bypass: int
    leave: int
    carry: int
    rest: int
    failed_forage: int


class Cargo(Struct, frozen=True):
    goods: str
    threat: str


class Variant(Struct, frozen=True):
    danger: str
    tokens: str


class Tables(Struct, frozen=True):
    die: int
    expense_per_die: int
    care_difficulty: int
    prices: dict[str, int]
    costs: Costs
    seasons: dict[str, int]
    variants: dict[str, Variant]
    cargo: dict[int, Cargo]

    def cargo_for(self, roll: int) -> Cargo:
        return self.cargo[max(least for least in self.cargo if least <= roll)]
