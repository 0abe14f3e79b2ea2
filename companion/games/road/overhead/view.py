"""The play screen under an overhead camera, where showing a card selects nothing."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import is_open
from companion.games.road.overhead.play import OverheadPlay
from companion.games.road.overhead.windows import closing
from companion.games.road.rules import steps as st
from companion.games.road.rules.effects import GAUGES
from companion.games.road.view.choices import uses_of
from companion.games.road.view.play_view import PlayView, play_view
from companion.games.road.view.preview import as_choice
from companion.language import _

# Choices that the screen has room for, beside "Pick by name" and the demo's flip:
_ROOM, _ROOM_WITH_LANDS = 10, 6


def overhead_view(overhead: OverheadPlay, *, in_glare: bool = False) -> PlayView:
    game, reading = overhead.game, overhead.reading
    view, (hint, correction) = play_view(game), reading.hint
    if game.draft.losing:
        return view
    glare = _("Glare hides a card: slide it aside") if in_glare else ""
    choices = {choice.key: choice for choice in (*reading.offers, *view.choices)}
    if correction:
        choices[correction.key] = correction
    for use in _worth_using(game):
        if len(choices) < (_ROOM_WITH_LANDS if view.lands else _ROOM):
            choices.setdefault(use.key, use)
    return replace(
        view,
        choices=tuple(choices.values()),
        default=view.default if reading.default is None else reading.default,
        summary=(hint,) if hint else view.summary,
        chores=tuple(dict.fromkeys((*overhead.chores, *view.chores))),
        instruction=glare or reading.instruction or _instruction(game) or view.instruction,
    )


def _instruction(game: RoadController) -> str:
    match game.state.prompt:
        case st.Lose():
            return _("Draw one of your Findings blind and touch it here, or let the app draw")
        case st.Thin():
            return _("Let the app draw two cards of each Trade deck, or draw blind and name them")
        case st.PickDestination() if not game.draft.rolled_six:
            return _("Roll for your Destination (6: choose)")
        case st.BetweenCards() if not game.draft.selected:
            closed = closing(game.deck, game.state)
            if closed and isinstance(closed[1].prompt, st.PickLand):
                return _("Use what you need, then draw tomorrow's two Lands")
    return ""


def _worth_using(game: RoadController) -> Iterator[Choice]:
    """One-touch choices for the items that would do some good, between cards and at dawn."""
    state = game.state
    if isinstance(state.prompt, st.BetweenCards | st.PickLand) and not game.draft.selected:
        ways = [way for card in state.inventory for way in uses_of(game, card) if is_open(way)]
        gains = {
            n: sum(
                max(0, way.state.level(g) - state.level(g)) / (1 + state.level(g)) for g in GAUGES
            )
            for n, way in enumerate(ways)
        }
        for n in sorted(gains, key=gains.__getitem__, reverse=True):
            choice = as_choice(game, ways[n])
            if gains[n] or any(chip.icon not in ("", *GAUGES) for chip in choice.chips):
                yield choice
