"""The card of a Challenge Location: its obstacles, and the GM's note."""

from collections.abc import Sequence

from companion.art import palette as ink
from companion.games.travel.events import Event
from companion.games.travel.journey import words
from companion.games.travel.journey.flows.challenges import location_name
from companion.games.travel.journey.rules.events import ObstacleOnEntering, ObstacleOnLeaving
from companion.games.travel.journey.rules.state import NOTES, State
from companion.games.travel.journey.screens.places import picture_of
from companion.games.travel.screens.news import Block
from companion.games.travel.screens.scene import Scene, scene_card
from companion.language import _
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size


def location_card(p: Painter, state: State, number: int, box: Box, ahead: Sequence[Event]) -> None:
    """The obstacles of the highlighted move come first, whichever location they belong to."""
    location, names = state.chain[number - 1], words.note_names()
    met = [e for e in ahead if isinstance(e, ObstacleOnEntering | ObstacleOnLeaving)]
    due = [(e.number, "entering" if isinstance(e, ObstacleOnEntering) else "leaving") for e in met]
    blocks = [Block(words.obstacle(event), Size.NOTE, ink.BAD, True) for event in met]
    for what in NOTES:
        if (text := getattr(location, what)) and (number, what) not in due:
            named = _("{name}: {text}").format(name=names[what], text=text)
            blocks.append(Block(text) if what == "about" else Block(named, Size.NOTE, ink.DUST))
    title = f"{number}. {location_name(state, number)}"
    if location.name:
        title += f" ({location.value})"
    scene_card(p, Scene(picture_of(location), title, ink.ACCENTS["life"]), box, blocks)
