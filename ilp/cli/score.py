"""`ilp score`: how near the tags are to gold senses."""

import json

from ilp.cli.options import Data, Json, TheoryFile, WordNet
from ilp.cli.tag import MethodChoice, MinProbability, TaggerFile, open_tagger
from ilp.tagging.methods import Method


def command(
    data: Data,
    theory: TheoryFile = None,
    method: MethodChoice = Method.ranked,
    min_probability: MinProbability = 0,
    tagger: TaggerFile = None,
    wordnet: WordNet = None,
    as_json: Json = False,
) -> None:
    """Score the tags against gold senses, by the hypernym distance.

    DATA needs a column verb_sense, noun1_sense or noun2_sense, as brown:dev and brown:test have.
    """
    from ilp.attachment.reading import read_chunks
    from ilp.report.scores import format_scores
    from ilp.tagging.scoring import score

    with open_tagger(method, theory, tagger, wordnet, min_probability) as chosen:
        figures = score(chosen, read_chunks(data))
    print(json.dumps(figures, indent=2) if as_json else format_scores(figures))
