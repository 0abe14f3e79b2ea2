"""When each thing was taught in the course of a game, so that Undo and Redo reach it in turn."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.lesson import changed, without
from companion.games.road.learning.changes import Changes, applied, combined
from companion.games.road.rules.cards import Card, Deck

# The input that waited for a lesson, and whose Undo takes it back. With none, it is its own.
GoesWith = Literal["", "move", "showing"]


class Taught(Struct, frozen=True, omit_defaults=True):
    """One lesson: all that the player taught of one card at one time."""

    card: str  # empty for a back, the Destination card or something to ignore
    name: str
    head: int  # the game's last turn at the time
    steps: tuple[int, ...] = ()  # in the history of the owner's deck
    copy: Changes = ()  # to the game's copy of the deck
    goes_with: GoesWith = ""
    shown: int = 0  # how many cards the draft held
    fate: Literal["stands", "undone", "dropped"] = "stands"  # a new move drops what was undone
    # Version 0.2 stored these in place of `steps`:
    own: Changes = ()
    pictured: bool = False

    @property
    def occasion(self) -> object:
        return self.card or self.steps, self.head, self.goes_with, self.fate


class Notebook(Struct, frozen=True, omit_defaults=True):
    lessons: tuple[Taught, ...] = ()
    later: frozenset[str] = frozenset()  # the cards that the player has put off

    @property
    def standing(self) -> list[Taught]:
        return [lesson for lesson in self.lessons if lesson.fate == "stands"]

    @property
    def undone(self) -> list[Taught]:
        return [lesson for lesson in self.lessons if lesson.fate == "undone"]

    def noting(self, new: Taught, cancels_out: Callable[[Sequence[int]], bool]) -> Self:
        """Add a lesson. Touches on one card in a row make one, which goes if they cancel out."""
        # The lesson that it replaces is redone only along with a turn that was played with it.
        replaced = [old for old in self.undone if (old.card, old.head) == (new.card, new.head)]
        lessons = self.altering(replaced, goes_with="move").lessons
        if lessons and (last := lessons[-1]).occasion == new.occasion:
            new = replace(new, steps=last.steps + new.steps, copy=combined(last.copy + new.copy))
            lessons = lessons[:-1]
        empty = not new.copy and cancels_out(new.steps)
        return replace(self, lessons=lessons if empty else (*lessons, new))

    def altering(self, some: Collection[Taught], **fields: object) -> Self:
        lessons = (replace(each, **fields) if each in some else each for each in self.lessons)
        return replace(self, lessons=tuple(lessons))

    def undoing(self, some: Collection[Taught], *, redoable: bool) -> Self:
        """Mark lessons as undone. Of two tries at a card, Redo brings back only the first."""
        lessons = list(self.lessons)
        for at, each in enumerate(self.lessons):
            again = each.card and any(
                (old.card, old.fate) == (each.card, "undone") for old in self.lessons[:at]
            )
            if each in some:
                lessons[at] = replace(each, fate="undone" if redoable and not again else "dropped")
        return replace(self, lessons=tuple(lessons))

    def waiting(self, head: int) -> list[Taught]:
        """The lessons that go with the next move."""
        return [each for each in self.standing if (each.head, each.goes_with) == (head, "move")]

    def ahead_of(self, head: int, shown: Collection[str]) -> list[Taught]:
        """The lessons whose move or shown card Undo has taken back."""

        def is_ahead(lesson: Taught) -> bool:
            if lesson.head == head and lesson.goes_with:
                return lesson.goes_with == "move" or lesson.card not in shown
            return lesson.head > head

        return list(filter(is_ahead, self.standing))

    def unread(self, card: str, head: int) -> Changes:
        """The changes to a card in the game's copy since the last move, which no rule has read."""
        recent = (each for each in self.standing if (each.card, each.head) == (card, head))
        return tuple(change for each in recent for change in each.copy)

    def named(self, deck: Deck) -> Deck:
        """The deck with the names that Undo took, since an id tells the player nothing."""
        for each in reversed(self.lessons):  # one id may have gone to several cards in turn
            card = deck.cards.get(each.card)
            if card and each.name and each.fate != "stands" and not card.name:
                deck = with_card(deck, changed(card, {"name": each.name}))
        return deck

    def as_before(self, deck: Deck, card: Card) -> Card:
        """The card with the values that Undo took from it, so that none is given twice."""
        told = Card(card.id, card.kind, {})
        for each in self._gone(deck, card):
            told = applied(told, each.copy, always=True)
        return changed(without(told, ["back", "sticker"]), card.values)

    def _gone(self, deck: Deck, card: Card) -> Iterable[Taught]:
        # A card with no sticker may have another id by now.
        for each in (each for each in self.lessons if each.card):
            same = each.name == card.name if each.name and card.name else each.card == card.id
            if same and each.fate != "stands" and deck.cards[each.card].kind is card.kind:
                yield each
