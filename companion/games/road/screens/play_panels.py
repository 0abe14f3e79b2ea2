"""The middle of the play screen: sharing its room between the card, the news and the choices."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil

from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.odds.view import OddsView
from companion.games.road.screens import main_card, news, odds_panel
from companion.games.road.screens.play_layout import SEAM, Layout
from companion.games.road.screens.road_strip import road_strip
from companion.games.road.view.play_view import PlayView
from companion.ui.game_page import GamePage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter

RoadPage = GamePage[RoadController]

_ROW = TOUCH + SEAM
_MOST_COLUMNS = 3
_ALONE, _EASE = 84, 20  # the least height of choices side by side, and what more they can use


def lands(
    page: RoadPage,
    p: Painter,
    view: PlayView,
    offered: Sequence[Choice],
    at: Layout,
    odds: OddsView | None,
) -> None:
    corner, box = at.across(at.middle.y + SEAM)
    _road_and_news(p, view, at.road, corner)
    box = box.cut_bottom(_rows_high(box))[0]
    pair, box = box.cut_left(min(box.h * 1.42, box.w / 2), 8)
    main_card.lands(p, view, offered, odds_panel.under(p, odds, pair, 2 * SEAM))
    rows = int((box.h + SEAM) / _ROW)
    box = box.middle(box.w, min(box.h, 96 * len(offered)))
    page.choices(p, offered, box, 1 if len(offered) <= rows else 2, rows)
    p.links = [(_clear_of(place, box), link) for place, link in p.links]


def _rows_high(box: Box) -> float:
    return int((box.h + SEAM) / _ROW) * _ROW - SEAM


def card_and_choices(
    page: RoadPage,
    p: Painter,
    view: PlayView,
    offered: Sequence[Choice],
    at: Layout,
    touch_card: Callable[[], object],
    odds: OddsView | None,
) -> None:
    card, told, room = at.card, at.middle, at.middle
    rest = replace(view, summary=(), chores=(), earned=())
    long = len(view.chores) > 2 and not _grid(p, view, offered, room, listed=True)
    if long and _grid(p, rest, offered, room, listed=False):
        # A long checklist, as at set-up, matters more than the card, and takes its place.
        listed = replace(view, warning="", instruction="")
        height = news.least_height(p, listed, card.w, listed=True) + 2 * GAP
        checklist, card = card.cut_bottom(min(height, card.h - TOUCH - GAP), GAP)
        news.news(p, listed, checklist)
        view = rest
    grid = len(view.chores) > 1 and _grid(p, view, offered, room, listed=True)
    if grid := grid or _grid(p, view, offered, room, listed=False):
        columns, height = grid
        places, told = told.cut_bottom(height, SEAM)
    else:  # a full pack has a choice for each item, and the card gives them and the news its room
        columns, places = _MOST_COLUMNS, told.cut_bottom(_rows_high(told))[0]
        needed = news.least_height(p, view, card.w) + GAP
        told, card = card.cut_bottom(min(max(needed, card.h / 3), card.h - TOUCH - GAP), GAP)
    main_card.main_card(p, view, odds_panel.under(p, odds, card), touch_card)
    _road_and_news(p, view, at.road, told)
    page.choices(p, offered, places, columns, max(1, int((places.h + SEAM) / _ROW)))
    p.links = [(_clear_of(box, places), link) for box, link in p.links]


def _clear_of(link: Box, choices: Box) -> Box:
    """Move a look-up's touch area up until it covers no choice."""
    over = link.bottom - choices.y if link.y < choices.y and link.right > choices.x + 1 else 0
    return link._replace(y=link.y - max(0, over))


def _grid(
    p: Painter, view: PlayView, offered: Sequence[Choice], box: Box, *, listed: bool
) -> tuple[int, float] | None:
    """The columns and the height of the choices: as few columns as leave the news its room."""
    count, room = len(offered), box.h - news.least_height(p, view, box.w, listed=listed) - SEAM
    if count <= _MOST_COLUMNS and not any(c.chips or c.refusal for c in offered):
        height = TOUCH + 8 if count else 0
        return (max(1, count), height) if height <= room or not listed else None
    for columns in range(1, _MOST_COLUMNS + 1):
        rows = ceil(count / columns)
        least = _ALONE if rows == 1 < columns else rows * _ROW - SEAM
        if least <= room and (count, columns) != (3, 2):
            return columns, min(room, least + _EASE if columns > 1 and rows < 3 else least)
    return (count, _ALONE) if count <= _MOST_COLUMNS and not listed else None


def _road_and_news(p: Painter, view: PlayView, road: Box, box: Box) -> None:
    """Draw the road and the news. A notice that doesn't fit by the news replaces the road."""
    spare = box.h - news.least_height(p, view, box.w)
    beside = bool(view.notice) and news.notice_height(p, view.notice, box.w) <= spare
    if view.notice and not beside:
        news.notice(p, view.notice, road)
    else:
        road_strip(p, view, road)
    news.news(p, view, box, note=beside)
