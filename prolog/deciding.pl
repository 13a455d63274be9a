/*  Runs a theory, loaded in the module `theory`, on batches of quadruples. */

:- module(deciding, [decide/3, covering/3, load_harmless/3]).

:- use_module(server).
:- use_module(library(lists)).
:- autoload(library(sandbox), [safe_goal/1]).

%!  decide(+Quadruples, +File, -Numbers) is det.
%
%   Five numbers for each q(V, N1, P, N2): 1 for n or 0 for v; 1 and the weight, or 0 and 0 if the
%   clause of attach/5 gave none; and the deciding clause, as clause_numbers/3 has it.

decide(Quadruples, File, Numbers) :-
    findall(Number,
            ( member(Quadruple, Quadruples),
              bounded(decision(Quadruple, Decision), Quadruple, File),
              member(Number, Decision) ),
            Numbers).

decision(q(V, N1, P, N2), [IsNoun, IsWeighed, Weight, Predicate, Nth]) :-
    b_setval(reason, none),
    theory:weight(1000),
    once(theory:proving_clause(attach(V, N1, P, N2, Class), Own)),
    atom(Class),
    nth0(IsNoun, [v, n], Class),
    (   b_getval(reason, Weight-Clause)
    ->  IsWeighed = 1
    ;   IsWeighed = 0, Weight = 0, Clause = Own
    ),
    clause_numbers(Clause, Predicate, Nth).

%!  covering(+Quadruples, +File, -Numbers) is det.
%
%   For each clause whose body holds for a quadruple: the quadruple's index, and the clause's numbers.

covering(Quadruples, File, Numbers) :-
    findall(Number,
            ( nth0(Row, Quadruples, Quadruple),
              bounded(findall(Clause, covers(Quadruple, Clause), Clauses), Quadruple, File),
              member(Clause, Clauses),
              clause_numbers(Clause, Predicate, Nth),
              member(Number, [Row, Predicate, Nth]) ),
            Numbers).

covers(q(V, N1, P, N2), Clause) :-
    member(Head, [n(V, N1, P, N2), v(V, N1, P, N2)]),
    theory:holding(Head, Pairs),
    member(_-Clause, Pairs).
covers(q(V, N1, P, N2), Clause) :-
    clause(theory:attach(V, N1, P, N2, _), Body, Clause),
    once(theory:Body).

% Predicate is 0 for n/4, 1 for v/4 and 2 for attach/5; Nth counts from 1, and is 0 for no clause.
clause_numbers(none, 0, 0) :- !.
clause_numbers(Clause, Predicate, Nth) :-
    nth_clause(Qualified, Nth, Clause),
    strip_module(Qualified, _, Head),
    once(nth0(Predicate, [n(_, _, _, _), v(_, _, _, _), attach(_, _, _, _, _)], Head)).

bounded(Goal, q(V, N1, P, N2), File) :-
    (   catch(call_with_inference_limit(Goal, 20_000_000, Result), Error, true)
    ->  (   nonvar(Error)
        ->  error_text(Error, Cause)
        ;   Result == inference_limit_exceeded
        ->  Cause = 'it has not ended after 20 million steps, and may loop'
        ;   true
        )
    ;   Cause = 'attach/5 gives neither n nor v'
    ),
    (   var(Cause)
    ->  true
    ;   refuse('the theory cannot decide "~w ~w ~w ~w": ~w', [V, N1, P, N2, Cause], File:0)
    ).

%!  load_harmless(+File, +Text, +Trust) is det.
%
%   Loads a theory without running any of it. Trust is Lines-Known: the clauses that start on those
%   Lines may only compute, by library(sandbox)'s measure, and may call the Known predicates.

load_harmless(File, Text, Lines-Known) :-
    open_string(Text, Stream),
    clauses(Stream, File, Clauses),
    forall(member(Predicate, Known), dynamic(checked:Predicate)),
    forall(( member(Line-Clause, Clauses), memberchk(Line, Lines) ), add(checked, Clause, File:Line)),
    forall(( member(Line-(_ :- Body), Clauses), memberchk(Line, Lines) ), harmless(Body, File:Line)),
    forall(member(Line-Clause, Clauses), add(theory, Clause, File:Line)).

clauses(Stream, File, Clauses) :-
    read_term(Stream, Term, [module(theory), term_position(Position)]),
    (   Term == end_of_file
    ->  Clauses = []
    ;   stream_position_data(line_count, Position, Line),
        (   Term = (:- Directive)
        ->  ( nonvar(Directive), declared(Directive) -> Clauses = Rest ; untrusted('this directive', File:Line) )
        ;   Term = (_ --> _)
        ->  dcg_translate_rule(Term, Clause), Clauses = [Line-Clause|Rest]
        ;   Clauses = [Line-Term|Rest]
        ),
        clauses(Stream, File, Rest)
    ).

declared((First, Second)) :- ground(First-Second), declared(First), declared(Second).
declared(encoding(utf8)).
declared(discontiguous(_)).
declared(style_check(_)).
declared(dynamic(Predicates)) :- plain(Predicates), dynamic(theory:Predicates), dynamic(checked:Predicates).
declared(op(Priority, Type, Name)) :- plain(Name), op(Priority, Type, theory:Name).
declared(use_module(library(Name))) :- atom(Name), memberchk(Name, [aggregate, apply, lists, pairs, yall]).

% A term that names a module could reach out of the theory's.
plain(Term) :- \+ ( sub_term(Part, Term), nonvar(Part), Part = _:_ ).

add(Module, Clause, Place) :-
    (   Clause = (Head :- _) -> true ; Head = Clause ),
    (   ( Head = _:_ ; Head = (_ => _) ; Head = (?- _) )
    ->  untrusted('this clause', Place)
    ;   catch(assertz(Module:Clause), Error, ( error_text(Error, Cause), refuse('~w', [Cause], Place) ))
    ).

harmless(Body, Place) :-
    (   plain(Body)
    ->  catch(safe_goal(checked:Body), Error, true)
    ;   Error = qualified
    ),
    (   var(Error)
    ->  true
    ;   Error = error(existence_error(procedure, Missing), _)
    ->  strip_module(Missing, _, Goal),
        functor(Goal, Name, Arity),
        refuse('~q is not defined', [Name/Arity], Place)
    ;   untrusted('this clause', Place)
    ).

untrusted(What, Place) :-
    refuse('~w may do more than compute. If you trust the file, run it with --engine swipl', [What], Place).
