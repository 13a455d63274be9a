/*  What WordNet says of a word. Load this first, then the facts that `ilp export` writes.

    A sense is a quoted id: 1 (noun) or 2 (verb), then the synset's offset.
*/

:- use_module(library(lists), []).  % not imported, since a theory may have its own member/2

% Declared, so that a table with no facts fails, and a user's file can add to any of them.
:- forall(lists:member(Table, [ nlx, vlx, nsemid, vsemid, idflathyp, idVflathyp,
                                lower_case, word_shape, noun_lemma, verb_lemma, noun_class, verb_class,
                                likely_noun_senses, likely_verb_senses,
                                noun_takes_prep, verb_takes_prep, noun_favours_prep, verb_favours_prep,
                                noun_avoids_prep, verb_avoids_prep ]),
          ( dynamic(Table/2), multifile(Table/2) )).

%!  noun_id(+Noun, ?Id) is nondet.
%!  verb_id(+Verb, ?Id) is nondet.
%
%   Id stands for the senses of one of the word's lemmas. Lemmas with the same senses share it.

noun_id(Noun, Id) :- nlx(Noun, Lemma), nsemid(Lemma, Id).
verb_id(Verb, Id) :- vlx(Verb, Lemma), vsemid(Lemma, Id).

%!  noun_sense(+Noun, ?Sense) is nondet.
%!  verb_sense(+Verb, ?Sense) is nondet.
%
%   Sense is a sense of the word, or a hypernym of one. It comes once for each lemma that has it.

noun_sense(Noun, Sense) :- noun_id(Noun, Id), idflathyp(Id, Senses), sense_in(Sense, Senses).
verb_sense(Verb, Sense) :- verb_id(Verb, Id), idVflathyp(Id, Senses), sense_in(Sense, Senses).

%!  likely_noun_sense(+Noun, ?Sense) is nondet.
%!  likely_verb_sense(+Verb, ?Sense) is nondet.
%
%   The word's senses at or under Sense carry more than 0.3 of its frequency.

likely_noun_sense(Noun, Sense) :- likely_noun_senses(Noun, Senses), sense_in(Sense, Senses).
likely_verb_sense(Verb, Sense) :- likely_verb_senses(Verb, Senses), sense_in(Sense, Senses).

% member/2 for a list without repeats. Rules ask for a given sense, which memberchk/2 finds in C.
sense_in(Sense, Senses) :- nonvar(Sense), !, memberchk(Sense, Senses).
sense_in(Sense, Senses) :- lists:member(Sense, Senses).
