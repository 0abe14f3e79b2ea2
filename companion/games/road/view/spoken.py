"""What The Road says aloud: what befell the player, and what to do next, in few words."""

import re
from collections.abc import Iterator

from companion.core.refusal import sentence
from companion.core.spoken_text import SpokenText
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.prompts import instruction
from companion.games.road.rules.state import State
from companion.games.road.view.play_view import PlayView
from companion.games.road.view.story import story
from companion.games.road.view.words import gauge_label
from companion.language import _, ngettext


def aloud(deck: Deck, state: State, view: PlayView, turn: object) -> SpokenText:
    """The text to speak. It comes from the view, so it tells nothing that the screen hides."""
    news = [words for event in view.events for words in _news(deck, view, event)]
    step = ""
    if view.reply and not view.reply.foreign:
        news.insert(0, view.reply.text)
    if view.ending and view.ending.text and not view.ending.foreign:
        news.append(view.ending.text)
    if not view.outcome:
        news += [chore for chore in view.chores if not _is_discard(chore)]
        step = _step(deck, state, view)
    anew = any(map(_does_a_step, view.events))
    return SpokenText([_plain(deck, words) for words in news], _plain(deck, step), turn, anew)


def _news(deck: Deck, view: PlayView, event: ev.Event) -> Iterator[str]:
    """What to say of an event. The player's own choices are not read back."""
    match event:
        case ev.Reacted(back=back):
            yield from story(deck, [event])
            sides = view.encounter.sides if view.encounter else None
            if sides and "attack" in back and None not in (sides[0].figure, sides[1].figure):
                words = _("Strength {theirs}, against your {ours}")
                yield words.format(ours=sides[0].figure, theirs=sides[1].figure)
        case ev.GaugeMoved(gauge, by, level) if by:
            yield from story(deck, [event])
            if level == 0 and gauge in GAUGES and not view.outcome:
                at_zero = ngettext("{gauges} is at 0", "{gauges} are at 0", 1)
                yield at_zero.format(gauges=gauge_label(gauge))
        case ev.Headed(card) if deck.cards[card].kind is Kind.DESTINATION:
            yield from story(deck, [event])
        case (
            ev.Dawned()
            | ev.Flipped()
            | ev.Acted(action="stuck")
            | ev.Gained(how="found" | "gift")
            | ev.Parted(how="lost")
            | ev.Fought(result="won" | "tied" | "lost" | "harmless")
            | ev.MeterMoved()
            | ev.Spared()
            | ev.Ended()
        ):
            yield from story(deck, [event])


def _step(deck: Deck, state: State, view: PlayView) -> str:
    """The instruction to speak: the screen's, without the card's name that was just said."""
    if view.beat and not view.beat.foreign:
        labels = [choice.label for choice in view.choices if choice.key.startswith("story ")]
        return " ".join([view.beat.text, *(f"{label}?" for label in labels if labels[1:])])
    shorter: dict[type, str] = {
        st.PickDestination: _("Roll for your Destination"),
        st.RoadFlipped: _("Choose an action"),
        st.Choose: _("Choose an option"),
        st.Reaction: _("Accept, or spend Destiny"),
        st.Attack: _("Answer the attack"),
    }
    usual = view.instruction == instruction(deck, state)
    return shorter.get(type(state.prompt), view.instruction) if usual else view.instruction


def _is_discard(chore: str) -> bool:
    """Whether a chore is a discard. One follows nearly every card, so they aren't spoken."""
    forms = _("Discard {card}"), _("Discard: {cards}")
    return chore.startswith(tuple(form.partition("{")[0] for form in forms))


def _does_a_step(event: ev.Event) -> bool:
    """Whether an event completes a step, so that the same instruction is spoken again."""
    how = getattr(event, "how", "")
    return isinstance(event, ev.Flipped) or how in ("kit", "start", "found", "dropped", "lost")


def _plain(deck: Deck, text: str) -> str:
    """A card with no name yet is "a Finding", not "Finding F03"."""
    for word in re.findall(r"\b[A-Z]+\d+\b", text):
        if (card := deck.cards.get(word)) and not card.name:
            text = text.replace(card.title, card.kind.one)
    return sentence(text)
