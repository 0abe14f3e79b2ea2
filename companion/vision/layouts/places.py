"""What every kind of value has in common: taught examples, and a place from which it is read."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from companion.vision.layouts.aligned import AlignedCard, Box

NO = "no"  # the value of a field that a card doesn't have
SAMPLE = 8  # the most cards that a search for a place compares

Steps = tuple[str, ...]
Value = str | Steps
Examples = Mapping[AlignedCard, Value]  # one field's taught values, oldest first


class Found(NamedTuple):
    value: Value | None  # None when unsure
    box: Box


class Place(Protocol):
    """Where one field is printed, and how it is read there."""

    def study(self, examples: Examples) -> None:
        """Take in the field's taught values, in place of those given before."""

    def read(self, card: AlignedCard) -> Found:
        """The value on a card. A taught card's own value is no evidence for it."""


def sample_of(examples: Examples) -> dict[AlignedCard, Value]:
    """The latest cards that have the value."""
    return dict([each for each in examples.items() if each[1] != NO][-SAMPLE:])


def meaning_of(
    sight: str, sights: Mapping[AlignedCard, str], examples: Examples, card: AlignedCard
) -> Value | None:
    """What the other cards were taught as that showed the same, such as an empty place."""
    votes = Counter(examples[c] for c, seen in sights.items() if seen == sight and c is not card)
    for value, count in votes.most_common(1):
        if count >= 0.75 * votes.total():
            return value
    return None
