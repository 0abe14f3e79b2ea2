"""The unknown cards that have been seen, so that each is known again when it has been moved."""

from dataclasses import dataclass
from itertools import count

from companion.vision.album.album import Album
from companion.vision.album.comparison import Verdict
from companion.vision.photo import Corners, Photo

_LOOKS = 32  # unknown cards that are remembered
_LONG_GONE = 20.0  # seconds, after which one that comes back is as good as new


@dataclass(eq=False)
class Look:
    """What an unknown card looks like. A deck's backs all have one look."""

    number: int
    first_seen: float
    last_seen: float
    views: int = 1  # one alone may be of a moment's blur or shadow
    common: bool = False  # it has been in two places at once
    like: "Look | None" = None  # an earlier one with the same artwork

    def seen_again(self, now: float) -> None:
        self.views += 1
        if now - self.last_seen > _LONG_GONE:
            self.first_seen = now


class UnknownFaces:
    def __init__(self) -> None:
        self._album, self._numbers = Album(), count(1)
        self._looks: dict[str, Look] = {}
        self.kept: dict[int, Look] = {}  # by marker, of the pictures that stand for no card

    def new_look(self, now: float, like: Look | None = None) -> Look:
        return Look(next(self._numbers), now, now, like=like)

    def kept_look(self, marker: int, now: float) -> Look:
        """The look of something that is ignored, or whose picture waits for its card."""
        look = self.kept.get(marker) or self.kept.setdefault(marker, self.new_look(now))
        look.seen_again(now)
        return look

    def look_of(
        self, photo: Photo, now: float, here_before: Look | None, *, untouched: bool
    ) -> Look:
        """A clear view's look. `untouched` says that it is the card that had `here_before`."""
        if here_before and untouched and str(here_before.number) in self._looks:
            here_before.views += 1
            return here_before
        like, same = self.recognise(photo, now, here_before)
        if like and same:
            return like
        if len(self._looks) >= _LOOKS:  # backs turn up every day, so they go last
            self.forget(min(self._looks.values(), key=lambda each: (each.common, each.last_seen)))
        look = here_before if here_before and untouched else self.new_look(now, like)
        self._looks[str(look.number)] = look
        self._album.learn(str(look.number), *photo)
        return look

    def recognise(
        self, photo: Photo, now: float, here_before: Look | None
    ) -> tuple[Look | None, bool]:
        """The look with this card's artwork, if any, and whether it is this card's."""
        match = self._album.identify(*photo)
        if match is None:
            return None, False
        look = self._looks[match.key]
        likely = match.verdict is Verdict.UNSURE and (look.common or look is here_before)
        if same := likely or match.verdict is Verdict.SAME:
            look.seen_again(now)
        return look, same

    def find_again(self, look: Look, photo: Photo) -> Corners | None:
        """Where a card lies that was at about these corners."""
        return self._album.find_again(str(look.number), *photo)

    def forget(self, look: Look) -> None:
        if self._looks.pop(str(look.number), None):
            self._album.forget(str(look.number))
