/*  How the n/4 and v/4 clauses of a theory come to one answer.

    Weights are log odds. They are added as whole thousandths, so that their order cannot matter.
*/

:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2]).

%!  weight(+LogOdds) is det.
%
%   The last goal of a learnt clause. A clause without it counts as certain.

weight(LogOdds) :- b_setval(clause_weight, LogOdds).

%!  sum_of_weights(+Verb, +Noun1, +Prep, +Noun2, ?Class) is semidet.
%
%   Class has the greater sum of weights, the default's among them. A tie goes to n.

sum_of_weights(V, N1, P, N2, Class) :-
    holding(n(V, N1, P, N2), Nouns),
    holding(v(V, N1, P, N2), Verbs),
    default_weight(Default, Bias),
    total(Nouns, ForNoun),
    total(Verbs, ForVerb),
    (   Default == n
    ->  Margin is ForNoun - ForVerb + Bias
    ;   Margin is ForNoun - ForVerb - Bias
    ),
    (   Margin >= 0
    ->  Winner = n, Side = Nouns
    ;   Winner = v, Side = Verbs
    ),
    strongest(Side, _-Clause),
    Weight is abs(Margin),
    decided(Winner, Weight, Clause, Class).

%!  strongest_rule(+Verb, +Noun1, +Prep, +Noun2, ?Class) is semidet.
%
%   Class is that of the clause with the greatest weight, or the default if none holds. A tie goes to n.

strongest_rule(V, N1, P, N2, Class) :-
    holding(n(V, N1, P, N2), Nouns),
    holding(v(V, N1, P, N2), Verbs),
    strongest(Nouns, ForNoun-NounClause),
    strongest(Verbs, ForVerb-VerbClause),
    (   ForVerb > ForNoun
    ->  decided(v, ForVerb, VerbClause, Class)
    ;   Nouns \== []
    ->  decided(n, ForNoun, NounClause, Class)
    ;   default_weight(Default, Weight),
        decided(Default, Weight, none, Class)
    ).

% The reason is left where a caller that wants more than the class can find it.
decided(Class, Weight, Clause, Class) :- b_setval(reason, Weight-Clause).

default_weight(Class, Weight) :- default(Class, LogOdds), !, thousandths(LogOdds, Weight).

thousandths(LogOdds, Weight) :- Weight is round(1000 * max(-1000, min(LogOdds, 1000))).

total(Pairs, Total) :- pairs_keys(Pairs, Weights), sum_list(Weights, Total).

strongest(Pairs, Best) :- None is -(1 << 40), foldl(stronger, Pairs, None-none, Best).

stronger(Weight-Clause, Known-_, Weight-Clause) :- Weight > Known, !.
stronger(_, Best, Best).

% Weight-Clause for each clause that proves Goal, in order, and once however many proofs it has.
holding(Goal, Pairs) :-
    findall(Weight-Clause, weighed_proof(Goal, Weight, Clause), Proofs),
    first_proofs(Proofs, none, Pairs).

weighed_proof(Goal, Weight, Clause) :-
    weight(1000),
    proving_clause(Goal, Clause),
    b_getval(clause_weight, LogOdds),
    thousandths(LogOdds, Weight).

first_proofs([], _, []).
first_proofs([Weight-Clause|Proofs], Last, Pairs) :-
    (   Clause == Last
    ->  Pairs = Rest
    ;   Pairs = [Weight-Clause|Rest]
    ),
    first_proofs(Proofs, Clause, Rest).

%!  proving_clause(+Goal, -Clause) is nondet.
%
%   Like call(Goal), cuts included, but it names the clause behind each proof.

proving_clause(Goal, Clause) :-
    prolog_current_choice(Start),
    clause(Goal, Body, Clause),
    proved(Body, Start).

proved((First, Rest), Start) :- !, proved(First, Start), proved(Rest, Start).
proved(!, Start) :- !, prolog_cut_to(Start).
proved((If -> Then ; Else), Start) :- !, ( call(If) -> proved(Then, Start) ; proved(Else, Start) ).
proved((If *-> Then ; Else), Start) :- !, ( call(If) *-> proved(Then, Start) ; proved(Else, Start) ).
proved((If -> Then), Start) :- !, ( call(If) -> proved(Then, Start) ).
proved((Either ; Or), Start) :- !, ( proved(Either, Start) ; proved(Or, Start) ).
proved(weight(LogOdds), _) :- !, weight(LogOdds).
% A goal that calls on other rules must not come back with their weight.
proved(Goal, _) :- b_getval(clause_weight, Own), call(Goal), weight(Own).
