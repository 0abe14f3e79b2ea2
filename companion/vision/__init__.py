"""From frames to cards: by their stickers, their faces and their names."""

from companion.vision.album.album import Album
from companion.vision.layouts.card_reader import CardReader
from companion.vision.outlines.outlines import outline_at
from companion.vision.showings import Showings
from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers.reader import read_markers
from companion.vision.stickers.watcher import TableWatcher
from companion.vision.titles.titles import read_name

__all__ = [
    "Album",
    "CardReader",
    "Gray",
    "Showings",
    "Sighting",
    "TableWatcher",
    "outline_at",
    "read_markers",
    "read_name",
]
