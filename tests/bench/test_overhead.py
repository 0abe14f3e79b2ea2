"""Whole games under the simulated overhead camera, from its frames to the real screens."""

from dataclasses import replace

import pytest

from tests.ui.screen import Screen  # isort: skip (it opens the window)

from companion.bench.checked_game import CheckedGame
from companion.bench.overhead import long_game, measure
from companion.games.road.bot.player import Bot
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import practice_deck
from companion.games.road.overhead import reaction as overhead_reaction
from companion.games.road.rules.cards import Kind
from companion.hardware.scanner import Scanner

MOST_GROWTH_MB = 50  # a sound run grows by about 20


def play(deck, seed):
    with Screen() as screen:
        return CheckedGame(screen, Bot(deck), seed, glare=False).play()


def few_encounters():
    """Every Road card brings Encounters, of which there are so few that they come round again."""
    deck = practice_deck()
    others = [c for c in deck.ids[Kind.ENCOUNTER][3:] if not deck.cards[c].known_as("punk-gang")]
    deck = replace(deck, cards={key: c for key, c in deck.cards.items() if key not in others})
    lines = {"cross": "encounter 2", "bypass": "no", "turn_around": "no"}
    return amended(deck, [(c, *line) for c in deck.ids[Kind.ROAD] for line in lines.items()])


@pytest.mark.slow
def test_whole_games_misread_no_card():
    figures = dict(measure(3, seed=1, glare=False))
    assert figures["Overhead games finished"].startswith("3 of 3")
    assert (figures["Wrong, doubled, missed"], figures["Decisions skipped"]) == ("0, 0, 0", "0")


@pytest.mark.slow
def test_glare_costs_touches_and_never_a_wrong_move():
    figures = dict(measure(2, seed=100))
    assert figures["Overhead games finished"].startswith("2 of 2")
    wrong, doubled, missed = map(int, figures["Wrong, doubled, missed"].split(", "))
    assert (wrong, doubled, figures["Decisions skipped"]) == (0, 0, "0")
    assert missed > 0
    assert figures["Needed Confirm, or picking by name"].endswith(f", {missed} (those missed)")


def growth(figures):
    return int(figures["Growth since the first of those"].removesuffix(" MB"))


@pytest.mark.slow
def test_a_long_game_fills_its_minutes_with_idle_handling_in_bounded_memory():
    figures = dict(long_game(seed=1, minutes=3, glare=False))
    assert figures["Long game finished"].startswith("1 of 1")
    assert figures["Wrong, doubled, missed"] == "0, 0, 0"
    assert figures["Resident memory"].endswith("MB at 3 min")
    assert growth(figures) < MOST_GROWTH_MB


@pytest.mark.slow
def test_the_memory_bound_notices_a_leak(monkeypatch):
    see, kept = Scanner.see, []

    def leaky(scanner, frame):
        kept.append(frame.image[:100].copy())  # a tenth of it
        see(scanner, frame)

    monkeypatch.setattr(Scanner, "see", leaky)
    assert growth(dict(long_game(seed=1, minutes=2, glare=False))) > MOST_GROWTH_MB


@pytest.mark.slow
def test_reshuffled_encounters_come_round_again():
    counts = play(few_encounters(), 2)
    assert (counts["finished"], counts["missed"]) == (1, 0)
    assert counts["shuffles"] > 0


@pytest.mark.slow
def test_the_benchmark_notices_a_wrong_back(monkeypatch):
    def always_attack(self, game, table, face_up):
        return overhead_reaction.TopBack("attack", sure=True)

    monkeypatch.setattr(overhead_reaction.EncounterDeck, "top", always_attack)
    counts = play(few_encounters(), 1)
    assert (counts["wrong"], counts["finished"]) == (1, 0)
