"""How many touches the practice deck's cards take to teach into a blank deck, on the real screen.

The window must be open before this is imported.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean

from companion.bench.camera_teaching import LAYOUTS, SHOWN, teach_through_camera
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

_FIRST = 6  # cards of each deck, from which its layout is learned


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
    settings, seeds = default_settings(), range(seed or 0, (seed or 0) + decks)
    pins = MockButtons(settings.buttons)
    with staged(Store(None), settings, pins) as shell:
        robot = Robot(shell, pins)
        by_hand = [teach_all(robot, each, rulebook=True)[1] for each in seeds]
    # With no sticker a card first takes a Confirm, and a Trade card two touches to pick its id.
    kinds = {card.id: card.kind for card in practice_deck().cards.values()}
    runs = [
        {c: n + (2 if kinds[c] is Kind.TRADE else 1) for c, n in run.items() if kinds[c] in SHOWN}
        for run in by_hand
    ]
    yield from _figures("By hand, with every name given", runs)
    for label, layout in LAYOUTS.items():
        taught = [teach_through_camera(layout, each) for each in seeds]
        yield from _figures(label, [each.touches for each in taught])
        wrong, read = (sum(getattr(each, name) for each in taught) for name in ("wrong", "read"))
        yield f"{label}, values", f"{wrong} of {read} were proposed wrong, and edited"


def _figures(label: str, runs: list[dict[str, int]]) -> Iterator[tuple[str, str]]:
    """Each run has the cards' touches in the order in which they were taught."""
    later: list[int] = []
    for kind in SHOWN:
        ids = practice_deck().ids[kind]
        decks = [[run[card] for card in run if card in ids] for run in runs]
        first = mean(n for deck in decks for n in deck[:_FIRST])
        later += (own := [n for deck in decks for n in deck[_FIRST:]])
        words = f"mean {first:.1f} touches for the first {_FIRST}, and then {mean(own):.1f}"
        yield f"{label}, {kind.label}", words
    total = mean(sum(run.values()) for run in runs)
    figures = f"mean {mean(later):.2f} touches after each deck's first {_FIRST}"
    yield f"{label}, whole box", f"{figures}; {total:.0f} for all {len(runs[0])} cards"
