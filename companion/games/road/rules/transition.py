"""The one transition: a state and a move give a new state and events, or a refusal."""

from collections.abc import Callable
from inspect import signature
from typing import Any, NamedTuple

from companion.core.moves import CHANGE_NOTE, Move
from companion.core.refusal import Refusal
from companion.games.road.rules import (
    corrections,
    days,
    encounters,
    fatalities,
    items,
    lines,
    plot,
    roads,
    trade,
)
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.prompts import instruction
from companion.games.road.rules.state import State
from companion.games.road.rules.working_state import WorkingState
from companion.language import _

Rule = Callable[..., None]  # takes the working state, the step and the move's words

_ANSWERS: dict[type, dict[str, Rule]] = {
    st.Start: {"start": days.start, "scenario": plot.start},
    st.StartingCard: {"find": days.take_starting_card},
    st.PickDestination: {"destination": days.pick_destination},
    st.PickLand: {"land": days.pick_land, "use": items.use},
    st.BetweenCards: {
        "road": roads.flip,
        "fatality": fatalities.flip,
        "sleep": days.sleep,
        "use": items.use,
    },
    st.RoadFlipped: {
        "cross": roads.cross,
        "bypass": roads.bypass,
        "turn": roads.turn,
        "use": items.cancel_road,
    },
    st.Choose: {"choose": lines.choose},
    st.Find: {"find": items.find},
    st.Lighten: {"drop": items.drop, "use": items.use},
    st.Lose: {"lose": items.lose},
    st.Meet: {"meet": encounters.meet},
    st.ShowBack: {"back": encounters.show_back},
    st.Reaction: {"face": encounters.face, "destiny": encounters.destiny},
    st.Attack: {
        "fight": encounters.fight,
        "refuse": encounters.refuse,
        "sacrifice": encounters.sacrifice,
        "offer": encounters.offer_item,
    },
    st.Ally: {"recruit": encounters.recruit, "decline": encounters.decline},
    st.Trading: {"trade": trade.trade, "pass": trade.pass_on},
    st.Leaving: {"trade": trade.trade, "leave": trade.leave},
    st.Sacrifice: {"sacrifice": encounters.sacrifice},
    st.Vision: {"vision": fatalities.vision},
    st.Thin: {"thin": trade.thin},
    st.Story: {"story": plot.answer, "use": items.use},
    st.ByHand: {"done": lines.done_by_hand},
}
_AUTOMATIC: dict[type, Callable[[WorkingState, Any], None]] = {
    st.Resolve: lines.resolve,
    st.Arrive: days.arrive,
    st.Deal: days.deal,
    st.EndEncounter: encounters.end,
}
# Prompts that are passed over when they have nothing to ask.
_ONLY_IF: dict[type, Callable[[WorkingState, Any], object]] = {
    st.Leaving: lambda work, step: work.state.offers,
    st.Lose: lambda work, step: work.state.inventory,
    st.Sacrifice: lambda work, step: work.state.allies,
    st.StartingCard: lambda work, step: days.starting_cards(work.deck, work.state, step),
    st.PickLand: days.has_lands,
    st.Lighten: items.too_heavy,
    st.Find: items.can_find,
    st.Meet: encounters.can_meet,
}
_MOST_WORDS = 1002  # a deal of every card in the largest deck


def _word_counts(rule: Rule) -> range:
    words = list(signature(rule).parameters.values())[2:]
    needed = sum(w.default is w.empty and w.kind is not w.VAR_POSITIONAL for w in words)
    any_number = any(w.kind is w.VAR_POSITIONAL for w in words)
    return range(needed, 1 + (_MOST_WORDS if any_number else len(words)))


_WORD_COUNTS = {r: _word_counts(r) for rules in _ANSWERS.values() for r in rules.values()}
VERBS = frozenset(verb for rules in _ANSWERS.values() for verb in rules)


class Result(NamedTuple):
    state: State
    events: tuple[ev.Event, ...]


def apply(deck: Deck, state: State, move: Move) -> Result:
    """Play a move and all that follows from it, up to the next prompt."""
    step = state.prompt
    if move == CHANGE_NOTE and state.mode:  # the change may have ended the game
        return Result(corrections.marked(state), (ev.Mended(),))
    if step is None:
        raise Refusal(_("The game is over"))
    work, rule = WorkingState(deck, state), _ANSWERS[type(step)].get(move.verb)
    if move.verb == "fix":
        corrections.fix(work, *move.args)
    elif rule is None:
        raise Refusal(_out_of_turn(deck, state, move.verb))
    elif len(move.args) not in _WORD_COUNTS[rule]:
        raise Refusal(_('"{move}" has a word too many or too few'), move=str(move)[:60])
    else:
        work.advance()
        rule(work, step, *move.args)
    _run_on(work)
    return Result(work.state, tuple(work.events))


def answers(step: st.Step, verb: str) -> bool:
    """Whether this is a kind of move that the prompt waits for."""
    return verb in _ANSWERS[type(step)]


def skip(deck: Deck, state: State) -> Result:
    """Pass over the prompt as if nothing came of it, so that a preview can look further."""
    work = WorkingState(deck, state)
    work.advance()
    _run_on(work)
    return Result(work.state, tuple(work.events))


def _run_on(work: WorkingState) -> None:
    in_scenario = work.state.plot.scenario
    while not work.state.outcome:
        if in_scenario:
            plot.follow(work)
            if work.state.outcome:
                break
        step = work.state.steps[0]
        if rule := _AUTOMATIC.get(type(step)):
            work.advance()
            rule(work, step)
        elif (needs_move := _ONLY_IF.get(type(step))) is None or needs_move(work, step):
            return
        else:
            work.advance()
    work.set(steps=(), offers=())


def _out_of_turn(deck: Deck, state: State, verb: str) -> str:
    if verb not in VERBS:
        return _('"{verb}" is not a move').format(verb=verb[:30])
    return {
        "use": _("Items are used only between cards."),
        "drop": _("Items are dropped only when you carry too much."),
        "destiny": _("Destiny changes only an Encounter's reaction, just after it is shown."),
        "trade": _("Nobody is trading right now."),
    }.get(verb) or " ".join((_("Not now."), instruction(deck, state)))
