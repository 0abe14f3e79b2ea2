"""What a vehicle runs on, and at what rate."""

from dataclasses import replace

from companion.core.moves import Move, move
from companion.games.travel.asks import Ask, Asking, Flow, Option, number, pick
from companion.games.travel.convoy import models
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.rules import travel
from companion.games.travel.convoy.rules.state import (
    EXTRA_DICE,
    FUELS,
    HANDLING,
    RATES,
    Unit,
)
from companion.games.travel.labels import label
from companion.games.travel.words import headed, signed
from companion.language import _


def _rate_of(fuel: str) -> Ask:
    title = _("{first}: CP for 100 miles").format(first=label(fuel))
    return Ask("rate", title, numbers=RATES, hint=_("The narrator decides"), figure=f"rate {fuel}")


def _rates(game: Convoy) -> dict[str, str]:
    """Find the usual rate of each fuel. It is empty where there is none yet."""
    kept = {each: game.group_table.known.get(_rate_of(each).figure) for each in FUELS}
    figures = game.tables.fuel | {f: r for f, r in kept.items() if r} | game.state.rates
    return {each: str(figures.get(each, "")) for each in FUELS}


def _per_100(rate: int | str) -> str:
    return _("No figure") if rate == "" else _("{rate} CP for 100 miles").format(rate=rate)


def _figure(game: Convoy, unit: Unit, fuel: str) -> str:
    return models.model(game.tables, unit.kind, unit.model).rate_key(fuel) if unit.model else ""


def _own_rate(game: Convoy, unit: Unit, fuel: str, afresh: bool) -> Asking[Move]:
    usual = Option("usual", _("The usual rate"), "fuel", _per_100(_rates(game)[fuel]))
    answer = yield Ask(
        "own rate",
        _("{first}: CP for 100 miles").format(first=unit.name),
        (usual,),
        RATES,
        default=usual.key if unit.rate is None or fuel != unit.fuel else str(unit.rate),
        hint=f"{label(fuel)} · {_('The narrator decides')}",
        figure=_figure(game, unit, fuel),
        afresh=afresh,
    )
    return move("power", unit.name, fuel, *([] if answer == usual.key else ["rate", answer]))


def powered(game: Convoy, unit: Unit) -> Asking[Move]:
    """Ask what a vehicle runs on. A fuel with the model's own rate is highlighted."""
    kept = {each: game.group_table.known.get(_figure(game, unit, each), "") for each in FUELS}
    rates = _rates(game) | {fuel: rate for fuel, rate in kept.items() if rate.isdecimal()}
    options = (Option(each, label(each), "fuel", _per_100(rates[each])) for each in FUELS)
    title = _("What does {unit} run on?").format(unit=unit.name)
    fuel = yield from pick("fuel", title, options, next((f for f in FUELS if kept[f]), ""))
    return (yield from _own_rate(game, unit, fuel, afresh=False))


def fuelling(game: Convoy) -> Flow:
    """Ask what each motor runs on. Rates that aren't the text's become moves, for the record."""
    moves = []
    for unit in travel.burning(game.state):
        if not unit.fuel:
            moves.append((yield from powered(game, unit)))
    used = {unit.fuel for unit in travel.burning(ask.after(game, *moves)) if unit.rate is None}
    for fuel in sorted(used - set(game.state.rates)):
        question = _rate_of(fuel)
        if fuel not in game.tables.fuel or question.figure in game.group_table.known:
            moves.append(move("rate", fuel, (yield question)))
    return moves


def power(game: Convoy) -> Flow:
    unit = yield from ask.unit(game, _("Which vehicle?"), "motor")
    return [(yield from powered(game, unit))]


def rate(game: Convoy) -> Flow:
    """Ask for the rate of a fuel, or of one vehicle."""
    rates, units = _rates(game), {ask.key_of(u): u for u in game.state.units if u.fuel}
    options = [Option(each, label(each), "fuel", _per_100(rates[each])) for each in FUELS]
    options += [
        Option(key, u.name, u.kind, _per_100(rates[u.fuel] if u.rate is None else u.rate))
        for key, u in units.items()
    ]
    answer = yield from pick("fuel", _("CP for 100 miles"), options)
    if unit := units.get(answer):
        return [(yield from _own_rate(game, unit, unit.fuel, afresh=True))]
    question = replace(_rate_of(answer), default=rates[answer], afresh=True)
    return [move("rate", answer, (yield question))]


def handling(game: Convoy) -> Flow:
    unit = yield from ask.unit(game, _("Which vehicle?"), "motor")
    names = {"fuel": (_("For its fuel"), "fuel"), "damage": (_("For its damage"), "repair")}
    options = (
        Option(why, *names[why], f"{signed(unit.handling.get(why, 0))}d6") for why in HANDLING
    )
    hint = _("These dice go on every ride/pilot roll of whoever drives it")
    reason = yield from pick(
        "reason", headed(unit.name, _("Bonus or penalty dice")), options, "", hint
    )
    title, now = headed(unit.name, names[reason][0]), unit.handling.get(reason, 0)
    dice = yield from number("dice", title, EXTRA_DICE, now, hint)
    return [] if dice == now else [move("handling", unit.name, reason, dice)]
