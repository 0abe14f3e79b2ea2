"""What the printed cards of Journeys say: an action's cost, or a place to write."""

from companion.core.views import FaceRow
from companion.games.travel.cards import Card, row
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.labels import label
from companion.language import _, ngettext


def card_rows(tables: Tables, card: Card) -> list[FaceRow]:
    return _costs(tables)[card.name] if card.role == "action" else [row("edit", _("Name:"), "dim")]


def _setbacks(count: int, text: str = "{setbacks}") -> FaceRow:
    setbacks = ngettext("{count} setback", "{count} setbacks", count).format(count=count)
    return row("setback", text, "bad", setbacks=setbacks)


def _costs(tables: Tables) -> dict[str, list[FaceRow]]:
    costs, free = tables.costs, row("check", _("No cost"))
    token = row("supplies", _("A token each, or a handicap"), "bad")
    price = _("{route}: {coins} each")
    prices = [
        row(
            "coins",
            price,
            "bad",
            route=label(route),
            coins=ngettext("{count} coin", "{count} coins", n).format(count=n),
        )
        for route, n in tables.prices.items()
    ]
    return {
        "leg": [token, row("d12", _("Then a challenge roll"))],
        "rest": [
            _setbacks(costs.rest),
            row("care", _("For the token: handicaps −1, Essence +1"), "good"),
        ],
        "forage": [
            _setbacks(costs.failed_forage, _("{setbacks} if it fails")),
            row("supplies", _("Or 1 token, +1 for each die"), "good"),
        ],
        "care": [
            row(
                "d12",
                _("Medicine against {level} plus their handicaps"),
                level=tables.care_difficulty,
            ),
            row("handicaps", _("No recovery if it fails"), "bad"),
        ],
        "break": [free, row("care", _("Ends the rest, with its recovery"))],
        "buy": prices,
        "commerce": [
            row(
                "coins",
                _("{cost} coins for each die, if you sign"),
                "bad",
                cost=tables.expense_per_die,
            )
        ],
        "deliver": [
            row("coins", _("On time: expense back, and profit"), "good"),
            row("setback", _("Late: no profit"), "bad"),
        ],
        "setback": [token, row("danger", _("Level +1, tally +1"), "bad")],
        "danger": [free, row("danger", _("The GM decides"))],
        "forward": [
            row("cross", _("Meet the obstacles"), "bad"),
            row("clock", _("Out of the last: a Full Action")),
        ],
        "bypass": [_setbacks(costs.bypass), row("clock", _("Full Action"))],
        "retreat": [row("turn", _("Face every challenge again"), "bad")],
        "leave": [_setbacks(costs.leave, _("{setbacks} for each location"))],
        "side": [free, row("plus", _("Adds a place beside a location"))],
        "down": [row("weight", _("Must be carried or left behind"), "bad")],
        "carry": [_setbacks(costs.carry, _("{setbacks} each leg, for each one carried"))],
        "mark": [free, row("edit", _("Tokens, handicaps, Essence or XP"))],
        "arrive": [free, row("contract", _("Settles the open contracts"))],
    }
