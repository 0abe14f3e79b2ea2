"""What a page has to say aloud, and any text as sentences that a voice can read."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from companion.language import _

# Characters in one piece. Nothing of it is heard until all is made, and each takes Piper 1 MB.
LONGEST = 100
_MARKS = ".,;:!?'-%&"  # those that a voice reads well
_PLAIN = str.maketrans({"’": "'", "…": ".", "·": "."} | dict.fromkeys("()[]—–/", ", "))
_WORD = re.compile(r"\b[^\W\d]+(?:'[^\W\d]+)*\b")
_ROMAN = re.compile(r"[IVX]{2,}")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bM\.)(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!\bMrs\.) (?![a-z])")


class SpokenText(NamedTuple):
    news: Sequence[str]  # said once for each `turn`
    step: str = ""  # said when it has changed
    turn: object = None  # a new turn is a different object
    anew: bool = False  # the turn completed the step, so the same words are said again


def sentences(texts: Iterable[str]) -> list[str]:
    found: list[str] = []
    for text in texts:
        for sentence in _SENTENCE_END.split(_in_words(text)):
            if any(map(str.isalnum, sentence := sentence.strip(" ,;:-"))):
                found += _pieces(sentence if sentence[-1] in ".!?" else f"{sentence}.")
    return found


def _in_words(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    for pattern, words in (
        (r"\(×(\d+)\)", ", " + _("{number} times")),
        (r"(?<!\w)[−-](\d+)", _("minus {number}")),
        (r"\+(\d+)", _("plus {number}")),
    ):
        text = re.sub(pattern, " " + words.format(number=r"\1"), text)
    text = "".join(letter if _readable(letter) else " " for letter in text.translate(_PLAIN))
    text = _WORD.sub(lambda word: _not_in_capitals(word[0]), text)
    text = re.sub(r"\s+([.,;:!?])", r"\1", " ".join(text.split()))
    return re.sub(r"[.,;:!?]{2,}", lambda marks: (marks[0].strip(",") or ",")[0], text)


def _not_in_capitals(word: str) -> str:
    """A voice would spell out OLD MAN. It still spells out Gps, and reads II as a number."""
    shouted = word.removesuffix("'s").isupper() and not _ROMAN.fullmatch(word)
    return word.capitalize() if shouted else word


def _readable(letter: str) -> bool:
    """Other symbols, and letters of other scripts, would each be read out by name."""
    return letter in _MARKS or unicodedata.name(letter, "").startswith(("LATIN", "DIGIT"))


def _pieces(sentence: str) -> Iterator[str]:
    """Break a long sentence after a clause, or failing that after a word."""
    while len(sentence) > LONGEST:
        clauses = re.match(rf".{{20,{LONGEST - 1}}}[,;:](?= )", sentence)
        piece = clauses[0] if clauses else textwrap.wrap(sentence[: LONGEST + 1], LONGEST)[0]
        yield piece
        sentence = sentence[len(piece) :].lstrip()
    yield sentence
