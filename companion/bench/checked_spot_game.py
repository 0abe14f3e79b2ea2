"""One game at the simulated scan spot, checked against the dealer's truth."""

from collections import Counter
from functools import partial
from random import Random

from card_markers import Series, sticker_of
from companion.bench.checked_game import PATIENCE, is_learned
from companion.bench.conditions import Conditions
from companion.bench.questions import Questions
from companion.core.moves import move
from companion.games.road.bot.player import Bot
from companion.games.road.controller.controller import RoadController
from companion.games.road.demo.answers import answer, question
from companion.games.road.demo.autopilot import play_input, start_game, wants_flip
from companion.games.road.demo.overhead_frames import VIEW_MM as TABLE_MM
from companion.games.road.demo.simulated_questions import SimulatedQuestion
from companion.games.road.demo.spot_table import SimulatedTable
from companion.games.road.screens.new_game import NewGamePage
from companion.games.road.view.preview import key_of
from companion.hardware.frames import FRAMES_PER_SECOND
from companion.hardware.simulated.scan_spot import VIEW_MM as SPOT_MM
from companion.ui.robot import Robot

_THINKING = (0.0, 1.0)  # seconds between two inputs, with the last card lying there


class CheckedSpotGame:
    def __init__(self, robot: Robot, bot: Bot, seed: int, *, glare: bool = True) -> None:
        shell = robot.shell
        shell.change("camera", "placement", "spot")
        shell.act(partial(shell.open, NewGamePage(shell, shell.store, simulated=True, seed=seed)))
        self.counts: Counter[str] = Counter()
        self._robot, self._random = robot, Random(f"{seed} player")
        self._page = start_game(robot, seed)
        self.game: RoadController = self._page.game
        assert isinstance(self._page.cards.camera, SimulatedTable)
        self._table = self._page.cards.camera
        self._conditions = Conditions(seed, glare=glare, room=True, zoom=TABLE_MM[0] / SPOT_MM[0])
        self._questions = Questions(shell, self._conditions.glare)

    def play(self) -> Counter[str]:
        game = self.game
        while not game.state.outcome and not self.counts["wrong"] + self.counts["doubled"]:
            if wants_flip(self._robot, self._page):
                self._show()
            else:
                play_input(self._robot, self._page)
            before, held = self._mark(), game.draft.selected
            for _frame in range(round(self._random.uniform(*_THINKING) * FRAMES_PER_SECOND)):
                self._frame()
                if isinstance(page := self._robot.shell.pages[-1], SimulatedQuestion):
                    self.counts["needless"] += 1
                    self._robot.choose("close")
                    assert page not in self._robot.shell.pages
            self.counts["doubled"] += self._mark() != before
            if (selected := game.draft.selected) not in ("", held):  # it was made out late
                self.counts["needless"] += 1
                self._robot.shell.act(partial(game.touch, selected))
        self.counts["finished"] += bool(game.state.outcome)
        self.counts["leaned"] = self._questions.leanings
        return self.counts + self._conditions.counts

    def _mark(self) -> object:
        return self.game.head, self.game.draft.shown

    def _frame(self) -> None:
        shell = self._robot.shell
        shell.scanner.see(self._conditions.spoil(self._table.read()))
        shell.poll()
        self.counts["frames"] += 1

    def _confirm_a_loss(self) -> None:
        """A card that loses the game waits for Confirm, however well it was read."""
        if self.game.draft.losing:
            self._robot.choose(key_of(*self.game.draft.losing))

    def _show(self) -> None:
        """Show the next card or back by itself, and see it played in one way or another."""
        game, robot, shown = self.game, self._robot, self._table.next_cards()[:1]
        sticker = sticker_of(shown[0].marker)
        assert sticker is not None
        kind = "backs" if sticker.series is Series.BACK else "cards"
        known = is_learned(robot.shell, game, sticker.card)
        before, head, left = self._mark(), game.head, round(PATIENCE * FRAMES_PER_SECOND)
        self._table.show([shown[0]._replace(sleeve=self._conditions.sleeve)])
        touched = ""
        while self._mark() == before and left:
            self._frame()
            self._confirm_a_loss()
            left -= not (self._table.busy or isinstance(robot.shell.pages[-1], SimulatedQuestion))
            if page := self._questions.due():
                self.counts[asked := question(page)] += 1
                touched = touched if asked == "needless" else asked
                answer(robot, page)
                self._confirm_a_loss()
        if self._mark() == before:
            self.counts[touched := "missed"] += 1
            by_name = partial(game.pick, sticker.card)
            robot.shell.act(
                partial(game.play, move("back", sticker.card)) if kind == "backs" else by_name
            )
            self._confirm_a_loss()
        said = game.last[0].move.args if game.head > head else game.draft.shown
        self.counts["wrong"] += sticker.card not in said
        self.counts[kind] += 1
        self.counts[f"known {kind}"] += known
        self.counts[f"touched {kind}"] += known and bool(touched)
