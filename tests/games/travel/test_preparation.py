"""The group's table is filled in on the screen, and play then asks for none of it."""

import pytest

from tests.ui.screen import Screen  # isort: skip (it opens the window)

from companion.games.travel.journey.game import GAME
from companion.games.travel.journey.reference import reference
from companion.hardware.buttons import Key
from tests.games.travel.test_screens import begin, open_new
from tests.games.travel.trips import do


@pytest.fixture
def screen(tmp_path):
    with Screen(tmp_path) as opened:
        yield opened


def open_table(screen, kind, simulated=False):
    open_new(screen, kind, simulated=simulated)
    screen.touch("table")
    return screen.page.table


def enter(screen, *values):
    for value in values:
        screen.shell.act(lambda value=value: [screen.page.type(each) for each in str(value)])
        screen.touch("ok")


def fill(screen, entries):
    for key, value in entries.items():
        screen.touch(f"cell {key}")
        enter(screen, value)


@pytest.mark.parametrize("simulated", [False, True])
def test_a_journey_is_played_with_what_was_prepared(screen, simulated):
    open_table(screen, "journey", simulated)
    fill(screen, {"illicit-profit 2": 300, "illicit-timeline 2": 1, "surcharge 2": 40})
    screen.touch_all("tab challenges", "add")
    enter(screen, 19, "Troll")
    assert "cell challenge 19" in screen.keys
    fill(screen, {"challenge-entering 19": "Pay a toll", "challenge-leaving 7": "Mud"})
    game = begin(screen, "journey", "join Ada essence 0; coins 500", simulated=simulated)
    signed = do(game, "commerce", 7, 5, "done", "illicit", "sign")
    assert signed == ["sign profit 300 timeline 1 illicit 40"]
    do(game, "leg", 12, 7, "done")
    troll, _twelve, seven = game.state.chain
    assert (troll.name, troll.entering, seven.leaving) == ("Troll", "Pay a toll", "Mud")
    assert (screen.shell.folder / "journey-table.toml").exists() is not simulated


def test_a_convoy_is_played_with_what_was_prepared(screen):
    open_table(screen, "convoy")
    screen.touch_all("add", "large")
    enter(screen, "War wagon", 6)
    fill(screen, {"emergency large War wagon": 9, "rate alternative large War wagon": 7})
    fill(screen, {"comfortable car": 4, "emergency car": 6})
    screen.touch_all("cell rate electric car", "usual", "tab fuel")
    fill(screen, {"rate electric": 1})
    screen.touch("tab paces")
    fill(screen, {"pace motor": 200})
    screen.touch_all("tab towing", "cell tow large medium-trailer", "tab full", "cell full crew")
    people = "".join(f"person {name} str 0 ref 0 int 0;" for name in ("Ada", "Bo"))
    game = begin(screen, "convoy", f"fuel on; {people} add medium-trailer Van 0 0", simulated=False)
    do(game, "add", "model large War wagon", "alternative")
    do(game, "add", "medium", "car", "electric")
    assert [(u.comfortable, u.emergency) for u in game.state.units[1:]] == [(6, 9), (4, 6)]
    assert do(game, "hitch", "large 1") == ['hitch Van "War wagon" allowed']
    do(game, "helm", "person 1", "large 1")
    do(game, "helm", "person 2", "medium 1")
    do(game, "drive", 200, 60)
    assert (game.ask, game.state.owed) == (None, (7 + 1) * 200)
    assert game.prospect(game.find("crew")).cost[0].text == "Full Action"
    screen.touch_all("menu", "rules", "entry 2")
    assert "Who is aboard" in screen.text


def test_a_gap_that_is_being_asked_can_be_filled_from_the_menu(screen):
    game = begin(screen, "journey", "join Ada essence 0; coins 99; commerce 5", simulated=False)
    screen.touch_all("answer sign", "menu", "table")
    fill(screen, {"profit 1": 30, "timeline 1": 2})
    screen.touch_all("close", "answer sign")
    assert game.last[0].line == "sign profit 30 timeline 2"


def test_each_change_and_removal_can_be_taken_back(screen):
    text = '"comfortable large Wagon" = 6\n"emergency large Wagon" = 9\n"comfy car" = 4\n'
    (screen.shell.folder / "convoy-table.toml").write_text(text)
    table = open_table(screen, "convoy")
    before = table.written
    screen.touch_all("mistakes", "mistake comfy car", "remove")
    screen.touch_all("row comfortable large Wagon", "rename")
    enter(screen, "\b" * 5 + "WAGON")
    screen.touch_all("cell emergency large WAGON", "remove")
    assert table.written == {"comfortable large WAGON": "6"}
    screen.touch_all("row comfortable large WAGON", "remove", "tab towing")
    assert table.written == {}
    screen.touch_all(*["undo"] * 4)
    assert table.written == before


def test_a_capacity_that_is_raised_too_far_says_what_it_has_spoilt(screen):
    open_table(screen, "convoy")
    fill(screen, {"emergency horse": 2, "comfortable horse": 3})
    assert "Emergency capacity" in screen.text
    assert "from 3 to 99, not 2" in screen.text


def test_a_file_that_is_spoilt_is_named_and_left_alone(screen):
    (file := screen.shell.folder / "convoy-table.toml").write_text("rate = ?")
    open_table(screen, "convoy")
    screen.touch_all("tab full", "cell full add")
    assert ("line 1" in screen.text, file.read_text()) == (True, "rate = ?")


def test_the_three_buttons_reach_every_cell(screen):
    table, reached = open_table(screen, "convoy"), set()
    screen.touch("tab towing")
    for _press in range(50):
        screen.press(Key.DESTINY)
        reached.add(screen.shell.stage.painter.focus)
    cells = {f"cell {key}" for row in table.form.sections(())[2].rows for key in row.keys}
    assert reached >= {*cells, "undo", "tab models"}


def test_the_rules_take_their_figures_from_the_tables():
    text = GAME.bundled().replace("bypass = 2", "bypass = 7").replace("winter = 10", "winter = 11")
    parts = {part.title: part for part in reference(GAME.material(text), {}).parts}
    assert parts["Full Actions"].entries[0].text.endswith("Setbacks: 7.")
    assert ("Winter", "11") in parts["Seasons"].rows
    cargo = parts["Cargo and threats"].rows
    assert cargo[:2] == [("1–3", "Cotton", "Petty Thieves"), ("4", "Wool", "Petty Thieves")]
    assert (len(cargo), cargo[-1]) == (18, ("20+", "Artifact", "Armies"))
