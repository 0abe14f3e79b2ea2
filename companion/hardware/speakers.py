"""The sound cards that can play, and which of them the setting `sound.device` means."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.hardware.board import is_kiosk

CARDS = Path("/sys/class/sound")
ALSA_SETTINGS = Path("/etc/asound.conf")
AUTO, DEFAULT = "auto", "default"


class Speaker(NamedTuple):
    device: str  # ALSA's name, which outlasts the card's number
    name: str
    usb: bool


def speakers() -> list[Speaker]:
    """The cards that can play, with the owner's default first. Microphones are left out."""
    found, preferred = [], _default_card()
    for card in sorted(CARDS.glob("card*"), key=lambda card: (card.name != preferred, card.name)):
        with suppress(OSError):  # it is being unplugged
            if any(card.glob("pcmC*D0p")):
                found.append(_speaker(card))
    return found


def choose_device(setting: str) -> str:
    """The ALSA device to play on now."""
    if setting != AUTO:
        return setting
    if has_sound_server():  # it holds the cards, and knows which one its user wants
        return DEFAULT
    # ALSA's default is card 0, which on a Pi is HDMI or the headphone socket.
    return next((speaker.device for speaker in speakers() if speaker.usb), DEFAULT)


def has_sound_server() -> bool:
    """Whether this user has PulseAudio or PipeWire."""
    if is_kiosk():
        return False
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    sockets = [Path(runtime, name) for name in ("pulse/native", "pipewire-0")] if runtime else []
    return "PULSE_SERVER" in os.environ or any(map(os.path.lexists, sockets))


def _speaker(card: Path) -> Speaker:
    name = word = (card / "id").read_text(errors="replace").strip()
    usb = (card / "device/subsystem").resolve().name == "usb"
    with suppress(OSError):  # only USB devices have it, and not all of them
        name = (card / "device/../product").read_text(errors="replace").strip() or word
    # Unlike plughw, sysdefault shares a card with other programs, and speaks HDMI's own format.
    return Speaker(f"sysdefault:CARD={word}", name, usb)


def _default_card() -> str:
    with suppress(OSError):
        text = ALSA_SETTINGS.read_text(errors="replace")
        if found := re.search(r"^\s*defaults\.pcm\.card\s+(\d+)", text, re.MULTILINE):
            return f"card{found[1]}"
    return "card0"
