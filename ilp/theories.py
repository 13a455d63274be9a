"""Opens a theory file of either kind."""

from ilp.attachment.theory import Theory
from ilp.attachment.theory_file import RULE_PREDICATES, load_theory, parse_theory
from ilp.files import PathLike, read_text
from ilp.general.program import Program, parse_program
from ilp.logic.terms import signature
from wordnet_bk import Lexicon


def load_any_theory(path: PathLike | None, lexicon: Lexicon) -> Theory | Program:
    """A theory of attachment, or else the program of a general task. None is the theory that ships."""
    if path is None:
        return load_theory(None, lexicon)
    text = read_text(path)
    if "\ntheory(background," not in text:
        program = parse_program(text, str(path))
        heads = {signature(rule.clause.head) for rule in program.rules}
        if "\ntheory(task," in text or heads.isdisjoint(RULE_PREDICATES):
            return program
    return parse_theory(text, lexicon, str(path))
