import pytest
from msgspec.structs import replace

from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.library import Library
from companion.games.road.deck.stickers import face_marker
from companion.games.road.learning.pile import Pile
from companion.games.road.learning.printed_values import printed_on, taught_cards, values_read
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Kind, Price
from companion.games.road.rules.effects import parse_line
from companion.games.road.screens.play import PlayPage
from companion.hardware.buttons import Key
from companion.vision.layouts.box_reader import Printed
from tests.games.road.screens.bare import Spot
from tests.games.road.screens.owner import morning
from tests.games.road.screens.reading import PRINTED, picture_of, with_pictures

TAUGHT = ("R36", "R37", "R38", "R39", "R40")
ROAD = ("turn_around", "bypass", "cross")


def stored(screen, name):
    cards = Library(screen.shell.folder).load().cards.values()
    return next((card.values for card in cards if card.name == name), {})


def as_printed(screen, card):
    printed = PRINTED.cards[card]
    return all(stored(screen, printed.name).get(key) == printed.values[key] for key in ROAD)


def new_card(screen, card, **otherwise):
    reader = with_pictures(screen, TAUGHT[:2])
    game, spot = morning(screen), Spot(screen, reads=False)
    reader.reads(card, **otherwise)
    spot.show(card)
    return game, reader


@pytest.mark.slow
def test_one_confirm_learns_a_card_with_its_values_and_one_undo_forgets_them(screen):
    game, reader = new_card(screen, "R21")
    name = PRINTED.cards["R21"].name
    assert "Read" in screen.text
    assert stored(screen, name) == {}

    screen.press(Key.CONFIRM)
    screen.shell.poll()
    assert isinstance(screen.page, PlayPage)
    assert as_printed(screen, "R21")
    assert game.deck.cards[game.state.card].name == name
    assert len(reader.questions[-1].taught) == 3

    screen.press(Key.UNDO)
    screen.shell.poll()
    screen.shell.poll()
    assert stored(screen, name) == {}
    assert len(reader.questions[-1].taught) == 2


@pytest.mark.slow
def test_a_touch_edits_a_value_and_what_was_not_read_is_asked(screen):
    new_card(screen, "R32", turn_around="3", bypass=None)
    screen.touch_all("edit turn_around", "turn_around 1")
    assert stored(screen, PRINTED.cards["R32"].name) == {}

    screen.press(Key.CONFIRM)
    assert screen.page.lesson.lacking == ["bypass"]
    screen.touch_all("energy-1", "ok")
    assert as_printed(screen, "R32")


def confirm_early(screen):
    reader = with_pictures(screen, TAUGHT[:2])
    morning(screen)
    reader.reads("R21")
    reader.is_slow = True
    Spot(screen, reads=False).show("R21")
    assert "Reading the card…" in screen.text
    screen.press(Key.CONFIRM)
    screen.shell.poll()
    return reader


def let_it_answer(screen, reader):
    reader.is_slow, page = False, screen.page
    for _ in range(3):
        screen.shell.poll()
    assert screen.page is page


@pytest.mark.slow
def test_a_confirm_that_comes_before_the_reading_confirms_no_value(screen):
    reader = confirm_early(screen)
    assert sorted(screen.keys) == ["by-hand", "close"]
    let_it_answer(screen, reader)

    assert "Is this right?" in screen.text
    assert "cross" not in stored(screen, PRINTED.cards["R21"].name)
    screen.press(Key.CONFIRM)
    assert as_printed(screen, "R21")


@pytest.mark.slow
def test_a_late_reading_leaves_the_keypad_in_place_and_keeps_what_was_entered(screen):
    reader = confirm_early(screen)
    screen.touch_all("by-hand", "turn_around 3", "moral-1")
    let_it_answer(screen, reader)

    screen.touch_all("as-read", "accept")

    assert isinstance(screen.page, PlayPage)
    card = screen.page.game.deck.cards[screen.page.game.state.card]
    assert [card.values[key] for key in ROAD] == [
        3,
        PRINTED.cards["R21"].values["bypass"],
        parse_line("moral-1"),
    ]


@pytest.mark.slow
def test_undo_takes_back_a_card_that_is_being_read(screen):
    confirm_early(screen)
    screen.press(Key.UNDO)

    assert isinstance(screen.page, PlayPage)
    assert screen.page.game.state.card == "L01"


def test_the_keypad_has_its_rows_in_the_order_of_the_card(screen):
    screen.touch_all("deck", "R01")
    tops = [screen.shell.stage.find(key).box.y for key in ("turn_around 0", "bypass", "cross")]

    assert tops == sorted(tops)


@pytest.mark.slow
def test_my_deck_tells_of_a_pile_that_is_still_being_read_and_of_a_card_that_it_left_out(screen):
    reader, spot = with_pictures(screen), Spot(screen, reads=False)
    reader.is_slow = True
    screen.touch_all("deck", "pile", "finding")
    for card in ("F05", "E10"):
        reader.reads(card)
        spot.show(card)
    screen.touch("close")
    assert "2 more cards are being read" in screen.text

    let_it_answer(screen, reader)
    assert "1 of 124 known" in screen.text
    assert "Bear is an Encounter, not a Finding" in screen.text
    screen.touch_all("unfinished", "close")
    assert "unfinished" not in screen.keys


@pytest.mark.slow
def test_a_trade_cards_values_are_accepted_before_its_letter_is_picked(screen):
    with_pictures(screen, ("GA", "GC")).reads("GD")
    screen.touch_all("new", "mode survivor", "start", "face up")
    Spot(screen, reads=False).show("GD")
    assert "Then pick its letter" in screen.text

    screen.touch_all("other", "GD")

    values = stored(screen, "Pocket Knife")
    assert [values[key] for key in ("type", "strength", "value", "weight")] == ["weapon", 1, 1, 0]


@pytest.mark.slow
def test_a_card_on_which_nothing_was_read_goes_straight_to_the_keypad(screen):
    new_card(screen, "R21", turn_around=None, bypass=None, cross=None, type=None)
    screen.press(Key.CONFIRM)

    assert screen.page.lesson.lacking == ["cross", "bypass", "turn_around"]


def test_the_values_of_the_rulebook_and_of_an_adopted_deck_count_as_taught(screen):
    learning = Learning.of(screen.shell.store)
    learning.library.adopt(with_card(learning.follow(), PRINTED.cards["R21"]))
    for card in ("R02", "R21", "R32"):
        picture = replace(picture_of(card), read=PRINTED.cards[card].name)
        Pile(learning, Kind.ROAD).learn(picture)

    taught = taught_cards(learning.deck, learning.pictures, Kind.ROAD)

    assert [each.values for each in taught.values()] == [
        {"name": "Caravan", "turn_around": "0"},
        printed_on(PRINTED.cards["R21"]),
    ]


@pytest.mark.slow
def test_a_finished_deck_is_studied_too_for_its_pictograms(screen):
    reader = with_pictures(screen, (*PRINTED.ids[Kind.FATALITY], *TAUGHT[:2]), named=["R21"])
    screen.touch_all("deck", "review")
    for _ in range(4):
        screen.shell.poll()

    assert [each.deck for each in reader.questions if not each.photo] == [Kind.ROAD, Kind.FATALITY]


def test_a_card_with_a_picture_is_offered_as_read_when_the_game_asks_for_it(screen):
    with_pictures(screen, TAUGHT[:2], named=["R21"]).reads("R21")
    game = morning(screen)
    screen.shell.scan(face_marker(game.deck, "R21"))
    screen.shell.poll()
    screen.shell.poll()

    screen.press(Key.CONFIRM)
    assert isinstance(screen.page, PlayPage)
    assert as_printed(screen, "R21")


def test_my_deck_goes_through_a_pile_and_undo_takes_a_card_back(screen):
    reader = with_pictures(screen, TAUGHT[:2], named=["R21", "R32"])
    screen.touch("deck")
    reader.reads("R21")
    screen.press(Key.CONFIRM)
    screen.shell.poll()
    screen.press(Key.CONFIRM)
    assert as_printed(screen, "R21")

    screen.press(Key.UNDO)
    assert not as_printed(screen, "R21")
    screen.shell.poll()
    reader.reads("R32")
    screen.touch("skip")
    screen.shell.poll()
    screen.press(Key.CONFIRM)
    assert as_printed(screen, "R32")
    assert "1 card to check" in screen.text


@pytest.mark.parametrize(("answer", "value"), [("printed", 0), ("taught", 2)])
def test_my_deck_points_out_a_value_that_differs_from_its_picture(screen, answer, value):
    reader = with_pictures(screen, TAUGHT)
    reader.disagreements = {"R37": {"turn_around": Printed("0", picture_of("R37"))}}
    screen.touch("deck")
    screen.shell.poll()

    screen.touch_all("differs", answer)

    assert stored(screen, PRINTED.cards["R37"].name)["turn_around"] == value
    assert "differs" not in screen.keys


def read(kind, fields):
    found = values_read(PRINTED, kind, {key: Printed(v, None) for key, v in fields.items()})
    return {key: value for each in found.values() for key, value in each.values.items()}


def test_every_printed_value_comes_back_as_it_was_taught():
    for card in PRINTED.cards.values():
        values = read(card.kind, printed_on(card))
        assert values.items() <= {"use": (), **card.values}.items()
        assert not type(card)(card.id, card.kind, values).missing


def test_an_impossible_or_doubtful_reading_is_left_out():
    assert read(Kind.FINDING, {"weight": "?", "value": "100", "use": ("shortcut 2",)}) == {}
    assert read(Kind.FINDING, {"type": "food", "strength": "2"}) == {}
    assert read(Kind.ENCOUNTER, {"trade colour": "red", "strength": "no"}) == {}


def test_a_trade_is_put_together_from_its_colour_and_price():
    fields = {"trade colour": "red", "trade price": "?"}

    assert read(Kind.ENCOUNTER, fields) == {"trade": Price("red", "?")}
