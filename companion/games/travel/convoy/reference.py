"""The rules of Convoy in short. Their figures are those of the tables."""

from collections.abc import Mapping

from companion.games.travel.convoy.actions import action_names
from companion.games.travel.convoy.rules.state import FUELS
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.reference import Chart, Reference, Topic, rule
from companion.games.travel.words import duration, signed
from companion.language import _


def reference(tables: Tables, known: Mapping[str, str]) -> Reference:
    injuries = [(label(injury, "injury"), str(dice)) for injury, dice in tables.injuries.items()]
    parts = (
        _rolls(tables),
        Chart("handicaps", _("Injuries"), (_("Injury"), _("Dice lost")), injuries),
        _full_actions(known),
        _aboard(tables),
        _harm(tables),
        _travel(),
        _fuel(tables, known),
        _towing(tables),
    )
    credit = _("Rules from Long Road, a supplement to Cogent Roleplay")
    return Reference(_("Convoy in short"), credit, parts)


def _rolls(tables: Tables) -> Topic:
    dice = tables.dice
    entries = (
        rule(
            "dice",
            _("A check"),
            _(
                "Roll {base} + attribute + skill d{sides}. Each {win} or more is a win, and wins"
                " must reach the CL. Injuries take dice away, and add up."
            ),
            base=dice.base,
            sides=dice.sides,
            win=dice.win,
        ),
        rule(
            "ally",
            _("Assist"),
            _(
                "Rolled first, at CL {least} or more. Its wins minus its CL go to the main roll,"
                " by no more than that CL either way."
            ),
            least=dice.least_assist,
        ),
        rule(
            "attack",
            _("Combat roll"),
            _("It has no CL: the two sides compare wins. A defence roll has {change} dice."),
            change=signed(dice.defence),
        ),
        rule(
            "destiny",
            _("Destiny roll"),
            _(
                "A d{sides} for what no skill decides. High is good, and 1 and {sides} are"
                " critical."
            ),
            sides=dice.destiny,
        ),
    )
    return Topic("dice", _("Rolls"), entries)


def _aboard(tables: Tables) -> Topic:
    dice, crowding = tables.dice, tables.crowding
    entries = (
        rule(
            "helm",
            _("At the helm"),
            _(
                "{change} dice on any roll that driving hinders. A ride/pilot assist may make up"
                " for it. A ride/pilot roll has no such penalty."
            ),
            change=signed(dice.helm),
        ),
        rule(
            "seat",
            _("Capacity"),
            _(
                "Each vehicle, animal and trailer has two of its own: comfortable, and emergency,"
                " which is the limit. The narrator sets both."
            ),
        ),
        rule(
            "crowding",
            _("Crowding"),
            _("Over the comfortable capacity, all but the helm have {change} dice on STR and REF."),
            change=signed(dice.crowding),
        ),
        rule(
            "clock",
            _("Long crowding"),
            _(
                "Once it has lasted more than {time}, each makes one STR check at CL {level}. On a"
                " failure: {injury}."
            ),
            time=duration(crowding.minutes),
            level=crowding.level,
            injury=label(crowding.injury, "injury"),
        ),
    )
    return Topic("seat", _("Aboard"), entries)


def _full_actions(known: Mapping[str, str]) -> Topic:
    chosen = [
        name for key, (name, _icon) in action_names().items() if known.get(f"full {key}") == "yes"
    ]
    entries = [
        rule(
            "book",
            _("The narrator decides"),
            _(
                "The vehicle rules name no Full Actions. Mark yours in the group's table, and"
                " their buttons will say so."
            ),
        ),
    ]
    if chosen:
        entries.append(rule("contract", _("The group's table"), ", ".join(chosen)))
    return Topic("clock", _("Full Actions"), entries)


def _harm(tables: Tables) -> Topic:
    entries = (
        rule(
            "repair",
            _("Damage"),
            _(
                "The narrator says what a hit does to a part and sets the CL of its repair,"
                " perhaps after a destiny roll."
            ),
        ),
        rule(
            "crash",
            _("Crash"),
            _(
                "All aboard check REF at the narrator's CL, and the narrator gives injuries from"
                " the results. The worst crashes kill with no roll."
            ),
        ),
        rule(
            "animal",
            _("Animals"),
            _(
                "They take injuries, and roll {count} dice in combat, mostly to defend. One that"
                " nobody rides or leads may flee."
            ),
            count=tables.dice.animal,
        ),
    )
    return Topic("crash", _("Damage and crashes"), entries)


def _travel() -> Topic:
    entries = (
        rule(
            "road",
            _("Travel"),
            _(
                "Everything that is driven or led moves, with all that it tows. A disabled vehicle"
                " must be towed."
            ),
        ),
        rule(
            "fuel",
            _("Fuel"),
            _(
                "Counting it is optional. CP measures wealth, so the narrator settles the total."
                " Charging is scarce outside cities."
            ),
        ),
    )
    return Topic("road", _("On the road"), entries)


def _fuel(tables: Tables, known: Mapping[str, str]) -> Chart:
    rates = (known.get(f"rate {fuel}", tables.fuel.get(fuel)) for fuel in FUELS)
    figures = (_("The narrator decides") if rate is None else str(rate) for rate in rates)
    rows = list(zip(map(label, FUELS), figures, strict=True))
    return Chart("fuel", _("Fuel rates"), (_("Fuel"), _("CP for 100 miles")), rows)


def _towing(tables: Tables) -> Chart:
    anything = {"person", *(key for key, kind in tables.kinds.items() if kind.drive != "towed")}
    rows = []
    for key, kind in tables.kinds.items():
        if kind.drive == "towed":
            towers = ", ".join(label(each, "kind") for each in kind.towed_by or ())
            if set(kind.towed_by or ()) == anything:
                towers = _("Any vehicle, animal or person")
            rows.append((label(key, "kind"), towers or _("The narrator decides")))
    return Chart("hitch", _("Towing"), (_("Trailer"), _("Towed by")), rows)
