"""The screens of Journeys and Convoy, as a bot comes to them on a whole trip of each."""

from companion.core.moves import parse_move
from companion.games.travel.journey.controller import JourneyController
from companion.games.travel.journey.screens.play import JourneyPage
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
    yield from hard_journeys(screen)


NAMES = ("Ada", "Bo", "Cyd", "Dov", "Eli", "Maximilian", "Gus", "Wilhelmina-Marie")
CONTRACT = "commerce 12 5; sign profit 120 timeline 0;"
NOTES = (
    'name 1 Wolves; note 1 about "A starving pack, led by a grey she-wolf";'
    'note 1 leaving "Athletics against 8, or be dragged down"; name 2 "Rope bridge";'
    'note 2 entering "Only one at a time can cross"; side 1 Cave;'
)


def _party(count):
    return "".join(
        f"join {name} essence 2; buy {name} {n};" for n, name in enumerate(NAMES[:count], 1)
    )


def hard_journeys(screen):
    """The most that the screens must hold."""
    moments = {
        "tight": f"{_party(4)}{CONTRACT} leg; challenge 3; dismiss",
        "hungry": f"{_party(8)}{CONTRACT * 3} setback 6; leg",
        "carrying": f"{_party(5)}{CONTRACT * 3} down Eli; carry Eli",
        "notes": f"{_party(4)}{CONTRACT} down Dov; carry Dov; leg; challenge 7 5;"
        f"{NOTES} enter 1 Ada Bo Cyd Dov",
        "seven": f"{_party(5)}{CONTRACT * 2} leg; challenge 1 2 3 4 5 6; {NOTES} bypass Ada Bo",
        "longest": f"{_party(8)}{CONTRACT * 3} leg; challenge 1 2 3 4 5 6 7 8 9 10; {NOTES}"
        "side 1 Ledge; side 1 Undergrowth; enter 1 Bo Cyd; enter 1b Bo; bypass Ada",
        "over": f"{_party(8)}{CONTRACT * 3} mark Ada xp 1200; return",
    }
    shell = screen.shell
    for name, lines in moments.items():
        first = parse_move("journey domestic legs 5 danger 2 coins 900 training")
        game = JourneyController.create(Store(None), first, seed=1)
        for move in filter(None, map(parse_move, lines.split(";"))):
            game.commit(game.run(move))
        shell.act(JourneyPage(shell, game).show)
        yield f"journey-{name}"
        if name == "tight":
            screen.touch("do rest")
            yield "journey-warning"
            screen.touch_all("answer no", "do forage", "answer person 1", "answer winter")
            yield "journey-risky-roll"
            screen.touch("answer 3")
            yield "journey-failing-roll"
        elif name == "carrying":
            screen.touch("person 5")
            yield "journey-carried"
            screen.touch("do leg")
            yield "journey-carrying-late"
        elif name == "notes":
            screen.touch_all("person 1", "person 4", "place 2")
            yield "journey-subgroup"
            yield from visit(screen, "journey-location", "location")
            yield from visit(screen, "journey-contracts", "contract 1")


def convoy(screen):
    yield from _trip(screen, "convoy")
