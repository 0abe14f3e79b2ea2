"""The colours of the screen and of the printed cards."""

Colour = tuple[float, float, float]


def _rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


def on_paper(colour: Colour) -> Colour:
    """A colour of the dark screen, deepened to stand out on white."""
    red, green, blue = (0.78 * share**1.7 for share in colour)
    return red, green, blue


def tint(colour: Colour) -> Colour:
    return mix(WHITE, colour, 0.2)


WHITE: Colour = (1, 1, 1)
NIGHT = _rgb("14110d")
PANEL = _rgb("251f18")
RAISED = _rgb("3b3226")
EDGE = _rgb("5c4e3a")
BONE = _rgb("f4ead7")
DUST = _rgb("b5a68b")
AMBER = _rgb("f5b03c")
GOOD = _rgb("9bdb74")
BAD = _rgb("ff8069")
BLOOD = _rgb("67211a")

TONES = {"plain": BONE, "good": GOOD, "bad": BAD, "dim": DUST}

# By pictogram: gauges, kinds of card, and the Trade decks, which also differ in shape.
ACCENTS = {
    "life": _rgb("f2594b"),
    "energy": _rgb("f7cf45"),
    "moral": _rgb("62b8e8"),
    "destiny": _rgb("c39bf2"),
    "road": _rgb("d9a566"),
    "encounter": _rgb("6cc4b4"),
    "finding": _rgb("cfc27a"),
    "fatality": _rgb("d97ba6"),
    "land": _rgb("a3b87a"),
    "destination": _rgb("f5b03c"),
    "green": _rgb("6fcf63"),
    "orange": _rgb("ff9d3b"),
    "red": _rgb("f55d56"),
}
SWATCHES = ("green", "orange", "red")  # these keep their colour wherever they stand
