"""The lists of games, the ways out of a game, the lesson and the wall of My deck."""

import cv2

from card_markers import FACES, Series, marker_of
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.stickers import face_marker, marker_for
from companion.games.road.demo.autopilot import play_input
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.steps import Reaction
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from companion.store.pictures import CardPicture
from companion.ui.popups import MessagePage
from tests.games.road.screens.bare import bare
from tests.games.road.scripts import SAMPLE, game_at, opening
from tests.games.travel.test_screens import begin
from tests.ui.tours.bot_game import win
from tests.ui.tours.visit import visit


def lists(screen):
    shell, store = screen.shell, screen.shell.store
    win(screen, practice_deck())
    store.today = lambda: "2026-09-28"
    lost = RoadController.start(store, practice_deck(), "traveller", ["leopoldine"], seed=1)
    lost.play(parse_move("fix energy -1"))
    store.mark_advised(lost.stored.id)
    store.set_name(lost.stored.id, "Wednesday with Mum and William")
    begin(screen, "journey", "return", simulated=False)
    yield "journey-play-again"
    begin(screen, "convoy", simulated=False)
    yield from visit(screen, "convoy-menu", "menu")
    screen.touch_all("menu", "abandon")
    yield "abandon"
    screen.touch("abandon")
    store.set_abandoned(game_at(opening(), store=store).stored.id, True)
    shell.act(lambda: open_game(shell, win(screen, SAMPLE)))
    yield "play-again"
    yield from visit(screen, "new-game-again", "again")
    game_at(opening(who="leopoldine"), store=store)
    screen.touch_all("home", "games")
    yield from visit(screen, "game-options", "options 7")
    screen.touch("finished")
    yield "games"
    yield from visit(screen, "games-decks", "decks")
    yield from visit(screen, "statistics-abandoned", "statistics")
    yield from visit(screen, "game-abandoned", "game 4")
    yield from visit(screen, "game-deleted", "options 2", "delete")
    screen.touch_all("deleted", "decks", "deck 4")
    yield "games-none-deleted"


def first_day(screen, page, dodges=False):
    """Yields each tip. Left to itself, the bot spends Destiny to dodge the fight."""
    while page.game.state.day == 1 or screen.page is not page:
        if isinstance(screen.page, MessagePage):
            yield screen.page
            screen.press(Key.CONFIRM)
        elif isinstance(page.game.state.prompt, Reaction) and not dodges:
            screen.press(Key.CONFIRM)
        else:
            play_input(screen, page)


def lesson(screen):
    screen.touch_all("demo", "start", "menu", "home")
    yield "leave-demo"
    screen.touch_all("leave", "guide")
    yield from (f"tip-{tip.icon}" for tip in first_day(screen, screen.shell.pages[1]))
    screen.touch_all("menu", "home")
    yield "leave-lesson"


def _picture(card):
    image = bare(card).face
    height, width = image.shape[:2]
    jpeg = cv2.imencode(".jpg", image)[1].tobytes()
    return CardPicture(jpeg, (0, 0, width, 0, width, height, 0, height), 1, read="")


def fill_wall(screen):
    """Road cards in each state that the wall tells apart, and a back."""
    learning, printed = Learning.of(screen.shell.store), practice_deck().cards
    deck = learning.follow()
    for card in (
        *(printed[card] for card in ("R01", "R02", "R03", "GA", "OB", "A")),
        Card("R04", Kind.ROAD, {"name": "Destroyed Church", "sticker": "S01"}),
        Card("R05", Kind.ROAD, {"turn_around": 2}),
    ):
        deck = with_card(deck, card)
    learning.teach(learning.deck, deck)
    pictures = screen.shell.pictures
    for card in ("R01", "R04", "R06"):
        pictures.put(marker_for(deck, card), _picture(card))
    pictures.put(face_marker(deck, "R02"), _picture("R02"))
    pictures.put(FACES + marker_of(Series.BACK, "attack+fatality"), _picture("attack+fatality"))


def wall(screen):
    yield from visit(screen, "no-backs", "deck", "backs")
    fill_wall(screen)
    screen.touch("deck")
    for tab in ("road", "encounter", "trade", "destination", "backs"):
        screen.touch(tab)
        yield f"wall-{tab}"
