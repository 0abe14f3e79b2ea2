"""One game under the simulated overhead camera, checked against the dealer's truth.

Every card reaches the game through rendered frames, and every decision through the real screen.
The player flips some cards early, flips past windows, rests a hand on the table, moves cards and
looks through the piles.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from card_markers import Series, marker_of
from companion.bench.conditions import Conditions
from companion.bench.questions import Questions
from companion.core.moves import Move, move
from companion.games.road.bot.player import Bot
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import Turn, run_turn
from companion.games.road.demo.answers import answer, question
from companion.games.road.demo.autopilot import trade
from companion.games.road.demo.overhead_table import OverheadTable
from companion.games.road.demo.simulated_input import SimulatedInput
from companion.games.road.demo.simulated_questions import SimulatedQuestion
from companion.games.road.learning.card_pictures import pictured
from companion.games.road.overhead.play import OverheadPlay
from companion.games.road.overhead.reading import GLANCE, Reading
from companion.games.road.overhead.view import overhead_view
from companion.games.road.rules import steps as st
from companion.games.road.rules.characters import CHARACTERS, MODES
from companion.games.road.rules.events import Shuffled
from companion.games.road.screens.play import PlayPage
from companion.games.road.view.preview import key_of
from companion.hardware.frames import FRAMES_PER_SECOND
from companion.ui.parts import Act
from companion.ui.robot import Robot, Stuck
from companion.ui.shell import Shell
from companion.vision.tracker import FIRST_LOOK

_EARLY, _FLIP_PAST, _FIDGET = 0.15, 0.7, 0.06  # how often the player does each, given the chance
_WINDOWS = {"face", "fight", "pass", "leave", "sleep"}  # the player tries to flip past them all
PATIENCE = 3.0  # seconds from the hand's leaving, after which what isn't on offer is missed


class _Misread(Exception):
    """The game and the table have parted ways, so the rest of this game would prove nothing."""


def is_learned(shell: Shell, game: RoadController, what: str) -> bool:
    """Whether the album has a card, or a back."""
    if what in game.deck.cards:
        return pictured(game.deck, shell.pictures, what) is not None
    return marker_of(Series.BACK, what) in shell.pictures.all


class _CheckedPlay(OverheadPlay):
    check: Callable[[Act], None]
    paused = False  # a touch is being checked, so the next card waits a frame for its own check

    def _play(self, reading: Reading) -> None:
        if not self.paused:
            self.check(partial(super()._play, reading))


class CheckedGame:
    def __init__(self, robot: Robot, bot: Bot, seed: int, *, glare: bool = True) -> None:
        self.counts: Counter[str] = Counter()
        self._robot, self._bot, self._random = robot, bot, Random(f"{seed} player")
        shell = robot.shell
        mode, who = self._random.choice(list(MODES)), self._random.choice([(), *zip(CHARACTERS)])
        self.game = RoadController.start(
            shell.store, bot.deck, mode, who, seed=seed, simulated=True
        )
        stickers = shell.setup.stickers
        self._conditions = conditions = Conditions(seed, glare=glare, room=not stickers)
        self._hands = OverheadTable(
            self.game, keep_frames=False, stickers=stickers, sleeve=conditions.sleeve
        )
        self._questions = Questions(shell, conditions.glare)
        shell.change("camera", "placement", "overhead")
        self._page = page = PlayPage(shell, self.game)
        self._overhead = page.cards.overhead = _CheckedPlay(self.game, shell.table)
        self._overhead.check = self._checked
        assert isinstance(page.cards, SimulatedInput)
        page.cards.use(self._hands)
        shell.act(partial(shell.show_game, page, self._hands, page.pictures))
        self._flipped: list[str] = []  # and not yet taken by the game
        self._taken: set[str] = set()
        self._meant: Turn = []  # the window that the last flip was meant to close

    def play(self, pause: Callable[[], object] = lambda: None) -> Counter[str]:
        """Play to the end or to the first misread card. `pause` is called after each step."""
        try:
            self._wait(FIRST_LOOK)
            while not self.game.state.outcome:
                self._step()
                self._wait(0)  # a question may have come up with the last input
                pause()
            self.counts["finished"] += 1
            self.counts["shuffles"] += sum(isinstance(e, Shuffled) for e in self.game.events())
        except _Misread as misread:
            self.counts[str(misread)] += 1
        self.counts["leaned"] = self._questions.leanings
        return self.counts + self._conditions.counts

    def linger(self, until: float) -> None:
        """Handle the cards idly, up to this many seconds into the game."""
        while self.counts["frames"] < until * FRAMES_PER_SECOND:
            self._fidget()
            self._wait(self._random.uniform(0, 20))

    def _mark(self) -> object:
        return self.game.head, self.game.draft

    def _wait(self, seconds: float, until: Callable[[], object] = lambda: False) -> None:
        """Let the hand finish, and then this much time pass."""
        shell, left = self._robot.shell, round(seconds * FRAMES_PER_SECOND)
        while (
            self._hands.busy
            or isinstance(shell.pages[-1], SimulatedQuestion)
            or (left > 0 and not until())
        ):
            left -= not (self._hands.busy or isinstance(shell.pages[-1], SimulatedQuestion))
            shell.scanner.see(self._conditions.spoil(self._hands.read()))
            shell.poll()
            self.counts["frames"] += 1
            if page := self._questions.due():
                self.counts[asked := question(page)] += 1
                reply = partial(answer, self._robot, page)
                reply() if asked == "needless" else self._checked(reply, touched=True)

    def _checked(self, play: Act, *, touched: bool = False) -> None:
        """Let the table take a card or a back, and compare that with what really lies there."""
        game = self.game
        self._hands.follow()
        head, shown, state = game.head, game.draft.shown, game.state
        truth = self._hands.dealer().back() if isinstance(state.prompt, st.ShowBack) else ""
        known = [w for w in (truth, *self._flipped) if w and is_learned(self._robot.shell, game, w)]
        self._overhead.paused = True
        play()
        self._overhead.paused = False
        kind, taken = "backs" if truth else "cards", [truth]
        lines = [played.line for played in game.last] if game.head > head else []
        if truth:
            if lines[:1] != [f"back {truth}"]:
                raise _Misread("wrong")
            self.counts["backs"] += 1
        else:
            meant = [played.line for played in self._meant]
            if lines and lines[0].split()[0] in _WINDOWS:
                if not meant or lines[: len(meant)] != meant:
                    raise _Misread("skipped")
                lines = lines[len(meant) :]
            drafted = [card for card in game.draft.shown if card not in shown]
            drafted += [each.args[-1] for each in game.draft.losing[-1:]]
            taken = drafted or [line.split()[-1] for line in lines[:1] if line != "sleep"]
            self._check_cards(taken)
        self.counts[f"known {kind}"] += (count := sum(each in known for each in taken))
        if touched:
            self.counts[f"touched {kind}"] += count
        self._hands.follow()

    def _check_cards(self, cards: Sequence[str]) -> None:
        for card in cards:
            if card not in self._flipped:
                raise _Misread("doubled" if card in self._taken else "wrong")
            self._flipped.remove(card)
            self._taken.add(card)
            self.counts["cards"] += 1

    def _step(self) -> None:
        game = self.game
        state, shown = game.state, game.draft.shown
        if game.draft.losing:
            self._choose(key_of(*game.draft.losing))
            return
        if self._random.random() < _FIDGET:
            before = self._mark()
            self._fidget()
            if self._mark() != before:
                return
        lands = shown if len(shown) == 2 else ()
        way = None if self._flipped and self._awaited() else self._bot.way(state, lands)
        if isinstance(state.prompt, st.ShowBack):
            back = self._hands.dealer().back()
            self._expect(f"back {back}", lambda: game.play(move("back", back)))
        elif way:
            self._decide(way.moves)
        elif isinstance(state.prompt, st.Vision) and shown:
            self._choose(f"vision {1 if state.waiting else 'deck'} {shown[0]}")
        elif isinstance(state.prompt, st.PickDestination):
            letter = self._bot.goal(state)
            self._choose(f"destination {letter}" if game.draft.rolled_six else "roll")
        elif isinstance(state.prompt, st.Lose | st.Thin):  # what follows is fatal
            self._choose("blind")
        else:
            if not self._awaited():
                self._flip()
            card = self._flipped[0]
            self._expect(card, lambda: game.pick(card))

    def _awaited(self) -> bool:
        return not set(self._flipped).isdisjoint(overhead_view(self._overhead).pickable)

    def _flip(self, ahead: Turn | None = None) -> None:
        self._flipped += self._hands.due(ahead)
        self._hands.flip(ahead)

    def _expect(self, what: str, by_name: Act) -> None:
        """Wait for the camera; then take what the screen offers, if that is right."""
        before = self._mark()
        self._wait(PATIENCE, lambda: self._mark() != before)
        is_new = not is_learned(self._robot.shell, self.game, what.removeprefix("back "))
        if is_new and self._page.unknown.in_glare:
            self._questions.lean()
            self._wait(PATIENCE, lambda: self._mark() != before)
        if self._mark() == before:
            reading = self._overhead.reading
            keys = [reading.default or "", *(offer.key for offer in reading.offers)]
            key = next((key for key in keys if key.endswith(what)), "")
            self.counts["confirmed" if key else "missed"] += 1
            robot = self._robot
            reply = partial(robot.choose, key) if key else partial(robot.shell.act, by_name)
            self._checked(reply, touched=True)

    def _fidget(self) -> None:
        hands, random = self._hands, self._random
        faces = [place for place, pile in hands.piles.items() if pile and pile[-1].side.title]
        piles = [place for place in faces if len(hands.piles[place]) > 1]
        match random.randrange(3):
            case 0:
                hands.hover(random.choice([*faces, "encounter deck"]), random.uniform(0.5, 2.5))
            case 1:
                hands.nudge(random.choice(faces))
            case _ if piles:
                hands.look_under(random.choice(piles), random.uniform(0.5, 2.5))
        self.counts["fidgets"] += 1
        self._wait(0.4)

    def _decide(self, moves: Sequence[Move]) -> None:
        game = self.game
        turn = run_turn(game.deck, game.state, moves)
        # A deck that is to be shuffled first has no top card yet.
        ready = not self._flipped and game.state.drawn <= turn[-1].state.drawn
        ready = ready and not isinstance(turn[-1].state.prompt, st.StartingCard)
        window = moves[0].verb in _WINDOWS
        eager = self._random.random() < (_FLIP_PAST if window else _EARLY)
        if ready and eager and self._hands.due(turn):
            before, self._meant = self._mark(), turn if window else []
            self._wait(GLANCE if window else 0)
            self._flip(turn)
            self._wait(0.7, lambda: self._mark() != before)
            self._meant = []
            if self._mark() != before:
                return
            self.counts["early"] += 1
        self._choose(key_of(*moves), moves[0])

    def _choose(self, key: str, first: Move | None = None) -> None:
        """Take a choice; if the screen doesn't have it, the item that it uses comes first."""
        view, before = overhead_view(self._overhead), self._mark()
        if first and first.verb == "trade":
            trade(self._robot, self._page, first)
        else:
            if first and not view.barter and key not in {choice.key for choice in view.choices}:
                self._robot.touch(first.args[0], behind="pack")
            self._robot.choose(key)
        if self._mark() == before:
            raise Stuck(self.game.notice)
        self._hands.follow()
        self._robot.shell.poll()
