"""How the benchmarks' player meets a question about a card."""

from companion.games.road.demo.answers import question
from companion.games.road.demo.simulated_questions import SimulatedQuestion
from companion.hardware.frames import FRAMES_PER_SECOND
from companion.hardware.simulated.glare import Glare
from companion.ui.shell import Shell

_ANSWER_AFTER = 1.0  # seconds


class Questions:
    """The player reads a question before answering, and heeds its advice about a first picture."""

    def __init__(self, shell: Shell, glare: Glare | None) -> None:
        self._shell, self._glare = shell, glare
        self._frames, self._leaned = 0, False
        self.leanings = 0

    def due(self) -> SimulatedQuestion | None:
        """The question that the player answers in this frame, if any."""
        page = self._shell.pages[-1]
        self._frames = self._frames + 1 if isinstance(page, SimulatedQuestion) else 0
        if (
            not isinstance(page, SimulatedQuestion)
            or self._frames <= _ANSWER_AFTER * FRAMES_PER_SECOND
        ):
            return None
        if self._glare and page.shines and question(page) == "new" and not self._leaned:
            self.lean()
            self._frames, self._leaned = -FRAMES_PER_SECOND, True
            return None
        self._leaned = False
        return page

    def lean(self) -> None:
        if self._glare:
            self._glare.lean()
            self.leanings += 1
