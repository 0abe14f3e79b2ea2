"""The frozen map from marker number to card. The pictures are in `card_markers.bitmaps`."""

from card_markers.frozen import (
    FAMILY_SIZE,
    QR_PREFIX,
    SAFE_MARKERS,
    Series,
    Sticker,
    cards_of,
    is_card,
    marker_of,
    sticker_of,
)

__all__ = [
    "FAMILY_SIZE",
    "QR_PREFIX",
    "SAFE_MARKERS",
    "Series",
    "Sticker",
    "cards_of",
    "is_card",
    "marker_of",
    "sticker_of",
]
