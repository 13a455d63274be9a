"""Why a phrase attaches as it does, as objects, as text and as a record."""

from dataclasses import dataclass
from typing import Any

from ilp.api.data import Data, as_table
from ilp.api.extending import extended
from ilp.api.theory import Theory
from ilp.attachment.selection import TRAINING
from ilp.files import PathLike
from ilp.report.explanation import explanation_record, format_explanation
from ilp.tagging import explanation as plain
from ilp.tagging.sense_rules import load_model


@dataclass(frozen=True, slots=True)
class Explanation(plain.Explanation):
    """It prints as `ilp explain` does."""

    def __str__(self) -> str:
        return format_explanation(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def as_dict(self) -> dict[str, Any]:
        """What `ilp explain --json` prints."""
        return explanation_record(self)


def explain(
    verb: str,
    noun1: str,
    prep: str,
    noun2: str,
    *,
    theory: Theory | None = None,
    examples: Data | None = TRAINING,
    tagger: PathLike | None = None,
    engine: str = "native",
) -> Explanation:
    """By the `theory` and the `tagger` file, or those that ship. The rules' `examples` are labelled data."""
    theory = theory or Theory.load()
    found = plain.explain(
        as_table([(verb, noun1, prep, noun2)]).quadruples()[0],
        theory,
        theory.lexicon,
        examples=None if examples is None else as_table(examples),
        model=load_model(tagger, theory.lexicon) if tagger else None,
        engine=engine,
    )
    return extended(Explanation, found)
