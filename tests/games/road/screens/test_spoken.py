"""What is read aloud after each input of a game."""

import re
from dataclasses import replace

import pytest

from card_markers import Series
from companion.core.moves import parse_move
from companion.core.spoken_text import sentences
from companion.games.road.screens.play import open_game
from companion.games.road.view.play_view import play_view
from companion.games.road.view.spoken import aloud
from companion.hardware.buttons import Key
from companion.language import speak
from companion.store.games import Store
from tests.games.road.scenarios import tales
from tests.games.road.screens.test_play import keys, seat
from tests.games.road.scripts import SAMPLE, game_at, opening
from tests.ui.tours.bot_game import bot_game

MEET = "road R15; cross; meet E01"
FLIP, ACCEPT = "Flip the next Road card.", "Accept, or spend Destiny."


@pytest.fixture
def said(screen):
    said, speech = [], screen.shell.speech
    speech.language, speech.use = "en", lambda _language: None
    speech.say = lambda sentences: sentences and said.append(" ".join(sentences))
    return said


@pytest.mark.parametrize(
    ("items", "script", "words"),
    [
        ("", "road R01", "You come to the Shopping Center. Choose an action."),
        ("", "road R01; bypass", f"Energy minus 1. {FLIP}"),
        ("", "road R14; cross", f"Moral minus 4. Moral is at 0. {FLIP}"),
        ("GA", "fix energy 2; use GA", "Energy plus 1."),
        ("", "road R03", f"You come to the {SAMPLE.cards['R03'].title}. Life minus 1. {FLIP}"),
        ("", MEET, "You meet the Thief. Touch the symbol on the back of the next Encounter card."),
        (
            "F05",
            f"{MEET}; back attack+fatality",
            f"The Thief attacks, and brings a Fatality. Strength 2, against your 2. {ACCEPT}",
        ),
        ("", f"{MEET}; back trade", f"The Thief offers to trade. {ACCEPT}"),
        (
            "F05 F07",
            f"{MEET}; back attack; face; fight",
            f"You beat the Thief, 5 against 2. {FLIP}",
        ),
        ("GA", "fix roads 0; fix energy 3; sleep", "Day 2 dawns. Draw two Lands and choose one."),
        ("", "road R10; cross", "Life minus 5. Your wounds were too much."),
    ],
)
def test_a_turn_is_told_once_and_opening_a_game_tells_nothing(screen, said, items, script, words):
    *before, last = script.split(";")
    game = seat(screen, opening(*items.split()), *before)
    screen.shell.act(lambda: game.play(parse_move(last)))
    screen.shell.stage.redraw()
    screen.shell.act(screen.page.open_log)
    screen.press(Key.UNDO)

    assert said == [words]


def test_undo_says_what_to_put_back_and_a_refusal_repeats_nothing(screen, said):
    seat(screen, opening())
    screen.show(Series.OWN, "R01")
    screen.show(Series.OWN, "X01")
    screen.press(Key.UNDO)

    assert said[1:] == [f"Put the Shopping Center back face down. {FLIP}"]


def test_a_new_game_is_told_but_not_one_that_the_app_opens_as_it_starts(screen, said):
    game = game_at("start survivor", store=screen.shell.store, deck=SAMPLE)
    screen.shell.speech.hush = said.clear
    screen.app._begin(lambda shell: open_game(shell, game))
    assert said == []

    screen.shell.act(lambda: open_game(screen.shell, game))
    assert "Roll for your Destination, 6: choose." in said[0]


def test_what_was_played_with_the_voice_off_stays_untold(screen, said):
    seat(screen, opening())
    screen.shell.speech.language = ""
    screen.show(Series.OWN, "R01")
    screen.shell.speech.language = "en"
    screen.shell.act(lambda: None)

    assert said == []


def test_a_card_with_no_name_is_called_by_its_kind(screen, said):
    card = SAMPLE.cards["E01"]
    card = replace(card, values={k: v for k, v in card.values.items() if k != "name"})
    game = seat(screen, opening(), MEET, deck=replace(SAMPLE, cards={**SAMPLE.cards, "E01": card}))
    screen.shell.act(lambda: game.play(parse_move("back trade")))

    assert said[0].startswith("An Encounter offers to trade.")


@pytest.mark.parametrize("way", ["card", "touch", "button", "arrow"])
def test_every_kind_of_input_cuts_speech_short(screen, way):
    seat(screen, opening())
    interruption = screen.shell.speech._interruption
    screen.shell.poll()
    screen.shell.stage.redraw()
    assert not interruption.happened

    {
        "card": lambda: screen.show(Series.OWN, "R01"),
        "touch": lambda: screen.touch("menu"),
        "button": lambda: screen.press(Key.DESTINY),
        "arrow": lambda: keys(screen, "left"),
    }[way]()
    assert interruption.happened


@pytest.mark.slow
def test_a_whole_game_and_its_undoing_are_told_in_plain_words_in_each_language(screen):
    game, said = bot_game(Store(None), seed=1), []
    while game.undo_label:
        for language in ("fr", "en"):
            speak(language)
            view = replace(play_view(game), events=game.last_events)
            told = aloud(game.deck, game.state, view, None)
            said += sentences([*told.news, told.step])
        game.undo()

    assert len(said) > 100
    assert [words for words in said if re.search(r"[A-Z]\d|[^\w .,:'-]", words)] == []


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ('"Text of ask."', "Text of ask. Choice 1? Choice 2?"),
        ('{ fr = "Un récit." }', "Decide what to do."),
    ],
)
def test_a_beat_is_told_once_with_its_choices_and_then_the_ending(screen, said, text, heard):
    ask = tales.beat("ask", "road", tales.choices('ends = "won"', ""))
    game = tales.game_of(ask.replace('"Text of ask."', text), script="land L03; road R09")
    screen.shell.act(lambda: open_game(screen.shell, game))
    for line in ("bypass", "fix life 3", "story ask 1"):
        screen.shell.act(lambda line=line: game.play(parse_move(line)))
    assert said == [heard, "The scenario is won. So."]
