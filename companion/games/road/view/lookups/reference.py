"""The rules in short, as the app plays them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.core.lookups import Entry, Link, Lookup
from companion.games.road.view.lookups import rule_words as rules
from companion.language import _


class Topic(NamedTuple):
    title: str
    symbols: tuple[str, ...]  # the pictograms that link to this topic; the first is its icon
    entries: Callable[[], list[Entry]]


def _topics() -> list[Topic]:
    return [
        Topic(_("Winning and losing"), ("skull", "life", "energy", "moral", "gauges"), rules.ends),
        Topic(_("A day"), ("day", "night", "land", "destination"), rules.days),
        Topic(
            _("Road cards"), ("road", "cross", "bypass", "turn", "need", "shortcut"), rules.roads
        ),
        Topic(_("Encounters"), ("encounter", "special", "blank", "destiny"), rules.encounters),
        Topic(_("Fights and allies"), ("attack", "strength", "ally"), rules.fights),
        Topic(_("Trade"), ("trade", "value", "green", "orange", "red"), rules.trade),
        Topic(
            _("Items and weight"),
            ("finding", "weight", "use", "power", "food", "care", "discard"),
            rules.items,
        ),
        Topic(_("Fatalities"), ("fatality", "vision"), rules.fatalities),
        Topic(_("The question mark"), ("?",), rules.question_mark),
        Topic(_("Modes and characters"), ("person",), rules.set_ups),
    ]


def contents() -> Lookup:
    entries = (Entry(t.symbols[0], t.title, link=partial(_topic, t)) for t in _topics())
    return Lookup(_("Rules"), tuple(entries))


def _topic(topic: Topic) -> Lookup:
    return Lookup(topic.title, tuple(topic.entries()))


def rules_for(symbol: str) -> Link:
    """The topic that a symbol belongs to, with a way on to the others."""
    topic = next((topic for topic in _topics() if symbol in topic.symbols), None)
    if topic is None:
        return contents
    others = Entry("book", _("All the rules"), link=contents)
    return lambda: Lookup(topic.title, (*topic.entries(), others))
