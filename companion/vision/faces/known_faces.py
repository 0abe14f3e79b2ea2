"""The album of the kept pictures."""

from collections.abc import Mapping
from contextlib import suppress

from companion.problem import Problem
from companion.store.pictures import CardPicture, Pictures
from companion.vision.album.album import Album
from companion.vision.faces.crooked import lacks_an_edge, own_outline
from companion.vision.faces.kept_photo import flat, photo_of, quality
from companion.vision.photo import Photo
from companion.vision.sighting import BACKS

AT_A_TIME = 4  # pictures learned in one frame, so that stickers are read meanwhile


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
                self.album.learn(str(marker), *photo_of(view), own_artwork=marker not in BACKS)
            self.learned[marker] = wanted[marker]
        if new == new[:most]:
            self._followed = pictures

    def is_crooked(self, view: CardPicture) -> bool:
        """Whether a picture's outline misses an edge, and could not be corrected."""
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
