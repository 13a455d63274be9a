"""A task in Aleph's format, held open so that it can be learnt, tested and cross-validated."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ilp.deadline import OutOfTime
from ilp.errors import InputError
from ilp.files import PathLike
from ilp.general.background import PrologBackground
from ilp.general.declarations import spelt
from ilp.general.loading import load_task
from ilp.general.program import Program
from ilp.general.task_files import task_file
from ilp.general.wordnet import provide_wordnet
from ilp.learn.bitsets import Array
from ilp.learn.folds import fold_numbers, over_folds
from ilp.learn.settings import Settings
from ilp.learn.workers import run_jobs
from ilp.logic.reader import read_terms
from ilp.logic.swipl import Prolog
from ilp.logic.terms import Clause, signature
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
        self._arguments = [Path(each).absolute() if each else None for each in (self.path, examples, wordnet)]
        self._lock = threading.Lock()
        self._is_closed = False
        self._open()

    def _open(self) -> None:
        self._learner: Learner | None = None
        _, examples, wordnet = self._arguments
        self.prolog = Prolog("task_loading.pl", "questions.pl")
        with self._working():
            self.declarations, self.files = load_task(self.prolog, self.path, examples)
            self.lexicon = load_lexicon(wordnet) if self.declarations.uses_wordnet else None
            if self.lexicon:
                self.declarations.extends_wordnet = provide_wordnet(self.prolog, self.lexicon)
            self.background = PrologBackground(self.prolog, self.declarations)
            self._check_examples()

    @contextmanager
    def _working(self) -> Iterator[None]:
        """Work that is broken off leaves Prolog and the caches half done, so the next starts afresh."""
        if not self.prolog.close.alive and not self._is_closed:
            self._open()
        try:
            yield
        except OutOfTime:
            self.prolog.close()
            raise InputError(
                "the time ran out with nothing to show", str(self.path), 0, "Allow more."
            ) from None
        except BaseException:
            self.prolog.close()
            raise

    def close(self) -> None:
        self._is_closed = True
        self.prolog.close()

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
        unmatched = np.ones(len(self.background.labels), bool)
        for matching, _ in self.background.heads.values():
            unmatched &= ~matching
        if unmatched.any():
            self.prolog.run(f"questions:refuse_example({unmatched.argmax()})")

    def learn(self, **choices: Any) -> Program:
        """`choices` are `learner` and any settings, which override the task's own."""
        with self._working():
            program = self._learn(np.ones(len(self.background.labels), bool), choices, insist=True)
        if program.stopped:
            self.prolog.close()
        return program

    def evaluate(self, program: Program) -> dict[str, Any]:
        """Run the program on every example."""
        with self._working():
            return self._evaluate(program, np.arange(len(self.background.labels)))

    def cross_validate(self, folds: int, **choices: Any) -> dict[str, Any]:
        fold = partial(Problem._fold, numbers=fold_numbers(self.background.labels, folds), choices=choices)
        with self._working():
            return over_folds(list(run_jobs(fold, self, range(folds), threaded=False)))

    def _fold(self, fold: int, numbers: Array, choices: dict[str, Any]) -> dict[str, Any]:
        with self._lock:  # a cluster's worker may give its threads the same problem
            program = self._learn(numbers != fold, choices, insist=False)
            if program.stopped:  # half a theory would give a false figure
                raise OutOfTime if program.stopped == "timeout" else KeyboardInterrupt
            return self._evaluate(program, np.flatnonzero(numbers == fold))

    def _learn(self, training: Array, choices: dict[str, Any], *, insist: bool) -> Program:
        from ilp.general.learning import Learner

        if not self._learner or self._learner.choices != choices:
            self._learner = Learner(self.declarations, self.background, self.lexicon, choices)
        return self._learner.learn(training, str(self.path), insist=insist)

    def _check_program(self, program: Program) -> None:
        if self.lexicon and program.wordnet not in ("", self.lexicon.version):
            cause = f"the theory has the ids of WordNet {program.wordnet}, not of {self.lexicon.version}"
            raise InputError(cause, program.source, remedy="Name that WordNet with --wordnet.")
        targets = self.background.targets
        heads = (Clause.from_term(each.term).head for each in read_terms(program.program))
        if program.rules and not any(signature(head) in targets for head in heads):
            cause = f"the theory has no clause for {' or '.join(map(spelt, targets))}"
            raise InputError(cause, program.source, remedy="Name the theory of this task.")

    def _evaluate(self, program: Program, examples: Array) -> dict[str, Any]:
        self._check_program(program)
        self.background.use(Settings().updated(**self.declarations.settings), limit_depth=False)
        self.background.begin()
        self.background.add_clauses(program.program, program.source)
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
