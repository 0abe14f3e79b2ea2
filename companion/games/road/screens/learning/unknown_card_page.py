"""The question about a card that the camera doesn't know, and its form for an Encounter's back."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from card_markers import Series, is_face, marker_of
from companion.art import palette as ink
from companion.core.moves import move
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.learning.shown import ShownCards, is_at, middle
from companion.games.road.rules.cards import BACKS
from companion.games.road.view.choices import choices
from companion.games.road.view.words import back_label
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.vision.faces.kept_photo import has_glare, is_better, kept
from companion.vision.report import TableReport, UnknownCard

_PICTURE_WIDTH = 264


@dataclass(frozen=True)
class Occasion:
    """Why a page wants a card, and what it does with the answer."""

    game: RoadController
    shown: ShownCards
    cards: tuple[str, ...]  # those that it may be
    take: Callable[[str], object] | None = None  # with none, the card is played
    destination: Callable[[], object] | None = None  # what follows if it is the Destination card
    ignored: Callable[[int], object] = lambda _marker: None


class UnknownCardPage(ShellPage):
    """It follows the table: if the camera makes the card out after all, the question goes."""

    def __init__(self, shell: Shell, occasion: Occasion, unknown: UnknownCard) -> None:
        super().__init__(shell)
        self.occasion, self.game, self.unknown = occasion, occasion.game, unknown
        self.learning = self.game.cards.learning
        self.picture = kept(unknown.photo, unknown.clear)
        self.shines = has_glare(unknown.photo)
        self._judged = unknown.photo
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
        side, body = body.cut_left(_PICTURE_WIDTH, 10)
        if self.shines:
            advice, side = side.cut_bottom(52, 4)
            words = _("Slide the card out of the glare.")
            p.text(words, advice, Size.BODY, ink.AMBER, bold=True, align="centre")
        p.photo(side, self.picture)
        foot, body = body.cut_bottom(TOUCH, GAP)
        self.draw_answers(p, body)
        ways_out = list(self.extras())
        if others := self._others():
            ways_out.append(Choice("next", _("Not this one"), partial(self._ask_about, others[0])))
        if len(ways_out) < 3:
            *places, spare = foot.grid(len(ways_out) + 1)
            hint, loud = _("The Destiny button moves the highlight"), self._confirmed_nothing
            p.text(
                hint, spare, Size.NOTE, ink.AMBER if loud else ink.DUST, bold=loud, align="centre"
            )
        else:
            places = foot.grid(len(ways_out))
        for choice, place in zip(ways_out, places, strict=True):
            parts.choice(p, choice, place)
        if self.unknown.kept_as is None:  # up here, no touch meant for the next screen reaches it
            parts.tool(p, "nothing", tools, _("Always ignore it"), self._ignore, "close")

    def _others(self) -> list[UnknownCard]:
        """The other unknown cards in view, beginning with the next likeliest."""
        in_view = self.occasion.shown.in_view()
        numbers = [card.number for card in in_view]
        at = numbers.index(self.unknown.number) if self.unknown.number in numbers else -1
        return in_view[at + 1 :] + in_view[: max(at, 0)]

    def confirm_nothing(self) -> None:
        self._confirmed_nothing = True
        self.shell.sounds.play("refusal")

    def back(self) -> None:
        self.occasion.shown.decline(self.unknown)
        super().back()

    def is_unlike(self, marker: int) -> bool:
        """Whether a card's picture is nothing like this clear view, and so must have been wrong."""
        return self.unknown.clear and marker not in self.same_artwork

    @property
    def same_artwork(self) -> tuple[int, ...]:
        return self.unknown.resembles[: self.unknown.same_artwork]

    @property
    def possible(self) -> tuple[int, ...]:
        """The known cards that it may well be."""
        return self.same_artwork if self.unknown.unsure else ()

    def settled_as(self, marker: int) -> None:
        """The card still lies there, and must not count a second time once it is known."""
        self.occasion.shown.dismiss(self.unknown)
        super().back()
        self.shell.name_unknown_card(self.unknown.number, marker)

    def _ignore(self) -> None:
        step, marker = self.learning.ignore(self.picture)
        self.game.lessons.note_picture(step, _("Always ignore it"))
        self.settled_as(marker)
        self.occasion.ignored(marker)

    def _ask_about(self, other: UnknownCard) -> None:
        self.back()
        self.shell.open(type(self)(self.shell, self.occasion, other))

    def see(self, table: TableReport) -> bool:
        old, shown, overhead = self.unknown, self.occasion.shown, self.shell.overhead
        shown.follow(table)
        # Overhead a known face waits its turn, but nothing holds a sticker up.
        if not (overhead and any(map(is_face, table.arrived))) and super().see(table):
            return True
        known = [table.cards[marker].sighting for marker in table.in_view]
        known += [pile.top for pile in table.piles if pile.last_seen == table.now]
        here = next((card for card in table.unknown_cards if is_at(old, middle(card))), None)
        if here and here.number == old.number and not here.common:
            stale = False
            if here.photo is not self._judged:
                self._judged = here.photo
                stale = is_better(kept(here.photo, here.clear), self.picture)
        else:
            due = shown.shown(overhead)
            replaced = due is not None and (here is not None or not overhead)
            stale = (
                replaced or bool(here and here.common) or any(is_at(old, s.center) for s in known)
            )
        seen = self.shell.scanner.picture
        if stale or (seen and seen.wrong_way):
            self.shell.act(partial(self.shell.remove, self))
        return False


class BackPage(UnknownCardPage):
    def heading(self) -> str:
        return _("What is on this back?")

    def suggested(self) -> str:
        if self.unknown.unsure and self.unknown.same_artwork == 1:
            alike = self.unknown.resembles[0]
            return next((f"back {s}" for s in BACKS if marker_of(Series.BACK, s) == alike), "")
        return ""

    def draw_answers(self, p: Painter, box: Box) -> None:
        *places, advice = box.grid(3, 2)
        for symbol, choice, place in zip(BACKS, choices(self.game), places, strict=False):
            parts.choice(p, replace(choice, act=partial(self._take, symbol)), place)
        p.text(
            _("The app asks only once about each symbol"),
            advice.inset(8),
            Size.BODY,
            ink.DUST,
            align="centre",
        )

    def _take(self, symbol: str) -> None:
        marker = marker_of(Series.BACK, symbol)
        step = self.learning.keep(marker, self.picture, replacing=self.is_unlike(marker))
        self.game.lessons.note_picture(step, back_label(symbol), to_play=True)
        self.game.play(move("back", symbol))
        self.settled_as(marker)
