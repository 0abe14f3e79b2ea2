import pytest

from tests.ui.screen import Screen  # isort: skip

from companion.games.road.demo.autopilot import play_game, start_game
from companion.games.road.rules.moves import parse_move
from companion.games.road.screens.play import open_game
from companion.games.road.view.play_view import play_view
from companion.hardware.buttons import Key
from companion.store.text_file import write_text
from tests.games.road.scenarios.tales import METER, beat, choices, game_of, play, rule, text_of
from tests.games.road.screens.test_three_buttons import take
from tests.ui import gallery
from tests.ui.tours.road import with_odds

ASK = beat("ask", "start", choices('ends = "won"', 'effect = "life-1"'))


@pytest.fixture
def screen(tmp_path):
    with Screen(tmp_path) as screen:
        yield screen


@pytest.mark.slow
def test_a_whole_scenario_is_played_on_the_screens(screen):
    screen.touch_all("demo", "scenario", "scenario the-ledger")
    screen.page.seed = 2
    page = start_game(screen, 2)
    for _input in play_game(screen, page):
        assert gallery.faults(screen) == []
    assert len(page.game.state.plot.told) > 5
    assert any(str(each.text) in screen.text for each in page.game.deck.scenario.endings)


def test_a_file_is_played_by_the_buttons_on_an_untaught_deck_and_again_as_edited(screen, tmp_path):
    write_text(path := tmp_path / "tale.toml", text_of("moral = 2\n", ASK))
    for key in ("new", "scenario", "scenario tale"):
        take(screen, key, 14)
    assert "Start with Moral 2" in screen.text
    take(screen, "start", 14)
    assert "Start with Moral 2" in screen.text
    assert "face up" not in screen.keys
    screen.press(Key.CONFIRM)
    assert not screen.page.game.state.outcome  # no choice of the story is presumed
    take(screen, "story ask 1", 14)
    write_text(path, path.read_text().replace("Arrive", "Get there"))
    take(screen, "again", 14)
    assert "Get there" in screen.text


def test_a_reply_is_read_even_where_its_choice_opens_a_market(screen):
    fair = beat("fair", "start", choices('effect = "market 0 9 9", reply = "He lifts the cloth."'))
    game = game_of(fair, script="story fair", store=screen.shell.store)
    screen.shell.act(lambda: open_game(screen.shell, game))
    assert "pass" in screen.keys
    assert "He lifts the cloth." in screen.text


def test_no_choice_of_a_beat_is_suggested(screen):
    game = game_of(ASK, store=screen.shell.store)
    screen.shell.act(lambda: open_game(screen.shell, game))
    with_odds(screen, 3)
    assert "follow your heart" in screen.text
    screen.shell.act(lambda: game.play(parse_move("story ask 2"), parse_move("land L03")))
    screen.shell.act(lambda: game.play(parse_move("road R06")))
    with_odds(screen, 3)
    assert "follow your heart" not in screen.text
    assert "Surprises in the story may change these odds." in screen.text


def test_the_last_fatality_is_seen_before_the_beat_that_follows_it(screen, monkeypatch):
    faces = []
    monkeypatch.setattr("companion.ui.parts.card_face", lambda _p, card, _at: faces.append(card.id))
    script = "land L03; fix fatalities 1; fix roads 0"
    game = game_of(beat("iron", "dusk 1"), script=script, store=screen.shell.store)
    screen.shell.act(lambda: open_game(screen.shell, game))
    monkeypatch.setattr(  # as if no animation had ended yet
        "companion.games.road.screens.turn_animation.passing", lambda *given: given[-1]()
    )
    screen.shell.act(lambda: play(game, "fatality X01"))
    assert "Text of iron" in screen.text
    assert "X01" in faces


def test_an_item_says_that_its_gauge_is_full_beside_what_it_does_to_the_meter():
    script = "land L03; fix add F04; fix value F04 use energy+1; fix energy 4"
    game = game_of(METER, rule("use", "meter = 1"), script=script)
    game.touch("F04")
    use = play_view(game).choices[0]
    assert ([chip.icon for chip in use.chips], use.note) == (["meter"], "Energy already full")
