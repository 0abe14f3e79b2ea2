"""Between two trips: who recovers, sits out, leaves or comes back."""

from collections.abc import Sequence
from functools import partial

from companion.art import palette as ink
from companion.core.moves import Move, move
from companion.core.views import Choice
from companion.games.travel.campaigns.account import Member
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import CORNER, GAP, TOUCH, Box
from companion.ui.page import TOOLS
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_FATES = 480  # the width of a row's four tabs


class Downtime:
    """No rule heals anyone between trips, so nothing changes unless the GM says so."""

    def __init__(self, members: Sequence[Member]) -> None:
        self.members = members
        self.fates = {each.name: "leaves" if each.status == "left" else "same" for each in members}

    def going(self) -> list[str]:
        return [name for name, fate in self.fates.items() if fate in ("same", "recovers")]

    def recover_all(self) -> None:
        for each in self.members:
            if each.recovery and self.fates[each.name] == "same":
                self.fates[each.name] = "recovers"

    def moves(self) -> list[Move]:
        """Those who stay away go before those who come back, to make room for them."""
        recovering, going, returning = list[Move](), list[Move](), list[Move]()
        for member in self.members:
            fate, present = self.fates[member.name], member.status == "present"
            if fate == "leaves" and member.status != "left":
                going.append(member.leaving)
            elif fate == "sitout" and present:
                going.append(move("sitout", member.name))
            elif fate in ("same", "recovers") and not present:
                returning.append(move("back", member.name))
            if fate == "recovers":
                (recovering if present else returning).extend(member.recovery)
        return recovering + going + returning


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
        colour = ink.DUST if fate in ("leaves", "sitout") else ink.BONE
        p.text(member.name, name, Size.BODY, colour, bold=True, name=True)
        colour = ink.BAD if member.harm and fate == "same" else ink.DUST
        p.long_text(member.name, member.harm or _("Unharmed"), harm, Size.NOTE, colour)
        left = member.status == "left"
        labels = {
            "same": _("Goes on") if member.status == "present" else _("Comes back"),
            "recovers": _("Is repaired") if member.machine else _("Recovers"),
            "sitout": _("Sits out"),
            "leaves": _("Stays away") if left else _("Is left") if member.machine else _("Leaves"),
        }
        unavailable = {"recovers": not member.recovery, "sitout": left}
        for (key, label), box in zip(labels.items(), tabs.grid(4), strict=True):
            if not unavailable.get(key):
                choose = partial(fates.__setitem__, member.name, key)
                parts.tab(p, Choice(f"{key} {member.name}", label, choose), box, key == fate)
