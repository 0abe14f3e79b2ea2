"""Each kind of event's sound. All are in D, so that one never jars with the one before.

A gauge keeps its instrument, which rises for a gain and falls for a loss.
"""

from typing import Literal, get_args

from companion.hardware.synthesis import (
    BELL,
    COIN,
    DRUM,
    FLUTE,
    GLASS,
    HORN,
    REED,
    STRING,
    WOOD,
    Note,
    chord,
    run,
)

# From the least to the most important. If one input brings several, only the last of them plays.
Sound = Literal[
    "read",
    "moral up",
    "energy up",
    "life up",
    "moral down",
    "energy down",
    "life down",
    "find",
    "trade",
    "dawn",
    "encounter",
    "fatality",
    "fight won",
    "fight lost",
    "story",
    "destiny",
    "undo",
    "refusal",
    "achievement",
    "danger",
    "victory",
    "defeat",
]
rank = get_args(Sound).index
NEVER_MISSED: frozenset[Sound] = frozenset({"achievement", "danger", "victory", "defeat"})

TUNES: dict[Sound, list[Note]] = {
    "read": [Note(WOOD, "D6", 0, 0.11)],
    "moral up": run(GLASS, "A5 E6", 0.1, 0.16, 0.26),
    "moral down": run(GLASS, "D6 F5", 0.1, 0.16, 0.26),
    "energy up": run(STRING, "A4 D5 F#5", 0.055, 0.1, 0.17),
    "energy down": run(STRING, "D5 A4 F4", 0.055, 0.1, 0.17),
    "life up": [Note(DRUM, "A3", 0, 0.14, 1), Note(DRUM, "D4", 0.15, 0.2, 3)],
    "life down": [Note(DRUM, "E4", 0, 0.14, -3), Note(DRUM, "A#3", 0.15, 0.2, -4)],
    "find": run(WOOD, "D5 F#5 A5 D6", 0.06, 0.14, 0.26),
    "trade": [
        Note(COIN, pitch, start, 0.17)
        for pitch, start in (("F#6", 0), ("A6", 0.07), ("F#6", 0.19), ("B6", 0.25))
    ],
    "dawn": run(FLUTE, "D4 A4 E5 F#5", 0.14, 0.42, 0.5),
    "encounter": [*run(WOOD, "A4 A4", 0.11, 0.1), Note(FLUTE, "C5", 0.22, 0.28, 2)],
    "fatality": [Note(BELL, "D4", 0, 0.8)],
    "fight won": [
        Note(DRUM, "D4", 0, 0.12, -4),
        Note(HORN, "A4", 0.1, 0.12),
        Note(HORN, "D5", 0.22, 0.3),
    ],
    "fight lost": [
        Note(DRUM, "D4", 0, 0.12, -4),
        Note(HORN, "G#4", 0.1, 0.14),
        Note(HORN, "F4", 0.24, 0.34, -3),
    ],
    "story": run(STRING, "D4 A4 G4 D5", 0.11, 0.22, 0.34),
    "destiny": run(GLASS, "A6 E6 B5 F#6 D6 B6", 0.05, 0.2, 0.3),
    "undo": [Note(FLUTE, "A5", 0, 0.18, -9)],
    "refusal": run(REED, "D4 D4", 0.12, 0.085),
    "achievement": [
        *run(COIN, "A5 D6 F#6", 0.09, 0.22),
        *chord(GLASS, "A5 D6 A6", 0.3, 0.55),
    ],
    "danger": run(REED, "D5 G#4 D5 G#4", 0.14, 0.14, 0.24),
    "victory": [
        *run(HORN, "D4 F#4 A4 D5 A4", 0.13, 0.17),
        *chord(HORN, "D4 A4 D5 F#5", 0.68, 0.85),
    ],
    "defeat": [*run(STRING, "A4 G4 F4 E4", 0.22, 0.4), Note(BELL, "D4", 0.9, 0.8)],
}
