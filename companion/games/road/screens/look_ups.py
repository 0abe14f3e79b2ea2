"""The menu's entries for the look-ups, so that buttons and keys reach them too."""

from functools import partial

from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.view.lookups.links import everything
from companion.games.road.view.lookups.reference import contents
from companion.games.road.view.scenario_words import story_so_far
from companion.language import _
from companion.ui.lookup_page import look_up
from companion.ui.shell import Shell


def look_ups(shell: Shell, game: RoadController) -> list[Choice]:
    this_game = partial(everything, game.deck, game.state)
    choices = [
        Choice("look up", _("Look up"), partial(look_up, shell, this_game), "search"),
        Choice("rules", _("Rules"), partial(look_up, shell, contents), "book"),
    ]
    if game.state.plot.scenario:
        story = partial(look_up, shell, partial(story_so_far, game.deck, game.state))
        choices.insert(0, Choice("story", _("The story"), story, "book"))
    return choices
