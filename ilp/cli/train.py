"""`ilp train`: the ranked tagger, from gold senses."""

from typing import Annotated

from typer import Argument

from ilp.cli.options import Output, TheoryFile, WordNet
from ilp.cli.tag import open_tagger
from ilp.tagging.methods import Method

Gold = Annotated[
    list[str] | None,
    Argument(metavar="[DATA]...", help="Rows with gold senses. Without any, brown:train and brown:pairs."),
]


def command(
    data: Gold = None, output: Output = None, theory: TheoryFile = None, wordnet: WordNet = None
) -> None:
    """Train the ranked tagger on gold senses, for `ilp tag --tagger`.

    To add your rows to what the shipped tagger knows, name brown:train and brown:pairs beside your file.
    """
    from ilp.attachment.reading import read_table
    from ilp.files import check_output
    from ilp.progress import log
    from ilp.tagging.sense_rules import save_model
    from ilp.tagging.training import PAIRS, brown_pairs, train

    sources = data or ["brown:train", PAIRS]
    check_output(output, [*sources, theory, wordnet])
    tables = [brown_pairs() if source == PAIRS else read_table(source) for source in sources]
    with open_tagger(Method.ranked, theory, None, wordnet, 0) as tagger:
        model = train(tagger, tables)
    save_model(model, output)
    log.info("Learnt %s sense rules from %s rows.", f"{len(model.keys):,}", f"{sum(map(len, tables)):,}")
