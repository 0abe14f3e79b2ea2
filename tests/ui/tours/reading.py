"""The screens that show what was read on a card."""

from companion.games.road.deck.stickers import face_marker
from companion.vision.layouts.box_reader import Printed
from tests.games.road.screens.bare import Spot
from tests.games.road.screens.owner import morning
from tests.games.road.screens.owner import taught as taught_values
from tests.games.road.screens.reading import picture_of, with_pictures
from tests.ui.tours.visit import visit


def read_cards(screen):
    taught = ("R36", "R37", "R38", "R39", "R40", "F10", "F19", "F11", "E01", "E02", "GA", "GC")
    reader = with_pictures(screen, taught, named=["R21", "R32", "F12", "E11"])
    reader.disagreements = {"R37": {"turn_around": Printed("0", picture_of("R37", "turn_around"))}}
    screen.touch("deck")
    screen.shell.poll()
    yield "deck-checks"
    yield from visit(screen, "differs", "differs")
    for kind, card in (("finding", "F12"), ("encounter", "E11")):
        reader.reads(card)
        screen.touch_all(kind, "review")
        screen.shell.poll()
        yield f"review-{kind}"
        screen.touch("close")
    taught_values(screen, "F12 power cancel fatality", "F12 keep true")
    reader.reads("F12", use=None)
    screen.touch_all("close", "deck", "finding", "review")
    screen.shell.poll()
    yield "review-with-power"
    screen.touch_all("close", "road", "pile", "road")
    spot, reader.is_slow = Spot(screen, reads=False), True
    reader.reads("R30")
    spot.show("R30")
    screen.touch("close")
    yield "pile-left-early"
    reader.is_slow = False
    spot.clear()
    screen.touch("close")
    screen.touch_all("new", "mode survivor", "start", "face up")
    reader.reads("GD")
    spot.show("GD")
    yield "trade-card-read"
    screen.shell.act(screen.shell.go_home)
    spot.clear()
    game = morning(screen)
    for name, card, unread in (("new-card-read", "R26", "type"), ("partly-read", "R20", "bypass")):
        reader.reads(card, **{"type": None, unread: None})
        spot.show(card)
        yield name
        screen.touch("close")
    reader.reads("R21", type=None)
    screen.shell.scan(face_marker(game.deck, "R21"))
    yield "being-read"
    screen.shell.poll()
    screen.shell.poll()
    yield "offered-as-read"
    screen.touch("by-hand")
    yield "keypad-as-read"
