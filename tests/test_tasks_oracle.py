"""Random relational tasks, against a stock swipl's proofs and a search by brute force."""

import subprocess
from itertools import combinations, product
from math import sqrt

from hypothesis import given, settings
from hypothesis import strategies as st

from ilp.errors import InputError
from ilp.general.problem import Problem
from ilp.logic.writer import format_clause

EXAMPLES, NODES, COLOURS = range(10), "abcde", ("red", "blue")
TASK = """
:- modeh(1, t(+x)), modeb(*, has(+x, -n)), modeb(*, edge(+n, -n)), modeb(*, colour(+n, #colour)).
:- determination(t/1, has/2), determination(t/1, edge/2), determination(t/1, colour/2).
:- set(i, 3), set(nodes, inf).
"""
# The later answers of has/2 and edge/2 are too slow to be among the first that are fetched.
# colour/2 is pure, so it is asked for all colours at once.
BACKGROUND = """
:- dynamic has/3, edge/3, paint/2.
colour(N, Colour) :- paint(N, Colour).
has(X, N) :- has(X, N, Delay), wait(Delay).
edge(M, N) :- edge(M, N, Delay), wait(Delay).
wait(Delay) :- forall(between(1, Delay, _), true).
"""
SCORES = {
    "coverage": lambda right, wrong, length, prior: right - wrong,
    "compression": lambda right, wrong, length, prior: right - wrong - length,
    "laplace": lambda right, wrong, length, prior: (right + 1) / (right + wrong + 2),
    "auto_m": lambda right, wrong, length, prior: (
        (right + prior * sqrt(right + wrong)) / (right + wrong + sqrt(right + wrong))
    ),
}


def relation(left, right, least, most):
    return st.lists(st.sampled_from(list(product(left, right))), min_size=least, max_size=most, unique=True)


def bottom_clause(facts, seed):
    """Ground; each node stands for a variable of its own."""
    literals = [("has", x, node) for x, node in facts["has"] if x == seed]
    for _ in range(2):
        known = {literal[2] for literal in literals}
        found = [(name, *pair) for name in ("edge", "colour") for pair in facts[name] if pair[0] in known]
        literals = list(dict.fromkeys(literals + found))
    return literals


def is_linked(body, known):
    ready = [literal for literal in body if literal[1] in known]
    rest = [literal for literal in body if literal not in ready]
    return not rest or (bool(ready) and is_linked(rest, known | {literal[2] for literal in ready}))


def covers(facts, body, seed, example):
    variables = sorted({each for literal in body for each in literal[1:] if each in tuple(NODES)})
    for values in product(NODES, repeat=len(variables)):
        binding = dict(zip(variables, values, strict=True)) | {seed: example}
        if all((binding[a], binding.get(b, b)) in facts[name] for name, a, b in body):
            return True
    return False


def best_score(facts, positives, evalfn, noise):
    """Of the clauses of the first seed that beat it as a fact."""
    seed, score, prior = positives[0], SCORES[evalfn], len(positives) / len(EXAMPLES)
    found = []
    for length in range(4):
        for body in combinations(bottom_clause(facts, seed), length):
            if is_linked(body, {seed}):
                covered = [each for each in EXAMPLES if covers(facts, body, seed, each)]
                right = len(set(covered) & set(positives))
                if len(covered) - right <= noise:
                    found.append(score(right, len(covered) - right, length, prior))
    return max((each for each in found if each > score(1, 0, 1, prior)), default=None)


def counts_in_swipl(folder, rules, positives):
    clauses = ",".join(f"({format_clause(rule.clause)[:-1]})" for rule in rules)
    listing = "assertz(Clause), forall(( between(0, 9, X), t(X) ), writeln(X)), retractall(t(_))"
    goal = f"forall(member(Clause, [{clauses}]), ( {listing}, writeln(end) ))"
    command = ["swipl", "-g", goal, "-t", "halt", folder / "facts.pl"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    proved = [set(map(int, each.split())) for each in printed.split("end")[:-1]]
    return [(len(each & set(positives)), len(each - set(positives))) for each in proved]


@settings(max_examples=40)
@given(
    facts=st.fixed_dictionaries(
        {
            "has": relation(EXAMPLES, NODES, 10, 18),
            "edge": relation(NODES, NODES, 3, 8),
            "colour": relation(NODES, COLOURS, 2, 5),
        }
    ),
    order=st.permutations(EXAMPLES),
    evalfn=st.sampled_from(list(SCORES)),
    noise=st.integers(0, 2),
)
def test_counts_are_prologs_and_the_first_clause_is_the_best(tmp_path_factory, facts, order, evalfn, noise):
    folder, positives = tmp_path_factory.mktemp("task"), order[:5]
    lines = [f"paint({node}, {colour})." for node, colour in facts["colour"]]
    for name in ("has", "edge"):
        lines += [f"{name}({a}, {b}, {at % 2 * 2500})." for at, (a, b) in enumerate(facts[name])]
    (folder / "facts.pl").write_text(BACKGROUND + "\n".join(lines) + "\n")
    (folder / "t.b").write_text(TASK + ":- [facts].\n")
    for suffix, examples in ((".f", positives), (".n", order[5:])):
        (folder / f"t{suffix}").write_text("".join(f"t({each}).\n" for each in examples))
    best = best_score(facts, positives, evalfn, noise)
    with Problem(folder / "t.b") as problem:
        try:
            rules = problem.learn(evalfn=evalfn, noise=noise).rules
        except InputError as error:
            assert best is None and error.cause == "no rule was learnt"
            return
    assert [(rule.right, rule.wrong) for rule in rules] == counts_in_swipl(folder, rules, positives)
    if best is not None:
        assert SCORES[evalfn](rules[0].right, rules[0].wrong, len(rules[0].clause.body), 0.5) == best
