% Which word opens a relative clause after a noun: the teacher who, the city where?
% Four grammar rules conflict, and WordNet helps to choose:
%
%     ilp learn examples/relative.b

:- use_wordnet.

:- set(clauselength, 2).

:- modeh(1, relative(+noun, #word)).
:- modeb(*, likely_noun_sense(+noun, #sense)).
:- determination(relative/2, likely_noun_sense/2).
