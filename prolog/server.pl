/*  The Prolog end of ilp.logic.swipl: it reads a goal, runs it, and writes one line of answer. */

:- module(server, [ serve/2, call_back/1, unlimited/1, note/3, refuse/3, error_text/2, load_text/2,
                    load_file/1 ]).
:- set_module(base(system)).

:- meta_predicate load_text(:, +), load_file(:), unlimited(0).
:- dynamic loading/1, load_error/3, noted/2.

%!  serve(+Requests, +Replies) is det.
%
%   Each request is Reply-Goal. The answer is the Reply of Goal's first proof, or refused(Cause, File, Line).

serve(Requests, Replies) :-
    open(Requests, read, _, [encoding(utf8), bom(false), alias(requests)]),
    open(Replies, write, _, [encoding(utf8), alias(replies)]),
    set_prolog_flag(encoding, utf8),
    set_prolog_flag(debug_on_error, false),
    forbid_halting,
    repeat,
    catch(next_answer(Answer), Error, refusal(Error, Answer)),
    ( Answer == ended -> ! ; Answer = answer(Reply), send(Reply), fail ).

next_answer(Answer) :-
    read_term(requests, Request, [module(server)]),
    (   Request = Reply-Goal
    ->  ( call(user:Goal) -> Answer = answer(Reply) ; refuse('SWI-Prolog found no answer', [], '':0) )
    ;   Answer = ended
    ).

refusal(Error, answer(refused(Cause, File, Line))) :-
    ( placed(Error, Cause, File, Line) -> true ; error_text(Error, Cause), File = '', Line = 0 ).

placed(refused(Cause, File, Line), Cause, File, Line).
placed(at(Error, File, Line), Cause, InnerFile, InnerLine) :-
    (   placed(Error, Cause, InnerFile, InnerLine), InnerFile \== ''
    ->  true
    ;   error_text(Error, Cause), InnerFile = File, InnerLine = Line
    ).

send(Term) :-
    write_term(replies, Term, [quoted(true), ignore_ops(true), cycles(true), module(server)]),
    nl(replies),
    flush_output(replies).

%!  call_back(+Service) is det.
%
%   Asks Python for Service, and runs the goal that it sends.

call_back(Service) :-
    send(calling(Service)),
    read_term(requests, Goal, [module(server)]),
    once(user:Goal).

%!  note(+Format, +Arguments, +Place) is det.
%
%   Tells the user, once for each Format and first argument. Place is File:Line.

note(Format, [Subject|Arguments], File:Line) :-
    (   noted(Format, Subject)
    ->  true
    ;   assertz(noted(Format, Subject)),
        format(atom(Text), Format, [Subject|Arguments]),
        call_back(note(Text, File, Line))
    ).

%!  unlimited(:Goal) is semidet.
%
%   Proves Goal, without its bindings, where no limit on steps or depth can leave it half done.

unlimited(Goal) :- engine_create(x, once(Goal), Engine), engine_next(Engine, _), engine_destroy(Engine).

% A program that halts would take its reason with it.
forbid_halting :-
    forall(( Goal = halt ; Goal = halt(_) ; Goal = abort ),
           ( redefine_system_predicate(user:Goal),
             functor(Goal, Name, _),
             assertz(user:(Goal :- throw(halted(Name)))) )).

%!  refuse(+Format, +Arguments, +Place) is det.
%
%   Ends the request with a message for the user.

refuse(Format, Arguments, File:Line) :-
    format(atom(Cause), Format, Arguments),
    throw(refused(Cause, File, Line)).

%!  error_text(+Error, -Text) is det.

error_text(halted(Name), Text) :- !, atom_concat('it calls ', Name, Text).
error_text(refused(Text), Text) :- !.
error_text(refused(Text, _, _), Text) :- !.
error_text(unhandled_exception(Ball), Text) :- !, error_text(Ball, Text).
error_text(initialization_error(_, Ball, _), Text) :- !, error_text(Ball, Text).
error_text(error(existence_error(procedure, Missing), _), Text) :- !,
    strip_module(Missing, _, Predicate),
    format(atom(Text), '~q is not defined', [Predicate]).
error_text(error(permission_error(modify, static_procedure, Defined), _), Text) :- !,
    strip_module(Defined, _, Predicate),
    format(atom(Text), 'No permission to define ~q, which is defined already. Rename it', [Predicate]).
error_text(error(existence_error(source_sink, File), _), Text) :- !,
    format(atom(Text), 'there is no file ~q', [File]).
error_text(error(resource_error(_), _), 'it runs out of stack, and may loop') :- !.
error_text(error(syntax_error(What), Where), Text) :- nonvar(Where), !,
    error_text(error(syntax_error(What), _), Text).
error_text(error(Formal, Context), Text) :- !,
    message_to_string(error(Formal, Context), Message),
    normalize_space(atom(Text), Message).
error_text(Ball, Text) :- format(atom(Text), 'it throws ~W', [Ball, [quoted(true), max_depth(8)]]).

%!  load_text(:Name, +Text) is det.
%!  load_file(:File) is det.
%
%   Load a program, and refuse at its first error, which load_files/2 would only print.

load_text(Module:Name, Text) :-
    open_string(Text, Stream),
    set_stream(Stream, file_name(Name)),
    checked_load(Stream, load_files(Module:Name, [stream(Stream)])),
    close(Stream).

load_file(File) :- checked_load(file, load_files(File, [])).

checked_load(Source, Load) :-
    assertz(loading(Source)),
    ignore(catch(Load, Ball, note_error(Ball))),
    retract(loading(Source)),
    (   retract(load_error(Cause, File, Line))
    ->  throw(refused(Cause, File, Line))
    ;   true
    ).

:- multifile user:message_hook/3, user:term_expansion/2.

user:message_hook(Error, error, _) :- loading(_), note_error(Error).
user:message_hook(Warning, warning, _) :- loading(_), ignore(warning(Warning)).

% The text is decoded already.
user:term_expansion((:- encoding(_)), []) :- prolog_load_context(stream, Stream), loading(Stream).

% Of the warnings, only these mean that the program is not what its author thinks.
warning(unhandled_exception(Ball)) :- note_error(Ball).
warning(goal_failed(directive, _)) :-
    \+ load_error(_, _, _),
    source_location(File, Line),
    note('the directive on line ~w failed', [Line], File:Line).
warning(redefine_procedure(_, _:Predicate)) :-
    source_location(File, Line),
    note('the clauses of ~q here replace those of an earlier file', [Predicate], File:Line).

note_error(unhandled_exception(Ball)) :- !, note_error(Ball).
note_error(initialization_error(_, Ball, _)) :- placed(Ball, _, _, _), !, note_error(Ball).
note_error(Error) :- placed(Error, Cause, File, Line), !, assertz(load_error(Cause, File, Line)).
note_error(Error) :-
    error_text(Error, Cause),
    once(place(Error, File, Line)),
    assertz(load_error(Cause, File, Line)).

place(error(syntax_error(_), file(File, Line, _, _)), File, Line).
place(initialization_error(_, _, File:Line), File, Line).
place(_, File, Line) :- source_location(File, Line).
place(_, '', 0).
