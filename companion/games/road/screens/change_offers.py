"""Offering to change the past when a card's values have been edited, in play or in My deck."""

from collections.abc import Iterator, Sequence

from companion.games.road.controller.changing import matters
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.past import Past, edited_card, real_fixes
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.screens.change_page import RoadChangePage
from companion.games.road.view.changes import game_title
from companion.ui.shell import Shell


class PlayOffers:
    """A card edited in play has its new values from then on, but may have counted before."""

    def __init__(self, shell: Shell, game: RoadController) -> None:
        self.shell, self.game = shell, game
        self._head = game.head

    def next_page(self) -> RoadChangePage | None:
        game = self.game
        since, self._head = self._head, game.head
        if game.head <= since or game.undone or not edited_card(game.last[-1].move):
            return None
        cards = {edited_card(played.move) for played in game.turns(since + 1, game.head)} - {""}
        past = Past(game)
        if change := past.revalued(game.deck.cards[card] for card in sorted(cards)):
            page = RoadChangePage(self.shell, past, change)
            if matters(past, page.proposal):
                return page
        return None


class DeckOffers:
    """Each open game that has used a card edited in My deck is offered in turn."""

    def __init__(self, shell: Shell, deck: Deck) -> None:
        self.shell, self._deck = shell, deck
        self._pages: Iterator[RoadChangePage] = iter(())

    def next_page(self, deck: Deck) -> RoadChangePage | None:
        old, self._deck = self._deck.cards, deck
        if cards := [c for c in deck.cards.values() if c.id in old and _is_edited(old[c.id], c)]:
            self._pages = self._offers(cards)
        return next(self._pages, None)

    def _offers(self, cards: Sequence[Card]) -> Iterator[RoadChangePage]:
        store = self.shell.store
        for listed in store.listing(finished=False):
            if listed.kind != RoadController.rules.kind:
                continue
            game = RoadController(store, store.game(listed.id))
            if game.cards.library:
                past = Past(game)
                edited = {card.id for card in cards}
                ours = (card for card in game.deck.cards if game.cards.own_id(card) in edited)
                if change := past.revalued(map(game.cards.latest, ours)):
                    yield RoadChangePage(
                        self.shell, past, change, title=game_title(game.deck, game.state)
                    )


def _is_edited(old: Card, new: Card) -> bool:
    """Values that are only filled in reach the games by themselves."""
    fixes = real_fixes(old, new) if old != new else ()
    return any(fix.args[2] in old.values or not old.missing for fix in fixes)
