"""What a mend would do, for the player to accept or leave."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from companion.art import palette as ink
from companion.core.controller import FEW_TURNS
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.controller.mending import Rewrite, accept, mend, wanted_value
from companion.games.road.controller.past import Change, Past
from companion.games.road.deck.amendments import with_card
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.view import mends as words
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


class PastEditor:
    """Opens the card editor. The owner's deck learns at once; the game waits for a mend."""

    def __init__(self, shell: Shell, past: Past, card: str) -> None:
        self._game, self._card = past.game, past.latest(card)
        taught_deck = TaughtDeck(self._deck, self._save, past.game.cards.library)
        shell.open(EditorPage(shell, taught_deck, card))

    def _deck(self) -> Deck:
        return with_card(self._game.deck, self._card)

    def _save(self, card: Card) -> None:
        self._game.cards.save(self._card, card)
        self._card = card

    def finish(self) -> Card:
        """The game takes the values that it lacked only now, since it keeps the first given."""
        self._game.cards.take(self._card, self._game.state, True, ())
        return self._card


class MendPage(ShellPage):
    ignores_cards = True

    def __init__(
        self,
        shell: Shell,
        past: Past,
        change: Change,
        *,
        title: str = "",
        done: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(shell)
        self.past, self.change, self.done = past, change, done
        self.title = title or _("Mend the past?")
        self.proposal = mend(past, change)
        self._editor: PastEditor | None = None
        self._scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)
        self._redoable = past.game.redoable()

    def update(self) -> None:
        editor, self._editor = self._editor, None
        if editor:
            editor.finish()
            self.proposal = mend(self.past, self.change)

    def _teach(self, card: str) -> None:
        self._editor = PastEditor(self.shell, self.past, card)

    def moment(self) -> object:
        return self.proposal.misfit

    def draw(self, p: Painter) -> None:
        past, proposal = self.past, self.proposal
        fatal = proposal.replayed.moves[-1].state.outcome
        p.highlight("teach" if wanted_value(proposal) else "")
        p.highlight("close" if proposal.misfit or fatal or self._discards_redo else "accept")
        tools, body = self.frame(p, self.title)
        if card := wanted_value(proposal):
            parts.button(
                p, "teach", tools, _("Teach it"), partial(self._teach, card), "edit", main=True
            )
        head, body = body.cut_top(34, 2)
        p.text(words.heading(past, proposal), head, Size.HEAD, bold=True, name=True)
        fit, body = body.cut_top(64 if proposal.misfit else 28, GAP)
        if proposal.misfit:
            p.fill(fit, ink.BLOOD, 6)
            p.text(words.misfit_words(past, proposal), fit.inset(10, 2), Size.BODY, bold=True)
        else:
            p.text(words.misfit_words(past, proposal), fit, Size.BODY, ink.DUST)
        if self._discards_redo:
            warning, body = body.cut_bottom(26, 4)
            text = _("This also discards the {count} moves that Redo holds.")
            p.text(text.format(count=self._redoable), warning, Size.BODY, ink.BAD, bold=True)
        ways = self._ways()
        for (choice, rewrite), box in zip(ways, body.grid(len(ways)), strict=True):
            self._draw_way(p, choice, rewrite, box)

    @property
    def _discards_redo(self) -> bool:
        return self._redoable > FEW_TURNS

    def _ways(self) -> list[tuple[Choice, Rewrite]]:
        replayed, misfit, corrected = self.proposal
        ways = [("accept", _("Accept"), _("One Undo takes it back"), replayed)]
        if misfit:
            dropped = words.dropped_words(self.past, self.proposal)
            ways = [("go on", _("Go on from there"), dropped, replayed)]
        if corrected:
            kept = _("Keeps every move")
            ways.append(("difference", _("Only correct the difference"), kept, corrected))
        return [
            (
                Choice(
                    key,
                    label,
                    partial(self._accept, way),
                    "check",
                    note=note,
                    fatal=way.moves[-1].state.outcome is not None,
                ),
                way,
            )
            for key, label, note, way in ways
        ]

    def _draw_way(self, p: Painter, choice: Choice, rewrite: Rewrite, box: Box) -> None:
        foot, box = box.cut_bottom(TOUCH + 12, GAP)
        p.panel(box, ink.PANEL, ink.EDGE)
        facts, box = words.outcome(self.past, rewrite), box.inset(14, 8)
        size = Size.BODY if self.proposal.misfit else Size.HEAD
        heights = [p.text_height(fact, box.w, size) + GAP for fact in facts]
        room = box.middle(box.w, min(box.h, sum(heights)))
        with p.scrolling(self._scrolls[choice.key], room, sum(heights)) as rest:
            for fact, height in zip(facts, heights, strict=True):
                row, rest = rest.cut_top(height)
                p.text(fact, row, size, align="centre")
        parts.choice(p, choice, foot)

    def _accept(self, rewrite: Rewrite) -> None:
        game = self.past.game
        accept(self.past, self.change, rewrite)
        if reason := game.notice:  # it couldn't be saved, and the game may not be on the screen
            game.notice = ""
            raise Refusal(reason)
        self.back()
        self.done()
