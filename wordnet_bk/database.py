"""Read a WordNet folder through NLTK into the arrays of a Lexicon."""

import shutil
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nltk
import numpy as np
from nltk.corpus.reader.wordnet import WordNetCorpusReader, WordNetError
from numpy.typing import NDArray

from ilp.errors import InputError
from ilp.progress import progress
from wordnet_bk.affinity import affinity_levels
from wordnet_bk.lexicon import Lexicon

FILES = (
    *("lexnames", "cntlist.rev"),
    *(
        name.format(pos)
        for name in ("data.{}", "index.{}", "{}.exc")
        for pos in ("noun", "verb", "adj", "adv")
    ),
)
_REMEDY = "Name the folder of WordNet 3.0 or 3.1 that holds data.noun, such as nltk_data/corpora/wordnet."


class _EnglishReader(WordNetCorpusReader):
    def map_wn(self, version: str = "wordnet") -> None:
        """NLTK would map to its own installed WordNet, which only other languages need."""


@contextmanager
def open_database(directory: Path) -> Iterator[WordNetCorpusReader]:
    """NLTK's reader over a private copy: it refuses files that are hard-linked or group-writable."""
    if not (directory / "data.noun").is_file() and (directory / "dict").is_dir():
        directory /= "dict"
    if not directory.is_dir():
        raise InputError("is not a folder", str(directory), remedy=_REMEDY)
    if missing := [name for name in FILES if not (directory / name).is_file()]:
        raise InputError(f"is not a whole WordNet: it has no {missing[0]}", str(directory), remedy=_REMEDY)
    with tempfile.TemporaryDirectory() as copy, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name in FILES:
            shutil.copyfile(directory / name, Path(copy, name))
            Path(copy, name).chmod(0o600)
        nltk.data.path.append(copy)
        try:
            yield _EnglishReader(copy, None)
        finally:
            nltk.data.path.remove(copy)


def read_database(directory: Path) -> dict[str, NDArray[Any]]:
    try:
        with open_database(directory) as reader:
            arrays = _read(reader)
            return arrays | {"affinities": affinity_levels(Lexicon(arrays), _phrases(reader))}
    except InputError:
        raise
    except (WordNetError, ValueError, LookupError, AssertionError, RuntimeError, StopIteration) as error:
        cause = f"holds a damaged WordNet ({type(error).__name__}: {str(error)[:80]})"
        raise InputError(cause, str(directory), remedy="Unpack it again.") from None


def _read(reader: WordNetCorpusReader) -> dict[str, NDArray[Any]]:
    synsets = []
    with progress("Reading WordNet", 2) as advance:
        for pos in "nv":
            synsets += reader.all_synsets(pos)
            advance(1)
    places = {(synset.pos(), synset.offset()): place for place, synset in enumerate(synsets)}
    parents = [
        sorted(places[pos, offset] for link in ("@", "@i") for pos, offset in synset._pointers.get(link, ()))
        for synset in synsets
    ]
    depths = _depths(parents)
    return {
        "version": _text([reader.get_version() or "unknown"]),
        "class_names": _text(reader._lexnames),
        "ids": np.array([("nv".index(pos) + 1) * 10**8 + offset for pos, offset in places], np.int32),
        "classes": np.array([reader._lexnames.index(synset.lexname()) for synset in synsets], np.uint8),
        "depths": np.array(depths, np.uint8),
        "hypernym_lengths": np.array([len(row) for row in parents], np.uint8),
        "hypernyms": np.array([parent for row in parents for parent in row], np.int32),
        "members": _text(
            " ".join(f"{lemma.name()} {lemma._lex_id}" for lemma in synset.lemmas()) for synset in synsets
        ),
        "glosses": _text(synset.definition() for synset in synsets),
        **{
            f"exceptions_{pos}": _text(
                " ".join([form, *lemmas]) for form, lemmas in reader._exception_map[pos].items()
            )
            for pos in "nv"
        },
        **_read_entries(reader, synsets, places),
    }


def _read_entries(
    reader: WordNetCorpusReader, synsets: list[Any], places: dict[tuple[str, int], int]
) -> dict[str, NDArray[Any]]:
    index = reader._lemma_pos_offset_map
    entries = [(lemma, pos) for pos in "nv" for lemma in sorted(reader.all_lemma_names(pos))]
    senses = [[places[pos, offset] for offset in index[lemma][pos]] for lemma, pos in entries]
    with reader.open("cntlist.rev") as file:  # `Lemma.count` searches this file anew at each call
        counts = {key: int(count) for key, _, count in map(str.split, file)}
    # A synset may spell one lemma twice, as in "Earth, earth".
    spellings = [
        [each for each in synsets[synset].lemmas() if each.name().lower() == lemma]
        for (lemma, _), row in zip(entries, senses, strict=True)
        for synset in row
    ]
    numbers: dict[frozenset[int], int] = {}
    return {
        "lemmas": _text(lemma for lemma, _ in entries),
        "first_verb_entry": np.array(sum(pos == "n" for _, pos in entries), np.int32),
        "entry_numbers": np.array(
            [numbers.setdefault(frozenset(row), len(numbers) + 1) for row in senses], np.int32
        ),
        "sense_lengths": np.array([len(row) for row in senses], np.uint8),
        "senses": np.array([synset for row in senses for synset in row], np.int32),
        "counts": np.array(
            [sum(counts.get(key, 0) for key in {each.key() for each in row}) for row in spellings], np.int32
        ),
        "frames": np.array(
            [sum({1 << frame for each in row for frame in each.frame_ids()}) for row in spellings], np.int64
        ),
        "proper": np.array([all(each.name() != each.name().lower() for each in row) for row in spellings]),
    }


def _phrases(reader: WordNetCorpusReader) -> Iterator[str]:
    """All of WordNet's running text: each gloss with its examples, and each lemma of several words."""
    for name in FILES:
        if name.startswith("data."):
            with reader.open(name) as file:
                yield from (line.partition("|")[2] for line in file.read().splitlines())
    yield from (lemma.replace("_", " ") for lemma in reader.all_lemma_names() if "_" in lemma)


def _depths(parents: list[list[int]]) -> list[int]:
    """Longest paths to `top`. Links that close a cycle (Princeton's 3.0 has one) are taken out."""
    depths = [0] * len(parents)

    def visit(synset: int, below: tuple[int, ...]) -> int:
        if not depths[synset]:
            below = (*below, synset)
            parents[synset] = [parent for parent in parents[synset] if parent not in below]
            depths[synset] = 1 + max((visit(parent, below) for parent in parents[synset]), default=0)
        return depths[synset]

    return [visit(synset, ()) for synset in range(len(parents))]


def _text(lines: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)
