"""Say what each card in a part of a frame is: a known face, a stickered card or an unknown card."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np

from card_markers import Series, sticker_of
from companion.problem import Problem
from companion.vision.album.album import Match
from companion.vision.album.comparison import Verdict
from companion.vision.faces.crooked import lacks_an_edge, own_outline
from companion.vision.faces.kept_photo import (
    LONGEST,
    cut_out,
    has_glare,
    improve,
    kept,
    photo_of,
    turned_like,
)
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.faces.print_and_table import has_print, without
from companion.vision.outlines.fitting import CardSize, on_edges
from companion.vision.outlines.outlines import is_clear, outline_at, outlines
from companion.vision.photo import Colour, Corners, Photo, contains, overlap, share_inside, sides
from companion.vision.sighting import Sighting
from companion.vision.stickers.qr import has_qr

_ALIKE = 0.6  # less, and one of two views of a stickered card has the wrong outline
_OWNERS = (Series.OWN, Series.SPARE)
_RIVALS = 2
_WHOLE = 0.95


class Reading(NamedTuple):
    corners: Corners
    marker: int | None = None  # of a face that is known for sure
    resembles: tuple[int, ...] = ()  # otherwise, the known cards with the same artwork
    unsure: bool = False  # it may well be one of those
    ignored: bool = False  # it has a sticker to go by, or a QR code


def reading_of(match: Match) -> Reading:
    if match.verdict is Verdict.SAME:
        return Reading(match.corners, int(match.key))
    unsure = match.verdict is Verdict.UNSURE
    rivals = match.rivals[: match.possible if unsure else _RIVALS]
    return Reading(match.corners, None, tuple(map(int, (match.key, *rivals))), unsure)


def read_faces(
    known: KnownFaces, picture: Colour, stickers: Sequence[Sighting], size: CardSize | None = None
) -> list[Reading]:
    """The whole cards in the picture. `stickers` are those in it that have no outline yet."""
    size = size or CardSize()
    found = list(_stickered(picture, stickers))
    rest = without(picture, [reading.corners for reading in found])
    matches = known.album.examine(rest)
    alike = [reading_of(match) for match in matches if _is_whole(match.corners, picture)]
    cut = [match.corners for match in matches if not _is_whole(match.corners, picture)]
    found += (reading for reading in alike if reading.marker is not None or reading.unsure)
    taken = [reading.corners for reading in found]
    width = min((min(sides(corners)) for corners in taken), default=min(size.usual or [0]))
    for corners in outlines(without(picture, taken), width):
        if any(contains(card, corners.mean(axis=0)) for card in cut):
            continue  # a panel of a card that runs out of the picture
        like = next((each for each in alike if share_a_place(corners, each.corners)), None)
        if any(share_a_place(corners, r.corners) for r in found) or not has_print(picture, corners):
            continue
        corners = _whole_card(picture, corners, like, size)
        tried = like is not None and overlap(corners, like.corners) > _WHOLE
        match = None if tried else known.album.identify(picture, corners)
        if match and match.verdict is not Verdict.OTHER:
            found.append(reading_of(match))
        else:
            found.append(_unknown(picture, corners, like))
    for like in alike:
        free = not any(share_a_place(like.corners, reading.corners) for reading in found)
        if free and (borrowed := on_edges(picture, like.corners)) is not None:
            found.append(_unknown(picture, borrowed, like))
    return found


def _whole_card(picture: Colour, own: Corners, like: Reading | None, size: CardSize) -> Corners:
    """The outline that was found, unless the card's edges show that it is only a part, or more."""
    if size.usual and size.fits(own):
        return own
    if like and cv2.contourArea(own) < _WHOLE * cv2.contourArea(like.corners):
        borrowed = on_edges(picture, like.corners)
        if borrowed is not None and share_inside(own, borrowed) > _WHOLE:
            return borrowed
    corrected = size.corrected(picture, own)
    return own if corrected is None else corrected


def _unknown(picture: Colour, corners: Corners, like: Reading | None) -> Reading:
    card = cv2.cvtColor(Photo(picture, corners).straightened(LONGEST), cv2.COLOR_BGR2GRAY)
    ignored = has_qr(np.asarray(card, np.uint8))
    return Reading(corners, None, like.resembles if like else (), ignored=ignored)


def known_faces(known: KnownFaces, picture: Colour, stickers: Sequence[Sighting]) -> list[int]:
    """The markers of the learned cards in a still picture, less those whose sticker was read."""
    matches = known.album.read(picture)
    bare = (m for m in matches if not any(contains(m.corners, s.center) for s in stickers))
    return sorted(filter(sticker_of, (int(match.key) for match in bare)))


def _stickered(picture: Colour, stickers: Sequence[Sighting]) -> Iterator[Reading]:
    for sticker in stickers:
        corners = outline_at(picture, sticker.center)
        if corners is not None and sum(contains(corners, s.center) for s in stickers) == 1:
            yield Reading(corners, ignored=True)


def keep_view(known: KnownFaces, marker: int, photo: Photo, *, upright: bool) -> None:
    """Make it the picture of one of the owner's cards, unless that has as good a one.

    A view is `upright` if the card was known by its face, and not by its sticker.
    """
    pictures, sticker = known.pictures, sticker_of(marker)
    old = pictures.all.get(marker)
    if repairs := old is not None and known.is_crooked(old):
        photo = _with_own_outline(photo)
        repairs = not lacks_an_edge(photo) and is_clear(*photo) and not has_glare(photo)
    clear, photo = is_clear(*photo), cut_out(*photo)
    with suppress(Problem):  # on a full disk the game goes on, and the card will be seen again
        if old is None and not upright and sticker and sticker.series in _OWNERS:
            pictures.put(marker, kept(photo, clear))
        elif old:
            photo, alike = (photo, 1.0) if upright else turned_like(photo, photo_of(old))
            if alike >= _ALIKE:
                improve(pictures, old, photo, clear, anyway=repairs)


def _with_own_outline(photo: Photo) -> Photo:
    """A card that is known by a crooked picture is found with the same crooked outline."""
    around = cut_out(*photo, margin=0.4)
    own = own_outline(around) if lacks_an_edge(around) else None
    return photo if own is None else Photo(around.picture, own)


def share_a_place(one: Corners, other: Corners) -> bool:
    return contains(one, other.mean(axis=0)) or contains(other, one.mean(axis=0))


def _is_whole(corners: Corners, picture: Colour) -> bool:
    slack = 0.03 * np.ptp(corners, axis=0)
    return bool((corners > -slack).all() and (corners < picture.shape[1::-1] + slack).all())
