:- encoding(utf8).
% A theory learnt by Duality. Load it after its task's background.

theory(format, 1).
theory(task, 'flies/1').
theory(learner, progol).
theory(settings, [
    i = 2,
    clauselength = 4,
    nodes = 5000,
    depth = none,
    splitvars = false,
    noise = 0,
    minacc = 0.0,
    minpos = 1,
    minscore = none,
    evalfn = coverage,
    m = none,
    one_literal_per_input = false,
    literal_cost = 0.0,
    seeds = none,
    patience = none,
    prune = 0,
    max_rules = none,
    rounds = 4,
    l1 = 0.2,
    l2 = 1.0
]).

% 5 right, 0 wrong
flies(A) :-
    has_wings(A),
    weight(A, B),
    at_most(B, 11).
