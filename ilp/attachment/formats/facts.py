"""The paper's Prolog examples: `n(a,b,of,c).`, the negative `:- n(...)`, senses as `funds:'109618851'`."""

import re
from collections.abc import Iterator

from ilp.attachment.formats.blocks import MAX_LINE, Block
from ilp.attachment.formats.cells import trimmed
from ilp.attachment.table import SENSE_COLUMNS, WORD_COLUMNS, Table
from ilp.errors import InputError
from ilp.logic.operators import standard_operators
from ilp.logic.reader import read_terms
from ilp.logic.terms import Struct, Term, Var
from ilp.logic.tokens import TOKEN

type Row = tuple[str, ...]

_NAMES = ("attachment", "verb", "verb_sense", "noun1", "noun1_sense", "prep", "noun2", "noun2_sense")
_LABELS = {"n": "N", "v": "V", ":-n": "V", ":-v": "N"}
_OPERATORS = standard_operators()
_DECLARATIONS = ("dynamic", "discontiguous", "multifile", "encoding", "style_check")
_REMEDY = "Write an example as n(join,board,as,director). or v(...)., with quotes around words like 'N.V.'"

# A fact in one line and without escapes is read in one step; any other goes to the Prolog reader.
_WORD = r"\ *+([a-z]\w*+|'[^'\\\n]*+'|-?[0-9]++(?:\.[0-9]++)?+)\ *+"
_TAGGED = rf"{_WORD}(?::(?!-){_WORD})?+"
_PLAIN_FACT = re.compile(rf"((?::-\ *+)?[nv])\({_TAGGED},{_TAGGED},{_WORD},{_TAGGED}\)\.(?!\S)")
_LAYOUT = re.compile(r"(?:[\s\ufeff]++|%.*+|(?s:/\*.*?\*/))*+")


def read_facts(blocks: Iterator[Block], source: str) -> Iterator[Table]:
    unfinished = Block("", 1)
    for block in blocks:
        table, unfinished = _read(Block(unfinished.text + block.text, unfinished.line), source)
        yield table
        if len(unfinished.text) > MAX_LINE:
            break
    list(read_terms(unfinished.text, source, unfinished.line))  # says why it has no end


def _read(block: Block, source: str) -> tuple[Table, Block]:
    """The block's whole sentences, and the text that is left."""
    text, line = block
    rows: list[Row] = []
    lines: list[int] = []
    start = end = 0
    while True:
        previous, start = start, _LAYOUT.match(text, end).end()  # type: ignore[union-attr]
        line += text.count("\n", previous, start)
        if plain := _PLAIN_FACT.match(text, start):
            row, end = plain.groups(""), plain.end()
        elif end := _sentence_end(text, start):
            row = _row(next(read_terms(text[start:end], source, line, _OPERATORS)).term, source, line)
        else:
            return _table(rows, lines, source), Block(text[start:], line)
        if row:
            rows.append(row)
            lines.append(line)


def _sentence_end(text: str, start: int) -> int:
    """Just after the next full stop, or 0 if the text ends first or leaves a quote or comment open."""
    for token in TOKEN.finditer(text, start):
        if token["end"]:
            return token.end()
        if token["stray"] and token["stray"] in "'\"`/":
            break
    return 0


def _row(term: Term, source: str, line: int) -> Row:
    """The cells as `_PLAIN_FACT` would give them, or none for a declaration."""
    sign = ""
    if isinstance(term, Struct) and term.name == ":-" and len(term.args) == 1:
        sign, term = ":-", term.args[0]
    try:
        match term:
            case Struct("n" | "v" as name, (verb, noun1, prep, noun2)):
                return (sign + name, *_tagged(verb), *_tagged(noun1), _word(prep), *_tagged(noun2))
            case Struct(name, _) if sign and name in _DECLARATIONS:
                return ()
        raise ValueError("the clause is not a fact of n/4 or v/4")
    except ValueError as error:
        raise InputError(str(error), source, line, _REMEDY) from None


def _tagged(term: Term) -> tuple[str, str]:
    if isinstance(term, Struct) and term.name == ":" and len(term.args) == 2:
        return _word(term.args[0]), _word(term.args[1])
    return _word(term), ""


def _word(term: Term) -> str:
    if isinstance(term, str | int | float):
        return f"'{term}'"
    raise ValueError(f"{term.name} is a variable" if isinstance(term, Var) else "an argument is not a word")


def _table(rows: list[Row], lines: list[int], source: str) -> Table:
    found = Table.from_rows(source, _NAMES, rows, lines).columns
    labels = {head: _LABELS[head.replace(" ", "")] for head in set(found["attachment"])}
    found["attachment"] = list(map(labels.__getitem__, found["attachment"]))
    senses = SENSE_COLUMNS if any(any(found[name]) for name in SENSE_COLUMNS) else ()
    columns = {name: _unquoted(found[name]) for name in (*WORD_COLUMNS, "attachment", *senses)}
    return trimmed(Table(source, columns, lines))


def _unquoted(cells: list[str]) -> list[str]:
    return [cell[1:-1] if cell[:1] == "'" else cell for cell in cells]
