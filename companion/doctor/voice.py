"""The check of the voice, which has it make a sentence."""

from contextlib import closing, suppress
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from companion.doctor.findings import Finding, Verdict, bad, good, untested
from companion.doctor.sound import AUDIBLE, no_player
from companion.hardware.board import is_kiosk
from companion.hardware.piper_process import Piper, VoiceError, has_piper
from companion.hardware.sound import SoundError, find_player, play_samples
from companion.hardware.speakers import choose_device
from companion.hardware.synthesis import RATE, Samples
from companion.language import LANGUAGES, _
from companion.store.settings import Settings, SoundSettings
from companion.store.voices import find_voice

# These are not translated with _(), because the command line's messages are always in English.
TRIALS = {"en": "The road is long, and the night is near.", "fr": "La route est longue ce soir."}
_SILENT = 0.01


class VoiceCheck(NamedTuple):
    finding: Finding
    samples: Samples | None = None

    def play(self, settings: SoundSettings) -> None:
        """Play the sentence to its end. If the speaker fails, the check of sound says so."""
        if self.samples is not None:
            with suppress(SoundError):
                volume = max(settings.volume, AUDIBLE)
                play_samples(choose_device(settings.device), self.samples, volume)


def no_piper() -> Finding:
    if is_kiosk():
        fix = _("In the project's folder, run: sudo deploy/install --voice")
    else:
        fix = _("In the project's folder, run: deploy/run voice get")
    return untested(_("Piper is not installed."), fix)


def missing_voice(data: Path | None, language: str) -> Finding | None:
    """Whether Piper, or a voice for this language, still has to be installed."""
    if not has_piper():
        return no_piper()
    if not find_voice(data, language):
        text = _("There is no voice for {language}.").format(language=LANGUAGES[language])
        return untested(text, _how_to_fetch())
    return None


def missing_for_speech(data: Path | None, settings: Settings) -> Finding | None:
    """The first thing that reading aloud needs and that is not installed."""
    if missing := missing_voice(data, settings.screen.language):
        return missing
    return None if find_player(choose_device(settings.sound.device)) else no_player()


def check_voice(data: Path | None, settings: Settings) -> VoiceCheck:
    """Takes a few seconds. A missing Piper or voice is a problem only with Voice on."""
    language = settings.screen.language
    model = find_voice(data, language)
    if missing := missing_for_speech(data, settings):
        if model:
            there = _("{voice} is installed.").format(voice=model.stem)
            missing = missing._replace(text=f"{there} {missing.text}")
        return VoiceCheck(
            missing._replace(verdict=Verdict.BAD) if settings.sound.voice else missing
        )
    assert model
    try:
        samples, seconds = try_voice(model, language)
    except VoiceError as error:
        text = _("{voice} does not speak: {reason}").format(voice=model.stem, reason=error)
        return VoiceCheck(bad(text, _how_to_fetch()))
    text = _("{voice} speaks. A second of speech takes {time} ms to make.").format(
        voice=model.stem, time=round(1000 * seconds * RATE / len(samples))
    )
    fix = "" if settings.sound.voice else _("To hear it in play, turn Voice on in Settings.")
    return VoiceCheck(good(text)._replace(fix=fix), samples)


def try_voice(model: Path, language: str) -> tuple[Samples, float]:
    """Return a sentence and the seconds that making it took, or raise `VoiceError`."""
    with closing(Piper(model)) as piper:
        piper.make("1.")
        start = perf_counter()
        samples, seconds = piper.make(TRIALS[language]), perf_counter() - start
    if not abs(samples).max(initial=0) > _SILENT:
        raise VoiceError(_("it makes only silence"))
    return samples, seconds


def _how_to_fetch() -> str:
    command = "sudo road voice get" if is_kiosk() else "road voice get"
    return _("To fetch a voice, run: {command}").format(command=command)
