"""What the game is waiting for, in words: the next thing to do with the cards."""

from typing import assert_never

from companion.core.refusal import sentence
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.days import searching
from companion.games.road.rules.state import State
from companion.language import _, ngettext


def instruction(deck: Deck, state: State) -> str:
    return sentence(_words(deck, state))


def _words(deck: Deck, state: State) -> str:
    match state.prompt:
        case st.Start():
            return _("Choose a game mode")
        case st.StartingCard(tags) if tags:
            wanted = _(" or ").join(map(deck.the_tagged, tags))
            return _("Take {item} out of its deck").format(item=wanted)
        case st.StartingCard() if searching(state):
            return _("Shuffle the Findings deck and draw one")
        case st.StartingCard():
            return _("Draw the top Finding")
        case st.PickDestination():
            return _("Roll for your Destination (6: choose), or show a Trade card and put it back")
        case st.PickLand():
            return _("Draw two Lands and choose one")
        case st.BetweenCards() if state.road_ahead:
            return _("Flip the next Road card")
        case st.BetweenCards() if state.waiting:
            return _("Flip the next Fatality")
        case st.BetweenCards() if not state.days_to_go:
            return _("Use what you need, then end the journey")
        case st.BetweenCards():
            return _("Use what you need, then end the day")
        case st.RoadFlipped(card):
            return _("Choose an action for {card}").format(card=deck.cards[card].the)
        case st.Choose(card):
            return _("Choose an option of {card}").format(card=deck.cards[card].the)
        case st.Find(count):
            return ngettext("Draw a Finding", "Draw {n} Findings, one by one", count).format(
                n=count
            )
        case st.Lighten():
            return _("Drop an item: you carry too much")
        case st.Lose():
            return _("Draw one of your Findings without looking, and lose it")
        case st.Meet():
            return _("Flip the top Encounter card")
        case st.ShowBack():
            return _("Show the back of the next Encounter card")
        case st.Reaction() if state.destiny:
            return _("Accept this reaction, or spend Destiny for another")
        case st.Reaction(card):
            return _("Face {card}").format(card=deck.cards[card].the)
        case st.Attack(card):
            return _("Answer the attack of {card}").format(card=deck.cards[card].the)
        case st.Ally(card):
            return _("Take {card} as an ally, or decline").format(card=deck.cards[card].the)
        case st.Trading():
            return _("Touch a card that you want, or finish trading")
        case st.Leaving():
            return _("Trade once more, or leave")
        case st.Sacrifice():
            return _("Choose the ally to sacrifice")
        case st.Vision():
            return _("Look at a waiting Fatality, or the top one of the deck")
        case st.ByHand(card):
            return _("Resolve {card} by hand, and enter what changed").format(
                card=deck.cards[card].the
            )
        case st.Story(beat) if len(deck.scenario.by_id[beat].answers) > 1:
            return _("Decide what to do")
        case st.Story():
            return _("Read the story, then go on")
        case st.Thin():
            return _("Without looking, draw two cards from each Trade deck")
        case None | st.Resolve() | st.Arrive() | st.Deal() | st.EndEncounter():
            return _("The game is over")  # those four never wait for a move
        case _:
            assert_never(state.prompt)
