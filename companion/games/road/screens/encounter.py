"""An Encounter's reaction, which takes the whole middle of the play screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.odds.view import OddsView
from companion.games.road.screens import main_card, news, odds_panel
from companion.games.road.screens.dashboard import figure
from companion.games.road.screens.destiny_plate import destiny_plate
from companion.games.road.screens.play_layout import SEAM, Layout
from companion.games.road.screens.play_panels import RoadPage
from companion.games.road.view.encounter import EncounterView, Share, Side
from companion.games.road.view.play_view import PlayView
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.moving import STAMP, arrival, moved
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_COLUMNS = 3
_ANSWER, _DESTINY, _LINE = 76, 76, 23  # heights
_SHARE, _LEAST_SHARE = 50, 22  # the width of a card on either side
_FRIENDLY = ink.mix(ink.PANEL, ink.ACCENTS["encounter"], 0.3)
_COLOURS = {"attack": ink.BLOOD, "special": ink.mix(ink.PANEL, ink.ACCENTS["moral"], 0.25)}


def encounter_screen(
    page: RoadPage,
    p: Painter,
    view: PlayView,
    offered: Sequence[Choice],
    at: Layout,
    touch_card: Callable[[], object],
    odds: OddsView | None,
) -> None:
    reaction = view.encounter
    assert reaction
    answers = [choice for choice in offered if choice.key != "destiny"]
    rows, box = 1 if len(answers) <= _COLUMNS else 2, at.middle
    destiny = next((choice for choice in offered if choice.key == "destiny"), None)
    if destiny:
        roomy = rows == 1 and reaction.prospects
        plate, box = box.cut_bottom(_DESTINY if roomy else TOUCH, GAP)
    places, box = box.cut_bottom(_ANSWER if rows == 1 else 2 * TOUCH + SEAM, SEAM)
    if rows == 1 or not destiny:
        line, box = box.cut_bottom(_LINE, 1)
        p.text(f"{view.instruction}.", line, Size.BODY, ink.AMBER, bold=True, name=True)
        view = replace(view, instruction="")
    _reaction(p, reaction, at.road, box, (page.game.head, reaction.headline))
    framed = view.answers_wait and not p.focus  # an arrow key can still pick out one answer
    if framed:
        p.glow(places, ink.AMBER, alpha=0.4)
    page.choices(p, answers, places, _COLUMNS, rows)
    if framed:
        p.outline(places.inset(-1), ink.AMBER, 3)
    if destiny:
        destiny_plate(p, destiny, reaction.prospects, plate)
    _card_and_news(p, view, at.card, touch_card, odds)


def _card_and_news(
    p: Painter, view: PlayView, card: Box, touch_card: Callable[[], object], odds: OddsView | None
) -> None:
    """Any news, as after Undo, goes under the card. So does an instruction that had no room."""
    height = news.least_height(p, view, card.w)
    if view.notice:
        height += news.notice_height(p, view.notice, card.w)
    if height > 0:
        foot, card = card.cut_bottom(min(height + GAP, card.h / 2), GAP)
        news.news(p, view, foot, note=bool(view.notice))
    main_card.main_card(p, view, odds_panel.under(p, odds, card), touch_card)


def _reaction(p: Painter, view: EncounterView, banner: Box, body: Box, cue: object) -> None:
    colour = _COLOURS.get(view.icon, _FRIENDLY)
    p.fill(body, ink.mix(ink.NIGHT, colour, 0.4), 8)
    p.fill(banner, colour, 8)
    p.link(banner._replace(h=TOUCH), view.about_them)
    with moved(p, "reaction", cue, banner, STAMP):
        mark, words = banner.inset(12, 2).cut_left(34, 12)
        p.icon(view.icon, mark, ink.BONE, 34)
        sizes = (s for s in (Size.TITLE, Size.HEAD) if p.fits(view.headline, words, s, bold=True))
        p.text(view.headline, words, next(sizes, Size.BODY), bold=True, name=True)
    body = body.inset(8, 3)
    if view.verdict and (body.h >= 70 or not view.sides):
        line, body = body.cut_bottom(20)
        parts.chip_line(p, view.verdict, line, Size.NOTE)
    if view.sides is None:
        fits = parts.chips_fit(p, view.effect, body, Size.HEAD)
        parts.chips(p, view.effect, body, Size.HEAD if fits else Size.NOTE, "centre")
        return
    ours, theirs = body.grid(2, gap=44)
    between = ours._replace(x=ours.right, w=44)
    p.icon(view.icon, between, ink.DUST, 22)
    p.link(ours._replace(h=TOUCH, y=body.bottom - TOUCH), view.about_us)
    with moved(p, "our side", cue, ours, arrival(-40, 0)):
        _side(p, view.sides[0], ours, mirrored=True)
    with moved(p, "their side", cue, theirs, arrival(40, 0)):
        _side(p, view.sides[1], theirs, mirrored=False)


def _side(p: Painter, side: Side, box: Box, *, mirrored: bool) -> None:
    """The two figures face each other in the middle, and their cards stand behind them."""
    cut = Box.cut_right if mirrored else Box.cut_left
    size, total = Size.HERO if box.h >= Size.HERO else Size.TITLE, figure(side.figure)
    number, box = cut(box, p.text_width(total, size, bold=True) + 2, 10)
    p.text(total, number, size, bold=True, align="centre")
    caption, cards = box.cut_top(17, 1)
    words = [Chip(side.icon, side.caption, "dim")]
    parts.chip_line(p, words, caption, Size.FINE, "right" if mirrored else "left")
    width = min(_SHARE, cards.w / max(1, len(side.shares)))
    for share in side.shares if width >= _LEAST_SHARE else ():
        place, cards = cut(cards, width - 2, 2)
        _share(p, share, place)


def _share(p: Painter, share: Share, box: Box) -> None:
    parts.artwork(p, share.card, box)
    if share.amount is not None:
        tag = box.cut_bottom(15)[0].cut_right(16)[0]
        p.fill(tag, ink.NIGHT, 3, 0.9)
        p.text(str(share.amount), tag, Size.FINE, bold=True, align="centre")
