"""The screens that correct the app when it disagrees with the table."""

from collections.abc import Callable, Iterable
from functools import partial

from card_markers import is_card
from companion.art import palette as ink
from companion.core.moves import move
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.stalls import toggled
from companion.games.road.deck.stickers import card_for
from companion.games.road.rules.cards import ITEMS, Kind
from companion.games.road.rules.corrections import SWAPPABLE, figures, ranges
from companion.games.road.rules.state import SKULL
from companion.games.road.view.faces import tile
from companion.games.road.view.words import figure_label
from companion.language import _
from companion.ui import parts
from companion.ui.entry import NumberPage
from companion.ui.lists import MenuPage, PickPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_ICONS = {
    "roads": "road",
    "fatalities": "fatality",
    "road-deck": "road",
    "fatality-deck": "fatality",
}


class Corrections:
    def __init__(self, shell: Shell, game: RoadController) -> None:
        self.shell, self.game = shell, game

    def open(self) -> None:
        state = self.game.state
        choices = [
            Choice(
                what,
                figure_label(what, self.game.deck),
                partial(self.figure, what),
                _ICONS.get(what, what),
            )
            for what in ranges(self.game.deck, state)
        ]
        rescan = RescanPage(self.shell, self.game)
        choices += [
            Choice("add", _("Add an item or ally"), self._add, "care"),
            Choice("remove", _("Remove an item or ally"), self._remove, "discard"),
            Choice("rescan", _("Rescan the inventory"), partial(self.shell.open, rescan), "camera"),
            Choice("card", _("Wrong card in play"), self._swap, "edit"),
            Choice("land", _("Wrong Land"), self._land, "land"),
            Choice("destination", _("Wrong Destination"), self._destination, "destination"),
            Choice("return", _("A card is still in its deck"), self._return, "undo"),
        ]
        choices.sort(key=lambda choice: choice.key.endswith("-deck"))  # the rarest come last
        self.shell.open(
            MenuPage(self.shell, _("Correct the app to match the table"), choices, columns=4)
        )

    def figure(self, what: str) -> None:
        state = self.game.state
        now = figures(state)[what]
        title = _("Correct: {figure}").format(figure=figure_label(what, self.game.deck))

        def fix(value: int) -> None:
            if value != now:
                self._fix(what, value)

        self.shell.open(
            NumberPage(
                self.shell, title, ranges(self.game.deck, state)[what], fix, now, {SKULL: "skull"}
            )
        )

    def _fix(self, what: str, value: str | int) -> None:
        self.game.play(move("fix", what, value))

    def _pick(self, title: str, cards: Iterable[str], take: Callable[[str], object]) -> None:
        deck = self.game.deck
        tiles = [tile(deck, card) for card in cards]
        self.shell.open(PickPage(self.shell, title, tiles, take, lambda m: card_for(deck, m).id))

    def _add(self) -> None:
        cards = carriable(self.game, self.game.state.inventory + self.game.state.allies)
        self._pick(_("What do you have?"), cards, partial(self._fix, "add"))

    def _remove(self) -> None:
        held = self.game.state.inventory + self.game.state.allies
        self._pick(_("What don't you have?"), held, partial(self._fix, "remove"))

    def _swap(self) -> None:
        deck, step = self.game.deck, self.game.state.prompt
        if not isinstance(step, SWAPPABLE):
            raise Refusal(_("No Road card or Encounter is in play. For any other card, press Undo"))
        cards = (card for card in deck.ids[deck.cards[step.card].kind] if card != step.card)
        self._pick(_("Which card is it?"), cards, partial(self._fix, "card"))

    def _land(self) -> None:
        state = self.game.state
        if state.land in ("", state.destination):
            raise Refusal(_("No Land has been chosen for today"))
        self._territory(Kind.LAND, state.land)

    def _destination(self) -> None:
        if not self.game.state.destination:
            raise Refusal(_("Choose your Destination first"))
        self._territory(Kind.DESTINATION, self.game.state.destination)

    def _territory(self, kind: Kind, wrong: str) -> None:
        cards = (card for card in self.game.deck.ids[kind] if card != wrong)
        self._pick(_("Which card is it?"), cards, partial(self._fix, kind.value))

    def _return(self) -> None:
        state = self.game.state
        known = {*state.drawn, *state.waiting, state.next_fatality} - {""}
        cards = sorted(card for card in known if not state.in_play(card))
        self._pick(_("Which card is it?"), cards, partial(self._fix, "return"))


def carriable(game: RoadController, but: Iterable[str]) -> list[str]:
    """Items, and the Encounters that are or may be allies."""
    cards = (card for card in game.deck.cards.values() if card.id not in but)
    return [
        card.id
        for card in cards
        if card.kind in ITEMS
        or (card.kind is Kind.ENCOUNTER and card.values.get("trade", "ally") == "ally")
    ]


class RescanPage(ShellPage):
    """Collects what really lies in the inventory, and enters it as one correction."""

    def __init__(self, shell: Shell, game: RoadController) -> None:
        super().__init__(shell)
        self.game = game
        self.shown: tuple[str, ...] = ()
        self._listed = [*game.state.inventory, *game.state.allies]  # an unticked one stays

    def scan(self, marker: int) -> bool:
        if is_card(marker):
            self._add(card_for(self.game.deck, marker).id)
        return is_card(marker)

    def _add(self, card: str) -> None:
        self.game.deck.card(card, *ITEMS, Kind.ENCOUNTER)
        self.shown = tuple(dict.fromkeys((*self.shown, card)))
        if card not in self._listed:
            self._listed.append(card)
        self.scroll.wanted = self._listed.index(card)

    def draw(self, p: Painter) -> None:
        deck = self.game.deck
        _tools, body = self.frame(p, _("Show all that you carry"), 0)
        foot, body = body.cut_bottom(64, 8)
        pick, done = foot.grid(2)
        tiles = [tile(deck, card) for card in carriable(self.game, self.shown)]
        page = PickPage(self.shell, _("Which card is it?"), tiles, self._add)
        parts.button(p, "pick", pick, _("Pick by name"), partial(self.shell.open, page), "search")
        p.highlight("done" if self.shown else "")
        parts.button(
            p, "done", done, _("That is all"), self._finish, "check", main=bool(self.shown)
        )
        advice, body = body.cut_top(30, 4)
        p.text(_("Only the cards with a tick will stay."), advice, Size.BODY, ink.DUST)
        tiles = [tile(deck, card, selected=card in self.shown) for card in self._listed]
        parts.tiles(p, self.scroll, tiles, body, self._toggle)

    def _toggle(self, card: str) -> None:
        self.shown = toggled(self.shown, card)

    def _finish(self) -> None:
        self.back()
        self.game.play(move("fix", "inventory", *self.shown))
