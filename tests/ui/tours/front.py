"""The screens around a game: home, settings, the hardware and the owner's deck."""

from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from card_markers import Series
from companion.doctor.findings import Topic
from companion.games.road.deck.file import write_deck
from companion.games.road.deck.library import empty_deck, library_of
from companion.hardware.status import Status
from companion.language import _
from companion.store.backups import backups_in
from companion.ui.store_news import tell_news
from companion.ui.waiting import WaitPage
from tests.doctor.sheet import photograph
from tests.games.road.scripts import SAMPLE
from tests.ui.tours.visit import visit


def front(screen):
    yield "home"
    yield from visit(screen, "settings", "settings")
    yield from visit(screen, "new-game", "new", "character leopoldine")
    yield from visit(screen, "punk-gang", "new", "start")
    screen.touch_all("new", "own", "create")
    yield from visit(screen, "keyboard", "name", "key a", "key n", "key a")
    yield from visit(screen, "abilities", "ability")
    yield from visit(screen, "starting-cards", "kit")
    screen.touch_all("name", "key a", "key n", "key a", "ok", "kit", "torch", "kit", "any")
    yield "character"
    screen.touch("save")
    yield "new-game-own"
    screen.touch_all("close", "guide")
    yield "guide"
    screen.touch("close")
    yield "guided-play"
    screen.shell.act(screen.shell.go_home)


def deck(screen):
    screen.touch("deck")
    screen.show(Series.OWN, "F04")
    screen.touch_all("name", "Hammer", "value 2", "close")
    yield "my-deck"
    screen.touch_all("finding", "F04")
    yield from visit(screen, "new-sticker", "sticker")
    yield from visit(screen, "forget", "forget")
    screen.touch("close")
    write_deck(shared := screen.shell.folder / "shared.toml", SAMPLE)
    yield from visit(screen, "adopt", "adopt", str(shared))
    sticks = "companion.games.road.screens.deck.adopt.usb_sticks"
    with TemporaryDirectory() as media, patch(sticks, lambda: [stick]):
        (stick := Path(media, "usb-sda1")).mkdir()
        yield from visit(screen, "share", "adopt")
        yield from visit(screen, "deck-saved", "adopt", f"to {stick}")
    yield from visit(screen, "deck-adopted", "adopt", str(shared), "by-names")
    screen.touch("close")


def files(screen):
    library = library_of(screen.shell.store)
    for deck in (empty_deck(), SAMPLE):
        library.replace(deck)
    text = library.read()
    for name, spoilt in (
        ("deck-spoilt", text.replace("strength = 3", "strength 3")),
        ("deck-mistaken", text.replace("cross =", "crosses =")),
        ("deck-lost-cards", text[: text.index("finding =")].replace("Darkness", "Dusk")),
    ):
        library.path.write_text(spoilt)
        screen.app.look_at_files()
        screen.app.look_at_files()
        yield name
    screen.touch_all("accept", "deck")
    yield from visit(screen, "versions", "versions")
    yield from visit(screen, "go-back", "versions", "version 1")
    yield from visit(screen, "brought-back", "versions", "version 1", "revert")
    screen.touch_all("close", "settings")
    yield from visit(screen, "files", "backups", "versions")
    library.path.write_text(text.replace("strength = 3", "strength 3"))
    screen.shell.store.file_news.append(library.recover())
    screen.shell.act(lambda: tell_news(screen.shell))
    yield "put-back"
    with patch("companion.store.auto_backup.lacks_room", lambda _folder: True):
        screen.shell.act(screen.shell.go_home)
    yield "no-automatic-backups"
    screen.shell.open(WaitPage(screen.shell, _("Repairing your saved games"), lambda r: r(0.4), id))
    yield "waiting"


def _look(screen, image, **settings):
    """Give the camera one picture for long enough to forget the last."""
    shell = screen.shell
    for key, value in settings.items():
        shell.change("camera", key, value)
    shell.scanner.rescan()
    for _frame in range(60):
        screen.see(image, shell.scanner.picture.frame.time + 1 / 15)


def machine(screen):
    screen.touch("settings")
    yield from visit(screen, "no-camera", "camera")
    screen.shell.scanner.status = Status(True, _("Pi camera ({model})").format(model="imx708"))
    screen.see(photograph(blur_mm=0.55), 0)
    screen.touch("camera")
    yield "camera"
    screen.touch("area")
    yield "camera-area"
    screen.touch("close")
    _look(screen, photograph(blur_mm=2.5))
    yield "camera-unreadable"
    _look(screen, photograph()[:, ::-1])
    yield "camera-mirrored"
    _look(screen, photograph(blur_mm=0.55), mirrored=False)
    screen.touch_all("close", "doctor")
    screen.shell.act(lambda: screen.page.slow.result(timeout=300))
    for topic in Topic:
        screen.touch(topic)
        yield f"doctor-{topic}"
    screen.touch(Topic.TOUCH)
    yield from visit(screen, "touch-test", "try")
    yield from visit(screen, "report", "report")
    screen.touch("close")
    saved = screen.shell.folder / "saved"
    yield from visit(screen, "backed-up", "backups", f"to {saved}")
    yield from visit(screen, "backups", "backups")
    yield from visit(screen, "which-backup", "backups", f"from {saved}")
    yield from visit(screen, "restore", "backups", f"from {saved}", f"from {backups_in(saved)[0]}")
    screen.touch("close")
