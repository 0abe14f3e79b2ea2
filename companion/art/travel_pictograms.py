"""The pictograms of Journeys and Convoy."""

from companion.art.shapes import Shape, arc, box, disc, fill, line


def _wheels(*across: float, y: float = 18, radius: float = 2.7) -> tuple[Shape, ...]:
    return tuple(
        shape
        for x in across
        for shape in (
            disc(x, y, radius + 1, cut=True),
            disc(x, y, radius),
            disc(x, y, radius * 0.36, cut=True),
        )
    )


def _spoke(angle: float, inner: float, outer: float, width: float) -> Shape:
    ends = (arc(12, 12, radius, angle, angle)[:1] for radius in (inner, outer))
    return line(*ends, width=width)


def _pentagon(radius: float) -> str:
    corners = (arc(12, 12.6, radius, a, a)[0] for a in range(-90, 271, 72))
    return " ".join(f"{x},{y}" for x, y in corners)


_RIG = (
    box(0.5, 4.5, 14.6, 17),
    fill("15.8,8 20.4,8 23.5,12.6 23.5,17 15.8,17"),
    fill("17.4,9.6 19.7,9.6 21.6,12.6 17.4,12.6", cut=True),
    *_wheels(4.6, 19.4),
)

TRAVEL_PICTOGRAMS: dict[str, tuple[Shape, ...]] = {
    # Journeys
    "journey": (
        line(arc(12, 12, 10.2), width=2),
        fill("17.6,6.4 14.3,14.3 6.4,17.6 9.7,9.7"),
        disc(12, 12, 1.4, cut=True),
    ),
    "coins": (
        disc(12, 12, 10),
        line(arc(12, 12, 7), width=1.3, cut=True),
        box(11, 8, 13, 16, cut=True),
    ),
    "supplies": (
        fill("7.6,1.5 16.4,1.5 14,6 10,6"),
        fill("9.6,7.4 14.4,7.4 19.6,12.6 21,19 18.6,22.5 5.4,22.5 3,19 4.4,12.6"),
    ),
    "handicaps": (
        fill(arc(7, 8.6, 5.6, 140, 333), arc(17, 8.6, 5.6, 207, 400), "12,22"),
        line("12.6,4 10,10 14,13 11.6,19", width=1.8, cut=True),
    ),
    "essence": (fill("12,1", arc(12, 15, 7.4, -32, 212)),),
    "danger": (
        fill("12,1.5 23.5,21.5 0.5,21.5"),
        line("12,9 12,14.4", width=2.4, cut=True),
        disc(12, 18.2, 1.4, cut=True),
    ),
    "tally": (
        *(line(f"{x},4 {x},20", width=2) for x in (5, 9.7, 14.3, 19)),
        line("1.5,17 22.5,7", width=2),
    ),
    "setback": (
        fill("4,2 20,2 20,5 13.6,12 20,19 20,22 4,22 4,19 10.4,12 4,5"),
        fill("7.6,4.6 16.4,4.6 12,9.6", cut=True),
    ),
    "contract": (
        box(3, 1.5, 19, 21),
        *(line(f"6.6,{y} 15.4,{y}", width=1.5, cut=True) for y in (6, 10)),
        disc(17, 18, 5.8, cut=True),
        disc(17, 18, 4.4),
    ),
    "camp": (fill("12,2 23.5,21.5 0.5,21.5"), fill("12,11 16.4,22 7.6,22", cut=True)),
    "ammo": (fill("7,18 7,9 9,4 12,1 15,4 17,9 17,18"), box(6, 19.4, 18, 22.5)),
    "d12": (
        fill(_pentagon(11.6)),
        line(_pentagon(6), width=1.4, cut=True),
    ),
    "plus": (line("12,4 12,20", width=3.4), line("4,12 20,12", width=3.4)),
    # Convoy
    "convoy": _RIG,
    "helm": (
        line(arc(12, 12, 9.6), width=2.8),
        disc(12, 12, 3.2),
        *(_spoke(angle, 2, 9, 2.6) for angle in (90, 190, 350)),
    ),
    "seat": (line("6.4,3 8.4,15.4 19,15.4", width=4.6), line("8,21.4 18,21.4", width=2)),
    "crowding": (
        *(shape for x in (5, 19) for shape in (disc(x, 7, 3.2), fill(arc(x, 17, 5, 180, 360)))),
        disc(12, 10, 5, cut=True),
        disc(12, 22, 8.4, cut=True),
        disc(12, 10, 3.8),
        fill(arc(12, 22, 7, 180, 360)),
    ),
    "walk": (
        disc(13, 3.6, 2.7),
        line("12.4,8.4 11,14 15,17.4 15.6,22", width=2.8),
        line("11,14 7,22", width=2.8),
        line("6.4,13 8,9.6 12.4,8.4 15,12 18.6,13", width=2.1),
    ),
    "clock": (line(arc(12, 12, 9.8), width=2.2), line("12,6 12,12.4 16.4,15", width=2.2)),
    "fuel": (
        box(3, 2, 15, 22),
        box(5.6, 4.6, 12.4, 10, cut=True),
        line("15,13 17.6,13 17.6,19 21.4,19 21.4,8 18,4.6", width=1.7),
    ),
    "repair": (
        disc(16.4, 7.6, 6.2),
        line("16.6,7.4 23,1", width=4.4, cut=True),
        line("13,11 4,20", width=4.4),
    ),
    "crash": (
        fill(
            "12,0.5 14.6,7.4 21.6,3.6 18,10.4 23.8,13.6 17,15.4 18.6,22.6 12.6,18 8,23.4 7.6,16.4"
            " 0.4,16 5.6,11.4 1.6,5 9,7.2"
        ),
    ),
    "cargo": (
        box(2.5, 3.5, 21.5, 20.5),
        line("6,7 18,7 18,17 6,17 6,7 18,17", width=1.5, cut=True),
    ),
    "armour": (
        fill("12,1.5 21,4.6 20.4,13.4 17,19 12,22.8 7,19 3.6,13.4 3,4.6"),
        fill("12,4.6 18,6.7 17.6,12.8 15,17 12,19.4", cut=True),
    ),
    "weapons": (
        line(arc(12, 12, 7.6), width=2.2),
        *(_spoke(angle, 5, 10.8, 2.2) for angle in (0, 90, 180, 270)),
        disc(12, 12, 1.6),
    ),
    "hitch": (line(arc(7.4, 12, 5.2), width=2.4), line(arc(16.6, 12, 5.2), width=2.4)),
    "animal": (
        fill("4.4,9.4 13.6,9 17,3.4 18.4,1.4 19,3.4 23.4,7.4 22.2,9.2 19.4,8.2 17.4,15 4.4,15"),
        *(line(leg, width=2) for leg in ("5.4,14 4.4,22", "8,14 8.6,22", "14,14 13.4,22")),
        line("16.4,14 17.6,22", width=2),
        line("4.6,10.2 2,11.4 1.2,16", width=1.7),
    ),
    "small": (
        line(arc(5, 16, 3.7), width=1.9),
        line(arc(19, 16, 3.7), width=1.9),
        line("19,16 15.4,5.6 12.6,5.6", width=1.8),
        fill("3,9 10,10 12,8.4 16.4,8.4 13.6,16 9.4,16 7.6,12"),
    ),
    "medium": (
        fill("0.5,17 0.5,12 4,11 7,5.6 15.4,5.6 19,11 23.5,12.4 23.5,17"),
        fill("8,7.4 10.6,7.4 10.6,11 6.2,11", cut=True),
        fill("12,7.4 14.6,7.4 16.8,11 12,11", cut=True),
        *_wheels(6, 18, y=17),
    ),
    "large": (
        fill("0.5,4.6 21.6,4.6 23.5,11 23.5,18 0.5,18"),
        *(box(x, 7, x + 3.6, 11, cut=True) for x in (2.4, 7.4, 12.4, 17.4)),
        *_wheels(5.6, 18.4),
    ),
    "rig": _RIG,
    "small-trailer": (box(4, 10.6, 16, 16), line("16,15 22.4,15", width=1.7), *_wheels(10, y=17)),
    "medium-trailer": (
        fill("1.6,17 1.6,8.4 4,6 15.6,6 18,8.4 18,17"),
        box(5, 8.6, 14.6, 11.4, cut=True),
        line("18,16 23,16", width=1.7),
        *_wheels(9.8),
    ),
    "large-trailer": (
        box(0.5, 4.5, 23.5, 16.4),
        *(box(x, 6.6, x + 1, 13, cut=True) for x in (5, 9.4, 13.8, 18.2)),
        line("19.6,16 19.6,20.4", width=1.7),
        *_wheels(4, 10.4),
    ),
}
