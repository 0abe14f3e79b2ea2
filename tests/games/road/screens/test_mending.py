"""Slips in teaching, and what it takes to put them right."""

from card_markers import Series
from companion.games.road.deck.adoption import LETTERED, adopt_by_id
from companion.games.road.deck.amendments import amended, with_card
from companion.games.road.deck.library import Library, empty_deck
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.moves import parse_move
from companion.hardware.buttons import Key
from tests.games.road.screens.owner import morning, own, replays, show
from tests.games.road.scripts import lines


def play(screen, *moves):
    for line in moves:
        screen.shell.act(lambda line=line: screen.shell.pages[1].game.play(parse_move(line)))


def taught(screen, *values):
    library = Library(screen.shell.folder)
    library.replace(amended(library.load(), [text.split(" ", 2) for text in values]))


def test_a_mistaught_fatality_is_mended_and_faced_again(screen):
    game = morning(screen)
    play(screen, "fix roads 0", "fix fatalities 1")
    show(screen, "X01")
    screen.touch_all("known 0", "card", "known", "known 1", "close", "undo", "undo")
    assert "Fatality X01" in screen.text
    show(screen, "X01")
    assert (game.state.moral, game.state.energy) == (4, 2)
    assert replays(game)


def test_a_weapon_is_never_used_up(screen):
    game = morning(screen)
    play(screen, "fix add F01")
    screen.touch_all("weapon", "1")
    show(screen, "F01")
    screen.press(Key.CONFIRM)
    assert game.state.inventory == ("F01",)
    assert own(screen, "F01")["use"] == "no"


def test_a_need_may_name_any_item_taught_or_not(screen):
    game = morning(screen)
    play(screen, "fix add F01")
    screen.touch_all("other", "1")
    show(screen, "R01")
    screen.touch_all(
        "cross", "need", "other", "F01", "need", "other", "unseen", "key a", "key x", "ok", "ok"
    )
    assert own(screen, "R01")["cross"] == "need f01, need ax"
    assert game.notice == "Road card R01 needs the Ax"
    play(screen, "fix add F02")
    screen.touch_all("is ax", "0", "cross")
    assert lines(game) == ["cross"]
    assert replays(game)


def test_a_second_punk_gang_leaves_the_record_whole(screen):
    taught(
        screen, "E01 tags punk-gang", "F01 tags rope", "F02 tags gas-mask", "R01 cross encounter"
    )
    taught(screen, *(f"F0{n} weight 0" for n in (1, 2, 3)), "L01 roads 1", "L01 effect nothing")
    screen.touch_all("new", "start")
    play(screen, "find F03", "destination A", "land L01", "road R01", "cross", "meet E05")
    screen.touch_all("card", "known", "Punk Gang", "close")
    assert replays(screen.page.game)


def test_a_blind_choice_with_only_a_fatal_option_is_not_played(screen):
    game = morning(screen)
    play(screen, "fix life 0", "road R01")
    screen.touch_all("cross", "known", "Nuclear Zone")
    assert lines(game) == ["road R01"]


def test_nothing_plays_itself_behind_the_editor_and_a_mended_option_counts(screen):
    taught(screen, "R01 turn_around 1", "R01 bypass no", "R01 cross life-1 / moral-1")
    game = morning(screen)
    play(screen, "road R01", "cross")
    screen.touch_all("card", "cross", "erase", "energy-1", "ok")
    assert lines(game) == ["fix value R01 cross life-1 / energy-1"]
    screen.touch_all("close", "choose 2")
    assert (game.state.energy, game.state.moral) == (3, 4)
    assert replays(game)


def test_a_misread_encounter_keeps_its_own_back(screen):
    taught(screen, "R01 cross encounter 2", "E01 trade no", "E09 back trade")
    morning(screen)
    play(screen, "road R01", "cross", "meet E01", "back trade+fatality", "face", "meet E09")
    play(screen, "fix card E10")
    assert (own(screen, "E09")["back"], own(screen, "E10")["back"]) == ("trade", "trade+fatality")


def test_another_known_card_drops_what_the_first_filled_in(screen):
    screen.touch("deck")
    show(screen, "F01")
    screen.touch_all("Hammer", "2", "1")
    screen.show(Series.OWN, "F01")
    screen.touch_all("known", "Sword", "weapon")
    assert own(screen, "F01").keys() & {"strength", "value"} == {"value"}


def test_a_new_card_needs_no_name(screen):
    game = morning(screen)
    screen.touch_all("pick", "new card", "none", "ok")
    assert lines(game) == ["road R01"]


def test_a_gift_that_can_be_redone_keeps_the_values_that_it_was_played_with(screen):
    taught(screen, "R01 cross gift GA", "GA weight 1")
    morning(screen)
    play(screen, "road R01", "cross")
    screen.touch_all("undo", "menu", "home")
    taught(screen, "GA weight 7")
    screen.touch_all("continue", "redo")
    play(screen, "road R02")
    assert replays(screen.page.game)


def test_a_weapons_strength_is_asked_before_the_win(screen):
    taught(screen, "F01 type weapon", "F01 weight 1", "F01 tags no")
    game = morning(screen)
    play(screen, "fix add F01", "fix day 6", "fix roads 0", "sleep")
    screen.touch("7")
    assert (game.state.outcome, "Invincible" in screen.text) == ("won", True)


def test_adopting_keeps_what_the_shared_deck_lacks():
    ours = with_card(empty_deck(), Card("GA", Kind.TRADE, {"value": 2, "weight": 3}))
    theirs = with_card(empty_deck(), Card("GA", Kind.TRADE, {"weight": 1}))
    assert adopt_by_id(ours, theirs, LETTERED).cards["GA"].values == {"value": 2, "weight": 1}
