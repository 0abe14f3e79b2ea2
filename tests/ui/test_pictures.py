import re

import pytest

from tests.ui import gallery, pictures  # isort: skip (it opens the window)

from PIL import Image

from tests.test_manual import PAGES
from tests.ui.film import turn
from tests.ui.test_gallery import toured, with_tours_in


def test_the_manual_shows_just_the_pictures_that_the_command_makes():
    shown = {
        (page.parent / file).resolve()
        for page in PAGES
        for file in re.findall(r"!\[[^]]*\]\(([^)]*)\)", page.read_text("utf-8"))
        if not file.endswith(".svg")  # the wiring is a drawing, and no screen
    }
    folder = pictures.FOLDER.resolve()

    assert shown == {folder / file for file in pictures.FILES} == set(folder.iterdir())


@pytest.mark.slow
@with_tours_in("en")
@pytest.mark.parametrize("part", pictures.STILLS, ids=lambda part: part.__name__)
def test_each_picture_is_a_screen_of_the_gallery(part):
    assert part in gallery.TOURS
    assert set(pictures.STILLS[part].values()) <= toured(part, "en")[2]


@pytest.mark.slow
def test_only_the_named_picture_is_made(tmp_path):
    pictures.remake(tmp_path, ["home.png"])
    with pytest.raises(SystemExit, match=r"no picture called hom$"):
        pictures.remake(tmp_path, ["road.png", "hom"])

    (file,) = tmp_path.iterdir()
    with Image.open(file) as picture:
        assert (file.name, picture.size) == ("home.png", (800, 480))


@pytest.mark.slow
def test_the_filmed_turn_is_played_to_its_end_and_each_move_is_seen_in_motion():
    moving = ""
    for _step, screen in gallery.tour(turn, "en"):
        moving += "m" if screen.shell.stage.motion.moving else " "
        keys = screen.keys

    assert "F05" in keys
    assert [len(run) > 5 for run in moving.split()] == [True] * 3
    assert moving[0] == moving[-1] == " "


def test_the_film_loops_and_is_light():
    file = pictures.FOLDER / pictures.FILM
    with Image.open(file) as film:
        assert (film.info["loop"], film.is_animated) == (0, True)
    assert file.stat().st_size < 1_500_000
