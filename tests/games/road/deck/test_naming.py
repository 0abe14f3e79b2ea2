import pytest

from card_markers import Series, marker_of
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.card_pictures import give_picture, make_way, merged, picture_of
from companion.games.road.deck.file import parse_deck
from companion.games.road.deck.lesson import changed, untouched
from companion.games.road.deck.library import Library, empty_deck
from companion.games.road.deck.naming import new_card, spelled, with_name
from companion.games.road.deck.renaming import follow_names
from companion.games.road.deck.stickers import card_for, face_marker
from companion.games.road.rules.cards import Kind
from companion.language import CARD, translations
from companion.store.pictures import CardPicture, Pictures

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


def named(deck=EMPTY, **names):
    for card, name in names.items():
        deck = with_card(deck, changed(deck.cards[card], {"name": name}))
    return deck


def learn(pictures, card, name):
    picture = CardPicture(name.encode(), (0, 0, 9, 0, 9, 9, 0, 9), 1.0)
    give_picture(EMPTY, pictures, changed(EMPTY.cards[card], {"name": name}), picture)


def shows(deck, pictures):
    found = {card: picture_of(deck, pictures, card) for card in deck.cards}
    return {card: picture.jpeg.decode() for card, picture in found.items() if picture}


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
def test_only_a_small_slip_is_mended_to_a_known_name(read, name):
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


def test_a_sticker_whose_id_a_bare_card_took_gets_a_card_of_its_own(tmp_path):
    library, pictures = Library(tmp_path), Pictures()
    library.teach(EMPTY, named(R01="Ford"))
    learn(pictures, "R01", "Ford")
    stickers = [marker_of(Series.OWN, card) for card in ("R01", "R40", "R01", "R02")]
    for sticker in stickers:
        make_way(library, pictures, sticker)
    deck = library.load()
    bearers = [card_for(deck, sticker) for sticker in stickers]
    assert len({card.id for card in bearers}) == 3
    assert all(map(untouched, bearers))
    assert card_for(deck, face_marker(deck, "R01")).name == "Ford"


def test_faces_follow_their_names_into_another_deck_and_back():
    pictures = Pictures()
    for card, name in (("R01", "Ford"), ("R02", "Gully"), ("R03", "Mill"), ("R04", "Quary")):
        learn(pictures, card, name)
    ours = named(R01="Ford", R02="Gully", R03="Mill", R04="Quary")
    theirs = named(R01="Gully", R02="Ford", R03="Silo", R04="Quarry")
    follow_names(theirs, pictures)
    assert shows(theirs, pictures) == {"R01": "Gully", "R02": "Ford", "R04": "Quary"}
    follow_names(ours, pictures)
    assert shows(ours, pictures) == {"R01": "Ford", "R02": "Gully", "R03": "Mill", "R04": "Quary"}


def test_merging_keeps_all_that_either_entry_knew_and_frees_the_other():
    pictures, deck = Pictures(), named(R01="Ford", R02="Fjord")
    deck = with_card(deck, changed(deck.cards["R02"], {"turn_around": 2}))
    learn(pictures, "R02", "Fjord")
    deck = merged(deck, pictures, deck.cards["R02"], deck.cards["R01"])
    assert deck.cards["R01"].values == {"name": "Ford", "turn_around": 2}
    assert (untouched(deck.cards["R02"]), shows(deck, pictures)) == (True, {"R01": "Fjord"})
