"""Picks out the rules that concern a preposition, a word or a sense, and the examples behind a rule."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ilp.attachment.native import Matcher
from ilp.attachment.quadruple import PREP, Quadruple
from ilp.attachment.table import Table
from ilp.attachment.theory import EQUALS, Rule, Theory
from ilp.errors import InputError
from wordnet_bk import Lexicon
from wordnet_bk.predicates import PREDICATES, solve
from wordnet_bk.ragged import pack, unpack

TRAINING = "rrr:train"  # a theory file keeps counts but no examples, so they are looked up in a table


class Example(NamedTuple):
    quadruple: Quadruple
    attachment: str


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
        rules = [rule for rule in rules if named_preposition(rule) == prep.lower()]
    if word is not None:
        facts = {(name, value) for name in PREDICATES for value in solve(lexicon, name, [word]).values}
        facts.add((EQUALS, word))
        rules = [rule for rule in rules if any(condition[1:] in facts for condition in rule.conditions)]
    if sense is not None:
        wanted = sense_id(sense, lexicon)
        rules = [rule for rule in rules if any(condition.value == wanted for condition in rule.conditions)]
    if attachment is not None:
        if attachment.upper() not in ("N", "V"):
            raise InputError(f"the attachment cannot be {attachment}", remedy="Give N or V.")
        rules = [rule for rule in rules if rule.attachment == attachment.upper()]
    return rules


def named_preposition(rule: Rule) -> str:
    """The preposition that the rule asks for, in lower case; empty if any will do."""
    spellings = ((PREP, EQUALS), (PREP, "lower_case"))
    return next((each.value.lower() for each in rule.conditions if each[:2] in spellings), "")


def sense_id(sense: str, lexicon: Lexicon) -> str:
    if (synset := lexicon.find(sense)) is None:
        remedy = "Give a name such as food.n.01, a sense key or an id."
        raise InputError(f"WordNet {lexicon.version} has no sense {sense}", remedy=remedy)
    return lexicon.id(synset)


def examples_behind(
    rules: Sequence[Rule], table: Table, lexicon: Lexicon, most: int, like: Quadruple | None = None
) -> list[tuple[Example, ...]]:
    """For each rule, `most` rows that it gets right and then one that it gets wrong, if there are such.

    Rows that share more words with `like` come first. A foreign rule has none, as that would take running it.
    """
    rows = list(dict.fromkeys(zip(*table.words(), table.attachments(), strict=True)))
    found: list[tuple[Example, ...]] = [()] * len(rules)
    wanting = [at for at, rule in enumerate(rules) if not rule.foreign]
    # Looking words up takes the time, and the rows with the same preposition serve most rules.
    for stage in ([row for row in rows if row[PREP] == like.prep], rows) if like else (rows,):
        if like:
            stage.sort(key=lambda row: -sum(map(str.__eq__, row, like, strict=False)))
        firsts = _first_covered([rules[at] for at in wanting], stage, lexicon, most)
        for at, chosen in zip(wanting, firsts, strict=True):
            found[at] = tuple(Example(Quadruple(*stage[row][:4]), stage[row][4]) for row in chosen)
        wanting = [at for at in wanting if all(each.attachment != rules[at].attachment for each in found[at])]
    return found


def _first_covered(
    rules: Sequence[Rule], rows: Sequence[tuple[str, ...]], lexicon: Lexicon, most: int
) -> list[list[int]]:
    *words, labels = ([row[column] for row in rows] for column in range(5))
    given, said = np.array(labels, str), np.array([rule.attachment for rule in rules], str)
    pairs = [(covered + block.start, used) for block, covered, used in Matcher(rules, lexicon).blocks(words)]
    covered, used = np.concatenate([np.zeros((2, 0), np.int64), *pairs], axis=1)
    groups, covered = unpack(np.sort(pack(2 * used + (given[covered] != said[used]), covered)))
    starts = np.searchsorted(groups, np.arange(2 * len(rules) + 1)).tolist()
    return [
        [*covered[right:wrong][:most].tolist(), *covered[wrong:end][:1].tolist()]
        for right, wrong, end in zip(starts[::2], starts[1::2], starts[2::2], strict=False)
    ]
