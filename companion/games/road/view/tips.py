"""The tips of Learn to play. Each is shown when the game first comes to its subject."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.state import State
from companion.games.road.view.faces import face
from companion.language import _


class Tip(NamedTuple):
    icon: str  # no two tips share one
    title: str
    text: str


def tips(deck: Deck, state: State) -> Iterator[Tip]:
    """The tips for this moment. Those that day 1 never called for are given on day 2."""
    if state.outcome:
        return
    late, card = state.day > 1, getattr(state.prompt, "card", "")
    if late or state.waiting:
        text = _(
            "Some cards and reactions bring a Fatality. It lies face down at the end of the row,"
            " and strikes once the last Road card is behind you."
        )
        yield Tip("skull", _("Trouble ahead"), text)
    # Fight and Refuse are offered as soon as the reaction shows.
    if late or (isinstance(state.prompt, st.Reaction) and "attack" in state.prompt.back):
        text = _(
            "Your Strength is your two best weapons, plus your allies. Beat the attacker's and you"
            " lose nothing. A tie costs 1 Energy; to lose, or to refuse, costs 1 Life."
        )
        yield Tip("strength", _("A fight"), text)
    if late or (card and _has_question_mark(deck, card)):
        text = _(
            "On a card, “?” stands for the lowest of your Life, Energy and Moral, which is {lowest}"
            " just now. It is read when its turn comes, so a cost before it can lower it."
        )
        yield Tip("gauges", _("What “?” means"), text.format(lowest=state.lowest))
    if late:
        text = _(
            "You know enough to play on. Five more days remain, and each second day you"
            " carry less. Hold a finger on any symbol to have it explained."
        )
        yield Tip("trophy", _("One day down"), text)
    elif tip := _about_prompt(state):
        yield tip


def _has_question_mark(deck: Deck, card: str) -> bool:
    return any("?" in chip.text for row in face(deck, card).rows for chip in row.chips)


def _about_prompt(state: State) -> Tip | None:
    match state.prompt:
        case st.StartingCard():
            return Tip(
                "life",
                _("Six days on the road"),
                _(
                    "Keep Life, Energy and Moral up for six days and you win. The orange"
                    " words always say what to do with the cards. Here the table is simulated:"
                    " touch Turn it over, or press Confirm."
                ),
            )
        case st.PickDestination():
            return Tip(
                "destination",
                _("Your Destination"),
                _(
                    "A die decides where day 6 takes you. Each Destination shows its Road"
                    " cards, and what it costs on arrival."
                ),
            )
        case st.PickLand():
            return Tip(
                "land",
                _("A Land for today"),
                _(
                    "Each dawn you draw two Lands and keep one. A longer way means more to"
                    " find, and more that can go wrong."
                ),
            )
        case st.RoadFlipped():
            return Tip(
                "cross",
                _("Three ways past"),
                _(
                    "Cross through, Bypass or Turn around: each button shows what it will"
                    " cost. Cross this one, to meet someone. Undo takes back any choice."
                ),
            )
        case st.ShowBack():
            return Tip(
                "encounter",
                _("Friend or foe?"),
                _(
                    "The card doesn't say. The back of the next Encounter does: attack,"
                    " trade, or with no symbol, whatever the card's banner shows."
                ),
            )
        case st.Reaction():
            return Tip(
                "destiny",
                _("Destiny"),
                _(
                    "If you don't like the reaction, spend Destiny for another. You have four"
                    " for the whole journey, and the last one brings a Fatality. This time,"
                    " choose Fight."
                ),
            )
        case st.Trading() | st.Leaving():
            return Tip(
                "trade",
                _("Barter"),
                _(
                    "Touch a card that you want. Your cheapest payment goes onto the balance:"
                    " make the deal, or touch other items to give. At a price of 0, it is a gift."
                ),
            )
        case st.Find():
            return Tip(
                "finding",
                _("Findings"),
                _(
                    "What you find lies along the bottom. Touch an item between two cards to"
                    " use it. Weapons and tools work just by being carried."
                ),
            )
        case st.Lighten():
            return Tip(
                "weight",
                _("Too heavy"),
                _("You carry more than today allows. Drop items until it fits."),
            )
        case st.BetweenCards() if state.road_ahead:
            return Tip(
                "road",
                _("The day's road"),
                _(
                    "Today's cards lie on the road, under the gauges. Flip them one by one, from"
                    " the left."
                ),
            )
        case st.BetweenCards() if state.waiting:
            return Tip(
                "fatality",
                _("Fatalities"),
                _("They wait for the end of the day, and they hurt. Heal first if a gauge is low."),
            )
        case st.BetweenCards():
            return Tip(
                "night",
                _("Nightfall"),
                _(
                    "A gauge may touch 0 during the day, but if one is at 0 now, you lose."
                    " Eat or heal, then end the day."
                ),
            )
    return None
