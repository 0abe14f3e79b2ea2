"""What happened, in words."""

from collections.abc import Iterable
from itertools import groupby

from companion.core.refusal import sentence
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Deck, Kind, colour_label
from companion.games.road.view.words import (
    back_label,
    ending,
    figure_label,
    gauge_label,
    mode_label,
    signed,
)
from companion.language import _, ngettext


def story(deck: Deck, events: Iterable[ev.Event]) -> list[str]:
    """What happened."""
    told = []
    for paying, group in groupby(events, lambda e: isinstance(e, ev.Parted) and e.how == "paid"):
        if paying:
            titles = (deck.cards[e.card].title for e in group if isinstance(e, ev.Parted))
            told.append(_("You hand over: {cards}").format(cards=", ".join(titles)))
        else:
            told += in_words(deck, ((_story(deck, event), event) for event in group))
    return told


def in_words(deck: Deck, texts: Iterable[tuple[str, ev.Event]]) -> list[str]:
    return [_finish(deck, text, event) for text, event in texts if text]


def _finish(deck: Deck, text: str, event: ev.Event) -> str:
    """Fill in whichever of the event's cards and counts the text names."""
    words = {field: getattr(event, field) for field in event.__struct_fields__}
    for field in ("card", "over"):
        if words.get(field):
            words[field] = deck.cards[words[field]].the
    if "cards" in words:
        words["cards"] = ", ".join(deck.cards[card].title for card in words["cards"])
    if isinstance(event, ev.Gained) and deck.cards[event.card].kind is Kind.TRADE:
        words["colour"] = colour_label(deck.cards[event.card].colour)
    if isinstance(event, ev.Started):
        words["mode"] = mode_label(event.mode)
    if isinstance(event, ev.Shown):
        words["item"] = deck.the_tagged(event.tag)
    return sentence(text.format(**words))


def _story(deck: Deck, event: ev.Event) -> str:
    match event:
        case ev.Started(name=who):
            return _("New game: {mode}, {name}") if who else _("New game: {mode}")
        case ev.SetAside():
            return _("{card} stays out of this game")
        case ev.Headed(card) if deck.cards[card].kind is Kind.DESTINATION:
            return _("Your Destination is {card}")
        case ev.Headed():
            return _("You head for {card}")
        case ev.Dawned():
            return _("Day {day} dawns")
        case ev.RoadsAdded(count, "deal"):
            return ngettext("{count} Road card today", "{count} Road cards today", count)
        case ev.RoadsAdded(count):
            return ngettext("{count} more Road card", "{count} more Road cards", count)
        case ev.Shortcut():
            return _("A shortcut saves one Road card")
        case ev.Flipped(card) if deck.cards[card].kind is Kind.ENCOUNTER:
            return _("You meet {card}")
        case ev.Flipped(card) if deck.cards[card].kind is Kind.FATALITY:
            return _("Fatality: {card}")
        case ev.Flipped():
            return _("You come to {card}")
        case ev.Acted(action=action):
            return {
                "cross": _("You cross {card}"),
                "bypass": _("You bypass {card}"),
                "turn": _("You turn away from {card}"),
                "stuck": _("No action is legal at {card}, so you turn around all the same"),
                "cancel": _("{card} is cancelled"),
            }[action]
        case ev.Shown():
            return _("{item} gets you through")
        case ev.GaugeMoved(gauge, by):
            return f"{gauge_label(gauge)} {signed(by)}"
        case ev.Gained(how=how):
            return {
                "kit": _("You start with {card}"),
                "start": _("You start with {card}"),
                "found": _("You find {card}"),
                "gift": _("You are given {card}"),
                "bought": _("You get {card}"),
            }[how]
        case ev.Parted(how=parting):
            return {
                "used": _("You use {card}"),
                "dropped": _("You drop {card}"),
                "lost": _("You lose {card}"),
                "offered": _("You offer {card} and go unharmed"),
            }[parting]
        case ev.Kept():
            return _("You use {card}, and keep it")
        case ev.Reacted(back=back):
            return _("Reaction: {back}").format(back=back_label(back))
        case ev.DestinySpent():
            return _("You call on Destiny")
        case ev.Shuffled():
            return _("The Encounter deck ran out")
        case ev.Fought(result=result):
            return {
                "won": _("You beat {card}, {ours} against {theirs}"),
                "tied": _("You hold off {card}, {ours} against {theirs}"),
                "lost": _("{card} beats you, {theirs} against {ours}"),
                "refused": _("You refuse to fight {card}"),
                "harmless": _("{card} does you no harm"),
            }[result]
        case ev.Recruited():
            return _("{card} joins you")
        case ev.Sacrificed():
            return _("You sacrifice {card}")
        case ev.FatalityDrawn():
            return _("A Fatality awaits you")
        case ev.FatalityCancelled():
            return _("A Fatality is cancelled")
        case ev.Foreseen(place=0):
            return _("Vision: {card} is on top of the Fatality deck")
        case ev.Foreseen():
            return _("Vision: {card} waits in place {place}")
        case ev.Thinned(cards) if cards:
            return _("Gone from the Trade decks: {cards}")
        case ev.Spared(why):
            return {
                "finding": _("The Findings deck is empty"),
                "encounter": _("There is nobody left to meet"),
                "fatality": _("The Fatality deck is empty"),
                "gift": _("The gift is no longer in its Trade deck"),
                "trade": _("They have nothing to trade"),
                "ally": _("You take no allies"),
                "animal": _("Animals can't hurt you"),
                "needs": _("You lack what the card asks for, so nothing happens"),
            }[why]
        case ev.Corrected(what):
            return {
                "day": _("Corrected: day {value}"),
                "roads": _("Corrected: Road cards ahead, {value}"),
                "fatalities": _("Corrected: Fatalities waiting, {value}"),
                "add": _("Corrected: you have {cards}"),
                "remove": _("Corrected: you don't have {cards}"),
                "return": _("Corrected: {cards} was still in its deck"),
                "value": _("Corrected: a value of {cards}"),
                "card": _("Corrected: the card in play is {cards}"),
                "inventory": _("Corrected: you have {cards}")
                if event.cards
                else _("Corrected: you carry nothing"),
            }.get(what) or _("Corrected: {gauge}").format(
                gauge=f"{figure_label(what)} {event.value}"
            )
        case ev.Ended(outcome):
            return ending(outcome)
    return ""
