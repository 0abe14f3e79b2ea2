"""The state while one move is resolved, and the changes that many rules share."""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import ITEMS, Card, Deck, Kind
from companion.games.road.rules.state import SKULL, Outcome, State
from companion.games.road.rules.steps import Lighten, Step
from companion.language import _


class WorkingState:
    """A state being changed by one move. If the move is refused, it is thrown away."""

    __slots__ = ("deck", "events", "followed", "state")

    def __init__(self, deck: Deck, state: State) -> None:
        self.deck, self.state = deck, state
        self.events: list[ev.Event] = []
        self.followed = 0  # how many of the events the scenario has seen

    def set(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)

    def note(self, **changes: object) -> None:
        self.set(tally=replace(self.state.tally, **changes))

    def plan(self, **changes: object) -> None:
        self.set(plot=replace(self.state.plot, **changes))

    def tell(self, event: ev.Event) -> None:
        self.events.append(event)

    def then(self, *steps: Step) -> None:
        """Resolve these steps, in order, before all that were already waiting."""
        self.state = replace(self.state, steps=steps + self.state.steps)

    def advance(self) -> None:
        """Leave the first step behind."""
        self.state = replace(self.state, steps=self.state.steps[1:])

    def end(self, outcome: Outcome) -> None:
        self.set(outcome=outcome)
        self.tell(ev.Ended(outcome))

    def draw(self, card_id: str, *kinds: Kind) -> Card:
        """Take a revealed card out of its deck."""
        card = self.deck.card(card_id, *kinds)
        if card.id in self.state.drawn:
            raise Refusal(whereabouts(self.state, card))
        self.set(drawn=self.state.drawn | {card.id})
        return card

    def carried(self, card_id: str) -> Card:
        card = self.deck.card(card_id, *ITEMS)
        if card.id not in self.state.inventory:
            raise Refusal(_("You don't carry {card}"), card=card.the)
        return card

    def part_with(self, card_id: str, how: ev.How) -> None:
        card, state = self.carried(card_id), self.state
        self.set(inventory=without(state.inventory, card.id), used=state.used - {card.id})
        self.tell(ev.Parted(card.id, how))
        if card.values.get("power") == "carry+2" and how != "dropped":
            self.then(Lighten())

    def gain(self, event: ev.Gained) -> None:
        self.set(inventory=(*self.state.inventory, event.card))
        self.tell(event)
        self.then(Lighten())

    def move_gauge(self, gauge: str, by: int, cause: str = "") -> None:
        before = self.state.level(gauge)
        level = max(
            0 if gauge == "destiny" else SKULL, min(self.state.limits.top(gauge), before + by)
        )
        if level == before:
            return
        self.set(**{gauge: level})
        self.tell(ev.GaugeMoved(gauge, level - before, level))
        if gauge == "destiny":
            if level == 0:
                self.draw_fatality()
            return
        tally = self.state.tally
        if gauge == "life" and by < 0 and cause:
            self.note(hurt_by=tally.hurt_by | {cause})
        if level <= 0:
            self.note(emptied_by={**tally.emptied_by, gauge: self.state.card})
        if level == SKULL:
            self.end(Outcome(gauge))

    def move_meter(self, by: int) -> None:
        meter, before = self.deck.scenario.meter, self.state.meter
        if meter and (level := max(0, min(meter.most, before + by))) != before:
            self.set(meter=level)
            self.tell(ev.MeterMoved(level - before))
            if meter.vital and not level:
                self.end(Outcome.STORY)
        elif meter and by > 0:
            self.tell(ev.Spared("meter"))

    def draw_fatality(self) -> None:
        state = self.state
        if not state.fatality_deck:
            self.tell(ev.Spared("fatality"))
            return
        waiting = (*state.waiting, state.next_fatality)
        self.set(fatality_deck=state.fatality_deck - 1, waiting=waiting, next_fatality="")
        self.tell(ev.FatalityDrawn())

    def add_roads(self, event: ev.RoadsAdded) -> None:
        state, count = self.state, event.count
        if count > state.road_deck:
            self.end(Outcome.NO_ROAD)
        elif count:
            self.set(road_deck=state.road_deck - count, road_ahead=state.road_ahead + count)
            self.tell(event)


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple([other for other in cards if other != card])


def place(word: str, count: int) -> int | None:
    """A position counted from 1, as an index; None if there is no such place."""
    return int(word) - 1 if word in map(str, range(1, count + 1)) else None


def whereabouts(state: State, card: Card) -> str:
    """Where a card is that has left its deck."""
    if card.id in state.inventory:
        text = _("You already carry {card}")
    elif card.id in state.allies:
        text = _("{card} is already your ally")
    elif state.in_play(card.id):
        text = _("{card} is already in play")
    elif card.kind is Kind.ENCOUNTER and card.id not in state.encounter_discards:
        text = _("{card} was removed from this game")
    else:
        text = _("{card} has already been discarded")
    return text.format(card=card.the)
