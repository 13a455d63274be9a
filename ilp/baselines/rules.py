"""Our own theories, behind the interface of the other systems."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ilp.attachment.learning import learn_theory
from ilp.attachment.prediction import Predictor
from ilp.attachment.quadruple import Quadruple
from ilp.attachment.theory_file import load_theory
from ilp.baselines.system import Attachments, noun_where
from wordnet_bk import load_lexicon


@dataclass
class Rules:
    """The theory that `learner` learns, or without one the theory that ships, whatever it is fitted to."""

    learner: str | None = None

    def fit(self, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> Self:
        self.theory = (
            learn_theory(list(zip(*quadruples, strict=True)), attachments, learner=self.learner)
            if self.learner
            else load_theory(None, load_lexicon())
        )
        return self

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments:
        with Predictor(self.theory, load_lexicon()) as predictor:
            return noun_where(predictor.decide(list(zip(*quadruples, strict=True))).is_noun)

    @property
    def size(self) -> int:
        return len(self.theory.rules)
