"""Between two trips: who recovers, and who leaves."""

from collections.abc import Sequence
from functools import partial

from companion.art import palette as ink
from companion.core.moves import Move
from companion.core.views import Choice
from companion.games.travel.campaigns.account import Member
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import CORNER, GAP, TOUCH, Box
from companion.ui.page import TOOLS
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_FATES = 420  # the width of a row's three tabs


class Downtime:
    """No rule heals anyone between trips, so nothing changes unless the GM says so."""

    def __init__(self, members: Sequence[Member]) -> None:
        self.members = members
        self.fates = {each.name: "same" for each in members}

    def going(self) -> list[str]:
        return [name for name, fate in self.fates.items() if fate != "leaves"]

    def recover_all(self) -> None:
        for each in self.members:
            if each.recovery and self.fates[each.name] == "same":
                self.fates[each.name] = "recovers"

    def moves(self) -> list[Move]:
        fates = [(each, self.fates[each.name]) for each in self.members]
        mending = [move for each, fate in fates if fate == "recovers" for move in each.recovery]
        return mending + [each.leaving for each, fate in fates if fate == "leaves"]


class DowntimePage(ShellPage):
    ignores_cards = True

    def __init__(self, shell: Shell, downtime: Downtime) -> None:
        super().__init__(shell)
        self.downtime = downtime

    def draw(self, p: Painter) -> None:
        p.highlight("ok")
        downtime = self.downtime
        tools, body = self.frame(p, _("Downtime"), 2 * TOOLS + GAP)
        everyone, done = tools.grid(2)
        harmed = any(each.recovery for each in downtime.members)
        parts.button(
            p, "all", everyone, _("All recover"), downtime.recover_all, "care", live=harmed
        )
        parts.button(p, "ok", done, _("OK"), self.back, "check", main=True)
        foot, body = body.cut_bottom(24, GAP)
        hint = _("After Start you can add newcomers and change any figure")
        p.text(hint, foot, Size.NOTE, ink.DUST, align="centre")
        for member, row in p.rows(self.scroll, downtime.members, body, (TOUCH + 2) * p.emphasis):
            self._draw_member(p, member, row)

    def _draw_member(self, p: Painter, member: Member, row: Box) -> None:
        fates, fate = self.downtime.fates, self.downtime.fates[member.name]
        tabs, words = row.cut_right(_FATES, GAP)
        p.fill(words, ink.PANEL, CORNER)
        name, harm = words.inset(12, 4).cut_top(words.h * 0.42)
        colour = ink.DUST if fate == "leaves" else ink.BONE
        p.text(member.name, name, Size.BODY, colour, bold=True, name=True)
        colour = ink.BAD if member.harm and fate == "same" else ink.DUST
        p.long_text(member.name, member.harm or _("Unharmed"), harm, Size.NOTE, colour)
        labels = {
            "same": _("Goes on"),
            "recovers": _("Is repaired") if member.machine else _("Recovers"),
            "leaves": _("Is left") if member.machine else _("Leaves"),
        }
        for (key, label), box in zip(labels.items(), tabs.grid(3), strict=True):
            if member.recovery or key != "recovers":
                choose = partial(fates.__setitem__, member.name, key)
                parts.tab(p, Choice(f"{key} {member.name}", label, choose), box, key == fate)
