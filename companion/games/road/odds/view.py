"""The play screen's view, with the odds on whatever stands for each choice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

import msgspec

from companion.core.lookups import Link
from companion.core.moves import Move
from companion.core.views import Choice, Figure, Forecast, Tile
from companion.games.road.bot.rates import Rate
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.stalls import stalls
from companion.games.road.odds import words
from companion.games.road.odds.adviser import Advice
from companion.games.road.odds.choices import Moves
from companion.games.road.odds.details import details
from companion.games.road.odds.figures import Chances, percent
from companion.games.road.rules import steps as st
from companion.games.road.rules.foresight import foresee
from companion.games.road.view.barter import BarterView, payment_key
from companion.games.road.view.play_view import PlayView
from companion.games.road.view.preview import as_choice, key_of
from companion.language import _

DAY, WIN = "night", "trophy"  # the pictograms of the two figures


@dataclass(frozen=True)
class OddsView:
    """What the odds panel shows: all that belongs to no single choice."""

    note: str
    details: Link
    warns: bool = False  # the note is a caveat, or says why there are no figures
    verdict: str = ""
    suggests: bool = False
    going_on: Forecast | None = None
    going_on_label: str = ""
    best_deal: Choice | None = None  # lays it on the balance
    open_details: Callable[[], object] | None = None  # set by the screen, which can open pages


def with_odds(
    game: RoadController, view: PlayView, advice: Advice | None
) -> tuple[PlayView, OddsView]:
    about = partial(details, advice, partial(_label_with_price, game))
    if advice is None:
        return view, OddsView(words.usual_note(None), about)
    board = _Forecasts(game, advice)
    view = replace(
        view,
        choices=tuple(map(board.choice, view.choices)),
        pack=tuple(map(board.carried, view.pack)),
        barter=board.barter(view.barter) if view.barter else None,
    )
    warning = " ".join(words.obstacles(advice)) or " ".join(words.caveats(advice))
    suggested = next((moves for moves, f in board.forecasts.items() if f.suggested), None)
    verdict = words.why_no_suggestion(advice)
    if suggested is not None:
        verdict = _("Suggested: {choice}").format(choice=_label(game, suggested))
    return view, OddsView(
        warning or words.usual_note(advice),
        about,
        bool(warning),
        verdict,
        suggested is not None,
        board.forecasts.get(()),
        _("Your odds if you use no item") if len(board.forecasts) > 1 else _("Your odds now"),
        board.best_deal(),
    )


def _figure(advice: Advice, icon: str, chance: Rate | None, blank: str) -> Figure:
    if chance is None:
        return Figure(icon, blank)
    if words.is_hidden(advice, chance):
        return Figure(icon, "?")
    return Figure(icon, _("{percent}%").format(percent=percent(chance)))


def _label(game: RoadController, moves: Moves) -> str:
    if not moves:
        return _("Use no item")
    if moves[0].verb == "trade":
        return _("Trade for {last}").format(last=_titles(game, _terms(moves[0])[1]))
    return as_choice(game, foresee(game.deck, game.state, moves)).label


def _label_with_price(game: RoadController, moves: Moves) -> str:
    is_deal = bool(moves) and moves[0].verb == "trade"
    return f"{_label(game, moves)} · {_price(game, moves[0])}" if is_deal else _label(game, moves)


def _price(game: RoadController, deal: Move) -> str:
    paid = _terms(deal)[0]
    return _("Give {cards}").format(cards=_titles(game, paid)) if paid else _("Free")


def _titles(game: RoadController, cards: Iterable[str]) -> str:
    return " + ".join(game.deck.cards[card].title for card in cards)


def _terms(deal: Move) -> tuple[tuple[str, ...], tuple[str, ...]]:
    split = deal.args.index("for")
    return deal.args[1:split], deal.args[split + 1 :]


class _Forecasts:
    """Finds the button or the card that stands for each choice, and puts its figures there."""

    def __init__(self, game: RoadController, advice: Advice) -> None:
        self._game, choices, odds = game, advice.question.choices, advice.odds
        chances = odds.chances if odds else (Chances(),) * len(choices)
        suggested = words.suggestion(advice)
        self.forecasts: dict[Moves, Forecast] = {}
        for number, (moves, (day, win)) in enumerate(zip(choices, chances, strict=True)):
            if day or win or advice.working or (odds and odds.rounds):
                blank = "…" if not odds or number in odds.waiting else "–"
                figures = _figure(advice, DAY, day, blank), _figure(advice, WIN, win, blank)
                self.forecasts[moves] = Forecast(figures, number == suggested)
        self._wins = {
            moves: win.share
            for moves, (_day, win) in zip(choices, chances, strict=True)
            if win and not words.is_hidden(advice, win)
        }
        self._deals = {m: _terms(m[0]) for m in self.forecasts if m and m[0].verb == "trade"}
        self._by_key = {key_of(*moves): forecast for moves, forecast in self.forecasts.items()}
        if game.draft.wanted:
            self._by_key |= {payment_key(t[0]): self.forecasts[m] for m, t in self._deals.items()}

    def choice(self, choice: Choice) -> Choice:
        return replace(choice, odds=self._by_key.get(choice.key))

    def _best(self, ways: Iterable[Moves]) -> Moves | None:
        def rank(moves: Moves) -> tuple[bool, float]:
            return self.forecasts[moves].suggested, self._wins.get(moves, 0)

        return max(ways, key=rank, default=None)

    def _tile(self, card: Tile, ways: Iterable[Moves]) -> Tile:
        best = self._best(ways)
        return replace(card, odds=self.forecasts[best]) if best else card

    def carried(self, card: Tile) -> Tile:
        """Between cards, an item shows the odds of its best use. Elsewhere its uses are buttons."""
        if not isinstance(self._game.state.prompt, st.BetweenCards | st.PickLand):
            return card
        uses = (moves for moves in self.forecasts if moves and moves[0].verb == "use")
        return self._tile(card, (moves for moves in uses if moves[0].args[0] == card.id))

    def barter(self, trade: BarterView) -> BarterView:
        deals = tuple(deal._replace(choice=self.choice(deal.choice)) for deal in trade.deals)
        trade = replace(trade, deals=deals, done=self.choice(trade.done))
        if trade.wanted:
            return trade

        def for_sale(card: Tile, who: str) -> Tile:
            alone = (m for m, (_paid, wanted) in self._deals.items() if wanted == (card.id,))
            return self._tile(card, (moves for moves in alone if moves[0].args[0] == who))

        shelves = (
            replace(s, wares=tuple(replace(w, card=for_sale(w.card, s.who)) for w in s.wares))
            for s in trade.stalls
        )
        return replace(trade, stalls=tuple(shelves))

    def best_deal(self) -> Choice | None:
        game, best = self._game, self._best(deal for deal in self._deals if deal in self._wins)
        if best is None or game.draft.dealing:
            return None
        paid, wanted = self._deals[best]
        sellers = [(stall.offer.who, stall.price.colour) for stall in stalls(game.state)]
        stall = sellers.index((best[0].args[0], game.deck.cards[wanted[0]].colour))
        draft = msgspec.structs.replace(game.draft, paid=paid, wanted=wanted, stall=stall)
        lay_out, price = partial(game.redraft, draft), _price(game, best[0])
        label, forecast = _label(game, best), self.forecasts[best]
        return Choice("best deal", label, lay_out, note=price, odds=forecast)
