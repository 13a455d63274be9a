"""Dependency trees in CoNLL-U: a token a line, and a blank line after each sentence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ilp.attachment.formats.blocks import BYTE_ORDER_MARK, Block, numbered_lines
from ilp.errors import InputError

COLUMNS = 10
_SENTENCE_ID = re.compile(r"#\s*sent_id\s*=\s*(\S.*)")
_RANGE_OR_EMPTY_NODE = re.compile(r"[0-9]+[-.][0-9]+")


class Token(NamedTuple):
    id: int
    form: str
    upos: str
    xpos: str
    head: int
    relation: str
    line: int


@dataclass(frozen=True, slots=True)
class Sentence:
    id: str  # its sent_id, or else its number in the file
    tokens: list[Token]  # the words of the basic tree: no ranges and no empty nodes
    lines: dict[int, str]  # every line as it stands in the file, by number


def read_sentences(blocks: Iterable[Block], source: str) -> Iterator[Sentence]:
    """Each line of the file is in one sentence; the last may be only comments and blank lines."""
    number, name = 1, ""
    tokens: list[Token] = []
    lines: dict[int, str] = {}
    for line, text in numbered_lines(blocks):
        lines[line] = text
        content = text.lstrip(BYTE_ORDER_MARK).strip()
        if content.startswith("#"):
            name = match[1] if (match := _SENTENCE_ID.match(content)) else name
        elif content:
            _add_token(tokens, content.split("\t"), source, line)
        elif tokens:
            _check_heads(tokens, source)
            yield Sentence(name or str(number), tokens, lines)
            number, name, tokens, lines = number + 1, "", [], {}
    if lines:
        _check_heads(tokens, source)
        yield Sentence(name or str(number), tokens, lines)


def _add_token(tokens: list[Token], cells: list[str], source: str, line: int) -> None:
    if len(cells) != COLUMNS:
        remedy = f"CoNLL-U has {COLUMNS}, with tabs between them and _ in an empty one."
        raise InputError(f"the line has {len(cells)} column{'s' * (len(cells) > 1)}", source, line, remedy)
    number, form, _, upos, xpos, _, head, relation, _, _ = map(str.strip, cells)
    expected = len(tokens) + 1
    if number != str(expected):
        if _RANGE_OR_EMPTY_NODE.fullmatch(number):
            return
        remedy = "Number each sentence's tokens from 1, and put a blank line after it."
        raise InputError(f"expected token {expected} but found {number[:40]!r}", source, line, remedy)
    if not form:
        raise InputError("the token has no form", source, line, "Give the word in the second column.")
    if not head.isdecimal() or len(head) > 9:
        remedy = "Parse the text first: the seventh column holds the id of each token's head."
        raise InputError(f"the head {head[:40]!r} is not a token's id", source, line, remedy)
    tokens.append(Token(expected, form, upos, xpos, int(head), relation.lower(), line))


def _check_heads(tokens: list[Token], source: str) -> None:
    for token in tokens:
        if token.head > len(tokens) or token.head == token.id:
            cause = f"the head {token.head} is not another token of this sentence"
            raise InputError(cause, source, token.line, "Mend the tree there; the root's head is 0.")
