"""The journey's figures and its route, and where the highlighted action would leave the danger."""

from collections.abc import Collection
from functools import partial

from companion.art import palette as ink
from companion.core.views import Chip
from companion.games.travel.journey import words
from companion.games.travel.journey.controller import JourneyController
from companion.games.travel.journey.rules.state import State
from companion.games.travel.screens.layout import SEAM
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import CORNER, Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

FIGURES = ("danger", "length", "setback", "fix", "coins")  # by the action that a touch begins
_SHARES = (0.31, 0.18, 0.15, 0.14, 0.22)
_MOST_STONES = 16


def figures(
    p: Painter, game: JourneyController, box: Box, after: State, live: Collection[str] = FIGURES
) -> None:
    state, width = game.state, box.w
    legs = f"{state.legs}/{state.length}" if state.length else str(state.legs)
    plain = {
        "length": (_("Legs"), Chip("journey", legs)),
        "setback": (_("Setbacks"), Chip("setback", str(state.setbacks))),
        "fix": (_("Tally"), Chip("tally", str(state.tally))),
        "coins": (_("Coins"), Chip("coins", str(state.coins))),
    }
    for key, share in zip(FIGURES, _SHARES, strict=True):
        place, box = box.cut_left(width * share)
        if key == "danger":
            _danger(p, game, place._replace(w=place.w - SEAM), after.danger)
        else:
            caption, value = place.inset(1, 7).cut_top(18)
            p.text(plain[key][0], caption, Size.FINE, ink.DUST, align="centre")
            parts.chip_line(p, [plain[key][1]], value, Size.BODY)
        if key in live:
            if p.focus == f"figure {key}":
                p.outline(place, ink.AMBER, 2)
            p.target(f"figure {key}", place, partial(game.begin, key))


def _danger(p: Painter, game: JourneyController, box: Box, end: int) -> None:
    level = game.state.danger
    p.fill(box, ink.mix(ink.PANEL, ink.BLOOD, 0.35), CORNER)
    caption, row = box.inset(8, 4).cut_top(18)
    name = words.terms(game.tables, game.state.variant)["danger"]
    p.text(name, caption, Size.FINE, ink.DUST)
    mark, row = row.cut_left(26, 6)
    p.icon("danger", mark, ink.BAD, 26)
    used = p.text(str(level), row, Size.TITLE, bold=True)
    if end != level:
        parts.chip_line(
            p, [Chip("cross", str(end), "bad")], row.cut_left(used.w, 6)[1], Size.HEAD, "left"
        )


def route(p: Painter, state: State, box: Box) -> None:
    """An Expedition's end is always a little further on."""
    flag, lane = box.cut_right(26, 6)
    p.icon("destination" if state.length else "search", flag, ink.AMBER, 24)
    lane, steps = lane.inset(14, 0), state.length or state.legs + 2
    road = lane.middle(lane.w, 12)
    p.fill(road, ink.RAISED, 6)
    p.bar("route", road, min(1, state.legs / steps), ink.mix(ink.RAISED, ink.AMBER, 0.55))
    for step in range(steps + 1):
        stone = Box(lane.x + lane.w * step / steps - 11, lane.centre[1] - 11, 22, 22)
        if step == state.legs:
            p.fill(stone.inset(-3), ink.AMBER, 14)
            p.icon("camp" if state.phase == "rest" else "walk", stone, ink.NIGHT, 19)
        elif step and steps <= _MOST_STONES:
            done = step < state.legs
            p.fill(stone, ink.DUST if done else ink.EDGE, 11)
            p.fill(stone.inset(1.5), ink.DUST if done else ink.NIGHT, 11)
            colour = ink.NIGHT if done else ink.DUST
            p.text(str(step), stone.inset(2), Size.FINE, colour, bold=True, align="centre")
