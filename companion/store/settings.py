"""Settings: the bundled defaults, overridden key by key from the data folder."""

import difflib
import os
import re
from collections.abc import Collection, Iterator, Set
from contextlib import contextmanager, suppress
from importlib import resources
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec
import tomlkit
from msgspec import Meta, Struct

from companion.language import LanguageCode, _, ngettext, translatable
from companion.store.text_file import FileError, read_text
from companion.store.toml_text import parse_toml
from companion.store.versions import VersionedFile

FILE_NAME = "settings.toml"
WHOLE_PICTURE = (0.0, 0.0, 1.0, 1.0)
SMALLEST_AREA = 0.1  # of the picture's width and of its height

# Each description completes the sentence "Use …" in an error message.
Pin = Annotated[
    int, Meta(ge=2, le=27, description=translatable("a GPIO (BCM) number from 2 to 27"))
]
LedPin = Annotated[
    int,
    Meta(ge=0, le=27, description=translatable("a GPIO (BCM) number from 2 to 27, or 0 for none")),
]
Switch = Annotated[bool, Meta(description=translatable("true or false"))]
Share = Annotated[float, Meta(ge=0, le=1)]
Area = tuple[Share, Share, Share, Share]
Pixels = Annotated[
    int, Meta(ge=240, le=8192, description=translatable("a number of pixels from 240 to 8192"))
]


class SettingsError(FileError):
    """A mistake in a settings file. The message names the file, the key and the fix."""


class ButtonSettings(Struct, frozen=True):
    confirm: Pin
    destiny: Pin
    undo: Pin
    bounce: Annotated[
        float, Meta(ge=0, le=0.2, description=translatable("seconds from 0 to 0.2, like 0.02"))
    ]
    confirm_led: LedPin
    destiny_led: LedPin
    undo_led: LedPin


class CameraSettings(Struct, frozen=True):
    source: Annotated[
        str,
        Meta(
            min_length=1, description=translatable('"auto", "none", a webcam\'s number or a path')
        ),
    ]
    width: Pixels
    height: Pixels
    mains: Annotated[
        Literal["auto", 0, 50, 60],
        Meta(description=translatable('"auto", 50 or 60 (hertz), or 0 for off')),
    ]
    focus: Annotated[
        float,
        Meta(ge=0, le=200, description=translatable("centimetres up to 200, or 0 for autofocus")),
    ]
    placement: Annotated[
        Literal["spot", "overhead"], Meta(description=translatable('"spot" or "overhead"'))
    ]
    mirrored: Switch
    area: Annotated[
        Area,
        Meta(
            description=translatable(
                "[left, top, right, bottom] as shares from 0 to 1, like [0.25, 0, 1, 0.5], at least"
                " 0.1 wide and high"
            )
        ),
    ]


class ScreenSettings(Struct, frozen=True):
    fullscreen: Switch
    rotation: Annotated[
        Literal[0, 90, 180, 270], Meta(description=translatable("0, 90, 180 or 270"))
    ]
    width: Pixels
    height: Pixels
    language: Annotated[LanguageCode, Meta(description=translatable('"en" or "fr"'))]
    large_text: Switch
    high_contrast: Switch
    reduced_motion: Switch
    dim_after: Annotated[
        int,
        Meta(ge=0, le=86400, description=translatable("whole seconds up to 86400, or 0 for never")),
    ]


class PlaySettings(Struct, frozen=True):
    draw_by_hand: Switch
    destiny_steps: Switch


class SoundSettings(Struct, frozen=True):
    muted: Switch
    voice: Switch
    volume: Annotated[
        int, Meta(ge=0, le=100, description=translatable("a whole number from 0 to 100"))
    ]
    device: Annotated[
        str, Meta(min_length=1, description=translatable('"auto", or a name that aplay -L lists'))
    ]


class Settings(Struct, frozen=True):
    buttons: ButtonSettings
    camera: CameraSettings
    play: PlaySettings
    screen: ScreenSettings
    sound: SoundSettings


_TYPES = {
    section: get_type_hints(struct, include_extras=True)
    for section, struct in get_type_hints(Settings).items()
}
_BOOLEAN = re.compile(r"^(\s*[\w.]+\s*=\s*)(true|false)\b", re.IGNORECASE | re.MULTILINE)

_Values = dict[str, dict[str, Any]]


class SettingsFile(VersionedFile):
    def __init__(self, folder: Path, name: str = FILE_NAME) -> None:
        super().__init__(folder, name)

    @property
    def title(self) -> str:
        return _("Settings")

    def _decoded(self) -> str:
        return read_text(self.path)  # any encoding will do, as it holds no names to garble

    def keys(self, text: str) -> Set[tuple[str, str]]:
        with _errors_in(self.path):
            _settings(text)
            return {(section, key) for section, keys in _changes(text).items() for key in keys}

    def describe(self, text: str) -> str:
        count = len(self.keys(text))
        return ngettext("{count} setting", "{count} settings", count).format(count=count)


def default_settings() -> Settings:
    """The bundled settings, without the owner's changes."""
    return _settings("")


def load_settings(data: Path) -> Settings:
    """The defaults, with whatever `settings.toml` in the data folder changes."""
    file = data / FILE_NAME
    with _errors_in(file):
        return _settings(_read(file))


def last_good_settings(data: Path) -> Settings:
    return _settings(SettingsFile(data).good_text() or "")


def change_setting(data: Path, section: str, key: str, value: object) -> Settings:
    """Save one setting, keeping the rest of the file. A refusal leaves the file as it was."""
    file = SettingsFile(data)
    with _errors_in(file.path):
        checked = _checked({section: {key: value}})[section][key]
        _changes(text := _read(file.path))  # so that a mistake is reported as it is when loading
        document = tomlkit.parse(_lower_booleans(text))
        table = document.setdefault(_as_written(section, document), tomlkit.table())
        table[_as_written(key, table)] = checked
        text = tomlkit.dumps(document)
        settings = _settings(text)
    file.save(text)
    return settings


def _as_written(name: str, names: Collection[str]) -> str:
    return next((written for written in names if written.lower() == name), name)


def _read(file: Path) -> str:
    return read_text(file) if os.path.lexists(file) else ""


def _lower_booleans(text: str) -> str:
    """TOML accepts only true and false, but people write True."""
    return _BOOLEAN.sub(lambda found: found[1] + found[2].lower(), text)


@contextmanager
def _errors_in(file: Path) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        words = _("{why}. Make it a readable file, or remove it")
        raise SettingsError(file, words.format(why=error.problems[0])) from None
    except ValueError as error:
        raise SettingsError(file, str(error)) from None


def _changes(text: str) -> _Values:
    return _checked(parse_toml(_lower_booleans(text)))


def _settings(text: str) -> Settings:
    bundled = (resources.files("companion.config") / FILE_NAME).read_text(encoding="utf-8")
    defaults, changes = _changes(bundled), _changes(text)
    merged = {section: keys | changes.get(section, {}) for section, keys in defaults.items()}
    pins = [(key, pin) for key, pin in merged["buttons"].items() if pin and key != "bounce"]
    for (first, pin), (second, other) in combinations(pins, 2):
        if pin == other:
            text = _("{first} and {second} are both on GPIO {pin}. Give each a pin of its own.")
            raise ValueError(
                text.format(first=f"buttons.{first}", second=f"buttons.{second}", pin=pin)
            )
    return msgspec.convert(merged, Settings)


def _checked(document: dict[str, Any]) -> _Values:
    values: _Values = {}
    for heading, table in document.items():
        section = heading.lower()
        if not isinstance(table, dict):
            sections = _sections_with(section) or ", ".join(f"[{name}]" for name in _TYPES)
            words = _("{setting} is outside any section. Put it under {sections}.")
            raise ValueError(words.format(setting=heading, sections=sections))
        if section not in _TYPES:
            words = _("there is no section [{section}]. {fix}")
            raise ValueError(words.format(section=heading, fix=_suggest(section, _TYPES)))
        known = values.setdefault(section, {})
        for name, value in table.items():
            key = name.lower()
            if key in known:
                words = _("{setting} is set twice. Remove one of them.")
                raise ValueError(words.format(setting=f"{section}.{key}"))
            known[key] = _value(section, key, value)
    return values


def _value(section: str, key: str, value: object) -> object:
    if key not in _TYPES[section]:
        fix = _suggest(key, _TYPES[section])
        if sections := _sections_with(key):
            fix = _("Put it under {sections}.").format(sections=sections)
        words = _("there is no setting {setting}. {fix}")
        raise ValueError(words.format(setting=f"{section}.{key}", fix=fix))
    if key == "source" and type(value) is int:
        value = str(value)
    if key in ("language", "placement") and isinstance(value, str):
        value = value.strip().lower()
    if key == "mains" and isinstance(value, str):
        value = value.lower().removesuffix("hz").strip()  # as the screen shows it
        value = int(value) if value.isdecimal() else value
    if key == "volume" and isinstance(value, str):
        value = value.removesuffix("%").strip()  # as the screen shows it
    if key == "device" and isinstance(value, str) and value.strip().lower() == "auto":
        value = "auto"  # ALSA's own names keep their capitals
    annotation = _TYPES[section][key]
    with suppress(msgspec.ValidationError):
        # Not strict, so that a number in quotes is still that number.
        converted = msgspec.convert(value, annotation, strict=False)
        if key.endswith("_led") and converted == 1:  # GPIO 1 is reserved for a HAT's memory chip
            text = _("{setting} cannot be 1. Use a GPIO number from 2 to 27, or 0 for none.")
            raise ValueError(text.format(setting=f"{section}.{key}"))
        if key != "area" or _large_enough(converted):
            return converted
    allowed = _(get_args(annotation)[1].description)
    words = _("{setting} cannot be {value}. Use {allowed}.")
    raise ValueError(words.format(setting=f"{section}.{key}", value=repr(value), allowed=allowed))


def _large_enough(area: Area) -> bool:
    left, top, right, bottom = area
    return round(min(right - left, bottom - top), 6) >= SMALLEST_AREA


def _sections_with(key: str) -> str:
    return _(" or ").join(f"[{section}]" for section, keys in _TYPES.items() if key in keys)


def _suggest(word: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(word, known, n=1)
    if close:
        return _("Did you mean {word}?").format(word=close[0])
    return _("Use one of: {words}.").format(words=", ".join(known))
