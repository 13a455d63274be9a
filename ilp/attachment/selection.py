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
    if like:
        rows.sort(key=lambda row: -sum(map(str.__eq__, row, like)))
    *words, labels = ([row[column] for row in rows] for column in range(5))
    given, said = np.array(labels, str), np.array([rule.attachment for rule in rules], str)
    room = np.array([(0, 0) if rule.foreign else (most, 1) for rule in rules], int).reshape(-1, 2)
    found: list[list[Example]] = [[] for _ in rules]
    for block, covered, used in Matcher(rules, lexicon).blocks(words):
        covered = covered + block.start
        wrong = (given[covered] != said[used]).astype(int)
        wanted = np.flatnonzero(room[used, wrong])
        for row, rule, side in sorted(np.stack((covered, used, wrong), axis=1)[wanted].tolist()):
            if room[rule, side]:
                room[rule, side] -= 1
                found[rule].append(Example(Quadruple(*rows[row][:4]), labels[row]))
    return [
        tuple(sorted(examples, key=lambda example: example.attachment != rule.attachment))
        for rule, examples in zip(rules, found, strict=True)
    ]
