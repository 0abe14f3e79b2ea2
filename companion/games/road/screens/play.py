"""The play screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.core.lookups import Link
from companion.core.moves import move
from companion.core.spoken_text import SpokenText
from companion.core.views import Choice, Face
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.showing import awaited
from companion.games.road.odds.adviser import Adviser
from companion.games.road.odds.view import OddsView, with_odds
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.legal import is_legal
from companion.games.road.screens.card_input import CardInput
from companion.games.road.screens.change_offers import PlayOffers
from companion.games.road.screens.corrections import Corrections
from companion.games.road.screens.face_up import FaceUpPage, untaught
from companion.games.road.screens.log import RoadLogPage
from companion.games.road.screens.look_ups import look_ups
from companion.games.road.screens.odds_panel import MoreChoices
from companion.games.road.screens.result import result
from companion.games.road.screens.review import ReviewPage
from companion.games.road.screens.save_story import save_story
from companion.games.road.screens.table import TableActions, table
from companion.games.road.screens.teaching import Teaching
from companion.games.road.screens.trade_decks import TradeDecksPage
from companion.games.road.screens.turn_sounds import TurnSounds
from companion.games.road.view.faces import face
from companion.games.road.view.journey import Journey, journey
from companion.games.road.view.lookups.cards import card_lookup
from companion.games.road.view.play_view import PlayView, without_camera
from companion.games.road.view.spoken import aloud
from companion.hardware.buttons import Key
from companion.language import _, spoken
from companion.store.pictures import Pictures
from companion.ui.game_page import GamePage
from companion.ui.game_screens import play_again
from companion.ui.lists import MenuPage
from companion.ui.lookup_page import look_up
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.vision.report import TableReport


def open_game(shell: Shell, game: RoadController) -> "PlayPage":
    page = PlayPage(shell, game)
    shell.show_game(page, page.cards.camera, page.pictures)
    return page


def _input_class(game: RoadController) -> type[CardInput]:
    if not game.stored.simulated:
        return CardInput
    # The simulator brings the PDF libraries, which a real game has no use for.
    from companion.games.road.demo.simulated_input import SimulatedInput

    return SimulatedInput


class PlayPage(GamePage[RoadController]):
    def __init__(self, shell: Shell, game: RoadController) -> None:
        super().__init__(shell, game)
        self.cards = _input_class(game)(shell, game, lambda: self.teaching.teach_destinations())
        self.unknown = self.cards.unknown
        self.teaching: Teaching = Teaching(shell, game, self.unknown)
        self.corrections = Corrections(shell, game)
        self._changes = PlayOffers(shell, game)
        self._sounds = TurnSounds(shell.sounds, game)
        self.adviser = Adviser(game)
        self._choices: list[str] = []  # the keys of the choices that can be taken
        self._others: list[str] = []  # the keys of everything else that Destiny steps to
        self._turn: tuple[object, object] = game.last, None
        self._drawn: PlayView | None = None
        self._journey: tuple[object, Journey] | None = None  # with its turn and language
        self._answers_wait = False
        self._answering: object = None  # the turn at whose reaction Confirm opened the answers

    @property
    def pictures(self) -> Pictures:
        return self.game.cards.learning.pictures

    def update(self) -> None:
        super().update()
        if self not in self.shell.pages:  # the games are being repaired
            return
        self.game.follow_deck()
        self.cards.update()
        self._sounds.follow()

    def next_page(self) -> Page | None:
        page = self._changes.next_page() or self.teaching.question_page()
        if not page:
            self.cards.prompt_shown()
        return page

    def moment(self) -> object:
        # The camera reads a flipped card a moment later, so a second tap must wait.
        return super().moment(), self.cards.flips

    def live_keys(self) -> set[Key]:
        keys = super().live_keys() | {Key.DESTINY}
        return keys | {Key.CONFIRM} if self._answers_wait else keys

    def closed(self) -> None:
        self.adviser.stop()
        super().closed()

    def face(self, key: str) -> Face | None:
        card = key.rpartition(":")[2]
        return face(self.game.deck, card) if card in self.game.deck.cards else None

    def about(self, card: str) -> Link | None:
        return partial(card_lookup, self.game.deck, card) if card in self.game.deck.cards else None

    def menu(self) -> list[Choice]:
        correct = Choice("correct", _("Correct"), self.corrections.open, "edit")
        wares = TradeDecksPage(self.shell, self.game, self.teaching.teach)
        decks = Choice("decks", _("Trade decks"), partial(self.shell.open, wares), "trade")
        odds = replace(self._odds(), label=_("Hide the odds")) if self.adviser.on else self._odds()
        return [*look_ups(self.shell, self.game), decks, odds, correct, *super().menu()]

    def all_choices(self, offered: Sequence[Choice]) -> MenuPage:
        return MoreChoices(self.shell, lambda: self._offered(self._views()[0]), self.adviser.tick)

    def open_log(self) -> None:
        self.shell.open(RoadLogPage(self.shell, self.game))

    @property
    def _destiny_steps(self) -> bool:
        """Whether the Destiny button moves the highlight, instead of spending a credit."""
        game = self.game
        return self._answering is game.last or not is_legal(game.deck, game.state, move("destiny"))

    def _with_answers(self, view: PlayView) -> PlayView:
        """While Destiny would spend a credit it can't step, so Confirm first opens the answers."""
        if not (view.encounter and view.encounter.prospects):
            return view
        if not {c.key for c in view.choices if not c.refusal} - {"destiny", view.default}:
            return view
        if self._answering is self.game.last:
            words = _("Destiny now moves the highlight, Confirm takes it, and Undo goes back")
            return replace(view, instruction=words)
        words = _("Touch an answer, or press Confirm. The Destiny button spends a credit")
        return replace(view, answers_wait=True, instruction=words)

    def _with_invitation(self, view: PlayView) -> PlayView:
        """Say how to teach a starting card, the Destinations or a trader's cards."""
        trade, cards = view.barter, self.game.deck.cards
        if isinstance(self.game.state.prompt, st.PickDestination) and self._can_learn_at_spot():
            blank = all(cards[card].missing for card in self.game.deck.ids[Kind.DESTINATION])
            words = _("Show the Destination card to teach it, then roll for your Destination")
            return replace(view, instruction=words) if blank else view
        if trade is None or trade.deals:
            return view
        wares = list(dict.fromkeys(ware.card.id for stall in trade.stalls for ware in stall.wares))
        if not any(cards[card].missing for card in wares):
            return view
        act = partial(self.shell.open, FaceUpPage(self.teaching, wares))
        teach = Choice("face up", _("Teach their cards"), act, "camera")
        words = _("Some of their cards are new to the app. Teach them now, or touch one")
        return replace(view, barter=replace(trade, teach=teach), instruction=words)

    def _can_learn_at_spot(self) -> bool:
        shell = self.shell
        return self.unknown.learns and shell.scanner.status.working and not shell.overhead

    def destiny(self) -> None:
        if not self._destiny_steps:
            self.game.destiny()
            return
        self.game.notice, stage = "", self.shell.stage
        drawn = [stop.key for stop in stage.painter.stops]
        others = sorted(self._others, key=lambda key: not self.face(key))  # cards come first
        stage.step_among([key for key in self._choices if key in drawn], others)

    def confirm_nothing(self) -> None:
        if self._answers_wait:
            self._answering, self.game.notice = self.game.last, ""
            return
        super().confirm_nothing()
        state = self.game.state
        # A Trade card may stand in for the die, but the Destination is a choice all the same.
        choosing = not awaited(state) or isinstance(state.prompt, st.PickDestination)
        if choosing and self._choices and self._destiny_steps:
            self.game.notice = _("Touch one of the choices, or step through them with Destiny")
        elif choosing and not state.outcome:
            self.game.notice = _("Touch one of the choices")
        self.cards.look_again()

    def see(self, table: TableReport) -> bool:
        return self.cards.see(table)

    def undo(self) -> None:
        if self._answering is self.game.last:  # it only closes the answers again
            self._answering = None
            return
        self.shell.sounds.play("undo")
        self.unknown.undo()

    def tick(self) -> bool:
        return self.adviser.tick() or self.cards.view_is_stale

    def spoken_text(self) -> SpokenText | None:
        game = self.game
        return aloud(game.named_deck, game.state, self._drawn, game.last) if self._drawn else None

    def _views(self) -> tuple[PlayView, OddsView | None]:
        view = self.cards.view()
        if not self.shell.scanner.status.working:
            view = without_camera(self.game, view)
        return with_odds(self.game, view, self.adviser.advice) if self.adviser.on else (view, None)

    def draw(self, p: Painter) -> None:
        view, odds = self._views()
        self._drawn, self._answers_wait = view, False
        if view.outcome:
            self._draw_result(p, view)
            return
        view = self._with_invitation(self._with_answers(view))
        self._answers_wait, offered = view.answers_wait, self._offered(view)
        copy = self.unknown.choice()
        deals = [deal.choice for deal in view.barter.deals] if view.barter else []
        self._choices = [choice.key for choice in (*offered, *deals) if not choice.refusal]
        by_touch = view.pickable and not self.shell.scanner.status.working
        p.highlight("copy" if copy and copy[1] else "")
        if not view.answers_wait:
            p.highlight(
                view.default
                or ("flip" if self.cards.flip_choice(view) else "pick" if by_touch else "")
            )
        touch, correct = partial(self._touch_card, view), self.corrections.figure
        actions = TableActions(touch, correct, self._odds())
        self._others = table(self, p, view, offered, actions, self._cue(), odds)

    def _cue(self) -> object:
        """A new object for each turn, to start its animations. None until a move is played."""
        if self.game.last is not self._turn[0]:
            self._turn = self.game.last, object()
        return self._turn[1]

    def _touch_card(self, view: PlayView) -> None:
        if view.face and view.unofficial:
            look_up(self.shell, partial(card_lookup, self.game.deck, view.face.id))
        elif view.face:
            self.teaching.edit(view.face.id)

    def _offered(self, view: PlayView) -> list[Choice]:
        offered = list(view.choices)
        if flip := self.cards.flip_choice(view):
            offered.insert(0, flip)
        if copy := self.unknown.choice():
            offered.insert(0, copy[0])
        if view.face and not view.lands and (named := self.unknown.name_choice(view.face.id)):
            offered.append(named)
        state, draft = self.game.state, self.game.draft
        setting_up = state.day == 1 and not (
            state.land or draft.shown or draft.selected or view.beat
        )
        if setting_up and untaught(self.game):
            teach = partial(self.shell.open, FaceUpPage(self.teaching))
            offered.append(Choice("face up", _("Teach face-up cards"), teach, "edit"))
        if view.pickable:
            act = partial(self.teaching.pick, view.pickable)
            offered.append(Choice("pick", _("Pick by name"), act, "search"))
        return offered

    def _draw_result(self, p: Painter, view: PlayView) -> None:
        # Nothing is highlighted, so that one Confirm too many doesn't take the result away.
        undo = Choice("undo", _("Undo"), self.undo, "undo", note=view.undo)
        review = Choice(
            "review",
            _("Look back"),
            lambda: self.shell.open(ReviewPage(self.shell, self.game)),
            "chart",
        )
        log = Choice("log", _("Log"), self.open_log, "log")
        home = Choice("home", _("Home"), self.shell.go_home, "home")
        saving = save_story(self.shell, self.game)
        choices = [undo, review, log, *saving, play_again(self.shell, self.game), home]
        self._choices, self._others = [choice.key for choice in reversed(choices[1:])], []
        ending = self._cue(), spoken()
        if self._journey is None or self._journey[0] != ending:
            self._journey = ending, journey(self.game)  # it reads the whole game
        result(p, view, self._journey[1], choices, (id(self), self._cue()))

    def _odds(self) -> Choice:
        icon = "close" if self.adviser.on else "chart"
        return Choice("odds", _("Odds"), self.adviser.toggle, icon)
