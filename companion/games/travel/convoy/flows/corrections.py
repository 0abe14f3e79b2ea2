"""What a correction asks."""

from companion.core.moves import move
from companion.games.travel.asks import Flow, Option, number, pick, text
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.flows.roster import capacity
from companion.games.travel.convoy.rules.corrections import TOTALS
from companion.games.travel.convoy.rules.state import ATTRIBUTES, SCORES
from companion.games.travel.labels import label
from companion.games.travel.words import duration
from companion.language import _


def fix(game: Convoy) -> Flow:
    state = game.state
    dead = [each for each in state.people if each.dead]
    nobody, nothing_due = _("Nobody is dead"), "" if state.checks else _("No roll is due")
    options = (
        Option("name", _("A name"), "edit"),
        Option("score", _("An attribute"), "encounter"),
        Option("capacity", _("A capacity"), "seat"),
        Option("minutes", _("The time"), "clock", duration(state.minutes)),
        Option("miles", _("The distance"), "road", str(state.miles)),
        Option("alive", _("A death"), "skull", refusal="" if dead else nobody),
        Option("skip", _("Drop this roll"), "dice", refusal=nothing_due),
        Option("all", _("Drop all due rolls"), "dice", refusal=nothing_due),
    )
    what = yield from pick("what", _("What is wrong?"), options)
    if what in ("skip", "all"):
        return [move("fix", "skip", *["all"] * (what == "all"))]
    if what in ("minutes", "miles"):
        title = _("Minutes") if what == "minutes" else _("Miles")
        return [
            move("fix", what, (yield from number("value", title, TOTALS, getattr(state, what))))
        ]
    if what == "alive":
        return [
            move("fix", what, (yield from ask.member(game, "who", _("Who?"), dead, nobody)).name)
        ]
    if what == "score":
        who = yield from ask.person(game, _("Who?"))
        scores = (Option(each, label(each), note=str(who.scores[each])) for each in ATTRIBUTES)
        attribute = yield from pick("attribute", who.name, scores)
        value = yield from number("value", label(attribute), SCORES, who.scores[attribute])
        return [move("fix", what, who.name, attribute, value)]
    if what == "capacity":
        unit = yield from ask.unit(game, _("Which?"), "animal motor towed")
        seats = yield from capacity(unit.name, unit.drive, "", (unit.comfortable, unit.emergency))
        return [move("fix", what, unit.name, *seats)]
    named = yield from ask.member(game, "who", _("Which?"), state.members, _("The convoy is empty"))
    return [move("fix", what, named.name, (yield from text("name", _("Name"), named.name)))]
