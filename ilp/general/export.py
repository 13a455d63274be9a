"""What a stock SWI-Prolog needs to run the theory of a task, as Prolog files by name."""

import os
from collections.abc import Iterable
from pathlib import Path

from ilp.files import PROLOG_FOLDER
from ilp.general.problem import Problem
from ilp.general.wordnet import OPEN_PREDICATES, task_words
from ilp.logic.writer import ENCODING, format_atom
from wordnet_bk.export import background_facts


def task_background_files(problem: Problem, folder: Path, words: Iterable[str]) -> dict[str, str]:
    """background.pl loads the others, and the task from where it is. WordNet's part has `words` too."""
    copied = ["task_loading.pl", *["wordnet.pl"] * bool(problem.lexicon)]
    files = {name: (PROLOG_FOLDER / name).read_text("utf-8") for name in copied}
    if problem.lexicon:
        files |= background_facts(problem.lexicon, [*task_words(problem.prolog), *words])
    lines = [
        ENCODING,
        "% The background of a task, without what it says to Aleph. Load its theory after this.",
        ":- set_prolog_flag(encoding, utf8).",
        *[f":- {OPEN_PREDICATES}."] * bool(problem.lexicon),
        *(f":- ensure_loaded({format_atom(name)})." for name in files),
        f":- load_background({format_atom(os.path.relpath(problem.path.resolve(), folder.resolve()))}).",
    ]
    return files | {"background.pl": "\n".join(lines) + "\n"}
