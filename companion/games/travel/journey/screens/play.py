"""The play screen of Journeys."""

from functools import partial

from companion.art import palette as ink
from companion.games.travel.controller import ASIDES
from companion.games.travel.journey import words
from companion.games.travel.journey.controller import ON_LOCATIONS, JourneyController
from companion.games.travel.journey.flows.asks import selected
from companion.games.travel.journey.flows.challenges import movers, place_name
from companion.games.travel.journey.rules.events import OutOfTokens
from companion.games.travel.journey.rules.state import Contract, State, depth
from companion.games.travel.journey.screens import party
from companion.games.travel.journey.screens.chain_map import ChainMap
from companion.games.travel.journey.screens.contracts import contracts
from companion.games.travel.journey.screens.figures import figures, route
from companion.games.travel.journey.screens.location_card import location_card
from companion.games.travel.screens.layout import SEAM, Places, layout
from companion.games.travel.screens.news import Block
from companion.games.travel.screens.scene import Scene, scene_card
from companion.games.travel.screens.trip_page import TripPage
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import CORNER, GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size

_MAP, _ROUTE = 100, 30
_LANDSCAPES = 4
# By the action that is asking, or else by the phase.
_SUBJECTS = {
    "forage": "forage",
    "buy": "market",
    "commerce": "contract",
    "offer": "contract",
    "roll": "roll",
    "rest": "camp",
}


def _verbs_on(contract: Contract) -> tuple[str, ...]:
    return ("deliver", "abandon", "evade", "caught") if contract.illicit else ("deliver", "abandon")


class JourneyPage(TripPage[JourneyController]):
    def __init__(self, shell: Shell, game: JourneyController) -> None:
        super().__init__(shell, game)
        self._seats = 4  # in the party's row. It never shrinks, so that nobody's tile moves
        self._looked_at = (0, 0)  # the location that was last touched, and at which turn

    def heading(self) -> str:
        return _("You have arrived") if self.game.outcome == "arrived" else _("You turned back")

    def selected(self) -> list[str]:
        return [each.name for each in selected(self.game)]

    def about_selection(self) -> list[str]:
        game, chosen = self.game, selected(self.game)
        if len(chosen) != 1:
            return []
        facts = [words.sheet(game.tables, game.state, chosen[0])]
        if not chosen[0].supplies:
            facts += game.story([OutOfTokens(chosen[0].name)])
        return facts

    def scene(self) -> Scene:
        game, state = self.game, self.game.state
        if who := state.traveller(game.draft.person):
            return Scene(party.portrait(who), who.name, party.hue(who))
        subject = state.outcome or _SUBJECTS.get(game.draft.action) or _SUBJECTS.get(state.phase)
        subject = subject or (f"leg-{(state.legs - 1) % _LANDSCAPES}" if state.legs else "journey")
        title = _("Leg {number}").format(number=state.legs)
        if state.outcome or not state.legs:
            title = words.title(state)
        return Scene(f"trip-{subject}", _("Resting") if state.phase == "rest" else title)

    def places(self, screen: Box) -> Places:
        whole, fighting = layout(screen), self.game.state.phase == "challenge"
        middle = whole.beside._replace(h=whole.card.h)
        middle = middle.cut_top(TOUCH + SEAM + (_MAP if fighting else _ROUTE), 2)[1]
        slots, news = middle.cut_bottom(150 if fighting else 180, 2)
        return Places(screen, news, slots.grid(3, 2, SEAM))

    def draw_figures(self, p: Painter, card: Box, beside: Box) -> tuple[Box, Box]:
        state = self.game.state
        top, beside = beside.cut_top(TOUCH, 2)
        figures(p, self.game, top, state, ASIDES)
        if state.contracts:
            corner, card = card.cut_top(TOUCH, SEAM)
            contracts(p, state, corner, state)
        return card, beside

    def draw_board(self, p: Painter, box: Box) -> None:
        state, whole, turn = self.game.state, layout(box), self.highlighted(p).turn
        after: State = turn[-1].state if turn else state
        top, below = whole.beside.cut_top(TOUCH, SEAM)
        self._draw_party(p, whole.foot)
        if state.phase == "challenge":
            corner, card = whole.card.cut_top(TOUCH, SEAM)
            band, card = card.cut_top(_MAP, GAP)
            shown = self._shown(after)
            ChainMap(self.game, self._touch_location).draw(p, band._replace(w=whole.above.w), shown)
            keys = [*(f"{verb} {shown}" for verb in ON_LOCATIONS), "dismiss"]
            self._touchable(p, "location", card, place_name(state, str(shown)), keys)
            location_card(p, state, shown, card, [e for played in turn for e in played.events])
            if not state.contracts:
                p.text(_("Challenge Situation"), corner.inset(6, 0), Size.HEAD, bold=True)
        else:
            tall = len(state.contracts) * (TOUCH + 1) - 1
            corner, card = whole.card.cut_top(tall, SEAM) if state.contracts else (box, whole.card)
            route(p, state, below._replace(h=_ROUTE))
            self._draw_card(p, card)
        if state.contracts:
            self._touchable_contracts(p, corner)
            contracts(p, state, corner, after)
        figures(p, self.game, top, after)

    def _draw_card(self, p: Painter, box: Box) -> None:
        """A traveller's own actions stand under their portrait, where they displace no other."""
        game, notes = self.game, []
        if who := game.state.traveller(game.draft.person):
            notes = [Block(each.text, Size.NOTE, ink.BAD) for each in party.conditions(who)]
            foot, box = box.cut_bottom(TOUCH + 6, SEAM)
            own, taken = ("mark", "fast", "up" if who.unconscious else "down"), self.bar()
            self.draw_actions(
                p, ["" if key in taken else key for key in own], foot.grid(3, gap=SEAM)
            )
        scene_card(p, self.scene(), box, notes)

    def _touchable(self, p: Painter, key: str, box: Box, title: str, keys: list[str]) -> None:
        parts.halo(p, key, box)
        p.target(key, box, partial(self.open_actions, title, keys))

    def _touchable_contracts(self, p: Painter, box: Box) -> None:
        """Contracts that are too small to touch one by one share a list of all their actions."""
        held = self.game.state.contracts
        groups = [[each] for each in held] if box.h >= len(held) * TOUCH else [list(held)]
        for group, place in zip(groups, box.grid(1, len(groups), 1), strict=True):
            keys = [f"{verb} {each.number}" for each in group for verb in _verbs_on(each)]
            self._touchable(p, f"contract {group[0].number}", place, _("Contracts"), keys)

    def _shown(self, after: State) -> int:
        """Find the location that was touched, or else that of those who move next."""
        game, (number, head) = self.game, self._looked_at
        if head == game.head and 0 < number <= len(game.state.chain):
            return number
        who = movers(game)[0]
        moved = after.traveller(who.number) if game.draft.proposed else None
        return next((depth(t.place) for t in (moved, who) if t and t.place[0].isdigit()), 1)

    def _touch_location(self, number: int) -> None:
        self._looked_at = number, self.game.head
        self.game.touch_location(number)

    def _draw_party(self, p: Painter, box: Box) -> None:
        game, chosen = self.game, selected(self.game)
        if not game.state.party:
            p.fill(box, ink.PANEL, CORNER)
            p.text(_("Nobody is in the party yet"), box, Size.BODY, ink.DUST, align="centre")
            return
        self._seats = max(self._seats, game.state.party[-1].number)
        gap = min(SEAM, (box.w - self._seats * TOUCH) / (self._seats - 1))
        for number, place in enumerate(box.grid(self._seats, gap=gap), 1):
            if who := game.state.traveller(number):
                party.tile(p, who, place, chosen=who in chosen, act=partial(game.touch, number))
            else:
                p.fill(place, ink.PANEL, CORNER, 0.5)

    def draw_summary(self, p: Painter, box: Box) -> None:
        state = self.game.state
        top, box = box.cut_top(TOUCH, GAP)
        p.fill(top, ink.NIGHT, CORNER, 0.86)
        figures(p, self.game, top, state, ())
        rows = max(3, -(-len(state.party) // 2))
        for who, place in zip(state.party, box.grid(2, rows, SEAM), strict=False):
            party.at_the_end(p, who, place)
