"""A campaign on the real screens."""

from functools import partial

import pytest

from companion.core.replay import replay
from companion.games.travel.campaigns.campaign import campaigns
from companion.hardware.buttons import Key
from companion.ui.game_screens import resume
from tests.games.travel.campaigns import CONVOY, JOURNEY, moves, trip


def show(screen, game):
    store = screen.shell.store
    screen.shell.act(partial(resume, screen.shell, store, store.game(game.stored.id)))


def name(screen, text):
    screen.shell.act(partial(screen.page.type, text))
    screen.touch("ok")


def test_a_party_carries_on_after_downtime_which_one_undo_takes_back(screen):
    show(screen, first := trip(screen.shell.store, JOURNEY))
    screen.touch("next trip")
    name(screen, "Salt")
    assert screen.page.coins == first.state.coins
    screen.touch_all("coins", "5", "ok", "downtime", "leaves Cyd", "all", "ok", "start")
    game = screen.page.game
    party = [(t.name, t.number, t.handicaps, t.unconscious) for t in game.state.party]
    assert (party, game.state.coins) == ([("Ada", 1, 0, False), ("Dov", 4, 0, False)], 5)
    record = game.store.record(game.store.game(game.stored.id))
    assert replay(game.rules, game.tables, record).state == game.state
    assert "Cyd left the party" in screen.text
    screen.touch_all("menu", "campaign", "options")
    assert {"name", "delete"} <= set(screen.keys)
    screen.touch_all("close", "close")
    screen.press(Key.UNDO)
    assert game.rules.carry_over(game.state) == game.rules.carry_over(first.state)
    assert (game.undo_label, len(game.log())) == ("", 2)


def test_a_campaign_begins_on_the_new_trip_page_and_waits_for_its_open_trip(screen):
    screen.touch_all("convoy", "fuel on", "new campaign")
    name(screen, "Salt")
    screen.touch("start")
    first = screen.page.game.stored.id
    screen.touch_all("menu", "home", "convoy", "campaigns", "campaign Salt", "next trip")
    assert screen.page.game.stored.id == first
    screen.shell.act(partial(screen.page.game.play, *moves(CONVOY)[1:]))
    screen.touch_all("next trip", "downtime", "recovers Rusty", "ok", "start")
    state = screen.page.game.state
    assert [(p.name, p.injuries) for p in state.people] == [("Ada", ("medium",)), ("Cyd", ())]
    assert (state.fuel_rules, state.units[0].damage, state.owed) == (True, (), 320)


def test_an_earlier_trip_leads_on_from_the_latest_and_says_what_undo_leaves(screen):
    first = trip(screen.shell.store, CONVOY, "Salt")
    trip(screen.shell.store, "convoy; drop Cyd; end", "Salt")
    show(screen, first)
    assert "Later trips won't change" in screen.text
    screen.touch("next trip")
    assert "Salt: trip 3" in screen.text
    assert "Cyd" not in screen.text


def test_a_taken_name_is_refused_and_stays_to_be_changed(screen):
    trip(screen.shell.store, CONVOY, "Salt")
    screen.touch_all("journey", "new campaign")
    name(screen, "salt")
    assert "called Salt already" in screen.text
    screen.touch("close")
    name(screen, "y")
    assert screen.page.campaign == "salty"


def test_renaming_exporting_and_deleting(screen, tmp_path, monkeypatch):
    store, stick = screen.shell.store, tmp_path / "stick"
    monkeypatch.setattr("companion.ui.save_to.usb_sticks", lambda: [stick])
    trip(store, CONVOY, "Salt")
    screen.touch_all("convoy", "campaigns", "campaign Salt", "rename")
    name(screen, " Run")
    assert [each.name for each in campaigns(store)] == ["Salt Run"]
    screen.touch_all("export", f"to {stick}")
    assert "not saved" in screen.text
    stick.mkdir()
    screen.touch_all("close", "export", f"to {stick}", "close", "export", "to device", "close")
    for folder in (stick, store.folder / "chronicles"):
        assert (folder / "chronicle-salt-run.md").read_text().startswith("# Salt Run\n")
    screen.touch_all("options", "delete", "close")
    assert "To bring one back" in screen.text


def reached(screen, presses):
    found = set()
    for _press in range(presses):
        screen.press(Key.DESTINY)
        found.add(screen.shell.stage.painter.focus)
        assert screen.faults() == []
    return found


@pytest.mark.slow
def test_the_buttons_alone_reach_every_trip_and_every_wreck(screen):
    wrecks = "".join(
        f"add medium Car{n} 1 2;"
        + "".join(f"damage Car{n} Part{p} impaired cl 2;" for p in range(8))
        for n in range(6)
    )
    for lines in (f"convoy; {wrecks} end", *["convoy; end"] * 6):
        trip(screen.shell.store, lines, "Salt")
    screen.touch_all("convoy", "campaigns", "campaign Salt")
    assert reached(screen, 30) >= {"rename", "export", "options", "trip 1", "trip 7", "next trip"}
    screen.touch_all("next trip", "downtime")
    assert reached(screen, 70) >= {"all", "ok", "recovers Car0", "leaves Car5"}


def test_a_player_sits_a_trip_out_and_is_back_for_the_next(screen):
    show(screen, trip(screen.shell.store, JOURNEY, "Salt"))
    screen.touch_all("next trip", "downtime", "sitout Ada", "ok", "start")
    assert [who.name for who in screen.page.game.state.party] == ["Cyd", "Dov"]
    screen.touch_all("do return", "answer yes", "next trip", "start")
    ada = screen.page.game.state.party[0]
    assert (ada.name, ada.xp) == ("Ada", 5)


def test_an_earlier_move_is_narrated_from_the_log(screen):
    show(screen, trip(screen.shell.store, CONVOY, "Salt"))
    screen.touch_all("log", "line 14", "narrate")
    screen.shell.act(lambda: screen.page.type("Raiders closed in"))
    screen.touch_all("ok", "close", "campaign")
    assert "Raiders closed in. Rusty crashed." in screen.text


def test_drawing_the_last_screen_or_the_chronicle_reads_nothing_from_the_store(screen, monkeypatch):
    show(screen, trip(screen.shell.store, JOURNEY, "Salt"))
    for _page in ("last screen", "chronicle"):
        with monkeypatch.context() as patch:
            for query in ("listed", "in_campaign", "game", "turns"):
                patch.setattr(screen.shell.store, query, None)
            screen.shell.stage.redraw()
            assert "Next trip" in screen.text
        if screen.shell.stage.find("campaign"):
            screen.touch("campaign")
