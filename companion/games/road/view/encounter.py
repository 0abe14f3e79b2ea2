"""An Encounter's reaction: what they want, your side against theirs, and what Destiny may bring."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.lookups import Link
from companion.core.moves import move
from companion.core.views import Chip, Face, Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.summary import if_known
from companion.games.road.odds.backs import seen_backs
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Deck, Kind, Price, colour_label
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.legal import is_legal
from companion.games.road.rules.state import State
from companion.games.road.rules.trade import MOST_CARDS, goods, tradable, worth
from companion.games.road.view.effect_looks import worded_chips
from companion.games.road.view.faces import back_icon, face, line_chips, tile, value_chips
from companion.games.road.view.lookups import traveller
from companion.games.road.view.lookups.cards import card_lookup
from companion.games.road.view.words import fight_result, reaction_words
from companion.language import _, ngettext

SYMBOLS = ("attack", "trade", "none")


class Share(NamedTuple):
    """A card on one side, and what it adds to that side's figure, if anything."""

    card: Tile
    amount: int | None = None


class Side(NamedTuple):
    caption: str
    icon: str
    figure: int | None  # None while a value isn't known
    shares: tuple[Share, ...]


class Prospect(NamedTuple):
    """A reaction that Destiny may bring."""

    symbol: str
    backs: int  # how many of the backs that may come next are known to show it
    outcome: tuple[Chip, ...]


class Prospects(NamedTuple):
    each: tuple[Prospect, ...]
    backs: int  # that may come next, known or not
    note: str


@dataclass(frozen=True)
class EncounterView:
    icon: str
    headline: str
    sides: tuple[Side, Side] | None  # yours and theirs
    effect: tuple[Chip, ...]  # of a reaction that has no sides
    verdict: tuple[Chip, ...]
    prospects: Prospects | None  # None where no credit can be spent
    about_them: Link = field(compare=False)
    about_us: Link = field(compare=False)


class FightView(NamedTuple):
    """A fight that has just ended."""

    foe: Face
    verdict: Chip
    ours: int
    theirs: int


def encounter(game: RoadController) -> EncounterView | None:
    deck, state, step = game.deck, game.state, game.state.prompt
    if not isinstance(step, st.Reaction | st.Attack | st.Ally) or game.draft.selected:
        return None
    back = "attack" if isinstance(step, st.Attack) else "trade"
    if isinstance(step, st.Reaction):
        back = step.back
    card, symbol = deck.cards[step.card], back.partition("+")[0]
    icon, sides, verdict = back_icon(symbol), None, list[Chip]()
    effect: tuple[Chip, ...] = ()
    if symbol == "attack":
        sides = _strengths(deck, state, card)
        verdict += _fight(deck, state, card, in_full=True)
    elif symbol == "none":
        special = card.values.get("special")
        effect = line_chips(deck, special, worded_chips) if special else _unknown()
    elif isinstance(offer := card.values.get("trade"), Price):
        sides = _bargain(deck, state, offer)
        verdict += _can_pay(deck, state, offer)
    elif offer == "ally":
        icon, sides = "ally", _strengths(deck, state, card)
        verdict += _ally(state)
    else:
        effect = (Chip("close", _("No trade"), "dim"),) if offer else _unknown()
    if "fatality" in back and state.fatality_deck:
        verdict.append(Chip("fatality", _("Brings a Fatality"), "bad"))
    prospects = _prospects(game, card) if is_legal(deck, state, move("destiny")) else None
    them = partial(card_lookup, deck, card.id)
    us = partial(traveller.load if icon == "trade" else traveller.strength, deck, state)
    return EncounterView(
        icon, reaction_words(card, back), sides, effect, tuple(verdict), prospects, them, us
    )


def last_fight(game: RoadController) -> FightView | None:
    events = () if game.draft.after_undo else game.last_events
    if fought := next((event for event in events if isinstance(event, ev.Fought)), None):
        foe = face(game.deck, fought.card)
        return FightView(foe, fight_result(fought.result), fought.ours, fought.theirs)
    return None


def _unknown() -> tuple[Chip, ...]:
    return (Chip("", _("unknown"), "dim"),)


def _strengths(deck: Deck, state: State, foe: Card) -> tuple[Side, Side]:
    ours = if_known(state.strength, deck)
    theirs = state.count(foe.values["strength"]) if "strength" in foe.values else None
    return (
        Side(_("Your Strength"), "strength", ours, _shares(deck, state) if ours else ()),
        Side(_("Their Strength"), "strength", theirs, (Share(tile(deck, foe.id)),)),
    )


def _shares(deck: Deck, state: State) -> tuple[Share, ...]:
    """The rules are asked for the Strength again as each card is added, the best weapon first."""
    armed = replace(state, inventory=(), allies=())
    name = state.character.name if state.character else ""
    shares = [Share(Tile("", name, "person"), armed.strength(deck))]
    alone = {card: replace(armed, inventory=(card,)).strength(deck) for card in state.inventory}
    for card in (*sorted(alone, key=alone.__getitem__, reverse=True), *state.allies):
        held = "inventory" if card in alone else "allies"
        before, armed = armed, replace(armed, **{held: (*getattr(armed, held), card)})
        shares.append(Share(tile(deck, card), armed.strength(deck) - before.strength(deck)))
    return tuple(share for share in shares if share.amount)


def _fight(deck: Deck, state: State, foe: Card, *, in_full: bool = False) -> tuple[Chip, ...]:
    attacked = replace(state, steps=(st.Attack(foe.id), st.BetweenCards()))
    events = foresee(deck, attacked, [move("fight")]).events
    fought = next((event for event in events if isinstance(event, ev.Fought)), None)
    if fought is None:
        return _unknown()
    result = fight_result(fought.result)
    if not in_full or fought.result == "harmless":
        return (result,)
    words = {
        "won": _("You are stronger"),
        "tied": _("You are evenly matched"),
        "lost": _("You are weaker"),
    }
    return (result._replace(text=words[fought.result]),)


def _means(deck: Deck, state: State) -> int | None:
    return if_known(lambda known: worth(known, state, goods(known, state)), deck)


def _bargain(deck: Deck, state: State, price: Price) -> tuple[Side, Side]:
    items = (item for item in state.items(deck) if item.tags_unknown or tradable(state, item))
    values = {item.id: item.values.get("value") for item in items}
    ours = (Share(tile(deck, c), v and state.count(v)) for c, v in values.items())
    wares = (Share(tile(deck, card)) for card in state.for_sale(deck, price.colour))
    asked = _("Price per {colour} card").format(colour=colour_label(price.colour))
    return (
        Side(_("Your items are worth"), "value", _means(deck, state), tuple(ours)),
        Side(asked, price.colour, state.count(price.amount), tuple(wares)),
    )


def _can_pay(deck: Deck, state: State, price: Price) -> tuple[Chip, ...]:
    cost, wares = state.count(price.amount), len(state.for_sale(deck, price.colour))
    if not wares:
        return (Chip("close", _("This Trade deck is empty"), "bad"),)
    if not cost:
        return (Chip("check", _("One card is free"), "good"),)
    if (means := _means(deck, state)) is None:
        return ()
    if means < cost:
        words = _("You can't pay: you are {count} short").format(count=cost - means)
        return (Chip("close", words, "bad"),)
    both = min(means // cost, wares) >= MOST_CARDS
    return (Chip("check", _("You can pay for two cards") if both else _("You can pay"), "good"),)


def _ally(state: State) -> tuple[Chip, ...]:
    if state.has_trait(Trait.NO_ALLIES):
        return (Chip("close", _("You take no allies"), "bad"),)
    return (Chip("ally", _("An ally adds their Strength to yours"), "good"),)


def _prospects(game: RoadController, card: Card) -> Prospects:
    deck, state = game.deck, game.state
    backs = next_backs(deck, state, seen_backs(deck, state, game.events()))
    outcomes = {
        "attack": _fight(deck, state, card),
        "trade": _trade_in_brief(deck, state, card),
        "none": _special_in_brief(deck, card),
    }
    each = tuple(
        Prospect(s, sum(n for back, n in backs.items() if back.startswith(s)), outcomes[s])
        for s in SYMBOLS
    )
    return Prospects(each, backs.total(), _about_the_backs(state, backs))


def next_backs(deck: Deck, state: State, seen: tuple[str, ...]) -> Counter[str]:
    """The backs that may lie under the top card, where "" is one that the player doesn't know.

    `seen` has the deck from the top, with each back that was seen before it went underneath.
    """
    if seen[1]:
        return Counter([seen[1]])
    backs = Counter(deck.cards[c].values.get("back", "") for c in state.left(deck, Kind.ENCOUNTER))
    for back in filter(None, seen):
        # A back that no card is known to have belongs to one of the unknown ones.
        backs -= Counter([back if backs[back] else ""])
    return backs


def _special_in_brief(deck: Deck, card: Card) -> tuple[Chip, ...]:
    """A gift's colour and letter would pass for a price, so it is called a gift."""
    chips = value_chips(deck, card, "special")
    match card.values.get("special"):
        case ((effect,),) if effect.verb == "gift":
            return (chips[0]._replace(text=_("Gift {letter}").format(letter=chips[0].text)),)
    return chips


def _trade_in_brief(deck: Deck, state: State, card: Card) -> tuple[Chip, ...]:
    offer = card.values.get("trade")
    if offer == "no":
        return (Chip("", _("No trade"), "dim"),)
    if not isinstance(offer, Price):
        return value_chips(deck, card, "trade")
    price = Chip(offer.colour, f"{colour_label(offer.colour)} {state.count(offer.amount)}")
    return (price, *(chip._replace(text="") for chip in _can_pay(deck, state, offer)))


def _about_the_backs(state: State, backs: Counter[str]) -> str:
    total, unknown = backs.total(), backs[""]
    fatal = sum(
        count for back, count in backs.items() if "fatality" in back and state.fatality_deck
    )
    if unknown == total:
        return _("You don't know the backs that are left")
    if total == 1:
        return _("The next back also brings a Fatality") if fatal else _("You know the next back")
    words = ngettext(
        "{count} of the {total} backs adds a Fatality.",
        "{count} of the {total} backs add a Fatality.",
        fatal,
    )
    parts = [words.format(count=fatal, total=total)] if fatal else []
    if unknown:
        words = ngettext("{count} back is not known.", "{count} backs are not known.", unknown)
        parts.append(words.format(count=unknown))
    return " ".join(parts) or _("None of the {total} backs adds a Fatality.").format(total=total)
