"""Changing the past by touch: from the log, from a card in play and from My deck."""

from card_markers import Series
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import amended, with_card
from companion.games.road.deck.library import library_of
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.moves import parse_move
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from tests.games.road.screens.owner import own, replays
from tests.games.road.scripts import SAMPLE

DAY = "destination A; land L01; road R01; bypass; road R16; cross; find F04"
DIFFERENCE = "Energy 4, not 3 | Moral 3, not 4"


def played(screen, script=DAY, deck=SAMPLE):
    store = screen.shell.store
    library_of(store).replace(deck)
    game = RoadController.start(store, deck, "survivor", seed=1, own=True)
    for line in script.split(";"):
        game.play(parse_move(line))
        assert not game.notice
    return game


def seated(screen, *args):
    game = played(screen, *args)
    screen.shell.act(lambda: open_game(screen.shell, game))
    return game


def look_at(screen, game, line):
    screen.touch_all("menu", "log", f"line {[p.line for p in game.past()].index(line)}")


def edit(screen, card, *values):
    """Tell the open editor these values, and leave it."""
    editor = screen.page
    assert isinstance(editor, EditorPage)
    for text in values:
        deck = amended(editor.taught_deck.deck(), [(card, *text.split(" ", 1))])
        editor.taught_deck.save(deck.cards[card])
    screen.shell.act(lambda: screen.shell.close(editor))


def test_a_value_is_changed_from_its_line_of_the_log(screen):
    game = seated(screen)
    look_at(screen, game, "bypass")
    assert "You carry nothing" in screen.text
    screen.touch("value")
    edit(screen, "R01", "bypass life-1", "bypass moral-1")
    assert DIFFERENCE in screen.text
    assert (game.state.moral, own(screen, "R01")["bypass"]) == (4, "moral-1")
    screen.press(Key.CONFIRM)
    assert (screen.page.plays, game.state.moral, replays(game)) == (True, 3, True)
    screen.press(Key.UNDO)
    assert (game.state.energy, game.state.moral) == (3, 4)


def test_a_slip_in_the_editor_that_is_put_right_leaves_nothing(screen):
    game = seated(screen)
    look_at(screen, game, "bypass")
    screen.touch("value")
    edit(screen, "R01", "bypass life-1", "bypass energy-1")
    assert ("value" in screen.keys, own(screen, "R01")["bypass"]) == (True, "energy-1")


def test_the_right_card_may_be_shown_and_a_wrong_one_is_refused(screen):
    game = seated(screen)
    look_at(screen, game, "find F04")
    screen.touch("drawn")
    screen.show(Series.OWN, "R02")
    assert "not a Finding" in screen.text
    screen.touch_all("close", "drawn")
    screen.show(Series.OWN, "F05")
    screen.touch("accept")
    assert game.state.inventory == ("F05",)


def test_an_untaught_card_is_taught_on_the_way(screen):
    game = seated(screen, DAY, with_card(SAMPLE, Card("R02", Kind.ROAD, {"name": "Caravan"})))
    look_at(screen, game, "bypass")
    screen.touch_all("drawn", "R02", "teach")
    edit(screen, "R02", "bypass life-1", "bypass life-2")
    screen.touch("accept")
    assert (game.state.row[0], game.state.life, replays(game)) == ("R02", 2, True)


def test_a_choice_is_reached_from_its_cards_entry_and_a_misfit_is_never_presumed(screen):
    game = seated(screen)
    look_at(screen, game, "bypass")
    screen.touch_all("choice", "cross")
    assert "“Flip Field” no longer fits" in screen.text
    assert screen.shell.stage.painter.focus == "close"
    screen.touch("difference")
    assert (game.state.energy, game.state.inventory) == (4, ("F04",))


def test_a_card_touched_in_play_offers_the_change_only_if_it_has_counted(screen):
    game = seated(screen, "destination A; land L01; road R01")
    screen.touch("card")
    edit(screen, "R01", "bypass energy-2")
    screen.touch("bypass")
    assert game.state.energy == 2
    game = seated(screen, "destination A; land L03")
    screen.touch("card")
    edit(screen, "L03", "effect moral-1", "roads 3")
    assert f"{DIFFERENCE} | Road cards ahead 3, not 2" in screen.text
    screen.touch("accept")
    assert "Have 3 Road cards face down" in screen.text
    assert replays(game)


def test_my_deck_offers_each_open_game_that_used_the_card(screen):
    scripts = DAY, "destination A; land L01; road R16", f"{DAY}; fix life -1", DAY
    games = [played(screen, script) for script in scripts]
    screen.shell.act(lambda: None)
    screen.touch("deck")
    screen.show(Series.OWN, "R01")
    edit(screen, "R01", "bypass moral-1")
    for answer in ("accept", "close"):
        assert DIFFERENCE in screen.text
        screen.touch(answer)
    assert len(screen.shell.pages) == 2
    store = screen.shell.store
    now = [RoadController(store, store.game(game.stored.id)) for game in games]
    assert [game.state.moral for game in now] == [4, 4, 4, 3]


def test_the_log_opens_at_the_end_of_today_and_turns_to_any_day(screen):
    seated(screen, f"{DAY}; fix roads 0; sleep; land L02; road R15; bypass")
    screen.touch_all("menu", "log")
    assert ("You bypass the Lane." in screen.text, "Shopping" in screen.text) == (True, False)
    screen.touch("day 1")
    assert "You find the Tin Can." in screen.text


def test_a_finished_game_shows_its_moments_and_keeps_them(screen):
    seated(screen, f"{DAY}; fix life -1")
    screen.touch_all("log", "line 4")
    assert screen.keys == ["close", "previous", "next"]


def test_a_change_says_how_much_redo_it_discards(screen):
    game = seated(screen, f"{DAY}; road R15; bypass")
    for _turn in range(5):
        screen.press(Key.UNDO)
    look_at(screen, game, "bypass")
    screen.touch_all("choice", "turn")
    assert "redo the 5 moves" in screen.text
    screen.touch("accept")
    assert (screen.page.plays, game.redoable(), game.state.energy) == (True, 0, 4)


def test_correct_reaches_the_land_and_the_destination(screen):
    game = seated(screen)
    screen.touch_all("menu", "correct", "land", "L03", "menu", "correct", "destination", "B")
    assert (game.state.land, game.state.destination) == ("L03", "B")
