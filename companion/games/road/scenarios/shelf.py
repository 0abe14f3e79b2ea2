"""Finds scenarios: those that come with the app, and the player's own files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from companion.games.road.deck.values import suggest
from companion.games.road.rules.scenario import Scenario
from companion.games.road.scenarios.file import parse_scenario
from companion.language import _
from companion.problem import Problem
from companion.store.sticks import brought_files
from companion.store.text_file import FileError, read_text

_BEATS = re.compile(
    r"^[ \t]*(\[\[[ \t]*beats?[ \t]*\]|beats?[ \t]*=)", re.IGNORECASE | re.MULTILINE
)


@cache
def bundled() -> Mapping[str, Scenario]:
    found = files("companion.config").joinpath("scenarios").iterdir()
    texts = {_id(f.name): f.read_text("utf-8") for f in found if f.name.endswith(".toml")}
    return {name: parse_scenario(texts[name], name, name) for name in sorted(texts)}


def _id(file_name: str) -> str:
    stem = re.sub(r"(\.toml)?(\.txt)?$", "", file_name.lower())
    return re.sub(r"[\W_]+", "-", stem).strip("-")[:40] or "scenario"


def read_scenario(path: Path) -> Scenario:
    return parse_scenario(read_text(path), _id(path.name), str(path))


def scenario_files(folder: Path | None, sticks: Sequence[Path] | None = None) -> dict[str, Path]:
    """The player's files, by their name for `--scenario`: the id, or the path if that is taken."""
    found: dict[str, Path] = {}
    for path in brought_files(folder, _looks_like_one, sticks):
        taken = (name := _id(path.name)) in found or name in bundled()
        found[str(path) if taken else name] = path
    return found


def _looks_like_one(path: Path) -> bool:
    try:
        return path.suffix.lower() in (".toml", ".txt") and bool(_BEATS.search(read_text(path)))
    except FileError:
        return False


def all_scenarios(folder: Path | None) -> Iterator[tuple[str, Scenario | FileError, Path | None]]:
    """Yield each scenario's name, the scenario or its first mistake, and its file if it has one."""
    for name, scenario in bundled().items():
        yield name, scenario, None
    for name, path in scenario_files(folder).items():
        try:
            yield name, read_scenario(path), path
        except FileError as error:
            yield name, FileError(path.name, *error.problems[:1]), path


def locate(name: str, folder: Path) -> Scenario | Path:
    """Find the bundled scenario or the file that an id or a path stands for."""
    if name.lower() in bundled():
        return bundled()[name.lower()]
    if (path := Path(name)).is_file() or path.suffix or len(path.parts) > 1:
        return path
    if name.lower() not in (own := scenario_files(folder)):
        missing = _('There is no scenario "{name}"').format(name=name[:40])
        raise Problem(f"{missing}; {suggest(name.lower(), [*bundled(), *own])}")
    return own[name.lower()]


def reread(played: Scenario, folder: Path | None) -> Scenario:
    """Read a played scenario again from its file, or keep it as it is if that fails."""
    if played.id in bundled():  # or the player's own, under the same name
        return bundled()[played.id] if bundled()[played.id].title == played.title else played
    with suppress(KeyError, FileError):
        return read_scenario(scenario_files(folder)[played.id])
    return played


def named_scenario(name: str, folder: Path) -> Scenario:
    found = locate(name, folder)
    return read_scenario(found) if isinstance(found, Path) else found
