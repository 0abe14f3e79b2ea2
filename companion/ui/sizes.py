"""The sizes of type. Nothing on a screen is written in any other."""

from enum import IntEnum

LARGE = 1.2  # what the setting for large text multiplies them by
LEADING = 1.2
BOOK_LEADING = 1.3  # for a story's paragraphs


class Size(IntEnum):
    """In design units. From BODY up, bold words are set in the title face."""

    FINE = 12  # small print on a card or a crowded board
    NOTE = 15  # captions, and what explains a label
    BODY = 18  # sentences, and the labels of buttons
    HEAD = 22  # a choice, an instruction, a card's name
    TITLE = 30  # a page's title, and a figure that stands alone
    HERO = 56  # one word or figure that is the whole screen's point
