"""Odds on a half-taught deck: games are played out on many decks that it might be."""

from collections.abc import Sequence
from math import asin, pi, sin, sqrt
from random import Random

from companion.games.road.bot.player import Bot
from companion.games.road.bot.rates import Rate, Z
from companion.games.road.odds.choices import Moves
from companion.games.road.odds.estimate import Odds, Question, Tally, Trials, exact_odds
from companion.games.road.odds.figures import Chances, suggest
from companion.games.road.odds.missing_values import find_missing_values
from companion.games.road.odds.stand_ins import filled
from companion.games.road.rules import steps as st
from companion.games.road.rules.foresight import foresee

ROUNDS = 400  # by then nearly all the doubt is about the cards, and more games can't lessen that
_ROUNDS_A_DECK = 10
# Until the games tell: the sway of the cards if none were known, and how much evidence that is.
_USUAL_DAY, _USUAL_WIN, _USUAL_WEIGHT = 0.2, 0.4, 300
# Stand-ins differ less than real cards do, since none of them is of a kind not yet seen.
_NOVELTY = 1.5


def has_known_cost(question: Question, moves: Moves) -> bool:
    """The player can read what lies face up, so a stand-in for that would only mislead."""
    if not moves:
        return True
    way = foresee(question.deck, question.state, moves)
    return not way.refusal and not any(isinstance(step, st.ByHand) for step in way.ahead)


class Guesswork:
    """Like `Trials`, with a new deck every few rounds."""

    def __init__(self, question: Question, first_seed: int = 0) -> None:
        self._first_seed, self._random = first_seed, Random(f"{first_seed} stand-ins")
        exact = exact_odds(Bot(question.deck), question).chances
        self._exact = dict(zip(question.choices, exact, strict=True))
        played = tuple(moves for moves in question.choices if has_known_cost(question, moves))
        self._question = question._replace(choices=played)
        self._unknown = len(find_missing_values(question).unsure) / len(question.deck.cards)
        self._tally = Tally(len(played))
        self._rounds = 0

    def play_round(self) -> None:
        if self._rounds % _ROUNDS_A_DECK == 0:
            question = self._question._replace(deck=filled(self._question, self._random))
            self._trials = Trials(Bot(question.deck), question, self._first_seed + self._rounds)
            self._tally.own = self._tally.own if self._rounds else self._trials.own
        self._trials.play_round()
        for choice in range(len(self._question.choices)):
            self._tally.days[choice].append(self._trials.days[choice][-1])
            self._tally.wins[choice].append(self._trials.wins[choice][-1])
        self._rounds += 1

    def odds(self) -> Odds:
        chances, tally = dict(self._exact), self._tally
        for moves, days, wins in zip(self._question.choices, tally.days, tally.wins, strict=True):
            day, win = chances[moves]
            chances[moves] = Chances(
                day or over_decks(days, _USUAL_DAY * self._unknown),
                win or over_decks(wins, _USUAL_WIN * self._unknown),
            )
        figures = tuple(chances.values())
        comparable = len(tally.wins) == len(figures)
        best = suggest(figures, tally.best(range(len(figures)))) if comparable else None
        return Odds(figures, self._rounds, best)


def over_decks(outcomes: Sequence[bool], usual: float) -> Rate:
    """Where the figure of one deck lies, the true one, and not merely the mean of them all.

    Games on the same deck end alike more often than luck would have them. That excess, `sway`, is
    the doubt about the cards, which stays; the luck of the shuffles fades with every game.
    """
    games, share = len(outcomes), sum(outcomes) / len(outcomes)
    alike = pairs = 0.0
    for first in range(0, games, _ROUNDS_A_DECK):
        offsets = [outcome - share for outcome in outcomes[first : first + _ROUNDS_A_DECK]]
        alike += sum(offsets) ** 2 - sum(offset**2 for offset in offsets)
        pairs += len(offsets) * (len(offsets) - 1)
    evidence = pairs * share * (1 - share)
    sway = (max(0.0, alike) + usual * _USUAL_WEIGHT) / (evidence + _USUAL_WEIGHT)
    luck = (1 + sway * pairs / games) / games
    # On this scale, a variance is the same near 0 and 1 as it is between.
    angle, half = asin(sqrt(share)), Z * sqrt(_NOVELTY * sway + luck) / 2
    return Rate(share, sin(max(0.0, angle - half)) ** 2, sin(min(pi / 2, angle + half)) ** 2)
