"""Which card, or which rule of a scenario, caused each event.

A card's line goes on after the Findings and Encounters that it brings, so a cost often arrives
with a move that was about another card. Events store no cause: it follows from their order.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import LINES, Card, Deck, Kind
from companion.games.road.rules.cues import has_detail, is_met, kinds_of
from companion.games.road.rules.scenario import Rule
from companion.games.road.rules.state import State
from companion.games.road.rules.unknown import Unknown


def with_causes(
    deck: Deck, events: Iterable[ev.Event], before: State | None = None
) -> Iterator[tuple[ev.Event, str]]:
    """Each event with the id of the card that was being resolved, or "" if there was none."""
    steps = before.steps if before else ()
    in_play, destination = (before.card, before.destination) if before else ("", "")
    met = [step.card for step in reversed(steps) if isinstance(step, st.EndEncounter)]
    arriving = st.Arrive() in steps
    for event in events:
        match event:
            case ev.Flipped(card) if deck.cards[card].kind is Kind.ENCOUNTER:
                met.append(card)
            case ev.Headed(card) if deck.cards[card].kind is Kind.DESTINATION:
                destination = card
            case ev.Flipped(card) | ev.Headed(card) | ev.Acted(card):
                in_play, arriving = card, False
            case ev.Parted(card, "used") | ev.Kept(card):
                in_play = card
            case ev.Dawned(day):
                in_play, arriving = "", day == deck.scenario.limits.days
            case ev.Answered():
                in_play = ""
        resolving = met[-1:] or [in_play, destination if arriving else ""]
        yield event, next((c for c in resolving if c and _may_cause(deck.cards[c], event)), "")
        if isinstance(event, ev.Left | ev.Recruited) and event.card in met:
            met.remove(event.card)


def rule_causes(
    deck: Deck, events: Sequence[ev.Event], states: Sequence[State]
) -> dict[int, tuple[Rule, int]]:
    """For each event that a rule caused, by its place: the rule, and the place of its trigger.

    `states` are those before and after the move that the events are of.
    """
    causes: dict[int, tuple[Rule, int]] = {}
    due: list[tuple[tuple[str, bool], Rule, int]] = []
    for place, event in enumerate(events):
        if change := next((each for each in due if each[0] == _change(event)), None):
            due.remove(change)
            causes[place] = change[1:]
        for rule in deck.scenario.rules:
            if _triggers(deck, event, rule) and any(is_met(s, rule.condition) for s in states):
                if rule.meter:
                    due.append((("meter", rule.meter < 0), rule, place))
                due += [((effect.verb, effect.loss), rule, place) for effect in rule.effect]
    return causes


def _change(event: ev.Event) -> tuple[str, bool] | None:
    """The gauge or meter that an event is about, and whether it fell."""
    match event:
        case ev.GaugeMoved(gauge, by):
            return gauge, by < 0
        case ev.MeterMoved(by):
            return "meter", by < 0
        case ev.Spared("meter"):
            return "meter", False
    return None


def _triggers(deck: Deck, event: ev.Event, rule: Rule) -> bool:
    kinds = kinds_of(deck, event)
    with suppress(Unknown):  # a rule that applied has had its card taught
        return any(cue.what in kinds and has_detail(deck, event, cue.detail) for cue in rule.when)
    return False


def _may_cause(card: Card, event: ev.Event) -> bool:
    """A scenario's rules move gauges too, and an item may be used just before the Destination."""
    if isinstance(event, ev.RoadsAdded) and event.why == "deal":
        return card.kind in (Kind.LAND, Kind.DESTINATION)
    if not isinstance(event, ev.GaugeMoved) or card.kind is Kind.ENCOUNTER:
        return True
    effects = (e for key in LINES for option in card.values.get(key, ()) for e in option)
    return any(
        effect.verb == "gauges to 1" or (effect.verb, effect.loss) == (event.gauge, event.by < 0)
        for effect in effects
    )
