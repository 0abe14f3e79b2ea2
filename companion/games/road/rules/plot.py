"""Playing a scenario: its rules hold at once, and its beats wait for the gap between two cards."""

from collections.abc import Sequence
from dataclasses import replace as copied
from hashlib import sha256

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.cues import flags_fit, has_detail, is_met, kinds_of, situation_holds
from companion.games.road.rules.days import set_out
from companion.games.road.rules.lines import check_option, option_index, resolve, start_option
from companion.games.road.rules.scenario import Beat, Condition, Ending, Rule, Scenario
from companion.games.road.rules.state import Outcome, Plot, State
from companion.games.road.rules.working_state import WorkingState
from companion.language import _


def start(work: WorkingState, step: st.Start, name: str, draw: str = "0") -> None:
    """Start a scenario. The number `draw` picks the secrets, without showing them in a record."""
    scenario = work.deck.scenario
    if not scenario.id or name != scenario.id:
        raise Refusal(_('There is no scenario "{name}"'), name=name[:40])
    drawn = (min(flags, key=lambda flag: _scrambled(draw, flag)) for flags in scenario.secrets)
    meter = scenario.meter.start if scenario.meter else 0
    work.set(limits=scenario.limits, plot=Plot(name, frozenset(drawn)), meter=meter)
    set_out(work, scenario.set_up)


def _scrambled(*words: str) -> bytes:
    return sha256(" ".join(words).encode()).digest()


def follow(work: WorkingState) -> None:
    """Apply the scenario's rules to the new events, and tell a beat if one is due."""
    deck, scenario = work.deck, work.deck.scenario
    for event in work.events[work.followed :]:
        if scenario.awaited.isdisjoint(kinds := kinds_of(deck, event)):
            continue
        for rule in scenario.rules:
            if not work.state.outcome and _is_triggered(work, rule, kinds, event):
                _apply(work, rule)
        if due := [b.id for b in _untold(work) if _is_triggered(work, b, kinds, event)]:
            work.plan(due=work.state.plot.due.union(due))
    work.followed = len(work.events)
    if not work.state.outcome and isinstance(work.state.prompt, st.BetweenCards | st.PickLand):
        _tell_next(work)


def _untold(work: WorkingState) -> list[Beat]:
    told = work.state.plot.told
    return [beat for beat in work.deck.scenario.beats if beat.id not in told]


def _is_triggered(
    work: WorkingState, waiting: Rule | Beat, kinds: Sequence[str], event: ev.Event
) -> bool:
    # The condition comes first, so that nobody is asked about a card for nothing.
    cues = [cue for cue in waiting.when if cue.what in kinds]
    fits = (has_detail(work.deck, event, cue.detail) for cue in cues)
    return bool(cues) and is_met(work.state, waiting.condition) and any(fits)


def _apply(work: WorkingState, rule: Rule) -> None:
    work.move_meter(rule.meter)
    for effect in rule.effect:
        if not work.state.outcome:
            resolve(work, st.Resolve("", effect))


def _tell_next(work: WorkingState) -> None:
    state = work.state
    for beat in _untold(work):
        due = beat.id in state.plot.due or any(situation_holds(state, cue) for cue in beat.when)
        if due and is_met(state, beat.condition):  # the beat before it may have changed things
            work.then(st.Story(beat.id))
            return
    if state.plot.due:
        work.plan(due=frozenset())


def answer(work: WorkingState, step: st.Story, name: str, number: str = "1") -> None:
    """Make a beat's choice. The move names its beat, so that a replay can't answer another."""
    beat = work.deck.scenario.by_id[step.beat]
    if name != beat.id:
        raise Refusal(_("The story has taken another turn"))
    index = option_index(number, len(beat.answers))
    chosen, plot = beat.answers[index], work.state.plot
    check_option(work.deck, work.state, None, chosen.effect)
    work.plan(flags=plot.flags | chosen.sets, told={**plot.told, beat.id: index})
    for place, reply in enumerate(chosen.replies):
        if is_met(work.state, reply.condition):
            work.plan(replies={**plot.replies, beat.id: place})
            break
    work.set(card="")
    work.tell(ev.Answered(beat.id, index))
    if chosen.ends:
        work.end(Outcome.WON if chosen.ends == "won" else Outcome.STORY)
        return
    work.move_meter(chosen.meter)
    work.then(st.Leaving())
    start_option(work, "", chosen.effect)


def ending(scenario: Scenario, state: State) -> Ending | None:
    """The first of a scenario's endings that fits a finished game."""
    result = "won" if state.outcome is Outcome.WON else "lost"
    fitting = (e for e in scenario.endings if e.result == result and is_met(state, e.condition))
    return next(fitting, None) if state.outcome and state.plot.scenario else None


def standing_rules(scenario: Scenario, state: State) -> list[Rule]:
    return [rule for rule in scenario.rules if flags_fit(state, rule.condition)]


def without_secrets(deck: Deck, state: State) -> tuple[Deck, State]:
    """A copy of the game with only what the player has been told: no untold beat and no flag."""
    if not state.plot.scenario:
        return deck, state
    whole, steps = deck.scenario, (s for s in state.steps if isinstance(s, st.Story))
    beats = tuple(
        beat._replace(
            when=(),
            condition=Condition(),
            answers=tuple(answer._replace(sets=frozenset(), replies=()) for answer in beat.answers),
        )
        for beat in (whole.by_id[step.beat] for step in steps)
    )
    rules = tuple(
        rule._replace(condition=Condition(figures=rule.condition.figures))
        for rule in standing_rules(whole, state)
    )
    known = copied(whole, secrets=(), rules=rules, beats=beats, endings=(), text="")
    return copied(deck, scenario=known), replace(state, plot=Plot(whole.id))
