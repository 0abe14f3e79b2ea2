"""The display, the touchscreen, the power supply and the memory, as Linux reports them."""

import os
import sys
from contextlib import suppress

from companion.doctor.findings import Finding, bad, good, untested
from companion.hardware import displays
from companion.hardware.board import is_raspberry_pi
from companion.language import _

# `road bench memory` stays under 900 MB. The rest is for the system, cage and the camera's buffers.
# A Pi of 2 GB reports about 1,900 MB, and one of 1 GB about 950.
LEAST_MEMORY_MB = 1400


def check_display() -> Finding:
    if found := displays.displays():
        return good(", ".join(f"{display.connector}, {display.mode}" for display in found))
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or sys.platform != "linux":
        return untested(_("A desktop provides the display."), _("Start the app to see it."))
    return bad(
        _("No display is connected."),
        _("Power off, and reseat the display's ribbon cable and power wires, or its HDMI cable."),
    )


def check_touch() -> Finding:
    if names := displays.touchscreens():
        return good(", ".join(names))
    if any(display.connector.startswith("DSI") for display in displays.displays()):
        return bad(
            _("The display reports no touchscreen."),
            _("Power off, and reseat the display's ribbon cable at both ends."),
        )
    return untested(
        _("No touchscreen found."),
        _("You can play with a mouse or a keyboard. An HDMI touchscreen also needs its USB cable."),
    )


def check_memory() -> Finding:
    total = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 1_000_000
    if total >= LEAST_MEMORY_MB:
        return good(_("There are {total} MB, which is enough.").format(total=total))
    text = _("There are {total} MB, and {least} MB are needed for everything at once.")
    return bad(
        text.format(total=total, least=LEAST_MEMORY_MB),
        _("Use a Pi with 2 GB or more. Until then, leave Voice off."),
    )


def check_power() -> Finding:
    for sensor in displays.DEVICES.glob("hwmon/hwmon*") if is_raspberry_pi() else ():
        with suppress(OSError):
            if (sensor / "name").read_text().strip() != "rpi_volt":
                continue
            if (sensor / "in0_lcrit_alarm").read_text().strip() == "0":
                return good(_("The voltage is high enough at the moment."))
            return bad(
                _("The voltage is too low, which can damage the SD card."),
                _("Use the official power supply: 15 W for a Pi 4, 27 W for a Pi 5."),
            )
    return untested(_("This computer does not report its supply voltage."))
