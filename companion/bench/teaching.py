"""How many touches the practice deck's cards take to teach into a blank deck, on the real screen.

The window must be open before this is imported.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean

from companion.bench.stage import staged
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.library import empty_deck
from companion.games.road.deck.naming import with_name
from companion.games.road.demo.teacher import copy_card
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.hardware.buttons import MockButtons
from companion.store.games import Store
from companion.store.settings import default_settings
from companion.ui.robot import Robot


def teach_all(robot: Robot, seed: int, *, rulebook: bool) -> tuple[Deck, dict[str, int]]:
    """Teach every card, shuffled and named already. Returns the deck and each card's touches."""
    shell, deck, touches = robot.shell, empty_deck(), {}

    def save(card: Card) -> None:
        nonlocal deck
        deck = with_card(deck, card)

    cards = list(practice_deck().cards.values())
    for printed in Random(seed).sample(cards, len(cards)):
        blank, name = deck.cards[printed.id], printed.name
        save(with_name(deck, blank, name, None) if rulebook else changed(blank, {"name": name}))
        missing = deck.cards[printed.id].missing
        editor = EditorPage(shell, TaughtDeck(lambda: deck, save), printed.id, missing)
        editor.lesson.whole = True
        if missing:
            shell.act(partial(shell.open, editor))
        touches[printed.id] = copy_card(robot, editor, printed)
    return deck, touches


def measure(decks: int, seed: int | None) -> Iterator[tuple[str, str]]:
    settings, ids = default_settings(), practice_deck().ids
    groups = {kind.label: ids[kind] for kind in Kind}
    groups["All but Road cards"] = tuple(c for k in Kind if k is not Kind.ROAD for c in ids[k])
    pins, seeds = MockButtons(settings.buttons), range(seed or 0, (seed or 0) + decks)
    with staged(Store(None), settings, pins) as shell:
        robot = Robot(shell, pins)
        helped, unhelped = (
            [teach_all(robot, each, rulebook=rulebook)[1] for each in seeds]
            for rulebook in (True, False)
        )
    for label, cards in groups.items():
        usual, alone = ([run[c] for run in runs for c in cards] for runs in (helped, unhelped))
        figures = f"mean {mean(usual):.1f} touches, most {max(usual)}"
        yield label, f"{figures}; {mean(alone):.1f} if the rulebook told nothing"
