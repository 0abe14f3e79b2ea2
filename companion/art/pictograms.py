"""The project's own pictograms, each in a square of 24 units with y pointing down."""

from math import sin

from companion.art.shapes import Shape, arc, box, disc, fill, line
from companion.art.travel_pictograms import TRAVEL_PICTOGRAMS

SIZE = 24


def _mirrored(*shapes: Shape) -> tuple[Shape, ...]:
    return tuple(s._replace(points=tuple((SIZE - x, y) for x, y in s.points)) for s in shapes)


_SWORD = (
    fill("22.5,1.5 21.6,6.6 11,17 7,13 17.4,2.4"),
    line("4.6,12.4 11.6,19.4", width=2.2),
    line("8,16 3,21"),
)
_UNDO = (line("7,8 14,8", arc(14, 14, 6, -90, 90), "8,20"), fill("1.5,8 9,2.2 9,13.8"))
_LEFT = (line("15.5,4 7.5,12 15.5,20", width=3.2),)
_LEAF = (fill("1.5,4 7,3.6 11,5.8 11,21 7,18.8 1.5,19.2"),)
_CARD = line("5,2.5 19,2.5 19,21.5 5,21.5 5,2.5", width=2)
_WAVE = tuple((2 + n / 2, 12 - 5 * sin(n / 28 * 6.283)) for n in range(29))

PICTOGRAMS: dict[str, tuple[Shape, ...]] = {
    **TRAVEL_PICTOGRAMS,
    # Gauges
    "life": (fill(arc(7, 8.6, 5.6, 140, 333), arc(17, 8.6, 5.6, 207, 400), "12,22"),),
    "energy": (fill("15,1 4,13.6 10.6,13.6 8.6,23 20,9.6 13,9.6"),),
    "moral": (
        disc(12, 12, 10.5),
        disc(8.3, 9.2, 1.6, cut=True),
        disc(15.7, 9.2, 1.6, cut=True),
        line(arc(12, 12, 5.8, 28, 152), width=1.9, cut=True),
    ),
    "destiny": (fill("12,0.5 15,9 23.5,12 15,15 12,23.5 9,15 0.5,12 9,9"),),
    "gauges": (box(2, 3, 22, 7), box(2, 10, 15, 14), box(2, 17, 8, 21)),
    "skull": (
        disc(12, 10.5, 9),
        box(7, 15, 17, 22.5),
        disc(8.2, 11, 2.6, cut=True),
        disc(15.8, 11, 2.6, cut=True),
        fill("12,13.6 13.4,16.6 10.6,16.6", cut=True),
        box(9.7, 19.2, 10.8, 23, cut=True),
        box(13.2, 19.2, 14.3, 23, cut=True),
    ),
    "weight": (line(arc(12, 5.6, 3), width=2), fill("6,8.5 18,8.5 21.5,22 2.5,22")),
    "value": (
        fill("2,2 12,2 22.5,12.5 12.5,22.5 2,12"),
        disc(7.4, 7.4, 2.1, cut=True),
    ),
    "strength": _SWORD,
    "day": (
        fill(arc(12, 17, 6, 180, 360)),
        line("2,20.5 22,20.5", width=2),
        *(
            line(arc(12, 17, 8.6, a, a)[:1], arc(12, 17, 11, a, a)[:1], width=2)
            for a in range(198, 360, 36)
        ),
    ),
    "night": (disc(12, 12, 10), disc(17.5, 8, 8.6, cut=True)),
    # Kinds of card
    "road": (
        fill("8.6,2 15.4,2 23,22 1,22"),
        box(11.4, 3.6, 12.6, 6.6, cut=True),
        box(11.1, 9, 12.9, 13.2, cut=True),
        box(10.8, 15.8, 13.2, 22.5, cut=True),
    ),
    "encounter": (disc(12, 7, 5), fill(arc(12, 22.5, 9.3, 180, 360))),
    "person": (
        disc(12, 12, 11),
        disc(12, 8.6, 3.8, cut=True),
        fill(arc(12, 19.4, 5.8, 180, 360), cut=True),
    ),
    "finding": (
        box(1.5, 4, 22.5, 9),
        box(3, 10.4, 21, 21),
        line("9.5,14 14.5,14", width=2.2, cut=True),
    ),
    "fatality": (
        fill("5,19 5,9", arc(12, 9, 7, 180, 360), "19,19"),
        box(2, 20.2, 22, 23),
        line("13,2 10.4,7.6 13.8,10.6 11.2,15.6", width=1.5, cut=True),
    ),
    "land": (fill("0.5,21 9,4 14,13.6 17,9 23.5,21"),),
    "destination": (line("5,2.5 5,22", width=2.2), fill("6,3 21.5,3 17.6,8.2 21.5,13.4 6,13.4")),
    "trade": (
        line("3,7 16,7"),
        fill("15,1.8 22.5,7 15,12.2"),
        line("21,17 8,17"),
        fill("9,11.8 1.5,17 9,22.2"),
    ),
    "green": (disc(12, 12, 9.5),),
    "orange": (fill("12,2 23,21 1,21"),),
    "red": (box(3.2, 3.2, 20.8, 20.8),),
    "food": (
        disc(8.6, 14.4, 6.8),
        disc(15.4, 14.4, 6.8),
        line("12,9 12.6,5 15.6,2.4", width=2),
    ),
    "care": (box(8.6, 2.5, 15.4, 21.5), box(2.5, 8.6, 21.5, 15.4)),
    # Actions and effects
    "cross": (line("2.5,12 15,12", width=3.6), fill("13,4 23.5,12 13,20")),
    "bypass": (line(_WAVE, "18,12"), fill("17,6.6 24,12 17,17.4")),
    "turn": (
        line("19,21.5 19,10", arc(13, 9.5, 6, 0, -180), "7,15", width=3),
        fill("1,14 13,14 7,22.5"),
    ),
    "attack": (*_SWORD, *_mirrored(*_SWORD)),
    "ally": (fill("12,1.5 21,4.6 21,12 18.6,17.6 12,22.8 5.4,17.6 3,12 3,4.6"),),
    "special": (
        fill("2,3 22,3 22,17 12,17 6,22.5 6.6,17 2,17"),
        *(disc(x, 10, 1.6, cut=True) for x in (7, 12, 17)),
    ),
    "blank": (_CARD,),
    "discard": (_CARD, line("9,8.6 15,15.4", width=2), line("15,8.6 9,15.4", width=2)),
    "need": (
        disc(6.6, 12, 5.6),
        disc(6, 12, 2.1, cut=True),
        line("11,12 22,12 22,16"),
        line("17.4,12 17.4,15.4"),
    ),
    "vision": (
        fill(arc(12, 18, 13, 208, 332), arc(12, 6, 13, 28, 152)),
        disc(12, 12, 4.9, cut=True),
        disc(12, 12, 2.7),
    ),
    "shortcut": (fill("2,4 12,12 2,20"), fill("12,4 22.5,12 12,20")),
    "use": (line(arc(12, 12, 9.6), width=2), fill("9.4,7 17.4,12 9.4,17")),
    "power": (fill("12,1.5 15,9 23,9.4 16.8,14.4 18.9,22.2 12,17.8 5.1,22.2 7.2,14.4 1,9.4 9,9"),),
    "dice": (
        box(2.5, 2.5, 21.5, 21.5),
        *(disc(x, y, 1.9, cut=True) for x, y in ((7, 7), (17, 7), (12, 12), (7, 17), (17, 17))),
    ),
    # The screen's own
    "undo": _UNDO,
    "redo": _mirrored(*_UNDO),
    "left": _LEFT,
    "right": _mirrored(*_LEFT),
    "check": (line("3.5,13 9.5,19 20.5,6", width=3.4),),
    "close": (line("5,5 19,19", width=3.2), line("19,5 5,19", width=3.2)),
    "menu": tuple(line(f"3.5,{y} 20.5,{y}") for y in (5.5, 12, 18.5)),
    "log": (
        box(4, 2, 20, 22),
        *(line(f"8,{y} 16,{y}", width=1.7, cut=True) for y in (7.4, 12, 16.6)),
    ),
    "book": (*_LEAF, *_mirrored(*_LEAF)),
    "search": (line(arc(10, 10, 6.8)), line("15.4,15.4 21,21", width=3.2)),
    "camera": (
        fill("1.5,6.5 7,6.5 9,3.5 15,3.5 17,6.5 22.5,6.5 22.5,20.5 1.5,20.5"),
        disc(12, 13, 5.2, cut=True),
        disc(12, 13, 3.1),
    ),
    "edit": (
        fill("16.6,2 22,7.4 8.6,20.8 2,22 3.2,15.4"),
        line("13.4,4.4 19.6,10.6", width=1.3, cut=True),
    ),
    "paw": (
        fill(arc(12, 17.5, 5.6, 180, 360), "17,21.5 7,21.5"),
        *(disc(x, y, 2.6) for x, y in ((3.8, 11), (8.8, 5.4), (15.2, 5.4), (20.2, 11))),
    ),
    "trophy": (
        fill("6,2 18,2", arc(12, 8.5, 6, 0, 180)),
        line("6,5 2.6,5 3.4,9 7,11", width=1.7),
        line("18,5 21.4,5 20.6,9 17,11", width=1.7),
        box(10.6, 13, 13.4, 20),
        box(6.5, 19, 17.5, 22.5),
    ),
    "meter": (line(arc(12, 16, 9.4, 165, 375), width=3), line("12,16 16,10"), disc(12, 16, 2.8)),
    "chart": (box(2.5, 13, 7.5, 21.5), box(9.5, 3, 14.5, 21.5), box(16.5, 8.5, 21.5, 21.5)),
    "settings": (
        *(
            line(arc(12, 12, 5, a, a)[:1], arc(12, 12, 9, a, a)[:1], width=4)
            for a in range(0, 360, 60)
        ),
        disc(12, 12, 7.6),
        disc(12, 12, 3.3, cut=True),
    ),
    "off": (line(arc(12, 13, 8.6, -52, 232)), line("12,2.4 12,11.6")),
    "home": (fill("12,1.5 23,12 20,12 20,22 4,22 4,12 1,12"), box(9.8, 14.5, 14.2, 23, cut=True)),
}
