"""A moment of the past, and what a change to it would do, in words."""

from collections.abc import Sequence

from companion.core.game_type import Played
from companion.core.moves import Move
from companion.games.road.controller.changing import RoadProposal, RoadRewrite
from companion.games.road.controller.past import Past
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.prompts import instruction
from companion.games.road.rules.state import State
from companion.games.road.rules.unknown import Unknown
from companion.games.road.view.log import notable_moves
from companion.games.road.view.story import story
from companion.games.road.view.words import decision_label, ending, mode_label, move_label
from companion.language import _, ngettext


def _undrawn(played: Played[State, ev.Event]) -> list[str]:
    told = (event for event in played.events if isinstance(event, ev.Differed))
    return [card for event in told if event.what == "undrawn" for card in event.cards]


def in_full(deck: Deck, played: Played[State, ev.Event], before: State | None = None) -> list[str]:
    facts = story(deck, played.events, before)
    if titles := ", ".join(deck.cards[card].title for card in _undrawn(played)):
        facts.append(_("Cards to put back, in the order drawn: {cards}").format(cards=titles))
    return facts or [_("You choose: {choice}").format(choice=move_label(deck, played.move))]


def choice_words(past: Past, at: int, moves: Sequence[Move]) -> tuple[str, str]:
    """Name another way to have decided, and say what it would have done."""
    deck, state = past.before(at)
    if not moves:
        return _("It didn't happen"), _("Remove this move")
    facts = story(deck, foresee(deck, state, moves).events)
    named = moves[0].verb != "choose"  # the first fact then only repeats the label
    return decision_label(deck, moves), " · ".join(facts[named:][:2])


def game_title(deck: Deck, state: State) -> str:
    who = state.character.name if state.character else mode_label(state.mode)
    who = str(deck.scenario.title) or who
    return _("Your open game: {who}, day {day}").format(who=who, day=state.day)


def heading(past: Past, proposal: RoadProposal) -> str:
    return story(past.game.deck, proposal.replayed.moves[-1].events[:1])[0]


def outcome(past: Past, rewrite: RoadRewrite) -> list[str]:
    """Say how the game would stand, beside how it does."""
    game, last = past.game, rewrite.moves[-1]
    deck = game.material(last.state)
    facts = story(deck, last.events)[1:]
    if count := len(_undrawn(last)):
        words = ngettext("{count} card to put back", "{count} cards to put back", count)
        facts.append(words.format(count=count))
    if not last.state.outcome and last.state.prompt != game.state.prompt:
        facts.append(_("Next: {step}").format(step=instruction(deck, last.state)))
    return facts or [_("Your gauges and cards stay as they are")]


def misfit_words(past: Past, proposal: RoadProposal) -> str:
    """Say which later move no longer fits, and why."""
    if proposal.misfit is None:
        return _("All the later moves still fit.")
    (at, played, refusal), over = proposal.misfit, proposal.replayed.moves[-1].state.outcome
    deck, state = past.before(at)
    if isinstance(refusal, Unknown):
        words = _("Teach {card} first: the later moves depend on it.")
        return words.format(card=deck.cards[refusal.card].the)
    label, card = move_label(deck, played), getattr(state.prompt, "card", "")
    label += f" ({deck.cards[card].title})" if card and not played.args else ""
    why = (
        _("The game would be over by then: {ending}").format(ending=ending(deck, over))
        if over
        else ""
    )
    words = _("Day {day}: “{move}” no longer fits. {why}.")
    return words.format(day=state.day, move=label, why=why or refusal)


def dropped(past: Past, proposal: RoadProposal) -> int:
    """Count the moves of the log that going on from the misfit would drop."""
    first = proposal.misfit.at if proposal.misfit else len(past.moves)
    later = (past.moves[at] for at in notable_moves(past.moves) if at >= first)
    return sum(played.move.verb != "fix" for played in later)
