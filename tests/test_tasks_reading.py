"""Aleph's directives, modes and settings. The examples are t(a), t(b), t(c) against t(d), t(e)."""

import logging
from pathlib import Path

import pytest

from ilp.errors import DualityError
from ilp.general.problem import Problem

LETTERS = Path(__file__).parent / "stored" / "task-letters"
HEAD = ":- modeh(1, t(+x)).\n"


def mode(template, predicate, recall=1):
    return f":- modeb({recall}, {template}).\n:- determination(t/1, {predicate}).\n"


P = mode("p(+x)", "p/1")
FACTS = "p(a). p(b). p(c).\n"
VALUES = "v(a, k). v(b, k). v(c, k). v(d, j). v(e, j). w(k).\n"
CHAIN = mode("v(+x, -c)", "v/2") + mode("w(+c)", "w/1") + VALUES


@pytest.fixture
def learn(tmp_path):
    """The learnt clauses, each on a line. Run as a program, they must cover every positive example."""

    def run(text, examples=LETTERS, head=HEAD, **choices):
        (tmp_path / "t.b").write_bytes((head + text).encode())
        with Problem(tmp_path / "t.b", examples) as problem:
            program = problem.learn(**choices)
            assert problem.evaluate(program)["false_negatives"] == 0
        return [" ".join(rule.text.split()) for rule in program.rules]

    return run


@pytest.mark.parametrize(
    "background",
    [
        ":- dynamic p/1.\n:- discontiguous p/1.\n:- style_check(-singleton).\np(a). q(X). p(b). p(c).",
        "p(X) :- X == d, !, fail.\np(X) :- atom_codes(X, [Code]), Code - 0'a < 4.",
        ":- use_module(library(clpfd)).\np(X) :- nth1(I, [a,b,c,d,e], X), I #< 4.",
        ":- op(700, xfx, among).\nX among L :- memberchk(X, L).\np(X) :- X among [a,b,c].",
        "letter --> [a] ; [b] ; [c].\np(X) :- phrase(letter, [X]).",
        ":- table r/2.\nr(X,Y) :- r(X,Z), e(Z,Y).\nr(X,Y) :- e(X,Y).\ne(a,b). e(b,c). e(c,a).\n"
        "p(X) :- r(X, a).",
        ":- use_module(library(lists)).\nmember(X, t(X,_)).\nmember(X, t(_,T)) :- member(X, T).\n"
        "p(X) :- member(X, t(a,t(b,t(c,nil)))).",
        "append(a, 1, 1). append(b, 1, 1). append(c, 1, 1).\np(X) :- append(X, _, _).",
        "theory(a, 1). theory(b, 1). theory(c, 1).\np(X) :- theory(X, _), \\+ theory(format, _).",
        "set(a, 1). mode(b, 1). bottom(c).\n:- set(i, 1).\np(X) :- set(X, _) ; mode(X, _) ; bottom(X).",
        ":- use_module(library(record)).\n:- record box(item).\np(X) :- box_item(box(X), Y), Y @< d.",
        ":- forall(member(X, [a,b,c]), assertz(p(X))).",
        ":- set(last, c).\np(X) :- setting(last, Last), aleph_setting(noise, 0), X @=< Last.",
        "p(X) :- write(noise), nl, read(_), X @< d.",
        ":- set(depth, 30).\np(X) :- list_to_ord_set([a,b,c], Set), memberchk(X, Set).",
        FACTS + "refine(a, b). cost(a, b, c). prove(a, b).",  # Aleph calls these only if a setting says so
    ],
)
def test_the_background_is_any_prolog(learn, background):
    assert learn(P + background) == ["t(A) :- p(A)."]


@pytest.mark.parametrize("loading", ["[facts]", "include(facts)", "consult('facts.pl')"])
def test_files_are_found_beside_the_file_that_names_them(learn, tmp_path, loading):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "modes.pl").write_text(f"{P}:- {loading}.\n")
    (tmp_path / "sub" / "facts.pl").write_text(FACTS)
    assert learn(":- ['sub/modes'].") == ["t(A) :- p(A)."]


def test_a_file_from_windows(learn):
    assert learn((P + FACTS).replace("\n", "\r\n"), head="\ufeff" + HEAD) == ["t(A) :- p(A)."]


def test_the_one_file_form_with_its_preamble(tmp_path):
    (tmp_path / "one.pl").write_bytes(
        b"% caf\xe9, in Latin-1\n:- use_module(library(aleph)).\n:- if(current_predicate(use_rendering/1)).\n"
        b":- use_rendering(prolog).\n:- endif.\n:- aleph.\n:- aleph_set(verbosity, 0).\n"
        + f"{HEAD}{P}:- begin_bg.\n{FACTS}:- end_bg.\n".encode()
        + b":- begin_in_pos.\nt(a). t(b).\n:- end_in_pos.\n"
        + b":- begin_in_neg.\nt(d).\n:- t(e).\n:- end_in_neg.\n"
    )
    with Problem(tmp_path / "one.pl") as problem:
        figures = problem.evaluate(problem.learn())
    assert (figures["true_positives"], figures["true_negatives"], figures["rules"]) == (2, 2, 1)


@pytest.mark.parametrize(
    "constant", ["'Ärger ü'", "'żółw'", '"a b"', "1.0e-20", "-1", "[]", "'[]'", "f([1, 2], 'X')", "9" * 30]
)
def test_a_constant_keeps_its_spelling(learn, constant):
    facts = "".join(f"v({each}, {constant}). " for each in "abc") + "v(d, 1). v(e, 1.0)."
    assert learn(mode("v(+x, #c)", "v/2") + facts) == [f"t(A) :- v(A, {constant})."]


@pytest.mark.parametrize(
    ("task", "body"),
    [
        (CHAIN, "v(A, B), w(B)"),
        (mode("v(+x, -c)", "v/2") + mode("+c = #c", "'='/2") + VALUES, "v(A, B), B = k"),
        (mode("not(q(+x))", "not/1") + "q(d). q(e).", "not(q(A))"),
        (mode("\\+ q(+x)", "q/1") + "q(d). q(e).", "\\+(q(A))"),
        (mode("not(v(+x, #c))", "not/1") + VALUES + "c(k). c(j).", "not(v(A, j))"),
        (mode("u(+x, [#c|-l])", "u/2") + VALUES + "u(X, [C, X]) :- v(X, C).", "u(A, [k|_])"),
        (mode("u(+x, _)", "u/2") + "u(a, 1). u(b, 2). u(c, 3).", "u(A, _)"),
        (":- mode(1, p(+x)).\n:- mode(1, +x = #x).\n:- determination(t/1, p/1).\n" + FACTS, "p(A)"),
        (mode("memberchk(+x, [a,b,c])", "memberchk/2"), "memberchk(A, [a, b, c])"),
    ],
)
def test_forms_of_modes(learn, task, body):
    assert learn(task) == [f"t(A) :- {body}."]


@pytest.mark.parametrize(("recall", "body"), [(1, "v(A, 1)"), (2, "v(A, 2)"), ("*", "v(A, 3)")])
def test_recall_bounds_the_answers_in_a_bottom_clause(learn, tmp_path, recall, body):
    """Each later answer excludes one more negative example."""
    (tmp_path / "e.f").write_text("t(3). t(4). t(5). t(6). t(7).")
    (tmp_path / "e.n").write_text("t(0). t(1). t(2).")
    text = mode("v(+x, #c)", "v/2", recall) + "v(X, N) :- between(1, 3, N), N =< X."
    assert learn(text, tmp_path / "e", noise=2) == [f"t(A) :- {body}."]


@pytest.mark.parametrize(
    "definition",
    [
        "w(N, K) :- ( var(K) -> K = N ; N =< K ).",
        "w(N, K) :- below(N, K), !.\nbelow(N, K) :- between(N, 9, K).",
        "w(N, K) :- N = K ; lists:(nonvar(K), N < K).",
        "w(N, N).\nw(1, _).\nw(2, _).",  # pure, but its answers are not all ground
        "w(3, 3).\nw(N, K) :- next(N, M), w(M, K).\nnext(1, 2). next(2, 3).",
    ],
)
def test_a_predicate_may_accept_constants_that_it_does_not_offer(learn, definition):
    text = mode("v(+x, -n)", "v/2") + mode("w(+n, #n)", "w/2") + "v(a,3). v(b,2). v(c,1). v(d,8). v(e,9).\n"
    assert learn(text + definition) == ["t(A) :- v(A, B), w(B, 3)."]


def test_an_output_in_the_head_is_computed(learn, tmp_path):
    (tmp_path / "e.f").write_text("up(1, 3). up(2, 4). up(5, 7).")
    (tmp_path / "e.n").write_text("up(1, 2). up(3, 3).")
    text = ":- modeb(1, succ(+n, -n)).\n:- determination(up/2, succ/2)."
    rules = learn(text, tmp_path / "e", ":- modeh(1, up(+n, -n)).\n")
    assert rules == ["up(A, B) :- succ(A, C), succ(C, B)."]


@pytest.mark.parametrize("preamble", ["", ":- use_module(library(lists)).\n", ":- member(_, [1]).\n"])
def test_member_is_learnt_though_a_library_has_it(learn, tmp_path, preamble):
    (tmp_path / "e.f").write_text(
        "member(0,[0]). member(1,[1,2]). member(2,[1,2]). member(3,[4,3]). member(3,[1,2,3])."
    )
    (tmp_path / "e.n").write_text("member(0,[1]). member(1,[2,3]). member(5,[1,2,3]). member(3,[]).")
    text = (
        ":- mode(*, member(+any, +list)).\n:- mode(1, +list = [-any|-list]).\n"
        ":- determination(member/2, member/2).\n:- determination(member/2, '='/2).\n"
    )
    rules = learn(text, tmp_path / "e", preamble)
    assert rules == ["member(A, B) :- B = [A|_].", "member(A, B) :- B = [_|C], member(A, C)."]


def test_a_lazy_literal_chooses_its_constant_from_all_the_examples(learn):
    text = mode("n(+x, -n)", "n/2") + mode("most(+n, #n)", "most/2") + ":- lazy_evaluate(most/2).\n"
    text += "n(a,1). n(b,2). n(c,4). n(d,8). n(e,9).\n"
    text += "most([Pos, Neg], Cut) :- !, max_list(Pos, P), min_list(Neg, N), Cut is (P + N) // 2.\n"
    text += "most(N, Cut) :- ( var(Cut) -> Cut = N ; N =< Cut )."
    assert learn(text) == ["t(A) :- n(A, B), most(B, 6)."]


@pytest.mark.parametrize(("directive", "size"), [("", 4), (":- commutative(apart/2).\n", 3)])
def test_a_commutative_literal_is_in_the_bottom_clause_once(tmp_path, directive, size):
    modes = mode("n(+x, -n)", "n/2", "*") + mode("apart(+n, +n)", "apart/2")
    (tmp_path / "t.b").write_text(HEAD + modes + directive + "n(a,1). n(a,2). apart(X, Y) :- X \\== Y.")
    with Problem(tmp_path / "t.b", LETTERS) as problem:
        seed = int(next(iter(problem.background.heads.values()))[1][0, 0])
        assert len(problem.background.saturate(0, [("x", seed)], [], [1, 2], 2)) == size


NOISY = P + FACTS + "p(d).\n" + mode("q(+x)", "q/1") + "q(a). q(b).\n"
WIDE, NARROW = ["t(A) :- p(A)."], ["t(A) :- q(A).", "t(c)."]


@pytest.mark.parametrize(
    ("settings", "rules"),
    [
        ("", NARROW),
        ("noise=1 evalfn=laplace", NARROW),  # 3/4 against 4/6
        ("noise=1 evalfn=mestimate m=100", NARROW),
        ("noise=1 minpos=3", WIDE),
        ("noise=inf minpos=3 minacc=0.75 clauselength=100 minscore=(-inf) nodes=inf", WIDE),
        ("noise=1 minacc=0.8", NARROW),
        ("noise=1 evalfn=wracc", NARROW),
    ],
)
def test_settings_choose_between_a_wide_and_a_pure_clause(learn, settings, rules):
    directives = "".join(f":- set({each.replace('=', ', ')}).\n" for each in settings.split())
    assert learn(directives + NOISY)[:1] == rules[:1]


@pytest.mark.parametrize("setting", ["i, 1", "clauselength, 2", "nodes, 1", "minscore, 4", "minpos, 4"])
def test_a_limit_can_rule_the_chain_out_and_noset_lifts_it(learn, setting):
    with pytest.raises(DualityError, match="no rule was learnt"):
        learn(f"{CHAIN}:- set({setting}).")
    assert len(learn(f"{CHAIN}:- set({setting}).\n:- noset({setting.split(',')[0]}).")) == 1


def test_an_option_overrides_the_task(learn):
    assert learn(CHAIN + ":- set(i, 1).", i=2) == ["t(A) :- v(A, B), w(B)."]


def test_a_setting_without_effect_is_passed_over_with_a_line(learn, caplog):
    caplog.set_level(logging.INFO, "ilp")
    learn(":- set(record, true).\n:- set(verbosity, 0).\n:- set(interactive, false).\n" + P + FACTS)
    passed = [line.partition("t.b:")[2] for line in caplog.messages if "passed over" in line]
    assert passed == ["2: the setting record changes nothing here, and is passed over."]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (":- set(refine, user).", r"set\(refine, user\) would change the result"),
        (":- set(abduce, true).", r"set\(abduce, true\)"),
        (":- set(evalfn, posonly).", r"set\(evalfn, posonly\)"),
        (":- set(evalfn, user).", r"set\(evalfn, user\)"),
        (":- set(proof_strategy, user).", r"set\(proof_strategy, user\)"),
        (":- aleph_set(tree_type, classification).", r"set\(tree_type, "),
        (":- induce_tree.", "Aleph's induce_tree is not supported"),
        (":- induce_max.", ".* --learner progol-max"),
        ("prune(_).", "Aleph's hook prune/1"),
        ("false :- hypothesis(_, _, _).", "Aleph's hook false/0"),
        (":- set(noise, many).", "noise cannot be many"),
        (":- set(noise, _).", "noise cannot be _"),
        (":- modeb(0, q(+x)).", r"the recall of q\(\+x\) is 0"),
        (":- modeb(1, q(+x, Y, Y)).", "a variable stands twice"),
        (":- determination(t, p).", "t is not a predicate"),
    ],
)
def test_a_refusal_has_a_name_and_a_place(learn, line, named):
    with pytest.raises(DualityError, match=f"t.b:2: {named}"):
        learn(f"{line}\n{P}{FACTS}")


def test_wordnet_serves_a_task_with_its_own_member_and_senses(learn, tmp_path):
    (tmp_path / "e.f").write_text("t(dog). t(cats). t(sparrow). t(wug).")
    (tmp_path / "e.n").write_text("t(oak). t(hammer). t(teacher). t(42).")
    text = ":- use_wordnet.\nmember(_, _) :- fail.\nnoun_sense(wug, '100015388').\n"
    rules = learn(text + mode("noun_sense(+x, #sense)", "noun_sense/2", "*"), tmp_path / "e", noise=0)
    assert rules == ["t(A) :- noun_sense(A, '100015388')."]  # animal
