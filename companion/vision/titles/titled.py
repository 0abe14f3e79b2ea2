"""A kept picture once its title has been read."""

from msgspec.structs import replace

from companion.store.pictures import CardPicture
from companion.vision.faces.kept_photo import flat
from companion.vision.photo import as_corners, turned
from companion.vision.titles.titles import Title


def titled(picture: CardPicture, title: Title) -> CardPicture:
    """The picture stood upright, with the words that were read on it."""
    upright = flat(turned(as_corners(picture.corners), title.quarters))
    return replace(picture, corners=upright, read=title.text)
