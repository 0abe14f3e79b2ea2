"""A card that the camera doesn't know: its picture and name, beside those that it resembles."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from card_markers import is_card
from companion.art import palette as ink
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.deck.card_pictures import pictured, unpictured
from companion.games.road.deck.naming import (
    LONGEST_NAME,
    same_name,
    spelled,
    with_name,
    wrong_deck,
)
from companion.games.road.deck.stickers import card_for
from companion.games.road.rules.cards import Card
from companion.games.road.screens.offers import may_be
from companion.games.road.screens.stranger_page import Asking, StrangerPage
from companion.games.road.view.faces import face, tile
from companion.language import _
from companion.ui import parts
from companion.ui.entry import TextPage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.lists import PickPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size
from companion.vision.faces.kept_photo import flat
from companion.vision.photo import turned
from companion.vision.report import UnknownCard
from companion.vision.titles.titles import Title

_BESIDE = 3


class NewCardPage(StrangerPage):
    def __init__(self, shell: Shell, asking: Asking, stranger: UnknownCard) -> None:
        super().__init__(shell, asking, stranger)
        self.learning, self.due = asking.learning, may_be(self.game, shell.overhead)
        self._kinds = {self.game.deck.cards[card].kind for card in self.due}
        self.name: str | None = None  # until it has been read
        self._typed = False
        if asking.truth:
            self.name = card.title if (card := self._card(self.truth)) else ""
            self.picture = replace(self.picture, read="")
        else:
            shell.titles.read(stranger.photo, self._take_title)

    def _take_title(self, title: Title) -> None:
        upright = flat(turned(self.stranger.photo.corners, title.quarters))
        self.picture = replace(self.picture, corners=upright, read=title.text)
        if not self._typed:
            self.name = spelled(title.text, self.game.deck, self.learning.adopted)

    def _card(self, marker: int | None) -> Card | None:
        with suppress(Refusal):
            return card_for(self.game.deck, marker) if marker and is_card(marker) else None
        return None

    def _proposal(self) -> Card | None:
        if self.asking.truth:
            return self._card(self.truth)
        return self.learning.proposal(self.due, self.name or "")

    def _alike(self) -> list[Card]:
        """The known cards to show beside it: those of its name or artwork first."""
        deck, stranger = self.game.deck, self.stranger
        cards = [self._card(self.learning.meant_by(marker)) for marker in stranger.resembles]
        possible = len(self.possible)
        cards[possible:] = [card for card in cards[possible:] if card and card.kind in self._kinds]
        cards[stranger.unsure : stranger.unsure] = [*self._namesakes(), *self.unseen_items()]
        return [deck.cards[c] for c in dict.fromkeys(card.id for card in cards if card)][:_BESIDE]

    def unseen_items(self) -> list[Card]:
        """Trade cards and starting cards come into the pack before the camera has seen them."""
        deck, carried = self.game.deck, reversed(self.game.state.inventory)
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
        if self._namesakes() and not self.stranger.unsure:
            return _("A card of this name is known already")
        return ""

    def heading(self) -> str:
        return _("Which card is it?") if self.stranger.unsure else _("A new card")

    def suggested(self) -> str:
        if self.stranger.unsure:
            possible = map(self._card, self.stranger.resembles[: self.stranger.same_artwork])
            cards = list(filter(None, possible))
            if due := [card for card in cards if card.id in self.due]:
                return f"is {due[0].id}" if len(due) == 1 else ""
            return "copy" if cards and self._known_copy(cards[0]) else ""
        for item in self.unseen_items():
            just_got = any(item.id in played.move.args for played in self.game.last)
            if same_name(item.name, self.name or "") or (just_got and not item.name):
                return f"is {item.id}"
        if self.name is None or (self._doubt() and not self.asking.truth):
            return ""
        return "learn" if self._proposal() else "nothing" if self.asking.truth else "other"

    def _known_copy(self, card: Card) -> bool:
        copy = self.learning.next_copy(card)
        return copy is not None and not unpictured(self.game.deck, self.shell.pictures, [copy.id])

    def draw_answers(self, p: Painter, box: Box) -> None:
        top, box = box.cut_top(TOUCH + 16, GAP)
        learn, name = top.cut_right(220, GAP)
        label = _("Reading its name…") if self.name is None else self.name or _("No name was read")
        mend = "" if self.asking.truth else _("Touch to type its name")
        parts.choice(p, Choice("name", label, self._mend_name, note=mend), name)
        card = self._proposal()
        if card:
            act, note = partial(self._learn, card), card.kind.label
            parts.choice(p, Choice("learn", _("Learn and play"), act, "check", note=note), learn)
        else:
            parts.choice(p, Choice("other", _("Which card is it?"), self._pick, "search"), learn)
        caption, box = box.cut_top(44, 2)
        alike, doubt = self._alike(), self._doubt()
        hidden = _("Part of it is hidden or shines. Is it one of these?")
        question = hidden if self.stranger.unsure else _("Or is it one of these?")
        if not (self.stranger.clear or self.stranger.unsure):
            question = _("For a better picture, lay it clear of fingers and glare")
        p.text(
            doubt or question * (bool(alike) or not self.stranger.clear),
            caption,
            Size.BODY,
            ink.BAD if doubt else ink.DUST,
        )
        for other, place in zip(alike, box.grid(_BESIDE), strict=False):
            parts.plate(p, f"is {other.id}", place, partial(self._is, other.id))
            parts.card_face(p, face(self.game.deck, other.id), place.inset(5))
        if not alike:
            advice = _("From now on the app will know it by its face, and show this picture.")
            p.text(advice, box.inset(24), Size.HEAD, ink.DUST, align="centre")

    def extras(self) -> Sequence[Choice]:
        extras = [Choice("other", _("Another card…"), self._pick, "search")] * bool(
            self._proposal()
        )
        first = self._card(self.stranger.resembles[0]) if self.stranger.unsure else None
        if first and self.learning.next_copy(first):
            extras.insert(0, Choice("copy", _("A second copy"), partial(self._copy, first)))
        return extras

    def _mend_name(self) -> None:
        def take(name: str) -> None:
            self.name, self._typed = name, True

        if not self.asking.truth:
            self.shell.open(TextPage(self.shell, _("Name"), self.name or "", LONGEST_NAME, take))

    def _pick(self) -> None:
        tiles = [tile(self.game.deck, card) for card in self.due]
        picker = PickPage(self.shell, _("Which card is it?"), tiles, self._is)
        picker.ignores_cards = True
        self.shell.open(picker)

    def _is(self, card_id: str) -> None:
        deck = self.game.deck
        card, marker = deck.cards[card_id], pictured(deck, self.shell.pictures, card_id)
        # A slip of the finger must not give this face to a card that can't even be played.
        in_question = card_id in (*self.due, *self.game.state.inventory)
        if marker and not in_question and marker not in self.possible:
            self.back()
            self.game.pick(card_id)
        elif marker and not self.replaces(marker):
            self._play(card_id, marker)
        elif card.name or not self.name:
            self._learn(card)
        else:
            self._learn(with_name(deck, card, self.name, self.learning.adopted))

    def _learn(self, card: Card) -> None:
        self._play(card.id, self.learning.learn(card, self.picture))

    def _play(self, card_id: str, marker: int) -> None:
        self.settled_as(marker)
        if card_id in self.due or card_id not in self.game.state.inventory:
            self.game.pick(card_id)

    def _copy(self, card: Card) -> None:
        self.back()
        self.learning.play_copy(card)
