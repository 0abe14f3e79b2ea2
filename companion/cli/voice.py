"""`road voice get`: the one command that uses the network."""

from typing import Annotated

import typer

from companion.cli.doctor import at_a_terminal
from companion.core.options import Data, data_folder
from companion.core.progress_bar import progress
from companion.language import LANGUAGES
from companion.problem import Problem
from companion.store.disk import sync
from companion.store.settings import load_settings
from companion.store.text_file import os_cause, write_text
from companion.store.voices import description_of, new_voice

app = typer.Typer(help="The voice that reads the game aloud.", no_args_is_help=True)


@app.command()
def get(
    context: typer.Context,
    voice: Annotated[
        str | None,
        typer.Argument(
            help="A name in rhasspy/piper-voices, such as en_GB-cori-high, or a folder or an .onnx"
            " file. By default, a voice for the screen's language."
        ),
    ] = None,
    data: Data = None,
) -> None:
    """Show a voice's terms, then fetch it or copy it from a folder. A language has one voice."""
    from companion.cli import voice_sources as sources
    from companion.doctor.voice import no_piper, try_voice
    from companion.hardware import piper_process

    folder = data_folder(context, data)
    settings = load_settings(folder)
    if not piper_process.has_piper():  # a voice is tried before it takes another's place
        missing = no_piper()
        raise Problem(
            f"{missing.text} {missing.fix}\nWith pip, it is the extra road-companion[voice]."
        )
    source = sources.source_of(voice or sources.DEFAULTS[settings.screen.language])
    description = source.description()
    language = sources.language_of(source.name, description)
    print(terms := sources.terms_of(source.name, source.model_card()), end="\n\n", flush=True)
    if isinstance(source, sources.HubVoice) and at_a_terminal():
        typer.confirm(f"Fetch {source.name} under these terms?", abort=True)
    try:
        with new_voice(folder, language) as draft:
            model = draft / f"{source.name}.onnx"
            write_text(description_of(model), description)
            write_text(draft / "TERMS.txt", f"{terms}\n")
            with model.open("wb") as file, progress(source.name) as report:
                source.copy_model(file, report)
            sync(model)
            try_voice(model, language)
    except piper_process.VoiceError as error:
        raise Problem(f"{source.name} does not speak, so nothing was changed: {error}") from None
    except OSError as error:
        raise Problem(f"{source.name} was not saved in {folder}: {os_cause(error)}") from None
    print(f"{source.name} is now the voice for {LANGUAGES[language]}.")
    if language != settings.screen.language:
        print("It speaks only while the screen is in that language.")
    if not settings.sound.voice:
        print("To hear it, turn Voice on in Settings.")
