"""One earlier move of a trip, the ways to change it, and what a change would do."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import takewhile
from typing import Any

from companion.art import palette as ink
from companion.core.changes import Rewrite
from companion.core.game_type import Played
from companion.core.refusal import Refusal, sentence
from companion.core.views import Choice
from companion.games.travel.asks import Ask, Option
from companion.games.travel.controller import TripController
from companion.games.travel.events import Event, PastChanged
from companion.games.travel.labels import label, move_name
from companion.games.travel.past import TripChange, TripPast
from companion.games.travel.rules import LONGEST_NARRATION, Blank
from companion.games.travel.screens.campaign_choices import is_followed
from companion.games.travel.screens.table_entry import enter
from companion.games.travel.words import cp
from companion.language import _
from companion.ui import parts
from companion.ui.change_page import ChangePage
from companion.ui.geometry import CORNER, GAP, TOUCH
from companion.ui.lists import MenuPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_Trip = TripController[Any, Any]
_Past = TripPast[Any, Any]
_MOST_LISTED = 13  # numbers that are offered as a list; a keypad has no minus sign


def log_places(past: _Past) -> list[int]:
    """List the moves that have a line in the log. All that was carried over shares one."""
    places: list[int] = []
    for at, played in enumerate(past.moves):
        brought_too = played.move.verb == "bring" == past.moves[at - 1].move.verb
        about_narration = any(
            isinstance(e, PastChanged) and e.verb == "narrate" for e in played.events
        )
        if not brought_too and not about_narration:
            places.append(at)
    return places


def told(past: _Past, at: int) -> list[str]:
    moves = past.moves[at : at + 1]
    if moves[0].move.verb == "bring":
        moves = list(takewhile(lambda played: played.move.verb == "bring", past.moves[at:]))
    events = [event for played in moves for event in played.events]
    report = past.rules.wording(past.tables, past.state).report(events)
    return [line.text for line in report.lines] or [move_name(moves[0].move.verb)]


def _word(blank: Blank, word: str) -> str:
    if blank.group is not None:
        return sentence(label(word, blank.group))
    if blank.places:
        return cp(int(word))
    return word.replace("-", "−") if blank.numbers else word


class MovePage(ShellPage):
    ignores_cards = True

    def __init__(self, shell: Shell, game: _Trip, at: int, done: Callable[[], object]) -> None:
        super().__init__(shell)
        self.game, self.past, self.at, self.done = game, game.history, at, done
        self.played = self.past.moves[at].move

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, move_name(self.played.verb), 0)
        foot, body = body.cut_bottom(TOUCH + 8, GAP)
        for choice, place in zip(self._actions, foot.grid(len(self._actions)), strict=True):
            parts.choice(p, choice, place)
        if self._blanks:
            blanks, body = body.cut_bottom((150 if self._blanks[3:] else 76) * p.emphasis, 4)
            parts.choice_list(p, self.scroll, self._blanks, blanks, min(3, len(self._blanks)))
            hint, body = body.cut_bottom(26, 4)
            p.text(_("Touch what was wrong"), hint, Size.BODY, ink.AMBER, bold=True)
        p.fill(body, ink.PANEL, CORNER)
        text, body = " · ".join(told(self.past, self.at)), body.inset(14, 6)
        p.long_text("told", text, body, Size.HEAD if p.fits(text, body, Size.HEAD) else Size.BODY)

    @cached_property
    def _blanks(self) -> list[Choice]:
        choices = []
        for blank in self.past.blanks(self.at):
            shown = _("Edit") if blank.longest else _word(blank, self.played.args[blank.at])
            choices.append(
                Choice(f"word {blank.at}", shown, partial(self._ask, blank), note=blank.title)
            )
        return choices

    @cached_property
    def _actions(self) -> list[Choice]:
        refusal = ""
        if not self.at or self.played.verb == "bring":
            refusal = _("The trip begins with this")
        elif self.past.is_fixed(self.at):
            refusal = _("To take a change back, press Undo")

        def remove() -> None:
            if refusal:
                raise Refusal(refusal)
            self._propose(self.past.without(self.at))

        actions = [
            Choice("remove", _("It didn't happen"), remove, "discard", refusal=refusal),
            Choice(
                "narrate", _("Add narration"), self._narrate, "book", note=_("For the chronicle")
            ),
        ]
        if others := self.past.other_choices(self.at):
            rechoose = partial(self._rechoose, others)
            actions.insert(0, Choice("choice", _("Wrong choice"), rechoose, "undo"))
        return actions

    def _rechoose(self, others: list[Played[Any, Event]]) -> None:
        choices = []
        for other in others:
            note = self.game.told([other])[0]
            propose = partial(self._propose, self.past.with_move(self.at, other.move))
            name = getattr(other.events[0], "roll", "") or move_name(other.move.verb)
            choices.append(Choice(other.line, name, propose, note=note))
        self.shell.open(MenuPage(self.shell, _("What did you do?"), choices, columns=2))

    def _ask(self, blank: Blank) -> None:
        now, words = self.played.args[blank.at], blank.choices
        if 0 < len(blank.numbers) <= _MOST_LISTED or (blank.numbers and blank.numbers[0] < 0):
            words = list(map(str, blank.numbers))
        if words:
            ask = Ask("", blank.title, tuple(Option(word, _word(blank, word)) for word in words))
        else:
            ask = Ask(
                "",
                blank.title,
                (),
                blank.numbers,
                bool(blank.longest),
                now,
                longest=blank.longest,
                places=blank.places,
            )

        def take(word: str) -> None:
            if word != now:
                self._propose(self.past.with_word(self.at, blank, word))

        enter(self.shell, ask, take)

    def _narrate(self) -> None:
        def take(text: str) -> None:
            if text.strip():
                self._propose(self.past.with_narration(self.at, text))

        enter(self.shell, Ask("", _("What happens?"), text=True, longest=LONGEST_NARRATION), take)

    def _propose(self, change: TripChange) -> None:
        """Narration alters no figure, so it needs no preview unless it would discard Redo."""
        if change.note.verb == "narrate" and not self.game.undone:
            self.game.rewrite(self.past.preview(change).proposal.replayed)
            self.back()
        else:
            self.shell.open(TripChangePage(self.shell, self.game, change, self.done))


class TripChangePage(ChangePage):
    def __init__(
        self, shell: Shell, game: _Trip, change: TripChange, done: Callable[[], object]
    ) -> None:
        self.past, self.change = game.history, change
        self._preview = self.past.preview(change)
        super().__init__(shell, game, self._preview.proposal, done)
        self._doubts = game.doubts
        self._is_followed = is_followed(game)

    def heading(self) -> str:
        if self.change.note.removed:
            return _("Remove: {move}").format(move=told(self.past, self.change.first)[0])
        replayed = self.proposal.replayed.moves
        as_changed = type(self.past)(self.past.rules, self.past.tables, replayed)
        return _("It becomes: {move}").format(move=told(as_changed, 0)[0])

    def fit(self) -> str:
        if misfit := self.proposal.misfit:
            words = _("A later move no longer fits: {move}. {why}.")
            return words.format(move=move_name(misfit.move.verb), why=misfit.refusal)
        return self._preview.removals or _("All the later moves still fit.")

    def dropped(self) -> int:
        assert self.proposal.misfit
        return sum(at >= self.proposal.misfit.at for at in log_places(self.past))

    def outcome(self, rewrite: Rewrite[Any, Event]) -> list[str]:
        facts = self.past.outcome(rewrite) or [_("Every figure stays as it is")]
        remarks = [] if self.proposal.misfit else self._preview.remarks
        facts = [*self._doubts(rewrite), *facts, *remarks]
        return [*facts, _("Later trips won't change")] if self._is_followed else facts
