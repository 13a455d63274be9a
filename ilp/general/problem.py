"""A task in Aleph's format, held open so that it can be learnt, tested and cross-validated."""

import threading
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ilp.errors import InputError
from ilp.files import PathLike
from ilp.general.background import PrologBackground
from ilp.general.loading import load_task
from ilp.general.program import Program
from ilp.general.task_files import task_file
from ilp.general.wordnet import provide_wordnet
from ilp.learn.bitsets import Array
from ilp.learn.folds import fold_numbers, over_folds
from ilp.learn.workers import run_jobs
from ilp.logic.swipl import Prolog
from wordnet_bk import load_lexicon

if TYPE_CHECKING:
    from ilp.general.learning import Learner


class Problem:
    """Each has a SWI-Prolog of its own, which ends with the `with` block.

    `examples` is the stem of a .f and a .n file to use in place of the task's own examples.
    """

    def __init__(
        self, path: PathLike, examples: PathLike | None = None, wordnet: PathLike | None = None
    ) -> None:
        self.path = task_file(path) or Path(path)
        self._arguments = [each and Path(each).absolute() for each in (self.path, examples, wordnet)]
        self._lock = threading.Lock()
        self._learner: Learner | None = None
        self.prolog = Prolog("task_loading.pl", "questions.pl")
        self.close = self.prolog.close
        try:
            self.declarations, self.files = load_task(
                self.prolog, self.path, Path(examples) if examples else None
            )
            self.lexicon = load_lexicon(wordnet) if self.declarations.uses_wordnet else None
            if self.lexicon:
                provide_wordnet(self.prolog, self.lexicon)
            self.background = PrologBackground(self.prolog, self.declarations)
            self._check_examples()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return Problem, tuple(self._arguments)

    def _check_examples(self) -> None:
        if not len(self.background.labels):
            remedy = f"Put them in {self.path.stem}.f, or between `:- begin_in_pos.` and `:- end_in_pos.`"
            raise InputError("the task has no examples", str(self.path), remedy=remedy)
        matched = np.any(
            [np.zeros(len(self.background.labels)), *(each for each, _ in self.background.heads.values())],
            axis=0,
        )
        for number in np.flatnonzero(~matched)[:1].tolist():
            refusal = "server:refuse('the example ~q fits no modeh', [Atom], Place)"
            self.prolog.run(f"task_loading:example({number}, _, Atom, Place), {refusal}")

    def learn(self, **choices: Any) -> Program:
        """`choices` are `learner` and any settings, which override the task's own."""
        return self._learn(np.ones(len(self.background.labels), bool), choices, insist=True)

    def evaluate(self, program: Program) -> dict[str, Any]:
        """Run the program on every example."""
        return self._evaluate(program, np.arange(len(self.background.labels)))

    def cross_validate(self, folds: int, **choices: Any) -> dict[str, Any]:
        numbers = fold_numbers(self.background.labels, folds)
        return over_folds(
            list(
                run_jobs(
                    partial(Problem._fold, numbers=numbers, choices=choices),
                    self,
                    range(folds),
                    threaded=False,
                )
            )
        )

    def _fold(self, fold: int, numbers: Array, choices: dict[str, Any]) -> dict[str, Any]:
        with self._lock:  # a cluster's worker may give its threads the same problem
            return self._evaluate(
                self._learn(numbers != fold, choices, insist=False), np.flatnonzero(numbers == fold)
            )

    def _learn(self, training: Array, choices: dict[str, Any], *, insist: bool) -> Program:
        from ilp.general.learning import Learner

        if not self._learner or self._learner.choices != choices:
            self._learner = Learner(self.declarations, self.background, self.lexicon, choices)
        return self._learner.learn(training, str(self.path), insist=insist)

    def _evaluate(self, program: Program, examples: Array) -> dict[str, Any]:
        if self.lexicon and program.wordnet not in ("", self.lexicon.version):
            cause = f"the theory has the ids of WordNet {program.wordnet}, which differ from those of {self.lexicon.version}"
            raise InputError(cause, program.source, remedy="Name that WordNet with --wordnet.")
        self.background.begin()
        self.background.add_clauses(program.program)
        proved, positive = self.background.proves(examples), self.background.labels[examples] == 0
        self.background.begin()
        right = int((proved == positive).sum())
        return {
            "accuracy": right / len(examples),
            "right": right,
            "examples": len(examples),
            "rules": len(program.rules),
            "true_positives": int((proved & positive).sum()),
            "false_negatives": int((~proved & positive).sum()),
            "false_positives": int((proved & ~positive).sum()),
            "true_negatives": int((~proved & ~positive).sum()),
        }
