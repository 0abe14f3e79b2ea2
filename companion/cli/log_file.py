"""The log that goes with a bug report."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path


class _QuietFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            super().emit(record)


def log_errors(file: Path) -> None:
    """Log errors to the terminal and, if it can be written, to a file of limited size."""
    # The file is opened only when there is something to write, so a read-only disk is no obstacle.
    handlers: list[logging.Handler] = [
        logging.StreamHandler(),
        _QuietFile(file, "a", 500_000, 1, "utf-8", delay=True),
    ]
    logging.basicConfig(format="%(asctime)s %(name)s: %(message)s", handlers=handlers)
