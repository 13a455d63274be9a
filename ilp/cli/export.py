"""`ilp export`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ilp.cli.options import WordNet
from ilp.files import check_output, writing
from ilp.progress import log

HELP = "The tables whose words are exported. Default: every embedded set, and with --aleph rrr:train."


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="It is made if need be.", file_okay=False)],
    data: Annotated[list[str] | None, Argument(metavar="[DATA]...", help=HELP, show_default=False)] = None,
    aleph: Annotated[
        bool, Option("--aleph", help="Also write the tasks n.b and v.b in Aleph's format.")
    ] = False,
    background: Annotated[
        str, Option(metavar="NAME", help="The modes of those tasks: rich or paper.")
    ] = "rich",
    wordnet: WordNet = None,
) -> None:
    """Write the Prolog background that a theory needs. DIR/background.pl loads all of it."""
    from ilp.attachment.export import aleph_files, background_files
    from ilp.attachment.reading import EMBEDDED, read_table
    from ilp.attachment.table import concatenate
    from wordnet_bk import load_lexicon

    lexicon = load_lexicon(wordnet)
    data = data or (["rrr:train"] if aleph else list(EMBEDDED))
    tables = [read_table(source) for source in data]
    words = concatenate(tables).words()
    files = background_files((word for column in words for word in column), lexicon)
    if aleph:
        labels = [label for table in tables for label in table.attachments()]
        files |= aleph_files(words, labels, background, lexicon)
    folder.mkdir(parents=True, exist_ok=True)
    for name in files:
        check_output(folder / name, data)
    for name, text in files.items():
        with writing(folder / name) as file:
            file.write(text)
    log.info("Wrote %d files in %s.", len(files), folder)
