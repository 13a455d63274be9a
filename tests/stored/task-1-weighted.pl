:- encoding(utf8).
% A theory learnt by Duality. Load it after its task's background.

theory(format, 1).
theory(task, 'flies/1').
theory(learner, weighted).
theory(settings, [
    i = 2,
    clauselength = 4,
    nodes = 5000,
    depth = none,
    splitvars = false,
    noise = none,
    minacc = 0.0,
    minpos = 2,
    minscore = none,
    evalfn = contrast,
    m = 4.0,
    one_literal_per_input = false,
    literal_cost = 0.0,
    seeds = 30,
    patience = none,
    prune = 0,
    max_rules = 200,
    rounds = 8,
    l1 = 0.2,
    l2 = 1.0
]).

flies(X1) :-
    aggregate_all(sum(Weight), vote(flies(X1), Weight), LogOdds),
    LogOdds > 0.

% 6 right, 5 wrong
vote(flies(_), -1.564).

% 5 right, 0 wrong
vote(flies(A), 0.911) :-
    once((has_wings(A), weight(A, B), at_most(B, 11))).

% 4 right, 0 wrong
vote(flies(A), 0.642) :-
    once((covering(A, feathers), weight(A, B), at_most(B, 11))).

% 4 right, 0 wrong
vote(flies(A), 0.534) :-
    once((has_wings(A), weight(A, B), at_most(B, 5))).

% 3 right, 0 wrong
vote(flies(A), 0.334) :-
    once((has_wings(A), weight(A, B), at_most(B, 0.5))).

% 5 right, 3 wrong
vote(flies(A), 0.267) :-
    once((weight(A, B), at_most(B, 11))).

% 3 right, 0 wrong
vote(flies(A), 0.266) :-
    once((covering(A, feathers), weight(A, B), at_most(B, 5))).

% 5 right, 3 wrong
vote(flies(A), 0.248) :-
    once(has_wings(A)).

% 2 right, 0 wrong
vote(flies(A), 0.19) :-
    once((has_wings(A), weight(A, B), at_most(B, 0.03))).

% 4 right, 2 wrong
vote(flies(A), 0.083) :-
    once((has_wings(A), not(swims(A)))).

% 2 right, 0 wrong
vote(flies(A), 0.065) :-
    once((covering(A, feathers), weight(A, B), at_most(B, 0.5))).
