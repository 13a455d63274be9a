"""`ilp evaluate`"""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from ilp.cli.learning_options import Learning, with_learning_options
from ilp.cli.options import Data, Engine, EngineChoice, Json, TheoryFile, WordNet
from ilp.errors import InputError
from ilp.general.task_files import task_file
from ilp.report.accuracy import format_accuracy

TEST = "For a task: test on STEM.f and STEM.n, in place of its own examples."
FOLDS = "Cross-validate a learner in K folds, in place of testing a theory."


@with_learning_options
def command(
    data: Data,
    theory: TheoryFile = None,
    engine: EngineChoice = Engine.native,
    folds: Annotated[int | None, Option("--folds", metavar="K", min=2, help=FOLDS)] = None,
    test: Annotated[Path | None, Option("--test", metavar="STEM", help=TEST)] = None,
    as_json: Json = False,
    wordnet: WordNet = None,
    *,
    learning: Learning,
) -> None:
    """Measure a theory's accuracy on labelled quadruples or on a task in Aleph's format."""
    if folds and theory:
        raise InputError("--folds learns its own theories", remedy="Leave out --theory or --folds.")
    if learning.choices and not folds:
        raise InputError(f"{next(iter(learning.choices))} is an option of learning", remedy="Add --folds K.")
    with learning.running():
        if task := task_file(data):
            figures = _on_task(task, test, theory, folds, wordnet, learning.choices)
        elif test:
            raise InputError("--test is for a task in Aleph's format", remedy="Name the test table as DATA.")
        else:
            figures = _on_quadruples(data, theory, engine, folds, wordnet, learning.choices)
    print(json.dumps(figures) if as_json else format_accuracy(figures))
    if "weighted_accuracy" in figures and not as_json:
        print(f"\nWith each row counted by its weight, the accuracy is {figures['weighted_accuracy']:.2%}.")


def _on_task(
    task: Path,
    test: Path | None,
    theory: Path | None,
    folds: int | None,
    wordnet: Path | None,
    choices: dict[str, Any],
) -> dict[str, Any]:
    from ilp.general.problem import Problem
    from ilp.general.program import load_program

    if not (theory or folds):
        raise InputError("there is no theory to test", str(task), remedy="Add --theory FILE or --folds K.")
    with Problem(task, test, wordnet) as problem:
        return (
            problem.evaluate(load_program(theory))
            if theory
            else problem.cross_validate(folds or 0, **choices)
        )


def _on_quadruples(
    data: str,
    theory: Path | None,
    engine: str,
    folds: int | None,
    wordnet: Path | None,
    choices: dict[str, Any],
) -> dict[str, Any]:
    from ilp.attachment.evaluation import evaluate
    from ilp.attachment.prediction import Predictor
    from ilp.attachment.reading import read_chunks, read_table
    from ilp.attachment.theory_file import load_theory
    from wordnet_bk import load_lexicon

    lexicon = load_lexicon(wordnet)
    if folds:
        from ilp.attachment.validation import cross_validate

        return cross_validate(read_table(data), folds, lexicon, **choices)
    with Predictor(load_theory(theory, lexicon), lexicon, engine) as predictor:
        return evaluate(predictor, read_chunks(data))
