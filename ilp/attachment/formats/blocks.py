"""A file as blocks of whole lines: large enough to split in bulk, small enough to stream."""

import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from ilp.errors import InputError
from ilp.files import PathLike, reading

MAX_LINE = 1_000_000
BLOCK_SIZE = 500_000  # under MAX_LINE, so that only a block's last line can be too long
BYTE_ORDER_MARK = "\ufeff"


class Block(NamedTuple):
    text: str
    line: int  # the number of its first line

    def lines(self) -> list[str]:
        """With their ends. Unlike `str.splitlines`, it does not break at a form feed or U+2028."""
        return io.StringIO(self.text, newline="").readlines()


def source_name(source: PathLike) -> str:
    return "standard input" if source == "-" else str(source)


def read_blocks(path: PathLike, source: str, *, verbatim: bool = False) -> Iterator[Block]:
    """Lines end in a line feed, unless `verbatim`, which keeps their ends and the byte-order mark."""
    with reading(path) as file:
        cast(io.TextIOWrapper, file).reconfigure(
            encoding="utf-8" if verbatim else file.encoding,
            errors="surrogateescape",  # so that `_check_text` can name the line
            newline="" if verbatim else None,
        )
        line = 1
        while start := file.read(BLOCK_SIZE):
            block = Block(start + file.readline(MAX_LINE + 1), line)
            _check_text(block, source)
            yield block
            line += block.text.count("\n")


def numbered_lines(blocks: Iterable[Block]) -> Iterator[tuple[int, str]]:
    for block in blocks:
        yield from enumerate(block.lines(), block.line)


def _check_text(block: Block, source: str) -> None:
    text = block.text
    try:
        text.encode()
        place = text.find("\0")
    except UnicodeEncodeError as error:
        place = error.start
    if place >= 0:
        line = block.line + text.count("\n", 0, place)
        raise InputError(
            "is not UTF-8 text", source, line, 'Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).'
        )
    earlier, _, last = text.removesuffix("\n").rpartition("\n")
    if len(last) > MAX_LINE:
        line = block.line + text.count("\n", 0, len(earlier) + 1)
        raise InputError(f"the line has over {MAX_LINE:,} characters", source, line, "Give one row a line.")
