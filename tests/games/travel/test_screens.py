"""Journeys and Convoy on the real screens."""

from random import Random

import pytest

from tests.ui.screen import Screen  # isort: skip (it opens the window)

from companion.core.moves import parse_move
from companion.core.replay import replay
from companion.games.travel.cards import cards
from companion.hardware.buttons import Key
from companion.store.settings import load_settings
from companion.ui import game_screens

NAME = "Maximilian"
FULL = {
    "journey": "".join(f"join {NAME}{n} essence 12; buy {NAME}{n} {n + 10};" for n in range(8))
    + "coins 99999;"
    + "commerce 12 5; sign profit 1000 timeline 0 illicit 5;" * 3
    + f"setback 11; down {NAME}7; carry {NAME}7; fast {NAME}6 on",
    "convoy": "".join(f"person {NAME}{n} str 1 ref 2 int 0;" for n in range(14))
    + 'fuel on; add large "Camper van" 4 30; add rig Rig 2 3; add large-trailer Fortress 20 99;'
    + "add animal Donkey 1 2; add small-trailer Cart 0 0; hitch Fortress Rig; hitch Cart Donkey;"
    + "".join(f'seat {NAME}{n} "Camper van"; injure {NAME}{n} serious;' for n in range(7))
    + f'helm {NAME}0 "Camper van"; kill {NAME}13; injure Donkey minor; wait 50;'
    + "damage Rig Engine disabled cl 4; damage Rig Wheels impaired cl 2",
}
LONG_CHAIN = "leg; challenge 1 2 3 4 5 6 7 8 9 10; name 1 Highwaymen;" + "side 2 Undergrowth;" * 3


def open_new(screen, kind, seed=1, simulated=True):
    shell = screen.shell
    page = game_screens.new_page(kind, shell, shell.store, simulated=simulated, seed=seed)
    shell.act(lambda: shell.open(page))


def begin(screen, kind, lines="", **options):
    open_new(screen, kind, **options)
    screen.press(Key.CONFIRM)
    game = screen.page.game
    for move in filter(None, map(parse_move, lines.split(";"))):
        game.play(move)
        assert not game.notice
    screen.shell.stage.redraw()
    return game


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "verbs"),
    [
        ("journey", "buy sign deliver evade caught bypass leave side carry xp care forage fix"),
        ("convoy", "helm seat hitch drive assist waive repair attack flee crash destiny settle"),
    ],
)
def test_the_bot_plays_a_whole_trip_that_fits_the_screen_and_replays(kind, verbs):
    lines, seen = [], set()
    with Screen() as screen:
        open_new(screen, kind, seed=3)
        for _input in game_screens.autoplay(kind, screen, 3, lines.append):
            assert screen.faults() == [], screen.text
            seen |= screen.shell.scanner.present
        game = screen.page.game
        assert game.outcome
        assert lines == game.store.record(game.stored._replace(head=game.head)).splitlines()
        screen.touch("log")
        for _page in range(5):
            assert screen.faults() == []
            screen.drag((400, 100), (400, 450))
    assert set(verbs.split()) <= {line.split()[0] for line in lines}
    assert len(seen & set(cards(kind))) >= 4
    assert replay(game.rules, game.tables, "\n".join(lines)).state == game.state


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "lines"),
    [
        ("journey", ""),
        ("journey", FULL["journey"]),
        ("journey", f"{FULL['journey']};{LONG_CHAIN}"),
        ("convoy", ""),
        ("convoy", FULL["convoy"]),
    ],
    ids=["new journey", "full party", "long chain", "new convoy", "full convoy"],
)
def test_random_input_never_crashes_and_always_leaves_a_way_on(kind, lines):
    with Screen() as screen:
        wander(screen, begin(screen, kind, lines), Random(len(lines)), 110)


def wander(screen, game, random, inputs):
    away = {"home", "again", "settings", "camera", "menu", "log", "cards", "undo", "redo", "quit"}
    away |= {"campaign", "next trip"}
    for _input in range(inputs):
        chance = random.random()
        if chance < 0.2:
            screen.press(random.choice([Key.CONFIRM] * 6 + [Key.UNDO] * 2 + [Key.DESTINY]))
        elif chance < 0.27:
            screen.shell.scan(random.choice(list(cards(game.kind))))
        elif keys := [key for key in screen.keys if key not in away]:
            screen.touch("ok" if "ok" in keys and chance < 0.6 else random.choice(keys))
        assert screen.faults() == [], screen.text
        assert "didn't work" not in screen.text
        if game.outcome:
            screen.press(Key.UNDO)
        elif ask := game.ask:
            assert ask.text or ask.numbers or not all(each.refusal for each in ask.options)
        else:
            assert game.due() is None
    record = game.store.record(game.stored._replace(head=game.head))
    assert replay(game.rules, game.tables, record).state == game.state


def test_an_expedition_under_another_name_is_set_up_by_touch():
    with Screen() as screen:
        open_new(screen, "journey", simulated=False)
        for key in ("route international", "variant training", "goal open", "danger", "4", "ok"):
            screen.touch(key)
        screen.touch("start")
        assert (
            screen.page.game.last[0].line
            == "journey international legs open danger 4 coins 0 training"
        )
        assert "Preparation Level" in screen.text


def test_an_unavailable_action_says_why():
    with Screen() as screen:
        begin(screen, "journey")
        screen.touch("do leg")
        assert "Add a traveller first" in screen.text


def test_a_touch_on_the_map_proposes_the_move_and_confirm_makes_it():
    with Screen() as screen:
        game = begin(screen, "journey", "join Ada essence 0; join Bo essence 0; leg; challenge 7 5")
        screen.touch("place 2")
        assert "Location 1 comes first" in screen.text
        screen.touch("person 2")
        screen.touch("place 1")
        assert "If confirmed: Bo entered location 1" in screen.text
        screen.press(Key.CONFIRM)
        assert [each.place for each in game.state.party] == ["none", "1"]


@pytest.mark.parametrize("tosses", [6, 10])
def test_a_long_chain_is_in_view_whole_with_the_contract(tosses):
    lines = "join Ada essence 0; commerce 9; sign profit 5 timeline 3; setback; leg; challenge"
    lines += " 4" * tosses
    with Screen() as screen:
        begin(screen, "journey", lines)
        assert {f"place {n + 1}" for n in range(tosses + 1)} <= set(screen.keys)
        for words in ("Threat: Pro Bandits", "1/3", "2 setbacks to spare"):
            assert words in screen.text


def test_a_location_shows_its_note_and_the_obstacles_ahead_and_leads_to_its_sides():
    notes = "note 1 about Howls; note 1 leaving Run; note 2 entering Wade; note 3 about Far"
    with Screen() as screen:
        lines = f"join Ada essence 0; leg; challenge 7 5; {notes}; side 1 A; side 1 B; enter 1 Ada"
        game = begin(screen, "journey", lines)
        assert "Leaving 1: Run | Entering 2: Wade | Howls" in screen.text
        screen.touch("place 3")
        assert "Far" in screen.text
        screen.touch_all("place 1", "place 1")
        assert game.draft.proposed == "enter 1b"


def test_a_roll_shows_the_level_and_the_handicaps_of_the_legs_start():
    with Screen() as screen:
        begin(screen, "journey", f"{FULL['journey']}; setback 6; leg")
        screen.touch("answer 7")
        assert "Danger Level | 19" in screen.text
        assert "went without: handicaps +1" in screen.text
        assert screen.shell.stage.painter.scrolls == []


def test_a_bypass_and_the_advance_say_that_they_are_full_actions():
    with Screen() as screen:
        begin(screen, "journey", "join Ada essence 0; leg; challenge 7")
        assert screen.text.count("Full Action") == 1
        screen.touch("do forward")
        assert screen.text.count("Full Action") == 2


def test_people_and_actions_stay_put():
    def places():
        return {key: screen.shell.stage.find(key).box for key in ("person 5", "undo")}

    with Screen() as screen:
        game = begin(screen, "journey", "".join(f"join P{n} essence 0;" for n in range(6)))
        before, more = places(), screen.shell.stage.find("more").box
        for line in ("part P1 left", "part P5 left", "rest", "break", "leg; challenge 4"):
            screen.shell.act(lambda line=line: game.play(*map(parse_move, line.split(";"))))
            assert places() == before
            assert game.state.chain or screen.shell.stage.find("more").box == more


def round_of_destiny(screen):
    reached = set()
    for _press in range(2 * len(screen.keys)):
        screen.press(Key.DESTINY)
        reached.add(screen.shell.stage.painter.focus)
    return reached


@pytest.mark.slow
@pytest.mark.parametrize("lines", ["danger 1", "leg", "leg; challenge 7 5"])
def test_the_three_buttons_reach_every_choice_of_a_journey(lines):
    with Screen() as screen:
        begin(screen, "journey", f"join Ada essence 0; join Bo essence 0; {lines}")
        assert round_of_destiny(screen) == set(screen.keys)


def test_in_a_convoy_destiny_rolls_until_the_buttons_tell_it_to_step(tmp_path):
    with Screen(tmp_path) as screen:
        game = begin(screen, "convoy", "person Ada str 0 ref 0 int 0; add medium Car 1 2")
        for key in (Key.DESTINY, Key.CONFIRM, Key.CONFIRM, Key.DESTINY, Key.CONFIRM):
            screen.press(key)
        assert round_of_destiny(screen) == set(screen.keys)
        assert game.state.destiny_rolls == 1
        later = begin(screen, "convoy")
        screen.press(Key.DESTINY)
        assert later.state.destiny_rolls == 0
    assert load_settings(tmp_path).play.destiny_steps


def test_the_plan_shows_each_pool_and_why():
    lines = "person Ada str 1 ref 2 int 0; person Bo str 2 ref 0 int 1; add small Bike 1 2"
    with Screen() as screen:
        begin(screen, "convoy", f"{lines}; helm Ada Bike; seat Bo Bike")
        assert "−2 helm" in screen.text
        assert "−2 crowding" in screen.text
        screen.touch("person 2")
        assert "Bo: rolls STR 3d6, REF 1d6, INT 4d6 (−2 crowding already counted)" in screen.text


def test_a_person_can_show_a_card_in_the_demo():
    with Screen() as screen:
        game = begin(screen, "journey", "join Ada essence 0")
        screen.touch("cards")
        screen.touch(f"card {next(iter(cards('journey')))}")
        screen.watch(screen.page.simulation, lambda: game.draft)
        assert game.draft.person == 1


def test_a_game_resumes_at_its_question_and_a_remembered_figure_can_be_forgotten(tmp_path):
    (tmp_path / "journey-table.toml").write_text('"profit 2" = 80\n')
    with Screen(tmp_path) as screen:
        begin(screen, "journey", "join Ada essence 0; leg", simulated=False)
        screen.touch("answer 7")
    with Screen(tmp_path) as screen:
        shell = screen.shell
        shell.act(lambda: game_screens.resume(shell, shell.store, shell.store.latest()))
        assert "Challenge roll: another toss?" in screen.text
        for key in ("menu", "table", "cell profit 2", "remove"):
            assert screen.faults() == []
            screen.touch(key)
    assert (tmp_path / "journey-table.toml").read_text() == ""


def test_destiny_steps_through_a_questions_answers_before_the_figures_above_it():
    with Screen() as screen:
        game = begin(screen, "journey", "join Ada essence 0; coins 500; commerce 1")
        screen.shell.act(lambda: game.answer("sign"))
        screen.shell.act(lambda: game.answer("20"))
        assert game.ask.title.startswith("Time-line")
        visited = []
        for _press in range(3):
            screen.press(Key.DESTINY)
            visited.append(screen.shell.stage.painter.focus)
        assert visited == ["answer 0", "answer 1", "answer 2"]
        screen.touch("figure danger")
        assert game.draft.action == "danger"
