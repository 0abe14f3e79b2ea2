"""A stand-in for Piper's process, whose samples spell the sentence, and an aplay to read them."""

import io
import json
import os
import time
import wave
from pathlib import Path

import numpy as np

from companion.doctor import voice as doctor
from companion.hardware import piper_process, speech
from tests.hardware.programs import only_program

# While there is a file "hold", it goes on playing.
APLAY = """
cat >heard.part; mv heard.part "heard-$(printf %03d "$(wc -l <played)")"; echo "$3" >>played
while [ -e hold ]; do sleep 0.01; done
"""


def serve(model, parent):
    with (model.parents[2] / "started").open("a") as log:
        log.write(f"{model.stem}\n")
    while True:
        sentence = parent.recv()
        if model.read_bytes() != b"model":
            parent.send("InvalidProtobuf: it is no model")
        elif sentence == "Crash.":
            os._exit(1)
        elif sentence == "Hang.":
            time.sleep(600)
        else:
            parent.send(np.frombuffer(sentence.encode(), np.uint8) * 100.0 / 32767)


def install_piper(monkeypatch, installed=True):
    monkeypatch.setattr(piper_process, "serve", serve)
    for module in (piper_process, speech, doctor):
        monkeypatch.setattr(module, "has_piper", lambda: installed)


def description(language="en"):
    return json.dumps({"espeak": {"voice": language}})


def put_voice(data: Path, language="en", model=b"model") -> None:
    (place := data / f"voices/{language}-1").mkdir(parents=True)
    (place / f"{language}_XX-test-low.onnx").write_bytes(model)
    (place / f"{language}_XX-test-low.onnx.json").write_text(description(language))


class Ear:
    def __init__(self, folder: Path, monkeypatch) -> None:
        self.folder, self.hold = folder, folder / "hold"
        folder.mkdir()
        (folder / "played").touch()
        only_program(folder, monkeypatch, "aplay", APLAY)

    @property
    def devices(self) -> list[str]:
        return (self.folder / "played").read_text().split()

    def heard(self, gain=1.0) -> list[str]:
        files = sorted(self.folder.glob("heard-*"))[: len(self.devices)]
        return [_spelt(file.read_bytes(), gain) for file in files]


def _spelt(recording: bytes, gain: float) -> str:
    with wave.open(io.BytesIO(recording)) as wav:
        samples = np.frombuffer(wav.readframes(wav.getnframes()), np.int16)
    letters = np.rint(samples / 100 / gain).astype(np.uint8)
    return "a tune" if samples.min() < 0 else letters.tobytes().decode()
