/*  Calls a user's program so that it ends, and so that whatever goes wrong is told with its place. */

:- module(calling, [ solutions/4, distinct_solutions/4, provable/1, within_depth/3, limit_depth/2,
                     note_unbound/1, negation/2 ]).
:- set_module(base(system)).

:- use_module(server).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3, list_to_set/2]).

:- dynamic depth/2, looping/2.

%!  limit_depth(+Depth, +When) is det.
%
%   Cuts proofs at Depth: `always`, as Aleph does, or `after_loop`, in a predicate that was seen to loop.

limit_depth(Depth, When) :-
    retractall(depth(_, _)),
    forall(( looping(Name, Arity), functor(Head, Name, Arity), predicate_property(user:Head, dynamic) ),
           retractall(looping(Name, Arity))),  % the next theory may not loop
    assertz(depth(Depth, When)).

%!  solutions(+Template, +Goal, +Most, -Solutions) is det.
%
%   As findall/3, for the first Most solutions, or for `all`. With cheap(Ended) it gives only those that
%   come quickly, and Ended says whether those are all.

solutions(Template, Goal, Most, Solutions) :-
    catch(ending(Template, Goal, Most, Solutions), Error, true),
    (   var(Error)
    ->  true
    ;   mend(Error, Goal),
        solutions(Template, Goal, Most, Solutions)
    ).

distinct_solutions(Template, Goal, Most, Distinct) :-
    solutions(Template, Goal, Most, Solutions),
    ( Solutions = [_, _|_] -> list_to_set(Solutions, Distinct) ; Distinct = Solutions ).

provable(Goal) :- solutions(x, Goal, 1, Proofs), Proofs \== [].

negation(not(Goal), Goal).
negation(\+ Goal, Goal).

ending(Template, Goal, Most, Solutions) :-
    (   depth_for(Goal, Depth)
    ->  ( Most == all -> Bounded = finite ; Bounded = Most ),
        (   in_steps(100_000_000, first(Bounded, Template, cut_at(Depth, Goal), Solutions))
        ->  true
        ;   throw(error(loops, _))
        )
    ;   catch(in_steps(20_000_000, first(Most, Template, user:Goal, Solutions)),
              error(resource_error(_), _), fail)
    ->  true
    ;   functor(Goal, Name, Arity),
        assertz(looping(Name, Arity)),
        depth(Depth, _),
        about(Goal, note, '~q may loop: ~w has not ended after 20 million steps. \c
                           Its proofs are cut at depth ~d, which set(depth, N) changes', [Depth]),
        ending(Template, Goal, Most, Solutions)
    ).

depth_for(Goal, Depth) :-
    depth(Depth, When),
    ( When == always -> true ; functor(Goal, Name, Arity), looping(Name, Arity) ).

% The steps are counted as well as limited, since the program's own catch/3 may swallow the limit's ball.
in_steps(Steps, Goal) :-
    statistics(inferences, Start),
    call_with_inference_limit(Goal, Steps, _),
    \+ has_taken(Steps, Start).

has_taken(Steps, Start) :- statistics(inferences, Now), Now - Start >= Steps.

first(all, Template, Goal, Solutions) :- !, findall(Template, Goal, Solutions).
first(cheap(Ended), Template, Goal, Solutions) :- !,
    findall(Answer, cheap_answer(Template, Goal, Answer), Answers),
    ( append(Found, [[]], Answers) -> Ended = false ; Found = Answers, Ended = true ),
    unwrapped(Found, Solutions).
first(1, Template, Goal, Solutions) :- !, findall(Template, once(Goal), Solutions).
first(finite, Template, Goal, Solutions) :- !,
    first(1_000_000, Template, Goal, Solutions),
    ( length(Solutions, 1_000_000) -> throw(error(endless, _)) ; true ).
first(Most, Template, Goal, Solutions) :- once(findnsols(Most, Template, Goal, Solutions)).

% Each answer as [Template], and last [] if the steps ran out.
cheap_answer(Template, Goal, Answer) :-
    statistics(inferences, Start),
    ( call_with_inference_limit(Goal, 2000, _), Found = true ; Found = false ),
    ( has_taken(2000, Start) -> !, Answer = [] ; Found == true, Answer = [Template] ).

unwrapped([], []).
unwrapped([[Solution]|Answers], [Solution|Solutions]) :- unwrapped(Answers, Solutions).

cut_at(Depth, Goal) :-
    call_with_depth_limit(user:Goal, Depth, Reached),
    (   ( Reached == depth_limit_exceeded ; Reached > Depth )
    ->  unlimited(about(Goal, note, '~q has proofs, as of ~w, that were cut short at depth ~d \c
                                     and count as failures', [Depth]))
    ;   true
    ),
    Reached \== depth_limit_exceeded.

%!  within_depth(+Body, +Example, -Outcome) is det.
%
%   For a clause on trial, which may well loop. Outcome is 1 if Body is proved and 0 if not, plus 2 if
%   some proof was cut short.

within_depth(Body, Example, Outcome) :-
    depth(Depth, _),
    catch(trial(Body, Depth, Outcome), Error, true),
    (   var(Error)
    ->  true
    ;   mend(Error, Example),
        within_depth(Body, Example, Outcome)
    ).

trial(Body, Depth, Outcome) :-
    (   in_steps(100_000, ( call_with_depth_limit(user:Body, Depth, Reached) -> true ; Reached = failed ))
    ->  trial_outcome(Reached, Depth, Outcome)
    ;   Outcome = 2
    ).

trial_outcome(failed, _, 0) :- !.
trial_outcome(depth_limit_exceeded, _, 2) :- !.
trial_outcome(Reached, Depth, Outcome) :- ( Reached > Depth -> Outcome = 3 ; Outcome = 1 ).

% A library that a limit interrupts stays half loaded, so the autoloader runs outside the limits.
:- multifile user:exception/3.

user:exception(undefined_predicate, Predicate, retry) :- \+ engine_self(_), unlimited(autoloads(Predicate)).

autoloads(Predicate) :-
    strip_module(user:Predicate, Module, Name/Arity),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, defined).

% As in Aleph, a predicate that is not defined fails. Any other error ends the run.
mend(error(existence_error(procedure, Missing), _), Goal) :- !,
    strip_module(user:Missing, Module, Predicate),
    (   autoloads(Missing)
    ->  true
    ;   is_alephs(Predicate)
    ->  about(Goal, refuse, '~q cannot answer ~w: it calls Aleph\'s own ~q, which Duality lacks. \c
                             Define it in the background', [Predicate])
    ;   dynamic(Module:Predicate),
        place(Goal, Place),
        functor(Goal, Name, Arity),
        note('~q is not defined, so it fails where ~q calls it', [Predicate, Name/Arity], Place)
    ).
mend(error(loops, _), Goal) :- !,
    about(Goal, refuse, '~q loops: ~w has not ended after 100 million steps, even at a limited depth', []).
mend(error(endless, _), Goal) :- !,
    about(Goal, refuse, '~q has no end of answers: ~w has given a million. Bound it', []).
mend(error(instantiation_error, _), Goal) :- \+ ground(Goal), !,
    about(Goal, refuse, '~q cannot answer ~w: an argument is unbound. \c
                         A mode\'s predicate must itself give values to its - and # places', []).
mend(Error, Goal) :-
    error_text(Error, Cause),
    about(Goal, refuse, '~q cannot answer ~w: ~w', [Cause]).

is_alephs(Name/_) :- sub_atom(Name, 0, _, _, aleph_), !.
is_alephs(Predicate) :-
    memberchk(Predicate, [ hypothesis/3, hypothesis/4, example_saturated/1, var_types/3, random/2,
                           goals_to_list/2, clause_to_list/2 ]).

%!  note_unbound(+Answer) is det.
%
%   The learners know terms by number, and cannot unify them.

note_unbound(Answer) :-
    about(Answer, note, '~q leaves an argument unbound, as in ~w. \c
                         The counts of a rule that meets such an answer may be wrong', []).

% Format takes the predicate, the goal, and then More.
about(Goal, Tell, Format, More) :-
    functor(Goal, Name, Arity),
    copy_term(Goal, Copy, _),
    term_variables(Copy, Variables),
    maplist(=('$VAR'('_')), Variables),
    format(atom(Text), '~W', [Copy, [quoted(true), numbervars(true), max_depth(12)]]),
    place(Goal, Place),
    call(Tell, Format, [Name/Arity, Text|More], Place).

place(Goal, File:Line) :-
    \+ predicate_property(user:Goal, imported_from(_)),
    predicate_property(user:Goal, file(File)),
    predicate_property(user:Goal, line_count(Line)),
    !.
place(_, '':0).
