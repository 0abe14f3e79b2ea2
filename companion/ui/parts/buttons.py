"""What can be touched, in three ranks: the main button, other plates, and quiet tools."""

from collections.abc import Callable

from companion.art import palette as ink
from companion.art.palette import Colour
from companion.core.views import Forecast
from companion.ui.geometry import CORNER, Box
from companion.ui.paint import Painter
from companion.ui.parts.odds import beside_odds
from companion.ui.sizes import Size

Act = Callable[[], object]
FADED = ink.mix(ink.PANEL, ink.DUST, 0.6)  # the words of what can't be used just now


def title(p: Painter, text: str, bar: Box) -> None:
    """A page's title. One that is a whole sentence is a heading, on two lines."""
    text, colour = (p.hint, ink.AMBER) if p.hint else (text, ink.BONE)
    size = Size.TITLE if p.fits(text, bar, Size.TITLE, bold=True) else Size.HEAD
    p.text(text, bar, size, colour, bold=True, name=True)


def halo(p: Painter, key: str, box: Box) -> None:
    """Draw the highlight around a picture or a card, if Confirm would take it."""
    if p.focus == key:
        p.glow(box.inset(-3), ink.AMBER)
        p.fill(box.inset(-3), ink.AMBER, CORNER + 3)
        p.fill(box, ink.NIGHT, CORNER)  # a photo may not fill its box, and has its name below


def plate(p: Painter, key: str, box: Box, act: Act, colour: Colour = ink.RAISED) -> None:
    """A surface that can be touched. The one that Confirm takes is lit, with a thick edge."""
    if p.focus == key:
        p.glow(box, ink.AMBER, alpha=0.5)
        p.slab(box, ink.mix(colour, ink.AMBER, 0.16))
        p.outline(box, ink.AMBER, 3)
    else:
        p.slab(box, colour)
    p.target(key, box, act)


def is_figure(label: str) -> bool:
    """A figure or a sign that stands alone is written larger."""
    return 0 < len(label) <= 3 and not any(map(str.isalpha, label))


def button(
    p: Painter,
    key: str,
    box: Box,
    label: str,
    act: Act,
    icon: str = "",
    *,
    live: bool = True,
    main: bool = False,
    odds: Forecast | None = None,
) -> None:
    """A button. The `main` one is the page's purpose, and a page has one at most."""
    if main and live:
        if p.focus == key:
            p.glow(box, ink.AMBER)
        p.slab(box, ink.mix(ink.NIGHT, ink.AMBER, 0.9))
        if p.focus == key:
            p.outline(box, ink.BONE, 3)
        p.target(key, box, act)
    else:
        plate(p, key, box, act, ink.RAISED if live else ink.PANEL)
    box, icon = beside_odds(p, odds, box), "" if odds else icon
    _legend(p, box, label, icon, FADED if not live else ink.NIGHT if main else ink.BONE)


def tool(
    p: Painter, key: str, box: Box, label: str, act: Act, icon: str = "", *, live: bool = True
) -> None:
    """A quiet button with no plate, such as Back or Undo."""
    if lit := p.focus == key:
        p.fill(box, ink.AMBER, CORNER, 0.1)
        p.outline(box, ink.AMBER, 2)
    p.target(key, box, act)
    _legend(p, box, label, icon, FADED if not live else ink.BONE if lit else ink.DUST, quiet=True)


def _legend(
    p: Painter, box: Box, label: str, icon: str, colour: Colour, *, quiet: bool = False
) -> None:
    inside = box.inset(4 if box.w < 110 else 8, 4)
    if icon and not label:
        p.icon(icon, box, colour, 28)
    elif icon and box.w < 2 * box.h:
        size, mark = (Size.NOTE, 24) if box.h < 90 else (Size.BODY, 40)
        inside = box.inset(3, 1)
        caption = inside.cut_top(mark + 2)[1]
        with p.fitted("legend", box, [size], lambda _: p.fits(label, caption, size)):
            height = min(caption.h, p.text_height(label, caption.w, size))
            top, caption = inside.middle(inside.w, mark + 2 + height).cut_top(mark, 2)
            p.icon(icon, top, colour, mark - 2)
            p.text(label, caption, size, colour, align="centre")
    else:
        size = Size.BODY if quiet or box.w < 190 else Size.HEAD
        size = Size.TITLE if is_figure(label) else Size.HEAD if len(label) == 1 else size
        if icon:
            mark_place, inside = inside.inset(2, 0).cut_left(28, 10)
            p.icon(icon, mark_place, colour, 26)
        p.text(label, inside, size, colour, bold=True, align="left" if icon else "centre")
