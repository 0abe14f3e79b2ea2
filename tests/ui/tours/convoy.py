"""The screens of Convoy that its bot doesn't come to, and the fullest convoy that there can be."""

from companion.games.travel.convoy.screens.play import ConvoyPage
from companion.store.games import Store
from tests.games.travel.convoy.convoys import PEOPLE, at_table, full

SMALL = f"""convoy fuel; {PEOPLE} person Eli str 1 ref 1 int 1; person Fay str 0 ref 2 int 1;
add medium Car 2 4 model car; power Car traditional; add small Bike 1 2 model motorbike;
power Bike alternative rate 1; add small-trailer Cart 0 1; add animal Horse 1 2; hitch Cart Car;
helm Ada Car; seat Bo Car; seat Cyd Car; seat Dov Cart; helm Eli Bike; skill Ada shooting ref 1;
skill Ada ride/pilot ref 2; note Ada weapons "Sawn-off shotgun"; note Car cargo "Salt, 3 sacks";
note Car armour "Scrap plates"; injure Bo minor; drive 25 in 45"""


def _show(screen, lines):
    game = at_table(Store(None), lines.replace("\n", " "))
    screen.shell.act(ConvoyPage(screen.shell, game).show)
    return game


def _steps(screen, prefix, *steps):
    """Each is a name, and the targets that lead to it."""
    for name, *keys in steps:
        screen.touch_all(*keys)
        yield f"{prefix}-{name}"


def play(screen):
    game = _show(screen, SMALL)
    game.group_table.change({"comfortable large War wagon": "6", "emergency large War wagon": "9"})
    game.group_table.change({"rate traditional large War wagon": "7"})
    yield from _steps(
        screen,
        "convoy",
        ("board",),
        ("person", "person 1"),
        ("skills", "do skill"),
        ("skill", "answer skill shooting"),
        ("steady", "cancel", "person 1", "do shoot"),
        ("shot", "answer 4"),
        ("result", "answer 2"),
        ("miles", "do drive"),
        ("minutes", "answer 150"),
        ("pace", "answer 180"),
        ("crowding", "answer stay"),
        ("rolled-all", "answer all"),
        ("vehicle", "medium 1"),
        ("crew", "do crew"),
        ("notes", "cancel", "medium 1", "do note"),
        ("note", "answer cargo"),
        ("split", "cancel", "do stay"),
        ("models", "cancel", "do add"),
        ("model", "answer large"),
        ("rates", "cancel", "do rate"),
        ("own-rate", "answer small 1"),
        ("menu", "cancel", "more"),
        ("ended", "do end", "answer yes"),
    )


WRECK = f"""{SMALL}; seat Dov Car; destiny 17; note Car cargo "Six drums of water, and medicine";
damage Car Engine disabled cl 3; hitch Car Bike allowed; stay Fay; stay Horse; drive 150 in 165;
fix skip all"""


def wreck(screen):
    _show(screen, WRECK)
    yield from _steps(
        screen,
        "convoy-wreck",
        ("towed", "medium 1"),
        ("actions", "more"),
        ("part", "do damage", "answer steering"),
        ("crash", "cancel", "medium 1", "do crash"),
        ("roll", "answer 4"),
        ("injuries", "answer all"),
        ("rolled-all", "answer done"),
        ("walk", "answer unharmed", "answer unharmed", "person 1", "do walk"),
        ("ended", "cancel", "do end", "answer yes"),
    )


def crowd(screen):
    _show(screen, f"convoy; {full()}")
    yield from _steps(
        screen,
        "convoy-full",
        ("board",),
        ("vehicle", "large-trailer 1"),
        ("crew", "do crew"),
        ("far", "cancel", "person 22", "animal 2"),
        ("rolled-all", "cancel", "do wait", "answer 180", "answer all"),
        ("ended", "do end", "answer yes"),
    )
