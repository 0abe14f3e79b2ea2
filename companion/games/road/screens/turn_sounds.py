"""The sounds that a turn could make. The shell plays one of them."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from companion.games.road.controller.controller import RoadController
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.achievements import achievements
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.state import Outcome, State
from companion.hardware.sound import Sounds
from companion.hardware.tunes import Sound

_GAINS: dict[str, Sound] = {"life": "life up", "energy": "energy up", "moral": "moral up"}
_LOSSES: dict[str, Sound] = {"life": "life down", "energy": "energy down", "moral": "moral down"}
_CARDS: dict[Kind, Sound] = {Kind.ENCOUNTER: "encounter", Kind.FATALITY: "fatality"}
_FIGHTS: dict[ev.Result, Sound] = {"won": "fight won", "lost": "fight lost"}


def event_sound(deck: Deck, event: ev.Event) -> Sound | None:
    match event:
        case ev.GaugeMoved(gauge, by):
            return (_GAINS if by > 0 else _LOSSES).get(gauge) if by else None
        case ev.Flipped(card):
            return _CARDS.get(deck.cards[card].kind)
        case ev.Fought(result=result):
            return _FIGHTS.get(result)
        case ev.Gained(how="bought"):
            return "trade"
        case ev.Gained() | ev.Recruited():
            return "find"
        case ev.FatalityDrawn():
            return "fatality"
        case ev.DestinySpent():
            return "destiny"
        case ev.Dawned():
            return "dawn"
        case ev.Ended(outcome):
            return "victory" if outcome == Outcome.WON else "defeat"
        case (
            ev.Started()
            | ev.SetAside()
            | ev.Headed()
            | ev.RoadsAdded()
            | ev.Shortcut()
            | ev.Acted()
            | ev.Shown()
            | ev.Parted()
            | ev.Kept()
            | ev.Readied()
            | ev.Reacted()
            | ev.Shuffled()
            | ev.Sacrificed()
            | ev.Left()
            | ev.FatalityCancelled()
            | ev.Foreseen()
            | ev.Thinned()
            | ev.Spared()
            | ev.Answered()
            | ev.MeterMoved()
            | ev.Corrected()
            | ev.Mended()
            | ev.Differed()
        ):
            return None
        case _:
            assert_never(event)


def turn_sounds(
    deck: Deck, before: State, events: Sequence[ev.Event], after: State
) -> Iterator[Sound]:
    """The sounds of a turn's events. Of the gauges, only those that moved furthest count."""
    furthest = max((abs(e.by) for e in events if isinstance(e, ev.GaugeMoved)), default=0)
    for event in events:
        lesser = isinstance(event, ev.GaugeMoved) and abs(event.by) < furthest
        if not lesser and (sound := event_sound(deck, event)):
            yield sound
    if isinstance(after.prompt, st.Story) and after.prompt != before.prompt:
        yield "story"
    if any(after.level(gauge) == 0 < before.level(gauge) for gauge in GAUGES):
        yield "danger"
    if set(achievements(deck, after)) - set(achievements(deck, before)):
        yield "achievement"


class TurnSounds:
    """Follows an open game, and sounds each turn once: when it is played, or redone."""

    def __init__(self, sounds: Sounds, game: RoadController) -> None:
        self._sounds, self._game = sounds, game
        self._head, self._state = game.head, game.state

    def follow(self) -> None:
        game = self._game
        if game.head > self._head:
            for sound in turn_sounds(game.deck, self._state, game.last_events, game.state):
                self._sounds.play(sound)
        self._head, self._state = game.head, game.state
