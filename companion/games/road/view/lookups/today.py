"""What lies ahead: the rest of the card in play, the day's row and the Destination."""

from collections.abc import Iterator

from companion.core.lookups import Entry, Lookup
from companion.core.views import Chip
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.effects import Effect
from companion.games.road.rules.state import State
from companion.games.road.view.effect_looks import effect_chips, worded_chips
from companion.games.road.view.faces import EffectChips, line_chips
from companion.games.road.view.lookups.cards import card_entry
from companion.games.road.view.lookups.reference import rules_for
from companion.language import _, ngettext


def still_to_come(
    deck: Deck, state: State, chips: EffectChips = effect_chips
) -> Iterator[tuple[str, tuple[Chip, ...]]]:
    """What the rules have queued behind the prompt, in order, each with the card it is from."""
    for step in state.steps[1:]:
        match step:
            case st.Resolve(card, effect) if effect.verb != "nothing":
                yield card, chips(deck, effect)
            case st.Choose(card, line):
                yield card, line_chips(deck, line, chips)
            case st.Meet(count):
                yield state.card, chips(deck, Effect("encounter", count))
            case st.Find(count):
                yield "", chips(deck, Effect("finding", count))  # an Encounter's, or the card's
            case st.Deal(card):
                yield card, (Chip("road", str(deck.cards[card].values.get("roads", "…"))),)
            case st.Leaving() if state.offers and not isinstance(state.prompt, st.Trading):
                yield "", (Chip("trade", _("again")),)


def rest_of_card(deck: Deck, state: State) -> Lookup:
    entries = []
    for number, (card, chips) in enumerate(still_to_come(deck, state, worded_chips), 1):
        title = f"{number}. {deck.cards[card].title}" if card else f"{number}."
        entries.append(Entry("cross", title, "", chips, rules_for(chips[0].icon)))
    if state.card:
        entries.append(card_entry(deck, state.card, _("The card in play")))
    return Lookup(_("Still to come"), tuple(entries))


def today(deck: Deck, state: State) -> Lookup:
    title = _("Day {day} of {days}").format(day=state.day, days=state.limits.days)
    return Lookup(title, tuple(_today(deck, state)))


def destination_entry(deck: Deck, state: State) -> Entry:
    note = _("Your Destination, on day {day}").format(day=state.limits.days)
    return card_entry(deck, state.destination, note)


def _today(deck: Deck, state: State) -> Iterator[Entry]:
    if rest := [chip for _card, chips in still_to_come(deck, state) for chip in chips]:
        yield Entry("cross", _("Still to come"), "", tuple(rest), lambda: rest_of_card(deck, state))
    count = state.road_ahead
    ahead = ngettext("{count} Road card ahead", "{count} Road cards ahead", count)
    in_deck = _("{count} in deck").format(count=state.road_deck)
    yield Entry("road", ahead.format(count=count), in_deck, link=rules_for("road"))
    for place, seen in enumerate(state.waiting, 1):
        where = _("Waiting, place {n}").format(n=place)
        if seen:
            yield card_entry(deck, seen, where)
        else:
            yield Entry("fatality", _("A face-down Fatality"), where, link=rules_for("fatality"))
    if state.next_fatality:
        yield card_entry(deck, state.next_fatality, _("On top of the Fatality deck"))
    if state.destination:
        yield destination_entry(deck, state)
    if state.land and state.land != state.destination:
        yield card_entry(deck, state.land, _("Today's Land"))
    for card in state.row:
        yield card_entry(deck, card, _("Flipped today"))
