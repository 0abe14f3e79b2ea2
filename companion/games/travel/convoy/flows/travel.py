"""What the actions that form and move a convoy ask, and the moves that they end in."""

from dataclasses import replace
from itertools import count

from companion.core.moves import move
from companion.core.refusal import Refusal
from companion.games.travel.asks import Ask, Asking, Flow, Option, number, pick, text
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.rules import seating, travel
from companion.games.travel.convoy.rules.corrections import TOTALS
from companion.games.travel.convoy.rules.state import (
    ATTRIBUTES,
    FUELS,
    MILES,
    MINUTES,
    RATES,
    SCORES,
    SEATS,
    Person,
    Unit,
)
from companion.games.travel.labels import label
from companion.games.travel.rules import LONGEST_NAME, lowest_free, same_name
from companion.games.travel.words import duration
from companion.language import _


def _unused(game: Convoy, name: str) -> str:
    numbered = (
        f"{name[: LONGEST_NAME - 3]} {n}" if n > 1 else name[:LONGEST_NAME] for n in count(1)
    )
    return next(n for n in numbered if not any(same_name(n, m.name) for m in game.state.members))


def person(game: Convoy) -> Flow:
    card = lowest_free(each.number for each in game.state.people)
    usual = _unused(game, _("Traveller {number}").format(number=card))
    zeros = [word for attribute in ATTRIBUTES for word in (attribute, "0")]
    game.run(move("person", usual, *zeros))
    name = (yield from text("name", _("Name of traveller {number}").format(number=card))) or usual
    game.run(move("person", name, *zeros))
    scores: list[str | int] = []
    for each in ATTRIBUTES:
        scores += [each, (yield from number(each, f"{name}: {label(each)}", SCORES, 0))]
    return [move("person", name, *scores)]


def _capacity(name: str, drive: str, model: str, now: tuple[int, int] | None) -> Asking[list[int]]:
    figures, least = [], int(drive != "towed")
    titles = {
        "comfortable": _("{first}: comfortable capacity"),
        "emergency": _("{first}: emergency capacity"),
    }
    hint = _("The narrator decides. The helm counts as one")
    for place, (key, template) in enumerate(titles.items()):
        title, figure = template.format(first=name), f"{key} {model}" if model else ""
        least = yield from number(key, title, SEATS[least:], now and now[place], hint, figure)
        figures.append(least)
    return figures


def _fuel_of(name: str) -> Asking[str]:
    title = _("What does {unit} run on?").format(unit=name)
    return pick("fuel", title, (Option(each, label(each), "fuel") for each in FUELS))


def add(game: Convoy, kind: str = "") -> Flow:
    kinds = game.tables.kinds
    game.run(move("add", "small", _unused(game, "?"), 1, 1))
    if not kind:
        options = (Option(each, label(each, "kind"), each) for each in kinds)
        kind = yield from pick("kind", _("What joins the convoy?"), options)
    names = {model: _unused(game, label(model, "kind")) for model in kinds[kind].models or [kind]}
    offered = [Option(model, name, kind) for model, name in names.items()]
    other = Option("other", _("Another name…"), "edit")
    model = yield from pick("model", label(kind, "kind"), [*offered, other], offered[0].key)
    name = names.get(model) or (yield from text("name", _("Name")))
    game.run(move("add", kind, name, 1, 1))
    seats = yield from _capacity(name, kinds[kind].drive, model if model in names else "", None)
    moves = [move("add", kind, name, *seats)]
    if game.state.fuel_rules and kinds[kind].drive == "motor":
        moves.append(move("power", name, (yield from _fuel_of(name))))
    return moves


def drop(game: Convoy) -> Flow:
    everyone, title = game.state.members, _("Who or what leaves the convoy?")
    gone = yield from ask.member(game, "who", title, everyone, _("The convoy is empty"))
    yield from pick("sure", title, [Option("yes", gone.name, ask.icon_of(gone))])
    return [move("drop", gone.name)]


def board(game: Convoy, verb: str) -> Flow:
    who, draft = (yield from ask.person(game, _("Who?"))), game.draft
    if verb == "helm" and who.seat and not who.helm and not (draft.target or draft.unit):
        return [move(verb, who.name, game.state.member(who.seat).name)]
    drives = "animal motor" if verb == "helm" and not draft.target else "animal motor towed"
    unit = yield from ask.unit(
        game, _("Where?"), drives, lambda u: game.objection(move(verb, who.name, u.name))
    )
    return [move(verb, who.name, unit.name)]


def walk(game: Convoy) -> Flow:
    who = yield from ask.person(game, _("Who?"), lambda p: game.objection(move("walk", p.name)))
    return [move("walk", who.name)]


def hitch(game: Convoy) -> Flow:
    trailer = yield from ask.unit(game, _("Which trailer?"), "towed")
    towers: list[Person | Unit] = [each for each in game.state.units if each.drive != "towed"]
    tower = yield from ask.member(
        game,
        "tower",
        _("What tows {unit}?").format(unit=trailer.name),
        [*towers, *ask.living(game)],
        _("There is no vehicle"),
        lambda m: game.objection(move("hitch", trailer.name, m.name, "allowed")),
    )
    if seating.may_tow(game.tables, tower, trailer):
        return [move("hitch", trailer.name, tower.name)]
    names = {"who": tower.name, "unit": trailer.name}
    entry = f"tow {seating.kind_of(tower)} {trailer.kind}"
    if game.group_table.known.get(entry) == "no":
        raise Refusal(_("The group's table says that {who} can't tow {unit}"), **names)
    options = (Option("yes", _("Yes"), "check"), Option("no", _("No"), "close"))
    title, hint = _("May {who} tow {unit}?").format(**names), _("The narrator decides")
    answer = yield Ask("tow", title, options, hint=hint, figure=entry)
    return [move("hitch", trailer.name, tower.name, "allowed")] if answer == "yes" else []


def lead(game: Convoy) -> Flow:
    animal = yield from ask.unit(game, _("Which animal?"), "animal")
    who = yield from ask.person(
        game, _("Who leads it?"), lambda p: game.objection(move("lead", animal.name, p.name))
    )
    return [move("lead", animal.name, who.name)]


def unhitch(game: Convoy) -> Flow:
    held = [each for each in game.state.units if each.behind]
    if selected := game.draft.unit or game.draft.person:
        held = [each for each in held if selected in (each.id, each.behind)]
    unit = yield from ask.member(game, "unit", _("Which?"), held, _("Nothing is towed or led"))
    return [move("unhitch", unit.name)]


def _minutes(title: str) -> Asking[int]:
    usual = {
        minutes: duration(minutes) for minutes in (10, 15, 30, 45, 60, 90, 120, 180, 240, 360, 480)
    }
    return ask.usual_or_other("minutes", title, usual, _("Minutes"), MINUTES[1:])


def wait(_table: Convoy) -> Flow:
    return [move("wait", (yield from _minutes(_("How long?"))))]


def _rate_of(fuel: str) -> Ask:
    title = _("{first}: CP for 100 miles").format(first=label(fuel))
    return Ask("rate", title, numbers=RATES, hint=_("The narrator decides"), figure=f"rate {fuel}")


def _fuelling(game: Convoy) -> Flow:
    """What each motor runs on, and the rates that are not the text's, so the record holds them."""
    state, moves, used = game.state, [], set()
    for unit in travel.moving(state):
        if state.fuel_rules and unit.drive == "motor":
            used.add(fuel := unit.fuel or (yield from _fuel_of(unit.name)))
            moves += [] if unit.fuel else [move("power", unit.name, fuel)]
    for fuel in sorted(used - set(state.rates)):
        question = _rate_of(fuel)
        if fuel not in game.tables.fuel or question.figure in game.group_table.known:
            moves.append(move("rate", fuel, (yield question)))
    return moves


def drive(game: Convoy) -> Flow:
    moves = yield from _fuelling(game)
    usual = {miles: str(miles) for miles in (5, 10, 20, 25, 30, 40, 50, 75, 100, 150, 200)}
    miles = yield from ask.usual_or_other("miles", _("How many miles?"), usual, _("Miles"), MILES)
    return [*moves, move("drive", miles, "in", (yield from _minutes(_("How long does it take?"))))]


def power(game: Convoy) -> Flow:
    unit = yield from ask.unit(game, _("Which vehicle?"), "motor")
    return [move("power", unit.name, (yield from _fuel_of(unit.name)))]


def rate(game: Convoy) -> Flow:
    kept = {each: game.group_table.known.get(_rate_of(each).figure) for each in FUELS}
    figures = game.tables.fuel | {f: r for f, r in kept.items() if r} | game.state.rates
    rates = {each: str(figures.get(each, "")) for each in FUELS}
    options = (Option(f, label(f), "fuel", r or _("No figure")) for f, r in rates.items())
    fuel = yield from pick("fuel", _("CP for 100 miles"), options)
    return [move("rate", fuel, (yield replace(_rate_of(fuel), default=rates[fuel], afresh=True)))]


def end(_table: Convoy) -> Flow:
    yield from pick(
        "sure", _("End the trip here?"), [Option("yes", _("End the trip"), "destination")]
    )
    return [move("end")]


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
        seats = yield from _capacity(unit.name, unit.drive, "", (unit.comfortable, unit.emergency))
        return [move("fix", what, unit.name, *seats)]
    named = yield from ask.member(game, "who", _("Which?"), state.members, _("The convoy is empty"))
    return [move("fix", what, named.name, (yield from text("name", _("Name"), named.name)))]
