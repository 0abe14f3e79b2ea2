"""Fit the weights of The Road's bot to its own games, on made-up decks alone.

    python -m companion.bench.fit_bot [--rounds N] [--seed S] [--resume]

Each round plays some games, and then moves the value of each position towards the values that
followed it and the game's result (temporal differences, with lambda-returns).
"""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import typer
from numpy.typing import NDArray

from companion.bench.random_decks import random_deck
from companion.core.moves import Move, move
from companion.games.road.bot.games import deal_in, turns
from companion.games.road.bot.judge import still_open
from companion.games.road.bot.network import WEIGHTS, Features, Network, fitted
from companion.games.road.bot.player import Bot
from companion.games.road.rules import steps as st
from companion.games.road.rules.characters import CHARACTERS
from companion.games.road.rules.foresight import Foresight
from companion.games.road.rules.state import Outcome, State

Array = NDArray[np.float32]
Game = tuple[Array, bool]  # the features of its positions, and whether it was won

_HIDDEN = (32, 16)
_DECKS_A_ROUND, _GAMES_A_DECK = 40, 6
_REMEMBERED = 20_000  # games
_STUDIED = 3_000  # games that one round trains on
_LAMBDA = 0.7
_BATCH, _DECAY = 512, 0.05
_NOISE = 0.03  # in log-odds: close calls go both ways, so that both are learned
_STARTS = [
    *[move("start", "survivor")] * 8,
    *[move("start", "traveller")] * 4,
    *(move("start", "survivor", who) for who in CHARACTERS),
]


class _NoisyNetwork(Network):
    def __init__(self, layers: Sequence[Array], random: Random) -> None:
        super().__init__([layer.astype(float) for layer in layers])
        self._random = random

    def log_odds(self, features: Features) -> float:
        return super().log_odds(features) + _NOISE * (2 * self._random.random() - 1)


def play(bot: Bot, start: Move, seed: int) -> Game:
    """Play one game. Returns the features of the positions that the bot chose, and the result."""
    seen, features = [], bot.judge.outlook.features

    def watched(state: State, lands: Sequence[str]) -> Foresight | None:
        way = bot.way(state, lands)
        if not way:
            if type(state.prompt) is st.BetweenCards:
                seen.append(features(state, flipping=True))
        elif way.end and not way.end.outcome and type(way.end.prompt) is not st.ShowBack:
            pending = still_open(way)
            if not any(type(step) in (st.Lose, st.Sacrifice) for step in pending):
                seen.append(features(way.end, pending))
        return way

    *_turns, (_moves, _events, end) = turns(bot, *deal_in(bot.deck, start, seed), watched)
    return np.array([*map(np.frombuffer, seen)], np.float32), end.outcome is Outcome.WON


class Learner:
    """Gradient descent (AdamW) on the cross-entropy."""

    def __init__(self, layers: Sequence[Array], seed: int) -> None:
        self.layers, self._random, self._steps = layers, np.random.default_rng(seed), 0
        self._means, self._squares = ([np.zeros_like(w) for w in layers] for _n in (0, 1))

    def _signals(self, features: Array) -> list[Array]:
        signals = [features]
        for layer in self.layers[:-1]:
            signals.append(np.tanh(signals[-1] @ layer[:-1] + layer[-1]))
        log_odds = signals[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        return [*signals, (1 + np.tanh(log_odds / 2)) / 2]

    def study(self, games: Sequence[Game], pace: float) -> None:
        features = np.concatenate([positions for positions, _won in games])
        values = self._signals(features)[-1][:, 0].tolist()
        returns = []
        for positions, won in reversed(games):
            target = float(won)
            for _position in range(len(positions)):
                returns.append(target)
                target = _LAMBDA * target + (1 - _LAMBDA) * values.pop()
        targets = np.array(returns[::-1], np.float32)[:, None]
        order = self._random.permutation(len(targets))
        for batch in np.array_split(order, 1 + len(order) // _BATCH):
            self._step(features[batch], targets[batch], pace)

    def _step(self, features: Array, targets: Array, pace: float) -> None:
        *inputs, chances = self._signals(features)
        error = (chances - targets) / len(targets)
        self._steps += 1
        pace *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        layers = zip(self.layers, inputs, self._means, self._squares, strict=True)
        for layer, signal, mean, square in reversed([*layers]):
            slope = np.vstack([signal.T @ error, error.sum(0)])
            if signal is not features:
                error = (error @ layer[:-1].T) * (1 - signal * signal)
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            layer -= pace * (mean / (np.sqrt(square) + 1e-8) + _DECAY * layer)


def _untaught(seed: int) -> list[Array]:
    deck, random = random_deck(seed), np.random.default_rng(seed)
    blind = Bot(deck, Network([np.zeros((1, 1))]))
    inputs = len(np.frombuffer(blind.judge.outlook.features(deal_in(deck, _STARTS[0], seed)[1])))
    return [
        random.normal(0, 0.5 / rows**0.5, (rows + 1, columns)).astype(np.float32)
        for rows, columns in pairwise((inputs, *_HIDDEN, 1))
    ]


def _written(layers: Sequence[Array]) -> str:
    tables = ("\n".join(" ".join(f"{w:.3f}" for w in row) for row in layer) for layer in layers)
    body = "".join(f'"""\n{table}\n""",\n' for table in tables)
    return f"# Written by `python -m companion.bench.fit_bot`.\nlayers = [\n{body}]\n"


def main(
    rounds: int = typer.Option(110, min=1, help="Each is 240 games."),
    seed: int = 0,
    resume: bool = typer.Option(False, help="Start from the present weights."),
) -> None:
    random = Random(seed)
    layers = [w.astype(np.float32) for w in fitted().layers] if resume else _untaught(seed)
    learner, memory = Learner(layers, seed), deque[Game](maxlen=_REMEMBERED)
    for number in range(rounds):
        network, games = _NoisyNetwork(layers, random), []
        for _deck in range(_DECKS_A_ROUND):
            bot = Bot(random_deck(random.getrandbits(48) + (1 << 48)), network)
            starts = random.choices(_STARTS, k=_GAMES_A_DECK)
            games += [play(bot, start, random.getrandbits(48)) for start in starts]
        memory += (game for game in games if len(game[0]))
        # The oldest games are a worse player's, so only the later part is studied.
        recent = [*memory][-max(2 * len(games), (number + 1) * len(games) * 2 // 3) :]
        for _pass in range(max(1, _STUDIED // len(recent))):
            pace = 0.003 * (1.02 - number / rounds)
            learner.study(random.sample(recent, min(len(recent), _STUDIED)), pace)
        print(f"Round {number + 1}: won {np.mean([won for _seen, won in games]):.1%}", flush=True)
        Path(str(WEIGHTS)).write_text(_written(layers), "utf-8")


if __name__ == "__main__":
    typer.run(main)
