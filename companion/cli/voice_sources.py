"""Where a voice comes from: the model hub, or a folder."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse
from io import BufferedIOBase, BytesIO
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import urlopen

from companion.language import LANGUAGES
from companion.problem import Problem
from companion.store.copies import Report, quietly
from companion.store.text_file import MAX_BYTES, FileError, os_cause, read_text

# One clear speaker each, quick enough for a Pi. The English one was trained from scratch on public
# domain recordings. The French one derives from lessac, but the alternative, fr_FR-mls-medium,
# garbles short sentences, and the game says little else.
DEFAULTS = {"en": "en_US-ljspeech-medium", "fr": "fr_FR-siwis-medium"}
REPOSITORY = "rhasspy/piper-voices"
MODEL_CARD = "MODEL_CARD"  # the file that gives a voice's licence and origin
_LESSAC_TERMS = "https://www.cstr.ed.ac.uk/projects/blizzard/2013/lessac_blizzard2013/license.html"
LARGEST = 250_000_000  # bytes: twice a voice of the highest quality
PATIENCE = 30  # seconds without a byte
_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(\w+)")
_BLOCK = 1 << 20


class NotOnHub(Problem):
    """The hub has no such file."""


class HubVoice:
    def __init__(self, name: re.Match[str]) -> None:
        self.name, (locale, language, speaker, quality) = name[0], name.groups()
        _check_language(self.name, language)
        self._hub = os.environ.get("HF_ENDPOINT", "").rstrip("/") or "https://huggingface.co"
        self._folder = f"{REPOSITORY}/resolve/main/{language}/{locale}/{speaker}/{quality}"

    def description(self) -> str:
        return self._text(f"{self.name}.onnx.json")

    def copy_model(self, target: BufferedIOBase, report: Report) -> None:
        self._fetch(f"{self.name}.onnx", target, LARGEST, report)

    def model_card(self) -> str:
        try:
            return self._text(MODEL_CARD)
        except NotOnHub:
            return ""

    def _text(self, file: str) -> str:
        self._fetch(file, text := BytesIO(), MAX_BYTES, quietly)
        return text.getvalue().decode(errors="replace")

    def _fetch(self, file: str, target: BufferedIOBase, limit: int, report: Report) -> None:
        with self._network_errors():
            answer: HTTPResponse = urlopen(
                f"{self._hub}/{quote(f'{self._folder}/{file}')}", timeout=PATIENCE
            )

        def blocks() -> Iterator[bytes]:
            with self._network_errors():
                yield from iter(lambda: answer.read(_BLOCK), b"")

        with answer:
            _copy(file, blocks(), answer.length or 0, limit, target, report)

    @contextmanager
    def _network_errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, HTTPException, ValueError) as error:
            if isinstance(error, HTTPError) and error.code == 404:
                listing = f"{self._hub}/{REPOSITORY}"
                raise NotOnHub(f"There is no voice {self.name} at {listing}") from None
            why = error if isinstance(error, HTTPError) else getattr(error, "reason", error)
            raise Problem(
                f"{self.name} could not be fetched from {self._hub}: {why}\nCheck the network, or"
                " bring its .onnx and .onnx.json files in a folder: road voice get FOLDER"
            ) from None


class FolderVoice:
    def __init__(self, place: Path) -> None:
        if place.suffix.lower() == ".json":
            place = place.parent
        models = _files(place, ".onnx") if place.is_dir() else [place]
        if len(models) > 1:
            listing = "".join(f"\n  {model}" for model in models)
            raise Problem(f"{place} has several voices. Name one:{listing}")
        if not models or models[0].suffix.lower() != ".onnx" or not models[0].is_file():
            raise FileError(place, "a voice is an .onnx file with its .onnx.json, and this is none")
        self._model, self.name = models[0], models[0].stem.lstrip(".")

    def description(self) -> str:
        # A browser may put the hub's folders before the name, or drop the ".onnx".
        for ending in (f"{self._model.name}.json", f"{self._model.stem}.json"):
            if found := _files(self._model.parent, ending):
                return read_text(min(found, key=lambda file: len(file.name)))
        raise FileError(self._model, f"{self._model.name}.json must lie beside it")

    def copy_model(self, target: BufferedIOBase, report: Report) -> None:
        def blocks() -> Iterator[bytes]:
            try:
                with self._model.open("rb") as file:
                    yield from iter(lambda: file.read(_BLOCK), b"")
            except OSError as error:
                raise FileError(self._model, os_cause(error)) from None

        _copy(self._model.name, blocks(), self._model.stat().st_size, LARGEST, target, report)

    def model_card(self) -> str:
        return "".join(map(read_text, _files(self._model.parent, MODEL_CARD)))


def source_of(voice: str) -> HubVoice | FolderVoice:
    if os.path.exists(place := os.path.expanduser(voice)):  # noqa: PTH110, PTH111 (never raise)
        try:
            return FolderVoice(Path(place))
        except OSError as error:
            raise FileError(place, os_cause(error)) from None
    if name := _NAME.fullmatch(DEFAULTS.get(voice, voice)):
        return HubVoice(name)
    raise Problem(f"{voice} is neither a folder nor a voice's name, such as {DEFAULTS['en']}")


def terms_of(name: str, model_card: str) -> str:
    """The whole model card, and a warning of what it leaves out."""
    # A terminal would obey the control characters in a downloaded text.
    terms = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", model_card).strip()
    if not terms:
        return f"{name} comes with no {MODEL_CARD}, so its terms are unknown."
    if "lessac" in terms.lower():
        return (
            f"{terms}\n\nThis voice derives from the lessac recordings, which are licensed for"
            f" research and not for commercial use:\n{_LESSAC_TERMS}"
        )
    if re.search(r"fine[- ]?tuned", terms, re.IGNORECASE):
        return f"{terms}\n\nThis voice was tuned from another, whose terms may apply as well."
    return terms


def language_of(name: str, description: str) -> str:
    """The language that a voice pronounces, whatever its name says."""
    try:
        language = re.split("[-_]", json.loads(description)["espeak"]["voice"].lower())[0]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Problem(f"{name}.onnx.json does not describe a Piper voice") from None
    _check_language(name, language)
    return language


def _check_language(name: str, language: str) -> None:
    if language not in LANGUAGES:
        known = " and ".join(LANGUAGES)
        raise Problem(f"{name} speaks {language!r}, and the app has words only in {known}")


def _files(folder: Path, ending: str) -> list[Path]:
    """The files with this ending, without the hidden copies that a Mac leaves on a stick."""
    found = (file for file in folder.glob("[!.]*") if file.name.lower().endswith(ending.lower()))
    return sorted(file for file in found if file.is_file())


def _copy(
    name: str, blocks: Iterator[bytes], size: int, limit: int, to: BufferedIOBase, report: Report
) -> None:
    """Copy up to `limit` bytes. `size` is the number expected, or 0 if that is unknown."""
    done = 0
    while max(size, done) <= limit and (block := next(blocks, b"")):
        done += to.write(block)
        report(done / max(size, done))
    if max(size, done) > limit:
        raise Problem(f"{name} is larger than the limit of {limit // 1_000_000} MB")
    if done < size:
        raise Problem(f"Only a part of {name} arrived, so nothing was changed. Try again.")
