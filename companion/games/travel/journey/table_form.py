"""The group's table of Journeys: the terms of contracts, and the challenges."""

from collections.abc import Collection

from companion.games.travel.asks import Asking, number
from companion.games.travel.group_table_form import Cell, Form, Row, Section, folded
from companion.games.travel.journey.flows.notes import table_key
from companion.games.travel.journey.rules.state import (
    COINS,
    COUNTS,
    LONGEST_NOTE,
    MOST_TOSSES,
    NOTES,
)
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.journey.words import note_names
from companion.games.travel.rules import LONGEST_NAME
from companion.language import _

_TERMS = {
    "profit": COINS,
    "timeline": COUNTS,
    "illicit-profit": COINS,
    "illicit-timeline": COUNTS,
    "surcharge": COINS,
}
_DICE = range(1, MOST_TOSSES + 1)


def _contract(dice: int) -> Row:
    return Row(str(dice), [Cell(f"{term} {dice}", allowed) for term, allowed in _TERMS.items()])


def _challenge(value: int) -> Row:
    notes = (Cell(table_key(value, what), longest=LONGEST_NOTE) for what in NOTES)
    return Row(str(value), [Cell(table_key(value), longest=LONGEST_NAME), *notes])


class JourneyForm(Form[Tables]):
    kind = "journey"

    @property
    def _values(self) -> range:
        return range(1, self.tables.die * MOST_TOSSES + 1)

    def cells(self, keys: Collection[str]) -> dict[str, Cell]:
        rows = (*map(_contract, _DICE), *map(_challenge, self._values))
        return {folded(cell.key): cell for row in rows for cell in row.cells if cell}

    def sections(self, keys: Collection[str]) -> list[Section]:
        used = {key.rpartition(" ")[2] for key in keys if key.startswith("challenge")}
        values = [n for n in self._values if n <= self.tables.die or str(n) in used]
        terms = _("Profit"), _("Time-line"), _("Illicit profit"), _("Illicit time-line")
        contracts = Section(
            "contracts",
            _("Contracts"),
            _("Opportunity Dice"),
            (*terms, _("Surcharge")),
            [_contract(dice) for dice in _DICE],
            _(
                "Time-lines are in setbacks, the rest in coins. The app asks for any that you"
                " leave empty."
            ),
        )
        challenges = Section(
            "challenges",
            _("Challenges"),
            _("Roll"),
            (_("Name"), *note_names().values()),
            [_challenge(value) for value in values],
            _("Each row is the challenge for that roll. For a higher roll, touch Add."),
            self._add,
        )
        return [contracts, challenges]

    def _add(self) -> Asking[Row]:
        title, usual = _("The roll that brings it"), self.tables.die + 1
        return _challenge((yield from number("value", title, self._values, usual)))
