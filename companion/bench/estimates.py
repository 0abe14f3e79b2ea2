"""How often the intervals of a half-taught deck's odds hold the figure of the fully taught one."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import ceil
from random import Random
from statistics import fmean
from typing import NamedTuple

from companion.bench.random_decks import random_deck
from companion.core.moves import move
from companion.games.road.bot.games import deal_in, turns
from companion.games.road.bot.player import Bot
from companion.games.road.bot.rates import Rate, rate
from companion.games.road.deck.file import practice_deck
from companion.games.road.odds.estimate import Question, Trials, ask
from companion.games.road.odds.figures import TOO_WIDE, Chances, interval
from companion.games.road.odds.guesswork import ROUNDS, Guesswork
from companion.games.road.odds.missing_values import find_missing_values
from companion.games.road.odds.worker import FEWEST_ROUNDS
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import REQUIRED, Card, Deck, Kind
from companion.games.road.rules.characters import MODES
from companion.games.road.rules.state import new_game
from companion.games.road.rules.transition import apply

SHARES = {"just enough": 0.0, "half": 0.5, "three quarters": 0.75}
_TRUE_ROUNDS = 400
_PARTLY_TAUGHT, _BACK_MISSED = 0.1, 0.2
_SEEDS_A_GAME = 10_000


class Case(NamedTuple):
    truth: Chances
    early: Chances
    last: Chances


DECKS: dict[str, Callable[[Random], Deck]] = {
    "Practice deck": lambda _random: practice_deck(),
    "Random decks": lambda random: random_deck(random.getrandbits(64)),
}


def some_question(bot: Bot, random: Random, seed: int) -> Question:
    """A random choice at a random decision of a game that the bot plays."""
    deck, start = bot.deck, move("start", random.choice(list(MODES)))
    past = list(apply(deck, new_game(deck), start).events)
    dealer, state = deal_in(deck, start, seed)
    moments = []
    for _moves, events, later in turns(bot, dealer, state):
        past += events
        if isinstance(later.prompt, st.PickLand):
            moments.append((later, len(past), dealer.reveal(later)))
        elif isinstance(later.prompt, st.RoadFlipped | st.Reaction | st.Trading | st.Lighten):
            moments.append((later, len(past), []))
    state, told, lands = random.choice(moments)
    question = ask(bot, state, past[:told], lands)
    return question._replace(choices=(random.choice(question.choices),))


def half_taught(question: Question, share: float, random: Random) -> Question:
    """The question with only a share of the deck known, including the cards seen so far."""
    deck, state = question.deck, question.state
    named = (word for each in question.choices[0] for word in each.args)
    seen = {*state.drawn, *state.waiting, state.next_fatality, state.destination}
    seen.update(question.lands, named)
    cards = {card.id: _untaught(card, random) for card in deck.cards.values()}
    asked = question._replace(deck=deck)
    for kind, ids in deck.ids.items():
        order = sorted(random.sample(ids, len(ids)), key=lambda card: card not in seen)
        for number, card in enumerate(order):
            asked = question._replace(deck=replace(deck, cards=dict(cards)))
            due = card in seen or number < ceil(share * len(ids))
            if not due and kind not in find_missing_values(asked).to_teach:
                break
            cards[card] = _taught(deck.cards[card], random)
    return asked._replace(deck=replace(deck, cards=cards))


def _untaught(card: Card, random: Random) -> Card:
    keys = [random.choice(REQUIRED[card.kind])] if random.random() < _PARTLY_TAUGHT else []
    return replace(card, values={key: card.values[key] for key in keys})


def _taught(card: Card, random: Random) -> Card:
    if card.kind is Kind.ENCOUNTER and random.random() < _BACK_MISSED:
        return replace(card, values={k: v for k, v in card.values.items() if k != "back"})
    return card


def cases(deck: Deck, random: Random, seed: int) -> Iterator[tuple[str, Case]]:
    """Estimate one position at each share. Every estimate, and the truth, has its own seed."""
    bot = Bot(deck)
    question = some_question(bot, random, seed)
    trials = Trials(bot, question, seed + 1)
    for _round in range(_TRUE_ROUNDS):
        trials.play_round()
    for number, (name, share) in enumerate(SHARES.items(), 1):
        guesswork, found = Guesswork(half_taught(question, share, random), seed + 1000 * number), []
        for rounds in (FEWEST_ROUNDS, ROUNDS - FEWEST_ROUNDS):
            for _round in range(rounds):
                guesswork.play_round()
            found.append(guesswork.odds().chances[0])
        yield name, Case(trials.odds().chances[0], *found)


def _summary(pairs: list[tuple[Rate | None, Rate | None]]) -> str:
    """Sum up the cases. Certain outcomes are left out, as any interval would contain them."""
    shown = [(100 * t.share, *interval(e)) for t, e in pairs if t and e and not e.exact]
    if not shown:
        return "all certain"
    held = sum(low <= truth <= high for truth, low, high in shown)
    share, least, most = (round(100 * figure) for figure in rate(held, len(shown)))
    width = fmean(high - low for _truth, low, high in shown)
    narrow = [low <= truth <= high for truth, low, high in shown if high - low < TOO_WIDE]
    return (
        f"{held} of {len(shown)} held ({share}%, {least} to {most}), {width:.0f} points wide; "
        f"{len(narrow)} narrow enough to show, of which {sum(narrow)} held"
    )


def _both(pairs: list[tuple[Chances, Chances]]) -> str:
    day, win = (_summary([(t[column], e[column]) for t, e in pairs]) for column in (0, 1))
    return f"winning {win}; today {day}"


def measure(positions: int, seed: int | None) -> Iterator[tuple[str, str]]:
    every: list[Case] = []
    for label, make in DECKS.items():
        found: dict[str, list[Case]] = defaultdict(list)
        for number in range(seed or 0, (seed or 0) + positions):
            random = Random(f"{label} {number}")
            for name, case in cases(make(random), random, number * _SEEDS_A_GAME):
                found[name].append(case)
        for name, some in found.items():
            every += some
            yield f"{label}, {name} taught", _both([(c.truth, c.last) for c in some])
    yield f"All, after {ROUNDS} rounds", _both([(c.truth, c.last) for c in every])
    yield f"All, after {FEWEST_ROUNDS} rounds", _both([(c.truth, c.early) for c in every])
