"""A guided first day on the simulated table."""

from functools import partial
from itertools import count

from companion.games.road.bot.dealer import Dealer
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.effects import DRAWS
from companion.games.road.rules.state import new_game
from companion.games.road.screens.play import PlayPage
from companion.language import _
from companion.store.games import Store
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell


def start_guide(shell: Shell) -> None:
    deck = practice_deck()
    seed = next(seed for seed in count() if _instructive(deck, seed))
    page = GuidePage(
        shell, RoadController.start(Store(None), deck, "equipped", seed=seed, simulated=True)
    )
    shell.show_game(page, page.simulation)


def _instructive(deck: Deck, seed: int) -> bool:
    """Whether a quiet dawn leads to a mild Encounter and a Finding, and then to an obstacle."""
    top = partial(Dealer(deck, seed).top, new_game(deck))

    def verbs(card: str, key: str) -> set[str]:
        return {effect.verb for effect in deck.cards[card].line(key)[0]}

    first, second = (verbs(card, "cross") for card in top(Kind.ROAD, 2))
    quiet = all(verbs(land, "effect").isdisjoint(DRAWS) for land in top(Kind.LAND, 2))
    mild = deck.cards[top(Kind.ENCOUNTER)[0]].amount("strength") in (0, 1, 2)
    return first >= {"encounter", "finding"} and "need" in second and quiet and mild


class GuidePage(PlayPage):
    def __init__(self, shell: Shell, game: RoadController) -> None:
        super().__init__(shell, game)
        self._told: set[str] = set()

    def settle(self) -> None:
        super().settle()
        tip = self._tip()
        if tip and tip[0] not in self._told:
            self._told.add(tip[0])
            self.shell.open(MessagePage(self.shell, *tip[1:], tip[0]))

    def _tip(self) -> tuple[str, str, str] | None:
        """Its pictogram, title and text."""
        state = self.game.state
        if state.day > 1:
            return (
                "trophy",
                _("One day down"),
                _(
                    "You know enough to play on. Five more days remain, and each second day you"
                    " carry less. Hold a finger on any symbol to have it explained."
                ),
            )
        match state.prompt:
            case st.StartingCard():
                return (
                    "life",
                    _("Six days on the road"),
                    _(
                        "Keep Life, Energy and Moral up for six days and you win. The orange"
                        " words always say what to do with the cards. Here the table is simulated:"
                        " touch Turn it over, or press Confirm."
                    ),
                )
            case st.PickDestination():
                return (
                    "destination",
                    _("Your Destination"),
                    _(
                        "A die decides where day 6 takes you. Each Destination shows its Road"
                        " cards, and what it costs on arrival."
                    ),
                )
            case st.PickLand():
                return (
                    "land",
                    _("A Land for today"),
                    _(
                        "Each dawn you draw two Lands and keep one. A longer way means more to"
                        " find, and more that can go wrong."
                    ),
                )
            case st.RoadFlipped():
                return (
                    "cross",
                    _("Three ways past"),
                    _(
                        "Cross through, Bypass or Turn around: each button shows what it will"
                        " cost. Cross this one, to meet someone. Undo takes back any choice."
                    ),
                )
            case st.ShowBack():
                return (
                    "encounter",
                    _("Friend or foe?"),
                    _(
                        "The card doesn't say. The back of the next Encounter does: attack,"
                        " trade, or with no symbol, whatever the card's banner shows."
                    ),
                )
            case st.Reaction():
                return (
                    "destiny",
                    _("Destiny"),
                    _(
                        "If you don't like the reaction, spend Destiny for another. You have four"
                        " for the whole journey, and the last one brings a Fatality."
                    ),
                )
            case st.Trading() | st.Leaving():
                return (
                    "trade",
                    _("Barter"),
                    _(
                        "Touch a card that you want, then choose which of your items to give for"
                        " it. Their values must reach the price."
                    ),
                )
            case st.Find():
                return (
                    "finding",
                    _("Findings"),
                    _(
                        "What you find lies along the bottom. Touch an item between two cards to"
                        " use it. Weapons and tools work just by being carried."
                    ),
                )
            case st.Lighten():
                return (
                    "weight",
                    _("Too heavy"),
                    _("You carry more than today allows. Drop items until it fits."),
                )
            case st.BetweenCards() if state.road_ahead:
                return (
                    "road",
                    _("The day's road"),
                    _(
                        "The row under the gauges is your day. Flip its cards one by one, from"
                        " the left."
                    ),
                )
            case st.BetweenCards() if state.waiting:
                return (
                    "fatality",
                    _("Fatalities"),
                    _(
                        "They wait for the end of the day, and they hurt. Heal first if a gauge"
                        " is low."
                    ),
                )
            case st.BetweenCards():
                return (
                    "night",
                    _("Nightfall"),
                    _(
                        "A gauge may touch 0 during the day, but if one is at 0 now, you lose."
                        " Eat or heal, then end the day."
                    ),
                )
        return None
