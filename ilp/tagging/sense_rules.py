"""The ranked tagger's model, and its file: tab-separated text that a person can read and edit.

    weight  slot   attachment  prep  other  predicate   value  sense
    0.81    verb                     noun1  noun_class  food   verb.consumption

adds 0.81 to the log odds of each sense of the verb in verb.consumption, where the object is likely food.
"""

from dataclasses import dataclass
from functools import cached_property
from io import StringIO
from math import isfinite
from typing import NamedTuple

import numpy as np

from ilp.attachment.quadruple import NOUN1, NOUN2, VERB, Quadruple
from ilp.errors import InputError
from ilp.files import DATA_FOLDER, PathLike, read_text, writing
from ilp.tagging.candidates import FIELDS, PARTS_OF_SPEECH
from wordnet_bk import Lexicon
from wordnet_bk.ragged import Floats, Indices

SHIPPED = DATA_FOLDER / "tagger" / "senses.txt"
FORMAT = "1"
CUES = ("log_share", "uninflected", "proper_name", "attachment_rules", *(f"near_{field}" for field in FIELDS))

_TITLE = "duality-tagger"
_BITS = 21  # of each of the three names in a rule's key
_LARGEST_WEIGHT = 1000
_CUE_LEGEND = "\n# cue\t" + "\t".join(FIELDS) + "\n"
_RULE_LEGEND = (
    "\n# A rule adds its weight to the senses of a kind, where the other word fits. An empty cell fits all.\n"
    "# weight\tslot\tattachment\tprep\tother\tpredicate\tvalue\tkind\n"
)


class Link(NamedTuple):
    """A way for the word in slot `other` to bear on a sense, under one attachment or (empty) either."""

    other: int
    attachment: str = ""
    by_preposition: bool = False


LINKS = {
    VERB: (Link(NOUN1), Link(NOUN2, "V"), Link(NOUN2, "V", True)),
    NOUN1: (Link(VERB), Link(NOUN2, "N"), Link(NOUN2, "N", True)),
    NOUN2: (Link(VERB, "V"), Link(VERB, "V", True), Link(NOUN1, "N"), Link(NOUN1, "N", True)),
}
DESCRIPTIONS = {
    "n": ("noun_lemma", "noun_class", "likely_noun_sense", "word_shape"),
    "v": ("verb_lemma", "verb_class", "likely_verb_sense"),
}


_SHAPES_OF_RULES = {
    (Quadruple._fields[slot], link.attachment, link.by_preposition, Quadruple._fields[link.other], predicate)
    for slot, links in LINKS.items()
    for link in links
    for predicate in ("", *DESCRIPTIONS[PARTS_OF_SPEECH[link.other]])
}


class Names(dict[str, int]):
    """Numbers for situations, conditions and kinds. An unknown name is -1, unless the table is `growing`."""

    growing = False

    def __missing__(self, name: str) -> int:
        if not self.growing or len(self) >= 1 << _BITS:
            return -1
        fits_a_line = name.count("\t") <= 2 and name.replace("\t", "").isprintable()
        return self.setdefault(name, len(self)) if fits_a_line else -1


def context_keys(situations: Indices, conditions: Indices) -> Indices:
    """A rule's key is that of its context plus the number of its kind."""
    return (situations << _BITS | conditions) << _BITS


def split_keys(keys: Indices) -> tuple[Indices, Indices]:
    """The keys of the rules' contexts, and their kinds."""
    kinds = keys & (1 << _BITS) - 1
    return keys - kinds, kinds


class SenseRule(NamedTuple):
    weight: float
    slot: str
    attachment: str
    prep: str
    other: str
    predicate: str
    value: str
    kind: str

    def __str__(self) -> str:
        """Such as `verb.consumption if noun1 is noun.food (+0.81)`."""
        tests = [f"{self.prep or 'the phrase'} attaches to {self.attachment}"] if self.attachment else []
        if self.value:
            is_class = self.predicate.endswith("_class")
            value = f"{self.predicate[:4]}.{self.value}" if is_class else self.value
            shaped = "has the shape" if self.predicate == "word_shape" else "is"
            tests.append(f"{self.other} {shaped} {value}")
        return f"{self.kind} if {' and '.join(tests) or 'there is a ' + self.other} ({self.weight:+.2f})"


@dataclass(frozen=True, eq=False, repr=False)
class SenseModel:
    wordnet: str
    cues: Floats  # a row for each of FIELDS, and a column for each of CUES
    names: Names
    keys: Indices  # of the rules, ascending
    weights: Floats

    @cached_property
    def _spellings(self) -> list[str]:
        return list(self.names)

    def rule(self, index: int) -> SenseRule:
        numbers = (int(self.keys[index]) >> shift & (1 << _BITS) - 1 for shift in (2 * _BITS, _BITS, 0))
        cells = "\t".join(self._spellings[number] for number in numbers).split("\t")
        return SenseRule(float(self.weights[index]), *cells)


def save_model(model: SenseModel, path: PathLike | None) -> None:
    rules = sorted(map(model.rule, range(len(model.keys))), key=lambda rule: (rule.slot, rule.kind, rule[2:]))
    with writing(path) as file:
        file.write(f"{_TITLE}\t{FORMAT}\nwordnet\t{model.wordnet}\n{_CUE_LEGEND}")
        for cue, weights in zip(CUES, model.cues.T, strict=True):
            file.write("\t".join((cue, *(f"{weight:.3f}" for weight in weights))) + "\n")
        file.write(_RULE_LEGEND)
        file.writelines("\t".join((f"{rule.weight:.3f}", *rule[1:])) + "\n" for rule in rules)


def load_model(path: PathLike | None, lexicon: Lexicon) -> SenseModel:
    """The model in a file, or with None the one that ships."""
    source = str(path or SHIPPED)
    rows = [line.rstrip("\r\n").split("\t") for line in StringIO(read_text(source), newline="")]
    _check_header(rows, source, lexicon)
    names, cues, rules, weights = Names(), np.zeros((len(FIELDS), len(CUES))), [], []
    for line, row in enumerate(rows[2:], 3):
        if len(row) == len(SenseRule._fields) and not row[0].startswith("#"):
            if (row[1], row[2], bool(row[3]), row[4], row[5]) not in _SHAPES_OF_RULES:
                remedy = "Give it the slot, attachment, other word and predicate of a learnt rule."
                raise InputError("this rule could never hold", source, line, remedy)
            weights.append(_weight(row[0], source, line))
            parts = "\t".join(row[1:4]), "\t".join(row[4:7]), row[7]
            rules.append([names.setdefault(part, len(names)) for part in parts])
        elif len(row) == 1 + len(FIELDS) and row[0] in CUES:
            cues[:, CUES.index(row[0])] = [_weight(cell, source, line) for cell in row[1:]]
        elif "".join(row).strip() and not row[0].startswith("#"):
            remedy = "A rule has 8 cells and a cue 4, with tabs between them."
            raise InputError("the line is neither a rule nor a cue", source, line, remedy)
    situations, conditions, kinds = np.array(rules, np.int64).reshape(-1, 3).T
    keys, groups = np.unique(context_keys(situations, conditions) + kinds, return_inverse=True)
    totals = np.bincount(groups, weights, len(keys)).astype(np.float64)
    return SenseModel(lexicon.version, cues, names, keys, totals)


def _check_header(rows: list[list[str]], source: str, lexicon: Lexicon) -> None:
    remedy = "Make one with `ilp train`."
    match rows[:2]:
        case [[title, version], ["wordnet", wordnet]] if title == _TITLE:
            if version != FORMAT:
                raise InputError(f"the tagger has format {version}, and not {FORMAT}", source, 1, remedy)
            if wordnet != lexicon.version:
                cause = f"the tagger has the senses of WordNet {wordnet}, and not of {lexicon.version}"
                raise InputError(cause, source, 2, "Make one with `ilp train --wordnet DIR`.")
        case _:
            raise InputError("the file is not a tagger", source, 1, remedy)


def _weight(cell: str, source: str, line: int) -> float:
    try:
        weight = float(cell)
    except ValueError:
        weight = float("nan")
    if not isfinite(weight) or abs(weight) > _LARGEST_WEIGHT:
        raise InputError(f"{cell!r} is not a weight", source, line, "Write a number such as 0.5 or -1.25.")
    return weight
