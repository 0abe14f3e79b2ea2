"""The play screen under an overhead camera, where showing a card selects nothing."""

from collections.abc import Iterator
from dataclasses import replace

from companion.language import _
from companion.road import steps as st
from companion.road.effects import GAUGES
from companion.table.road.choices import uses_of
from companion.table.road.decisions import is_open
from companion.table.road.faces import face
from companion.table.road.overhead import Overhead
from companion.table.road.overhead_windows import closing
from companion.table.road.preview import as_choice
from companion.table.road.table import RoadTable
from companion.table.road.view import PlayView, play_view
from companion.table.views import Choice

# Choices that the screen has room for, beside "Pick by name" and the demo's flip:
_ROOM, _ROOM_WITH_LANDS = 10, 6


def overhead_view(overhead: Overhead) -> PlayView:
    table, reading = overhead.table, overhead.read()
    view, (hint, correction) = play_view(table), reading.hint
    choices = {choice.key: choice for choice in (*reading.offers, *view.choices)}
    if correction:
        choices[correction.key] = correction
    lands = isinstance(table.state.prompt, st.PickLand) and not table.draft.selected
    pair = table.draft.shown if lands and len(table.draft.shown) == 2 else ()
    for use in _worth_using(table):
        if len(choices) < (_ROOM_WITH_LANDS if pair else _ROOM):
            choices.setdefault(use.key, use)
    return replace(
        view,
        choices=tuple(choices.values()),
        default=view.default if reading.default is None else reading.default,
        summary=(hint,) if hint else view.summary,
        chores=tuple(dict.fromkeys((*overhead.chores, *view.chores))),
        instruction=reading.instruction or _instruction(table) or view.instruction,
        lands=tuple(face(table.deck, land) for land in pair),
    )


def _instruction(table: RoadTable) -> str:
    match table.state.prompt:
        case st.Lose():
            return _("Draw one of your Findings blind and touch it here, or let the app draw")
        case st.Thin():
            return _("Let the app draw two cards of each Trade deck, or draw blind and name them")
        case st.BetweenCards() if not table.draft.selected:
            closed = closing(table.deck, table.state)
            if closed and isinstance(closed[1].prompt, st.PickLand):
                return _("Use what you need, then draw tomorrow's two Lands")
    return ""


def _worth_using(table: RoadTable) -> Iterator[Choice]:
    """Between cards and at dawn, each item that would do some good is one touch away."""
    state = table.state
    if isinstance(state.prompt, st.BetweenCards | st.PickLand) and not table.draft.selected:
        ways = [way for card in state.inventory for way in uses_of(table, card) if is_open(way)]
        gains = {
            n: sum(
                max(0, way.state.level(g) - state.level(g)) / (1 + state.level(g)) for g in GAUGES
            )
            for n, way in enumerate(ways)
        }
        for n in sorted(gains, key=gains.__getitem__, reverse=True):
            choice = as_choice(table, ways[n])
            if gains[n] or any(chip.icon not in ("", *GAUGES) for chip in choice.chips):
                yield choice
