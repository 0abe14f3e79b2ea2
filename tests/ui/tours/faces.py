"""The screens of cards that are known by their faces."""

from dataclasses import replace

from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import practice_deck, write_deck
from companion.games.road.demo.autopilot import play_game
from companion.games.road.rules.cards import Deck
from companion.games.road.screens.learning.new_card_page import NewCardPage
from companion.games.road.screens.learning.unknown_card_page import BackPage
from companion.games.road.screens.play import open_game
from companion.ui.lists import LogPage
from tests.games.road.screens.bare import Spot, bare, stickered, with_number
from tests.ui.tours.visit import visit


def bare_cards(screen):
    spot, cards = Spot(screen), practice_deck().cards
    write_deck(file := screen.shell.folder / "friend.toml", Deck("Friend", cards))
    screen.touch("deck")
    yield from visit(screen, "pile-kinds", "pile")
    screen.touch_all("pile", "finding")
    for card in ("F01", "F02", "F04", "F01"):
        spot.show(card, cards[card].name, seconds=0.8)
    yield "pile"
    screen.touch("F03")
    yield "card-with-photo"
    yield from visit(screen, "picture", "photo")
    yield from visit(screen, "retake", "photo", "retake")
    yield from visit(screen, "same-as", "same", "F01")
    screen.shell.act(screen.shell.go_home)
    yield from visit(screen, "wall", "deck", "finding")
    screen.touch_all(
        "deck", "adopt", str(file), "by-names", "close", "close", "new", "mode equipped", "start"
    )
    yield "find-first"
    spot.show("F09", "Backpack")
    yield "find-another-card"
    screen.touch("no")
    spot.show("E11")
    yield "find-by-face"
    screen.touch("learn")
    spot.show("F02")
    yield "second-copy"
    spot.show("F05", "Hammer")
    yield "new-card"
    screen.touch("learn")
    yield "play-with-photo"
    screen.touch("destination A")
    spot.show(stickered("L01", "L04"), "Cerbere")
    spot.show("L02", "Hammer")
    yield "new-card-wrong-deck"
    screen.touch("close")
    spot.show("L02", "Diomede")
    screen.touch("learn")
    yield "name-read"
    screen.touch_all("ok", "land L01 over L04")
    spot.show(with_number(bare("R37"), 1), "Distant Cries")
    screen.touch_all("learn", "cross")
    spot.show("E01", "Thief")
    screen.touch("learn")
    spot.show("attack")
    yield "new-back"
    screen.touch("back attack")
    screen.shell.act(screen.shell.go_home)
    yield from visit(screen, "backs", "deck", "backs")


def demo(screen):
    shell = screen.shell
    shell.setup = replace(shell.setup, stickers=False)
    game = RoadController.start(shell.store, practice_deck(), "survivor", seed=1, simulated=True)
    shell.act(lambda: open_game(shell, game))
    inputs = play_game(screen, screen.page)
    for name, question in (("demo-new-card", NewCardPage), ("demo-new-back", BackPage)):
        while not isinstance(screen.page, question):
            next(inputs)
        yield name
    # A game that has no log page of its own gets this one.
    shell.act(lambda: shell.open(LogPage(shell, game.log())))
    yield "plain-log"
