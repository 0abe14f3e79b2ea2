"""Why a move can't be played, in any of the games."""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


class Refusal(Exception):
    """An illegal move. Its text is the reason, in a player's words."""

    def __init__(self, reason: str, /, **words: object) -> None:
        # A finished reason may hold a card's name, whose braces are only text.
        super().__init__(sentence(reason.format(**words) if words else reason))
