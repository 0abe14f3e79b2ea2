"""Slips in teaching, and what it takes to put them right."""

from companion.games.road.deck.adoption import LETTERED, adopt_by_id
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.library import empty_deck
from companion.games.road.rules.cards import Card, Kind
from companion.hardware.buttons import Key
from tests.games.road.screens.owner import morning, own, play, replays, show, taught
from tests.games.road.scripts import lines


def test_a_mistaught_fatality_is_edited_and_faced_again(screen):
    game = morning(screen)
    play(screen, "fix roads 0", "fix fatalities 1")
    show(screen, "X01")
    screen.touch_all("effect moral-2", "undo")
    show(screen, "X01")
    screen.touch("effect energy-2")
    assert (game.state.moral, game.state.energy) == (4, 2)
    assert replays(game)


def test_a_weapon_is_never_used_up(screen):
    game = morning(screen)
    play(screen, "fix add F01")
    screen.touch_all("type weapon", "weight 1", "name", "none", "close")
    show(screen, "F01")
    screen.press(Key.CONFIRM)
    assert game.state.inventory == ("F01",)
    assert own(screen, "F01")["use"] == "no"


def test_a_need_may_name_any_item_taught_or_not(screen):
    game = morning(screen)
    play(screen, "fix add F01")
    screen.touch_all("type other", "use no", "value 1", "weight 1", "none")
    show(screen, "R01")
    screen.touch_all("need", "other", "F01", "need", "other", "unseen", "key a", "key x", "ok")
    screen.touch_all("bypass nothing", "turn_around 1", "cross")
    assert own(screen, "R01")["cross"] == "need f01, need ax"
    assert game.notice == "Road card R01 needs the Ax"
    play(screen, "fix add F02")
    screen.touch_all("name", "is ax", "type other", "use no", "value 1", "weight 0", "cross")
    assert lines(game) == ["cross"]
    assert replays(game)


def test_a_second_punk_gang_leaves_the_record_whole(screen):
    taught(screen, "E01 tags punk-gang", "R01 cross encounter", "L01 roads 1", "L01 effect nothing")
    screen.touch_all("new", "character sayadaw", "start")
    game = screen.page.game
    for card in ("F01", "F02"):
        show(screen, card)
        screen.touch_all("name", "Hammer", "weight 0", "close")
    for line in ("destination A", "land L01", "road R01", "cross", "meet E05"):
        play(screen, line)
        screen.touch_all(*["close"] * bool(game.draft.question))
    screen.touch_all("card", "name", "Punk Gang", "close")
    assert lines(game) == ["fix value E05 tags punk-gang"]
    assert replays(screen.page.game)


def test_a_blind_choice_with_only_a_fatal_option_is_not_played(screen):
    game = morning(screen)
    play(screen, "fix life 0", "road R01")
    screen.touch_all("close", "cross", "name", "Nuclear Zone")
    assert lines(game) == ["road R01"]


def test_nothing_plays_itself_behind_the_editor_and_an_edited_option_counts(screen):
    taught(screen, "R01 turn_around 1", "R01 bypass no", "R01 cross life-1 / moral-1")
    game = morning(screen)
    play(screen, "road R01", "cross")
    screen.touch_all("card", "cross", "erase", "energy-1", "ok")
    assert lines(game) == ["fix value R01 cross life-1 / energy-1"]
    screen.touch("choose 2")
    assert (game.state.energy, game.state.moral) == (3, 4)
    assert replays(game)


def test_a_misread_encounter_keeps_its_own_back(screen):
    taught(screen, "R01 cross encounter 2", "E09 back trade")
    rest = ("strength 1", "trade no", "special nothing")
    taught(screen, *(f"{card} {value}" for card in ("E01", "E09") for value in rest))
    taught(screen, "R01 bypass nothing", "R01 turn_around 1")
    morning(screen)
    play(screen, "road R01", "cross", "meet E01", "back trade+fatality", "face", "meet E09")
    play(screen, "fix card E10")
    assert (own(screen, "E09")["back"], own(screen, "E10")["back"]) == ("trade", "trade+fatality")


def test_another_known_card_drops_what_the_first_filled_in(screen):
    screen.touch("deck")
    show(screen, "F01")
    screen.touch_all("name", "Hammer", "value 2", "name", "Sword", "type weapon")
    assert own(screen, "F01").keys() & {"strength", "value"} == {"value"}


def test_a_new_card_needs_no_name(screen):
    game = morning(screen)
    screen.touch_all("pick", "new card", "none", "close")
    assert lines(game) == ["road R01"]


def test_a_gift_that_can_be_redone_keeps_the_values_that_it_was_played_with(screen):
    taught(screen, "R01 cross gift GA", "R01 bypass nothing", "R01 turn_around 1", "GA weight 1")
    taught(screen, "GA type other", "GA value 1")
    morning(screen)
    play(screen, "road R01", "cross")
    screen.touch_all("undo", "menu", "home")
    taught(screen, "GA weight 7")
    screen.touch_all("continue", "menu", "redo")
    assert replays(screen.page.game)


def test_a_weapons_strength_is_asked_before_the_win(screen):
    taught(screen, "F01 type weapon", "F01 weight 1", "F01 tags no")
    game = morning(screen)
    play(screen, "fix add F01", "fix day 6", "fix roads 0", "sleep")
    screen.touch_all("close", "strength more", "strength 7")
    assert (game.state.outcome, "Invincible" in screen.text) == ("won", True)


def test_adopting_keeps_what_the_shared_deck_lacks():
    ours = with_card(empty_deck(), Card("GA", Kind.TRADE, {"value": 2, "weight": 3}))
    theirs = with_card(empty_deck(), Card("GA", Kind.TRADE, {"weight": 1}))
    assert adopt_by_id(ours, theirs, LETTERED).cards["GA"].values == {"value": 2, "weight": 1}
