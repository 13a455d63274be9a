:- encoding(utf8).
% A theory of prepositional-phrase attachment, learnt by Duality.
% Load it beside the background.pl that `ilp export` writes, and ask attach(eat, pizza, with, fork, C).

theory(format, 1).
theory(wordnet, '3.0').
theory(learner, weighted).
theory(background, rich).
theory(settings, [
    i = 2,
    clauselength = 5,
    nodes = none,
    depth = none,
    splitvars = true,
    noise = none,
    minacc = 0.0,
    minpos = 2,
    minscore = none,
    evalfn = contrast,
    m = 10.0,
    one_literal_per_input = true,
    seeds = 1500,
    patience = none,
    prune = 0,
    max_rules = 8,
    rounds = 2,
    l1 = 0.2,
    l2 = 7.0
]).

default(v, 1.245).

% The weights of the clauses that hold are log odds, which add up: n against v.
% A clause of your own, without a weight, overrides the learnt ones.
attach(V, N1, P, N2, Class) :- sum_of_weights(V, N1, P, N2, Class).

:- dynamic(n/4), dynamic(v/4), discontiguous(n/4), discontiguous(v/4).

% 1057 right, 5 wrong
n(_, _, of, _) :-
    weight(5.368).

% 136 right, 36 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(1.211).

% 581 right, 203 wrong
n(V, _, _, _) :-
    verb_class(V, stative),
    weight(1.03).

% 275 right, 323 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.891).

% 1810 right, 1449 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.62).

% 754 right, 453 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.559).

% 1474 right, 1618 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.379).
