"""The app's own rolls and draws. They follow from the game's seed, so Undo never rerolls."""

from collections.abc import Iterable
from random import Random

from companion.core.moves import Move, move
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.events import Event, Parted
from companion.games.road.rules.state import State
from companion.games.road.rules.steps import Lose
from companion.games.road.rules.trade import blind_counts


def _shuffled(cards: Iterable[str], seed: str) -> list[str]:
    # Each card has a rank of its own, so that adding or removing another doesn't reroll the draw.
    return sorted(cards, key=lambda card: Random(f"{seed} {card}").random())


def roll(seed: int) -> int:
    return Random(f"{seed} destination").randint(1, 6)


def blind_draw(
    seed: int, deck: Deck, state: State, past: Iterable[Event], drawn: tuple[str, ...] = ()
) -> Move:
    """The random loss or the blind discard that the game is waiting for."""
    if isinstance(state.prompt, Lose):
        return move("lose", _loss(seed, state, past))
    return move("thin", *_discard(seed, deck, state, drawn))


def _loss(seed: int, state: State, past: Iterable[Event]) -> str:
    losses = sum(isinstance(event, Parted) and event.how == "lost" for event in past)
    return _shuffled(state.inventory, f"{seed} loss {losses}")[0]


def _discard(seed: int, deck: Deck, state: State, drawn: tuple[str, ...]) -> list[str]:
    """The whole blind discard, starting with the cards that the player has drawn already."""
    cards = []
    for colour, count in blind_counts(deck, state).items():
        pile = _shuffled(state.for_sale(deck, colour), f"{seed} thin")
        cards += sorted(pile, key=lambda card: card not in drawn)[:count]
    return cards
