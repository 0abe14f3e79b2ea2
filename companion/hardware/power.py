"""Shutting down and dimming. Only the kiosk does either, never an ordinary computer."""

import logging
import subprocess
from pathlib import Path

from companion.hardware.board import is_kiosk
from companion.language import _
from companion.problem import Problem

BACKLIGHTS = Path("/sys/class/backlight")
DIMMED = 0.1  # of full brightness

log = logging.getLogger(__name__)


class PowerError(Problem):
    """Shutting down failed. The message is for the player."""


def can_shut_down() -> bool:
    return is_kiosk()


def shut_down() -> None:
    """Start a clean shutdown, in which systemd stops the app, or raise `PowerError`."""
    if not can_shut_down():
        raise PowerError(_("The app can't shut down this computer"))
    command = ["systemctl", "--no-ask-password", "--no-block", "poweroff"]
    try:
        subprocess.run(command, stdin=subprocess.DEVNULL, timeout=10, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        log.error("Cannot shut down: %s", error)
        raise PowerError(_("Cannot shut down: run sudo deploy/install again")) from error


def dim(on: bool) -> bool:
    """Lower the backlight, or raise it to full. Returns whether there is one: HDMI has none."""
    done = False
    for light in BACKLIGHTS.glob("*") if is_kiosk() else ():
        try:
            full = int((light / "max_brightness").read_text())
            (light / "brightness").write_text(str(max(1, round(full * DIMMED)) if on else full))
            done = True
        except (OSError, ValueError) as error:
            log.info("Cannot set the backlight: %s", error)
    return done
