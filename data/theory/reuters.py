"""Print the unlabelled quadruples of Reuters-21578, for the teacher: python reuters.py CORPORA

A rough tagger and a pattern are enough, since the teacher needs only likely words in likely company.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from nltk.tag import AffixTagger, BigramTagger, DefaultTagger, RegexpTagger, UnigramTagger, str2tuple

from ilp.attachment.table import WORD_COLUMNS
from ilp.attachment.writing import TableWriter

# Brown's tags by their start, as letters: verb, noun, number, preposition, determiner, adjective, adverb.
LETTERS = {"VBN": "e", "VBG": "g", "VB": "v", "HV": "v", "BE": "b", "NN": "n", "NP": "n", "NR": "n"}
LETTERS |= {
    "CD": "c",
    "IN": "p",
    "TO": "p",
    "AT": "d",
    "DT": "d",
    "PP$": "d",
    "AP": "j",
    "JJ": "j",
    "OD": "j",
}
LETTERS |= {"RB": "r", "QL": "r", "RP": "r", "PPO": "o"}
PHRASE = "(?:d?[jreg]*(?:[ncj]*)([nc])|(o))"
QUADRUPLE = re.compile(f"(?<![dj])(?=([vegb])r?(?![eg]){PHRASE}(p){PHRASE})")
TOKEN = re.compile(r"(?:[A-Z]\.){2,}|\d+(?:[.,/]\d+)+|\w+(?:-\w+)*|'s|\S")
# The wire's abbreviations, as a newspaper has them.
SPELLINGS = {"mln": "million", "pct": "%", "cts": "cents", "Inc": "Inc.", "Corp": "Corp.", "Co": "Co."}
SPELLINGS |= {"Ltd": "Ltd."}
NOISE = re.compile(r"\A.*\n|&lt;.*?>|\bdlrs?\b")


def brown_tagger(corpora: Path) -> BigramTagger:
    """Trained on the documents that SemCor has not fully tagged: none is in brown:dev or brown:test."""
    held_out = {f"c{path.stem.removeprefix('br-')}" for path in corpora.glob("semcor/brown[12]/tagfiles/*")}
    sentences = [
        [(word, letter(tag)) for word, tag in map(str2tuple, line.split())]
        for path in sorted(corpora.glob("brown/c[a-j][0-9][0-9]"))
        if path.name not in held_out
        for line in path.read_text("ascii").splitlines()
        if line.strip()
    ]
    endings = AffixTagger(sentences, backoff=DefaultTagger("n"))
    shapes = RegexpTagger([(r"\d", "c"), ("[A-Z%]", "n"), ("'s", "j"), (r"\W", "x")], backoff=endings)
    return BigramTagger(sentences, backoff=UnigramTagger(sentences, backoff=shapes), cutoff=1)


def letter(tag: str) -> str:
    return next((letter for start, letter in LETTERS.items() if tag.startswith(start)), "x")


def quadruples(article: str, tagger: BigramTagger) -> Iterator[tuple[str, ...]]:
    words = [SPELLINGS.get(word, word) for word in TOKEN.findall(NOISE.sub("", article))]
    for match in QUADRUPLE.finditer("".join(tag for _, tag in tagger.tag(words))):
        found = tuple(words[start] for start, _ in match.regs[1:] if start >= 0)
        if found[2].isalpha() and found[2] != "vs" and all(word.isascii() for word in found):
            yield found


def main(corpora: Path) -> None:
    # Without semcor/ the tagger would silently train on the documents of brown:test.
    if missing := [name for name in ("brown", "reuters", "semcor") if not (corpora / name).is_dir()]:
        sys.exit(f"{corpora} lacks {', '.join(missing)}. Name a folder of NLTK's corpora, unzipped.")
    tagger = brown_tagger(corpora)
    articles = (path.read_text("latin-1") for path in sorted(corpora.glob("reuters/t*/*")))
    found = dict.fromkeys(quadruple for article in articles for quadruple in quadruples(article, tagger))
    TableWriter(sys.stdout).write(dict(zip(WORD_COLUMNS, zip(*found, strict=True), strict=True)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
