"""Arguments that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class Engine(StrEnum):
    native = "native"
    swipl = "swipl"


DATA_HELP = "A file, - for standard input, or an embedded set such as rrr:test or brown:dev."

Data = Annotated[str, Argument(metavar="DATA", help=DATA_HELP, show_default=False)]
TheoryFile = Annotated[
    Path | None, Option("--theory", metavar="FILE", help="A theory. Without it, the one that ships.")
]
WordNet = Annotated[
    Path | None, Option("--wordnet", metavar="DIR", help="A full WordNet, in place of the embedded 3.0.")
]
EngineChoice = Annotated[Engine, Option("--engine", help="What runs the theory.")]
Output = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Write here, not to standard output.")
]
Json = Annotated[bool, Option("--json", help="Print the figures as JSON.")]
