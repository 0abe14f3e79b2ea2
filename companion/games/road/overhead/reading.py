"""What the cards under an overhead camera mean for the game. Nothing here changes anything.

Only a card that has newly arrived and fits the prompt plays itself. One that fits but was lying
there already is offered to Confirm, so a doubt costs a press and never a wrong move.
"""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from card_markers import Series, sticker_of
from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import is_open
from companion.games.road.controller.draft import Draft
from companion.games.road.controller.showing import pickable, show
from companion.games.road.overhead import hints
from companion.games.road.overhead.hints import Hint
from companion.games.road.overhead.memory import Memory
from companion.games.road.overhead.reaction import TopBack
from companion.games.road.overhead.windows import closing
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.state import State
from companion.games.road.view.preview import key_of
from companion.games.road.view.scenario_words import reply_among
from companion.language import _

# In seconds:
HINT_AFTER = 2.0  # that a card must lie there for a hint to name it
GLANCE = 1.0  # that a window must have been open, for a flip to be the player's answer to it


class FaceUp(NamedTuple):
    card: Card
    marker: int
    new: bool
    overdue: bool  # it has been new for long enough to get a hint
    after_prompt: float  # seconds from the prompt to its arrival; negative for an early flip


class InView(NamedTuple):
    """What the table shows that matters to the game. It stays equal until that changes."""

    cards: tuple[FaceUp, ...]
    back: TopBack
    refusal: str  # why a card that has just been laid there is none of this game


class Reading(NamedTuple):
    # What the table plays now:
    cards: tuple[FaceUp, ...] = ()
    moves: tuple[Move, ...] = ()
    picks: bool = False  # the cards make no move, and are shown to the game after these moves
    back: str = ""
    # What the screen says meanwhile:
    offers: tuple[Choice, ...] = ()  # cards that fit, but must be chosen or confirmed
    default: str | None = None  # None leaves the highlight where the game has it
    instruction: str = ""
    hint: Hint = Hint()


def in_view(game: RoadController, memory: Memory) -> InView:
    table, state, cards, refusal = memory.table, game.state, [], ""
    for marker in table.in_view:
        card, at, new = memory.cards[marker], table.cards[marker].shown_at, memory.is_new(marker)
        overdue, after = new and table.now - at >= HINT_AFTER, at - memory.prompted_at[-1]
        if not isinstance(card, str):
            cards.append(FaceUp(card, marker, new, overdue, after))
        elif overdue and after >= 0 and _is_deck_card(marker):
            refusal = refusal or card
    back, deck = TopBack(), memory.encounters
    if isinstance(state.prompt, st.ShowBack | st.Reaction):
        loose = (u for u in cards if u.card.kind is Kind.ENCOUNTER and u.card.id not in state.drawn)
        face_up = [u.card.id for u in loose if u.new or u.card.id in deck.shuffled]
        back = deck.top(game, table, face_up)
    return InView(tuple(cards), back, refusal)


def read_table(game: RoadController, seen: InView) -> Reading:
    deck, state, draft = game.deck, game.state, game.draft
    if state.outcome or draft.question or draft.losing:
        return Reading()
    if draft.selected:
        return Reading(hint=_hint(game, seen))
    if isinstance(state.prompt, st.ShowBack):
        return _read_back(seen.back)._replace(hint=_hint(game, seen))
    fitting = _fitting(deck, state, draft, seen.cards)
    new = [up for up in fitting if up.new]
    if len(new) > _wanted(state, draft):
        offers = tuple(_offer(game, up.card, "") for up in new)
        return Reading(offers=offers, default="", instruction=_("Choose the card that comes first"))
    # A card that was flipped early must neither end the game unasked nor wipe away a reply unread.
    early = bool(new) and new[0].after_prompt < 0
    if new and not (early and (_is_fatal(deck, state, new[0].card) or _shows_a_reply(game))):
        return _take(deck, state, draft, new)
    if closed := _close_window(deck, state, seen.cards):
        return closed
    note = _("It was lying there already")
    offers = tuple(_offer(game, up.card, note) for up in fitting if up.card.kind is not Kind.TRADE)
    clear = 0 < len(offers) <= _wanted(state, draft) and not any(c.fatal for c in offers)
    hint = _hint(game, seen._replace(cards=tuple(up for up in seen.cards if up not in fitting)))
    return Reading(offers=offers, default=offers[0].key if clear else None, hint=hint)


def _read_back(top: TopBack) -> Reading:
    if top.wait:
        return Reading(default="")
    if not top.symbol:
        return Reading(default="", instruction=_("Let the camera see the Encounter deck"))
    key = key_of(move("back", top.symbol))
    if top.sure:
        return Reading(back=top.symbol, default=key)
    return Reading(default=key, instruction=_("If this is the new back, press Confirm"))


def _fitting(deck: Deck, state: State, draft: Draft, cards: Sequence[FaceUp]) -> list[FaceUp]:
    # A random loss and a blind discard are drawn from cards that are in view all the time.
    step = state.prompt
    if isinstance(step, st.Lose | st.Thin) or (isinstance(step, st.Vision) and draft.shown):
        return []
    due = pickable(deck, state, draft)
    return [u for u in cards if u.card.id in due and _moves(deck, state, draft, u.card) is not None]


def _moves(deck: Deck, state: State, draft: Draft, card: Card) -> Sequence[Move] | None:
    """What showing a card plays, or None if it would be refused."""
    try:
        meaning = show(deck, state, draft, card)
    except Refusal:
        return None
    if isinstance(meaning, Draft):
        return []
    return meaning if is_open(foresee(deck, state, meaning)) else None


def _is_fatal(deck: Deck, state: State, card: Card) -> bool:
    """Whether it is a Fatality that ends the game, so the player may want an item first."""
    due = card.kind is Kind.FATALITY and isinstance(state.prompt, st.BetweenCards)
    return due and foresee(deck, state, [move("fatality", card.id)]).fatal


def _shows_a_reply(game: RoadController) -> bool:
    return not game.draft.just_shown and bool(reply_among(game.deck, game.state, game.last_events))


def _offer(game: RoadController, card: Card, note: str) -> Choice:
    moves = _moves(game.deck, game.state, game.draft, card)
    key, act = key_of(*moves) if moves else f"show {card.id}", partial(game.pick, card.id)
    fatal = _is_fatal(game.deck, game.state, card)
    return Choice(key, card.title, act, card.kind, note=note, fatal=fatal)


def _close_window(deck: Deck, state: State, cards: Sequence[FaceUp]) -> Reading | None:
    answers = [up for up in cards if up.new and up.after_prompt >= GLANCE]
    if not answers or not (closed := closing(deck, state)):
        return None
    moves, after, beat_comes_first = closed
    new = [up for up in _fitting(deck, after, Draft(), cards) if up.new]
    if not any(up in answers for up in new) or len(new) > _wanted(after, Draft()):
        return None
    if _is_fatal(deck, after, new[0].card):
        return None
    reading = _take(deck, after, Draft(), new, *moves)
    if beat_comes_first and reading.cards:  # after the beat, the cards are offered to Confirm
        return Reading(reading.cards, tuple(moves))
    return reading


def _take(deck: Deck, state: State, draft: Draft, new: list[FaceUp], *first: Move) -> Reading:
    """Play the next of these cards, or both Lands, after the moves that lead to `state`."""
    if not isinstance(state.prompt, st.PickLand):
        new = new[:1]
    elif len(new) < _wanted(state, draft) and not new[0].overdue:
        return Reading()  # the other one is on its way
    moves = tuple(_moves(deck, state, draft, new[0].card) or ())
    return Reading(tuple(new), (*first, *moves), picks=not moves)


def _hint(game: RoadController, seen: InView) -> Hint:
    step, back = game.state.prompt, seen.back
    for card, _marker, _new, overdue, after_prompt in reversed(seen.cards):
        if not overdue or card.kind is Kind.TRADE:
            continue
        if card.id not in game.state.drawn:
            missing = getattr(step, "card", "") not in {up.card.id for up in seen.cards}
            return hints.out_of_its_deck(game, card, missing)
        if game.may_accept(card.id) and after_prompt >= 0:
            return hints.drawn_again(game, card)
    if isinstance(step, st.Reaction) and back.sure and back.symbol != step.back:
        return hints.other_back(game, back.symbol)
    return Hint(seen.refusal)


def _is_deck_card(marker: int) -> bool:
    """Whether it is a card that is drawn, unlike a character or the Destination card."""
    sticker = sticker_of(marker)
    series = Series.OWN, Series.SPARE, Series.PRACTICE
    return sticker is not None and sticker.series in series and sticker.card != "DEST"


def _wanted(state: State, draft: Draft) -> int:
    """How many cards the prompt takes, where their order is no decision."""
    match state.prompt:
        case st.Find(count):
            return count
        case st.PickLand():
            return 2 - len(draft.shown)
        case st.StartingCard(()):
            return len(list(takewhile(lambda step: step == state.prompt, state.steps)))
    return 1
