"""The stored history of what the owner has taught, and what Undo and Redo make of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.games.road.deck.adoption import LETTERED
from companion.games.road.deck.amendments import with_card
from companion.games.road.learning.changes import applied, combined, reverse
from companion.games.road.learning.ownership import placed, serials
from companion.games.road.rules.cards import Deck
from companion.store.picture_record import Place, Record, Step

_MOST_STEPS = 3000  # several times what teaching a whole box takes


def with_step(record: Record, number: int, step: Step) -> Record:
    """Add a step. The oldest go, along with the hidden pictures that only they could bring back."""
    history = dict([*record.history.items(), (number, step)][-_MOST_STEPS:])
    wanted = {n for each in history.values() for n in (*each.added, *each.replaced)}
    rows = {n: row for n, row in record.pictures.items() if not row.undone or n in wanted}
    return replace(record, history=history, pictures=rows)


def hidden(record: Record, pictures: Sequence[int], hide: bool = True) -> Record:
    """Take pictures out of use without deleting them, or bring them back."""
    rows = {n: replace(record.pictures[n], undone=hide) for n in pictures if n in record.pictures}
    return replace(record, pictures=record.pictures | rows)


def cancels_out(record: Record, steps: Sequence[int]) -> bool:
    made = [record.history[n] for n in steps if n in record.history]
    pictures = any(step.added or step.replaced or step.waited for step in made)
    return not (pictures or combined(tuple(each for step in made for each in step.changes)))


def undone(record: Record, deck: Deck, number: int) -> tuple[Record, Deck]:
    """Take a step back. A value that has been edited since stays."""
    step = record.history.get(number, Step())
    if card := placed(record).get(step.card):
        deck = with_card(deck, applied(deck.cards[card], reverse(step.changes)))
    record = hidden(hidden(record, step.added), step.replaced, hide=False)
    return replace(record, cards=record.cards | step.waited), deck


def redone(record: Record, deck: Deck, number: int) -> tuple[Record, Deck]:
    """Do a step again. A card whose id has been taken meanwhile gets a free one, or waits."""
    step = record.history.get(number, Step())
    record = hidden(hidden(record, step.added, hide=False), step.replaced)
    cards, card = dict(record.cards), placed(record).get(step.card)
    if card is None and step.card and (step.changes or step.card not in cards):
        card = _free_id(record, deck, step.id)
        name = {key: after or "" for key, _before, after in step.changes if key == "name"}
        cards[step.card] = Place(card) if card else Place(step.id, name)
    if card:
        deck = with_card(deck, applied(deck.cards[card], step.changes))
        cards |= dict.fromkeys(step.waited, Place(card))
    return replace(record, cards=cards), deck


def _free_id(record: Record, deck: Deck, wanted: str) -> str | None:
    taken, card = serials(record), deck.cards.get(wanted)
    others = deck.ids[card.kind] if card and card.kind not in LETTERED else ()
    return next((c for c in (wanted, *others) if c in deck.cards and c not in taken), None)
