"""Finding, using, dropping and losing items."""

from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.lines import obstacle, start_line
from companion.games.road.rules.steps import (
    BetweenCards,
    Find,
    Leaving,
    Lighten,
    Lose,
    PickLand,
    RoadFlipped,
    Story,
)
from companion.games.road.rules.working_state import WorkingState, place
from companion.language import _


def can_find(work: WorkingState, step: Find) -> bool:
    if work.state.any_left(work.deck, Kind.FINDING):
        return True
    work.tell(ev.Spared("finding"))
    return False


def find(work: WorkingState, step: Find, card_id: str) -> None:
    if step.count > 1:
        work.then(Find(step.count - 1))
    work.gain(ev.Gained(work.draw(card_id, Kind.FINDING).id, "found"))


def too_heavy(work: WorkingState, step: Lighten) -> bool:
    """Whether an item must be dropped. If not, the load counts towards Collector."""
    state = work.state
    if state.overweight(work.deck):
        return True
    if len(state.inventory) > state.tally.most_findings:
        work.note(most_findings=len(state.inventory))
    return False


def drop(work: WorkingState, step: Lighten, card_id: str) -> None:
    work.part_with(card_id, "dropped")
    work.then(step)


def lose(work: WorkingState, step: Lose, card_id: str) -> None:
    work.part_with(card_id, "lost")


def use(
    work: WorkingState, step: BetweenCards | PickLand | Lighten | Story, card_id: str, nth: str = ""
) -> None:
    if isinstance(step, Lighten) and not step.dawn:
        raise Refusal(_("You carry too much: drop something first"))
    item = _unused(work, card_id)
    work.then(step)
    if nth:
        _cancel_fatality(work, item, nth)
        return
    line = item.line("use")
    if not line:
        reason = {
            "cancel road": _("{card} works only on a Road card that was just flipped"),
            "cancel fatality": _("{card} works only on a Fatality that waits face down"),
        }.get(item.power, _("{card} can only be carried or traded"))
        raise Refusal(reason, card=item.the)
    if refusal := obstacle(work.deck, work.state, item, line):
        raise refusal
    work.set(card=item.id)
    work.then(Leaving())
    _spend(work, item)
    start_line(work, item, "use")


def cancel_road(work: WorkingState, step: RoadFlipped, card_id: str) -> None:
    item = _unused(work, card_id)
    if item.power != "cancel road":
        road = work.deck.cards[step.card]
        raise Refusal(_("Finish {road} before you use {card}"), road=road.the, card=item.the)
    _spend(work, item)
    work.tell(ev.Acted(step.card, "cancel"))


def _cancel_fatality(work: WorkingState, item: Card, nth: str) -> None:
    if item.power != "cancel fatality":
        raise Refusal(_("{card} can't cancel a Fatality"), card=item.the)
    waiting = work.state.waiting
    index = place(nth, len(waiting))
    if index is None:
        raise Refusal(_("No Fatality waits in place {place}"), place=nth)
    _spend(work, item)
    work.set(waiting=waiting[:index] + waiting[index + 1 :])
    if waiting[index]:
        work.draw(waiting[index])
    work.tell(ev.FatalityCancelled(index + 1, waiting[index]))


def _unused(work: WorkingState, card_id: str) -> Card:
    item = work.carried(card_id)
    if item.id not in work.state.used:
        return item
    if _daily(work, item):
        raise Refusal(_("{card} is ready again at dawn"), card=item.the)
    raise Refusal(_("{card} has already been used"), card=item.the)


def _daily(work: WorkingState, item: Card) -> bool:
    return work.state.has_trait(Trait.DAILY_ELIXIR) and item.has("elixir")


def _spend(work: WorkingState, item: Card) -> None:
    if _daily(work, item) or item.keep:
        work.set(used=work.state.used | {item.id})
        work.tell(ev.Kept(item.id))
    else:
        work.part_with(item.id, "used")
