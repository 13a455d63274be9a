"""Why one quadruple attaches as it does, and what its words mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ilp.attachment.formats.cells import checked, trimmed
from ilp.attachment.prediction import NO_RULE, Predictor
from ilp.attachment.quadruple import Quadruple
from ilp.attachment.reading import read_table
from ilp.attachment.selection import TRAINING, Example, examples_behind
from ilp.attachment.table import Table
from ilp.attachment.theory import Condition, Rule, Theory
from ilp.attachment.theory_file import load_theory
from ilp.errors import InputError
from ilp.files import PathLike
from ilp.tagging.methods import Method
from ilp.tagging.output import Sense, ranked_senses
from ilp.tagging.sense_rules import SenseModel
from ilp.tagging.tagger import Tagger
from wordnet_bk import Lexicon, load_lexicon
from wordnet_bk.lexicon import Pos
from wordnet_bk.likely import likely_entries
from wordnet_bk.morphology import entries
from wordnet_bk.predicates import SENSE_PREDICATES

EXAMPLES_PER_RULE = 2


@dataclass(frozen=True, slots=True)
class HypernymPath:
    """The `steps` lead from a sense of the `word` in `slot` up to the sense or class that a rule names."""

    slot: str
    word: str
    steps: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Reason:
    """A rule that holds. Of its `examples`, the last may be one that it gets wrong."""

    rule: Rule
    paths: tuple[HypernymPath, ...]
    examples: tuple[Example, ...]


@dataclass(frozen=True, slots=True)
class Explanation:
    """Every rule that holds is `supporting` or `opposing`, the strongest first, or in a list's own order.

    `rule` is the deciding one, or None for the theory's default. `probability` is that of the `attachment`.
    `senses` has those of `verb`, `noun1` and `noun2`, the likeliest first.
    """

    quadruple: Quadruple
    attachment: str
    probability: float
    rule: Rule | None = field(repr=False)
    supporting: tuple[Reason, ...] = field(repr=False)
    opposing: tuple[Reason, ...] = field(repr=False)
    senses: Mapping[str, Sequence[Sense]] = field(repr=False, hash=False)
    examples_from: str = field(repr=False)
    theory: Theory = field(repr=False, compare=False)
    lexicon: Lexicon = field(repr=False, compare=False)


def explain(
    quadruple: Sequence[str],
    theory: Theory | None = None,
    lexicon: Lexicon | None = None,
    *,
    examples: PathLike | Table | None = TRAINING,
    model: SenseModel | None = None,
    engine: str = "native",
) -> Explanation:
    """Explain four words by `theory` and the tagger's `model`, or by those that ship.

    The rules' examples are looked up in `examples`, a labelled table.
    """
    if isinstance(quadruple, str) or len(quadruple) != len(Quadruple._fields):
        remedy = "Give a sequence such as ('eat', 'pizza', 'with', 'fork')."
        raise InputError(f"{quadruple!r} is not four words", remedy=remedy)
    lexicon = lexicon or load_lexicon()
    theory = theory or load_theory(None, lexicon)
    row = checked(trimmed(Table.from_rows("", Quadruple._fields, [Quadruple(*quadruple)], [0])))
    (words,) = row.quadruples()
    with Predictor(theory, lexicon, engine) as predictor:
        decision = predictor.decide(row.words())
        holding = [theory.rules[at] for at in predictor.covering(row.words())[1]]
    (attachment,) = decision.attachments()
    deciding = None if decision.rule[0] == NO_RULE else theory.rules[decision.rule[0]]
    senses = _senses(words, attachment, replace(theory, rules=tuple(holding), foreign=()), lexicon, model)

    holding.sort(key=lambda rule: (rule is not deciding, 0 if theory.combine == "first" else -rule.strength))
    table = examples if examples is None or isinstance(examples, Table) else read_table(examples)
    behind = (
        examples_behind(holding, table, lexicon, EXAMPLES_PER_RULE, words) if table else [()] * len(holding)
    )
    sides: dict[bool, list[Reason]] = {True: [], False: []}
    for rule, found in zip(holding, behind, strict=True):
        paths = (_path(condition, words, senses, lexicon) for condition in sorted(rule.conditions))
        agrees = rule is deciding or rule.attachment == attachment
        sides[agrees].append(Reason(rule, tuple(filter(None, paths)), found))
    return Explanation(
        words,
        attachment,
        float(decision.probability[0]),
        deciding,
        tuple(sides[True]),
        tuple(sides[False]),
        senses,
        table.source if table else "",
        theory,
        lexicon,
    )


def _senses(
    words: Quadruple, attachment: str, holding: Theory, lexicon: Lexicon, model: SenseModel | None
) -> dict[str, list[Sense]]:
    """Given only the rules that hold, the tagger need not run the whole theory again."""
    has_model = model or lexicon.version == load_lexicon().version
    with Tagger(
        holding, lexicon, Method.ranked if has_model else Method.frequent_sense, model=model
    ) as tagger:
        return ranked_senses(tagger, words, attachment)


def _path(
    condition: Condition, words: Quadruple, senses: Mapping[str, Sequence[Sense]], lexicon: Lexicon
) -> HypernymPath | None:
    """From the likeliest of the word's senses that meets the condition."""
    at, predicate, value = condition
    is_class = predicate.endswith("_class")
    target = lexicon.find(value) if predicate in SENSE_PREDICATES else None
    if target is None and not is_class:
        return None
    slot, word = Quadruple._fields[at], words[at]
    pos: Pos = "v" if "verb" in predicate else "n"
    for synset in _meanings(
        word, pos, senses.get(slot, ()), lexicon, likely=is_class or "likely" in predicate
    ):
        if is_class and lexicon.class_values[number := lexicon.broad_classes[synset]] == value:
            return HypernymPath(slot, word, (lexicon.name(synset), lexicon.class_names[number]))
        if target is not None and (steps := lexicon.paths_up(synset).get(target)):
            return HypernymPath(slot, word, tuple(map(lexicon.name, steps)))
    return None


def _meanings(word: str, pos: Pos, ranked: Sequence[Sense], lexicon: Lexicon, *, likely: bool) -> list[int]:
    """The synsets that a predicate sees, the `ranked` first. The likely ones may be a stand-in's."""
    found = (likely_entries if likely else entries)(lexicon, word, pos)
    ranks = {lexicon.synset(sense.name): rank for rank, sense in enumerate(ranked)}
    synsets = (synset for entry in found for synset in lexicon.senses[entry])
    return sorted(synsets, key=lambda synset: ranks.get(synset, len(ranks)))
