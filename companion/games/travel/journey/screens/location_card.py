"""The card of a Challenge Location: its obstacles, and the GM's note."""

from collections.abc import Sequence

from companion.art import palette as ink
from companion.games.travel.journey import words
from companion.games.travel.journey.flows.challenges import location_name
from companion.games.travel.journey.rules.state import NOTES, State
from companion.games.travel.journey.screens.places import picture_of
from companion.games.travel.rules import Event
from companion.games.travel.screens.news import Block
from companion.games.travel.screens.scene import Scene, scene_card
from companion.language import _
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size


def location_card(p: Painter, state: State, number: int, box: Box, ahead: Sequence[Event]) -> None:
    """The obstacles of the highlighted move come first, whichever location they belong to."""
    location, names = state.chain[number - 1], words.note_names()
    due = [(int(event.facts["number"]), event.what) for event in ahead if event.what in NOTES]
    blocks = [
        Block(
            words.obstacle(what, at, getattr(state.chain[at - 1], what)), Size.NOTE, ink.BAD, True
        )
        for at, what in due
    ]
    for what in NOTES:
        if (text := getattr(location, what)) and (number, what) not in due:
            named = _("{name}: {text}").format(name=names[what], text=text)
            blocks.append(Block(text) if what == "about" else Block(named, Size.NOTE, ink.DUST))
    title = f"{number}. {location_name(state, number)}"
    title += f" ({location.value})" * bool(location.name)
    scene_card(p, Scene(picture_of(location), title, ink.ACCENTS["life"]), box, blocks)
