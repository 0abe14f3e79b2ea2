"""The trade screen: their cards at the left, yours at the right, and a balance between."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.odds.view import OddsView
from companion.games.road.rules.cards import colour_label
from companion.games.road.screens import items, main_card, news, odds_panel
from companion.games.road.screens.balance import HEIGHT, balance
from companion.games.road.screens.dashboard import figure
from companion.games.road.screens.play_layout import SEAM, Layout
from companion.games.road.screens.trade_decks import ON_SHOW
from companion.games.road.view.barter import BarterView, Deal, StallView
from companion.games.road.view.play_view import PlayView
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell
from companion.ui.sizes import Size

_SIGN = 22
_IN_VIEW = 3  # stalls
_LEAST_TERMS, _FULL_TERMS = 48, 110  # the heights of a deal's terms, in two lines and in full


def trade_screen(
    p: Painter, shell: Shell, view: PlayView, trade: BarterView, at: Layout, odds: OddsView | None
) -> dict[str, Box]:
    """Draw the trade screen. Returns where each of the player's cards lies."""
    corner, box = at.across(at.road.y)
    if view.notice:
        news.notice(p, view.notice, corner)
    else:
        p.text(f"{view.instruction}.", corner, Size.BODY, ink.AMBER, bold=True)
    theirs, box = box.cut_left(box.w * 0.47, 8)
    ours, between = box.cut_right(max(3 * TOUCH + 2 * SEAM, box.w * 0.49), 8)
    if view.meter:  # the meter keeps its usual place, above the pack
        ours = ours.cut_top(at.meter.h, SEAM)[1]
    first = trade.deals[0] if trade.deals else None
    deal = next((deal for deal in trade.deals if deal.choice.key == p.focus), first)
    _stalls(p, trade.stalls, theirs)
    places = _goods(p, shell, view, trade, deal, ours)
    if view.to_come:
        foot, between = between.cut_bottom(main_card.TO_COME, SEAM)
        main_card.to_come(p, view, foot)
    scales, words = between.cut_top(HEIGHT, SEAM)
    told = replace(view, instruction="")
    news_height = news.least_height(p, told, words.w, listed=True)
    kept = _LEAST_TERMS if deal else max(0, min(news_height + 1, _LEAST_TERMS))
    above_odds = odds_panel.under(p, odds, words.cut_top(kept, SEAM)[1], SEAM)
    words, between = (box._replace(h=above_odds.bottom - box.y) for box in (words, between))
    if deal:
        balance(p, trade, deal, scales)
        _terms(p, trade, deal, words)
    elif news_height <= words.h:
        balance(p, trade, deal, scales)
        news.news(p, told, words)
    else:
        news.news(p, told, between)
    _bottom_row(p, trade, at.pack, odds.best_deal if odds else None)
    return places


def _stalls(p: Painter, stalls: Sequence[StallView], box: Box) -> None:
    """A lone stall shows its cards larger. More than three stalls scroll."""
    lone = len(stalls) == 1 and len(stalls[0].wares) <= 6
    columns = 3 if lone else ON_SHOW
    rows = [2 if lone else max(1, ceil(len(stall.wares) / columns)) for stall in stalls]
    in_view = min(sum(rows), _IN_VIEW) or 1
    pitch = (box.h + SEAM - _SIGN * min(len(stalls), _IN_VIEW)) / in_view
    height = sum(_SIGN + pitch * count for count in rows) - SEAM

    with p.scrolling(p.long_texts.setdefault("stalls", Scroll()), box, height) as tall:
        for stall, count in zip(stalls, rows, strict=True):
            sign, rest = tall.cut_top(_SIGN)
            shelf, tall = rest.cut_top(pitch * count - SEAM, SEAM)
            _stall(p, stall, sign, shelf.grid(columns, count, SEAM))


def _stall(p: Painter, stall: StallView, sign: Box, places: Sequence[Box]) -> None:
    terms = [Chip(stall.colour, colour_label(stall.colour)), Chip("value", str(stall.price))]
    price, trader = sign.cut_left(parts.chips_width(p, terms, Size.NOTE) + 1, 12)
    parts.chips(p, terms, price, Size.NOTE)
    p.text(stall.trader, trader, Size.NOTE, ink.DUST, name=True)
    if not stall.wares:
        p.text(_("This Trade deck is empty"), places[0]._replace(w=sign.w), Size.NOTE, ink.DUST)
    for ware, place in zip(stall.wares, places, strict=False):
        items.item(p, ware.key, ware.card, place, ware.act, "weight")


def _goods(
    p: Painter, shell: Shell, view: PlayView, trade: BarterView, deal: Deal | None, box: Box
) -> dict[str, Box]:
    sign, box = box.cut_top(_SIGN)
    parts.chips(p, [Chip("finding", _("Your pack"))], sign, Size.NOTE)
    if view.unofficial:
        foot, box = box.cut_bottom(18, 2)
        main_card.unofficial_stamp(p, view, foot)
    given = {card.id for card in deal.given} if deal else set()
    cards = [replace(ware.card, selected=ware.key in given) for ware in trade.goods]
    acts = {ware.key: ware.act for ware in trade.goods}
    count = len(cards)
    rows = 4 if count > 9 and box.h >= 4 * TOUCH + 3 * SEAM else 3
    slots = box.grid(2 if count <= 6 else 3, rows, SEAM)
    for empty in slots[count:]:
        p.fill(empty, ink.PANEL, 8, 0.5)
    places = items.as_many_as_fit(p, shell, cards, slots, lambda card: acts[card]())
    for card in cards:
        if card.id in places:
            items.item(p, card.id, card, places[card.id], acts[card.id], "value")
    return places


def _terms(p: Painter, trade: BarterView, deal: Deal, box: Box) -> None:
    does = tuple(chip for card in trade.wanted for chip in card.does)
    sides = ((_("You get"), trade.wanted, does), (_("You give"), deal.given, ()))
    for (caption, cards, chips), place in zip(sides, box.grid(1, 2, 2), strict=True):
        titles = " + ".join(card.title for card in cards) or "…"
        if box.h < _FULL_TERMS:
            head, names = place.cut_left(p.text_width(caption, Size.FINE) + 1, 6)
            p.text(caption, head, Size.FINE, ink.DUST)
            p.text(titles, names, Size.FINE, bold=True, name=True)
            continue
        head, rest = place.cut_top(18)
        p.text(caption, head, Size.NOTE, ink.DUST, align="centre")
        line, names = rest.cut_bottom(22 if chips else 0)
        size = Size.BODY if p.fits(titles, names, Size.BODY, bold=True) else Size.NOTE
        used = p.text(titles, names, size, bold=True, align="centre", valign="top", name=True)
        parts.chip_line(p, chips, line._replace(y=used.bottom), Size.NOTE)


def _bottom_row(p: Painter, trade: BarterView, box: Box, best: Choice | None) -> None:
    """Done trading never moves, so a double tap on Deal can't hit another deal."""
    done, box = box.cut_right(150, GAP)
    if best:
        _best_deal(p, best, box)
    elif trade.teach:
        teach = trade.teach
        parts.button(p, teach.key, box, teach.label, teach.act, teach.icon)
    deals = trade.deals
    if not all(parts.has_picture(p, card) for deal in deals for card in deal.given):
        deals = deals[:2]  # names take more room than pictures
    for number, (deal, place) in enumerate(zip(deals, box.grid(len(deals) or 1), strict=False)):
        if number:
            _other_payment(p, deal, place)
        elif deal.choice.refusal or deal.choice.note:
            parts.choice(p, deal.choice, place)
        else:
            key, label, close = deal.choice.key, deal.choice.label, deal.choice.act
            icon, odds = deal.choice.icon, deal.choice.odds
            parts.button(p, key, place, label, close, icon, main=True, odds=odds)
    parts.choice(p, trade.done, done)


def _best_deal(p: Painter, deal: Choice, box: Box) -> None:
    """The deal that the odds suggest. A touch lays it on the balance, with its names in full."""
    parts.plate(p, deal.key, box, deal.act)
    label, price = parts.beside_odds(p, deal.odds, box).inset(8, 3).cut_top(26)
    p.text(deal.label, label, Size.BODY, bold=True, name=True)
    p.text(deal.note, price, Size.FINE, ink.DUST, name=True)


def _other_payment(p: Painter, deal: Deal, box: Box) -> None:
    parts.plate(p, deal.choice.key, box, deal.choice.act)
    caption, cards = box.inset(6, 4).cut_top(17, 1)
    words = Chip("", _("Or pay"), "dim")
    parts.chips(p, [words, Chip("value", figure(deal.worth))], caption, Size.FINE, "centre")
    if deal.choice.odds:
        column, cards = cards.cut_right(parts.TAG[0], SEAM)
        parts.odds_box(p, deal.choice.odds, column)
    if all(parts.has_picture(p, card) for card in deal.given):
        row = cards.middle(min(cards.w, len(deal.given) * cards.h), cards.h - 2)
        for card, place in zip(deal.given, row.grid(len(deal.given), gap=2), strict=True):
            parts.artwork(p, card, place)
    else:
        p.text(
            " + ".join(card.title for card in deal.given),
            cards,
            Size.FINE,
            align="centre",
            name=True,
        )
