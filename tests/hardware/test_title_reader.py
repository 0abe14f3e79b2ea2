import multiprocessing
import os
import sys
import time
from contextlib import closing

import numpy as np
import pytest

from companion.hardware.title_reader import TitleReader, serve
from companion.vision.layouts.box_reader import DeckAnswer, DeckQuestion
from companion.vision.photo import Photo, rectangle, turned
from companion.vision.titles.titles import Title
from tests.vision.lettering import lettered, photographed

LARGE = Photo(np.zeros((800, 600, 3), np.uint8), rectangle(600, 800))  # more than a pipe holds


def introduces_itself(parent):
    while True:
        parent.recv()
        parent.send(Title(str(os.getpid()), os.nice(0)))


def dies(parent):
    parent.recv()
    os._exit(1)


def hangs(parent):
    time.sleep(600)


def lacks_the_library(parent):
    sys.modules["onnxruntime"] = None
    serve(parent)


def hands_over_layouts(parent):
    layouts = b"none"
    while True:
        question = parent.recv()
        if question is None:
            parent.send(str(os.getpid()).encode())
        elif isinstance(question, bytes):
            layouts = question
        else:
            parent.send(DeckAnswer(Title(layouts.decode(), os.getpid())))


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def answers(reader, count):
    found = []
    wait_until(lambda: found.extend(reader.answers()) or len(found) >= count)
    return found


def children():
    return {child.pid for child in multiprocessing.active_children()}


@pytest.mark.slow
def test_a_title_comes_back_under_its_key_and_a_card_out_of_view_does_no_harm():
    picture, corners = photographed(lettered(("Old Bridge", 480, 60)), 400)
    with closing(TitleReader()) as reader:
        reader.ask("outside", Photo(picture, corners - 5000))
        reader.ask(("road", 1), Photo(picture, turned(corners, 1)))

        assert answers(reader, 2) == [("outside", Title()), (("road", 1), Title("Old Bridge", 3))]


@pytest.mark.slow
def test_the_child_runs_at_low_priority_and_only_while_there_are_questions():
    before = children()
    with closing(TitleReader(idle=0.2, work=introduces_itself)) as reader:
        assert children() <= before
        reader.ask(1, LARGE)
        reader.ask(2, LARGE)
        (_, first), (_, second) = answers(reader, 2)
        assert first == second
        assert first.quarters == 10

        wait_until(lambda: int(first.text) not in children())
        reader.ask(3, LARGE)
        assert answers(reader, 1)[0][1].text not in ("", first.text)


@pytest.mark.slow
def test_a_child_that_ends_leaves_its_layouts_to_the_next():
    with closing(TitleReader(idle=0.2, work=hands_over_layouts)) as reader:
        reader.ask(1, DeckQuestion("road", {}))
        first = answers(reader, 1)[0][1].title
        wait_until(lambda: first.quarters not in children())
        reader.ask(2, DeckQuestion("road", {}))

        assert (first.text, answers(reader, 1)[0][1].title.text) == ("none", str(first.quarters))


@pytest.mark.slow
@pytest.mark.parametrize(("work", "patience"), [(dies, 60), (hangs, 0.3), (lacks_the_library, 60)])
def test_a_failing_child_gives_empty_titles_and_one_complaint(work, patience, caplog):
    with closing(TitleReader(patience=patience, work=work)) as reader:
        reader.ask(1, LARGE)
        reader.ask(2, LARGE)

        assert answers(reader, 2) == [(1, Title()), (2, Title())]
    assert reader.answers() == []
    assert len(caplog.records) == 1


def test_asking_never_waits_for_the_child_and_closing_answers_what_is_open(caplog):
    before = children()
    reader = TitleReader(patience=600, work=hangs)
    for key in range(3):
        reader.ask(key, LARGE)
    wait_until(lambda: children() - before)
    assert reader.answers() == []

    reader.close()
    reader.ask(3, LARGE)

    assert sorted(answers(reader, 4)) == [(key, Title()) for key in range(4)]
    wait_until(lambda: children() <= before)
    assert not caplog.records
