"""Refusals that arise because a card has not been fully taught."""

from companion.core.refusal import Refusal
from companion.language import _


class Unknown(Refusal):
    """The move may be legal, but it needs a value that the deck doesn't have yet."""

    def __init__(self, card: str, title: str, key: str) -> None:
        label = title if card in title else f"{title} ({card})"
        super().__init__(_('{card}: "{key}" is not known yet'), card=label, key=key)
        self.card, self.key = card, key


class Unnamed(Refusal):
    """The set-up names a card that the deck can't yet tell from the others."""

    def __init__(self, tag: str, title: str) -> None:
        super().__init__(_('{card}: no card has "{tag}" in its "tags" yet'), card=title, tag=tag)
        self.tag = tag
