"""The screens of pictures that wait, cards that are ignored, and photographs."""

from companion.games.road.learning.service import Learning
from tests.games.road.commands.test_learn import photograph
from tests.games.road.learning.box import imported
from tests.games.road.screens.bare import Spot
from tests.games.road.screens.owner import play
from tests.games.road.screens.test_learning import show_unsure
from tests.ui.tours.visit import visit


def waiting_pictures(screen):
    spot = Spot(screen)
    photograph(str(screen.shell.folder / "Road cards.jpg"), "R01")
    screen.touch("deck")
    yield from visit(screen, "photographs", "pile", "photographs", "road")
    screen.touch_all("pile", "road")
    spot.show("R04", "Destroyed Church", seconds=0.8)
    spot.clear()
    show_unsure(screen, 901)
    yield "pile-unsure"
    imported(Learning.of(screen.shell.store), R01="Destroyed Road", R02="Ruined Church")
    screen.touch("close")
    yield "wall-waiting"
    yield from visit(screen, "waiting", next(key for key in screen.keys if key.isdecimal()))
    screen.touch_all("close", "new", "mode survivor", "start")
    spot.wait(4)
    spot.show("L05", "Destinations")
    yield "destination-card"
    screen.touch("destination")
    yield "destination-row"
    screen.touch_all("close", "destination A")
    play(screen, "land L01")
    spot.show("R04", seconds=2)
    yield "waiting-shown"
    screen.touch("close")
    spot.show("R06", "Raised Bridge", seconds=2)
    screen.touch("nothing")
    yield "ignored"
