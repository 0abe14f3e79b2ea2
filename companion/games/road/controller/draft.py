"""What has been shown or touched towards the next move. It is stored, like a move."""

from msgspec import Struct

from companion.core.moves import Move
from companion.games.road.learning.notebook import Notebook


class Question(Struct, frozen=True):
    """A value of a card, or with no key all of them, and the moves that are waiting for it."""

    card: str
    key: str = ""
    moves: tuple[Move, ...] = ()
    blind: bool = False  # they were chosen with their cost unknown


class Draft(Struct, frozen=True, omit_defaults=True):
    shown: tuple[str, ...] = ()  # Lands, a blind discard, a Vision, or starting cards out of turn
    earlier: int = 0  # how many of those were shown before the last turn
    selected: str = ""  # a carried item or an ally
    paid: tuple[str, ...] = ()
    wanted: tuple[str, ...] = ()
    stall: int = 0  # which trader and colour the wanted cards are from
    question: Question | None = None
    losing: tuple[Move, ...] = ()  # a card that has turned up and loses the game, until Confirm
    meant: tuple[Move, ...] = ()  # the choice whose cost has just been taught
    disputed: str = ""  # a card that was shown although the game has it elsewhere
    put_back: str = ""  # the shown card that Undo has just taken away
    rolled_six: bool = False
    after_undo: bool = False  # the cards to put back are still on the screen
    notebook: Notebook = Notebook()  # the controller carries it from each draft to the next

    @property
    def just_shown(self) -> bool:
        """Whether the player's last input was a card that is still in this draft."""
        return len(self.shown) > self.earlier

    @property
    def dealing(self) -> bool:
        return bool(self.paid or self.wanted)

    @property
    def selecting(self) -> bool:
        """Whether an item is open or a card is on the balance, which Undo clears first."""
        return self.dealing or bool(self.selected)
