"""Copies a treebank with new values in its MISC column, and every other byte as it was."""

from collections.abc import Callable, Mapping, Sequence
from typing import TextIO

from ilp.attachment.conllu import read_sentences
from ilp.attachment.extraction import extract
from ilp.attachment.formats.blocks import read_blocks, source_name
from ilp.attachment.table import Table
from ilp.files import PathLike

type Annotator = Callable[[Table], Mapping[str, Sequence[str]]]


def write_misc(source: PathLike, output: TextIO, annotate: Annotator, key: str = "Sense") -> int:
    """Copy the CoNLL-U `source` (a path or `-`) to `output`, and return how many tokens got a value.

    `annotate` is called on each batch of the quadruples, a table like `ilp extract`'s. For any of `verb`,
    `noun1`, `prep` and `noun2` it returns a value a row, as in `{"verb": ["eat.v.01", ""]}`. A value goes
    on that token as `key=value`, in place of an earlier one; an empty value leaves the token alone.
    """
    name, count = source_name(source), 0
    sentences = read_sentences(read_blocks(source, name, verbatim=True), name)
    for batch, sites, table in extract(sentences, name):
        values = {
            getattr(site, slot).line: value
            for slot, column in (annotate(table) if sites else {}).items()
            for site, value in zip(sites, column, strict=True)
            if value
        }
        count += len(values)
        lines = (each for sentence in batch for each in sentence.lines.items())
        output.write("".join(_with(text, key, values[n]) if n in values else text for n, text in lines))
    return count


def _with(line: str, key: str, value: str) -> str:
    content = line.rstrip()
    start, _, misc = content.rpartition("\t")
    entries = [] if misc == "_" else misc.split("|")
    place = next((n for n, entry in enumerate(entries) if entry.startswith(f"{key}=")), len(entries))
    entries[place : place + 1] = [f"{key}={value}"]
    return f"{start}\t{'|'.join(entries)}{line[len(content) :]}"
