"""A game's past, and the changes that a player can ask for at each of its moves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.core.moves import Move, move
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import value_fixes
from companion.games.road.deck.lesson import changed
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import ITEMS, Card, Deck
from companion.games.road.rules.corrections import MENDED, SWAPPABLE
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.legal import is_legal, legal_moves
from companion.games.road.rules.state import State
from companion.games.road.rules.transition import apply

_DRAWS = ("find", "destination", "land", "road", "fatality", "meet", "lose", "vision", "thin")
_BRINGING = (("add",), ("card",), ("land",), ("destination",))  # the corrections that do the like
_DECISIONS = (*SWAPPABLE, st.Choose, st.Sacrifice, st.Lighten)


class Change(NamedTuple):
    """Places count the game's moves from 0."""

    told: ev.Mended
    added: Mapping[int, Sequence[Move]]  # by the place that they come before
    struck: frozenset[int]
    cards: tuple[Card, ...] = ()  # with the values that they should have had
    replaces: tuple[range, ...] = ()  # the corrections that earlier mends of those cards made


class Difference(NamedTuple):
    """An earlier mend that only corrected the difference."""

    places: range  # of its corrections
    cards: tuple[str, ...]  # whose values it mended


def mended_card(played: Move) -> str:
    """The card of a `fix value`; empty for any other move."""
    return played.args[1] if played.verb == "fix" and played.args[0] == "value" else ""


def renamed(played: Move, old: str, new: str) -> Move:
    return move(played.verb, *(new if word == old else word for word in played.args))


def real_fixes(old: Card, new: Card) -> list[Move]:
    """Without those that only spell out an extra which a card lacks anyway."""
    lacking = {k: v for k, v in new.values.items() if k not in old.values and v in ((), 0, "no")}
    return list(value_fixes(old if old.missing else changed(old, lacking), new))


class Past:
    def __init__(self, game: RoadController) -> None:
        self.game, self.moves = game, game.past()
        self.differences = [
            Difference(range(at - event.carried, at), event.cards)
            for at, played in enumerate(self.moves)
            for event in played.events
            if isinstance(event, ev.Mended) and event.carried
        ]

    def before(self, at: int) -> tuple[Deck, State]:
        state = self.moves[at - 1].state
        return self.game.material(state), state

    def cards(self, at: int) -> list[str]:
        """Those that a move is about, the main one first."""
        played = self.moves[at]
        if not at or played.move == MENDED:
            return []
        deck, before = self.before(at)
        about = [getattr(before.prompt, "card", "")] * (played.move.verb != "fix")
        about += (getattr(e, "card", "") for e in played.events if not isinstance(e, ev.Left))
        about += (*played.move.args, played.state.card * (played.state.card != before.card))
        # The rest of a Road card follows a find or an Encounter unasked.
        costs = any(played.state.level(gauge) != before.level(gauge) for gauge in GAUGES)
        about += [before.card] * (costs and played.move.verb not in ("fix", "use"))
        return [card for card in dict.fromkeys(about) if card in deck.cards]

    def latest(self, card_id: str) -> Card:
        """A card with the owner's last word on each of its values."""
        card, cards = self.game.deck.cards[card_id], self.game.cards
        return changed(card, cards.latest(card_id).values) if cards.own_id(card_id) else card

    def revalued(self, cards: Iterable[Card]) -> Change | None:
        """These cards always had these values. None if the game never knew them otherwise."""
        added: dict[int, list[Move]] = {}
        wanted = {card.id: card for card in cards if not self._is_settled(card)}
        replaced = [each for each in self.differences if wanted.keys() & each.cards]
        wanted = {c: self.game.deck.cards[c] for each in replaced for c in each.cards} | wanted
        struck = {at for each in replaced for at in each.places}
        stale = [(card, at) for card in wanted.values() if (at := self._misread_from(card))]
        for card, at in stale:
            added.setdefault(at, []).extend(real_fixes(self.before(at)[0].cards[card.id], card))
            fixes = ((n, p.move) for n, p in enumerate(self.moves) if mended_card(p.move))
            struck.update(n for n, m in fixes if m.args[1] == card.id and m.args[2] in card.values)
        if not stale:
            return None
        mended = tuple(card for card, _at in stale)
        told = ev.Mended(self.before(min(added))[1].day, tuple(card.id for card in mended))
        return Change(told, added, frozenset(struck), mended, tuple(d.places for d in replaced))

    def _is_settled(self, card: Card) -> bool:
        """Whether a mend has corrected the difference that these very values make."""
        ends = [each.places.stop for each in self.differences if card.id in each.cards]
        return bool(ends) and not real_fixes(self.before(ends[-1])[0].cards[card.id], card)

    def _misread_from(self, card: Card) -> int:
        """Where a card first counted, if the game has had other values for it since; or else 0."""
        uses = (n for n, played in enumerate(self.moves) if _involves(played.events, card.id))
        if not (first := next(uses, 0)):
            return 0
        states = [p.state for p in self.moves[first:] if not mended_card(p.move)]
        decks = map(
            self.game.material, {s.amendments: s for s in (*states, self.game.state)}.values()
        )
        return first if any(real_fixes(deck.cards[card.id], card) for deck in decks) else 0

    def stand_ins(self, at: int, card: str) -> tuple[int, list[str]]:
        """The move that brought a card in, up to this one, and what else it could have brought."""
        for place in range(at, 0, -1):
            played = self.moves[place].move
            brings = played.verb in (*_DRAWS, "trade") or played.args[:1] in _BRINGING
            if brings and card in played.args:
                deck, state = self.before(place)
                kind = deck.cards[card].kind
                alike = (c for k in (ITEMS if kind in ITEMS else [kind]) for c in deck.ids[k])
                others = (other for other in alike if other not in played.args)
                if fit := [c for c in others if is_legal(deck, state, renamed(played, card, c))]:
                    return place, fit
        return at, []

    def redrawn(self, at: int, wrong: str, card: str) -> Change:
        deck, state = self.before(at)
        meant = renamed(self.moves[at].move, wrong, card)
        if not is_legal(deck, state, meant):
            apply(deck, state, meant)  # for its refusal
        moves = [*self.game.cards.catch_up([card], state), meant]
        return Change(ev.Mended(state.day, card=card, over=wrong), {at: moves}, frozenset({at}))

    def other_choices(self, at: int) -> tuple[int, list[tuple[Move, ...]]]:
        """The decision of this move, or the one that it led to, and the other ways to take it."""
        if not at:
            return at, []
        ways = list(self._other_ways(at))
        leads_on = isinstance(self.moves[at].state.prompt, st.RoadFlipped)
        if not ways and leads_on and at + 1 < len(self.moves):
            return self.other_choices(at + 1)
        return at, ways

    def _other_ways(self, at: int) -> Iterator[tuple[Move, ...]]:
        played, (deck, state) = self.moves[at].move, self.before(at)
        others: list[Move] = []
        if played.verb == "fix":
            yield from [()] * (played != MENDED and not mended_card(played))
        elif isinstance(state.prompt, _DECISIONS):
            others = list(legal_moves(deck, state))
        elif played.verb == "story":
            others = [each for each in legal_moves(deck, state) if each.verb == "story"]
        elif played.verb in ("use", "trade"):
            yield ()
            others = [each for each in legal_moves(deck, state) if each.verb == played.verb]
        elif played.verb == "land":
            others = [move("land", *reversed(played.args))]
        elif played.verb == "vision":
            others = [each for each in legal_moves(deck, state) if each.args[1:] == played.args[1:]]
        for other in (each for each in others if each != played):
            way = foresee(deck, state, [other])
            if way.refusal or not isinstance(way.state.prompt, st.Choose):
                yield (other,)
            else:
                yield from ((other, option) for option in legal_moves(deck, way.state))

    def rechosen(self, at: int, moves: Sequence[Move]) -> Change:
        """With no moves, this one never happened."""
        now = str(moves[0]) if moves else ""
        told = ev.Mended(self.before(at)[1].day, now=now, was=self.moves[at].line)
        return Change(told, {at: moves}, frozenset({at}))


def _involves(events: Iterable[ev.Event], card: str) -> bool:
    return any(
        (isinstance(event, ev.Flipped | ev.Gained | ev.Headed | ev.Foreseen) and event.card == card)
        or (isinstance(event, ev.Corrected) and card in event.cards)
        for event in events
    )
