"""Settling each letter of a title, once its lines have been chosen."""

import re
import unicodedata
from collections.abc import Iterator
from statistics import fmean

import cv2
import numpy as np

from companion.vision.sighting import Gray
from companion.vision.titles.ocr import BULLETS, Reading
from companion.vision.titles.print_lines import Line, in_capitals, strip_of

SURE = 0.84  # the least chance of being right, for each letter on average
PLAIN = 0.85  # the chance of a whole line at which one view of it is enough
ECHO = 50  # how much likelier a word is when it is known from elsewhere
ACCENT_LEAD = 3  # how much likelier an accent must be than another one on the same letter
ACCENTS = ("àâäá", "éèêë", "îïí", "ôöó", "ùûüú")
# The reader takes Œ for CE or E. Nearly all French words with it have one of these stems.
WITH_LIGATURE = "bœuf cœur chœur écœur fœtus manœuvr mœurs nœud œil œuf œuvr rancœur sœur vœu"
PICTOGRAMS = re.compile(r'^(?:[O0] |[^\w«"(] ?)+|(?: [O0]| ?[^\w!?»")])+$')  # at either end
# The round ends of a frame read as brackets: round the whole title, or one with no partner.
FRAME = re.compile(r"^\( ?(.*?) ?\)$|^\( ?([^)]*)$|^([^(]*?) ?\)$")


def spell(card: Gray, line: Line, known_words: str) -> str:
    """The spelling that best fits several views of the line, or nothing if none fits well.

    `known_words` is other text in which the title's words may occur, such as the card's rules.
    """
    views = [Reading(strip_of(card, line.box, headroom=-0.08))]
    if in_doubt := views[0].chance_of(line.text.strip(BULLETS + " ")) < PLAIN:
        views.append(Reading(strip_of(card, line.box)))
        views.append(Reading(strip_of(card, line.box, margin=0.25, headroom=-0.04)))
    known = set(re.findall(r"\w{4,}", known_words.lower()))

    def chance(text: str, views: list[Reading] = views) -> float:
        echoes = len(known.intersection(re.findall(r"\w+", text.lower())))
        return float(ECHO**echoes * fmean(view.chance_of(text) for view in views))

    read = [text.strip(BULLETS + " ") for text in (line.text, *(view.text for view in views))]
    texts = dict.fromkeys([*read, *_echoes(read[0], known)])
    best = max(texts, key=chance)
    if any(ACCENT_LEAD * chance(other) > chance(best) for other in _other_accents(best)):
        return ""
    # Known words excuse one doubtful letter, however many of them there are.
    fit = min(chance(best), ECHO * fmean(view.chance_of(best) for view in views))
    if fit < SURE ** min(len(best), 12):
        return ""
    if in_doubt:
        # Views so alike share their mistakes, so a quite different one must not contradict them.
        other = _in_negative(card, line)
        agrees = _letters(best) in _letters(other.text)  # which may begin with the end of a label
        if not agrees and chance(other.text.strip(BULLETS + " "), [other]) > chance(best, [other]):
            return ""
    return best


def tidy(title: str) -> str:
    """Correct what the reader is known to get wrong, and join words broken between two lines."""
    title = PICTOGRAMS.sub("", re.sub(r"(?<=\w[-']) ", "", title))
    title = PICTOGRAMS.sub("", FRAME.sub(r"\1\2\3", title))
    if in_capitals(title):
        title = title.upper()
    for word in WITH_LIGATURE.split():
        before, after = word.split("œ")
        misread = rf"\b({before})(c?e|æ)(?={after}(?:s|x|es?|lets?|é|ant)?\b)"
        title = re.sub(misread, _with_ligature, title, flags=re.IGNORECASE)
    return title


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(part for part in parts if not unicodedata.combining(part))


def _in_negative(card: Gray, line: Line) -> Reading:
    """The line with light and dark exchanged, and its letters drawn out wider."""
    wide = cv2.resize(strip_of(card, line.box, headroom=-0.04), None, None, 1.4, 1, cv2.INTER_CUBIC)
    return Reading(np.asarray(255 - wide, np.uint8))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, without_accents(tidy(text)).lower()))


def _with_ligature(misread: re.Match[str]) -> str:
    return misread[1] + ("Œ" if misread[2][0].isupper() else "œ")


def _other_accents(text: str) -> Iterator[str]:
    """The text with one of its accents changed for another."""
    for at, letter in enumerate(text.lower()):
        for other in next((group for group in ACCENTS if letter in group), ""):
            if other != letter:
                yield text[:at] + other + text[at + 1 :]


def _echoes(text: str, known: set[str]) -> Iterator[str]:
    """The text with one word made a known one, by changing accents or one letter of a long word."""
    for word in re.finditer(r"\w{4,}", text):
        for echo in sorted(echo for echo in known if len(echo) == len(word[0])):
            pairs = list(zip(word[0], echo, strict=True))
            one_off = len(echo) > 4 and sum(read.lower() != own for read, own in pairs) == 1
            if one_off or without_accents(word[0].lower()) == without_accents(echo):
                spelled = "".join(own.upper() if read.isupper() else own for read, own in pairs)
                yield text[: word.start()] + spelled + text[word.end() :]
