import pytest

from companion.games.road.deck.file import parse_deck
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.library import empty_deck
from companion.games.road.deck.naming import new_card, spelled, with_name
from companion.games.road.rules.cards import Kind
from companion.language import CARD, translations

EMPTY = empty_deck()
SHARED = parse_deck(
    """format = 1
name = "A friend's"
road = [
  { id = "R07", name = "Ford", turn_around = 1, bypass = "no", cross = "life-1", sticker = "S01" },
  { id = "R08", name = "Gully", turn_around = 1, bypass = "no", cross = "life-1" },
  { id = "R09", name = "Gully", turn_around = 2, bypass = "no", cross = "life-1" },
]""",
    "shared",
)


@pytest.mark.parametrize(
    ("read", "name"),
    [
        ("RAISED BRIDGE", "Raised Bridge"),
        ("Raised Bndge", "Raised Bndge"),
        ("Raised Bridqe", "Raised Bridge"),
        ("Robe", "Robe"),
        ("L'ÉTANG GELÉ", "L'étang Gelé"),
        ("", ""),
    ],
)
def test_only_a_small_slip_is_corrected_to_a_known_name(read, name):
    assert spelled(read, EMPTY, None) == name


@pytest.mark.parametrize("name", translations(CARD, "Hammer"))
def test_a_name_from_the_rulebook_brings_what_that_states_in_either_language(name):
    card = new_card(EMPTY, EMPTY.ids[Kind.FINDING], name, None)
    assert (card.title, card.values["strength"], card.missing) == (name, 2, ("value", "weight"))


def test_a_name_never_overrules_what_the_owner_has_taught():
    taught = changed(EMPTY.cards["F01"], {"strength": 3})
    assert with_name(EMPTY, taught, "Hammer", None).values["strength"] == 3


def test_an_adopted_deck_brings_the_whole_card_but_not_its_sticker():
    card = new_card(EMPTY, EMPTY.ids[Kind.ROAD], "FORD", SHARED)
    assert (card.id, card.missing, "sticker" in card.values) == ("R01", (), False)


def test_what_two_cards_of_one_name_disagree_on_is_left_to_be_asked():
    assert new_card(EMPTY, ["R01"], "Gully", SHARED).missing == ("turn_around",)
    assert new_card(SHARED, SHARED.ids[Kind.ROAD], "Gully", None) is None


def test_a_trade_card_takes_no_free_letter():
    assert new_card(EMPTY, EMPTY.ids[Kind.TRADE], "Sword", None) is None
    assert new_card(EMPTY, EMPTY.ids[Kind.TRADE], "Old Bible", None).id == "GB"
