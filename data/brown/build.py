"""Rebuild this folder from SemCor and the trees of parse.py: python data/brown/build.py CORPORA TREES"""

import argparse
import gzip
import io
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from semcor import Document, Word, documents

from ilp.attachment.conllu import Token, read_sentences
from ilp.attachment.extraction import find_objects, find_phrases, find_sites, word
from ilp.attachment.formats.blocks import read_blocks
from ilp.attachment.table import Table
from ilp.attachment.writing import TableWriter
from wordnet_bk.lexicon import Pos, load_lexicon
from wordnet_bk.morphology import synsets

HERE = Path(__file__).parent


class Row(NamedTuple):
    verb: str = ""
    noun1: str = ""
    prep: str = ""
    noun2: str = ""
    attachment: str = ""
    verb_sense: str = ""
    noun1_sense: str = ""
    noun2_sense: str = ""
    sentence_id: str = ""

    def senses(self) -> int:
        return sum(map(bool, (self.verb_sense, self.noun1_sense, self.noun2_sense)))


class Tagged(NamedTuple):
    """A sentence's tree, beside SemCor's words for the same tokens."""

    id: str
    tokens: list[Token]
    words: list[Word]

    def sense(self, token: Token, pos: Pos) -> str:
        """The token's sense keys, where they are among the senses that WordNet gives the word as written."""
        tagged, lexicon = self.words[token.id - 1], load_lexicon()
        possible = [] if tagged.name_class else synsets(lexicon, tagged.form, pos)
        return ";".join(key for key in tagged.keys if lexicon.find(key) in possible)

    def row(self, attachment: str = "", **tokens: Token) -> Row:
        cells = {slot: word(token) for slot, token in tokens.items()}
        for slot in tokens.keys() - {"prep"}:
            cells[f"{slot}_sense"] = self.sense(tokens[slot], "v" if slot == "verb" else "n")
        return Row(**cells, attachment=attachment, sentence_id=self.id)

    def quadruples(self) -> Iterator[Row]:
        for verb, noun1, prep, noun2, attachment in find_sites(self.tokens):
            yield self.row(attachment, verb=verb, noun1=noun1, prep=prep, noun2=noun2)

    def pairs(self) -> Iterator[Row]:
        """The objects and the phrases that are in no quadruple; a phrase comes with the word it modifies."""
        sites = list(find_sites(self.tokens))
        for verb, noun in find_objects(self.tokens):
            if all(site.noun1 != noun for site in sites):
                yield self.row(verb=verb, noun1=noun)
        for prep, noun, governor in find_phrases(self.tokens):
            if all(site.noun2 != noun for site in sites):
                head = self.tokens[governor - 1]
                if head.xpos.startswith("VB"):
                    yield self.row("V", verb=head, prep=prep, noun2=noun)
                elif head.xpos.startswith("NN"):
                    yield self.row("N", noun1=head, prep=prep, noun2=noun)
                else:
                    yield self.row(prep=prep, noun2=noun)


def tagged_sentences(document: Document, trees: Path) -> Iterator[Tagged]:
    path, words = trees / f"{document.name}.conllu", document.sentences()
    for sentence in read_sentences(read_blocks(path, str(path)), str(path)):
        yield Tagged(f"{document.name}-{sentence.id}", sentence.tokens, words[sentence.id])


def as_tsv(rows: list[Row]) -> bytes:
    text = io.StringIO()
    TableWriter(text).write(Table.from_rows("", Row._fields, rows, ()).columns)
    return text.getvalue().encode()


def build(corpora: Path, trees: Path, target: Path = HERE) -> None:
    parts: dict[str, list[Row]] = {"train": [], "dev": [], "test": []}
    pairs: list[Row] = []
    for document in documents(corpora):
        for sentence in tagged_sentences(document, trees):
            if document.part == "train":
                parts["train"] += (row for row in sentence.quadruples() if row.senses())
                pairs += (row for row in sentence.pairs() if row.senses())
            else:
                parts[document.part] += (row for row in sentence.quadruples() if row.senses() == 3)
    for part, rows in parts.items():
        (target / f"{part}.tsv").write_bytes(as_tsv(rows))
    (target / "pairs.tsv.gz").write_bytes(gzip.compress(as_tsv(pairs), mtime=0))
    shutil.copyfile(corpora / "semcor" / "LICENSE", target / "LICENSE")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds semcor/")
    parser.add_argument("trees", type=Path, help="the folder that parse.py wrote")
    build(**vars(parser.parse_args()))
