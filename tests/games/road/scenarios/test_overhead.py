"""Under an overhead camera, the table gives away no beat, and wipes away no reply."""

from dataclasses import replace

import pytest

from companion.games.road.rules import steps as st
from tests.games.road.overhead import test_reading
from tests.games.road.scenarios.tales import beat, choices, game_of

ASK = choices('reply = "So be it."', "")
DUSK = "land L03; fix roads 0"


@pytest.fixture
def table(monkeypatch):
    def make(*parts, script):
        game = game_of(*parts, script=script)
        monkeypatch.setattr(test_reading, "game_at", lambda: game)
        return test_reading.Top()

    monkeypatch.setattr(test_reading, "marker", practice_marker)
    return make


def practice_marker(card):
    return test_reading.marker_of(test_reading.Series.PRACTICE, card)


def seen(top):
    view = top.view
    return replace(view, choices=tuple((c.key, c.chips, c.note) for c in view.choices))


def test_the_evening_looks_the_same_and_two_lands_end_it_whether_or_not_a_beat_is_due(table):
    plain, due = table(script=DUSK), table(beat("morning", "dawn", ASK), script=DUSK)
    assert seen(plain) == seen(due)
    assert "two Lands" in due.view.instruction
    for top in (plain, due):
        top.put("L01")
        top.lay("L02")
        assert top.game.state.day == 2
    assert due.game.state.prompt == st.Story("morning")
    due.choose("story morning 1")
    due.wait(3)
    assert due.view.reply.text == "So be it."
    due.choose()
    due.choose()
    assert due.game.draft.shown == plain.game.draft.shown == ("L01", "L02")


def test_a_card_flipped_during_a_beat_waits_for_confirm_only_if_there_is_a_reply_to_read(table):
    for choice, row in ((1, ("R06",)), (2, ("R06", "R11"))):
        top = table(beat("after", "turn", ASK), script="land L03; road R06; turn")
        top.lay("R11")
        top.choose(f"story after {choice}")
        top.wait(3)
        assert top.game.state.row == row
        if top.view.reply:
            top.choose()
        assert top.game.state.row == ("R06", "R11")
