"""Notice from cards with no sticker that a webcam exchanges left and right."""

from math import inf

from companion.vision.album.comparison import Verdict
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.photo import Photo

_LASTS = 30.0  # seconds, in which the player can get to the camera settings
_TRIES = 12  # a mirror shows in the first few cards, and each try costs a comparison


class MirroredFaces:
    def __init__(self) -> None:
        self._noted_at, self._tries_left = -inf, _TRIES

    def is_noticed(self, now: float) -> bool:
        return now - self._noted_at < _LASTS

    def note(self, now: float) -> None:
        self._noted_at = now

    def clear(self) -> None:
        self._noted_at = -inf

    def try_flipped(self, known: KnownFaces, unknown: Photo, now: float) -> None:
        """Take note if an unknown card is a learned one the other way round."""
        if self._tries_left and known.learned:
            match = known.album.identify(*unknown.mirrored())
            if match and match.verdict is Verdict.SAME:
                self.note(now)
            else:
                self._tries_left -= 1
