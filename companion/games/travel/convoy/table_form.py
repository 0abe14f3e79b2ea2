"""The group's table of Convoy: models of vehicle, fuel, towing, paces and Full Actions."""

from collections.abc import Collection
from functools import partial

from companion.core.refusal import Refusal
from companion.games.travel.asks import Asking, Option, pick, text
from companion.games.travel.convoy import models
from companion.games.travel.convoy.actions import action_names
from companion.games.travel.convoy.models import Model
from companion.games.travel.convoy.pace import PACES
from companion.games.travel.convoy.rules.state import FUELS, RATES, SEATS
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.group_table_form import YES_NO, Cell, Form, Row, Section, folded
from companion.games.travel.labels import label
from companion.games.travel.rules import LONGEST_NAME
from companion.language import _

_SPEEDS = range(1, 1000)


class ConvoyForm(Form[Tables]):
    kind = "convoy"

    def cells(self, keys: Collection[str]) -> dict[str, Cell]:
        rows = (row for section in self.sections(keys) for row in section.rows)
        cells = {folded(cell.key): cell for row in rows for cell in row.cells if cell}
        # A bundled model may be written with its kind, as the group's own are.
        for key, (figure, model) in models.meant(self.tables, keys).items():
            if cell := cells.get(folded(figure + model.key)):
                cells[folded(key)] = cell
        return cells

    def sections(self, keys: Collection[str]) -> list[Section]:
        return [self._models(keys), self._fuel(), self._towing(), _paces(), _full_actions()]

    def _models(self, keys: Collection[str]) -> Section:
        kinds = list(self.tables.kinds)
        known = [model for kind in kinds for model in models.bundled(self.tables, kind)]
        known += sorted(models.own(self.tables, keys), key=lambda model: folded(model.name))
        known.sort(key=lambda model: kinds.index(model.kind))
        return Section(
            "models",
            _("Vehicles"),
            _("Model"),
            (_("Comfortable capacity"), _("Emergency capacity"), *map(label, FUELS)),
            [self._row(model, known) for model in known],
            _(
                "Seats include the driver. Fuel is in CP for 100 miles. The app asks for any empty"
                " cell when the vehicle joins."
            ),
            partial(self._add, known),
        )

    def _row(self, model: Model, known: list[Model]) -> Row:
        drive, name = self.tables.kinds[model.kind].drive, "" if model.bundled else model.name
        seats = SEATS[drive != "towed" :]
        comfortable, emergency = (f"{figure} {model.key}" for figure in models.CAPACITIES)
        rate = partial(Cell, numbers=RATES, words=("usual",), unit=_("CP for 100 miles"), name=name)
        cells = [
            Cell(comfortable, seats, name=name),
            Cell(emergency, seats, floor=comfortable, name=name),
            *(rate(model.rate_key(fuel)) if drive == "motor" else None for fuel in FUELS),
        ]
        rename = None if model.bundled else partial(self._name, model.kind, known, model)
        return Row(model.title, cells, model.kind, rename)

    def _add(self, known: list[Model]) -> Asking[Row]:
        options = (Option(each, label(each, "kind"), each) for each in self.tables.kinds)
        kind = yield from pick("kind", _("What kind of model?"), options)
        return (yield from self._name(kind, known))

    def _name(self, kind: str, known: list[Model], old: Model | None = None) -> Asking[Row]:
        name = yield from text("name", _("Name"), old.name[:LONGEST_NAME] if old else "")
        if not folded(name):
            raise Refusal(_("A name has 1 to {most} printable characters"), most=LONGEST_NAME)
        return self._row(models.named(kind, name, (m for m in known if m != old)), known)

    def _fuel(self) -> Section:
        usual = {fuel: str(self.tables.fuel.get(fuel, "")) for fuel in FUELS}
        return Section(
            "fuel",
            _("Fuel"),
            _("Kind of fuel"),
            (_("CP for 100 miles"),),
            [Row(label(f), [Cell(f"rate {f}", RATES, usual=usual[f])], "fuel") for f in FUELS],
            _(
                "For a model with no rate of its own. A trip keeps a rate that it has taken from"
                " here, until you change it with Fuel rates."
            ),
        )

    def _towing(self) -> Section:
        kinds = self.tables.kinds
        towers = ["person", *(key for key, kind in kinds.items() if kind.drive != "towed")]
        trailers = [k for k, kind in kinds.items() if kind.drive == "towed" and not kind.towed_by]
        loads = [*trailers, *(key for key, kind in kinds.items() if kind.drive == "motor")]
        rows = [
            Row(label(by, "kind"), [Cell(f"tow {by} {load}", words=YES_NO) for load in loads], by)
            for by in towers
        ]
        return Section(
            "towing",
            _("Towing"),
            _("Towed by"),
            [label(load, "kind") for load in loads],
            rows,
            _("Can the one on the left tow the one at the top? Vehicles are towed when disabled."),
        )


def _paces() -> Section:
    names = {
        "person": (_("On foot"), "walk"),
        "animal": (label("animal", "kind"), "animal"),
        "motor": (_("Motor vehicle"), "medium"),
    }
    rows = []
    for mover, (name, icon) in names.items():
        first, after = PACES[mover]
        usual = _("{first}, then {after}").format(first=first, after=after)
        cell = Cell(f"pace {mover}", _SPEEDS, usual=usual if first != after else str(first))
        rows.append(Row(name, [cell], icon))
    hint = _("The app warns of travel that is faster than this, and never forbids it.")
    return Section("paces", _("Pace"), _("Who travels"), (_("Miles an hour"),), rows, hint)


def _full_actions() -> Section:
    rows = [
        Row(name, [Cell(f"full {key}", words=YES_NO, usual="no")], icon)
        for key, (name, icon) in action_names().items()
    ]
    hint = _("The vehicle rules name none. Those that you choose say so on their buttons.")
    return Section("full", _("Full Actions"), _("Action"), (_("Full Action"),), rows, hint)
