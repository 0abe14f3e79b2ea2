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
    lies_clear,
    photo_of,
    turned_like,
)
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.faces.print_and_table import has_more_print, has_print, without
from companion.vision.outlines.card_size import CardSize
from companion.vision.outlines.fitting import on_edges
from companion.vision.outlines.outlines import outline_at, outlines
from companion.vision.photo import Colour, Corners, Photo, contains, share_inside, sides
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
    unmatched: list[Corners] = []
    matches: list[Match] = []  # so far, of twins that are not learned
    for corners in list(_own_outlines(picture, found, size)):
        match = known.album.identify(picture, corners)
        if match and match.verdict is not Verdict.OTHER and _is_free(match.corners, found):
            found.append(reading_of(match))
        else:
            unmatched.append(corners)
            if match:
                matches.append(match)
    # Features find a learned card whose outline is hidden, or was found only in part.
    taken = [each.corners for each in found] + [each.corners for each in matches]
    if len(unmatched) > len(matches) or _may_hold_more(picture, taken, size):
        matches += known.album.examine(without(picture, taken), ())
    alike = [reading_of(match) for match in matches if _is_whole(match.corners, picture)]
    cut = [match.corners for match in matches if not _is_whole(match.corners, picture)]
    for reading in alike:
        if (reading.marker is not None or reading.unsure) and _is_free(reading.corners, found):
            found.append(reading)
    for corners in unmatched:
        is_a_panel = any(contains(card, corners.mean(axis=0)) for card in cut)
        if not is_a_panel and _is_free(corners, found):
            like = next((each for each in alike if share_a_place(corners, each.corners)), None)
            found.append(_unknown(picture, _widened(picture, corners, like), like))
    for like in alike:
        if _is_free(like.corners, found) and (edges := on_edges(picture, like.corners)) is not None:
            found.append(_unknown(picture, edges, like))
    return found


def _own_outlines(picture: Colour, beside: list[Reading], size: CardSize) -> Iterator[Corners]:
    rest = without(picture, [reading.corners for reading in beside])
    shapes = outlines(rest, min(size.usual or [0]))
    cards = [each for each in shapes if _is_free(each, beside) and has_print(picture, each)]
    if size.usual is None:  # the cards of one picture are a measure for each other
        size = CardSize(cards)
    for corners in cards:
        corrected = None if size.fits(corners) else size.corrected(picture, corners)
        if corrected is None:
            yield corners
        elif _is_whole(corrected, picture) and has_print(picture, corrected):
            yield corrected


def _may_hold_more(picture: Colour, cards: list[Corners], size: CardSize) -> bool:
    if not cards:
        return True
    gray = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), np.uint8)
    width, length = size.usual or (0, max(sides(cards[0])))
    return has_more_print(gray, cards, length, width)


def _widened(picture: Colour, own: Corners, like: Reading | None) -> Corners:
    """A look-alike's outline, if that has edges all round and this one is only a part of it."""
    if like and cv2.contourArea(own) < _WHOLE * cv2.contourArea(like.corners):
        borrowed = on_edges(picture, like.corners)
        if borrowed is not None and share_inside(own, borrowed) > _WHOLE:
            return borrowed
    return own


def _is_free(corners: Corners, found: Sequence[Reading]) -> bool:
    return not any(share_a_place(corners, reading.corners) for reading in found)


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
    """Keep a view as the picture of one of the owner's cards, unless that has as good a one.

    A view is `upright` if the card was known by its face, and not by its sticker.
    """
    pictures, sticker = known.pictures, sticker_of(marker)
    old = pictures.all.get(marker)
    if repairs := old is not None and known.is_crooked(old):
        photo = _with_own_outline(photo)
        repairs = not lacks_an_edge(photo) and lies_clear(photo) and not has_glare(photo)
    clear, photo = lies_clear(photo), cut_out(*photo)
    with suppress(Problem):  # on a full disk the game goes on, and the card will be seen again
        if old is None and not upright and sticker and sticker.series in _OWNERS:
            pictures.put(marker, kept(photo, clear))
        elif old:
            photo, alike = (photo, 1.0) if upright else turned_like(photo, photo_of(old))
            if alike >= _ALIKE:
                improve(pictures, old, photo, clear, anyway=repairs)


def _with_own_outline(photo: Photo) -> Photo:
    """The view with the card's own outline, in place of a crooked picture's."""
    around = cut_out(*photo, margin=0.4)
    own = own_outline(around) if lacks_an_edge(around) else None
    return photo if own is None else Photo(around.picture, own)


def share_a_place(one: Corners, other: Corners) -> bool:
    return contains(one, other.mean(axis=0)) or contains(other, one.mean(axis=0))


def _is_whole(corners: Corners, picture: Colour) -> bool:
    slack = 0.03 * np.ptp(corners, axis=0)
    return bool((corners > -slack).all() and (corners < picture.shape[1::-1] + slack).all())
