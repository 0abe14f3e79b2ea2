"""Telling a field's own print from print that belongs to another field.

With few cards, a value that isn't printed at all may happen to go with one that is.
"""

from collections import Counter
from collections.abc import Mapping

from companion.vision.layouts.aligned import Box
from companion.vision.layouts.fields import Field, is_word
from companion.vision.layouts.places import NO, Examples, Found, Value


def without_borrowed(found: Mapping[str, Found], fields: Mapping[str, Field]) -> dict[str, Found]:
    """Of what was found on one card, the values that no other field's print accounts for."""

    def is_borrowed(name: str) -> bool:
        own, field = found[name], fields[name]
        others = [other for other in fields if other != name]
        if own.value is None or own.value == NO:
            return False
        sharing = [o for o in others if o in found and _is_same_print(own.box, found[o].box)]
        if not is_word(own.value):
            twins = (fields[other] for other in sharing if found[other].value == own.value)
            return any(
                t.proof >= field.proof and not _differ(t.latest, field.latest) for t in twins
            )
        if any(_spells_out(fields[other].examples, field.examples) for other in others):
            return False
        return any(not fields[other].has_words for other in sharing) or any(
            _foretold(field.latest, fields[other].examples) >= field.proof for other in others
        )

    return {name: each for name, each in found.items() if each.value and not is_borrowed(name)}


def _is_same_print(a: Box, b: Box) -> bool:
    across = min(a.right, b.right) - max(a.left, b.left)
    down = min(a.bottom, b.bottom) - max(a.top, b.top)
    return across > min(a.width, b.width) / 2 and down > min(a.height, b.height) / 2


def _differ(a: Examples, b: Examples) -> bool:
    """Whether cards show the two to be apart. One card alone may have been mistaught."""
    return (
        sum(a[card] != b[card] for card in a.keys() & b.keys() if NO not in (a[card], b[card])) > 1
    )


def _spells_out(lines: Examples, words: Examples) -> bool:
    """Whether each word is a part of the other value, as "red" is of "red 4"."""
    pairs = [(word, lines.get(card, ())) for card, word in words.items() if word != NO]
    return all(any(word in step.split() for step in line) for word, line in pairs)


def _foretold(words: Examples, others: Examples) -> int:
    """How many words would be guessed right from the cards that are the same in another field."""
    groups: dict[Value, Counter[Value]] = {}
    for card in words.keys() & others.keys():
        groups.setdefault(others[card], Counter())[words[card]] += 1
    counts = ((max(group.values()), group.total()) for group in groups.values())
    return sum(most for most, total in counts if most - 1 >= max(1, 0.75 * (total - 1)))
