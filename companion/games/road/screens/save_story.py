"""Saving a finished scenario as a page to keep."""

from functools import partial
from pathlib import Path

from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.view.story_page import story_page
from companion.language import _
from companion.store.text_file import unused, write_text
from companion.ui.popups import MessagePage
from companion.ui.save_to import ask_where_to_save
from companion.ui.shell import Shell

_OWN_FOLDER = "stories"


def save_story(shell: Shell, game: RoadController) -> list[Choice]:
    """The button for the last screen, if the game is a scenario."""
    if not game.state.plot.scenario:
        return []
    own_folder = shell.files / _OWN_FOLDER if shell.files else None
    title, save = _("Save the story as a web page"), partial(_save, shell, game)
    ask = partial(ask_where_to_save, shell, title, own_folder, save)
    return [Choice("save story", _("Save the story"), ask, "book")]


def _save(shell: Shell, game: RoadController, folder: Path) -> None:
    path = unused(folder, f"{game.state.plot.scenario}-", ".html")
    write_text(path, story_page(game))
    text = _("Open {file} in any web browser to read it or print it.").format(file=path)
    shell.open(MessagePage(shell, _("Story saved"), text, "check"))
