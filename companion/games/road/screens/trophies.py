"""The gallery of achievements."""

from companion.art import palette as ink
from companion.games.road.rules.achievements import GOALS
from companion.games.road.screens.groups import GroupTabs
from companion.games.road.view.achievement_words import achievement_words
from companion.games.road.view.history import trophies
from companion.language import _
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_MEDAL = 52


class TrophiesPage(ShellPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.groups = GroupTabs(shell.store)

    def draw(self, p: Painter) -> None:
        every, won = achievement_words(), trophies(self.groups.games)
        p.highlight("close")
        title = _("Achievements: {earned} of {all}").format(earned=len(won.earned), all=len(every))
        _tools, body = self.frame(p, title, 0)
        body = self.groups.draw(p, body)
        for key, box in p.rows(self.scroll, list(every), body, 104 * p.emphasis**2, 2):
            (name, how), earned = every[key], key in won.earned
            if earned:
                p.panel(box, ink.mix(ink.PANEL, ink.AMBER, 0.12), ink.EDGE)
            else:
                p.panel(box, ink.PANEL, ink.PANEL)
            mark, box = box.inset(10, 4).cut_left(_MEDAL, 10)
            medal, below = mark.middle(_MEDAL, _MEDAL + 22).cut_top(_MEDAL, 2)
            if earned:
                p.glow(medal.inset(8), ink.AMBER, 18)
            p.fill(medal, ink.AMBER if earned else ink.NIGHT, _MEDAL)
            p.icon("trophy", medal, ink.NIGHT if earned else ink.EDGE, 32)
            if key in won.corrected:
                name = _("{achievement} (with corrections)").format(achievement=name)
                p.icon("edit", below, ink.DUST, 16)
            elif earned:
                p.icon("check", below, ink.GOOD, 16)
            elif goal := GOALS.get(key):
                count = f"{min(goal, won.best[key])}/{goal}"
                p.text(count, below, Size.NOTE, bold=True, align="centre")
            heading = p.text_height(name, box.w, Size.BODY, bold=True) + 2
            height = min(box.h, heading + p.text_height(how, box.w, Size.NOTE))
            head, rest = box.middle(box.w, height).cut_top(heading)
            p.text(name, head, Size.BODY, ink.AMBER if earned else ink.BONE, bold=True)
            p.text(how, rest, Size.NOTE, ink.DUST, valign="top")
