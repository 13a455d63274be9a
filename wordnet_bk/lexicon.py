"""WordNet's nouns and verbs, held in arrays that are unpacked when first used.

A *synset* is an index into the arrays; its *id* is the paper's atom, such as '113329641'. An *entry* is
the index of a lemma with its part of speech. Entries with the same senses share an *entry id*, 'id2460'.
"""

import io
import re
from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ilp.files import DATA_FOLDER, PathLike
from wordnet_bk.ragged import Floats, Indices, Ragged, distinct, pack, unpack

type Pos = Literal["n", "v"]
type Arrays = Mapping[str, NDArray[Any]]

EMBEDDED = DATA_FOLDER / "wordnet" / "lexicon.npz"
FIRST_VERB_ID = 200_000_000

_SEARCHES_WORTH_AN_INDEX = 5_000  # a few words are found sooner than all the lemmas are hashed
_SENSE_ID = re.compile(r"[12][0-9]{8}")
_ENTRY_ID = re.compile(r"id([1-9][0-9]{0,8})")
_NAME = re.compile(r"(.+)\.([nv])\.([0-9]{1,3})")
_KEY = re.compile(r"(.+)%([12]):[0-9]{2}:[0-9]{2}(::)?")


class Lexicon:
    def __init__(self, arrays: Arrays, directory: Path | None = None) -> None:
        self.arrays, self.directory = arrays, directory
        self.version: str = self._lines("version")[0]
        self.class_names = self._lines("class_names")
        self.class_values = [name.partition(".")[2].lower() for name in self.class_names]  # as in rules
        self.ids: Indices = arrays["ids"]
        self.classes: Indices = arrays["classes"]
        self.depths: Indices = arrays["depths"].astype(np.int64)  # the longest path to `top`; a root has 1
        self.hypernyms = Ragged.from_lengths(arrays["hypernym_lengths"], arrays["hypernyms"])
        self.lemmas = self._lines("lemmas")  # the nouns in order, then the verbs in order
        self.senses = Ragged.from_lengths(arrays["sense_lengths"], arrays["senses"])  # commonest first
        self.counts: Indices = arrays["counts"].astype(np.int64)  # beside `senses.items`
        first_verb = int(arrays["first_verb_entry"])
        self._entry_ranges = {"n": (0, first_verb), "v": (first_verb, len(self.lemmas))}
        self._index: dict[Pos, dict[str, int]] = {}
        self._searches = 0

    def __reduce__(self) -> tuple[object, ...]:
        return load_lexicon, (self.directory,)

    def __repr__(self) -> str:
        return f"<Lexicon of WordNet {self.version}>"

    def _lines(self, name: str) -> list[str]:
        return self.arrays[name].tobytes().decode().split("\n")

    @cached_property
    def entry_numbers(self) -> Indices:
        """The number in each entry's id."""
        return self.arrays["entry_numbers"].astype(np.int64)

    @cached_property
    def frames(self) -> Indices:
        """Beside `senses.items`: bit `i` is set where the sense has WordNet's verb frame `i`."""
        return self.arrays["frames"]

    @cached_property
    def proper(self) -> NDArray[np.bool_]:
        """Beside `senses.items`: whether WordNet writes the lemma with a capital in this sense."""
        return self.arrays["proper"]

    @cached_property
    def affinities(self) -> NDArray[np.int8]:
        """For each entry and each preposition, how well they go together."""
        return self.arrays["affinities"]

    @cached_property
    def broad_classes(self) -> Indices:
        """Like `classes`, but person.n.01 is of noun.person: WordNet files such heads under noun.Tops."""
        classes = self.classes.astype(np.int64)
        tops = self.class_names.index("noun.Tops")
        for number, name in enumerate(self.class_names):
            if name.startswith("noun."):
                senses = self._synsets(name.removeprefix("noun."), "n")
                classes[[synset for synset in senses if classes[synset] == tops]] = number
        return classes

    @cached_property
    def exceptions(self) -> dict[Pos, dict[str, list[str]]]:
        """The lemmas of irregular forms."""
        parts: tuple[Pos, Pos] = ("n", "v")
        rows = {pos: map(str.split, self._lines(f"exceptions_{pos}")) for pos in parts}
        return {pos: {row[0]: row[1:] for row in rows[pos] if row} for pos in parts}

    @cached_property
    def _members(self) -> list[str]:
        return self._lines("members")

    @cached_property
    def _glosses(self) -> list[str]:
        return self._lines("glosses") if "glosses" in self.arrays else []

    def entry(self, lemma: str, pos: Pos) -> int | None:
        if pos in self._index:
            return self._index[pos].get(lemma)
        first, end = self._entry_ranges[pos]
        self._searches += 1
        if self._searches > _SEARCHES_WORTH_AN_INDEX:
            self._index[pos] = dict(zip(self.lemmas[first:end], range(first, end), strict=True))
        place = bisect_left(self.lemmas, lemma, first, end)
        return place if place < end and self.lemmas[place] == lemma else None

    def frequency(self, entry: int) -> int:
        return int(self.counts[self.senses.span(entry)].sum())

    def sense_weights(self, entries: Indices) -> tuple[Indices, Indices, Floats]:
        """For each sense of the entries: which of them it is of, its place in `senses`, and its frequency.

        The k-th sense has 1/k added, so WordNet's order counts where its counts are all zero.
        """
        owners, places = self.senses.places(entries)
        return owners, places, self.counts[places] + 1 / (places - self.senses.starts[entries][owners] + 1)

    @staticmethod
    def entry_number(entry_id: str) -> int | None:
        return int(match[1]) if (match := _ENTRY_ID.fullmatch(entry_id)) else None

    def find(self, sense: str) -> int | None:
        """The synset that an id, a name (`asset.n.01`) or a sense key (`fund%1:21:00::`) stands for."""
        sense = sense.lower()
        if _SENSE_ID.fullmatch(sense):
            place = bisect_left(self.ids, int(sense))
            return place if place < len(self.ids) and self.ids[place] == int(sense) else None
        if match := _NAME.fullmatch(sense):
            synsets = self._synsets(match[1], "n" if match[2] == "n" else "v")
            return synsets[int(match[3]) - 1] if 0 < int(match[3]) <= len(synsets) else None
        if match := _KEY.fullmatch(sense):
            synsets = self._synsets(match[1], "n" if match[2] == "1" else "v")
            return next((each for each in synsets if sense.rstrip(":") + "::" in self.keys(each)), None)
        return None

    def _synsets(self, lemma: str, pos: Pos) -> list[int]:
        entry = self.entry(lemma, pos)
        return [] if entry is None else self.senses[entry]

    def synset(self, sense: int | str) -> int:
        """Like `find`, but a synset stands for itself and an unknown sense is a KeyError."""
        synset = self.find(sense) if isinstance(sense, str) else sense
        if synset is None:
            raise KeyError(sense)
        return synset

    def id(self, sense: int | str) -> str:
        return str(self.ids[self.synset(sense)])

    def pos(self, sense: int | str) -> Pos:
        return "n" if self.ids[self.synset(sense)] < FIRST_VERB_ID else "v"

    def synonyms(self, sense: int | str) -> list[str]:
        return self._members[self.synset(sense)].split()[::2]

    def keys(self, sense: int | str) -> list[str]:
        """The sense key of each synonym."""
        synset = self.synset(sense)
        fields = self._members[synset].lower().split()
        middle = f"%{self.id(synset)[0]}:{self.classes[synset]:02}:"
        return [f"{word}{middle}{n:0>2}::" for word, n in zip(fields[::2], fields[1::2], strict=True)]

    def name(self, sense: int | str) -> str:
        """NLTK's name, such as 'asset.n.01'."""
        synset = self.synset(sense)
        lemma, pos = self.synonyms(synset)[0].lower(), self.pos(synset)
        return f"{lemma}.{pos}.{self._synsets(lemma, pos).index(synset) + 1:02}"

    def gloss(self, sense: int | str) -> str:
        """The definition; empty in the embedded lexicon."""
        return self._glosses[self.synset(sense)] if self._glosses else ""

    def describe(self, value: str) -> str:
        """The synonyms of a sense id or the lemmas of an entry id; any other value is left as it is."""
        if number := self.entry_number(value):
            entries = np.flatnonzero(self.entry_numbers == number)
            return ", ".join(self.lemmas[entry] for entry in entries) or value
        synset = self.find(value)
        return value if synset is None else ", ".join(self.synonyms(synset))

    def paths_up(self, sense: int | str) -> dict[int, tuple[int, ...]]:
        """For the synset and each of its hypernyms, a shortest path to it, both ends included."""
        queue = [self.synset(sense)]
        paths: dict[int, tuple[int, ...]] = {queue[0]: (queue[0],)}
        for synset in queue:
            for parent in self.hypernyms[synset]:
                if parent not in paths:
                    paths[parent] = (*paths[synset], parent)
                    queue.append(parent)
        return paths

    def closure(self, synsets: Indices) -> tuple[Indices, Indices]:
        """Pairs, each once: a place in `synsets` (ascending), and that synset or a hypernym of it."""
        level, inverse = np.unique(synsets, return_inverse=True)
        size, owners = len(level), np.arange(len(level))
        found = [pack(owners, level)]
        while len(level):
            children, level = self.hypernyms.gather(level)
            owners = owners[children]
            found.append(pack(owners, level))
        return Ragged.from_pairs(*unpack(distinct(np.concatenate(found))), size).gather(inverse)


def load_lexicon(directory: PathLike | None = None) -> Lexicon:
    """The embedded WordNet 3.0, or the WordNet in `directory`, which also has glosses."""
    return _load(None if directory is None else Path(directory).absolute())


@lru_cache(maxsize=4)
def _load(directory: Path | None) -> Lexicon:
    if directory is None:
        return Lexicon(np.load(io.BytesIO(EMBEDDED.read_bytes()), allow_pickle=False))
    from wordnet_bk.database import read_database

    lexicon = Lexicon(read_database(directory), directory)
    embedded = _load(None)
    # Some distributions rebuild 3.0 with other offsets, where the ids of a 3.0 theory would be wrong.
    if lexicon.version == embedded.version and not np.array_equal(lexicon.ids, embedded.ids):
        lexicon.version += "-modified"
    return lexicon
