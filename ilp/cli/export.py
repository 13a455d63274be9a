"""`ilp export`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ilp.cli.options import WordNet
from ilp.errors import InputError
from ilp.files import check_output, reading, writing
from ilp.general.task_files import task_among
from ilp.progress import log

HELP = (
    "The tables whose words are exported, or one task in Aleph's format. "
    "Default: every embedded set, and with --aleph rrr:train."
)
WORDS = "For a task that uses WordNet: more words to export, one to a line."


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="It is made if need be.", file_okay=False)],
    data: Annotated[list[str] | None, Argument(metavar="[DATA]...", help=HELP, show_default=False)] = None,
    aleph: Annotated[
        bool, Option("--aleph", help="Also write the tasks n.b and v.b in Aleph's format.")
    ] = False,
    background: Annotated[
        str, Option(metavar="NAME", help="The modes of those tasks: rich or paper.")
    ] = "rich",
    words: Annotated[Path | None, Option("--words", metavar="FILE", help=WORDS)] = None,
    wordnet: WordNet = None,
) -> None:
    """Write the Prolog background that a theory needs. DIR/background.pl loads all of it."""
    data = data or []
    if task := task_among(data) if data else None:
        if aleph:
            raise InputError("is in Aleph's format already", str(task), remedy="Leave out --aleph.")
        files, data = _of_task(task, folder, words, wordnet)
    elif words:
        raise InputError("--words is for a task in Aleph's format", remedy="Name a table as DATA.")
    else:
        files = _of_tables(data, aleph, background, wordnet)
    folder.mkdir(parents=True, exist_ok=True)
    for name in files:
        check_output(folder / name, [*data, words, wordnet])
    for name, text in files.items():
        with writing(folder / name) as file:
            file.write(text)
    log.info("Wrote %d files in %s.", len(files), folder)


def _of_task(
    task: Path, folder: Path, words: Path | None, wordnet: Path | None
) -> tuple[dict[str, str], list[str]]:
    """The files to write, and those that the task reads."""
    from ilp.general.export import task_background_files
    from ilp.general.problem import Problem

    more = []
    if words:
        with reading(words) as file:
            more = file.read().split()
    with Problem(task, wordnet=wordnet) as problem:
        return task_background_files(problem, folder, more), problem.files


def _of_tables(data: list[str], aleph: bool, background: str, wordnet: Path | None) -> dict[str, str]:
    from ilp.attachment.export import aleph_files, background_files
    from ilp.attachment.reading import EMBEDDED, read_table
    from ilp.attachment.table import concatenate
    from wordnet_bk import load_lexicon

    lexicon = load_lexicon(wordnet)
    tables = [read_table(source) for source in data or (["rrr:train"] if aleph else EMBEDDED)]
    words = concatenate(tables).words()
    files = background_files((word for column in words for word in column), lexicon)
    if aleph:
        labels = [label for table in tables for label in table.attachments()]
        files |= aleph_files(words, labels, background, lexicon)
    return files
