"""Naming the card in the editor, which brings what the rulebook or an adopted deck says of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from companion.core.views import Chip, Choice
from companion.games.road.deck.known_cards import (
    PLAIN_ITEM,
    Values,
    names_taken,
    starting_points,
    supplied,
    unmet_needs,
    with_tag,
)
from companion.games.road.deck.lesson import Lesson, changed, without
from companion.games.road.deck.library import Library
from companion.games.road.deck.naming import LONGEST_NAME, spelled, with_name
from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.rules.cards import ITEMS, Card, Deck, Kind
from companion.games.road.screens.deck.pads import Pad
from companion.language import CARD, _, pgettext
from companion.ui.entry import TextPage
from companion.ui.shell import Shell


class Names:
    def __init__(
        self, shell: Shell, deck: Callable[[], Deck], library: Library | None, lesson: Lesson
    ) -> None:
        self._shell, self._deck, self._lesson = shell, deck, lesson
        self._adopted = library.adopted() if library else None
        self._brought: Values = {}  # by the last name that was read or typed

    def read(self) -> str:
        """The name to propose for a card that has none: the title read on its picture."""
        deck, card = self._deck(), self._lesson.card
        if "name" in card.values or card.kind is Kind.DESTINATION:
            return ""
        picture = picture_of(deck, self._shell.pictures, card.id)
        title = card.name or (picture and picture.read)
        return spelled(title, deck, self._adopted) if title else ""

    def take_as_read(self) -> bool:
        """Name the card after the title on its picture. Return whether it had one."""
        if name := self.read():
            before = self._lesson.card
            self._lesson.name_as_read(partial(self._named, name))
            self._note_brought(before)
        return bool(name)

    def take_instead(self, title: str) -> None:
        """Take a title that was read in the deck's own layout, in place of an earlier reading."""
        lesson, stale = self._lesson, self._stale()
        if title and ("name" in stale or "name" not in lesson.card.values):
            name, before = spelled(title, self._deck(), self._adopted), without(lesson.card, stale)
            lesson.name_as_read(lambda card: self._named(name, without(card, stale)))
            self._note_brought(before)

    def _named(self, name: str, card: Card) -> Card:
        # "No tags" was said of a card with no name, and mustn't keep the Rope from being one.
        plain = [key for key, value in PLAIN_ITEM.items() if card.values.get(key) == value]
        return changed(
            card, with_name(self._deck(), without(card, plain), name, self._adopted).values
        )

    def _note_brought(self, before: Card) -> None:
        now = self._lesson.card.values
        self._brought = {k: value for k, value in now.items() if before.values.get(k) != value}

    def _stale(self) -> list[str]:
        values = self._lesson.card.values
        return [key for key, value in self._brought.items() if values.get(key) == value]

    def rename(self, name: str) -> None:
        stale = self._stale()
        card = without(self._lesson.card, stale)
        named = self._named(name, card) if name else changed(card, {"name": ""})
        new = {key: value for key, value in named.values.items() if card.values.get(key) != value}
        self._lesson.answer(new, stale)
        self._note_brought(card)

    def _is(self, values: Values) -> None:
        """Give the card these values, and drop those that its former name had brought."""
        card = self._lesson.card
        self._lesson.answer(values, [*self._stale(), *supplied(card)])
        self._brought = {}

    def type_name(self) -> None:
        name = self._lesson.card.values.get("name") or self.read()
        self._shell.open(
            TextPage(self._shell, _("Name (optional)"), name, LONGEST_NAME, self.rename)
        )

    def pad(self, wanted: Sequence[str] = ()) -> Pad:
        """The keys for naming the card. `wanted` are the tags that the set-up looks for."""
        deck, lesson, card = self._deck(), self._lesson, self._lesson.card
        if wanted:
            keys = [
                Choice(f"is {t}", deck.tagged_title(t), partial(self._is, with_tag(deck, card, t)))
                for t in wanted
            ]
            return Pad(_("Which starting card is it?"), keys, 2, "tags")
        plain = partial(lesson.answer, {"tags": card.values.get("tags", ())})
        if card.name and "name" in lesson.lacking:
            beast = partial(lesson.answer, {"tags": ("animal",)})
            person = Choice("none", _("A person"), plain, chips=(Chip("encounter"),))
            animal = Choice("animal", _("An animal"), beast, chips=(Chip("paw"),))
            return Pad(_("Is it an animal?"), [person, animal], 2)
        keys = [Choice("type", _("Type its name"), self.type_name)]
        if not card.name:
            tagged = card.kind in (*ITEMS, Kind.ENCOUNTER)
            keys.append(Choice("none", _("None of these"), plain if tagged else lambda: None))
        return Pad(_("Which card is it?"), [*keys, *self._known()], 4, "name")

    def _known(self) -> Iterator[Choice]:
        deck, card = self._deck(), self._lesson.card
        for values in starting_points(card):
            if name := values.get("name"):
                note = _("A second copy") if name in names_taken(deck, card) else ""
                yield Choice(name, pgettext(CARD, name), partial(self._is, values), note=note)
        for tag in unmet_needs(deck) if card.kind in ITEMS else ():
            name = deck.tagged_title(tag)
            yield Choice(f"is {tag}", name, partial(self._is, {"tags": (tag,), "name": name}))
