"""The Confirm, Destiny and Undo buttons."""

import logging
from collections import Counter
from collections.abc import Set
from enum import StrEnum
from functools import partial
from queue import SimpleQueue

from gpiozero import LED, Button, Factory
from gpiozero.pins.mock import MockFactory

from companion.hardware.board import is_raspberry_pi
from companion.hardware.gpio import header_pins
from companion.hardware.status import Status
from companion.language import _
from companion.store.settings import ButtonSettings

log = logging.getLogger(__name__)


class Key(StrEnum):
    CONFIRM = "confirm"
    DESTINY = "destiny"
    UNDO = "undo"

    @property
    def label(self) -> str:
        return {"confirm": _("Confirm"), "destiny": _("Destiny"), "undo": _("Undo")}[self]


class Buttons:
    """Buttons between a GPIO pin and ground. Each press is queued once, however long it is held.

    Create them before starting other threads: the working folder changes for a moment.
    """

    def __init__(self, settings: ButtonSettings, pin_factory: Factory | None = None) -> None:
        self._presses: SimpleQueue[Key] = SimpleQueue()
        self._buttons: dict[Key, Button] = {}
        self._leds: dict[Key, LED] = {}
        self.counts: Counter[Key] = Counter()  # of the presses handed out so far
        self._settings = settings
        self._no_gpio: Exception | None = None
        # Each GPIO driver has exceptions of its own, with no common base.
        try:
            factory = pin_factory or header_pins()
        except Exception as error:
            log.info("No GPIO", exc_info=True)
            self._no_gpio = error
        else:
            for key in Key:
                self._connect(key, factory)

    @property
    def status(self) -> Status:
        if self._no_gpio and is_raspberry_pi():
            reason = _(str(self._no_gpio) or repr(self._no_gpio))
            return Status(False, _("The buttons are off: {reason}").format(reason=reason))
        if self._no_gpio:
            return Status(False, _("No buttons found"))
        for key in Key:
            if key not in self._buttons:
                text = _("The {button} button cannot use GPIO {pin}")
                return Status(False, text.format(button=key.label, pin=self.pin(key)))
        for key in Key:
            if self.led_pin(key) and key not in self._leds:
                text = _("The {button} LED cannot use GPIO {pin}")
                return Status(False, text.format(button=key.label, pin=self.led_pin(key)))
        return Status(True, _("Buttons ready"))

    @property
    def connected(self) -> frozenset[Key]:
        """The buttons whose pins are being watched."""
        return frozenset(self._buttons)

    @property
    def held(self) -> frozenset[Key]:
        return frozenset(key for key, button in self._buttons.items() if button.is_pressed)

    def pin(self, key: Key) -> int:
        return int(getattr(self._settings, key))

    def led_pin(self, key: Key) -> int:
        """The GPIO number of a button's LED, or 0 if it has none."""
        return int(getattr(self._settings, f"{key}_led"))

    def light(self, live: Set[Key]) -> None:
        """Light the LEDs of these buttons, and put out the others."""
        for key, led in self._leds.items():
            led.value = key in live

    def presses(self) -> list[Key]:
        """The presses since the last call, oldest first."""
        keys = [self._presses.get() for _press in range(self._presses.qsize())]
        self.counts.update(keys)
        return keys

    def close(self) -> None:
        while self._buttons:
            self._buttons.popitem()[1].close()
        self.light(set())
        while self._leds:
            self._leds.popitem()[1].close()

    def _connect(self, key: Key, factory: Factory) -> None:
        try:
            # The driver debounces, by the kernel's timestamps.
            bounce = self._settings.bounce or None
            button = Button(self.pin(key), bounce_time=bounce, pin_factory=factory)
            button.when_pressed = partial(self._presses.put, key)
            self._buttons[key] = button
            if self.led_pin(key):
                self._leds[key] = LED(self.led_pin(key), pin_factory=factory)
        except Exception:
            log.info("Cannot use a pin of the %s button", key, exc_info=True)


class MockButtons(Buttons):
    """The same buttons on gpiozero's mock pins."""

    def __init__(self, settings: ButtonSettings) -> None:
        super().__init__(settings, MockFactory())

    def press(self, key: Key) -> None:
        pin = self._buttons[key].pin
        pin.drive_low()
        pin.drive_high()
