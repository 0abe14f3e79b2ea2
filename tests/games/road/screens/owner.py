"""An owner at the screen, with a deck that the app has yet to learn."""

from msgspec.structs import replace

from card_markers import Series
from companion.core.replay import replay
from companion.games.road.deck.document import card_entry
from companion.games.road.deck.file import parse_deck
from companion.games.road.deck.known_cards import starting_points
from companion.games.road.deck.lesson import IDENTITY
from companion.games.road.deck.library import Library
from companion.games.road.game import GAME as ROAD
from companion.games.road.rules.cards import LINES, Kind
from companion.games.road.rules.effects import format_line


def own(screen, card):
    return card_entry(Library(screen.shell.folder).load().cards[card])


def show(screen, *cards):
    for card in cards:
        screen.show(Series.OWN, card)


def replays(game):
    stored = game.store.game(game.stored.id)
    return (
        replay(ROAD, parse_deck(stored.deck, "game"), game.store.record(stored)).state == game.state
    )


def morning(screen):
    screen.touch_all("new", "mode survivor", "start", "destination A")
    show(screen, "L01", "L02")
    screen.touch_all("land L01 over L02", "nothing", "5")
    return screen.page.game


def answer(screen, printed):
    """Answer the editor's question from the printed card, and return the touches that it took."""
    keys = list(_touches(screen, printed.cards[screen.page.lesson.card.id]))
    for key in keys:
        assert key in screen.keys, (key, screen.text)
        screen.touch(key)
    return len(keys)


def _touches(screen, card):
    editor = screen.page
    key, name = editor.lesson.key, card.values["name"]
    known = [values.get("name") for values in starting_points(editor.taught_deck.deck(), card)]
    if editor.wanted:
        yield next(f"is {tag}" for tag in editor.wanted if card.has(tag))
    elif "known" in screen.keys and name in known:
        yield from ("known", name)
    elif key == IDENTITY and name in known:
        yield name
    elif key == IDENTITY and card.kind is Kind.FATALITY:
        effects = [values["effect"] for values in starting_points(editor.taught_deck.deck(), card)]
        yield f"known {effects.index(card.line('effect'))}"
    elif key == IDENTITY and card.kind is Kind.ENCOUNTER:
        yield "animal" if card.has("animal") else "person"
    elif key in (IDENTITY, "type"):
        usable = card.values["type"] == "other" and card.line("use")
        yield "usable" if usable else card.values["type"]
    elif key in LINES:
        yield from ["keep"] * (key == "use" and card.keep != editor.lesson.card.values["keep"])
        yield from _line(card.line(key))
    else:
        yield str(card.values[key])


def _line(line):
    if format_line(line) in ("no", "nothing"):
        yield format_line(line)
        return
    for number, option in enumerate(line):
        yield from ["/"] * bool(number)
        for effect in option:
            if effect.verb == "need":
                yield str(effect)
            elif effect.name or effect.prices:
                yield from (effect.verb, *map(str, effect.prices or [effect.name]))
            elif effect.amount == "?":
                yield from (str(replace(effect, amount=1)), "?")
            else:
                yield from [str(replace(effect, amount=1))] * effect.amount
    yield "ok"
