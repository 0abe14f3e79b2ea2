"""The buttons of each prompt, and the one that Confirm takes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from companion.core.moves import Move, move
from companion.core.views import Chip, Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import decisions, is_open, uses
from companion.games.road.controller.showing import visions
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import BACKS, Kind
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.foresight import Foresight, foresee, past_forced_choices
from companion.games.road.rules.state import State
from companion.games.road.view.effect_looks import look
from companion.games.road.view.faces import back_chips, is_tool, value_chips
from companion.games.road.view.preview import as_choice, key_of
from companion.games.road.view.words import back_label, ending
from companion.language import _


def choices(game: RoadController) -> list[Choice]:
    draft = game.draft
    if draft.losing:
        return [_defeat(game)]
    offered = _for_selected(game, draft.selected) if draft.selected else _for_prompt(game)
    card = draft.selected or draft.disputed
    if card and game.may_accept(card):
        label = _("I did just draw {card}").format(card=game.deck.cards[card].the)
        offered.append(Choice("accept", label, partial(game.accept, card), "edit"))
    return offered


def _defeat(game: RoadController) -> Choice:
    """The one way on from a card that loses the game. Editing the card may have changed that."""
    way = past_forced_choices(game.deck, foresee(game.deck, game.state, game.draft.losing))
    choice = as_choice(game, way)
    if way.fatal and way.end and way.end.outcome:
        return replace(choice, label=_("End the game"), note=ending(game.deck, way.end.outcome))
    return choice


def _for_prompt(game: RoadController) -> list[Choice]:
    deck, state, draft = game.deck, game.state, game.draft
    match state.prompt:
        case st.PickDestination():
            return list(_destinations(game))
        case st.PickLand():
            return [_land(game, land) for land in draft.shown]
        case st.BetweenCards():
            return list(_between_cards(game))
        case st.ShowBack():
            return [_back(game, back) for back in BACKS]
        case st.Lose() | st.Thin():
            note = _("The app names the card") if isinstance(state.prompt, st.Lose) else ""
            return [Choice("blind", _("Draw for me"), game.draw_blind, "dice", note=note)]
        case st.Vision() if draft.shown:
            return [_vision(game, m) for m in visions(deck, state, draft.shown[0])]
    return _buttons(game, decisions(deck, state))


def default(game: RoadController, offered: Sequence[Choice], backs_in_view: Sequence[str]) -> str:
    """The key of the highlighted choice. There is none where only the table can tell."""
    state, draft = game.state, game.draft
    if draft.losing:
        return offered[0].key
    if draft.selected:
        return next(c.key for c in offered if not c.refusal and not c.fatal)
    meant = (c for c in offered if draft.meant and c.key.startswith(key_of(*draft.meant)))
    if taught := next((c.key for c in meant if not c.refusal and not c.fatal), ""):
        return taught
    match state.prompt:
        case st.ShowBack():
            new = len(backs_in_view) == 1 and backs_in_view[0] != _reaction_refused(game)
            return key_of(move("back", *backs_in_view)) if new else ""
        case st.PickDestination():
            return "" if draft.rolled_six else "roll"
        case st.PickLand() if len(draft.shown) < min(2, len(state.left(game.deck, Kind.LAND))):
            return ""
        case st.Lighten() | st.Sacrifice() | st.Vision() | st.Story() if len(offered) > 1:
            return ""
        case st.BetweenCards() if state.road_ahead or state.waiting:
            offered = [c for c in offered if c.key.startswith("fatality")]
            if any(c.fatal for c in offered):
                return ""
        case st.Reaction() | st.Attack():
            offered = _without_needless_fight(state, offered)
    available = [c for c in offered if not c.refusal and c.key != "accept"]
    return next((c.key for c in sorted(available, key=lambda c: c.fatal)), "")


def _without_needless_fight(state: State, offered: Sequence[Choice]) -> Sequence[Choice]:
    """Leave Fight out where a scenario's rule makes it cost more than Refuse."""
    by_verb = {choice.key.rpartition(" ")[2]: choice for choice in offered}
    if not (state.plot.scenario and {"fight", "refuse"} <= by_verb.keys()):
        return offered
    fight, refuse = dict(by_verb["fight"].leaves), dict(by_verb["refuse"].leaves)
    gains = [fight.get(n, state.level(n)) - refuse.get(n, state.level(n)) for n in fight | refuse]
    needless = gains and max(gains) <= 0 < -min(gains)
    return [c for c in offered if c is not by_verb["fight"]] if needless else offered


def _reaction_refused(game: RoadController) -> str:
    """The symbol that Destiny was spent on, which stays in view until its card is moved."""
    for turn in range(game.head, 0, -1):
        for event in reversed([e for played in game.turns(turn, turn) for e in played.events]):
            if isinstance(event, ev.Reacted | ev.Flipped):
                return getattr(event, "back", "")
    return ""


def _buttons(game: RoadController, ways: Iterable[Foresight]) -> list[Choice]:
    return [as_choice(game, way) for way in ways]


def uses_of(game: RoadController, card: str) -> Iterator[Foresight]:
    return uses(game.deck, game.state, card)


def _for_selected(game: RoadController, card: str) -> list[Choice]:
    deck, state = game.deck, game.state
    ways = [w for w in decisions(deck, state) if any(card in m.args for m in w.moves)]
    if not ways and card in state.inventory:
        ways = list(uses_of(game, card)) or [foresee(deck, state, [move("use", card)])]
    buttons = _buttons(game, ways)
    item = deck.cards[card]
    if is_tool(deck, item) and not (
        item.values.get("use") or "cancel" in item.values.get("power", "")
    ):
        reason = _("It works by itself, on the cards that need it")
        buttons = [replace(each, refusal=each.refusal and reason) for each in buttons]
    return [*buttons, Choice("back", _("Back"), partial(game.touch, card), "left")]


def _destinations(game: RoadController) -> Iterator[Choice]:
    if not game.draft.rolled_six:
        yield Choice("roll", _("Roll for me"), game.roll, "dice")
    for letter in game.deck.ids[Kind.DESTINATION]:
        card, heading = game.deck.cards[letter], move("destination", letter)
        label = f"{card.title} ({letter})" if card.name else card.title
        if not game.draft.rolled_six:
            label = label if card.name else _("row {letter}").format(letter=letter)
            words = _("Rolled {number}: {destination}")
            label = words.format(number="ABCDE".index(letter) + 1, destination=label)
        act = partial(game.play, heading)
        yield Choice(key_of(heading), label, act, chips=territory_chips(game, letter))


def territory_chips(game: RoadController, card_id: str) -> tuple[Chip, ...]:
    card = game.deck.cards[card_id]
    roads = Chip("road", str(card.values.get("roads", "…")))
    effect = value_chips(game.deck, card, "effect")
    return (roads,) if effect == (look("nothing").chip,) else (roads, *effect)


def _land(game: RoadController, land: str) -> Choice:
    others = [word for other in game.draft.shown if other != land for word in ("over", other)]
    choice = as_choice(game, foresee(game.deck, game.state, [move("land", land, *others)]))
    return replace(choice, chips=territory_chips(game, land))


def _between_cards(game: RoadController) -> Iterator[Choice]:
    deck, state = game.deck, game.state
    if state.road_ahead:
        return
    ways = [way for card in state.inventory for way in uses_of(game, card) if is_open(way)]
    if state.waiting:
        if foreseen := state.waiting[0]:
            yield as_choice(game, foresee(deck, state, [move("fatality", foreseen)]))
        yield from _buttons(game, (way for way in ways if len(way.moves[0].args) == 2))
        return
    night = as_choice(game, foresee(deck, state, [move("sleep")]))
    yield replace(night, label=_("End the journey")) if not state.days_to_go else night
    if night.fatal:
        yield from _buttons(game, (way for way in ways if way.refusal or _rescues(game, way)))


def _rescues(game: RoadController, way: Foresight) -> bool:
    """Whether an item helps against what would end the game tonight or at dawn."""
    before, after = game.state, way.state
    at_risk = [gauge for gauge in GAUGES if before.level(gauge) == 0] or GAUGES
    return not way.fatal and any(after.level(gauge) > before.level(gauge) for gauge in at_risk)


def _back(game: RoadController, back: str) -> Choice:
    shown = move("back", back)
    return Choice(
        key_of(shown), back_label(back), partial(game.play, shown), chips=back_chips(back)
    )


def _vision(game: RoadController, seen: Move) -> Choice:
    where = seen.args[0]
    label = _("Top of the deck") if where == "deck" else _("Waiting, place {n}").format(n=where)
    return Choice(key_of(seen), label, partial(game.play, seen), "vision")
