"""From a word as people type it to WordNet's entries."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from wordnet_bk.lexicon import Lexicon, Pos

_ENDINGS = {
    "n": (
        *(("s", ""), ("ses", "s"), ("ves", "f"), ("xes", "x"), ("zes", "z")),
        *(("ches", "ch"), ("shes", "sh"), ("men", "man"), ("ies", "y")),
    ),
    "v": (
        *(("s", ""), ("ies", "y"), ("es", "e"), ("es", "")),
        *(("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    ),
}
_INFLECTED = {pos: tuple(ending for ending, _ in rules) for pos, rules in _ENDINGS.items()}
_JOINT = re.compile(r"[-_\s]+")
_DIGIT = re.compile(r"\d")
_LONGEST_LEMMA = 100


@lru_cache(maxsize=1 << 18)
def entries(lexicon: Lexicon, word: str, pos: Pos) -> tuple[int, ...]:
    """Every entry that `word` can be a form of: `saw` is one of see and of saw."""
    form = word.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    found = _known(lexicon, _bases(lexicon, form, pos), pos)
    if form.isalpha() or len(form) > _LONGEST_LEMMA:
        return found
    parts = _JOINT.split(form)
    if len(parts) == 1 or not all(parts):
        return found
    for joint in ("_", "-", ""):
        # The spelling as typed wins; other joints only serve a word that has no entry without them.
        wanted = not found or joint.join(parts) == form
        if wanted and (joint or not _DIGIT.search(form)):  # 1-2 is not 12
            found = _known(lexicon, _compounds(lexicon, parts, joint, pos), pos, found)
    return found


def synsets(lexicon: Lexicon, word: str, pos: Pos) -> list[int]:
    """The senses of all the word's entries, each once."""
    senses = (synset for entry in entries(lexicon, word, pos) for synset in lexicon.senses[entry])
    return list(dict.fromkeys(senses))


def _bases(lexicon: Lexicon, form: str, pos: Pos) -> list[str]:
    if irregular := lexicon.exceptions[pos].get(form):
        return [form, *irregular]
    if not form.endswith(_INFLECTED[pos]):
        return [form]
    return [form] + [form[: -len(old)] + new for old, new in _ENDINGS[pos] if form.endswith(old)]


def _compounds(lexicon: Lexicon, parts: list[str], joint: str, pos: Pos) -> Iterator[str]:
    """Any one part may be inflected: took_place, attorneys_general, excise_taxes."""
    yield from _bases(lexicon, joint.join(parts), pos)
    for place, part in enumerate(parts):
        for base in _bases(lexicon, part, pos)[1:]:
            yield joint.join([*parts[:place], base, *parts[place + 1 :]])


def _known(lexicon: Lexicon, lemmas: Iterable[str], pos: Pos, found: tuple[int, ...] = ()) -> tuple[int, ...]:
    for lemma in lemmas:
        entry = lexicon.entry(lemma, pos)
        if entry is not None and entry not in found:
            found += (entry,)
    return found
