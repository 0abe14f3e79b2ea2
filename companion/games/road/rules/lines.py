"""Resolving a line of effects from left to right."""

from typing import assert_never

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import COLOURS, Card, Deck, Kind, Price
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.effects import GAUGES, Line, Option
from companion.games.road.rules.state import MARKET, Offer, State
from companion.games.road.rules.steps import (
    ByHand,
    Choose,
    Find,
    Lose,
    Meet,
    Resolve,
    Sacrifice,
    Thin,
    Vision,
)
from companion.games.road.rules.trade import open_offer
from companion.games.road.rules.unknown import Unknown
from companion.games.road.rules.working_state import WorkingState, place
from companion.language import _


class MissingItem(Refusal):
    """A card needs an item that isn't carried."""

    def __init__(self, deck: Deck, card: Card | None, tag: str) -> None:
        words = _("{card} needs {item}") if card else _("Needs {item}")
        super().__init__(words, card=card.the if card else "", item=deck.the_tagged(tag))
        self.tag = tag


def check_option(deck: Deck, state: State, card: Card | None, option: Option) -> None:
    """Refuse an option whose needs aren't met, before its line starts. A beat has no card."""
    for effect in option:
        if effect.verb == "need" and not _carries(deck, state, effect.name):
            raise MissingItem(deck, card, effect.name)
        if effect.verb == "sacrifice" and not state.allies:
            raise Refusal(_("You have no ally to sacrifice"))
        if effect.verb == "discard" and not state.inventory:
            if card is None:
                raise Refusal(_("You carry nothing"))
            if card.kind is Kind.ROAD:
                raise Refusal(_("{card} takes a Finding, and you carry none"), card=card.the)


def obstacle(deck: Deck, state: State, card: Card, line: Line) -> Refusal | None:
    """Why no option of a line can be chosen, or None if one can."""
    refusals = []
    for option in line:
        try:
            check_option(deck, state, card, option)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return None
    for reason in refusals:
        if isinstance(reason, Unknown):
            raise reason
    return refusals[0] if refusals else None


def _carries(deck: Deck, state: State, tag: str) -> bool:
    items = state.items(deck)
    return any(item.known_as(tag) for item in items) or any(item.has(tag) for item in items)


def start_line(work: WorkingState, card: Card, key: str) -> None:
    line = card.line(key)
    if len(line) > 1:
        work.then(Choose(card.id, line, key))
    elif line:
        start_option(work, card.id, line[0])


def start_option(work: WorkingState, card: str, option: Option) -> None:
    work.then(*[Resolve(card, effect) for effect in option])


def impose_line(work: WorkingState, card: Card, key: str) -> None:
    """Start a line that the player can't turn down; with no open option, nothing happens."""
    line = card.line(key)
    if obstacle(work.deck, work.state, card, line):
        work.tell(ev.Spared("needs"))
    else:
        start_line(work, card, key)


def option_index(number: str, count: int) -> int:
    if (index := place(number, count)) is None:
        raise Refusal(_("Choose an option from 1 to {count}"), count=count)
    return index


def choose(work: WorkingState, step: Choose, number: str) -> None:
    index = option_index(number, len(step.line))
    card, option = work.deck.cards[step.card], step.line[index]
    check_option(work.deck, work.state, card, option)
    start_option(work, card.id, option)


def harmless(state: State, card: Card) -> bool:
    """Whether this is an animal that can't hurt the character."""
    safe = state.has_trait(Trait.SAFE_FROM_ANIMALS)
    return safe and card.kind is Kind.ENCOUNTER and card.has("animal")


def resolve(work: WorkingState, step: Resolve) -> None:
    effect, state = step.effect, work.state
    count = state.count(effect.amount)
    match effect.verb:
        case "life" | "energy" | "moral" | "destiny":
            _move(work, step.card, effect.verb, -count if effect.loss else count)
        case "gauges to 1":
            for gauge in GAUGES:
                _move(work, step.card, gauge, min(0, 1 - state.level(gauge)))
        case "finding":
            if effect.amount == "?":
                count += sum(item.power == "finds+1" for item in state.items(work.deck))
            if count:
                work.then(Find(count))
        case "encounter":
            if count:
                work.then(Meet(count))
        case "fatality":
            for _drawn in range(min(count, state.fatality_deck + 1)):
                work.draw_fatality()
        case "road":
            work.add_roads(ev.RoadsAdded(count, "effect"))
        case "shortcut":
            if state.road_ahead:
                work.set(road_ahead=state.road_ahead - 1, road_deck=state.road_deck + 1)
                work.tell(ev.Shortcut())
        case "need":
            work.tell(ev.Shown(effect.name))
        case "discard" | "discard if any":
            work.then(Lose())
        case "sacrifice":
            work.then(Sacrifice())
        case "gift" if effect.name in state.left(work.deck, Kind.TRADE):
            work.gain(ev.Gained(work.draw(effect.name).id, "gift"))
        case "gift":
            work.tell(ev.Spared("gift"))
        case "market":
            open_offer(work, Offer(MARKET, tuple(map(Price, COLOURS, effect.prices))))
        case "vision":
            work.then(Vision())
        case "thin trade":
            work.then(Thin())
        case "by hand":
            work.then(ByHand(step.card))
        case "nothing":
            pass
        case _:
            assert_never(effect.verb)


def done_by_hand(work: WorkingState, step: ByHand) -> None:
    """Nothing is left to do: the player has entered the effect as corrections."""


def _move(work: WorkingState, cause: str, gauge: str, by: int) -> None:
    if gauge == "life" and by < 0 and cause and harmless(work.state, work.deck.cards[cause]):
        work.tell(ev.Spared("animal"))
    else:
        work.move_gauge(gauge, by, cause)
