"""Whole games as records, so that a change of rule or wording shows as a diff of a transcript.

To accept such a change, run this with REWRITE_TRANSCRIPTS=1 and read the diff.
"""

import os
from pathlib import Path

import pytest

from companion.core.game_type import game_types
from companion.core.replay import game_of, replay

RECORDS = sorted(Path(__file__).parent.glob("*.record"))


def test_every_game_has_a_few_records():
    kinds = [game_of(path.read_text()).kind for path in RECORDS]

    assert [kind for kind in game_types() if kinds.count(kind) < 2] == []


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_is_a_whole_game_and_is_told_as_before(path, tmp_path):
    game = game_of(record := path.read_text())
    done = replay(game, game.named(None, tmp_path), record)
    transcript = path.with_suffix(".transcript")
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        transcript.write_text(done.transcript() + "\n", "utf-8")

    assert (done.refusal, done.summary()["status"] == "playing") == (None, False)
    assert done.transcript() + "\n" == transcript.read_text("utf-8")
