/*  Fills the tables of wordnet.pl from Python's lexicon, for whatever words a task comes to ask about. */

:- module(wordnet_on_demand, [on_demand/1, add_words/2, task_words/1]).
:- set_module(base(system)).

:- use_module(server).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).

:- dynamic known/1.

%!  on_demand(+Tables) is det.
%
%   Tables are those whose first argument is a word.

on_demand(Tables) :-
    forall(( member(Table, Tables), Head =.. [Table, Word, _] ),
           asserta(user:(Head :- wordnet_on_demand:fetched(Word), !, Head))).

fetched(Word) :- atom(Word), \+ known(Word), unlimited(fetch(Word)).

% The first word brings all the task's atoms with it, since a batch costs little more than a word.
fetch(Word) :-
    ( known(_) -> Words = [] ; task_words(Words) ),
    call_back(facts([Word|Words])).

add_words(Words, Facts) :-
    forall(member(Word, Words), assertz(known(Word))),
    forall(member(Fact, Facts), assertz(user:Fact)).

%!  task_words(-Words) is det.
%
%   The atoms in the examples and in the background's clauses.

task_words(Words) :-
    findall(Word, ( task_term(Term), sub_term(Word, Term), atom(Word) ), Repeating),
    sort(Repeating, Words).

task_term(Atom) :- task_loading:example(_, _, Atom, _).
task_term(Head-Body) :-
    source_file(user:Head, _),
    \+ predicate_property(user:Head, multifile),
    clause(user:Head, Body).
