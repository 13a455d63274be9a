"""`ilp explain`"""

import json
from typing import Annotated

from typer import Argument, Option

from ilp.cli.options import Engine, EngineChoice, Json, TheoryFile, WordNet
from ilp.cli.show import Examples
from ilp.cli.tag import TaggerFile


def command(
    verb: Annotated[str, Argument(metavar="VERB")],
    noun1: Annotated[str, Argument(metavar="NOUN", help="The verb's object.")],
    prep: Annotated[str, Argument(metavar="PREP")],
    noun2: Annotated[str, Argument(metavar="NOUN", help="The preposition's object.")],
    theory: TheoryFile = None,
    examples: Examples = "rrr:train",
    top: Annotated[int, Option(metavar="N", min=1, help="Rules on each side, and senses of each word.")] = 3,
    as_json: Json = False,
    engine: EngineChoice = Engine.native,
    tagger: TaggerFile = None,
    wordnet: WordNet = None,
) -> None:
    """Say why a phrase attaches as it does, and what its words mean: ilp explain eat soup with spoon"""
    from ilp.attachment.theory_file import load_theory
    from ilp.report.explanation import explanation_record, format_explanation
    from ilp.tagging.explanation import explain
    from ilp.tagging.sense_rules import load_model
    from wordnet_bk import load_lexicon

    lexicon = load_lexicon(wordnet)
    model = load_model(tagger, lexicon) if tagger else None
    words = verb, noun1, prep, noun2
    found = explain(
        words, load_theory(theory, lexicon), lexicon, examples=examples, model=model, engine=engine
    )
    print(json.dumps(explanation_record(found)) if as_json else format_explanation(found, top))
