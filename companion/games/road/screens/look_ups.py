"""The menu's ways into the look-ups, which a keyboard needs in place of a finger."""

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
    story = partial(look_up, shell, partial(story_so_far, game.deck, game.state))
    return [
        *[Choice("story", _("The story"), story, "book")] * bool(game.state.plot.scenario),
        Choice("look up", _("Look up"), partial(look_up, shell, this_game), "search"),
        Choice("rules", _("Rules"), partial(look_up, shell, contents), "book"),
    ]
