"""The sense tagger as a scikit-learn estimator."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator

from ilp.api.data import Data, as_table, transposed
from ilp.api.theory import Theory
from ilp.attachment.native import Array
from ilp.attachment.reading import read_table
from ilp.attachment.table import SENSE_COLUMNS, Columns, Table
from ilp.files import PathLike
from ilp.tagging import scoring, training
from ilp.tagging.candidates import FIELDS
from ilp.tagging.methods import Method
from ilp.tagging.output import Sense, ranked_senses, tag_table
from ilp.tagging.sense_rules import SenseModel, load_model, save_model
from ilp.tagging.tagger import Tagger
from wordnet_bk import load_lexicon

# Three for each row, an unknown one empty. None stands for those in the columns of X.
type Senses = Iterable[Any] | None


@dataclass(repr=False, eq=False, kw_only=True)
class SenseTagger(BaseEstimator):
    """Gives the verb and the two nouns their WordNet senses, as `ilp tag` does.

    Until it is fitted it uses the file `tagger`, or the tagger that ships. With `with_brown`, `fit`
    learns from the embedded Brown training sets too.
    """

    method: str = "ranked"
    theory: Theory | None = None
    tagger: PathLike | None = None
    min_probability: float = 0
    with_brown: bool = False
    wordnet: PathLike | None = None

    def fit(self, X: Data, y: Senses = None) -> Self:
        """Only the ranked method has anything to learn."""
        tables = [_with_senses(X, y)]
        self.model_: SenseModel | None = None
        if self.method == Method.ranked:
            tables += [read_table("brown:train"), training.brown_pairs()] if self.with_brown else []
            with self._open() as tagger:
                self.model_ = training.train(tagger, tables)
        return self

    def save(self, path: PathLike) -> None:
        """Write the sense rules, for `tagger` here and `--tagger` on the command line."""
        save_model(self._open().model, path)

    def tag(self, X: Data, *, top: int = 1) -> Columns:
        """The columns of `ilp tag`, with a row for each reading."""
        with self._open(top) as tagger:
            return tag_table(tagger, as_table(X))

    def predict(self, X: Data) -> Array:
        """Three tags for each row: those of its first reading."""
        columns = self.tag(X)
        _, firsts = np.unique(np.array(columns["row"], int), return_index=True)
        return np.array([columns[f"{field}_tag"] for field in FIELDS], object).T[firsts]

    def senses(self, verb: str, noun1: str, prep: str, noun2: str) -> dict[str, list[Sense]]:
        """All the senses of `verb`, `noun1` and `noun2`, the likeliest first, with their probabilities."""
        with self._open() as tagger:
            return ranked_senses(tagger, as_table([(verb, noun1, prep, noun2)]).quadruples()[0])

    def evaluate(self, X: Data, y: Senses = None) -> dict[str, Any]:
        """The figures of `ilp score --json`."""
        with self._open() as tagger:
            return scoring.score(tagger, [_with_senses(X, y)])

    def score(self, X: Data, y: Senses = None) -> float:
        """One minus the mean hypernym distance."""
        return self.evaluate(X, y)["score"]

    def __sklearn_is_fitted__(self) -> bool:
        return True

    def _open(self, top: int = 1) -> Tagger:
        lexicon = self.theory.lexicon if self.theory else load_lexicon(self.wordnet)
        model = getattr(self, "model_", None) or (load_model(self.tagger, lexicon) if self.tagger else None)
        return Tagger(
            self.theory, lexicon, self.method, model=model, top=top, min_probability=self.min_probability
        )


def _with_senses(X: Data, y: Senses) -> Table:
    if y is None:
        return as_table(X)
    remedy = "Give the senses of the verb and the two nouns, with None for one that is unknown."
    return as_table(X, **dict(zip(SENSE_COLUMNS, transposed(y, len(FIELDS), "y", remedy), strict=True)))
