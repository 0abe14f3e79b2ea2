"""Any number of made-up cards that share a frame, and camera-like pictures of them."""

from collections.abc import Sequence

import cv2
import numpy as np

from companion.vision.photo import Colour, Corners, Photo, as_corners, rectangle

WIDTH, HEIGHT = 378, 528  # six pixels to a millimetre
_INK, _PAPER = (30, 28, 28), (205, 218, 225)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def drawn_card(seed: int, number: int = 3) -> Colour:
    """Draw a card. The seed fixes its title and artwork, so another number makes a twin."""
    rng = np.random.default_rng(seed)
    card = np.full((HEIGHT, WIDTH, 3), _PAPER, np.uint8)
    art = np.full((300, 318, 3), rng.integers(30, 160, 3), np.uint8)
    for n in range(45):
        shape = rng.uniform(0, 310, 2) + rng.normal(0, 70 / (1 + n / 12), (4, 2))
        cv2.fillPoly(art, [shape.astype(np.int32)], rng.integers(15, 215, 3).tolist(), cv2.LINE_AA)
    card[90:390, 30:348] = art
    title = "".join(rng.choice(list("aeiounrstdlm"), 9)).title()
    cv2.putText(card, title, (34, 68), _FONT, 1.2, _INK, 2, cv2.LINE_AA)
    cv2.circle(card, (80, 450), 28, _INK, 5, cv2.LINE_AA)
    cv2.putText(card, str(number), (130, 468), _FONT, 1.5, _INK, 3, cv2.LINE_AA)
    cv2.rectangle(card, (0, 0), (WIDTH - 1, HEIGHT - 1), _INK, 28)
    return card


def corners_at(card: Colour, middle: complex, length: float, degrees: float = 0) -> Corners:
    height, width = card.shape[:2]
    flat = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
    flat = (flat.real * width + 1j * flat.imag * height) / (2 * max(width, height))
    placed = middle + flat * length * np.exp(1j * np.radians(degrees))
    return as_corners(np.stack([placed.real, placed.imag], 1))


def table_with(
    cards: Sequence[tuple[Colour, Corners]], size: tuple[int, int], seed: int = 0, light: float = 1
) -> Colour:
    """A picture of a table with these cards on it. Later cards cover earlier ones."""
    rng = np.random.default_rng(seed)
    grain = cv2.resize(rng.uniform(70, 110, (size[1] // 6, 12)).astype(np.float32), size)
    table = cv2.merge([0.6 * grain, 0.85 * grain, 1.1 * grain])
    for card, corners in cards:
        warp = cv2.getPerspectiveTransform(rectangle(card.shape[1], card.shape[0]), corners)
        shrink = card.shape[1] / np.linalg.norm(corners[1] - corners[0])
        soft = cv2.GaussianBlur(card.astype(np.float32), (0, 0), 0.4 * float(shrink))
        cv2.warpPerspective(soft, warp, size, table, borderMode=cv2.BORDER_TRANSPARENT)
    noise = 2.5 * rng.standard_normal(table.shape, np.float32)
    return np.asarray((cv2.GaussianBlur(table, (0, 0), 0.7) * light + noise).clip(0, 255), np.uint8)


def photo_of(
    card: Colour, length: int = 240, degrees: float = 0, seed: int = 0, light: float = 1
) -> Photo:
    """One card, so many pixels long, with some table around it."""
    side = round(1.4 * length)
    corners = corners_at(card, complex(side, side) / 2, length, degrees)
    return Photo(table_with([(card, corners)], (side, side), seed, light), corners)
