"""Animated values, which carry on across redraws."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kivy.animation import Animation
from kivy.event import EventDispatcher
from kivy.properties import NumericProperty

SLIDE = 0.45  # seconds
Show = Callable[[float], object]


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


class _Slide(EventDispatcher):
    value = NumericProperty()

    def __init__(self, goal: float, cue: object = None) -> None:
        self.goal, self.cue = goal, cue
        self.show: Show = bool
        self._animation: Animation | None = None
        super().__init__(value=goal)

    def on_value(self, _slide: object, value: float) -> None:
        self.show(value)

    def head_for(self, goal: float, seconds: float, transition: Callable[[float], float]) -> None:
        self.halt()
        self.goal, self._animation = goal, Animation(value=goal, d=seconds, t=transition)
        self._animation.start(self)

    def halt(self) -> None:
        if self._animation:
            self._animation.cancel(self)

    def arrive(self) -> None:
        self.halt()
        self.value = self.goal


@dataclass
class Motion:
    reduced: bool = False  # everything arrives at once
    _slides: dict[str, _Slide] = field(default_factory=dict)

    @property
    def moving(self) -> bool:
        return any(slide.value != slide.goal for slide in self._slides.values())

    def finish(self) -> None:
        for slide in self._slides.values():
            slide.arrive()

    def slide(self, name: str, goal: float, show: Show, delay: float = 0) -> None:
        """Move a value towards `goal` from wherever it is, calling `show` at each frame."""
        slide = self._slides[name] = self._slides.get(name) or _Slide(goal)
        if goal != slide.goal:
            whole = delay + SLIDE
            slide.head_for(goal, whole, lambda t: eased(max(0, t * whole - delay) / SLIDE))
        slide.show = show
        if self.reduced:
            slide.arrive()
        show(slide.value)

    def begin(self, name: str, cue: object, seconds: float) -> bool:
        """Start a run from 0 to 1 for each new cue. Returns whether it is still running."""
        run = self._slides.get(name)
        if run is None or run.cue != cue:
            if run:
                run.halt()
            run = self._slides[name] = _Slide(0, cue)
            run.head_for(1, seconds, float)
        run.show = bool
        if self.reduced:
            run.arrive()
        return bool(run.value < 1)

    def follow(self, name: str, show: Show) -> None:
        """Call `show` at each frame with the progress of the run of this name."""
        run = self._slides[name]
        run.show = show
        show(run.value)
