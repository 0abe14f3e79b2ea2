"""Every screen fits: in both languages, at both sizes, and with large text."""

import pkgutil
from functools import cache
from importlib import import_module
from statistics import median

import pytest

from tests.ui import gallery  # isort: skip (it opens the window)

import companion.ui
from companion.core.views import Chip
from companion.games.road.deck.file import practice_deck
from companion.games.road.demo.autopilot import play_game, start_game
from companion.games.road.view.faces import face
from companion.games.travel.screens.sheet import Sheet
from companion.language import LANGUAGES
from companion.store.games import Store
from companion.ui import parts
from companion.ui.game_screens import new_page
from companion.ui.geometry import Box
from companion.ui.page import Page
from tests.ui.tours import scenarios
from tests.ui.tours.road import MOMENTS, seat


class OneCard(Page):
    def draw(self, p):
        parts.card_face(p, self.card, Box(0, 0, 176, 290))


@cache
def toured(part, language):
    """The faults of a tour, and the kinds of page and names of screens that it came to."""
    faults, pages, names = [], set(), set()
    for name, screen in gallery.tour(part, language):
        pages.add(type(screen.page))
        names.add(name)
        for look in gallery.looks(screen):
            faults += [f"{name}, {look}: {fault}" for fault in gallery.faults(screen)]
    return faults, pages, names


def kinds_of(page):
    for kind in page.__subclasses__():
        yield from (kind, *kinds_of(kind))


def with_tours_in(language):
    """Tests that share a language's tours run in one process, so that each is made once."""
    return pytest.mark.xdist_group(f"tours-{language}")


@pytest.mark.slow
@pytest.mark.parametrize("language", [pytest.param(c, marks=with_tours_in(c)) for c in LANGUAGES])
@pytest.mark.parametrize("part", gallery.TOURS, ids=lambda part: part.__name__)
def test_nothing_is_cut_off_overlaps_or_is_too_small(part, language):
    assert toured(part, language)[0] == []


@pytest.mark.slow
@with_tours_in("fr")
def test_the_gallery_has_every_page():
    for module in pkgutil.walk_packages(companion.ui.__path__, "companion.ui."):
        import_module(module.name)
    visited = {
        base for part in gallery.TOURS for page in toured(part, "fr")[1] for base in page.mro()
    }
    pages = {page for page in kinds_of(Page) if page.__module__.startswith("companion.")}
    # A sheet and its keypads are drawn inside a trip's page, and never opened.
    inset = {page for page in pages if page.__module__ == Sheet.__module__}

    assert pages - inset - visited == set()


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_beat_and_ending_is_read_without_scrolling(language):
    for name, screen in gallery.tour(scenarios.every_passage, language):
        assert (name, gallery.faults(screen), screen.shell.stage.painter.scrolls) == (name, [], [])


@pytest.mark.slow
@pytest.mark.parametrize("seed", [3, 4])
def test_a_whole_game_fits_in_french_with_large_text(screen, seed):
    screen.touch_all("settings", "screen.language", "screen.large_text", "close", "demo")
    screen.page.seed = seed
    for _input in play_game(screen, start_game(screen, seed)):
        assert gallery.faults(screen) == []
    assert "Accueil" in screen.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_practice_card_fits_its_face(screen, language):
    screen.shell.change("screen", "language", language)
    deck, page = practice_deck(), OneCard(screen.shell)
    screen.shell.open(page)
    for card in deck.cards:
        page.card = face(deck, card)
        screen.shell.stage.redraw()
        assert screen.faults() == []


def test_large_text_is_larger(screen):
    def heights():
        screen.shell.stage.redraw()
        return [written.box.h for written in screen.shell.stage.painter.written]

    seat(screen, MOMENTS["road"])
    usual = heights()
    screen.shell.change("screen", "large_text", True)

    assert median(large / small for large, small in zip(heights(), usual, strict=True)) > 1.1


class Crammed(Page):
    def draw(self, p):
        parts.chips(p, [Chip("life", "+1")] * 9, Box(0, 200, 60, 20))
        parts.plate(p, "narrow", Box(0, 0, 64, 64), self.back)
        p.text("Wider than its button", Box(4, 4, 300, 30))


def test_dropped_chips_and_spilt_text_are_faults(screen):
    screen.shell.act(lambda: screen.shell.open(Crammed(screen.shell)))

    dropped, spilt = gallery.faults(screen)
    assert dropped.startswith("cut off: +1")
    assert spilt == "spills out of narrow: Wider than its button"


def test_a_long_press_explains_a_symbol_in_the_terms_of_its_game(screen):
    screen.shell.act(lambda: screen.shell.open(new_page("convoy", screen.shell, Store(None))))
    screen.touch("start")
    stage = screen.shell.stage
    screen.shell.explain(*dict(stage.painter.symbols[::-1])["road"].centre)

    assert "How far the convoy has travelled." in screen.text
