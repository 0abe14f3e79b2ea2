"""What a correction asks."""

from companion.core.moves import move
from companion.games.travel.asks import Flow, Option, number, pick, sole, text
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.flows.roster import capacity
from companion.games.travel.convoy.rules.corrections import TOTALS
from companion.games.travel.convoy.rules.state import ATTRIBUTES, SCORES
from companion.games.travel.labels import label
from companion.games.travel.words import cp, duration
from companion.language import _


def _fuel(game: Convoy) -> Flow:
    state = game.state
    motors = {ask.key_of(unit): unit for unit in state.units if unit.drive == "motor"}
    options = [Option(key, unit.name, unit.kind, cp(unit.owed)) for key, unit in motors.items()]
    if state.owed_by_gone or not motors:
        options.append(Option("gone", _("Vehicles that are gone"), "crash", cp(state.owed_by_gone)))
    key = sole(options) or (yield from pick("unit", _("Which vehicle?"), options))
    unit = motors.get(key)
    whole, part = divmod(unit.owed if unit else state.owed_by_gone, 100)
    hint = _("For 2.5 CP, enter 2. The decimals come next")
    whole = yield from number(
        "whole", _("Fuel to settle, in whole CP"), TOTALS[: len(TOTALS) // 100], whole, hint
    )
    title = _("{whole} CP, and how many hundredths?").format(whole=whole)
    usual = [Option(str(n), cp(100 * whole + n)) for n in sorted({0, 25, 50, 75, part})]
    part = yield from ask.usual_or_other("part", title, usual, _("Hundredths of a CP"), range(100))
    return [move("fix", "owed", 100 * whole + part, *([unit.name] if unit else []))]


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
        Option(
            "owed",
            _("The fuel"),
            "fuel",
            cp(state.owed),
            "" if state.fuel_rules or state.owed else _("Fuel is not being counted"),
        ),
        Option("alive", _("A death"), "skull", refusal="" if dead else nobody),
        Option("skip", _("Drop this roll"), "dice", refusal=nothing_due),
        Option("all", _("Drop all due rolls"), "dice", refusal=nothing_due),
    )
    what = yield from pick(
        "what",
        _("What is wrong?"),
        options,
        hint=_("To change an earlier move instead, touch it in the Log"),
    )
    if what in ("skip", "all"):
        return [move("fix", "skip", "all") if what == "all" else move("fix", "skip")]
    if what == "owed":
        return (yield from _fuel(game))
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
