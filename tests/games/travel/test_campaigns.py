"""Campaigns in the store, their chronicles, and `road campaign`."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from typer.testing import CliRunner

from companion.cli import app
from companion.core.moves import move
from companion.games.travel.campaigns.campaign import Campaign, campaigns
from companion.games.travel.campaigns.markdown import file_name, markdown, save
from companion.language import LANGUAGES, speak
from companion.problem import Problem
from companion.store import backups
from companion.store.database import FILE_NAME
from companion.store.games import Store
from tests.games.travel.campaigns import CONVOY, JOURNEY, moves, trip

TESTS = Path(__file__).parents[2]
NEXT = "journey domestic legs 1 danger 0 coins 0"
DIFFERS = "no longer follows from trip"


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    speak("en")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "data", today=lambda: "2026-09-28")) as store:
        yield store


def salt(store):
    return Campaign(store, "journey", "Salt")


def road(folder, *words):
    return CliRunner().invoke(app, ["campaign", *map(str, words), "--data", str(folder)])


@pytest.mark.parametrize("kind", ["journey", "convoy"])
def test_the_chronicle_tells_the_story(store, kind):
    first, second = {
        "journey": (JOURNEY, f"{NEXT}; mark Cyd handicaps 0; part Dov retired; join Eli essence 1"),
        "convoy": (CONVOY, "convoy; mend Rusty Wheels; heal Ada medium; drop Cart; drive 5 in 60"),
    }[kind]
    store.set_name(trip(store, first, "Salt").stored.id, "Over the pass")
    trip(store, second, "Salt")
    expected = Path(__file__).with_name(f"chronicle-{kind}.md")
    assert markdown(Campaign(store, kind, "Salt")) == expected.read_text("utf-8")


@pytest.mark.parametrize(
    ("lines", "passages"),
    [
        (
            f"{NEXT}; coins 900; join Ada essence 0; join Bo essence 0; down Bo; carry Bo;"
            + "commerce 4; sign profit 5 timeline 9;" * 3
            + "leg; challenge 1; dismiss; rest; break; rest; break; arrive",
            (
                "The party took on contracts for Wool ×3.",
                "**Leg 1** — Going without weakened Ada and Bo."
                " Carrying Bo cost a setback. The party rested,"
                " which cost a setback (2 times).",
                "The party delivered Wool ×3 on time, and was paid 165 coins.",
            ),
        ),
        (
            "convoy; person Finn str 0 ref 0 int 0; add animal Horse 1 1 model horse;"
            "add small Bike 1 1; add medium Car 1 1; damage Car Axle disabled cl 2;"
            "hitch Car Bike allowed; stay Finn; stay Horse; end",
            (
                "Bike took Car in tow. Some stayed behind: Finn and Horse.",
                "**Finn** — Unharmed · Stayed behind",
                "**Horse** — Unharmed · Stayed behind\n",
            ),
        ),
    ],
)
def test_the_chronicle_tells_of_carrying_towing_and_staying_behind(store, lines, passages):
    told = markdown(Campaign.begin(store, trip(store, lines).stored.id, "X"))
    assert [each for each in passages if each not in told] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sample_record_can_be_told(language):
    speak(language)
    for path in TESTS.glob("records/[cj]*.record"):
        game = trip(Store(None), path.read_text().replace(";", ",").replace("\n", ";"))
        told = markdown(Campaign.begin(game.store, game.stored.id, "X"))
        assert "{" not in told
        assert all(each.name in told for each in game.rules.members(game.state))


def test_the_next_trip_follows_the_latest_that_is_neither_abandoned_nor_deleted(store):
    first = trip(store, JOURNEY, "Salt").stored.id
    second = trip(store, f"{NEXT}; mark Ada xp 50", "Salt").stored.id
    assert (salt(store).latest.id, salt(store).latest.outcome) == (second, "")
    store.set_abandoned(second, True)
    assert "abandoned, so nothing carries over" in markdown(salt(store))
    third = trip(store, f"{NEXT}; return", "Salt")
    assert third.state.party[0].xp == 5
    store.set_deleted(third.stored.id, True)
    assert salt(store).latest.id == first
    store.set_deleted(third.stored.id, False)
    assert salt(store).latest.id == third.stored.id
    assert DIFFERS not in markdown(salt(store))


def test_a_change_to_an_earlier_trip_leaves_the_later_ones_and_is_told(store):
    first = trip(store, JOURNEY, "Salt")
    second = trip(store, f"{NEXT}; mark Ada xp 50; return", "Salt")
    third = trip(store, f"{NEXT}; return", "Salt")
    record = store.record(store.game(third.stored.id))
    first.undo()  # the arrival, and so the contract's pay
    assert f"{DIFFERS} 1" in markdown(salt(store))
    assert salt(store).latest.id == third.stored.id
    first.redo()
    assert DIFFERS not in markdown(salt(store))
    store.set_deleted(second.stored.id, True)
    assert f"{DIFFERS} 1" in markdown(salt(store))
    store.set_deleted(first.stored.id, True)
    assert "since been deleted" in markdown(salt(store))
    assert store.record(store.game(third.stored.id)) == record


def test_renaming_takes_the_deleted_trips_along_and_never_joins_two_campaigns(store):
    first, second = (trip(store, lines, "Salt").stored.id for lines in (JOURNEY, NEXT))
    other = trip(store, CONVOY, "Émigrés").stored.id
    store.set_deleted(first, True)
    for name, why in (("e\u0301migrés ", "already"), (" \n", "needs a name")):
        with pytest.raises(Problem, match=why):
            salt(store).renamed(name)
    renamed = salt(store).renamed("SALT").renamed(" Pepper\tRun ")
    store.set_deleted(first, False)
    assert [each.id for each in renamed.trips] == [first, second]
    assert [each.name for each in campaigns(store)] == ["Émigrés", "Pepper Run"]
    store.set_deleted(other, True)
    assert campaigns(store) == [renamed]
    with pytest.raises(Problem, match="deleted trips"):
        renamed.renamed("Émigrés")


def test_a_demo_has_campaigns_of_its_own(store):
    real = trip(store, JOURNEY, "Salt").stored.id
    demo = trip(store, NEXT, simulated=True)
    Campaign.begin(store, demo.stored.id, "Salt").renamed("Made up")
    assert [(c.name, [t.id for t in c.trips]) for c in campaigns(store)] == [("Salt", [real])]
    assert "Made up" not in road(store.folder, "list").stdout


def test_a_trip_of_the_first_release_becomes_a_first_trip(tmp_path):
    shutil.copy(TESTS / "store/samples/version-1.sqlite3", tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        for game, first in ((1, NEXT), (2, "convoy")):
            record = store.record(store.game(game))
            campaign = Campaign.begin(store, game, f"Old {game}")
            new = trip(store, first, campaign.name, campaign.simulated)
            assert new.rules.members(new.state) == new.rules.members(
                campaign.state(campaign.trips[0])
            )
            assert "Ada" in markdown(campaign)
            assert store.record(store.game(game)) == record


def test_campaigns_come_back_from_a_backup_and_after_damage(tmp_path):
    data, stick, elsewhere = (tmp_path / name for name in ("data", "stick", "elsewhere"))
    stick.mkdir()
    with closing(Store(data)) as store:
        trip(store, JOURNEY, "Salt")
        trip(store, NEXT, "Salt")
    with closing(Store(data)) as store:
        told = markdown(salt(store).renamed("Pepper"))
    backups.restore(elsewhere, backups.back_up(data, stick).folder)
    (data / FILE_NAME).write_bytes(b"spoilt")
    for folder in (elsewhere, data):
        with closing(Store(folder)) as store:
            assert list(map(markdown, campaigns(store))) == [told]


@pytest.mark.parametrize(
    "name",
    ["*a* _b_ `c` #", "[a](b) ![c](d)", "<b>x</b> &amp;", "1. a", "- a", "> a", "~~a~~ \\", "../a"],
)
def test_a_name_stays_text(store, tmp_path, name):
    game = trip(store, NEXT, name)
    game.play(move("join", name, "essence", 0), *moves("join Bo essence 0; leg; challenge 3"))
    game.play(move("name", 1, name), *moves("dismiss"), move("down", name), move("return"))
    store.set_name(game.stored.id, name)
    path, _kept = save(Campaign.of(store, game.stored.id), tmp_path)
    tokens = MarkdownIt().enable("strikethrough").parse(path.read_text())
    inline = [child for token in tokens for child in token.children or ()]
    assert {each.type.split("_")[0] for each in inline} == {"text", "strong", "em"}
    assert "".join(each.content for each in inline).count(name) == 6
    assert path.parent == tmp_path


def test_a_file_name_has_only_letters_and_digits():
    assert file_name('../Zoé: "2"?') == "chronicle-zoé-2.md"
    assert file_name("***") == "chronicle.md"


def test_the_commands_work_during_play_and_keep_an_edited_file(store, tmp_path):
    assert "no campaign" in road(tmp_path / "none", "list").stdout
    assert not (tmp_path / "none").exists()
    trip(store, JOURNEY, "Salt")
    assert road(store.folder, "list").stdout == "Salt  (Journeys · 1 trip · 28 Sep 2026)\n"
    assert road(store.folder, "export", "SALT").stdout == markdown(salt(store))
    assert "no campaign" in str(road(store.folder, "export", "Pepper").exception)
    assert "not saved" in str(
        road(store.folder, "export", "Salt", "--to", tmp_path / "x").exception
    )
    (tmp_path / "chronicle-salt.md").write_text("My own notes")
    road(store.folder, "export", "Salt", "--to", tmp_path, "--language", "fr")
    assert "Étape 1" in (tmp_path / "chronicle-salt.md").read_text("utf-8")
    assert (tmp_path / "chronicle-salt.replaced-1.md").read_text() == "My own notes"
