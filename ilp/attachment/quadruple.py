"""The four head words of a verb, its object and a prepositional phrase."""

from typing import NamedTuple


class Quadruple(NamedTuple):
    verb: str
    noun1: str
    prep: str
    noun2: str

    def __str__(self) -> str:
        return " ".join(self)


VERB, NOUN1, PREP, NOUN2 = range(4)
ATTACHMENTS = ("N", "V")
