"""How each event looks and reads: in the story, as something to do, and in a preview."""

from typing import NamedTuple, assert_never

from companion.core.views import Chip
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.view.effect_looks import change_chip, look
from companion.games.road.view.scenario_words import starting_gauges
from companion.games.road.view.words import (
    ending,
    figure_label,
    gauge_label,
    reaction_words,
    signed,
)
from companion.language import _, ngettext


class EventLook(NamedTuple):
    """The texts may name the event's fields, which `story.in_words` fills in."""

    story: str = ""
    chore: str = ""  # what the player must do with the real cards
    put_back: str = ""  # what the player must do to take that back
    chip: Chip | None = None  # on the button of a choice that leads to it


def event_look(deck: Deck, event: ev.Event) -> EventLook:
    match event:
        case ev.Started() if deck.scenario.id:
            words = _("Unofficial scenario: {title}")
            story = _as_written(words.format(title=deck.scenario.title))
            return EventLook(story, starting_gauges(deck.scenario))
        case ev.Started(name=who):
            return EventLook(_("New game: {mode}, {name}") if who else _("New game: {mode}"))
        case ev.SetAside():
            chore = _("Take {card} out of the Encounter deck")
            return EventLook(_("{card} stays out of this game"), chore)
        case ev.Headed(card, over):
            last = deck.cards[card].kind is Kind.DESTINATION
            story = _("You set out for {card}") if last else _("You head for {card}")
            return EventLook(story, over and _("Discard {over}"), over and _("Take {over} back"))
        case ev.Dawned():
            return EventLook(_("Day {day} dawns"))
        case ev.RoadsAdded():
            return _roads_added(event)
        case ev.Shortcut():
            return EventLook(
                _("A shortcut saves one Road card"),
                _("Put the last Road card back on its deck"),
                _("Return the top Road card to the row"),
                look("shortcut").chip,
            )
        case ev.Flipped(card):
            kinds = {Kind.ENCOUNTER: _("You meet {card}"), Kind.FATALITY: _("{title} strikes")}
            story = kinds.get(deck.cards[card].kind, _("You come to {card}"))
            return EventLook(story, put_back=_("Put {card} back face down"))
        case ev.Acted(action=action):
            story = {
                "cross": _("You cross {card}"),
                "bypass": _("You bypass {card}"),
                "turn": _("You turn away from {card}"),
                "stuck": _("No action is possible at {card}, so you may turn around"),
                "cancel": _("{card} is cancelled"),
            }[action]
            return EventLook(story)
        case ev.Shown(tag):
            chip = Chip("need", deck.tagged_title(tag))
            return EventLook(_("{item} gets you through"), chip=chip)
        case ev.GaugeMoved(gauge, by):
            return EventLook(f"{gauge_label(gauge)} {signed(by)}", chip=change_chip(gauge, by))
        case ev.Gained():
            return _gained(deck, event)
        case ev.Parted(how=how):
            story = {
                "used": _("You use {card}"),
                "dropped": _("You drop {card}"),
                "lost": _("You lose {card}"),
                "offered": _("You offer {card} and go unharmed"),
                "paid": "",  # the story names all the cards of a payment at once
            }[how]
            return EventLook(story, _("Discard {card}"), _("Take {card} back"))
        case ev.Kept():
            story = _("You use {card}, and keep it")
            return EventLook(story, _("Turn {card} sideways"), _("Turn {card} upright"))
        case ev.Readied():
            return EventLook("", _("Turn {card} upright"), _("Turn {card} sideways"))
        case ev.Reacted(card, back):
            story = reaction_words(deck.cards[card], back)
            if "fatality" in back:
                story = _("{reaction}, and brings a Fatality").format(reaction=story)
            return EventLook(_as_written(story))
        case ev.DestinySpent():
            return EventLook(
                _("You call on Destiny"),
                _("Put the top Encounter card under the deck"),
                _("Move the bottom Encounter card to the top"),
            )
        case ev.Shuffled():
            return EventLook(
                _("The Encounter deck ran out"),
                _("Shuffle the Encounter discards into a new deck"),
                _("Put the Encounter deck back as the discard pile"),
            )
        case ev.Fought(result=result):
            story = {
                "won": _("You beat {card}, {ours} against {theirs}"),
                "tied": _("You hold off {card}, {ours} against {theirs}"),
                "lost": _("{card} beats you, {theirs} against {ours}"),
                "refused": _("You refuse to fight {card}"),
                "harmless": _("{card} does you no harm"),
            }[result]
            return EventLook(story)
        case ev.Recruited(card):
            return EventLook(
                _("{card} joins you"),
                _("Keep {card} with your items"),
                _("Lay {card} face up again"),
                Chip("strength", f"+{deck.cards[card].values.get('strength', '…')}", "good"),
            )
        case ev.Sacrificed():
            return EventLook(_("You sacrifice {card}"), _("Discard {card}"), _("Take {card} back"))
        case ev.Left():
            return EventLook("", _("Discard {card}"), _("Lay {card} face up again"))
        case ev.FatalityDrawn():
            return EventLook(
                _("A Fatality awaits you"),
                _("Put a Fatality face down at the end of the row"),
                _("Put the last Fatality back on its deck"),
                Chip("fatality", "+1", "bad"),
            )
        case ev.FatalityCancelled(card=card) if card:
            return EventLook(
                _("{card} is cancelled"),
                _("Discard {card}, the Fatality in place {place}"),
                _("Return the cancelled Fatality to place {place}"),
                Chip("fatality", deck.cards[card].title, "good"),
            )
        case ev.FatalityCancelled(place):
            return EventLook(
                _("A Fatality is cancelled"),
                _("Discard the Fatality in place {place}"),
                _("Return the cancelled Fatality to place {place}"),
                Chip("fatality", _("place {place}").format(place=place), "good"),
            )
        case ev.Foreseen(place=place):
            on_top = _("Vision: {card} is on top of the Fatality deck")
            story = _("Vision: {card} waits in place {place}") if place else on_top
            return EventLook(story, _("Put {card} back face down"))
        case ev.Thinned(cards) if cards:
            return EventLook(
                _("Gone from the Trade decks: {cards}"),
                _("Remove from the Trade decks: {cards}"),
                _("Return to the Trade decks: {cards}"),
            )
        case ev.Thinned():
            return EventLook()
        case ev.Spared("meter"):
            name = figure_label("meter", deck)
            story = _("The “{meter}” meter is already full").format(meter=name)
            full = Chip("meter", _("{meter} full").format(meter=name), "dim")
            return EventLook(_as_written(story), chip=full)
        case ev.Spared(why):
            story = {
                "finding": _("The Findings deck is empty"),
                "encounter": _("There is nobody left to meet"),
                "fatality": _("The Fatality deck is empty"),
                "gift": _("The gift is no longer in its Trade deck"),
                "trade": "",  # the reaction has said so
                "price": _("You can't pay the price, so there is no deal"),
                "wares": _("There are no cards left to trade for"),
                "ally": _("You take no allies"),
                "animal": _("Animals can't hurt you"),
                "needs": _("You lack what the card asks for, so nothing happens"),
            }[why]
            return EventLook(story)
        case ev.Answered(name, answer):
            beat = deck.scenario.by_id[name]
            label, words = str(beat.answers[answer].label), _("{beat}: {choice}")
            words = words if label else _("A scene of the story: “{beat}”")
            return EventLook(_as_written(words.format(beat=beat.title, choice=label)))
        case ev.MeterMoved(by):
            story = f"{figure_label('meter', deck)} {signed(by)}"
            return EventLook(_as_written(story), chip=change_chip("meter", by))
        case ev.Corrected():
            return EventLook(_corrected(deck, event))
        case ev.Mended():
            return EventLook(_past_changed(event))
        case ev.Differed():
            return _differed(deck, event)
        case ev.Ended(outcome):
            return EventLook(ending(deck, outcome))
        case _:
            assert_never(event)


def _as_written(text: str) -> str:
    """Escape the braces in an author's text, so that they aren't taken for fields."""
    return text.replace("{", "{{").replace("}", "}}")


def _roads_added(event: ev.RoadsAdded) -> EventLook:
    n = event.count
    put_back = ngettext(
        "Put {count} Road card back on its deck", "Put {count} Road cards back on their deck", n
    )
    if event.why == "deal":
        story = ngettext("{count} Road card lies ahead", "{count} Road cards lie ahead", n)
        chore = ngettext("Deal {count} Road card", "Deal {count} Road cards", n)
        return EventLook(story, chore, put_back, Chip("road", str(n)))
    story = ngettext("{count} more Road card lies ahead", "{count} more Road cards lie ahead", n)
    if event.why == "turn":
        chore = ngettext(
            "Put {count} Road card in its place", "Put {count} Road cards in its place", n
        )
    else:
        chore = ngettext(
            "Add {count} Road card, before any Fatality",
            "Add {count} Road cards, before any Fatality",
            n,
        )
    return EventLook(story, chore, put_back, Chip("road", f"+{n}"))


def _gained(deck: Deck, event: ev.Gained) -> EventLook:
    card = deck.cards[event.card]
    story = {
        "kit": _("You start with {card}"),
        "start": _("You start with {card}"),
        "found": _("You find {card}"),
        "gift": _("You are given {card}"),
        "bought": _("You get {card}"),
    }[event.how]
    chore = _("Take {card}") if event.how == "kit" else ""
    if card.kind is Kind.TRADE:
        chore = _("Take {card} from the {colour} deck")
    chip = Chip(card.colour, card.title, "good") if event.how == "gift" else None
    return EventLook(story, chore, _("Put {card} back on its deck"), chip)


def _corrected(deck: Deck, event: ev.Corrected) -> str:
    have = _("Corrected: you have {cards}")
    return {
        "day": _("Corrected: day {value}"),
        "roads": _("Corrected: Road cards ahead, {value}"),
        "fatalities": _("Corrected: Fatalities waiting, {value}"),
        "add": have,
        "remove": _("Corrected: you don't have {cards}"),
        "return": _("Corrected: {cards} was still in its deck"),
        "value": _("Corrected: a value of {cards}"),
        "card": _("Corrected: the card in play is {cards}"),
        "land": _("Corrected: the Land is {cards}"),
        "destination": _("Corrected: the Destination is {cards}"),
        "inventory": have if event.cards else _("Corrected: you carry nothing"),
    }.get(event.what) or _("Corrected: {gauge}").format(
        gauge=_as_written(f"{figure_label(event.what, deck)} {event.value}")
    )


def _past_changed(event: ev.Mended) -> str:
    if event.cards:
        return _("Change to day {day}: the values of {cards}")
    if event.card:
        return _("Change to day {day}: {card}, not {over}")
    if event.now:
        return _("Change to day {day}: “{now}”, not “{was}”")
    return (
        _("Change to day {day}: “{was}” is struck out")
        if event.was
        else _("An earlier move was changed")
    )


def _differed(deck: Deck, event: ev.Differed) -> EventLook:
    keep, remove = _("Keep with your items: {cards}"), _("Take out of your items: {cards}")
    match event.what:
        case "carried":
            return EventLook(_("You now have: {cards}"), keep, remove)
        case "gone":
            return EventLook(_("You no longer have: {cards}"), remove, keep)
        case "undrawn":  # they may be too many to name here; the log has them
            chore = _("Put back the cards drawn later, which the log lists")
            return EventLook("", chore, _("Draw again the cards that you put back"))
        case "land":
            return EventLook(_("The Land is {card}, not {over}"))
        case "destination":
            return EventLook(_("The Destination is {card}, not {over}"))
    now, was = (str(number).replace("-", "−") for number in (event.now, event.was))
    figure = _as_written(figure_label(event.what, deck))
    story = _("{figure} {now}, not {was}").format(figure=figure, now=now, was=was)
    return EventLook(story, _face_down(event.what, event.now), _face_down(event.what, event.was))


def _face_down(what: str, n: int) -> str:
    orders = {
        "roads": ngettext("Have {n} Road card face down", "Have {n} Road cards face down", n),
        "fatalities": ngettext("Have {n} Fatality face down", "Have {n} Fatalities face down", n),
    }
    return orders.get(what, "").format(n=n)
