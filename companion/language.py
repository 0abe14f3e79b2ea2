"""Translation. Every word that a player sees goes through `_` or one of its variants."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import Literal

LanguageCode = Literal["en", "fr"]
LANGUAGES = {"en": "English", "fr": "Français"}
CARD = "card"  # the context of cards' names in the catalogue

_spoken, _current = "en", NullTranslations()


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    # Compiled here, so that the repository holds no binary that could fall behind its source.
    compiled = BytesIO()
    with files("companion.config").joinpath(f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def translations(context: str, message: str) -> list[str]:
    """A message in every language."""
    return [_catalogue(language).pgettext(context, message) for language in LANGUAGES]


def speak(language: str) -> None:
    """Choose the language of all messages from now on."""
    global _spoken, _current
    _spoken, _current = language, _catalogue(language)


def spoken() -> str:
    """The current language. A cache of translated words must include it in its key."""
    return _spoken


def _(message: str) -> str:
    return _current.gettext(message)


def translatable(message: str) -> str:
    """Mark a message for the catalogue without translating it. Call `_` on it when it is shown."""
    return message


@dataclass(frozen=True)
class Later:
    """A message that is translated each time `str` is called, so it follows the language."""

    message: str
    fields: Mapping[str, object]
    plural: tuple[str, int] | None = None  # the message for many, and how many there are

    def __str__(self) -> str:
        words = ngettext(self.message, *self.plural) if self.plural else _(self.message)
        return words.format(**self.fields)


def later(message: str, /, **fields: object) -> Later:
    return Later(message, fields)


def nlater(one: str, many: str, count: int) -> Later:
    return Later(one, {"count": count}, (many, count))


def ngettext(one: str, many: str, count: int) -> str:
    return _current.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _current.pgettext(context, message)
