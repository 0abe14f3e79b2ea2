"""Which of a card's lines are its title: the most prominent few words that are not a sentence."""

import re
from statistics import median

from companion.vision.titles.print_lines import LABEL_SIZE, Line, in_capitals

MOST_WORDS = 6
HEAD = 0.16  # the share of the card's height where a title is likeliest
HEAD_START = 1.2  # how much larger print elsewhere must be, to beat a line there
UNCAPITALISED = 0.8  # a word with no capital is likelier to be the label of a pictogram
LEAD = 1.12  # how far the title must stand out from the next line that could be one

Block = list[Line]


def title_lines(lines: list[Line], card_height: int) -> Block:
    """In reading order. There are none if nothing stands out."""
    blocks = _blocks([line for line in lines if is_wordy(line)])
    names = [block for block in blocks if not _is_prose(block)]
    if not names:
        return []

    def at_head(block: Block) -> bool:
        return _top(block[0]) < HEAD * card_height

    def prominence(block: Block) -> float:
        return _weight(block) * (HEAD_START if at_head(block) else 1)

    best = max(names, key=prominence)
    if at_head(best):
        return best
    # Elsewhere, print no larger than the rest is a caption, and the title has been missed.
    rest = max((_size(block) for block in blocks if block is not best), default=0)
    return best if _size(best) >= LEAD * rest else []


def is_wordy(line: Line) -> bool:
    """Numbers, pictograms, stickers and artwork all read as a few stray letters at most."""
    letters = sum(map(str.isalpha, line.text))
    return (
        re.search(r"[^\W\d_]{3}|^\D{2,}$", line.text) is not None
        and len(set(line.text.lower()) - set("ox0123456789+- ")) >= 2  # a round icon reads as O
        and max(map(line.text.count, line.text)) < 0.75 * letters  # a pattern reads as AAAA
        and letters >= len(line.text.replace(" ", "")) / 2
        and line.sureness >= (0.8 if letters < 5 else 0.5)
    )


def _is_prose(block: Block) -> bool:
    text = " ".join(line.text for line in block)
    words = re.findall(r"\w[\w'-]*", text)
    return (
        len(block) > 3
        or sum(line.text[0].islower() for line in block) > 1
        or len(words) > MOST_WORDS
        or sum(map(str.islower, words)) > 4
        or re.search(r"[:;©+]| .*\w\.$", text) is not None
        or (text.islower() and not text[0].isalpha())  # an amount or a pictogram, and its label
    )


def _blocks(lines: list[Line]) -> list[Block]:
    """Lines of one size that follow each other, from the top down."""
    blocks: list[Block] = []
    for line in in_reading_order(lines):
        block = next((block for block in blocks if follows(block[-1], line)), None)
        if block is None:
            blocks.append([line])
        else:
            block.append(line)
    return blocks


def in_reading_order(lines: list[Line]) -> list[Line]:
    def place(line: Line) -> tuple[float, float]:
        return min(_top(other) for other in lines if _level(line, other)), _left(line)

    return sorted(lines, key=place)


def follows(a: Line, b: Line) -> bool:
    if a.on_dark != b.on_dark:
        return False
    small, large = sorted((a.size, b.size))
    runs_on = b.text[0].islower()  # as the rest of a sentence does, perhaps after a pictogram
    if _level(a, b):
        near = _left(b) - _right(a) < (8 if runs_on else 1.5) * large
        return small > (0.6 if runs_on else LABEL_SIZE) * large and near
    if _middle(b) - _middle(a) >= 2.4 * large:
        return False
    if runs_on:
        return small > 0.68 * large
    # A label under a title differs from it in size, in its use of capitals or in its place.
    return small > 0.84 * large and in_capitals(a.text) == in_capitals(b.text) and _aligned(a, b)


def _aligned(a: Line, b: Line) -> bool:
    left, right = _left(a) - _left(b), _right(a) - _right(b)
    return min(abs(left), abs(right), abs(left + right) / 2) < 1.5 * max(a.size, b.size)


def _level(a: Line, b: Line) -> bool:
    return abs(_middle(a) - _middle(b)) <= 0.6 * max(a.size, b.size)


def _size(block: Block) -> float:
    return median(line.size for line in block)


def _weight(block: Block) -> float:
    return _size(block) * (UNCAPITALISED if all(line.text.islower() for line in block) else 1)


def _top(line: Line) -> float:
    return float(line.box[:, 1].min())


def _middle(line: Line) -> float:
    return float(line.box[:, 1].mean())


def _left(line: Line) -> float:
    return float(line.box[:, 0].min())


def _right(line: Line) -> float:
    return float(line.box[:, 0].max())
