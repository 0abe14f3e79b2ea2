"""The rules as one function: a state and a move give a new state and events, or a refusal."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.games.travel.events import Event
from companion.games.travel.journey.rules import (
    camp,
    carry_over,
    challenges,
    contracts,
    corrections,
    legs,
    party,
)
from companion.games.travel.journey.rules.state import Phase, State
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.journey.rules.working_state import WorkingState
from companion.games.travel.rules import Blank, Words, may_follow_the_end, narrate
from companion.language import _

_ROAD: tuple[Phase, ...] = ("road",)
_COMBAT: tuple[Phase, ...] = ("challenge",)
_ANY: tuple[Phase, ...] = ("road", "offer", "roll", "challenge", "reward", "rest")

VERBS: dict[str, tuple[Callable[[WorkingState, Words], None], tuple[Phase, ...]]] = {
    "journey": (legs.journey, ("new",)),
    "bring": (carry_over.bring, _ROAD),
    "leg": (legs.leg, _ROAD),
    "setback": (legs.setback, ("road", "challenge")),
    "danger": (legs.danger, _ANY),
    "length": (legs.length, _ANY),
    "arrive": (legs.arrive, _ROAD),
    "return": (legs.give_up, _ROAD),
    "join": (party.join, ("road", "challenge")),
    "part": (party.part, ("road", "challenge")),
    "sitout": (party.sit_out, ("road", "challenge")),
    "back": (party.come_back, ("road", "challenge")),
    "buy": (party.buy, _ROAD),
    "give": (party.give, _ANY),
    "fast": (party.fast, _ANY),
    "mark": (party.mark, _ANY),
    "coins": (party.coins, _ANY),
    "down": (party.down, _ANY),
    "up": (party.up, _ANY),
    "carry": (party.carry, ("road", "challenge")),
    "commerce": (contracts.commerce, _ROAD),
    "sign": (contracts.sign, ("offer",)),
    "decline": (contracts.decline, ("offer",)),
    "deliver": (contracts.deliver, _ROAD),
    "abandon": (contracts.abandon, ("road", "challenge")),
    "evade": (contracts.evade, ("road", "challenge")),
    "caught": (contracts.caught, ("road", "challenge")),
    "challenge": (challenges.challenge, ("roll",)),
    "name": (challenges.name, _COMBAT),
    "note": (challenges.note, _COMBAT),
    "side": (challenges.side, _COMBAT),
    "swap": (challenges.swap, _COMBAT),
    "enter": (challenges.enter, _COMBAT),
    "bypass": (challenges.bypass, _COMBAT),
    "skip": (challenges.skip, _COMBAT),
    "advance": (challenges.advance, _COMBAT),
    "leave": (challenges.leave, _COMBAT),
    "dismiss": (challenges.dismiss, _COMBAT),
    "xp": (challenges.xp, ("reward",)),
    "rest": (camp.rest, _ROAD),
    "care": (camp.care, ("rest",)),
    "break": (camp.break_camp, ("rest",)),
    "forage": (camp.forage, _ROAD),
    "narrate": (narrate, _ANY),
    "fix": (corrections.fix, _ANY),
}


def allow(state: State, verb: str) -> None:
    """Refuse a verb that can't be played now, whatever follows it."""
    if verb not in VERBS:
        raise Refusal(_('"{verb}" is not a move of this game'), verb=verb)
    phases = VERBS[verb][1]
    if state.phase in phases:
        return
    waiting = {
        "new": _("The journey has not been planned"),
        "offer": _("Sign or decline the contract first"),
        "roll": _("Make the challenge roll first"),
        "challenge": _("Resolve the Challenge Situation first"),
        "reward": _("Award XP first"),
        "rest": _("Break camp first"),
        "over": _("The journey is over"),
    }
    missing = {
        "new": _("The journey has already been planned"),
        "offer": _("No contract is on offer"),
        "roll": _("The challenge roll follows the start of a leg"),
        "challenge": _("There is no Challenge Situation"),
        "reward": _("No Challenge Situation has just been overcome"),
        "rest": _("The party is not resting"),
    }
    blocked = "road" in phases or state.phase in ("new", "over")
    raise Refusal(waiting[state.phase] if blocked else missing[phases[0]])


def _resolve(tables: Tables, state: State, move: Move) -> tuple[WorkingState, Words]:
    if not (state.outcome and may_follow_the_end(move)):
        allow(state, move.verb)
    work, words = WorkingState(tables, state), Words(move.args)
    VERBS[move.verb][0](work, words)
    words.finish()
    challenges.resolve(work)
    if move.verb not in ("fix", "narrate"):
        work.set(waived=0)
    return work, words


def apply(tables: Tables, state: State, move: Move) -> tuple[State, list[Event]]:
    work, _words = _resolve(tables, state, move)
    return work.state, work.events


def blanks(tables: Tables, state: State, move: Move) -> list[Blank]:
    return _resolve(tables, state, move)[1].blanks
