% The English past tense as a decision list, from positive examples alone:
%
%     ilp learn examples/past.b

:- set(clauselength, 3).

:- modeh(1, past(+word, -word)).
:- modeb(1, split(-word, +word, #suffix)).
:- modeb(*, split(+word, -word, #suffix)).
:- determination(past/2, split/3).

% A word is a list of letters, and its suffix is not empty.
split(Word, Stem, [Letter|Letters]) :- append(Stem, [Letter|Letters], Word).
