"""A scenario as it was played, written out as one web page that needs no other file."""

from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image

from companion.art.silhouette import silhouette
from companion.games.road.controller.controller import RoadController
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.state import State
from companion.games.road.scenarios.pictures import subject
from companion.games.road.view.log import SET_UP, Moves, grouped
from companion.games.road.view.scenario_words import ending_told, meter_terms, reply_to
from companion.games.road.view.story_text import stretch_text, stretches
from companion.games.road.view.words import figure_label
from companion.language import _, spoken

_PICTURE = 560, 280
_STYLE = """
body { background: #14110d; color: #f4ead7; font: 1.2rem/1.55 Georgia, serif; margin: 0 }
main { max-width: 35rem; margin: auto; padding: 2rem 1rem 4rem; overflow-wrap: break-word }
h1, h2, h3, header, footer { text-align: center }
h1, h3 { color: #f5b03c; font-weight: normal }
h2 { margin-top: 3.5rem; font-size: 1rem; letter-spacing: .2em; text-transform: uppercase }
h3 { margin: 0 }
section { margin: 2rem 0; break-inside: avoid }
img { display: block; width: 100% }
h2, .cards, .passed { color: #bcb09b }
.cards { font: .9rem/1.5 sans-serif; margin: .5rem 0 }
.chosen { color: #f5b03c }
.passed { font-size: .9rem; text-decoration: line-through; margin-left: .6em }
.reply { font-style: italic }
@media print { body, h1, h2, h3, .cards, .chosen, .passed { background: none; color: black } }
"""


def story_page(game: RoadController) -> str:
    """The page is built as a tree, so no title or card's name can ever be read as markup."""
    deck, scenario = game.deck, game.deck.scenario
    page = Element("html", lang=spoken())
    head = SubElement(page, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", str(scenario.title))
    _add(head, "style", _STYLE)
    main = SubElement(SubElement(page, "body"), "main")
    header = SubElement(main, "header")
    _add(header, "h1", str(scenario.title))
    _add(header, "p", str(scenario.goal), "reply")
    if scenario.meter:
        _add(header, "p", meter_terms(scenario.meter), "cards")
    _add_days(main, deck, game.past())
    if told := ending_told(deck, game.state):
        _add_passage(main, told.title, told.text, told.subject)
    footer = SubElement(main, "footer")
    _add(footer, "p", _levels(deck, game.state), "cards")
    _add(footer, "p", _("An unofficial scenario, played with Road Companion."), "cards")
    return "<!doctype html>\n" + tostring(page, "unicode", method="html")


def _add_days(main: Element, deck: Deck, moves: Moves) -> None:
    """Each stretch of road is a paragraph, and each beat a section."""
    lands = {played.state.day: played.state.land for played in moves}
    for day, groups in groupby(grouped(deck, moves), lambda group: group.day):
        if day != SET_UP:
            heading = _("Day {day}").format(day=day)
            land = lands[day]
            _add(main, "h2", f"{heading} · {deck.cards[land].title}" if land else heading)
        for stretch in stretches(deck, groups):
            if isinstance(answered := stretch[0].events[0], ev.Answered):
                _add_beat(main, deck, moves[stretch[0].at].state, answered)
            _add(main, "p", stretch_text(deck, stretch), "cards")


def _add_beat(main: Element, deck: Deck, after: State, answered: ev.Answered) -> None:
    beat = deck.scenario.by_id[answered.beat]
    picture = subject(beat.picture, deck.scenario.picture)
    section = _add_passage(main, str(beat.title), str(beat.text), picture)
    labels = [str(answer.label) for answer in beat.answers]
    if chosen := labels.pop(answered.answer):
        line = SubElement(section, "p")
        _add(line, "strong", chosen, "chosen")
        for label in labels:
            _add(line, "s", f" {label}", "passed")
    if reply := reply_to(deck, after, beat.id):
        _add(section, "p", reply.text, "reply")


def _add_passage(main: Element, title: str, text: str, picture: str) -> Element:
    """A passage has its picture unless the one before it had the same."""
    shown = [image.get("data-subject") for image in main.iter("img")]
    section = SubElement(main, "section")
    if shown[-1:] != [picture]:
        SubElement(section, "img", {"data-subject": picture}, alt="", src=_data_url(picture))
    _add(section, "h3", title)
    _add(section, "p", text)
    return section


def _add(parent: Element, tag: str, text: str, style: str = "") -> None:
    if text:
        SubElement(parent, tag, {"class": style} if style else {}).text = text


def _data_url(picture: str) -> str:
    jpeg = BytesIO()
    Image.fromarray(silhouette(picture, *_PICTURE)).save(jpeg, "JPEG", quality=80)
    return "data:image/jpeg;base64," + b64encode(jpeg.getvalue()).decode()


def _levels(deck: Deck, state: State) -> str:
    names: Sequence[str] = (*GAUGES, "meter") if deck.scenario.meter else GAUGES
    return " · ".join(f"{figure_label(name, deck)} {max(0, state.level(name))}" for name in names)
