"""The manual names each key that `road replay --json` prints of a trip, in its place."""

import re
from pathlib import Path

import pytest
from msgspec import inspect

from companion.core.game_type import game_types
from companion.core.replay import replay

MANUAL = (Path(__file__).parents[3] / "docs/reference/records.md").read_text("utf-8")


def documented(heading):
    """Each key, with the one that holds it."""
    found = set()
    for row in re.findall(r"^\| (`.*) \|$", MANUAL.split(heading)[1].split("\n#")[0], re.M):
        *holders, keys, _value = (re.findall("`(.*?)`", cell) for cell in row.split(" | "))
        found |= {(holder, key) for holder in (holders or [[""]])[0] for key in keys}
    return found


def printed(kind, holder=""):
    """From the state's type, since no one record fills every list."""
    if isinstance(kind, inspect.StructType):
        for field in kind.fields:
            yield holder, field.encode_name
            if not field.name.startswith("absent"):  # the manual says whose keys these have
                yield from printed(field.type, field.encode_name)
    elif isinstance(kind, inspect.UnionType):
        for each in kind.types:
            yield from printed(each, holder)
    elif inner := getattr(kind, "item_type", None) or getattr(kind, "value_type", None):
        yield from printed(inner, holder)


@pytest.mark.parametrize("kind", ["journey", "convoy"])
def test_the_manual_has_every_key_and_no_other(kind):
    rules = game_types()[kind]
    summary = replay(rules, rules.material(rules.bundled()), "").summary()
    keys = set(printed(inspect.type_info(rules.state_type)))

    assert documented("## The JSON of a trip") == {("", key) for key in summary}
    assert {("", key) for key in summary["state"]} <= keys
    assert documented(f"### The state of a {kind}") == keys
