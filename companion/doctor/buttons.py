"""The check of the three buttons: each must be pressed once, and none may be stuck."""

from collections import Counter

from companion.doctor.findings import Finding, bad, good, untested
from companion.hardware.board import is_raspberry_pi
from companion.hardware.buttons import Buttons, Key
from companion.language import _


class ButtonTest:
    """Counts presses from the moment it is made. The caller must keep calling `Buttons.presses`."""

    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self._before = buttons.counts.copy()
        self._always_down = buttons.held

    @property
    def counts(self) -> Counter[Key]:
        return self._buttons.counts - self._before

    def finding(self) -> Finding:
        buttons = self._buttons
        if not buttons.connected and not is_raspberry_pi():
            return untested(
                buttons.status.text, _("Enter, D and U on a keyboard stand in for them.")
            )
        if not buttons.status.working:
            fix = _(
                "Close any other program that uses the pins, or choose others in settings.toml."
                " The user must be in the gpio group."
            )
            return bad(buttons.status.text, fix)
        self._always_down &= buttons.held
        if stuck := [key for key in Key if key in self._always_down]:
            fix = _(
                "Use the button's normally open contacts. On a button with four legs,"
                " use two that are diagonally opposite."
            )
            return bad(_("Stuck down: {buttons}.").format(buttons=self._named(stuck)), fix)
        if waiting := [key for key in Key if not self.counts[key]]:
            fix = _(
                "Press each once. If nothing happens, check its wires to the pin and to ground."
                " If it counts twice, raise buttons.bounce in settings.toml."
            )
            text = _("Not pressed yet: {buttons}.").format(buttons=self._named(waiting))
            return untested(text, fix)
        return good(_("All three buttons work."))

    def _named(self, keys: list[Key]) -> str:
        return ", ".join(f"{key.label} (GPIO {self._buttons.pin(key)})" for key in keys)
