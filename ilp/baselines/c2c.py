"""C2C: classification by stacked conditional random fields (Søgaard's Figures 2 and 3).

A quadruple is a sequence of four nodes that all bear its attachment. The first field is trained on the first
node alone, the second on two, and so on; each leaves its guess on its last node, for the longer ones to read.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np
import pycrfsuite

from ilp.attachment.quadruple import Quadruple
from ilp.baselines.clusters import Clusters
from ilp.baselines.system import Attachments

NODES = len(Quadruple._fields)
# Figure 2 as offsets from a node: itself and the next two. Its last row is the field's own transition.
SINGLE = ((0,), (1,), (2,))
JOINED = (*SINGLE, (0, 1), (0, 2), (0, 1, 2))
SINGLE_PENALTY = 2.0
JOINED_PENALTY = 4.0
ITERATIONS = 50

type Items = list[list[str]]


@dataclass
class C2C:
    """With `joined`, a node's features include the combinations of its word or cluster with the next two."""

    clusters: Clusters
    joined: bool = False

    def fit(self, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> Self:
        self._fields: list[_Field] = []
        sequences = [self._extended([], quadruple) for quadruple in quadruples]
        for _ in range(NODES - 1):
            self._fields.append(self._field(sequences, attachments))
            guessers = self._guessers(sequences, attachments)
            for guesser, items, quadruple in zip(guessers, sequences, quadruples, strict=True):
                self._extended(guesser.with_guess(items), quadruple)
        self._fields.append(self._field(sequences, attachments))
        return self

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments:
        return np.array([self._attach(quadruple) for quadruple in quadruples])

    @property
    def size(self) -> int:
        return sum(field.size() for field in self._fields)

    def _field(self, sequences: Sequence[Items], attachments: Sequence[str]) -> _Field:
        return _Field(sequences, attachments, JOINED_PENALTY if self.joined else SINGLE_PENALTY)

    def _guessers(self, sequences: Sequence[Items], attachments: Sequence[str]) -> list[_Field]:
        """For each training sequence, the field whose guess it gets.

        Joined features let a field learn its examples by heart, and the next would then copy its guesses.
        So each half of the examples is guessed by a field that saw only the other half.
        """
        if not self.joined or len(sequences) < 2:
            return [self._fields[-1]] * len(sequences)
        middle = (len(sequences) + 1) // 2
        first = self._field(sequences[:middle], attachments[:middle])
        second = self._field(sequences[middle:], attachments[middle:])
        return [second] * middle + [first] * (len(sequences) - middle)

    def _attach(self, quadruple: Quadruple) -> str:
        items = self._extended([], quadruple)
        for field in self._fields[:-1]:
            self._extended(field.with_guess(items), quadruple)
        return self._fields[-1].last_label(items)

    def _extended(self, items: Items, quadruple: Quadruple) -> Items:
        """Add the next node, and to each node that sees it the features that end there."""
        last = len(items)
        items.append([])
        words = list(map(ascii, quadruple[: last + 1]))  # CRFsuite takes C strings, which a NUL would end
        for name, layer in (("w", words), ("c", list(map(self.clusters.of, quadruple[: last + 1])))):
            for kind, offsets in enumerate(JOINED if self.joined else SINGLE):
                if (node := last - offsets[-1]) >= 0:
                    items[node].append(
                        f"{name}{node}{kind} " + " ".join([layer[node + at] for at in offsets])
                    )
        return items


class _Field:
    def __init__(self, sequences: Sequence[Items], attachments: Sequence[str], penalty: float) -> None:
        settings = {"c2": penalty, "max_iterations": ITERATIONS, "feature.possible_transitions": True}
        trainer = pycrfsuite.Trainer("lbfgs", settings, verbose=False)
        for items, attachment in zip(sequences, attachments, strict=True):
            trainer.append(items, [attachment] * len(items))
        with TemporaryDirectory() as folder:
            path = Path(folder, "field")
            trainer.train(str(path))
            self._model = path.read_bytes()  # the tagger reads these bytes in place
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(self._model)

    def last_label(self, items: Items) -> str:
        return self._tagger.tag(items)[-1]

    def with_guess(self, items: Items) -> Items:
        """Show this field's label for the last node to the nodes that see it."""
        guess = self.last_label(items)
        for node in range(max(0, len(items) - len(SINGLE)), len(items)):
            items[node].append(f"guess {node} {len(items)} {guess}")
        return items

    def size(self) -> int:
        weights = self._tagger.info()
        return len(weights.state_features) + len(weights.transitions)
