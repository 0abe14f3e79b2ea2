"""Convoy on the real screens."""

import pytest

from tests.ui.screen import Screen  # isort: skip (it opens the window)

from companion.core.moves import parse_move
from companion.games.travel.convoy.rules.state import TOPICS
from tests.games.travel.convoy.convoys import PEOPLE, full
from tests.games.travel.test_screens import begin

SKILLS = "skill Ada shooting ref 1; skill Ada ride/pilot ref 2"
CAR = f"{PEOPLE} add medium Car 2 4; helm Ada Car; {SKILLS}"
CROWDED = f"{CAR}; seat Bo Car; seat Cyd Car; seat Dov Car"


@pytest.fixture
def screen():
    with Screen() as opened:
        yield opened


def places(screen, prefix):
    targets = screen.shell.stage.painter.targets
    return {each.key: each.box for each in targets if each.key.startswith(prefix)}


@pytest.mark.parametrize(
    ("touches", "wins"),
    [
        (("person 1", "do shoot", "answer both"), None),
        (("do shoot helm", "answer both"), None),
        (("do shoot helm", "answer 4", "answer 2"), 3),
        (("do shoot helm", "answer none", "answer 2"), 2),
    ],
)
def test_a_shot_from_the_helm_takes_three_touches_at_most(screen, touches, wins):
    game = begin(screen, "convoy", CAR)
    for key in touches:
        screen.touch_at(*places(screen, key)[key].centre)  # it is in view: no scrolling, no menu
    assert game.ask is None
    assert f"The combat roll of Ada: wins {wins or ''}" in screen.text


def test_skills_can_be_seen_and_changed(screen):
    begin(screen, "convoy", CAR)
    screen.touch("person 1")
    assert "Shooting 1, Ride/pilot 2" in screen.text
    screen.touch_all("do skill", "answer skill ride/pilot", "answer 4")
    assert "Shooting 1, Ride/pilot 4" in screen.text


def test_people_and_actions_stay_put(screen):
    game = begin(screen, "convoy", CAR)
    people, bar = places(screen, "person"), places(screen, "do ")
    menu = [each.key for each in game.actions()]
    for lines in ("seat Dov Car", "kill Bo", "fuel on", "add rig Rig 1 2", "wait 5", "drop Cyd"):
        screen.shell.act(lambda line=lines: game.play(parse_move(line)))
        assert places(screen, "person").items() <= people.items()
        assert [each.key for each in game.actions()] == menu
        assert places(screen, "do crash") == {"do crash": bar["do crash"]}


def test_a_long_list_stays_where_it_is_while_people_are_ticked(screen):
    begin(screen, "convoy", full())
    screen.touch_all("rig 1", "do crew")
    screen.shell.stage.seek("answer person 22")
    before = places(screen, "answer")
    screen.touch("answer person 22")
    assert places(screen, "answer") == before


def test_the_crowding_clock_and_the_hitch_are_both_shown(screen):
    cart = "add small-trailer Cart 0 2; hitch Cart Car; seat Bo Cart; wait 45; fix minutes 0"
    begin(screen, "convoy", f"{CAR}; {cart}")
    card = places(screen, "small-trailer 1")["small-trailer 1"]
    written = [w.text for w in screen.shell.stage.painter.written if card.contains(*w.box.centre)]
    assert {"45 min", "Car"} <= set(written)
    assert screen.faults() == []


def test_every_injury_of_roll_all_is_told(screen):
    game = begin(screen, "convoy", f"{CROWDED}; wait 200")
    screen.touch("answer all")
    hurt = [each.name for each in game.state.people if each.injuries]
    told = next(part for part in screen.text.split(" | ") if part.endswith(": Minor injury"))
    assert hurt
    assert all(name in told for name in hurt)


def test_a_destiny_roll_from_the_menu_keeps_the_damage_being_entered(screen):
    game = begin(screen, "convoy", CAR)
    screen.touch_all("medium 1", "do damage", "answer engine", "more", "do destiny", "answer 17")
    screen.touch_all("answer disabled", "answer 3")
    assert (game.state.destiny, game.last[0].line) == (17, "damage Car Engine disabled cl 3")


def test_the_last_screen_has_everyone_and_every_damaged_part(screen):
    more = "person Eli str 0 ref 0 int 0; person Fay str 0 ref 0 int 0; kill Fay; injure Bo minor"
    harm = "damage Car Wheels impaired cl 2; damage Car Engine disabled cl 4"
    game = begin(screen, "convoy", f"{CAR}; {more}; {harm}; end")
    assert all(f"| {each.name} |" in screen.text for each in game.state.people)
    assert "Bo | Minor injury" in screen.text
    assert "Fay | Dead" in screen.text
    assert "Wheels: Impaired, CL 2 · Engine: Disabled, CL 4" in screen.text
    assert screen.shell.stage.painter.scrolls == []


def test_the_last_of_a_full_convoy_can_be_seated(screen):
    game = begin(screen, "convoy", full())
    screen.touch_all("person 22", "medium 2", "do helm")
    assert game.last[0].line == 'helm Maximilian22 "Wasteland ark 12"'
    assert screen.faults() == []


def test_a_towed_vehicle_shows_its_helm_and_its_hitch(screen):
    tow = "add small Bike 1 1; damage Car Engine disabled cl 2; hitch Car Bike allowed"
    begin(screen, "convoy", f"{CROWDED}; {tow}")
    card = places(screen, "medium 1")["medium 1"]
    written = [w.text for w in screen.shell.stage.painter.written if card.contains(*w.box.centre)]
    assert {"Ada", "Bike", "Seats 2, max 4"} <= set(written)
    screen.touch("person 1")
    assert "At the helm, not driving" in screen.text


def test_the_last_screen_says_who_stayed_behind(screen):
    begin(screen, "convoy", f"{CAR}; add animal Horse 1 1; helm Bo Horse; stay Horse; end")
    for name in ("Bo", "Horse"):
        assert f"{name} | Unharmed | Stayed behind" in screen.text


def test_a_question_keeps_every_figure_in_view(screen):
    begin(screen, "convoy", f"{CAR}; fuel on; power Car traditional; drive 1175 in 710; destiny 17")
    screen.touch("do wait")
    assert "11 h 50 min | 1175 miles | 35.25 CP | 17" in screen.text


def test_a_vehicles_notes_come_first_and_whole(screen):
    notes = {topic: f"Six drums of clean water and a crate of {topic}" for topic in TOPICS}
    lines = ";".join(f'note Car {topic} "{text}"' for topic, text in notes.items())
    begin(screen, "convoy", f"{CROWDED}; {lines}; damage Car Engine disabled cl 3")
    screen.touch("medium 1")
    assert all(text in screen.text for text in notes.values())
    assert screen.shell.stage.painter.scrolls == []
    screen.touch("news")
    assert "Engine: Disabled, CL 3" in screen.text


@pytest.mark.parametrize(("typed", "owed"), [("6.5", 650), ("6,25", 625), ("6", 600), ("6.555", 0)])
def test_fuel_is_typed_with_its_decimals(screen, typed, owed):
    game = begin(screen, "convoy", f"{CAR}; fuel on")
    screen.touch_all("more", "do fix", "answer owed")
    for letter in typed:
        screen.shell.act(lambda letter=letter: screen.page.type(letter))
    screen.touch("ok")
    assert game.state.owed == owed


def test_undo_changes_no_tool_and_redo_is_in_the_menu(screen):
    game = begin(screen, "convoy", CAR)
    state, tool = game.state, places(screen, "cards")
    screen.touch("undo")
    assert places(screen, "cards") == tool != {}
    screen.touch_all("menu", "redo")
    assert game.state == state


def test_the_list_of_actions_opens_on_the_trip_and_its_end(screen):
    begin(screen, "convoy", CAR)
    screen.touch("more")
    assert "The trip" in screen.text
    assert "do end" in places(screen, "do")


def test_each_change_of_a_correction_is_drawn_on_a_line_of_its_own(screen):
    begin(screen, "convoy", f"{CAR}; fuel on; power Car traditional; drive 50 in 60")
    screen.touch_all("more", "do fix", "answer miles", "2", "0", "ok")
    assert "Miles: 20 instead of 50 | Fuel of Car: 0.6 CP instead of 1.5 CP" in screen.text
