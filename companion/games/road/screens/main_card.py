"""The card in focus, large, and what is still to come on it."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.art import palette as ink
from companion.core.views import Choice, Face
from companion.games.road.view.play_view import PlayView
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.moving import TURN_AWAY, TURN_UP, moved, passing
from companion.ui.paint import Painter
from companion.ui.sizes import Size

TO_COME = 34
_LEAST = 190  # a lower card can't be read, so only its picture and name are drawn


def main_card(p: Painter, view: PlayView, box: Box, touch: Callable[[], object]) -> None:
    if view.to_come and box.h >= TO_COME:
        foot, box = box.cut_bottom(TO_COME, 4)
        to_come(p, view, foot)
    card = view.face
    if box.h < TOUCH:
        return
    if card is None:
        parts.card_back(p, view.awaited or "road", box)
        unofficial_stamp(p, view, box.inset(14, 20).cut_top(18)[0])
        return
    parts.halo(p, "card", box)
    p.target("card", box, touch)
    if view.unofficial and (box.h < _LEAST or any(m in p.pictures for m in card.markers)):
        foot, box = box.cut_bottom(16)
        unofficial_stamp(p, view, foot)
    if box.h < _LEAST:
        _in_brief(p, card, box)
    else:
        turned_up(p, "card", card, box)


def turned_up(p: Painter, name: str, card: Face, box: Box) -> None:
    back = partial(parts.card_back, p, card.kind, box)
    passing(p, f"{name} back", card.id, box, TURN_AWAY, back)
    with moved(p, name, card.id, box, TURN_UP):
        parts.card_face(p, card, box)


def _in_brief(p: Painter, card: Face, box: Box) -> None:
    p.fill(box, ink.PANEL, 8)
    p.cards.append((box, card))
    words = parts.thumbnail(p, card, box, box.w / 2)
    p.text(card.title, words.inset(8, 4), Size.BODY, bold=True, align="centre", name=True)


def unofficial_stamp(p: Painter, view: PlayView, box: Box) -> None:
    if view.unofficial:
        p.text(_("Unofficial practice deck"), box, Size.FINE, ink.DUST, align="centre")


def to_come(p: Painter, view: PlayView, box: Box) -> None:
    if view.to_come is None:
        return
    cards, chips, dangerous = view.to_come
    p.fill(box, ink.BLOOD if dangerous else ink.PANEL, 8)
    words, inside = _("Still to come"), box.inset(8, 2)
    free = inside.w - parts.chips_width(p, chips, Size.BODY) - 8
    caption, line = inside.cut_left(max(free, min(box.w / 2, p.text_width(words, Size.FINE))))
    if cards:
        name, caption = caption.cut_bottom(caption.h / 2)
        p.text(cards, name, Size.FINE, bold=True, name=True)
    p.text(words, caption, Size.FINE, ink.BONE if dangerous else ink.DUST)
    parts.chip_line(p, chips, line.inset(3, 0), Size.BODY, "right")
    p.link(box.cut_bottom(TOUCH)[0], view.links.rest_of_card)


def lands(p: Painter, view: PlayView, offered: Sequence[Choice], pair: Box) -> None:
    """Draw the two Lands, with a frame on the highlighted one."""
    taking = [choice for choice in offered if choice.key.startswith("land ")]
    places = pair.grid(2, gap=GAP + 4)
    for n, (land, choice, place) in enumerate(zip(view.lands, taking, places, strict=True)):
        parts.halo(p, choice.key, place)
        turned_up(p, f"land {n}", land, place)
