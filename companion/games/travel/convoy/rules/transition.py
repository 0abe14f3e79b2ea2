"""The rules as one function: a state and a move give a new state and events, or a refusal."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import (
    carry_over,
    checks,
    corrections,
    harm,
    roster,
    seating,
    skills,
    travel,
)
from companion.games.travel.convoy.rules.state import State
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.convoy.rules.working_state import WorkingState
from companion.games.travel.events import Event
from companion.games.travel.rules import Blank, Words, may_follow_the_end, narrate
from companion.language import _

VERBS: dict[str, Callable[[WorkingState, Words], None]] = {
    "convoy": roster.convoy,
    "bring": carry_over.bring,
    "person": roster.person,
    "add": roster.add,
    "skill": skills.skill,
    "note": roster.note,
    "drop": roster.drop,
    "sitout": roster.sit_out,
    "back": roster.come_back,
    "narrate": narrate,
    "end": roster.end,
    "seat": seating.seat,
    "helm": seating.helm,
    "walk": seating.walk,
    "hitch": seating.hitch,
    "lead": seating.lead,
    "unhitch": seating.unhitch,
    "wait": travel.wait,
    "drive": travel.drive,
    "stay": travel.stay,
    "rejoin": travel.rejoin,
    "fuel": travel.fuel,
    "power": travel.power,
    "rate": travel.rate,
    "handling": travel.handling,
    "settle": travel.settle,
    "check": checks.check,
    "combat": checks.combat,
    "waive": checks.waive,
    "bonus": checks.bonus,
    "assist": checks.assist,
    "roll": checks.roll,
    "suffer": checks.suffer,
    "destiny": checks.destiny,
    "damage": harm.damage,
    "repair": harm.repair,
    "mend": harm.repair_without_roll,
    "injure": harm.injure,
    "heal": harm.heal,
    "kill": harm.kill,
    "attack": harm.attack,
    "flee": harm.flee,
    "recover": harm.recover,
    "crash": harm.crash,
    "aftermath": harm.aftermath,
    "fix": corrections.fix,
}
ROLLING = ("waive", "bonus", "assist", "roll")


def allow(state: State, verb: str) -> None:
    """Refuse a verb that can't be played now, whatever follows it."""
    if verb not in VERBS:
        raise Refusal(_('"{verb}" is not a move of this game'), verb=verb)
    if state.outcome:
        raise Refusal(_("The trip is over"))
    if state.started == (verb == "convoy"):
        raise Refusal(_('A record has "convoy" as its first line, and only there'))
    if verb in ("destiny", "fix", "skill", "narrate"):
        return
    if not state.checks:
        if verb in (*ROLLING, "suffer"):
            raise Refusal(_("No roll is due"))
        return
    who = state.member(state.checks[0].who).name
    if state.checks[0].short_by:
        if verb != "suffer":
            raise Refusal(_("Choose the injury of {who} first"), who=who)
    elif verb not in ROLLING:
        raise Refusal(_("{who} must roll first"), who=who)


def _resolve(tables: Tables, state: State, move: Move) -> tuple[WorkingState, Words]:
    if not (state.outcome and may_follow_the_end(move)):
        allow(state, move.verb)
    work, words = WorkingState(tables, state), Words(move.args)
    VERBS[move.verb](work, words)
    words.finish()
    seating.end_finished_tows(work)
    travel.update_staying(work, state)
    seating.update_crowding(work, state)
    return work, words


def apply(tables: Tables, state: State, move: Move) -> tuple[State, list[Event]]:
    work, _words = _resolve(tables, state, move)
    return work.state, work.events


def blanks(tables: Tables, state: State, move: Move) -> list[Blank]:
    return _resolve(tables, state, move)[1].blanks
