"""The GPIO driver for a Raspberry Pi's header."""

import os
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from gpiozero import Device, Factory

from companion.language import translatable

DEVICES = Path("/dev")
# A Pi 5's, a Pi 4's and every earlier one's. The chip's number changes from kernel to kernel.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


def header_pins() -> Factory:
    """lgpio, the one driver that works on a Pi 5, unless GPIOZERO_PIN_FACTORY names another."""
    driver = os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio")
    # Importing lgpio makes and opens a pipe in the working folder, and fails if that is read-only.
    with TemporaryDirectory() as folder, chdir(folder):
        if Device.pin_factory is None and driver.lower() == "lgpio":
            from gpiozero.pins.lgpio import LGPIOFactory

            # Left to itself, gpiozero takes chip 4 or 0.
            Device.pin_factory = LGPIOFactory(chip=_header_chip())
        Device.ensure_pin_factory()
    return Device.pin_factory


def _header_chip() -> int:
    import lgpio

    for device in sorted(DEVICES.glob("gpiochip[0-9]*")):
        number = int(device.name.removeprefix("gpiochip"))
        with suppress(lgpio.error):  # the user may be kept from other chips
            handle = lgpio.gpiochip_open(number)
            try:
                _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
            finally:
                lgpio.gpiochip_close(handle)
            if label in HEADER_LABELS:
                return number
    raise LookupError(translatable("the header's GPIO chip is missing or may not be opened"))
