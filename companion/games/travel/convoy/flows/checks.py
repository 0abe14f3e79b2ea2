"""Calling for a check or a combat roll."""

from companion.core.moves import Move, move
from companion.games.travel.asks import Ask, Flow, Option
from companion.games.travel.convoy import describe
from companion.games.travel.convoy.flows import asks as ask
from companion.games.travel.convoy.flows.asks import Convoy
from companion.games.travel.convoy.flows.skills import bonus, bonus_option, need, rolling
from companion.games.travel.convoy.rules import pools, skills
from companion.games.travel.convoy.rules.state import LEVELS
from companion.games.travel.words import signed
from companion.language import _


def check(game: Convoy) -> Flow:
    who = yield from ask.person(game, _("Who rolls?"))
    defence = Option("defence", _("Defence roll"), "ally", f"{signed(game.tables.dice.defence)}d6")
    how = yield from rolling(game, who, defence, adjustable=True)
    if defending := how.option == defence.key:
        how = yield from rolling(game, who, key="defending", adjustable=True)
    title = _("The attack's wins") if defending else _("The CL")
    combat = Option("combat", _("Combat roll"), "attack", _("No CL"))
    options, extra = ((bonus_option(),) if defending else (bonus_option(), combat)), how.bonus

    def called(level: str) -> list[Move]:
        details = ["defence"] if defending else []
        if extra:
            details += ["bonus", str(extra)]
        verb, against = ("combat", []) if level == combat.key else ("check", ["cl", level])
        return [*how.first, move(verb, who.name, *how.words, *against, *details)]

    while True:
        state = ask.after(game, *called("1"))
        pool = describe.pool_words(pools.pool(game.tables, state, state.checks[0]))
        level = yield Ask("level", title, options, LEVELS, hint=pool)
        if level != bonus_option().key:
            return called(level)
        extra = yield from bonus()


def shoot(game: Convoy, helms_only: bool = False) -> Flow:
    among = [each for each in ask.living(game) if game.state.driving(each) or not helms_only]
    lack = _("Nobody is driving") if helms_only else _("Add a person first")
    who = yield from ask.member(game, "who", _("Who shoots?"), among, lack)
    wanted = [skills.SHOOTING, skills.PILOT] if game.state.driving(who) else [skills.SHOOTING]
    first = yield from need(who, *wanted)
    return [*first, move("combat", who.name, "with", skills.SHOOTING)]
