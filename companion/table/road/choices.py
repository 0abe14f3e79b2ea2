"""The buttons of each prompt, and the one that Confirm takes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from companion.language import _
from companion.road import events as ev
from companion.road import steps as st
from companion.road.cards import BACKS, Kind
from companion.road.effects import GAUGES
from companion.road.foresight import Foresight, branches, foresee
from companion.road.legal import legal_moves
from companion.road.moves import Move, move
from companion.road.state import LAST_DAY
from companion.table.road.decisions import decisions, is_open
from companion.table.road.faces import back_chips, value_chips
from companion.table.road.preview import as_choice, key_of
from companion.table.road.showing import visions
from companion.table.road.table import RoadTable
from companion.table.road.words import back_label
from companion.table.views import Chip, Choice


def choices(table: RoadTable) -> list[Choice]:
    draft = table.draft
    offered = _for_selected(table, draft.selected) if draft.selected else _for_prompt(table)
    card = draft.selected or draft.disputed
    if card and table.may_accept(card):
        label = _("I did just draw {card}").format(card=table.deck.cards[card].the)
        offered.append(Choice("accept", label, partial(table.accept, card), "edit"))
    return offered


def _for_prompt(table: RoadTable) -> list[Choice]:
    deck, state, draft = table.deck, table.state, table.draft
    match state.prompt:
        case st.PickDestination():
            return list(_destinations(table))
        case st.PickLand():
            return [_land(table, land) for land in draft.shown]
        case st.BetweenCards():
            return list(_between_cards(table))
        case st.ShowBack():
            return [_back(table, back) for back in BACKS]
        case st.Lose() | st.Thin():
            note = _("The app names the card") if isinstance(state.prompt, st.Lose) else ""
            return [Choice("blind", _("Draw for me"), table.draw_blind, "dice", note=note)]
        case st.Vision() if draft.shown:
            return [_vision(table, m) for m in visions(deck, state, draft.shown[0])]
    return _buttons(table, decisions(deck, state))


def default(table: RoadTable, offered: Sequence[Choice], backs_in_view: Sequence[str]) -> str:
    """The key of the highlighted choice. A fact about the table is never presumed."""
    state, draft = table.state, table.draft
    if draft.selected:
        return next(c.key for c in offered if not c.refusal and not c.fatal)
    match state.prompt:
        case st.ShowBack():
            new = len(backs_in_view) == 1 and backs_in_view[0] != _reaction_refused(table)
            return key_of(move("back", *backs_in_view)) if new else ""
        case st.PickDestination():
            return "" if draft.rolled_six else "roll"
        case st.PickLand() if len(draft.shown) < min(2, len(state.left(table.deck, Kind.LAND))):
            return ""
        case st.Lighten() | st.Sacrifice() | st.Vision() if len(offered) > 1:
            return ""
        case st.BetweenCards() if state.road_ahead or state.waiting:
            offered = [c for c in offered if c.key.startswith("fatality")]
            if any(c.fatal for c in offered):
                return ""
    available = [c for c in offered if not c.refusal and c.key != "accept"]
    return next((c.key for c in sorted(available, key=lambda c: c.fatal)), "")


def _reaction_refused(table: RoadTable) -> str:
    """The symbol that Destiny was spent on, which stays in view until its card is moved."""
    latest = (e for e in reversed(table.events()) if isinstance(e, ev.Reacted | ev.Flipped))
    return getattr(next(latest), "back", "")


def _buttons(table: RoadTable, ways: Iterable[Foresight]) -> list[Choice]:
    return [as_choice(table, way) for way in ways]


def uses_of(table: RoadTable, card: str) -> Iterator[Foresight]:
    for use in legal_moves(table.deck, table.state):
        if use.verb == "use" and use.args[0] == card:
            yield from branches(table.deck, table.state, use)


def _for_selected(table: RoadTable, card: str) -> list[Choice]:
    deck, state = table.deck, table.state
    ways = [w for w in decisions(deck, state) if any(card in m.args for m in w.moves)]
    if not ways and card in state.inventory:
        ways = list(uses_of(table, card)) or [foresee(deck, state, [move("use", card)])]
    return [*_buttons(table, ways), Choice("back", _("Back"), partial(table.touch, card), "left")]


def _destinations(table: RoadTable) -> Iterator[Choice]:
    if not table.draft.rolled_six:
        yield Choice("roll", _("Roll for me"), table.roll, "dice")
    for letter in table.deck.ids[Kind.DESTINATION]:
        card, heading = table.deck.cards[letter], move("destination", letter)
        name = card.title if card.values.get("name") else ""
        label = f"{'ABCDE'.index(letter) + 1} · {letter} {name}"
        act = partial(table.play, heading)
        yield Choice(key_of(heading), label.strip(), act, chips=territory_chips(table, letter))


def territory_chips(table: RoadTable, card_id: str) -> tuple[Chip, ...]:
    card = table.deck.cards[card_id]
    roads = Chip("road", str(card.values.get("roads", "…")))
    return (roads, *value_chips(table.deck, card, "effect"))


def _land(table: RoadTable, land: str) -> Choice:
    others = [word for other in table.draft.shown if other != land for word in ("over", other)]
    choice = as_choice(table, foresee(table.deck, table.state, [move("land", land, *others)]))
    return replace(choice, chips=territory_chips(table, land))


def _between_cards(table: RoadTable) -> Iterator[Choice]:
    deck, state = table.deck, table.state
    if state.road_ahead:
        return
    uses = [way for card in state.inventory for way in uses_of(table, card) if is_open(way)]
    if state.waiting:
        if foreseen := state.waiting[0]:
            yield as_choice(table, foresee(deck, state, [move("fatality", foreseen)]))
        yield from _buttons(table, (way for way in uses if len(way.moves[0].args) == 2))
        return
    night = as_choice(table, foresee(deck, state, [move("sleep")]))
    yield replace(night, label=_("End the journey")) if state.day == LAST_DAY else night
    if night.fatal:
        yield from _buttons(table, (way for way in uses if way.refusal or _rescues(table, way)))


def _rescues(table: RoadTable, way: Foresight) -> bool:
    """Whether an item helps against what would end the game tonight or at dawn."""
    before, after = table.state, way.state
    at_risk = [gauge for gauge in GAUGES if before.level(gauge) == 0] or GAUGES
    return not way.fatal and any(after.level(gauge) > before.level(gauge) for gauge in at_risk)


def _back(table: RoadTable, back: str) -> Choice:
    shown = move("back", back)
    return Choice(
        key_of(shown), back_label(back), partial(table.play, shown), chips=back_chips(back)
    )


def _vision(table: RoadTable, seen: Move) -> Choice:
    where = seen.args[0]
    label = _("Top of the deck") if where == "deck" else _("Waiting, place {n}").format(n=where)
    return Choice(key_of(seen), label, partial(table.play, seen), "vision")
