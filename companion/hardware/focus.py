"""Finding where to hold a motorised lens, so that a passing hand doesn't change the focus."""

from collections import deque
from statistics import median

_READINGS = 3  # in a row, which a card that is still in a hand would not give
_AGREE_WITHIN = 0.03
_FARTHEST = 200  # centimetres: the limit of the setting


class FocusFinder:
    """Follows camera set-up's judgements of the picture, which come about once a second."""

    def __init__(self) -> None:
        self._distances: deque[float] = deque(maxlen=_READINGS)
        self._blurred = 0

    def next_setting(
        self, setting: float, autofocus: float | None, sharp: bool | None, card_in_view: bool
    ) -> float:
        """The value that `camera.focus` should have now, where 0 lets the autofocus search.

        `autofocus` is the distance at which that has settled, if it has.
        """
        self._blurred = self._blurred + 1 if setting and sharp is False else 0
        if setting or not (autofocus and autofocus <= _FARTHEST and sharp and card_in_view):
            self._distances.clear()
            # A held focus that stays blurred means that the camera has been moved.
            return 0 if self._blurred >= _READINGS else setting
        self._distances.append(autofocus)
        steady = max(self._distances) <= min(self._distances) * (1 + _AGREE_WITHIN)
        if steady and len(self._distances) == _READINGS:
            return round(median(self._distances), 1)
        return 0
