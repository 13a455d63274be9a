/*  Runs a theory, loaded in the module `theory`, on batches of quadruples. */

:- module(deciding, [number_rules/3, fetch_on_demand/1, add_words/2, decide/3, covering/3, load_harmless/3]).

:- use_module(runner, []).
:- use_module(server).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- autoload(library(sandbox), [safe_goal/1]).

:- dynamic rule/3, known/1.

%!  number_rules(+Predicate, +Places, +File) is det.
%
%   Places has Index-Line for each of Predicate's clauses in File. The Index is -1 for one that is no rule.

number_rules(Name/Arity, Places, File) :-
    functor(Head, Name, Arity),
    findall(Clause, clause(theory:Head, _, Clause), Clauses),
    (   maplist(number_rule, Clauses, Places)
    ->  true
    ;   refuse('once it is loaded, ~q does not have the clauses that the file shows. \c
                Write each rule in the file itself, as a plain clause', [Name/Arity], File:0)
    ).

number_rule(Clause, Index-Line) :- assertz(rule(Clause, Index, Line)).

%!  fetch_on_demand(+Tables) is det.
%
%   A person's clause may ask these Tables about a word of its own making, whose facts must then be fetched.

fetch_on_demand(Tables) :-
    forall(( member(Table, Tables), Head =.. [Table, Word, _] ),
           asserta(theory:(Head :- deciding:fetched(Word), !, Head))).

% Going through the words would find only those that happen to have been fetched.
fetched(Word) :- var(Word), !, throw(unbound_word).
fetched(Word) :- atom(Word), \+ known(Word), call_back(facts(Word)).

add_words(Words, Facts) :-
    forall(member(Word, Words), assertz(known(Word))),
    forall(member(Fact, Facts), assertz(theory:Fact)).

%!  decide(+Quadruples, +File, -Numbers) is det.
%
%   Four numbers for each q(V, N1, P, N2): 1 for n or 0 for v; 1 and the weight, or 0 and 0 if the
%   clause of attach/5 gave none; and the index of the deciding rule, or -1.

decide(Quadruples, File, Numbers) :-
    findall(Number,
            ( member(Quadruple, Quadruples),
              bounded(decision(Quadruple, Decision), Quadruple, File),
              member(Number, Decision) ),
            Numbers).

decision(q(V, N1, P, N2), [IsNoun, IsWeighed, Weight, Index]) :-
    b_setval(reason, none),
    runner:weight(1000),
    once(runner:proving_clause(theory:attach(V, N1, P, N2, Class), Own)),
    atom(Class),
    nth0(IsNoun, [v, n], Class),
    (   b_getval(reason, Weight-Clause), rule(Own, -1, _)
    ->  IsWeighed = 1
    ;   IsWeighed = 0, Weight = 0, Clause = Own
    ),
    ( rule(Clause, Index, _) -> true ; Index = -1 ).

%!  covering(+Quadruples, +File, -Numbers) is det.
%
%   For each rule whose body holds for a quadruple: the quadruple's index, and the rule's.

covering(Quadruples, File, Numbers) :-
    findall(Number,
            ( nth0(Row, Quadruples, Quadruple),
              bounded(findall(Clause, covers(Quadruple, Clause), Clauses), Quadruple, File),
              member(Clause, Clauses),
              rule(Clause, Index, _),
              Index >= 0,
              member(Number, [Row, Index]) ),
            Numbers).

covers(q(V, N1, P, N2), Clause) :-
    member(Head, [n(V, N1, P, N2), v(V, N1, P, N2)]),
    runner:holding(theory:Head, Pairs),
    member(_-Clause, Pairs).
covers(q(V, N1, P, N2), Clause) :-
    clause(theory:attach(V, N1, P, N2, _), Body, Clause),
    \+ rule(Clause, -1, _),
    once(theory:Body).

bounded(Goal, q(V, N1, P, N2), File) :-
    outcome(Goal, Outcome),
    (   Outcome == true
    ->  true
    ;   ( Outcome = trouble(Cause) -> true ; Cause = 'attach/5 gives neither n nor v' ),
        ( troubled_line(q(V, N1, P, N2), Cause, Line) -> true ; Line = 0 ),
        refuse('the theory cannot decide "~w ~w ~w ~w": ~w', [V, N1, P, N2, Cause], File:Line)
    ).

% Outcome is true, false or trouble(Cause).
outcome(Goal, Outcome) :-
    (   catch(call_with_inference_limit(Goal, 20_000_000, Result), Error, true)
    ->  (   Error == unbound_word
        ->  Outcome = trouble('it asks WordNet about a variable that is not yet bound to a word')
        ;   nonvar(Error)
        ->  error_text(Error, Cause), Outcome = trouble(Cause)
        ;   Result == inference_limit_exceeded
        ->  Outcome = trouble('it has not ended after 20 million steps, and may loop')
        ;   Outcome = true
        )
    ;   Outcome = false
    ).

% The first rule that has the same trouble when it runs alone.
troubled_line(q(V, N1, P, N2), Cause, Line) :-
    member(Head, [n(V, N1, P, N2), v(V, N1, P, N2), attach(V, N1, P, N2, _)]),
    clause(theory:Head, Body, Clause),
    rule(Clause, Index, Line),
    Index >= 0,
    outcome(forall(theory:Body, true), Outcome),
    Outcome == trouble(Cause).

%!  load_harmless(+File, +Text, +Known) is det.
%
%   Loads a theory without running any of it. Its clauses may only compute, by library(sandbox)'s
%   measure, and call the Known predicates. They are judged in a module where those have no other clauses.

load_harmless(File, Text, Known) :-
    open_string(Text, Stream),
    clauses(Stream, File, Clauses),
    forall(member(Predicate, Known), dynamic(checked:Predicate)),
    exclude(calls_only(Known), Clauses, Doubtful),
    forall(member(Line-Clause, Clauses), add(checked, Clause, File:Line)),
    forall(member(Line-(_ :- Body), Doubtful), harmless(Body, File:Line)),
    forall(member(Line-Clause, Clauses), add(theory, Clause, File:Line)).

% Learnt clauses are many, and need no closer look.
calls_only(Known, _-(_ :- Body)) :- known_goals(Body, Known).

known_goals(Goal, _) :- var(Goal), !, fail.
known_goals((First, Rest), Known) :- !, known_goals(First, Known), known_goals(Rest, Known).
known_goals(Goal, Known) :- functor(Goal, Name, Arity), memberchk(Name/Arity, Known).

clauses(Stream, File, Clauses) :-
    catch(read_term(Stream, Term, [module(theory), term_position(Position)]),
          error(syntax_error(What), stream(_, Faulty, _, _)),
          ( error_text(error(syntax_error(What), _), Cause), refuse('~w', [Cause], File:Faulty) )),
    (   Term == end_of_file
    ->  Clauses = []
    ;   stream_position_data(line_count, Position, Line),
        (   Term = (:- Directive)
        ->  (   nonvar(Directive), declared(Directive)
            ->  Clauses = Rest
            ;   untrusted('this directive', File:Line)
            )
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

% A term that names a module could reach out of the theory's, and the sandbox takes `=>` for a fact.
plain(Term) :- \+ ( sub_term(Part, Term), nonvar(Part), ( Part = _:_ ; Part = (_ => _) ) ).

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
