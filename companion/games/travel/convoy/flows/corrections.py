"""What a correction asks."""

from companion.core.moves import move
from companion.games.travel.asks import Ask, Flow, Option, number, pick, sole, text, what_is_wrong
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
    now = str(unit.owed if unit else state.owed_by_gone)
    owed = yield Ask("cp", _("Fuel to settle, in CP"), numbers=TOTALS, default=now, places=2)
    return [move("fix", "owed", owed, *([unit.name] if unit else []))]


def _time(game: Convoy) -> Flow:
    hours, minutes = divmod(game.state.minutes, 60)
    hint = _("It is {time} now. The minutes come next").format(time=duration(game.state.minutes))
    hours = yield from number("hours", _("How many hours?"), range(10_000), hours, hint)
    usual = [Option(str(n), duration(60 * hours + n)) for n in sorted({0, 15, 30, 45, minutes})]
    other = _("Minutes after {time}").format(time=duration(60 * hours))
    minutes = yield from ask.usual_or_other("part", _("The time"), usual, other, range(60))
    return [move("fix", "minutes", 60 * hours + minutes)]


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
    what = yield from what_is_wrong(options)
    if what in ("skip", "all"):
        return [move("fix", "skip", "all") if what == "all" else move("fix", "skip")]
    if what == "owed":
        return (yield from _fuel(game))
    if what == "minutes":
        return (yield from _time(game))
    if what == "miles":
        return [move("fix", what, (yield from number("value", _("Miles"), TOTALS, state.miles)))]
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
