"""One field of a deck, such as the weight: its place, and whether that can be trusted."""

from collections import Counter
from collections.abc import Iterator
from math import comb, factorial, prod

from companion.vision.layouts.aligned import AlignedCard
from companion.vision.layouts.colours import find_colour
from companion.vision.layouts.digits import NUMBER
from companion.vision.layouts.line_search import find_line
from companion.vision.layouts.numbers import find_number
from companion.vision.layouts.pictograms import Pictograms
from companion.vision.layouts.places import NO, Examples, Found, Place, Value, sample_of

CHECKED = 12  # the latest cards, on which a place must prove itself
ODDS = 100  # against the taught words going with one place by chance, as many places are tried
SETTLED = 6  # cards, after which a place that works is not looked for again


def is_word(value: Value) -> bool:
    return isinstance(value, str) and value != NO and not NUMBER.fullmatch(value)


class Field:
    def __init__(self, pictograms: Pictograms) -> None:
        self._pictograms = pictograms
        self.examples: Examples = {}
        self.proof = 0  # how many of the latest cards are read right
        self._place: Place | None = None
        self._searched: Examples = {}  # the examples at the last search
        self._doubted: set[Value] = set()

    def study(self, examples: Examples) -> None:
        if examples == self.examples:
            return
        self.examples = examples
        if self._place:
            self._place.study(examples)
        if self._needs_search():
            self._search()
        if self._place and (len(sample_of(examples)) < 2 or not self._is_sound(self._place)):
            self._place = None
        if self._place is None:
            self._pictograms.replace(self, ())
        self.proof = self._tally(self._place)[0] if self._place else 0
        self._doubted = self._doubted_words(self._place) if self._place else set()

    @property
    def has_words(self) -> bool:
        return any(map(is_word, self.examples.values()))

    @property
    def latest(self) -> Examples:
        return dict(list(self.examples.items())[-CHECKED:])

    def read(self, card: AlignedCard) -> Found | None:
        """None until the place is known."""
        found = self._place.read(card) if self._place else None
        return found._replace(value=None) if found and found.value in self._doubted else found

    def disagreements(self) -> Iterator[tuple[AlignedCard, Found]]:
        """The cards that read otherwise than they were taught, if nearly all the rest agree."""
        read = {card: found for card in self.examples if (found := self.read(card))}
        odd = [c for c, found in read.items() if found.value not in (None, self.examples[c])]
        right = sum(found.value == self.examples[card] for card, found in read.items())
        if right >= 4 * len(odd):
            yield from ((card, read[card]) for card in odd)

    def _doubted_words(self, place: Place) -> set[Value]:
        """All words, while chance could explain how they go with the print.

        After that, those whose print another word shares, as two types of item may share a symbol.
        """
        words = {card: value for card, value in self.examples.items() if is_word(value)}
        pairs = [(word, place.read(card).value) for card, word in words.items()]
        right = Counter(word for word, read in pairs if read == word)
        wrong = sum(read not in (None, word) for word, read in pairs)
        orders = factorial(right.total()) // prod(map(factorial, right.values()))
        if orders < ODDS * comb(len(pairs), wrong):
            return set(words.values())
        return {read for word, read in pairs if word not in right and read and is_word(read)}

    def _needs_search(self) -> bool:
        searched, now = self._searched.items(), self.examples.items()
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
        self._searched = self.examples
        best, most = self._place, self._merit(self._place) if self._place else -1.0
        for place in self._candidates():
            if place:
                place.study(self.examples)
                if self._is_sound(place) and (merit := self._merit(place)) >= most:
                    best, most = place, merit
                    break
        self._place = best
        if best:
            best.study(self.examples)  # a place that lost may have left its pictograms behind

    def _candidates(self) -> Iterator[Place | None]:
        values: list[Value] = list(sample_of(self.examples).values())
        if any(isinstance(value, tuple) for value in values):
            yield find_line(self.examples, self._pictograms, self)
            return
        if 2 * sum(NUMBER.fullmatch(str(value)) is not None for value in values) > len(values):
            yield find_number(self.examples)
        if len(values) >= SETTLED - 1 and len(set(values)) < len(values) - 1:
            # A word such as "event" is no step, so it stays out of the shared pictograms.
            for place in (
                find_line(self.examples, Pictograms(), self),
                find_colour(self.examples),
            ):
                if place and self._shows_each_value_one_way(place):
                    yield place

    def _shows_each_value_one_way(self, place: Place) -> bool:
        """A value may merely go with some print, as a type of card goes with some effects."""
        place.study(self.examples)
        sample = sample_of(self.examples)
        repeated = [
            card for card, value in sample.items() if list(sample.values()).count(value) > 1
        ]
        right = sum(place.read(card).value == sample[card] for card in repeated)
        return right >= max(4, 0.75 * len(repeated))

    def _tally(self, place: Place) -> tuple[int, int]:
        """How many of the latest cards it reads right, and how many wrong."""
        read = [(place.read(card).value, value) for card, value in self.latest.items()]
        right = sum(found == value for found, value in read)
        return right, sum(found is not None for found, _ in read) - right

    def _merit(self, place: Place) -> float:
        right, wrong = self._tally(place)
        return right - 2 * wrong

    def _is_sound(self, place: Place) -> bool:
        right, wrong = self._tally(place)
        return wrong <= (1 if right >= 2 else 0) + right / 6
