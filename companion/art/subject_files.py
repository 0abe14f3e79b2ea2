"""Reads the files in config/subjects. It loads no drawing library, so any command can use it."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def tables() -> dict[str, dict[str, str]]:
    """The tables of all the files, merged: `colours`, `parts`, `cards` and `story`."""
    merged: dict[str, dict[str, str]] = {}
    for file in files("companion.config").joinpath("subjects").iterdir():
        if file.name.endswith(".toml"):
            for name, table in tomllib.loads(file.read_text("utf-8")).items():
                merged.setdefault(name, {}).update(table)
    return merged
