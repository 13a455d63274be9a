"""`ilp annotate`: gold senses by hand, with suggestions."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from ilp.cli.options import Data, TheoryFile, WordNet
from ilp.cli.tag import TaggerFile, open_tagger
from ilp.errors import InputError
from ilp.files import check_output
from ilp.progress import log
from ilp.tagging.methods import Ask, Method

ASK_HELP = (
    "missing: what DATA lacks. skipped: also what you skipped. all: also what DATA gives, to review it."
)


def command(
    data: Data,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="The gold file, to begin or to go on with.")
    ],
    ask: Annotated[Ask, Option(help=ASK_HELP)] = Ask.missing,
    theory: TheoryFile = None,
    tagger: TaggerFile = None,
    wordnet: WordNet = None,
) -> None:
    """Choose attachments and senses by hand, from ranked suggestions.

    Each answer is saved at once, and the same command resumes. --wordnet adds the glosses.
    """
    from ilp.attachment.reading import read_table
    from ilp.attachment.table import SENSE_COLUMNS
    from ilp.cli.interview import interview
    from ilp.tagging.annotation import Annotation

    check_output(output, [data, theory, tagger, wordnet])
    if str(output) == "-" or (output.exists() and not output.is_file()):
        raise InputError("is not a file that can be resumed from", str(output), remedy="Name a plain file.")
    if not sys.stderr.isatty():
        raise InputError("annotating needs a terminal", remedy="For tags without questions, use `ilp tag`.")
    with open_tagger(Method.ranked, theory, tagger, wordnet, 0) as chosen:
        annotation = Annotation(read_table(data), output, chosen.lexicon, ask)
        with suppress(KeyboardInterrupt):
            interview(annotation, chosen)
    rows = annotation.saved_rows()
    senses = sum(bool(cells[name]) for cells in rows for name in SENSE_COLUMNS)
    log.info(
        "%s has %s of %s rows. Senses: %s.",
        output,
        *map("{:,}".format, (len(rows), len(annotation.data), senses)),
    )
    if annotation.question:
        log.info("Stopped at row %s. The same command resumes.", f"{annotation.question.row + 1:,}")
    else:
        log.info(
            "Nothing is left to ask. `--ask skipped` asks again; `--ask all` reviews what the data gives."
        )
