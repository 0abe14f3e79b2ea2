"""The screens of Journeys and Convoy, as a bot comes to them on a whole trip of each."""

from companion.games.travel.screens.trip_page import TripPage
from companion.store.games import Store
from companion.ui.game_screens import autoplay, new_page
from tests.ui.tours.visit import visit


def _moment(page):
    """A name for what a trip's screen shows. Screens of one name have the same layout."""
    if not isinstance(page, TripPage):
        return "new"
    game = page.game
    if game.outcome:
        return "over"
    if game.ask:
        return f"{game.draft.action.partition(' ')[0] or 'due'}-{game.ask.key}"
    if game.draft.proposed:
        return f"confirm-{game.draft.proposed.partition(' ')[0]}"
    if game.draft.person or game.draft.unit:
        return "selected"
    return f"after-{game.last[0].line.split()[0]}"


def _trip(screen, kind):
    shell, seen = screen.shell, set()
    shell.act(lambda: shell.open(new_page(kind, shell, Store(None), simulated=True, seed=1)))
    for _input in autoplay(kind, screen, 1, lambda line: None):
        if (moment := _moment(screen.page)) in seen:
            continue
        seen.add(moment)
        yield f"{kind}-{moment}"
        if moment in ("after-buy", "after-seat"):
            yield from visit(screen, f"{kind}-actions", "more")
            yield from visit(screen, f"{kind}-cards", "cards")
            screen.hold("person 1")
            if not isinstance(screen.page, TripPage):
                yield f"{kind}-help"
                screen.touch("close")
    yield from visit(screen, f"{kind}-log", "log")


def journey(screen):
    yield from _trip(screen, "journey")


def convoy(screen):
    yield from _trip(screen, "convoy")
