"""One field of a deck, such as the weight: its place, and whether that can be trusted."""

from collections.abc import Iterator

from companion.vision.layouts.aligned import AlignedCard
from companion.vision.layouts.colours import find_colour
from companion.vision.layouts.digits import NUMBER
from companion.vision.layouts.line_search import find_line
from companion.vision.layouts.numbers import find_number
from companion.vision.layouts.pictograms import Pictograms
from companion.vision.layouts.places import NO, Examples, Found, Place, Value, sample_of

CHECKED = 12  # the latest cards, on which a place must prove itself
SETTLED = 6  # cards, after which a place that works is not looked for again


def _is_word(value: Value) -> bool:
    return isinstance(value, str) and value != NO and not NUMBER.fullmatch(value)


class Field:
    def __init__(self, pictograms: Pictograms) -> None:
        self._pictograms = pictograms
        self._examples: Examples = {}
        self._place: Place | None = None
        self._searched: Examples = {}  # the examples at the last search
        self._ambiguous: set[Value] = set()

    def study(self, examples: Examples) -> None:
        if examples == self._examples:
            return
        self._examples = examples
        if self._place:
            self._place.study(examples)
        if self._needs_search():
            self._search()
        if self._place and (len(sample_of(examples)) < 2 or not self._is_sound(self._place)):
            self._place = None
        if self._place is None:
            self._pictograms.replace(self, ())
        self._ambiguous = set(self._shared_looks())

    def read(self, card: AlignedCard) -> Found | None:
        found = self._place.read(card) if self._place else None
        return None if found is None or found.value in self._ambiguous else found

    def disagreements(self) -> Iterator[tuple[AlignedCard, Found]]:
        """The cards that read otherwise than they were taught, if nearly all the rest agree."""
        read = {card: found for card in self._examples if (found := self.read(card))}
        odd = [c for c, found in read.items() if found.value not in (None, self._examples[c])]
        right = sum(found.value == self._examples[card] for card, found in read.items())
        if right >= 4 * len(odd):
            yield from ((card, read[card]) for card in odd)

    def _shared_looks(self) -> Iterator[Value]:
        """The words whose print another word shares, as two types of item may share a symbol."""
        words = {c: v for c, v in self._examples.items() if _is_word(v)}
        for word in set(words.values()) if self._place else ():
            read = {self._place and self._place.read(c).value for c in words if words[c] == word}
            if word not in read:
                yield from (value for value in read if value and _is_word(value))

    def _needs_search(self) -> bool:
        searched, now = self._searched.items(), self._examples.items()
        if any(each not in now for each in searched):  # a card was taught again, or forgotten
            return True
        new = sum(value != NO for card, value in now if (card, value) not in searched)
        known = sum(value != NO for _, value in searched)
        if known < SETTLED:
            return new > 0 or NO not in self._searched.values()
        card, value = list(now)[-1]
        if new and self._place and self._place.read(card).value not in (None, value):
            return True
        # Searching is slow, so it gets rarer as the deck grows.
        if new < known / 3:
            return False
        return self._place is None or self._tally(self._place)[0] < 0.8 * min(len(now), CHECKED)

    def _search(self) -> None:
        self._searched = self._examples
        best, most = self._place, self._merit(self._place) if self._place else -1.0
        for place in self._candidates():
            if place:
                place.study(self._examples)
                if self._is_sound(place) and (merit := self._merit(place)) >= most:
                    best, most = place, merit
                    break
        self._place = best
        if best:
            best.study(self._examples)  # a place that lost may have left its pictograms behind

    def _candidates(self) -> Iterator[Place | None]:
        values: list[Value] = list(sample_of(self._examples).values())
        if any(isinstance(value, tuple) for value in values):
            yield find_line(self._examples, self._pictograms, self)
            return
        if 2 * sum(NUMBER.fullmatch(str(value)) is not None for value in values) > len(values):
            yield find_number(self._examples)
        if len(values) >= SETTLED - 1 and len(set(values)) < len(values) - 1:
            # A word such as "event" is no step, so it stays out of the shared pictograms.
            for place in (
                find_line(self._examples, Pictograms(), self),
                find_colour(self._examples),
            ):
                if place and self._shows_each_value_one_way(place):
                    yield place

    def _shows_each_value_one_way(self, place: Place) -> bool:
        """A value may merely go with some print, as a type of card goes with some effects."""
        place.study(self._examples)
        sample = sample_of(self._examples)
        repeated = [
            card for card, value in sample.items() if list(sample.values()).count(value) > 1
        ]
        right = sum(place.read(card).value == sample[card] for card in repeated)
        return right >= max(4, 0.75 * len(repeated))

    def _tally(self, place: Place) -> tuple[int, int]:
        """How many of the latest cards it reads right, and how many wrong."""
        latest = list(self._examples.items())[-CHECKED:]
        read = [(place.read(card).value, value) for card, value in latest]
        right = sum(found == value for found, value in read)
        return right, sum(found is not None for found, _ in read) - right

    def _merit(self, place: Place) -> float:
        right, wrong = self._tally(place)
        return right - 2 * wrong

    def _is_sound(self, place: Place) -> bool:
        right, wrong = self._tally(place)
        return wrong <= (1 if right >= 2 else 0) + right / 6
