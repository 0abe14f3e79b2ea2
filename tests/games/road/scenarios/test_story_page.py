"""The story as it was played, saved as a page."""

from html.parser import HTMLParser

import pytest

from tests.ui.screen import Screen  # isort: skip

from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import changed
from companion.games.road.screens.play import open_game
from companion.games.road.view.log import log_entries
from companion.games.road.view.play_view import play_view
from companion.games.road.view.story_page import story_page
from tests.games.road.scenarios.tales import METER, beat, choices, ending, game_of, play, rule
from tests.games.road.screens.test_three_buttons import take

TALE = (
    beat("meeting", "start", choices('reply = "She smiles."', 'reply = "She frowns."')),
    beat("parting", "dawn 2", choices('ends = "won"')),
    beat("untold", "dawn 3"),
    ending("Home", "won"),
)
DAY = "land L03; road R06; turn; fix roads 0; sleep; story parting"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += f"{data}\n"


def test_it_tells_days_cards_and_choices_in_order_and_nothing_undone_or_untold():
    game = game_of(*TALE, script="story meeting 2")
    game.undo()
    text = Page(story_page(play(game, f"story meeting 1; {DAY}"))).text
    land, road = (game.deck.cards[card].title for card in ("L03", "R06"))
    parts = "Text of meeting.", "Choice 1", "She smiles.", "Day 1", land, road, "Day 2", "Home"
    places = [text.index(part) for part in parts]
    assert places == sorted(places)
    assert "frowns" not in text
    assert "untold" not in text


def test_what_people_wrote_stays_text_and_the_page_needs_no_other_file():
    markup = "</title><script>x</script>&amp;"
    deck = practice_deck()
    deck = with_card(deck, changed(deck.cards["R06"], {"name": "<b>Ford</b> & co"}))
    tale = [part.replace("She smiles.", markup).replace("Choice 1", markup) for part in TALE]
    page = Page(story_page(game_of(*tale, deck=deck, script=f"story meeting 1; {DAY}")))
    assert page.text.count(markup) == 3
    assert "<b>Ford</b> & co" in page.text
    assert {tag for tag, _attributes in page.tags}.isdisjoint({"script", "b", "a", "link"})
    assert {each["src"][:11] for _tag, each in page.tags if "src" in each} == {"data:image/"}


def test_the_buttons_save_it_and_a_second_save_keeps_the_first(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.ui.save_to.usb_sticks", lambda: [tmp_path / "pulled out"])
    with Screen(tmp_path) as screen:
        game = game_of(*TALE, script=f"story meeting 1; {DAY}", store=screen.shell.store)
        screen.shell.act(lambda: open_game(screen.shell, game))
        for _save in range(2):
            for key in ("save story", "to device", "close"):
                take(screen, key, 8)
        screen.touch_all("save story", f"to {tmp_path / 'pulled out'}")
        assert "Story saved" not in screen.text
    assert sorted(path.name for path in tmp_path.rglob("*.html")) == ["tale-1.html", "tale-2.html"]
    assert "She smiles." in (tmp_path / "stories/tale-1.html").read_text("utf-8")


def told(*parts, script):
    return Page(story_page(game_of(METER, *parts, script=f"land L03; {script}"))).text


def test_a_rule_gives_its_reason_once_a_day_beside_what_set_it_off():
    rules = rule("dawn", "meter = -1"), rule("turn", "meter = 1").replace("A rule", "Detours help")
    text = told(*rules, script="road R06; turn; road R09; turn; fix roads 0; sleep")
    first, second = (line for line in text.splitlines() if "You turn away" in line)
    assert first.endswith("Detours help. The “Lead” meter rises by 1.")
    assert second.endswith("ahead. The “Lead” meter rises by 1.")
    assert "Day 2\nA rule. The “Lead” meter falls by 1.\n" in text


def test_a_rule_that_moves_a_gauge_gives_its_reason_too():
    text = told(rule("dawn", 'effect = "life-1"'), script="fix roads 0; sleep")
    assert "Day 2\nA rule. You lose 1 Life.\n" in text


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            "E01; back attack+fatality; face; refuse",
            "You meet the Thief, who attacks. A Fatality awaits you. You refuse to fight",
        ),
        (
            "E01; back trade; destiny; back attack; face; refuse",
            "You meet the Thief, who offers to trade. You spend 1 Destiny."
            " The Thief attacks. You refuse",
        ),
        (
            "E05; back trade; face; recruit",
            "You meet the Wandering Child, who offers to join you. The Wandering Child joins you.",
        ),
    ],
)
def test_an_encounter_is_met_before_it_does_anything(script, words):
    road = "fix add F05; fix value R16 cross encounter; road R16; cross"
    assert words in told(script=f"{road}; meet {script}")


def test_items_found_or_dropped_in_a_row_share_a_sentence():
    road = "fix inventory F13 F01; fix value R16 cross finding, finding; road R16; cross"
    assert (
        "You find the Hammer and the Gas Mask."
        " Your pack is too heavy, so you leave the Hammer and the Rope behind."
    ) in told(script=f"{road}; find F05; drop F05; find F02; drop F01")


def test_what_a_card_does_after_an_encounter_is_told_after_it():
    road = "fix add F05; fix value R16 cross encounter, moral-1; road R16; cross"
    text = told(script=f"{road}; meet E01; back attack; face; refuse")
    title = practice_deck().cards["R16"].title
    assert f"You refuse to fight the Thief. You lose 1 Life. {title}: You lose 1 Moral." in text


def test_a_scene_with_no_choice_leaves_no_bare_title_behind():
    game = game_of(beat("iron", "start", 'effect = "moral-1"'), script="story iron")
    assert play_view(game).summary == ("Moral −1",)
    assert log_entries(game.deck, game.past())[-1].text.startswith("A scene of the story: “iron”.")
