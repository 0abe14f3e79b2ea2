"""A way to answer a prompt, as a button that shows what it will cost."""

from collections.abc import Iterator
from functools import partial
from typing import assert_never

from companion.core.moves import Move
from companion.core.views import Chip, Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import may_trade
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.rules.effects import GAUGES, Effect
from companion.games.road.rules.foresight import Foresight, by_itself, past_forced_choices
from companion.games.road.rules.lines import MissingItem
from companion.games.road.rules.state import Outcome, State
from companion.games.road.rules.unknown import Unknown
from companion.games.road.view.effect_looks import effect_chips, look
from companion.games.road.view.event_looks import event_look
from companion.games.road.view.faces import card_icon, tile
from companion.games.road.view.words import (
    decision_label,
    ending,
    fight_result,
    gauge_label,
    listed,
    main_move,
    signed,
)
from companion.language import _

_ICONS = {
    "cross": "cross",
    "bypass": "bypass",
    "turn": "turn",
    "face": "check",
    "destiny": "destiny",
    "fight": "attack",
    "refuse": "close",
    "sacrifice": "ally",
    "recruit": "ally",
    "decline": "close",
    "sleep": "night",
    "drop": "discard",
    "trade": "trade",
    "vision": "vision",
    "story": "right",
}


def key_of(*moves: Move) -> str:
    return "; ".join(map(str, moves))


def as_choice(game: RoadController, way: Foresight) -> Choice:
    """The button shows the choice's own cost, and only warns of what the card does afterwards."""
    deck, moves = game.deck, way.moves
    own = past_forced_choices(deck, by_itself(deck, game.state, way))
    way = past_forced_choices(deck, way)
    main, label = main_move(moves), decision_label(deck, moves)
    cards = [deck.cards[word] for word in main.args if word in deck.cards]
    icon = _ICONS.get(main.verb, card_icon(cards[0]) if cards else "check")
    about = tile(deck, cards[0].id) if cards else None
    play = partial(game.play, *moves, may_lose=way.fatal)
    choice = partial(Choice, key_of(*moves), label, play, icon, card=about)
    if isinstance(way.refusal, Unknown):
        return choice((Chip("", _("unknown"), "dim"),), _("Touch to teach it"))
    if isinstance(way.refusal, MissingItem):  # the card is in view, and its name may be long
        return choice(refusal=_("Needs {item}").format(item=deck.the_tagged(way.refusal.tag)))
    if way.refusal:
        return choice(refusal=str(way.refusal))
    chips, note = tuple(_chips(deck, own)), _note(deck, game.state, way, own)
    if main.verb == "face" and isinstance(way.state.prompt, st.Trading):
        chips = tuple(chip for chip in chips if chip != look("market").chip)
        if may_trade(deck, way.state):
            label, icon, note = _("Trade"), "trade", note or _("See what they offer")
        else:
            label, icon, note = _("Move on"), "right", note or _("There can be no deal for now")
        choice = partial(Choice, key_of(*moves), label, play, icon)
    if main.verb == "use" and not note and all(chip.icon == "meter" for chip in chips):
        note = _wasted(game.state, cards[0])
    if not (chips or note) and main.verb in ("cross", "bypass", "turn", "face", "choose", "use"):
        note = _("Nothing changes")
    return choice(chips, note, fatal=way.fatal, leaves=_leaves(game.state, own))


def _wasted(state: State, item: Card) -> str:
    """Name the gauges that an item would raise if they weren't full."""
    raised = {e.verb for option in item.values.get("use", ()) for e in option if not e.loss}
    full = [gauge_label(g) for g in GAUGES if g in raised and state.level(g) >= state.limits.top(g)]
    return _("{gauges} already full").format(gauges=listed(full)) if full else ""


def _leaves(before: State, way: Foresight) -> tuple[tuple[str, int], ...]:
    """The gauges that a choice moves, and where it leaves them."""
    end = way.end or way.state
    levels = {name: end.level(name) for name in (*GAUGES, "destiny", "meter")}
    return tuple((name, level) for name, level in levels.items() if level != before.level(name))


def _chips(deck: Deck, way: Foresight) -> Iterator[Chip]:
    for thing in way.ahead:
        if isinstance(thing, st.Open):
            yield from _step_chips(deck, thing)
        elif isinstance(thing, ev.Parted) and thing.how == "dropped":
            weight = deck.cards[thing.card].weight
            yield Chip("weight", signed(-weight) if weight else "0")
        elif chip := event_look(deck, thing).chip:
            yield chip


def _step_chips(deck: Deck, step: st.Open) -> tuple[Chip, ...]:
    """The pictograms of a step, which are those of the effect that brings it."""
    match step:
        case st.Find(count):
            return effect_chips(deck, Effect("finding", count))
        case st.Meet(count):
            return effect_chips(deck, Effect("encounter", count))
        case st.Trading():
            return (look("market").chip,)
        case st.Lose():
            return (look("discard").chip,)
        case st.Sacrifice():
            return (look("sacrifice").chip,)
        case st.Vision():
            return (look("vision").chip,)
        case st.Thin():
            return (look("thin trade").chip,)
        case st.ByHand():
            return (look("by hand").chip,)
        case st.Lighten() | st.Leaving():
            return ()
        case _:
            assert_never(step)


def _note(deck: Deck, before: State, way: Foresight, own: Foresight) -> str:
    end = way.end
    if end and end.outcome is Outcome.WON:
        return ending(deck, end.outcome)
    if end and way.fatal:
        if end.outcome is Outcome.LIMIT_ZONE:
            return _("Fatal: a gauge is at 0")
        if any(
            isinstance(thing, st.Find | st.Meet | st.Trading | st.ByHand) for thing in way.ahead
        ):
            return _("Fatal, unless a card saves you")
        if end.outcome is Outcome.NO_ROAD:
            return _("Fatal: too few Road cards")
        return _("Fatal") if own.fatal else _("Fatal afterwards")
    lowered = {
        g: level for g, level in _leaves(before, own) if g in GAUGES and level < before.level(g)
    }
    if emptied := [gauge_label(gauge) for gauge, level in lowered.items() if level == 0]:
        return _("Takes {gauges} to 0").format(gauges=listed(emptied))
    if emptied := [gauge_label(gauge) for gauge in lowered if end and end.level(gauge) == 0]:
        return _("{gauges} at 0 afterwards").format(gauges=listed(emptied))
    for thing in way.ahead:
        match thing:
            case ev.Fought(result=result) if result != "refused":
                return fight_result(result).text
            case ev.Acted(action="stuck"):
                return _("Allowed, as it is the only way on")
            case ev.Acted(action="cancel"):
                return _("Cancels this card")
            case ev.Sacrificed() | ev.Parted(how="offered"):
                return _("No harm done")
            case ev.DestinySpent():
                return _("Another reaction")
            case st.Lighten(dawn=True) if end and end.day > before.day:
                return _("Tomorrow you carry too much")
    return ""
