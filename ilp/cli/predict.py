"""`ilp predict`"""

from typing import Annotated

from typer import Option

from ilp.cli.options import Data, Engine, EngineChoice, Output, TheoryFile, WordNet
from ilp.files import writing

DISAGREEMENTS = (
    "List only the rows whose attachment the theory disputes, the surest first, each with its rule."
)


def command(
    data: Data,
    theory: TheoryFile = None,
    engine: EngineChoice = Engine.native,
    disagreements: Annotated[bool, Option("--disagreements", help=DISAGREEMENTS)] = False,
    output: Output = None,
    wordnet: WordNet = None,
) -> None:
    """Attach each prepositional phrase, and write a table with the probability and the deciding rule."""
    from ilp.attachment.prediction import Predictor
    from ilp.attachment.reading import read_chunks
    from ilp.attachment.theory_file import load_theory
    from ilp.attachment.writing import TableWriter
    from ilp.report.predictions import disputed_rows, predicted_rows
    from wordnet_bk import load_lexicon

    lexicon = load_lexicon(wordnet)
    with (
        Predictor(load_theory(theory, lexicon), lexicon, engine) as predictor,
        writing(output, [data, theory, wordnet]) as file,
    ):
        writer = TableWriter(file)
        if disagreements:
            writer.write(disputed_rows(read_chunks(data), predictor, lexicon))
        else:
            for table in read_chunks(data):
                writer.write(predicted_rows(table, predictor.decide(table.words())))
