"""How the bot fares on a deck, over many games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.games.road.bot import gaps
from companion.games.road.bot.games import deal_in, play_out
from companion.games.road.bot.player import Bot
from companion.games.road.bot.rates import Rate, rate
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.state import Outcome, State
from companion.problem import Problem

_MOST_LISTED = 20


class Unplayable(Problem):
    """The deck, the mode or the character doesn't make a game."""


@dataclass
class Survey:
    games: int = 0
    wins: int = 0
    causes: Counter[str] = field(default_factory=Counter)
    days: Counter[int] = field(default_factory=Counter)  # of defeat

    def add(self, end: State) -> None:
        self.games += 1
        if end.outcome is Outcome.WON:
            self.wins += 1
        else:
            self.causes[str(end.outcome)] += 1
            self.days[end.day] += 1

    @property
    def win_rate(self) -> Rate:
        return rate(self.wins, self.games)


def check(deck: Deck, start: Move) -> None:
    """Refuse a deck that isn't complete, or a start that the rules refuse."""
    lacking = [
        f"it has no {k.value} card" for k in (Kind.LAND, Kind.DESTINATION) if not deck.ids[k]
    ]
    lacking += [f"{c.id} lacks {', '.join(c.missing)}" for c in gaps.untaught(deck.cards.values())]
    if lacking:
        lines = lacking[:_MOST_LISTED]
        if (more := len(lacking) - _MOST_LISTED) > 0:
            lines.append(f"and {more} more")
        raise Unplayable("\n  ".join(["Only a complete deck can be simulated:", *lines]))
    try:
        deal_in(deck, start, 0)
    except Refusal as refusal:
        raise Unplayable(str(refusal)) from None


def assumptions(deck: Deck) -> list[str]:
    """Where simulated games on this deck differ from real ones."""
    cards, notes = deck.cards.values(), []
    if backless := gaps.backless(cards):
        ids = _listed([card.id for card in backless])
        notes.append(f"No back is known for {ids}: each game picks one of the five at random")
    if by_hand := gaps.by_hand(cards):
        notes.append(
            f'"by hand" on {_listed([card.id for card in by_hand])} is played as "nothing"'
        )
    return notes


def _listed(ids: Sequence[str]) -> str:
    more = len(ids) - _MOST_LISTED
    return ", ".join(ids[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")


def endings(deck: Deck, start: Move, games: int, seed: int) -> Iterator[State]:
    """The last state of each game. Two seeds share no game."""
    bot = Bot(deck)
    for number in range(games):
        yield play_out(bot, *deal_in(deck, start, (seed << 32) + number))
