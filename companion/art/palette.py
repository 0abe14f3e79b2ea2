"""The colours of the screen and of the printed cards.

Those that must be told apart differ in lightness or in blueness, since red against green is lost on
many eyes: hence a green that leans to mint. tests/art/test_palette.py holds them to that.
"""

Colour = tuple[float, float, float]


def _rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


def luma(colour: Colour) -> float:
    """How light a colour looks, from 0 to 1."""
    return 0.21 * colour[0] + 0.72 * colour[1] + 0.07 * colour[2]


def on_paper(colour: Colour) -> Colour:
    """Deepen a colour of the dark screen, so that it stands out on white."""
    red, green, blue = (0.78 * share**1.7 for share in colour)
    return red, green, blue


def tint(colour: Colour) -> Colour:
    return mix(WHITE, colour, 0.2)


def high_contrast(colour: Colour, *, ground: bool) -> Colour:
    """The same hue, darker if it is dark and lighter if it is light.

    A middling shade goes dark as a ground, and light as a letter, a pictogram or an edge.
    """
    if not (value := max(colour)):
        return colour
    # A strong red has a high value, and is still dark.
    dark = (value < _DARK_GROUND or luma(colour) < _DARK_LUMA) if ground else value < _DARK_MARK
    stark = max(0, value - max(NIGHT)) if dark else value**0.4
    red, green, blue = (share * stark / value for share in colour)
    return red, green, blue


_DARK_GROUND, _DARK_MARK = 0.6, 0.18  # of a colour's strongest channel
_DARK_LUMA = 0.43

WHITE: Colour = (1, 1, 1)
NIGHT = _rgb("14110d")
PANEL = _rgb("221e19")
RAISED = _rgb("35312d")
EDGE = _rgb("595045")
BONE = _rgb("f4ead7")
DUST = _rgb("bcb09b")
AMBER = _rgb("f5b03c")
GOOD = _rgb("78e6b4")
BAD = _rgb("ff9668")
BLOOD = _rgb("801806")

TONES = {"plain": BONE, "good": GOOD, "bad": BAD, "dim": DUST}

# By pictogram: gauges, kinds of card, and the Trade decks, which also differ in shape.
ACCENTS = {
    "life": _rgb("f85e4e"),
    "energy": _rgb("ffdb4d"),
    "moral": _rgb("7fdcf5"),
    "destiny": _rgb("a586f2"),
    "road": _rgb("d9a566"),
    "encounter": _rgb("6cc4b4"),
    "finding": _rgb("cfc27a"),
    "fatality": _rgb("d97ba6"),
    "land": _rgb("a3b87a"),
    "destination": _rgb("f5b03c"),
    "green": _rgb("52d9a0"),
    "orange": _rgb("ffac2b"),
    "red": _rgb("f7554c"),
}
SWATCHES = ("green", "orange", "red")  # these keep their colour wherever they stand
