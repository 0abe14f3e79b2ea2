"""Turning a view of a card into the picture that is kept, and judging which view is better."""

import math

import cv2
import numpy as np

from companion.store.pictures import CardPicture, Pictures
from companion.vision.album.arrays import evened, grey, smooth
from companion.vision.glare import reflections, shines
from companion.vision.outlines.fitting import shows_all_edges
from companion.vision.outlines.rims import BURNT_OUT, is_clear
from companion.vision.photo import Colour, Corners, Photo, as_corners, sides, turned
from companion.vision.pixels import Box, Floats, blurred

LONGEST = 640  # pixels of a kept card: more than any screen shows of it
MARGIN = 0.12  # of that, kept all round
CLEARLY_BETTER = 1.1
_JUDGED_AT, _PART = 400, 16
_DAZZLED = 0.15  # of a card, burnt out
_SHADOW = 0.75  # of the light that the rest of a card gets
CARD_MM = 88  # its usual length
_TINTS = 0.55, 0.9  # a white's weakest colour against its strongest: a candle's, and none


def cut_out(picture: Colour, corners: Corners, margin: float = MARGIN) -> Photo:
    """A copy of the card and its margin, no larger than is kept."""
    longest = max(sides(corners))
    box = Box.enclosing(corners).grown(margin * longest)
    part, scale = box.crop(picture), min(LONGEST / longest, 1)
    small = cv2.resize(part, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    moved = (corners - (box.left, box.top) + 0.5) * scale - 0.5
    return Photo(np.asarray(small, np.uint8), as_corners(moved))


def burnt_share(photo: Photo) -> float:
    """How much of a card glare has burnt out."""
    gray = np.asarray(cv2.cvtColor(photo.straightened(200), cv2.COLOR_BGR2GRAY), np.uint8)
    return float(reflections(gray, 200 / CARD_MM).mean())


def is_dazzled(photo: Photo) -> bool:
    return burnt_share(photo) >= _DAZZLED


def lies_clear(photo: Photo) -> bool:
    """Whether nothing lies over the card, and no glare burns much of it out."""
    return (shows_all_edges(*photo) or is_clear(*photo)) and not is_dazzled(photo)


def has_glare(photo: Photo) -> bool:
    return shines(*photo) or is_dazzled(photo)


def quality(photo: Photo, clear: bool = True) -> float:
    """A score for sharp print, white light and lack of glare. Compare only views of one card."""
    card = photo.straightened(_JUDGED_AT)
    gray = np.asarray(cv2.cvtColor(card, cv2.COLOR_BGR2GRAY), np.uint8)
    soft = cv2.addWeighted(blurred(gray, 1), 1, cv2.blur(gray, (25, 25)), -1, 0, dtype=cv2.CV_32F)
    edges = cv2.morphologyEx(soft, cv2.MORPH_GRADIENT, np.ones((3, 3)))
    # The strongest edge in each part of the card, which noise doesn't make. A part that glare has
    # washed out weighs heavily in a geometric mean.
    strongest = cv2.dilate(edges, np.ones((_PART, _PART)))[::_PART, ::_PART]
    detail = math.exp(np.log(strongest + 4.0).mean())
    glare = math.exp(-8 * burnt_share(photo)) * (0.75 if shines(*photo) else 1)
    white = np.quantile(card[::4, ::4], 0.95, axis=(0, 1)) + 1
    neutral = float(np.clip(white.min() / white.max(), *_TINTS)) / max(_TINTS)
    # At the camera's limit, print is strong but its colours are false.
    exposure = float(np.interp((card.max(axis=2) >= BURNT_OUT).mean(), (0.02, 0.1), (1, 0.64)))
    return detail * glare * neutral * exposure * (1 if clear else 0.5)


def kept(photo: Photo, clear: bool = True) -> CardPicture:
    jpeg = cv2.imencode(".jpg", photo.picture, (cv2.IMWRITE_JPEG_QUALITY, 90))[1].tobytes()
    return CardPicture(jpeg, flat(photo.corners), quality(photo, clear))


def flat(corners: Corners) -> tuple[float, ...]:
    return tuple(corners.ravel().tolist())


def photo_of(picture: CardPicture) -> Photo:
    pixels = cv2.imdecode(np.frombuffer(picture.jpeg, np.uint8), cv2.IMREAD_COLOR)
    return Photo(np.asarray(pixels, np.uint8), as_corners(picture.corners))


def turned_like(photo: Photo, model: Photo) -> tuple[Photo, float]:
    """Another view of the model's card, the same way up; and how alike they are, up to 1."""

    def small(each: Photo) -> Floats:
        card = cv2.resize(each.straightened(96), (24, 24), interpolation=cv2.INTER_AREA)
        return evened(grey(card), 2.4)  # or glare and shadow would decide

    ways = [photo._replace(corners=turned(photo.corners, n)) for n in range(4)]
    wanted = small(model)
    alike = [cv2.matchTemplate(small(way), wanted, cv2.TM_CCOEFF_NORMED).item() for way in ways]
    return ways[int(np.argmax(alike))], max(alike)


def _has_a_new_shadow(photo: Photo, old: Photo) -> bool:
    """Whether the print on part of the card is much fainter than before, and than on the rest."""

    def detail(each: Photo) -> Floats:
        card = cv2.resize(each.straightened(240), (120, 120), interpolation=cv2.INTER_AREA)
        light = card.max(axis=2).astype(np.float32)
        return smooth(np.abs(light - smooth(light, 1)), 8) + 0.5

    kept_share = detail(turned_like(photo, old)[0]) / detail(old)
    least, most = np.quantile(kept_share, (0.15, 0.97))
    return bool(least < _SHADOW * min(most, 1))


def is_better(new: CardPicture, old: CardPicture) -> bool:
    if old.by_hand or new.quality <= CLEARLY_BETTER * old.quality:
        return False
    if _has_a_new_shadow(photo_of(new), photo := photo_of(old)):
        return False
    # Earlier releases scored white paper as glare, so the kept picture is judged again.
    return new.quality > CLEARLY_BETTER * quality(photo, lies_clear(photo))


def improve(
    pictures: Pictures, old: CardPicture, photo: Photo, clear: bool, *, anyway: bool = False
) -> None:
    """Keep this view of a card, if it is clearly better than the one that is kept."""
    new = kept(photo, clear)
    if anyway or is_better(new, old):
        read = old.read or None  # a title that didn't read may do so now
        pictures.change(old, jpeg=new.jpeg, corners=new.corners, quality=new.quality, read=read)
