"""gpiozero's real lgpio driver, over a stand-in for lgpio itself."""

import sys
from contextlib import closing
from unittest.mock import MagicMock

import pytest
from gpiozero import Device
from gpiozero.pins import local
from gpiozero.pins.mock import MockFactory

from companion.hardware import buttons, gpio
from companion.hardware.buttons import Buttons
from companion.store.settings import default_settings

PI_5 = 0xD04170  # its revision code
OTHER = "gpio-brcmstb@107d508500"


@pytest.fixture
def chips(tmp_path, monkeypatch):
    """Makes chips from labels by number; one without a label may not be opened. Gives lgpio."""
    labels = {}
    lgpio = MagicMock(error=PermissionError)

    def gpiochip_open(number):
        if not labels.get(number):
            raise lgpio.error("can not open gpiochip")
        return number

    def add(more):
        labels.update(more)
        for number in more:
            (tmp_path / f"gpiochip{number}").touch()
        return lgpio

    lgpio.gpiochip_open.side_effect = gpiochip_open
    lgpio.gpio_get_chip_info = lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]]
    lgpio.gpio_get_mode.return_value = 0
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setattr(local, "get_pi_revision", lambda: PI_5)
    monkeypatch.setattr(gpio, "DEVICES", tmp_path)
    monkeypatch.setattr(buttons, "is_raspberry_pi", lambda: True)
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    yield add
    if Device.pin_factory:
        Device.pin_factory.close()
    sys.modules.pop("gpiozero.pins.lgpio", None)  # it holds on to this stand-in


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: OTHER, 4: OTHER, 11: "", 15: "pinctrl-rp1"}, 15),
        ({0: OTHER, 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-rp1", 10: OTHER}, 0),
        ({0: "raspberrypi-exp-gpio", 1: "pinctrl-bcm2711"}, 1),
        ({0: "pinctrl-bcm2835", 1: "brcmvirt-gpio"}, 0),
    ],
)
def test_the_buttons_are_on_the_header_whatever_its_number(chips, labels, header):
    lgpio = chips(labels)

    with closing(Buttons(default_settings().buttons)) as wired:
        assert wired.status.working
        watched = {call.args[:2] for call in lgpio.gpio_claim_alert.call_args_list}
        assert watched == {(header, 17), (header, 27), (header, 22)}


def test_no_other_chip_is_taken_for_the_header(chips):
    lgpio = chips({0: OTHER, 15: ""})

    status = Buttons(default_settings().buttons).status

    assert "GPIO chip is missing or may not be opened" in status.text
    lgpio.gpio_claim_input.assert_not_called()
    lgpio.gpiochip_close.assert_called_once_with(0)


def test_the_environment_can_name_lgpio_or_another_driver(chips, monkeypatch):
    chips({15: "pinctrl-rp1"})
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "lgpio")
    with closing(gpio.header_pins()) as pins:
        assert pins.chip == 15

    Device.pin_factory = None
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    assert isinstance(gpio.header_pins(), MockFactory)
