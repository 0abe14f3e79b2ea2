"""Which card caused each event.

A card's line goes on after the Findings and Encounters that it brings, so a cost often arrives
with a move that was about another card. Events store no cause: it follows from their order.
"""

from collections.abc import Iterable, Iterator

from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import LINES, Card, Deck, Kind
from companion.games.road.rules.state import State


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
