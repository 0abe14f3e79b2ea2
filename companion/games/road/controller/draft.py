"""What has been shown or touched towards the next move. It is stored, like a move."""

from msgspec import Struct

from companion.core.moves import Move


class Question(Struct, frozen=True):
    """A value that these moves are waiting for."""

    card: str
    key: str
    moves: tuple[Move, ...]


class Draft(Struct, frozen=True, omit_defaults=True):
    shown: tuple[str, ...] = ()  # Lands, a blind discard so far, or the card of a Vision
    earlier: int = 0  # how many of those were shown before the last turn
    selected: str = ""  # a carried item or an ally
    paid: tuple[str, ...] = ()
    wanted: tuple[str, ...] = ()
    stall: int = 0  # which trader and colour the wanted cards are from
    question: Question | None = None
    disputed: str = ""  # a card that was shown although the game has it elsewhere
    put_back: str = ""  # the shown card that Undo has just taken away
    rolled_six: bool = False
    after_undo: bool = False  # the cards to put back are still on the screen

    @property
    def just_shown(self) -> bool:
        """Whether the player's last input was a card that is still in this draft."""
        return len(self.shown) > self.earlier

    @property
    def dealing(self) -> bool:
        return bool(self.paid or self.wanted)
