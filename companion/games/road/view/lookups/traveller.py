"""The player: character, Strength, load and all that they carry."""

from functools import partial

from msgspec.structs import replace

from companion.core.lookups import Entry, Lookup
from companion.games.road.controller.summary import if_known
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.state import State
from companion.games.road.view.lookups.cards import card_entry
from companion.games.road.view.lookups.reference import rules_for
from companion.games.road.view.lookups.rule_words import trait_rule
from companion.games.road.view.words import mode_label, mode_note, trait_note
from companion.language import _

_FIGHTING = (Trait.BRAWLER, Trait.ONE_WEAPON, Trait.NO_WEAPONS)


def character(deck: Deck, state: State) -> Lookup:
    who, entries = state.character, []
    if who:
        for icon, title, trait in (
            ("power", _("Ability"), who.ability),
            ("close", _("Weakness"), who.weakness),
        ):
            entries.append(Entry(icon, title, f"{trait_note(trait)}. {trait_rule(trait)}".strip()))
    note = mode_note(state.mode, character=who is not None)
    entries += [
        Entry("person", mode_label(state.mode), note, link=rules_for("person")),
        Entry("strength", _strength(deck, state), link=partial(strength, deck, state)),
        Entry("weight", _load(deck, state), link=partial(load, deck, state)),
    ]
    return Lookup(who.name if who else _("You"), tuple(entries))


def strength(deck: Deck, state: State) -> Lookup:
    note = _("Your two best weapons and all your allies, added up.")
    who = state.character.name if state.character else ""
    traits = (Entry("person", who, trait_note(t)) for t in _FIGHTING if state.has_trait(t))
    head = Entry("strength", _strength(deck, state), note, link=rules_for("strength"))
    # An item of unknown kind may be a weapon, and is then why there is no total.
    weapons = [i.id for i in state.items(deck) if i.values.get("type", "weapon") == "weapon"]
    cards = (card_entry(deck, card) for card in (*weapons, *state.allies))
    return Lookup(_("Strength"), (head, *traits, *cards))


def load(deck: Deck, state: State) -> Lookup:
    note = ""
    if state.days_to_go:
        limit = _figure(if_known(replace(state, day=state.day + 1).weight_limit, deck))
        note = _("Tomorrow's limit: {limit}").format(limit=limit)
    head = Entry("weight", _load(deck, state), note, link=rules_for("weight"))
    cards = (card_entry(deck, c, _("used") if c in state.used else "") for c in state.inventory)
    return Lookup(_("All that you carry"), (head, *cards))


def _strength(deck: Deck, state: State) -> str:
    return _("Strength: {total}").format(total=_figure(if_known(state.strength, deck)))


def _load(deck: Deck, state: State) -> str:
    weight, limit = (_figure(if_known(each, deck)) for each in (state.weight, state.weight_limit))
    return _("Weight: {weight} of {limit}").format(weight=weight, limit=limit)


def _figure(number: int | None) -> str:
    return _("unknown") if number is None else str(number)
