"""`ilp tag`: the senses of the verb and the two nouns."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ilp.cli.options import Data, Output, TheoryFile, WordNet
from ilp.tagging.methods import Method

if TYPE_CHECKING:
    from ilp.tagging.tagger import Tagger

MethodChoice = Annotated[Method, Option("--method", help="How the senses are chosen.")]
TaggerFile = Annotated[
    Path | None, Option("--tagger", metavar="FILE", help="From `ilp train`. Without it, the one that ships.")
]
MinProbability = Annotated[
    float, Option(metavar="P", help="Climb to the most specific hypernym that has this probability.")
]


def open_tagger(
    method: Method, theory: Path | None, model: Path | None, wordnet: Path | None, least: float, top: int = 1
) -> Tagger:
    from ilp.attachment.theory_file import load_theory
    from ilp.tagging.sense_rules import load_model
    from ilp.tagging.tagger import Tagger
    from wordnet_bk import load_lexicon

    lexicon = load_lexicon(wordnet)
    rules = load_theory(theory, lexicon) if theory else None
    senses = load_model(model, lexicon) if model else None
    return Tagger(rules, lexicon, method, model=senses, top=top, min_probability=least)


def command(
    data: Data,
    theory: TheoryFile = None,
    method: MethodChoice = Method.ranked,
    top: Annotated[int, Option(metavar="K", help="Give each word's K likeliest senses, a row each.")] = 1,
    min_probability: MinProbability = 0,
    misc: Annotated[
        bool, Option("--misc", help="Copy the CoNLL-U file DATA, with the senses in its MISC column.")
    ] = False,
    tagger: TaggerFile = None,
    wordnet: WordNet = None,
    output: Output = None,
) -> None:
    """Tag the verb and the two nouns of each quadruple with WordNet senses.

    A row that has no attachment is given the one that the theory predicts.
    """
    from ilp.attachment.misc_column import write_misc
    from ilp.attachment.reading import read_chunks
    from ilp.attachment.writing import TableWriter
    from ilp.files import writing
    from ilp.progress import log
    from ilp.tagging.output import tag_table, tag_tokens
    from ilp.tagging.tagger import ROWS_AT_ONCE

    with (
        open_tagger(method, theory, tagger, wordnet, min_probability, top) as chosen,
        writing(output, [data, theory, tagger, wordnet]) as file,
    ):
        if misc:
            log.info("Words tagged: %s.", f"{write_misc(data, file, partial(tag_tokens, chosen)):,}")
            return
        writer, done = TableWriter(file), 0
        for table in read_chunks(data, ROWS_AT_ONCE):
            writer.write(tag_table(chosen, table, done + 1))
            done += len(table)
