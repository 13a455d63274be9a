/*  Loads a task in Aleph's format into `user`, and collects its declarations and examples.

    `ilp export` copies this file, so it must need no other.
*/

:- module(task_loading, [load_background/1]).
:- set_module(base(system)).

:- use_module(library(lists), [member/2]).

:- dynamic declared/3, example/4, section/1, setting/2, source/1, reading_task/0, without_own_examples/0.

%!  example(?Number, ?Sign, ?Atom, ?Place) is nondet.
%
%   The examples, numbered from 0. Sign is pos or neg.

%!  load_background(+File) is det.
%
%   Loads the task's program, and passes over its examples and what it says to Aleph.

load_background(File) :- load_task(load_files, [bg-File, replacing], _).

%!  load_task(+Load, +Files, -Task) is det.
%
%   Files has bg-File, pos-File and neg-File pairs, and `replacing` if these examples replace any that
%   the first file has. Task is task(Declarations, Sources), each declaration a d(Directive, File, Line).

load_task(Load, Files, task(Declarations, Sources)) :-
    provide_alephs_syntax,
    ( memberchk(replacing, Files) -> assertz(without_own_examples) ; true ),
    assertz(reading_task),
    forall(member(Section-File, Files),
           ( enter(Section), call(Load, user:File), retractall(without_own_examples) )),
    retractall(reading_task),
    findall(d(Directive, File, Line), retract(declared(Directive, File, Line)), Declarations),
    findall(File, ( member(_-File, Files) ; retract(source(File)) ), Sources).

% The predicates stand in a module behind `user`, so that the program may have its own of these names.
provide_alephs_syntax :-
    op(500, fy, user:(#)),
    style_check(-singleton),
    style_check(-discontiguous),
    forall(declaration(Directive), assertz(directives:(Directive :- task_loading:declare(Directive)))),
    forall(member(Getter, [setting(Name, Value), aleph_setting(Name, Value)]),
           assertz(directives:(Getter :- task_loading:setting(Name, Value)))),
    set_module(directives:base(system)),
    add_import_module(user, directives, start).

declaration(Directive) :-
    member(Name/Arity, [ modeh/2, modeb/2, mode/2, determination/2, set/2, aleph_set/2, noset/1,
                         lazy_evaluate/1, positive_only/1, commutative/1, symmetric/1, abducible/1, model/1,
                         use_wordnet/0 ]),
    functor(Directive, Name, Arity).

declare(Directive) :-
    ( source_location(File, Line) -> true ; File = '', Line = 0 ),
    assertz(declared(Directive, File, Line)),
    ( memberchk(Directive, [set(Name, Value), aleph_set(Name, Value)]) -> set(Name-Value) ; true ).

%!  set(+Pair) is det.
%
%   Makes Name-Value what setting/2 tells the program.

set(Name-Value) :- retractall(setting(Name, _)), assertz(setting(Name, Value)).

enter(Section) :- retractall(section(_)), assertz(section(Section)).

% A program's own set/2 or mode/2 must not take the place of the directive.
expansion((:- Directive), _, (:- task_loading:declare(Directive))) :- declaration(Directive).
expansion((:- Directive), _, []) :- section_start(Directive, Section), enter(Section).
expansion((:- Directive), _, []) :- for_aleph_itself(Directive).
expansion((:- Directive), _, []) :- other_learner(Directive, Name), declare(unsupported(Name)).
expansion((:- Directive), Section, Expansion) :-
    source_location(File, Line),
    (   Section == neg, \+ current_predicate(_, user:Directive), \+ current_predicate(_, system:Directive)
    ->  expansion(Directive, neg, Expansion)  % Progol's way to write a negative example
    ;   Directive = initialization(Goal)
    ->  Expansion = (:- initialization(task_loading:bounded(Goal, File, Line)))
    ;   runs_program(Directive)
    ->  Expansion = (:- task_loading:bounded(Directive, File, Line))
    ;   Expansion = (:- Directive)  % a library may yet expand it
    ).
expansion((?- Directive), Section, Expansion) :- expansion((:- Directive), Section, Expansion).
expansion(Clause, bg, []) :-
    ( Clause = (Head :- _) -> true ; Head = Clause ),
    callable(Head),
    functor(Head, Name, Arity),
    memberchk(Name/Arity, [false/0, aleph_false/0, prune/1]),
    declare(unsupported(hook(Name/Arity))).
expansion(Atom, Sign, []) :- Sign \== bg, \+ without_own_examples, add_example(Sign, Atom).
expansion(_, Sign, []) :- Sign \== bg.

section_start(begin_in_pos, pos).
section_start(begin_in_neg, neg).
section_start(Directive, bg) :- memberchk(Directive, [begin_bg, end_bg, end_in_pos, end_in_neg]).

for_aleph_itself(Directive) :-
    functor(Directive, Name, _),
    memberchk(Name, [aleph, use_rendering, induce, read_all, aleph_read_all]).
for_aleph_itself(Directive) :-
    member(Directive, [use_module(File), use_module(File, _), ensure_loaded(File), consult(File), [File]]),
    ( File = library(Name) -> true ; Name = File ),
    atom(Name),
    file_base_name(Name, Base),
    memberchk(Base, [aleph, 'aleph.pl']).
for_aleph_itself(initialization(Directive)) :- for_aleph_itself(Directive).

other_learner(initialization(Directive), Name) :- other_learner(Directive, Name).
other_learner(Directive, Name) :-
    functor(Directive, Name, _),
    sub_atom(Name, 0, _, _, induce_),
    \+ current_predicate(_, user:Directive).

runs_program(Directive) :-
    current_predicate(_, user:Directive),
    \+ predicate_property(user:Directive, imported_from(_)).
runs_program(Directive) :-
    functor(Directive, Name, Arity),
    memberchk(Name/Arity, [ (',')/2, (;)/2, (->)/2, (\+)/1, call/1, once/1, ignore/1, forall/2, findall/3,
                            (initialization)/1, throw/1, halt/0, halt/1, abort/0 ]).

bounded(Goal, File, Line) :-
    catch(call_with_inference_limit(user:Goal, 200_000_000, Result), Ball, throw(at(Ball, File, Line))),
    (   Result == inference_limit_exceeded
    ->  throw(at(refused('the directive loops: it has not ended after 200 million steps'), File, Line))
    ;   true
    ).

add_example(Sign, Atom) :-
    source_location(File, Line),
    (   callable(Atom), ground(Atom), Atom \= (_ :- _)
    ->  flag(duality_examples, Number, Number + 1),
        assertz(example(Number, Sign, Atom, File:Line))
    ;   Cause = 'an example must be a fact without variables. Quote a word that starts with a capital',
        throw(at(refused(Cause), File, Line))
    ).

% A library's header is read while the module is still `user`.
for_the_loader(Directive) :- \+ callable(Directive), !.
for_the_loader(Directive) :- functor(Directive, Name, _), memberchk(Name, [module, encoding, include]).

% source_file/1 would miss files that are included or have no clauses.
note_source :- ( source_location(File, _), \+ source(File) -> assertz(source(File)) ; true ).

:- multifile user:term_expansion/2.

user:term_expansion(Term, Expansion) :-
    reading_task,
    note_source,
    nonvar(Term),
    Term \== begin_of_file,
    Term \== end_of_file,
    prolog_load_context(module, user),
    section(Section),
    \+ ( Term = (:- Directive), for_the_loader(Directive) ),
    once(expansion(Term, Section, Expansion)).
