"""Encounters: reactions, Destiny, fights and allies."""

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import BACKS, Kind
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.lines import harmless, impose_line
from companion.games.road.rules.state import Offer
from companion.games.road.rules.steps import (
    Ally,
    Attack,
    EndEncounter,
    Find,
    Meet,
    Reaction,
    Sacrifice,
    ShowBack,
)
from companion.games.road.rules.trade import open_offer
from companion.games.road.rules.working_state import WorkingState, without
from companion.language import _


def restock(work: WorkingState) -> bool:
    """Shuffle the discards into an empty deck; say whether there is a card to flip."""
    state = work.state
    if state.any_left(work.deck, Kind.ENCOUNTER):
        return True
    if state.encounter_discards:
        work.set(drawn=state.drawn - set(state.encounter_discards), encounter_discards=())
        work.set(top_back="")
        work.tell(ev.Shuffled(state.encounter_discards))
    return bool(state.encounter_discards)


def can_meet(work: WorkingState, step: Meet) -> bool:
    if restock(work):
        return True
    work.tell(ev.Spared("encounter"))
    return False


def meet(work: WorkingState, step: Meet, card_id: str) -> None:
    card = work.draw(card_id, Kind.ENCOUNTER)
    work.set(top_back="")
    work.note(met=work.state.tally.met | {card.id})
    work.tell(ev.Flipped(card.id))
    restock(work)
    if step.count > 1:
        work.then(Meet(step.count - 1))
    work.then(ShowBack(card.id), EndEncounter(card.id))


def show_back(work: WorkingState, step: ShowBack, back: str) -> None:
    if back not in BACKS:
        raise Refusal(_("A back shows one of: {backs}"), backs=", ".join(BACKS))
    work.set(top_back=back)
    work.tell(ev.Reacted(step.card, back))
    work.then(Reaction(step.card, back))


def destiny(work: WorkingState, step: Reaction) -> None:
    if work.state.has_trait(Trait.NO_DESTINY):
        raise Refusal(_("Your character never calls on Destiny"))
    if not work.state.destiny:
        raise Refusal(_("You have no Destiny left"))
    if len(work.state.left(work.deck, Kind.ENCOUNTER)) < 2:
        raise Refusal(_("Destiny needs at least two cards in the Encounter deck"))
    work.set(top_back="")
    work.tell(ev.DestinySpent())
    work.move_gauge("destiny", -1)
    work.then(ShowBack(step.card))


def face(work: WorkingState, step: Reaction) -> None:
    card = work.deck.cards[step.card]
    symbol, _plus, fatality = step.back.partition("+")
    if fatality:
        work.draw_fatality()
    if symbol == "none":
        impose_line(work, card, "special")
    elif symbol == "attack":
        work.then(Attack(card.id))
    elif (offer := card.trade) == "no":
        work.tell(ev.Spared("trade"))
    elif offer != "ally":
        open_offer(work, Offer(card.id, (offer,)))
    elif work.state.has_trait(Trait.NO_ALLIES):
        work.tell(ev.Spared("ally"))
    else:
        work.then(Ally(card.id))


def _match(work: WorkingState, step: Attack) -> ev.Fought:
    """How the fight would end."""
    card, state = work.deck.cards[step.card], work.state
    ours, theirs = state.strength(work.deck), state.count(card.amount("strength"))
    result: ev.Result = "won" if ours > theirs else "tied" if ours == theirs else "lost"
    if result != "won" and (theirs == 0 or harmless(state, card)):
        result = "harmless"
    return ev.Fought(card.id, result, ours, theirs)


def fight(work: WorkingState, step: Attack) -> None:
    fought, tally = _match(work, step), work.state.tally
    work.tell(fought)
    if fought.result == "won":
        work.note(fights_won=tally.fights_won + 1, beaten=tally.beaten | {step.card})
        if work.state.has_trait(Trait.LOOTS):
            work.then(Find())
    elif fought.result != "harmless":
        work.move_gauge("energy" if fought.result == "tied" else "life", -1, step.card)


def refuse(work: WorkingState, step: Attack) -> None:
    fought = _match(work, step)
    if fought.result == "harmless" or harmless(work.state, work.deck.cards[step.card]):
        work.tell(ev.Fought(step.card, "harmless", fought.ours, fought.theirs))
    else:
        work.tell(ev.Fought(step.card, "refused", fought.ours, fought.theirs))
        work.move_gauge("life", -1, step.card)


def offer_item(work: WorkingState, step: Attack, card_id: str) -> None:
    if not work.state.has_trait(Trait.OFFERS):
        raise Refusal(_("Your character can't buy off an attack"))
    if _match(work, step).result not in ("tied", "lost"):
        raise Refusal(_("This fight costs you nothing, so there is no need to offer a card"))
    work.part_with(card_id, "offered")


def sacrifice(work: WorkingState, step: Attack | Sacrifice, card_id: str) -> None:
    card, state = work.deck.card(card_id, Kind.ENCOUNTER), work.state
    if card.id not in state.allies:
        raise Refusal(_("{card} is not your ally"), card=card.the)
    if isinstance(step, Attack) and (fought := _match(work, step)).ours >= fought.theirs:
        raise Refusal(_("An ally can be sacrificed only to a stronger attacker"))
    discards = (*state.encounter_discards, card.id)
    work.set(allies=without(state.allies, card.id), encounter_discards=discards)
    work.note(sacrifices=state.tally.sacrifices + 1)
    work.tell(ev.Sacrificed(card.id))


def recruit(work: WorkingState, step: Ally) -> None:
    work.set(allies=(*work.state.allies, step.card))
    work.tell(ev.Recruited(step.card))


def decline(work: WorkingState, step: Ally) -> None:
    """Nothing happens: a declined ally goes to the discards like any other Encounter."""


def end(work: WorkingState, step: EndEncounter) -> None:
    if step.card not in work.state.allies:
        work.set(encounter_discards=(*work.state.encounter_discards, step.card))
        work.tell(ev.Left(step.card))
