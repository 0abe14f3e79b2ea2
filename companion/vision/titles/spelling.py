"""Settling each letter of a title, once its lines have been chosen."""

import re
from collections.abc import Iterator
from statistics import fmean

from companion.vision.sighting import Gray
from companion.vision.titles.ocr import Reading
from companion.vision.titles.print_lines import Line, strip_of

SURE = 0.84  # the least chance of being right, for each letter on average
ECHO = 50  # how much likelier a spelling is when the card prints it elsewhere too
WITH_LIGATURE = ("BŒUF", "CŒUR", "NŒUD", "ŒIL", "ŒUF", "SŒUR")  # the reader takes Œ for CE or E
PICTOGRAMS = re.compile(r'^(?:[O0] |[^\w«"(] ?)+|(?: [O0]| ?[^\w!?»")])+$')  # at either end


def spell(card: Gray, line: Line, rest: str) -> str:
    """The spelling that best fits several views of the line, or nothing if none fits well.

    `rest` is the card's other print. Rules often repeat the title, in plainer type.
    """
    views = [
        Reading(strip_of(card, line.box)),
        Reading(strip_of(card, line.box, headroom=-0.08)),
        Reading(strip_of(card, line.box, margin=0.25, headroom=-0.04)),
    ]
    weights = dict.fromkeys([line.text, *(view.text for view in views)], 1)
    weights |= dict.fromkeys(_echoes(line.text, rest), ECHO)
    chances = {
        text: weight * fmean(view.chance_of(text) for view in views)
        for text, weight in weights.items()
    }
    best = max(chances, key=chances.__getitem__)
    return best if chances[best] >= SURE ** min(len(best), 12) else ""


def tidy(title: str) -> str:
    """Mend what the reader is known to get wrong, and words broken between two lines."""
    title = PICTOGRAMS.sub("", re.sub(r"(?<=\w[-']) ", "", title))
    if sum(map(str.isupper, title)) > 2 * sum(map(str.islower, title)):
        title = title.upper()  # c, o, s and others have one shape in both cases
    for word in (*WITH_LIGATURE, *map(str.capitalize, WITH_LIGATURE)):
        title = re.sub(rf"\b{word.replace('Œ', 'C?E')}(?=[Ss]?\b)", word, title)
    return title


def _echoes(text: str, rest: str) -> Iterator[str]:
    """The text with one letter changed, so that a long word of it is one of the rest's."""
    for word in re.finditer(r"\w{5,}", text):
        for echo in re.findall(rf"\b\w{{{len(word[0])}}}\b", rest):
            unlike = [n for n, letter in enumerate(word[0]) if letter.lower() != echo[n].lower()]
            if len(unlike) == 1:
                at, letter = word.start() + unlike[0], echo[unlike[0]]
                letter = letter.upper() if text[at].isupper() else letter.lower()
                yield text[:at] + letter + text[at + 1 :]
