"""Picks out the rules that concern a preposition, a word or a sense."""

from ilp.attachment.theory import EQUALS, Rule, Theory
from ilp.errors import InputError
from wordnet_bk import Lexicon
from wordnet_bk.predicates import PREDICATES, solve


def select_rules(
    theory: Theory,
    lexicon: Lexicon,
    *,
    prep: str | None = None,
    word: str | None = None,
    sense: str | None = None,
    attachment: str | None = None,
) -> list[Rule]:
    """The rules that name `prep` and `sense`, have a condition that `word` meets, and give `attachment`."""
    rules = list(theory.rules)
    if prep is not None:
        rules = [rule for rule in rules if (rule.preposition or "").lower() == prep.lower()]
    if word is not None:
        facts = {(name, value) for name in PREDICATES for value in solve(lexicon, name, [word]).values}
        facts.add((EQUALS, word))
        rules = [rule for rule in rules if any(condition[1:] in facts for condition in rule.conditions)]
    if sense is not None:
        if (synset := lexicon.find(sense)) is None:
            remedy = "Give a name such as food.n.01, a sense key or an id."
            raise InputError(f"WordNet {lexicon.version} has no sense {sense}", remedy=remedy)
        wanted = lexicon.id(synset)
        rules = [rule for rule in rules if any(condition.value == wanted for condition in rule.conditions)]
    if attachment is not None:
        if attachment.upper() not in ("N", "V"):
            raise InputError(f"the attachment cannot be {attachment}", remedy="Give N or V.")
        rules = [rule for rule in rules if rule.attachment == attachment.upper()]
    return rules
