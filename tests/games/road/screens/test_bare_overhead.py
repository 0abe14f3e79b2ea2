"""The owner's cards with no stickers, under an overhead camera."""

import cv2
import numpy as np
import pytest

from companion.games.road.deck.stickers import face_marker
from companion.games.road.learning.shown import middle
from companion.games.road.screens.play import PlayPage
from companion.hardware.buttons import Key
from companion.vision.faces.kept_photo import kept
from companion.vision.titles.titles import Title
from tests.games.road.screens.bare import FakeReader, bare
from tests.games.road.screens.owner import morning, play, taught

SIZE = 172, 240


class Table:
    def __init__(self, screen, **cards):
        self.screen, self.cards, self.frames = screen, {}, 0
        self.glare = None
        self.reader = screen.shell.titles.reader = FakeReader()
        self.game = morning(screen)
        screen.shell.act(lambda: screen.shell.change("camera", "placement", "overhead"))
        self.lay(seconds=4, **cards)

    def read(self, title):
        self.reader.title = Title(title)

    def lay(self, seconds=2.5, **cards):
        """By place, from p0 to p5. None takes a card away."""
        self.cards = {place: card for place, card in (self.cards | cards).items() if card}
        picture = np.full((720, 1280), 60, np.uint8)
        for place, card in self.cards.items():
            face = cv2.resize(bare(card).face, SIZE, interpolation=cv2.INTER_AREA)
            left = 30 + 205 * int(place[1])
            picture[240:480, left : left + SIZE[0]] = cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
        if self.glare:
            ys, xs = np.ogrid[:720, :1280]
            shine = 1.5 * np.exp(-((np.hypot(xs - self.glare[0], ys - self.glare[1]) / 100) ** 4))
            picture = (picture + (255 - picture) * shine.clip(0, 1)).astype(np.uint8)
        for _ in range(round(15 * seconds)):
            self.frames += 1
            self.screen.see(cv2.GaussianBlur(picture, (0, 0), 0.6), self.frames / 15)


@pytest.mark.slow
def test_what_lay_there_is_dealt_face_down_or_is_uncovered_on_a_deck_is_not_asked_about(screen):
    table = Table(screen, p0="GA", p1="trade")
    table.lay(p2="trade", p3="trade")
    table.lay(p0="GB")
    assert isinstance(screen.page, PlayPage)
    table.lay(p2="R06")
    assert "A new card" in screen.text


@pytest.mark.slow
def test_a_card_that_was_picked_by_name_is_not_asked_about_but_the_next_one_is(screen):
    taught(screen, "R01 name Ford", "R01 turn_around 2", "R01 bypass energy-1", "R01 cross life-1")
    table = Table(screen)
    table.lay(seconds=0.4, p1="R06")
    play(screen, "road R01", "cross")
    table.lay()
    assert isinstance(screen.page, PlayPage)
    table.lay(p3="R07")
    assert "A new card" in screen.text


ROAD = "R01 name Ford", "R01 turn_around 2", "R01 bypass nothing", "R01 cross finding"
ITEMS = [f"F0{n} {value}" for n in (1, 2) for value in ("weight 1", "value 1", "type other")]


@pytest.mark.slow
def test_the_first_card_that_is_laid_after_an_item_was_gained_is_that_item(screen):
    taught(screen, *ITEMS)
    table = Table(screen)
    play(screen, "fix add F01")
    table.lay(p0="F05")
    assert isinstance(screen.page, PlayPage)
    table.lay(p4="R07")
    assert "A new card" in screen.text


@pytest.mark.slow
def test_confirm_asks_about_a_card_that_was_taken_for_an_item_and_about_no_other(screen):
    taught(screen, *ITEMS)
    table = Table(screen, p0="GA")
    table.lay(p0="GB")
    play(screen, "fix add F01")
    table.lay(p4="R07")
    screen.shell.act(screen.page.confirm_nothing)  # with no real camera, Confirm would pick by name
    table.lay()
    assert middle(screen.page.unknown)[0] == pytest.approx(935, abs=20)
    screen.touch("close")
    table.lay()
    assert isinstance(screen.page, PlayPage)
    assert "nothing to confirm" not in screen.text


@pytest.mark.slow
def test_two_refusals_end_the_questions_about_a_table_that_was_laid_out_late(screen):
    table = Table(screen)
    table.lay(p0="GA", p1="OA", p2="RA", p3="F05")
    for _question in range(2):
        screen.touch("close")
        table.lay(seconds=1)
    assert isinstance(screen.page, PlayPage)
    table.lay(p5="R07")
    assert "A new card" in screen.text


@pytest.mark.slow
def test_an_item_that_is_kept_out_of_view_is_not_waited_for_past_the_next_card(screen):
    taught(screen, *ITEMS, *ROAD)
    table = Table(screen)
    play(screen, "fix add F01", "road R01", "cross")
    table.lay(p1="F06")
    assert "A new card" in screen.text


@pytest.mark.slow
@pytest.mark.parametrize("moved", [True, False], ids=["a discard pile", "where it was flipped"])
def test_a_card_on_a_played_one_is_new_unless_that_was_moved_to_the_discards(screen, moved):
    table = Table(screen)
    table.read("Raised Bridge")
    table.lay(p1="R06")
    screen.press(Key.CONFIRM)
    screen.touch_all("turn_around 2", "turn")
    if moved:
        table.lay(p1=None)
        table.lay(p4="R06")
    table.lay(**{"p4" if moved else "p1": "R07"})
    assert ("A new card" in screen.text) is not moved


@pytest.mark.slow
def test_the_place_of_a_card_that_lay_there_from_the_start_is_free_once_it_has_moved(screen):
    table = Table(screen, p0="F05")
    table.lay(p0=None, p5="F05")
    table.lay(p0="R07")
    assert "A new card" in screen.text


@pytest.mark.slow
def test_a_card_under_glare_is_pointed_out_and_asked_about_once_it_can_be_seen(screen):
    table = Table(screen, p0="GA", p1="OA", p2="RA")
    table.glare = 935, 450
    table.lay(p4="R07")
    assert isinstance(screen.page, PlayPage)
    assert "Glare hides a card: slide it aside." in screen.text
    table.glare = None
    table.lay()
    assert "A new card" in screen.text


@pytest.mark.slow
def test_a_second_copy_beside_the_first_is_asked_about_and_played(screen):
    table = Table(screen)
    table.read("Raised Bridge")
    table.lay(p1="R06")
    screen.press(Key.CONFIRM)
    screen.touch_all("turn_around 2", "turn")
    table.lay(p3="R06")
    screen.touch("copy")
    table.lay()
    assert isinstance(screen.page, PlayPage)
    assert [table.game.deck.cards[card].name for card in table.game.state.row] == [
        "Raised Bridge"
    ] * 2


@pytest.mark.slow
def test_a_question_about_the_first_back_that_is_refused_brings_no_other(screen):
    met = "E01 name Bear", "E01 strength 1", "E01 trade no", "E01 special nothing"
    taught(screen, *ROAD[:3], "R01 cross encounter", *met)
    table = Table(screen, p0="GA", p1="OA", p2="none")
    table.lay(p2="trade")
    play(screen, "road R01", "cross", "meet E01")
    table.lay()
    assert "What is on this back?" in screen.text
    screen.touch("close")
    table.lay()
    assert isinstance(screen.page, PlayPage)


@pytest.mark.slow
def test_the_place_of_a_starting_item_is_no_deck_once_the_item_is_known(screen):
    taught(screen, *ITEMS)
    table = Table(screen, p0="F05")
    (item,) = screen.shell.table.unknown_cards
    screen.shell.pictures.put(marker := face_marker(table.game.deck, "F01"), kept(item.photo))
    screen.shell.name_unknown_card(item.number, marker)
    play(screen, "fix add F01")
    table.lay()
    table.lay(p0="R07")
    assert "A new card" in screen.text


@pytest.mark.slow
def test_a_card_that_is_flipped_in_glare_where_an_ignored_back_lay_is_noticed(screen):
    table = Table(screen, p0="GA", p1="OA", p2="RA")
    table.lay(p4="road")
    screen.touch("nothing")
    table.lay()
    table.glare = 935, 450
    table.lay(p4="R07")
    assert "Glare hides a card" in screen.text
