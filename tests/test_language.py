"""The French catalogue, and what must not change with the language."""

import tomllib
from string import Formatter

import pytest

from companion.art import raster
from companion.core.replay import game_of, replay
from companion.games.road.deck.file import practice_deck
from companion.games.road.game import GAME as ROAD
from companion.games.road.view import symbols as road
from companion.games.travel.convoy import symbols as convoy
from companion.games.travel.journey import symbols as journey
from companion.games.travel.labels import label
from companion.language import LANGUAGES, ngettext, pgettext, speak
from companion.store.games import Store
from tests import catalogue
from tests.games.road.scripts import opening, refusal
from tests.games.travel.test_replay import CONVOY, JOURNEY
from tests.ui.tours.bot_game import bot_game


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    speak("en")


@pytest.fixture(scope="module")
def messages():
    return [message for message in catalogue.french() if message.id]


def pairs(messages):
    for message in messages:
        if message.pluralizable:
            yield from zip(message.id, message.string, strict=True)
        else:
            yield message.id, message.string


def fields(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


@pytest.mark.slow
def test_the_catalogue_has_the_messages_of_the_source(messages):
    source = {(message.context, message.id) for message in catalogue.template() if message.id}

    assert {(m.context, m.id) for m in messages} == source, "run python -m tests.catalogue"


def test_every_message_is_translated(messages):
    assert [english for english, french in pairs(messages) if not french] == []
    assert [message.id for message in messages if message.fuzzy] == []


def test_translations_have_the_fields_of_their_sources(messages):
    assert [fr for en, fr in pairs(messages) if fr and fields(fr) != fields(en)] == []


def test_the_header_says_that_it_is_machine_translated():
    assert "machine-translated" in catalogue.FRENCH.read_text("utf-8").partition("\n")[0]


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", ["0 Road cards ahead", "1 Road card ahead", "2 Road cards ahead"]),
        ("fr", ["0 carte Route à venir", "1 carte Route à venir", "2 cartes Route à venir"]),
    ],
)
def test_plurals(language, told):
    speak(language)
    forms = "{count} Road card ahead", "{count} Road cards ahead"

    assert [ngettext(*forms, count).format(count=count) for count in range(3)] == told


def test_a_refusal_names_cards_in_french():
    speak("fr")
    reason = refusal(opening(), "road R06", "cross")

    assert reason.replace("\N{NO-BREAK SPACE}", " ") == "« Pont levé » demande « Corde »"


def test_the_keyboard_keeps_every_key():
    english = "qwertyuiop asdfghjkl' zxcvbnm-.,"
    speak("fr")
    french = pgettext("keyboard", english)

    assert french.startswith("azerty")
    assert sorted(french) == sorted(english)


def test_every_id_of_the_rule_tables_has_a_name():
    journey, convoy = (
        tomllib.loads((catalogue.ROOT / f"config/{kind}.toml").read_text("utf-8"))
        for kind in ("journey", "convoy")
    )
    tables = (journey["prices"], journey["seasons"], journey["variants"], convoy["fuel"])
    ids = [(id, "") for game in tables for id in game]
    rows = (*journey["variants"].values(), *journey["cargo"].values())
    ids += [(id, group) for row in rows for group, id in row.items()]
    ids += [(id, "injury") for id in convoy["injuries"]]
    for kind, row in convoy["kinds"].items():
        ids += [(id, "kind") for id in (kind, *row.get("models", ()))]

    assert [id for id, group in ids if label(id, group) == id] == []


@pytest.mark.parametrize("game", [road, journey, convoy])
def test_every_explained_symbol_has_a_pictogram(game):
    assert all(raster.pictogram(name, 24).any() for name in game.meanings() if name != "?")


@pytest.mark.slow
def test_a_game_of_the_road_is_the_same_in_both_languages():
    deck, games, stories = practice_deck(), [], []
    for language in LANGUAGES:
        speak(language)
        game = bot_game(Store(None), seed=1)
        stored = game.store.latest()
        record, turns = game.store.record(stored), game.store.turns(stored.id, 1, stored.head)
        games.append((record, list(turns), stored.outcome, replay(ROAD, deck, record).summary()))
        stories.append(game.log())

    assert game.state.outcome
    assert games[0] == games[1]
    assert stories[0] != stories[1]


@pytest.mark.parametrize("record", [JOURNEY, CONVOY], ids=["journey", "convoy"])
def test_a_trip_is_the_same_in_both_languages(record):
    game = game_of(record)
    english = replay(game, game.material(game.bundled()), record)
    summary, told = english.summary(), english.transcript()
    speak("fr")
    french = replay(game, game.material(game.bundled()), record)

    assert (french.summary(), french.events) == (summary, english.events)
    assert french.transcript() != told
