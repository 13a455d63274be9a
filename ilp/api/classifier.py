"""The attachment learners as a scikit-learn classifier."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from ilp.api.data import Data, as_table
from ilp.api.extending import extended
from ilp.api.theory import Theory
from ilp.attachment.native import Array
from ilp.attachment.quadruple import ATTACHMENTS
from ilp.deadline import time_limit
from ilp.errors import InputError
from ilp.files import PathLike
from ilp.learn.settings import SETTING_NAMES
from ilp.learn.workers import workers
from wordnet_bk import load_lexicon

# scikit-learn's own tools, such as cross_val_predict, number the classes before they call fit.
_SPELLINGS = (ATTACHMENTS, ("n", "v"), ("noun", "verb"), (0, 1))


@dataclass(repr=False, eq=False, kw_only=True)
class AttachmentClassifier(ClassifierMixin, BaseEstimator):
    """Learns whether a phrase attaches to the noun (N) or the verb (V). The rules are in `theory_`.

    The parameters are the options of `ilp learn`, and `settings` takes any other by its name.
    A setting left at None is the learner's own, and `math.inf` lifts a limit.
    """

    learner: str = "weighted"
    background: str = "rich"
    clauselength: int | None = None
    noise: float | None = None
    minacc: float | None = None
    minpos: int | None = None
    evalfn: str | None = None
    m: float | None = None
    seeds: float | None = None
    prune: int | None = None
    max_rules: float | None = None
    l2: float | None = None
    settings: Mapping[str, Any] | None = None
    timeout: float | None = None
    threads: int | None = None
    scheduler: str | None = None
    engine: str = "native"
    wordnet: PathLike | None = None

    @classmethod
    def from_theory(cls, theory: Theory) -> Self:
        """A classifier that is fitted already."""
        fitted = cls(wordnet=theory.lexicon.directory)
        if theory.learner and theory.background:
            fitted.set_params(learner=theory.learner, background=theory.background, settings=theory.settings)
        fitted.theory_, fitted.classes_ = theory, np.array(ATTACHMENTS)
        return fitted

    def fit(
        self, X: Data, y: Iterable[Any] | None = None, sample_weight: Iterable[float] | None = None
    ) -> Self:
        """Without `y` or `sample_weight`, the columns `attachment` and `weight` of `X` serve."""
        from ilp.attachment.learning import learn_theory  # it brings numba

        given: dict[str, Iterable[Any]] = {} if sample_weight is None else {"weight": sample_weight}
        classes: tuple[Any, ...] = ATTACHMENTS
        if y is not None:
            classes, given["attachment"] = _as_attachments(y)
        table, lexicon = as_table(X, **given), load_lexicon(self.wordnet)
        named = {name: getattr(self, name, None) for name in ("learner", "background", *SETTING_NAMES)}
        choices = dict(self.settings or {}) | {name: each for name, each in named.items() if each is not None}
        with workers(self.threads, self.scheduler), time_limit(self.timeout):
            theory = learn_theory(
                table.words(), table.attachments(), table.weights(), lexicon=lexicon, **choices
            )
        self.theory_: Theory = extended(Theory, theory, lexicon=lexicon)
        self.classes_: Array = np.array(classes)
        if theory.stopped == "interrupt":  # the theory so far is kept, but a grid search must not go on
            raise KeyboardInterrupt
        return self

    def predict(self, X: Data) -> Array:
        check_is_fitted(self)
        return self.classes_[np.where(self.theory_.decide(X, engine=self.engine).is_noun, 0, 1)]

    def predict_proba(self, X: Data) -> Array:
        """A column for the noun, then one for the verb."""
        check_is_fitted(self)
        is_noun, probability, _ = self.theory_.decide(X, engine=self.engine)
        for_noun = np.where(is_noun, probability, 1 - probability)
        return np.column_stack((for_noun, 1 - for_noun))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.categorical = True
        tags.classifier_tags.multi_class = False
        return tags


def _as_attachments(y: Iterable[Any]) -> tuple[tuple[Any, ...], list[str]]:
    """The two classes as `y` spells them, and its labels as N and V."""
    labels = np.array(y if hasattr(y, "__len__") else list(y), object).ravel().tolist()
    for classes in _SPELLINGS:
        if set(labels) <= set(classes):
            return classes, list(map(dict(zip(classes, ATTACHMENTS, strict=True)).__getitem__, labels))
    found = ", ".join(sorted(set(map(repr, labels)))[:5])
    raise InputError(f"the labels cannot be {found}", "y", remedy="Give N and V, or 0 (the noun) and 1.")
