"""From frames to markers."""

from companion.vision.outlines import outline_at
from companion.vision.reader import read_markers
from companion.vision.showings import Showings
from companion.vision.sighting import Gray, Sighting
from companion.vision.watcher import TableWatcher

__all__ = ["Gray", "Showings", "Sighting", "TableWatcher", "outline_at", "read_markers"]
