"""A campaign of each game, from its first trip's last screen to its chronicle."""

from functools import partial

from companion.ui.game_screens import resume
from tests.games.travel.campaigns import CONVOY, JOURNEY, trip
from tests.ui.tours.visit import visit

NAMES = {"journey": "The Salt Run", "convoy": "Wilhelmina's Wandering Wagons!"}


def _name(screen, name):
    screen.shell.act(partial(screen.page.type, name))
    screen.touch("ok")


def campaigns(screen):
    shell, store = screen.shell, screen.shell.store
    store.today = lambda: "2026-09-28"
    yield from visit(screen, "campaigns-none", "journey", "campaigns")
    screen.touch_all("journey", "new campaign")
    _name(screen, NAMES["convoy"])
    yield "campaign-new"
    for kind, lines in (("journey", JOURNEY), ("convoy", CONVOY)):
        first = trip(store, lines)
        shell.act(partial(resume, shell, store, store.game(first.stored.id)))
        yield f"campaign-{kind}-carry-on"
        screen.touch("next trip")
        _name(screen, NAMES[kind])
        yield f"campaign-{kind}-next"
        screen.touch_all("downtime", "all", "leaves Cyd")
        yield f"campaign-{kind}-downtime"
        screen.touch_all("ok", "start")
        yield f"campaign-{kind}-begun"
        yield from visit(screen, f"campaign-{kind}-open", "menu", "campaign")
        yield from visit(screen, f"campaign-{kind}-this-trip", "menu", "campaign", "options")
        shell.act(partial(resume, shell, store, store.game(first.stored.id)))
        yield f"campaign-{kind}-followed"
        screen.touch("campaign")
        yield f"campaign-{kind}-chronicle"
    yield from visit(screen, "campaign-export", "export")
    shell.act(shell.go_home)
    yield from visit(screen, "campaigns", "convoy", "campaigns")
    yield from visit(screen, "campaign-games", "games")
