"""A whole table under a simulated overhead camera, kept in order by a simulated hand."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from companion.core.moves import CHANGE_NOTE
from companion.games.road.bot.dealer import Dealer
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import Turn
from companion.games.road.demo import overhead_places as places
from companion.games.road.demo.overhead_frames import VIEW_MM, Hand, Side, Sprite, TableTop
from companion.games.road.demo.overhead_places import ENCOUNTERS, PLACES, Piece, Piles
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import BACKS, Kind
from companion.hardware.frames import FRAMES_PER_SECOND, Frame
from companion.hardware.simulated.cards import Sleeve
from companion.language import later
from companion.vision.tracker import FIRST_LOOK

_STRIDE = 130  # mm that the hand covers in a frame
_GRIP = 8 - 38j  # where the fingertips are on a card, from its middle: over its sticker
_SHOWING = 3  # cards of a pile that are drawn


class _Moment(NamedTuple):
    """One frame: where the hand is, and how the cards lie from now on if that changes."""

    hand: Hand | None = None
    sprites: Sequence[Sprite] | None = None


class OverheadTable:
    """A `Camera`. Gestures are planned on the game's thread, and acted out as frames are read."""

    def __init__(
        self,
        game: RoadController,
        *,
        keep_frames: bool = True,
        stickers: bool = True,
        sleeve: Sleeve = None,
    ) -> None:
        self.name = later("Simulated table")
        self._game, self._keep_frames = game, keep_frames
        self._random = Random(f"{game.stored.seed} hand")
        self._top = TableTop(game.stored.seed, stickers=stickers, sleeve=sleeve)
        self._moments: deque[_Moment] = deque()
        self._frames = 0
        self._hand: Hand | None = None
        self._sprites: dict[tuple[str, Piece], Sprite] = {}
        self._turned: dict[str, str] = {}  # cards that are face up ahead of the game, with places
        self._followed = game.last, game.draft.shown
        self._head, self._past = game.head, game.events()
        self.piles: Piles = dict.fromkeys(PLACES, ())  # as they will be when the hand is done
        self.piles = self._wanted()
        self._top.lay(self._scene())

    @property
    def busy(self) -> bool:
        return bool(self._moments)

    def read(self) -> Frame:
        moment = self._moments.popleft() if self._moments else _Moment()
        if moment.sprites is not None:
            self._top.lay(moment.sprites)
        self._frames += 1
        image = self._top.frame(moment.hand)
        image = image.copy() if self._keep_frames else image
        return Frame(image, self._frames / FRAMES_PER_SECOND, self._top.chroma(moment.hand))

    def marker_at(self, point: tuple[float, float]) -> int | None:
        """The marker of the top card at that pixel, even if the card has no sticker."""
        return self._top.marker_at(point)

    def close(self) -> None:
        return

    def follow(self) -> None:
        """Do with the cards what the game's last input asks for: deal, discard, put back."""
        game = self._game
        last, shown = self._followed
        if game.last is last and game.draft.shown == shown:
            return
        if game.head < self._head or (game.last is last and game.draft.shown < shown):
            self._turned = {}
        onwards = game.head == self._head + 1 and game.last[-1].move != CHANGE_NOTE
        events = [event for played in game.last for event in played.events if onwards]
        if game.last is not last:
            self._past = self._past + events if onwards else game.events()
        self._followed, self._head = (game.last, game.draft.shown), game.head
        taken = game.state.drawn.union(e.card for e in events if isinstance(e, ev.Foreseen))
        self._turned = {card: place for card, place in self._turned.items() if card not in taken}
        wanted = self._wanted()
        if any(isinstance(event, ev.Shuffled) for event in events):
            self._shuffle()
        self._rearrange(wanted)

    def due(self, ahead: Turn | None = None) -> list[str]:
        """The cards to turn over now, or after a turn that is still to be played."""
        state = ahead[-1].state if ahead else self._game.state
        cards = self.dealer(ahead).reveal(state)
        return [c for c in cards if c not in self._turned and c not in self._game.draft.shown]

    def flip(self, ahead: Turn | None = None) -> None:
        self.follow()
        if not self.busy:  # a card that comes before the first look would seem to have lain there
            self._moments.extend(
                [_Moment()] * (round(FIRST_LOOK * FRAMES_PER_SECOND) - self._frames)
            )
        game, turn = self._game, ahead or []
        state = turn[-1].state if turn else game.state
        if state.day > game.state.day:  # yesterday's Land makes room
            self._rearrange(self.piles | {"land 0": (), "land 1": ()})
        for card in self.due(turn):
            place = places.landing(game.deck, state, self.piles, card)
            self._turned[card] = place
            kept = [piece for piece in self.piles[place] if piece.side.title]
            changes = {place: (*kept, places.face_up(game.deck, card))}
            if game.deck.cards[card].kind is Kind.ENCOUNTER:
                changes = {ENCOUNTERS: self._encounters(turn)} | changes
            elif source := places.where(self.piles, card):
                changes = {source: tuple(p for p in self.piles[source] if p.id != card)} | changes
            for each, pile in changes.items():
                self._visit(each, pile)
        self._withdraw()

    def hover(self, place: str, seconds: float) -> None:
        """Rest a hand on a place."""
        self._visit(place, self.piles[place])
        self._moments += [_Moment(self._hand)] * round(seconds * FRAMES_PER_SECOND)
        self._withdraw()

    def nudge(self, place: str) -> None:
        """Move the top card of a pile a little."""
        pile = self.piles[place]
        self._sprites.pop((place, pile[-1]))
        self._visit(place, pile)
        self._withdraw()

    def look_under(self, place: str, seconds: float) -> None:
        """Take the top card of a pile out of view, and lay it back later."""
        pile = self.piles[place]
        self._visit(place, pile[:-1])
        self._withdraw(seconds)
        self._visit(place, pile)
        self._withdraw()

    def dealer(self, ahead: Turn | None = None) -> Dealer:
        """The hidden order of the decks, now or after a turn that is still to be played."""
        self.follow()
        events = [*self._past, *(event for played in ahead or () for event in played.events)]
        return Dealer(self._game.deck, self._game.stored.seed, events)

    def _encounters(self, ahead: Turn) -> tuple[Piece, ...]:
        return places.encounter_deck(self.dealer(ahead), list(self._turned))

    def _wanted(self) -> Piles:
        game, state = self._game, self._game.state
        place = "seen" if isinstance(state.prompt, st.Vision) else ""
        if place or isinstance(state.prompt, st.PickLand):
            for n, card in enumerate(game.draft.shown):
                self._turned.setdefault(card, place or f"land {n}")
        piles = places.arrange(game.deck, state, self.piles, self._turned)
        return piles | {ENCOUNTERS: self._encounters([])}

    def _shuffle(self) -> None:
        """Gather the discards, which uncovers some, and shuffle, which shows other backs."""
        discards = self.piles["encounter out"]
        for left in (discards[:-1], discards[:-2], ()):
            self._visit("encounter out", left)
            self._withdraw(0.5)
        self._visit(ENCOUNTERS, (places.back_up("shuffled", self._random.choice(BACKS)),))
        self._withdraw(0.6)

    def _rearrange(self, wanted: Piles) -> None:
        def face_ups(pile: Sequence[Piece]) -> int:
            return sum(bool(piece.side.title) for piece in pile)

        changed = [place for place in PLACES if wanted[place] != self.piles[place]]
        # Cards are picked up before they are laid down, so none is in two places at once.
        for place in sorted(changed, key=lambda p: face_ups(wanted[p]) - face_ups(self.piles[p])):
            self._visit(place, wanted[place])
        self._withdraw()

    def _scene(self) -> list[Sprite]:
        uniform, known = self._random.uniform, self._sprites
        self._sprites = {
            (place, piece): known.get((place, piece))
            or Sprite(
                piece.side, PLACES[place] + complex(uniform(-3, 3), uniform(-2, 2)), uniform(-3, 3)
            )
            for place, pile in self.piles.items()
            for piece in pile
        }
        return [self._sprites[p, c] for p, pile in self.piles.items() for c in pile[-_SHOWING:]]

    def _visit(self, place: str, pile: tuple[Piece, ...]) -> None:
        """Reach for a place, and leave this pile there."""
        before, target = self.piles[place], PLACES[place] + _GRIP
        brought = [piece.side for piece in pile if piece not in before and piece.side.title]
        self._travel(target, brought[-1] if brought else None)
        self.piles = self.piles | {place: pile}
        self._hand = Hand(target)
        self._moments.append(_Moment(self._hand, self._scene()))

    def _travel(self, target: complex, holding: Side | None = None) -> None:
        start = self._hand.at if self._hand else complex(target.real + 40, VIEW_MM[1] + 60)
        steps = int(abs(target - start) / _STRIDE) + 1
        path = (start + (target - start) * n / steps for n in range(1, steps))
        self._moments += [_Moment(Hand(at, holding, (target - start) / steps)) for at in path]

    def _withdraw(self, seconds: float = 0.0) -> None:
        if self._hand:
            self._travel(complex(self._hand.at.real + 40, VIEW_MM[1] + 60))
            self._hand = None
            self._moments += [_Moment()] * (1 + round(seconds * FRAMES_PER_SECOND))
