"""The one place where quadruples are read. The first lines tell the format, of a file or a pipe."""

import re
from collections.abc import Iterator
from itertools import chain

from ilp.attachment.conllu import read_sentences
from ilp.attachment.extraction import extract
from ilp.attachment.formats.blocks import Block, read_blocks, source_name
from ilp.attachment.formats.cells import STRAY, checked
from ilp.attachment.formats.delimited import read_delimited
from ilp.attachment.formats.json_lines import read_json_lines
from ilp.attachment.formats.layout import bare_layout, find_header
from ilp.attachment.table import Table, concatenate
from ilp.errors import InputError
from ilp.files import DATA_FOLDER, PathLike

EMBEDDED = {
    f"{corpus}:{part}": DATA_FOLDER / corpus / f"{part}.{suffix}"
    for corpus, suffix in (("rrr", "txt"), ("brown", "tsv"))
    for part in ("train", "dev", "test")
}
FIRST_LINES = 100

_JSON = re.compile(r'\{\s*(?:["}]|\Z)|\[\s*(?:["{]|\Z)')
_PROLOG = re.compile(r":-|/\*|[nv]\(")
_CONLLU = re.compile(r"#\s*(?:sent_id|text)\s*=|[01](?:[-.]\d+)?(?:\t[^\t]*){9}\Z")


def read_table(source: PathLike) -> Table:
    """All the rows of a path, of `-` (standard input) or of an embedded set such as `rrr:train`."""
    return concatenate(list(read_chunks(source)))


def read_chunks(source: PathLike, size: int = 50_000) -> Iterator[Table]:
    """The same rows as they are read, at most `size` at a time. A source without any is an error."""
    name, rows = source_name(source), 0
    for table in filter(None, _read_any(read_blocks(_path(source), name), name)):
        rows += len(checked(table))
        yield from table.chunks(size)
    if not rows:
        raise InputError("has no quadruples", name, remedy="Give a row such as `join board as director V`.")


def read_treebank(source: PathLike) -> Iterator[Table]:
    """The quadruples of a file that has to be CoNLL-U; it may have none."""
    name = source_name(source)
    return _read_trees(read_blocks(source, name), name)


def _path(source: PathLike) -> PathLike:
    if isinstance(source, str) and re.fullmatch(r"(rrr|brown):\w*", source) and source not in EMBEDDED:
        raise InputError("is not an embedded set", source, remedy=f"They are {', '.join(EMBEDDED)}.")
    return EMBEDDED.get(str(source), source)


def _read_any(blocks: Iterator[Block], source: str) -> Iterator[Table]:
    first = next(blocks, Block("", 1))
    blocks = chain([first], blocks)
    lines = first.text.split("\n", FIRST_LINES)[:FIRST_LINES]
    trimmed = (line.strip(STRAY) for line in first.text.split("\n"))
    start = next(
        (line for line in trimmed if line and line[0] not in "%#"), ""
    )  # the first that is no comment
    if _JSON.match(start):
        return read_json_lines(blocks, source)
    if _PROLOG.match(start):
        from ilp.attachment.formats.facts import read_facts  # its grammar takes a while to compile

        return read_facts(blocks, source)
    if layout := find_header(lines, source):
        return read_delimited(blocks, source, layout)
    if any(map(_CONLLU.match, lines)) or source.endswith(".conllu"):
        return _read_trees(blocks, source)
    return read_delimited(blocks, source, bare_layout(lines, source))


def _read_trees(blocks: Iterator[Block], source: str) -> Iterator[Table]:
    return (table for _, _, table in extract(read_sentences(blocks, source), source))
