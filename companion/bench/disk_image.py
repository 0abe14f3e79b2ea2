"""A disk that can lose its power: an ext4 image on a loop device. Mounting it takes root."""

import subprocess
from pathlib import Path

_SIZE = "96M"
# The kernel must not save what the app has left unsynced, either in time or ahead of a rename.
_WITH_JOURNAL = "loop,commit=600,noauto_da_alloc"
_WITHOUT_JOURNAL = "loop,noauto_da_alloc"


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


class DiskImage:
    """The image file holds what has reached the disk. All else is in the system's cache."""

    def __init__(self, folder: Path, *, journal: bool) -> None:
        self.folder, self._journal = folder, journal
        self._image, self._at_cut = folder.with_suffix(".img"), folder.with_suffix(".cut")
        folder.mkdir()
        self.format()

    def format(self) -> None:
        self.close()
        self._image.unlink(missing_ok=True)
        features = "has_journal" if self._journal else "^has_journal"
        options = "-q", "-b", "4096", "-O", features, "-E", "lazy_itable_init=0"
        _run("mkfs.ext4", *options, self._image, _SIZE)
        self._mount()

    def cut_power(self) -> None:
        """Note what the disk holds now. Whatever writes to it must have been stopped."""
        _run("cp", "--sparse=always", self._image, self._at_cut)

    def power_on(self) -> None:
        """Mount the disk as it was at the cut, with no file system check."""
        self.close()
        self._at_cut.replace(self._image)
        self._mount()

    def close(self) -> None:
        if self.folder.is_mount():
            _run("umount", self.folder)

    def _mount(self) -> None:
        options = _WITH_JOURNAL if self._journal else _WITHOUT_JOURNAL
        _run("mount", "-o", options, self._image, self.folder)
