"""Odds on a half-taught deck: games are played out on many decks that it might be."""

from collections.abc import Iterable, Sequence
from math import asin, pi, sin, sqrt
from random import Random

from companion.games.road.bot.player import Bot
from companion.games.road.bot.rates import Rate, Z
from companion.games.road.odds.choices import Moves
from companion.games.road.odds.estimate import Odds, Question, Tally, Trials, exact_odds
from companion.games.road.odds.figures import Chances, suggest
from companion.games.road.odds.missing_values import find_missing_values
from companion.games.road.odds.stand_ins import guessed_deck
from companion.games.road.rules import steps as st
from companion.games.road.rules.foresight import foresee

ROUNDS = 400  # by then nearly all the doubt is about the cards, and more games can't lessen that
_ROUNDS_A_DECK = 10
# The prior for `sway` on a deck with no card known, for each figure, and the prior's weight.
_USUAL_DAY, _USUAL_WIN, _USUAL_WEIGHT = 0.2, 0.4, 300
# Stand-ins differ less than real cards do, since none of them is of a kind not yet seen.
_NOVELTY = 1.5


def has_known_cost(question: Question, moves: Moves) -> bool:
    """Whether a choice's cost is taught. The player can read it, so a guess would only mislead."""
    if not moves:
        return True
    way = foresee(question.deck, question.state, moves)
    return not way.refusal and not any(isinstance(step, st.ByHand) for step in way.ahead)


class Guesswork(Tally):
    """Plays games out as `Trials` does, on a new guess at the deck every few rounds.

    It plays, and numbers, only the choices whose cost is known.
    """

    def __init__(self, question: Question, first_seed: int = 0) -> None:
        played = tuple(moves for moves in question.choices if has_known_cost(question, moves))
        super().__init__(len(played))
        self._first_seed, self._random = first_seed, Random(f"{first_seed} stand-ins")
        exact = exact_odds(Bot(question.deck), question).chances
        self._exact = dict(zip(question.choices, exact, strict=True))
        self._question = question._replace(choices=played)
        self._unknown = len(find_missing_values(question).unsure) / len(question.deck.cards)
        self._guesses: dict[int, Trials] = {}  # by number, until every choice has met them
        self.own = self._guess(0).own

    def _guess(self, number: int) -> Trials:
        if number not in self._guesses:
            question = self._question._replace(deck=guessed_deck(self._question, self._random))
            seed = self._first_seed + number * _ROUNDS_A_DECK
            self._guesses[number] = Trials(Bot(question.deck), question, seed)
        return self._guesses[number]

    def likeliest_first(self) -> list[int]:
        return self._guess(0).likeliest_first()

    def play_round(self, choices: Iterable[int] | None = None) -> None:
        for choice in range(len(self.wins)) if choices is None else choices:
            trials = self._guess(len(self.wins[choice]) // _ROUNDS_A_DECK)
            trials.play_round([choice])
            self.days[choice].append(trials.days[choice][-1])
            self.wins[choice].append(trials.wins[choice][-1])
        self._guesses.pop(min(map(len, self.wins), default=0) // _ROUNDS_A_DECK - 1, None)

    def chances(self, choice: int) -> Chances:
        exact = self._exact[self._question.choices[choice]]
        if not self.wins[choice]:
            return exact
        return Chances(
            exact.day or rate_over_decks(self.days[choice], _USUAL_DAY * self._unknown),
            exact.win or rate_over_decks(self.wins[choice], _USUAL_WIN * self._unknown),
        )

    def odds(self) -> Odds:
        played = {moves: choice for choice, moves in enumerate(self._question.choices)}
        chances, waiting = [], []
        for number, (moves, exact) in enumerate(self._exact.items()):
            chances.append(self.chances(played[moves]) if moves in played else exact)
            if moves in played and not self.wins[played[moves]]:
                waiting.append(number)
        comparable = len(played) == len(chances) and not waiting
        best = suggest(chances, self.best(range(len(chances)))) if comparable else None
        return Odds(tuple(chances), self.rounds, best, tuple(waiting))


def rate_over_decks(outcomes: Sequence[bool], usual: float) -> Rate:
    """Estimate a chance on the owner's real deck, from games played on many guesses at it.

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
