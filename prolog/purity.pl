/*  Finds the predicates that are pure: binding an argument only filters their answers, in the same order. */

:- module(purity, [is_pure/1]).
:- set_module(base(system)).

:- use_module(library(lists), [member/2]).

%!  is_pure(+Goal) is semidet.
%
%   Goal reaches nothing but unification, conjunction, disjunction, and clauses that have only these.

is_pure(Goal) :- pure([user:Goal], []).

pure([], _).
pure([Qualified|Goals], Seen) :-
    strip_module(Qualified, Module, Goal),
    callable(Goal),
    functor(Goal, Name, Arity),
    (   ( memberchk(Name/Arity, [true/0, (=)/2]) ; memberchk(Module:Name/Arity, Seen) )
    ->  pure(Goals, Seen)
    ;   member(Goal, [(Left, Right), (Left ; Right)])
    ->  pure([Module:Left, Module:Right|Goals], Seen)
    ;   functor(Head, Name, Arity),
        bodies(Module:Head, Bodies, Goals),
        pure(Bodies, [Module:Name/Arity|Seen])
    ).

bodies(Head, Bodies, Tail) :-
    predicate_property(Head, defined),
    \+ ( member(Property, [system, foreign, tabled, ssu]), predicate_property(Head, Property) ),
    predicate_property(Head, implementation_module(Home)),
    findall(Home:Body, ( clause(Head, Body), Body \== true ), Bodies, Tail).
