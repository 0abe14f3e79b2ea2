"""Counting the frames that the window draws. It must be open before this is imported."""

from itertools import pairwise
from time import perf_counter

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.graphics.opengl import GL_RENDERER, glFinish, glGetString

from companion.hardware.camera import Camera
from companion.hardware.frames import FRAMES_PER_SECOND
from companion.ui.shell import Shell


class FrameCounter:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._drawn: list[float] = []
        Window.bind(on_flip=self._flipped)

    def close(self) -> None:
        Window.unbind(on_flip=self._flipped)

    def _flipped(self, _window: object) -> None:
        glFinish()  # a frame counts once its pixels are there
        self._drawn.append(perf_counter())

    @property
    def renderer(self) -> str:
        return str(glGetString(GL_RENDERER).decode())

    def in_motion(self) -> list[float]:
        """Run until the animations end. Returns the seconds from each frame to the next."""
        self._drawn.clear()
        while self.shell.stage.motion.moving:
            self.shell.poll()
            EventLoop.idle()
        return [after - before for before, after in pairwise(self._drawn)]

    def at_rest(self, camera: Camera, seconds: int) -> int:
        """The frames drawn while the camera watches a table on which nothing happens."""
        shell = self.shell
        self._drawn.clear()
        for _frame in range(seconds * FRAMES_PER_SECOND):
            shell.scanner.see(camera.read())
            shell.poll()
            shell.viewfinder.update(shell.stage.painter, shell.scanner)
            EventLoop.idle()
        return len(self._drawn)
