"""A whole stored game of The Road, played without a screen."""

from companion.games.road.bot.dealer import Dealer
from companion.games.road.bot.player import decide
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules.moves import parse_move
from companion.games.road.view.choices import choices

SHORT_CUT = "destination A; fix day 6; fix life 4; fix energy 4; fix moral 4; fix roads 0; sleep"


def win(screen, deck, simulated=False):
    """A game corrected straight to its end."""
    game = RoadController.start(screen.shell.store, deck, "survivor", seed=1, simulated=simulated)
    for line in SHORT_CUT.split(";"):
        game.play(parse_move(line))
    assert game.state.outcome == "won"
    return game


def bot_game(store, seed):
    deck = practice_deck()
    game = RoadController.start(store, deck, "survivor", ["hester"] * (seed % 2), seed=seed)
    while not game.state.outcome:
        dealer, head = Dealer(deck, seed, game.events()), game.head
        if game.draft.losing:
            game.play(*game.draft.losing, may_lose=True)
            continue
        if moves := decide(deck, game.state, game.draft.shown):
            game.play(*moves)
            continue
        for card in dealer.reveal(game.state):
            game.pick(card)
        for line in (f"back {dealer.back()}", "destination A"):
            if game.head == head:
                game.play(parse_move(line))
        if game.head == head and not decide(deck, game.state, game.draft.shown):
            choices(game)[0].act()
    return game
