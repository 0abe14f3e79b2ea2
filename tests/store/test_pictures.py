import shutil
from contextlib import closing

import pytest

from companion.store import backups
from companion.store.auto_backup import generations
from companion.store.games import Store
from companion.store.pictures import CardPicture, Pictures
from companion.store.text_file import write_text
from tests.games.road.learning.box import imported, learn, opened, shows
from tests.store.stored import add_game

DECK = 'format = 1\nname = "Mine"\nland = [{ id = "L01", roads = 2 }]\n'


def picture(content):
    return CardPicture(content.encode() * 50, (0, 0, 9, 0, 9, 9, 0, 9), 1.0)


def picture_files(folder):
    files = (folder / "pictures").glob("*.picture")
    return {int(file.name.partition("-")[0]): file for file in files}


def fill(folder, **pictures):
    write_text(folder / "my-deck.toml", DECK)
    with closing(Store(folder)) as store:
        add_game(store, 2)
        for name, marker in pictures.items():
            store.pictures.put(marker, picture(name))


def held(folder):
    with closing(Store(folder)) as store:
        return dict(store.pictures.all)


def test_copies_share_every_change_to_their_picture(tmp_path):
    pictures = Pictures(tmp_path)
    for marker, name in ((1000, "can"), (1001, "can"), (1003, "rope")):
        pictures.put(marker, picture(name))
    pictures.change(pictures.all[1001], jpeg=b"sharper")
    again = Pictures(tmp_path)
    assert (again.copies(1000), again.all[1000].jpeg) == ([1000, 1001], b"sharper")
    assert again.all[1003] == picture("rope")


def test_a_change_does_not_bring_back_a_picture_that_was_forgotten_meanwhile(tmp_path):
    pictures = Pictures(tmp_path)
    pictures.put(1000, old := picture("can"))
    pictures.put(1000)
    pictures.change(old, jpeg=b"sharper")
    assert not pictures.all
    assert not picture_files(tmp_path)


def flip_a_bit(file):
    data = bytearray(file.read_bytes())
    data[60] ^= 1
    file.write_bytes(data)


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: flip_a_bit(picture_files(folder)[1000]),
        lambda folder: flip_a_bit(folder / "pictures/record"),
        lambda folder: (folder / "pictures/record").unlink(),
        lambda folder: picture_files(folder)[1000].write_bytes(b""),
        lambda folder: shutil.rmtree(folder / "pictures"),
    ],
)
def test_damaged_or_lost_pictures_come_back_from_the_automatic_backup(tmp_path, damage):
    fill(tmp_path, cliff=1000, rope=1001)
    damage(tmp_path)
    assert held(tmp_path) == {1000: picture("cliff"), 1001: picture("rope")}
    assert Pictures(tmp_path).all == held(tmp_path)


def test_with_no_record_at_all_faces_find_their_cards_by_name(tmp_path):
    with opened(tmp_path) as (_store, learning):
        learn(learning, "Ford", "Mill")
        imported(learning, R01="Mill", R02="Ford")
    shutil.rmtree(tmp_path / "backups")
    (tmp_path / "pictures/record").unlink()
    with opened(tmp_path) as (_store, learning):
        assert shows(learning) == {"R01": "Mill", "R02": "Ford"}


def test_a_new_picture_alone_earns_a_backup_and_the_others_are_not_written_again(tmp_path):
    fill(tmp_path, cliff=1000)
    with closing(Store(tmp_path)) as store:
        store.pictures.put(1001, picture("rope"))
    new, old = (picture_files(generation) for generation in generations(tmp_path)[:2])
    assert (set(new), set(old)) == ({1000, 1001}, {1000})
    assert new[1000].samefile(old[1000])
    assert not new[1000].samefile(picture_files(tmp_path)[1000])


def test_a_restore_brings_the_backup_s_pictures_and_keeps_those_it_replaces(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    fill(here, cliff=1000, rope=1001)
    fill(there, bridge=1000)
    backup = backups.back_up(there, tmp_path).folder
    assert backups.contents(backup).endswith("1 picture")
    replaced = backups.restore(here, backup).folder
    assert held(here) == {1000: picture("bridge")}
    backups.restore(here, replaced)
    assert held(here) == {1000: picture("cliff"), 1001: picture("rope")}


def test_a_backup_that_lacks_a_picture_does_not_have_all_of_an_older_one(tmp_path):
    fill(data := tmp_path / "data", cliff=1000)
    older = backups.back_up(data, tmp_path).folder
    Pictures(data).put(1000)
    newer = backups.back_up(data, tmp_path).folder
    assert (backups.has_all(newer, [older]), backups.has_all(older, [newer])) == (False, True)
