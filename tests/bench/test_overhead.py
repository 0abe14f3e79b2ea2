"""Whole games under the simulated overhead camera, from its frames to the real screens."""

from dataclasses import replace

from tests.ui.screen import Screen  # isort: skip (it opens the window)

from companion.bench.overhead import long_game, measure
from companion.bench.sitting import CheckedGame
from companion.games.road.bot.player import Bot
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import practice_deck
from companion.games.road.overhead import reaction as overhead_reaction
from companion.games.road.overhead import view as overhead_view
from companion.games.road.rules.cards import Kind


def sit(deck, seed):
    with Screen() as screen:
        return CheckedGame(screen, Bot(deck), seed).play()


def few_encounters():
    """Every Road card brings Encounters, of which there are so few that they come round again."""
    deck = practice_deck()
    others = [c for c in deck.ids[Kind.ENCOUNTER][3:] if not deck.cards[c].known_as("punk-gang")]
    deck = replace(deck, cards={key: c for key, c in deck.cards.items() if key not in others})
    lines = {"cross": "encounter 2", "bypass": "no", "turn_around": "no"}
    return amended(deck, [(c, *line) for c in deck.ids[Kind.ROAD] for line in lines.items()])


def test_whole_games_misread_no_card_and_take_one_input_a_decision():
    figures = dict(measure(3, seed=1))
    assert figures["Overhead games finished"].startswith("3 of 3")
    assert (figures["Wrong, doubled, missed"], figures["Decisions skipped"]) == ("0, 0, 0", "0")
    assert figures["Decisions"].endswith(", 0 by more")
    assert float(figures["Touches or presses a decision"].split()[0]) <= 1


def test_a_long_game_fills_its_minutes_with_idle_handling():
    figures = dict(long_game(seed=1, minutes=1))
    assert figures["Long game finished"].startswith("1 of 1")
    assert figures["Wrong, doubled, missed"] == "0, 0, 0"
    assert figures["Resident memory"].endswith("MB at 1 min")


def test_reshuffled_encounters_come_round_again():
    counts = sit(few_encounters(), 2)
    assert (counts["finished"], counts["missed"]) == (1, 0)
    assert counts["shuffles"] > 0


def test_the_benchmark_notices_a_wrong_back(monkeypatch):
    def always_attack(self, face_up):
        return overhead_reaction.Top("attack", sure=True)

    monkeypatch.setattr(overhead_reaction.ReactionReader, "top", always_attack)
    counts = sit(few_encounters(), 1)
    assert (counts["wrong"], counts["finished"]) == (1, 0)


def test_the_benchmark_notices_a_needless_touch(monkeypatch):
    monkeypatch.setattr(overhead_view, "_ROOM", 0)  # an item must now be selected first
    counts = sit(practice_deck(), 1)
    assert 0 < counts["by more"] <= counts["extra"]
