"""The games. Everything outside their folders finds them here, and knows none by name."""

from importlib import import_module
from typing import Any

# The first is the one that the home screen leads with. A folder's name is its game's kind.
FOLDERS = [
    "companion.games.road",
    "companion.games.travel.journey",
    "companion.games.travel.convoy",
]


def provided(module: str, name: str) -> dict[str, Any]:
    """What each game has under this name, by kind. Only that module of its folder is loaded."""
    return {
        folder.rpartition(".")[2]: getattr(import_module(f"{folder}.{module}"), name)
        for folder in FOLDERS
    }
