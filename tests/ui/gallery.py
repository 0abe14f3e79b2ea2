"""Every screen, in every language and look.

`python -m tests.ui.gallery FOLDER [LANGUAGE]` saves them as pictures; tests check their fit.
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.ui.screen import Screen  # isort: skip (it opens the window)

from companion.hardware.status import Status
from companion.language import LANGUAGES, _, speak
from tests.ui.tours import (
    campaigns,
    changes,
    convoy,
    faces,
    front,
    games,
    learning,
    lookups,
    names,
    preparation,
    reading,
    road,
    scenarios,
    senses,
    table,
    teaching,
    travel,
    trip_changes,
)

TOURS = (
    front.front,
    front.deck,
    front.files,
    front.machine,
    faces.bare_cards,
    faces.demo,
    reading.read_cards,
    learning.waiting_pictures,
    teaching.first_evening,
    road.play,
    table.table,
    lookups.lookups,
    road.odds,
    scenarios.scenario,
    road.overhead,
    road.history,
    changes.changes,
    games.lists,
    games.lesson,
    games.wall,
    names.names,
    travel.journey,
    travel.convoy,
    convoy.play,
    convoy.wreck,
    convoy.crowd,
    trip_changes.journey,
    trip_changes.convoy,
    campaigns.campaigns,
    preparation.tables,
    preparation.rules,
    senses.senses,
)
# The size, and whether the text is large. The last is the one that the tours are made in.
LOOKS = {
    "1280x720-large": ((1280, 720), True),
    "1280x720": ((1280, 720), False),
    "800x480-large": ((800, 480), True),
    "800x480": ((800, 480), False),
}


def looks(screen):
    """Show the present screen in each look, and yield its name."""
    stage = screen.shell.stage
    for name, (size, stage.large_text) in LOOKS.items():
        if tuple(stage.size) == size:
            stage.redraw()
        stage.size = size
        yield name


def faults(screen):
    """The screen's own, and any text that crosses the edge of a button."""
    painter = screen.shell.stage.painter
    return screen.faults() + [
        f"spills out of {target.key}: {written.text}"
        for target in painter.targets
        for written in painter.written
        if _crosses(written.box.inset(1), target.box)
    ]


def _crosses(text, box):
    meets = (
        text.x < box.right and box.x < text.right and text.y < box.bottom and box.y < text.bottom
    )
    return meets and not (box.contains(text.x, text.y) and box.contains(text.right, text.bottom))


def tour(part, language):
    """The name of each screen of one tour, with the screen showing it."""
    with TemporaryDirectory() as folder, Screen(Path(folder)) as screen:
        try:
            screen.shell.change("screen", "language", language)
            screen.shell.scanner.status = Status(False, _("No camera found"))
            screen.shell.stage.redraw()
            yield from ((name, screen) for name in part(screen))
        finally:
            speak("en")


def save(folder, language):
    numbers = Counter()
    for part in TOURS:
        for name, screen in tour(part, language):
            for look in looks(screen):
                place = folder / f"{language}-{look}"
                place.mkdir(parents=True, exist_ok=True)
                numbers[look] += 1
                screen.save(place / f"{numbers[look]:03}-{name}.png")
                for fault in faults(screen):
                    print(f"{place.name} {name}: {fault}")


if __name__ == "__main__":
    for language in sys.argv[2:] or LANGUAGES:
        save(Path(sys.argv[1]), language)
