"""What the play screen, the trade screen and the ending show, and how they move."""

from dataclasses import replace

import pytest

from card_markers import Series
from companion.core.moves import move
from companion.games.road.deck.amendments import amended, with_card
from companion.games.road.demo.teacher import copy_card
from companion.games.road.view.journey import journey
from companion.games.road.view.play_view import play_view
from companion.hardware.buttons import Key
from companion.hardware.frames import Frame
from tests.games.road.scripts import SAMPLE, game_at, lines, opening
from tests.hardware.tables import table_with
from tests.ui.tours.lookups import LONG_NAME
from tests.ui.tours.road import KIT, MOMENTS, seat
from tests.ui.tours.scenarios import OPENING, opened
from tests.ui.tours.table import sit


def figures_on(screen, gauge):
    box = screen.shell.stage.find(f"set {gauge}").box.cut_top(44)[0]
    written = screen.shell.stage.painter.written
    return [w.text for w in written if box.contains(*w.box.centre) and w.text.isdigit()]


def test_the_gauges_show_where_the_highlighted_choice_would_end(screen):
    seat(screen, MOMENTS["road"])
    assert (figures_on(screen, "energy"), figures_on(screen, "life")) == (["1", "0"], ["3"])
    screen.shell.stage.move_focus(0, 1)
    assert (screen.shell.stage.painter.focus, figures_on(screen, "energy")) == ("turn", ["1"])


@pytest.mark.parametrize(
    ("who", "shares"),
    [("", {"F05": 2, "E06": 1, "RA": 4}), ("sayadaw", {"E06": 1})],
)
def test_a_fight_shows_only_what_counts_towards_strength(who, shares):
    start = opening("F06", "F05", "RA", "E06", who=who)
    ours = play_view(game_at(start, "road R04; cross; meet E10; back attack")).encounter.sides[0]
    assert {share.card.id: share.amount for share in ours.shares} == shares
    assert ours.figure == sum(shares.values())


def test_a_long_name_does_not_hide_the_item_that_is_needed(screen):
    deck = amended(SAMPLE, [("R06", "name", LONG_NAME)])
    sit(screen, game_at(opening(), "road R06", store=screen.shell.store, deck=deck))
    assert ("Needs the Rope" in screen.text, screen.faults()) == (True, [])


@pytest.mark.parametrize("moment", ["lost", "road", "trade"])
def test_a_note_leaves_the_result_in_view(screen, moment):
    game = seat(screen, MOMENTS[moment])
    screen.shell.act(game.redo)
    assert "There is nothing to redo" in screen.text
    assert all(told in screen.text for told in play_view(game).summary)


def test_the_meter_shows_in_a_trade_and_in_look_back(screen):
    game = opened(screen, "the-pump-keeper", f"{OPENING}; road R07; cross")
    name = str(game.deck.scenario.meter.name)
    assert (bool(play_view(game).barter), name in screen.text) == (True, True)
    screen.shell.act(lambda: game.play(move("fix", "life", -1)))
    screen.touch("review")
    assert name in screen.text


def test_a_trader_with_blank_cards_invites_the_owner_to_teach_them(screen):
    deck = with_card(SAMPLE, replace(SAMPLE.cards["GA"], values={}))
    script = "road R15; cross; meet E02; back trade; face"
    game = sit(screen, game_at(opening("F05"), script, store=screen.shell.store, deck=deck))
    screen.touch("face up")
    assert [key for key in screen.keys if key in deck.cards] == ["GA", "GB", "GC"]
    screen.show(Series.OWN, "GA")
    copy_card(screen, screen.page, SAMPLE.cards["GA"])
    while not screen.page.plays:
        screen.touch("close")
    assert (game.deck.cards["GA"].missing, "face up" in screen.keys) == ((), False)
    assert (game.state.inventory, game.draft.wanted) == (("F05",), ())


def test_a_chore_has_the_picture_of_its_card():
    view = play_view(game_at(opening(), "road R04; turn"))
    pictures = [view.illustrations[chore] for chore in view.chores]
    assert [picture.id or picture.icon for picture in pictures] == ["R04", "road"]


def test_the_ending_names_the_route_and_the_card_that_killed(screen):
    route = journey(seat(screen, MOMENTS["lost"]))
    assert [day and day.id for day in route.days] == ["L03", None, None, None, None, "A"]
    assert route.last_card.id == "X01"


@pytest.mark.parametrize(
    ("script", "card"),
    [
        ("fix life 0; road R15; cross; meet E01; back attack; face; refuse", "E01"),
        ("fix life 1; road R15; cross; meet E01; back attack; face; fix roads 0; sleep", "E01"),
        ("road R10; turn", "R10"),
    ],
)
def test_the_ending_shows_the_card_that_struck_the_blow(script, card):
    assert journey(game_at(opening(), script)).last_card.id == card


def test_a_scan_readies_the_cheapest_payment_and_a_spare_confirm_spends_nothing(screen):
    game = seat(screen, f"{opening(*KIT)}; road R07; cross")
    before = game.state.inventory
    screen.show(Series.PRACTICE, "GA")
    assert (game.state.inventory, screen.shell.stage.painter.focus) == (before, "pay F07")
    screen.press(Key.CONFIRM)
    screen.press(Key.CONFIRM)
    assert game.state.inventory == ("F02", "F04", "F05", "GA")


def test_destiny_steps_to_another_payment(screen):
    game = seat(screen, f"{opening(*KIT)}; road R07; cross")
    screen.show(Series.PRACTICE, "GA")
    screen.press(Key.DESTINY)
    screen.press(Key.CONFIRM)
    screen.press(Key.CONFIRM)
    assert game.state.inventory == ("F02", "F07", "GA")


def test_a_turn_moves_once_and_never_holds_an_input_back(screen):
    game, stage = seat(screen, MOMENTS["road"]), screen.shell.stage
    stage.motion.finish()
    screen.touch("bypass")
    assert stage.motion.moving
    screen.press(Key.UNDO)
    screen.touch("turn")
    assert lines(game) == ["turn"]
    drawn = stage.painter
    stage.motion.finish()
    assert stage.painter is drawn
    stage.redraw()
    assert not stage.motion.moving


def test_with_reduced_motion_nothing_moves(screen):
    motion = screen.shell.stage.motion
    motion.reduced = True
    game = seat(screen, f"{opening(*KIT)}; road R06")
    for key in ("bypass", "undo", "turn"):
        screen.touch(key)
        assert not motion.moving
    assert lines(game) == ["turn"]


def test_the_small_viewfinder_rests_while_the_table_does(screen):
    seat(screen, opening())
    shell = screen.shell
    screen.see(table := table_with(), 0)
    (view,) = shell.stage.painter.camera_views
    for time, (image, redrawn) in enumerate([(table.copy(), False), (table // 2, True)], 1):
        view.texture = None
        blank = view.texture
        shell.scanner.see(Frame(image, time))
        shell.viewfinder.update(shell.stage.painter, shell.scanner)
        assert (view.texture is not blank) == redrawn
