import pickle

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from companion.vision import CardReader
from companion.vision.faces.kept_photo import kept
from companion.vision.layouts.box_reader import BoxReader, DeckQuestion, TaughtCard
from companion.vision.layouts.pictograms import Pictograms
from companion.vision.layouts.steps import added_up
from companion.vision.photo import Photo, turned
from tests.vision.lettering import FONT, photographed

pytestmark = pytest.mark.slow

INK, PAPER, RED = (30, 30, 30), (215, 225, 230), (40, 40, 210)
CORNERS = {"life": 3, "finding": 4, "encounter": 5}
FRAMES = {"event": (200, 120, 40), "place": (40, 160, 60)}
TAUGHT = [
    {"cost": "1", "line": ("life-1",), "kind": "event"},
    {"cost": "2", "line": ("finding", "life-2"), "kind": "place"},
    {"cost": "no", "line": ("life-1", "/", "finding"), "kind": "place"},
    {"cost": "3", "line": "no", "kind": "event"},
    {"cost": "2", "line": ("finding", "life-1"), "kind": "event"},
    {"cost": "1", "line": ("life+1", "/", "finding"), "kind": "place"},
    {"cost": "3", "line": ("finding",), "kind": "place"},
    {"cost": "2", "line": ("life-2",), "kind": "event"},
    {"cost": "1", "line": ("finding",), "kind": "event"},
]


def photo(seed, cost="1", line="no", kind="event", name="", subtitle=""):
    """A number beside a ring, which is red if there is none, and a line after a bar."""
    rng = np.random.default_rng(seed)
    art = cv2.resize(rng.integers(40, 220, (9, 12, 3), np.uint8), (530, 300))
    card = Image.new("RGB", (630, 880), PAPER)
    card.paste(Image.fromarray(art), (50, 200))
    pen, font = ImageDraw.Draw(card), ImageFont.truetype(FONT, 60)
    pen.rectangle((0, 0, 629, 879), outline=FRAMES[kind], width=34)
    pen.text((315, 85), name, INK, ImageFont.truetype(FONT, 40), "mm")
    pen.text((315, 150), subtitle, INK, ImageFont.truetype(FONT, 52), "mm")
    pen.ellipse((70, 560, 130, 620), outline=RED if cost == "no" else INK, width=12)
    pen.text((150, 590), cost.replace("no", ""), INK, font, "lm")
    if line != "no":
        pen.polygon([(70, 720), (120, 745), (70, 770), (85, 745)], INK)
        x = 160
        for step in line:
            thing = step.rstrip("+-0123456789")
            if thing in CORNERS:
                pen.regular_polygon((x + 30, 745, 33), CORNERS[thing], fill=INK)
                x, step = x + 68, step.removeprefix(thing)
            pen.text((x, 745), step, INK, font, "lm")
            x += font.getlength(step) + 30
    return photographed(np.array(card), 520)


def reader_of(cards, pictograms=None):
    reader = CardReader(pictograms)
    for number, values in enumerate(cards):
        reader.learn(*photo(number, **values), values, number)
    return reader


def read(reader, **values):
    found = reader.read(*photo(99, **values))
    found.pop("name", None)
    return found


@pytest.fixture(scope="module")
def reader():
    return reader_of(TAUGHT)


@pytest.mark.parametrize(
    "values",
    [
        {"cost": "7", "line": ("life-2", "finding"), "kind": "place"},
        {"cost": "12", "line": ("finding", "/", "life-3"), "kind": "event"},
        {"cost": "?", "line": "no", "kind": "event"},
        {"cost": "no", "line": ("life+1",), "kind": "place"},
    ],
)
def test_values_and_lines_that_were_never_taught_are_read(reader, values):
    assert read(reader, **values) == values


def test_a_line_with_an_unknown_pictogram_is_left_blank(reader):
    assert "line" not in read(reader, line=("life-1", "encounter"))


def lit(card, shadow=None, softness=10, lamp=(1, 1, 1)):
    """Under a tinted lamp. A shadow's slanting edge crosses the line that far across the card."""
    picture, corners = card
    x, y = np.meshgrid(*map(np.arange, picture.shape[1::-1]))
    light = np.ones(x.shape)
    if shadow:
        left, right = corners[:2] + 745 / 880 * (corners[3] - corners[0])
        at = left + shadow * (right - left)
        light -= 0.25 * (1 + np.tanh((x - at[0] + 0.2 * (y - at[1])) / softness / 2))
    return (picture * light[..., None] * lamp).astype(np.uint8), corners


WARM, COOL = (0.65, 0.88, 1), (1, 0.88, 0.7)
LONG = {"cost": "2", "line": ("finding", "life-1", "finding"), "kind": "place"}


@pytest.mark.parametrize("light", [{"shadow": 0.4}, {"shadow": 0.6, "lamp": WARM}, {"lamp": COOL}])
def test_a_card_is_read_in_another_light_than_it_was_taught_in(reader, light):
    assert reader.read(*lit(photo(99, **LONG), **light)).items() >= LONG.items()


def test_cards_that_were_taught_in_changing_light_teach_their_lines_and_colours():
    reader = CardReader()
    for n, values in enumerate(TAUGHT):
        light = lit(photo(n, **values), 0.3 + n / 30, lamp=(WARM, COOL)[n % 2])
        reader.learn(*light, values)

    assert read(reader, **LONG) == LONG


@pytest.mark.parametrize("shadow", [0.3, 0.38, 0.45, 0.52, 0.6, 0.68])
def test_the_hard_edge_of_a_shadow_does_not_cut_a_line_short(reader, shadow):
    found = reader.read(*lit(photo(99, **LONG), shadow, softness=0.5))

    assert found.get("line") in (None, LONG["line"])


def test_a_number_in_rows_that_move_is_not_taken_from_a_row_that_it_equalled_on_the_first_card():
    def card(value, weight, top):
        card = Image.new("RGB", (630, 880), PAPER)
        pen, font = ImageDraw.Draw(card), ImageFont.truetype(FONT, 60)
        pen.rectangle((0, 0, 629, 879), outline=INK, width=20)
        for y, corners, text in ((top, 3, value), (top + 100, 4, weight)):
            pen.regular_polygon((100, y, 33), corners, fill=INK)
            pen.text((150, y), text, INK, font, "lm")
        return photographed(np.array(card), 520)

    reader = CardReader()
    for value, weight, top in (("2", "2", 660), ("2", "4", 560), ("5", "3", 560), ("3", "7", 560)):
        reader.learn(*card(value, weight, top), {"weight": weight})

    assert reader.read(*card("6", "4", 660)).get("weight") == "4"


def test_each_value_comes_with_its_piece_of_the_picture(reader):
    proposal = reader.propose(*photo(99, cost="no", line=("finding", "life-1")))

    ring, line = proposal["cost"].piece, proposal["line"].piece
    assert (ring[..., 2].astype(int) - ring[..., 0]).max() > 100
    assert max(ring.shape) < line.shape[1] < 300


def test_a_mistaught_card_is_listed_spoils_nothing_and_can_be_corrected_or_forgotten():
    right = {"cost": "3", "line": ("life-1",), "kind": "event"}
    reader = reader_of([*TAUGHT, TAUGHT[0]])
    wrong = {**right, "cost": "8", "line": ("finding",)}
    reader.learn(*photo(50, **right), wrong, "odd")

    assert read(reader, **right) == right
    found = {(each.key, each.field): each.read.value for each in reader.disagreements()}
    assert found == {("odd", "cost"): "3", ("odd", "line"): ("life-1",)}
    reader.correct("odd", right)
    assert reader.disagreements() == []
    for key in ("odd", *range(len(TAUGHT) + 1)):
        reader.forget(key)
    assert read(reader, **right) == {}


@pytest.mark.parametrize("printed", [("1", "2"), (("life-1",), ("finding", "life-2"))])
def test_a_value_that_is_not_printed_is_not_read_from_one_that_it_goes_with(printed):
    field, reader = "cost" if printed[0] == "1" else "line", CardReader()
    for n in range(10):
        values = {field: printed[n % 2]}
        reader.learn(*photo(n, **values), {**values, "mood": ("calm", "grim")[n % 2]})

    assert read(reader, **{field: printed[1]}) == {field: printed[1]}


def test_a_colour_is_not_trusted_while_it_could_go_with_the_values_by_chance():
    assert "kind" not in read(reader_of(TAUGHT[:6]), kind="place")


def test_a_number_that_is_not_printed_is_not_read_from_another_that_it_has_equalled():
    reader = reader_of([{"cost": "3"}, {"cost": "5"}])
    for cost in "12":
        reader.learn(*photo(int(cost) + 10, cost=cost), {"cost": cost, "age": cost})

    assert read(reader, cost="4") == {"cost": "4"}


def test_a_pictogram_learned_on_one_deck_is_read_on_another():
    shared, lines = Pictograms(), [{"line": values["line"]} for values in TAUGHT]
    other = reader_of([*lines[:3], {"line": ("encounter", "life-1")}], shared)
    other.study()

    assert read(reader_of(lines, shared), line=("encounter",)) == {"line": ("encounter",)}


def test_one_corrected_name_teaches_which_line_is_the_title():
    reader, first = CardReader(), photo(1, name="Old Mill", subtitle="Northern Waste")
    assert reader.read(*first) == {"name": "Northern Waste"}
    reader.learn(*first, {"name": "Old Mill"})

    assert reader.read(*photo(2, name="Dry Well", subtitle="Salt Coast")) == {"name": "Dry Well"}


def test_a_box_reads_a_card_that_is_upside_down_after_being_handed_to_another_process():
    cards = [{**values, "name": "Old Mill"} for values in TAUGHT[:3]]
    taught = {str(n): TaughtCard(kept(photo(n, **card)), card) for n, card in enumerate(cards)}
    box = BoxReader()
    box.answer(DeckQuestion("road", taught))
    picture, corners = photo(9, cost="4", name="Dry Well")

    question = DeckQuestion("road", taught, Photo(picture, turned(corners, 2)))
    answer = pickle.loads(pickle.dumps(box)).answer(question)

    assert answer.title[:2] == ("Dry Well", 2)
    assert answer.values["cost"].value == "4"


def test_a_box_follows_a_changed_value_and_a_card_that_is_taken_back():
    taught = {str(n): TaughtCard(kept(photo(n, **card)), card) for n, card in enumerate(TAUGHT)}
    mistaught = {**taught, "0": taught["0"]._replace(values={**TAUGHT[0], "cost": "8"})}
    box, new = BoxReader(), photo(20, cost="4")

    assert list(box.answer(DeckQuestion("road", mistaught, check=True)).disagreements) == ["0"]
    assert not box.answer(DeckQuestion("road", taught, check=True)).disagreements
    assert box.answer(DeckQuestion("road", taught, new, True)).values["cost"].value == "4"
    assert "cost" not in box.answer(DeckQuestion("road", {"0": taught["0"]}, new, True)).values


def test_repeated_pictograms_are_counted():
    steps = ("finding", "finding", "life-1", "life-1", "/", "vision")

    assert added_up(steps) == ("finding 2", "life-2", "/", "vision")
