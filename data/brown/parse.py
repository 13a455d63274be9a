"""Parse SemCor with spaCy, to a CoNLL-U file a document: python data/brown/parse.py CORPORA TREES"""

import argparse
import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

import spacy
import torch
from semcor import Document, Word, documents
from spacy.tokens import Doc

CLOSING = frozenset((".", ",", ";", ":", "?", "!", ")", "''", "'", "'s", "n't", "%"))
OPENING = frozenset(("(", "``", "$"))
HYPHEN = re.compile("(?<=[A-Za-z0-9])-(?=[A-Za-z])")
QUADRUPLE = re.compile("V[^V]*N.*P[^V]*N")
PAIR = re.compile("V[^V]*N|N.*P[^V]*N")


def letter(word: Word, document: Document) -> str:
    """V for a verb with a sense, N for a noun, P for what may be a preposition."""
    if word.tag.startswith("VB") and word.keys and not word.keys[0].startswith("be%"):
        return "V"
    if word.tag.startswith(("NN", "CD")) or word.tag == "PRP":
        return "N" if word.keys or document.part == "train" else "-"
    return "P" if word.tag in ("IN", "TO") or ("_" in word.form and not word.keys) else "-"


def is_useful(words: list[Word], document: Document) -> bool:
    """Whether the sentence can give a row. Parsing is slow, so the others are left out."""
    shape = PAIR if document.part == "train" and document.fully_tagged else QUADRUPLE
    return bool(shape.search("".join(letter(word, document) for word in words)))


def pieces(word: Word) -> list[str]:
    """The word as spaCy's tokenizer would cut it: multiwords and hyphenated words are apart."""
    if word.form in ("``", "''"):
        return ['"']
    return HYPHEN.sub(" - ", word.form).replace("_", " ").split() or [word.form]


def as_text(nlp: spacy.Language, words: list[Word]) -> Doc:
    """The sentence as the running text that the parser was trained on."""
    forms, spaces = [], []
    for word, then in zip(words, [*words[1:], words[-1]], strict=True):
        forms += pieces(word)
        spaces += ["-" not in pair for pair in pairwise(pieces(word))]
        spaces.append(word.form not in OPENING and then.form not in CLOSING)
    return Doc(nlp.vocab, forms, spaces, sent_starts=[index == 0 for index in range(len(forms))])


def token_lines(words: list[Word], tree: Doc) -> Iterator[str]:
    """The tree over SemCor's own tokens: a multiword stands where its highest piece does."""
    owners = [number for number, word in enumerate(words, 1) for _ in pieces(word)]
    for number, tokens in groupby(tree, key=lambda token: owners[token.i]):
        top = min(tokens, key=lambda token: len(list(token.ancestors)))
        head = 0 if top.head == top else owners[top.head.i]
        cells = (number, words[number - 1].form, "_", top.pos_, top.tag_, "_", head, top.dep_, "_", "_")
        yield "\t".join(map(str, cells)) + "\n"


def parse(nlp: spacy.Language, document: Document) -> str:
    sentences = {key: words for key, words in document.sentences().items() if is_useful(words, document)}
    by_length = sorted(sentences, key=lambda number: len(sentences[number]))  # little padding in a batch
    texts = (as_text(nlp, sentences[number]) for number in by_length)
    with torch.autocast("cpu", torch.bfloat16):
        trees = dict(zip(by_length, nlp.pipe(texts, batch_size=8), strict=True))
    return "".join(
        f"# sent_id = {number}\n{''.join(token_lines(words, trees[number]))}\n"
        for number, words in sentences.items()
    )


def main(corpora: Path, trees: Path) -> None:
    torch.set_num_threads(1)
    nlp = spacy.load("en_core_web_trf", exclude=["ner", "lemmatizer"])
    trees.mkdir(parents=True, exist_ok=True)
    for document in documents(corpora):
        path = trees / f"{document.name}.conllu"
        if not path.exists():
            path.write_text(parse(nlp, document), encoding="utf-8")
            print(path, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds semcor/")
    parser.add_argument("trees", type=Path, help="where the trees go; those already there are kept")
    main(**vars(parser.parse_args()))
