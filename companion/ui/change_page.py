"""What a change to an earlier move would do, for the player to accept or leave."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from companion.art import palette as ink
from companion.core.changes import Proposal, Rewrite
from companion.core.controller import FEW_TURNS, Controller
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.language import _, ngettext
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


class ChangePage(ShellPage):
    """Each game's subclass puts the proposal into its own words."""

    ignores_cards = True

    def __init__(
        self,
        shell: Shell,
        game: Controller[Any, Any, Any, Any],
        proposal: Proposal[Any, Any],
        done: Callable[[], object],
        title: str = "",
    ) -> None:
        super().__init__(shell)
        self.game, self.proposal, self.done = game, proposal, done
        self.title = title or _("Change this move?")
        self._scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)
        self._redoable = game.redoable()

    @abstractmethod
    def heading(self) -> str:
        """Say what is being changed."""

    @abstractmethod
    def fit(self) -> str:
        """Say whether the later moves still fit, or which one doesn't and why."""

    @abstractmethod
    def dropped(self) -> int:
        """Count the lines of the log from the misfit on."""

    @abstractmethod
    def outcome(self, rewrite: Rewrite[Any, Any]) -> list[str]:
        """Say how the game would stand, beside how it does."""

    def is_fatal(self, rewrite: Rewrite[Any, Any]) -> bool:
        return False

    def draw_tools(self, p: Painter, box: Box) -> None:
        """Draw the end of the title bar. A highlight set here comes before the usual one."""

    def store(self, rewrite: Rewrite[Any, Any]) -> None:
        self.game.play_discarding_redo(partial(self.game.rewrite, rewrite))

    def moment(self) -> object:
        return self.proposal.misfit

    def draw(self, p: Painter) -> None:
        misfit, discards_redo = self.proposal.misfit, self._redoable > FEW_TURNS
        tools, body = self.frame(p, self.title)
        self.draw_tools(p, tools)
        risky = misfit or discards_redo or self.is_fatal(self.proposal.replayed)
        p.highlight("close" if risky else "accept")
        head, body = body.cut_top(34, 2)
        p.text(self.heading(), head, Size.HEAD, bold=True, name=True)
        fit, body = body.cut_top(64 if misfit else 28, GAP)
        if misfit:
            p.fill(fit, ink.BLOOD, 6)
            p.long_text("fit", self.fit(), fit.inset(10, 2), Size.BODY, bold=True)
        else:
            p.text(self.fit(), fit, Size.BODY, ink.DUST, name=True)
        if discards_redo:
            warning, body = body.cut_bottom(26, 4)
            text = _("You will not be able to redo the {count} moves that you undid.")
            p.text(text.format(count=self._redoable), warning, Size.BODY, ink.BAD, bold=True)
        ways = self._ways()
        for (key, label, note, rewrite), box in zip(ways, body.grid(len(ways)), strict=True):
            accept = partial(self._accept, rewrite)
            choice = Choice(key, label, accept, "check", note=note, fatal=self.is_fatal(rewrite))
            self._draw_way(p, choice, self.outcome(rewrite), box)

    def _ways(self) -> list[tuple[str, str, str, Rewrite[Any, Any]]]:
        replayed, misfit, corrected = self.proposal
        ways = [("accept", _("Accept"), _("One Undo takes it back"), replayed)]
        if misfit:
            count = max(1, self.dropped())
            dropped = ngettext("Drops {count} move", "Drops {count} moves", count)
            ways = [("go on", _("Go on from there"), dropped.format(count=count), replayed)]
        if corrected:
            kept = _("Keeps every move")
            ways.append(("difference", _("Only correct the difference"), kept, corrected))
        return ways

    def _draw_way(self, p: Painter, choice: Choice, facts: list[str], box: Box) -> None:
        foot, box = box.cut_bottom(TOUCH + 12, GAP)
        p.panel(box, ink.PANEL, ink.EDGE)
        box = box.inset(14, 8)
        size = Size.BODY if self.proposal.misfit or len(facts) > 5 else Size.HEAD
        heights = [p.text_height(fact, box.w, size) + GAP for fact in facts]
        room = box.middle(box.w, min(box.h, sum(heights)))
        with p.scrolling(self._scrolls[choice.key], room, sum(heights)) as rest:
            for fact, height in zip(facts, heights, strict=True):
                row, rest = rest.cut_top(height)
                p.text(fact, row, size, align="centre")
        parts.choice(p, choice, foot)

    def _accept(self, rewrite: Rewrite[Any, Any]) -> None:
        game = self.game
        self.store(rewrite)
        if reason := game.notice:  # it couldn't be saved, and the game may not be on the screen
            game.notice = ""
            raise Refusal(reason)
        self.back()
        self.done()
