"""The travellers: their tiles, and the tokens that stand for them on the map."""

from collections.abc import Sequence

from companion.art import palette as ink
from companion.core.views import Chip
from companion.games.travel.journey.rules.state import AWAY, Traveller, is_side
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import CORNER, Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_HUES = ("encounter", "fatality", "moral", "energy", "green", "destiny", "orange", "life")
_BROAD = 120  # from here on, the portrait stands beside the figures


def hue(who: Traveller) -> ink.Colour:
    return ink.ACCENTS[_HUES[who.number - 1]]


def portrait(who: Traveller) -> str:
    return f"trip-traveller-{who.number}"


def token(p: Painter, who: Traveller, box: Box, size: float, marked: bool = False) -> None:
    """Draw a traveller's number in their colour. A ring marks who moves next."""
    disc = box.middle(size, size)
    if marked:
        p.fill(disc.inset(-2.5), ink.BONE, size)
    p.fill(disc.inset(-1), ink.NIGHT, size)
    p.fill(disc, hue(who), size)
    if who.unconscious:
        p.fill(disc.inset(2), ink.NIGHT, size)
        p.icon("weight" if who.carried else "night", disc, hue(who), size * 0.55)
    else:
        letters = Size.NOTE if size >= 22 else Size.FINE
        p.text(str(who.number), disc, letters, ink.NIGHT, bold=True, align="centre")


def conditions(who: Traveller) -> list[Chip]:
    """List whatever is out of the ordinary for a traveller, the gravest first."""
    every = (
        (who.carried, "weight", _("Carried")),
        (who.unconscious and not who.carried, "night", _("Unconscious")),
        (who.place == AWAY, "walk", _("Left combat")),
        (who.fasting, "close", _("Fasting")),
        (not who.supplies, "ammo", _("Low ammo")),
    )
    return [Chip(icon, name, "bad") for is_so, icon, name in every if is_so]


def _stock(who: Traveller) -> list[Chip]:
    return [
        Chip("supplies", str(who.supplies), "plain" if who.supplies else "bad"),
        Chip("handicaps", str(who.handicaps), "bad" if who.handicaps else "dim"),
    ]


def tile(p: Painter, who: Traveller, box: Box, *, chosen: bool, act: parts.Act) -> None:
    colour = ink.mix(ink.RAISED, ink.AMBER, 0.3) if chosen else ink.RAISED
    parts.plate(p, f"person {who.number}", box, act, colour)
    signs = [chip._replace(text="") for chip in conditions(who)]
    if box.w >= _BROAD:
        picture, rest = box.inset(4).cut_left(40, 4)
        name, stock, more = rest.grid(1, 3, 0)
        _figures(p, _stock(who), stock, Size.NOTE)
        parts.chip_line(
            p, [Chip("essence", str(who.essence), "dim"), *signs[:3]], more, Size.FINE, "left"
        )
    else:
        picture, rest = box.inset(4, 3).cut_top(28)
        name, stock = rest.inset(-2, 0).grid(1, 2, 0)
        _figures(p, _stock(who), stock, Size.FINE)
    p.subject(picture, portrait(who))
    if who.unconscious:
        p.fill(picture, ink.NIGHT, alpha=0.55)
    token(p, who, picture.cut_top(16)[0].cut_left(16)[0], 15, chosen)
    if is_side(who.place):  # the map has no room to say who is in which side
        tag = picture.cut_bottom(15)[0].cut_right(24)[0]
        p.fill(tag, ink.NIGHT)
        p.text(who.place, tag, Size.FINE, ink.AMBER, bold=True, align="centre")
    elif signs and box.w < _BROAD:
        p.icon(signs[0].icon, picture.cut_right(15)[0], ink.BAD, 14)
    size = Size.NOTE if box.w >= _BROAD else Size.FINE
    p.text(
        who.name, name, size, bold=True, align="left" if box.w >= _BROAD else "centre", name=True
    )


def _figures(p: Painter, row: Sequence[Chip], box: Box, size: Size) -> None:
    for chip, place in zip(row, box.grid(len(row), gap=0), strict=True):
        parts.chip_line(p, [chip], place, size, "left")


def at_the_end(p: Painter, who: Traveller, box: Box) -> None:
    """Draw a traveller's whole sheet."""
    p.fill(box, ink.NIGHT, CORNER, 0.86)
    picture, rest = box.inset(4).cut_left(min(box.h - 8, 64), 8)
    p.subject(picture, portrait(who))
    name, figures = rest.middle(rest.w, min(rest.h, 66)).cut_top(min(24, rest.h * 0.45))
    p.text(who.name, name, Size.BODY, bold=True, name=True)
    row = [*_stock(who), Chip("essence", str(who.essence)), Chip("", f"{_('XP')} {who.xp}", "good")]
    signs = [Chip("night", "", "bad")] if who.unconscious else []
    parts.chips(p, [*row, *signs], figures, Size.NOTE if box.h > 60 else Size.FINE)
