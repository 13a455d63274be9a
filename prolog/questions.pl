/*  Answers the learners' questions about a loaded task.

    Terms cross to Python as numbers, and so do modes. mode(Number, Goal, Values, Places) has a variable
    of Goal in Values for each Role-Type in Places.
*/

:- module(questions, []).

:- use_module(calling).
:- use_module(server).
:- use_module(task_loading).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

:- dynamic mode/4, numbered/2, known_example/1, learnt/1.

:- trie_new(Trie), nb_setval(term_numbers, Trie).

number_of(Term, Number) :-
    nb_getval(term_numbers, Trie),
    (   trie_lookup(Trie, Term, Number)
    ->  true
    ;   flag(terms, Number, Number + 1),
        trie_insert(Trie, Term, Number),
        assertz(numbered(Number, Term))
    ).

% A list of terms as a difference list of their numbers.
numbers([], Tail, Tail).
numbers([Term|Terms], [Number|Numbers], Tail) :- number_of(Term, Number), numbers(Terms, Numbers, Tail).

rows(Rows, Numbers) :- foldl(numbers, Rows, Numbers, []).

%!  terms(+Numbers, -Terms) is det.

terms(Numbers, Terms) :- maplist(numbered, Numbers, Terms).

%!  add_mode(+Number, +Goal, +Values, +Places, -Kind) is det.
%
%   Kind says what Goal calls: a `table` of ground facts, `rules`, or what is `undefined`.

add_mode(Number, Goal, Values, Places, Kind) :-
    assertz(mode(Number, Goal, Values, Places)),
    (   negation(Goal, Inner)
    ->  ( predicate_property(user:Inner, defined) -> Kind = rules ; Kind = undefined )
    ;   \+ predicate_property(user:Goal, defined)
    ->  Kind = undefined
    ;   predicate_property(user:Goal, number_of_rules(0)),
        \+ predicate_property(user:Goal, foreign),
        \+ ( user:Goal, \+ ground(Goal) )
    ->  Kind = (table)
    ;   Kind = rules
    ).

negation(not(Goal), Goal).
negation(\+ Goal, Goal).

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
%   Each call gives values for the places that have a 1 in Bound. Effort is `all` or `cheap`. Numbers has
%   how many answers each call gave, then a 1 for each that may have more, and then all the answers'
%   values for the other places.

answers(Mode, Bound, Calls, Effort, Numbers) :-
    mode(Mode, Goal, Values, _),
    split_places(Bound, Values, Given, Free),
    findall(Answers-More, ( member(Call, Calls), terms(Call, Given), answer(Effort, Free, Goal, Answers, More) ),
            Pairs),
    pairs_keys_values(Pairs, All, Flags),
    maplist(length, All, Counts),
    append(All, Rows),
    rows(Rows, Found),
    append([Counts, Flags, Found], Numbers).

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

distinct_solutions(Template, Goal, Most, Distinct) :-
    solutions(Template, Goal, Most, Solutions),
    ( Solutions = [_, _|_] -> list_to_set(Solutions, Distinct) ; Distinct = Solutions ).

%!  saturate(+Seed, +Inputs, +Outputs, +Modes, +Layers, +Limit, -Numbers) is det.
%
%   The ground bottom clause of example number Seed: each literal's mode, and then its values. Inputs
%   are the Type-Number pairs to start from, and Outputs those to try in output places as well. Modes
%   has m(Mode, Recall, IsRecursive). It stops once it has more than Limit literals or calls.

saturate(Seed, Inputs, Outputs, Modes, Layers, Limit, Numbers) :-
    example(Seed, _, Atom, Place),
    maplist(typed_term, Inputs, Start),
    maplist(typed_term, Outputs, Wanted),
    flag(calls, _, 0),
    catch(layers(Layers, first, Start, [], s(Atom, Wanted, Modes, Limit), Literals), too_large,
          refuse('the bottom clause of this example is past the limit of ~D literals. Lower i or a recall', [Limit], Place)),
    foldl(literal_numbers, Literals, Numbers, []).

typed_term(Type-Number, Type-Term) :- numbered(Number, Term).

literal_numbers(Mode-Values, [Mode|Numbers], Tail) :- numbers(Values, Numbers, Tail).

layers(Left, Age, New, _, _, []) :- ( Left =:= 0 ; New == [], Age \== first ), !.
layers(Left, Age, New, Old, Seed, Literals) :-
    findall(Mode-Values, ground_literal(Seed, Age, New, Old, Mode, Values), Found),
    findall(Type-Term, ( member(Mode-Values, Found), mode(Mode, _, Values, Places), output(Places, Values, Type, Term) ), Made),
    append(Old, New, Known),
    append(Known, Made, Repeating),
    list_to_set(Repeating, All),
    list_to_set(Known, Distinct),
    append(Distinct, Next, All),
    append(Found, Rest, Literals),
    Fewer is Left - 1,
    layers(Fewer, later, Next, Distinct, Seed, Rest).

output([(-)-Type|_], [Term|_], Type, Term).
output([_|Places], [_|Values], Type, Term) :- output(Places, Values, Type, Term).

ground_literal(s(Atom, Wanted, Modes, Limit), Age, New, Old, Mode, Values) :-
    member(m(Mode, Recall, IsRecursive), Modes),
    mode(Mode, Goal, Values, Places),
    inputs(Places, Values, New, Old, Age),
    ( true ; output(Places, Values, Type, Term), member(Type-Term, Wanted) ),
    ( negation(Goal, _) -> typed_constants(Places, Values) ; true ),
    flag(calls, Calls, Calls + 1),
    ( Calls > 20 * Limit -> throw(too_large) ; true ),
    recalled(IsRecursive, Values, Goal, Recall, Answers),
    member(Values, Answers),
    typed_constants(Places, Values),
    ground(Values),
    Goal \== Atom,
    flag(calls, Cost, Cost + 20).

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
    ( Recall == all -> Answers = Distinct ; once(findnsols(Recall, Answer, member(Answer, Distinct), Answers)) ).

% A clause crosses as a list of Mode-Arguments, head first. A variable is 0 or more, and a constant is \Number.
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
        findall(Outcome, ( member(Number, Examples), example(Number, _, Head, _), within_depth(Body, Head, Outcome) ), Outcomes),
        erase(Trial)).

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
    findall(Values, ( member(Number, Examples), example(Number, _, Head, _), solutions(Values, Body, all, Found),
                      member(Values, Found) ), Rows).

lazy_argument(Sides, Role-_, Argument, At-Constants, Next-Rest) :-
    Next is At + 1,
    ( Role == (+) -> maplist(maplist(nth0(At)), Sides, Argument) ; true ),
    ( Role == (#) -> Constants = [Argument|Rest] ; Constants = Rest ).

%!  begin(+Positives) is det.
%
%   Forgets the theory, and lets recursive literals in a bottom clause rest on these examples.

begin(Positives) :-
    forall(retract(learnt(Clause)), erase(Clause)),
    retractall(known_example(_)),
    forall(( member(Number, Positives), example(Number, _, Atom, _) ), assertz(known_example(Atom))).

%!  add_clauses(+Text) is det.

add_clauses(Text) :-
    open_string(Text, Stream),
    repeat,
    read_term(Stream, Term, [module(user)]),
    (   Term == end_of_file
    ->  !
    ;   add_clause(Term), fail
    ).

add_clause((:- encoding(_))) :- !.
add_clause((:- Directive)) :- !, ignore(provable(Directive)).
add_clause(Clause) :- assertz(user:Clause, Reference), assertz(learnt(Reference)).

%!  proved(+Examples, -Outcomes) is det.

proved(Examples, Outcomes) :-
    findall(Outcome, ( member(Number, Examples), example(Number, _, Atom, _), ( provable(Atom) -> Outcome = 1 ; Outcome = 0 ) ), Outcomes).
