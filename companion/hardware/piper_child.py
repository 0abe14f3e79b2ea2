"""The process that runs Piper. Piper is under the GPL, so no other process ever imports it."""

import json
import logging
import os
from collections.abc import Callable
from math import gcd
from multiprocessing.connection import Connection
from pathlib import Path

import numpy as np

from companion.hardware.heap import release_large_blocks_at_once, trim_heap
from companion.hardware.synthesis import RATE, Samples
from companion.store.voices import description_of

_THREADS = 2  # of a Pi's four cores, the screen and the camera keep the others
_PAUSE = 0.2  # seconds after a sentence
_PEAK = 0.6  # this makes speech about as loud as the tunes


def serve(model: Path, parent: Connection) -> None:
    """Answer each sentence with its samples, or with what went wrong."""
    try:
        speak = _load(model)
        while True:
            parent.send(speak(parent.recv()))
    except Exception as error:  # if the parent has gone, this send fails too and ends the child
        parent.send(f"{type(error).__name__}: {error}")


def _load(model: Path) -> Callable[[str], Samples]:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or ONNX Runtime reports to Microsoft as it loads
    release_large_blocks_at_once()
    logging.disable(logging.WARNING)
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    # Piper's own `load` takes every core, and keeps the most memory that it ever needed.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = _THREADS
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 4
    session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    config = PiperConfig.from_dict(json.loads(description_of(model).read_bytes()))
    voice = PiperVoice(session, config)

    def speak(text: str) -> Samples:
        trim_heap()
        parts = [chunk.audio_float_array for chunk in voice.synthesize(text)]
        pause = np.zeros(round(_PAUSE * config.sample_rate))
        return _PEAK * resampled(np.concatenate([*parts, pause]), config.sample_rate)

    return speak


def resampled(samples: Samples, rate: int) -> Samples:
    """Convert to the tunes' sample rate, so that any speaker that plays them can play speech."""
    step = rate // gcd(rate, RATE)  # so many samples make a whole number at the new rate
    size = len(samples) + -len(samples) % step
    new_size = size * RATE // rate
    return np.fft.irfft(np.fft.rfft(samples, size), new_size) * (new_size / size)
