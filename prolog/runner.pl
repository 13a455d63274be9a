/*  How the n/4 and v/4 clauses of a theory come to one answer.

    Weights are log odds. They are added as whole thousandths, so that their order cannot matter.
*/

% A module, so that a theory's own predicates may have any name.
:- module(runner, [weight/1, sum_of_weights/5, strongest_rule/5]).

% The first argument only tells which module the theory is in.
:- meta_predicate sum_of_weights(:, +, +, +, ?), strongest_rule(:, +, +, +, ?).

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

sum_of_weights(Theory:V, N1, P, N2, Class) :-
    holding(Theory:n(V, N1, P, N2), Nouns),
    holding(Theory:v(V, N1, P, N2), Verbs),
    default_weight(Theory, Default, Bias),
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

strongest_rule(Theory:V, N1, P, N2, Class) :-
    holding(Theory:n(V, N1, P, N2), Nouns),
    holding(Theory:v(V, N1, P, N2), Verbs),
    strongest(Nouns, ForNoun-NounClause),
    strongest(Verbs, ForVerb-VerbClause),
    (   ForVerb > ForNoun
    ->  decided(v, ForVerb, VerbClause, Class)
    ;   Nouns \== []
    ->  decided(n, ForNoun, NounClause, Class)
    ;   default_weight(Theory, Default, Weight),
        decided(Default, Weight, none, Class)
    ).

% The reason is left where a caller that wants more than the class can find it.
decided(Class, Weight, Clause, Class) :- b_setval(reason, Weight-Clause).

default_weight(Theory, Class, Weight) :- Theory:default(Class, LogOdds), !, thousandths(LogOdds, Weight).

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

%!  proving_clause(+Theory:Goal, -Clause) is nondet.
%
%   Like call(Goal), cuts included, but it names the clause behind each proof.

proving_clause(Theory:Goal, Clause) :-
    prolog_current_choice(Start),
    clause(Theory:Goal, Body, Clause),
    proved(Body, Theory, Start).

proved((First, Rest), M, Start) :- !, proved(First, M, Start), proved(Rest, M, Start).
proved(!, _, Start) :- !, prolog_cut_to(Start).
proved((If -> Then ; Else), M, Start) :- !,
    ( called(M:If) -> proved(Then, M, Start) ; proved(Else, M, Start) ).
proved((If *-> Then ; Else), M, Start) :- !,
    ( called(M:If) *-> proved(Then, M, Start) ; proved(Else, M, Start) ).
proved((If -> Then), M, Start) :- !, ( called(M:If) -> proved(Then, M, Start) ).
proved((If *-> Then), M, Start) :- !, called(M:If), proved(Then, M, Start).
proved((Either ; Or), M, Start) :- !, ( proved(Either, M, Start) ; proved(Or, M, Start) ).
proved(weight(LogOdds), _, _) :- !, weight(LogOdds).
proved(Goal, M, _) :- called(M:Goal).

% A goal that calls on other rules must not come back with their weight.
called(Goal) :- b_getval(clause_weight, Own), call(Goal), weight(Own).
