"""Models of vehicle, and the keys under which the group's table keeps their figures."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.games.travel.convoy.rules.state import FUELS
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.labels import label
from companion.language import _

CAPACITIES = ("comfortable", "emergency")


class Model(NamedTuple):
    kind: str
    name: str  # a bundled model's id, or the group's own word for one
    bundled: bool

    @property
    def key(self) -> str:
        """A model of the group's own says its kind, so that it needs no entry for that."""
        return self.name if self.bundled else f"{self.kind} {self.name}"

    @property
    def title(self) -> str:
        return label(self.name, "kind") if self.bundled else self.name

    def rate_key(self, fuel: str) -> str:
        return f"rate {fuel} {self.key}"


def bundled(tables: Tables, kind: str) -> list[Model]:
    return [Model(kind, name, True) for name in tables.kinds[kind].models or [kind]]


def model(tables: Tables, kind: str, name: str) -> Model:
    return Model(kind, name, Model(kind, name, True) in bundled(tables, kind))


def _about(key: str) -> str:
    """The key of the model that an entry of the table is about, if any."""
    match key.split(" "):
        case [figure, *words] if figure in CAPACITIES:
            return " ".join(words)
        case ["rate", fuel, *words] if fuel in FUELS:
            return " ".join(words)
    return ""


def own(tables: Tables, entries: Mapping[str, str]) -> list[Model]:
    """The group's, in the order of its table."""
    found = (_about(key).partition(" ") for key in entries)
    return list(
        dict.fromkeys(
            Model(kind, name, False)
            for kind, _space, name in found
            if name and kind in tables.kinds
        )
    )


def summary(of: Model, entries: Mapping[str, str]) -> str:
    """What the table knows of it, such as "Capacity 1/2 · 1 CP for 100 miles"."""
    seats = [entries.get(f"{figure} {of.key}", "?") for figure in CAPACITIES]
    rates = {int(r) for fuel in FUELS if (r := entries.get(of.rate_key(fuel), "")).isdecimal()}
    facts = [_("Capacity {seats}").format(seats="/".join(seats))] * (seats != ["?", "?"])
    if rates:
        figure = "–".join(map(str, sorted({min(rates), max(rates)})))
        facts.append(_("{rate} CP for 100 miles").format(rate=figure))
    return " · ".join(facts)


def title_in(key: str) -> str:
    """The name of the model that an entry is about, if any."""
    first, _space, name = _about(key).partition(" ")
    return name or label(first, "kind")
