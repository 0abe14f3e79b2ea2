"""Set-up, and each day's dawn and nightfall."""

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import ITEMS, Deck, Kind
from companion.games.road.rules.characters import MODES, Trait, read_character
from companion.games.road.rules.effects import TRACKS
from companion.games.road.rules.lines import impose_line
from companion.games.road.rules.scenario import ARRIVED, SetUp
from companion.games.road.rules.state import Outcome, State
from companion.games.road.rules.steps import (
    Arrive,
    BetweenCards,
    Deal,
    Leaving,
    Lighten,
    PickDestination,
    PickLand,
    Start,
    StartingCard,
)
from companion.games.road.rules.unknown import Unnamed
from companion.games.road.rules.working_state import WorkingState
from companion.language import _


def start(work: WorkingState, step: Start, mode: str, *character: str) -> None:
    if mode not in MODES:
        raise Refusal(_("The modes are {modes}"), modes=", ".join(MODES))
    who = read_character(character[0], character[1:]) if character else None
    set_out(work, SetUp(mode, who))


def set_out(work: WorkingState, set_up: SetUp) -> None:
    mode, who, limits = set_up.mode, set_up.character, work.state.limits
    work.set(mode=mode, character=who)
    work.set(**{gauge: set_up.gauges.get(gauge, limits.top(gauge)) for gauge in TRACKS})
    work.tell(ev.Started(mode, who.name if who else ""))
    if tag := MODES[mode].removes:
        _set_aside(work, tag)
    work.then(PickLand())
    if set_up.destination in work.deck.ids[Kind.DESTINATION]:
        pick_destination(work, PickDestination(), set_up.destination)
    else:
        work.then(PickDestination())
    work.then(*map(StartingCard, set_up.starting_cards))


def _set_aside(work: WorkingState, tag: str) -> None:
    cards = [work.deck.cards[card] for card in work.deck.ids[Kind.ENCOUNTER]]
    tagged = [card for card in cards if card.known_as(tag)]
    if not tagged and any(card.tags_unknown for card in cards):
        raise Unnamed(tag, work.deck.the_tagged(tag))
    for card in tagged:
        work.tell(ev.SetAside(work.draw(card.id).id))


def starting_cards(deck: Deck, state: State, step: StartingCard) -> list[str]:
    """The cards that are, or may turn out to be, the one that the set-up asks for."""
    if not step.tags:
        return state.left(deck, Kind.FINDING)
    items = [deck.cards[card] for kind in ITEMS for card in state.left(deck, kind)]
    tagged = [[item.id for item in items if item.known_as(tag)] for tag in step.tags]
    unsure = [
        i.id
        for i in items
        if not all(tagged) and i.tags_unknown and any(map(i.may_have, step.tags))
    ]
    return [*dict.fromkeys(card for cards in tagged for card in cards), *unsure]


def searching(state: State) -> bool:
    """Whether the set-up still has a card to look for, after which its deck must be shuffled."""
    return any(isinstance(step, StartingCard) and step.tags for step in state.steps)


def take_starting_card(work: WorkingState, step: StartingCard, card_id: str) -> None:
    card = work.draw(card_id, *(ITEMS if step.tags else [Kind.FINDING]))
    if step.tags and not any(card.may_have(tag) and card.has(tag) for tag in step.tags):
        wanted = _(" or ").join(map(work.deck.the_tagged, step.tags))
        raise Refusal(_("You start with {wanted}, not {card}"), wanted=wanted, card=card.the)
    work.gain(ev.Gained(card.id, "kit" if step.tags else "start"))


def pick_destination(work: WorkingState, step: PickDestination, letter: str) -> None:
    work.set(destination=work.deck.card(letter, Kind.DESTINATION).id)
    work.tell(ev.Headed(letter))


def has_lands(work: WorkingState, step: PickLand) -> bool:
    if not work.state.any_left(work.deck, Kind.LAND):
        # Ten Lands last exactly five days; a smaller deck, or a corrected day, reuses them.
        work.set(drawn=work.state.drawn - set(work.deck.ids[Kind.LAND]))
    return True


def pick_land(work: WorkingState, step: PickLand, chosen: str, *rest: str) -> None:
    if rest and (len(rest) != 2 or rest[0] != "over"):
        raise Refusal(_('Write "land ID" or "land ID over ID"'))
    work.draw(chosen, Kind.LAND)
    work.set(land=chosen)
    work.tell(ev.Headed(chosen, work.draw(rest[1], Kind.LAND).id if rest else ""))
    _enter(work, chosen)


def arrive(work: WorkingState, step: Arrive) -> None:
    work.set(land=work.state.destination)
    _enter(work, work.state.destination)


def _enter(work: WorkingState, territory: str) -> None:
    work.set(card=territory)
    work.then(Leaving(), Deal(territory), BetweenCards())
    impose_line(work, work.deck.cards[territory], "effect")


def deal(work: WorkingState, step: Deal) -> None:
    count = work.state.count(work.deck.cards[step.card].amount("roads"))
    work.add_roads(ev.RoadsAdded(count, "deal"))


def sleep(work: WorkingState, step: BetweenCards) -> None:
    state, deck = work.state, work.deck
    if state.road_ahead:
        raise Refusal(_("The day isn't over: there are Road cards ahead"))
    if state.waiting:
        raise Refusal(_("The day isn't over: a Fatality is waiting"))
    if state.lowest == 0:
        work.end(Outcome.LIMIT_ZONE)
    elif not state.days_to_go and state.plot.scenario:
        work.plan(flags=state.plot.flags | {ARRIVED})
        goal = deck.scenario.meter.goal if deck.scenario.meter else 0
        work.end(Outcome.WON if state.meter >= goal else Outcome.STORY)
    elif not state.days_to_go:
        work.end(Outcome.WON)
    else:
        work.set(day=state.day + 1, row=(), land="", card="")
        work.tell(ev.Dawned(state.day + 1))
        if state.has_trait(Trait.DAILY_ELIXIR):
            for card in sorted(c for c in state.used if deck.cards[c].has("elixir")):
                work.set(used=work.state.used - {card})
                work.tell(ev.Readied(card))
        work.then(Lighten(dawn=True), Arrive() if state.days_to_go == 1 else PickLand())
