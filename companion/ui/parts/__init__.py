"""The parts that pages are made of: buttons, chips, choices, tiles and cards."""

from companion.ui.parts.buttons import Act, button, halo, plate, title, tool
from companion.ui.parts.card_tiles import artwork, has_picture, thumbnail, tile, tiles
from companion.ui.parts.cards import card_back, card_face
from companion.ui.parts.chip_rows import chip_line, chips, chips_fit, chips_height, chips_width
from companion.ui.parts.choices import choice, choice_list, tab
from companion.ui.parts.odds import TAG, beside_odds, odds_box

__all__ = [
    "TAG",
    "Act",
    "artwork",
    "beside_odds",
    "button",
    "card_back",
    "card_face",
    "chip_line",
    "chips",
    "chips_fit",
    "chips_height",
    "chips_width",
    "choice",
    "choice_list",
    "halo",
    "has_picture",
    "odds_box",
    "plate",
    "tab",
    "thumbnail",
    "tile",
    "tiles",
    "title",
    "tool",
]
