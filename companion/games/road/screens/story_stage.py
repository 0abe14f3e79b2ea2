"""A beat or a reply on the play screen: its picture at the left, and its words in the middle."""

from collections.abc import Sequence
from dataclasses import replace

from companion.art import palette as ink
from companion.art.silhouette import silhouette
from companion.core.views import Choice
from companion.games.road.odds.view import OddsView
from companion.games.road.screens import news, odds_panel
from companion.games.road.screens.play_layout import SEAM, Layout
from companion.games.road.screens.play_panels import RoadPage
from companion.games.road.screens.road_strip import road_strip
from companion.games.road.view.play_view import PlayView
from companion.games.road.view.scenario_words import Passage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.moving import arrival, moved
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size

_COLUMNS = 3  # of choices, at most
_ROW = 80  # the height of choices that stand side by side
_MARGIN, _PARAGRAPH_GAP = 14, 8
_REPLY_INK = ink.mix(ink.BONE, ink.AMBER, 0.3)


def story_stage(
    page: RoadPage,
    p: Painter,
    view: PlayView,
    offered: Sequence[Choice],
    at: Layout,
    odds: OddsView | None,
) -> None:
    """A reply needs no touch: it stands over the next beat, or over the next thing to do."""
    scene = view.beat or view.reply
    assert scene
    picture(p, scene, at.card.cut_top(at.card.w)[0])
    left, middle = odds_panel.under(p, odds, at.card), at.middle
    if view.notice:
        news.notice(p, view.notice, at.road)
    else:
        road_strip(p, view, at.road)
    if offered:
        rows = 1 if len(offered) <= _COLUMNS else 2
        costs = any(choice.chips or choice.refusal or choice.odds for choice in offered)
        height = _ROW if rows == 1 and costs else rows * (TOUCH + SEAM) - SEAM
        places, middle = middle.cut_bottom(height, SEAM)
        page.choices(p, offered, places, _COLUMNS, rows)
    if view.beat:
        left = _news_at_foot(p, replace(view, instruction=""), left)
    else:
        left = _news_at_foot(p, replace(view, instruction="", chores=(), warning=""), left)
        middle = _news_at_foot(p, replace(view, summary=(), earned=()), middle.inset(_MARGIN, 0))
        middle = middle.inset(-_MARGIN, 0)
    _caption(p, scene.title, left.cut_top(min(left.h, at.card.w + 4))[0])
    prose(p, view.reply, view.beat, middle.inset(_MARGIN, 2))


def _news_at_foot(p: Painter, view: PlayView, box: Box) -> Box:
    """Draw whatever news there is at the foot of a box, and return the rest of the box."""
    height = news.least_height(p, view, box.inset(GAP, 0).w, listed=len(view.chores) < 3)
    if height <= 0:
        return box
    foot, rest = box.cut_bottom(min(height + 2 * GAP, box.h - TOUCH))
    if foot.y < box.y + box.w and box.h > box.w:  # it lies over the picture
        p.fill(foot, ink.NIGHT, 8, 0.9)
    news.news(p, view, foot.inset(GAP, 2))
    return rest


def picture(p: Painter, passage: Passage, box: Box) -> None:
    p.glow(box.inset(-12), ink.NIGHT, 18, 1)  # so that its dark edge melts into the ground
    p.subject(box, passage.subject, silhouette)


def _caption(p: Painter, title: str, box: Box) -> None:
    """Write a passage's title at the foot of its picture."""
    room = box.inset(GAP, 0)
    height = p.text_height(title, room.w, Size.HEAD, bold=True) + 8
    line = box.cut_bottom(height)[0]
    p.glow(line, ink.NIGHT, 12, 0.9)
    p.text(title, line.inset(GAP, 0), Size.HEAD, ink.AMBER, bold=True, align="centre", name=True)


def prose(
    p: Painter, reply: Passage | None, passage: Passage | None, box: Box, *, top: bool = False
) -> None:
    """Set a reply in italics and then a passage, as large as fits. What is too long scrolls."""
    paragraphs = [each for each in (reply, passage) if each]

    def heights(size: Size) -> list[float]:
        found = []
        for each in paragraphs:
            with p.book_type(italic=each is reply):
                found.append(p.text_height(each.text, box.w, size) + _PARAGRAPH_GAP)
        return found

    def total(size: Size) -> float:
        return sum(heights(size)) - _PARAGRAPH_GAP

    key = tuple(each.text for each in paragraphs)
    with p.fitted("prose", box, (Size.HEAD, Size.BODY), lambda s: total(s) <= box.h) as size:
        window = box.middle(box.w, min(box.h, total(size)))
        window = window._replace(y=box.y) if top else window
        scroll = p.long_texts.setdefault(key, Scroll())
        with (
            moved(p, "prose", key, box, arrival(0, 8)),
            p.scrolling(scroll, window, total(size)) as rest,
        ):
            for each, height in zip(paragraphs, heights(size), strict=True):
                place, rest = rest.cut_top(height - _PARAGRAPH_GAP, _PARAGRAPH_GAP)
                with p.book_type(italic=each is reply):
                    colour = _REPLY_INK if each is reply else ink.BONE
                    p.text(each.text, place, size, colour, name=True)
