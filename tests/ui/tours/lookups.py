"""Looking things up in a game of The Road."""

from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import practice_deck
from companion.games.road.screens.play import open_game
from tests.games.road.scripts import game_at, opening
from tests.ui.tours.road import KIT, seat
from tests.ui.tours.visit import leaves, visit

SHAMAN = "road R04; cross; meet E07; back none; face"
FORESEEN = f"{opening('F08', 'F04')}; fix fatalities 2; {SHAMAN}; vision 2 X03; find F19"
MALL = "road R01; cross; meet E01; back attack"
LONG_NAME = "Wandering Merchant of the Burnt Highways"
LONG_HERO = "custom name=Maximiliane%20Featherstone ability=brawler weakness=one-weapon kit="


def touch_words(screen, words):
    painter = screen.shell.stage.painter
    screen.touch_at(*next(w.box for w in painter.written if words in w.text).centre)


def read(screen, name):
    """All of the look-up that is open. It is closed afterwards."""
    yield from leaves(screen, name)
    screen.touch("close")


def _links(screen, name):
    for number, (box, _link) in enumerate(list(screen.shell.stage.painter.links)):
        screen.touch_at(*box.centre)
        yield from read(screen, f"{name}-{number}")


def lookups(screen):
    seat(screen, f"{opening(*KIT, who='sayadaw')}; {MALL}")
    yield "to-come"
    yield from _links(screen, "look-up")
    screen.hold("F07")
    yield from read(screen, "item")
    seat(screen, f"{opening(*KIT)}; road R06")
    yield from _links(screen, "look-up-on-the-road")
    seat(screen, f"{opening('F04', 'F05')}; road R01; cross; meet E02; back trade; face")
    yield "to-come-in-trade"
    seat(screen, f"{opening('RC', 'F03', 'F09', 'GB', 'F22', 'RE', 'OD', 'F24')}")
    yield "purposes"
    seat(screen, f"{FORESEEN}; fix roads 0; fix life 0")
    yield "foreseen-and-warned"
    yield from visit(screen, "today", "menu", "look up", "entry 0")
    screen.touch_all("menu", "look up")
    yield "look-up"
    screen.touch("entry 4")
    yield from visit(screen, "discarded-lands", "entry 5")
    screen.touch_all("close", "entry 5")
    yield from read(screen, "progress")
    screen.touch_all("close", "menu", "rules")
    yield "rules"
    for number in range(len(screen.page.lookup.entries)):
        screen.touch(f"entry {number}")
        yield from read(screen, f"rules-{number}")
    needy = "fix life 0; fix energy 0; fix moral 0"
    seat(screen, f"{opening('F07', 'RC', 'F20')}; {needy}")
    yield "warned"
    screen.shell.change("camera", "placement", "overhead")
    seat(screen, f"{opening(*KIT, 'F08', 'GC', 'OC', 'OD', 'OE')}; {needy}; fix fatalities 2")
    yield "warned-overhead"
    seat(screen, f"{opening(*KIT)}; fix roads 0; sleep; fix life 0")
    screen.shell.act(lambda: [screen.page.game.pick(land) for land in ("L01", "L02")])
    yield "warned-at-dawn"
    screen.shell.change("camera", "placement", "spot")
    deck = amended(practice_deck(), [("X03", "name", LONG_NAME)])
    script = FORESEEN.replace("survivor", f"survivor {LONG_HERO}").replace("L01", "L03")
    game = game_at(script, store=screen.shell.store, deck=deck)
    screen.shell.act(lambda: open_game(screen.shell, game))
    yield "long-names"
    yield from visit(screen, "long-names-today", "menu", "look up", "entry 0")
