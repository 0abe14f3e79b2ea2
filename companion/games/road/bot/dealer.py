"""Shuffled decks for a game that has no real cards."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse, islice
from random import Random

from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import BACKS, Deck, Kind
from companion.games.road.rules.days import starting_cards
from companion.games.road.rules.state import State
from companion.games.road.rules.trade import blind_counts

_STIRRING = frozenset({ev.Flipped, ev.SetAside, ev.Shuffled, ev.DestinySpent, ev.Corrected})


class Dealer:
    """Holds the hidden order of the decks. It can be rebuilt from a game's events after an Undo."""

    def __init__(self, deck: Deck, seed: int, past: Iterable[ev.Event] = ()) -> None:
        self._deck, self._random = deck, Random(f"{seed} dealer")
        self._piles = {kind: self._shuffled(ids) for kind, ids in deck.ids.items()}
        self._encounters = self._piles[Kind.ENCOUNTER]
        self._backs = {
            card: deck.cards[card].values.get("back") or self._random.choice(BACKS)
            for card in deck.ids[Kind.ENCOUNTER]
        }
        self._met = ""
        self.follow(past)

    def _shuffled(self, cards: Iterable[str]) -> list[str]:
        pile = list(cards)
        self._random.shuffle(pile)
        return pile

    def arrange(self, state: State, backs: Sequence[str], lands: Sequence[str]) -> None:
        """Make the order agree with a game under way, and leave all else to chance.

        `backs` has the symbol of each card of the Encounter deck, from the top, or "" if unseen.
        """
        pool = [card for card in self._encounters if card not in state.drawn]
        seen = {}
        for place, back in enumerate(backs):
            if back:
                seen[place] = next(card for card in pool if self._backs[card] == back)
                pool.remove(seen[place])
        # Taking the first of each symbol has pushed the others of that symbol down.
        self._random.shuffle(pool)
        self._encounters[:] = [seen.get(place) or pool.pop() for place in range(len(backs))]
        self._piles[Kind.LAND].sort(key=lambda card: card not in lands)

    def follow(self, events: Iterable[ev.Event | st.Step]) -> None:
        pile = self._encounters
        for event in events:
            if type(event) not in _STIRRING:
                continue
            match event:
                case ev.Flipped(card) | ev.SetAside(card) if card in pile:
                    pile.remove(card)
                    self._met = card
                case ev.Shuffled(cards):
                    pile += self._shuffled(cards)
                case ev.DestinySpent() if pile:
                    pile.append(pile.pop(0))
                case ev.Corrected(what, cards=cards):
                    self._correct(what, [card for card in cards if card in self._backs])

    def _correct(self, what: str, cards: list[str]) -> None:
        pile = self._encounters
        pile[:] = [card for card in pile if card not in cards]
        if what == "return":
            pile += cards
        elif what == "card" and cards and self._met:
            pile.append(self._met)
            self._met = cards[0]

    def back(self) -> str:
        """The symbol on top of the Encounter deck."""
        return self._backs[self._encounters[0]] if self._encounters else "none"

    def top(self, state: State, kind: Kind, count: int = 1) -> list[str]:
        """The next cards of a kind to turn up."""
        cards = filterfalse(state.drawn.__contains__, self._piles[kind])
        if kind is Kind.FATALITY:
            cards = filterfalse((*state.waiting, state.next_fatality).__contains__, cards)
        return list(islice(cards, count))

    def roll(self) -> int:
        return self._random.randint(1, 6)

    def blind_loss(self, state: State) -> str:
        return self._random.choice(state.inventory)

    def blind_discard(self, state: State) -> list[str]:
        cards = self.top(state, Kind.TRADE, len(self._piles[Kind.TRADE]))
        return [
            card
            for colour, count in blind_counts(self._deck, state).items()
            for card in [c for c in cards if self._deck.cards[c].colour == colour][:count]
        ]

    def reveal(self, state: State) -> list[str]:
        """The cards that a player would turn over at this prompt."""
        match step := state.prompt:
            case st.StartingCard(tags) if tags:
                return starting_cards(self._deck, state, step)[:1]
            case st.StartingCard() | st.Find():
                return self.top(state, Kind.FINDING)
            case st.PickLand():
                return self.top(state, Kind.LAND, 2)
            case st.BetweenCards() if state.road_ahead:
                return self.top(state, Kind.ROAD)
            case st.BetweenCards() | st.Vision() if state.waiting:
                return [state.waiting[0]] if state.waiting[0] else self.top(state, Kind.FATALITY)
            case st.Vision():
                return (
                    [state.next_fatality] if state.next_fatality else self.top(state, Kind.FATALITY)
                )
            case st.Meet():
                return self._encounters[:1]
        return []
