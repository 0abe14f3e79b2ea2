"""The last question before moves that make a contract late, or lose it."""

from companion.core.moves import Move
from companion.games.travel.asks import Ask, Option, Outlook
from companion.games.travel.journey import costs, words
from companion.games.travel.journey.flows.asks import Journey
from companion.language import _


def last_question(game: Journey, moves: list[Move]) -> Ask | None:
    prospect = game.foresee(Outlook(moves))
    if not prospect.warning:
        return None
    late = _("{goods}: setbacks would reach {count}, past its time-line of {most}. No profit")
    lost = _("{goods}: the expense of {cost} never comes back")
    facts = [
        late.format(goods=words.contract_title(each), count=each.setbacks, most=each.timeline)
        for each in costs.made_late(game.state, prospect.turn)
    ] + [
        lost.format(goods=words.contract_title(each), cost=each.offer.expense)
        for each in costs.lost(game.state, prospect.turn)
    ]
    options = (
        Option("no", _("Not now"), "close"),
        Option("yes", _("Do it anyway"), "check", chips=prospect.cost),
    )
    return Ask(
        "anyway", prospect.warning, options, default="no", hint=" · ".join(facts), warns=True
    )
