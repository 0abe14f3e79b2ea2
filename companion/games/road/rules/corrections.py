"""`fix` moves: where table and app disagree, the table is right.

A correction changes what it names and sets off nothing else, though the weight limit still holds.
"""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import ITEMS, Card, Deck, Kind
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.lines import impose_line
from companion.games.road.rules.state import SKULL, Amendment, Outcome, State
from companion.games.road.rules.working_state import WorkingState, whereabouts, without
from companion.language import _

SWAPPABLE = (st.RoadFlipped, st.ShowBack, st.Reaction, st.Attack, st.Ally)


def marked(state: State) -> State:
    return replace(state, tally=replace(state.tally, corrected=True))


def figures(state: State) -> dict[str, int]:
    """The present value of each figure that can be corrected."""
    return {name: state.level(name) for name in (*GAUGES, "destiny", "day", "meter")} | {
        "roads": state.road_ahead,
        "fatalities": len(state.waiting),
        "road-deck": state.road_deck,
        "fatality-deck": state.fatality_deck,
    }


def ranges(deck: Deck, state: State) -> dict[str, range]:
    """The figures that can be set, and the values that each may take."""
    limits, meter = state.limits, deck.scenario.meter if state.plot.scenario else None
    return {gauge: range(SKULL, limits.top(gauge) + 1) for gauge in GAUGES} | {
        "destiny": range(limits.destiny + 1),
        **({"meter": range(meter.vital, meter.most + 1)} if meter else {}),
        "day": range(1, limits.days + 1),
        "roads": range(state.road_ahead + state.road_deck + 1),
        "fatalities": range(len(state.waiting) + state.fatality_deck + 1),
        "road-deck": range(len(state.left(deck, Kind.ROAD)) - state.road_ahead + 1),
        "fatality-deck": range(len(state.left(deck, Kind.FATALITY)) - len(state.waiting) + 1),
    }


def fix(work: WorkingState, what: str = "", *words: str) -> None:
    if not work.state.mode:
        raise Refusal(_("There is nothing to correct before the game starts"))
    if what == "inventory":
        _set_inventory(work, words)
    elif what == "value" and len(words) > 2:
        amendment = Amendment(work.deck.card(words[0]).id, words[1], " ".join(words[2:]))
        work.set(amendments=(*work.state.amendments, amendment))
        work.tell(ev.Corrected(what, cards=words[:1]))
    elif what in _CARD_FIXES and len(words) == 1:
        card = work.deck.card(words[0])
        work.tell(ev.Corrected(what, cards=(card.id,)))
        _CARD_FIXES[what](work, card)
    elif what in ranges(work.deck, work.state) and len(words) == 1:
        _set_figure(work, what, words[0])
    else:
        known = ", ".join((*ranges(work.deck, work.state), *_CARD_FIXES, "inventory", "value"))
        raise Refusal(_("A correction names one of these, and its value: {known}"), known=known)
    work.state = marked(work.state)
    step = work.state.prompt
    if isinstance(step, st.Choose):  # its line may have changed, or its last option have closed
        work.set(steps=work.state.steps[1:])
        impose_line(work, work.deck.cards[step.card], step.key)
    if not isinstance(step, st.Lighten):
        work.then(st.Lighten())


def _set_figure(work: WorkingState, what: str, word: str) -> None:
    state, allowed = work.state, ranges(work.deck, work.state)[what]
    if word not in map(str, allowed):
        raise Refusal(
            _("Choose a number from {least} to {most}"), least=allowed[0], most=allowed[-1]
        )
    value = int(word)
    work.tell(ev.Corrected(what, value))
    if what == "roads":
        work.set(road_ahead=value, road_deck=allowed[-1] - value)
    elif what == "fatalities":
        added = [state.next_fatality, *[""] * value]
        top = state.next_fatality if value == len(state.waiting) else ""
        waiting = (*state.waiting, *added)[:value]
        work.set(waiting=waiting, fatality_deck=allowed[-1] - value, next_fatality=top)
    elif what == "road-deck":
        work.set(road_deck=value)
    elif what == "fatality-deck":
        work.set(fatality_deck=value, next_fatality=state.next_fatality if value else "")
    elif what == "day":
        if not state.destination:
            raise Refusal(_("Choose your Destination first"))
        dawn = st.Arrive() if value == state.limits.days else st.PickLand()
        steps = (dawn if isinstance(s, st.Arrive | st.PickLand) else s for s in state.steps)
        work.set(day=value, steps=tuple(steps))
    else:
        emptied_by = {g: card for g, card in state.tally.emptied_by.items() if g != what}
        work.note(emptied_by=emptied_by)
        work.set(**{what: value})
        if value == SKULL:
            work.end(Outcome(what))


def _lift(work: WorkingState, card: Card) -> None:
    """Take a card from wherever the game has it, as if it had never turned up."""
    state = work.state
    if state.in_play(card.id):
        raise Refusal(whereabouts(state, card))
    work.set(
        drawn=state.drawn - {card.id},
        inventory=without(state.inventory, card.id),
        used=state.used - {card.id},
        allies=without(state.allies, card.id),
        encounter_discards=without(state.encounter_discards, card.id),
        waiting=tuple("" if seen == card.id else seen for seen in state.waiting),
        next_fatality="" if state.next_fatality == card.id else state.next_fatality,
    )


def _add(work: WorkingState, card: Card) -> None:
    work.deck.card(card.id, *ITEMS, Kind.ENCOUNTER)
    if card.id in (*work.state.inventory, *work.state.allies):
        raise Refusal(whereabouts(work.state, card))
    _lift(work, card)
    work.draw(card.id)
    if card.kind is Kind.ENCOUNTER:
        work.set(allies=(*work.state.allies, card.id))
    else:
        work.set(inventory=(*work.state.inventory, card.id))


def _remove(work: WorkingState, card: Card) -> None:
    if card.id not in (*work.state.inventory, *work.state.allies):
        raise Refusal(_("You don't carry {card}"), card=card.the)
    _lift(work, card)
    work.draw(card.id)
    if card.kind is Kind.ENCOUNTER:
        work.set(encounter_discards=(*work.state.encounter_discards, card.id))


def _return(work: WorkingState, card: Card) -> None:
    state = work.state
    if card.id not in (*state.drawn, *state.waiting, state.next_fatality):
        raise Refusal(_("{card} hasn't left its deck"), card=card.the)
    _lift(work, card)


def _swap(work: WorkingState, card: Card) -> None:
    step = work.state.prompt
    if not isinstance(step, SWAPPABLE):
        raise Refusal(_("No Road card or Encounter is in play. For any other card, press Undo"))
    wrong = work.deck.cards[step.card]
    work.deck.card(card.id, wrong.kind)
    _lift(work, card)
    state = work.state
    _put_in_play(work, card, wrong.id)
    work.set(drawn=state.drawn - {wrong.id} | {card.id})
    if card.kind is Kind.ROAD:
        work.set(row=(*state.row[:-1], card.id))
    else:
        work.note(met=state.tally.met - {wrong.id} | {card.id})


def _put_in_play(work: WorkingState, card: Card, wrong: str) -> None:
    state = work.state
    steps = (
        replace(s, card=card.id) if getattr(s, "card", "") == wrong else s for s in state.steps
    )
    work.set(steps=tuple(steps))
    work.set(**{place: card.id for place in ("card", "land") if getattr(state, place) == wrong})


def _set_land(work: WorkingState, card: Card) -> None:
    state = work.state
    work.deck.card(card.id, Kind.LAND)
    if state.land in ("", state.destination):
        raise Refusal(_("No Land has been chosen for today"))
    if card.id == state.land:
        raise Refusal(whereabouts(state, card))
    _put_in_play(work, card, state.land)
    if card.id not in state.drawn:  # or else both were drawn, and the other was chosen
        work.set(drawn=state.drawn - {state.land} | {card.id})


def _set_destination(work: WorkingState, card: Card) -> None:
    work.deck.card(card.id, Kind.DESTINATION)
    if not work.state.destination:
        raise Refusal(_("Choose your Destination first"))
    _put_in_play(work, card, work.state.destination)
    work.set(destination=card.id)


def _set_inventory(work: WorkingState, words: tuple[str, ...]) -> None:
    shown = tuple(dict.fromkeys(words))
    held = (*work.state.inventory, *work.state.allies)
    for card in shown:
        if card not in held:
            _add(work, work.deck.card(card))
    for card in held:
        if card not in shown:
            _remove(work, work.deck.cards[card])
    work.tell(ev.Corrected("inventory", cards=shown))


_CARD_FIXES = {
    "add": _add,
    "remove": _remove,
    "return": _return,
    "card": _swap,
    "land": _set_land,
    "destination": _set_destination,
}
