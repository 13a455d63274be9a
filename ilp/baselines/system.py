"""What every attacher offers, so that any two can be compared."""

from collections.abc import Sequence
from typing import Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ilp.attachment.quadruple import Quadruple

type Attachments = NDArray[np.str_]
type Flags = NDArray[np.bool_]


class System(Protocol):
    def fit(self, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> Self: ...

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments: ...

    @property
    def size(self) -> int:
        """How many counts, weights or rules the fitted model holds."""


def is_noun(attachments: Sequence[str]) -> Flags:
    return np.array(attachments) == "N"


def noun_where(condition: ArrayLike) -> Attachments:
    return np.where(condition, "N", "V")
