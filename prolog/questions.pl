/*  Answers the learners' questions about a loaded task.

    Terms cross to Python as numbers, and so do modes. mode(Number, Goal, Values, Places) has a variable
    of Goal in Values for each Role-Type in Places.
*/

:- module(questions, []).
:- set_module(base(system)).

:- use_module(calling).
:- use_module(purity).
:- use_module(saturation).
:- use_module(server).
:- use_module(task_loading, []).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

:- dynamic mode/4, numbered/2, learnt/1.

example(Number, Sign, Atom, Place) :- task_loading:example(Number, Sign, Atom, Place).

:- trie_new(Trie), nb_setval(term_numbers, Trie).

number_of(Term, Number) :-
    nb_getval(term_numbers, Trie),
    (   trie_lookup(Trie, Term, Number)
    ->  true
    ;   flag(duality_terms, Number, Number + 1),
        trie_insert(Trie, Term, Number),
        assertz(numbered(Number, Term))
    ).

% A list of terms as a difference list of their numbers.
numbers([], Tail, Tail).
numbers([Term|Terms], [Number|Numbers], Tail) :- number_of(Term, Number), numbers(Terms, Numbers, Tail).

rows(Rows, Numbers) :- foldl(numbers, Rows, Numbers, []).

%!  terms(+Numbers, -Terms) is det.

terms(Numbers, Terms) :- maplist(numbered, Numbers, Terms).

add_mode(Number, Goal, Values, Places) :- assertz(mode(Number, Goal, Values, Places)).

%!  mode_kind(+Mode, -Kind) is det.
%
%   Kind says what the mode calls: a `table` of ground facts, `pure` or other `rules`, or what is `undefined`.

mode_kind(Mode, Kind) :-
    mode(Mode, Goal, _, _),
    (   negation(Goal, Inner)
    ->  ( predicate_property(user:Inner, defined) -> Kind = rules ; Kind = undefined )
    ;   \+ predicate_property(user:Goal, defined)
    ->  Kind = undefined
    ;   predicate_property(user:Goal, number_of_rules(0)),
        \+ predicate_property(user:Goal, foreign),
        \+ ( user:Goal, \+ ground(Goal) )
    ->  Kind = (table)
    ;   is_pure(Goal)
    ->  Kind = pure
    ;   Kind = rules
    ).

%!  add_target(+Name/Arity, +Place, -Clauses) is det.
%
%   Lets clauses be added to the predicate, even if a library has one of that name, such as member/2.
%   The background has a number of Clauses for it already.

add_target(Name/Arity, Place, Clauses) :-
    functor(Head, Name, Arity),
    (   current_predicate(system:Name/Arity), predicate_property(system:Head, iso)
    ->  refuse('~q is built into Prolog, so it cannot be learnt. Rename it', [Name/Arity], Place)
    ;   current_predicate(user:Name/Arity), predicate_property(user:Head, imported_from(_))
    ->  redefine_system_predicate(user:Head)
    ;   true
    ),
    dynamic(user:Name/Arity),
    predicate_property(user:Head, number_of_clauses(Clauses)).

%!  refuse_example(+Number) is det.

refuse_example(Number) :-
    example(Number, _, Atom, Place),
    refuse('the example ~q fits no modeh', [Atom], Place).

%!  use_settings(+Pairs, +Depth, +When) is det.

use_settings(Pairs, Depth, When) :- maplist(task_loading:set, Pairs), limit_depth(Depth, When).

%!  signs(-Labels) is det.
%!  head_values(+Mode, -Numbers) is det.
%
%   For each example: 0 if it is positive and 1 if not; and 1 and its values if it fits Mode, else zeros.

signs(Labels) :- findall(Label, ( example(_, Sign, _, _), nth0(Label, [pos, neg], Sign) ), Labels).

head_values(Mode, Numbers) :-
    findall(Number, ( example(_, _, Atom, _), head_row(Mode, Atom, Row), member(Number, Row) ), Numbers).

head_row(Mode, Atom, [1|Row]) :- mode(Mode, Atom, Values, _), !, numbers(Values, Row, []).
head_row(Mode, _, [0|Values]) :- mode(Mode, _, Values, _), maplist(=(0), Values).

%!  table(+Mode, -Numbers) is det.

table(Mode, Numbers) :- mode(Mode, Goal, Values, _), findall(Values, user:Goal, Rows), rows(Rows, Numbers).

%!  answers(+Mode, +Bound, +Calls, +Effort, -Numbers) is det.
%
%   Each call gives values for the places that have a 1 in Bound. Numbers has how many answers each call
%   gave, then a 1 for each that may have more, and then all the answers' values for the other places.
%   Effort is `all`, `cheap`, or `if_cheap`, which gives all the answers of a call or none.

answers(Mode, Bound, Calls, Effort, Numbers) :-
    mode(Mode, Goal, Values, _),
    split_places(Bound, Values, Given, Free),
    findall(Answers-More,
            ( member(Call, Calls), terms(Call, Given), answer(Effort, Free, Goal, Answers, More),
              ( ground(Answers) -> true ; \+ \+ first_unbound(Free, Goal, Answers) ) ),
            Pairs),
    pairs_keys_values(Pairs, All, Flags),
    maplist(length, All, Counts),
    append(All, Rows),
    rows(Rows, Found),
    append([Counts, Flags, Found], Numbers).

first_unbound(Free, Goal, Answers) :- member(Free, Answers), \+ ground(Free), note_unbound(Goal).

answer(if_cheap, Free, Goal, Answers, More) :- !,
    (   distinct_solutions(Free, Goal, cheap(Ended), Answers), Ended == true, ground(Answers)
    ->  More = 0
    ;   Answers = [], More = 1
    ).
answer(_, [], Goal, Answers, 0) :- !, solutions([], Goal, 1, Answers).
answer(all, Free, Goal, Answers, 0) :- distinct_solutions(Free, Goal, all, Answers).
answer(cheap, Free, Goal, Answers, More) :-
    distinct_solutions(Free, Goal, cheap(Ended), Cheap),
    (   Ended == true
    ->  Answers = Cheap, More = 0
    ;   ( Cheap == [] -> solutions(Free, Goal, 1, Answers) ; Answers = Cheap ),
        ( Answers == [] -> More = 0 ; More = 1 )
    ).

split_places([], [], [], []).
split_places([1|Bound], [Value|Values], [Value|Given], Free) :- !, split_places(Bound, Values, Given, Free).
split_places([0|Bound], [Value|Values], Given, [Value|Free]) :- split_places(Bound, Values, Given, Free).

%!  saturate(+Seed, +Inputs, +Outputs, +Modes, +Layers, -Numbers) is det.
%
%   The ground bottom clause of example number Seed: each literal's mode, and then its values. Inputs
%   and Outputs are Type-Number pairs, and Modes has m(Mode, Recall, IsRecursive).

saturate(Seed, Inputs, Outputs, Modes, Layers, Numbers) :-
    example(Seed, _, Atom, Place),
    maplist(maplist(typed_term), [Inputs, Outputs], [Start, Wanted]),
    maplist(spelt_mode, Modes, Spelt),
    bottom_clause(Atom-Place, Start, Wanted, Spelt, Layers, Literals),
    foldl(literal_numbers, Literals, Numbers, []).

typed_term(Type-Number, Type-Term) :- numbered(Number, Term).

spelt_mode(m(Mode, Recall, IsRecursive), m(Mode, Goal, Values, Places, Recall, IsRecursive)) :-
    mode(Mode, Goal, Values, Places).

literal_numbers(Mode-Values, [Mode|Numbers], Tail) :- numbers(Values, Numbers, Tail).

% A clause crosses as a list of Mode-Arguments, head first. A variable is 0 or more, a constant \Number.
decoded(Literals, Goals) :- maplist(decoded_literal(_Variables), Literals, Goals).

decoded_literal(Variables, Mode-Arguments, Goal) :-
    mode(Mode, Goal, Values, _),
    maplist(decoded_argument(Variables), Arguments, Values).

decoded_argument(Variables, Argument, Value) :-
    (   Argument >= 0
    ->  memberchk(Argument-Value, Variables)
    ;   Number is \Argument, numbered(Number, Value)
    ).

conjunction([], true).
conjunction([Goal|Goals], (Goal, Rest)) :- conjunction(Goals, Rest).

%!  try_clause(+Literals, +Examples, -Outcomes) is det.
%
%   Proves each example by a recursive clause, with that clause added to those learnt so far.

try_clause(Literals, Examples, Outcomes) :-
    decoded(Literals, [Head|Goals]),
    conjunction(Goals, Body),
    setup_call_cleanup(
        assertz(user:(Head :- Body), Trial),
        findall(Outcome, ( among(Examples, Head), within_depth(Body, Head, Outcome) ), Outcomes),
        erase(Trial)).

among(Examples, Atom) :- member(Number, Examples), example(Number, _, Atom, _).

%!  lazy_constants(+Literals, +Positives, +Negatives, +Recall, -Numbers) is det.
%
%   Calls the last literal once, as Aleph's lazy_evaluate/1 does: each input is [Pos, Neg], the lists of
%   all that the earlier literals bind it to. Numbers has the constants of each answer.

lazy_constants(Literals, Positives, Negatives, Recall, Numbers) :-
    decoded(Literals, [Head|Goals]),
    append(Earlier, [Last], Goals),
    conjunction(Earlier, Body),
    last(Literals, Mode-_),
    mode(Mode, Last, Values, Places),
    maplist(bindings(Head, Body, Values), [Positives, Negatives], Sides),
    mode(Mode, Lazy, Arguments, _),
    foldl(lazy_argument(Sides), Places, Arguments, 0-Constants, _-[]),
    distinct_solutions(Constants, Lazy, Recall, Answers),
    include(ground, Answers, Ground),
    rows(Ground, Numbers).

bindings(Head, Body, Values, Examples, Rows) :-
    findall(Values, ( among(Examples, Head), solutions(Values, Body, all, Found), member(Values, Found) ),
            Rows).

lazy_argument(Sides, Role-_, Argument, At-Constants, Next-Rest) :-
    Next is At + 1,
    ( Role == (+) -> maplist(maplist(nth0(At)), Sides, Argument) ; true ),
    ( Role == (#) -> Constants = [Argument|Rest] ; Constants = Rest ).

%!  begin(+Positives) is det.
%
%   Forgets the theory, and lets recursive literals in a bottom clause rest on these examples.

begin(Positives) :-
    forall(retract(learnt(Clause)), erase(Clause)),
    retractall(saturation:known_example(_)),
    forall(among(Positives, Atom), assertz(saturation:known_example(Atom))).

%!  add_clauses(+Text, +File) is det.
%
%   Adds a theory, less the theory/2 facts of its header.

add_clauses(Text, File) :-
    open_string(Text, Stream),
    repeat,
    read_term(Stream, Term, [module(user), term_position(Position)]),
    (   Term == end_of_file
    ->  !
    ;   stream_position_data(line_count, Position, Line),
        catch(add_clause(Term), Error, throw(at(Error, File, Line))),
        fail
    ).

add_clause(theory(_, _)) :- !.
add_clause((:- Directive)) :- memberchk(Directive, [encoding(_), if(false), endif]), !.
add_clause((:- Directive)) :- !, ignore(provable(Directive)).
add_clause(Term) :-
    ( Term = (_ --> _) -> dcg_translate_rule(Term, Clause) ; Clause = Term ),
    assertz(user:Clause, Reference),
    assertz(learnt(Reference)).

%!  proved(+Examples, -Outcomes) is det.

proved(Examples, Outcomes) :-
    findall(Outcome, ( among(Examples, Atom), ( provable(Atom) -> Outcome = 1 ; Outcome = 0 ) ), Outcomes).

%!  own_names(+Arity, -Names) is det.
%
%   The background's predicates of this Arity, which a theory must not define again.

own_names(Arity, Names) :- findall(Name, current_predicate(user:Name/Arity), Names).
