"""The native engine, our SWI-Prolog and a stock swipl give the same answers, or say why they cannot."""

import os
import signal
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ilp.attachment.learning import learn_theory
from ilp.attachment.prediction import ENGINES, Predictor
from ilp.attachment.reading import EMBEDDED, read_table
from ilp.attachment.table import concatenate
from ilp.attachment.theory_file import load_theory, parse_theory
from ilp.errors import DualityError
from ilp.learn.settings import LEARNERS
from ilp.logic.writer import format_atom
from wordnet_bk import load_lexicon

LEXICON = load_lexicon()
STRIDE = 1 if os.environ.get("DUALITY_ALL_ROWS") else 20
STORED = Path(__file__).with_name("stored")
SUM = "default(v, 0.5).\nattach(V, N1, P, N2, Class) :- sum_of_weights(V, N1, P, N2, Class).\n"
FOOD = "'107555863'"
ROWS = ["eat pizza with fork", "eat pizza with cheese", "see men of Paris", "buy spork for spork"]


def columns(rows):
    return list(zip(*map(str.split, rows), strict=True))


@cache
def learnt(learner, background):
    table, few = (
        read_table("rrr:train" if STRIDE == 1 else "rrr:dev"),
        {"max_rules": 200} if STRIDE > 1 else {},
    )
    return learn_theory(table.words(), table.attachments(), learner=learner, background=background, **few)


def answers(predictor, words):
    return [each.tolist() for each in (*predictor.decide(words), *predictor.covering(words))]


def assert_engines_agree(theory, words):
    with Predictor(theory, LEXICON) as native, Predictor(theory, LEXICON, "swipl") as prolog:
        assert not theory.foreign
        assert answers(native, words) == answers(prolog, words)


def decided(program, engine="native", rows=ROWS):
    """Each row's attachment and the number of its rule, 0 for the default."""
    with Predictor(parse_theory(program, LEXICON, "mine.pl"), LEXICON, engine) as predictor:
        decisions = predictor.decide(columns(rows))
    return " ".join(map("{}{}".format, decisions.attachments(), decisions.rule + 1, strict=True))


@pytest.mark.parametrize("background", ["paper", "rich"])
@pytest.mark.parametrize("learner", LEARNERS)
def test_engines_agree_on_the_embedded_sets(learner, background):
    words = concatenate(list(map(read_table, EMBEDDED))).words()
    assert_engines_agree(learnt(learner, background), [column[::STRIDE] for column in words])


def test_engines_agree_on_the_shipped_theory():
    words = read_table("rrr:test").words()
    assert_engines_agree(load_theory(None, LEXICON), [column[::STRIDE] for column in words])


AWKWARD = [
    *["75", "1\\/2", "%", "'s", "N.V.", "o'clock", "[]", "{}", "_", "X", ":-", "dynamic", "end_of_file"],
    *["a'), halt, b('", "\\", '"', "a\nb.", "\0", "İß", "語", "\U000d8000", "\u2028", "theory:of", "0'a"],
]
word = st.sampled_from([*AWKWARD, "of", "with", "found", "axes", "Shares", "took_place"]) | st.text(
    min_size=1
)


def test_engines_agree_on_arbitrary_words():
    own = [f"n(_, {format_atom(each)}, _, _) :- weight(0.{at + 1})." for at, each in enumerate(AWKWARD)]
    own += [f"v(V, _, _, _) :- lower_case(V, {format_atom(each.lower())}), weight(1)." for each in AWKWARD]
    theory = parse_theory(learnt("weighted", "rich").program + "\n".join(own), LEXICON)
    with Predictor(theory, LEXICON) as native, Predictor(theory, LEXICON, "swipl") as prolog:

        @settings(max_examples=60)
        @given(st.lists(st.tuples(word, word, word, word), min_size=1, max_size=8))
        def agree(rows):
            words = list(zip(*rows, strict=True))
            assert answers(native, words) == answers(prolog, words)

        agree()
        assert answers(native, [AWKWARD] * 4) == answers(prolog, [AWKWARD] * 4)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("n(_, _, of, _). n(_, A, _, A).", "V0 V0 N1 N2"),
        ("v(eat, _, _, _).", "V1 V1 N0 N0"),
        ("n(_, N, P, _) :- noun_favours_prep(N, P).", "N1 N1 V0 V0"),
        ("n(_, N, P, _) :- P = of, noun_favours_prep(N, P).", "V0 V0 V0 V0"),
        ("n(V, _, _, _) :- verb_favours_prep(V, at).", "V0 V0 V0 N1"),
        (f"v(eat, _, _, _) :- weight(1). n(_, _, _, N) :- noun_sense(N, {FOOD}), weight(2).", "V1 N2 V0 V0"),
        ("v(eat, _, _, _) :- weight(1). n(_, _, P, _) :- P = with, weight(1).", "N2 N2 V0 V0"),
        (SUM + "n(eat, _, _, _) :- weight(0.3). n(_, _, _, fork) :- weight(0.2).", "N1 V0 V0 V0"),
        (SUM + "n(_, _, _, _) :- weight(9). v(_, _, _, fork).", "V2 N1 N1 N1"),
        (SUM + "v(eat, _, _, _) :- weight(-2).", "N0 N0 V0 V0"),
        (
            "default(n, 0). attach(_, _, _, fork, C) :- !, C = n. attach(eat, _, _, _, C) :- !, C = v.\n"
            "attach(_, _, _, _, C) :- !, default(C, _).",
            "N1 V2 N0 N0",
        ),
    ],
)
def test_how_conflicts_ties_and_uncovered_rows_are_decided(program, expected, engine):
    assert not parse_theory(program, LEXICON).foreign
    assert decided(program, engine) == expected


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (f"n(eat, _, _, N) :- \\+ noun_sense(N, {FOOD}).", "N1 V0 V0 V0"),
        ("n(_, _, P, _) :- ( P = of ; P = for ), !.\nn(_, _, _, _) :- weight(1).", "N2 N2 N1 N1"),
        ("n(_, _, _, N) :- total(N, 4).\ntotal(Word, Size) :- atom_length(Word, Size).", "N1 V0 V0 V0"),
        ("n(_, _, P, _) :- member(P, [of, for]).", "V0 V0 N1 N1"),
        ("n(_, N, _, _) :- noun_favours_prep(N, 'P').", "V0 V0 V0 V0"),
        ("n(eat, N, _, _) :- noun_favours_prep(N, _).", "N1 N1 V0 V0"),
        (
            "% 1 right, 0 wrong\nn(_, N1, _, P) :-\n    noun_favours_prep(N1, P),\n    weight(1.0).\n",
            "V0 V0 V0 V0",
        ),
        (f"n(_, _, _, N) :- noun_sense(N, {FOOD}).\nnoun_sense(spork, {FOOD}).", "V0 N1 V0 N1"),
        ("n(_, _, _, N) :- nlx(N, fork).\nnlx(spork, fork).", "N1 V0 V0 N1"),
        (
            f"n(_, _, _, N) :- atom_concat(f, X, N), atom_concat(p, X, W), noun_sense(W, {FOOD}).",
            "N1 V0 V0 V0",
        ),
        ("n(_, _, P, _) :- phrase(short, [P]).\nshort --> [of].", "V0 V0 N1 V0"),
        (":- op(700, xfx, is_a).\nn(_, _, _, N) :- N is_a tool.\nfork is_a tool.", "N1 V0 V0 V0"),
        (SUM + "n(eat, _, _, N) :- atom_length(N, L), W is L / 10, weight(W).", "V0 N1 V0 V0"),
        (SUM + "n(eat, _, _, _) :- member(_, [1, 2, 3]), weight(0.4).", "V0 V0 V0 V0"),
        (SUM + "v(eat, _, _, _) :- weight(1).\nn(A, B, C, D) :- ( v(A, B, C, D) -> true ).", "N2 N2 V0 V0"),
        ("attach(_, _, _, fork, n) :- !.\n" + SUM + "v(eat, _, _, _).", "N1 V2 V0 V0"),
        ("attach(_, _, P, _, C) :- ( P == of -> C = n ; C = v ).", "V1 V1 N1 V1"),
    ],
)
def test_any_prolog_goes_to_swipl(program, expected, engine):
    assert parse_theory(program, LEXICON).foreign
    assert decided(program, engine) == expected


@pytest.mark.parametrize("learner", ["clog", "weighted"])
def test_a_foreign_clause_changes_no_other_answer(learner):
    theory, words = learnt(learner, "rich"), [each[:200] for each in read_table("rrr:test").words()]
    edited = parse_theory(theory.program + "spare(X) :- \\+ X = a.\n", LEXICON)
    with Predictor(theory, LEXICON) as native, Predictor(edited, LEXICON) as prolog:
        assert edited.foreign and answers(native, words) == answers(prolog, words)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("n(_, N, _, _) :- edible(N).", "mine.pl:2: .*edible/1 is not defined"),
        ("n(_, N, _, _) :- N > 3.", 'mine.pl:2: the theory cannot decide "eat pizza with fork"'),
        ("n(_, _, _, _) :- again.\nagain :- again.", "mine.pl:2: .*may loop"),
        ("n(_, N, _, _) :- nlx(_, N).", "mine.pl:2: .*not yet bound"),
        ("attach(_, _, _, _, maybe).", "mine.pl: .*neither n nor v"),
        ("atom_length(a, 1).", "mine.pl:2: .*No permission"),
        ("n(_, _, _, _) :- 3.", "mine.pl:2: "),
        ("n(_, _, _, _) :- a = \\+ b.", "mine.pl:2: .*[Ss]yntax"),
        ("end_of_file.\nn(eat, _, _, _).", "mine.pl: .*n/4 does not have the clauses that the file shows"),
        ("n(_, _, _, _) :- halt.", "mine.pl:2: .*(calls halt|more than compute)"),
        (":- initialization(missing).", "mine.pl:2: "),
        (":- missing.", "mine.pl:2: "),
        (":- ensure_loaded(no_such_file).", "mine.pl:2: "),
        (":- assertz(n(eat, _, _, _)).", "mine.pl.*(does not have the clauses|more than compute)"),
        ("user:n(eat, _, _, _).", "mine.pl:2: "),
        ("v(eat, _, _, _) => true.", "mine.pl:2: "),
    ],
)
def test_a_faulty_clause_is_an_error_with_its_place(program, message, engine):
    with pytest.raises(DualityError, match=f"^{message}"):
        decided(f"n(_, _, of, _).\n{program}\n", engine)


@pytest.mark.parametrize(
    "clause",
    [
        ":- {write}.",
        ":- initialization(({write})).",
        "n(_, _, _, _) :- {write}.",
        "n(_, _, _, _) :- helper.\nhelper :- {write}.",
        "n(_, _, _, _) :- nlx(a, b).\nnlx(a, b) :- {write}.",
        "n(_, _, _, _) :- Goal = ({write}), call(Goal).",
        ":- dynamic(helper/0).\nn(_, _, _, _) :- assertz((helper :- {write})), helper.",
    ],
)
def test_only_the_swipl_engine_lets_a_theory_act(ilp, clause, tmp_path):
    write = "open(mark, write, S), close(S)"
    (tmp_path / "acts.pl").write_text("n(_, _, of, _).\n" + clause.format(write=write))
    ilp("show", "--theory", "acts.pl", cwd=tmp_path)
    predict = "predict", "-", "--theory", "acts.pl"
    refusal = ilp(*predict, stdin=ROWS[0], cwd=tmp_path, status=2).stderr
    assert "ilp: acts.pl:" in refusal and "--engine swipl" in refusal
    assert not (tmp_path / "mark").exists()
    ilp(*predict, "--engine", "swipl", stdin=ROWS[0], cwd=tmp_path)
    assert (tmp_path / "mark").exists()


@pytest.fixture(scope="module")
def exported(ilp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    rows = [*map(str, read_table("rrr:test").quadruples()[:50]), *ROWS, "sell 1\\/2 à N.V."]
    ilp("export", folder, "-", stdin="\n".join(rows))
    facts = (f"row({','.join(map(format_atom, row.split()))}).\n" for row in rows)
    (folder / "rows.pl").write_text(":- encoding(utf8).\n" + "".join(facts), "utf-8")
    return folder, columns(rows)


ASK = """forall(row(V, A, P, B), (
    findall(C, attach(V, A, P, B, C), [Class]),
    findall(C, (member(C, [n, v]), attach(V, A, P, B, C)), [Class]),
    findall(C, (member(C, [n, v]), once(call(C, V, A, P, B))), Holding),
    format('~w ~w~n', [Class, Holding])))"""


@pytest.mark.parametrize("learner", [*LEARNERS, "shipped", "edited"])
def test_a_stock_swipl_runs_the_theory_without_a_warning(exported, learner):
    folder, words = exported
    if learner == "edited":
        own = f"n(_, _, _, N) :- noun_sense(N, {FOOD}).\nnoun_sense(spork, {FOOD}).\n"
        theory = parse_theory(learnt("progol", "paper").program + own, LEXICON)
    else:
        theory = load_theory(None, LEXICON) if learner == "shipped" else learnt(learner, "rich")
    (folder / "theory.pl").write_text(theory.program, "utf-8")
    load = "consult([background, theory, rows])"
    command = ["swipl", "-f", "none", "-g", load, "-g", ASK, "-t", "halt"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stderr) == (0, "")
    with Predictor(theory, LEXICON) as predictor:
        classes, (rows, rules) = predictor.decide(words).attachments(), predictor.covering(words)
    sides = np.array([rule.attachment for rule in theory.rules])[rules]
    holding = classes if learner == "clog" else [sorted(set(sides[rows == at])) for at in range(len(classes))]
    expected = [f"{each} [{','.join(both)}]".lower() for each, both in zip(classes, holding, strict=True)]
    assert done.stdout.splitlines() == expected


def test_without_swipl_the_native_engine_works_and_the_other_says_what_to_install(ilp, tmp_path):
    predict = "predict", "-", "--theory", STORED / "attachment-1-clog.pl"
    options = {"stdin": ROWS[2], "env": os.environ | {"PATH": str(tmp_path)}}
    assert "\tN\t" in ilp(*predict, **options).stdout
    assert "apt install swi-prolog" in ilp(*predict, "--engine", "swipl", status=2, **options).stderr


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return bool(state.strip()) and "Z" not in state


@pytest.mark.parametrize(
    ("victim", "number"),
    [
        ("prolog", signal.SIGKILL),
        *(("ilp", each) for each in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT)),
    ],
)
def test_neither_process_outlives_the_other(victim, number, tmp_path):
    waits = "n(_, _, _, _) :- current_prolog_flag(pid, P), format(user_error, '~d~n', [P]), sleep(600)."
    (tmp_path / "waits.pl").write_text(waits)
    options = "--theory", "waits.pl", "--engine", "swipl", "-o", "out.tsv"
    with subprocess.Popen(
        [sys.executable, "-m", "ilp", "predict", "rrr:dev", *options],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as command:
        prolog = int(command.stderr.readline())
        os.kill(prolog if victim == "prolog" else command.pid, number)
        message = command.communicate(timeout=60)[1]
    assert command.returncode and "Traceback" not in message
    assert ("SWI-Prolog ended unexpectedly" in message) == (victim == "prolog")
    assert any(not is_running(prolog) or time.sleep(0.1) for _ in range(300))
    assert not (tmp_path / "out.tsv").exists()
