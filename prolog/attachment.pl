% The attachment task. v/4 has the same modes as n/4, with the examples swapped.
% An equality is written into the head: C = of gives n(A, B, of, D), and B = D gives n(A, B, C, B).

:- modeh(1, n(+verb, +noun, +prep, +noun)).

:- learner(all).
:- set(splitvars, true).
:- set(one_literal_per_input, true).
:- set(clauselength, 5).
:- set(nodes, inf).
:- set(noise, inf).

% Each learner's own settings, chosen on rrr:dev and on held-out parts of rrr:train.

:- learner(progol).
:- set(evalfn, mestimate).
:- set(m, 5).
:- set(literal_cost, 2).
:- set(minacc, 0.6).
:- set(minpos, 2).
:- set(prune, 1).

:- learner(progol, rich).
:- set(m, 2).
:- set(generalise, true).

:- learner('progol-max').
:- set(literal_cost, 1).
:- set(minacc, 0.85).
:- set(minpos, 3).

:- learner(clog).
:- set(literal_cost, 2.5).
:- set(minpos, 3).
:- set(prune, 2).
:- set(max_rules, 300).

:- learner(clog, rich).
:- set(literal_cost, 2).
:- set(generalise, true).

:- learner(weighted).
:- set(evalfn, contrast).
:- set(m, 10).
:- set(minpos, 2).
:- set(seeds, 1500).
:- set(rounds, 2).
:- set(l2, 7).
:- set(l2_growth, 0.5).
:- set(max_rules, 10000).

% Of literals that cover the same examples, the one whose mode comes first is kept.

:- background(paper).
:- modeb(1, (+prep) = (#prep)).
:- modeb(1, (+noun) = (+noun)).
:- modeb(*, verb_sense(+verb, #sense)).
:- modeb(*, noun_sense(+noun, #sense)).
:- modeb(*, vlx(+verb, #lemma)).
:- modeb(*, nlx(+noun, #lemma)).
:- modeb(*, verb_id(+verb, #id)).
:- modeb(*, noun_id(+noun, #id)).

:- background(rich).
:- modeb(1, (+prep) = (#prep)).
:- modeb(1, (+noun) = (+noun)).
:- modeb(*, word_shape(+verb, #shape)).
:- modeb(*, word_shape(+noun, #shape)).
:- modeb(*, verb_class(+verb, #class)).
:- modeb(*, noun_class(+noun, #class)).
:- modeb(*, likely_verb_sense(+verb, #sense)).
:- modeb(*, likely_noun_sense(+noun, #sense)).
:- modeb(*, verb_lemma(+verb, #lemma)).
:- modeb(*, noun_lemma(+noun, #lemma)).
:- modeb(1, lower_case(+verb, #form)).
:- modeb(1, lower_case(+noun, #form)).
:- modeb(1, verb_takes_prep(+verb, +prep)).
:- modeb(1, noun_takes_prep(+noun, +prep)).
:- modeb(1, verb_favours_prep(+verb, +prep)).
:- modeb(1, noun_favours_prep(+noun, +prep)).
:- modeb(1, verb_avoids_prep(+verb, +prep)).
:- modeb(1, noun_avoids_prep(+noun, +prep)).
