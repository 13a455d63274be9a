"""`ilp learn`"""

from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import Annotated

from typer import Argument, Exit

from ilp.cli.learning_options import Learning, with_learning_options
from ilp.cli.options import Output, WordNet
from ilp.files import check_output, writing
from ilp.general.task_files import task_among
from ilp.progress import log

HELP = "Tables of labelled quadruples (default: rrr:train), or one task in Aleph's format."


@with_learning_options
def command(
    data: Annotated[list[str] | None, Argument(metavar="[DATA]...", help=HELP, show_default=False)] = None,
    output: Output = None,
    wordnet: WordNet = None,
    *,
    learning: Learning,
) -> None:
    """Learn a theory, and write it as Prolog."""
    from wordnet_bk import load_lexicon

    data = data or ["rrr:train"]
    check_output(output, [*data, wordnet])
    with learning.running():
        if task := task_among(data):
            from ilp.general.problem import Problem

            with ThreadPoolExecutor() as pool:  # numba is imported while Prolog loads the task
                pool.submit(import_module, "ilp.general.learning")
                problem = Problem(task, wordnet=wordnet)
            with problem:
                check_output(output, problem.files)
                learnt = problem.learn(**learning.choices)
            program, rules, stopped = learnt.program, len(learnt.rules), learnt.stopped
        else:
            from ilp.attachment.learning import examples_in, learn_theory

            theory = learn_theory(*examples_in(data), lexicon=load_lexicon(wordnet), **learning.choices)
            program, rules, stopped = theory.program, len(theory.rules), theory.stopped
    with writing(output) as file:
        file.write(program)
    log.info("Learnt %s rule%s%s.", f"{rules:,}", "s" * (rules != 1), f", in {output}" if output else "")
    if stopped == "interrupt":
        raise Exit(130)
