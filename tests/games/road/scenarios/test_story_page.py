"""The story as it was played, saved as a page."""

from html.parser import HTMLParser

from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import changed
from companion.games.road.view.story_page import story_page
from tests.games.road.scenarios.tales import beat, choices, ending, game_of, play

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
    parts = "Day 1", land, "Text of meeting.", "Choice 1", "She smiles.", road, "Day 2", "Home"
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
