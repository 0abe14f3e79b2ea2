"""The group's table and the rules in short, of Journeys and of Convoy."""

from companion.ui.game_screens import new_page
from tests.ui.tours.visit import leaves, visit

TABLES = {
    "journey": """
"profit 1" = 30
"timeline 1" = 3
"profit 2" = 80
"timeline 2" = 2
"illicit-profit 2" = 999999
"surcharge 2" = 40
"timeline 3" = 120
"proffit 4" = 200
"challenge 1" = "Rope bridge"
"challenge-about 1" = "Forty feet of rotten planks over a gorge, and the wind is getting up"
"challenge-entering 1" = "Only one at a time can cross"
"challenge 2" = "Wolves"
"challenge-leaving 2" = "Athletics against 8, or be dragged down"
"challenge 19" = "Wilhelmina-Marie"
""",
    "convoy": """
"comfortable horse" = 1
"emergency horse" = 2
"comfortable motorbike" = 1
"emergency motorbike" = 2
"rate traditional motorbike" = 1
"rate alternative motorbike" = "usual"
"comfortable small Wilhelmina-Marie" = 2
"rate electric" = 1
"tow person medium-trailer" = "no"
"tow medium medium-trailer" = "yes"
"full crew" = "yes"
"full repair" = "yes"
""",
}


def _open(screen, kind):
    shell = screen.shell
    (shell.folder / f"{kind}-table.toml").write_text(TABLES[kind])
    shell.go_home()
    shell.act(lambda: shell.open(new_page(kind, shell, shell.store)))


def _tabs(screen, kind):
    _open(screen, kind)
    yield f"prepare-{kind}"
    screen.touch("table")
    for key in [key for key in screen.keys if key.startswith("tab ")]:
        screen.touch(key)
        yield from leaves(screen, f"table-{key.split()[1]}")


def tables(screen):
    yield from _tabs(screen, "journey")
    yield from visit(screen, "table-row", "row challenge 1")
    yield from visit(screen, "table-note", "cell challenge-entering 1")
    yield from visit(screen, "table-mistakes", "mistakes")
    yield from visit(screen, "table-mistake", "mistakes", "mistake proffit 4")
    yield from _tabs(screen, "convoy")
    screen.touch("tab models")
    yield from visit(screen, "table-rate", "cell rate traditional motorbike")
    yield from visit(screen, "table-kind", "add")
    yield from visit(screen, "table-model", "row comfortable small Wilhelmina-Marie")
    screen.touch_all("row comfortable motorbike", "remove")
    yield "table-removed"


def rules(screen):
    for kind in TABLES:
        _open(screen, kind)
        screen.touch("rules")
        yield f"{kind}-rules"
        for number in range(len(screen.page.lookup.entries)):
            yield from visit(screen, f"{kind}-rules-{number}", f"entry {number}")
        screen.touch_all("close", "start")
        yield f"{kind}-table-mistaken" if screen.page.game.notice else f"{kind}-prepared"
        yield from visit(screen, f"{kind}-trip-menu", "menu")
