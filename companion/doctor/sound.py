"""The check of sound, which plays on the speaker that the game would use."""

from companion.doctor.findings import Finding, bad, good, untested
from companion.hardware.sound import FULL_VOLUME, SoundError, find_player, play_on
from companion.hardware.speakers import AUTO, DEFAULT, choose_device, has_sound_server, speakers
from companion.hardware.tunes import Sound
from companion.language import _

AUDIBLE = 20  # the lowest volume for a check, so that it can be heard


def check_sound(setting: str, sound: Sound | None, volume: int = FULL_VOLUME) -> Finding:
    """Plays the sound, or a moment of silence, and waits for its end."""
    device = choose_device(setting)
    if not find_player(device):
        return no_player()
    try:
        card = play_on(device, sound, max(volume, AUDIBLE))
    except SoundError as error:
        # A speaker is optional, and a Pi's HDMI ports are cards even with nothing plugged in.
        only_hdmi = all("hdmi" in speaker.device for speaker in speakers())
        if setting == AUTO and only_hdmi and not has_sound_server():
            return untested(_("No speaker found."), _("For sound, plug in a USB speaker."))
        return bad(
            _("{device} does not play: {reason}").format(device=_named(device), reason=error),
            _(
                "Plug the speaker in, or choose another in Settings."
                " The user must be in the audio group."
            ),
        )
    return good(_("Sound goes to {device}.").format(device=_named(device, card)))._replace(
        fix=_("If you hear nothing, turn it up, or choose another speaker in Settings.")
    )


def no_player() -> Finding:
    return untested(
        _("There is no program to play sounds with."),
        _("For sound, run: sudo apt install alsa-utils"),
    )


def _named(device: str, card: str = "") -> str:
    name = card or next((speaker.name for speaker in speakers() if speaker.device == device), "")
    if not name and device == DEFAULT and has_sound_server():
        name = _("the desktop's output")
    return f"{name} ({device})" if name else device
