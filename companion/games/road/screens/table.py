"""The play screen, put together from its parts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from companion.core.views import Choice
from companion.games.road.odds.view import OddsView
from companion.games.road.screens import items
from companion.games.road.screens.barter import trade_screen
from companion.games.road.screens.dashboard import dashboard
from companion.games.road.screens.encounter import encounter_screen
from companion.games.road.screens.meter_plate import meter_plate
from companion.games.road.screens.play_layout import layout
from companion.games.road.screens.play_panels import RoadPage, card_and_choices, lands
from companion.games.road.screens.story_stage import story_stage
from companion.games.road.screens.turn_animation import animate_turn
from companion.games.road.view.play_view import PlayView
from companion.ui.lookup_page import look_up
from companion.ui.paint import Painter


class TableActions(NamedTuple):
    """What the play screen can do besides playing a move."""

    touch_card: Callable[[], object]
    correct: Callable[[str], None]
    odds: Choice


def table(
    page: RoadPage,
    p: Painter,
    view: PlayView,
    offered: Sequence[Choice],
    actions: TableActions,
    cue: object,
    odds: OddsView | None,
) -> list[str]:
    """Draw the play screen. Returns the keys that Destiny can step to, the tools last."""
    at = layout(p.screen, view.meter is not None)
    if odds:
        odds = replace(odds, open_details=partial(look_up, page.shell, odds.details))
    if view.reply and (view.barter or view.lands or view.encounter):  # they need the whole middle
        view = replace(view, reply=None, summary=(view.reply.text, *view.summary))
    if view.barter:
        offered = [view.barter.done]
        pack = trade_screen(p, page.shell, view, view.barter, at, odds)
    else:
        if view.beat or view.reply:
            story_stage(page, p, view, offered, at, odds)
        elif view.lands:
            lands(page, p, view, offered, at, odds)
        elif view.encounter:
            encounter_screen(page, p, view, offered, at, actions.touch_card, odds)
        else:
            card_and_choices(page, p, view, offered, at, actions.touch_card, odds)
        pack = items.pack(p, page.shell, view, at.pack, page.game.touch)
    steps = [*(stop.key for stop in p.stops), "menu", actions.odds.key]
    previewed = p.focus or view.default
    ends = next((dict(choice.leaves) for choice in offered if choice.key == previewed), {})
    dashboard(p, view, at.figures, ends, actions.correct)
    if view.meter:
        meter_plate(p, view.meter, at.meter, ends.get("meter"), view.links.story)
    page.toolbar(p, at.tools, actions.odds)
    if cue:
        animate_turn(p, view, at, pack, cue)
    return steps
