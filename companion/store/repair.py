"""Finding damage at start-up, and rebuilding the games from a backup and what is readable."""

from contextlib import closing, suppress
from pathlib import Path

from companion.language import _, ngettext
from companion.store import rows
from companion.store.auto_backup import games_in, generations, last_touch, set_aside
from companion.store.copies import Report, copy_games, salvage
from companion.store.database import FILE_NAME, copy, in_memory, peek
from companion.store.errors import FAILURES, Damage, is_damage
from companion.store.progress import Progress, read_progress, write_progress
from companion.store.swap import drafting, finish_swap, incoming
from companion.store.text_file import unused

# What start-up checks is bounded, so that it takes no longer as the file grows.
_GAMES_CHECKED = 5
_SMALL = 1_000_000  # bytes; up to this size, every page is checked
_WRITE_VERSION = 18  # the byte of SQLite's header that can make a file read-only for good


def take_other_games(folder: Path, backups: list[Path]) -> str:
    """If another installation's file has been put here, keep the backups of ours, and say so."""
    with suppress(*FAILURES), closing(peek(folder, since=1)) as db:
        with closing(peek(backups[0], since=1) if backups else in_memory()) as backup:
            game = min(rows.last_id(db), rows.last_id(backup))
            if rows.row_of(db, game).identity == rows.row_of(backup, game).identity:
                return ""
        write_progress(folder, Progress())
        kept = [set_aside(generation) for generation in backups]
        news = _("The games file comes from another device. The earlier games are in {folder}.")
        return news.format(folder=kept[0].relative_to(folder))
    return ""


def needs_repair(folder: Path, backups: list[Path]) -> bool:
    """Check the games file, without writing. Raises `StoreError` if a newer release made it."""
    path, progress = folder / FILE_NAME, read_progress(folder)
    try:
        with closing(peek(folder)) as db:
            touched = rows.last_touch(db)
            for row in rows.newest(db, _GAMES_CHECKED):
                rows.read_whole(db, row.id)
            if rows.size(db) <= _SMALL:
                rows.check_pages(db)
        if path.exists():
            with path.open("rb") as file:
                if file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:] > b"\2":
                    raise Damage
    except FAILURES as error:
        if is_damage(error):
            return True
        raise
    # A file that is gone, empty or without its log looks sound, but is behind.
    return progress.damaged or touched < max([progress.touched, *map(last_touch, backups[:1])])


def repair(folder: Path, report: Report) -> None:
    """Replace the games file, keep the damaged one aside, and store a notice for the player."""
    aside = unused(folder, "damaged-")
    news = _("The games file was gone.")
    if (folder / FILE_NAME).exists():
        news = _("The games file was damaged, and is kept in {folder}.").format(folder=aside.name)
    with drafting(incoming(aside)) as draft:
        bad, missing = rebuild(folder, draft, report)
        good = len(bad) < len(generations(folder))
        source = (
            _("The newest good backup was restored.") if good else _("There was no good backup.")
        )
        write_progress(draft, Progress(news=f"{news} {source} {missing}"))
        for generation in bad:
            set_aside(generation)
    finish_swap(folder)


def rebuild(source: Path, target: Path, report: Report) -> tuple[list[Path], str]:
    """Copy the newest good automatic backup, and add the newer games that are still readable.

    Returns the damaged backups that were passed over, and a sentence on what is missing.
    """
    bad = []
    for generation in generations(source):
        try:
            copy_games(generation, target, lambda share: report(share * 0.8))
            break
        except FAILURES as error:
            if not is_damage(error):
                raise
            bad.append(generation)
    else:
        with closing(in_memory()) as nothing:
            copy(nothing, target)
    unread = salvage(source, target, lambda share: report(0.8 + share * 0.2))
    return bad, " ".join(_missing(games_in(target), read_progress(source), unread))


def _missing(games: dict[int, rows.Row], progress: Progress, unread: set[int] | None) -> list[str]:
    gone = len({*range(1, progress.games + 1), *(unread or ())} - games.keys())
    turns = progress.head - games[progress.game].head if progress.game in games else 0
    news = []
    if gone:
        words = ngettext("{count} game is missing.", "{count} games are missing.", gone)
        news.append(words.format(count=gone))
    if turns > 0:
        words = ngettext(
            "The last game lacks its last turn.",
            "The last game lacks its last {count} turns.",
            turns,
        )
        news.append(words.format(count=turns))
    caught_up = any(0 < progress.touched <= row.touched for row in games.values())
    if not news and (not caught_up or unread is None or unread):
        news.append(_("Whatever was played after the backup may be missing."))
    elif unread and (unread & games.keys()) - {progress.game}:
        news.append(_("Other games played since the backup may be missing turns."))
    return news or [_("Nothing is missing.")]
