"""From frames to markers."""

from companion.vision.reader import read_markers
from companion.vision.showings import Showings
from companion.vision.sighting import Gray, Sighting
from companion.vision.titles import read_name
from companion.vision.watcher import TableWatcher

__all__ = ["Gray", "Showings", "Sighting", "TableWatcher", "read_markers", "read_name"]
