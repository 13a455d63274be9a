"""Quadruples from dependency trees, in the style of Universal Dependencies or of spaCy.

In "ate pizza with a fork", Universal Dependencies hangs *with* on *fork* (case), and *fork* on *pizza*
(nmod) or *ate* (obl). spaCy hangs *fork* on *with* (pobj), and *with* on *pizza* or *ate* (prep).
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ilp.attachment.conllu import Sentence, Token
from ilp.attachment.table import WORD_COLUMNS, Table

COLUMNS = (*WORD_COLUMNS, "attachment", "sentence_id", *(f"{name}_id" for name in WORD_COLUMNS))
SENTENCES_A_BATCH = 2000

type Children = defaultdict[int, list[Token]]


class Phrase(NamedTuple):
    """A preposition and its object, with the id of the word that they modify."""

    prep: Token
    noun: Token
    governor: int


class Site(NamedTuple):
    """The tokens of a quadruple, and its attachment."""

    verb: Token
    noun1: Token
    prep: Token
    noun2: Token
    attachment: str


def find_objects(tokens: Sequence[Token]) -> list[tuple[Token, Token]]:
    """Each verb with a direct object that follows it."""
    objects = (token for token in tokens if _relation(token) in ("obj", "dobj") and 0 < token.head < token.id)
    return [(tokens[noun.head - 1], noun) for noun in objects]


def find_phrases(tokens: Sequence[Token]) -> list[Phrase]:
    """The prepositional phrases, from left to right."""
    children: Children = defaultdict(list)
    for token in tokens:
        children[token.head].append(token)
    found = (_headed_by_noun(token, children) or _headed_by_preposition(token, children) for token in tokens)
    return sorted(filter(None, found))


def find_sites(tokens: Sequence[Token]) -> Iterator[Site]:
    """For each verb and object, the first phrase after the object that modifies either."""
    objects = find_objects(tokens)
    phrases = find_phrases(tokens) if objects else []
    for verb, noun in objects:
        for phrase in phrases:
            if phrase.prep.id > noun.id and phrase.governor in (verb.id, noun.id):
                yield Site(verb, noun, phrase.prep, phrase.noun, "N" if phrase.governor == noun.id else "V")
                break


def word(token: Token) -> str:
    return "_".join(token.form.split())


def extract(sentences: Iterable[Sentence], source: str) -> Iterator[tuple[list[Sentence], list[Site], Table]]:
    """Batches of sentences, each with its sites and their table. A row's line is its preposition's."""
    remaining = iter(sentences)
    while batch := list(islice(remaining, SENTENCES_A_BATCH)):
        found = [(sentence.id, site) for sentence in batch for site in find_sites(sentence.tokens)]
        rows = [
            (*map(word, site[:4]), site.attachment, name, *(str(token.id) for token in site[:4]))
            for name, site in found
        ]
        sites = [site for _, site in found]
        yield batch, sites, Table.from_rows(source, COLUMNS, rows, [site.prep.line for site in sites])


def _relation(token: Token) -> str:
    return token.relation.partition(":")[0]


def _headed_by_noun(noun: Token, children: Children) -> Phrase | None:
    if _relation(noun) not in ("nmod", "obl"):
        return None
    markers = [child for child in children[noun.id] if _relation(child) == "case" and child.id < noun.id]
    if not markers:
        return None
    fixed = [child for each in markers for child in children[each.id] if child.relation in ("fixed", "mwe")]
    return Phrase(_joined(markers + fixed), noun, noun.head)


def _headed_by_preposition(prep: Token, children: Children) -> Phrase | None:
    if prep.relation not in ("prep", "dative", "agent"):
        return None
    words = [prep]
    for each in words:  # grows while a preposition leads straight to another: out of, because of
        after = [child for child in children[each.id] if child.id > each.id]
        if after and after[0].id == each.id + 1 and after[0].relation in ("prep", "pcomp"):
            words += after[:1] if after[0].upos == "ADP" or after[0].xpos == "IN" else []
        if noun := next((child for child in after if child.relation == "pobj"), None):
            return Phrase(_joined(words), noun, prep.head)
    return None


def _joined(words: list[Token]) -> Token:
    """A preposition of several words as one token, which stands where the first does."""
    words = sorted(words)
    return words[0]._replace(form="_".join(token.form for token in words))
