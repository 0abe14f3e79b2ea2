"""Guesses at the untaught cards of a deck. The guesses serve the odds, and never a real game."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from msgspec import structs

from companion.games.road.bot import gaps
from companion.games.road.deck.known_cards import Values, with_tag
from companion.games.road.odds.backs import unexplained_backs
from companion.games.road.odds.estimate import Question
from companion.games.road.odds.missing_values import FEWEST, known
from companion.games.road.rules.cards import BACKS, ITEMS, LINES, Card, Deck, Kind
from companion.games.road.rules.characters import MODES
from companion.games.road.rules.effects import GAUGES, Effect
from companion.games.road.rules.state import State

_VARIED = 0.5  # the share of stand-ins whose gauges are shuffled
_NEVER_LENT = ("name", "sticker", "back")
_FIRST_OF_ITS_TYPE: Values = {"strength": 1, "use": ()}  # for a weapon or food with no model


def guessed_deck(question: Question, random: Random) -> Deck:
    """Fill each unknown value from a known card, picked by a Bayesian bootstrap."""
    deck, state = question.deck, question.state
    asked = _tags_asked_for(deck, state)
    cards = dict(deck.cards) | {tool.id: tool for tool in _tools(deck, state, asked, random)}
    for kind, ids in deck.ids.items():
        models = _models(known(deck, kind), {*asked, MODES[state.mode].removes})
        # Some decks lean to one model and some to another, since the known cards are but a sample.
        # With 1 in place of this, a small sample would make them lean too little.
        evenness = max(1, len(models) - 2) / max(1, len(models))
        weights = {card.id: random.gammavariate(evenness, 1) for card in models}
        for card in [cards[each] for each in ids] if models else ():
            if (untaught := deck.cards[card.id].missing) or gaps.by_hand([card]):
                alike = _alike(card, models)
                (model,) = random.choices(alike, [weights[each.id] for each in alike])
                model = _varied(model, random)
                whole = _completed(card, model) if untaught else card
                cards[card.id] = _playable(whole, model, random)
    faces = replace(deck, cards=cards)
    return replace(deck, cards=cards | {c.id: c for c in _with_backs(faces, question, random)})


def _models(cards: list[Card], tags: set[str]) -> list[Card]:
    """The cards to copy from. One that others need by name, such as the Rope, is never copied."""
    return [card for card in cards if not any(map(card.known_as, tags))] or cards


def _varied(model: Card, random: Random) -> Card:
    """Sometimes swap a card's gauges, or copies of a few cards would all drain the same one."""
    if random.random() >= _VARIED:
        return model
    other = dict(zip(GAUGES, random.sample(GAUGES, len(GAUGES)), strict=True))
    return _rewritten(model, lambda _key, e: [structs.replace(e, verb=other.get(e.verb, e.verb))])


def _rewritten(card: Card, steps: Callable[[str, Effect], Sequence[Effect]]) -> Card:
    lines = {
        key: tuple(tuple(new for old in option for new in steps(key, old)) for option in line)
        for key, line in card.values.items()
        if key in LINES
    }
    return replace(card, values={**card.values, **lines})


def _with(card: Card, more: Values) -> Card:
    return replace(card, values={**more, **card.values})


def _tags_asked_for(deck: Deck, state: State) -> set[str]:
    effects = (effect for card in deck.cards.values() for effect in gaps.effects(card))
    kit = (tag for tags in (state.character or MODES[state.mode]).kit for tag in tags)
    return {*kit, *(effect.name for effect in effects if effect.verb == "need")}


def _tools(deck: Deck, state: State, asked: set[str], random: Random) -> Iterator[Card]:
    """Give each tag that a card needs, and no known item has, to one untaught item."""
    items = [card for card in deck.cards.values() if card.kind in ITEMS]
    free = [card for card in items if card.tags_unknown and card.id not in state.drawn]
    for tag in sorted(asked):
        able = [card for card in free if card.may_have(tag)]
        if able and not any(card.known_as(tag) for card in items):
            card = random.choice([each for each in able if each.kind is Kind.FINDING] or able)
            free.remove(card)
            yield _with(card, with_tag(deck, card, tag))


def _alike(card: Card, models: Sequence[Card]) -> Sequence[Card]:
    if card.kind in ITEMS and "type" in card.values:
        return [each for each in models if each.values["type"] == card.values["type"]] or models
    if card.kind is Kind.TRADE:
        same = [each for each in models if each.colour == card.colour]
        return same if len(same) >= FEWEST else models
    return models


def _completed(card: Card, model: Card) -> Card:
    card = _with(card, {k: value for k, value in model.values.items() if k not in _NEVER_LENT})
    return _with(card, {key: _FIRST_OF_ITS_TYPE[key] for key in card.missing})


def _playable(card: Card, model: Card, random: Random) -> Card:
    """Replace each `by hand` step with what the model card does on the same line."""

    def steps(key: str, effect: Effect) -> Sequence[Effect]:
        if effect.verb != "by hand":
            return [effect]
        option = random.choice(model.values.get(key) or [()])
        return [step for step in option if step.verb != "need"] or [Effect("nothing")]

    return _rewritten(card, steps)


def _with_backs(deck: Deck, question: Question, random: Random) -> Iterator[Card]:
    """Give a back to each Encounter that lacks one, using those seen in the deck first."""
    met = [deck.cards[card] for card in deck.ids[Kind.ENCOUNTER]]
    seen = list(unexplained_backs(deck, question.state, question.backs).elements())
    counts = Counter([*seen, *(card.values.get("back") for card in met)])
    weights = [random.gammavariate(1 / len(BACKS) + counts[back], 1) for back in BACKS]
    backless = gaps.backless(met)
    for card in random.sample(backless, len(backless)):
        due = seen and card.id not in question.state.drawn
        yield _with(card, {"back": seen.pop() if due else random.choices(BACKS, weights)[0]})
