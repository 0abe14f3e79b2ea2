"""The game as it stood after one of its moves, and the ways to change that move."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.controller.past import Past, RoadChange
from companion.games.road.rules.effects import GAUGES
from companion.games.road.screens.change_page import PastEditor, RoadChangePage
from companion.games.road.screens.dashboard import gauge
from companion.games.road.screens.learning.show_or_pick_page import ShowOrPickPage
from companion.games.road.view.changes import choice_words, in_full
from companion.games.road.view.faces import face, tile
from companion.games.road.view.scenario_words import meter_view
from companion.games.road.view.words import decision_label
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.lists import MenuPage, PickPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


class MomentPage(ShellPage):
    ignores_cards = True

    def __init__(
        self, shell: Shell, past: Past, places: Sequence[int], at: int, done: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self.past, self.places, self.at, self.done = past, places, at, done
        self._editor: PastEditor | None = None
        self._changes = cache(self._ways_to_change)  # they try many moves out

    def next_page(self) -> RoadChangePage | None:
        editor, self._editor = self._editor, None
        if editor and (change := self.past.revalued([editor.finish()])):
            return RoadChangePage(self.shell, self.past, change, done=self.done)
        return None

    def draw(self, p: Painter) -> None:
        past, played = self.past, self.past.moves[self.at]
        state, deck = played.state, past.game.material(played.state)
        p.highlight("close")
        title = [_("Day {day}").format(day=state.day)]
        title += [deck.cards[state.land].title] if state.land else []
        tools, body = self.frame(p, " · ".join(title))
        place, (before, count, after) = self.places.index(self.at), tools.grid(3)
        parts.tool(p, "previous", before, "", partial(self._go, place - 1), "left")
        p.text(
            f"{place + 1}/{len(self.places)}",
            count.inset(0, 22),
            Size.NOTE,
            ink.DUST,
            align="centre",
        )
        parts.tool(p, "next", after, "", partial(self._go, place + 1), "right")
        foot, body = body.cut_bottom(TOUCH + 20, GAP)
        card, body = body.cut_left(200, 12)
        if shown := next(iter(past.cards(self.at)), state.card):
            parts.card_face(p, face(deck, shown), card)
        else:
            parts.card_back(p, "road", card)
        self._draw_state(p, body)
        if past.game.state.outcome:
            note = _("To change a finished game, press Undo first.")
            p.text(note, foot, Size.BODY, ink.DUST, align="centre")
        elif changes := self._changes(self.at):
            for choice, box in zip(changes, foot.grid(len(changes)), strict=True):
                parts.choice(p, choice, box)
        else:
            p.text(
                _("There is nothing to change in this line."),
                foot,
                Size.BODY,
                ink.DUST,
                align="centre",
            )

    def _draw_state(self, p: Painter, box: Box) -> None:
        played, deck = self.past.moves[self.at], self.past.game.deck
        state = played.state
        levels, box = box.cut_top(TOUCH, GAP)
        for name, place in zip(GAUGES, levels.grid(3), strict=True):
            gauge(p, name, state.level(name), place)
        pack, box = box.cut_bottom(96, GAP)
        facts = in_full(deck, played, self.past.moves[self.at - 1].state if self.at else None)
        p.long_text(("told", self.at), " · ".join(facts), box.inset(8, 0), Size.HEAD)
        p.fill(pack, ink.PANEL, 8)
        counts, pack = pack.inset(10, 4).cut_top(30, 2)
        figures = [
            Chip("destiny", _("Destiny {count}").format(count=state.destiny)),
            Chip("road", _("{count} ahead").format(count=state.road_ahead)),
            Chip("fatality", _("{count} waiting").format(count=len(state.waiting))),
        ]
        if meter := meter_view(deck, state):
            figures.append(Chip("meter", str(meter.level)))
        parts.chips(p, figures, counts, Size.BODY)
        held = ", ".join(deck.cards[card].title for card in (*state.inventory, *state.allies))
        p.long_text("held", held or _("You carry nothing"), pack, Size.NOTE, ink.DUST)

    def _go(self, place: int) -> None:
        self.at = self.places[place % len(self.places)]

    def _ways_to_change(self, at: int) -> list[Choice]:
        past, changes = self.past, []
        cards = past.cards(at)
        if cards:
            changes.append(self._for_one("value", _("Wrong value"), "edit", cards, self._edit))
        if drawn := [card for card in cards if past.stand_ins(at, card)[1]]:
            changes.append(self._for_one("drawn", _("Wrong card"), "search", drawn, self._redraw))
        decided, ways = past.other_choices(at)
        if ways:
            label = decision_label(past.game.deck, past.decision(decided))
            changes.append(Choice("choice", _("Wrong choice"), self._rechoose, "undo", note=label))
        return changes

    def _for_one(
        self, key: str, label: str, icon: str, cards: Sequence[str], act: Callable[[str], object]
    ) -> Choice:
        """Make the choice that changes a card. It asks which one if the move has several."""
        deck = self.past.game.deck
        if len(cards) == 1:
            return Choice(key, label, partial(act, cards[0]), icon, note=deck.cards[cards[0]].title)
        page = PickPage(self.shell, label, [], act, first=[tile(deck, card) for card in cards])
        return Choice(key, label, partial(self.shell.open, page), icon, note=_("Which one?"))

    def _edit(self, card: str) -> None:
        self._editor = PastEditor(self.shell, self.past, card)

    def _redraw(self, wrong: str) -> None:
        at, cards = self.past.stand_ins(self.at, wrong)

        def take(card: str) -> None:
            if card != wrong:
                self._propose(self.past.redrawn(at, wrong, card))

        title = _("Show the card that it was, or pick it")
        self.shell.open(ShowOrPickPage(self.shell, self.past.game, title, cards, take))

    def _rechoose(self) -> None:
        (at, ways), choices = self.past.other_choices(self.at), []
        for moves in ways:
            label, note = choice_words(self.past, at, moves)
            act = partial(self._propose, self.past.rechosen(at, moves))
            choices.append(Choice("; ".join(map(str, moves)) or "strike", label, act, note=note))
        self.shell.open(MenuPage(self.shell, _("What did you do?"), choices))

    def _propose(self, change: RoadChange) -> None:
        self.shell.open(RoadChangePage(self.shell, self.past, change, done=self.done))
