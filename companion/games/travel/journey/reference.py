"""The rules of Journeys in short. Their figures are those of the tables."""

from collections.abc import Mapping
from itertools import zip_longest

from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.reference import Chart, Reference, Topic, rule
from companion.language import _


def reference(tables: Tables, _known: Mapping[str, str]) -> Reference:
    prices = [(label(route), str(price)) for route, price in tables.prices.items()]
    seasons = [(label(season), str(level)) for season, level in tables.seasons.items()]
    parts = (
        _road(tables),
        Chart("coins", _("Price of a token"), (_("Journey"), _("Coins")), prices),
        _camp(tables),
        Chart("food", _("Seasons"), (_("Season"), _("Difficulty")), seasons),
        _challenges(tables),
        _full_actions(tables),
        _contracts(tables),
        _cargo(tables),
    )
    credit = _("Rules from the Journeys chapter of Fiend Wake")
    return Reference(_("Journeys in short"), credit, parts)


def _road(tables: Tables) -> Topic:
    entries = (
        rule(
            "journey",
            _("A leg"),
            _("Each traveller pays a token or takes a handicap. Then comes a challenge roll."),
        ),
        rule(
            "setback",
            _("A setback"),
            _(
                "Each traveller pays a token or takes a handicap. The Danger Level and the tally"
                " go up by 1."
            ),
        ),
        rule(
            "d12",
            _("A roll"),
            _("Add up the d{die} that stack. It succeeds if it reaches the difficulty."),
            die=tables.die,
        ),
        rule("ammo", _("Low ammo"), _("With no tokens, ranged Second Intention damage is +0.")),
        rule(
            "destination",
            _("Expedition"),
            _("It has no set length, and ends when you find what you seek or turn back."),
        ),
    )
    return Topic("journey", _("On the road"), entries)


def _challenges(tables: Tables) -> Topic:
    costs = tables.costs
    entries = (
        rule(
            "danger",
            _("Challenge roll"),
            _(
                "The Danger Level gives its stack numbers, all trapped. Several dice make a"
                " chain: a location for their sum, and one for each die."
            ),
        ),
        rule(
            "cross",
            _("The chain"),
            _(
                "Start outside it, and take its locations in order. Each has obstacles on the way"
                " in or out. Whoever falls back outside starts again."
            ),
        ),
        rule(
            "plus",
            _("Side location"),
            _("It has no obstacles. To go on, first return to the main location."),
        ),
        rule(
            "walk",
            _("Leave combat"),
            _("Only from outside the chain. Setbacks for each location: {count}."),
            count=costs.leave,
        ),
        rule(
            "weight",
            _("The end of it"),
            _(
                "It ends when all have advanced or fallen, and the GM may give XP. Setbacks each"
                " leg for each one carried: {count}."
            ),
            count=costs.carry,
        ),
    )
    return Topic("danger", _("Challenges"), entries)


def _full_actions(tables: Tables) -> Topic:
    entries = (
        rule(
            "bypass",
            _("Bypass"),
            _("A Full Action that passes over one location. Setbacks: {count}."),
            count=tables.costs.bypass,
        ),
        rule(
            "destination",
            _("Advance"),
            _(
                "A Full Action from the last location. You are then out of combat, and can help"
                " nobody."
            ),
        ),
        rule("cross", _("Enter a location"), _("This is only a simple action.")),
    )
    return Topic("clock", _("Full Actions"), entries)


def _camp(tables: Tables) -> Topic:
    entries = (
        rule(
            "camp",
            _("Rest"),
            _("Setbacks: {count}. Whoever pays a token loses a handicap and gains 1 Essence."),
            count=tables.costs.rest,
        ),
        rule(
            "care",
            _("Medical care"),
            _(
                "Once in a rest: Medicine with Cunning against {level} plus the patient's"
                " handicaps. Success heals one more for each die; failure heals none at all."
            ),
            level=tables.care_difficulty,
        ),
        rule(
            "food",
            _("Forage"),
            _(
                "A survival skill with Awareness or Cunning, against the season. Success finds a"
                " token, and one more for each die. Setbacks on a failure: {count}."
            ),
            count=tables.costs.failed_forage,
        ),
    )
    return Topic("camp", _("Rest and food"), entries)


def _contracts(tables: Tables) -> Topic:
    entries = (
        rule(
            "contract",
            _("Seek a contract"),
            _(
                "Roll Commerce with Cunning. The sum gives the cargo and its threat. Signing"
                " costs {cost} coins for each die."
            ),
            cost=tables.expense_per_die,
        ),
        rule(
            "finding",
            _("Deliver"),
            _(
                "On time, you get that expense back, plus the profit. Late, you get only the"
                " expense. Spending extra may allow more setbacks."
            ),
        ),
        rule(
            "vision",
            _("Illicit terms"),
            _("They cost more. Avoiding the law may cost setbacks; being caught, a fine or worse."),
        ),
    )
    return Topic("contract", _("Contracts"), entries)


def _cargo(tables: Tables) -> Chart:
    starts, rows = sorted(tables.cargo), []
    for least, after in zip_longest(starts, starts[1:]):
        more = "+" if after is None else f"–{after - 1}" if after > least + 1 else ""
        cargo = tables.cargo[least]
        rows.append((f"{least}{more}", label(cargo.goods, "goods"), label(cargo.threat, "threat")))
    return Chart("cargo", _("Cargo and threats"), (_("Roll"), _("Cargo"), _("Threat")), rows)
