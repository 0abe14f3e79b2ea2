"""The frozen map from marker number to card. The pictures are in `card_markers.bitmaps`."""

from card_markers.frozen import (
    FACES,
    FAMILY_SIZE,
    NO_CARDS,
    QR_PREFIX,
    SAFE_MARKERS,
    Series,
    Sticker,
    cards_of,
    is_card,
    is_face,
    marker_of,
    sticker_of,
)

__all__ = [
    "FACES",
    "FAMILY_SIZE",
    "NO_CARDS",
    "QR_PREFIX",
    "SAFE_MARKERS",
    "Series",
    "Sticker",
    "cards_of",
    "is_card",
    "is_face",
    "marker_of",
    "sticker_of",
]
