% The rules of prolog/wordnet.pl over a toy lexicon; tests/test_background.py runs these.

nlx(axes, ax).
nlx(axes, axis).
nsemid(ax, id1).
nsemid(axis, id2).
idflathyp(id1, ['100000001', '100000002']).
idflathyp(id2, ['100000001', '100000003']).
vlx(ate, eat).
vsemid(eat, id3).
idVflathyp(id3, ['200000001']).
likely_noun_senses(axes, ['100000001', '100000003']).

:- begin_tests(wordnet).

test(an_id_for_each_lemma, all(Id == [id1, id2])) :-
    noun_id(axes, Id).
test(senses_of_every_lemma, set(Sense == ['100000001', '100000002', '100000003'])) :-
    noun_sense(axes, Sense).
test(a_given_sense_of_the_second_lemma, nondet) :-
    noun_sense(axes, '100000003').
test(a_verb_sense, all(Sense == ['200000001'])) :-
    verb_sense(ate, Sense).
test(a_noun_has_no_verb_senses, fail) :-
    verb_sense(axes, _).
test(a_likely_sense_leaves_no_choice_point) :-
    likely_noun_sense(axes, '100000001').
test(an_unlikely_sense, fail) :-
    likely_noun_sense(axes, '100000002').
test(a_table_with_no_facts, fail) :-
    ( word_shape(axes, _) ; likely_verb_sense(ate, _) ).

:- end_tests(wordnet).
