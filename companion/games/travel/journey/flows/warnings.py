"""The last question before moves that make a contract late, or lose it."""

from collections import defaultdict

from companion.core.moves import Move
from companion.games.travel.asks import Ask, Option, Outlook
from companion.games.travel.journey import costs, words
from companion.games.travel.journey.flows.asks import Journey
from companion.games.travel.journey.rules.events import Setback
from companion.games.travel.journey.rules.state import Contract
from companion.games.travel.labels import label
from companion.games.travel.words import counted, together
from companion.language import _


def _titles(held: list[Contract]) -> str:
    return together(counted(map(words.contract_title, held)))


def last_question(game: Journey, moves: list[Move]) -> Ask | None:
    prospect = game.foresee(Outlook(moves))
    if not prospect.warning:
        return None
    events = (event for played in prospect.turn for event in played.events)
    cause = _("{cause}: setbacks +{count}")
    facts = [
        cause.format(cause=label(each.cause, "cause"), count=each.count)
        for each in events
        if isinstance(each, Setback)
    ]
    late = _("{goods}: setbacks would reach {count}, past the time-line of {most}. No profit")
    alike = defaultdict(list)
    for each in costs.made_late(game.state, prospect.turn):
        alike[each.setbacks, each.timeline].append(each)
    for (count, most), held in alike.items():
        facts.append(late.format(goods=_titles(held), count=count, most=most))
    if held := costs.lost(game.state, prospect.turn):
        lost = _("{goods}: the expense of {cost} never comes back")
        facts.append(lost.format(goods=_titles(held), cost=sum(c.offer.expense for c in held)))
    options = (
        Option("no", _("Not now"), "close"),
        Option("yes", _("Do it anyway"), "check", chips=prospect.cost),
    )
    return Ask(
        "anyway", prospect.warning, options, default="no", hint=" · ".join(facts), warns=True
    )
