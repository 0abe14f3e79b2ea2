"""All that spoils the frames of one benchmark game."""

from collections import Counter

from companion.hardware.frames import Frame
from companion.hardware.simulated.disturbances import Disturbances
from companion.hardware.simulated.glare import Glare
from companion.hardware.simulated.room import Room


class Conditions:
    def __init__(self, seed: int, *, glare: bool, room: bool, zoom: float = 1) -> None:
        """A `room` brings its own lamp, sleeves and the player's shadow."""
        self._room, self._disturbances = Room(seed) if room else None, Disturbances(seed)
        self.glare = Glare(seed, zoom) if glare else None
        self.sleeve = self._room.sleeve if self._room else None

    @property
    def counts(self) -> Counter[str]:
        glares = self.glare.count if self.glare else 0
        return Counter(disturbances=self._disturbances.count, glares=glares)

    def spoil(self, frame: Frame) -> Frame:
        for cause in (self._room, self._disturbances, self.glare):
            frame = cause.spoil(frame) if cause else frame
        return frame
