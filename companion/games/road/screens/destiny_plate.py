"""The Destiny choice at a reaction, with the three reactions that a credit may bring."""

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.view.encounter import Prospect, Prospects
from companion.games.road.view.faces import back_icon
from companion.games.road.view.words import symbol_label
from companion.ui import parts
from companion.ui.choice_row import choice_row
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_LABEL, _ODDS = 96, 62  # widths
_COLOUR = ink.ACCENTS["destiny"]


def destiny_plate(p: Painter, choice: Choice, prospects: Prospects | None, box: Box) -> None:
    if prospects is None:
        choice_row(p, choice, box)
        return
    parts.plate(p, choice.key, box, choice.act, ink.mix(ink.RAISED, _COLOUR, 0.1))
    left, box = box.cut_left(_LABEL + _ODDS if choice.odds else _LABEL)
    left = parts.beside_odds(p, choice.odds, left).inset(4, 0)
    label, cost = left.middle(left.w, 52).cut_top(28)
    p.text(choice.label, label, Size.HEAD, bold=True, align="centre")
    parts.chip_line(p, choice.chips, cost, Size.BODY if len(choice.chips) < 2 else Size.NOTE)
    note, cells = box.inset(4, 3).cut_bottom(15, 1)
    p.text(prospects.note, note, Size.FINE, ink.DUST, align="centre")
    known = sum(prospect.backs for prospect in prospects.each)
    for prospect, cell in zip(prospects.each, cells.grid(3, gap=4), strict=True):
        _prospect(p, prospect, prospects.backs if known else 0, cell)
        if known == prospects.backs and not prospect.backs:  # it can't come
            p.fill(cell, ink.RAISED, 5, 0.6)


def _prospect(p: Painter, prospect: Prospect, total: int, box: Box) -> None:
    p.fill(box, ink.NIGHT, 5, 0.7)
    head, outcome = box.inset(5, 2).cut_top(18, 4)
    if total:
        bar = head._replace(y=head.bottom + 1, h=3)
        p.fill(bar, ink.EDGE)
        p.fill(bar._replace(w=bar.w * prospect.backs / total), _COLOUR)
        share = f"{prospect.backs}/{total}"
        count, head = head.cut_right(p.text_width(share, Size.FINE, bold=True) + 1, 2)
        p.text(share, count, Size.FINE, bold=True, align="right")
    name = Chip(back_icon(prospect.symbol), symbol_label(prospect.symbol), "dim")
    if parts.chips_width(p, [name]) > head.w * p.emphasis:
        name = name._replace(text="")
    parts.chip_line(p, [name], head, Size.FINE, "left")
    roomy = parts.chips_width(p, prospect.outcome, Size.NOTE) <= outcome.w * p.emphasis
    parts.chip_line(p, prospect.outcome, outcome, Size.NOTE if roomy else Size.FINE)
