"""Models of vehicle, and the keys under which the group's table keeps their figures."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from companion.games.travel.convoy.describe import capacity
from companion.games.travel.convoy.rules.state import FUELS
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.group_table_form import folded
from companion.games.travel.labels import label
from companion.games.travel.rules import tidy
from companion.language import _

CAPACITIES = ("comfortable", "emergency")


class Model(NamedTuple):
    kind: str
    name: str  # a bundled model's id, or the group's own word for one
    bundled: bool

    @property
    def key(self) -> str:
        """A model of the group's own says its kind, so that it needs no entry for that."""
        if self.bundled:
            return self.name
        # Without the colon, a small vehicle called "Trailer bike" would read as a small trailer.
        return f"{self.kind}{':' * folded(self.name).startswith('trailer')} {self.name}"

    @property
    def title(self) -> str:
        return label(self.name, "kind") if self.bundled else self.name

    def rate_key(self, fuel: str) -> str:
        return f"rate {fuel} {self.key}"


def bundled(tables: Tables, kind: str) -> list[Model]:
    return [Model(kind, name, True) for name in tables.kinds[kind].models or [kind]]


def model(tables: Tables, kind: str, name: str) -> Model:
    return Model(kind, name, Model(kind, name, True) in bundled(tables, kind))


def named(kind: str, name: str, known: Iterable[Model]) -> Model:
    """Find the known model of that name, however it is spelt, or else make a new one."""
    alike = (m for m in known if m.kind == kind and folded(name) in map(folded, (m.title, m.name)))
    return next(alike, Model(kind, name, False))


def meant(tables: Tables, keys: Iterable[str]) -> dict[str, tuple[str, Model]]:
    """Read the figure and the model, as first spelt, of each key that has a kind and a name."""
    gap, kinds = r"[\s_-]", {folded(kind): kind for kind in tables.kinds}
    either = "|".join(k.replace("-", f"{gap}*") for k in sorted(tables.kinds, key=len)[::-1])
    figures = "|".join((*CAPACITIES, *(f"rate{gap}*{fuel}" for fuel in FUELS)))
    pattern = re.compile(rf"({figures}){gap}*({either})(?:$|[\s_:]\s*)(.*)", re.IGNORECASE)
    spelt = {(m.kind, folded(m.name)): m for k in tables.kinds for m in bundled(tables, k)}
    found = {}
    for key in keys:
        if (parts := pattern.fullmatch(tidy(key))) and (name := parts[3]):
            new = Model(kinds[folded(parts[2])], name, False)
            found[key] = parts[1], spelt.setdefault((new.kind, folded(name)), new)
    return found


def own(tables: Tables, keys: Iterable[str]) -> list[Model]:
    """The group's, in the order of its table."""
    return list(dict.fromkeys(m for _figure, m in meant(tables, keys).values() if not m.bundled))


def summary(of: Model, entries: Mapping[str, str]) -> str:
    """Say what the table knows of a model: "Seats 1, max 2 · 1 CP for 100 miles"."""
    seats = [entries.get(f"{figure} {of.key}", "?") for figure in CAPACITIES]
    rates = {int(r) for fuel in FUELS if (r := entries.get(of.rate_key(fuel), "")).isdecimal()}
    facts = [] if seats == ["?", "?"] else [capacity(*seats)]
    if rates:
        figure = "–".join(map(str, sorted({min(rates), max(rates)})))
        facts.append(_("{rate} CP for 100 miles").format(rate=figure))
    return " · ".join(facts)
