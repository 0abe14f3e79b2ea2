"""Which card a picture belongs to, when the deck changes under it."""

import errno
import zlib
from pathlib import Path

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from card_markers import NO_CARDS, Series, marker_of
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.library import Library, empty_deck
from companion.games.road.deck.stickers import card_for, face_marker
from companion.games.road.game import GAME
from companion.games.road.learning.adoption import adopt_whole
from companion.games.road.learning.pile import DeckFull, Pile
from companion.games.road.rules.cards import Kind
from companion.problem import Problem
from companion.store.pictures import MOST_VIEWS
from tests.games.road.learning.box import deck_of, imported, learn, opened, picture, shows, waiting


@pytest.fixture
def learning(tmp_path):
    with opened(tmp_path) as (_store, learning):
        yield learning


def teach(learning, *values):
    deck = learning.follow()
    learning.teach(deck, amended(deck, [text.split(" ", 2) for text in values]))


def go_back(learning):
    learning.library.revert(learning.library.earlier()[0])


def gully(turn_around):
    return {"name": "Gully", "turn_around": str(turn_around)}


def test_pictures_follow_their_names_into_another_deck_and_back(learning):
    learn(learning, "Ford", "Forêt", "Destroyed Church", "Quary")
    before = shows(learning)
    imported(learning, R01="FORET", R02="Ford", R03="Destroyed Road", R04="Quarry")
    assert shows(learning) == {"R01": "Forêt", "R02": "Ford"}
    assert waiting(learning) == ["Destroyed Church", "Quary"]
    go_back(learning)
    assert (shows(learning), waiting(learning)) == (before, [])


@pytest.mark.parametrize("app_open", [False, True])
def test_a_named_picture_never_takes_a_card_with_no_name(learning, app_open):
    learn(learning, "Ford")
    imported(learning, app_open=app_open, R01={"turn_around": "3"})
    assert (shows(learning), waiting(learning)) == ({}, ["Ford"])
    imported(learning, R07="Ford")
    assert shows(learning) == {"R07": "Ford"}


def test_an_open_app_does_not_add_again_a_card_that_an_import_has_moved(learning):
    learn(learning, "Ford", "Mill")
    deck = imported(learning, app_open=True, R07="Ford")
    assert (shows(learning), deck.cards["R01"].values) == ({"R07": "Ford", "R02": "Mill"}, {})


def test_a_picture_with_no_name_stays_only_while_its_card_is_unchanged(learning):
    Pile(learning, Kind.ROAD).learn(replace(picture("unread"), read=""))
    imported(learning, R02="Ford")
    assert shows(learning) == {"R01": "unread"}
    imported(learning, R01="Ford")
    assert (shows(learning), waiting(learning)) == ({}, ["unread"])


@pytest.mark.parametrize(
    ("theirs", "expected"),
    [
        ({"R01": gully(2), "R02": gully(1)}, {"R01": "two", "R02": "one"}),
        ({"R01": gully(2)}, {"R01": "two"}),
        ({"R05": gully(2), "R06": gully(3)}, {"R05": "two", "R06": "one"}),
        ({"R01": gully(3), "R02": gully(4)}, {}),
    ],
)
def test_values_tell_apart_cards_of_one_name(learning, theirs, expected):
    for cardboard in ("one", "two"):
        Pile(learning, Kind.ROAD).learn(picture(cardboard, "Gully"))
    teach(learning, "R01 turn_around 1", "R02 turn_around 2")
    imported(learning, **theirs)
    assert shows(learning) == expected


def test_renaming_in_the_app_keeps_the_picture_and_so_does_going_back(learning):
    learn(learning, "Fjord")
    teach(learning, "R01 name Ford")
    assert shows(learning) == {"R01": "Fjord"}
    go_back(learning)
    assert (learning.follow().cards["R01"].name, shows(learning)) == ("Fjord", {"R01": "Fjord"})


def test_a_scan_follows_an_import_at_once_and_writes_nothing(tmp_path):
    with opened(tmp_path) as (_store, learning):
        learn(learning, "Ford", "Mill")
    Library(tmp_path).replace(deck_of(R01="Mill", R02="Ford"))
    before = {file: file.read_bytes() for file in (tmp_path / "pictures").iterdir()}
    pictures = GAME.pictures(tmp_path).all
    assert all(GAME.card_name(m, tmp_path) == pictures[m].jpeg.decode() for m in pictures)
    assert len(pictures) == 2
    assert before == {file: file.read_bytes() for file in (tmp_path / "pictures").iterdir()}


def test_a_merge_keeps_both_pictures_and_going_back_parts_them(learning):
    learn(learning, "Ford", "Fjord")
    teach(learning, "R02 turn_around 2")
    learning.merge(learning.deck.cards["R02"], learning.deck.cards["R01"])
    assert learning.deck.cards["R01"].values == {"name": "Ford", "turn_around": 2}
    assert (untouched(learning.deck.cards["R02"]), shows(learning)) == (True, {"R01": "Ford+Fjord"})
    go_back(learning)
    assert shows(learning) == {"R01": "Ford", "R02": "Fjord"}


def test_undo_and_redo_leave_a_waiting_picture_of_the_same_id_alone(learning):
    learn(learning, "Ford")
    imported(learning)
    (mill,) = learn(learning, "Mill")
    learning.undo(mill.step)
    assert (mill.id, shows(learning), waiting(learning)) == ("R01", {}, ["Ford"])
    learn(learning, "Silo")
    learning.redo(mill.step)
    assert (shows(learning), waiting(learning)) == ({"R01": "Silo", "R02": "Mill"}, ["Ford"])


def test_the_owner_says_which_card_a_waiting_picture_is_and_can_take_that_back(learning):
    learn(learning, "Tin Can", kind=Kind.FINDING)
    cup = imported(learning, F09="Tin Cup").cards["F09"]
    step = learning.learn(cup, cup, waiting=next(iter(learning.waiting())))
    assert (shows(learning), waiting(learning)) == ({"F09": "Tin Can"}, [])
    learning.undo(step)
    assert (shows(learning), waiting(learning)) == ({}, ["Tin Can"])


def test_a_card_keeps_its_first_view_and_the_latest_few(learning):
    learn(learning, "Ford")
    card = learning.deck.cards["R01"]
    steps = [learning.learn(card, card, picture(str(n))) for n in range(MOST_VIEWS)]
    assert shows(learning) == {"R01": "Ford+1+2+3"}
    learning.undo(steps[-1])
    assert shows(learning) == {"R01": "Ford+0+1+2"}


def test_a_trade_card_waits_for_its_letter_and_a_full_deck_is_refused(learning):
    (compass,) = learn(learning, "Compass", kind=Kind.TRADE)
    assert (compass.id, compass.marker >= NO_CARDS, waiting(learning)) == ("", True, ["Compass"])
    imported(learning, OC="Compass")
    assert shows(learning) == {"OC": "Compass"}
    learn(learning, *"abcdefghi", kind=Kind.FATALITY)
    with pytest.raises(DeckFull):
        learn(learning, "j", kind=Kind.FATALITY)


def test_adopting_a_whole_deck_moves_the_owner_s_cards_out_of_its_way(learning):
    learn(learning, "Ford", "Mill", "Silo")
    teach(learning, "R01 cross life-1", "R02 turn_around 4")
    adopt_whole(
        learning, deck_of(R01={"turn_around": "3"}, R02="Well", R05=gully(1) | {"name": "ford"})
    )
    cards = learning.deck.cards
    assert shows(learning) == {"R05": "Ford", "R04": "Mill", "R03": "Silo"}
    assert (cards["R01"].values, cards["R04"].values["turn_around"]) == ({"turn_around": 3}, 4)
    assert set(cards["R05"].values) == {"name", "turn_around", "cross"}


def test_a_sticker_whose_id_a_bare_card_took_gets_a_card_of_its_own(learning):
    learn(learning, "Ford")
    stickers = [marker_of(Series.OWN, card) for card in ("R01", "R40", "R01", "R02")]
    for sticker in stickers:
        learning.make_way(sticker)
    deck = learning.deck
    bearers = [card_for(deck, sticker) for sticker in stickers]
    assert len({card.id for card in bearers}) == 3
    assert all(map(untouched, bearers))
    assert card_for(deck, face_marker(deck, "R01")).name == "Ford"


def test_on_a_full_disk_pictures_still_follow_and_no_file_changes(learning, monkeypatch):
    def full(*_paths):
        raise OSError(errno.ENOSPC, "full")

    learn(learning, "Ford", "Mill")
    Library(learning.library.folder).replace(deck_of(R01="Mill", R02="Ford"))
    monkeypatch.setattr(Path, "replace", full)
    assert shows(learning) == {"R01": "Mill", "R02": "Ford"}
    with pytest.raises(Problem):
        learn(learning, "Silo")
    assert (shows(learning), waiting(learning)) == ({"R01": "Mill", "R02": "Ford"}, [])


def test_pictures_as_version_0_2_filed_them_open_whole_and_stay_where_they_are(tmp_path):
    Library(tmp_path).replace(deck_of(R01="Ford", R02="Well", R03="Mill", R04="Silo"))
    faces = {card: face_marker(empty_deck(), card) for card in ("R01", "R02", "R05", "R06")}
    files = {
        faces["R01"]: "Ford",
        faces["R02"]: "Mill",  # an import that the app had not seen yet
        faces["R05"]: "",
        10_000 + faces["R06"]: "Gully",
        marker_of(Series.OWN, "R04"): "",
        marker_of(Series.BACK, "trade"): "",
        NO_CARDS: "",
    }
    (tmp_path / "pictures").mkdir()
    for marker, name in files.items():
        body = msgpack.encode(replace(picture(name or str(marker)), name=name))
        file = tmp_path / f"pictures/{marker}.picture"
        file.write_bytes(msgpack.encode((zlib.crc32(body), body)))
    for _start in range(2):
        with opened(tmp_path) as (_store, learning):
            sticker = str(marker_of(Series.OWN, "R04"))
            assert shows(learning) == {
                "R01": "Ford",
                "R03": "Mill",
                "R04": sticker,
                "R05": str(faces["R05"]),
            }
            assert (waiting(learning), learning.is_ignored(NO_CARDS)) == (["Gully"], True)
            assert {marker_of(Series.BACK, "trade"), NO_CARDS} <= learning.pictures.all.keys()
    assert all((tmp_path / f"pictures/{marker}.picture").exists() for marker in files)
