"""Reading the top page aloud after an input: only what is new, and only once."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from companion.core.spoken_text import SpokenText, sentences
from companion.hardware.speech import Speech
from companion.ui.page import Page


class SpeakingPage(Page):
    resumed = False  # the page opens on news that was spoken in an earlier sitting

    def spoken_text(self) -> SpokenText | None:
        """What the page would say aloud. This is called after each input, once it is drawn."""
        return None


@dataclass
class _Told:
    turn: object
    step: str
    steps: set[str]  # all that were said in this turn, as a selection may go to and fro


class Narrator:
    def __init__(self, speech: Speech) -> None:
        self.speech = speech
        # None for a page that was played with the voice off.
        self._told: WeakKeyDictionary[Page, _Told | None] = WeakKeyDictionary()

    def follow(self, page: Page) -> None:
        if not self.speech.language:
            self._told = WeakKeyDictionary(dict.fromkeys((*self._told, page)))
        elif isinstance(page, SpeakingPage) and (now := page.spoken_text()):
            self.speech.say(sentences(self._fresh(page, now)))

    def _fresh(self, page: SpeakingPage, now: SpokenText) -> list[str]:
        if (told := self._told.get(page)) is None:
            old = page.resumed or page in self._told
            self._told[page] = _Told(now.turn, now.step, {now.step})
            return [] if old else [*now.news, now.step]
        news = []
        if now.turn is not told.turn:
            news, told.turn = [*now.news], now.turn
            told.steps = set() if now.anew else {told.step}
        step = [now.step] if now.step not in told.steps else []
        told.step = now.step
        told.steps.add(now.step)
        return news + step
