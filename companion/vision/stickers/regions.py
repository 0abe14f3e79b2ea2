"""Read part of a frame, with an effort that suits the occasion and the stickers' size."""

import math
from collections.abc import Callable, Sequence

from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers import looks
from companion.vision.stickers.qr import read_qr
from companion.vision.stickers.tags import read_opencv

Reader = Callable[[Gray], list[Sighting]]

TAG_PIXELS = 30  # pictures are shrunk until the smallest known tag is this wide
WORKING_PIXELS = 1.4e6  # or, while none is known, until a whole frame is this large
OVERHEAD = 1 / 40  # tags narrower than this share of the frame mean a camera too high for QR
BURNT_OUT = 245  # white this bright suggests glare
NOISY = 5  # grey levels of difference between frames


class RegionReader:
    """The watcher's readers, from the cheapest to the most thorough."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._length = max(shape)
        self._shrink = min(math.sqrt(WORKING_PIXELS / math.prod(shape)), 1)
        self.adapt([], noise=0)

    def adapt(self, tag_widths: Sequence[float], noise: float) -> None:
        """Follow the light, and the distance that the known stickers imply."""
        self.noisy = noise > NOISY
        self.margin = max(tag_widths, default=self._length / 16)  # so that no sticker is cut
        self._near = self.margin > OVERHEAD * self._length
        self._scale = TAG_PIXELS / min(tag_widths) if tag_widths else self._shrink
        self._scale = min(max(self._scale, self._shrink / 2), 1.25)

    def glance(self, crop: Gray) -> list[Sighting]:
        """Read a place that has just changed."""
        return looks.QUICK.read(crop, self._scale)

    def qr(self, crop: Gray) -> list[Sighting]:
        """Read QR stickers, unless the camera is known to be overhead."""
        return read_qr(crop, self._shrink) + self._cleaned_qr(crop) if self._near else []

    def search(self, crop: Gray, lost: Sighting) -> list[Sighting]:
        """Look for a sticker near the place that it has left."""
        if lost.is_qr:
            return read_qr(crop, self._shrink) or self._cleaned_qr(crop)
        return self._carefully(crop, TAG_PIXELS / lost.side)

    def second_look(self, crop: Gray) -> list[Sighting]:
        """Read a place again, from the average of several frames."""
        # The known stickers may all be much nearer to the lens than the one that was missed.
        return self._carefully(crop, max(self._scale, 0.9 * self._shrink)) + self.qr(crop)

    def glare(self, crop: Gray) -> list[Sighting]:
        """Read a place that is nearly burnt out."""
        return looks.read_in_glare(crop, 1.15 * self._scale)

    def shade(self, crop: Gray) -> list[Sighting]:
        """Read faint stickers, which is slow as all the texture around them is searched too."""
        look = looks.DIM if self.noisy else looks.SHADE
        return look.read(crop, self._shrink)

    def opencv(self, crop: Gray) -> list[Sighting]:
        """Read with a second detector, which fails in other ways than the first."""
        return read_opencv(crop) + self.qr(crop)

    def _carefully(self, crop: Gray, scale: float) -> list[Sighting]:
        found = (looks.DIM if self.noisy else looks.CAREFUL).read(crop, scale)
        return found + self.glare(crop) if looks.white_of(crop) >= BURNT_OUT else found

    def _cleaned_qr(self, crop: Gray) -> list[Sighting]:
        return read_qr(crop, self._shrink * 0.8, clean=True)
