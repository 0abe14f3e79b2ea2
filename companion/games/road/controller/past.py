"""A game's past, and the changes that a player can ask for at each of its moves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.core.changes import Change
from companion.core.moves import CHANGE_NOTE, Move, move
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import value_fixes
from companion.games.road.deck.lesson import changed
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import ITEMS, Card, Deck
from companion.games.road.rules.corrections import SWAPPABLE
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.legal import is_legal, legal_moves
from companion.games.road.rules.state import State
from companion.games.road.rules.transition import apply

_DRAWS = ("find", "destination", "land", "road", "fatality", "meet", "lose", "vision", "thin")
_BRINGING = (("add",), ("card",), ("land",), ("destination",))  # the corrections that do the like
_DECISIONS = (*SWAPPABLE, st.Choose, st.Sacrifice, st.Lighten)


@dataclass(frozen=True)
class RoadChange(Change):
    note: ev.Mended
    cards: tuple[Card, ...] = ()  # with the values that they should have had
    replaces: tuple[range, ...] = ()  # the corrections that earlier edits of those cards made


class Difference(NamedTuple):
    """An earlier change that only corrected the difference."""

    places: range  # of its corrections
    cards: tuple[str, ...]  # whose values were edited


def edited_card(played: Move) -> str:
    """Find the card whose value a move edits. It is empty for any other move."""
    return played.args[1] if played.verb == "fix" and played.args[0] == "value" else ""


def renamed(played: Move, old: str, new: str) -> Move:
    return move(played.verb, *(new if word == old else word for word in played.args))


def real_fixes(old: Card, new: Card) -> list[Move]:
    """List the moves that edit a card, but not those that spell out an extra which it lacks."""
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
        """List the cards that a move is about, the main one first."""
        played = self.moves[at]
        if not at or played.move == CHANGE_NOTE:
            return []
        deck, before = self.before(at)
        about = [] if played.move.verb == "fix" else [getattr(before.prompt, "card", "")]
        about += (getattr(e, "card", "") for e in played.events if not isinstance(e, ev.Left))
        about += played.move.args
        if played.state.card != before.card:
            about.append(played.state.card)
        # The rest of a Road card follows a find or an Encounter unasked.
        costs = any(played.state.level(gauge) != before.level(gauge) for gauge in GAUGES)
        if costs and played.move.verb not in ("fix", "use"):
            about.append(before.card)
        return [card for card in dict.fromkeys(about) if card in deck.cards]

    def latest(self, card_id: str) -> Card:
        """Find a card with the owner's last word on each of its values."""
        card, cards = self.game.deck.cards[card_id], self.game.cards
        return changed(card, cards.latest(card_id).values) if cards.own_id(card_id) else card

    def revalued(self, cards: Iterable[Card]) -> RoadChange | None:
        """Make the change by which these cards always had these values, if one is needed."""
        added: dict[int, list[Move]] = {}
        wanted = {card.id: card for card in cards if not self._is_settled(card)}
        replaced = [each for each in self.differences if wanted.keys() & each.cards]
        wanted = {c: self.game.deck.cards[c] for each in replaced for c in each.cards} | wanted
        removed = {at for each in replaced for at in each.places}
        stale = [(card, at) for card in wanted.values() if (at := self._misread_from(card))]
        for card, at in stale:
            added.setdefault(at, []).extend(real_fixes(self.before(at)[0].cards[card.id], card))
            fixes = ((n, p.move) for n, p in enumerate(self.moves) if edited_card(p.move))
            removed.update(n for n, m in fixes if m.args[1] == card.id and m.args[2] in card.values)
        if not stale:
            return None
        edited = tuple(card for card, _at in stale)
        told = ev.Mended(self.before(min(added))[1].day, tuple(card.id for card in edited))
        return RoadChange(
            added, frozenset(removed), told, edited, tuple(d.places for d in replaced)
        )

    def _is_settled(self, card: Card) -> bool:
        """Say whether a change has corrected the difference that these very values make."""
        ends = [each.places.stop for each in self.differences if card.id in each.cards]
        return bool(ends) and not real_fixes(self.before(ends[-1])[0].cards[card.id], card)

    def _misread_from(self, card: Card) -> int:
        """Find where a card first counted, if the game has had other values for it; or else 0."""
        uses = (n for n, played in enumerate(self.moves) if _involves(played.events, card.id))
        if not (first := next(uses, 0)):
            return 0
        states = [p.state for p in self.moves[first:] if not edited_card(p.move)]
        decks = map(
            self.game.material, {s.amendments: s for s in (*states, self.game.state)}.values()
        )
        return first if any(real_fixes(deck.cards[card.id], card) for deck in decks) else 0

    def stand_ins(self, at: int, card: str) -> tuple[int, list[str]]:
        """Find the move that brought a card in, and the cards that it could have brought."""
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

    def redrawn(self, at: int, wrong: str, card: str) -> RoadChange:
        deck, state = self.before(at)
        meant = renamed(self.moves[at].move, wrong, card)
        if not is_legal(deck, state, meant):
            apply(deck, state, meant)  # for its refusal
        moves = [*self.game.cards.catch_up([card], state), meant]
        return RoadChange({at: moves}, frozenset({at}), ev.Mended(state.day, card=card, over=wrong))

    def other_choices(self, at: int) -> tuple[int, list[tuple[Move, ...]]]:
        """Find this move's decision, or the one that it led to, and the other ways to take it."""
        if not at:
            return at, []
        if len(self.decision(at - 1)) > 1:
            at -= 1
        ways = [way for way in self._ways(at) if way != self.decision(at)[: len(way)] or not way]
        leads_on = isinstance(self.moves[at].state.prompt, st.RoadFlipped)
        if not ways and leads_on and at + 1 < len(self.moves):
            return self.other_choices(at + 1)
        return at, ways

    def decision(self, at: int) -> tuple[Move, ...]:
        """List a move, with the option that was chosen if it is an action that has several."""
        first, *after = (played.move for played in self.moves[at : at + 2])
        has_options = first.verb in ("cross", "bypass", "use")
        return first, *(each for each in after if has_options and each.verb == "choose")

    def _ways(self, at: int) -> Iterator[tuple[Move, ...]]:
        played, (deck, state) = self.moves[at].move, self.before(at)
        others: list[Move] = []
        if played.verb == "fix":
            if played != CHANGE_NOTE and not edited_card(played):
                yield ()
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
        for other in others:
            way = foresee(deck, state, [other])
            if way.refusal or not isinstance(way.state.prompt, st.Choose):
                yield (other,)
            elif other != played or len(self.decision(at)) > 1:
                yield from ((other, option) for option in legal_moves(deck, way.state))

    def rechosen(self, at: int, moves: Sequence[Move]) -> RoadChange:
        """Make the change that puts other moves in the place of one, or with none removes it."""
        taken = self.decision(at)
        now, was = ("\n".join(map(str, each)) for each in (moves, taken))
        told = ev.Mended(self.before(at)[1].day, now=now, was=was)
        return RoadChange({at: moves}, frozenset(range(at, at + len(taken))), told)


def _involves(events: Iterable[ev.Event], card: str) -> bool:
    return any(
        (isinstance(event, ev.Flipped | ev.Gained | ev.Headed | ev.Foreseen) and event.card == card)
        or (isinstance(event, ev.Corrected) and card in event.cards)
        for event in events
    )
