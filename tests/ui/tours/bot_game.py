"""A whole stored game of The Road, played without a screen."""

from companion.road.moves import parse_move
from companion.sim.bot import decide
from companion.sim.dealer import Dealer
from companion.store.deck_file import practice_deck
from companion.table.road.choices import choices
from companion.table.road.table import RoadTable

SHORT_CUT = "destination A; fix day 6; fix life 4; fix energy 4; fix moral 4; fix roads 0; sleep"


def win(screen, deck, simulated=False):
    """A game corrected straight to its end."""
    table = RoadTable.start(screen.shell.store, deck, "survivor", seed=1, simulated=simulated)
    for line in SHORT_CUT.split(";"):
        table.play(parse_move(line))
    assert table.state.outcome == "won"
    return table


def bot_game(store, seed):
    deck = practice_deck()
    table = RoadTable.start(store, deck, "survivor", ["hester"] * (seed % 2), seed=seed)
    while not table.state.outcome:
        dealer, head = Dealer(deck, seed, table.events()), table.head
        if moves := decide(deck, table.state, table.draft.shown):
            table.play(*moves)
            continue
        for card in dealer.reveal(table.state):
            table.pick(card)
        for line in (f"back {dealer.back()}", "destination A"):
            if table.head == head:
                table.play(parse_move(line))
        if table.head == head and not decide(deck, table.state, table.draft.shown):
            choices(table)[0].act()
    return table
