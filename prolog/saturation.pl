/*  Builds the ground bottom clause of an example, a layer of literals at a time. */

:- module(saturation, [bottom_clause/6]).
:- set_module(base(system)).

:- use_module(calling).
:- use_module(server).
:- use_module(library(apply)).
:- use_module(library(lists)).

:- dynamic known_example/1, left_unbound/1.

%!  bottom_clause(+Seed, +Inputs, +Outputs, +Modes, +Layers, -Literals) is det.
%
%   Seed is Example-Place. Inputs are the Type-Term pairs to start from, and Outputs those to try in output
%   places as well. Modes has m(Number, Goal, Values, Places, Recall, IsRecursive), and Literals has
%   Number-Values. A recursive literal may rest on a known_example/1. An answer that is not ground is
%   left out, and left_unbound/1 then has its mode.

bottom_clause(Atom-Place, Inputs, Outputs, Modes, Layers, Literals) :-
    catch(layers(Layers, first, Inputs, [], s(Atom, Outputs, Modes, count(0)), Literals), too_large(Limit),
          refuse('the bottom clause of this example is past the limit of ~w. Lower i or a recall',
                 [Limit], Place)).

layers(Left, Age, New, _, _, []) :- ( Left =:= 0 ; New == [], Age \== first ), !.
layers(Left, Age, New, Old, Seed, Literals) :-
    append(Old, New, Known),
    Seed = s(_, _, Modes, _),
    foldl(add_calls(Known), Modes, 0, Calls),
    ( Calls > 2_000_000 -> throw(too_large('2,000,000 calls')) ; true ),
    findall(Literal, ground_literal(Seed, Age, New, Old, Literal), Found),
    findall(Typed, made(Found, Modes, Typed), Made),
    append(Known, Made, Repeating),
    list_to_set(Repeating, All),
    list_to_set(Known, Distinct),
    append(Distinct, Next, All),
    append(Found, Rest, Literals),
    Fewer is Left - 1,
    layers(Fewer, later, Next, Distinct, Seed, Rest).

% Counted beforehand, so that a hopeless layer is refused before it starts.
add_calls(Known, m(_, _, _, Places, _, _), Before, After) :-
    foldl(times_choices(Known), Places, 1, Calls),
    After is Before + Calls.

times_choices(Known, (+)-Type, Before, After) :- !,
    findall(x, member(Type-_, Known), Choices),
    length(Choices, Count),
    After is Before * Count.
times_choices(_, _, Calls, Calls).

made(Literals, Modes, Type-Term) :-
    member(Mode-Values, Literals),
    memberchk(m(Mode, _, _, Places, _, _), Modes),
    output(Places, Values, Type, Term).

output([(-)-Type|_], [Term|_], Type, Term).
output([_|Places], [_|Values], Type, Term) :- output(Places, Values, Type, Term).

ground_literal(s(Atom, Wanted, Modes, Size), Age, New, Old, Mode-Values) :-
    member(m(Mode, Goal, Values, Places, Recall, IsRecursive), Modes),
    inputs(Places, Values, New, Old, Age),
    ( true ; output(Places, Values, Type, Term), member(Type-Term, Wanted) ),
    ( negation(Goal, _) -> typed_constants(Places, Values) ; true ),
    recalled(IsRecursive, Values, Goal, Recall, Answers),
    member(Values, Answers),
    typed_constants(Places, Values),
    ( ground(Values) -> true ; \+ left_unbound(Mode), assertz(left_unbound(Mode)), fail ),
    Goal \== Atom,
    count_literal(Size).

count_literal(Size) :-
    Size = count(Before),
    ( Before < 100_000 -> After is Before + 1 ; throw(too_large('100,000 literals')) ),
    nb_setarg(1, Size, After).

% At least one input is new, so that no call is made twice.
inputs([], [], _, _, first).
inputs([Role-Type|Places], [Term|Values], New, Old, Age) :-
    (   Role \== (+)
    ->  inputs(Places, Values, New, Old, Age)
    ;   member(Type-Term, Old), inputs(Places, Values, New, Old, Age)
    ;   member(Type-Term, New), inputs(Places, Values, New, Old, first)
    ).

% A constant that the call leaves open, as under not/1, ranges over its type, if that is a predicate.
typed_constants([], []).
typed_constants([Role-Type|Places], [Term|Values]) :-
    (   Role == (#), var(Term), current_predicate(user:Type/1), Test =.. [Type, Term]
    ->  solutions(Term, Test, all, Terms), member(Term, Terms)
    ;   true
    ),
    typed_constants(Places, Values).

recalled(false, Values, Goal, Recall, Answers) :- distinct_solutions(Values, Goal, Recall, Answers).
recalled(true, Values, Goal, Recall, Answers) :-
    findall(Values, known_example(Goal), Known, Proved),
    solutions(Values, Goal, Recall, Proved),
    list_to_set(Known, Distinct),
    (   Recall == all
    ->  Answers = Distinct
    ;   once(findnsols(Recall, Answer, member(Answer, Distinct), Answers))
    ).
