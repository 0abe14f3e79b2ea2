import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.art.subject_files import tables
from companion.cli import app
from companion.games.road.scenarios.check import mistakes
from companion.games.road.scenarios.file import examine_scenario, parse_scenario
from companion.games.road.scenarios.shelf import bundled, scenario_files
from companion.language import LANGUAGES
from companion.store.text_file import FileError, write_text
from tests.games.road.scenarios.tales import METER, beat, choices, ending, rule, text_of

MANUAL = Path(__file__).parents[4] / "docs/scenarios.md"
EXAMPLE = re.search("```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
FORK = beat("fork", "dawn 3", choices('sets = "left"', 'sets = "right"'))


def found(*parts, **keys):
    return list(mistakes(examine_scenario(text_of(*parts, **keys), "tale", "tale")))


def road(*words):
    return CliRunner().invoke(app, list(map(str, words)))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            beat("a", "down"),
            'beat "a" (line 8), when: "down" is not possible; did you mean "dawn"?',
        ),
        (beat("a", "cross lake"), '"lake" is not possible'),
        (beat("a", "dawn, fight"), 'write "/" between two cues'),
        (beat("a", "dawn", 'efect = "life-1"'), 'efect: no such key here; did you mean "effect"?'),
        (
            beat("a", "dawn", choices("", 'effect = "lief-1"')),
            'beat "a" (line 8), choice 2, effect: "lief-1"',
        ),
        (beat("a", "dawn", 'effect = "life-1 / moral-1"'), "write a choice for each option"),
        (
            beat("a", "dawn", choices('effect = "need rope"', 'effect = "discard"')),
            "could not go on",
        ),
        (FORK + beat("x", "now", 'if = "not lefty"'), 'if: nothing sets "lefty"'),
        (beat("a", "dawn", "meter = 1"), "this scenario has no [meter]"),
        (beat("a", "dawn", 'if = "day 3"'), "is not a condition"),
        (beat("a", "dawn", 'sets = "arrived"'), "has a meaning of its own"),
        (beat("a", "dawn", 'picture = "Campfir"'), 'did you mean "campfire"?'),
        (beat("a", "dawn", 'sets = "x"\n' + choices("")), "write it under each of them"),
        (beat("a", "dawn") + beat("a", "fight"), 'beat "a" (line 14), id: it is given twice'),
        (beat("a", "dawn").replace("Text of", "x" * 400), "longer than the limit of 400"),
        (beat("a", "dawn").replace('text = "Text of a."', ""), "text: it is missing"),
        (rule("dawn", 'effect = "finding"'), "rule 1 (line 8), effect: a rule only moves gauges"),
        (rule("dusk", ""), '"dusk" is not possible'),
        ("life = 4\n[limits]\nlife = 3\n", "[setup] life: it is over the limit of 3"),
        ("[limits]\ndays = 7\n", "[limits] days: write a whole number from 2 to 6"),
        (METER + "goal = 4\n", "[meter] goal: it is unreachable: nothing raises the meter"),
        ("".join(beat(f"b{n}", "dawn") for n in range(101)), "beat: it is over the limit of 100"),
    ],
)
def test_each_mistake_is_named_with_its_place(text, said):
    assert said in found(text)[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (FORK + beat("x", "now", 'if = "lefty"'), 'nothing sets "lefty"; did you mean "left"?'),
        (
            beat("x", "now", 'if = "own"\nsets = "own"'),
            'nothing that can come before it sets "own"',
        ),
        (FORK + beat("x", "dawn 2", 'if = "left"'), "there is no day"),
        (FORK + beat("x", "start", 'if = "left"'), "there is no day"),
        ("[limits]\ndays = 4\n" + beat("x", "dusk 5"), "lasts only 4 days"),
        (FORK + beat("x", "now", 'if = "left, right"'), "exclude each other"),
        (
            FORK
            + beat("m", "fight", 'if = "left"\nsets = "far"')
            + beat("x", "now", 'if = "far, right"'),
            "exclude each other",
        ),
        (
            FORK
            + beat("m", "fight", 'if = "left"\nsets = "far"')
            + beat("x", "now", 'if = "far, not left"'),
            '"left" is always set',
        ),
        (
            beat("m", "dawn", 'sets = "gone"\nends = "lost"') + beat("x", "now", 'if = "gone"'),
            'sets "gone"',
        ),
        (METER + beat("x", "now", 'if = "meter >= 3"'), '"meter" can never be'),
        (beat("x", "now", 'if = "life > 2, life < 2"'), '"life" can never be'),
        (FORK + ending("any", "won") + ending("x", "won", "left"), 'ending "any" stands before it'),
        (FORK + ending("x", "won", "left, right"), "exclude each other"),
        (ending("x", "won", "day < 3"), "won only by arriving"),
        (
            beat("m", "dawn", 'sets = "gone"\nends = "lost"') + ending("x", "won", "gone"),
            "the other way",
        ),
    ],
)
def test_what_no_game_can_reach_is_named(text, said):
    (mistake,) = found(text)
    assert re.match(r'(beat|ending) "x" \(line \d+\): it is unreachable: ', mistake)
    assert said in mistake


def test_what_some_game_can_reach_is_not():
    either = beat("again", "fight", 'sets = "left"')  # a second way to the flag, on any day
    late = beat("x", "dawn 2", 'if = "left"') + beat("y", "now", 'if = "left, right"')
    assert found(late, FORK, either, ending("a", "won", "left"), ending("b", "won", "right")) == []


def test_a_tag_that_may_be_misspelt_is_noted_but_is_no_mistake(tmp_path):
    write_text(path := tmp_path / "a.toml", text_of('kit = "rpoe"\n', beat("a", "encounter dgo")))
    result = road("scenario", "check", path)
    assert result.exit_code == 0
    assert all(said in result.output for said in ('"rope"?', '"dog"?', 'result = "lost"'))


def test_a_rule_may_not_show_a_secret():
    (mistake,) = found(rule("dawn", 'if = "spy"'), top='secrets = "spy / friend"')
    assert "none may hang on a secret" in mistake


def test_all_the_mistakes_of_a_file_are_named_at_once():
    assert (
        len(found(beat("a", "down"), beat("b", "dawn", "metre = 1"), beat("c", "now", 'if = "x"')))
        == 3
    )


def test_letter_case_and_spacing_make_no_difference():
    loud = (
        EXAMPLE.replace("[[beat]]", "[[ Beat ]]")
        .replace("[[beat.choice]]", "[[Beat.Choice]]")
        .replace("when = ", "When = ")
        .replace("\n", "\r\n")
    )
    loud = (
        loud.replace('"dawn 2"', '" Dawn  2 "')
        .replace('"kind"', '"Kind"')
        .replace("days = 3", 'days = "3"')
    )
    one, other = (parse_scenario(text, "ferry", "ferry") for text in (EXAMPLE, loud))
    assert vars(one) | {"text": ""} == vars(other) | {"text": ""}


@pytest.mark.parametrize(
    "text", ["", "[[beat]", "format = 2", "x" * 100_001, "beat = [1]\nsetup = 2"]
)
def test_a_file_that_is_no_scenario_is_refused(text):
    with pytest.raises(FileError):
        parse_scenario(text, "x", "x")


@pytest.mark.parametrize("name", bundled())
def test_the_bundled_ones_are_whole_in_every_language(name):
    scenario = bundled()[name]
    answers = [answer for each in scenario.beats for answer in each.answers]
    texts = [
        scenario.title,
        scenario.goal,
        *(each.text for each in (*scenario.beats, *scenario.endings, *scenario.rules)),
    ]
    texts += [answer.label for answer in answers if answer.label.texts]
    asked = {
        flag
        for each in (*scenario.beats, *scenario.endings)
        for flag in each.condition.flags | each.condition.without
    }

    assert road("scenario", "check", name).exit_code == 0
    assert all(text.texts.keys() == LANGUAGES.keys() for text in texts)
    assert {flag for answer in answers for flag in answer.sets} <= asked
    assert len(scenario.beats) >= 12
    assert len(scenario.endings) >= 3


def test_the_reference_lists_the_pictures_that_there_are():
    reference = (MANUAL.parent / "reference/scenario-files.md").read_text("utf-8")
    section = reference.partition("## Pictures")[2].partition("## ")[0]
    assert {name.lower() for name in re.findall("`(.+?)`", section)} == tables()["story"].keys()


def test_check_passes_the_manuals_example_and_fails_a_spoilt_one(tmp_path):
    write_text(path := tmp_path / "ferry.toml", EXAMPLE)
    assert road("scenario", "check", path).output.startswith("The Last Ferry: no mistake")
    write_text(path, EXAMPLE.replace('sets = "kind"', 'sets = "king"'))
    result = road("scenario", "check", path)
    assert result.exit_code == 1
    assert [line.split(": ")[1] for line in result.output.splitlines()] == [
        "beat 2 (line 39)",
        "ending 1 (line 46)",
    ]


def test_files_in_the_data_folder_and_on_sticks_are_found_but_not_old_copies(tmp_path):
    data, stick = tmp_path / "data", tmp_path / "stick"
    paths = data / "scenarios/Ferry.TOML", stick / "ferry.toml.txt", stick / "the-ledger.toml"
    for path in (*paths, data / "backups/auto-1/old.toml"):
        write_text(path, EXAMPLE)
    write_text(data / "settings.toml", "[screen]\n")

    assert scenario_files(data, [stick]) == {"ferry": paths[0]} | {str(p): p for p in paths[1:]}
    listed = json.loads(road("scenario", "list", "--json", "--data", data).stdout)
    assert [(row["id"], row["title"]) for row in listed][-2:] == [
        ("the-pump-keeper", "The Pump Keeper"),
        ("ferry", "The Last Ferry"),
    ]
