"""The Prolog facts behind the background predicates; their rules are in prolog/wordnet.pl."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

import numpy as np

from ilp.logic.writer import format_atom
from wordnet_bk.lexicon import Lexicon, Pos
from wordnet_bk.morphology import entries
from wordnet_bk.predicates import PREDICATES, Words, solve
from wordnet_bk.ragged import Ragged, distinct, pack, unpack

type Facts = Iterator[tuple[str, str]]  # the two arguments, as Prolog text

# The tables that a predicate's rule reads. Any other predicate is a table itself.
_TABLES = {
    "noun_id": ("nlx", "nsemid"),
    "verb_id": ("vlx", "vsemid"),
    "noun_sense": ("nlx", "nsemid", "idflathyp"),
    "verb_sense": ("vlx", "vsemid", "idVflathyp"),
    "likely_noun_sense": ("likely_noun_senses",),
    "likely_verb_sense": ("likely_verb_senses",),
}


def background_facts(
    lexicon: Lexicon, words: Iterable[str], predicates: Collection[str] = PREDICATES
) -> dict[str, str]:
    """The text of each file, such as 'nlx.pl', that `predicates` need for `words`; a fact to a line."""
    vocabulary = sorted(set(words))
    needed = (_TABLES.get(name, (name,)) for name in PREDICATES if name in predicates)
    files = {}
    for table in dict.fromkeys(table for tables in needed for table in tables):
        facts = _WRITERS.get(table, partial(_pairs, table))(lexicon, vocabulary)
        lines = (f"{table}({key},{value}).\n" for key, value in facts)
        files[f"{table}.pl"] = ":- encoding(utf8).\n" + "".join(lines)
    return files


def _pairs(predicate: str, lexicon: Lexicon, words: Words) -> Facts:
    rows, codes, values = solve(lexicon, predicate, words)
    for row, code in zip(rows.tolist(), codes.tolist(), strict=True):
        yield format_atom(words[row]), format_atom(values[code])


def _lists(predicate: str, lexicon: Lexicon, words: Words) -> Facts:
    for word, ids in zip(words, solve(lexicon, predicate, words).lists(len(words)), strict=True):
        if ids:
            yield format_atom(word), _id_list(ids)


def _id_list(ids: Iterable[str]) -> str:
    return "['" + "','".join(ids) + "']"


def _used_entries(pos: Pos, lexicon: Lexicon, words: Words) -> list[int]:
    return sorted({entry for word in words for entry in entries(lexicon, word, pos)})


def _entry_ids(pos: Pos, lexicon: Lexicon, words: Words) -> Facts:
    for entry in _used_entries(pos, lexicon, words):
        yield format_atom(lexicon.lemmas[entry]), f"id{lexicon.entry_numbers[entry]}"


def _flat_hypernyms(pos: Pos, lexicon: Lexicon, words: Words) -> Facts:
    used = np.array(_used_entries(pos, lexicon, words), np.int64)
    numbers, first = np.unique(lexicon.entry_numbers[used], return_index=True)
    owners, synsets = lexicon.senses.gather(used[first])
    below, hypernyms = lexicon.closure(synsets)
    ids = Ragged.from_pairs(*unpack(distinct(pack(owners[below], lexicon.ids[hypernyms]))), len(numbers))
    for row, number in enumerate(numbers.tolist()):
        yield f"id{number}", _id_list(map(str, ids[row]))


_WRITERS: dict[str, Callable[[Lexicon, Words], Facts]] = {
    "nsemid": partial(_entry_ids, "n"),
    "vsemid": partial(_entry_ids, "v"),
    "idflathyp": partial(_flat_hypernyms, "n"),
    "idVflathyp": partial(_flat_hypernyms, "v"),
    "likely_noun_senses": partial(_lists, "likely_noun_sense"),
    "likely_verb_senses": partial(_lists, "likely_verb_sense"),
}
