:- encoding(utf8).
% A theory of prepositional-phrase attachment, learnt by Duality.
% Load it beside the background.pl that `ilp export` writes, and ask attach(eat, pizza, with, fork, C).

theory(format, 1).
theory(wordnet, '3.0').
theory(learner, progol).
theory(background, paper).
theory(settings, [
    i = 2,
    clauselength = 5,
    nodes = none,
    depth = none,
    splitvars = true,
    noise = none,
    minacc = 0.7,
    minpos = 4,
    minscore = none,
    evalfn = mestimate,
    m = 30.0,
    one_literal_per_input = true,
    seeds = none,
    patience = none,
    prune = 0,
    max_rules = 8,
    rounds = 4,
    l1 = 0.2,
    l2 = 1.0
]).

default(v, 0.459).

% Of the clauses that hold, the one with the greatest weight decides.
% A clause of your own, without a weight, overrides the learnt ones.
attach(V, N1, P, N2, Class) :- strongest_rule(V, N1, P, N2, Class).

:- dynamic(n/4), dynamic(v/4), discontiguous(n/4), discontiguous(v/4).

% 1057 right, 5 wrong
n(_, _, of, _) :-
    weight(3.201).

% 44 right, 2 wrong
v(_, _, into, _) :-
    weight(2.291).

% 225 right, 29 wrong
v(V, _, to, _) :-
    verb_sense(V, '200109660'),  % change
    weight(1.937).

% 119 right, 13 wrong
v(V, _, to, _) :-
    verb_sense(V, '202220461'),  % transfer
    weight(1.784).

% 96 right, 17 wrong
v(_, _, at, N2) :-
    noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.19).

% 90 right, 25 wrong
v(_, _, in, N2) :-
    noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.956).

% 64 right, 25 wrong
n(_, N1, for, _) :-
    noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    weight(0.887).

% 124 right, 53 wrong
n(_, N1, in, N2) :-
    noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_sense(N2, '100031921'),  % relation
    weight(0.847).
