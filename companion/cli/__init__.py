"""The `road` command. Kivy and OpenCV are imported only by the commands that need them."""

import sys
from io import TextIOWrapper

import typer

from companion.cli import voice
from companion.cli.backup import backup, restore
from companion.cli.bench import bench
from companion.cli.doctor import doctor
from companion.cli.export import export
from companion.cli.play import demo, play
from companion.cli.replay import replay
from companion.cli.report import report
from companion.cli.scan import scan
from companion.core.game_type import game_types
from companion.problem import Problem
from printables import commands as printing

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play)
for command in (demo, replay, export, scan, bench, doctor, report, backup, restore):
    app.command()(command)
for game in game_types().values():
    game.add_commands(app)
app.add_typer(voice.app, name="voice")
app.add_typer(printing.app, name="print")


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack a name's letters
    try:
        app()
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(2)
