"""The owner's cards with no stickers, under an overhead camera."""

import cv2
import numpy as np
import pytest

from companion.games.road.deck.stickers import face_marker
from companion.games.road.screens.play import PlayPage
from companion.hardware.buttons import Key
from companion.vision.faces.kept_photo import cut_out, kept
from companion.vision.titles.titles import Title
from tests.games.road.screens.bare import FakeReader, bare
from tests.games.road.screens.owner import morning, play, taught
from tests.vision.printed import laid, photograph

SIZE = 172, 240


class Table:
    def __init__(self, screen, **cards):
        self.screen, self.cards, self.frames = screen, {}, 0
        self.reader = screen.shell.titles.reader = FakeReader()
        self.game = morning(screen)
        screen.shell.act(lambda: screen.shell.change("camera", "placement", "overhead"))
        self.lay(seconds=4, **cards)

    def read(self, title):
        self.reader.title = Title(title)

    def lay(self, seconds=2.5, **cards):
        """By place, from p0 to p5."""
        self.cards |= cards
        picture = np.full((720, 1280), 60, np.uint8)
        for place, card in self.cards.items():
            face = cv2.resize(bare(card).face, SIZE, interpolation=cv2.INTER_AREA)
            left = 30 + 205 * int(place[1])
            picture[240:480, left : left + SIZE[0]] = cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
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


@pytest.mark.slow
@pytest.mark.parametrize("then", ["a Road card", "a Finding"])
def test_an_unknown_card_beside_the_items_is_the_unlearned_one_unless_a_finding_is_due(
    screen, then
):
    road = ("R01 name Ford", "R01 turn_around 2", "R01 bypass nothing", "R01 cross finding")
    items = (f"F0{n} {value}" for n in (1, 2) for value in ("weight 1", "value 1", "type other"))
    taught(screen, *items, *road)
    table = Table(screen)
    card = laid("F05")
    gray = cv2.cvtColor(cv2.cvtColor(photograph(card), cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    marker = face_marker(table.game.deck, "F01")
    screen.shell.pictures.put(marker, kept(cut_out(gray, card[1])))
    play(screen, "fix inventory F01 F02")
    table.lay(p0="F05")
    if then == "a Finding":
        play(screen, "road R01")
    table.lay(p1="F06")
    assert isinstance(screen.page, PlayPage)
    if then == "a Finding":
        play(screen, "cross")
        table.lay()
    else:
        table.lay(p4="R07")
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
