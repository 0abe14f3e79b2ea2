"""Which cards on the table are new to the game. That takes a memory of what went before."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from companion.core.refusal import Refusal
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import Turn
from companion.games.road.deck.stickers import card_for, markers_of
from companion.games.road.overhead.reaction import EncounterDeck
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.language import spoken
from companion.vision.report import TableReport
from companion.vision.tracker import FIRST_LOOK

EARLY_TURNS = 6  # a card flipped longer ago than this must be confirmed
LONG_GONE = 20.0  # seconds; a discard that is away for less has only been in somebody's hand


class Memory(NamedTuple):
    table: TableReport
    # The game, as it stood at that report:
    deck: Deck
    head: int
    last: Turn
    shown: tuple[str, ...]

    prompted_at: tuple[float, ...]  # when each of the latest prompts came up
    watched_since: float
    encounters: EncounterDeck
    cards: Mapping[int, Card | str] = {}  # by marker: its card, or why it is none of this game
    dismissed: Mapping[int, float] = {}  # by marker: the arrival that has been dealt with
    language: str = ""  # of the reasons in `cards`

    @classmethod
    def start(cls, game: RoadController, table: TableReport) -> Self:
        now, stands = table.now, (game.deck, game.head, game.last, game.draft.shown)
        return cls(table, *stands, (now,), now + FIRST_LOOK, EncounterDeck(now, now))

    def is_new(self, marker: int) -> bool:
        """Whether the card has been laid down, and nothing has come of that yet."""
        table, at = self.table, self.table.cards[marker].shown_at
        used = marker in table.taken or self.dismissed.get(marker) == at
        return not used and at > max(self.watched_since, table.watched_since)

    def dismiss(self, markers: Iterable[int]) -> Self:
        """The memory in which these cards only lie on the table, and wait for nothing."""
        cards = self.table.cards
        arrivals = {marker: cards[marker].shown_at for marker in markers if marker in cards}
        return self._replace(dismissed={**self.dismissed, **arrivals}) if arrivals else self


def remember(old: Memory, game: RoadController, table: TableReport) -> Memory:
    """The memory, brought up to date with the game and the table."""
    deck, shown, times = game.deck, game.draft.shown, old.prompted_at
    cards = old.cards if deck is old.deck and old.language == spoken() else {}
    cards = {m: cards.get(m) or _card_or_reason(deck, m) for m in table.cards}
    encounters = old.encounters.after_report(table)
    if game.last is not old.last:
        times = (*times, table.now)[-EARLY_TURNS:]
        encounters = encounters.after_turn(game, table, forwards=game.head >= old.head)
    if isinstance(game.state.prompt, st.ShowBack | st.Reaction):
        encounters = encounters.with_first_back(table)
    stands = deck, game.head, game.last, shown
    kept = old.watched_since, encounters, cards, old.dismissed
    memory = Memory(table, *stands, times, *kept, spoken())
    if game.head < old.head or (game.last is old.last and shown < old.shown):  # Undo
        return memory.dismiss(table.cards)
    # However a card was played or went back to its deck, it only lies there now.
    if game.last is not old.last or shown != old.shown:
        changed = (game.state.drawn ^ old.last[-1].state.drawn).union(shown)
        memory = memory.dismiss(marker for card in changed for marker in markers_of(deck, card))
    for marker in table.in_view:
        if memory.is_new(marker) and not _may_be_flipped(game, memory, marker):
            memory = memory.dismiss([marker])
    return memory


def _card_or_reason(deck: Deck, marker: int) -> Card | str:
    try:
        return card_for(deck, marker)
    except Refusal as refusal:
        return str(refusal)


def _may_be_flipped(game: RoadController, memory: Memory, marker: int) -> bool:
    state, step = game.state, game.state.prompt
    card, seen = memory.cards[marker], memory.table.cards[marker]
    if isinstance(card, str):
        return True  # it stays new, for a hint to name it
    if len(memory.prompted_at) == EARLY_TURNS and seen.shown_at < memory.prompted_at[0]:
        return False
    if card.kind is Kind.TRADE:  # these decks are face up, and anyone may look through them
        return isinstance(step, st.StartingCard) and any(map(card.known_as, step.tags))
    if card.id in state.drawn:
        held = card.id in (*state.inventory, *state.allies)
        return not held and seen.in_place_of is None and seen.away > LONG_GONE
    if isinstance(step, st.ShowBack) and card.id in memory.encounters.shuffled:
        return False
    if seen.in_place_of is None or memory.is_new(seen.in_place_of):
        return True
    # Under a face-up card that belongs in a deck lie more of them: an old pile being gathered.
    above = memory.cards[seen.in_place_of]
    return isinstance(above, str) or above.id in state.drawn or above.id in game.draft.shown
