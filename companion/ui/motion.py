"""What outlives a redraw: values on their way somewhere, and how far things are scrolled."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kivy.animation import Animation
from kivy.event import EventDispatcher
from kivy.properties import NumericProperty

SLIDE = 0.45  # seconds


class _Slide(EventDispatcher):
    value = NumericProperty()

    def __init__(self, goal: float) -> None:
        self.goal = goal
        self.show: Callable[[float], object] = bool
        super().__init__(value=goal)

    def on_value(self, _slide: object, value: float) -> None:
        self.show(value)


@dataclass
class Motion:
    scrolled: dict[object, float] = field(default_factory=dict)
    _slides: dict[str, _Slide] = field(default_factory=dict)

    def slide(self, name: str, goal: float, show: Callable[[float], object]) -> None:
        """Call `show` with a value from now on. It goes on from where it has got to."""
        slide = self._slides[name] = self._slides.get(name) or _Slide(goal)
        slide.show = show
        show(slide.value)
        if goal != slide.goal:
            slide.goal = goal
            Animation.cancel_all(slide)
            Animation(value=goal, duration=SLIDE, transition="out_cubic").start(slide)
