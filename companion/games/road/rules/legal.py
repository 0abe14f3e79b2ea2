"""Listing the legal moves: each candidate is tried on the rules themselves."""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import assert_never

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import BACKS, Deck, Kind
from companion.games.road.rules.characters import CHARACTERS, MODES, Trait
from companion.games.road.rules.days import starting_cards
from companion.games.road.rules.state import State
from companion.games.road.rules.trade import blind_discards
from companion.games.road.rules.transition import apply
from companion.games.road.rules.unknown import Unknown


def legal_moves(deck: Deck, state: State) -> Iterator[Move]:
    """Every move that may be played, but for trades, which are validated and not listed."""
    return (m for m in candidates(deck, state) if is_legal(deck, state, m))


def is_legal(deck: Deck, state: State, candidate: Move) -> bool:
    """A move that hangs on an unknown value counts as legal: nothing says that it isn't."""
    try:
        apply(deck, state, candidate)
    except Refusal as refusal:
        return isinstance(refusal, Unknown)
    return True


def _each(verb: str, words: Iterable[str | int]) -> Iterator[Move]:
    return (move(verb, word) for word in words)


def _uses(state: State) -> Iterator[Move]:
    for card in state.inventory:
        yield move("use", card)
        yield from (move("use", card, n + 1) for n in range(len(state.waiting)))


def story_moves(deck: Deck, step: st.Story) -> list[Move]:
    count = len(deck.scenario.by_id[step.beat].answers)
    if count == 1:
        return [move("story", step.beat)]
    return [move("story", step.beat, n + 1) for n in range(count)]


def candidates(deck: Deck, state: State) -> Iterable[Move]:
    """Moves of the right form for the prompt, which the rules may still refuse."""
    match step := state.prompt:
        case st.Start():
            return (move("start", m, *who) for m in MODES for who in [(), *zip(CHARACTERS)])
        case st.StartingCard():
            return _each("find", starting_cards(deck, state, step))
        case st.PickDestination():
            return _each("destination", deck.ids[Kind.DESTINATION])
        case st.PickLand():
            return chain(_each("land", state.left(deck, Kind.LAND)), _uses(state))
        case st.BetweenCards() if state.road_ahead or state.waiting:
            kind = Kind.ROAD if state.road_ahead else Kind.FATALITY
            return chain(_each(kind.value, state.left(deck, kind)), _uses(state))
        case st.BetweenCards():
            return chain([move("sleep")], _uses(state))
        case st.RoadFlipped():
            return chain(map(move, ("cross", "bypass", "turn")), _each("use", state.inventory))
        case st.Choose():
            return _each("choose", range(1, len(step.line) + 1))
        case st.Find():
            return _each("find", state.left(deck, Kind.FINDING))
        case st.Lighten():
            return chain(_each("drop", state.inventory), _uses(state))
        case st.Lose():
            return _each("lose", state.inventory)
        case st.Meet():
            return _each("meet", state.left(deck, Kind.ENCOUNTER))
        case st.ShowBack():
            return _each("back", BACKS)
        case st.Reaction():
            return move("face"), move("destiny")
        case st.Attack():
            offers = state.inventory if state.has_trait(Trait.OFFERS) else ()
            ways_out = chain(_each("sacrifice", state.allies), _each("offer", offers))
            return chain([move("fight"), move("refuse")], ways_out)
        case st.Ally():
            return move("recruit"), move("decline")
        case st.Trading():
            return [move("pass")]
        case st.Leaving():
            return [move("leave")]
        case st.Story():
            return chain(story_moves(deck, step), _uses(state))
        case st.ByHand():
            return [move("done")]
        case st.Sacrifice():
            return _each("sacrifice", state.allies)
        case st.Vision():
            places = ["deck", *map(str, range(1, len(state.waiting) + 1))]
            cards = state.left(deck, Kind.FATALITY)
            return chain(
                [move("vision", "none")], (move("vision", *w) for w in product(places, cards))
            )
        case st.Thin():
            return (move("thin", *chain(*cards)) for cards in product(*blind_discards(deck, state)))
        case None | st.Resolve() | st.Arrive() | st.Deal() | st.EndEncounter():
            return ()
        case _:
            assert_never(step)
