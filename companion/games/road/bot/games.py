"""Whole games: the bot decides, a dealer turns the cards, and the rules do the rest."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from companion.core.moves import Move, move
from companion.games.road.bot.dealer import Dealer
from companion.games.road.bot.player import Bot
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.foresight import Events, Foresight
from companion.games.road.rules.state import State, new_game
from companion.games.road.rules.transition import apply
from companion.problem import Problem

Player = Callable[[State, Sequence[str]], Foresight | None]  # as `Bot.way`
MOST_TURNS = 20_000


class EndlessGame(Problem):
    """A game went on too long, as it can when Encounters call for more Encounters."""


def chance(bot: Bot, dealer: Dealer, state: State) -> Move:
    """The move for the card that is turned, or the die that is rolled, next."""
    step = state.steps[0]
    if isinstance(step, st.BetweenCards):
        if state.road_ahead:
            return Move("road", tuple(dealer.top(state, Kind.ROAD)))
        return Move("fatality", tuple(dealer.reveal(state)))
    if isinstance(step, st.ShowBack):
        return Move("back", (dealer.back(),))
    if isinstance(step, st.Find | st.StartingCard):
        return Move("find", tuple(dealer.top(state, Kind.FINDING)))
    if isinstance(step, st.Meet):
        return Move("meet", tuple(dealer.reveal(state)))
    if isinstance(step, st.Lose):
        return move("lose", dealer.blind_loss(state))
    if isinstance(step, st.Thin):
        return move("thin", *dealer.blind_discard(state))
    if isinstance(step, st.Vision):
        where = 1 if state.waiting else "deck" if state.fatality_deck else "none"
        return move("vision", where, *(dealer.reveal(state) if where != "none" else ()))
    letter = "ABCDEF"[dealer.roll() - 1]
    return move(
        "destination", letter if letter in bot.deck.ids[Kind.DESTINATION] else bot.goal(state)
    )


def turns(
    bot: Bot, dealer: Dealer, state: State, player: Player | None = None
) -> Iterator[tuple[Sequence[Move], Events, State]]:
    """Play on to the end, giving each decision or draw with its events and the new state."""
    deck, choose = bot.deck, player or bot.way
    for _turn in range(MOST_TURNS):
        if state.outcome:
            return
        lands = dealer.top(state, Kind.LAND, 2) if type(state.steps[0]) is st.PickLand else ()
        moves: Sequence[Move]
        if way := choose(state, lands):
            if way.refusal:
                raise way.refusal
            moves, state, events = way.moves, way.state, way.events
        else:
            moves = (chance(bot, dealer, state),)
            state, events = apply(deck, state, moves[0])
        dealer.follow(events)
        yield moves, events, state
    raise EndlessGame(f"A game on this deck was still going after {MOST_TURNS:,} moves")


def play_out(bot: Bot, dealer: Dealer, state: State) -> State:
    """Let the bot finish a game, and return its last state."""
    last = deque(turns(bot, dealer, state), maxlen=1)
    return last[0][-1] if last else state


def deal_in(deck: Deck, start: Move, seed: int) -> tuple[Dealer, State]:
    """Start a game, and return its dealer and its first state."""
    if start.verb == "scenario":  # each game draws its own secrets
        start = move(start.verb, start.args[0], seed)
    state, events = apply(deck, new_game(deck), start)
    return Dealer(deck, seed, events), state
