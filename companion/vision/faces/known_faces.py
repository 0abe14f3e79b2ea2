"""The album of the kept pictures, and the unknown cards that have been seen besides."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from companion.problem import Problem
from companion.store.pictures import CardPicture, Pictures
from companion.vision.album.album import Album
from companion.vision.album.comparison import Verdict
from companion.vision.faces.crooked import lacks_an_edge, own_outline
from companion.vision.faces.kept_photo import flat, photo_of, quality
from companion.vision.photo import Corners, Photo, contains

AT_A_TIME = 4  # pictures learned in one frame, so that stickers are read meanwhile
_LOOKS = 32  # unknown cards that are remembered
_LONG_GONE = 20.0  # seconds, after which one that comes back is as good as new


Views = tuple[CardPicture, ...]


class KnownFaces:
    """Keeps an album in step with the pictures. Its keys are markers, written out."""

    def __init__(self, pictures: Pictures) -> None:
        self.pictures, self.album = pictures, Album()
        self.learned: dict[int, Views] = {}
        self._followed: Mapping[int, Views] | None = None
        self._crooked: dict[object, bool] = {}  # for each view that has been looked at

    @property
    def ready(self) -> bool:
        return self._followed is self.pictures.views

    def catch_up(self, most: int | None = AT_A_TIME) -> None:
        pictures = self.pictures.views
        # Of identical copies only the first is learned, or each would be the other's rival.
        first = {views[0].jpeg: marker for marker, views in sorted(pictures.items(), reverse=True)}
        wanted = {marker: pictures[marker] for marker in first.values()}
        for marker in self.learned.keys() - wanted.keys():
            self.album.forget(str(marker))
            del self.learned[marker]
        new = [m for m, views in wanted.items() if _seen(views) != _seen(self.learned.get(m, ()))]
        for view in (view for marker in new[:most] for view in wanted[marker]):
            self._straighten(view)
        if self.pictures.views is not pictures:
            self.catch_up(most)
            return
        for marker in new[:most]:
            self.album.forget(str(marker))
            for view in wanted[marker]:
                self.album.learn(str(marker), *photo_of(view))
            self.learned[marker] = wanted[marker]
        if new == new[:most]:
            self._followed = pictures

    def is_crooked(self, view: CardPicture) -> bool:
        """Whether its outline misses an edge, and its margin was too small to correct that."""
        return self._crooked.get((view.jpeg, view.corners), False) and not view.by_hand

    def _straighten(self, view: CardPicture) -> None:
        if view.by_hand or (view.jpeg, view.corners) in self._crooked:
            return
        crooked = self._crooked[view.jpeg, view.corners] = lacks_an_edge(photo := photo_of(view))
        if crooked and (own := own_outline(photo)) is not None:
            better, read = quality(Photo(photo.picture, own)), view.read or None
            with suppress(Problem):  # on a full disk, the next start tries again
                self.pictures.change(view, corners=flat(own), quality=better, read=read)


def _seen(views: Views) -> list[object]:
    return [(view.jpeg, view.corners) for view in views]


@dataclass(eq=False)
class Look:
    """What an unknown card looks like. A deck's backs all have one look."""

    number: int
    first_seen: float
    last_seen: float
    views: int = 1  # one alone may be of a moment's blur or shadow
    common: bool = False  # it has been in two places at once

    def seen_again(self, now: float) -> None:
        self.views += 1
        if now - self.last_seen > _LONG_GONE:
            self.first_seen = now


class UnknownFaces:
    """Knows an unknown card again when it has been moved."""

    def __init__(self) -> None:
        self._album, self._numbers = Album(), count(1)
        self._looks: dict[str, Look] = {}
        self.kept: dict[int, Look] = {}  # by marker, of the pictures that stand for no card

    def new_look(self, now: float) -> Look:
        return Look(next(self._numbers), now, now)

    def kept_look(self, marker: int, now: float) -> Look:
        """The look of something that is ignored, or whose picture waits for its card."""
        look = self.kept.get(marker) or self.kept.setdefault(marker, self.new_look(now))
        look.seen_again(now)
        return look

    def look_of(
        self, photo: Photo, now: float, here_before: Look | None, *, untouched: bool
    ) -> Look:
        """`untouched` says that this is the very card that had the look `here_before`."""
        if here_before and untouched and str(here_before.number) in self._looks:
            here_before.views += 1
            return here_before
        middle = photo.corners.mean(axis=0)
        for match in self._album.examine(photo.picture):
            look = self._looks[match.key]
            same = match.verdict is Verdict.SAME
            hidden = match.verdict is Verdict.UNSURE and look is here_before
            if contains(match.corners, middle) and (same or hidden):
                look.seen_again(now)
                return look
        if len(self._looks) >= _LOOKS:  # backs turn up every day, so they go last
            self.forget(min(self._looks.values(), key=lambda each: (each.common, each.last_seen)))
        look = here_before if here_before and untouched else self.new_look(now)
        self._looks[str(look.number)] = look
        self._album.learn(str(look.number), *photo)
        return look

    def find_again(self, look: Look, photo: Photo) -> Corners | None:
        """Where a card lies that was at about these corners."""
        return self._album.find_again(str(look.number), *photo)

    def forget(self, look: Look) -> None:
        if self._looks.pop(str(look.number), None):
            self._album.forget(str(look.number))
