"""The picture of a Challenge Location, which never contradicts its name."""

import re

from companion.games.travel.journey.rules.state import Location
from companion.language import _, translatable

_NEUTRAL = 4  # pictures that show only the way ahead
# The words that call for each picture, in English and in the screen's language.
_WORDS = {
    "bridge": translatable("bridge footbridge viaduct"),
    "canyon": translatable("canyon gorge ravine chasm cliff"),
    "cave": translatable("cave cavern den lair tunnel mine"),
    "ruins": translatable("ruin temple tomb crypt"),
    "swamp": translatable("swamp marsh bog fen mire"),
    "woods": translatable("wood forest thicket wolves wolf"),
}


def picture_of(location: Location) -> str:
    named = {word.removesuffix("s") for word in re.findall(r"\w+", location.name.casefold())}
    for place, words in _WORDS.items():
        if any(word.removesuffix("s") in named for word in f"{words} {_(words)}".split()):
            return f"trip-place-{place}"
    return f"trip-place-{location.value % _NEUTRAL}"
