import tomllib
from collections import Counter
from importlib.resources import files

import numpy as np
import pytest

from companion.art.silhouette import silhouette
from companion.games.road.scenarios.pictures import subjects


@pytest.mark.slow
def test_every_story_picture_is_dark_legible_and_of_the_one_palette():
    pictures = {name: silhouette(subject, 36, 36) for name, subject in subjects().items()}
    colours = np.unique(np.concatenate(list(pictures.values())).reshape(-1, 3), axis=0)

    assert len(colours) <= 256
    assert [name for name, each in pictures.items() if each.mean() > 90] == []
    assert [name for name, each in pictures.items() if each.std() < 8] == []


def test_no_two_files_of_subjects_use_the_same_name():
    folder = files("companion.config").joinpath("subjects")
    texts = (file.read_text("utf-8") for file in folder.iterdir() if file.name.endswith(".toml"))
    tables = (table for text in texts for table in tomllib.loads(text).items())
    uses = Counter((heading, name) for heading, table in tables for name in table)

    assert [name for name, count in uses.items() if count > 1] == []
