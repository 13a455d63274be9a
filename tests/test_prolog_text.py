"""Our reader and writer of Prolog, against each other and against SWI-Prolog."""

import json
import os
import random
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ilp.errors import InputError
from ilp.files import PROLOG_FOLDER
from ilp.logic.operators import standard_operators
from ilp.logic.reader import MAX_NESTING, read_term, read_terms
from ilp.logic.terms import Clause, List, String, Struct, Var, subterms
from ilp.logic.writer import format_clause, format_term

FUZZ_CASES = int(os.environ.get("DUALITY_FUZZ_CASES", 3000))

names = st.sampled_from(["a", "f", "is", "dynamic", "mod", ":-", "\\+", "->", "[]", "{}", *",|-+*/=;!.^:"])
atoms = names | st.text(max_size=4)
terms = st.recursive(
    atoms
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.sampled_from(["X", "_y", "Long_1"]).map(Var)
    | st.text(max_size=4).map(String),
    lambda inner: (
        st.builds(Struct, atoms, st.lists(inner, min_size=1, max_size=3).map(tuple))
        | st.builds(Struct, names, st.tuples(inner, inner))
        | st.builds(List, st.lists(inner, max_size=3).map(tuple))
        | st.builds(List, st.tuples(inner), st.just(Var("T")) | atoms)
    ),
    max_leaves=8,
)

# Each line of input is a text as a list of codes; each line of output is its first term, as `plain` has it.
ORACLE = r"""
main :- read(Codes), ( Codes == end_of_file -> true ; answer(Codes), main ).
answer(Codes) :-
    open_string(Codes, Stream),
    (   catch(read_term(Stream, Term, [variable_names(Names)]), _, fail), plain(Names, Term, Plain)
    ->  print(Plain) ; write(null) ), nl.
plain(Names, V, [0, Codes]) :-
    var(V), !, ( member(N = W, Names), W == V -> true ; N = '_' ), atom_codes(N, Codes).
plain(_, [], [1]) :- !.
plain(_, T, [2, T]) :- number(T), !.
plain(_, T, [3, Codes]) :- string(T), !, string_codes(T, Codes).
plain(_, T, [4, Codes]) :- atom(T), !, atom_codes(T, Codes).
plain(Names, T, [5, Codes|Plain]) :-
    compound_name_arguments(T, Name, Args), format(codes(Codes), '~w', [Name]),
    maplist(plain(Names), Args, Plain).
"""


def plain(term):
    match term:
        case Var(name):
            return [0, list(map(ord, name))]
        case List((), tail):
            return [1] if tail is None else plain(tail)
        case List((first, *rest), tail):
            return plain(Struct("[|]", (first, List(tuple(rest), tail))))
        case String(text):
            return [3, list(map(ord, text))]
        case str():
            return [4, list(map(ord, term))]
        case Struct(name, args):
            return [5, list(map(ord, name)), *map(plain, args)]
    return [2, term]


@pytest.fixture(scope="module")
def swipl_reads(tmp_path_factory):
    (oracle := tmp_path_factory.mktemp("oracle") / "oracle.pl").write_text(ORACLE)

    def read(texts):
        codes = "".join(f"{list(map(ord, text))}.\n" for text in texts)
        command = ["swipl", "-f", "none", "-g", "prompt(_, ''), main", "-t", "halt", oracle]
        lines = subprocess.run(command, input=codes, capture_output=True, text=True, check=True).stdout
        return [
            None if "r" in line or "I" in line or "N" in line else json.loads(line)
            for line in lines.splitlines()
        ]

    return read


def test_what_we_write_reads_back_the_same_here_and_in_swipl(swipl_reads):
    written = {}

    @settings(max_examples=FUZZ_CASES // 6)
    @given(terms)
    def round_trip(term):
        text = format_term(term)
        assert repr(read_term(text)) == repr(term)
        clause = Clause(Struct("p", (term,)), (term, term))
        if not (isinstance(term, Struct) and term.name == ","):
            assert Clause.from_term(next(read_terms(format_clause(clause))).term) == clause
        written[text + " ."] = plain(term)

    round_trip()
    assert [
        text for text, read in zip(written, swipl_reads(written), strict=True) if read != written[text]
    ] == []


def test_real_programs_read_as_in_swipl(swipl_reads):
    files = [*PROLOG_FOLDER.glob("*.pl"), *Path(__file__).with_name("stored").glob("attachment-*.pl")]
    sentences = [
        each for file in files if file.name != "attachment.pl" for each in read_terms(file.read_text())
    ]
    assert swipl_reads([each.text for each in sentences]) == [plain(each.term) for each in sentences]


TOKENS = r"""a b f( X _ 1 2.5 1e3 1.0e-2 0'a 0''' 0'\n 0x1F 0b1 1_000 16'FF 'q' 'a''b' '\x41\' '-' ',' "s" `c`
( ) ) [ ] { } , | - - + * / ^ = is mod :- \+ ; -> : ! dynamic f(a,B) is(1) [] {} é É ."""
SCRAPS = [*TOKENS.split(), *"    \n", "% c\n", "/* c */"]


def test_where_both_read_a_jumble_of_tokens_they_read_the_same(swipl_reads):
    chance, ours, operators = random.Random(0), {}, standard_operators()
    for _ in range(FUZZ_CASES * 10):
        text = "".join(chance.choices(SCRAPS, k=chance.randint(1, 7))) + " ."
        with suppress(InputError, StopIteration):
            term = next(read_terms(text)).term
            # An operator as a bare operand is not standard, and each Prolog guesses in its own way.
            if not any(isinstance(each, str) and each in operators for each in subterms(term)):
                ours[text] = plain(term)
    both = {text: read for text, read in zip(ours, swipl_reads(ours), strict=True) if read}
    assert len(both) > FUZZ_CASES / 5
    assert [text for text, read in both.items() if read != ours[text]] == []


@pytest.mark.parametrize(
    "nested",
    [
        lambda n: "f(" * n + "[]" + ")" * n,
        lambda n: "[" * n + "a" + "]" * n,
        lambda n: "(" * n + "a" + ")" * n,
        lambda n: "- " * n + "a",
        lambda n: "a, " * n + "a",
        lambda n: "a + " * n + "a",
    ],
)
def test_nesting_has_a_limit(nested):
    assert list(subterms(read_term(nested(MAX_NESTING))))
    for depth in (MAX_NESTING + 1, 1_000_000):
        with pytest.raises(InputError, match=f"nested more than {MAX_NESTING} deep"):
            read_term(nested(depth))


def test_chains_of_operators_count_towards_the_limit_across_brackets():
    with pytest.raises(InputError, match="nested more"):
        read_term("(" * 50 + "a" + ("+a" * 100 + ")") * 50)
    assert len(read_term("[" + "a + a, " * 5000 + "a]").items) == 5001


@pytest.mark.parametrize(
    "text", ["1e999", "9" * 5000, "0x" + "f" * 5000, "'\\xd800\\'", "'\\q'", "'a", "/* a"]
)
def test_a_bad_token_is_named_by_its_line(text):
    with pytest.raises(InputError, match=r"^bad\.pl:3: syntax error"):
        list(read_terms(f"a.\nb(\n{text}).\n", "bad.pl"))
