"""My deck as a wall of cards."""

from card_markers import Series, marker_of
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Kind
from companion.games.road.screens.deck.browser import DeckPage
from companion.games.road.view.wall import Known, wall
from tests.ui.tours.games import fill_wall


def test_each_card_has_its_mark_its_picture_and_its_sticker(screen):
    fill_wall(screen)
    cards = wall(Learning.of(screen.shell.store), Kind.ROAD)
    marks = {card.key: (card.known, bool(card.picture), card.sticker) for card in cards}
    assert [marks[card] for card in ("R01", "R02", "R03", "R04", "R05", "R06", "R14")] == [
        (Known.WHOLE, True, "Sticker R01"),
        (Known.WHOLE, True, "No sticker"),
        (Known.WHOLE, False, "Sticker R03"),
        (Known.PARTLY, True, "Sticker S01"),
        (Known.PARTLY, False, "Sticker R05"),
        (Known.PARTLY, True, "Sticker R06"),
        (Known.UNSEEN, False, "Sticker R14"),
    ]
    screen.touch("deck")
    assert "Fully taught · 3 | Partly taught · 3 | Unseen · 34" in screen.text


def test_an_owner_with_no_stickers_is_shown_none(screen):
    cards = wall(Learning.of(screen.shell.store), Kind.ROAD)
    assert [card.sticker for card in cards[:2]] == ["R01", "R02"]


def test_back_from_a_card_is_the_same_part_of_the_wall(screen):
    screen.touch_all("deck", "finding")
    screen.shell.stage.seek("F20")
    before = screen.text
    screen.touch("F20")
    assert not isinstance(screen.page, DeckPage)
    screen.touch("close")
    assert screen.text == before


def test_the_wall_turns_to_a_card_that_is_shown(screen):
    screen.touch("deck")
    screen.shell.scan(marker_of(Series.OWN, "E20"))
    screen.touch("close")
    assert "E20" in screen.keys


def test_back_from_a_backs_picture_is_the_list_of_backs(screen):
    fill_wall(screen)
    screen.touch_all("deck", "backs")
    before = screen.text
    screen.touch_all(screen.keys[-1], "close")
    assert screen.text == before
