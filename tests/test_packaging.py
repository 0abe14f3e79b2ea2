"""An editable installation hides files that a wheel would lack."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
SETUPTOOLS = PYPROJECT["tool"]["setuptools"]
SOURCES = ["card_markers", "companion", "config", "printables"]


def shipped_files() -> list[Path]:
    return [
        path
        for source in SOURCES
        for path in (ROOT / source).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    ]


def test_every_data_file_is_package_data():
    patterns = SETUPTOOLS["package-data"]["*"]
    data = [path for path in shipped_files() if path.suffix not in (".py", ".md")]

    assert ROOT / "config/settings.toml" in data
    for path in data:
        assert any(path.match(pattern) for pattern in patterns), path


def test_config_ships_inside_companion_not_as_a_top_level_package():
    folders = SETUPTOOLS["package-dir"]

    assert sorted(folders.values()) == SOURCES
    assert folders["companion.config"] == "config"
    assert "config" not in folders


def test_every_requirement_has_a_tested_version_that_satisfies_it():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [re.fullmatch(r"([\w.-]+)==([\w.]+)", line) for line in lines if line[:1] not in "#"]
    assert all(pins)
    tested = {canonicalize_name(pin[1]): pin[2] for pin in pins}
    project = PYPROJECT["project"]
    extras = project["optional-dependencies"]
    optional = extras["voice"] + extras["test"] + extras["lint"]

    for wanted in map(Requirement, project["dependencies"] + optional):
        assert tested[canonicalize_name(wanted.name)] in wanted.specifier, wanted
