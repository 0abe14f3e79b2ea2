"""Saving the deck for a friend, and adopting theirs: by its names, card by card, or as it is."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from card_markers import is_card
from companion.art import palette as ink
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.deck.adoption import LETTERED, adopt, adopt_by_id, unclaimed
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import read_deck
from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.library import Library, cards_taught
from companion.games.road.deck.naming import with_name
from companion.games.road.deck.shared import save_for_a_friend, shared_decks
from companion.games.road.deck.stickers import card_for
from companion.games.road.learning.adoption import adopt_whole
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.view.faces import tile
from companion.language import _, ngettext
from companion.store.sticks import usb_sticks
from companion.store.text_file import FileError
from companion.store.versions import Origin
from companion.ui import parts
from companion.ui.geometry import TOUCH
from companion.ui.lists import MenuPage, PickPage
from companion.ui.paint import Painter
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


def choose_shared_deck(shell: Shell, library: Library) -> None:
    """Offer to save the owner's deck to each USB stick, and to adopt each deck file found."""
    choices, sticks = [], usb_sticks()
    for file in shared_decks(library.folder, sticks):
        act = partial(_open_file, shell, library, file)
        note = _("Adopt it, from {folder}").format(folder=file.parent.name)
        choices.append(Choice(str(file), file.name, act, "log", note=note))
    for stick in sticks:
        act = partial(_save_to_stick, shell, library, stick)
        note = _("To USB stick {name}").format(name=stick.name)
        choices.append(
            Choice(f"to {stick}", _("Save my deck for a friend"), act, "redo", note=note)
        )
    if not choices:
        words = _(
            "Plug in a USB stick, to adopt a friend's deck from it or to save yours to it. A"
            " friend's deck file can also go in {folder}"
        )
        raise Refusal(words, folder=library.folder)
    shell.open(MenuPage(shell, _("Share a deck"), choices))


def _open_file(shell: Shell, library: Library, path: Path) -> None:
    try:
        shared = read_deck(path)
    except FileError as error:
        problem, *more = error.problems
        if more:
            problem += _(" (and {count} more)").format(count=len(more))
        choose_shared_deck(shell, library)
        raise FileError(path.name, problem) from None
    if shared.unofficial:
        raise Refusal(_("That is a practice deck: its values are not those of the real cards"))
    shell.open(AdoptPage(shell, library, shared))


def _save_to_stick(shell: Shell, library: Library, stick: Path) -> None:
    deck = library.load()
    if all(map(untouched, deck.cards.values())):
        raise Refusal(_("Your deck has no cards to share yet. Teach it some first"))
    text = _(
        "{file} holds your deck ({cards}), without its pictures. You can pull the stick out. Your"
        " friend plugs it in and adopts the file in My deck."
    ).format(file=save_for_a_friend(deck, stick).name, cards=cards_taught(deck))
    shell.open(MessagePage(shell, _("Deck saved"), text, "check"))


def _adoption_summary(before: Deck, after: Deck, shared: Deck) -> str:
    """What adopting by names has done now, and what it will do as cards turn up."""
    filled = sum(card != before.cards.get(card.id) for card in after.cards.values())
    kinds = (kind for kind in Kind if kind not in LETTERED)
    waiting = sum(bool(card.name) for kind in kinds for card in unclaimed(after, shared, kind))
    sentences = []
    if filled:
        words = ngettext(
            "{count} of your cards has been filled in.",
            "{count} of your cards have been filled in.",
            filled,
        )
        sentences.append(words.format(count=filled))
    if waiting:
        words = ngettext(
            "The values of {count} card are ready. It is filled in, and counted in My deck, when"
            " you first show it.",
            "The values of {count} cards are ready. Each is filled in, and counted in My deck, when"
            " you first show it.",
            waiting,
        )
        sentences.append(words.format(count=waiting))
    return " ".join(sentences) or _("It has no named card that your deck lacks.")


class AdoptPage(ShellPage):
    def __init__(self, shell: Shell, library: Library, shared: Deck) -> None:
        super().__init__(shell)
        self.library, self.shared = library, shared
        self.learning = Learning(shell.store.pictures, library)
        self.own, self._begun = self.learning.follow(), False

    def scan(self, marker: int) -> bool:
        if is_card(marker):
            self._match(card_for(self.own, marker).id)
        return is_card(marker)

    def draw(self, p: Painter) -> None:
        tools, body = self.frame(p, self.shared.name or _("Shared deck"))
        parts.button(p, "as-is", tools, _("Take it as it is"), self._ask_as_is, "check")
        advice, body = body.cut_top(TOUCH + 20, 8)
        names, advice = advice.cut_left(330, 12)
        p.highlight("by-names")
        note = _("Each card is filled in when it turns up")
        parts.choice(p, Choice("by-names", _("Go by the names"), self._by_names, note=note), names)
        text = _(
            "Or show one of your cards and pick its name. Trade cards and Destinations follow by"
            " their letters."
        )
        p.text(text, advice, Size.BODY, ink.DUST)
        kinds = [kind for kind in Kind if kind not in LETTERED]
        for kind, box in zip(kinds, body.grid(3, 2), strict=False):
            left = _("{count} to match").format(count=len(unclaimed(self.own, self.shared, kind)))
            parts.choice(
                p, Choice(kind, kind.label, partial(self._by_id, kind), kind, note=left), box
            )

    def _by_names(self) -> None:
        before = deck = self.own
        for card in self.own.cards.values():
            if card.name and card.kind not in LETTERED:
                deck = with_card(deck, with_name(deck, card, card.name, self.shared))
        self._save(deck)
        self.back()
        text = _adoption_summary(before, self.own, self.shared)
        self.shell.open(MessagePage(self.shell, _("Deck adopted"), text, "check"))

    def _by_id(self, kind: Kind) -> None:
        tiles = [tile(self.own, card) for card in self.own.ids[kind]]
        self.shell.open(PickPage(self.shell, _("Which of your cards?"), tiles, self._match))

    def _match(self, card_id: str) -> None:
        card = self.own.cards[card_id]
        if card.kind in LETTERED:
            self._save(self.own)
            return
        left = [other.id for other in unclaimed(self.own, self.shared, card.kind)]
        tiles = [
            replace(tile(self.shared, other), markers=())  # our pictures go by our own ids
            for other in left or self.shared.ids[card.kind]
        ]
        title = _("Which card is {id}?").format(id=card.id)
        self.shell.open(PickPage(self.shell, title, tiles, partial(self._take, card)))

    def _take(self, card: Card, shared: str) -> None:
        self._save(adopt(self.own, card, self.shared.cards[shared]))

    def _ask_as_is(self) -> None:
        note = _("If your cards have no stickers, or the same ones as your friend's")
        sure = Choice("as-is", _("Take every card"), self._as_is, note=note)
        self.shell.open(MenuPage(self.shell, _("Take it as it is"), [sure]))

    def _as_is(self) -> None:
        adopt_whole(self.learning, self.shared)
        self.back()
        text = _("Your deck now has {cards}.").format(cards=cards_taught(self.learning.deck))
        self.shell.open(MessagePage(self.shell, _("Deck adopted"), text, "check"))

    def _save(self, deck: Deck) -> None:
        if self._begun:
            self.learning.teach(self.own, deck)
        else:  # so that the deck as it was stays among its versions
            deck = adopt_by_id(deck, self.shared, LETTERED)
            self.library.adopt(self.shared)
            self.learning.teach(self.own, deck, Origin.ADOPTED)
        self.own, self._begun = deck, True
