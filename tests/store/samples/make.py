"""Write the sample games file of the current version: python -m tests.store.samples.make

Run it once, for a release. A released sample stands for players' files, and is never made again.
"""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.bench.storage import new_bot_game, play_turn
from companion.hardware.clock import today
from companion.store.database import FILE_NAME
from companion.store.games import VERSION, Store

SAMPLE = Path(__file__).with_name(f"version-{VERSION}.sqlite3")


def main() -> None:
    with TemporaryDirectory() as folder:
        for kind in ("journey", "convoy"):
            demo = ["demo", "--auto", "--seed", "1", "--game", kind, "--data", folder]
            command = [sys.executable, "-c", "from companion.cli import main; main()", *demo]
            subprocess.run(
                command,
                env=os.environ | {"SDL_VIDEODRIVER": "offscreen"},
                check=True,
                capture_output=True,
            )
        with closing(Store(Path(folder), today=today)) as store:
            *finished, abandoned, unfinished = [new_bot_game(store, seed) for seed in range(5)]
            for game in finished:
                while not game.state.outcome:
                    play_turn(game)
            for _turn in range(20):
                play_turn(unfinished)
            unfinished.undo()
            store.mark_advised(unfinished.stored.id)
            store.set_name(finished[0].stored.id, "Zoé's #1")
            store.set_campaign([1], "The Salt Run")
            store.set_deleted(finished[1].stored.id, True)
            store.set_abandoned(abandoned.stored.id, True)
            records = [store.record(store.game(n + 1)) for n in range(unfinished.stored.id)]
        shutil.copy(Path(folder) / FILE_NAME, SAMPLE)
    SAMPLE.with_suffix(".txt").write_text("\n".join(records))


if __name__ == "__main__":
    main()
