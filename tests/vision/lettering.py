"""Cards with words on them."""

from importlib import metadata

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from card_markers.bitmaps import tag_bitmap
from companion.vision.photo import Photo, as_corners, rectangle

FONT = str(metadata.distribution("kivy").locate_file("kivy/data/fonts/Roboto-Bold.ttf"))


def lettered(*lines, size=(630, 880)):
    """Each line is (text, height of its middle, type size). There is a sticker and a drawing."""
    card = Image.new("RGB", size, (40, 55, 80))
    draw = ImageDraw.Draw(card)
    draw.regular_polygon((size[0] / 2, 260, 90), 5, fill=(90, 160, 200))
    card.paste(Image.fromarray(tag_bitmap(7)).resize((160, 160), 0), (size[0] - 180, 20))
    for text, y, points in lines:
        draw.text((40, y), text, (235, 235, 225), ImageFont.truetype(FONT, points), "lm")
    return np.array(card)


def photographed(card, longest):
    """Askew on a table, soft and noisy."""
    zoom = longest / max(card.shape)
    card = cv2.resize(card, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    move = cv2.getRotationMatrix2D((0, 0), 20, 1)
    move[:, 2] = 0.1 * longest, 0.45 * longest
    picture = cv2.warpAffine(card, move, (round(1.5 * longest),) * 2, borderValue=(70, 100, 130))
    noise = np.random.default_rng(1).normal(0, 3, picture.shape)
    picture = np.clip(cv2.GaussianBlur(picture, (0, 0), 0.7) + noise, 0, 255).astype(np.uint8)
    corners = cv2.transform(rectangle(card.shape[1], card.shape[0])[None], move)
    return Photo(picture, as_corners(corners))
