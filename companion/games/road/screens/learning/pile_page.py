"""Learning a pile of cards without stickers, one after another, with no touch between them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from card_markers import is_card, is_face
from companion.art import palette as ink
from companion.core.refusal import Refusal
from companion.core.views import Choice, Tile
from companion.games.road.deck.stickers import card_for, face_ids
from companion.games.road.learning.pile import Learned, Pile
from companion.games.road.learning.service import Learning
from companion.games.road.learning.shown import ShownCards
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.screens.learning.readings import Reading, Readings
from companion.games.road.view.faces import face, tile
from companion.language import _, ngettext
from companion.problem import Problem
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.vision.faces.kept_photo import kept
from companion.vision.report import TableReport, UnknownCard
from companion.vision.titles.titled import titled
from companion.vision.titles.titles import Title


def _tile(deck: Deck, learned: Learned) -> Tile:
    """A Trade card has its colour and letter, so that one which is out of order shows."""
    if not learned.id:
        title = learned.name or _("No name was read")
        return Tile(str(learned.marker), title, "search", markers=(learned.marker,))
    card, shown = deck.cards[learned.id], tile(deck, learned.id)
    if card.kind is Kind.TRADE and card.name:
        return replace(shown, title=f"{face(deck, card.id).caption}: {card.title}")
    return shown


class PilePage(ShellPage):
    """A card's picture is taken at once, and the card is entered when its name has been read."""

    def __init__(
        self, shell: Shell, learning: Learning, kind: Kind, edit: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self.learning, self.kind, self.edit = learning, kind, edit
        self.pile = Pile(learning, kind, in_order=True)
        # Trade cards take their letters from their order, so one that lay there must not count.
        self._shown = ShownCards(shell.table, pile=True, lying=kind is not Kind.TRADE)
        self.news = ""
        self.learned: list[Learned] = []
        self._reading: set[int] = set()  # the unknown cards whose names are being read
        self._unseen_refusal = ""  # of a card whose name was read after this page had been left
        self._unsure: list[UnknownCard] = []  # each waits for the owner's answer
        self._again: int | None = None  # a known face, which may be a second copy

    def unfinished(self) -> Choice | None:
        """For the page below: what has yet to come of this pile, as a key that leads back here."""
        if not (self._reading or self._unseen_refusal):
            return None
        more = ngettext(
            "{count} more card is being read",
            "{count} more cards are being read",
            len(self._reading),
        )
        label = self._unseen_refusal or more.format(count=len(self._reading))
        return Choice("unfinished", label, self._reopen, "camera")

    def _reopen(self) -> None:
        self.news, self._unseen_refusal = self._unseen_refusal, ""
        self.shell.open(self)

    def see(self, table: TableReport) -> bool:
        self._shown.follow(table)
        meant = any(map(self.scan, (*table.arrived, *table.laid_again)))
        while card := self._shown.shown(self.shell.overhead):
            self._shown.dismiss(card)
            if card.number not in self._reading:
                self._take(card)
                meant = True
        return meant

    def scan(self, marker: int) -> bool:
        if is_card(marker):
            card = card_for(self.learning.deck, marker)
            self.news = _("Known already: {card}").format(card=card.title)
            self._again = marker if is_face(marker) and card.kind is self.kind else None
        return is_card(marker)

    def _take(self, card: UnknownCard) -> None:
        self._again, self.news = None, ""
        if card.kept_as is not None and self.learning.is_ignored(card.kept_as):
            self._refuse(_("You chose to ignore this card. My deck lists it under Backs."))
        elif card.kept_as is not None:
            self.news = _("Known already. It waits in My deck for you to say which card it is.")
        elif card.unsure:
            self._unsure = [*(each for each in self._unsure if each.number != card.number), card]
            self._refuse(_("Not sure about this card. Which is it?"))
        else:
            self._read_name(card)

    def _refuse(self, reason: str) -> None:
        self.news = reason
        self.shell.sounds.play("refusal")

    def _read_name(self, card: UnknownCard) -> None:
        self._reading.add(card.number)

        def enter(reading: Reading) -> None:
            self._enter(card, reading.title)

        Readings(self.shell, self.learning).read(card.photo, self.kind, enter)

    def _enter(self, card: UnknownCard, title: Title) -> None:
        self._reading.discard(card.number)
        try:
            learned = self.pile.learn(titled(kept(card.photo, card.clear), title))
        except (Refusal, Problem) as reason:
            self._unseen_refusal = "" if self in self.shell.pages else str(reason)
            self._refuse(str(reason))
            return
        self._note(learned)
        self.shell.name_unknown_card(card.number, learned.marker)

    def _note(self, learned: Learned) -> None:
        self.learned.append(learned)
        self.news = _("Learned: {card}").format(card=_tile(self.learning.deck, learned).title)
        if not learned.id:
            self.news = _("Its picture is kept. Say which card it is in My deck.")

    def _copy(self, marker: int) -> None:
        self._again = None
        self._note(self.pile.copy(marker))

    def _is_new(self) -> None:
        self.news = ""
        self._read_name(self._unsure.pop())

    def _is_known(self, card_id: str, marker: int) -> None:
        """The answer teaches: this view is kept too, so that it isn't asked about again."""
        unknown, card = self._unsure.pop(), self.learning.deck.cards[card_id]
        step = self.learning.learn(card, card, kept(unknown.photo, unknown.clear))
        self.learned.append(Learned(step, marker, card.id, card.name))
        self.shell.name_unknown_card(unknown.number, marker)
        self.news = _("Known already: {card}").format(card=card.title)

    def undo(self) -> None:
        if not self.learned:
            self.back()
            return
        title = _tile(self.learning.deck, self.learned[-1]).title
        self.learning.undo(self.learned[-1].step)
        self.learned.pop()
        self._shown.undone()
        self.news = _("Forgotten: {card}").format(card=title)

    def moment(self) -> object:
        return self._unsure and self._unsure[-1].number

    def draw(self, p: Painter) -> None:
        deck, free, reading = self.learning.follow(), self.pile.free(), len(self._reading)
        p.highlight("close")
        tools, body = self.frame(p, _("Learn a pile: {kind}").format(kind=self.kind.label))
        if self._again is not None:
            parts.button(p, "copy", tools, _("A second copy"), partial(self._copy, self._again))
        elif self.learned:
            parts.tool(p, "undo", tools, _("Undo"), self.undo, "undo")
        listed, body = body.cut_right(250, GAP)
        foot, body = body.cut_bottom(TOUCH + 8, GAP)
        if self._unsure:
            self._draw_question(p, self._unsure[-1], body)
        else:
            self.shell.viewfinder.draw(p, self.shell.scanner, body)
        said = [self.news] if self.news else []
        if self.kind is Kind.TRADE and len(free) > reading:
            said.append(_("Next: {card}").format(card=deck.cards[free[reading]].title))
        words = " · ".join(said) or _("Lay the cards down one after another")
        p.text(words, foot.inset(8, 2), Size.HEAD, ink.AMBER, bold=True, align="centre")
        count, listed = listed.cut_top(TOUCH, GAP)
        total = len(deck.ids[self.kind])
        lines = [_("{count} of {all} have a picture").format(count=total - len(free), all=total)]
        if reading:
            names = ngettext("Reading {count} name", "Reading {count} names", reading)
            lines.append(names.format(count=reading))
        p.text(". ".join(lines), count, Size.BODY, ink.DUST, align="centre")
        latest = list({each.marker: each for each in reversed(self.learned)}.values())
        for each, place in p.rows(self.scroll, latest, listed, TOUCH + 14):
            act = partial(self.edit, each.id) if each.id else self.back
            parts.tile(p, _tile(deck, each), place, act)

    def _draw_question(self, p: Painter, card: UnknownCard, box: Box) -> None:
        deck, answers = self.learning.deck, list[Choice]()
        for marker in card.resembles[: card.same_artwork][:2]:
            for known in face_ids(deck, marker):
                label = _("It is {card}").format(card=deck.cards[known].the)
                answers.append(Choice(f"is {known}", label, partial(self._is_known, known, marker)))
        answers.append(Choice("new", _("It is a new card"), self._is_new))
        answers.append(Choice("skip", _("Leave it out"), self._unsure.pop))
        side, box = box.cut_left(220, GAP)
        p.photo(side, kept(card.photo, card.clear))
        for choice, place in zip(answers, box.grid(1, len(answers)), strict=True):
            parts.choice(p, choice, place)
