"""The last screen of a trip: how it ended, and how everyone and everything stands."""

from collections.abc import Sequence

from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.travel.screens.layout import layout
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.moving import STAMP, moved
from companion.ui.paint import Painter
from companion.ui.sizes import Size


def ending(p: Painter, heading: str, choices: Sequence[Choice], cue: object) -> tuple[Box, Box]:
    """Draw the backdrop, heading and choices. Return the places of the card and the summary."""
    p.scenery(p.screen, heading, ink.mix(ink.NIGHT, ink.AMBER, 0.3))
    places = layout(p.screen)
    foot = places.tools._replace(w=places.above.w)
    for choice, place in zip(choices, foot.grid(len(choices)), strict=True):
        parts.choice(p, choice, place)
    title, summary = places.beside._replace(h=places.card.h - 2).cut_top(68, 2)
    size = Size.HERO if p.fits(heading, title, Size.HERO, bold=True) else Size.TITLE
    with moved(p, "verdict", cue, title, STAMP):
        p.text(heading, title, size, ink.AMBER, bold=True, align="centre")
    return places.card._replace(h=places.card.h - 2), summary
