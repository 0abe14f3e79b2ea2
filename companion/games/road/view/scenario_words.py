"""What a player may see of a scenario: its terms, the beat in play, and the story so far."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from companion.core.lookups import Entry, Lookup
from companion.core.views import Chip
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.effects import TRACKS
from companion.games.road.rules.limits import FULL, LAST_DAY
from companion.games.road.rules.plot import ending, standing_rules
from companion.games.road.rules.scenario import Meter, Rule, Scenario
from companion.games.road.rules.state import State
from companion.games.road.scenarios.pictures import subject
from companion.games.road.view.effect_looks import change_chip, effect_chips
from companion.games.road.view.words import gauge_label, signed
from companion.language import _


class Passage(NamedTuple):
    """A beat, the reply to a choice, or an ending."""

    id: str
    title: str
    text: str
    subject: str = ""
    foreign: bool = False  # the voice would garble it


class MeterView(NamedTuple):
    name: str
    level: int
    goal: int
    in_danger: bool


def beat_in_play(deck: Deck, state: State) -> Passage | None:
    if not isinstance(step := state.prompt, st.Story):
        return None
    beat = deck.scenario.by_id[step.beat]
    picture = subject(beat.picture, deck.scenario.picture)
    return Passage(beat.id, str(beat.title), str(beat.text), picture, beat.text.foreign)


def reply_to(deck: Deck, state: State, beat_id: str) -> Passage | None:
    """The reply that the player's choice got, under the title and the picture of its beat."""
    if beat_id not in state.plot.replies:
        return None
    beat = deck.scenario.by_id[beat_id]
    text = beat.answers[state.plot.told[beat_id]].replies[state.plot.replies[beat_id]].text
    picture = subject(beat.picture, deck.scenario.picture)
    return Passage(beat.id, str(beat.title), str(text), picture, text.foreign)


def reply_among(deck: Deck, state: State, events: Iterable[ev.Event]) -> Passage | None:
    """The reply to the choice that was made in these events, if there is one."""
    answered = (event.beat for event in events if isinstance(event, ev.Answered))
    return reply_to(deck, state, next(answered, ""))


def ending_told(deck: Deck, state: State) -> Passage | None:
    if not (end := ending(deck.scenario, state)):
        return None
    picture = subject(end.picture, deck.scenario.picture)
    return Passage(end.id, str(end.title), str(end.text), picture, end.text.foreign)


def meter_view(deck: Deck, state: State) -> MeterView | None:
    if not state.plot.scenario or not (meter := deck.scenario.meter):
        return None
    return MeterView(str(meter.name), state.meter, meter.goal, meter.vital and state.meter <= 1)


def meter_terms(meter: Meter) -> str:
    terms = [_("The “{name}” meter starts at {start} out of {most}.")]
    if meter.vital:
        terms.append(_("At 0, you lose."))
    if meter.goal:
        terms.append(_("Arrive with {goal} or more, or you lose."))
    return " ".join(terms).format(**meter._asdict())


def changed_limits(scenario: Scenario) -> Iterator[str]:
    limits = scenario.limits
    if limits.days != LAST_DAY:
        yield _("The journey lasts {days} days.").format(days=limits.days)
    if limits.weight:
        yield _("Each day's weight limit changes by {change}.").format(change=signed(limits.weight))
    for gauge in (gauge for gauge in TRACKS if limits.top(gauge) != FULL):
        words = _("{gauge} goes no higher than {top}.")
        yield words.format(gauge=gauge_label(gauge), top=limits.top(gauge))


def starting_gauges(scenario: Scenario) -> str:
    """A sentence that names the gauges which don't start full, or "" if all do."""
    levels = {g: scenario.set_up.gauges.get(g, scenario.limits.top(g)) for g in TRACKS}
    low = ", ".join(f"{gauge_label(g)} {level}" for g, level in levels.items() if level != FULL)
    return low and _("Start with {gauges}").format(gauges=low)


def rule_chips(deck: Deck, rule: Rule) -> tuple[Chip, ...]:
    gauges = tuple(chip for effect in rule.effect for chip in effect_chips(deck, effect))
    return (change_chip("meter", rule.meter), *gauges) if rule.meter else gauges


def story_so_far(deck: Deck, state: State) -> Lookup:
    """The goal and the rules, and then each beat with the choice made, from the latest back."""
    scenario, meter = deck.scenario, deck.scenario.meter
    goal = " ".join((str(scenario.goal), *changed_limits(scenario)))
    entries = [Entry("destination", _("Unofficial scenario"), goal)]
    if meter:
        entries.append(Entry("meter", f"{meter.name} {state.meter}", meter_terms(meter)))
    for rule in standing_rules(scenario, state):
        entries.append(Entry("power", _("Rule"), str(rule.text), rule_chips(deck, rule)))
    for name, answer in reversed(state.plot.told.items()):
        beat = scenario.by_id[name]
        label, reply = str(beat.answers[answer].label), reply_to(deck, state, name)
        text = f"{beat.text} — {reply.text}" if reply else str(beat.text)
        entries.append(
            Entry("book", str(beat.title), text, (Chip("check", label),) if label else ())
        )
    return Lookup(str(scenario.title), tuple(entries))
