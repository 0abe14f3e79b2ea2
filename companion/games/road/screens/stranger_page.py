"""The question about a card that the camera doesn't know, and its form for an Encounter's back."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from card_markers import NO_CARDS, Series, is_face, marker_of
from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.road.controller.learning import Learning
from companion.games.road.rules.cards import BACKS
from companion.games.road.screens.offers import Offers, is_at, middle
from companion.games.road.view.choices import choices
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.vision.faces.kept_photo import has_glare, is_better, kept
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import Point

_PICTURE_WIDTH = 264


@dataclass(frozen=True)
class Asking:
    """What the play screen lends to these pages."""

    learning: Learning
    offers: Offers
    open: Callable[[UnknownCard], None]
    truth: Callable[[Point], int | None] | None  # a simulated table knows what lies where


class StrangerPage(ShellPage):
    """It follows the table: if the camera makes the card out after all, the question goes."""

    def __init__(self, shell: Shell, asking: Asking, stranger: UnknownCard) -> None:
        super().__init__(shell)
        self.asking, self.game, self.stranger = asking, asking.learning.game, stranger
        self.picture = kept(stranger.photo, stranger.clear)
        self.truth = asking.truth(middle(stranger)) if asking.truth else None
        self.shines = has_glare(stranger.photo)
        self._judged = stranger.photo
        self._confirmed_nothing = False

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def suggested(self) -> str: ...

    @abstractmethod
    def draw_answers(self, p: Painter, box: Box) -> None: ...

    def extras(self) -> Sequence[Choice]:
        return ()

    def draw(self, p: Painter) -> None:
        p.highlight(self.suggested())
        tools, body = self.frame(p, self.heading())
        hint, loud = _("The Destiny button moves the bright edge"), self._confirmed_nothing
        p.text(
            hint,
            tools,
            Size.NOTE,
            ink.AMBER if loud else ink.DUST,
            bold=loud,
            align="centre",
        )
        side, body = body.cut_left(_PICTURE_WIDTH, 10)
        if self.shines:
            advice, side = side.cut_bottom(52, 4)
            words = _("It shines. Slide it out of the glare.")
            p.text(words, advice, Size.BODY, ink.AMBER, bold=True, align="centre")
        p.photo(side, self.picture)
        foot, body = body.cut_bottom(TOUCH, GAP)
        self.draw_answers(p, body)
        ways_out = [*self.extras(), Choice("nothing", _("Always ignore it"), self._ignore, "close")]
        if others := self._others():
            ways_out.append(Choice("next", _("Not this one"), partial(self._ask_about, others[0])))
        for choice, place in zip(ways_out, foot.grid(len(ways_out)), strict=True):
            parts.choice(p, choice, place)

    def _others(self) -> list[UnknownCard]:
        """The other unknown cards in view, beginning with the next likeliest."""
        in_view = self.asking.offers.in_view()
        numbers = [stranger.number for stranger in in_view]
        at = numbers.index(self.stranger.number) if self.stranger.number in numbers else -1
        return in_view[at + 1 :] + in_view[: max(at, 0)]

    def confirm_nothing(self) -> None:
        self._confirmed_nothing = True
        self.shell.sounds.play("refusal")

    def back(self) -> None:
        self.asking.offers.dismiss(self.stranger)
        super().back()

    def replaces(self, marker: int) -> bool:
        """Whether this view should be the card's picture. One that wasn't even like it must go."""
        old = self.shell.pictures.all.get(marker)
        unlike = self.stranger.clear and marker not in self.possible
        if old is None or unlike:
            return True
        return is_better(self.picture, old) or (self.stranger.trimmed and not old.by_hand)

    @property
    def possible(self) -> tuple[int, ...]:
        return self.stranger.resembles[: self.stranger.same_artwork * self.stranger.unsure]

    def settled_as(self, marker: int) -> None:
        """The card still lies there, and must not count a second time once it is known."""
        self.back()
        self.shell.name_stranger(self.stranger.number, marker)

    def _ignore(self) -> None:
        marker = max(NO_CARDS - 1, *self.shell.pictures.in_use, 0) + 1
        self.shell.pictures.put(marker, self.picture)
        self.settled_as(marker)

    def _ask_about(self, other: UnknownCard) -> None:
        self.back()
        self.asking.open(other)

    def see(self, table: TableReport) -> bool:
        old, offers, overhead = self.stranger, self.asking.offers, self.shell.overhead
        offers.follow(table)
        # Overhead a known face waits its turn, but nothing holds a sticker up.
        if not (overhead and any(map(is_face, table.arrived))) and super().see(table):
            return True
        known = [table.cards[marker].sighting for marker in table.in_view]
        known += [pile.top for pile in table.piles if pile.last_seen == table.now]
        here = next(
            (stranger for stranger in table.strangers if is_at(old, middle(stranger))), None
        )
        if here and here.number == old.number and not here.common:
            stale = False
            if here.photo is not self._judged:
                self._judged = here.photo
                stale = is_better(kept(here.photo, here.clear), self.picture)
        else:
            due = offers.due(overhead)
            replaced = due is not None and (here is not None or not overhead)
            stale = (
                replaced or bool(here and here.common) or any(is_at(old, s.center) for s in known)
            )
        seen = self.shell.scanner.picture
        if stale or (seen and seen.wrong_way):
            self.shell.act(partial(self.shell.remove, self))
        return False


class BackPage(StrangerPage):
    def heading(self) -> str:
        return _("What is on this back?")

    def suggested(self) -> str:
        if self.stranger.unsure and self.stranger.same_artwork == 1:
            alike = self.stranger.resembles[0]
            return next((f"back {s}" for s in BACKS if marker_of(Series.BACK, s) == alike), "")
        return ""

    def draw_answers(self, p: Painter, box: Box) -> None:
        *places, advice = box.grid(3, 2)
        for symbol, choice, place in zip(BACKS, choices(self.game), places, strict=False):
            parts.choice(p, replace(choice, act=partial(self._take, symbol)), place)
        p.text(_("Each symbol is asked once"), advice.inset(8), Size.BODY, ink.DUST, align="centre")

    def _take(self, symbol: str) -> None:
        picture = self.picture if self.replaces(marker_of(Series.BACK, symbol)) else None
        self.settled_as(self.asking.learning.play_back(symbol, picture))
