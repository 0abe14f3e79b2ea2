"""From frames to cards: by their stickers, their faces and their names."""

from companion.vision.album import Album
from companion.vision.outlines import outline_at
from companion.vision.reader import read_markers
from companion.vision.showings import Showings
from companion.vision.sighting import Gray, Sighting
from companion.vision.titles import read_name
from companion.vision.watcher import TableWatcher

__all__ = [
    "Album",
    "Gray",
    "Showings",
    "Sighting",
    "TableWatcher",
    "outline_at",
    "read_markers",
    "read_name",
]
