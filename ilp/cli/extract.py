"""`ilp extract`: quadruples from a treebank."""

from typing import Annotated

from typer import Argument

from ilp.cli.options import Output

Treebank = Annotated[
    str, Argument(metavar="FILE.conllu", help="A treebank, or - for standard input.", show_default=False)
]


def command(treebank: Treebank, output: Output = None) -> None:
    """List a treebank's quadruples with their attachment, sentence and token ids.

    The trees are in CoNLL-U, with the relations of Universal Dependencies or of spaCy.
    """
    from ilp.attachment.extraction import COLUMNS
    from ilp.attachment.reading import read_treebank
    from ilp.attachment.writing import TableWriter
    from ilp.files import writing
    from ilp.progress import log

    rows = 0
    with writing(output, [treebank]) as file:
        writer = TableWriter(file)
        for table in read_treebank(treebank):
            writer.write(table.columns)
            rows += len(table)
        writer.write(dict.fromkeys(COLUMNS, ()))  # an empty file still gets its header
    log.info("Quadruples found: %s.", f"{rows:,}")
