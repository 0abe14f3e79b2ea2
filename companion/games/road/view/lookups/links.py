"""Links to a game's look-ups: one for each thing on the play screen, and a list of them all."""

from functools import partial
from typing import NamedTuple

from companion.core.lookups import Entry, Link, Lookup
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.state import State
from companion.games.road.view.lookups import reference, traveller
from companion.games.road.view.lookups.cards import card_lookup
from companion.games.road.view.lookups.discards import discards
from companion.games.road.view.lookups.progress import achievements_so_far
from companion.games.road.view.lookups.today import destination_entry, rest_of_card, today
from companion.games.road.view.scenario_words import story_so_far
from companion.language import _


class Links(NamedTuple):
    today: Link
    rest_of_card: Link
    land: Link
    destination: Link
    character: Link
    strength: Link
    load: Link
    discards: Link
    achievements: Link
    story: Link


def links(deck: Deck, state: State) -> Links:
    return Links(
        today=partial(today, deck, state),
        rest_of_card=partial(rest_of_card, deck, state),
        land=partial(card_lookup, deck, state.land),
        destination=partial(card_lookup, deck, state.destination),
        character=partial(traveller.character, deck, state),
        strength=partial(traveller.strength, deck, state),
        load=partial(traveller.load, deck, state),
        discards=partial(discards, deck, state),
        achievements=partial(achievements_so_far, deck, state),
        story=partial(story_so_far, deck, state),
    )


def everything(deck: Deck, state: State) -> Lookup:
    to, who = links(deck, state), state.character
    entries = [
        Entry("day", _("Today"), _("What lies ahead, and what you have seen"), link=to.today),
        Entry("person", who.name if who else _("You"), link=to.character),
        Entry("finding", _("All that you carry"), link=to.load),
        Entry("discard", _("Discards"), link=to.discards),
        Entry("book", _("The story"), link=to.story)
        if state.plot.scenario
        else Entry("trophy", _("Achievements in this game"), link=to.achievements),
        Entry("book", _("Rules"), link=reference.contents),
    ]
    if state.destination:
        entries.insert(1, destination_entry(deck, state))
    return Lookup(_("Look up"), tuple(entries))
