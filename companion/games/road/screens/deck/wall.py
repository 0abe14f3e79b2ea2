"""Drawing the wall of My deck: its tabs, its cards and what their marks mean."""

from collections import Counter
from collections.abc import Sequence

from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.road.view.wall import Known, WallCard
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_COLOURS = {Known.WHOLE: ink.GOOD, Known.PARTLY: ink.AMBER, Known.UNSEEN: ink.DUST}


def draw_tab(p: Painter, tab: Choice, box: Box, chosen: bool) -> None:
    """Draw a deck's tab, with its note as the count beside the pictogram."""
    parts.tab(p, Choice(tab.key, "", tab.act), box, chosen)
    top, name = box.inset(2, 7).cut_top(24)
    mark, count = top.middle(76, top.h).cut_left(22, 2)
    p.icon(tab.icon, mark)
    p.text(tab.note, count, Size.NOTE, ink.BONE if chosen else ink.DUST, align="centre")
    p.text(tab.label, name, Size.NOTE, ink.BONE if chosen else ink.DUST, align="centre")


def draw_card(p: Painter, card: WallCard, box: Box, act: parts.Act) -> None:
    unseen = card.known is Known.UNSEEN
    parts.plate(p, card.key, box, act, ink.NIGHT if unseen else ink.RAISED)
    sticker, face = box.inset(4).cut_bottom(16, 1)
    name, above = face.cut_bottom(38)
    if card.picture:
        p.photo(face, card.picture)
        p.fill(name, ink.NIGHT, alpha=0.8 if card.title else 0)
    else:
        p.icon(card.icon, above, ink.EDGE if unseen else None, 40)
    colour = ink.DUST if unseen else ink.BONE
    p.text(card.title, name, Size.NOTE, colour, bold=not unseen, align="centre", name=True)
    p.text(card.sticker, sticker, Size.FINE, ink.DUST, align="centre")
    if card.known:
        badge = face.cut_top(22)[0].cut_right(22)[0]
        p.fill(badge, ink.NIGHT, 6)
        p.icon(card.known.mark.icon, badge, _COLOURS[card.known], 16)


def draw_legend(p: Painter, cards: Sequence[WallCard], box: Box) -> None:
    counts = Counter(card.known for card in cards)
    hint, box = box.cut_right(box.w * 0.4, 6)
    for known, place in zip(Known, box.grid(len(Known)), strict=True):
        mark, words = place.cut_left(16, 5)
        p.icon(known.mark.icon, mark, _COLOURS[known])
        p.text(f"{known.mark.text} · {counts[known]}", words, Size.NOTE)
    p.text(_("Show any card to teach or check it"), hint, Size.NOTE, ink.DUST, align="right")
