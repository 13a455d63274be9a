:- encoding(utf8).
% A theory of prepositional-phrase attachment, learnt by Duality.
% Load it beside the background.pl that `ilp export` writes, and ask attach(eat, pizza, with, fork, C).

theory(format, 1).
theory(wordnet, '3.0').
theory(learner, clog).
theory(background, paper).
theory(settings, [
    i = 2,
    clauselength = 5,
    nodes = none,
    depth = none,
    splitvars = true,
    noise = none,
    minacc = 0.0,
    minpos = 5,
    minscore = none,
    evalfn = coverage,
    m = none,
    one_literal_per_input = true,
    seeds = none,
    patience = none,
    prune = 4,
    max_rules = 8,
    rounds = 4,
    l1 = 0.2,
    l2 = 1.0
]).

default(n, 0.121).

n(V, N1, P, N2) :- attach(V, N1, P, N2, n).
v(V, N1, P, N2) :- attach(V, N1, P, N2, v).

% The first clause that holds decides. Put a clause of your own above those that it overrides.

% 1057 right, 5 wrong
attach(_, _, of, _, Class) :-
    !,
    Class = n.

% 23 right, 1 wrong
attach(_, N1, about, _, Class) :-
    noun_sense(N1, '100023100'),  % psychological_feature
    !,
    Class = n.

% 47 right, 23 wrong
attach(V, N1, _, N2, Class) :-
    verb_sense(V, '200831651'),  % inform
    noun_sense(N1, '100032613'),  % possession
    noun_sense(N2, '100001930'),  % physical_entity
    !,
    Class = n.

% 41 right, 17 wrong
attach(_, N1, _, N2, Class) :-
    noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_sense(N2, '107942152'),  % people
    !,
    Class = n.

% 64 right, 21 wrong
attach(_, N1, for, _, Class) :-
    noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    !,
    Class = n.

% 145 right, 74 wrong
attach(V, _, _, _, Class) :-
    verb_sense(V, '202445925'),  % be, follow
    !,
    Class = n.

% 114 right, 45 wrong
attach(_, N1, in, N2, Class) :-
    noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_sense(N2, '100031921'),  % relation
    !,
    Class = n.

% 1711 right, 651 wrong
attach(_, _, _, _, Class) :-
    !,
    Class = v.

attach(_, _, _, _, Class) :- !, default(Class, _).
