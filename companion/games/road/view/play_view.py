"""Everything that the play screen shows, worked out from the open game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from card_markers import Series, sticker_of
from companion.core.views import Choice, Face, Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.showing import awaited, pickable, wanted_tags
from companion.games.road.controller.summary import if_known
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.achievements import achievements
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.events import Event
from companion.games.road.rules.limits import Limits
from companion.games.road.rules.prompts import instruction
from companion.games.road.view.achievement_words import achievement_words
from companion.games.road.view.barter import BarterView, barter
from companion.games.road.view.causes import with_causes
from companion.games.road.view.choices import choices, default
from companion.games.road.view.chores import chores, illustrations, put_backs
from companion.games.road.view.encounter import EncounterView, FightView, encounter, last_fight
from companion.games.road.view.faces import face, item_tile, tile
from companion.games.road.view.lookups.links import Links, links
from companion.games.road.view.preview import as_choice
from companion.games.road.view.rescue import Rescue, rescue
from companion.games.road.view.scenario_words import (
    MeterView,
    Passage,
    beat_in_play,
    ending_told,
    meter_view,
    reply_among,
)
from companion.games.road.view.story import story
from companion.games.road.view.to_come import ToCome, to_come
from companion.games.road.view.words import ending
from companion.language import _


class Slot(NamedTuple):
    """A place in the day's row."""

    kind: str
    phase: Literal["done", "current", "ahead", "foreseen"]
    title: str = ""  # of a Fatality that a Vision showed


@dataclass(frozen=True)
class PlayView:
    day: int
    gauges: tuple[int, ...]
    destiny: int
    weight: int | None
    weight_limit: int
    strength: int | None
    land: str
    destination: str
    row: tuple[Slot, ...]
    road_deck: int
    face: Face | None
    cause: Face | None  # the card that has just acted, if another card or a beat has its place
    awaited: str  # the kind of card to flip, drawn face down when there is no face
    encounter: EncounterView | None
    fight: FightView | None
    events: tuple[Event, ...]  # of the turn that has just been played, for motion and sound
    summary: tuple[str, ...]
    chores: tuple[str, ...]
    illustrations: Mapping[str, Tile]  # of the chores
    instruction: str
    notice: str
    choices: tuple[Choice, ...]
    default: str
    pickable: tuple[str, ...]
    barter: BarterView | None
    pack: tuple[Tile, ...]
    undo: str
    redo: str
    unofficial: bool
    outcome: str
    earned: tuple[str, ...]  # achievements: those of the last input, or at the end all of them
    corrected: bool
    character: str
    to_come: ToCome | None
    warning: str  # a gauge is at 0, and an item would help
    links: Links = field(compare=False)
    lands: tuple[Face, ...]  # both that were drawn, to be shown side by side
    limits: Limits
    meter: MeterView | None
    beat: Passage | None
    reply: Passage | None  # to the choice that was just made in a beat
    ending: Passage | None
    answers_wait: bool = False  # no one answer to a reaction has the highlight yet


def play_view(game: RoadController, in_view: Iterable[int] = ()) -> PlayView:
    deck, state, draft = game.deck, game.state, game.draft
    trading = isinstance(state.prompt, st.Trading | st.Leaving) and not draft.losing
    trade = barter(game) if trading else None
    offered = () if trade else tuple(choices(game))
    backs = [s.card for s in map(sticker_of, in_view) if s and s.series is Series.BACK]
    summary, to_do = _news(game)
    card = _card_in_focus(game)
    warning, ways = Rescue() if draft.losing else rescue(deck, state)
    # Rescues are never highlighted, so that one Confirm too many spends nothing.
    rescues = (as_choice(game, way) for way in ways if not draft.selected)
    return PlayView(
        day=state.day,
        gauges=tuple(map(state.level, GAUGES)),
        destiny=state.destiny,
        weight=if_known(state.weight, deck),
        weight_limit=if_known(state.weight_limit, deck) or state.day_limit,
        strength=if_known(state.strength, deck),
        land=deck.cards[state.land].title if state.land else "",
        destination=deck.cards[state.destination].title if state.destination else "",
        row=_row(game),
        road_deck=state.road_deck,
        face=face(game.named_deck, card) if card else None,
        cause=_cause(game, card),
        awaited=awaited(state) or "",
        encounter=encounter(game),
        fight=last_fight(game),
        events=() if draft.after_undo else game.last_events,
        summary=tuple(summary),
        chores=tuple(to_do),
        illustrations=_illustrations(game, to_do),
        instruction=_instruction(game),
        notice=game.notice,
        choices=tuple({choice.key: choice for choice in (*offered, *rescues)}.values()),
        default=trade.default if trade else default(game, offered, backs),
        pickable=() if draft.selected else tuple(pickable(deck, state, draft)),
        barter=trade,
        pack=_pack(game),
        undo=game.undo_label,
        redo=game.redo_label,
        unofficial=deck.unofficial,
        earned=_earned(game),
        corrected=state.tally.corrected,
        outcome=state.outcome or "",
        character=state.character.name if state.character else "",
        to_come=to_come(deck, state),
        warning=warning,
        links=links(deck, state),
        lands=tuple(face(deck, land) for land in _lands(game)),
        limits=state.limits,
        meter=meter_view(deck, state),
        beat=None if draft.selected else beat_in_play(deck, state),
        reply=_reply(game),
        ending=_ending(game),
    )


def _reply(game: RoadController) -> Passage | None:
    draft = game.draft
    moved_on = draft.selected or draft.just_shown or draft.after_undo or draft.losing
    return None if moved_on else reply_among(game.deck, game.state, game.last_events)


def _ending(game: RoadController) -> Passage | None:
    """How the game ended, in the scenario's words if it has any."""
    deck, state = game.deck, game.state
    if not state.outcome:
        return None
    return ending_told(deck, state) or Passage("", ending(deck, state.outcome), "")


def _lands(game: RoadController) -> tuple[str, ...]:
    choosing = isinstance(game.state.prompt, st.PickLand) and not game.draft.selected
    return game.draft.shown if choosing and len(game.draft.shown) == 2 else ()


def _illustrations(game: RoadController, to_do: list[str]) -> dict[str, Tile]:
    if not to_do:
        return {}
    if game.draft.after_undo:
        return illustrations(game.deck, game.state, game.undone, to_do)
    return illustrations(game.deck, game.state_before(), game.last, to_do)


def _cause(game: RoadController, in_focus: str) -> Face | None:
    events = game.last_events if not game.draft.after_undo else ()
    flipped = [event.card for event in events if isinstance(event, ev.Flipped)]
    if flipped and not in_focus and isinstance(game.state.prompt, st.Story):
        return face(game.deck, flipped[-1])  # the beat took its place before it was seen
    if not any(isinstance(event, ev.GaugeMoved) for event in events):
        return None
    caused = with_causes(game.deck, events, game.state_before())
    card = next(card for event, card in caused if isinstance(event, ev.GaugeMoved))
    return face(game.deck, card) if card not in ("", in_focus) else None


def _earned(game: RoadController) -> tuple[str, ...]:
    earned = set(achievements(game.deck, game.state))
    if earned and not game.state.outcome and (before := game.state_before()):
        earned -= set(achievements(game.deck, before))
    return tuple(name for key, (name, _how) in achievement_words().items() if key in earned)


def _news(game: RoadController) -> tuple[list[str], list[str]]:
    """What the last input did, and what that leaves to do with the cards."""
    deck, draft = game.named_deck, game.draft
    if draft.losing:
        return [_("Drawn: {cards}").format(cards=deck.cards[_card_in_focus(game)].title)], []
    if draft.put_back:
        card = deck.cards[draft.put_back]
        undone = _("Undone: {move}").format(move=_("Draw {card}").format(card=card.title))
        order = _("Put {card} back on its deck")
        if card.kind is Kind.FATALITY:  # a Vision may have shown one that waits in the row
            order = _("Put {card} back face down")
        return [undone], [order.format(card=card.the)]
    if draft.after_undo and game.undone:
        summary = _("Undone: {move}").format(move=game.redo_label)
        return [summary], put_backs(deck, game.state, game.undone)
    if draft.just_shown:
        titles = ", ".join(deck.cards[card].title for card in draft.shown)
        return [_("Drawn: {cards}").format(cards=titles)], []
    if [type(event) for event in game.last_events] == [ev.Reacted]:
        return [], []  # the reaction has the whole screen
    before = game.state_before()
    told = story(deck, game.last_events, before)
    match game.last_events:
        case (ev.Answered(beat, answer), *_rest):
            if not str(deck.scenario.by_id[beat].answers[answer].label):
                del told[0]  # it has just been read, and there was nothing to choose
    return told, chores(deck, before, game.last)


def _instruction(game: RoadController) -> str:
    state, draft = game.state, game.draft
    if draft.losing:
        return _("Confirm to resolve this card. If it is the wrong card, press Undo")
    if draft.rolled_six:
        return _("The roll leaves it to you: choose your Destination")
    tags = state.prompt.tags if isinstance(state.prompt, st.StartingCard) else ()
    if tags and not any(card.known_as(tag) for card in game.deck.cards.values() for tag in tags):
        items = _(" or ").join(map(game.deck.the_tagged, tags))
        return _("Take {item} out of its deck, and show it").format(item=items)
    if draft.shown and isinstance(state.prompt, st.PickLand):
        return _("Choose a Land") if len(draft.shown) == 2 else _("Show the second Land")
    if draft.shown and isinstance(state.prompt, st.Vision):
        return _("Say where this Fatality came from")
    if draft.wanted:
        return _("Make the deal, or touch the items you would rather give")
    return instruction(game.deck, state)


def without_camera(game: RoadController, view: PlayView) -> PlayView:
    """Reword an instruction that asks for a card to be shown."""
    state, draft = game.state, game.draft
    match state.prompt:
        case _step if draft.losing or draft.rolled_six:
            return view
        case st.StartingCard() if wanted_tags(state):
            words = _("{order}, and pick it by name").format(order=instruction(game.deck, state))
        case st.PickDestination():
            words = _("Roll for your Destination (6: choose)")
        case st.PickLand() if len(draft.shown) == 1:
            words = _("Pick the second Land by name")
        case st.ShowBack():
            words = _("Touch the symbol on the back of the next Encounter card")
        case _:
            return view
    return replace(view, instruction=words)


def _card_in_focus(game: RoadController) -> str:
    state, draft, step = game.state, game.draft, game.state.prompt
    if draft.losing:
        return next(
            (w for w in reversed(draft.losing[-1].args) if w in game.deck.cards), state.card
        )
    if draft.selected or draft.shown:
        return draft.selected or draft.shown[-1]
    if isinstance(step, st.Story):
        return ""
    if card := getattr(step, "card", ""):
        return str(card)
    met = (each.card for each in state.steps if isinstance(each, st.EndEncounter))
    resolving = next(met, state.card)
    if isinstance(step, st.Lose | st.Sacrifice | st.Thin) and resolving:
        return resolving  # a cost stands beside the card that asks for it
    if draft.after_undo:  # it may have been undone for a mistake in its values
        undone = (event for played in game.undone for event in played.events)
        if flipped := next((event.card for event in undone if isinstance(event, ev.Flipped)), ""):
            return flipped
    day_over = isinstance(step, st.BetweenCards) and not awaited(state)
    if state.days_to_go == 1 and day_over:
        return state.destination  # its effect comes straight after dawn
    if isinstance(step, st.BetweenCards) and any(state.waiting[:1]) and not state.road_ahead:
        return state.waiting[0]
    for played in reversed(game.last):
        for event in reversed(played.events):
            if isinstance(event, ev.Gained | ev.Flipped | ev.Foreseen | ev.Headed):
                return event.card
    return "" if awaited(state) else resolving


def _row(game: RoadController) -> tuple[Slot, ...]:
    state = game.state
    slots = [Slot(game.deck.cards[card].kind, "done") for card in state.row]
    if state.row[-1:] == (state.card,) and not isinstance(state.prompt, st.BetweenCards | st.Story):
        slots[-1] = slots[-1]._replace(phase="current")
    slots += [Slot(Kind.ROAD, "ahead")] * state.road_ahead
    for seen in state.waiting:
        title = game.deck.cards[seen].title if seen else ""
        slots.append(Slot(Kind.FATALITY, "foreseen" if seen else "ahead", title))
    return tuple(slots)


def _pack(game: RoadController) -> tuple[Tile, ...]:
    deck, state, draft = game.deck, game.state, game.draft
    items = (item_tile(deck, state, c, selected=c == draft.selected) for c in state.inventory)
    allies = (tile(deck, card, selected=card == draft.selected) for card in state.allies)
    return (*items, *(replace(ally, icon="ally", does=ally.chips) for ally in allies))
