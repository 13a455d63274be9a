"""Proves bodies for examples by joining the background's remembered answers.

A literal is always asked with just the arguments bound that Prolog would have bound, so a predicate
with cuts or arithmetic gives what it would give there. A call that has no answers yet is noted,
and leaves its example unsettled until the background has been asked. At first it gives only the
answers that come cheaply, since most proofs never backtrack into the rest.
"""

from typing import Any, NamedTuple

import numpy as np

from ilp.learn.bitsets import Array, Bitset
from ilp.learn.bottom import Bottom
from ilp.learn.compiled import helper, kernel, popcount
from ilp.learn.index import ABSENT, Index, add, find, mix

KNOWN, HOLDS, AGREES = range(3)
FAILS, SUCCEEDS, SUCCEEDS_OTHERWISE, UNSETTLED = range(4)
ALL_KNOWN, SOME_KNOWN, ASKED = range(3)
WHOLE_TABLE = 1 << 62  # marks a mode and its bound places as known in full, so that an absent call fails
THE_REST = 1 << 61  # marks the bound places of a call whose cheap answers were not enough
ANY_CONSTANTS = 1 << 60  # the same as WHOLE_TABLE, for the calls that differ only in their constants
STEPS_PER_CALL = 20_000_000  # between two looks at the clock and at Ctrl-C


class Memo(NamedTuple):
    """Call number `c` has `spans[c, 1]` answers, which start at `values[spans[c, 0]]`.

    `spans[c, 2]` says whether those are all. `misses[0, 0]` counts the rows after it:
    a call's number, mode, bound places and their values.
    """

    calls: Index
    spans: Array
    values: Array
    misses: Array


class Question(NamedTuple):
    """For which of `among[b]` does the part of `bodies[b]` with its last literal hold?

    With `outputs`, bits for places of the head, those are left unbound and the whole body is one
    part. The work on a body may stop once it holds for more than `enough` examples.
    """

    bottom: Bottom
    bodies: Array
    among: Bitset
    outputs: int
    enough: int


class _Plan(NamedTuple):
    """A part's literals, with their variables numbered afresh, and the state of its proof."""

    steps: Array
    keys: Array
    arguments: Array
    renamed: Array
    bindings: Array


_LITERAL, _BOUND, _REPEATED, _ONCE, _COMPLETE, _AT, _LEFT, _OPEN_CALL = range(8)


@kernel
def settle(
    question: Question, examples: Array, memo: Memo, parts: Index, covers: Bitset, slots: Array
) -> None:
    """Fill in `covers[slot]` for each body's part, as far as the memo allows. Then it gets its slot."""
    bottom, length, heads = question.bottom, question.bodies.shape[1], examples.shape[1]
    plan = _Plan(
        np.zeros((length, 8), np.int64),
        np.zeros(length, np.uint64),
        np.zeros((length, bottom.arguments.shape[1]), np.int64),
        np.full(bottom.variables, ABSENT, np.int64),
        np.zeros(heads + length * bottom.arguments.shape[1] + 1, np.int64),
    )
    for body in range(len(slots)):
        if slots[body] != ABSENT:
            continue
        size = _choose_part(question, question.bodies[body], heads, plan)
        slot = add(parts, _make_plan(question, heads, memo, plan, size))
        cover, among, settled, found = covers[slot], question.among[body], True, 0
        for word in range(len(among)):
            found += popcount(among[word] & cover[HOLDS, word])
        for word in range(len(among)):
            waiting = among[word] & ~cover[KNOWN, word]
            while waiting and found <= question.enough:
                bit = waiting & ~(waiting - np.uint64(1))
                waiting ^= bit
                outcome = _prove(
                    question, examples[64 * word + popcount(bit - np.uint64(1))], memo, plan, size
                )
                if outcome == UNSETTLED:
                    settled = False
                else:
                    cover[KNOWN, word] |= bit
                    cover[HOLDS, word] |= bit * np.uint64(outcome != FAILS)
                    cover[AGREES, word] |= bit * np.uint64(outcome == SUCCEEDS)
                    found += outcome != FAILS
                if plan.bindings[-1] > STEPS_PER_CALL or not _can_ask(memo):
                    return
        if settled or found > question.enough:
            slots[body] = slot


@helper
def _choose_part(question: Question, body: Array, heads: int, plan: _Plan) -> int:
    """Put in the plan the literals that are linked to the last one by variables other than the head's."""
    chosen, before = 1 << (len(body) - 1), 0
    while chosen != before:
        before = chosen
        for one in range(len(body)):
            for other in range(len(body)):
                if chosen >> one & 1 and not chosen >> other & 1:
                    linked = question.outputs or _share(question.bottom, body[one], body[other], heads)
                    chosen |= (linked != 0) << other
    size = 0
    for at in range(len(body)):
        plan.steps[size, _LITERAL] = body[at]
        size += chosen >> at & 1
    return size


@helper
def _share(bottom: Bottom, one: int, other: int, heads: int) -> int:
    for place in range(bottom.widths[one]):
        for there in range(bottom.widths[other]):
            if bottom.arguments[one, place] == bottom.arguments[other, there] >= heads:
                return 1
    return 0


@helper
def _make_plan(question: Question, heads: int, memo: Memo, plan: _Plan, size: int) -> Any:
    """Work out what each call has bound, and give the part's key, which ignores its variables' names."""
    bottom, key, fresh = question.bottom, mix(0, question.outputs), heads
    for variable in range(heads):
        plan.renamed[variable] = ABSENT if question.outputs >> variable & 1 else variable
    for level in range(size):
        step = plan.steps[level]
        literal, bound, repeated = step[_LITERAL], 0, 0
        for place in range(bottom.widths[literal]):
            argument = bottom.arguments[literal, place]
            bound |= (argument < 0 or plan.renamed[argument] != ABSENT) << place
        key = mix(key, bottom.modes[literal])
        for place in range(bottom.widths[literal]):
            argument = bottom.arguments[literal, place]
            if argument >= 0:
                if plan.renamed[argument] == ABSENT:
                    plan.renamed[argument] = argument if argument < heads else fresh
                    fresh += 1
                else:
                    repeated |= 1 << place
                argument = plan.renamed[argument]
            plan.arguments[level, place], key = argument, mix(key, argument)
        step[_BOUND], step[_REPEATED] = bound, repeated & ~bound
        plan.keys[level] = call_key(bottom.modes[literal], bound)
        step[_COMPLETE] = find(memo.calls, call_key(bottom.modes[literal], bound | WHOLE_TABLE)) != ABSENT
    # From the end: a literal whose new variables nothing later uses needs only its first answer.
    for level in range(size - 1, -1, -1):
        step = plan.steps[level]
        step[_ONCE] = step[_REPEATED] == 0
        for place in range(bottom.widths[step[_LITERAL]]):
            if (
                not step[_BOUND] >> place & 1
                and plan.renamed[bottom.arguments[step[_LITERAL], place]] == ABSENT
            ):
                step[_ONCE] = False
        for place in range(bottom.widths[step[_LITERAL]]):
            if bottom.arguments[step[_LITERAL], place] >= 0:
                plan.renamed[bottom.arguments[step[_LITERAL], place]] = ABSENT
    return key


@helper
def call_key(mode: int, bound: int) -> Any:
    return mix(mix(0, mode), bound)


@helper
def _prove(question: Question, example: Array, memo: Memo, plan: _Plan, size: int) -> int:
    """Backtrack as Prolog does. The last of the plan's bindings counts the steps."""
    bindings, level, entering, unsure = plan.bindings, 0, True, False
    for place in range(len(example)):
        bindings[place] = example[place]
    while 0 <= level < size:
        step, arguments = plan.steps[level], plan.arguments[level]
        mode, width = question.bottom.modes[step[_LITERAL]], question.bottom.widths[step[_LITERAL]]
        bindings[-1] += 1
        if entering:
            unsure |= not _call(mode, width, memo, plan, level)
        if step[_LEFT] <= 0:
            if step[_OPEN_CALL] != ABSENT and not unsure:
                if memo.spans[step[_OPEN_CALL], 2] == SOME_KNOWN and _can_ask(memo):
                    _ask(step[_OPEN_CALL], mode, THE_REST, width, memo, plan, level)
                unsure = True
            level, entering = level - 1, False
            continue
        step[_LEFT] -= 1
        entering = True
        for place in range(width):
            if not step[_BOUND] >> place & 1:
                value = memo.values[step[_AT]]
                step[_AT] += 1
                if step[_REPEATED] >> place & 1:
                    entering &= bindings[arguments[place]] == value
                else:
                    bindings[arguments[place]] = value
        level += entering
    if unsure and (level < 0 or question.outputs):  # an unknown answer could have come first
        return UNSETTLED
    for place in range(len(example)):
        if level == size and bindings[place] != example[place]:
            return SUCCEEDS_OTHERWISE
    return FAILS if level < 0 else SUCCEEDS


@helper
def _call(mode: int, width: int, memo: Memo, plan: _Plan, level: int) -> bool:
    """Point the step at its call's answers. False if they are not known yet."""
    step, key = plan.steps[level], plan.keys[level]
    for place in range(width):
        if step[_BOUND] >> place & 1:
            key = mix(key, _value(plan, level, place))
    call, step[_LEFT], step[_OPEN_CALL] = find(memo.calls, key), 0, ABSENT
    if call == ABSENT:
        if step[_COMPLETE] or _known_for_any_constants(mode, width, memo, plan, level):
            return True
        if _can_ask(memo):
            _ask(add(memo.calls, key), mode, 0, width, memo, plan, level)
        return False
    step[_AT], step[_LEFT] = memo.spans[call, 0], memo.spans[call, 1]
    if step[_ONCE] and step[_LEFT]:
        step[_LEFT] = 1
    elif memo.spans[call, 2] != ALL_KNOWN:
        step[_OPEN_CALL] = call
    return step[_LEFT] > 0 or step[_OPEN_CALL] == ABSENT


@helper
def _known_for_any_constants(mode: int, width: int, memo: Memo, plan: _Plan, level: int) -> bool:
    bound = plan.steps[level, _BOUND]
    key = call_key(mode, bound | ANY_CONSTANTS)
    for place in range(width):
        if bound >> place & 1 and plan.arguments[level, place] >= 0:
            key = mix(key, _value(plan, level, place))
    return find(memo.calls, key) != ABSENT


@helper
def _can_ask(memo: Memo) -> bool:
    return memo.misses[0, 0] < len(memo.misses) - 1


@helper
def _ask(call: int, mode: int, mark: int, width: int, memo: Memo, plan: _Plan, level: int) -> None:
    memo.misses[0, 0] += 1
    miss = memo.misses[memo.misses[0, 0]]
    miss[0], miss[1], miss[2] = call, mode, plan.steps[level, _BOUND] | mark
    memo.spans[call, 2] = ASKED
    for place in range(width):
        miss[3 + place] = _value(plan, level, place)


@helper
def _value(plan: _Plan, level: int, place: int) -> int:
    argument = plan.arguments[level, place]
    return ~argument if argument < 0 else plan.bindings[argument]


@kernel
def call_keys(mode: int, bound: int, calls: Array) -> Array:
    """The key of each row of values for the `bound` places."""
    keys = np.empty(len(calls), np.uint64)
    for row in range(len(calls)):
        keys[row] = call_key(mode, bound)
        for value in calls[row]:
            keys[row] = mix(keys[row], value)
    return keys
