"""The search's two inner loops, over blocks of 512 examples. LLVM gives them the CPU's widest instructions.

A node's examples are packed: block `k` of `words` stands for block `places[k]` of a whole bitset.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from ilp.learn.bitsets import Array, Bitset
from ilp.learn.compiled import kernel

BLOCK_WORDS = 8

_WORD = ir.IntType(64)
_BLOCK = ir.VectorType(_WORD, BLOCK_WORDS)


@kernel
def empty_bitsets(rows: int, blocks: int) -> Bitset:
    """Each of their blocks is one line of the cache."""
    size = rows * blocks * BLOCK_WORDS
    words = np.zeros(size + BLOCK_WORDS, np.uint64)
    first = -np.int64(words.ctypes.data // 8) % BLOCK_WORDS
    return words[first : first + size].reshape(rows, blocks * BLOCK_WORDS)


class _Code:
    """Writes the loop of an intrinsic whose arguments are size, places, words and row, and maybe more."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self.builder, self.size = builder, arguments[0]
        pairs = zip(signature.args[1:], arguments[1:], strict=True)
        self.arrays = [context.make_array(kind)(context, builder, array).data for kind, array in pairs]

    def at(self, array: Any, kind: Any, index: Any) -> Any:
        return self.builder.gep(self.builder.bitcast(array, kind.as_pointer()), [index])

    def call(self, name: str, result: Any, block: Any) -> Any:
        kind, name = ir.FunctionType(result, [_BLOCK]), f"llvm.{name}.v{BLOCK_WORDS}i64"
        return self.builder.call(cgutils.get_or_insert_function(self.builder.module, kind, name), [block])

    @contextmanager
    def each_intersection(self) -> Iterator[tuple[Any, Any]]:
        """A block's place, and the examples there that are in the row too."""
        places, words, row = self.arrays[:3]
        with cgutils.for_range(self.builder, self.size) as loop:
            place = self.builder.load(self.at(places, _WORD, loop.index))
            blocks = self.at(words, _BLOCK, loop.index), self.at(row, _BLOCK, place)
            yield place, self.builder.and_(*(self.builder.load(block, align=8) for block in blocks))


@intrinsic
def _count_common(typing_context: Any, size: Any, places: Any, words: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        code, sums = (
            _Code(context, builder, signature, arguments),
            cgutils.alloca_once_value(builder, _BLOCK(None)),
        )
        with code.each_intersection() as (_, common):
            builder.store(builder.add(builder.load(sums), code.call("ctpop", _BLOCK, common)), sums)
        return code.call("vector.reduce.add", _WORD, builder.load(sums))

    return types.int64(types.int64, places, words, row), build


@intrinsic
def _pack_common(
    typing_context: Any, size: Any, places: Any, words: Any, row: Any, new_places: Any, new_words: Any
) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        code, kept = (
            _Code(context, builder, signature, arguments),
            cgutils.alloca_once_value(builder, _WORD(0)),
        )
        with code.each_intersection() as (place, common):
            end = builder.load(kept)
            builder.store(place, code.at(code.arrays[3], _WORD, end))
            builder.store(common, code.at(code.arrays[4], _BLOCK, end), align=8)
            has_any = builder.icmp_unsigned("!=", code.call("vector.reduce.or", _WORD, common), _WORD(0))
            builder.store(builder.add(end, builder.zext(has_any, _WORD)), kept)
        return builder.load(kept)

    return types.int64(types.int64, places, words, row, new_places, new_words), build


# Both need bitsets of whole blocks. The first counts a node's examples that are in a row,
# and the second packs them as a new node and gives its size.
count_common = cast(Callable[[int, Array, Bitset, Bitset], int], _count_common)
pack_common = cast(Callable[[int, Array, Bitset, Bitset, Array, Bitset], int], _pack_common)
