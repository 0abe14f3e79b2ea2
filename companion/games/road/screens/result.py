"""The end of a game."""

from collections.abc import Sequence

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.state import Outcome
from companion.games.road.screens.dashboard import gauge
from companion.games.road.view.play_view import PlayView
from companion.games.road.view.words import ending
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import TOUCH
from companion.ui.paint import Painter


def result(p: Painter, view: PlayView, choices: Sequence[Choice]) -> None:
    won = view.outcome == Outcome.WON
    p.scenery(p.screen, view.destination, ink.AMBER if won else ink.ACCENTS["life"])
    foot, body = p.screen.inset(16).cut_bottom(TOUCH + 8, 12)
    board = body.middle(600, 330)
    p.fill(board, ink.NIGHT, 12, 0.86)
    title, board = board.inset(20, 14).cut_top(66)
    heading = _("You made it") if won else _("The road ends here")
    p.text(heading, title, 52, ink.AMBER if won else ink.BAD, bold=True, align="centre")
    reason, board = board.cut_top(34)
    p.text(ending(view.outcome), reason, 24, bold=True, align="centre")
    where, board = board.cut_top(28, 10)
    facts = [_("Day {day}").format(day=view.day), view.land]
    facts += [_("Unofficial practice deck")] * view.unofficial
    p.text(" · ".join(filter(None, facts)), where, 17, ink.DUST, align="centre")
    levels, board = board.cut_top(TOUCH, 10)
    for name, level, place in zip(GAUGES, view.gauges, levels.grid(3), strict=True):
        gauge(p, name, level, place)
    if view.earned:
        cups, board = board.cut_bottom(58)
        marks = [Chip("edit", _("with corrections"), "dim")] * view.corrected
        trophies = [Chip("trophy", name, "good") for name in view.earned]
        parts.chips(p, trophies + marks, cups, 20, "centre")
    p.text(view.notice or " · ".join(view.summary[:-1]), board, 17, ink.DUST, align="centre")
    for choice, place in zip(choices, foot.grid(len(choices)), strict=True):
        parts.choice(p, choice, place)
