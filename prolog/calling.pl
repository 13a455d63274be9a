/*  Calls a user's program so that it ends, and so that whatever goes wrong is told with its place. */

:- module(calling, [solutions/4, provable/1, within_depth/3, limit_depth/1]).

:- use_module(server).
:- use_module(library(lists), [append/3, member/2]).

:- dynamic depth/1, looping/2.

%!  limit_depth(+Depth) is det.
%
%   Depth is a number, or `none`: then only a predicate that has been seen to loop is cut, as Aleph cuts all.

limit_depth(Depth) :- retractall(depth(_)), ( Depth == none -> true ; assertz(depth(Depth)) ).

%!  solutions(+Template, +Goal, +Most, -Solutions) is det.
%
%   As findall/3, for the first Most solutions, or for `all`. With cheap(Ended) it stops where the next
%   one is slow to come, and Ended says whether there was none.

solutions(Template, Goal, Most, Solutions) :-
    catch(ending(Template, Goal, Most, Solutions), Error, recover(Error, Template, Goal, Most, Solutions)).

provable(Goal) :- solutions(x, Goal, 1, Proofs), Proofs \== [].

ending(Template, Goal, Most, Solutions) :-
    (   depth_for(Goal, Depth)
    ->  (   in_time(300_000_000, Template, cut_at(Depth, Goal), Most, Solutions)
        ->  true
        ;   throw(loops)
        )
    ;   catch(in_time(10_000_000, Template, user:Goal, Most, Solutions), error(resource_error(_), _), fail)
    ->  true
    ;   functor(Goal, Name, Arity),
        assertz(looping(Name, Arity)),
        about(Goal, note, '~q may loop: ~w has not ended after 10 million steps. Its proofs are cut at depth 10',
              []),
        ending(Template, Goal, Most, Solutions)
    ).

depth_for(_, Depth) :- depth(Depth), !.
depth_for(Goal, 10) :- functor(Goal, Name, Arity), looping(Name, Arity).

in_time(Steps, Template, Goal, Most, Solutions) :-
    call_with_inference_limit(first(Most, Template, Goal, Solutions), Steps, Result),
    Result \== inference_limit_exceeded.

first(all, Template, Goal, Solutions) :- !, findall(Template, Goal, Solutions).
first(cheap(Ended), Template, Goal, Solutions) :- !,
    findall(Answer, ( call_with_inference_limit(Goal, 1000, Result), outcome(Result, Template, Answer) ), Answers),
    ( append(Found, [slow], Answers) -> Ended = false ; Found = Answers, Ended = true ),
    findall(Solution, member(found(Solution), Found), Solutions).
first(1, Template, Goal, Solutions) :- !, findall(Template, once(Goal), Solutions).
first(Most, Template, Goal, Solutions) :- once(findnsols(Most, Template, Goal, Solutions)).

outcome(inference_limit_exceeded, _, slow) :- !.
outcome(_, Template, found(Template)).

cut_at(Depth, Goal) :-
    call_with_depth_limit(user:Goal, Depth, Reached),
    (   ( Reached == depth_limit_exceeded ; Reached > Depth )
    ->  about(Goal, note, '~q has proofs, as of ~w, that were cut short at depth ~d and count as failures', [Depth])
    ;   true
    ),
    Reached \== depth_limit_exceeded.

%!  within_depth(+Body, +Example, -Outcome) is det.
%
%   For a clause on trial, which may well loop. Outcome is 1 if Body is proved and 0 if not, plus 2 if
%   some proof was cut short.

within_depth(Body, Example, Outcome) :-
    ( depth(Depth) -> true ; Depth = 10 ),
    (   catch(in_time_for_trial(call_with_depth_limit(user:Body, Depth, Reached)), Error, ( mend(Error, Example), fail ))
    ->  (   ( var(Reached) ; Reached == depth_limit_exceeded )
        ->  Outcome = 2
        ;   Reached > Depth
        ->  Outcome = 3
        ;   Outcome = 1
        )
    ;   Outcome = 0
    ).

in_time_for_trial(Goal) :- call_with_inference_limit(Goal, 100_000, _).

recover(Error, Template, Goal, Most, Solutions) :- mend(Error, Goal), solutions(Template, Goal, Most, Solutions).

% As in Aleph, a predicate that is not defined fails. Any other error ends the run.
mend(error(existence_error(procedure, Missing), _), Goal) :- !,
    strip_module(user:Missing, Module, Predicate),
    dynamic(Module:Predicate),
    place(Goal, Place),
    functor(Goal, Name, Arity),
    note('~q is not defined, so it fails where ~q calls it', [Predicate, Name/Arity], Place).
mend(loops, Goal) :- !,
    about(Goal, refuse, '~q loops: ~w has not ended after 300 million steps, even with its depth limited', []).
mend(Error, Goal) :-
    error_text(Error, Cause),
    about(Goal, refuse, '~q cannot answer ~w: ~w', [Cause]).

% Format takes the predicate, the goal, and then More.
about(Goal, Tell, Format, More) :-
    functor(Goal, Name, Arity),
    copy_term(Goal, Copy),
    term_variables(Copy, Variables),
    forall(( apply:maplist(=('$VAR'('_')), Variables),
             format(atom(Text), '~W', [Copy, [quoted(true), numbervars(true), max_depth(12)]]) ),
           ( place(Goal, Place), call(Tell, Format, [Name/Arity, Text|More], Place) )).

place(Goal, File:Line) :-
    \+ predicate_property(user:Goal, system),
    predicate_property(user:Goal, file(File)),
    predicate_property(user:Goal, line_count(Line)),
    !.
place(_, '':0).
