"""Set-up, and each day's dawn and nightfall."""

from companion.language import _
from companion.refusal import Refusal
from companion.road import events as ev
from companion.road.cards import ITEMS, Deck, Kind
from companion.road.characters import MODES, Trait, read_character
from companion.road.lines import impose_line
from companion.road.play import Play
from companion.road.state import LAST_DAY, Outcome, State
from companion.road.steps import (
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
from companion.road.unknown import Unnamed


def start(play: Play, step: Start, mode: str, *character: str) -> None:
    if mode not in MODES:
        raise Refusal(_("The modes are {modes}"), modes=", ".join(MODES))
    who = read_character(character[0], character[1:]) if character else None
    play.set(mode=mode, character=who)
    play.tell(ev.Started(mode, who.name if who else ""))
    if tag := MODES[mode].removes:
        _set_aside(play, tag)
    play.then(*map(StartingCard, (who or MODES[mode]).kit), PickDestination(), PickLand())


def _set_aside(play: Play, tag: str) -> None:
    cards = [play.deck.cards[card] for card in play.deck.ids[Kind.ENCOUNTER]]
    tagged = [card for card in cards if card.known_as(tag)]
    if not tagged and any(card.tags_unknown for card in cards):
        raise Unnamed(tag, play.deck.the_tagged(tag))
    for card in tagged:
        play.tell(ev.SetAside(play.draw(card.id).id))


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


def take_starting_card(play: Play, step: StartingCard, card_id: str) -> None:
    card = play.draw(card_id, *(ITEMS if step.tags else [Kind.FINDING]))
    if step.tags and not any(card.may_have(tag) and card.has(tag) for tag in step.tags):
        wanted = _(" or ").join(map(play.deck.the_tagged, step.tags))
        raise Refusal(_("You start with {wanted}, not {card}"), wanted=wanted, card=card.the)
    play.gain(ev.Gained(card.id, "kit" if step.tags else "start"))


def pick_destination(play: Play, step: PickDestination, letter: str) -> None:
    play.set(destination=play.deck.card(letter, Kind.DESTINATION).id)
    play.tell(ev.Headed(letter))


def has_lands(play: Play, step: PickLand) -> bool:
    if not play.state.any_left(play.deck, Kind.LAND):
        # Ten Lands last exactly five days; a smaller deck, or a corrected day, reuses them.
        play.set(drawn=play.state.drawn - set(play.deck.ids[Kind.LAND]))
    return True


def pick_land(play: Play, step: PickLand, chosen: str, *rest: str) -> None:
    if rest and (len(rest) != 2 or rest[0] != "over"):
        raise Refusal(_('Write "land ID" or "land ID over ID"'))
    play.draw(chosen, Kind.LAND)
    play.set(land=chosen)
    play.tell(ev.Headed(chosen, play.draw(rest[1], Kind.LAND).id if rest else ""))
    _enter(play, chosen)


def arrive(play: Play, step: Arrive) -> None:
    play.set(land=play.state.destination)
    _enter(play, play.state.destination)


def _enter(play: Play, territory: str) -> None:
    play.set(card=territory)
    play.then(Leaving(), Deal(territory), BetweenCards())
    impose_line(play, play.deck.cards[territory], "effect")


def deal(play: Play, step: Deal) -> None:
    count = play.state.count(play.deck.cards[step.card].amount("roads"))
    play.add_roads(ev.RoadsAdded(count, "deal"))


def sleep(play: Play, step: BetweenCards) -> None:
    state, deck = play.state, play.deck
    if state.road_ahead:
        raise Refusal(_("The day isn't over: there are Road cards ahead"))
    if state.waiting:
        raise Refusal(_("The day isn't over: a Fatality is waiting"))
    if state.lowest == 0:
        play.end(Outcome.LIMIT_ZONE)
    elif state.day == LAST_DAY:
        play.end(Outcome.WON)
    else:
        play.set(day=state.day + 1, row=(), land="", card="")
        play.tell(ev.Dawned(state.day + 1))
        if state.has_trait(Trait.DAILY_ELIXIR):
            for card in sorted(c for c in state.used if deck.cards[c].has("elixir")):
                play.set(used=play.state.used - {card})
                play.tell(ev.Readied(card))
        play.then(Lighten(dawn=True), Arrive() if state.day + 1 == LAST_DAY else PickLand())
