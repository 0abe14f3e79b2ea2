"""A card that the camera doesn't know: what is read on it, or the cards that it resembles."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import partial

from msgspec.structs import replace

from card_markers import NO_CARDS, is_card
from companion.art import palette as ink
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.naming import (
    LONGEST_NAME,
    same_name,
    spelled,
    with_name,
    wrong_deck,
)
from companion.games.road.deck.stickers import card_for, destination_marker, markers_of
from companion.games.road.learning.card_pictures import as_copy, pictured, unpictured
from companion.games.road.learning.copies import meant_by, next_copy, proposal
from companion.games.road.learning.late_name import name_late
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.deck.read_values import ReadValues, draw_name, draw_wait
from companion.games.road.screens.learning.readings import Reading, Readings
from companion.games.road.screens.learning.unknown_card_page import Occasion, UnknownCardPage
from companion.games.road.view.faces import face, tile
from companion.language import _
from companion.problem import Problem
from companion.store.pictures import CardPicture
from companion.ui import parts
from companion.ui.entry import TextPage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.lists import PickPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size
from companion.ui.titles import note_title
from companion.vision.report import TableReport, UnknownCard
from companion.vision.titles.titled import titled

_BESIDE = 3


def ask_if_shown(shell: Shell, occasion: Occasion, table: TableReport) -> None:
    """For a page other than the play screen: ask about a new card that is shown to it."""
    occasion.shown.follow(table)
    learning = occasion.game.cards.learning
    if learning.library and (card := occasion.shown.shown(shell.overhead)):
        occasion.shown.dismiss(card)
        if card.kept_as is None or not learning.is_ignored(card.kept_as):
            shell.act(partial(shell.open, NewCardPage(shell, occasion, card)))


class NewCardPage(UnknownCardPage):
    def __init__(self, shell: Shell, occasion: Occasion, unknown: UnknownCard) -> None:
        super().__init__(shell, occasion, unknown)
        self.due = occasion.cards
        self._kinds = {self.game.deck.cards[card].kind for card in self.due}
        self.name: str | None = None  # until it has been read
        self._typed = self._confirmed = False
        # A picture that lost its card in an import waits under a serial number.
        self._serial = unknown.kept_as - NO_CARDS if unknown.kept_as else 0
        self._was = self.learning.waiting().get(self._serial, (None,))[0]
        self._values: ReadValues | None = None  # once they have been read
        self._title_piece: CardPicture | None = None
        self._expects_values = False
        self._learned = "", 0  # the card that it has become, and the step that did it
        self.read_name()

    def read_name(self) -> None:
        if self._was and self._was.values.get("name"):
            self._set_name(self._was.name)
        elif len(self._kinds) == 1:
            readings, kind = Readings(self.shell, self.learning), min(self._kinds)
            self._expects_values = readings.may_know(kind)
            readings.read(self.unknown.photo, kind, self._take)
        else:
            self.shell.titles.read(self.unknown.photo, lambda t: self._take(Reading(t, None, {})))

    def _take(self, reading: Reading) -> None:
        name = spelled(reading.title.text, self.game.deck, self.learning.adopted)
        asked, self.picture = self.picture, titled(self.picture, reading.title)
        if self not in self.shell.pages:
            note_title(self.learning.pictures, asked, reading.title)
            self._name_late(name)
        elif not self._typed:
            self._title_piece = reading.title_piece
            self._set_name(name)
            if self._confirmed and self.suggested() == "learn":
                self.shell.act(self._learn_as_proposed)
        # Only now, because a Confirm that came earlier has confirmed no value.
        self._values = ReadValues(self.shell, reading.values, self.picture)

    def _name_late(self, name: str) -> None:
        """An editor that is open on the card takes the name from the picture by itself."""
        (card, step), pages = self._learned, self.shell.pages
        edited = any(isinstance(p, EditorPage) and p.lesson.card.id == card for p in pages)
        playing = any(getattr(page, "game", None) is self.game for page in pages)
        if card and playing and not edited:
            with suppress(Problem):  # the picture has the name too, and offers it later
                name_late(self.game, step, name)

    @property
    def card_shown(self) -> Card | None:
        """The card whose values are shown, unless it may be one that is known or carried."""
        suggested, deck = self.suggested(), self.game.deck
        if suggested == "other" and self._kinds == {Kind.TRADE} and not self.unseen_items():
            blank = Card(self.due[0], Kind.TRADE, {})  # its letter is picked afterwards
            return with_name(deck, blank, self.name or "", self.learning.adopted)
        return self.proposal() if suggested == "learn" else None

    @property
    def values_shown(self) -> ReadValues | None:
        card = self._values and self.card_shown
        return self._values if card and self._values and self._values.adds_to(card) else None

    def moment(self) -> object:
        return self.values_shown

    def _set_name(self, name: str) -> None:
        self.name = name
        for card in self.learning.deck.cards.values():
            if card.kind in self._kinds and same_name(card.name, name):
                self.game.cards.make_room(card.id)
        self.game.follow_deck()

    def card_of(self, marker: int | None) -> Card | None:
        with suppress(Refusal):
            return card_for(self.game.deck, marker) if marker and is_card(marker) else None
        return None

    def proposal(self) -> Card | None:
        card = proposal(self.game, self.due, self.name or "")
        if card and self._was and untouched(self.game.deck.cards[card.id]):
            return as_copy(card, self._was)
        return card

    def _unpictured_named(self) -> list[Card]:
        deck = self.game.deck
        free = map(deck.cards.__getitem__, unpictured(deck, self.shell.pictures, self.due))
        return [card for card in free if card.values.get("name")]

    def _renamed(self) -> list[Card]:
        """The cards that a waiting picture may be of, under another spelling."""
        named = {card.name: card for card in self._unpictured_named()} if self._was else {}
        return [named[name] for name in get_close_matches(self.name or "", named, _BESIDE, 0.5)]

    def _alike(self) -> list[Card]:
        """The known cards to show beside it: those of its name or artwork first."""
        deck, unknown = self.game.deck, self.unknown
        cards = [self.card_of(meant_by(self.game, marker)) for marker in unknown.resembles]
        possible = len(self.possible)
        cards[possible:] = [card for card in cards[possible:] if card and card.kind in self._kinds]
        at = 1 if unknown.unsure else 0
        cards[at:at] = [*self._renamed(), *self._namesakes(), *self.unseen_items()]
        return [deck.cards[c] for c in dict.fromkeys(card.id for card in cards if card)][:_BESIDE]

    def unseen_items(self) -> list[Card]:
        """Trade cards and starting cards come into the pack before the camera has seen them."""
        deck, carried = (
            self.game.deck,
            () if self.occasion.take else self.game.state.inventory[::-1],
        )
        unseen = [deck.cards[card] for card in unpictured(deck, self.shell.pictures, carried)]
        fit = (c for c in unseen if not (c.name and self.name) or same_name(c.name, self.name))
        return list(fit)[: _BESIDE - 1]

    def _namesakes(self) -> list[Card]:
        deck = self.game.deck
        named = (card for card in deck.cards.values() if same_name(card.name, self.name or ""))
        return [card for card in named if pictured(deck, self.shell.pictures, card.id)]

    def _doubt(self) -> str:
        """Why Confirm should not simply learn it."""
        if reason := wrong_deck(
            self.name or "", self._kinds, self.game.deck, self.learning.adopted
        ):
            return reason
        if self._namesakes() and not self.unknown.unsure:
            return _("A card of this name is known already")
        if self._renamed() and not any(same_name(c.name, self.name or "") for c in self._renamed()):
            return _("Your deck has no card of this name now. Is it one of these?")
        return ""

    def heading(self) -> str:
        return _("Which card is it?") if self.unknown.unsure or self._was else _("A new card")

    def suggested(self) -> str:
        if self.unknown.unsure:
            possible = map(self.card_of, self.unknown.resembles[: self.unknown.same_artwork])
            cards = list(filter(None, possible))
            if due := [card for card in cards if card.id in self.due]:
                return f"is {due[0].id}" if len(due) == 1 else ""
            return "copy" if cards and self._known_copy(cards[0]) else ""
        says_so = "destination" in (self.name or "").casefold()
        if self._may_be_destination and (says_so or self._destination_is_asked_for):
            return "destination"
        for item in self.unseen_items():
            just_got = any(item.id in played.move.args for played in self.game.last)
            if same_name(item.name, self.name or "") or (just_got and not item.name):
                return f"is {item.id}"
        return self.suggested_for_a_new_card()

    def suggested_for_a_new_card(self) -> str:
        if self._doubt():
            return ""
        if self.name is None:
            return "learn"
        return "learn" if self.proposal() else "other"

    def _known_copy(self, card: Card) -> bool:
        copy = next_copy(self.game, card)
        return copy is not None and not unpictured(self.game.deck, self.shell.pictures, [copy.id])

    def name_choice(self) -> Choice:
        label = _("Reading its name…") if self.name is None else self.name or _("No name was read")
        return Choice("name", label, self._type_name, note=_("Touch to type its name"))

    def draw_answers(self, p: Painter, box: Box) -> None:
        top, box = box.cut_top(TOUCH + 16, GAP)
        learn, name = top.cut_right(220, GAP)
        card, values = self.proposal(), self.values_shown
        draw_name(p, self.name_choice(), self._title_piece if values else None, name)
        if card or self.name is None:
            label = _("Learn it") if self.occasion.take else _("Learn and play")
            label = _("It is a new card") if self.unknown.unsure else label
            act, note = self._learn_as_proposed, card.kind.label if card else ""
            parts.choice(p, Choice("learn", label, act, "check", note=note), learn)
        elif values:
            act, note = partial(self._pick, values), _("Then pick its letter")
            parts.choice(p, Choice("other", _("Accept"), act, "check", note=note), learn)
        else:
            parts.choice(p, Choice("other", _("Which card is it?"), self._pick, "search"), learn)
        if values and (shown := self.card_shown):
            values.draw(p, self.game.deck, shown, box)
        elif self._expects_values and not (self._values or self.unknown.unsure):
            draw_wait(p, box)  # keys drawn here would give way to the values, under the finger
        else:
            self._draw_alike(p, box)

    def _draw_alike(self, p: Painter, box: Box) -> None:
        caption, box = box.cut_top(44, 2)
        alike, doubt = self._alike(), self._doubt()
        hidden = _("Part of the card can't be seen. Is it one of these?")
        question = hidden if self.unknown.unsure else _("Or is it one of these?")
        if not (self.unknown.clear or self.unknown.unsure):
            question = _("For a better picture, lay it clear of fingers and glare")
        if doubt or alike or not self.unknown.clear:
            p.text(doubt or question, caption, Size.BODY, ink.BAD if doubt else ink.DUST)
        for other, place in zip(alike, box.grid(_BESIDE), strict=False):
            parts.plate(p, f"is {other.id}", place, partial(self._is, other.id))
            parts.card_face(p, face(self.game.deck, other.id), place.inset(5))
        if not alike:
            advice = _("From now on the app will know it by its face, and show this picture.")
            p.text(advice, box.inset(24), Size.HEAD, ink.DUST, align="centre")

    @property
    def _may_be_destination(self) -> bool:
        unlearned = destination_marker(self.game.deck) not in self.shell.pictures.all
        return bool(self.occasion.destination) and (
            unlearned or destination_marker(self.game.deck) in self.same_artwork
        )

    @property
    def _destination_is_asked_for(self) -> bool:
        """The play screen asks for it while its rows are blank. Its title may be anything."""
        deck = self.game.deck
        blank = all(deck.cards[row].missing for row in deck.ids[Kind.DESTINATION])
        return blank and not self.occasion.take

    def extras(self) -> Sequence[Choice]:
        extras = []
        first = self.card_of(self.unknown.resembles[0]) if self.unknown.unsure else None
        if first and not self.occasion.take and next_copy(self.game, first):
            extras.append(Choice("copy", _("A second copy"), partial(self._copy, first)))
        if self._may_be_destination:
            label = _("It is the Destination card")
            extras.append(Choice("destination", label, self._is_destination, "destination"))
        if self.proposal():
            extras.append(Choice("other", _("Another card…"), self._pick, "search"))
        return extras

    def _type_name(self) -> None:
        def take(name: str) -> None:
            self._typed, self._title_piece = True, None
            self._set_name(name)

        self.shell.open(TextPage(self.shell, _("Name"), self.name or "", LONGEST_NAME, take))

    def _pick(self, accepted: ReadValues | None = None) -> None:
        tiles = [tile(self.game.deck, card) for card in self.due]
        picker = PickPage(
            self.shell, _("Which card is it?"), tiles, partial(self._is, accepted=accepted)
        )
        picker.ignores_cards = True
        self.shell.open(picker)

    def _is(self, card_id: str, accepted: ReadValues | None = None) -> None:
        deck = self.game.deck
        card, marker = deck.cards[card_id], pictured(deck, self.shell.pictures, card_id)
        # A slip of the finger must not give this face to a card that can't even be played.
        in_question = card_id in (*self.due, *self.game.state.inventory)
        slip = marker is not None and not in_question and marker not in self.possible
        if slip or not markers_of(deck, card_id):
            self.back()
            self.game.pick(card_id)
        elif card.name or not self.name:
            self._learn(card, accepted, replacing=marker is not None and self.is_unlike(marker))
        else:
            self._learn(with_name(deck, card, self.name, self.learning.adopted), accepted)

    def _learn_as_proposed(self) -> None:
        """Confirm doesn't wait for the title, unless it may name a card of the deck."""
        card = self.proposal()
        self._confirmed = self.name is None and (not card or bool(self._unpictured_named()))
        if card and not self._confirmed:
            self._learn(card, self.values_shown)

    def _learn(self, card: Card, accepted: ReadValues | None, *, replacing: bool = False) -> None:
        """The answer teaches: a card that has a picture already keeps this view too."""
        game, take = self.game, self.occasion.take
        is_read = self._values and len(self._kinds) == 1
        if accepted or (is_read and self._values and not self._values.adds_to(card)):
            self.shell.titles.confirmed = self.picture.jpeg  # reading it again would add nothing
        card = accepted.filled(game.deck, card) if accepted else card
        stays = card.id in game.state.inventory or isinstance(game.state.prompt, st.Trading)
        game.lessons.teach(
            card,
            None if self._was else self.picture,
            to_play=not (take or stays),
            replacing=replacing,
            waiting=self._serial if self._was else 0,
        )
        self._learned = card.id, next(reversed(self.learning.record.history), 0)
        marker = pictured(game.deck, self.shell.pictures, card.id)
        game.follow_deck()  # a waiting card may be one that this game has played
        assert marker is not None
        self.settled_as(marker)
        card_id = card_for(game.deck, marker).id if self._was else card.id
        if take:
            take(card_id)
        elif card_id in self.due or card_id not in game.state.inventory:
            game.pick(card_id)

    def _is_destination(self) -> None:
        marker, then = destination_marker(self.game.deck), self.occasion.destination
        step = self.learning.keep(marker, replace(self.picture, read=""))
        self.game.lessons.note_picture(step, _("It is the Destination card"))
        self.settled_as(marker)
        assert then
        then()

    def _copy(self, card: Card) -> None:
        self.back()
        self.game.lessons.play_copy(card)
