"""The balance of a trade, which tips towards whichever side is worth more."""

from collections.abc import Sequence
from math import radians, sin

from companion.art import palette as ink
from companion.core.views import Chip, Tile, Tone
from companion.games.road.screens.dashboard import figure
from companion.games.road.view.barter import BarterView, Deal
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.moving import lowered, tilted
from companion.ui.paint import Painter
from companion.ui.sizes import Size

HEIGHT = 150
_DEGREES, _MOST = 6, 2  # the tilt for each point of difference, and the most points that count
_PAN, _CARD = 76, 38


def balance(p: Painter, trade: BarterView, deal: Deal | None, box: Box) -> None:
    given, worth = (deal.given, deal.worth) if deal else ((), 0)
    tilt = _DEGREES * max(-_MOST, min(_MOST, (worth or 0) - trade.price))
    metal = ink.DUST if deal else ink.EDGE
    beam = box.inset(0, 22).cut_top(4)[0].middle(min(box.w, 220) - _PAN, 4)
    post = Box(beam.centre[0] - 2, beam.y, 4, box.bottom - beam.y - 8)
    p.fill(post, metal)
    p.fill(post.cut_bottom(5)[0].inset(-14, 0), metal, 2)
    with tilted(p, "beam", beam, tilt):
        p.fill(beam, metal, 2)
    p.fill(beam.middle(12, 12), ink.AMBER if deal else metal, 6)
    dip = beam.w / 2 * sin(radians(tilt))
    tone: Tone = "good" if trade.wanted and (worth or 0) >= trade.price else "bad"
    sides = (
        ("theirs", beam.x, -dip, trade.wanted, Chip("value", str(trade.price))),
        ("ours", beam.right, dip, given, Chip("value", figure(worth), tone)),
    )
    for name, x, down, cards, total in sides:
        with lowered(p, name, down):
            pan = Box(x - _PAN / 2, beam.y + down + 76, _PAN, 5)
            p.line([(pan.x + 2, pan.y), (x, beam.y + 2 + down), (pan.right - 2, pan.y)], ink.EDGE)
            p.fill(pan, metal, 2)
            _load(p, cards, pan)
            if deal:
                parts.chips(p, [total], pan._replace(y=pan.bottom + 3, h=28), Size.BODY, "centre")


def _load(p: Painter, cards: Sequence[Tile], pan: Box) -> None:
    """Draw the cards on a pan. They overlap when there are more than two."""
    step = min(_CARD, (pan.w - _CARD) / max(1, len(cards) - 1))
    left = pan.centre[0] - (_CARD + step * (len(cards) - 1)) / 2
    for number, card in enumerate(cards):
        place = Box(left + number * step, pan.y - 48, _CARD, 48)
        p.fill(place, ink.NIGHT, 3)
        parts.artwork(p, card, place.inset(1))
