"""The pictures of the README and the manual, taken on the gallery's tours.

`python -m tests.ui.pictures [FILE...]` remakes docs/screens, or only the files that are named.
"""

import sys
from pathlib import Path

from tests.ui import gallery  # isort: skip (it opens the window)

import numpy as np
from PIL import Image

from tests.ui.film import film
from tests.ui.tours import (
    campaigns,
    changes,
    faces,
    front,
    games,
    lookups,
    reading,
    road,
    scenarios,
    teaching,
    travel,
)

FOLDER = Path(__file__).parents[2] / "docs" / "screens"
FILM = "turn.webp"
# By tour: each file, and the screen that it shows.
STILLS = {
    front.front: {"home.png": "home", "new-game.png": "new-game"},
    front.deck: {"adopt.png": "adopt"},
    front.files: {"deck-lost-cards.png": "deck-lost-cards"},
    front.machine: {"doctor-focus.png": "doctor-focus"},
    faces.bare_cards: {"picture.png": "picture", "new-card.png": "new-card"},
    reading.read_cards: {"new-card-read.png": "new-card-read"},
    teaching.first_evening: {"teach-line.png": "teach-cross-given"},
    road.play: {
        "road.png": "road",
        "attack.png": "fight",
        "deal.png": "deal",
        "corrections.png": "corrections",
    },
    road.history: {"log.png": "log-day"},
    lookups.lookups: {"look-up.png": "look-up-on-the-road-3"},
    road.odds: {"odds-road.png": "odds-road"},
    scenarios.scenario: {"scenario.png": "beat"},
    road.overhead: {"overhead-camera.png": "overhead-camera"},
    changes.changes: {"moment.png": "moment", "change.png": "change"},
    games.wall: {"my-deck.png": "wall-road"},
    travel.journey: {"journey.png": "journey-after-enter"},
    campaigns.campaigns: {"downtime.png": "campaign-journey-downtime"},
    travel.convoy: {"convoy.png": "convoy-after-seat"},
}
FILES = {FILM, *(file for stills in STILLS.values() for file in stills)}


def remake(folder, files):
    if unknown := set(files) - FILES:
        raise SystemExit(f"There is no picture called {', '.join(sorted(unknown))}")
    for part, stills in STILLS.items():
        if wanted := {name: folder / file for file, name in stills.items() if file in files}:
            _take(part, wanted)
    if FILM in files:
        film(folder / FILM)


def _take(part, wanted):
    tour = gallery.tour(part, "en")
    for name, screen in tour:
        if name in wanted:
            _in_256_colours(screen.picture()[..., ::-1]).save(wanted.pop(name), optimize=True)
        if not wanted:
            tour.close()
    if wanted:
        raise SystemExit(f"The tour {part.__name__} never came to {', '.join(wanted)}")


def _in_256_colours(pixels):
    """For a smaller file. Half go to the common shades, and half to those of small pictograms."""
    methods = Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE
    halves = [Image.fromarray(pixels).quantize(128, method).getpalette() for method in methods]
    palette = np.concatenate(halves).reshape(-1, 3)
    # Pillow's own matching to a palette is too coarse for dark shades.
    _codes, firsts, places = np.unique(pixels @ (65536, 256, 1), True, True)
    colours = pixels.reshape(-1, 3)[firsts]
    nearest = np.uint8(((palette**2).sum(1) - 2 * (colours @ palette.T)).argmin(1))
    picture = Image.fromarray(nearest[places].reshape(pixels.shape[:2]))
    picture.putpalette(palette.ravel().tolist())
    return picture


if __name__ == "__main__":
    remake(FOLDER, sys.argv[1:] or FILES)
