"""Signs of life for systemd, which restarts the app when they stop. Without it they do nothing."""

import os
import socket
from contextlib import suppress


def ready() -> None:
    """Tell systemd that the first screen is showing."""
    _notify(b"READY=1")


def beat() -> None:
    """Call this every second or so from the screen's loop, so that a frozen screen is noticed."""
    _notify(b"WATCHDOG=1")


def _notify(message: bytes) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        if address.startswith("@"):  # systemd's spelling of an abstract socket
            address = "\0" + address[1:]
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.sendto(message, socket.MSG_DONTWAIT, address)
