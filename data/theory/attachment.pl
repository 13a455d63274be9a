:- encoding(utf8).
% A theory of prepositional-phrase attachment, learnt by Duality.
% Load it beside the background.pl that `ilp export` writes, and ask attach(eat, pizza, with, fork, C).

theory(format, 1).
theory(wordnet, '3.0').
theory(learner, weighted).
theory(background, rich).
theory(settings, [
    i = 2,
    clauselength = 5,
    nodes = none,
    depth = none,
    splitvars = true,
    noise = none,
    minacc = 0.0,
    minpos = 2,
    minscore = none,
    evalfn = contrast,
    m = 10.0,
    one_literal_per_input = true,
    seeds = 1500,
    patience = none,
    prune = 0,
    max_rules = none,
    rounds = 8,
    l1 = 0.1,
    l2 = 1.0
]).

default(v, 0.035).

% The weights of the clauses that hold are log odds, which add up: n against v.
% A clause of your own, without a weight, overrides the learnt ones.
attach(V, N1, P, N2, Class) :- sum_of_weights(V, N1, P, N2, Class).

:- dynamic(n/4), dynamic(v/4), discontiguous(n/4), discontiguous(v/4).

% 5527 right, 50 wrong
n(_, _, of, _) :-
    weight(4.248).

% 63 right, 10 wrong
n(_, _, than, _) :-
    weight(2.978).

% 562 right, 148 wrong
v(_, N1, _, _) :-
    word_shape(N1, name),
    weight(2.146).

% 54 right, 2 wrong
v(_, _, without, _) :-
    weight(2.118).

% 544 right, 58 wrong
v(_, N1, _, _) :-
    word_shape(N1, pronoun),
    weight(1.99).

% 14 right, 3 wrong
n(_, _, per, _) :-
    weight(1.903).

% 13 right, 3 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, those),
    weight(1.829).

% 12 right, 2 wrong
n(_, N1, after, _) :-
    noun_class(N1, time),
    weight(1.821).

% 23 right, 0 wrong
v(_, _, on, N2) :-
    likely_noun_sense(N2, '105888929'),  % hypothesis, possibility, theory
    weight(1.8).

% 12 right, 1 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '106479665'),  % legal_document, legal_instrument, official_document, instrument
    weight(1.707).

% 17 right, 5 wrong
n(V, N1, _, N2) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(1.676).

% 49 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '105898568'),  % plan, program, programme
    weight(1.662).

% 3 right, 8 wrong
n(V, N1, on, _) :-
    verb_class(V, contact),
    word_shape(N1, pronoun),
    weight(1.656).

% 70 right, 7 wrong
v(_, _, during, _) :-
    weight(1.648).

% 51 right, 4 wrong
v(V, _, _, _) :-
    lower_case(V, filed),
    weight(1.62).

% 4 right, 2 wrong
n(V, _, from, _) :-
    likely_verb_sense(V, '202290196'),  % earn, garner
    weight(1.613).

% 10 right, 11 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '104916342'),  % property
    weight(1.606).

% 6 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '105090441'),  % magnitude
    weight(1.601).

% 9 right, 1 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '115121406'),  % history
    weight(1.598).

% 10 right, 2 wrong
n(V, _, from, _) :-
    likely_verb_sense(V, '202199590'),  % give
    weight(1.586).

% 7 right, 1 wrong
n(_, _, in, N2) :-
    noun_lemma(N2, life),
    weight(1.581).

% 12 right, 1 wrong
n(_, _, _, N2) :-
    lower_case(N2, futures),
    weight(1.57).

% 37 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    noun_lemma(N2, company),
    weight(1.552).

% 10 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103816005'),  % neckwear
    weight(1.524).

% 19 right, 29 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '100407535'),  % activity
    weight(1.515).

% 5304 right, 36 wrong
n(_, N1, of, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(1.495).

% 60 right, 9 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201001857'),  % file, register
    weight(1.476).

% 5 right, 7 wrong
n(V, _, _, _) :-
    lower_case(V, return),
    weight(1.464).

% 19 right, 14 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202224055'),  % get_rid_of, remove
    weight(1.453).

% 18 right, 1 wrong
n(_, _, in, N2) :-
    lower_case(N2, sales),
    weight(1.452).

% 64 right, 21 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    weight(1.448).

% 68 right, 33 wrong
v(V, _, _, _) :-
    verb_lemma(V, keep),
    weight(1.436).

% 61 right, 19 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100037396'),  % action
    weight(1.436).

% 107 right, 6 wrong
n(V, _, _, _) :-
    lower_case(V, including),
    weight(1.435).

% 11 right, 6 wrong
n(_, _, behind, _) :-
    weight(1.434).

% 15 right, 2 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106532095'),  % act, enactment
    weight(1.432).

% 27 right, 16 wrong
n(_, _, like, _) :-
    weight(1.423).

% 4 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101207609'),  % aid, assist, assistance, help
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(1.417).

% 60 right, 19 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202708420'),  % spend, pass
    weight(1.412).

% 18 right, 7 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    noun_class(N2, group),
    weight(1.37).

% 18 right, 0 wrong
v(V, _, for, N2) :-
    verb_class(V, consumption),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.37).

% 15 right, 2 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100202284'),  % resistance, opposition
    weight(1.362).

% 2172 right, 500 wrong
v(_, _, to, _) :-
    weight(1.361).

% 17 right, 8 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    noun_class(N1, possession),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(1.355).

% 11 right, 7 wrong
n(V, N1, with, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(1.347).

% 87 right, 64 wrong
n(_, N1, _, N2) :-
    word_shape(N1, name),
    word_shape(N2, name),
    weight(1.345).

% 13 right, 7 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(1.343).

% 59 right, 33 wrong
n(_, _, by, N2) :-
    word_shape(N2, name),
    weight(1.34).

% 6 right, 2 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201998432'),  % follow
    weight(1.34).

% 12 right, 11 wrong
n(V, _, to, _) :-
    verb_class(V, creation),
    weight(1.331).

% 8 right, 3 wrong
n(V, N1, in, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, time),
    weight(1.329).

% 8 right, 3 wrong
n(V, _, in, _) :-
    lower_case(V, taking),
    weight(1.327).

% 83 right, 2 wrong
v(_, _, at, N2) :-
    likely_noun_sense(N2, '100031921'),  % relation
    weight(1.324).

% 14 right, 30 wrong
n(_, _, in, N2) :-
    lower_case(N2, years),
    weight(1.318).

% 8 right, 5 wrong
n(_, N1, at, _) :-
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    weight(1.315).

% 15 right, 6 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(1.313).

% 25 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '107942152'),  % people
    weight(1.311).

% 5 right, 8 wrong
n(V, _, to, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(1.308).

% 3 right, 2 wrong
n(_, _, through, N2) :-
    noun_class(N2, quantity),
    weight(1.301).

% 9 right, 0 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '106548671'),  % tax_return, income_tax_return, return
    weight(1.299).

% 123 right, 27 wrong
v(_, N1, on, _) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(1.298).

% 25 right, 12 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(1.294).

% 16 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '101239064'),  % engagement, participation, involvement, involution
    weight(1.292).

% 22 right, 1 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(1.285).

% 11 right, 6 wrong
n(_, N1, above, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(1.279).

% 23 right, 7 wrong
n(_, N1, to, N2) :-
    word_shape(N1, percentage),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(1.274).

% 14 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '100029677'),  % process, physical_process
    weight(1.272).

% 11 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201345109'),  % close, shut
    word_shape(N2, name),
    weight(1.27).

% 16 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101202904'),  % cooperation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(1.266).

% 10 right, 38 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(1.264).

% 11 right, 3 wrong
n(V, _, from, _) :-
    verb_class(V, consumption),
    weight(1.261).

% 2 right, 1 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202604760'),  % be
    likely_noun_sense(N2, '105814650'),  % issue
    weight(1.26).

% 29 right, 15 wrong
v(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(1.258).

% 10 right, 4 wrong
n(_, N1, on, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(1.256).

% 8 right, 7 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, something),
    weight(1.255).

% 5 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107180787'),  % disagreement
    likely_noun_sense(N2, '100029378'),  % event
    weight(1.246).

% 10 right, 5 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '104531098'),  % vessel
    weight(1.243).

% 25 right, 10 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    noun_class(N2, substance),
    weight(1.241).

% 44 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(1.238).

% 8 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100004475'),  % organism, being
    word_shape(N2, name),
    weight(1.237).

% 40 right, 16 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100029378'),  % event
    weight(1.229).

% 15 right, 8 wrong
n(V, _, _, _) :-
    lower_case(V, finance),
    weight(1.227).

% 18 right, 2 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '106362953'),  % writing, written_material, piece_of_writing
    weight(1.222).

% 309 right, 88 wrong
v(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(1.221).

% 3 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '110235549'),  % relative, relation
    noun_class(N2, quantity),
    weight(1.219).

% 5 right, 0 wrong
n(_, N1, _, _) :-
    lower_case(N1, hopes),
    weight(1.216).

% 14 right, 5 wrong
n(V, N1, _, _) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100033020'),  % communication
    weight(1.212).

% 10 right, 27 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    word_shape(N2, name),
    weight(1.211).

% 7 right, 8 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    lower_case(N2, quarter),
    weight(1.205).

% 28 right, 15 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108921850'),  % Japan, Nippon, Nihon
    weight(1.204).

% 6 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202234087'),  % allocate, apportion
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(1.203).

% 6 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    likely_noun_sense(N2, '108359949'),  % political_unit, political_entity
    weight(1.202).

% 62 right, 39 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105220461'),  % body_part
    weight(1.2).

% 37 right, 12 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(1.199).

% 7 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113729428'),  % complex_number, complex_quantity, imaginary_number, imaginary
    likely_noun_sense(N2, '105835747'),  % concept, conception, construct
    weight(1.195).

% 39 right, 15 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, income),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(1.194).

% 7 right, 14 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, '13'),
    weight(1.194).

% 21 right, 7 wrong
n(V, _, _, _) :-
    verb_lemma(V, mark),
    weight(1.192).

% 31 right, 7 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105888929'),  % hypothesis, possibility, theory
    weight(1.189).

% 8 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100407535'),  % activity
    weight(1.188).

% 7 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202260362'),  % trade, merchandise
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.187).

% 6 right, 4 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N2, feeling),
    weight(1.185).

% 4 right, 2 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, '500'),
    weight(1.185).

% 19 right, 7 wrong
n(_, N1, on, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(1.181).

% 62 right, 2 wrong
v(V, _, as, _) :-
    verb_class(V, cognition),
    weight(1.178).

% 19 right, 11 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '102913152'),  % building, edifice
    weight(1.175).

% 6 right, 3 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, the),
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(1.175).

% 6 right, 0 wrong
n(V, N1, on, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    weight(1.175).

% 72 right, 53 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(1.175).

% 11 right, 0 wrong
n(V, _, between, _) :-
    verb_class(V, communication),
    weight(1.172).

% 7 right, 6 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '115154774'),  % time_unit, unit_of_time
    weight(1.172).

% 67 right, 551 wrong
n(_, N1, to, _) :-
    word_shape(N1, number),
    weight(1.168).

% 46 right, 17 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, communication),
    weight(1.168).

% 14 right, 2 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200720063'),  % expect, look, await, wait
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(1.168).

% 7 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100079018'),  % purchase
    weight(1.168).

% 10 right, 0 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '201020005'),  % note, observe, mention, remark
    weight(1.168).

% 14 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '108374049'),  % colony, settlement
    weight(1.167).

% 8 right, 27 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '113582013'),  % number
    weight(1.167).

% 39 right, 2 wrong
v(_, _, until, _) :-
    weight(1.163).

% 6 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    noun_class(N1, communication),
    word_shape(N2, pronoun),
    weight(1.162).

% 8 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(1.162).

% 19 right, 8 wrong
v(V, _, _, _) :-
    lower_case(V, extend),
    weight(1.161).

% 46 right, 33 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    noun_class(N2, quantity),
    weight(1.161).

% 10 right, 1 wrong
n(V, _, in, _) :-
    verb_lemma(V, purchase),
    weight(1.157).

% 21 right, 14 wrong
n(V, N1, for, N2) :-
    verb_class(V, social),
    noun_class(N1, act),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.156).

% 11 right, 2 wrong
n(V, _, _, N2) :-
    verb_class(V, consumption),
    word_shape(N2, name),
    weight(1.155).

% 18 right, 6 wrong
n(V, _, _, _) :-
    lower_case(V, gain),
    weight(1.153).

% 4 right, 14 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(1.149).

% 11 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(1.149).

% 35 right, 13 wrong
n(V, N1, in, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(1.148).

% 23 right, 7 wrong
n(V, _, in, _) :-
    verb_lemma(V, give),
    weight(1.147).

% 536 right, 291 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113819207'),  % ratio
    weight(1.147).

% 12 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    noun_class(N1, communication),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(1.146).

% 13 right, 3 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    word_shape(N2, name),
    weight(1.143).

% 57 right, 15 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101106808'),  % transaction, dealing, dealings
    likely_noun_sense(N2, '113576101'),  % definite_quantity
    weight(1.141).

% 28 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100786195'),  % attempt, effort, endeavor, endeavour, try
    word_shape(N2, name),
    weight(1.14).

% 35 right, 44 wrong
n(_, N1, to, N1) :-
    weight(1.138).

% 43 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100007347'),  % causal_agent, cause, causal_agency
    likely_noun_sense(N2, '108058098'),  % company
    weight(1.136).

% 5 right, 20 wrong
n(_, N1, at, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.136).

% 11 right, 4 wrong
n(_, _, _, N2) :-
    lower_case(N2, deal),
    weight(1.135).

% 9 right, 3 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105748054'),  % discrimination, secernment
    weight(1.134).

% 17 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107942152'),  % people
    weight(1.133).

% 43 right, 27 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(1.131).

% 11 right, 15 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114818238'),  % compound, chemical_compound
    weight(1.131).

% 9 right, 9 wrong
n(_, N1, at, _) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    weight(1.129).

% 6 right, 0 wrong
n(V, _, from, _) :-
    likely_verb_sense(V, '201158872'),  % use, utilize, utilise, apply, employ
    weight(1.129).

% 16 right, 5 wrong
n(V, _, in, N2) :-
    verb_class(V, cognition),
    word_shape(N2, name),
    weight(1.129).

% 25 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(1.128).

% 35 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(1.127).

% 11 right, 1 wrong
n(V, _, _, N2) :-
    verb_lemma(V, mark),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(1.126).

% 14 right, 20 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100037396'),  % action
    weight(1.126).

% 6 right, 1 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200965035'),  % report, describe, account
    likely_noun_sense(N1, '100034213'),  % phenomenon
    weight(1.125).

% 5 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200345761'),  % get_down, begin, get, start_out, start, set_about, set_out, commence
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    word_shape(N2, number),
    weight(1.125).

% 14 right, 7 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106765044'),  % remark, comment, input
    weight(1.123).

% 7 right, 0 wrong
n(V, N1, in, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(1.123).

% 6 right, 3 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '110053808'),  % employee
    weight(1.122).

% 20 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104928903'),  % manner, mode, style, way, fashion
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.12).

% 26 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '115113229'),  % time_period, period_of_time, period
    likely_noun_sense(N2, '113575869'),  % fundamental_quantity, fundamental_measure
    weight(1.12).

% 15 right, 1 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(1.115).

% 26 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202441022'),  % control, command
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(1.115).

% 17 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '107109019'),  % auditory_communication
    likely_noun_sense(N2, '100001740'),  % entity
    weight(1.114).

% 5 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '115280497'),  % pace, gait
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(1.111).

% 65 right, 21 wrong
n(_, N1, in, _) :-
    noun_lemma(N1, interest),
    weight(1.11).

% 14 right, 1 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100037396'),  % action
    weight(1.108).

% 16 right, 1 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '101123598'),  % social_control
    weight(1.106).

% 6 right, 0 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201162754'),  % exploit, work
    weight(1.106).

% 5 right, 3 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '201158872'),  % use, utilize, utilise, apply, employ
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.105).

% 19 right, 10 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109437454'),  % slope, incline, side
    weight(1.105).

% 16 right, 10 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201505254'),  % attract, pull, pull_in, draw, draw_in
    weight(1.104).

% 15 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    noun_class(N1, cognition),
    noun_class(N2, communication),
    weight(1.104).

% 17 right, 3 wrong
n(V, N1, for, N2) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(1.101).

% 9 right, 2 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108435388'),  % system, scheme
    weight(1.101).

% 92 right, 10 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202204692'),  % own, have, possess
    weight(1.1).

% 8 right, 1 wrong
n(V, N1, _, _) :-
    lower_case(V, gain),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(1.1).

% 28 right, 15 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113278375'),  % payment
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.099).

% 34 right, 13 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105888929'),  % hypothesis, possibility, theory
    weight(1.097).

% 19 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    lower_case(N2, firms),
    weight(1.095).

% 4 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021265'),  % food, nutrient
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(1.095).

% 22 right, 8 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '113920835'),  % condition, status
    weight(1.093).

% 23 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201645601'),  % cause, do, make
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(1.093).

% 202 right, 166 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '104916342'),  % property
    weight(1.091).

% 18 right, 1 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '105846054'),  % rule, regulation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.087).

% 15 right, 7 wrong
n(_, N1, toward, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(1.086).

% 28 right, 17 wrong
n(V, N1, _, _) :-
    verb_lemma(V, find),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(1.084).

% 6 right, 3 wrong
n(V, _, for, _) :-
    lower_case(V, build),
    weight(1.083).

% 7 right, 20 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113255145'),  % income
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(1.082).

% 8 right, 7 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(1.081).

% 24 right, 3 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_class(N2, group),
    weight(1.081).

% 5 right, 8 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201871979'),  % push, force
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(1.08).

% 120 right, 19 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200182406'),  % add
    weight(1.079).

% 9 right, 1 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(1.079).

% 109 right, 15 wrong
n(_, N1, _, N2) :-
    word_shape(N1, percentage),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(1.077).

% 77 right, 20 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '107160883'),  % speech_act
    weight(1.076).

% 47 right, 10 wrong
n(V, N1, for, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100001740'),  % entity
    weight(1.076).

% 7 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    word_shape(N2, name),
    weight(1.076).

% 11 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101239064'),  % engagement, participation, involvement, involution
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(1.075).

% 29 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100191142'),  % change
    likely_noun_sense(N2, '100027167'),  % location
    weight(1.074).

% 3 right, 0 wrong
n(_, N1, from, _) :-
    noun_lemma(N1, everything),
    weight(1.074).

% 8 right, 1 wrong
n(V, N1, _, _) :-
    verb_class(V, body),
    likely_noun_sense(N1, '100407535'),  % activity
    weight(1.074).

% 10 right, 8 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '201831531'),  % move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(1.072).

% 6 right, 0 wrong
n(V, _, _, _) :-
    verb_lemma(V, select),
    weight(1.071).

% 4 right, 4 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    lower_case(N2, area),
    weight(1.07).

% 14 right, 7 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100191142'),  % change
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(1.07).

% 33 right, 7 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '101090446'),  % commerce, commercialism, mercantilism
    weight(1.07).

% 9 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002452'),  % thing
    likely_noun_sense(N2, '100027167'),  % location
    weight(1.069).

% 28 right, 4 wrong
n(V, N1, on, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(1.068).

% 49 right, 11 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '105174653'),  % right
    weight(1.066).

% 10 right, 7 wrong
n(V, _, for, _) :-
    likely_verb_sense(V, '202238085'),  % obtain
    weight(1.065).

% 25 right, 4 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200594621'),  % know, cognize, cognise
    weight(1.059).

% 15 right, 11 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    noun_class(N2, quantity),
    weight(1.058).

% 48 right, 18 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106513366'),  % request, petition, postulation
    weight(1.057).

% 3 right, 2 wrong
n(V, _, _, _) :-
    lower_case(V, kill),
    weight(1.053).

% 7 right, 2 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '109605289'),  % adult, grownup
    weight(1.053).

% 7 right, 7 wrong
n(V, N1, at, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(1.051).

% 22 right, 3 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '105145118'),  % monetary_value, price, cost
    weight(1.05).

% 11 right, 16 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '113920835'),  % condition, status
    weight(1.05).

% 27 right, 2 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100027167'),  % location
    weight(1.05).

% 22 right, 1 wrong
n(_, N1, between, _) :-
    noun_class(N1, communication),
    weight(1.048).

% 10 right, 2 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200258857'),  % damage
    weight(1.048).

% 7 right, 1 wrong
n(_, N1, below, _) :-
    likely_noun_sense(N1, '100031921'),  % relation
    weight(1.048).

% 11 right, 7 wrong
n(V, _, from, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    weight(1.047).

% 505 right, 100 wrong
v(V, _, to, _) :-
    verb_class(V, possession),
    weight(1.046).

% 14 right, 3 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202150510'),  % watch
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(1.045).

% 179 right, 5 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, it),
    weight(1.044).

% 26 right, 3 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    word_shape(N2, name),
    weight(1.044).

% 19 right, 17 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(1.043).

% 21 right, 14 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(1.042).

% 14 right, 10 wrong
n(V, N1, in, _) :-
    verb_class(V, contact),
    noun_class(N1, attribute),
    weight(1.042).

% 13 right, 4 wrong
n(V, _, at, _) :-
    lower_case(V, take),
    weight(1.041).

% 4 right, 5 wrong
n(V, N1, on, N2) :-
    verb_class(V, possession),
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100029378'),  % event
    weight(1.04).

% 8 right, 6 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100575741'),  % work
    weight(1.04).

% 8 right, 3 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '107965085'),  % body
    weight(1.037).

% 9 right, 4 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(1.036).

% 3 right, 0 wrong
n(_, N1, since, N2) :-
    noun_lemma(N1, the),
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(1.035).

% 6 right, 0 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '110216106'),  % investor
    weight(1.035).

% 17 right, 0 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(1.034).

% 23 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(1.033).

% 161 right, 27 wrong
v(V, _, from, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    weight(1.031).

% 9 right, 0 wrong
n(V, N1, _, _) :-
    verb_lemma(V, hold),
    noun_class(N1, attribute),
    weight(1.031).

% 20 right, 8 wrong
v(V, _, about, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    weight(1.03).

% 30 right, 46 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(1.029).

% 5 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '108691669'),  % national_capital
    weight(1.029).

% 7 right, 2 wrong
n(V, N1, to, _) :-
    lower_case(V, made),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(1.028).

% 28 right, 4 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202137132'),  % show
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(1.026).

% 8 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113603305'),  % linear_unit, linear_measure
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(1.024).

% 14 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '103129123'),  % creation
    weight(1.023).

% 20 right, 14 wrong
n(V, _, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(1.023).

% 6 right, 0 wrong
n(V, N1, on, _) :-
    verb_lemma(V, take),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(1.023).

% 5 right, 0 wrong
n(V, _, to, N2) :-
    verb_lemma(V, take),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(1.021).

% 3 right, 0 wrong
n(V, _, _, N2) :-
    lower_case(V, taken),
    word_shape(N2, name),
    weight(1.02).

% 6 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103323703'),  % fastener, fastening, holdfast, fixing
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(1.02).

% 5 right, 0 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100441824'),  % water_sport, aquatics
    weight(1.019).

% 14 right, 12 wrong
n(_, _, as, N2) :-
    word_shape(N2, name),
    weight(1.018).

% 14 right, 56 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(1.015).

% 42 right, 7 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '108053576'),  % institution, establishment
    weight(1.015).

% 259 right, 23 wrong
v(_, _, into, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(1.014).

% 6 right, 1 wrong
n(_, N1, _, N2) :-
    noun_class(N1, possession),
    lower_case(N2, sale),
    weight(1.013).

% 11 right, 7 wrong
n(_, N1, _, N2) :-
    noun_class(N1, substance),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(1.013).

% 32 right, 13 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '107109196'),  % speech, speech_communication, spoken_communication, spoken_language, language, voice_communication, oral_communication
    weight(1.01).

% 10 right, 3 wrong
n(V, N1, for, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033020'),  % communication
    weight(1.009).

% 43 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(1.008).

% 5 right, 0 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, any),
    word_shape(N2, pronoun),
    weight(1.008).

% 8 right, 41 wrong
n(V, _, to, N2) :-
    verb_class(V, communication),
    word_shape(N2, number),
    weight(1.007).

% 34 right, 8 wrong
n(_, N1, _, N2) :-
    noun_class(N1, event),
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(1.007).

% 39 right, 10 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202236124'),  % accept, take, have
    weight(1.007).

% 84 right, 74 wrong
v(_, N1, _, _) :-
    noun_class(N1, object),
    weight(1.005).

% 13 right, 1 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    noun_class(N2, communication),
    weight(1.004).

% 6 right, 2 wrong
n(V, N1, to, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(1.004).

% 37 right, 10 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, group),
    weight(1.004).

% 9 right, 4 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(1.004).

% 17 right, 21 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(1.003).

% 9 right, 3 wrong
n(_, N1, _, N2) :-
    lower_case(N1, loss),
    noun_class(N2, time),
    weight(1.002).

% 22 right, 4 wrong
n(_, N1, to, N1) :-
    word_shape(N1, percentage),
    weight(1.001).

% 7 right, 0 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    noun_class(N2, object),
    weight(0.999).

% 12 right, 8 wrong
n(_, _, below, _) :-
    weight(0.999).

% 10 right, 3 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103302121'),  % excavation
    weight(0.995).

% 10 right, 0 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.995).

% 15 right, 3 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '104723816'),  % quality
    word_shape(N2, name),
    weight(0.994).

% 15 right, 8 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100575741'),  % work
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.992).

% 10 right, 10 wrong
n(_, _, at, N2) :-
    noun_class(N2, cognition),
    weight(0.99).

% 6 right, 4 wrong
n(_, N1, in, _) :-
    lower_case(N1, part),
    weight(0.989).

% 33 right, 1 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N2, possession),
    weight(0.989).

% 5 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100020090'),  % substance
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.988).

% 17 right, 1 wrong
n(V, N1, for, N2) :-
    verb_class(V, contact),
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.988).

% 33 right, 14 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108441203'),  % law, jurisprudence
    weight(0.986).

% 8 right, 33 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202287789'),  % lose
    word_shape(N2, number),
    weight(0.985).

% 9 right, 8 wrong
n(V, _, at, _) :-
    verb_class(V, perception),
    weight(0.985).

% 5 right, 0 wrong
n(V, _, in, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '107951464'),  % collection, aggregation, accumulation, assemblage
    weight(0.985).

% 56 right, 5 wrong
v(_, _, before, _) :-
    weight(0.984).

% 121 right, 15 wrong
v(_, _, through, _) :-
    weight(0.984).

% 270 right, 24 wrong
v(_, _, into, _) :-
    weight(0.983).

% 112 right, 23 wrong
n(_, N1, in, _) :-
    lower_case(N1, stake),
    weight(0.983).

% 39 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.983).

% 62 right, 16 wrong
n(_, N1, in, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.982).

% 8 right, 3 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109889691'),  % campaigner, candidate, nominee
    weight(0.981).

% 7 right, 6 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '115154774'),  % time_unit, unit_of_time
    weight(0.981).

% 16 right, 0 wrong
n(_, N1, for, _) :-
    lower_case(N1, responsibility),
    weight(0.98).

% 63 right, 18 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202296153'),  % impart, leave, give, pass_on
    weight(0.979).

% 13 right, 14 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    weight(0.978).

% 6 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105074774'),  % position, spatial_relation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.978).

% 27 right, 3 wrong
n(V, N1, in, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113752172'),  % billion, one_million_million, 1000000000000
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.977).

% 6 right, 1 wrong
n(V, N1, on, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.976).

% 8 right, 4 wrong
n(_, N1, to, N2) :-
    noun_lemma(N1, payment),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.974).

% 10 right, 5 wrong
n(_, N1, _, _) :-
    lower_case(N1, battle),
    weight(0.974).

% 11 right, 3 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201552519'),  % cut
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.973).

% 7 right, 1 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '104742535'),  % sameness
    weight(0.973).

% 11 right, 14 wrong
n(_, N1, _, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.973).

% 4 right, 0 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '100787465'),  % contribution, part, share
    weight(0.972).

% 17 right, 1 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200612841'),  % suppress, repress
    noun_class(N1, attribute),
    weight(0.972).

% 14 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201011725'),  % affirm
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.971).

% 11 right, 3 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '103839993'),  % obstruction, obstructor, obstructer, impediment, impedimenta
    weight(0.969).

% 14 right, 8 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202439501'),  % direct
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.967).

% 13 right, 3 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202423183'),  % let, allow, permit
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.966).

% 18 right, 7 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    noun_class(N2, attribute),
    weight(0.965).

% 8 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '108061042'),  % business, concern, business_concern, business_organization, business_organisation
    weight(0.964).

% 4 right, 0 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103391770'),  % framework
    weight(0.964).

% 19 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '113331198'),  % sum, sum_of_money, amount, amount_of_money
    weight(0.963).

% 38 right, 15 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '110480253'),  % professional, professional_person
    weight(0.963).

% 15 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    noun_class(N2, communication),
    weight(0.963).

% 6 right, 1 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.961).

% 436 right, 570 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.961).

% 80 right, 33 wrong
v(_, N1, _, N2) :-
    lower_case(N1, shares),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.961).

% 10 right, 7 wrong
n(V, N1, on, N2) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.96).

% 2 right, 3 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, '33'),
    weight(0.96).

% 10 right, 14 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.96).

% 26 right, 3 wrong
n(_, N1, on, _) :-
    noun_class(N1, location),
    weight(0.96).

% 8 right, 19 wrong
n(_, N1, through, _) :-
    noun_class(N1, act),
    weight(0.959).

% 11 right, 2 wrong
n(_, _, in, N2) :-
    noun_class(N2, process),
    weight(0.958).

% 49 right, 7 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '113577171'),  % system_of_measurement, metric
    weight(0.957).

% 45 right, 208 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.955).

% 12 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.955).

% 6 right, 0 wrong
n(_, _, in, N2) :-
    lower_case(N2, community),
    weight(0.954).

% 9 right, 7 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, time),
    weight(0.954).

% 26 right, 2 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '114727670'),  % organic_compound
    weight(0.954).

% 4 right, 26 wrong
n(_, N1, on, _) :-
    word_shape(N1, pronoun),
    weight(0.953).

% 6 right, 0 wrong
n(_, N1, _, N2) :-
    noun_class(N1, attribute),
    likely_noun_sense(N2, '109770949'),  % administrator, decision_maker
    weight(0.953).

% 141 right, 50 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113285176'),  % share, portion, part, percentage
    weight(0.953).

% 7 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100331950'),  % motion, movement, move, motility
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.95).

% 7 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '108620061'),  % point
    weight(0.95).

% 21 right, 1 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '102686568'),  % aircraft
    weight(0.949).

% 9 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '109609232'),  % capitalist
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.949).

% 25 right, 12 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '110053808'),  % employee
    weight(0.948).

% 43 right, 43 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    weight(0.948).

% 13 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.947).

% 41 right, 20 wrong
n(_, _, _, N2) :-
    lower_case(N2, sales),
    weight(0.947).

% 79 right, 27 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '114373582'),  % psychological_state, psychological_condition, mental_state, mental_condition
    weight(0.946).

% 141 right, 98 wrong
v(_, _, _, N2) :-
    word_shape(N2, percentage),
    weight(0.946).

% 11 right, 1 wrong
n(V, _, for, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.946).

% 4 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '109629752'),  % traveler, traveller
    weight(0.945).

% 17 right, 6 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.945).

% 51 right, 14 wrong
n(_, N1, about, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.945).

% 11 right, 2 wrong
n(_, N1, _, N2) :-
    noun_class(N1, phenomenon),
    noun_class(N2, event),
    weight(0.945).

% 7 right, 3 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '106647206'),  % record
    weight(0.944).

% 14 right, 4 wrong
n(V, N1, _, _) :-
    lower_case(V, makes),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.944).

% 9 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '107168131'),  % command, bid, bidding, dictation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.943).

% 74 right, 72 wrong
n(_, _, against, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.943).

% 14 right, 5 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202440244'),  % head, lead
    weight(0.942).

% 12 right, 5 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '202238085'),  % obtain
    weight(0.941).

% 12 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113582013'),  % number
    likely_noun_sense(N2, '105835747'),  % concept, conception, construct
    weight(0.941).

% 14 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.941).

% 17 right, 8 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, cognition),
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.939).

% 98 right, 89 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    noun_class(N2, quantity),
    weight(0.938).

% 13 right, 1 wrong
n(V, _, on, _) :-
    verb_lemma(V, give),
    weight(0.936).

% 69 right, 18 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '113252973'),  % transferred_property, transferred_possession
    weight(0.933).

% 61 right, 12 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.932).

% 5 right, 2 wrong
n(V, N1, _, N2) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.929).

% 23 right, 17 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200964694'),  % converse, discourse
    weight(0.929).

% 8 right, 1 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '105040275'),  % weakness
    weight(0.929).

% 61 right, 76 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '107951464'),  % collection, aggregation, accumulation, assemblage
    weight(0.929).

% 63 right, 532 wrong
n(_, N1, to, N2) :-
    word_shape(N1, number),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.929).

% 29 right, 5 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201120069'),  % assail, assault, set_on, attack
    weight(0.927).

% 12 right, 0 wrong
n(V, _, on, _) :-
    likely_verb_sense(V, '200797697'),  % accept, consent, go_for
    weight(0.925).

% 25 right, 7 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, revenue),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.924).

% 57 right, 12 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202604760'),  % be
    noun_class(N1, time),
    weight(0.924).

% 23 right, 10 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, possession),
    weight(0.922).

% 10 right, 1 wrong
n(V, _, in, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '102913152'),  % building, edifice
    weight(0.922).

% 32 right, 4 wrong
n(V, N1, for, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.922).

% 10 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, communication),
    weight(0.92).

% 18 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107109196'),  % speech, speech_communication, spoken_communication, spoken_language, language, voice_communication, oral_communication
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.92).

% 55 right, 27 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.919).

% 3 right, 0 wrong
n(_, _, in, N2) :-
    lower_case(N2, society),
    weight(0.919).

% 10 right, 1 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '106193203'),  % attitude, mental_attitude
    weight(0.917).

% 7 right, 1 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, have),
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.917).

% 7 right, 2 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '103183080'),  % device
    weight(0.915).

% 8 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210119'),  % receive, have
    likely_noun_sense(N1, '113285176'),  % share, portion, part, percentage
    weight(0.914).

% 14 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.914).

% 38 right, 10 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.914).

% 79 right, 24 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.913).

% 22 right, 5 wrong
n(_, N1, _, N1) :-
    word_shape(N1, percentage),
    weight(0.913).

% 5 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201831531'),  % move
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.913).

% 5 right, 0 wrong
n(_, _, for, N2) :-
    lower_case(N2, government),
    weight(0.913).

% 5 right, 3 wrong
n(_, N1, among, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.912).

% 14 right, 10 wrong
n(_, N1, after, _) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.912).

% 13 right, 9 wrong
n(V, N1, _, _) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.912).

% 644 right, 291 wrong
v(_, _, from, _) :-
    weight(0.911).

% 12 right, 31 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    noun_class(N2, time),
    weight(0.911).

% 65 right, 122 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.91).

% 16 right, 3 wrong
n(_, N1, at, _) :-
    likely_noun_sense(N1, '100877127'),  % look, looking, looking_at
    weight(0.91).

% 3 right, 0 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200248026'),  % senesce, age, get_on, mature, maturate
    weight(0.908).

% 13 right, 1 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200227165'),  % intensify, compound, heighten, deepen
    weight(0.908).

% 13 right, 4 wrong
n(V, _, _, N2) :-
    verb_class(V, emotion),
    noun_class(N2, artifact),
    weight(0.906).

% 17 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200752764'),  % request, bespeak, call_for, quest
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.906).

% 26 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '115154774'),  % time_unit, unit_of_time
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.904).

% 85 right, 155 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, possession),
    weight(0.904).

% 258 right, 177 wrong
v(V, _, _, _) :-
    verb_class(V, competition),
    weight(0.903).

% 11 right, 3 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200588888'),  % understand
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.903).

% 15 right, 7 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113289159'),  % cut
    weight(0.901).

% 5 right, 2 wrong
n(V, _, above, _) :-
    verb_class(V, motion),
    weight(0.901).

% 8 right, 1 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200612841'),  % suppress, repress
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.901).

% 9 right, 0 wrong
n(_, N1, for, _) :-
    lower_case(N1, room),
    weight(0.901).

% 21 right, 8 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.899).

% 9 right, 3 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.898).

% 19 right, 5 wrong
n(V, _, _, N2) :-
    verb_class(V, consumption),
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.898).

% 12 right, 8 wrong
n(V, N1, _, N2) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.897).

% 17 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100020090'),  % substance
    weight(0.895).

% 11 right, 10 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.895).

% 50 right, 16 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201356370'),  % affix, stick_on
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.893).

% 11 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.893).

% 11 right, 1 wrong
n(V, N1, for, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.893).

% 11 right, 1 wrong
n(_, N1, for, N2) :-
    lower_case(N1, market),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.893).

% 32 right, 31 wrong
n(_, N1, _, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.892).

% 6 right, 3 wrong
n(V, N1, as, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.89).

% 28 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '101094725'),  % commercial_enterprise, business_enterprise, business
    weight(0.888).

% 16 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    word_shape(N2, name),
    weight(0.888).

% 51 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_lemma(N2, plan),
    weight(0.887).

% 186 right, 79 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    word_shape(N2, name),
    weight(0.887).

% 11 right, 0 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, communication),
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.887).

% 48 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.886).

% 14 right, 6 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200804802'),  % disagree, differ, dissent, take_issue
    weight(0.886).

% 16 right, 3 wrong
n(V, N1, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.885).

% 5 right, 0 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201020005'),  % note, observe, mention, remark
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.885).

% 28 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100908492'),  % creation, creative_activity
    weight(0.885).

% 115 right, 22 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, loss),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.883).

% 9 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '109632518'),  % worker
    weight(0.883).

% 9 right, 7 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '200146138'),  % change_state, turn
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.882).

% 27 right, 22 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    word_shape(N2, name),
    weight(0.881).

% 13 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108053576'),  % institution, establishment
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.88).

% 19 right, 1 wrong
v(_, _, via, _) :-
    weight(0.88).

% 6 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.88).

% 16 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '108058098'),  % company
    weight(0.878).

% 8 right, 2 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100812274'),  % grasping, taking_hold, seizing, prehension
    weight(0.878).

% 9 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    noun_class(N2, attribute),
    weight(0.878).

% 7 right, 1 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.877).

% 5 right, 2 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    noun_lemma(N2, job),
    weight(0.877).

% 18 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.877).

% 5 right, 2 wrong
n(V, N1, _, _) :-
    verb_lemma(V, run),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.877).

% 35 right, 16 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108441203'),  % law, jurisprudence
    weight(0.876).

% 6 right, 8 wrong
n(V, N1, as, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.876).

% 10 right, 5 wrong
n(_, N1, to, N2) :-
    noun_class(N1, location),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.875).

% 7 right, 5 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    noun_class(N2, attribute),
    weight(0.875).

% 340 right, 126 wrong
v(_, _, by, _) :-
    weight(0.874).

% 24 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.874).

% 7 right, 0 wrong
n(V, N1, _, _) :-
    verb_class(V, motion),
    lower_case(N1, room),
    weight(0.873).

% 33 right, 3 wrong
n(_, N1, between, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.873).

% 29 right, 5 wrong
n(_, N1, in, _) :-
    noun_class(N1, shape),
    weight(0.872).

% 37 right, 24 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '108544813'),  % country, state, land
    weight(0.872).

% 19 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, relation),
    weight(0.87).

% 10 right, 2 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200697589'),  % decide, make_up_one's_mind, determine
    noun_class(N1, quantity),
    weight(0.87).

% 7 right, 0 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.87).

% 44 right, 18 wrong
n(_, N1, for, N2) :-
    noun_class(N1, act),
    noun_class(N2, act),
    weight(0.869).

% 273 right, 282 wrong
n(_, N1, in, _) :-
    noun_class(N1, act),
    weight(0.868).

% 25 right, 6 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, yield),
    weight(0.867).

% 16 right, 7 wrong
n(V, _, _, _) :-
    lower_case(V, meet),
    weight(0.866).

% 7 right, 1 wrong
n(V, _, _, _) :-
    lower_case(V, ordered),
    weight(0.865).

% 110 right, 55 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, group),
    weight(0.864).

% 15 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.864).

% 44 right, 74 wrong
n(_, _, _, N2) :-
    lower_case(N2, year),
    weight(0.864).

% 10 right, 3 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.864).

% 8 right, 4 wrong
n(_, N1, as, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.863).

% 3 right, 1 wrong
n(V, _, at, _) :-
    verb_class(V, body),
    weight(0.863).

% 5 right, 14 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113583724'),  % unit_of_measurement, unit
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.862).

% 21 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    word_shape(N2, capitals),
    weight(0.862).

% 53 right, 24 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.86).

% 43 right, 15 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.859).

% 25 right, 28 wrong
n(V, _, to, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    weight(0.859).

% 13 right, 5 wrong
n(V, N1, from, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, act),
    weight(0.858).

% 30 right, 4 wrong
n(_, N1, for, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.857).

% 15 right, 5 wrong
n(_, N1, for, _) :-
    lower_case(N1, market),
    weight(0.857).

% 12 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '107109019'),  % auditory_communication
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.857).

% 119 right, 156 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113275847'),  % cost
    weight(0.857).

% 15 right, 5 wrong
n(V, N1, _, _) :-
    verb_class(V, consumption),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.856).

% 4624 right, 23 wrong
n(_, N1, of, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.855).

% 4 right, 0 wrong
n(_, N1, _, N1) :-
    noun_class(N1, time),
    weight(0.854).

% 7 right, 0 wrong
n(_, N1, with, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.853).

% 21 right, 9 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.853).

% 8 right, 2 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107367812'),  % interruption, break
    weight(0.853).

% 6 right, 3 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '113255145'),  % income
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.853).

% 5 right, 0 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201346003'),  % open, open_up
    lower_case(N1, way),
    weight(0.853).

% 14 right, 3 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200720063'),  % expect, look, await, wait
    weight(0.853).

% 8 right, 8 wrong
n(V, _, at, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.852).

% 77 right, 37 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104723816'),  % quality
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.852).

% 3 right, 2 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200252019'),  % develop
    weight(0.851).

% 13 right, 6 wrong
n(V, _, from, N2) :-
    verb_class(V, possession),
    noun_class(N2, act),
    weight(0.851).

% 9 right, 4 wrong
n(V, _, for, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.85).

% 142 right, 40 wrong
v(V, _, on, _) :-
    verb_class(V, contact),
    weight(0.85).

% 145 right, 45 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, loss),
    weight(0.85).

% 5 right, 4 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, time),
    weight(0.848).

% 16 right, 8 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '101080366'),  % group_action
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.847).

% 31 right, 14 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '105090441'),  % magnitude
    weight(0.846).

% 12 right, 4 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.846).

% 9 right, 3 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.844).

% 9 right, 3 wrong
n(_, N1, _, N2) :-
    word_shape(N1, digits),
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.844).

% 91 right, 44 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, state),
    weight(0.843).

% 37 right, 18 wrong
n(V, N1, in, N2) :-
    verb_class(V, possession),
    noun_class(N1, possession),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.843).

% 3 right, 10 wrong
n(_, N1, during, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.843).

% 24 right, 5 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.843).

% 13 right, 4 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, year),
    weight(0.842).

% 29 right, 53 wrong
n(_, N1, to, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.842).

% 8 right, 13 wrong
n(_, _, as, N2) :-
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.841).

% 5 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '108921850'),  % Japan, Nippon, Nihon
    weight(0.841).

% 53 right, 21 wrong
n(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.841).

% 5 right, 4 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '106722453'),  % statement
    noun_class(N2, communication),
    weight(0.839).

% 22 right, 5 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100877127'),  % look, looking, looking_at
    weight(0.839).

% 10 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, state),
    weight(0.838).

% 3 right, 3 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    lower_case(N1, service),
    weight(0.838).

% 22 right, 7 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    noun_class(N2, phenomenon),
    weight(0.837).

% 6 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100201058'),  % passage, transition
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.837).

% 86 right, 85 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    noun_class(N1, communication),
    weight(0.837).

% 94 right, 61 wrong
n(V, N1, for, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.835).

% 9 right, 3 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.835).

% 20 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '101094725'),  % commercial_enterprise, business_enterprise, business
    weight(0.835).

% 21 right, 22 wrong
n(_, N1, for, N2) :-
    noun_class(N1, person),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.835).

% 11 right, 3 wrong
n(V, _, on, N2) :-
    word_shape(V, name),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.834).

% 13 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105984584'),  % experience
    weight(0.834).

% 4 right, 7 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, anything),
    weight(0.833).

% 25 right, 16 wrong
n(V, N1, _, _) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.833).

% 26 right, 18 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109287968'),  % geological_formation, formation
    weight(0.831).

% 88 right, 50 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.831).

% 24 right, 25 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.831).

% 6 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.83).

% 14 right, 4 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '104096066'),  % road, route
    weight(0.83).

% 7 right, 1 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '103419014'),  % garment
    weight(0.83).

% 8 right, 9 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, nothing),
    weight(0.829).

% 21 right, 6 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200789138'),  % investigate, look_into
    weight(0.828).

% 258 right, 99 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.827).

% 129 right, 86 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.825).

% 24 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.824).

% 23 right, 5 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100876737'),  % sensory_activity
    weight(0.824).

% 21 right, 17 wrong
v(V, _, with, N2) :-
    verb_class(V, communication),
    word_shape(N2, name),
    weight(0.824).

% 11 right, 1 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202137132'),  % show
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.823).

% 28 right, 28 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, attribute),
    weight(0.823).

% 10 right, 3 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108673395'),  % tract, piece_of_land, piece_of_ground, parcel_of_land, parcel
    weight(0.823).

% 17 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, state),
    weight(0.823).

% 67 right, 11 wrong
v(V, N1, _, _) :-
    verb_class(V, competition),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.823).

% 22 right, 2 wrong
n(_, N1, about, _) :-
    likely_noun_sense(N1, '114373582'),  % psychological_state, psychological_condition, mental_state, mental_condition
    weight(0.823).

% 132 right, 67 wrong
n(_, _, about, _) :-
    weight(0.823).

% 8 right, 0 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '101861778'),  % mammal, mammalian
    weight(0.821).

% 13 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '110284064'),  % maker, shaper
    weight(0.821).

% 10 right, 4 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201552519'),  % cut
    word_shape(N2, name),
    weight(0.821).

% 46 right, 50 wrong
n(_, N1, on, _) :-
    noun_class(N1, phenomenon),
    weight(0.82).

% 28 right, 17 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '115113229'),  % time_period, period_of_time, period
    noun_class(N2, time),
    weight(0.819).

% 8 right, 2 wrong
n(_, N1, in, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '108620061'),  % point
    weight(0.819).

% 8 right, 5 wrong
n(_, N1, _, _) :-
    lower_case(N1, fund),
    weight(0.819).

% 6 right, 2 wrong
n(_, N1, for, N2) :-
    noun_class(N1, artifact),
    noun_class(N2, possession),
    weight(0.819).

% 4 right, 2 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '201345109'),  % close, shut
    noun_class(N1, artifact),
    weight(0.818).

% 57 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, possession),
    weight(0.818).

% 8 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '104213626'),  % side
    weight(0.818).

% 35 right, 7 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '105176188'),  % entree, access, accession, admission, admittance
    weight(0.818).

% 3 right, 1 wrong
n(_, N1, in, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '108630039'),  % region, part
    weight(0.817).

% 26 right, 10 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106365467'),  % matter
    weight(0.817).

% 12 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.817).

% 17 right, 5 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, field),
    weight(0.817).

% 11 right, 5 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202240481'),  % seek
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.816).

% 8 right, 1 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.815).

% 29 right, 23 wrong
n(V, _, _, N2) :-
    lower_case(V, making),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.814).

% 26 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '113920835'),  % condition, status
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.814).

% 23 right, 7 wrong
n(V, N1, _, _) :-
    verb_class(V, body),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.813).

% 13 right, 8 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '107160883'),  % speech_act
    weight(0.813).

% 96 right, 29 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '114373582'),  % psychological_state, psychological_condition, mental_state, mental_condition
    weight(0.813).

% 44 right, 10 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103892891'),  % part, portion
    weight(0.812).

% 57 right, 77 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    noun_class(N2, communication),
    weight(0.812).

% 9 right, 4 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100077419'),  % acquisition
    weight(0.812).

% 9 right, 59 wrong
n(V, _, at, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    weight(0.811).

% 7 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.81).

% 24 right, 12 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100575741'),  % work
    weight(0.809).

% 52 right, 16 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, operation),
    weight(0.809).

% 13 right, 13 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.808).

% 4 right, 4 wrong
n(_, _, at, N2) :-
    likely_noun_sense(N2, '108497294'),  % area, country
    weight(0.808).

% 13 right, 6 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105689249'),  % hindrance, hinderance, deterrent, impediment, balk, baulk, check, handicap
    weight(0.807).

% 137 right, 302 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.806).

% 6 right, 15 wrong
n(_, N1, with, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.806).

% 10 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201759326'),  % arouse, elicit, enkindle, kindle, evoke, fire, raise, provoke
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.806).

% 10 right, 4 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.806).

% 7 right, 0 wrong
n(V, _, _, N2) :-
    lower_case(V, get),
    word_shape(N2, pronoun),
    weight(0.806).

% 98 right, 37 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.805).

% 20 right, 8 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200665886'),  % confirm, corroborate, sustain, substantiate, support, affirm
    weight(0.805).

% 17 right, 2 wrong
n(_, N1, _, N2) :-
    noun_class(N1, quantity),
    lower_case(N2, funds),
    weight(0.804).

% 6 right, 16 wrong
n(V, N1, from, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.804).

% 68 right, 73 wrong
n(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '113729428'),  % complex_number, complex_quantity, imaginary_number, imaginary
    weight(0.802).

% 4 right, 0 wrong
n(_, N1, _, _) :-
    lower_case(N1, limits),
    weight(0.802).

% 20 right, 9 wrong
n(V, N1, with, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.802).

% 28 right, 3 wrong
n(V, _, _, N2) :-
    verb_lemma(V, improve),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.802).

% 17 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    noun_class(N1, communication),
    word_shape(N2, name),
    weight(0.802).

% 67 right, 64 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.802).

% 9 right, 2 wrong
n(V, _, on, _) :-
    verb_lemma(V, hold),
    weight(0.801).

% 17 right, 2 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, piece),
    weight(0.801).

% 37 right, 72 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100077419'),  % acquisition
    weight(0.801).

% 42 right, 75 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.8).

% 18 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, group),
    weight(0.8).

% 24 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.8).

% 113 right, 86 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201158872'),  % use, utilize, utilise, apply, employ
    weight(0.8).

% 35 right, 10 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.8).

% 100 right, 134 wrong
v(V, _, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.8).

% 10 right, 2 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '108574314'),  % geographical_area, geographic_area, geographical_region, geographic_region
    weight(0.799).

% 21 right, 15 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    noun_class(N2, communication),
    weight(0.799).

% 20 right, 3 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103323703'),  % fastener, fastening, holdfast, fixing
    weight(0.799).

% 14 right, 6 wrong
n(_, _, for, N2) :-
    word_shape(N2, year),
    weight(0.798).

% 11 right, 16 wrong
n(V, N1, as, _) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.797).

% 128 right, 185 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.797).

% 50 right, 17 wrong
n(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.797).

% 55 right, 22 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, act),
    weight(0.796).

% 15 right, 14 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200146138'),  % change_state, turn
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.796).

% 12 right, 15 wrong
n(V, N1, on, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.795).

% 16 right, 4 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_class(N2, communication),
    weight(0.795).

% 22 right, 15 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113604718'),  % monetary_unit
    weight(0.795).

% 38 right, 30 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N2, communication),
    weight(0.794).

% 42 right, 18 wrong
n(_, _, by, N2) :-
    noun_class(N2, person),
    weight(0.794).

% 21 right, 31 wrong
n(V, N1, _, _) :-
    lower_case(V, pay),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.794).

% 8 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.792).

% 48 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104916342'),  % property
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.792).

% 31 right, 103 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    word_shape(N1, name),
    weight(0.791).

% 23 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107109019'),  % auditory_communication
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.791).

% 19 right, 7 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, life),
    weight(0.791).

% 6 right, 40 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113815152'),  % magnitude_relation, quantitative_relation
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(0.79).

% 28 right, 15 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, revenue),
    weight(0.789).

% 10 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100191142'),  % change
    likely_noun_sense(N2, '108497294'),  % area, country
    weight(0.789).

% 11 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '108620061'),  % point
    weight(0.789).

% 14 right, 6 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.788).

% 28 right, 26 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.788).

% 14 right, 2 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '114462666'),  % imperfection, imperfectness
    weight(0.787).

% 5 right, 0 wrong
n(_, _, at, N2) :-
    lower_case(N2, unit),
    weight(0.787).

% 19 right, 7 wrong
n(_, _, _, N2) :-
    lower_case(N2, world),
    weight(0.787).

% 6 right, 12 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, attribute),
    weight(0.787).

% 13 right, 5 wrong
n(V, _, _, N2) :-
    verb_lemma(V, say),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.787).

% 13 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200921300'),  % bespeak, betoken, indicate, point, signal
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.786).

% 24 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '109623038'),  % leader
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.786).

% 9 right, 0 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.785).

% 32 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113865483'),  % round_shape
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.785).

% 13 right, 5 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '105898568'),  % plan, program, programme
    weight(0.785).

% 287 right, 388 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    weight(0.784).

% 12 right, 4 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '113258362'),  % net_income, net, net_profit, lucre, profit, profits, earnings
    weight(0.784).

% 15 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    noun_class(N2, communication),
    weight(0.783).

% 20 right, 7 wrong
n(V, _, _, N2) :-
    lower_case(V, create),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.783).

% 8 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    lower_case(N2, operation),
    weight(0.783).

% 27 right, 2 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, step),
    weight(0.782).

% 5216 right, 44 wrong
n(_, _, of, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.782).

% 6 right, 5 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, flight),
    weight(0.781).

% 28 right, 18 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.78).

% 9 right, 2 wrong
v(_, N1, among, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.779).

% 84 right, 120 wrong
n(V, _, _, _) :-
    verb_lemma(V, increase),
    weight(0.779).

% 53 right, 42 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.778).

% 26 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '106193203'),  % attitude, mental_attitude
    weight(0.778).

% 9 right, 28 wrong
n(V, N1, on, _) :-
    verb_class(V, possession),
    noun_class(N1, quantity),
    weight(0.777).

% 10 right, 10 wrong
n(V, _, _, N2) :-
    lower_case(V, set),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.777).

% 17 right, 17 wrong
n(V, N1, for, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.777).

% 3 right, 1 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '100455599'),  % game
    weight(0.776).

% 31 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101114824'),  % sale
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.775).

% 22 right, 16 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '113604718'),  % monetary_unit
    weight(0.775).

% 6 right, 4 wrong
n(V, N1, at, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.775).

% 15 right, 10 wrong
n(V, N1, for, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.775).

% 23 right, 6 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    weight(0.775).

% 2 right, 3 wrong
n(_, _, through, N2) :-
    word_shape(N2, number),
    weight(0.774).

% 489 right, 680 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.774).

% 16 right, 8 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '110794014'),  % writer, author
    weight(0.774).

% 5 right, 3 wrong
n(_, N1, with, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.774).

% 23 right, 14 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.774).

% 6 right, 0 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202204692'),  % own, have, possess
    word_shape(N1, name),
    weight(0.773).

% 3 right, 4 wrong
n(V, N1, at, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    weight(0.773).

% 12 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100027167'),  % location
    noun_class(N2, object),
    weight(0.773).

% 8 right, 2 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105040275'),  % weakness
    weight(0.772).

% 6 right, 1 wrong
n(V, N1, to, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    word_shape(N2, name),
    weight(0.772).

% 10 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '102914991'),  % building_complex, complex
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.772).

% 12 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108652970'),  % space
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.772).

% 6 right, 5 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '109984659'),  % customer, client
    weight(0.772).

% 34 right, 17 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, event),
    weight(0.772).

% 90 right, 26 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    word_shape(N2, name),
    weight(0.771).

% 33 right, 18 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.771).

% 21 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108189659'),  % unit, social_unit
    word_shape(N2, name),
    weight(0.77).

% 4 right, 1 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, have),
    lower_case(N1, loss),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.77).

% 6 right, 1 wrong
n(V, _, in, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.769).

% 53 right, 43 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '113275847'),  % cost
    weight(0.769).

% 83 right, 26 wrong
n(_, _, between, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.769).

% 8 right, 5 wrong
n(V, _, _, N2) :-
    lower_case(V, had),
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.769).

% 83 right, 34 wrong
v(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    weight(0.768).

% 19 right, 11 wrong
n(_, N1, _, N2) :-
    word_shape(N1, hyphenated),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.768).

% 39 right, 17 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.767).

% 9 right, 0 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201752495'),  % produce, bring_forth
    noun_class(N2, communication),
    weight(0.767).

% 8 right, 5 wrong
n(V, N1, at, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.767).

% 36 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    lower_case(N2, loans),
    weight(0.767).

% 7 right, 3 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.766).

% 29 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    noun_class(N1, location),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.765).

% 5 right, 0 wrong
n(_, N1, _, N2) :-
    lower_case(N1, advantages),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.765).

% 9 right, 13 wrong
n(_, N1, _, N2) :-
    lower_case(N1, company),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.765).

% 8 right, 0 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.765).

% 85 right, 17 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202604760'),  % be
    noun_class(N1, group),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.764).

% 24 right, 22 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.764).

% 21 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    lower_case(N2, bills),
    weight(0.763).

% 6 right, 3 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, francisco),
    weight(0.763).

% 16 right, 17 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201494310'),  % put, set, place, pose, position, lay
    noun_class(N2, possession),
    weight(0.763).

% 34 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.763).

% 11 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.762).

% 29 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105123416'),  % extent
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.762).

% 99 right, 20 wrong
n(_, N1, in, N2) :-
    lower_case(N1, million),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.762).

% 4 right, 2 wrong
n(V, N1, _, N1) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    weight(0.761).

% 34 right, 43 wrong
n(_, N1, to, N1) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.761).

% 107 right, 6 wrong
v(_, _, by, N2) :-
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.761).

% 5 right, 0 wrong
n(_, N1, _, N2) :-
    lower_case(N1, reputation),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.76).

% 32 right, 20 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105190804'),  % power, powerfulness
    weight(0.76).

% 5 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108574314'),  % geographical_area, geographic_area, geographical_region, geographic_region
    noun_class(N2, object),
    weight(0.76).

% 19 right, 4 wrong
n(_, N1, _, N2) :-
    noun_class(N1, event),
    likely_noun_sense(N2, '105833840'),  % idea, thought
    weight(0.76).

% 6 right, 1 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, substance),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.76).

% 2 right, 1 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '107290905'),  % beginning
    weight(0.759).

% 10 right, 4 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '109335916'),  % landmass, land_mass
    weight(0.759).

% 362 right, 176 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.758).

% 13 right, 1 wrong
n(_, N1, _, _) :-
    lower_case(N1, room),
    weight(0.758).

% 10 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, attribute),
    weight(0.757).

% 3 right, 1 wrong
n(V, N1, on, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '113920835'),  % condition, status
    weight(0.757).

% 22 right, 3 wrong
n(_, _, _, N2) :-
    lower_case(N2, bills),
    weight(0.756).

% 11 right, 13 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202238085'),  % obtain
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.756).

% 17 right, 12 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.756).

% 32 right, 10 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, create),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.756).

% 6 right, 1 wrong
n(V, _, _, N2) :-
    lower_case(V, raised),
    noun_class(N2, possession),
    weight(0.755).

% 28 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.755).

% 3 right, 2 wrong
n(V, _, in, N2) :-
    verb_class(V, contact),
    lower_case(N2, area),
    weight(0.755).

% 42 right, 18 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105155821'),  % advantage, vantage
    weight(0.755).

% 15 right, 41 wrong
n(_, _, from, N2) :-
    noun_class(N2, time),
    weight(0.755).

% 119 right, 46 wrong
n(_, N1, _, N2) :-
    noun_class(N1, event),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.755).

% 11 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, cognition),
    weight(0.754).

% 12 right, 4 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, communication),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.754).

% 12 right, 68 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.754).

% 68 right, 18 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '108058098'),  % company
    weight(0.754).

% 5 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '109605289'),  % adult, grownup
    likely_noun_sense(N2, '108552138'),  % district, territory, territorial_dominion, dominion
    weight(0.753).

% 7 right, 2 wrong
n(V, _, on, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    noun_class(N2, artifact),
    weight(0.753).

% 7 right, 3 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '105145118'),  % monetary_value, price, cost
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.752).

% 44 right, 16 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.752).

% 139 right, 163 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    word_shape(N2, name),
    weight(0.752).

% 5 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100787465'),  % contribution, part, share
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.752).

% 8 right, 4 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '105121418'),  % number, figure
    weight(0.751).

% 4 right, 2 wrong
n(V, _, _, N2) :-
    verb_lemma(V, go),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.75).

% 53 right, 76 wrong
v(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.75).

% 7 right, 16 wrong
n(V, _, as, _) :-
    verb_class(V, motion),
    weight(0.75).

% 27 right, 7 wrong
n(V, N1, _, _) :-
    lower_case(V, has),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.75).

% 11 right, 3 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    noun_lemma(N2, the),
    weight(0.75).

% 22 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '108053576'),  % institution, establishment
    weight(0.749).

% 13 right, 2 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, room),
    weight(0.749).

% 69 right, 165 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113331198'),  % sum, sum_of_money, amount, amount_of_money
    weight(0.749).

% 8 right, 1 wrong
n(V, _, by, N2) :-
    verb_class(V, motion),
    word_shape(N2, name),
    weight(0.749).

% 261 right, 119 wrong
n(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.749).

% 17 right, 3 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201011725'),  % affirm
    weight(0.748).

% 29 right, 20 wrong
n(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '113728499'),  % integer, whole_number
    weight(0.748).

% 13 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '108544813'),  % country, state, land
    weight(0.748).

% 4 right, 0 wrong
n(V, _, on, _) :-
    likely_verb_sense(V, '201752495'),  % produce, bring_forth
    weight(0.748).

% 145 right, 52 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.748).

% 15 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113815152'),  % magnitude_relation, quantitative_relation
    weight(0.748).

% 89 right, 20 wrong
n(V, _, for, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.746).

% 35 right, 36 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '108008335'),  % organization, organisation
    weight(0.745).

% 16 right, 6 wrong
v(_, _, around, _) :-
    weight(0.745).

% 11 right, 3 wrong
n(V, _, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.745).

% 54 right, 10 wrong
n(_, N1, about, _) :-
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.745).

% 380 right, 94 wrong
v(_, _, as, _) :-
    weight(0.745).

% 2 right, 0 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '109629752'),  % traveler, traveller
    weight(0.744).

% 97 right, 6 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202136892'),  % reflect
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.744).

% 14 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '109605289'),  % adult, grownup
    word_shape(N2, name),
    weight(0.744).

% 9 right, 10 wrong
n(V, N1, as, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.743).

% 10 right, 3 wrong
n(V, _, for, _) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    weight(0.743).

% 5 right, 1 wrong
n(V, _, with, N2) :-
    verb_lemma(V, reach),
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.742).

% 4 right, 1 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '106689297'),  % permission
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.742).

% 28 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    noun_class(N2, object),
    weight(0.742).

% 13 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '115154774'),  % time_unit, unit_of_time
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.742).

% 13 right, 4 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N1, location),
    weight(0.741).

% 86 right, 37 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '108061042'),  % business, concern, business_concern, business_organization, business_organisation
    weight(0.741).

% 41 right, 38 wrong
n(V, _, on, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.741).

% 4 right, 2 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N1, object),
    weight(0.741).

% 12 right, 4 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.74).

% 93 right, 200 wrong
v(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.74).

% 11 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113957601'),  % presence
    weight(0.74).

% 15 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '107942152'),  % people
    weight(0.74).

% 8 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100877127'),  % look, looking, looking_at
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.74).

% 60 right, 26 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    noun_class(N2, state),
    weight(0.74).

% 7 right, 1 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, raise),
    noun_class(N1, possession),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.74).

% 23 right, 6 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200220869'),  % strengthen, beef_up, fortify
    weight(0.738).

% 23 right, 10 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202475922'),  % appoint, charge
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.738).

% 35 right, 8 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114449126'),  % need, demand
    weight(0.738).

% 10 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202131279'),  % examine, see
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.737).

% 11 right, 1 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200296178'),  % adjust, set, correct
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.737).

% 9 right, 1 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200964694'),  % converse, discourse
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.737).

% 15 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.736).

% 12 right, 27 wrong
n(V, _, to, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.736).

% 11 right, 0 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '110063461'),  % escort
    weight(0.736).

% 76 right, 8 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202699497'),  % represent, stand_for, correspond
    weight(0.735).

% 27 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.735).

% 10 right, 1 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200756338'),  % claim
    weight(0.735).

% 40 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '113331198'),  % sum, sum_of_money, amount, amount_of_money
    weight(0.735).

% 9 right, 5 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106410904'),  % book
    weight(0.734).

% 48 right, 23 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '101106808'),  % transaction, dealing, dealings
    weight(0.734).

% 17 right, 10 wrong
n(_, _, toward, _) :-
    weight(0.734).

% 7 right, 1 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201820302'),  % enjoy, bask, relish, savor, savour
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.733).

% 6 right, 1 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.733).

% 33 right, 27 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.733).

% 23 right, 7 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113518963'),  % natural_process, natural_action, action, activity
    weight(0.733).

% 56 right, 44 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.732).

% 14 right, 14 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.731).

% 12 right, 5 wrong
n(_, _, in, N2) :-
    noun_class(N2, shape),
    weight(0.731).

% 36 right, 9 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105772356'),  % reasoning, logical_thinking, abstract_thought
    weight(0.731).

% 20 right, 6 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109630641'),  % unfortunate, unfortunate_person
    weight(0.73).

% 46 right, 23 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.73).

% 19 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113278375'),  % payment
    noun_class(N2, possession),
    weight(0.729).

% 22 right, 17 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.729).

% 18 right, 4 wrong
n(V, N1, for, _) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.729).

% 75 right, 82 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.729).

% 16 right, 15 wrong
n(_, N1, _, N2) :-
    noun_class(N1, substance),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.729).

% 67 right, 47 wrong
v(V, _, on, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.729).

% 56 right, 24 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202257370'),  % exchange, change, interchange
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.729).

% 100 right, 87 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    lower_case(N1, million),
    weight(0.729).

% 56 right, 163 wrong
n(_, _, as, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.729).

% 6 right, 4 wrong
n(V, N1, for, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.728).

% 493 right, 482 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.728).

% 17 right, 4 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.728).

% 8 right, 26 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.727).

% 11 right, 4 wrong
n(_, N1, as, N2) :-
    likely_noun_sense(N1, '100027167'),  % location
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.726).

% 10 right, 3 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200967625'),  % publish, bring_out, put_out, issue, release
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.726).

% 32 right, 10 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    noun_class(N1, attribute),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.726).

% 4 right, 3 wrong
n(_, _, among, N2) :-
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.726).

% 19 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '107942152'),  % people
    weight(0.725).

% 86 right, 53 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.725).

% 5 right, 3 wrong
n(V, N1, to, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.724).

% 10 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113729428'),  % complex_number, complex_quantity, imaginary_number, imaginary
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.723).

% 16 right, 4 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202207206'),  % buy, purchase
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.723).

% 4 right, 1 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '103575240'),  % instrumentality, instrumentation
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.723).

% 208 right, 109 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.723).

% 18 right, 37 wrong
n(V, _, at, _) :-
    verb_class(V, communication),
    weight(0.722).

% 6 right, 0 wrong
n(V, N1, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.722).

% 17 right, 4 wrong
n(_, N1, _, N2) :-
    noun_class(N1, process),
    noun_class(N2, communication),
    weight(0.722).

% 160 right, 212 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.721).

% 6 right, 2 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100201058'),  % passage, transition
    weight(0.72).

% 4 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '106532095'),  % act, enactment
    weight(0.72).

% 2 right, 0 wrong
n(V, N1, _, _) :-
    verb_class(V, weather),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.72).

% 14 right, 10 wrong
n(V, _, on, N2) :-
    lower_case(V, had),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.72).

% 60 right, 39 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '113728499'),  % integer, whole_number
    weight(0.72).

% 8 right, 5 wrong
n(_, N1, to, _) :-
    noun_lemma(N1, payment),
    weight(0.719).

% 38 right, 38 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '115113229'),  % time_period, period_of_time, period
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.719).

% 68 right, 60 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.719).

% 39 right, 9 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100029677'),  % process, physical_process
    weight(0.719).

% 9 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.718).

% 7 right, 0 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100877127'),  % look, looking, looking_at
    weight(0.718).

% 226 right, 406 wrong
v(_, N1, _, _) :-
    noun_class(N1, event),
    weight(0.717).

% 19 right, 2 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.717).

% 12 right, 3 wrong
n(V, N1, _, N2) :-
    lower_case(V, make),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, communication),
    weight(0.717).

% 57 right, 20 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201356370'),  % affix, stick_on
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.717).

% 56 right, 16 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100351485'),  % change_of_magnitude
    weight(0.716).

% 5 right, 0 wrong
n(V, N1, _, _) :-
    verb_class(V, body),
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    weight(0.716).

% 15 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, communication),
    weight(0.716).

% 9 right, 14 wrong
n(_, N1, into, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.715).

% 16 right, 11 wrong
n(V, _, for, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.714).

% 9 right, 0 wrong
n(_, N1, over, _) :-
    lower_case(N1, control),
    weight(0.714).

% 24 right, 20 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107160883'),  % speech_act
    noun_class(N2, quantity),
    weight(0.713).

% 3 right, 0 wrong
n(V, _, to, _) :-
    lower_case(V, posted),
    weight(0.713).

% 8 right, 1 wrong
n(V, _, _, N2) :-
    lower_case(V, raised),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.713).

% 58 right, 21 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    noun_class(N2, state),
    weight(0.713).

% 10 right, 2 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.712).

% 6 right, 1 wrong
n(V, N1, _, N2) :-
    lower_case(V, had),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.712).

% 6 right, 20 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N1, possession),
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.712).

% 43 right, 18 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.712).

% 6 right, 32 wrong
n(_, _, during, N2) :-
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.712).

% 24 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, competition),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    word_shape(N2, name),
    weight(0.711).

% 31 right, 19 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    noun_class(N1, act),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.71).

% 14 right, 8 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '113809207'),  % part, portion, component_part, component, constituent
    weight(0.71).

% 9 right, 13 wrong
n(V, _, to, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.709).

% 621 right, 729 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.709).

% 28 right, 4 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '105138488'),  % value
    weight(0.708).

% 43 right, 5 wrong
n(_, N1, _, N2) :-
    noun_class(N1, event),
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.708).

% 137 right, 97 wrong
v(V, _, in, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.708).

% 30 right, 5 wrong
n(_, N1, in, N2) :-
    noun_class(N1, state),
    noun_class(N2, group),
    weight(0.707).

% 11 right, 4 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '103094503'),  % container
    weight(0.707).

% 33 right, 4 wrong
n(_, N1, for, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.707).

% 15 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '102913152'),  % building, edifice
    word_shape(N2, name),
    weight(0.707).

% 25 right, 25 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '200153263'),  % increase
    weight(0.707).

% 4 right, 3 wrong
n(V, _, as, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.707).

% 14 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107938773'),  % arrangement
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.706).

% 38 right, 65 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    word_shape(N2, name),
    weight(0.706).

% 3 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    noun_lemma(N2, discontinued),
    weight(0.705).

% 16 right, 5 wrong
n(V, _, _, N2) :-
    lower_case(V, have),
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.705).

% 29 right, 8 wrong
n(V, _, in, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.705).

% 8 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200939277'),  % explain, explicate
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.704).

% 21 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.704).

% 27 right, 34 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108435388'),  % system, scheme
    weight(0.704).

% 4 right, 4 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, find),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.704).

% 34 right, 17 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113333237'),  % investment, investment_funds
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.703).

% 12 right, 2 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, meeting),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.703).

% 14 right, 16 wrong
n(_, N1, _, _) :-
    lower_case(N1, system),
    weight(0.703).

% 36 right, 23 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.703).

% 10 right, 0 wrong
n(V, N1, for, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.703).

% 12 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, competition),
    word_shape(N1, number),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.702).

% 77 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '105682570'),  % curiosity, wonder
    weight(0.702).

% 10 right, 13 wrong
n(_, _, at, N2) :-
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.702).

% 20 right, 2 wrong
n(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '106647206'),  % record
    weight(0.702).

% 26 right, 21 wrong
n(V, N1, to, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.702).

% 7 right, 0 wrong
n(V, _, to, _) :-
    likely_verb_sense(V, '201825237'),  % desire, want
    weight(0.701).

% 40 right, 19 wrong
n(_, N1, in, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.701).

% 16 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100199130'),  % change_of_state
    weight(0.701).

% 71 right, 41 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    word_shape(N2, hyphenated),
    weight(0.701).

% 6 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201845720'),  % travel, journey
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.7).

% 17 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106365467'),  % matter
    noun_class(N2, communication),
    weight(0.7).

% 4 right, 0 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '103183080'),  % device
    word_shape(N2, name),
    weight(0.699).

% 41 right, 100 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    noun_class(N2, location),
    weight(0.699).

% 18 right, 6 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108679972'),  % direction, way
    weight(0.699).

% 127 right, 19 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    weight(0.698).

% 49 right, 17 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.697).

% 17 right, 3 wrong
n(V, N1, _, _) :-
    verb_class(V, creation),
    noun_class(N1, relation),
    weight(0.697).

% 96 right, 98 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.696).

% 16 right, 14 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.696).

% 89 right, 151 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113372961'),  % medium_of_exchange, monetary_system
    weight(0.696).

% 30 right, 60 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202287789'),  % lose
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.696).

% 24 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '114580897'),  % material, stuff
    weight(0.694).

% 23 right, 7 wrong
n(V, _, _, _) :-
    lower_case(V, lowered),
    weight(0.694).

% 57 right, 43 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.694).

% 35 right, 50 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.694).

% 12 right, 3 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '111408559'),  % natural_phenomenon
    weight(0.694).

% 56 right, 11 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '101090446'),  % commerce, commercialism, mercantilism
    weight(0.694).

% 104 right, 29 wrong
n(V, N1, _, N2) :-
    verb_class(V, stative),
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.693).

% 11 right, 8 wrong
n(V, _, with, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.693).

% 5 right, 7 wrong
n(V, _, against, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.693).

% 9 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106689297'),  % permission
    weight(0.693).

% 21 right, 9 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '200153263'),  % increase
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.692).

% 96 right, 24 wrong
v(_, _, from, N2) :-
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.692).

% 14 right, 4 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200137313'),  % affect, impact, bear_upon, bear_on, touch_on, touch
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.692).

% 9 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.692).

% 100 right, 67 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    weight(0.692).

% 4 right, 5 wrong
n(V, _, as, _) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    weight(0.691).

% 18 right, 7 wrong
n(V, N1, _, _) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.691).

% 30 right, 5 wrong
n(_, N1, in, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.691).

% 226 right, 23 wrong
n(V, _, _, _) :-
    verb_lemma(V, include),
    weight(0.691).

% 21 right, 17 wrong
n(V, N1, in, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.69).

% 33 right, 8 wrong
n(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '113920835'),  % condition, status
    weight(0.69).

% 5 right, 2 wrong
n(V, _, with, _) :-
    verb_class(V, consumption),
    weight(0.69).

% 21 right, 6 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107291312'),  % ending, conclusion, finish
    weight(0.69).

% 24 right, 27 wrong
n(V, N1, in, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.689).

% 257 right, 358 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.689).

% 4 right, 0 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    lower_case(N1, levels),
    weight(0.689).

% 190 right, 246 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.688).

% 59 right, 68 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.688).

% 82 right, 42 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, relation),
    weight(0.688).

% 5 right, 7 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200345761'),  % get_down, begin, get, start_out, start, set_about, set_out, commence
    word_shape(N2, number),
    weight(0.687).

% 28 right, 1 wrong
n(_, N1, _, N2) :-
    lower_case(N1, gain),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.687).

% 6 right, 3 wrong
n(V, N1, for, N2) :-
    verb_class(V, possession),
    noun_class(N1, attribute),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.687).

% 4 right, 1 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100031921'),  % relation
    noun_lemma(N2, all),
    weight(0.686).

% 10 right, 4 wrong
n(_, N1, _, N2) :-
    lower_case(N1, contracts),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.686).

% 11 right, 15 wrong
n(_, _, as, N2) :-
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.686).

% 17 right, 7 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '113809207'),  % part, portion, component_part, component, constituent
    weight(0.686).

% 22 right, 2 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.685).

% 14 right, 21 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105566919'),  % extremity
    weight(0.685).

% 5 right, 12 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200230746'),  % grow
    noun_class(N2, quantity),
    weight(0.684).

% 11 right, 2 wrong
n(V, N1, in, _) :-
    lower_case(V, pay),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.684).

% 133 right, 251 wrong
v(_, N1, _, N2) :-
    noun_class(N1, attribute),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.684).

% 6 right, 0 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202204692'),  % own, have, possess
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    word_shape(N2, name),
    weight(0.684).

% 28 right, 20 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.684).

% 18 right, 10 wrong
n(V, _, at, N2) :-
    verb_lemma(V, take),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.683).

% 168 right, 150 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.683).

% 18 right, 7 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '101202904'),  % cooperation
    weight(0.683).

% 17 right, 8 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.683).

% 25 right, 7 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '107290905'),  % beginning
    weight(0.683).

% 3 right, 11 wrong
n(V, _, at, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.682).

% 43 right, 19 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '113329641'),  % assets
    weight(0.682).

% 2 right, 1 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, bellsouth),
    weight(0.682).

% 71 right, 15 wrong
n(_, N1, in, N2) :-
    noun_class(N1, process),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.681).

% 16 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '113278375'),  % payment
    weight(0.681).

% 9 right, 3 wrong
n(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '110284064'),  % maker, shaper
    weight(0.681).

% 18 right, 7 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.68).

% 185 right, 63 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.68).

% 6 right, 1 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N2, quantity),
    weight(0.68).

% 5 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202426171'),  % open, open_up
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    weight(0.679).

% 53 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    noun_class(N2, possession),
    weight(0.679).

% 24 right, 7 wrong
n(V, _, _, N2) :-
    verb_lemma(V, take),
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.678).

% 14 right, 4 wrong
n(_, N1, over, _) :-
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.678).

% 6 right, 1 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    noun_class(N2, quantity),
    weight(0.678).

% 15 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '109617867'),  % expert
    weight(0.678).

% 683 right, 607 wrong
v(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.677).

% 26 right, 5 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, group),
    weight(0.677).

% 6 right, 3 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '100021265'),  % food, nutrient
    weight(0.677).

% 24 right, 19 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '107160883'),  % speech_act
    weight(0.677).

% 14 right, 7 wrong
n(V, _, for, N2) :-
    verb_lemma(V, create),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.676).

% 9 right, 2 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114589223'),  % solution
    weight(0.676).

% 34 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103129123'),  % creation
    noun_class(N2, communication),
    weight(0.676).

% 15 right, 5 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '113815152'),  % magnitude_relation, quantitative_relation
    weight(0.676).

% 10 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202436349'),  % manage, deal, care, handle
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.675).

% 36 right, 13 wrong
n(_, N1, _, N2) :-
    noun_class(N1, location),
    noun_class(N2, communication),
    weight(0.675).

% 9 right, 26 wrong
n(_, N1, on, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.675).

% 33 right, 10 wrong
v(V, N1, for, _) :-
    verb_class(V, possession),
    noun_class(N1, attribute),
    weight(0.675).

% 9 right, 0 wrong
n(_, N1, on, _) :-
    lower_case(N1, ban),
    weight(0.675).

% 25 right, 10 wrong
n(_, N1, on, N2) :-
    noun_class(N1, act),
    noun_class(N2, communication),
    weight(0.675).

% 87 right, 57 wrong
v(_, _, on, N2) :-
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.675).

% 18 right, 8 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100031264'),  % group, grouping
    word_shape(N2, name),
    weight(0.674).

% 336 right, 480 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.674).

% 7 right, 4 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201206218'),  % touch
    word_shape(N2, name),
    weight(0.673).

% 16 right, 27 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.673).

% 36 right, 23 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    noun_class(N2, attribute),
    weight(0.673).

% 21 right, 11 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, communication),
    weight(0.672).

% 7 right, 2 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, post),
    word_shape(N2, name),
    weight(0.672).

% 7 right, 1 wrong
n(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '107965085'),  % body
    weight(0.672).

% 7 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '103953020'),  % place_of_business, business_establishment
    weight(0.672).

% 7 right, 0 wrong
n(V, N1, _, N2) :-
    lower_case(V, takes),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.672).

% 5 right, 6 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '201090335'),  % contend, fight, struggle
    weight(0.671).

% 85 right, 69 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.671).

% 11 right, 6 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.671).

% 4 right, 4 wrong
n(_, _, _, N2) :-
    lower_case(N2, head),
    weight(0.671).

% 24 right, 11 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.671).

% 8 right, 0 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '108544813'),  % country, state, land
    weight(0.671).

% 4 right, 0 wrong
n(_, _, in, N2) :-
    noun_lemma(N2, all),
    weight(0.67).

% 11 right, 11 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106472025'),  % commercial_document, commercial_instrument
    weight(0.67).

% 149 right, 55 wrong
v(V, _, for, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    weight(0.67).

% 42 right, 25 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.67).

% 111 right, 100 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.669).

% 65 right, 12 wrong
n(_, N1, about, _) :-
    noun_class(N1, communication),
    weight(0.669).

% 52 right, 18 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.669).

% 25 right, 12 wrong
n(V, N1, for, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.669).

% 49 right, 34 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201100145'),  % win
    weight(0.669).

% 15 right, 5 wrong
n(_, N1, in, N2) :-
    noun_lemma(N1, position),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.668).

% 63 right, 67 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.668).

% 77 right, 17 wrong
n(_, N1, in, _) :-
    noun_class(N1, process),
    weight(0.668).

% 25 right, 9 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.668).

% 9 right, 3 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108374049'),  % colony, settlement
    weight(0.667).

% 91 right, 286 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.667).

% 14 right, 26 wrong
v(_, _, _, N2) :-
    lower_case(N2, firms),
    weight(0.667).

% 5 right, 0 wrong
n(V, _, _, _) :-
    verb_lemma(V, discover),
    weight(0.666).

% 20 right, 4 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201627355'),  % generate, bring_forth
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.666).

% 111 right, 307 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113576355'),  % indefinite_quantity
    weight(0.666).

% 4 right, 1 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '108696931'),  % European_country, European_nation
    weight(0.666).

% 48 right, 25 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113333237'),  % investment, investment_funds
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.666).

% 52 right, 24 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.665).

% 89 right, 5 wrong
v(V, N1, by, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.664).

% 12 right, 0 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N1, attribute),
    weight(0.664).

% 36 right, 23 wrong
n(_, N1, _, N2) :-
    noun_class(N1, person),
    noun_class(N2, attribute),
    weight(0.664).

% 10 right, 4 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200765649'),  % urge, urge_on, press, exhort
    weight(0.663).

% 13 right, 1 wrong
n(_, N1, between, _) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.663).

% 30 right, 24 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200345761'),  % get_down, begin, get, start_out, start, set_about, set_out, commence
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.663).

% 17 right, 5 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.663).

% 6 right, 1 wrong
n(_, N1, at, N2) :-
    noun_lemma(N1, post),
    word_shape(N2, name),
    weight(0.663).

% 9 right, 6 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100575741'),  % work
    weight(0.663).

% 14 right, 5 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200615774'),  % exclude, except, leave_out, leave_off, omit, take_out
    weight(0.663).

% 5 right, 0 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, structure),
    weight(0.661).

% 8 right, 5 wrong
n(V, _, with, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.66).

% 59 right, 33 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202257370'),  % exchange, change, interchange
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.66).

% 34 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '113920835'),  % condition, status
    weight(0.66).

% 189 right, 61 wrong
v(_, _, to, N2) :-
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.66).

% 7 right, 1 wrong
n(V, N1, in, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.66).

% 15 right, 19 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.66).

% 8 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '103183080'),  % device
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.66).

% 702 right, 522 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.66).

% 24 right, 10 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.66).

% 11 right, 8 wrong
n(V, N1, for, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.659).

% 15 right, 5 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109774783'),  % advocate, advocator, proponent, exponent
    weight(0.658).

% 25 right, 21 wrong
n(V, _, on, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.658).

% 9 right, 30 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    lower_case(N2, years),
    weight(0.657).

% 9 right, 3 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '109335916'),  % landmass, land_mass
    weight(0.657).

% 71 right, 27 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100029378'),  % event
    word_shape(N2, name),
    weight(0.657).

% 474 right, 69 wrong
v(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.657).

% 8 right, 26 wrong
n(_, N1, at, _) :-
    noun_class(N1, group),
    weight(0.657).

% 26 right, 8 wrong
n(V, N1, in, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.657).

% 26 right, 27 wrong
n(V, N1, in, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.657).

% 30 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '105701944'),  % basic_cognitive_process
    weight(0.655).

% 3 right, 0 wrong
n(V, N1, to, N1) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    weight(0.655).

% 6 right, 0 wrong
n(V, _, over, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.655).

% 171 right, 64 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.655).

% 114 right, 282 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.654).

% 13 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.654).

% 17 right, 12 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, time),
    weight(0.654).

% 18 right, 22 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    noun_class(N2, quantity),
    weight(0.654).

% 3 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '110677713'),  % supporter, protagonist, champion, admirer, booster, friend
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.653).

% 257 right, 58 wrong
v(_, _, by, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.652).

% 9 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101181475'),  % due_process, due_process_of_law
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.652).

% 30 right, 23 wrong
n(V, _, for, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.652).

% 32 right, 12 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.652).

% 98 right, 88 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.651).

% 899 right, 30 wrong
v(V, _, to, _) :-
    verb_class(V, motion),
    weight(0.651).

% 62 right, 40 wrong
n(_, _, for, N2) :-
    noun_class(N2, cognition),
    weight(0.651).

% 17 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201974062'),  % raise, lift, elevate, get_up, bring_up
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.651).

% 6 right, 2 wrong
n(V, N1, with, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.65).

% 57 right, 35 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.65).

% 8 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202260362'),  % trade, merchandise
    noun_class(N1, artifact),
    weight(0.649).

% 14 right, 4 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.647).

% 126 right, 75 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.647).

% 55 right, 43 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106643408'),  % evidence
    weight(0.647).

% 19 right, 9 wrong
n(V, _, _, N2) :-
    verb_lemma(V, hold),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.647).

% 7 right, 3 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '110677713'),  % supporter, protagonist, champion, admirer, booster, friend
    weight(0.647).

% 5 right, 2 wrong
n(_, N1, _, _) :-
    lower_case(N1, stories),
    weight(0.646).

% 81 right, 107 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200146138'),  % change_state, turn
    weight(0.646).

% 32 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '113252973'),  % transferred_property, transferred_possession
    weight(0.646).

% 10 right, 5 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '110469346'),  % presiding_officer
    weight(0.646).

% 127 right, 58 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.646).

% 15 right, 9 wrong
n(V, _, _, N2) :-
    verb_lemma(V, hold),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.645).

% 13 right, 7 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201825237'),  % desire, want
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.645).

% 30 right, 15 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200441445'),  % decrease, lessen, minify
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.644).

% 300 right, 108 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '108008335'),  % organization, organisation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.644).

% 99 right, 7 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200923793'),  % indicate, point, designate, show
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.644).

% 31 right, 7 wrong
n(V, _, _, _) :-
    verb_lemma(V, improve),
    weight(0.643).

% 12 right, 2 wrong
n(V, _, _, _) :-
    verb_lemma(V, prompt),
    weight(0.643).

% 43 right, 15 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '110284064'),  % maker, shaper
    weight(0.643).

% 27 right, 40 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105814650'),  % issue
    weight(0.643).

% 13 right, 4 wrong
n(V, N1, for, _) :-
    verb_lemma(V, take),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.642).

% 10 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021265'),  % food, nutrient
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.642).

% 70 right, 76 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.642).

% 43 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '114538472'),  % safety
    weight(0.641).

% 16 right, 9 wrong
n(_, _, in, N2) :-
    lower_case(N2, markets),
    weight(0.641).

% 21 right, 18 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103839993'),  % obstruction, obstructor, obstructer, impediment, impedimenta
    weight(0.641).

% 32 right, 8 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.641).

% 13 right, 2 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, feeling),
    weight(0.641).

% 25 right, 12 wrong
n(V, N1, _, _) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.641).

% 15 right, 7 wrong
n(V, N1, for, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.641).

% 6 right, 0 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201759326'),  % arouse, elicit, enkindle, kindle, evoke, fire, raise, provoke
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.64).

% 88 right, 70 wrong
n(V, N1, _, _) :-
    verb_class(V, competition),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.64).

% 12 right, 17 wrong
n(V, N1, on, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.64).

% 19 right, 30 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, digits),
    weight(0.64).

% 39 right, 4 wrong
n(_, N1, about, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.64).

% 24 right, 9 wrong
n(V, N1, _, _) :-
    lower_case(V, expects),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.639).

% 18 right, 62 wrong
n(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.638).

% 107 right, 8 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202136892'),  % reflect
    weight(0.638).

% 130 right, 61 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.638).

% 26 right, 27 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    noun_class(N2, event),
    weight(0.638).

% 7 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '115280497'),  % pace, gait
    weight(0.637).

% 21 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.637).

% 38 right, 63 wrong
v(_, N1, _, _) :-
    lower_case(N1, interest),
    weight(0.637).

% 22 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105682570'),  % curiosity, wonder
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.636).

% 24 right, 10 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.636).

% 33 right, 10 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.636).

% 4 right, 1 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.636).

% 9 right, 2 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201631072'),  % regenerate, renew
    noun_class(N1, cognition),
    weight(0.636).

% 4 right, 1 wrong
v(V, N1, _, _) :-
    verb_lemma(V, take),
    noun_lemma(N1, action),
    weight(0.635).

% 34 right, 33 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '108008335'),  % organization, organisation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.635).

% 4 right, 1 wrong
n(V, N1, _, N2) :-
    lower_case(V, opened),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.635).

% 12 right, 4 wrong
n(_, _, from, N2) :-
    likely_noun_sense(N2, '111408559'),  % natural_phenomenon
    weight(0.635).

% 5 right, 0 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '105790944'),  % option, alternative, choice
    weight(0.634).

% 249 right, 44 wrong
v(_, _, _, N2) :-
    word_shape(N2, year),
    weight(0.634).

% 9 right, 7 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113945919'),  % status, position
    weight(0.634).

% 18 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200789138'),  % investigate, look_into
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.634).

% 11 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '108679972'),  % direction, way
    weight(0.633).

% 9 right, 2 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105790944'),  % option, alternative, choice
    weight(0.633).

% 13 right, 4 wrong
n(V, N1, on, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, act),
    weight(0.633).

% 17 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103183080'),  % device
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.633).

% 19 right, 14 wrong
n(_, N1, _, _) :-
    lower_case(N1, costs),
    weight(0.633).

% 9 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N1, '107938773'),  % arrangement
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.632).

% 4 right, 5 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201205696'),  % touch, adjoin, meet, contact
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.631).

% 55 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.631).

% 116 right, 202 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.631).

% 75 right, 23 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, group),
    weight(0.631).

% 23 right, 13 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.63).

% 10 right, 1 wrong
n(_, N1, _, _) :-
    lower_case(N1, comment),
    weight(0.63).

% 26 right, 12 wrong
n(V, N1, to, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.63).

% 64 right, 38 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202242464'),  % sell
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.629).

% 23 right, 24 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    likely_noun_sense(N2, '113576101'),  % definite_quantity
    weight(0.629).

% 12 right, 8 wrong
n(_, N1, as, _) :-
    likely_noun_sense(N1, '100027167'),  % location
    weight(0.629).

% 16 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.629).

% 8 right, 1 wrong
n(_, N1, from, _) :-
    noun_class(N1, process),
    weight(0.629).

% 61 right, 164 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.628).

% 65 right, 32 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.627).

% 24 right, 12 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, location),
    weight(0.627).

% 13 right, 8 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200822367'),  % declare, adjudge, hold
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.627).

% 369 right, 88 wrong
v(_, _, as, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.627).

% 17 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.627).

% 231 right, 97 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, act),
    weight(0.627).

% 9 right, 3 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105846054'),  % rule, regulation
    weight(0.627).

% 76 right, 34 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    noun_class(N2, group),
    weight(0.627).

% 10 right, 2 wrong
n(V, _, _, _) :-
    verb_class(V, weather),
    weight(0.626).

% 15 right, 0 wrong
n(V, N1, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '101080366'),  % group_action
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.626).

% 9 right, 8 wrong
n(V, N1, _, _) :-
    lower_case(V, provide),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.626).

% 136 right, 68 wrong
n(_, N1, for, _) :-
    noun_class(N1, cognition),
    weight(0.626).

% 815 right, 234 wrong
n(V, N1, _, _) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.626).

% 61 right, 21 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107296428'),  % change, alteration, modification
    weight(0.625).

% 34 right, 22 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '106770275'),  % agreement, understanding
    weight(0.625).

% 10 right, 4 wrong
n(V, N1, on, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.624).

% 29 right, 14 wrong
n(V, N1, _, N2) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100001740'),  % entity
    word_shape(N2, name),
    weight(0.624).

% 13 right, 1 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114462946'),  % failing, weakness
    weight(0.624).

% 267 right, 335 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.624).

% 261 right, 38 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202632940'),  % include
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.623).

% 24 right, 14 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '104712735'),  % compatibility
    weight(0.623).

% 13 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.623).

% 42 right, 18 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.623).

% 28 right, 20 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103076708'),  % commodity, trade_good, good
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.623).

% 6 right, 17 wrong
n(V, _, _, N2) :-
    verb_lemma(V, go),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.622).

% 6 right, 0 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '105944958'),  % expectation, outlook, prospect
    weight(0.622).

% 22 right, 3 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '103076708'),  % commodity, trade_good, good
    weight(0.622).

% 76 right, 67 wrong
v(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.622).

% 15 right, 13 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    weight(0.622).

% 11 right, 22 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100027167'),  % location
    weight(0.622).

% 93 right, 84 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.621).

% 66 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.621).

% 30 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '114818238'),  % compound, chemical_compound
    weight(0.621).

% 50 right, 58 wrong
n(_, N1, with, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.621).

% 24 right, 21 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    noun_class(N1, possession),
    noun_class(N2, group),
    weight(0.62).

% 7 right, 3 wrong
n(V, N1, from, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.62).

% 95 right, 87 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '108552138'),  % district, territory, territorial_dominion, dominion
    weight(0.62).

% 16 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '108441203'),  % law, jurisprudence
    weight(0.62).

% 11 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_lemma(N2, government),
    weight(0.62).

% 4 right, 0 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '103892891'),  % part, portion
    weight(0.619).

% 13 right, 113 wrong
n(_, N1, _, N2) :-
    word_shape(N1, name),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.619).

% 12 right, 5 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108655464'),  % American_state
    weight(0.619).

% 5 right, 0 wrong
n(V, N1, _, N2) :-
    verb_class(V, competition),
    likely_noun_sense(N1, '113582013'),  % number
    word_shape(N2, number),
    weight(0.619).

% 37 right, 13 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N2, group),
    weight(0.618).

% 15 right, 5 wrong
n(V, N1, _, N2) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.618).

% 107 right, 72 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.618).

% 60 right, 46 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.617).

% 9 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200441445'),  % decrease, lessen, minify
    noun_class(N1, act),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.617).

% 47 right, 13 wrong
v(V, _, in, N2) :-
    verb_class(V, communication),
    noun_class(N2, time),
    weight(0.617).

% 18 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201645601'),  % cause, do, make
    word_shape(N2, name),
    weight(0.617).

% 31 right, 104 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113384557'),  % money
    weight(0.617).

% 279 right, 145 wrong
n(_, N1, in, _) :-
    noun_class(N1, quantity),
    weight(0.617).

% 2 right, 0 wrong
n(_, _, at, N2) :-
    noun_lemma(N2, store),
    weight(0.617).

% 22 right, 9 wrong
n(V, _, _, _) :-
    lower_case(V, win),
    weight(0.617).

% 9 right, 1 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, face),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, group),
    weight(0.616).

% 4 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113278375'),  % payment
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.616).

% 18 right, 10 wrong
n(V, N1, with, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.616).

% 24 right, 7 wrong
n(V, N1, for, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.616).

% 20 right, 7 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.615).

% 47 right, 23 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104616059'),  % trait
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.615).

% 20 right, 14 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108497294'),  % area, country
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.615).

% 7 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '102914991'),  % building_complex, complex
    likely_noun_sense(N2, '108574314'),  % geographical_area, geographic_area, geographical_region, geographic_region
    weight(0.615).

% 129 right, 53 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.614).

% 35 right, 11 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.614).

% 14 right, 4 wrong
n(_, _, for, N2) :-
    noun_class(N2, feeling),
    weight(0.614).

% 43 right, 25 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    word_shape(N2, name),
    weight(0.614).

% 71 right, 26 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.613).

% 59 right, 71 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    word_shape(N1, number),
    weight(0.613).

% 50 right, 36 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '113275847'),  % cost
    weight(0.613).

% 14 right, 13 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.613).

% 18 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100007347'),  % causal_agent, cause, causal_agency
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.613).

% 150 right, 93 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '107975026'),  % gathering, assemblage
    weight(0.612).

% 2 right, 0 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202290196'),  % earn, garner
    word_shape(N1, name),
    weight(0.612).

% 36 right, 16 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105701944'),  % basic_cognitive_process
    weight(0.612).

% 117 right, 22 wrong
v(_, N1, _, N2) :-
    word_shape(N1, name),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.612).

% 5 right, 6 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, '10'),
    weight(0.611).

% 8 right, 42 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    word_shape(N2, year),
    weight(0.611).

% 6 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100027167'),  % location
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.611).

% 24 right, 8 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.61).

% 367 right, 223 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.61).

% 81 right, 49 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.61).

% 7 right, 5 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '105145118'),  % monetary_value, price, cost
    weight(0.609).

% 9 right, 3 wrong
n(V, _, in, N2) :-
    verb_class(V, motion),
    noun_class(N2, cognition),
    weight(0.609).

% 18 right, 10 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '109623038'),  % leader
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.609).

% 6 right, 3 wrong
n(V, N1, in, N2) :-
    verb_class(V, social),
    noun_class(N1, communication),
    word_shape(N2, name),
    weight(0.608).

% 31 right, 56 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.608).

% 33 right, 3 wrong
n(V, _, in, _) :-
    lower_case(V, reported),
    weight(0.608).

% 6 right, 2 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, sort),
    weight(0.608).

% 105 right, 77 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.608).

% 5 right, 4 wrong
n(V, N1, as, _) :-
    likely_verb_sense(V, '200752764'),  % request, bespeak, call_for, quest
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.607).

% 10 right, 15 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108630039'),  % region, part
    weight(0.607).

% 14 right, 4 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '104565375'),  % weapon, arm, weapon_system
    weight(0.607).

% 34 right, 20 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.607).

% 20 right, 23 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.607).

% 78 right, 79 wrong
n(_, N1, _, N2) :-
    noun_class(N1, group),
    noun_class(N2, group),
    weight(0.607).

% 14 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108307589'),  % meeting, group_meeting
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.606).

% 9 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107109196'),  % speech, speech_communication, spoken_communication, spoken_language, language, voice_communication, oral_communication
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.606).

% 21 right, 24 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.606).

% 16 right, 11 wrong
n(_, N1, _, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.606).

% 15 right, 1 wrong
n(V, N1, _, _) :-
    lower_case(V, has),
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    weight(0.606).

% 17 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200690614'),  % see, consider, reckon, view, regard
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.606).

% 14 right, 21 wrong
n(_, N1, as, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.606).

% 8 right, 11 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.605).

% 11 right, 10 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202296726'),  % offer
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.605).

% 24 right, 9 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.605).

% 16 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '102913152'),  % building, edifice
    weight(0.605).

% 58 right, 46 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202327200'),  % supply, provide, render, furnish
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.605).

% 12 right, 29 wrong
n(V, _, by, _) :-
    verb_class(V, motion),
    weight(0.605).

% 14 right, 9 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '103129123'),  % creation
    weight(0.605).

% 30 right, 30 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '107975026'),  % gathering, assemblage
    weight(0.605).

% 6 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '107951464'),  % collection, aggregation, accumulation, assemblage
    weight(0.605).

% 177 right, 151 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.604).

% 19 right, 12 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, those),
    weight(0.604).

% 4 right, 6 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '110720453'),  % trader, bargainer, dealer, monger
    weight(0.604).

% 10 right, 0 wrong
n(V, _, on, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.604).

% 62 right, 17 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    noun_class(N1, relation),
    weight(0.604).

% 32 right, 7 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '106470073'),  % document, written_document, papers
    weight(0.603).

% 15 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '105833840'),  % idea, thought
    weight(0.603).

% 5 right, 3 wrong
n(V, N1, from, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.603).

% 29 right, 20 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.603).

% 8 right, 1 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113446390'),  % chemical_process, chemical_change, chemical_action
    weight(0.603).

% 20 right, 7 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.602).

% 7 right, 1 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202129289'),  % see
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.602).

% 8 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.602).

% 150 right, 41 wrong
n(V, _, to, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.602).

% 32 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100191142'),  % change
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.602).

% 23 right, 20 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '113577171'),  % system_of_measurement, metric
    weight(0.602).

% 9 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    noun_class(N1, process),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.601).

% 21 right, 3 wrong
n(V, _, _, N2) :-
    verb_lemma(V, avoid),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.601).

% 1141 right, 733 wrong
v(V, _, _, _) :-
    verb_class(V, contact),
    weight(0.601).

% 47 right, 14 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, communication),
    weight(0.601).

% 113 right, 58 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N1, act),
    weight(0.601).

% 15 right, 7 wrong
n(V, _, _, N2) :-
    verb_lemma(V, raise),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.601).

% 112 right, 33 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.601).

% 15 right, 0 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113576355'),  % indefinite_quantity
    noun_class(N2, state),
    weight(0.6).

% 84 right, 30 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.6).

% 4 right, 2 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, discontinued),
    weight(0.6).

% 20 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '105682570'),  % curiosity, wonder
    weight(0.6).

% 24 right, 7 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100575741'),  % work
    weight(0.6).

% 57 right, 66 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202436349'),  % manage, deal, care, handle
    weight(0.6).

% 58 right, 120 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '105833840'),  % idea, thought
    weight(0.599).

% 23 right, 16 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, state),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.599).

% 15 right, 11 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, act),
    weight(0.599).

% 32 right, 10 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113865483'),  % round_shape
    weight(0.599).

% 7 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '113275847'),  % cost
    weight(0.599).

% 14 right, 5 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.599).

% 31 right, 14 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200952524'),  % tell
    noun_class(N2, communication),
    weight(0.598).

% 29 right, 17 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103082979'),  % computer, computing_machine, computing_device, data_processor, electronic_computer, information_processing_system
    weight(0.597).

% 18 right, 11 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '109623038'),  % leader
    weight(0.597).

% 5 right, 7 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    lower_case(N1, stocks),
    weight(0.597).

% 41 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    noun_class(N2, cognition),
    weight(0.597).

% 390 right, 292 wrong
v(V, _, in, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.597).

% 45 right, 19 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113285176'),  % share, portion, part, percentage
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.596).

% 11 right, 5 wrong
n(_, N1, in, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.596).

% 47 right, 31 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    lower_case(N1, million),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.596).

% 31 right, 24 wrong
n(_, N1, by, _) :-
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.596).

% 27 right, 6 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202453321'),  % debar, forefend, forfend, obviate, deflect, avert, head_off, stave_off, fend_off, avoid, ward_off
    weight(0.596).

% 16 right, 3 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.596).

% 36 right, 24 wrong
n(V, N1, _, _) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.596).

% 20 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100575741'),  % work
    weight(0.596).

% 21 right, 6 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    word_shape(N2, capitals),
    weight(0.596).

% 32 right, 17 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103183080'),  % device
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.595).

% 10 right, 7 wrong
n(_, N1, in, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.595).

% 8 right, 2 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '105093890'),  % degree, grade, level
    weight(0.594).

% 25 right, 7 wrong
n(V, N1, from, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.594).

% 84 right, 59 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.594).

% 20 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100001930'),  % physical_entity
    word_shape(N2, name),
    weight(0.594).

% 7 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103748162'),  % mercantile_establishment, retail_store, sales_outlet, outlet
    word_shape(N2, name),
    weight(0.594).

% 10 right, 2 wrong
n(V, N1, from, N2) :-
    verb_class(V, social),
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.594).

% 4 right, 0 wrong
n(_, _, for, N2) :-
    lower_case(N2, week),
    weight(0.593).

% 254 right, 184 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200940384'),  % express, verbalize, verbalise, utter, give_tongue_to
    weight(0.593).

% 153 right, 315 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_class(N2, act),
    weight(0.593).

% 3 right, 5 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '109629752'),  % traveler, traveller
    weight(0.593).

% 19 right, 34 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100952963'),  % military_action, action
    weight(0.593).

% 95 right, 68 wrong
n(_, N1, on, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.593).

% 51 right, 62 wrong
n(_, N1, with, _) :-
    noun_class(N1, group),
    weight(0.592).

% 11 right, 6 wrong
n(V, N1, _, N2) :-
    lower_case(V, buy),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.592).

% 10 right, 2 wrong
n(_, N1, against, _) :-
    likely_noun_sense(N1, '106722453'),  % statement
    weight(0.592).

% 75 right, 26 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105854150'),  % abstraction, abstract
    weight(0.592).

% 7 right, 6 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '105835747'),  % concept, conception, construct
    weight(0.592).

% 16 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '108620061'),  % point
    weight(0.591).

% 15 right, 10 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '105145118'),  % monetary_value, price, cost
    weight(0.591).

% 149 right, 119 wrong
v(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.591).

% 7 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    noun_class(N1, relation),
    word_shape(N2, percentage),
    weight(0.591).

% 174 right, 174 wrong
v(V, _, _, N2) :-
    verb_lemma(V, take),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.59).

% 6 right, 0 wrong
n(_, N1, above, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.59).

% 7 right, 1 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '201645601'),  % cause, do, make
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.59).

% 17 right, 11 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.59).

% 80 right, 199 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.59).

% 26 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105835747'),  % concept, conception, construct
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.59).

% 9 right, 9 wrong
n(_, N1, over, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.59).

% 169 right, 148 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.59).

% 4 right, 23 wrong
n(V, _, into, _) :-
    verb_class(V, social),
    weight(0.589).

% 100 right, 129 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.589).

% 25 right, 34 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, payment),
    weight(0.589).

% 3 right, 1 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202023107'),  % meet, run_into, encounter, run_across, come_across, see
    weight(0.588).

% 9 right, 11 wrong
n(_, N1, at, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.588).

% 30 right, 37 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.588).

% 18 right, 6 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200137313'),  % affect, impact, bear_upon, bear_on, touch_on, touch
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.588).

% 55 right, 8 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, plan),
    weight(0.588).

% 21 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105682570'),  % curiosity, wonder
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.588).

% 27 right, 4 wrong
n(V, N1, in, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113752172'),  % billion, one_million_million, 1000000000000
    weight(0.587).

% 8 right, 2 wrong
n(V, _, on, N2) :-
    verb_class(V, communication),
    word_shape(N2, name),
    weight(0.587).

% 3 right, 3 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, everything),
    weight(0.587).

% 14 right, 24 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.587).

% 77 right, 21 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.587).

% 20 right, 2 wrong
n(V, N1, in, _) :-
    lower_case(V, reported),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.586).

% 46 right, 60 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.586).

% 20 right, 13 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '113809207'),  % part, portion, component_part, component, constituent
    weight(0.586).

% 7 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '103122748'),  % covering
    weight(0.586).

% 75 right, 28 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202452885'),  % prevent, forestall, foreclose, preclude, forbid
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.586).

% 4 right, 3 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '106689297'),  % permission
    weight(0.586).

% 20 right, 7 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202679899'),  % continue, uphold, carry_on, bear_on, preserve
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.586).

% 75 right, 34 wrong
n(V, N1, in, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.586).

% 4 right, 3 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '106643408'),  % evidence
    weight(0.586).

% 122 right, 158 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.585).

% 14 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107965085'),  % body
    word_shape(N2, name),
    weight(0.585).

% 45 right, 91 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113278375'),  % payment
    weight(0.585).

% 18 right, 19 wrong
n(V, _, from, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.585).

% 16 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '105835747'),  % concept, conception, construct
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.585).

% 15 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, body),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.585).

% 12 right, 13 wrong
n(_, N1, _, N2) :-
    lower_case(N1, companies),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.585).

% 8 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    word_shape(N2, name),
    weight(0.584).

% 16 right, 2 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '114481929'),  % possibility, possibleness
    weight(0.583).

% 167 right, 215 wrong
v(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.583).

% 110 right, 78 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '108630985'),  % region
    weight(0.582).

% 26 right, 17 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.582).

% 282 right, 211 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.582).

% 10 right, 2 wrong
n(V, N1, on, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.582).

% 4 right, 3 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108510666'),  % side, face
    weight(0.582).

% 5 right, 1 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    noun_class(N1, communication),
    likely_noun_sense(N2, '108524735'),  % city, metropolis, urban_center
    weight(0.582).

% 28 right, 13 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201476483'),  % obstruct, obturate, impede, occlude, jam, block, close_up
    weight(0.581).

% 18 right, 21 wrong
n(V, _, in, N2) :-
    verb_class(V, possession),
    noun_class(N2, cognition),
    weight(0.581).

% 18 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, emotion),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.581).

% 6 right, 2 wrong
n(_, N1, at, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, act),
    weight(0.58).

% 26 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '105898568'),  % plan, program, programme
    weight(0.58).

% 10 right, 14 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '201831531'),  % move
    weight(0.58).

% 10 right, 0 wrong
n(V, N1, _, _) :-
    verb_lemma(V, want),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.579).

% 18 right, 19 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '200146138'),  % change_state, turn
    weight(0.579).

% 13 right, 1 wrong
n(_, N1, for, _) :-
    lower_case(N1, need),
    weight(0.579).

% 27 right, 4 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200927049'),  % speculate
    weight(0.579).

% 24 right, 35 wrong
n(_, N1, in, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.579).

% 186 right, 163 wrong
n(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.578).

% 15 right, 13 wrong
v(_, N1, on, _) :-
    likely_noun_sense(N1, '113920835'),  % condition, status
    weight(0.578).

% 12 right, 12 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.578).

% 15 right, 33 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '102914991'),  % building_complex, complex
    weight(0.578).

% 11 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.577).

% 186 right, 170 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    noun_class(N2, group),
    weight(0.577).

% 10 right, 14 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '110053808'),  % employee
    weight(0.576).

% 21 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    word_shape(N2, name),
    weight(0.576).

% 25 right, 12 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100575741'),  % work
    weight(0.575).

% 890 right, 863 wrong
v(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.575).

% 45 right, 52 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '110216106'),  % investor
    weight(0.575).

% 14 right, 13 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.575).

% 80 right, 42 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100786195'),  % attempt, effort, endeavor, endeavour, try
    weight(0.575).

% 74 right, 26 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105174653'),  % right
    weight(0.574).

% 37 right, 11 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, act),
    word_shape(N2, name),
    weight(0.574).

% 19 right, 16 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    noun_class(N2, person),
    weight(0.574).

% 5 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002452'),  % thing
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.573).

% 12 right, 1 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    word_shape(N2, capitals),
    weight(0.573).

% 36 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202236124'),  % accept, take, have
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.573).

% 10 right, 4 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100952963'),  % military_action, action
    weight(0.573).

% 5 right, 7 wrong
n(V, _, as, _) :-
    likely_verb_sense(V, '200752764'),  % request, bespeak, call_for, quest
    weight(0.572).

% 2 right, 1 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    noun_lemma(N2, '1'),
    weight(0.572).

% 5 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100027167'),  % location
    likely_noun_sense(N2, '109287968'),  % geological_formation, formation
    weight(0.572).

% 19 right, 4 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200802318'),  % permit, allow, let, countenance
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.572).

% 33 right, 11 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '104748836'),  % difference
    weight(0.571).

% 13 right, 10 wrong
n(V, N1, _, N2) :-
    lower_case(V, make),
    noun_class(N1, possession),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.571).

% 11 right, 11 wrong
n(V, N1, _, _) :-
    lower_case(V, raising),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.571).

% 3 right, 11 wrong
n(_, N1, after, _) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.571).

% 11 right, 3 wrong
n(V, _, _, N2) :-
    verb_lemma(V, take),
    noun_class(N2, event),
    weight(0.571).

% 6 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    word_shape(N2, pronoun),
    weight(0.571).

% 6 right, 5 wrong
n(_, N1, as, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.571).

% 13 right, 25 wrong
v(V, N1, _, _) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.571).

% 23 right, 1 wrong
n(V, _, on, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.57).

% 26 right, 25 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, time),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.57).

% 16 right, 6 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.57).

% 97 right, 52 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100031921'),  % relation
    word_shape(N2, number),
    weight(0.569).

% 26 right, 59 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.569).

% 2 right, 1 wrong
n(V, N1, after, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.569).

% 76 right, 43 wrong
v(_, N1, _, N1) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.569).

% 49 right, 38 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '101120448'),  % payment, defrayal, defrayment
    weight(0.569).

% 105 right, 2 wrong
v(_, N1, to, _) :-
    word_shape(N1, decimal),
    weight(0.569).

% 19 right, 12 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    word_shape(N2, name),
    weight(0.569).

% 267 right, 126 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, artifact),
    weight(0.569).

% 73 right, 28 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.569).

% 6 right, 1 wrong
n(_, N1, _, _) :-
    lower_case(N1, advantages),
    weight(0.568).

% 21 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202327200'),  % supply, provide, render, furnish
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, act),
    weight(0.568).

% 98 right, 124 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.568).

% 7 right, 1 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202375131'),  % prosecute, engage, pursue
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.567).

% 103 right, 38 wrong
n(_, N1, in, N2) :-
    noun_class(N1, event),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.567).

% 13 right, 4 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202148788'),  % show, demo, exhibit, present, demonstrate
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.567).

% 8 right, 3 wrong
n(V, N1, _, _) :-
    lower_case(V, meet),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.566).

% 6 right, 1 wrong
n(_, _, _, N2) :-
    lower_case(N2, society),
    weight(0.566).

% 7 right, 3 wrong
n(V, _, from, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.566).

% 4 right, 5 wrong
n(V, N1, as, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.565).

% 223 right, 45 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, possession),
    weight(0.565).

% 9 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201552519'),  % cut
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.565).

% 17 right, 10 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105686481'),  % cognitive_factor
    weight(0.565).

% 60 right, 27 wrong
n(V, N1, on, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.565).

% 20 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100191142'),  % change
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.565).

% 44 right, 36 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '113728499'),  % integer, whole_number
    weight(0.564).

% 226 right, 165 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202207206'),  % buy, purchase
    weight(0.564).

% 13 right, 15 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.564).

% 131 right, 167 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.564).

% 29 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.564).

% 11 right, 3 wrong
n(V, _, _, _) :-
    lower_case(V, creating),
    weight(0.564).

% 32 right, 4 wrong
n(V, N1, on, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.564).

% 17 right, 8 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '102913152'),  % building, edifice
    weight(0.563).

% 170 right, 108 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '113252973'),  % transferred_property, transferred_possession
    weight(0.563).

% 52 right, 21 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.563).

% 310 right, 642 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    weight(0.563).

% 202 right, 281 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '101106808'),  % transaction, dealing, dealings
    weight(0.562).

% 23 right, 3 wrong
v(_, _, to, N2) :-
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.562).

% 49 right, 100 wrong
n(V, _, with, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.562).

% 57 right, 95 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.561).

% 12 right, 3 wrong
n(V, N1, in, N2) :-
    verb_class(V, social),
    noun_class(N1, state),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.561).

% 15 right, 6 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202679899'),  % continue, uphold, carry_on, bear_on, preserve
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.561).

% 8 right, 1 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '101181902'),  % legal_action, action, action_at_law
    weight(0.561).

% 117 right, 28 wrong
v(_, _, _, N2) :-
    lower_case(N2, years),
    weight(0.56).

% 19 right, 27 wrong
n(_, N1, in, N2) :-
    noun_class(N1, communication),
    word_shape(N2, name),
    weight(0.56).

% 29 right, 58 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100020827'),  % matter
    weight(0.56).

% 164 right, 352 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, act),
    weight(0.559).

% 12 right, 2 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '113255145'),  % income
    noun_class(N2, act),
    weight(0.559).

% 52 right, 79 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.558).

% 11 right, 22 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.558).

% 29 right, 9 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100575741'),  % work
    weight(0.558).

% 62 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.558).

% 63 right, 127 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.557).

% 119 right, 53 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.557).

% 55 right, 28 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.556).

% 205 right, 236 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.556).

% 15 right, 6 wrong
n(_, N1, _, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '108620061'),  % point
    weight(0.556).

% 21 right, 4 wrong
n(V, _, _, _) :-
    verb_lemma(V, avoid),
    weight(0.556).

% 29 right, 16 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.556).

% 16 right, 7 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.556).

% 24 right, 35 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202290196'),  % earn, garner
    weight(0.556).

% 46 right, 17 wrong
n(V, N1, _, _) :-
    verb_lemma(V, announce),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.556).

% 48 right, 36 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.555).

% 17 right, 11 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '108654360'),  % state, province
    weight(0.555).

% 526 right, 274 wrong
v(_, N1, _, _) :-
    word_shape(N1, percentage),
    weight(0.555).

% 13 right, 20 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113244109'),  % property, belongings, holding
    weight(0.555).

% 1742 right, 654 wrong
v(V, _, _, _) :-
    verb_class(V, motion),
    weight(0.554).

% 14 right, 6 wrong
n(V, N1, _, _) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.554).

% 105 right, 89 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108497294'),  % area, country
    weight(0.554).

% 4 right, 0 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N1, communication),
    weight(0.554).

% 12 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '114408086'),  % difficulty
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.554).

% 9 right, 5 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '108620061'),  % point
    weight(0.553).

% 78 right, 39 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '113329641'),  % assets
    weight(0.553).

% 20 right, 11 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202150510'),  % watch
    weight(0.552).

% 34 right, 13 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113285176'),  % share, portion, part, percentage
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.552).

% 136 right, 107 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.552).

% 741 right, 660 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    weight(0.552).

% 18 right, 9 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105854150'),  % abstraction, abstract
    weight(0.552).

% 6 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202009433'),  % leave, go_forth, go_away
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.552).

% 13 right, 2 wrong
n(V, N1, for, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.552).

% 139 right, 76 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.551).

% 13 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.551).

% 21 right, 6 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200802318'),  % permit, allow, let, countenance
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.551).

% 42 right, 22 wrong
v(_, N1, _, _) :-
    lower_case(N1, market),
    weight(0.551).

% 173 right, 291 wrong
v(_, N1, _, N2) :-
    noun_class(N1, act),
    word_shape(N2, name),
    weight(0.55).

% 7 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113780719'),  % relationship, human_relationship
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.55).

% 9 right, 2 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, study),
    weight(0.55).

% 21 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '105090441'),  % magnitude
    weight(0.55).

% 50 right, 25 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100019128'),  % natural_object
    weight(0.55).

% 6 right, 0 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '106536853'),  % bill, measure
    weight(0.549).

% 16 right, 10 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.549).

% 98 right, 40 wrong
n(V, _, on, _) :-
    verb_class(V, change),
    weight(0.549).

% 680 right, 510 wrong
v(_, N1, _, _) :-
    noun_class(N1, group),
    weight(0.549).

% 151 right, 152 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.549).

% 41 right, 15 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    noun_class(N1, location),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.549).

% 21 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.548).

% 15 right, 16 wrong
n(V, N1, in, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.548).

% 21 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, group),
    weight(0.548).

% 46 right, 120 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N2, quantity),
    weight(0.548).

% 31 right, 19 wrong
n(V, _, _, N2) :-
    verb_lemma(V, provide),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.548).

% 107 right, 107 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.547).

% 122 right, 98 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.547).

% 173 right, 270 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.547).

% 19 right, 13 wrong
n(V, N1, _, _) :-
    verb_lemma(V, run),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.547).

% 442 right, 425 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113728499'),  % integer, whole_number
    weight(0.547).

% 1121 right, 1045 wrong
v(_, N1, _, _) :-
    noun_class(N1, possession),
    weight(0.547).

% 185 right, 312 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113809207'),  % part, portion, component_part, component, constituent
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.546).

% 97 right, 53 wrong
v(_, N1, to, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.546).

% 164 right, 143 wrong
v(V, _, for, _) :-
    verb_class(V, communication),
    weight(0.546).

% 4 right, 2 wrong
n(V, N1, from, N2) :-
    verb_class(V, competition),
    noun_class(N1, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.546).

% 46 right, 51 wrong
v(_, _, _, N2) :-
    noun_lemma(N2, the),
    weight(0.546).

% 151 right, 98 wrong
n(V, _, _, N2) :-
    verb_lemma(V, give),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.546).

% 59 right, 34 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, attribute),
    weight(0.546).

% 21 right, 6 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108189659'),  % unit, social_unit
    weight(0.546).

% 17 right, 5 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '107109019'),  % auditory_communication
    weight(0.545).

% 45 right, 19 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.545).

% 6 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    noun_lemma(N2, all),
    weight(0.545).

% 68 right, 120 wrong
v(_, N1, _, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.545).

% 23 right, 13 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100002452'),  % thing
    weight(0.545).

% 11 right, 10 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.545).

% 20 right, 16 wrong
n(_, _, _, N2) :-
    lower_case(N2, government),
    weight(0.545).

% 58 right, 55 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.545).

% 6 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '105566919'),  % extremity
    weight(0.544).

% 9 right, 0 wrong
n(V, N1, from, _) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    noun_class(N1, communication),
    weight(0.544).

% 280 right, 119 wrong
v(_, N1, by, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.544).

% 21 right, 5 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '104081844'),  % restraint, constraint
    weight(0.544).

% 29 right, 24 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '108497294'),  % area, country
    weight(0.544).

% 131 right, 197 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.544).

% 104 right, 28 wrong
v(_, _, as, N2) :-
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.543).

% 38 right, 14 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202506546'),  % compel, oblige, obligate
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.543).

% 85 right, 5 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, '3'),
    weight(0.543).

% 7 right, 3 wrong
n(V, N1, _, N2) :-
    lower_case(V, had),
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.542).

% 106 right, 82 wrong
v(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.542).

% 7 right, 8 wrong
n(V, _, to, N2) :-
    verb_class(V, cognition),
    noun_class(N2, communication),
    weight(0.542).

% 8 right, 13 wrong
n(V, N1, in, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.542).

% 6 right, 5 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '201158872'),  % use, utilize, utilise, apply, employ
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.542).

% 514 right, 242 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    weight(0.542).

% 25 right, 11 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.541).

% 11 right, 8 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    word_shape(N1, name),
    word_shape(N2, name),
    weight(0.541).

% 47 right, 15 wrong
n(_, N1, on, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.541).

% 28 right, 18 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.541).

% 57 right, 65 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '107168131'),  % command, bid, bidding, dictation
    weight(0.54).

% 81 right, 122 wrong
n(_, N1, to, _) :-
    noun_class(N1, attribute),
    weight(0.54).

% 34 right, 3 wrong
v(_, N1, over, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.54).

% 75 right, 28 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201010118'),  % declare
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.54).

% 240 right, 160 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200153263'),  % increase
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.54).

% 46 right, 16 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.539).

% 68 right, 18 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.539).

% 48 right, 22 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200952524'),  % tell
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.539).

% 179 right, 308 wrong
v(V, _, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.539).

% 15 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '105833840'),  % idea, thought
    weight(0.539).

% 12 right, 0 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.539).

% 19 right, 2 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.538).

% 20 right, 4 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200205885'),  % better, improve, amend, ameliorate, meliorate
    noun_class(N1, act),
    weight(0.538).

% 28 right, 16 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100575741'),  % work
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.538).

% 27 right, 10 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.538).

% 14 right, 5 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108696931'),  % European_country, European_nation
    weight(0.537).

% 17 right, 8 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '108059870'),  % firm, house, business_firm
    weight(0.536).

% 398 right, 77 wrong
v(_, N1, at, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.536).

% 18 right, 10 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113400798'),  % charge
    weight(0.535).

% 10 right, 28 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202251743'),  % pay
    word_shape(N2, name),
    weight(0.535).

% 13 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100306426'),  % journey, journeying
    weight(0.535).

% 34 right, 14 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, relation),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.535).

% 21 right, 6 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113920429'),  % condition
    weight(0.535).

% 24 right, 7 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '103076708'),  % commodity, trade_good, good
    weight(0.535).

% 8 right, 3 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100844254'),  % sexual_activity, sexual_practice, sex, sex_activity
    weight(0.533).

% 12 right, 24 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.533).

% 16 right, 18 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100955060'),  % operation, military_operation
    weight(0.533).

% 56 right, 25 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113582013'),  % number
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.532).

% 383 right, 293 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.532).

% 18 right, 14 wrong
n(_, N1, in, N2) :-
    noun_class(N1, group),
    noun_class(N2, group),
    weight(0.532).

% 17 right, 9 wrong
n(V, N1, for, _) :-
    verb_class(V, social),
    noun_class(N1, possession),
    weight(0.532).

% 9 right, 3 wrong
n(V, N1, in, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, cognition),
    weight(0.532).

% 26 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.532).

% 16 right, 4 wrong
n(_, N1, _, N2) :-
    noun_class(N1, process),
    word_shape(N2, name),
    weight(0.532).

% 54 right, 62 wrong
n(V, N1, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.531).

% 29 right, 19 wrong
n(V, N1, _, _) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.531).

% 11 right, 3 wrong
n(V, N1, for, N2) :-
    verb_class(V, contact),
    noun_class(N1, possession),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.531).

% 13 right, 5 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.531).

% 131 right, 63 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.531).

% 80 right, 118 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.531).

% 25 right, 60 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113752172'),  % billion, one_million_million, 1000000000000
    weight(0.531).

% 27 right, 13 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113661273'),  % dollar
    weight(0.531).

% 18 right, 15 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200672433'),  % estimate, gauge, approximate, guess, judge
    weight(0.531).

% 17 right, 24 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, substance),
    weight(0.53).

% 129 right, 167 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107942152'),  % people
    weight(0.53).

% 11 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113331198'),  % sum, sum_of_money, amount, amount_of_money
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.53).

% 17 right, 19 wrong
n(_, N1, by, _) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.53).

% 18 right, 11 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    noun_class(N2, quantity),
    weight(0.53).

% 9 right, 1 wrong
n(_, N1, _, _) :-
    lower_case(N1, ban),
    weight(0.529).

% 643 right, 479 wrong
v(_, N1, _, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.529).

% 13 right, 0 wrong
n(V, _, _, _) :-
    lower_case(V, considering),
    weight(0.529).

% 8 right, 52 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    noun_class(N1, relation),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.528).

% 80 right, 73 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N2, artifact),
    weight(0.528).

% 6 right, 2 wrong
n(_, N1, _, _) :-
    lower_case(N1, party),
    weight(0.528).

% 34 right, 98 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100191142'),  % change
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.528).

% 5 right, 0 wrong
n(V, N1, over, _) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.528).

% 15 right, 11 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.528).

% 31 right, 18 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N2, cognition),
    weight(0.528).

% 222 right, 118 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.528).

% 223 right, 171 wrong
n(_, N1, _, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.528).

% 15 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '107950920'),  % social_group
    word_shape(N2, name),
    weight(0.527).

% 28 right, 17 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108696931'),  % European_country, European_nation
    weight(0.527).

% 28 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.527).

% 7 right, 3 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105079866'),  % position, posture, attitude
    weight(0.526).

% 339 right, 115 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201494310'),  % put, set, place, pose, position, lay
    weight(0.526).

% 21 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '113745420'),  % large_integer
    weight(0.526).

% 115 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200923793'),  % indicate, point, designate, show
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.526).

% 143 right, 129 wrong
v(V, N1, _, _) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.526).

% 35 right, 21 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.526).

% 127 right, 106 wrong
n(V, N1, for, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.526).

% 590 right, 596 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113329641'),  % assets
    weight(0.526).

% 11 right, 4 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201619354'),  % re-create
    noun_class(N2, artifact),
    weight(0.525).

% 10 right, 3 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113920835'),  % condition, status
    weight(0.525).

% 16 right, 13 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '100575741'),  % work
    weight(0.525).

% 7 right, 4 wrong
n(V, _, from, _) :-
    verb_lemma(V, make),
    weight(0.525).

% 102 right, 10 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    noun_class(N2, possession),
    weight(0.525).

% 11 right, 1 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '110063461'),  % escort
    weight(0.525).

% 18 right, 10 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '101080366'),  % group_action
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.525).

% 38 right, 16 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202506546'),  % compel, oblige, obligate
    weight(0.525).

% 23 right, 8 wrong
n(_, N1, against, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.525).

% 8 right, 1 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, event),
    weight(0.524).

% 43 right, 25 wrong
v(V, _, with, _) :-
    verb_class(V, cognition),
    weight(0.524).

% 11 right, 10 wrong
n(_, N1, to, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.524).

% 6 right, 3 wrong
n(V, N1, with, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.524).

% 361 right, 29 wrong
v(V, N1, _, _) :-
    verb_class(V, motion),
    noun_class(N1, relation),
    weight(0.524).

% 15 right, 6 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.524).

% 54 right, 28 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.524).

% 7 right, 2 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    weight(0.523).

% 26 right, 10 wrong
n(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.523).

% 89 right, 183 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '109623038'),  % leader
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.523).

% 43 right, 11 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '114538472'),  % safety
    weight(0.523).

% 15 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105788149'),  % decision_making, deciding
    weight(0.523).

% 32 right, 42 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.522).

% 12 right, 4 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, communication),
    weight(0.522).

% 25 right, 117 wrong
v(_, N1, _, _) :-
    lower_case(N1, loss),
    weight(0.521).

% 14 right, 2 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114543231'),  % menace, threat
    weight(0.521).

% 22 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113741022'),  % digit, figure
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.521).

% 14 right, 8 wrong
n(V, N1, _, _) :-
    lower_case(V, have),
    noun_class(N1, possession),
    weight(0.521).

% 61 right, 29 wrong
n(V, N1, on, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.52).

% 367 right, 290 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    word_shape(N2, name),
    weight(0.52).

% 76 right, 93 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.52).

% 100 right, 39 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.52).

% 36 right, 27 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    word_shape(N2, name),
    weight(0.52).

% 205 right, 160 wrong
v(_, _, on, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.52).

% 29 right, 14 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107951464'),  % collection, aggregation, accumulation, assemblage
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.519).

% 17 right, 17 wrong
n(V, N1, for, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.519).

% 20 right, 3 wrong
n(_, N1, _, N2) :-
    noun_class(N1, process),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.518).

% 18 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    lower_case(N2, offer),
    weight(0.518).

% 97 right, 16 wrong
n(V, N1, _, _) :-
    lower_case(V, reported),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.518).

% 29 right, 8 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, have),
    noun_class(N1, relation),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.518).

% 17 right, 20 wrong
n(V, _, _, _) :-
    verb_lemma(V, launch),
    weight(0.518).

% 747 right, 661 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    weight(0.518).

% 40 right, 21 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.518).

% 6 right, 7 wrong
n(V, _, as, _) :-
    likely_verb_sense(V, '200109660'),  % change
    weight(0.518).

% 6 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202506546'),  % compel, oblige, obligate
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.518).

% 13 right, 77 wrong
n(_, _, into, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.517).

% 245 right, 233 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.517).

% 5 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N1, possession),
    likely_noun_sense(N2, '113729428'),  % complex_number, complex_quantity, imaginary_number, imaginary
    weight(0.517).

% 19 right, 3 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.517).

% 55 right, 71 wrong
n(V, N1, on, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.517).

% 11 right, 3 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, attempt),
    weight(0.517).

% 15 right, 27 wrong
n(_, N1, _, N2) :-
    lower_case(N1, stock),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.516).

% 966 right, 73 wrong
v(_, _, to, N2) :-
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.516).

% 325 right, 152 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.516).

% 71 right, 20 wrong
n(_, N1, _, N2) :-
    noun_class(N1, relation),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.516).

% 6 right, 4 wrong
n(V, N1, at, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.516).

% 10 right, 13 wrong
n(V, _, _, N2) :-
    verb_lemma(V, find),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.516).

% 22 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105846054'),  % rule, regulation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.515).

% 742 right, 715 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.515).

% 10 right, 1 wrong
n(V, N1, from, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N1, communication),
    weight(0.514).

% 105 right, 26 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '114580897'),  % material, stuff
    weight(0.513).

% 51 right, 20 wrong
n(V, N1, on, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.513).

% 16 right, 19 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '103575240'),  % instrumentality, instrumentation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.513).

% 38 right, 25 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.512).

% 9 right, 2 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113957601'),  % presence
    weight(0.512).

% 99 right, 72 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.512).

% 48 right, 41 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    noun_class(N2, artifact),
    weight(0.512).

% 7 right, 3 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '107951464'),  % collection, aggregation, accumulation, assemblage
    weight(0.511).

% 52 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    weight(0.51).

% 72 right, 30 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.51).

% 56 right, 45 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    noun_class(N1, communication),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.51).

% 40 right, 36 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.51).

% 6 right, 3 wrong
n(_, N1, in, _) :-
    lower_case(N1, companies),
    weight(0.509).

% 14 right, 8 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, run),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.509).

% 20 right, 20 wrong
n(V, _, for, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.509).

% 75 right, 45 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    noun_class(N2, communication),
    weight(0.509).

% 88 right, 99 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '103129123'),  % creation
    weight(0.509).

% 12 right, 7 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '202240481'),  % seek
    weight(0.509).

% 39 right, 5 wrong
n(_, N1, in, _) :-
    noun_lemma(N1, increase),
    weight(0.509).

% 43 right, 13 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, communication),
    weight(0.509).

% 97 right, 145 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.509).

% 27 right, 16 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.509).

% 232 right, 209 wrong
n(_, N1, in, _) :-
    noun_class(N1, possession),
    weight(0.508).

% 10 right, 0 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, cite),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, group),
    weight(0.508).

% 6 right, 9 wrong
n(V, N1, against, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.508).

% 233 right, 502 wrong
n(_, N1, _, N2) :-
    word_shape(N1, percentage),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.507).

% 12 right, 4 wrong
n(_, N1, at, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108061042'),  % business, concern, business_concern, business_organization, business_organisation
    weight(0.507).

% 142 right, 229 wrong
n(V, N1, in, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.507).

% 683 right, 540 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.507).

% 10 right, 2 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '100079398'),  % trading
    weight(0.507).

% 21 right, 14 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N2, event),
    weight(0.506).

% 4 right, 3 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '105616246'),  % ability, power
    weight(0.506).

% 21 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201100145'),  % win
    noun_class(N1, act),
    weight(0.506).

% 13 right, 6 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.506).

% 6 right, 2 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, provide),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.505).

% 10 right, 6 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '100952963'),  % military_action, action
    weight(0.505).

% 33 right, 29 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, event),
    weight(0.505).

% 210 right, 240 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, number),
    weight(0.505).

% 22 right, 15 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103892891'),  % part, portion
    weight(0.505).

% 35 right, 54 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.504).

% 27 right, 8 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.504).

% 8 right, 2 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '202423183'),  % let, allow, permit
    weight(0.504).

% 93 right, 120 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, stake),
    weight(0.504).

% 116 right, 55 wrong
n(_, _, about, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.504).

% 23 right, 5 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201627355'),  % generate, bring_forth
    weight(0.504).

% 86 right, 74 wrong
v(_, _, on, N2) :-
    noun_class(N2, communication),
    weight(0.504).

% 22 right, 7 wrong
n(_, N1, _, N2) :-
    noun_class(N1, process),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.504).

% 120 right, 154 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.504).

% 9 right, 15 wrong
n(V, _, at, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    weight(0.504).

% 72 right, 33 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202009433'),  % leave, go_forth, go_away
    weight(0.503).

% 45 right, 16 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201345109'),  % close, shut
    weight(0.503).

% 48 right, 22 wrong
n(_, N1, _, N2) :-
    noun_class(N1, attribute),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.503).

% 39 right, 10 wrong
n(_, _, _, N2) :-
    lower_case(N2, loans),
    weight(0.502).

% 76 right, 170 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.502).

% 172 right, 162 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.502).

% 18 right, 12 wrong
n(_, N1, at, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    word_shape(N2, name),
    weight(0.502).

% 83 right, 75 wrong
n(V, _, for, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.502).

% 148 right, 37 wrong
n(V, N1, to, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.502).

% 20 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113920429'),  % condition
    weight(0.502).

% 68 right, 15 wrong
v(_, _, after, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.502).

% 105 right, 112 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '113329641'),  % assets
    weight(0.501).

% 22 right, 24 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.5).

% 53 right, 22 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.5).

% 212 right, 157 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '115113229'),  % time_period, period_of_time, period
    weight(0.5).

% 16 right, 14 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '113809207'),  % part, portion, component_part, component, constituent
    weight(0.5).

% 21 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033020'),  % communication
    noun_class(N2, act),
    weight(0.499).

% 27 right, 14 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '113275288'),  % outgo, spending, expenditure, outlay
    weight(0.499).

% 195 right, 72 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.499).

% 7 right, 1 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.499).

% 35 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '110284064'),  % maker, shaper
    weight(0.499).

% 340 right, 461 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.499).

% 16 right, 3 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, position),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.498).

% 32 right, 8 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202137132'),  % show
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.498).

% 16 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    likely_noun_sense(N2, '107975026'),  % gathering, assemblage
    weight(0.498).

% 124 right, 48 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.498).

% 8 right, 0 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100079398'),  % trading
    weight(0.498).

% 76 right, 64 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.498).

% 15 right, 16 wrong
v(V, N1, _, _) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.498).

% 35 right, 7 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200296178'),  % adjust, set, correct
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.497).

% 48 right, 41 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.497).

% 127 right, 29 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.497).

% 252 right, 171 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.497).

% 7 right, 2 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '103892891'),  % part, portion
    weight(0.497).

% 35 right, 19 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.496).

% 12 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '105107765'),  % amount
    weight(0.496).

% 363 right, 488 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    weight(0.496).

% 20 right, 14 wrong
n(_, N1, in, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.496).

% 242 right, 161 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200153263'),  % increase
    weight(0.496).

% 8 right, 2 wrong
n(V, N1, _, N2) :-
    lower_case(V, has),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.496).

% 19 right, 19 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    noun_class(N1, group),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.496).

% 16 right, 25 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202202384'),  % keep, hold_on
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.495).

% 7 right, 0 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '109632518'),  % worker
    weight(0.495).

% 14 right, 60 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200156601'),  % increase
    noun_class(N1, quantity),
    weight(0.495).

% 84 right, 1 wrong
n(_, N1, _, N2) :-
    lower_case(N1, loss),
    word_shape(N2, number),
    weight(0.495).

% 73 right, 40 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107938773'),  % arrangement
    weight(0.495).

% 34 right, 21 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100027167'),  % location
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.494).

% 11 right, 16 wrong
n(V, _, as, _) :-
    verb_class(V, change),
    weight(0.494).

% 103 right, 38 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201028748'),  % name, call
    weight(0.494).

% 58 right, 94 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '107109019'),  % auditory_communication
    weight(0.494).

% 14 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.493).

% 45 right, 34 wrong
n(V, _, from, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.493).

% 13 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200690614'),  % see, consider, reckon, view, regard
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.493).

% 38 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.493).

% 166 right, 448 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.493).

% 15 right, 10 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '113384557'),  % money
    weight(0.492).

% 424 right, 603 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.492).

% 10 right, 6 wrong
n(V, N1, _, _) :-
    lower_case(V, began),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.492).

% 148 right, 10 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, '1'),
    weight(0.491).

% 180 right, 71 wrong
n(_, N1, _, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.491).

% 143 right, 270 wrong
v(V, N1, _, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.491).

% 27 right, 11 wrong
n(V, N1, in, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.491).

% 65 right, 27 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    noun_class(N1, communication),
    weight(0.491).

% 35 right, 57 wrong
n(V, N1, in, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.491).

% 18 right, 17 wrong
n(_, _, against, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.491).

% 6 right, 3 wrong
n(V, _, with, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.49).

% 310 right, 155 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200156601'),  % increase
    weight(0.49).

% 9 right, 4 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '114418395'),  % union, unification
    weight(0.49).

% 36 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.489).

% 12 right, 2 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '103892891'),  % part, portion
    weight(0.489).

% 84 right, 21 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113576355'),  % indefinite_quantity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.489).

% 20 right, 40 wrong
n(_, _, for, N2) :-
    word_shape(N2, digits),
    weight(0.489).

% 6 right, 3 wrong
n(V, _, _, N2) :-
    verb_lemma(V, provide),
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.489).

% 10 right, 10 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '103183080'),  % device
    weight(0.488).

% 11 right, 8 wrong
n(_, N1, as, _) :-
    noun_class(N1, location),
    weight(0.488).

% 18 right, 5 wrong
n(V, N1, in, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.488).

% 99 right, 22 wrong
n(_, N1, in, _) :-
    lower_case(N1, million),
    weight(0.488).

% 70 right, 50 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.488).

% 28 right, 11 wrong
n(V, N1, _, _) :-
    lower_case(V, get),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.488).

% 12 right, 4 wrong
n(_, _, _, N2) :-
    lower_case(N2, community),
    weight(0.488).

% 6 right, 0 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '106729499'),  % assertion, averment, asseveration
    weight(0.488).

% 10 right, 3 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, story),
    weight(0.488).

% 10 right, 3 wrong
n(V, N1, in, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    weight(0.487).

% 441 right, 600 wrong
v(_, _, _, N2) :-
    noun_class(N2, attribute),
    weight(0.487).

% 8 right, 3 wrong
n(V, N1, in, _) :-
    verb_lemma(V, reduce),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.487).

% 11 right, 5 wrong
n(V, N1, _, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '103129123'),  % creation
    weight(0.487).

% 26 right, 39 wrong
n(_, N1, as, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.487).

% 101 right, 106 wrong
v(V, _, for, _) :-
    verb_class(V, contact),
    weight(0.487).

% 12 right, 3 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '113400798'),  % charge
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.487).

% 22 right, 38 wrong
n(_, N1, as, _) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.487).

% 36 right, 25 wrong
n(_, _, _, N2) :-
    noun_class(N2, shape),
    weight(0.487).

% 6 right, 0 wrong
n(V, N1, for, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, act),
    weight(0.487).

% 54 right, 23 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, unit),
    weight(0.486).

% 50 right, 35 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200632627'),  % reason
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.486).

% 44 right, 10 wrong
n(_, _, _, N2) :-
    lower_case(N2, operations),
    weight(0.486).

% 45 right, 21 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200441445'),  % decrease, lessen, minify
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.486).

% 13 right, 7 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '108544813'),  % country, state, land
    weight(0.486).

% 7 right, 0 wrong
n(_, N1, in, N2) :-
    noun_class(N1, attribute),
    word_shape(N2, capitals),
    weight(0.486).

% 12 right, 6 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108673395'),  % tract, piece_of_land, piece_of_ground, parcel_of_land, parcel
    weight(0.485).

% 5 right, 3 wrong
n(V, N1, from, _) :-
    verb_class(V, competition),
    noun_class(N1, communication),
    weight(0.485).

% 56 right, 33 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.485).

% 16 right, 6 wrong
n(V, _, _, N2) :-
    lower_case(V, has),
    noun_class(N2, artifact),
    weight(0.485).

% 56 right, 22 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107309781'),  % movement, motion
    weight(0.485).

% 6 right, 3 wrong
n(V, _, with, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.484).

% 15 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.484).

% 17 right, 13 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    word_shape(N2, hyphenated),
    weight(0.484).

% 13 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106729864'),  % claim
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.484).

% 54 right, 6 wrong
v(_, N1, by, _) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.484).

% 38 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.484).

% 41 right, 24 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, act),
    noun_class(N2, act),
    weight(0.483).

% 93 right, 86 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, artifact),
    weight(0.483).

% 338 right, 131 wrong
v(V, _, for, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.483).

% 13 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_lemma(N2, case),
    weight(0.483).

% 66 right, 18 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, group),
    weight(0.483).

% 52 right, 94 wrong
n(_, _, from, N2) :-
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.483).

% 19 right, 6 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.483).

% 2 right, 4 wrong
n(V, N1, to, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100031921'),  % relation
    word_shape(N2, number),
    weight(0.482).

% 7 right, 0 wrong
n(_, N1, in, _) :-
    lower_case(N1, positions),
    weight(0.482).

% 74 right, 62 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105138488'),  % value
    weight(0.482).

% 664 right, 490 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.481).

% 43 right, 22 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.481).

% 19 right, 21 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002452'),  % thing
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.481).

% 37 right, 18 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100947128'),  % use, usage, utilization, utilisation, employment, exercise
    weight(0.481).

% 15 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113278375'),  % payment
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.481).

% 28 right, 26 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, person),
    weight(0.481).

% 6 right, 8 wrong
n(V, _, to, N2) :-
    likely_verb_sense(V, '202327200'),  % supply, provide, render, furnish
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.481).

% 86 right, 46 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.481).

% 12 right, 14 wrong
n(_, N1, _, _) :-
    lower_case(N1, companies),
    weight(0.48).

% 5 right, 2 wrong
n(V, _, as, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.48).

% 35 right, 19 wrong
n(_, _, by, N2) :-
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.479).

% 2 right, 33 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201831531'),  % move
    word_shape(N2, digits),
    weight(0.479).

% 25 right, 12 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.479).

% 4 right, 4 wrong
n(_, _, among, N2) :-
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.479).

% 90 right, 47 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, possession),
    weight(0.479).

% 27 right, 35 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.479).

% 14 right, 7 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.478).

% 34 right, 47 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113603305'),  % linear_unit, linear_measure
    weight(0.478).

% 74 right, 153 wrong
v(V, N1, _, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.478).

% 129 right, 32 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.478).

% 21 right, 10 wrong
n(V, _, for, _) :-
    likely_verb_sense(V, '200153263'),  % increase
    weight(0.478).

% 18 right, 19 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201108148'),  % get_the_better_of, overcome, defeat
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.477).

% 126 right, 53 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    noun_class(N2, time),
    weight(0.477).

% 8 right, 26 wrong
n(V, N1, to, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.477).

% 448 right, 201 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.476).

% 35 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100947128'),  % use, usage, utilization, utilisation, employment, exercise
    weight(0.476).

% 47 right, 48 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.475).

% 298 right, 300 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.475).

% 86 right, 36 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.475).

% 40 right, 26 wrong
n(_, _, _, N2) :-
    lower_case(N2, markets),
    weight(0.475).

% 47 right, 38 wrong
n(V, _, from, _) :-
    verb_class(V, communication),
    weight(0.475).

% 291 right, 417 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, group),
    weight(0.475).

% 7 right, 6 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '108161757'),  % Congress, United_States_Congress, U.S._Congress, US_Congress
    weight(0.475).

% 91 right, 85 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.475).

% 235 right, 285 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, group),
    weight(0.475).

% 152 right, 17 wrong
v(V, _, at, _) :-
    verb_class(V, possession),
    weight(0.475).

% 7 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106689297'),  % permission
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.474).

% 245 right, 168 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, person),
    weight(0.474).

% 60 right, 32 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100582388'),  % occupation, business, job, line_of_work, line
    weight(0.474).

% 13 right, 8 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201825237'),  % desire, want
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.474).

% 35 right, 13 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200151689'),  % decrease, diminish, lessen, fall
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.473).

% 24 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202240481'),  % seek
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.473).

% 57 right, 13 wrong
n(_, N1, in, _) :-
    lower_case(N1, billion),
    weight(0.473).

% 2 right, 15 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, time),
    weight(0.473).

% 11 right, 7 wrong
n(V, _, with, N2) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.473).

% 11 right, 15 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202238085'),  % obtain
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.473).

% 36 right, 24 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '113920835'),  % condition, status
    weight(0.472).

% 33 right, 35 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200746718'),  % order, tell, enjoin, say
    weight(0.472).

% 8 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '115236859'),  % fall, autumn
    weight(0.472).

% 32 right, 24 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114034177'),  % physical_condition, physiological_state, physiological_condition
    weight(0.472).

% 30 right, 13 wrong
n(V, N1, _, _) :-
    lower_case(V, had),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.472).

% 137 right, 67 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.472).

% 13 right, 1 wrong
n(V, N1, on, _) :-
    likely_verb_sense(V, '200153263'),  % increase
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.471).

% 10 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, cognition),
    weight(0.471).

% 18 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '113582013'),  % number
    weight(0.471).

% 12 right, 17 wrong
n(V, N1, in, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.471).

% 7 right, 0 wrong
n(V, _, in, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.471).

% 14 right, 19 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.47).

% 273 right, 129 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, cognition),
    weight(0.47).

% 8 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200939277'),  % explain, explicate
    noun_class(N1, communication),
    weight(0.47).

% 14 right, 7 wrong
n(V, N1, _, N2) :-
    lower_case(V, provide),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.47).

% 46 right, 19 wrong
n(V, _, _, _) :-
    verb_lemma(V, announce),
    weight(0.469).

% 21 right, 14 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    word_shape(N1, name),
    word_shape(N2, name),
    weight(0.469).

% 55 right, 47 wrong
n(_, _, on, N2) :-
    word_shape(N2, name),
    weight(0.469).

% 14 right, 17 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, people),
    weight(0.469).

% 22 right, 12 wrong
n(V, N1, _, _) :-
    verb_lemma(V, meet),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.469).

% 75 right, 29 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201825237'),  % desire, want
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.469).

% 149 right, 56 wrong
n(V, N1, _, _) :-
    verb_lemma(V, have),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.469).

% 65 right, 82 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201552519'),  % cut
    weight(0.468).

% 47 right, 13 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202450505'),  % prevent, keep
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.468).

% 460 right, 729 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    weight(0.468).

% 175 right, 80 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, act),
    weight(0.468).

% 60 right, 55 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '105090441'),  % magnitude
    weight(0.468).

% 50 right, 32 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.468).

% 34 right, 21 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200939277'),  % explain, explicate
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.467).

% 942 right, 213 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113729428'),  % complex_number, complex_quantity, imaginary_number, imaginary
    weight(0.467).

% 383 right, 607 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.467).

% 200 right, 124 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202251743'),  % pay
    weight(0.467).

% 94 right, 26 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.466).

% 603 right, 329 wrong
v(_, _, with, _) :-
    weight(0.466).

% 24 right, 12 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.466).

% 96 right, 85 wrong
n(V, _, in, N2) :-
    verb_class(V, possession),
    word_shape(N2, name),
    weight(0.466).

% 10 right, 1 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200730052'),  % think_of, have_in_mind, mean
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.465).

% 249 right, 219 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.465).

% 4 right, 197 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    word_shape(N2, number),
    weight(0.465).

% 45 right, 16 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, position),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.465).

% 88 right, 88 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108524735'),  % city, metropolis, urban_center
    weight(0.465).

% 18 right, 3 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '105846054'),  % rule, regulation
    weight(0.464).

% 71 right, 38 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    noun_class(N2, attribute),
    weight(0.464).

% 31 right, 44 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '105093890'),  % degree, grade, level
    weight(0.464).

% 116 right, 10 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200923793'),  % indicate, point, designate, show
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.464).

% 20 right, 3 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.463).

% 40 right, 51 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.463).

% 17 right, 11 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201100145'),  % win
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.463).

% 5 right, 3 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100945401'),  % search, hunt, hunting
    weight(0.463).

% 12 right, 10 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '100020827'),  % matter
    weight(0.463).

% 20 right, 14 wrong
n(_, N1, _, N2) :-
    word_shape(N1, name),
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.463).

% 12 right, 5 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.463).

% 5 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '109629752'),  % traveler, traveller
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.463).

% 63 right, 136 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.463).

% 126 right, 19 wrong
n(V, _, to, _) :-
    likely_verb_sense(V, '202604760'),  % be
    weight(0.463).

% 236 right, 324 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.463).

% 32 right, 36 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108700255'),  % Asian_country, Asian_nation
    weight(0.462).

% 76 right, 317 wrong
n(V, _, to, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.462).

% 28 right, 38 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    word_shape(N2, digits),
    weight(0.462).

% 5 right, 2 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '115236859'),  % fall, autumn
    weight(0.462).

% 190 right, 55 wrong
v(V, _, from, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.462).

% 7 right, 11 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '108462320'),  % data, information
    weight(0.461).

% 55 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105835747'),  % concept, conception, construct
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.461).

% 6 right, 4 wrong
n(V, _, to, _) :-
    likely_verb_sense(V, '200697589'),  % decide, make_up_one's_mind, determine
    weight(0.461).

% 23 right, 13 wrong
n(_, _, against, N2) :-
    word_shape(N2, name),
    weight(0.461).

% 60 right, 43 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.46).

% 153 right, 155 wrong
v(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.46).

% 22 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100279835'),  % motion, movement, move
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.46).

% 95 right, 140 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '113275847'),  % cost
    weight(0.46).

% 28 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '101133281'),  % management, direction
    weight(0.459).

% 68 right, 147 wrong
n(_, N1, in, _) :-
    noun_class(N1, group),
    weight(0.459).

% 233 right, 526 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.459).

% 9 right, 7 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100575741'),  % work
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.459).

% 144 right, 180 wrong
v(_, N1, _, N2) :-
    noun_class(N1, location),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.458).

% 29 right, 30 wrong
v(V, _, _, _) :-
    lower_case(V, taking),
    weight(0.458).

% 148 right, 59 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_class(N2, possession),
    weight(0.458).

% 100 right, 6 wrong
v(V, _, by, _) :-
    verb_class(V, change),
    weight(0.458).

% 86 right, 40 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N1, communication),
    weight(0.458).

% 51 right, 5 wrong
n(_, N1, in, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.458).

% 48 right, 22 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    noun_class(N2, quantity),
    weight(0.457).

% 29 right, 28 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.457).

% 42 right, 31 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.457).

% 272 right, 42 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202632940'),  % include
    weight(0.457).

% 12 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '114408086'),  % difficulty
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.457).

% 30 right, 25 wrong
n(V, _, _, _) :-
    lower_case(V, making),
    weight(0.457).

% 35 right, 13 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.457).

% 27 right, 14 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.457).

% 17 right, 7 wrong
v(V, N1, _, _) :-
    verb_lemma(V, raise),
    word_shape(N1, number),
    weight(0.457).

% 61 right, 46 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '109609232'),  % capitalist
    weight(0.456).

% 47 right, 20 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108620061'),  % point
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.456).

% 13 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '107950920'),  % social_group
    weight(0.456).

% 76 right, 60 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, communication),
    weight(0.456).

% 155 right, 290 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.456).

% 28 right, 22 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, case),
    weight(0.456).

% 18 right, 22 wrong
n(V, N1, _, N2) :-
    verb_class(V, competition),
    noun_class(N1, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.456).

% 130 right, 58 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    noun_class(N2, group),
    weight(0.455).

% 41 right, 12 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.455).

% 19 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200993014'),  % write
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.455).

% 11 right, 6 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '109605289'),  % adult, grownup
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.455).

% 22 right, 7 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, possession),
    weight(0.455).

% 93 right, 225 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.454).

% 35 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.454).

% 55 right, 65 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '102913152'),  % building, edifice
    weight(0.454).

% 134 right, 167 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.454).

% 5 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108654360'),  % state, province
    weight(0.454).

% 176 right, 57 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    weight(0.454).

% 158 right, 101 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.454).

% 32 right, 19 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100633864'),  % investigation, investigating
    weight(0.453).

% 170 right, 118 wrong
n(V, N1, _, _) :-
    verb_lemma(V, take),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.453).

% 6 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N1, object),
    weight(0.452).

% 11 right, 3 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '103183080'),  % device
    weight(0.452).

% 45 right, 10 wrong
v(_, N1, on, _) :-
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    weight(0.452).

% 227 right, 301 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.452).

% 1142 right, 568 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    weight(0.451).

% 78 right, 74 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.451).

% 30 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.451).

% 6 right, 5 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.451).

% 85 right, 45 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.451).

% 25 right, 10 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.451).

% 19 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105926676'),  % representation, mental_representation, internal_representation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.451).

% 429 right, 271 wrong
v(_, N1, with, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.451).

% 117 right, 53 wrong
n(V, N1, _, _) :-
    verb_class(V, cognition),
    noun_class(N1, communication),
    weight(0.451).

% 26 right, 5 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '107290905'),  % beginning
    weight(0.451).

% 125 right, 147 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.451).

% 4 right, 0 wrong
n(_, N1, like, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.45).

% 50 right, 36 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200632627'),  % reason
    weight(0.45).

% 16 right, 4 wrong
n(V, _, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.45).

% 36 right, 9 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200296178'),  % adjust, set, correct
    weight(0.449).

% 16 right, 7 wrong
n(V, N1, _, N2) :-
    lower_case(V, get),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.449).

% 16 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    noun_class(N1, location),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.449).

% 14 right, 4 wrong
n(V, N1, on, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.449).

% 39 right, 5 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '200966809'),  % report
    weight(0.449).

% 50 right, 29 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200137313'),  % affect, impact, bear_upon, bear_on, touch_on, touch
    weight(0.449).

% 20 right, 10 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.448).

% 13 right, 4 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '113400798'),  % charge
    weight(0.448).

% 19 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108655464'),  % American_state
    weight(0.448).

% 30 right, 7 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200921300'),  % bespeak, betoken, indicate, point, signal
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.448).

% 10 right, 13 wrong
n(V, N1, to, _) :-
    verb_class(V, competition),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.448).

% 7 right, 3 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, restructuring),
    weight(0.448).

% 6 right, 1 wrong
n(_, N1, on, N2) :-
    noun_class(N1, phenomenon),
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.448).

% 21 right, 12 wrong
n(V, _, _, _) :-
    lower_case(V, takes),
    weight(0.448).

% 9 right, 8 wrong
n(V, N1, _, _) :-
    lower_case(V, taking),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.447).

% 647 right, 73 wrong
n(V, N1, _, N2) :-
    lower_case(V, is),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.446).

% 17 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106470073'),  % document, written_document, papers
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.446).

% 51 right, 21 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.446).

% 51 right, 11 wrong
n(_, N1, in, _) :-
    lower_case(N1, interest),
    weight(0.445).

% 97 right, 37 wrong
n(V, N1, on, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.445).

% 166 right, 807 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, real_number),
    weight(0.445).

% 54 right, 33 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100037396'),  % action
    weight(0.445).

% 22 right, 14 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.445).

% 61 right, 26 wrong
n(V, N1, for, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.444).

% 72 right, 46 wrong
v(V, N1, in, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.444).

% 35 right, 28 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, all),
    weight(0.444).

% 13 right, 3 wrong
n(V, N1, over, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.444).

% 9 right, 5 wrong
n(_, N1, like, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    word_shape(N2, name),
    weight(0.444).

% 18 right, 22 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202260362'),  % trade, merchandise
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.444).

% 24 right, 8 wrong
n(V, N1, _, N2) :-
    verb_class(V, emotion),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.443).

% 96 right, 95 wrong
v(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.443).

% 59 right, 17 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    noun_class(N1, attribute),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.442).

% 4 right, 2 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_lemma(N2, the),
    weight(0.442).

% 32 right, 63 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113396054'),  % liabilities
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.442).

% 5 right, 64 wrong
n(V, _, to, _) :-
    likely_verb_sense(V, '201977701'),  % drop
    weight(0.441).

% 33 right, 24 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    word_shape(N2, number),
    weight(0.441).

% 4 right, 91 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    word_shape(N1, pronoun),
    weight(0.441).

% 15 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N1, communication),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.441).

% 8 right, 7 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '104188643'),  % sheet, flat_solid
    weight(0.44).

% 46 right, 41 wrong
v(_, N1, in, _) :-
    noun_class(N1, location),
    weight(0.44).

% 25 right, 16 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200939857'),  % clarify, clear_up, elucidate
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.44).

% 108 right, 66 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    weight(0.439).

% 35 right, 25 wrong
n(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.439).

% 46 right, 5 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '113577171'),  % system_of_measurement, metric
    weight(0.439).

% 16 right, 22 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103546340'),  % housing, lodging, living_accommodations
    weight(0.439).

% 177 right, 354 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108061042'),  % business, concern, business_concern, business_organization, business_organisation
    weight(0.439).

% 7 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '103183080'),  % device
    weight(0.439).

% 11 right, 7 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202375131'),  % prosecute, engage, pursue
    weight(0.439).

% 51 right, 54 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '107168131'),  % command, bid, bidding, dictation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.439).

% 204 right, 390 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.438).

% 15 right, 11 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '103738472'),  % mechanism
    weight(0.438).

% 53 right, 36 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.438).

% 30 right, 49 wrong
n(V, _, from, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.438).

% 40 right, 54 wrong
n(V, N1, with, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.438).

% 5 right, 3 wrong
n(V, _, from, _) :-
    lower_case(V, seek),
    weight(0.437).

% 42 right, 32 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106647206'),  % record
    weight(0.437).

% 14 right, 11 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.437).

% 24 right, 18 wrong
v(_, N1, to, _) :-
    noun_class(N1, location),
    weight(0.437).

% 31 right, 9 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '105770664'),  % higher_cognitive_process
    weight(0.437).

% 96 right, 61 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, attribute),
    weight(0.437).

% 195 right, 31 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113741022'),  % digit, figure
    weight(0.437).

% 102 right, 156 wrong
n(_, N1, for, _) :-
    noun_class(N1, possession),
    weight(0.437).

% 13 right, 24 wrong
n(_, N1, into, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.437).

% 13 right, 4 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '107109019'),  % auditory_communication
    weight(0.437).

% 210 right, 153 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_class(N2, person),
    weight(0.436).

% 14 right, 3 wrong
n(_, N1, _, N2) :-
    noun_class(N1, attribute),
    word_shape(N2, capitals),
    weight(0.435).

% 40 right, 13 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202423183'),  % let, allow, permit
    weight(0.435).

% 4 right, 22 wrong
n(_, _, since, N2) :-
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(0.435).

% 73 right, 31 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100199130'),  % change_of_state
    weight(0.434).

% 12 right, 1 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    noun_class(N2, communication),
    weight(0.434).

% 46 right, 22 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '106479665'),  % legal_document, legal_instrument, official_document, instrument
    weight(0.433).

% 8 right, 15 wrong
n(V, N1, to, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.433).

% 14 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '110402824'),  % party
    weight(0.433).

% 15 right, 9 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.433).

% 22 right, 15 wrong
n(V, N1, for, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.433).

% 14 right, 10 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.433).

% 68 right, 33 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    noun_class(N2, artifact),
    weight(0.433).

% 16 right, 9 wrong
n(V, _, _, N2) :-
    lower_case(V, get),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.433).

% 3 right, 4 wrong
n(V, _, to, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.432).

% 16 right, 7 wrong
n(V, _, _, N2) :-
    lower_case(V, have),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.432).

% 121 right, 41 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.432).

% 9 right, 7 wrong
n(V, _, over, _) :-
    likely_verb_sense(V, '202199590'),  % give
    weight(0.432).

% 53 right, 26 wrong
n(_, N1, _, N2) :-
    noun_class(N1, artifact),
    noun_class(N2, possession),
    weight(0.432).

% 34 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108620061'),  % point
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.432).

% 6 right, 12 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '106542047'),  % prohibition, ban, proscription
    weight(0.432).

% 25 right, 282 wrong
n(_, N1, to, _) :-
    word_shape(N1, percentage),
    weight(0.432).

% 16 right, 4 wrong
n(_, N1, _, N2) :-
    lower_case(N1, investment),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.432).

% 199 right, 47 wrong
v(_, N1, to, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.432).

% 31 right, 17 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100633864'),  % investigation, investigating
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.431).

% 10 right, 0 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, fear),
    weight(0.431).

% 91 right, 111 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.431).

% 110 right, 109 wrong
v(_, _, for, N2) :-
    word_shape(N2, name),
    weight(0.431).

% 15 right, 8 wrong
n(V, _, _, N2) :-
    verb_lemma(V, take),
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.431).

% 10 right, 4 wrong
n(V, N1, in, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.43).

% 5 right, 0 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '113372961'),  % medium_of_exchange, monetary_system
    weight(0.43).

% 66 right, 39 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105145118'),  % monetary_value, price, cost
    weight(0.43).

% 18 right, 32 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103419014'),  % garment
    weight(0.43).

% 19 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200205885'),  % better, improve, amend, ameliorate, meliorate
    noun_class(N1, act),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.43).

% 110 right, 174 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.429).

% 232 right, 108 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_class(N2, artifact),
    weight(0.429).

% 37 right, 10 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.429).

% 26 right, 13 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202475922'),  % appoint, charge
    weight(0.429).

% 43 right, 97 wrong
n(V, _, to, _) :-
    verb_class(V, social),
    weight(0.428).

% 8 right, 8 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, take),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.428).

% 47 right, 63 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103953020'),  % place_of_business, business_establishment
    weight(0.428).

% 101 right, 18 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N2, possession),
    weight(0.428).

% 139 right, 87 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    word_shape(N2, name),
    weight(0.428).

% 52 right, 12 wrong
n(V, _, _, _) :-
    verb_lemma(V, consider),
    weight(0.428).

% 18 right, 2 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100230324'),  % abortion
    weight(0.427).

% 9 right, 1 wrong
n(V, N1, _, _) :-
    verb_lemma(V, cite),
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.427).

% 25 right, 10 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    word_shape(N1, name),
    weight(0.427).

% 19 right, 7 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '114877585'),  % gas
    weight(0.427).

% 146 right, 207 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.427).

% 56 right, 12 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.426).

% 14 right, 39 wrong
n(_, _, from, N2) :-
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.426).

% 61 right, 44 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.426).

% 148 right, 173 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.426).

% 118 right, 145 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    noun_class(N2, communication),
    weight(0.425).

% 19 right, 26 wrong
n(V, N1, for, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.425).

% 30 right, 6 wrong
v(_, _, for, N2) :-
    noun_lemma(N2, share),
    weight(0.425).

% 23 right, 30 wrong
n(V, N1, to, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.425).

% 16 right, 11 wrong
n(V, _, for, _) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    weight(0.424).

% 151 right, 105 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.424).

% 297 right, 158 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.424).

% 46 right, 16 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200153263'),  % increase
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.424).

% 164 right, 168 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.424).

% 10 right, 15 wrong
n(V, _, to, _) :-
    verb_class(V, competition),
    weight(0.424).

% 584 right, 431 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.423).

% 39 right, 37 wrong
n(V, N1, to, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.423).

% 32 right, 36 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    noun_class(N2, attribute),
    weight(0.423).

% 12 right, 4 wrong
n(_, N1, to, N2) :-
    noun_class(N1, attribute),
    noun_class(N2, communication),
    weight(0.423).

% 7 right, 3 wrong
n(_, N1, _, _) :-
    lower_case(N1, levels),
    weight(0.423).

% 7 right, 6 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200746718'),  % order, tell, enjoin, say
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.422).

% 18 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100024264'),  % attribute
    word_shape(N2, name),
    weight(0.422).

% 14 right, 19 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.422).

% 82 right, 42 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.422).

% 7 right, 7 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '108574314'),  % geographical_area, geographic_area, geographical_region, geographic_region
    weight(0.422).

% 203 right, 376 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.421).

% 24 right, 16 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202439501'),  % direct
    weight(0.421).

% 2 right, 3 wrong
n(V, N1, _, N2) :-
    lower_case(V, received),
    likely_noun_sense(N1, '113582013'),  % number
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.42).

% 35 right, 12 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '106349220'),  % written_communication, written_language, black_and_white
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.42).

% 53 right, 26 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107938773'),  % arrangement
    weight(0.42).

% 95 right, 19 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, some),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.42).

% 23 right, 76 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.42).

% 26 right, 12 wrong
n(V, N1, for, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.42).

% 125 right, 121 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.42).

% 176 right, 100 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113577171'),  % system_of_measurement, metric
    weight(0.419).

% 41 right, 34 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113954253'),  % being, beingness, existence
    weight(0.419).

% 33 right, 8 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100019613'),  % substance
    weight(0.419).

% 69 right, 18 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.419).

% 28 right, 7 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '105898568'),  % plan, program, programme
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.419).

% 17 right, 5 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109178821'),  % rational_motive
    weight(0.419).

% 66 right, 30 wrong
v(V, _, from, _) :-
    verb_class(V, social),
    weight(0.419).

% 34 right, 15 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106470073'),  % document, written_document, papers
    noun_class(N2, act),
    weight(0.419).

% 5 right, 2 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '103748162'),  % mercantile_establishment, retail_store, sales_outlet, outlet
    word_shape(N2, name),
    weight(0.419).

% 13 right, 6 wrong
n(V, N1, in, N2) :-
    verb_lemma(V, show),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.419).

% 77 right, 24 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.418).

% 15 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104712735'),  % compatibility
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.418).

% 78 right, 66 wrong
n(_, N1, by, _) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.418).

% 58 right, 38 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106634376'),  % information, info
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.418).

% 77 right, 76 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202199590'),  % give
    noun_class(N1, communication),
    weight(0.418).

% 11 right, 6 wrong
n(_, N1, _, N2) :-
    lower_case(N1, letter),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.418).

% 21 right, 20 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    weight(0.417).

% 6 right, 6 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '103546340'),  % housing, lodging, living_accommodations
    weight(0.417).

% 15 right, 13 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103738472'),  % mechanism
    weight(0.417).

% 63 right, 30 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    weight(0.417).

% 181 right, 194 wrong
v(V, _, _, _) :-
    verb_lemma(V, take),
    weight(0.417).

% 1234 right, 844 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.417).

% 6 right, 0 wrong
n(_, _, by, N2) :-
    word_shape(N2, capitals),
    weight(0.416).

% 76 right, 30 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201825237'),  % desire, want
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.416).

% 41 right, 14 wrong
n(V, N1, _, _) :-
    verb_lemma(V, cite),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.416).

% 12 right, 11 wrong
n(V, N1, with, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.415).

% 29 right, 22 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.414).

% 424 right, 186 wrong
v(V, _, for, _) :-
    verb_class(V, possession),
    weight(0.414).

% 19 right, 7 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '113255145'),  % income
    weight(0.414).

% 32 right, 41 wrong
v(V, N1, _, _) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.414).

% 29 right, 10 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '105833840'),  % idea, thought
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.414).

% 71 right, 42 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, artifact),
    weight(0.414).

% 59 right, 9 wrong
v(V, N1, to, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.413).

% 11 right, 32 wrong
n(V, _, as, _) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    weight(0.413).

% 75 right, 31 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '108053576'),  % institution, establishment
    weight(0.413).

% 47 right, 21 wrong
v(_, N1, _, _) :-
    lower_case(N1, company),
    weight(0.413).

% 343 right, 205 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.413).

% 33 right, 35 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.413).

% 16 right, 13 wrong
n(_, _, from, N2) :-
    noun_class(N2, event),
    weight(0.412).

% 10 right, 6 wrong
n(_, _, _, N2) :-
    lower_case(N2, plants),
    weight(0.412).

% 515 right, 774 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.412).

% 21 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106502378'),  % written_record, written_account
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.412).

% 57 right, 57 wrong
n(V, _, for, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.411).

% 158 right, 88 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.411).

% 24 right, 16 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, event),
    weight(0.411).

% 12 right, 64 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.411).

% 21 right, 34 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200230746'),  % grow
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.411).

% 216 right, 268 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, act),
    weight(0.411).

% 171 right, 284 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.41).

% 66 right, 14 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103748886'),  % merchandise, ware, product
    weight(0.41).

% 219 right, 172 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.41).

% 6 right, 2 wrong
n(V, N1, to, _) :-
    verb_lemma(V, get),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.409).

% 66 right, 96 wrong
v(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.409).

% 29 right, 11 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, cognition),
    weight(0.409).

% 69 right, 67 wrong
v(_, N1, for, _) :-
    noun_class(N1, attribute),
    weight(0.409).

% 542 right, 382 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.409).

% 15 right, 4 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.408).

% 65 right, 21 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.407).

% 10 right, 6 wrong
n(_, N1, for, N2) :-
    noun_class(N1, time),
    noun_class(N2, group),
    weight(0.407).

% 15 right, 12 wrong
v(_, _, _, N2) :-
    noun_lemma(N2, store),
    weight(0.407).

% 30 right, 71 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.407).

% 107 right, 6 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '113745420'),  % large_integer
    weight(0.407).

% 26 right, 47 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202679899'),  % continue, uphold, carry_on, bear_on, preserve
    weight(0.407).

% 17 right, 2 wrong
n(V, N1, _, _) :-
    lower_case(V, citing),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.407).

% 5 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '105670710'),  % concern
    weight(0.406).

% 20 right, 5 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.406).

% 77 right, 143 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200797697'),  % accept, consent, go_for
    weight(0.406).

% 4 right, 0 wrong
n(V, _, to, N2) :-
    lower_case(V, has),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.405).

% 4 right, 2 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '104723816'),  % quality
    word_shape(N2, name),
    weight(0.405).

% 36 right, 12 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.405).

% 29 right, 8 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '105898568'),  % plan, program, programme
    weight(0.405).

% 15 right, 36 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.405).

% 30 right, 33 wrong
n(V, N1, _, _) :-
    lower_case(V, made),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.404).

% 4 right, 1 wrong
n(_, _, like, N2) :-
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.404).

% 139 right, 128 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.404).

% 82 right, 45 wrong
v(V, _, with, _) :-
    verb_class(V, change),
    weight(0.404).

% 90 right, 32 wrong
n(_, _, between, _) :-
    weight(0.404).

% 12 right, 16 wrong
n(V, N1, _, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '107950920'),  % social_group
    weight(0.404).

% 26 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107164546'),  % offer, offering
    word_shape(N2, name),
    weight(0.404).

% 194 right, 110 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    noun_class(N1, attribute),
    weight(0.404).

% 70 right, 28 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108630039'),  % region, part
    weight(0.404).

% 20 right, 9 wrong
n(V, _, _, _) :-
    verb_lemma(V, support),
    weight(0.404).

% 36 right, 22 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.403).

% 5 right, 1 wrong
n(V, _, with, _) :-
    likely_verb_sense(V, '201010118'),  % declare
    weight(0.403).

% 4 right, 2 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '110103485'),  % foreigner, alien, noncitizen, outlander
    weight(0.403).

% 243 right, 104 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.403).

% 69 right, 45 wrong
v(V, _, in, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.403).

% 13 right, 4 wrong
n(V, _, _, _) :-
    lower_case(V, support),
    weight(0.403).

% 62 right, 60 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105090441'),  % magnitude
    weight(0.403).

% 89 right, 99 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.403).

% 13 right, 3 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201649999'),  % motivate, actuate, propel, move, prompt, incite
    weight(0.402).

% 14 right, 4 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201090335'),  % contend, fight, struggle
    word_shape(N2, name),
    weight(0.402).

% 680 right, 1225 wrong
v(_, N1, _, _) :-
    noun_class(N1, attribute),
    weight(0.402).

% 36 right, 34 wrong
n(V, N1, _, _) :-
    verb_class(V, creation),
    noun_class(N1, group),
    weight(0.402).

% 7 right, 18 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    word_shape(N2, name),
    weight(0.402).

% 10 right, 4 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201339505'),  % uncover, expose
    weight(0.402).

% 48 right, 40 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.401).

% 23 right, 13 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '106722453'),  % statement
    weight(0.401).

% 150 right, 108 wrong
v(_, N1, with, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.401).

% 132 right, 96 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    noun_class(N2, artifact),
    weight(0.401).

% 88 right, 41 wrong
n(V, N1, _, _) :-
    verb_class(V, cognition),
    noun_class(N1, attribute),
    weight(0.4).

% 623 right, 1186 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.4).

% 51 right, 77 wrong
v(_, _, on, N2) :-
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.4).

% 90 right, 39 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200697589'),  % decide, make_up_one's_mind, determine
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.4).

% 185 right, 84 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.4).

% 14 right, 13 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, action),
    weight(0.4).

% 9 right, 9 wrong
n(V, _, _, _) :-
    verb_lemma(V, lift),
    weight(0.4).

% 10 right, 9 wrong
n(V, _, with, _) :-
    verb_class(V, perception),
    weight(0.399).

% 142 right, 57 wrong
n(V, N1, _, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.399).

% 32 right, 48 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113583724'),  % unit_of_measurement, unit
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.399).

% 1399 right, 1899 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.399).

% 37 right, 47 wrong
n(_, N1, from, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.399).

% 23 right, 11 wrong
n(V, _, _, N2) :-
    lower_case(V, produce),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.398).

% 36 right, 69 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.398).

% 32 right, 5 wrong
n(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.398).

% 11 right, 12 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '105090441'),  % magnitude
    weight(0.398).

% 46 right, 28 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, take),
    noun_class(N1, act),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.398).

% 19 right, 8 wrong
n(V, _, _, _) :-
    verb_lemma(V, disclose),
    weight(0.398).

% 638 right, 651 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.398).

% 216 right, 95 wrong
v(_, _, from, N2) :-
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.398).

% 174 right, 81 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.398).

% 95 right, 202 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '109623038'),  % leader
    weight(0.397).

% 11 right, 1 wrong
n(V, N1, from, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.397).

% 20 right, 6 wrong
n(V, N1, _, _) :-
    verb_class(V, cognition),
    noun_class(N1, location),
    weight(0.397).

% 72 right, 93 wrong
n(_, N1, from, _) :-
    noun_class(N1, communication),
    weight(0.397).

% 422 right, 204 wrong
v(_, _, with, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.397).

% 8 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '109613191'),  % contestant
    weight(0.397).

% 32 right, 37 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108700255'),  % Asian_country, Asian_nation
    weight(0.396).

% 11 right, 3 wrong
n(V, N1, with, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.396).

% 23 right, 12 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113386614'),  % cash, hard_cash, hard_currency
    weight(0.396).

% 18 right, 20 wrong
n(V, N1, for, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.395).

% 30 right, 3 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200205885'),  % better, improve, amend, ameliorate, meliorate
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.395).

% 20 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    noun_class(N1, communication),
    noun_class(N2, group),
    weight(0.395).

% 111 right, 89 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.395).

% 11 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100191142'),  % change
    weight(0.395).

% 11 right, 2 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.395).

% 58 right, 153 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200965035'),  % report, describe, account
    weight(0.395).

% 5 right, 0 wrong
n(V, N1, at, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.395).

% 449 right, 1895 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.394).

% 40 right, 28 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202260362'),  % trade, merchandise
    weight(0.394).

% 43 right, 15 wrong
n(V, N1, _, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.394).

% 111 right, 85 wrong
v(V, _, _, _) :-
    verb_lemma(V, raise),
    weight(0.394).

% 6 right, 2 wrong
n(_, N1, as, _) :-
    likely_noun_sense(N1, '113945919'),  % status, position
    weight(0.394).

% 8 right, 7 wrong
n(V, N1, from, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.394).

% 65 right, 76 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.394).

% 11 right, 10 wrong
n(_, _, above, _) :-
    weight(0.394).

% 43 right, 45 wrong
v(V, _, _, N2) :-
    verb_class(V, body),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.394).

% 9 right, 5 wrong
n(V, _, in, N2) :-
    verb_class(V, change),
    noun_class(N2, cognition),
    weight(0.394).

% 101 right, 96 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N2, group),
    weight(0.394).

% 4 right, 0 wrong
n(V, _, to, N2) :-
    lower_case(V, take),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.394).

% 22 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202475922'),  % appoint, charge
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.394).

% 824 right, 1123 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.394).

% 81 right, 35 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.394).

% 40 right, 8 wrong
n(V, _, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.394).

% 41 right, 60 wrong
n(_, N1, at, _) :-
    noun_class(N1, act),
    weight(0.393).

% 166 right, 195 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.393).

% 14 right, 4 wrong
n(V, N1, with, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '106770275'),  % agreement, understanding
    weight(0.393).

% 53 right, 64 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.393).

% 19 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200802318'),  % permit, allow, let, countenance
    noun_class(N2, cognition),
    weight(0.393).

% 5 right, 2 wrong
n(V, _, _, N2) :-
    verb_lemma(V, reach),
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.393).

% 25 right, 65 wrong
n(_, _, to, N2) :-
    word_shape(N2, percentage),
    weight(0.393).

% 12 right, 4 wrong
n(V, _, against, _) :-
    verb_class(V, social),
    weight(0.393).

% 22 right, 9 wrong
n(_, N1, against, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.392).

% 152 right, 132 wrong
v(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.392).

% 2 right, 14 wrong
n(V, N1, to, _) :-
    verb_class(V, possession),
    word_shape(N1, decimal),
    weight(0.392).

% 240 right, 359 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.392).

% 9 right, 2 wrong
v(_, _, _, N2) :-
    noun_lemma(N2, another),
    weight(0.392).

% 293 right, 149 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.392).

% 58 right, 256 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.391).

% 33 right, 15 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    noun_class(N2, cognition),
    weight(0.391).

% 205 right, 205 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.391).

% 26 right, 12 wrong
n(V, _, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.391).

% 29 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.391).

% 272 right, 456 wrong
v(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.39).

% 12 right, 11 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, '1989'),
    weight(0.39).

% 59 right, 136 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, phenomenon),
    weight(0.39).

% 213 right, 404 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.39).

% 14 right, 11 wrong
n(V, _, _, N2) :-
    verb_lemma(V, run),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.39).

% 64 right, 84 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202296726'),  % offer
    weight(0.389).

% 19 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100020090'),  % substance
    weight(0.389).

% 16 right, 4 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    word_shape(N2, capitals),
    weight(0.389).

% 489 right, 258 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.389).

% 31 right, 25 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.389).

% 13 right, 3 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201619231'),  % unmake, undo
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.389).

% 127 right, 44 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.389).

% 78 right, 105 wrong
v(V, _, _, _) :-
    word_shape(V, name),
    weight(0.389).

% 37 right, 12 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.389).

% 25 right, 8 wrong
n(V, N1, for, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.389).

% 68 right, 25 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, quantity),
    weight(0.388).

% 84 right, 31 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '108189659'),  % unit, social_unit
    weight(0.388).

% 105 right, 114 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.388).

% 88 right, 46 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100161243'),  % choice, selection, option, pick
    weight(0.388).

% 87 right, 137 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100575741'),  % work
    weight(0.388).

% 4 right, 3 wrong
n(V, _, from, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.388).

% 9 right, 6 wrong
n(_, _, like, N2) :-
    word_shape(N2, name),
    weight(0.388).

% 220 right, 163 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202327200'),  % supply, provide, render, furnish
    weight(0.388).

% 30 right, 17 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.388).

% 48 right, 33 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    noun_class(N2, artifact),
    weight(0.387).

% 44 right, 6 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.387).

% 88 right, 36 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.387).

% 22 right, 7 wrong
n(V, _, _, N2) :-
    verb_lemma(V, want),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.387).

% 72 right, 205 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, possession),
    weight(0.387).

% 27 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '110069645'),  % executive, executive_director
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.387).

% 63 right, 8 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.387).

% 52 right, 125 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.387).

% 67 right, 83 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    weight(0.386).

% 23 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.386).

% 309 right, 321 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.386).

% 20 right, 10 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '107951464'),  % collection, aggregation, accumulation, assemblage
    weight(0.386).

% 34 right, 62 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.386).

% 1333 right, 574 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, number),
    weight(0.385).

% 9 right, 3 wrong
n(V, N1, _, _) :-
    lower_case(V, takes),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.385).

% 10 right, 25 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '104576211'),  % wheeled_vehicle
    weight(0.385).

% 91 right, 52 wrong
n(_, _, on, N2) :-
    noun_class(N2, possession),
    weight(0.385).

% 64 right, 58 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.384).

% 127 right, 183 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.384).

% 2 right, 1 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '103247620'),  % drug
    weight(0.384).

% 33 right, 18 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    word_shape(N2, name),
    weight(0.383).

% 22 right, 38 wrong
n(_, _, with, N2) :-
    noun_class(N2, attribute),
    weight(0.383).

% 12 right, 7 wrong
n(V, N1, for, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.383).

% 25 right, 12 wrong
n(V, _, _, N2) :-
    lower_case(V, has),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.383).

% 117 right, 43 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    noun_class(N2, act),
    weight(0.383).

% 345 right, 264 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    weight(0.383).

% 15 right, 7 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, meeting),
    weight(0.382).

% 110 right, 62 wrong
n(_, N1, _, _) :-
    lower_case(N1, billion),
    weight(0.382).

% 42 right, 39 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.382).

% 88 right, 44 wrong
n(V, N1, in, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.382).

% 57 right, 56 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201619354'),  % re-create
    weight(0.382).

% 34 right, 11 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100376063'),  % change_of_integrity
    weight(0.382).

% 1605 right, 348 wrong
n(V, _, _, N2) :-
    verb_lemma(V, be),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.381).

% 20 right, 5 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200220869'),  % strengthen, beef_up, fortify
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.381).

% 195 right, 259 wrong
v(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.381).

% 66 right, 73 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200690614'),  % see, consider, reckon, view, regard
    weight(0.38).

% 21 right, 7 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108189659'),  % unit, social_unit
    weight(0.38).

% 43 right, 20 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100161243'),  % choice, selection, option, pick
    weight(0.38).

% 261 right, 314 wrong
n(_, N1, _, _) :-
    noun_class(N1, time),
    weight(0.38).

% 93 right, 206 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.38).

% 100 right, 112 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '107160883'),  % speech_act
    weight(0.38).

% 38 right, 27 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.38).

% 20 right, 8 wrong
n(_, N1, _, _) :-
    noun_class(N1, motive),
    weight(0.379).

% 11 right, 2 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202137132'),  % show
    noun_class(N1, state),
    weight(0.379).

% 7 right, 8 wrong
n(V, _, at, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    weight(0.378).

% 24 right, 113 wrong
v(V, _, _, _) :-
    lower_case(V, reported),
    weight(0.378).

% 72 right, 58 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.378).

% 12 right, 9 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.377).

% 5 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201494310'),  % put, set, place, pose, position, lay
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.377).

% 186 right, 84 wrong
v(_, N1, in, _) :-
    noun_class(N1, artifact),
    weight(0.377).

% 97 right, 34 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '114373582'),  % psychological_state, psychological_condition, mental_state, mental_condition
    weight(0.377).

% 7 right, 1 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '106770275'),  % agreement, understanding
    weight(0.377).

% 27 right, 9 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105823932'),  % evidence, grounds
    weight(0.376).

% 13 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.376).

% 7 right, 51 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113705300'),  % Sri_Lankan_monetary_unit
    weight(0.376).

% 23 right, 8 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200610167'),  % forget, bury
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.376).

% 128 right, 69 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.376).

% 45 right, 81 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.376).

% 6 right, 3 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '105220461'),  % body_part
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.376).

% 56 right, 97 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.376).

% 114 right, 27 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.375).

% 97 right, 60 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.375).

% 91 right, 44 wrong
v(_, N1, _, _) :-
    lower_case(N1, shares),
    weight(0.375).

% 32 right, 45 wrong
n(V, _, for, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.375).

% 100 right, 45 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.375).

% 131 right, 186 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    weight(0.375).

% 13 right, 2 wrong
n(V, N1, _, N2) :-
    lower_case(V, sell),
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.375).

% 596 right, 724 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    weight(0.375).

% 128 right, 39 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '109770949'),  % administrator, decision_maker
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.375).

% 58 right, 18 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.375).

% 64 right, 62 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.375).

% 49 right, 31 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.375).

% 114 right, 110 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.375).

% 34 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103892891'),  % part, portion
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.374).

% 30 right, 77 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(0.374).

% 87 right, 18 wrong
v(_, N1, on, _) :-
    noun_class(N1, quantity),
    weight(0.374).

% 9 right, 2 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100002452'),  % thing
    weight(0.374).

% 206 right, 212 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.374).

% 167 right, 143 wrong
v(V, _, _, _) :-
    lower_case(V, have),
    weight(0.373).

% 275 right, 479 wrong
v(_, N1, _, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.373).

% 117 right, 96 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200752764'),  % request, bespeak, call_for, quest
    weight(0.373).

% 21 right, 11 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.372).

% 110 right, 10 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200923793'),  % indicate, point, designate, show
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.372).

% 28 right, 20 wrong
n(V, N1, _, _) :-
    verb_lemma(V, carry),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.372).

% 16 right, 11 wrong
n(V, _, on, _) :-
    verb_lemma(V, take),
    weight(0.372).

% 46 right, 30 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '105145118'),  % monetary_value, price, cost
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.372).

% 59 right, 147 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105898568'),  % plan, program, programme
    weight(0.371).

% 52 right, 109 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.371).

% 59 right, 24 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.371).

% 30 right, 8 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200921300'),  % bespeak, betoken, indicate, point, signal
    weight(0.371).

% 253 right, 138 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.371).

% 32 right, 29 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.371).

% 42 right, 23 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.371).

% 9 right, 22 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200939857'),  % clarify, clear_up, elucidate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.371).

% 89 right, 58 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    weight(0.37).

% 29 right, 14 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.37).

% 47 right, 19 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    word_shape(N1, number),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.37).

% 15 right, 3 wrong
n(_, N1, _, _) :-
    lower_case(N1, positions),
    weight(0.37).

% 100 right, 111 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.37).

% 913 right, 869 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.37).

% 33 right, 13 wrong
n(V, _, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.37).

% 5 right, 14 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '201345109'),  % close, shut
    weight(0.369).

% 13 right, 49 wrong
v(_, N1, _, _) :-
    lower_case(N1, control),
    weight(0.369).

% 50 right, 56 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.369).

% 223 right, 194 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.369).

% 75 right, 82 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    noun_class(N2, location),
    weight(0.369).

% 48 right, 4 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113458571'),  % decrease, decrement
    weight(0.369).

% 67 right, 33 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202450505'),  % prevent, keep
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.368).

% 28 right, 12 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.368).

% 58 right, 17 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113954253'),  % being, beingness, existence
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.368).

% 125 right, 149 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100191142'),  % change
    weight(0.368).

% 6 right, 7 wrong
n(V, N1, for, _) :-
    verb_lemma(V, provide),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.367).

% 15 right, 32 wrong
n(V, _, in, N2) :-
    verb_class(V, motion),
    noun_class(N2, location),
    weight(0.367).

% 1309 right, 1159 wrong
v(_, N1, _, _) :-
    noun_class(N1, quantity),
    weight(0.367).

% 6 right, 12 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.367).

% 20 right, 29 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    noun_class(N2, act),
    weight(0.367).

% 9 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '103699975'),  % machine
    weight(0.367).

% 981 right, 266 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113575869'),  % fundamental_quantity, fundamental_measure
    weight(0.366).

% 36 right, 8 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100279835'),  % motion, movement, move
    weight(0.366).

% 51 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.366).

% 193 right, 242 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.366).

% 97 right, 59 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.366).

% 89 right, 152 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    noun_class(N2, group),
    weight(0.366).

% 115 right, 86 wrong
v(V, N1, _, _) :-
    verb_lemma(V, have),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.366).

% 94 right, 100 wrong
v(V, _, _, _) :-
    verb_lemma(V, get),
    weight(0.366).

% 484 right, 785 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, artifact),
    weight(0.365).

% 313 right, 137 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.364).

% 10 right, 2 wrong
n(V, N1, _, _) :-
    lower_case(V, creating),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.364).

% 12 right, 5 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, phenomenon),
    weight(0.363).

% 19 right, 23 wrong
n(V, N1, _, _) :-
    verb_lemma(V, reduce),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.363).

% 39 right, 21 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.363).

% 11 right, 48 wrong
n(V, N1, to, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.363).

% 552 right, 557 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.363).

% 8 right, 13 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '201158872'),  % use, utilize, utilise, apply, employ
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.363).

% 391 right, 190 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.363).

% 53 right, 70 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.363).

% 850 right, 1221 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.363).

% 8 right, 26 wrong
n(_, _, _, N2) :-
    lower_case(N2, week),
    weight(0.363).

% 16 right, 5 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114462666'),  % imperfection, imperfectness
    weight(0.363).

% 150 right, 160 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.363).

% 72 right, 30 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    noun_class(N1, cognition),
    weight(0.362).

% 53 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201028748'),  % name, call
    likely_noun_sense(N1, '100004475'),  % organism, being
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.362).

% 6 right, 6 wrong
n(V, N1, with, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.362).

% 59 right, 38 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '202257370'),  % exchange, change, interchange
    weight(0.361).

% 56 right, 28 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201752495'),  % produce, bring_forth
    weight(0.361).

% 24 right, 28 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, area),
    weight(0.361).

% 69 right, 37 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.361).

% 123 right, 162 wrong
v(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.361).

% 21 right, 5 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201028748'),  % name, call
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.361).

% 665 right, 549 wrong
v(_, _, on, _) :-
    weight(0.361).

% 44 right, 55 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201974062'),  % raise, lift, elevate, get_up, bring_up
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.361).

% 10 right, 1 wrong
n(V, _, _, N2) :-
    verb_lemma(V, cite),
    noun_class(N2, group),
    weight(0.36).

% 14 right, 0 wrong
n(_, N1, in, _) :-
    noun_lemma(N1, step),
    weight(0.36).

% 14 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '108163273'),  % legislature, legislative_assembly, legislative_body, general_assembly, law-makers
    weight(0.36).

% 61 right, 19 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.36).

% 57 right, 17 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, increase),
    weight(0.359).

% 145 right, 290 wrong
v(V, _, for, _) :-
    verb_class(V, stative),
    weight(0.359).

% 56 right, 93 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.359).

% 7 right, 42 wrong
n(V, _, to, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.359).

% 15 right, 33 wrong
n(_, N1, into, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.359).

% 97 right, 66 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107951464'),  % collection, aggregation, accumulation, assemblage
    weight(0.359).

% 58 right, 57 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    noun_class(N2, attribute),
    weight(0.358).

% 247 right, 320 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    word_shape(N2, number),
    weight(0.358).

% 6 right, 5 wrong
n(V, _, to, _) :-
    lower_case(V, has),
    weight(0.358).

% 7 right, 1 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202423183'),  % let, allow, permit
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.357).

% 570 right, 299 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.357).

% 71 right, 85 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.357).

% 13 right, 2 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.357).

% 85 right, 186 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.357).

% 79 right, 23 wrong
n(_, N1, between, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.357).

% 10 right, 5 wrong
n(V, N1, from, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.357).

% 2 right, 2 wrong
n(_, _, from, N2) :-
    likely_noun_sense(N2, '109629752'),  % traveler, traveller
    weight(0.357).

% 15 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, hyphenated),
    weight(0.357).

% 20 right, 23 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200441445'),  % decrease, lessen, minify
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.356).

% 49 right, 20 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.356).

% 50 right, 32 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.356).

% 140 right, 143 wrong
v(V, _, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.356).

% 68 right, 19 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.356).

% 10 right, 4 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '105220461'),  % body_part
    weight(0.355).

% 184 right, 68 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    word_shape(N2, name),
    weight(0.355).

% 31 right, 24 wrong
n(V, N1, _, N2) :-
    lower_case(V, provide),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.355).

% 79 right, 118 wrong
n(V, _, _, N2) :-
    lower_case(V, buy),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.355).

% 254 right, 178 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202257370'),  % exchange, change, interchange
    weight(0.355).

% 44 right, 26 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, contract),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.354).

% 15 right, 19 wrong
n(_, N1, against, _) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.354).

% 9 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, communication),
    weight(0.354).

% 59 right, 40 wrong
n(_, N1, in, N2) :-
    noun_class(N1, attribute),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.354).

% 80 right, 22 wrong
v(_, _, after, _) :-
    weight(0.354).

% 75 right, 31 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201010118'),  % declare
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.352).

% 38 right, 41 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.352).

% 160 right, 71 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.352).

% 136 right, 134 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105835747'),  % concept, conception, construct
    weight(0.352).

% 44 right, 28 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.352).

% 4 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.351).

% 235 right, 56 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, time),
    weight(0.351).

% 272 right, 279 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.351).

% 56 right, 14 wrong
n(_, N1, _, N2) :-
    lower_case(N1, president),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.351).

% 489 right, 468 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.351).

% 153 right, 288 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.351).

% 13 right, 13 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '104916342'),  % property
    weight(0.351).

% 84 right, 279 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.351).

% 161 right, 37 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.351).

% 220 right, 288 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100027167'),  % location
    weight(0.35).

% 68 right, 91 wrong
v(V, _, _, _) :-
    verb_class(V, emotion),
    weight(0.349).

% 25 right, 55 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N1, relation),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.349).

% 21 right, 20 wrong
n(V, N1, in, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.349).

% 7 right, 10 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109629752'),  % traveler, traveller
    weight(0.349).

% 124 right, 50 wrong
n(_, N1, in, _) :-
    noun_class(N1, event),
    weight(0.349).

% 132 right, 154 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.349).

% 179 right, 90 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.348).

% 534 right, 821 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.348).

% 81 right, 38 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    weight(0.348).

% 31 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_lemma(N2, the),
    weight(0.348).

% 15 right, 6 wrong
n(_, N1, in, _) :-
    noun_lemma(N1, position),
    weight(0.348).

% 208 right, 218 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.348).

% 129 right, 260 wrong
v(_, N1, in, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.348).

% 100 right, 245 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.348).

% 16 right, 9 wrong
n(_, _, over, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.348).

% 14 right, 30 wrong
n(V, _, from, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    weight(0.348).

% 63 right, 25 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100020090'),  % substance
    weight(0.348).

% 62 right, 59 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.347).

% 78 right, 87 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.347).

% 20 right, 15 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.347).

% 74 right, 60 wrong
v(V, _, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.346).

% 164 right, 48 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    weight(0.346).

% 16 right, 13 wrong
n(V, N1, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, location),
    weight(0.346).

% 133 right, 187 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.346).

% 15 right, 8 wrong
n(V, _, _, N2) :-
    lower_case(V, has),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.345).

% 1434 right, 848 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.345).

% 12 right, 14 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104362025'),  % surface
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.345).

% 1451 right, 534 wrong
v(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.345).

% 77 right, 147 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.345).

% 5 right, 1 wrong
n(V, _, to, _) :-
    likely_verb_sense(V, '201108148'),  % get_the_better_of, overcome, defeat
    weight(0.345).

% 6 right, 12 wrong
v(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.345).

% 39 right, 54 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.344).

% 87 right, 85 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.344).

% 86 right, 96 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.344).

% 170 right, 133 wrong
n(_, _, _, N2) :-
    noun_class(N2, object),
    weight(0.344).

% 19 right, 61 wrong
n(V, _, at, _) :-
    verb_class(V, change),
    weight(0.344).

% 10 right, 4 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '113920835'),  % condition, status
    weight(0.344).

% 27 right, 40 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '113329641'),  % assets
    weight(0.344).

% 5 right, 0 wrong
n(_, N1, by, _) :-
    noun_lemma(N1, strike),
    weight(0.344).

% 485 right, 728 wrong
v(_, _, _, N2) :-
    noun_class(N2, cognition),
    weight(0.344).

% 4 right, 8 wrong
n(V, N1, _, _) :-
    lower_case(V, received),
    word_shape(N1, number),
    weight(0.344).

% 37 right, 50 wrong
n(V, _, to, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.343).

% 21 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103076708'),  % commodity, trade_good, good
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.343).

% 98 right, 77 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    word_shape(N2, number),
    weight(0.343).

% 31 right, 33 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, the),
    weight(0.343).

% 9 right, 9 wrong
n(V, _, for, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.343).

% 25 right, 46 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    noun_class(N2, state),
    weight(0.343).

% 80 right, 61 wrong
v(V, _, _, _) :-
    lower_case(V, made),
    weight(0.343).

% 17 right, 5 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.343).

% 67 right, 152 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.343).

% 72 right, 59 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.342).

% 552 right, 136 wrong
v(_, _, at, _) :-
    weight(0.342).

% 14 right, 8 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '110402824'),  % party
    weight(0.342).

% 84 right, 72 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202450505'),  % prevent, keep
    weight(0.342).

% 30 right, 17 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.342).

% 39 right, 21 wrong
n(V, _, _, N2) :-
    verb_class(V, competition),
    word_shape(N2, name),
    weight(0.342).

% 38 right, 23 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.341).

% 19 right, 13 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.341).

% 4 right, 1 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '202514187'),  % treat, handle, do_by
    weight(0.341).

% 168 right, 124 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.341).

% 33 right, 23 wrong
n(V, _, for, N2) :-
    verb_class(V, possession),
    noun_class(N2, artifact),
    weight(0.341).

% 84 right, 74 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.341).

% 364 right, 388 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.341).

% 50 right, 25 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200230746'),  % grow
    weight(0.341).

% 40 right, 67 wrong
v(_, N1, for, _) :-
    noun_class(N1, state),
    weight(0.34).

% 37 right, 31 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    weight(0.34).

% 516 right, 451 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.34).

% 1117 right, 342 wrong
v(_, _, _, N2) :-
    noun_class(N2, time),
    weight(0.34).

% 54 right, 119 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.34).

% 148 right, 157 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.34).

% 106 right, 56 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.34).

% 101 right, 72 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202441022'),  % control, command
    weight(0.339).

% 58 right, 27 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202240481'),  % seek
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.339).

% 10 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '114408086'),  % difficulty
    weight(0.339).

% 12 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105823932'),  % evidence, grounds
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.339).

% 16 right, 16 wrong
n(_, N1, on, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.339).

% 8 right, 13 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.339).

% 126 right, 44 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.338).

% 16 right, 5 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, community),
    weight(0.338).

% 13 right, 11 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.338).

% 34 right, 23 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.338).

% 8 right, 36 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201831531'),  % move
    noun_class(N1, quantity),
    weight(0.338).

% 13 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101181475'),  % due_process, due_process_of_law
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.338).

% 440 right, 116 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(0.338).

% 17 right, 5 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, hold),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, group),
    weight(0.337).

% 31 right, 26 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107162194'),  % proposal
    weight(0.337).

% 97 right, 200 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.337).

% 1713 right, 1422 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.337).

% 729 right, 835 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.337).

% 114 right, 216 wrong
v(V, _, _, _) :-
    lower_case(V, had),
    weight(0.336).

% 981 right, 265 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.336).

% 49 right, 25 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.336).

% 111 right, 51 wrong
v(V, _, with, _) :-
    verb_class(V, possession),
    weight(0.336).

% 47 right, 4 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113457378'),  % decline, diminution
    weight(0.336).

% 210 right, 369 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, communication),
    weight(0.336).

% 28 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    word_shape(N2, name),
    weight(0.336).

% 20 right, 4 wrong
n(_, N1, _, _) :-
    lower_case(N1, responsibility),
    weight(0.336).

% 120 right, 26 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, time),
    weight(0.336).

% 21 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.336).

% 5 right, 1 wrong
n(_, N1, _, _) :-
    lower_case(N1, reputation),
    weight(0.336).

% 81 right, 22 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.335).

% 59 right, 44 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    noun_class(N2, attribute),
    weight(0.335).

% 20 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    word_shape(N2, capitals),
    weight(0.335).

% 27 right, 13 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.335).

% 24 right, 19 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    likely_noun_sense(N2, '108552138'),  % district, territory, territorial_dominion, dominion
    weight(0.335).

% 33 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107480068'),  % emotion
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.335).

% 315 right, 164 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.335).

% 12 right, 8 wrong
n(V, _, with, _) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    weight(0.335).

% 7 right, 2 wrong
n(_, N1, _, _) :-
    lower_case(N1, record),
    weight(0.335).

% 40 right, 30 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.334).

% 15 right, 14 wrong
n(V, _, on, _) :-
    lower_case(V, had),
    weight(0.334).

% 77 right, 74 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113604718'),  % monetary_unit
    weight(0.334).

% 7 right, 14 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108510666'),  % side, face
    weight(0.334).

% 20 right, 8 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '105835747'),  % concept, conception, construct
    weight(0.333).

% 90 right, 48 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    weight(0.333).

% 199 right, 333 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113809207'),  % part, portion, component_part, component, constituent
    weight(0.333).

% 13 right, 61 wrong
n(V, _, to, _) :-
    likely_verb_sense(V, '202327200'),  % supply, provide, render, furnish
    weight(0.333).

% 337 right, 735 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.333).

% 133 right, 92 wrong
v(_, N1, with, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.333).

% 8 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, state),
    weight(0.332).

% 77 right, 57 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    noun_class(N2, artifact),
    weight(0.332).

% 16 right, 25 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113815152'),  % magnitude_relation, quantitative_relation
    noun_class(N2, cognition),
    weight(0.332).

% 21 right, 75 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N2, time),
    weight(0.332).

% 117 right, 102 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113278375'),  % payment
    weight(0.332).

% 41 right, 38 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, cognition),
    weight(0.332).

% 130 right, 116 wrong
n(_, N1, for, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.332).

% 132 right, 80 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.331).

% 322 right, 541 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.331).

% 49 right, 45 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.331).

% 180 right, 199 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.331).

% 27 right, 54 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.331).

% 36 right, 14 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200151689'),  % decrease, diminish, lessen, fall
    weight(0.33).

% 15 right, 2 wrong
n(_, N1, _, N2) :-
    noun_lemma(N1, contract),
    noun_class(N2, artifact),
    weight(0.33).

% 78 right, 77 wrong
v(_, N1, with, _) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.33).

% 337 right, 638 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.33).

% 140 right, 93 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.329).

% 35 right, 18 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100033020'),  % communication
    word_shape(N2, name),
    weight(0.329).

% 34 right, 10 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.329).

% 56 right, 29 wrong
v(_, N1, in, _) :-
    noun_class(N1, time),
    weight(0.329).

% 11 right, 3 wrong
n(V, N1, with, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024264'),  % attribute
    word_shape(N2, name),
    weight(0.329).

% 226 right, 297 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.329).

% 124 right, 62 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.328).

% 30 right, 16 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.328).

% 235 right, 206 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.328).

% 34 right, 79 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '110069645'),  % executive, executive_director
    weight(0.327).

% 22 right, 18 wrong
n(V, _, for, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.327).

% 89 right, 28 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.327).

% 13 right, 4 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.327).

% 13 right, 7 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114418395'),  % union, unification
    weight(0.327).

% 10 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_lemma(N2, real_number),
    weight(0.327).

% 357 right, 403 wrong
v(V, _, _, _) :-
    verb_class(V, creation),
    weight(0.326).

% 50 right, 35 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.326).

% 159 right, 47 wrong
n(V, _, to, _) :-
    verb_class(V, stative),
    weight(0.326).

% 28 right, 24 wrong
n(V, _, _, _) :-
    verb_lemma(V, carry),
    weight(0.326).

% 110 right, 10 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '113728499'),  % integer, whole_number
    weight(0.325).

% 10 right, 3 wrong
n(V, _, _, _) :-
    lower_case(V, raises),
    weight(0.325).

% 23 right, 12 wrong
n(_, N1, like, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.325).

% 194 right, 120 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    weight(0.325).

% 52 right, 17 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.325).

% 63 right, 28 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.324).

% 181 right, 372 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.324).

% 217 right, 202 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.324).

% 401 right, 420 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.324).

% 65 right, 100 wrong
n(V, _, in, _) :-
    verb_class(V, creation),
    weight(0.324).

% 17 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200802318'),  % permit, allow, let, countenance
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.324).

% 260 right, 361 wrong
v(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.324).

% 14 right, 37 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '103575240'),  % instrumentality, instrumentation
    weight(0.323).

% 823 right, 526 wrong
v(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.323).

% 56 right, 48 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.323).

% 88 right, 32 wrong
n(V, N1, on, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.323).

% 30 right, 5 wrong
n(_, N1, by, N2) :-
    noun_class(N1, communication),
    word_shape(N2, name),
    weight(0.323).

% 1719 right, 389 wrong
n(V, _, _, _) :-
    verb_lemma(V, be),
    weight(0.323).

% 40 right, 15 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100161243'),  % choice, selection, option, pick
    weight(0.323).

% 215 right, 308 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.322).

% 39 right, 14 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    word_shape(N2, name),
    weight(0.322).

% 22 right, 15 wrong
v(_, N1, with, _) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.322).

% 31 right, 32 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.322).

% 52 right, 46 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.322).

% 290 right, 133 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    noun_class(N2, act),
    weight(0.322).

% 9 right, 16 wrong
v(V, _, _, N2) :-
    verb_lemma(V, raise),
    noun_class(N2, possession),
    weight(0.322).

% 78 right, 19 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201028748'),  % name, call
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.322).

% 66 right, 73 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    noun_class(N2, communication),
    weight(0.322).

% 22 right, 7 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200939857'),  % clarify, clear_up, elucidate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.321).

% 159 right, 68 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.321).

% 18 right, 6 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.321).

% 15 right, 12 wrong
n(V, N1, with, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.321).

% 33 right, 43 wrong
n(V, _, _, _) :-
    lower_case(V, raised),
    weight(0.321).

% 12 right, 10 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.321).

% 10 right, 8 wrong
n(V, _, _, N2) :-
    verb_class(V, body),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.321).

% 250 right, 58 wrong
n(_, _, in, N2) :-
    noun_class(N2, possession),
    weight(0.321).

% 94 right, 176 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.321).

% 48 right, 12 wrong
n(V, N1, for, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    weight(0.321).

% 25 right, 14 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    weight(0.32).

% 11 right, 7 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.32).

% 11 right, 10 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.32).

% 2089 right, 474 wrong
v(_, _, to, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.32).

% 22 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.319).

% 47 right, 13 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, 'corp.'),
    weight(0.319).

% 14 right, 23 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201759326'),  % arouse, elicit, enkindle, kindle, evoke, fire, raise, provoke
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.319).

% 44 right, 80 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.319).

% 2 right, 1 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    noun_lemma(N2, another),
    weight(0.319).

% 37 right, 48 wrong
v(_, _, on, N2) :-
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.319).

% 19 right, 10 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100020090'),  % substance
    weight(0.319).

% 16 right, 5 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.318).

% 10 right, 7 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    noun_lemma(N2, real_number),
    weight(0.318).

% 40 right, 76 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.318).

% 125 right, 31 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113255145'),  % income
    weight(0.318).

% 99 right, 78 wrong
n(V, _, for, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    weight(0.318).

% 46 right, 38 wrong
n(V, N1, on, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.318).

% 7 right, 8 wrong
n(_, _, at, N2) :-
    likely_noun_sense(N2, '108077292'),  % administrative_unit, administrative_body
    weight(0.318).

% 41 right, 33 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.318).

% 14 right, 22 wrong
n(_, N1, as, _) :-
    noun_class(N1, cognition),
    weight(0.317).

% 35 right, 70 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.317).

% 140 right, 241 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '101090446'),  % commerce, commercialism, mercantilism
    weight(0.317).

% 34 right, 31 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    noun_class(N1, group),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.317).

% 34 right, 39 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200153263'),  % increase
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.316).

% 13 right, 7 wrong
n(_, N1, _, N2) :-
    lower_case(N1, performance),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.316).

% 44 right, 36 wrong
n(V, N1, _, N2) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.316).

% 43 right, 33 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, artifact),
    weight(0.316).

% 33 right, 28 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.315).

% 162 right, 97 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.315).

% 64 right, 50 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.315).

% 40 right, 14 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    word_shape(N2, name),
    weight(0.315).

% 20 right, 4 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106729499'),  % assertion, averment, asseveration
    weight(0.315).

% 20 right, 5 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106725877'),  % declaration
    weight(0.314).

% 1049 right, 527 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.314).

% 17 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100809465'),  % possession, ownership
    weight(0.314).

% 117 right, 26 wrong
n(_, N1, in, _) :-
    noun_lemma(N1, stake),
    weight(0.314).

% 362 right, 159 wrong
n(V, N1, _, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.313).

% 44 right, 20 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100021265'),  % food, nutrient
    weight(0.313).

% 33 right, 25 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113945919'),  % status, position
    weight(0.313).

% 45 right, 57 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    word_shape(N2, company),
    weight(0.313).

% 35 right, 24 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200752764'),  % request, bespeak, call_for, quest
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.313).

% 140 right, 74 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200717358'),  % react, respond
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.312).

% 60 right, 7 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202204692'),  % own, have, possess
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.312).

% 23 right, 9 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202210119'),  % receive, have
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.312).

% 106 right, 159 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.312).

% 33 right, 3 wrong
n(_, N1, in, _) :-
    lower_case(N1, decline),
    weight(0.311).

% 65 right, 34 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100162632'),  % decision, determination, conclusion
    weight(0.311).

% 31 right, 34 wrong
v(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.311).

% 15 right, 5 wrong
n(V, N1, over, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.311).

% 2126 right, 2111 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.311).

% 14 right, 25 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103419014'),  % garment
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.31).

% 56 right, 45 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105145118'),  % monetary_value, price, cost
    weight(0.31).

% 57 right, 122 wrong
v(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.31).

% 20 right, 16 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.31).

% 3 right, 3 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, event),
    word_shape(N2, name),
    weight(0.31).

% 32 right, 34 wrong
n(V, N1, _, _) :-
    lower_case(V, has),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.31).

% 8 right, 9 wrong
n(_, N1, _, N2) :-
    lower_case(N1, tax),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.309).

% 5 right, 12 wrong
n(V, N1, _, _) :-
    verb_lemma(V, find),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.309).

% 72 right, 38 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, artifact),
    weight(0.309).

% 16 right, 51 wrong
v(_, N1, about, _) :-
    noun_class(N1, cognition),
    weight(0.309).

% 44 right, 18 wrong
n(V, _, _, _) :-
    verb_lemma(V, cite),
    weight(0.308).

% 258 right, 203 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.308).

% 17 right, 26 wrong
n(V, N1, by, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.308).

% 46 right, 50 wrong
n(V, N1, for, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.308).

% 29 right, 26 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100803617'),  % control
    weight(0.308).

% 158 right, 78 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.307).

% 59 right, 130 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    noun_class(N2, group),
    weight(0.307).

% 82 right, 160 wrong
v(_, _, _, N2) :-
    noun_class(N2, phenomenon),
    weight(0.307).

% 153 right, 179 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.307).

% 43 right, 37 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '101106808'),  % transaction, dealing, dealings
    weight(0.307).

% 13 right, 20 wrong
n(V, N1, _, _) :-
    verb_lemma(V, provide),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.306).

% 43 right, 56 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    weight(0.306).

% 20 right, 42 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    word_shape(N2, name),
    weight(0.306).

% 21 right, 28 wrong
n(_, N1, to, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.305).

% 62 right, 106 wrong
v(V, _, _, _) :-
    verb_lemma(V, hold),
    weight(0.305).

% 21 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106725877'),  % declaration
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.305).

% 15 right, 12 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '108524735'),  % city, metropolis, urban_center
    weight(0.305).

% 1048 right, 967 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.304).

% 103 right, 243 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.304).

% 39 right, 8 wrong
n(_, N1, about, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.304).

% 44 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.304).

% 180 right, 230 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.304).

% 75 right, 69 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.304).

% 417 right, 404 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.303).

% 57 right, 23 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    word_shape(N1, number),
    weight(0.303).

% 24 right, 14 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104928903'),  % manner, mode, style, way, fashion
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.303).

% 33 right, 17 wrong
v(V, N1, on, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.303).

% 29 right, 25 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '110235549'),  % relative, relation
    weight(0.303).

% 269 right, 270 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.303).

% 205 right, 158 wrong
v(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.302).

% 17 right, 17 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '108524735'),  % city, metropolis, urban_center
    weight(0.302).

% 23 right, 36 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108673395'),  % tract, piece_of_land, piece_of_ground, parcel_of_land, parcel
    weight(0.302).

% 903 right, 1133 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.302).

% 201 right, 160 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.302).

% 31 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104748836'),  % difference
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.302).

% 28 right, 27 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108359949'),  % political_unit, political_entity
    weight(0.302).

% 124 right, 125 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '106479665'),  % legal_document, legal_instrument, official_document, instrument
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.302).

% 53 right, 25 wrong
n(_, N1, against, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.301).

% 12 right, 5 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107133701'),  % conversation
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.301).

% 31 right, 48 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105093890'),  % degree, grade, level
    weight(0.301).

% 121 right, 53 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202238085'),  % obtain
    weight(0.301).

% 6 right, 6 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105074774'),  % position, spatial_relation
    weight(0.301).

% 64 right, 65 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, location),
    weight(0.301).

% 64 right, 28 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.301).

% 16 right, 13 wrong
n(_, N1, _, N2) :-
    lower_case(N1, market),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.301).

% 47 right, 27 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107938773'),  % arrangement
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.301).

% 29 right, 30 wrong
n(V, _, _, _) :-
    verb_lemma(V, purchase),
    weight(0.301).

% 952 right, 531 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    weight(0.301).

% 11 right, 12 wrong
v(V, _, in, _) :-
    verb_lemma(V, reduce),
    weight(0.301).

% 221 right, 391 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.301).

% 140 right, 69 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105770664'),  % higher_cognitive_process
    weight(0.301).

% 150 right, 79 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N1, attribute),
    weight(0.3).

% 108 right, 87 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.3).

% 390 right, 537 wrong
v(V, _, _, _) :-
    verb_lemma(V, have),
    weight(0.3).

% 15 right, 3 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200647094'),  % measure, mensurate, measure_out
    weight(0.3).

% 183 right, 339 wrong
v(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.3).

% 150 right, 163 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100575741'),  % work
    weight(0.3).

% 83 right, 108 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.299).

% 20 right, 6 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200974367'),  % announce, denote
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.299).

% 83 right, 138 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.299).

% 68 right, 59 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.299).

% 11 right, 3 wrong
n(V, N1, _, _) :-
    lower_case(V, raised),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.299).

% 120 right, 103 wrong
n(V, N1, _, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.298).

% 16 right, 5 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.298).

% 30 right, 7 wrong
n(V, N1, _, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.298).

% 74 right, 45 wrong
v(V, N1, with, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.298).

% 44 right, 46 wrong
n(V, _, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.298).

% 82 right, 29 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.298).

% 83 right, 35 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, communication),
    weight(0.298).

% 124 right, 79 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100026192'),  % feeling
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.298).

% 194 right, 70 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200974367'),  % announce, denote
    weight(0.298).

% 21 right, 15 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.297).

% 27 right, 80 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.297).

% 15 right, 1 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '109178821'),  % rational_motive
    weight(0.297).

% 62 right, 13 wrong
n(_, N1, _, N2) :-
    lower_case(N1, value),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.297).

% 67 right, 167 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N1, possession),
    weight(0.297).

% 112 right, 148 wrong
v(_, _, _, N2) :-
    word_shape(N2, capitals),
    weight(0.297).

% 47 right, 75 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100199130'),  % change_of_state
    weight(0.297).

% 169 right, 244 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113809207'),  % part, portion, component_part, component, constituent
    weight(0.296).

% 75 right, 137 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200802318'),  % permit, allow, let, countenance
    weight(0.296).

% 157 right, 102 wrong
n(V, _, _, _) :-
    verb_lemma(V, give),
    weight(0.296).

% 88 right, 62 wrong
n(V, _, _, N2) :-
    verb_class(V, emotion),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.296).

% 62 right, 34 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.296).

% 72 right, 26 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.296).

% 24 right, 6 wrong
n(V, _, _, N2) :-
    verb_lemma(V, increase),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.295).

% 124 right, 17 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '202604760'),  % be
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.295).

% 474 right, 691 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.295).

% 36 right, 16 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.295).

% 58 right, 18 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.295).

% 14 right, 43 wrong
v(_, N1, _, _) :-
    lower_case(N1, gain),
    weight(0.295).

% 61 right, 27 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.295).

% 31 right, 16 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, investment),
    weight(0.294).

% 4 right, 3 wrong
v(_, N1, since, _) :-
    noun_lemma(N1, the),
    weight(0.294).

% 42 right, 75 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202452885'),  % prevent, forestall, foreclose, preclude, forbid
    weight(0.294).

% 149 right, 205 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.294).

% 107 right, 11 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113583724'),  % unit_of_measurement, unit
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.294).

% 348 right, 489 wrong
v(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.294).

% 35 right, 12 wrong
n(V, _, _, _) :-
    lower_case(V, announced),
    weight(0.294).

% 150 right, 69 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    noun_class(N2, possession),
    weight(0.294).

% 108 right, 79 wrong
n(_, N1, on, _) :-
    noun_class(N1, act),
    weight(0.294).

% 1472 right, 1200 wrong
n(_, _, _, N2) :-
    word_shape(N2, name),
    weight(0.294).

% 14 right, 26 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.294).

% 96 right, 82 wrong
n(V, _, _, _) :-
    lower_case(V, make),
    weight(0.294).

% 16 right, 22 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    noun_class(N2, attribute),
    weight(0.293).

% 236 right, 382 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.293).

% 189 right, 386 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '104916342'),  % property
    weight(0.293).

% 17 right, 5 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '202204692'),  % own, have, possess
    weight(0.293).

% 1541 right, 1358 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.293).

% 96 right, 86 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108544813'),  % country, state, land
    weight(0.293).

% 68 right, 64 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.293).

% 58 right, 124 wrong
v(_, N1, _, N2) :-
    noun_class(N1, process),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.292).

% 19 right, 12 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    weight(0.292).

% 178 right, 303 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.292).

% 118 right, 72 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N2, group),
    weight(0.292).

% 31 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '113577171'),  % system_of_measurement, metric
    weight(0.292).

% 8 right, 3 wrong
n(V, N1, on, _) :-
    verb_lemma(V, raise),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.292).

% 35 right, 12 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202423183'),  % let, allow, permit
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.291).

% 124 right, 51 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.291).

% 235 right, 404 wrong
v(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.291).

% 325 right, 214 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.291).

% 130 right, 126 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    weight(0.291).

% 43 right, 87 wrong
v(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.291).

% 25 right, 34 wrong
n(V, N1, with, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.291).

% 123 right, 89 wrong
v(V, N1, on, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.29).

% 92 right, 129 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.29).

% 11 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '109335916'),  % landmass, land_mass
    weight(0.29).

% 22 right, 31 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.29).

% 93 right, 97 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100002452'),  % thing
    weight(0.29).

% 168 right, 202 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.29).

% 28 right, 11 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105701944'),  % basic_cognitive_process
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.29).

% 58 right, 38 wrong
n(V, N1, _, _) :-
    verb_lemma(V, take),
    noun_class(N1, act),
    weight(0.29).

% 9 right, 12 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.29).

% 23 right, 28 wrong
v(V, _, for, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.289).

% 65 right, 28 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201010118'),  % declare
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.289).

% 13 right, 21 wrong
n(V, N1, _, _) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.289).

% 21 right, 7 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.289).

% 11 right, 3 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202204692'),  % own, have, possess
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.288).

% 100 right, 70 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    weight(0.288).

% 98 right, 114 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.288).

% 169 right, 358 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.288).

% 12 right, 1 wrong
v(_, N1, against, _) :-
    noun_class(N1, possession),
    weight(0.287).

% 47 right, 101 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.287).

% 121 right, 237 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113920835'),  % condition, status
    weight(0.287).

% 29 right, 33 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '106365467'),  % matter
    weight(0.287).

% 487 right, 332 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.286).

% 20 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    noun_class(N1, communication),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.286).

% 290 right, 153 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.286).

% 189 right, 181 wrong
n(V, _, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.286).

% 7 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104202417'),  % shop, store
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.286).

% 112 right, 233 wrong
n(V, _, in, _) :-
    verb_class(V, contact),
    weight(0.285).

% 50 right, 41 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    lower_case(N1, million),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.285).

% 13 right, 6 wrong
n(V, _, _, _) :-
    verb_lemma(V, say),
    weight(0.285).

% 135 right, 69 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.285).

% 35 right, 27 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '113275847'),  % cost
    weight(0.285).

% 323 right, 474 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.285).

% 72 right, 104 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '103129123'),  % creation
    weight(0.285).

% 2883 right, 990 wrong
n(V, _, _, _) :-
    verb_class(V, stative),
    weight(0.285).

% 10 right, 3 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, find),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.285).

% 87 right, 45 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100001740'),  % entity
    word_shape(N2, name),
    weight(0.284).

% 13 right, 6 wrong
n(V, _, for, _) :-
    verb_lemma(V, take),
    weight(0.284).

% 62 right, 19 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201010118'),  % declare
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.284).

% 11 right, 6 wrong
n(V, N1, with, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.284).

% 132 right, 148 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.284).

% 96 right, 38 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.284).

% 629 right, 405 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.284).

% 78 right, 82 wrong
v(V, N1, on, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.283).

% 74 right, 81 wrong
n(V, _, on, _) :-
    verb_class(V, communication),
    weight(0.283).

% 557 right, 797 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.283).

% 23 right, 32 wrong
n(V, _, for, _) :-
    verb_lemma(V, provide),
    weight(0.282).

% 54 right, 21 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, decline),
    weight(0.282).

% 308 right, 107 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.282).

% 156 right, 14 wrong
n(_, N1, _, _) :-
    lower_case(N1, part),
    weight(0.282).

% 23 right, 38 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100021265'),  % food, nutrient
    weight(0.282).

% 8 right, 2 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202204692'),  % own, have, possess
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.282).

% 258 right, 402 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.282).

% 16 right, 32 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.282).

% 276 right, 282 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.282).

% 26 right, 34 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.281).

% 6 right, 19 wrong
v(V, N1, for, _) :-
    verb_class(V, contact),
    noun_class(N1, cognition),
    weight(0.281).

% 244 right, 320 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    word_shape(N2, name),
    weight(0.281).

% 22 right, 27 wrong
n(V, N1, to, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.281).

% 27 right, 12 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N1, '113920835'),  % condition, status
    weight(0.281).

% 229 right, 337 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.281).

% 31 right, 23 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    word_shape(N2, name),
    weight(0.28).

% 158 right, 256 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    noun_class(N2, act),
    weight(0.28).

% 96 right, 206 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.28).

% 22 right, 14 wrong
n(V, _, _, _) :-
    verb_lemma(V, meet),
    weight(0.28).

% 188 right, 210 wrong
v(V, N1, _, _) :-
    verb_lemma(V, make),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.28).

% 62 right, 74 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '106634376'),  % information, info
    weight(0.279).

% 103 right, 80 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.279).

% 67 right, 117 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, attribute),
    weight(0.279).

% 29 right, 17 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106193203'),  % attitude, mental_attitude
    weight(0.279).

% 153 right, 36 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.279).

% 14 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201974062'),  % raise, lift, elevate, get_up, bring_up
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.279).

% 208 right, 227 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '106349220'),  % written_communication, written_language, black_and_white
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.279).

% 799 right, 1389 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.278).

% 15 right, 13 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '103183080'),  % device
    word_shape(N2, name),
    weight(0.278).

% 244 right, 169 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, group),
    weight(0.278).

% 86 right, 42 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, act),
    weight(0.278).

% 163 right, 190 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '107942152'),  % people
    weight(0.278).

% 29 right, 18 wrong
n(V, _, _, N2) :-
    word_shape(V, name),
    word_shape(N2, name),
    weight(0.278).

% 42 right, 38 wrong
n(_, N1, for, _) :-
    noun_class(N1, time),
    weight(0.278).

% 58 right, 68 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '101113068'),  % selling, merchandising, marketing
    weight(0.277).

% 117 right, 66 wrong
n(V, N1, for, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.277).

% 973 right, 1041 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.277).

% 16 right, 10 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108655464'),  % American_state
    weight(0.276).

% 68 right, 28 wrong
v(V, _, to, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.276).

% 29 right, 10 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '109898892'),  % case
    weight(0.276).

% 1107 right, 1073 wrong
v(V, _, _, _) :-
    verb_class(V, social),
    weight(0.276).

% 48 right, 30 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.276).

% 10 right, 31 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.276).

% 30 right, 73 wrong
v(V, _, _, _) :-
    lower_case(V, posted),
    weight(0.276).

% 645 right, 526 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    weight(0.276).

% 38 right, 44 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.275).

% 84 right, 55 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202202384'),  % keep, hold_on
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.275).

% 109 right, 72 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.275).

% 124 right, 52 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N1, quantity),
    weight(0.275).

% 280 right, 519 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.274).

% 39 right, 33 wrong
v(_, _, in, N2) :-
    word_shape(N2, capitals),
    weight(0.274).

% 96 right, 38 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.274).

% 42 right, 14 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, quantity),
    weight(0.274).

% 158 right, 125 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_class(N2, communication),
    weight(0.274).

% 35 right, 15 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.273).

% 185 right, 149 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    noun_class(N1, communication),
    weight(0.273).

% 400 right, 224 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.273).

% 45 right, 33 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.272).

% 106 right, 70 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.272).

% 1439 right, 1133 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    word_shape(N2, name),
    weight(0.272).

% 16 right, 12 wrong
n(V, N1, to, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.272).

% 28 right, 22 wrong
v(V, _, for, N2) :-
    verb_class(V, social),
    noun_class(N2, act),
    weight(0.272).

% 58 right, 33 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '105833840'),  % idea, thought
    weight(0.272).

% 148 right, 64 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.272).

% 12 right, 8 wrong
n(_, N1, _, _) :-
    lower_case(N1, letter),
    weight(0.271).

% 1389 right, 647 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.271).

% 22 right, 23 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.271).

% 54 right, 22 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202240481'),  % seek
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.271).

% 42 right, 8 wrong
v(V, _, at, _) :-
    verb_class(V, motion),
    weight(0.271).

% 29 right, 16 wrong
n(V, _, for, _) :-
    verb_class(V, perception),
    weight(0.271).

% 184 right, 156 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202257370'),  % exchange, change, interchange
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.271).

% 43 right, 61 wrong
v(V, N1, _, _) :-
    verb_lemma(V, take),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.271).

% 76 right, 92 wrong
n(_, N1, for, _) :-
    noun_class(N1, artifact),
    weight(0.271).

% 14 right, 3 wrong
n(V, N1, for, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.271).

% 61 right, 21 wrong
n(V, N1, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.27).

% 64 right, 23 wrong
n(_, N1, _, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.27).

% 32 right, 26 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    word_shape(N2, name),
    weight(0.27).

% 25 right, 11 wrong
n(V, _, for, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.27).

% 28 right, 20 wrong
n(V, N1, _, N2) :-
    lower_case(V, making),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.27).

% 16 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200612841'),  % suppress, repress
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.27).

% 32 right, 174 wrong
n(V, _, to, _) :-
    verb_class(V, contact),
    weight(0.269).

% 30 right, 24 wrong
n(V, N1, to, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.269).

% 67 right, 145 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.269).

% 103 right, 184 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.269).

% 29 right, 27 wrong
v(V, N1, _, _) :-
    verb_class(V, competition),
    noun_class(N1, communication),
    weight(0.269).

% 295 right, 513 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.269).

% 289 right, 205 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.268).

% 27 right, 36 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.268).

% 33 right, 77 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201356370'),  % affix, stick_on
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.268).

% 202 right, 221 wrong
v(_, N1, _, _) :-
    lower_case(N1, million),
    weight(0.268).

% 490 right, 188 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.268).

% 108 right, 126 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    noun_class(N1, quantity),
    weight(0.268).

% 60 right, 53 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    noun_class(N2, quantity),
    weight(0.268).

% 96 right, 43 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200697589'),  % decide, make_up_one's_mind, determine
    weight(0.267).

% 21 right, 5 wrong
v(V, _, for, _) :-
    verb_class(V, consumption),
    weight(0.267).

% 31 right, 14 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    noun_class(N1, act),
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.267).

% 29 right, 11 wrong
n(V, _, _, _) :-
    lower_case(V, expects),
    weight(0.267).

% 154 right, 56 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.267).

% 429 right, 580 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.267).

% 1034 right, 672 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.267).

% 162 right, 244 wrong
n(V, _, in, _) :-
    verb_class(V, social),
    weight(0.267).

% 285 right, 359 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108552138'),  % district, territory, territorial_dominion, dominion
    weight(0.267).

% 629 right, 310 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.267).

% 192 right, 523 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105835747'),  % concept, conception, construct
    weight(0.267).

% 82 right, 73 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.267).

% 36 right, 30 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '109605289'),  % adult, grownup
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.267).

% 1446 right, 918 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.267).

% 299 right, 214 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    lower_case(N2, million),
    weight(0.266).

% 54 right, 23 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202452885'),  % prevent, forestall, foreclose, preclude, forbid
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.266).

% 6 right, 31 wrong
n(V, N1, to, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.266).

% 1036 right, 1063 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.265).

% 180 right, 268 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    weight(0.265).

% 198 right, 192 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.265).

% 53 right, 148 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.265).

% 17 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202296726'),  % offer
    noun_class(N1, cognition),
    weight(0.265).

% 1550 right, 1117 wrong
n(_, _, _, N2) :-
    noun_class(N2, group),
    weight(0.265).

% 26 right, 35 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200137313'),  % affect, impact, bear_upon, bear_on, touch_on, touch
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.265).

% 74 right, 104 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '109632518'),  % worker
    weight(0.264).

% 251 right, 250 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, communication),
    weight(0.264).

% 343 right, 101 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(0.264).

% 136 right, 75 wrong
v(_, N1, for, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.263).

% 138 right, 167 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.263).

% 118 right, 47 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202238085'),  % obtain
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.263).

% 26 right, 18 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '104916342'),  % property
    weight(0.263).

% 1491 right, 575 wrong
v(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.263).

% 154 right, 203 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.263).

% 34 right, 40 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200153263'),  % increase
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.263).

% 356 right, 572 wrong
v(V, N1, _, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.262).

% 304 right, 162 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    noun_class(N1, act),
    weight(0.262).

% 45 right, 51 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, event),
    weight(0.262).

% 19 right, 18 wrong
v(V, _, with, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.262).

% 28 right, 50 wrong
n(V, _, in, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.262).

% 175 right, 174 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.262).

% 113 right, 41 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    noun_class(N2, quantity),
    weight(0.261).

% 20 right, 6 wrong
n(V, N1, _, _) :-
    lower_case(V, announced),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.261).

% 7 right, 4 wrong
n(_, N1, into, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.261).

% 85 right, 238 wrong
n(V, _, in, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.261).

% 2715 right, 902 wrong
n(V, _, _, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.261).

% 22 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200588888'),  % understand
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.261).

% 15 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.261).

% 358 right, 374 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.26).

% 24 right, 40 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.26).

% 17 right, 24 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    noun_class(N2, state),
    weight(0.26).

% 18 right, 25 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200939857'),  % clarify, clear_up, elucidate
    weight(0.26).

% 66 right, 87 wrong
v(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.26).

% 7 right, 15 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201205696'),  % touch, adjoin, meet, contact
    weight(0.26).

% 9 right, 6 wrong
n(V, _, with, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.259).

% 28 right, 9 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '109898892'),  % case
    weight(0.259).

% 257 right, 302 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.259).

% 10 right, 4 wrong
n(V, N1, from, _) :-
    verb_class(V, social),
    noun_class(N1, communication),
    weight(0.259).

% 155 right, 775 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_lemma(N2, real_number),
    weight(0.259).

% 23 right, 78 wrong
n(V, _, to, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    weight(0.258).

% 18 right, 21 wrong
n(_, N1, on, _) :-
    noun_class(N1, time),
    weight(0.258).

% 34 right, 56 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.258).

% 270 right, 301 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.258).

% 149 right, 184 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    noun_class(N2, communication),
    weight(0.258).

% 187 right, 83 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.258).

% 187 right, 166 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, location),
    weight(0.258).

% 7 right, 0 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.258).

% 39 right, 73 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.258).

% 51 right, 20 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100020827'),  % matter
    weight(0.258).

% 50 right, 98 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    weight(0.258).

% 44 right, 38 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.258).

% 31 right, 22 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '101184814'),  % proceeding, legal_proceeding, proceedings
    weight(0.257).

% 51 right, 49 wrong
v(V, _, on, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    weight(0.257).

% 156 right, 136 wrong
v(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.257).

% 5 right, 7 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201345109'),  % close, shut
    noun_class(N1, artifact),
    weight(0.257).

% 61 right, 22 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200697589'),  % decide, make_up_one's_mind, determine
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.256).

% 45 right, 26 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.256).

% 122 right, 76 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, communication),
    weight(0.256).

% 533 right, 316 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.256).

% 6 right, 4 wrong
n(V, _, to, _) :-
    verb_lemma(V, get),
    weight(0.256).

% 122 right, 60 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.256).

% 30 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108673395'),  % tract, piece_of_land, piece_of_ground, parcel_of_land, parcel
    weight(0.256).

% 12 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '103082979'),  % computer, computing_machine, computing_device, data_processor, electronic_computer, information_processing_system
    weight(0.256).

% 81 right, 56 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.256).

% 80 right, 39 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202287789'),  % lose
    weight(0.256).

% 32 right, 10 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.256).

% 86 right, 28 wrong
v(V, _, to, _) :-
    verb_class(V, cognition),
    weight(0.255).

% 93 right, 46 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201825237'),  % desire, want
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.255).

% 233 right, 159 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200153263'),  % increase
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.255).

% 547 right, 624 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.255).

% 2627 right, 824 wrong
n(V, N1, _, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.254).

% 23 right, 14 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '103129123'),  % creation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.254).

% 10 right, 13 wrong
n(_, N1, in, _) :-
    noun_class(N1, object),
    weight(0.254).

% 135 right, 14 wrong
n(_, N1, in, N2) :-
    noun_class(N1, quantity),
    noun_class(N2, possession),
    weight(0.254).

% 114 right, 155 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.254).

% 7 right, 10 wrong
n(V, _, to, _) :-
    lower_case(V, made),
    weight(0.254).

% 84 right, 125 wrong
v(V, _, for, _) :-
    verb_class(V, change),
    weight(0.254).

% 190 right, 275 wrong
v(V, N1, _, _) :-
    verb_class(V, change),
    noun_class(N1, act),
    weight(0.254).

% 31 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '105833840'),  % idea, thought
    weight(0.253).

% 8 right, 2 wrong
n(V, _, on, _) :-
    likely_verb_sense(V, '200752764'),  % request, bespeak, call_for, quest
    weight(0.253).

% 59 right, 87 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.253).

% 14 right, 3 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.253).

% 171 right, 128 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    noun_class(N2, communication),
    weight(0.253).

% 91 right, 403 wrong
n(_, N1, _, N2) :-
    word_shape(N1, name),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.253).

% 138 right, 162 wrong
v(V, N1, _, N2) :-
    verb_class(V, social),
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.252).

% 13 right, 28 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105926676'),  % representation, mental_representation, internal_representation
    weight(0.252).

% 1020 right, 580 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.252).

% 60 right, 87 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    noun_class(N2, communication),
    weight(0.252).

% 101 right, 57 wrong
v(_, _, from, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.251).

% 87 right, 52 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202441022'),  % control, command
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.251).

% 38 right, 35 wrong
v(V, N1, _, _) :-
    lower_case(V, made),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.251).

% 71 right, 52 wrong
v(_, N1, to, _) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    weight(0.251).

% 89 right, 41 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.251).

% 77 right, 21 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105682570'),  % curiosity, wonder
    weight(0.251).

% 35 right, 15 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100037396'),  % action
    weight(0.25).

% 117 right, 106 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.25).

% 40 right, 17 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.25).

% 6 right, 19 wrong
n(V, _, _, _) :-
    verb_lemma(V, go),
    weight(0.25).

% 22 right, 18 wrong
n(V, _, on, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.25).

% 27 right, 13 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.25).

% 7 right, 6 wrong
n(V, _, from, _) :-
    verb_class(V, creation),
    weight(0.25).

% 102 right, 148 wrong
v(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.25).

% 92 right, 58 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.25).

% 6 right, 8 wrong
n(_, _, over, N2) :-
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.25).

% 42 right, 35 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.25).

% 6 right, 8 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '108654360'),  % state, province
    weight(0.25).

% 248 right, 366 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.25).

% 23 right, 35 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.249).

% 138 right, 119 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.249).

% 29 right, 15 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105123416'),  % extent
    weight(0.249).

% 68 right, 84 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.249).

% 4 right, 3 wrong
n(_, _, on, N2) :-
    noun_lemma(N2, the),
    weight(0.249).

% 19 right, 14 wrong
v(V, N1, _, _) :-
    lower_case(V, make),
    noun_class(N1, possession),
    weight(0.248).

% 15 right, 14 wrong
n(V, _, with, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.248).

% 229 right, 79 wrong
v(_, N1, as, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.248).

% 7 right, 1 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, quantity),
    likely_noun_sense(N2, '113604718'),  % monetary_unit
    weight(0.248).

% 366 right, 1713 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.248).

% 602 right, 1197 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.247).

% 86 right, 192 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    word_shape(N2, name),
    weight(0.247).

% 10 right, 4 wrong
n(V, _, _, N2) :-
    lower_case(V, takes),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.247).

% 46 right, 177 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    noun_class(N2, possession),
    weight(0.247).

% 173 right, 138 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.247).

% 86 right, 90 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.247).

% 7 right, 7 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202530167'),  % try, seek, attempt, essay, assay
    weight(0.247).

% 18 right, 23 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201108148'),  % get_the_better_of, overcome, defeat
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.247).

% 12 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '103259505'),  % dwelling, home, domicile, abode, habitation, dwelling_house
    weight(0.247).

% 3 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '107938773'),  % arrangement
    weight(0.247).

% 141 right, 161 wrong
v(V, N1, _, N2) :-
    verb_class(V, social),
    noun_class(N1, act),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.247).

% 54 right, 57 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    noun_class(N2, communication),
    weight(0.246).

% 1739 right, 1771 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.246).

% 21 right, 21 wrong
v(V, _, _, _) :-
    verb_lemma(V, run),
    weight(0.246).

% 139 right, 112 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.246).

% 58 right, 7 wrong
n(V, N1, _, _) :-
    verb_lemma(V, name),
    likely_noun_sense(N1, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.246).

% 82 right, 52 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.246).

% 756 right, 716 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.246).

% 49 right, 21 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200730052'),  % think_of, have_in_mind, mean
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.245).

% 85 right, 130 wrong
v(_, N1, _, _) :-
    noun_class(N1, feeling),
    weight(0.245).

% 18 right, 8 wrong
n(V, _, for, N2) :-
    verb_class(V, communication),
    noun_class(N2, group),
    weight(0.245).

% 200 right, 64 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.245).

% 93 right, 83 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, group),
    weight(0.245).

% 26 right, 15 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    word_shape(N2, name),
    weight(0.245).

% 115 right, 97 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113258362'),  % net_income, net, net_profit, lucre, profit, profits, earnings
    weight(0.245).

% 19 right, 14 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105616246'),  % ability, power
    weight(0.245).

% 16 right, 56 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.245).

% 33 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202137132'),  % show
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.244).

% 149 right, 126 wrong
v(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.244).

% 527 right, 452 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.244).

% 13 right, 25 wrong
n(_, N1, into, _) :-
    noun_class(N1, act),
    weight(0.243).

% 24 right, 26 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201759326'),  % arouse, elicit, enkindle, kindle, evoke, fire, raise, provoke
    weight(0.243).

% 16 right, 5 wrong
n(V, N1, in, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.243).

% 69 right, 186 wrong
n(V, _, to, _) :-
    verb_class(V, communication),
    weight(0.243).

% 55 right, 19 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107290905'),  % beginning
    weight(0.243).

% 80 right, 41 wrong
n(V, N1, _, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.243).

% 306 right, 144 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.243).

% 56 right, 177 wrong
n(V, N1, from, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.243).

% 204 right, 291 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.243).

% 34 right, 10 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105670710'),  % concern
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.243).

% 12 right, 4 wrong
n(V, N1, in, _) :-
    verb_class(V, social),
    noun_class(N1, state),
    weight(0.243).

% 136 right, 141 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.242).

% 157 right, 43 wrong
n(V, N1, to, _) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.242).

% 66 right, 29 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113285176'),  % share, portion, part, percentage
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.242).

% 11 right, 8 wrong
n(_, _, from, N2) :-
    likely_noun_sense(N2, '101113068'),  % selling, merchandising, marketing
    weight(0.242).

% 247 right, 188 wrong
n(V, N1, in, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.242).

% 72 right, 72 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113604718'),  % monetary_unit
    weight(0.242).

% 113 right, 224 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.241).

% 88 right, 42 wrong
n(V, N1, in, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.241).

% 90 right, 72 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.241).

% 21 right, 8 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '106470073'),  % document, written_document, papers
    weight(0.241).

% 77 right, 40 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.241).

% 21 right, 15 wrong
n(_, _, over, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.241).

% 1668 right, 357 wrong
n(V, N1, _, _) :-
    verb_lemma(V, be),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.241).

% 212 right, 244 wrong
n(_, _, _, N2) :-
    noun_class(N2, relation),
    weight(0.241).

% 99 right, 28 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202376958'),  % interact
    noun_class(N1, attribute),
    weight(0.24).

% 84 right, 56 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.24).

% 153 right, 138 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.24).

% 36 right, 42 wrong
v(V, N1, in, _) :-
    verb_class(V, change),
    noun_class(N1, act),
    weight(0.24).

% 14 right, 5 wrong
n(V, N1, _, N2) :-
    verb_class(V, competition),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.24).

% 87 right, 99 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.239).

% 845 right, 447 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.239).

% 45 right, 79 wrong
n(_, _, to, N2) :-
    noun_class(N2, communication),
    weight(0.239).

% 8 right, 9 wrong
n(_, N1, _, _) :-
    lower_case(N1, employees),
    weight(0.239).

% 107 right, 60 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    noun_class(N1, cognition),
    weight(0.239).

% 83 right, 124 wrong
n(V, _, in, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.239).

% 50 right, 98 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201825237'),  % desire, want
    weight(0.239).

% 37 right, 22 wrong
n(_, _, by, N2) :-
    noun_class(N2, group),
    weight(0.238).

% 36 right, 16 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.238).

% 19 right, 9 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, group),
    weight(0.238).

% 73 right, 173 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, artifact),
    weight(0.238).

% 1117 right, 1251 wrong
n(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.238).

% 25 right, 16 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200588888'),  % understand
    weight(0.238).

% 31 right, 33 wrong
v(V, _, _, _) :-
    lower_case(V, bought),
    weight(0.237).

% 173 right, 166 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.237).

% 49 right, 41 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, location),
    weight(0.237).

% 25 right, 43 wrong
v(V, _, _, _) :-
    verb_lemma(V, create),
    weight(0.237).

% 106 right, 22 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.237).

% 210 right, 106 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113583724'),  % unit_of_measurement, unit
    weight(0.237).

% 21 right, 12 wrong
n(V, N1, _, _) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.237).

% 26 right, 9 wrong
n(V, N1, for, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.236).

% 24 right, 8 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108053576'),  % institution, establishment
    weight(0.236).

% 10 right, 8 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.236).

% 660 right, 513 wrong
v(_, _, _, N2) :-
    noun_class(N2, location),
    weight(0.236).

% 84 right, 93 wrong
n(V, _, for, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.236).

% 67 right, 56 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202242464'),  % sell
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.236).

% 221 right, 321 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.236).

% 219 right, 254 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    noun_class(N1, act),
    weight(0.236).

% 51 right, 13 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.236).

% 72 right, 90 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100002452'),  % thing
    weight(0.236).

% 170 right, 243 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '107160883'),  % speech_act
    weight(0.236).

% 905 right, 689 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    weight(0.235).

% 467 right, 451 wrong
v(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.235).

% 161 right, 127 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    weight(0.235).

% 6 right, 4 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202144835'),  % hide, conceal
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.235).

% 2357 right, 2222 wrong
v(V, _, _, _) :-
    verb_class(V, possession),
    weight(0.235).

% 220 right, 193 wrong
v(_, _, on, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.235).

% 1883 right, 1471 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.235).

% 73 right, 68 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, group),
    weight(0.235).

% 33 right, 12 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200752764'),  % request, bespeak, call_for, quest
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.235).

% 61 right, 32 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.234).

% 18 right, 6 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200730052'),  % think_of, have_in_mind, mean
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.234).

% 7 right, 18 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    word_shape(N1, name),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.234).

% 103 right, 204 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    word_shape(N2, name),
    weight(0.234).

% 401 right, 230 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    word_shape(N2, name),
    weight(0.234).

% 27 right, 60 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N1, relation),
    weight(0.234).

% 12 right, 6 wrong
n(V, _, _, N2) :-
    lower_case(V, make),
    noun_class(N2, communication),
    weight(0.234).

% 123 right, 121 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.233).

% 216 right, 407 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.233).

% 62 right, 58 wrong
n(V, _, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.233).

% 45 right, 24 wrong
v(V, _, _, _) :-
    lower_case(V, set),
    weight(0.233).

% 50 right, 39 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200345761'),  % get_down, begin, get, start_out, start, set_about, set_out, commence
    weight(0.233).

% 9 right, 5 wrong
n(V, _, on, _) :-
    verb_lemma(V, raise),
    weight(0.233).

% 90 right, 137 wrong
v(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.232).

% 284 right, 456 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.232).

% 17 right, 39 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.232).

% 65 right, 42 wrong
v(V, _, in, N2) :-
    verb_class(V, change),
    word_shape(N2, name),
    weight(0.232).

% 354 right, 61 wrong
v(_, N1, at, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.232).

% 27 right, 21 wrong
v(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.232).

% 18 right, 12 wrong
v(_, N1, with, N2) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.231).

% 82 right, 177 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    noun_class(N2, act),
    weight(0.231).

% 44 right, 11 wrong
v(_, _, since, _) :-
    weight(0.231).

% 89 right, 48 wrong
n(V, N1, for, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.23).

% 37 right, 19 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202207206'),  % buy, purchase
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.23).

% 115 right, 49 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, artifact),
    weight(0.23).

% 10 right, 5 wrong
n(V, N1, on, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    noun_class(N1, communication),
    weight(0.23).

% 15 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.23).

% 81 right, 77 wrong
n(V, _, on, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.23).

% 68 right, 29 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.23).

% 32 right, 25 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '113275847'),  % cost
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.229).

% 86 right, 49 wrong
v(_, _, from, N2) :-
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.229).

% 6 right, 11 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '103748162'),  % mercantile_establishment, retail_store, sales_outlet, outlet
    weight(0.229).

% 23 right, 33 wrong
v(V, _, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.229).

% 13 right, 11 wrong
n(V, _, from, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.229).

% 10 right, 5 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201759326'),  % arouse, elicit, enkindle, kindle, evoke, fire, raise, provoke
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.229).

% 434 right, 87 wrong
v(_, _, at, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.229).

% 42 right, 51 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    weight(0.229).

% 105 right, 46 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.229).

% 28 right, 24 wrong
n(V, _, on, _) :-
    likely_verb_sense(V, '202199590'),  % give
    weight(0.229).

% 75 right, 21 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.228).

% 93 right, 36 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.228).

% 14 right, 9 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    lower_case(N2, year),
    weight(0.228).

% 54 right, 188 wrong
v(_, N1, _, N2) :-
    noun_class(N1, person),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.228).

% 81 right, 71 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.228).

% 175 right, 157 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    noun_class(N2, act),
    weight(0.228).

% 38 right, 26 wrong
n(V, _, _, N2) :-
    lower_case(V, had),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.228).

% 45 right, 12 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.228).

% 26 right, 28 wrong
n(V, N1, for, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.228).

% 59 right, 87 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    word_shape(N2, name),
    weight(0.228).

% 15 right, 24 wrong
n(_, N1, _, _) :-
    lower_case(N1, stocks),
    weight(0.228).

% 436 right, 1763 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202604760'),  % be
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.228).

% 12 right, 66 wrong
n(V, _, at, _) :-
    verb_class(V, social),
    weight(0.227).

% 1696 right, 1164 wrong
n(_, _, _, N2) :-
    noun_class(N2, act),
    weight(0.227).

% 124 right, 58 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.227).

% 57 right, 67 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200146138'),  % change_state, turn
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.227).

% 466 right, 415 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.227).

% 64 right, 23 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '110069645'),  % executive, executive_director
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.227).

% 26 right, 11 wrong
n(V, _, _, N2) :-
    verb_class(V, body),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.227).

% 216 right, 77 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.226).

% 14 right, 6 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    lower_case(N2, markets),
    weight(0.226).

% 212 right, 168 wrong
n(_, N1, _, N2) :-
    lower_case(N1, million),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.226).

% 27 right, 111 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '101114824'),  % sale
    weight(0.226).

% 21 right, 25 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '107160883'),  % speech_act
    weight(0.226).

% 441 right, 297 wrong
n(_, _, _, N2) :-
    noun_class(N2, state),
    weight(0.225).

% 109 right, 125 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.225).

% 94 right, 202 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, act),
    weight(0.225).

% 52 right, 69 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    weight(0.225).

% 85 right, 47 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100037396'),  % action
    weight(0.225).

% 61 right, 146 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '113745420'),  % large_integer
    weight(0.225).

% 79 right, 101 wrong
n(V, N1, _, _) :-
    verb_lemma(V, provide),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.225).

% 14 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    lower_case(N2, number),
    weight(0.225).

% 49 right, 24 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    noun_class(N1, communication),
    word_shape(N2, name),
    weight(0.224).

% 20 right, 9 wrong
n(V, _, _, _) :-
    lower_case(V, create),
    weight(0.224).

% 21 right, 10 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.224).

% 8 right, 6 wrong
n(_, _, _, N2) :-
    lower_case(N2, operation),
    weight(0.224).

% 87 right, 134 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100026192'),  % feeling
    weight(0.223).

% 101 right, 86 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.223).

% 37 right, 96 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.223).

% 304 right, 511 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.223).

% 62 right, 63 wrong
v(_, _, by, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.223).

% 29 right, 48 wrong
v(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.223).

% 219 right, 104 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.223).

% 174 right, 261 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.223).

% 230 right, 178 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.223).

% 31 right, 6 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    lower_case(N1, control),
    weight(0.223).

% 42 right, 109 wrong
n(_, _, _, N2) :-
    lower_case(N2, quarter),
    weight(0.223).

% 93 right, 294 wrong
n(_, N1, as, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.223).

% 6 right, 17 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N1, state),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.222).

% 153 right, 107 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    weight(0.222).

% 738 right, 851 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.222).

% 121 right, 128 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.222).

% 67 right, 18 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.222).

% 136 right, 115 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.222).

% 77 right, 146 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.222).

% 138 right, 31 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.222).

% 33 right, 61 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.221).

% 37 right, 66 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '109605289'),  % adult, grownup
    weight(0.221).

% 92 right, 65 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.221).

% 25 right, 63 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.22).

% 53 right, 23 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.22).

% 100 right, 56 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.22).

% 401 right, 467 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.22).

% 17 right, 14 wrong
n(V, N1, with, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.22).

% 37 right, 14 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106548671'),  % tax_return, income_tax_return, return
    weight(0.22).

% 206 right, 87 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_lemma(N2, corporation),
    weight(0.22).

% 111 right, 39 wrong
v(V, _, with, _) :-
    verb_class(V, social),
    weight(0.22).

% 541 right, 619 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.219).

% 197 right, 91 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100007347'),  % causal_agent, cause, causal_agency
    word_shape(N2, name),
    weight(0.219).

% 216 right, 202 wrong
n(V, _, _, _) :-
    verb_lemma(V, make),
    weight(0.219).

% 126 right, 12 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200923793'),  % indicate, point, designate, show
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.219).

% 121 right, 48 wrong
n(_, N1, in, N2) :-
    noun_class(N1, event),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.219).

% 73 right, 107 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.219).

% 169 right, 75 wrong
v(_, N1, with, _) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.219).

% 51 right, 19 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.219).

% 37 right, 17 wrong
v(V, _, against, _) :-
    verb_class(V, communication),
    weight(0.219).

% 23 right, 9 wrong
v(V, _, _, N2) :-
    verb_class(V, contact),
    word_shape(N2, pronoun),
    weight(0.219).

% 27 right, 13 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100162632'),  % decision, determination, conclusion
    weight(0.218).

% 317 right, 162 wrong
v(_, N1, from, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.218).

% 30 right, 12 wrong
v(V, _, from, _) :-
    verb_class(V, competition),
    weight(0.218).

% 269 right, 336 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.218).

% 38 right, 45 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.218).

% 23 right, 7 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.218).

% 49 right, 77 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.218).

% 124 right, 86 wrong
v(V, _, _, _) :-
    lower_case(V, buy),
    weight(0.218).

% 131 right, 95 wrong
v(_, _, _, N2) :-
    noun_class(N2, feeling),
    weight(0.218).

% 85 right, 23 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113576355'),  % indefinite_quantity
    weight(0.217).

% 59 right, 75 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, possession),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.217).

% 163 right, 222 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.217).

% 36 right, 55 wrong
v(V, N1, for, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.217).

% 177 right, 409 wrong
n(_, _, from, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.217).

% 173 right, 115 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, communication),
    weight(0.217).

% 18 right, 12 wrong
n(V, _, at, _) :-
    verb_lemma(V, take),
    weight(0.217).

% 7 right, 8 wrong
n(V, _, as, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.216).

% 203 right, 334 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113920835'),  % condition, status
    weight(0.216).

% 372 right, 272 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    word_shape(N2, name),
    weight(0.216).

% 191 right, 150 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108189659'),  % unit, social_unit
    weight(0.216).

% 57 right, 71 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.216).

% 19 right, 35 wrong
n(V, _, _, N2) :-
    verb_lemma(V, take),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.216).

% 6 right, 7 wrong
n(V, N1, as, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.216).

% 26 right, 9 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.215).

% 7 right, 4 wrong
n(V, _, _, N2) :-
    lower_case(V, taking),
    word_shape(N2, name),
    weight(0.215).

% 148 right, 135 wrong
v(V, _, for, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.215).

% 156 right, 194 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    word_shape(N2, name),
    weight(0.215).

% 206 right, 422 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.214).

% 11 right, 7 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '109605289'),  % adult, grownup
    weight(0.214).

% 513 right, 350 wrong
n(V, _, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.214).

% 52 right, 41 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, attribute),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.214).

% 74 right, 84 wrong
n(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.214).

% 31 right, 6 wrong
n(_, N1, on, N2) :-
    noun_class(N1, communication),
    noun_class(N2, act),
    weight(0.214).

% 28 right, 44 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(0.214).

% 8 right, 14 wrong
v(V, N1, from, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.213).

% 39 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '113278375'),  % payment
    weight(0.213).

% 133 right, 109 wrong
v(V, _, for, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.213).

% 11 right, 4 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201820302'),  % enjoy, bask, relish, savor, savour
    weight(0.213).

% 41 right, 57 wrong
n(V, N1, with, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.213).

% 46 right, 28 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.213).

% 142 right, 123 wrong
v(V, _, for, _) :-
    verb_class(V, social),
    weight(0.212).

% 216 right, 65 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106479665'),  % legal_document, legal_instrument, official_document, instrument
    weight(0.212).

% 46 right, 17 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200153263'),  % increase
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.212).

% 157 right, 67 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    noun_class(N1, attribute),
    weight(0.212).

% 13 right, 106 wrong
n(V, _, to, N2) :-
    verb_class(V, possession),
    word_shape(N2, number),
    weight(0.212).

% 190 right, 127 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113815152'),  % magnitude_relation, quantitative_relation
    weight(0.212).

% 90 right, 82 wrong
v(_, _, against, _) :-
    weight(0.212).

% 15 right, 80 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201977701'),  % drop
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.212).

% 24 right, 10 wrong
n(V, N1, _, _) :-
    verb_class(V, emotion),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.212).

% 53 right, 78 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.211).

% 640 right, 506 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202199590'),  % give
    weight(0.211).

% 60 right, 39 wrong
n(V, _, for, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.211).

% 2060 right, 1512 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.211).

% 297 right, 324 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.211).

% 40 right, 36 wrong
n(_, N1, for, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.211).

% 59 right, 55 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.211).

% 155 right, 190 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    noun_class(N2, artifact),
    weight(0.211).

% 654 right, 664 wrong
n(_, N1, _, _) :-
    noun_class(N1, person),
    weight(0.21).

% 123 right, 79 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.21).

% 420 right, 343 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.21).

% 73 right, 20 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, quantity),
    weight(0.21).

% 156 right, 99 wrong
n(_, N1, _, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.21).

% 65 right, 40 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.209).

% 41 right, 23 wrong
n(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '113745420'),  % large_integer
    weight(0.209).

% 23 right, 10 wrong
n(_, N1, _, N2) :-
    noun_class(N1, relation),
    word_shape(N2, percentage),
    weight(0.209).

% 15 right, 11 wrong
n(_, N1, with, N2) :-
    noun_class(N1, relation),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.209).

% 153 right, 119 wrong
v(_, _, in, N2) :-
    noun_class(N2, communication),
    weight(0.209).

% 12 right, 5 wrong
n(_, _, at, N2) :-
    likely_noun_sense(N2, '108061042'),  % business, concern, business_concern, business_organization, business_organisation
    weight(0.209).

% 8 right, 2 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_lemma(N2, the),
    weight(0.209).

% 31 right, 26 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    word_shape(N2, name),
    weight(0.209).

% 83 right, 32 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, possession),
    weight(0.209).

% 904 right, 2788 wrong
v(V, N1, _, _) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.208).

% 94 right, 84 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.208).

% 777 right, 226 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.208).

% 182 right, 126 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.208).

% 82 right, 77 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.208).

% 166 right, 347 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108061042'),  % business, concern, business_concern, business_organization, business_organisation
    weight(0.207).

% 1535 right, 824 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113576101'),  % definite_quantity
    weight(0.207).

% 36 right, 39 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.207).

% 141 right, 26 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113333833'),  % stock
    weight(0.207).

% 46 right, 10 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.207).

% 175 right, 118 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.207).

% 106 right, 107 wrong
v(V, N1, for, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.207).

% 76 right, 78 wrong
v(V, _, _, N2) :-
    verb_class(V, consumption),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.207).

% 97 right, 185 wrong
v(V, N1, _, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.207).

% 219 right, 154 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202242464'),  % sell
    weight(0.207).

% 121 right, 56 wrong
n(V, N1, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.207).

% 117 right, 78 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.207).

% 282 right, 178 wrong
v(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.206).

% 37 right, 17 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '114408086'),  % difficulty
    weight(0.206).

% 60 right, 64 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.206).

% 81 right, 58 wrong
v(_, _, with, N2) :-
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.206).

% 229 right, 109 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.206).

% 233 right, 167 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.206).

% 616 right, 541 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.206).

% 6 right, 14 wrong
n(_, N1, _, _) :-
    lower_case(N1, service),
    weight(0.206).

% 2 right, 91 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    noun_lemma(N1, '1'),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.206).

% 33 right, 67 wrong
v(_, _, _, N2) :-
    noun_class(N2, process),
    weight(0.206).

% 113 right, 49 wrong
n(_, N1, about, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.206).

% 22 right, 9 wrong
n(V, N1, _, N2) :-
    lower_case(V, take),
    noun_class(N1, act),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.206).

% 34 right, 13 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107133701'),  % conversation
    weight(0.206).

% 228 right, 121 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.206).

% 53 right, 18 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    weight(0.205).

% 47 right, 21 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105093890'),  % degree, grade, level
    weight(0.205).

% 66 right, 237 wrong
v(_, N1, _, N2) :-
    word_shape(N1, number),
    noun_class(N2, possession),
    weight(0.205).

% 95 right, 79 wrong
n(_, _, in, N2) :-
    noun_class(N2, cognition),
    weight(0.205).

% 9 right, 2 wrong
n(V, _, _, N2) :-
    verb_lemma(V, face),
    noun_class(N2, group),
    weight(0.204).

% 68 right, 12 wrong
v(V, _, as, _) :-
    verb_class(V, social),
    weight(0.204).

% 45 right, 21 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '106479665'),  % legal_document, legal_instrument, official_document, instrument
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.204).

% 114 right, 43 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.204).

% 13 right, 3 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.204).

% 66 right, 104 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.204).

% 42 right, 32 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '104712735'),  % compatibility
    weight(0.203).

% 706 right, 1182 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.203).

% 141 right, 107 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.203).

% 877 right, 1254 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.203).

% 817 right, 422 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.203).

% 19 right, 18 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, plant),
    weight(0.203).

% 37 right, 62 wrong
v(V, _, on, _) :-
    verb_class(V, motion),
    weight(0.202).

% 32 right, 10 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    noun_class(N1, state),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.202).

% 55 right, 76 wrong
n(V, _, on, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.202).

% 37 right, 9 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '114818238'),  % compound, chemical_compound
    weight(0.202).

% 62 right, 44 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '107938773'),  % arrangement
    weight(0.201).

% 77 right, 28 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.201).

% 249 right, 205 wrong
n(V, _, in, _) :-
    verb_class(V, communication),
    weight(0.201).

% 119 right, 655 wrong
n(_, N1, _, _) :-
    word_shape(N1, digits),
    weight(0.201).

% 49 right, 253 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    noun_class(N1, relation),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.201).

% 89 right, 253 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.201).

% 9 right, 7 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '107168131'),  % command, bid, bidding, dictation
    weight(0.2).

% 15 right, 17 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '113255145'),  % income
    weight(0.2).

% 155 right, 80 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.2).

% 3 right, 16 wrong
n(_, N1, during, _) :-
    noun_class(N1, act),
    weight(0.2).

% 264 right, 298 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    noun_class(N2, act),
    weight(0.2).

% 50 right, 43 wrong
n(V, _, _, N2) :-
    lower_case(V, have),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.2).

% 326 right, 210 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.199).

% 1537 right, 1180 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.199).

% 23 right, 10 wrong
n(_, N1, against, _) :-
    noun_class(N1, communication),
    weight(0.199).

% 498 right, 84 wrong
v(_, _, in, N2) :-
    noun_class(N2, time),
    weight(0.199).

% 459 right, 763 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.199).

% 22 right, 14 wrong
n(V, _, _, N2) :-
    verb_class(V, competition),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.199).

% 63 right, 13 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100020827'),  % matter
    weight(0.199).

% 18 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    lower_case(N1, million),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.199).

% 60 right, 70 wrong
v(_, N1, in, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.198).

% 58 right, 26 wrong
n(_, N1, _, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.198).

% 281 right, 182 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106722453'),  % statement
    weight(0.198).

% 100 right, 108 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.198).

% 357 right, 187 wrong
n(_, N1, _, N2) :-
    noun_class(N1, attribute),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.198).

% 11 right, 7 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, act),
    weight(0.198).

% 91 right, 55 wrong
n(V, N1, for, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.198).

% 22 right, 40 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100079398'),  % trading
    weight(0.198).

% 17 right, 15 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.198).

% 272 right, 276 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.198).

% 10 right, 4 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108696931'),  % European_country, European_nation
    weight(0.198).

% 798 right, 919 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    weight(0.198).

% 312 right, 344 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.197).

% 97 right, 69 wrong
n(V, N1, for, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.197).

% 48 right, 38 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '107950920'),  % social_group
    weight(0.197).

% 75 right, 3 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.197).

% 19 right, 7 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200993014'),  % write
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.197).

% 238 right, 155 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.197).

% 621 right, 893 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.197).

% 76 right, 42 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201206218'),  % touch
    weight(0.197).

% 393 right, 145 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.197).

% 10 right, 6 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, post),
    weight(0.197).

% 19 right, 6 wrong
n(_, N1, in, _) :-
    noun_lemma(N1, investment),
    weight(0.197).

% 140 right, 59 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, possession),
    weight(0.196).

% 95 right, 128 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.196).

% 13 right, 2 wrong
n(V, _, on, _) :-
    likely_verb_sense(V, '200153263'),  % increase
    weight(0.196).

% 158 right, 246 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113920835'),  % condition, status
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.196).

% 194 right, 242 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.196).

% 11 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100575741'),  % work
    weight(0.196).

% 16 right, 50 wrong
n(_, N1, into, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.196).

% 35 right, 13 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.196).

% 88 right, 61 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.195).

% 6 right, 124 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113819207'),  % ratio
    weight(0.195).

% 539 right, 61 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113582013'),  % number
    word_shape(N2, number),
    weight(0.195).

% 1443 right, 1263 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.195).

% 93 right, 43 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.195).

% 46 right, 15 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105670710'),  % concern
    weight(0.195).

% 118 right, 113 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.195).

% 22 right, 8 wrong
n(_, N1, _, _) :-
    lower_case(N1, investment),
    weight(0.195).

% 15 right, 42 wrong
n(V, _, as, _) :-
    verb_class(V, possession),
    weight(0.195).

% 456 right, 278 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.195).

% 82 right, 146 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    noun_class(N1, cognition),
    weight(0.194).

% 513 right, 130 wrong
v(_, N1, at, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.194).

% 191 right, 48 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '115154774'),  % time_unit, unit_of_time
    weight(0.194).

% 8 right, 12 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '105220461'),  % body_part
    weight(0.194).

% 39 right, 21 wrong
n(_, N1, against, _) :-
    noun_class(N1, act),
    weight(0.194).

% 39 right, 45 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '113329641'),  % assets
    weight(0.194).

% 12 right, 2 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, ad),
    weight(0.194).

% 71 right, 139 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '108620061'),  % point
    weight(0.194).

% 29 right, 15 wrong
n(V, N1, _, N2) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.194).

% 11 right, 20 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '201158872'),  % use, utilize, utilise, apply, employ
    weight(0.194).

% 48 right, 15 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.194).

% 7 right, 6 wrong
n(V, _, at, N2) :-
    verb_class(V, motion),
    word_shape(N2, name),
    weight(0.194).

% 21 right, 54 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200612841'),  % suppress, repress
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.194).

% 173 right, 216 wrong
n(V, N1, _, _) :-
    verb_class(V, competition),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.194).

% 76 right, 27 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    noun_class(N2, group),
    weight(0.193).

% 10 right, 14 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201206218'),  % touch
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.193).

% 315 right, 374 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.193).

% 188 right, 95 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    weight(0.193).

% 41 right, 12 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108620061'),  % point
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.193).

% 188 right, 135 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108189659'),  % unit, social_unit
    weight(0.193).

% 27 right, 33 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(0.192).

% 837 right, 391 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.192).

% 88 right, 142 wrong
n(_, N1, _, N2) :-
    noun_class(N1, person),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.192).

% 150 right, 174 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202207206'),  % buy, purchase
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.192).

% 437 right, 869 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.192).

% 39 right, 39 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.192).

% 76 right, 27 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113954253'),  % being, beingness, existence
    weight(0.192).

% 15 right, 54 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    noun_class(N2, possession),
    weight(0.192).

% 54 right, 48 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    word_shape(N2, name),
    weight(0.191).

% 67 right, 50 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.191).

% 26 right, 10 wrong
n(V, N1, _, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100037396'),  % action
    weight(0.191).

% 30 right, 36 wrong
v(V, _, for, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.191).

% 35 right, 21 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201641914'),  % initiate, pioneer
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.191).

% 76 right, 54 wrong
n(V, _, _, N2) :-
    word_shape(V, name),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.191).

% 7 right, 9 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201845720'),  % travel, journey
    weight(0.191).

% 73 right, 102 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, cognition),
    weight(0.191).

% 100 right, 56 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    word_shape(N2, name),
    weight(0.191).

% 27 right, 31 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.191).

% 119 right, 102 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.19).

% 220 right, 406 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.19).

% 368 right, 695 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.19).

% 123 right, 90 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.19).

% 53 right, 90 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '107109019'),  % auditory_communication
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.19).

% 200 right, 241 wrong
v(V, _, in, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.19).

% 2357 right, 2586 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.19).

% 273 right, 339 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.19).

% 29 right, 43 wrong
v(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.189).

% 41 right, 4 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.189).

% 85 right, 33 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    weight(0.189).

% 36 right, 24 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    weight(0.188).

% 33 right, 10 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106536853'),  % bill, measure
    weight(0.188).

% 91 right, 19 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202604760'),  % be
    noun_class(N1, group),
    weight(0.188).

% 48 right, 69 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.188).

% 81 right, 40 wrong
n(V, N1, in, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.188).

% 522 right, 581 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.187).

% 415 right, 296 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.187).

% 74 right, 151 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.187).

% 303 right, 191 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.187).

% 79 right, 64 wrong
v(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.187).

% 55 right, 45 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108654360'),  % state, province
    weight(0.186).

% 231 right, 166 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202257370'),  % exchange, change, interchange
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.186).

% 12 right, 15 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.186).

% 61 right, 25 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113458571'),  % decrease, decrement
    weight(0.186).

% 73 right, 228 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100020827'),  % matter
    weight(0.186).

% 5 right, 4 wrong
v(V, _, _, N2) :-
    lower_case(V, opened),
    word_shape(N2, name),
    weight(0.186).

% 23 right, 13 wrong
n(V, N1, _, _) :-
    verb_class(V, body),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.186).

% 106 right, 237 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.186).

% 328 right, 193 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.186).

% 440 right, 659 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.186).

% 56 right, 23 wrong
v(V, _, _, N2) :-
    lower_case(V, lost),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.186).

% 66 right, 52 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.186).

% 23 right, 51 wrong
v(V, N1, for, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.186).

% 203 right, 41 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    noun_class(N2, possession),
    weight(0.185).

% 282 right, 339 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.185).

% 199 right, 174 wrong
v(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.185).

% 28 right, 19 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.185).

% 227 right, 351 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, person),
    weight(0.185).

% 35 right, 4 wrong
v(_, N1, over, _) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.185).

% 86 right, 116 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.185).

% 695 right, 79 wrong
v(_, N1, to, _) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.185).

% 49 right, 29 wrong
n(V, _, for, _) :-
    verb_lemma(V, make),
    weight(0.185).

% 303 right, 209 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.184).

% 44 right, 21 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.184).

% 346 right, 96 wrong
v(_, _, to, N2) :-
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.184).

% 8 right, 9 wrong
n(_, N1, into, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.184).

% 23 right, 9 wrong
n(_, N1, by, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.184).

% 82 right, 116 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    noun_class(N1, cognition),
    weight(0.184).

% 47 right, 77 wrong
v(_, N1, on, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.184).

% 11 right, 4 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113968547'),  % order
    weight(0.184).

% 12 right, 11 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '109335916'),  % landmass, land_mass
    weight(0.184).

% 309 right, 226 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.183).

% 62 right, 10 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201028748'),  % name, call
    likely_noun_sense(N1, '100004475'),  % organism, being
    weight(0.183).

% 75 right, 80 wrong
n(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.183).

% 32 right, 20 wrong
n(V, N1, _, _) :-
    lower_case(V, bought),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.183).

% 26 right, 25 wrong
n(_, _, at, N2) :-
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.183).

% 21 right, 18 wrong
n(V, _, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.183).

% 18 right, 39 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '106722453'),  % statement
    weight(0.183).

% 135 right, 257 wrong
v(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.182).

% 293 right, 338 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.182).

% 30 right, 32 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    noun_class(N1, possession),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.182).

% 212 right, 241 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.182).

% 468 right, 500 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.182).

% 67 right, 19 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    weight(0.182).

% 27 right, 20 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '201645601'),  % cause, do, make
    weight(0.182).

% 160 right, 84 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114373582'),  % psychological_state, psychological_condition, mental_state, mental_condition
    weight(0.181).

% 15 right, 5 wrong
n(_, N1, _, _) :-
    lower_case(N1, need),
    weight(0.181).

% 33 right, 82 wrong
v(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.181).

% 26 right, 205 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '115203791'),  % year, twelvemonth, yr
    weight(0.181).

% 214 right, 168 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.181).

% 172 right, 219 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.181).

% 487 right, 455 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.181).

% 135 right, 249 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113920835'),  % condition, status
    weight(0.181).

% 59 right, 127 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.181).

% 31 right, 27 wrong
n(V, _, _, N2) :-
    lower_case(V, provide),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.181).

% 212 right, 226 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113275288'),  % outgo, spending, expenditure, outlay
    weight(0.181).

% 12 right, 32 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200441445'),  % decrease, lessen, minify
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.181).

% 174 right, 37 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, possession),
    weight(0.18).

% 301 right, 197 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.18).

% 331 right, 260 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.18).

% 32 right, 39 wrong
n(V, _, _, _) :-
    verb_lemma(V, find),
    weight(0.18).

% 361 right, 446 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    weight(0.18).

% 146 right, 71 wrong
v(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.18).

% 14 right, 30 wrong
n(V, _, to, _) :-
    verb_lemma(V, make),
    weight(0.179).

% 22 right, 29 wrong
n(_, N1, at, _) :-
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.179).

% 27 right, 25 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.179).

% 3093 right, 2432 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.179).

% 214 right, 238 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '107283608'),  % happening, occurrence, occurrent, natural_event
    weight(0.179).

% 58 right, 22 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.179).

% 232 right, 339 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    weight(0.178).

% 522 right, 1016 wrong
v(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.178).

% 43 right, 55 wrong
n(V, _, in, N2) :-
    verb_class(V, social),
    word_shape(N2, name),
    weight(0.178).

% 19 right, 7 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '100037396'),  % action
    weight(0.178).

% 158 right, 126 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.178).

% 359 right, 498 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.178).

% 367 right, 257 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.178).

% 39 right, 33 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109605289'),  % adult, grownup
    weight(0.178).

% 920 right, 514 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.178).

% 157 right, 39 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    weight(0.178).

% 1422 right, 1095 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.177).

% 374 right, 401 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.177).

% 7 right, 33 wrong
n(V, N1, at, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.177).

% 142 right, 186 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.177).

% 25 right, 52 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202009433'),  % leave, go_forth, go_away
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.177).

% 11 right, 2 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    weight(0.177).

% 99 right, 75 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113278375'),  % payment
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.177).

% 178 right, 92 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N2, act),
    weight(0.177).

% 294 right, 249 wrong
v(_, N1, _, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.177).

% 23 right, 27 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.177).

% 37 right, 56 wrong
n(V, _, _, _) :-
    lower_case(V, received),
    weight(0.176).

% 5 right, 9 wrong
n(V, N1, _, _) :-
    lower_case(V, received),
    likely_noun_sense(N1, '113582013'),  % number
    weight(0.176).

% 191 right, 146 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, group),
    weight(0.176).

% 94 right, 706 wrong
v(V, _, _, _) :-
    lower_case(V, is),
    weight(0.176).

% 37 right, 26 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, location),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.176).

% 28 right, 28 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.176).

% 12 right, 47 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '108053576'),  % institution, establishment
    weight(0.176).

% 204 right, 195 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '113745420'),  % large_integer
    weight(0.176).

% 241 right, 168 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.175).

% 58 right, 26 wrong
v(V, _, _, _) :-
    lower_case(V, lost),
    weight(0.175).

% 303 right, 104 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.175).

% 155 right, 82 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200717358'),  % react, respond
    weight(0.175).

% 45 right, 83 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202148788'),  % show, demo, exhibit, present, demonstrate
    weight(0.175).

% 22 right, 16 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.175).

% 80 right, 41 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201010118'),  % declare
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.174).

% 302 right, 448 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.174).

% 1462 right, 1436 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.174).

% 19 right, 8 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.174).

% 1666 right, 635 wrong
v(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.174).

% 73 right, 45 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, cognition),
    weight(0.174).

% 56 right, 18 wrong
n(_, N1, about, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.174).

% 438 right, 109 wrong
n(V, _, _, N2) :-
    verb_class(V, stative),
    word_shape(N2, name),
    weight(0.174).

% 33 right, 12 wrong
n(V, N1, from, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.173).

% 134 right, 9 wrong
v(_, N1, _, _) :-
    word_shape(N1, decimal),
    weight(0.173).

% 37 right, 10 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.173).

% 229 right, 174 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    word_shape(N2, number),
    weight(0.173).

% 14 right, 29 wrong
n(V, N1, at, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.173).

% 71 right, 26 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '101123598'),  % social_control
    weight(0.173).

% 1737 right, 1440 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.172).

% 176 right, 178 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103575240'),  % instrumentality, instrumentation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.172).

% 518 right, 500 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.172).

% 131 right, 61 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200717358'),  % react, respond
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.172).

% 119 right, 61 wrong
v(_, N1, with, _) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.172).

% 7 right, 4 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200802318'),  % permit, allow, let, countenance
    noun_class(N1, possession),
    weight(0.172).

% 43 right, 41 wrong
n(V, N1, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.172).

% 48 right, 99 wrong
n(_, _, over, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.172).

% 82 right, 49 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105701944'),  % basic_cognitive_process
    weight(0.172).

% 707 right, 432 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, cognition),
    weight(0.172).

% 80 right, 77 wrong
v(_, N1, _, N2) :-
    noun_class(N1, relation),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.171).

% 94 right, 293 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, possession),
    weight(0.171).

% 113 right, 164 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.171).

% 241 right, 268 wrong
v(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.171).

% 11 right, 22 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202560585'),  % make, do
    noun_class(N1, artifact),
    weight(0.171).

% 9 right, 11 wrong
n(V, _, _, N2) :-
    lower_case(V, take),
    word_shape(N2, name),
    weight(0.171).

% 16 right, 60 wrong
v(_, N1, _, _) :-
    lower_case(N1, president),
    weight(0.171).

% 48 right, 40 wrong
v(V, _, _, _) :-
    lower_case(V, provide),
    weight(0.17).

% 1785 right, 1871 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.17).

% 55 right, 44 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.17).

% 250 right, 385 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.17).

% 49 right, 77 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.17).

% 63 right, 63 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.17).

% 71 right, 99 wrong
n(_, _, for, N2) :-
    noun_class(N2, possession),
    weight(0.17).

% 84 right, 92 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '103129123'),  % creation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.17).

% 28 right, 10 wrong
n(V, N1, _, _) :-
    lower_case(V, sell),
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    weight(0.17).

% 372 right, 589 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.17).

% 77 right, 100 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108620061'),  % point
    weight(0.17).

% 229 right, 228 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.17).

% 440 right, 278 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.169).

% 90 right, 99 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '109609232'),  % capitalist
    weight(0.169).

% 61 right, 18 wrong
v(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '113329641'),  % assets
    weight(0.169).

% 9 right, 16 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '108574314'),  % geographical_area, geographic_area, geographical_region, geographic_region
    weight(0.169).

% 66 right, 96 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100027167'),  % location
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.169).

% 2 right, 22 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    word_shape(N1, decimal),
    weight(0.169).

% 14 right, 7 wrong
n(V, N1, in, _) :-
    verb_lemma(V, show),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.169).

% 77 right, 67 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105138208'),  % worth
    weight(0.169).

% 108 right, 127 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.169).

% 26 right, 17 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107965085'),  % body
    weight(0.169).

% 300 right, 118 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.169).

% 54 right, 39 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.169).

% 140 right, 42 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109770949'),  % administrator, decision_maker
    weight(0.169).

% 22 right, 19 wrong
v(_, _, _, N2) :-
    lower_case(N2, sale),
    weight(0.168).

% 176 right, 144 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113583724'),  % unit_of_measurement, unit
    weight(0.168).

% 15 right, 4 wrong
n(V, N1, _, _) :-
    verb_lemma(V, take),
    noun_class(N1, cognition),
    weight(0.168).

% 3 right, 6 wrong
n(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '108630039'),  % region, part
    weight(0.168).

% 449 right, 249 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.168).

% 32 right, 24 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, investor),
    weight(0.168).

% 185 right, 312 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.168).

% 2616 right, 1851 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.168).

% 171 right, 303 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.168).

% 59 right, 20 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, show),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.168).

% 40 right, 60 wrong
n(V, N1, _, _) :-
    verb_lemma(V, take),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.168).

% 2081 right, 497 wrong
v(_, N1, to, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.168).

% 541 right, 583 wrong
n(_, N1, _, N2) :-
    noun_class(N1, relation),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.168).

% 80 right, 108 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    word_shape(N2, name),
    weight(0.168).

% 167 right, 84 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '113577171'),  % system_of_measurement, metric
    weight(0.168).

% 44 right, 1 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201028748'),  % name, call
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, group),
    weight(0.167).

% 40 right, 101 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.167).

% 37 right, 16 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106725877'),  % declaration
    weight(0.167).

% 20 right, 17 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '200717358'),  % react, respond
    weight(0.167).

% 126 right, 13 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200923793'),  % indicate, point, designate, show
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.167).

% 15 right, 33 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201871979'),  % push, force
    weight(0.167).

% 110 right, 72 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.167).

% 30 right, 41 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    noun_class(N2, cognition),
    weight(0.167).

% 6 right, 4 wrong
n(_, N1, at, _) :-
    noun_lemma(N1, post),
    weight(0.167).

% 2198 right, 2081 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.167).

% 11 right, 8 wrong
n(_, _, _, N2) :-
    lower_case(N2, cases),
    weight(0.167).

% 64 right, 39 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100582388'),  % occupation, business, job, line_of_work, line
    weight(0.166).

% 112 right, 52 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.166).

% 1028 right, 1292 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.166).

% 964 right, 421 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.166).

% 452 right, 287 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.166).

% 12 right, 6 wrong
n(V, N1, _, _) :-
    verb_lemma(V, hold),
    noun_class(N1, communication),
    weight(0.165).

% 24 right, 14 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.165).

% 72 right, 17 wrong
n(_, N1, _, _) :-
    lower_case(N1, value),
    weight(0.165).

% 4 right, 2 wrong
n(V, N1, to, N2) :-
    verb_class(V, social),
    word_shape(N1, number),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.165).

% 139 right, 129 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108574314'),  % geographical_area, geographic_area, geographical_region, geographic_region
    weight(0.165).

% 155 right, 276 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.165).

% 128 right, 193 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.165).

% 196 right, 214 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113275847'),  % cost
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.165).

% 262 right, 275 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113329641'),  % assets
    weight(0.165).

% 203 right, 122 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, artifact),
    weight(0.165).

% 18 right, 12 wrong
n(_, N1, for, _) :-
    noun_class(N1, feeling),
    weight(0.164).

% 10 right, 8 wrong
v(V, _, with, _) :-
    verb_lemma(V, reach),
    weight(0.164).

% 62 right, 33 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.164).

% 506 right, 467 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.164).

% 113 right, 134 wrong
n(_, _, in, N2) :-
    noun_class(N2, artifact),
    weight(0.164).

% 32 right, 80 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_lemma(N2, business),
    weight(0.164).

% 259 right, 345 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.164).

% 96 right, 40 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    weight(0.164).

% 25 right, 26 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202441022'),  % control, command
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.164).

% 99 right, 61 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.163).

% 287 right, 345 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.163).

% 86 right, 26 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.163).

% 214 right, 46 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.162).

% 1129 right, 1872 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.162).

% 1136 right, 1044 wrong
v(_, _, for, _) :-
    weight(0.162).

% 647 right, 725 wrong
n(_, N1, _, _) :-
    noun_class(N1, artifact),
    weight(0.162).

% 95 right, 94 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103183080'),  % device
    weight(0.162).

% 36 right, 48 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '106647206'),  % record
    weight(0.162).

% 22 right, 10 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.162).

% 11 right, 8 wrong
n(V, _, with, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.162).

% 17 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, number),
    weight(0.162).

% 86 right, 59 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N1, attribute),
    weight(0.161).

% 86 right, 63 wrong
n(V, _, _, _) :-
    lower_case(V, take),
    weight(0.161).

% 22 right, 36 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '109632518'),  % worker
    weight(0.161).

% 1191 right, 835 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    weight(0.161).

% 478 right, 1815 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202604760'),  % be
    weight(0.161).

% 42 right, 35 wrong
n(V, N1, in, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.161).

% 333 right, 543 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.16).

% 775 right, 203 wrong
n(V, _, _, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.16).

% 15 right, 65 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.16).

% 3828 right, 2409 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.16).

% 842 right, 663 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.16).

% 13 right, 6 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '113396054'),  % liabilities
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.16).

% 300 right, 419 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.16).

% 3 right, 13 wrong
n(V, _, after, _) :-
    verb_class(V, change),
    weight(0.16).

% 10 right, 13 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '105138208'),  % worth
    weight(0.159).

% 406 right, 251 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.159).

% 18 right, 54 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    word_shape(N2, name),
    weight(0.159).

% 1289 right, 1454 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.159).

% 206 right, 153 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.159).

% 31 right, 19 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100575741'),  % work
    weight(0.159).

% 76 right, 75 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    noun_class(N2, group),
    weight(0.159).

% 20 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_lemma(N2, business),
    weight(0.159).

% 20 right, 41 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.159).

% 404 right, 821 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    weight(0.158).

% 129 right, 123 wrong
v(_, _, _, N2) :-
    word_shape(N2, pronoun),
    weight(0.158).

% 35 right, 23 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200939277'),  % explain, explicate
    weight(0.158).

% 91 right, 114 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.158).

% 14 right, 6 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100027167'),  % location
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.158).

% 5 right, 13 wrong
n(V, _, _, N2) :-
    lower_case(V, received),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.157).

% 9 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '109335916'),  % landmass, land_mass
    weight(0.157).

% 1412 right, 1225 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.157).

% 11 right, 13 wrong
n(_, N1, against, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.157).

% 110 right, 149 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    noun_class(N2, person),
    weight(0.157).

% 83 right, 155 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.157).

% 13 right, 6 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, any),
    weight(0.156).

% 15 right, 9 wrong
n(V, _, from, _) :-
    verb_class(V, perception),
    weight(0.156).

% 615 right, 475 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.156).

% 93 right, 38 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.156).

% 42 right, 48 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    word_shape(N2, pronoun),
    weight(0.156).

% 754 right, 824 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.156).

% 325 right, 359 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, quantity),
    weight(0.156).

% 48 right, 131 wrong
n(V, _, to, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.156).

% 81 right, 45 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201010118'),  % declare
    weight(0.156).

% 514 right, 1198 wrong
v(_, _, _, N2) :-
    noun_class(N2, possession),
    weight(0.156).

% 97 right, 73 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    noun_class(N1, possession),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.155).

% 36 right, 18 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106470073'),  % document, written_document, papers
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.155).

% 100 right, 34 wrong
v(V, _, with, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.155).

% 99 right, 105 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.155).

% 92 right, 65 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100026192'),  % feeling
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.155).

% 38 right, 23 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106722453'),  % statement
    noun_class(N2, communication),
    weight(0.154).

% 20 right, 7 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '106479665'),  % legal_document, legal_instrument, official_document, instrument
    weight(0.154).

% 13 right, 22 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100331950'),  % motion, movement, move, motility
    weight(0.154).

% 33 right, 13 wrong
n(_, N1, against, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.154).

% 33 right, 17 wrong
v(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.154).

% 232 right, 150 wrong
v(V, _, in, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.154).

% 70 right, 28 wrong
v(V, _, _, _) :-
    verb_lemma(V, do),
    weight(0.154).

% 167 right, 129 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    word_shape(N2, name),
    weight(0.154).

% 92 right, 152 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    weight(0.154).

% 34 right, 4 wrong
n(V, _, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.154).

% 172 right, 59 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.153).

% 112 right, 204 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '113809207'),  % part, portion, component_part, component, constituent
    weight(0.153).

% 176 right, 263 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.153).

% 14 right, 47 wrong
n(V, _, as, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    weight(0.153).

% 15 right, 7 wrong
n(_, _, over, N2) :-
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.153).

% 210 right, 141 wrong
v(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.152).

% 42 right, 52 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.152).

% 46 right, 53 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, act),
    weight(0.152).

% 35 right, 24 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201020005'),  % note, observe, mention, remark
    weight(0.152).

% 24 right, 16 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113400798'),  % charge
    weight(0.152).

% 383 right, 271 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    weight(0.152).

% 766 right, 1039 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.152).

% 41 right, 55 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.152).

% 36 right, 3 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202204692'),  % own, have, possess
    word_shape(N2, name),
    weight(0.151).

% 15 right, 11 wrong
n(_, N1, _, N2) :-
    lower_case(N1, loss),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.151).

% 88 right, 72 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    noun_class(N2, attribute),
    weight(0.151).

% 12 right, 35 wrong
n(_, _, at, N2) :-
    noun_class(N2, act),
    weight(0.151).

% 24 right, 6 wrong
n(_, N1, between, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.15).

% 875 right, 752 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.15).

% 307 right, 388 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.15).

% 13 right, 11 wrong
n(_, _, against, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.15).

% 210 right, 169 wrong
n(_, N1, for, _) :-
    noun_class(N1, act),
    weight(0.15).

% 27 right, 7 wrong
n(_, N1, between, _) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.15).

% 20 right, 10 wrong
v(V, _, _, _) :-
    lower_case(V, opened),
    weight(0.15).

% 68 right, 15 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '101098698'),  % finance
    weight(0.149).

% 18 right, 7 wrong
n(V, _, _, N2) :-
    lower_case(V, takes),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.149).

% 91 right, 24 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    noun_class(N2, act),
    weight(0.149).

% 596 right, 144 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.149).

% 14 right, 8 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202202384'),  % keep, hold_on
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.149).

% 74 right, 99 wrong
v(_, N1, on, _) :-
    noun_class(N1, communication),
    weight(0.149).

% 802 right, 997 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.149).

% 69 right, 56 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.149).

% 176 right, 314 wrong
v(_, N1, _, N2) :-
    noun_class(N1, event),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.148).

% 103 right, 57 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.148).

% 426 right, 344 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.148).

% 23 right, 46 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '109626238'),  % peer, equal, match, compeer
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.148).

% 75 right, 60 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '103183080'),  % device
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.148).

% 455 right, 660 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    weight(0.148).

% 170 right, 284 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.147).

% 12 right, 8 wrong
n(V, N1, _, _) :-
    lower_case(V, buy),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.147).

% 76 right, 48 wrong
n(V, _, for, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    weight(0.147).

% 123 right, 139 wrong
v(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.147).

% 207 right, 173 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, person),
    weight(0.147).

% 24 right, 16 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024264'),  % attribute
    word_shape(N2, name),
    weight(0.147).

% 761 right, 1139 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.147).

% 27 right, 33 wrong
n(_, N1, in, N2) :-
    noun_class(N1, location),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.147).

% 42 right, 11 wrong
n(_, N1, _, N2) :-
    lower_case(N1, gain),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.147).

% 77 right, 25 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.147).

% 47 right, 19 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.147).

% 185 right, 73 wrong
v(_, N1, in, _) :-
    noun_class(N1, communication),
    weight(0.147).

% 874 right, 933 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.147).

% 246 right, 58 wrong
v(_, _, to, N2) :-
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.146).

% 24 right, 10 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201010118'),  % declare
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.146).

% 55 right, 22 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.146).

% 27 right, 12 wrong
n(V, N1, _, _) :-
    lower_case(V, take),
    noun_class(N1, act),
    weight(0.146).

% 123 right, 54 wrong
v(V, N1, for, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.146).

% 21 right, 42 wrong
v(V, _, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.146).

% 134 right, 131 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.146).

% 732 right, 159 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.145).

% 31 right, 11 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200151689'),  % decrease, diminish, lessen, fall
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.145).

% 547 right, 357 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.145).

% 312 right, 121 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.145).

% 10 right, 9 wrong
n(V, N1, in, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    weight(0.145).

% 22 right, 20 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '104341686'),  % structure, construction
    weight(0.145).

% 38 right, 109 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.145).

% 1037 right, 201 wrong
v(_, _, _, N2) :-
    word_shape(N2, digits),
    weight(0.144).

% 343 right, 490 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, group),
    weight(0.144).

% 30 right, 41 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202207206'),  % buy, purchase
    word_shape(N2, name),
    weight(0.144).

% 947 right, 185 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, digits),
    weight(0.144).

% 104 right, 107 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, act),
    weight(0.143).

% 287 right, 243 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.143).

% 25 right, 41 wrong
v(_, N1, _, _) :-
    noun_class(N1, shape),
    weight(0.143).

% 51 right, 28 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.143).

% 12 right, 11 wrong
n(V, N1, _, _) :-
    verb_class(V, competition),
    likely_noun_sense(N1, '113582013'),  % number
    weight(0.143).

% 47 right, 56 wrong
n(V, _, for, _) :-
    verb_class(V, motion),
    weight(0.142).

% 34 right, 247 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    noun_class(N1, relation),
    weight(0.142).

% 85 right, 49 wrong
n(V, N1, _, _) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.142).

% 36 right, 39 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    word_shape(N2, name),
    weight(0.142).

% 11 right, 15 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '105090441'),  % magnitude
    weight(0.142).

% 17 right, 39 wrong
n(V, _, from, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.142).

% 65 right, 12 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    word_shape(N1, name),
    weight(0.142).

% 114 right, 275 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100020827'),  % matter
    weight(0.142).

% 290 right, 630 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, act),
    weight(0.142).

% 410 right, 343 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.142).

% 8 right, 16 wrong
n(V, _, _, N2) :-
    verb_class(V, competition),
    word_shape(N2, number),
    weight(0.141).

% 67 right, 404 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, time),
    weight(0.141).

% 24 right, 13 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.141).

% 13 right, 13 wrong
n(V, _, with, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.141).

% 45 right, 72 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.141).

% 19 right, 30 wrong
v(V, _, _, N2) :-
    lower_case(V, had),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.141).

% 234 right, 173 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.141).

% 15 right, 17 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '109629752'),  % traveler, traveller
    weight(0.141).

% 83 right, 36 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    noun_class(N2, possession),
    weight(0.141).

% 24 right, 49 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    noun_class(N1, state),
    weight(0.141).

% 66 right, 45 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '106598915'),  % message, content, subject_matter, substance
    weight(0.141).

% 56 right, 73 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202129289'),  % see
    weight(0.14).

% 30 right, 21 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    weight(0.14).

% 84 right, 86 wrong
n(V, _, on, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    weight(0.14).

% 45 right, 40 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '109770949'),  % administrator, decision_maker
    weight(0.14).

% 26 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106722453'),  % statement
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.139).

% 24 right, 41 wrong
v(V, _, _, _) :-
    verb_lemma(V, face),
    weight(0.139).

% 82 right, 30 wrong
n(V, N1, in, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.139).

% 2703 right, 1330 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.139).

% 18 right, 9 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '108307589'),  % meeting, group_meeting
    weight(0.139).

% 2404 right, 1502 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.139).

% 239 right, 217 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.139).

% 72 right, 37 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.138).

% 382 right, 189 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.138).

% 52 right, 21 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113285176'),  % share, portion, part, percentage
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.138).

% 28 right, 44 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100079398'),  % trading
    weight(0.138).

% 32 right, 26 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, location),
    weight(0.138).

% 17 right, 33 wrong
n(V, _, by, _) :-
    verb_class(V, possession),
    weight(0.137).

% 12 right, 7 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202202384'),  % keep, hold_on
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.137).

% 263 right, 306 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.137).

% 343 right, 367 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.137).

% 100 right, 93 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.137).

% 14 right, 5 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201494310'),  % put, set, place, pose, position, lay
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.137).

% 17 right, 16 wrong
n(V, _, with, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    weight(0.137).

% 30 right, 32 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '109610660'),  % communicator
    weight(0.137).

% 40 right, 16 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '103575240'),  % instrumentality, instrumentation
    weight(0.136).

% 30 right, 26 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '103575240'),  % instrumentality, instrumentation
    weight(0.136).

% 121 right, 204 wrong
n(V, N1, in, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.136).

% 117 right, 64 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    word_shape(N2, name),
    weight(0.136).

% 57 right, 88 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.136).

% 132 right, 164 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    weight(0.136).

% 38 right, 7 wrong
n(V, N1, on, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.136).

% 73 right, 75 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.136).

% 44 right, 14 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '200974367'),  % announce, denote
    weight(0.136).

% 123 right, 38 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201831531'),  % move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.136).

% 17 right, 9 wrong
n(V, _, for, N2) :-
    verb_lemma(V, give),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.136).

% 686 right, 605 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100004475'),  % organism, being
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.135).

% 385 right, 772 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.135).

% 117 right, 236 wrong
n(_, _, from, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.135).

% 34 right, 13 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.135).

% 506 right, 330 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, attribute),
    weight(0.135).

% 458 right, 576 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.135).

% 34 right, 20 wrong
v(V, _, on, _) :-
    lower_case(V, have),
    weight(0.134).

% 26 right, 154 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.134).

% 51 right, 28 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.134).

% 83 right, 156 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, communication),
    weight(0.134).

% 269 right, 153 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, group),
    weight(0.134).

% 14 right, 7 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '113396054'),  % liabilities
    weight(0.134).

% 639 right, 1044 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    weight(0.134).

% 4 right, 3 wrong
n(V, N1, to, _) :-
    verb_class(V, social),
    word_shape(N1, number),
    weight(0.133).

% 43 right, 130 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '100024720'),  % state
    weight(0.133).

% 835 right, 1464 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, act),
    weight(0.133).

% 2253 right, 3564 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.133).

% 37 right, 56 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    word_shape(N2, name),
    weight(0.133).

% 119 right, 170 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113745420'),  % large_integer
    weight(0.133).

% 170 right, 104 wrong
n(V, _, _, _) :-
    lower_case(V, has),
    weight(0.133).

% 32 right, 17 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202560585'),  % make, do
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.133).

% 45 right, 107 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.132).

% 416 right, 368 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.132).

% 24 right, 76 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N2, possession),
    weight(0.132).

% 51 right, 48 wrong
v(_, _, against, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.132).

% 249 right, 549 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.132).

% 3 right, 29 wrong
n(_, N1, at, _) :-
    likely_noun_sense(N1, '115113229'),  % time_period, period_of_time, period
    weight(0.132).

% 40 right, 47 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    noun_class(N2, relation),
    weight(0.132).

% 152 right, 49 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100019613'),  % substance
    weight(0.132).

% 180 right, 228 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113331198'),  % sum, sum_of_money, amount, amount_of_money
    weight(0.132).

% 58 right, 14 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113752172'),  % billion, one_million_million, 1000000000000
    weight(0.132).

% 118 right, 32 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    weight(0.132).

% 42 right, 83 wrong
v(V, _, in, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.132).

% 148 right, 148 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.131).

% 378 right, 292 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.131).

% 211 right, 257 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.131).

% 168 right, 102 wrong
v(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.131).

% 140 right, 105 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.131).

% 56 right, 33 wrong
n(V, _, for, _) :-
    verb_class(V, cognition),
    weight(0.131).

% 137 right, 183 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.131).

% 12 right, 11 wrong
n(V, N1, _, _) :-
    verb_class(V, competition),
    word_shape(N1, number),
    weight(0.13).

% 23 right, 12 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    noun_class(N2, possession),
    weight(0.13).

% 72 right, 60 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.13).

% 91 right, 92 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    noun_class(N2, communication),
    weight(0.13).

% 104 right, 146 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    word_shape(N2, capitals),
    weight(0.13).

% 262 right, 477 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.13).

% 694 right, 556 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.13).

% 167 right, 284 wrong
v(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.13).

% 27 right, 26 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.13).

% 320 right, 176 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.13).

% 259 right, 124 wrong
v(_, N1, to, _) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.13).

% 295 right, 152 wrong
n(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.13).

% 10 right, 10 wrong
n(_, N1, _, _) :-
    lower_case(N1, tax),
    weight(0.13).

% 11 right, 13 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    word_shape(N2, pronoun),
    weight(0.129).

% 32 right, 58 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.129).

% 12 right, 14 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '107180787'),  % disagreement
    weight(0.129).

% 274 right, 160 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.129).

% 101 right, 59 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.129).

% 98 right, 25 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '103076708'),  % commodity, trade_good, good
    weight(0.129).

% 376 right, 218 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.129).

% 84 right, 133 wrong
v(V, N1, _, _) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.129).

% 23 right, 8 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108630985'),  % region
    noun_class(N2, group),
    weight(0.129).

% 20 right, 50 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201825237'),  % desire, want
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.129).

% 122 right, 69 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.128).

% 260 right, 244 wrong
v(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.128).

% 34 right, 74 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202287789'),  % lose
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.128).

% 115 right, 63 wrong
v(_, _, from, N2) :-
    word_shape(N2, name),
    weight(0.128).

% 153 right, 211 wrong
n(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.128).

% 101 right, 54 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.128).

% 299 right, 280 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    noun_class(N2, quantity),
    weight(0.128).

% 635 right, 638 wrong
v(_, N1, _, _) :-
    noun_class(N1, relation),
    weight(0.128).

% 7 right, 9 wrong
n(V, _, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '104341686'),  % structure, construction
    weight(0.128).

% 903 right, 1221 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.128).

% 230 right, 161 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.127).

% 99 right, 99 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100575741'),  % work
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.127).

% 973 right, 1147 wrong
n(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.126).

% 10 right, 1 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.126).

% 224 right, 184 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.126).

% 4 right, 14 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, go),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.126).

% 53 right, 49 wrong
n(V, _, for, _) :-
    likely_verb_sense(V, '202560585'),  % make, do
    weight(0.126).

% 144 right, 136 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100575741'),  % work
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.126).

% 28 right, 43 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '107160883'),  % speech_act
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.126).

% 408 right, 193 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.126).

% 15 right, 20 wrong
n(V, N1, by, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.126).

% 929 right, 989 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.126).

% 139 right, 212 wrong
n(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.126).

% 145 right, 108 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.126).

% 1143 right, 1418 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.126).

% 209 right, 90 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, corporation),
    weight(0.126).

% 321 right, 425 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    word_shape(N2, name),
    weight(0.126).

% 71 right, 127 wrong
v(_, _, for, N2) :-
    noun_class(N2, artifact),
    weight(0.125).

% 53 right, 24 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.125).

% 9 right, 3 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113968547'),  % order
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.125).

% 76 right, 33 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.125).

% 23 right, 12 wrong
n(V, _, _, _) :-
    lower_case(V, produce),
    weight(0.125).

% 2005 right, 471 wrong
v(_, N1, to, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.125).

% 146 right, 143 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.125).

% 658 right, 78 wrong
n(V, _, _, N2) :-
    lower_case(V, is),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.125).

% 2517 right, 1739 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.125).

% 106 right, 25 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100020827'),  % matter
    weight(0.125).

% 54 right, 130 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    weight(0.124).

% 10 right, 2 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '106542047'),  % prohibition, ban, proscription
    weight(0.124).

% 29 right, 39 wrong
n(_, _, among, _) :-
    weight(0.124).

% 31 right, 16 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N1, state),
    weight(0.124).

% 60 right, 25 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113457378'),  % decline, diminution
    weight(0.124).

% 18 right, 21 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201108148'),  % get_the_better_of, overcome, defeat
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.124).

% 295 right, 883 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, time),
    weight(0.123).

% 43 right, 90 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    noun_class(N2, communication),
    weight(0.123).

% 103 right, 82 wrong
v(V, N1, _, _) :-
    verb_lemma(V, raise),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.123).

% 58 right, 87 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.123).

% 38 right, 81 wrong
n(V, _, _, _) :-
    lower_case(V, pay),
    weight(0.123).

% 145 right, 178 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    word_shape(N2, name),
    weight(0.122).

% 11 right, 6 wrong
n(V, _, from, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.122).

% 120 right, 93 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.122).

% 57 right, 13 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    weight(0.122).

% 271 right, 215 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.122).

% 217 right, 626 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.122).

% 15 right, 21 wrong
v(V, _, in, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N2, group),
    weight(0.122).

% 275 right, 371 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.121).

% 242 right, 175 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, event),
    weight(0.121).

% 78 right, 143 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.121).

% 109 right, 39 wrong
n(V, N1, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.121).

% 11 right, 11 wrong
n(V, _, _, _) :-
    lower_case(V, began),
    weight(0.121).

% 14 right, 9 wrong
n(V, _, for, _) :-
    verb_lemma(V, create),
    weight(0.121).

% 20 right, 25 wrong
v(V, N1, in, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.121).

% 34 right, 39 wrong
v(_, N1, for, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.121).

% 21 right, 18 wrong
v(V, _, _, _) :-
    lower_case(V, taken),
    weight(0.121).

% 366 right, 628 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, cognition),
    weight(0.121).

% 206 right, 93 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.12).

% 36 right, 21 wrong
v(_, N1, _, N2) :-
    noun_class(N1, time),
    noun_class(N2, group),
    weight(0.12).

% 578 right, 751 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.12).

% 95 right, 99 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.12).

% 98 right, 84 wrong
v(_, N1, by, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.12).

% 42 right, 21 wrong
n(_, N1, with, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.12).

% 17 right, 12 wrong
n(V, N1, from, _) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.12).

% 263 right, 537 wrong
n(_, N1, from, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.119).

% 11 right, 8 wrong
n(V, _, in, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.119).

% 88 right, 38 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201356370'),  % affix, stick_on
    weight(0.119).

% 7 right, 1 wrong
n(V, N1, _, _) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.119).

% 90 right, 113 wrong
v(_, N1, on, _) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.119).

% 66 right, 119 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.119).

% 691 right, 1359 wrong
v(_, N1, _, _) :-
    noun_class(N1, cognition),
    weight(0.119).

% 37 right, 55 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.119).

% 290 right, 246 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.119).

% 84 right, 61 wrong
v(V, N1, in, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.119).

% 79 right, 120 wrong
v(_, N1, _, N2) :-
    noun_class(N1, relation),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.119).

% 175 right, 79 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.118).

% 39 right, 62 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '105833840'),  % idea, thought
    weight(0.118).

% 498 right, 831 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.118).

% 54 right, 56 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.118).

% 27 right, 18 wrong
n(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.118).

% 205 right, 306 wrong
v(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.118).

% 28 right, 29 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.117).

% 1450 right, 1056 wrong
n(_, N1, _, _) :-
    noun_class(N1, communication),
    weight(0.117).

% 121 right, 72 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202202384'),  % keep, hold_on
    weight(0.117).

% 206 right, 71 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105833840'),  % idea, thought
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.117).

% 88 right, 77 wrong
v(_, N1, from, _) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.117).

% 114 right, 119 wrong
v(V, _, _, _) :-
    verb_class(V, consumption),
    weight(0.117).

% 205 right, 175 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    noun_class(N2, act),
    weight(0.117).

% 716 right, 938 wrong
v(_, _, _, N2) :-
    noun_class(N2, communication),
    weight(0.117).

% 53 right, 247 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, possession),
    weight(0.117).

% 29 right, 16 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '101133281'),  % management, direction
    weight(0.116).

% 1467 right, 815 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, quantity),
    weight(0.116).

% 126 right, 187 wrong
v(_, N1, on, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.116).

% 147 right, 129 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.116).

% 49 right, 18 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.116).

% 162 right, 43 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201831531'),  % move
    weight(0.116).

% 696 right, 382 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.116).

% 181 right, 178 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.116).

% 732 right, 626 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.116).

% 81 right, 30 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200719734'),  % expect, anticipate
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.115).

% 8 right, 13 wrong
v(V, N1, for, _) :-
    verb_class(V, contact),
    noun_class(N1, possession),
    weight(0.115).

% 30 right, 15 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, shape),
    weight(0.114).

% 776 right, 621 wrong
v(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.114).

% 1119 right, 1580 wrong
v(V, _, _, _) :-
    verb_class(V, communication),
    weight(0.114).

% 27 right, 16 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '104928903'),  % manner, mode, style, way, fashion
    weight(0.114).

% 14 right, 22 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '106502378'),  % written_record, written_account
    weight(0.114).

% 18 right, 9 wrong
n(V, N1, _, _) :-
    lower_case(V, takes),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.114).

% 63 right, 36 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    weight(0.114).

% 86 right, 144 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    word_shape(N2, number),
    weight(0.114).

% 233 right, 423 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.113).

% 235 right, 72 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.113).

% 6 right, 9 wrong
n(V, _, as, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    weight(0.113).

% 100 right, 150 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.113).

% 11 right, 19 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.113).

% 267 right, 123 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.113).

% 46 right, 35 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.113).

% 36 right, 6 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    noun_class(N1, act),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.113).

% 54 right, 16 wrong
n(V, N1, in, _) :-
    verb_class(V, communication),
    noun_class(N1, quantity),
    weight(0.113).

% 104 right, 10 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '113729428'),  % complex_number, complex_quantity, imaginary_number, imaginary
    weight(0.113).

% 555 right, 522 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.112).

% 99 right, 37 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200719734'),  % expect, anticipate
    weight(0.112).

% 65 right, 18 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.112).

% 75 right, 160 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.112).

% 7 right, 35 wrong
n(V, _, to, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.112).

% 300 right, 224 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    noun_class(N2, group),
    weight(0.112).

% 30 right, 3 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    noun_lemma(N1, '1'),
    weight(0.112).

% 1081 right, 698 wrong
v(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.112).

% 83 right, 231 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108058098'),  % company
    weight(0.112).

% 86 right, 168 wrong
v(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.111).

% 123 right, 182 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N1, act),
    weight(0.111).

% 84 right, 94 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.111).

% 119 right, 67 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.111).

% 6897 right, 5909 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.111).

% 343 right, 369 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.111).

% 124 right, 124 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.111).

% 18 right, 18 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202436349'),  % manage, deal, care, handle
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.111).

% 83 right, 8 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N2, time),
    weight(0.111).

% 68 right, 282 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.111).

% 194 right, 141 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    noun_class(N2, location),
    weight(0.111).

% 195 right, 106 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    noun_class(N2, act),
    weight(0.111).

% 457 right, 776 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.111).

% 60 right, 139 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.111).

% 76 right, 160 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.111).

% 102 right, 67 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200441445'),  % decrease, lessen, minify
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.111).

% 106 right, 137 wrong
v(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.11).

% 142 right, 274 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.11).

% 860 right, 1218 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, group),
    weight(0.11).

% 8622 right, 7170 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.11).

% 9 right, 23 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    word_shape(N2, percentage),
    weight(0.11).

% 1073 right, 1550 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.11).

% 162 right, 362 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.11).

% 488 right, 378 wrong
v(V, _, in, _) :-
    verb_class(V, possession),
    weight(0.109).

% 61 right, 71 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201158872'),  % use, utilize, utilise, apply, employ
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.109).

% 31 right, 51 wrong
n(V, _, with, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    weight(0.109).

% 12 right, 16 wrong
v(V, _, in, _) :-
    verb_lemma(V, show),
    weight(0.109).

% 120 right, 135 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    weight(0.109).

% 34 right, 66 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202287789'),  % lose
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.108).

% 84 right, 76 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    noun_class(N1, artifact),
    weight(0.108).

% 64 right, 114 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    word_shape(N2, name),
    weight(0.108).

% 42 right, 24 wrong
n(V, N1, for, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.108).

% 18 right, 37 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.108).

% 1092 right, 1623 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.108).

% 86 right, 77 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '108061042'),  % business, concern, business_concern, business_organization, business_organisation
    weight(0.108).

% 186 right, 72 wrong
v(_, N1, to, _) :-
    noun_class(N1, communication),
    weight(0.108).

% 83 right, 127 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.108).

% 85 right, 66 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '103076708'),  % commodity, trade_good, good
    weight(0.107).

% 29 right, 8 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, possession),
    weight(0.107).

% 47 right, 102 wrong
n(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.107).

% 1080 right, 535 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.107).

% 107 right, 141 wrong
v(V, _, in, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.107).

% 11 right, 2 wrong
n(V, N1, from, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, communication),
    weight(0.107).

% 193 right, 121 wrong
v(V, _, _, N2) :-
    verb_class(V, motion),
    word_shape(N2, name),
    weight(0.107).

% 644 right, 1261 wrong
v(_, N1, _, N2) :-
    noun_class(N1, cognition),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.107).

% 68 right, 42 wrong
n(_, N1, _, N2) :-
    word_shape(N1, hyphenated),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.107).

% 53 right, 129 wrong
v(_, N1, _, N2) :-
    noun_class(N1, attribute),
    noun_class(N2, communication),
    weight(0.107).

% 147 right, 153 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.107).

% 92 right, 41 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    noun_class(N2, act),
    weight(0.106).

% 35 right, 87 wrong
n(_, N1, as, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.106).

% 81 right, 92 wrong
v(_, _, in, N2) :-
    noun_class(N2, attribute),
    weight(0.106).

% 126 right, 147 wrong
v(V, _, _, N2) :-
    verb_lemma(V, take),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.106).

% 365 right, 641 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.106).

% 150 right, 63 wrong
n(V, N1, _, _) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.106).

% 1056 right, 1514 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, group),
    weight(0.106).

% 198 right, 402 wrong
v(V, N1, _, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.106).

% 19 right, 15 wrong
n(V, N1, in, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.106).

% 28 right, 24 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108163273'),  % legislature, legislative_assembly, legislative_body, general_assembly, law-makers
    weight(0.106).

% 1010 right, 981 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.106).

% 45 right, 9 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '107975026'),  % gathering, assemblage
    weight(0.105).

% 76 right, 80 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.105).

% 148 right, 121 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.105).

% 462 right, 751 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.105).

% 523 right, 724 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.105).

% 437 right, 226 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100037396'),  % action
    weight(0.105).

% 24 right, 19 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108655464'),  % American_state
    weight(0.105).

% 287 right, 208 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, attribute),
    weight(0.105).

% 34 right, 8 wrong
n(_, N1, by, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, person),
    weight(0.105).

% 19 right, 15 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_lemma(N2, area),
    weight(0.105).

% 96 right, 61 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '108053576'),  % institution, establishment
    weight(0.105).

% 58 right, 67 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.105).

% 20 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107168131'),  % command, bid, bidding, dictation
    word_shape(N2, name),
    weight(0.104).

% 179 right, 94 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.104).

% 106 right, 106 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    noun_class(N1, communication),
    weight(0.104).

% 67 right, 53 wrong
n(V, _, _, N2) :-
    lower_case(V, make),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.104).

% 876 right, 584 wrong
v(_, N1, _, N2) :-
    word_shape(N1, number),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.104).

% 109 right, 202 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.104).

% 131 right, 80 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.104).

% 35 right, 10 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105176188'),  % entree, access, accession, admission, admittance
    weight(0.104).

% 56 right, 122 wrong
v(_, _, _, N2) :-
    noun_lemma(N2, share),
    weight(0.103).

% 248 right, 293 wrong
v(_, _, in, N2) :-
    noun_class(N2, group),
    weight(0.103).

% 134 right, 132 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.103).

% 216 right, 131 wrong
v(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.103).

% 374 right, 390 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113745420'),  % large_integer
    weight(0.103).

% 12 right, 4 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, possession),
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.103).

% 161 right, 107 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.103).

% 109 right, 228 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    noun_class(N2, act),
    weight(0.103).

% 52 right, 85 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.103).

% 130 right, 80 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.103).

% 336 right, 244 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    weight(0.103).

% 86 right, 107 wrong
v(V, N1, in, _) :-
    verb_class(V, possession),
    noun_class(N1, possession),
    weight(0.102).

% 64 right, 86 wrong
n(_, N1, from, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.102).

% 1277 right, 944 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.102).

% 37 right, 35 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200993014'),  % write
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.102).

% 440 right, 615 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.102).

% 30 right, 30 wrong
n(V, N1, on, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.102).

% 70 right, 151 wrong
v(_, N1, _, _) :-
    noun_class(N1, process),
    weight(0.101).

% 42 right, 62 wrong
v(V, _, _, N2) :-
    lower_case(V, take),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.101).

% 370 right, 445 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.101).

% 214 right, 324 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.101).

% 178 right, 245 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    weight(0.101).

% 132 right, 74 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.101).

% 82 right, 57 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.101).

% 286 right, 828 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.101).

% 16 right, 21 wrong
n(V, N1, on, _) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.1).

% 159 right, 125 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100575741'),  % work
    weight(0.1).

% 42 right, 49 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_lemma(N2, the),
    weight(0.1).

% 52 right, 34 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    noun_class(N2, communication),
    weight(0.1).

% 15 right, 35 wrong
n(_, N1, into, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.1).

% 108 right, 59 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    word_shape(N2, name),
    weight(0.099).

% 88 right, 197 wrong
v(_, _, _, N2) :-
    word_shape(N2, company),
    weight(0.099).

% 42 right, 17 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201619231'),  % unmake, undo
    weight(0.099).

% 73 right, 116 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.099).

% 1068 right, 1361 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.099).

% 76 right, 20 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.099).

% 34 right, 28 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103259505'),  % dwelling, home, domicile, abode, habitation, dwelling_house
    weight(0.099).

% 81 right, 125 wrong
v(V, N1, for, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.099).

% 1518 right, 1790 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.099).

% 104 right, 89 wrong
n(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.099).

% 231 right, 315 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200670261'),  % evaluate, pass_judgment, judge
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.099).

% 146 right, 162 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.098).

% 7 right, 6 wrong
n(V, _, for, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.098).

% 24 right, 50 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    weight(0.098).

% 45 right, 37 wrong
n(_, N1, by, _) :-
    noun_class(N1, communication),
    weight(0.098).

% 114 right, 107 wrong
n(_, _, for, N2) :-
    noun_class(N2, person),
    weight(0.098).

% 22 right, 6 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100191142'),  % change
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.098).

% 132 right, 234 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.098).

% 739 right, 574 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.098).

% 744 right, 1263 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.098).

% 92 right, 65 wrong
v(_, _, on, N2) :-
    noun_class(N2, artifact),
    weight(0.097).

% 216 right, 462 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.097).

% 175 right, 154 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.097).

% 401 right, 383 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, possession),
    weight(0.097).

% 916 right, 376 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.097).

% 181 right, 185 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.097).

% 105 right, 169 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.097).

% 52 right, 94 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200802318'),  % permit, allow, let, countenance
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.097).

% 1458 right, 456 wrong
v(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.097).

% 82 right, 79 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202199590'),  % give
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.097).

% 920 right, 503 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.096).

% 7458 right, 8070 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.096).

% 25 right, 19 wrong
n(_, _, from, N2) :-
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.096).

% 12 right, 15 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '104362025'),  % surface
    weight(0.096).

% 150 right, 47 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113745420'),  % large_integer
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.096).

% 29 right, 12 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100908492'),  % creation, creative_activity
    weight(0.096).

% 123 right, 57 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.096).

% 6 right, 13 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '108652970'),  % space
    weight(0.096).

% 121 right, 133 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.096).

% 126 right, 66 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105682570'),  % curiosity, wonder
    weight(0.096).

% 44 right, 27 wrong
n(_, N1, with, _) :-
    noun_class(N1, state),
    weight(0.096).

% 287 right, 496 wrong
n(_, N1, _, N2) :-
    noun_class(N1, group),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.096).

% 62 right, 64 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.096).

% 39 right, 48 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.096).

% 450 right, 471 wrong
v(_, N1, _, N2) :-
    noun_class(N1, person),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.095).

% 46 right, 30 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    weight(0.095).

% 299 right, 102 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113576355'),  % indefinite_quantity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.095).

% 1505 right, 1587 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.095).

% 15 right, 26 wrong
v(V, _, _, _) :-
    lower_case(V, seek),
    weight(0.095).

% 465 right, 259 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.095).

% 1494 right, 1041 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.095).

% 21 right, 26 wrong
n(V, _, for, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.095).

% 301 right, 556 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.095).

% 138 right, 198 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '113252973'),  % transferred_property, transferred_possession
    weight(0.095).

% 103 right, 52 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.095).

% 8 right, 9 wrong
n(V, N1, from, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113252973'),  % transferred_property, transferred_possession
    weight(0.094).

% 594 right, 485 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.094).

% 13 right, 16 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100027167'),  % location
    weight(0.094).

% 17 right, 14 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    word_shape(N2, number),
    weight(0.094).

% 25 right, 47 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '104616059'),  % trait
    weight(0.094).

% 536 right, 152 wrong
n(V, N1, _, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.094).

% 426 right, 94 wrong
v(_, N1, at, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.094).

% 61 right, 158 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '111408559'),  % natural_phenomenon
    weight(0.094).

% 217 right, 187 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.094).

% 21 right, 13 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '104096066'),  % road, route
    weight(0.094).

% 104 right, 40 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.094).

% 26 right, 20 wrong
n(_, N1, over, _) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.094).

% 12 right, 4 wrong
n(V, N1, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.094).

% 59 right, 18 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '101123598'),  % social_control
    weight(0.093).

% 432 right, 457 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.093).

% 105 right, 163 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.093).

% 11 right, 23 wrong
n(V, N1, from, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.093).

% 77 right, 25 wrong
v(V, _, in, N2) :-
    verb_class(V, motion),
    word_shape(N2, name),
    weight(0.093).

% 929 right, 666 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, artifact),
    weight(0.093).

% 17 right, 11 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '103575240'),  % instrumentality, instrumentation
    likely_noun_sense(N2, '108630985'),  % region
    weight(0.093).

% 22 right, 15 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113400798'),  % charge
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.093).

% 31 right, 31 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201090335'),  % contend, fight, struggle
    weight(0.093).

% 23 right, 65 wrong
n(_, N1, as, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.093).

% 232 right, 124 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108053576'),  % institution, establishment
    weight(0.093).

% 44 right, 41 wrong
n(V, N1, to, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.093).

% 165 right, 165 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.093).

% 100 right, 90 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    word_shape(N2, name),
    weight(0.093).

% 18 right, 43 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    noun_class(N1, location),
    weight(0.093).

% 265 right, 539 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.093).

% 104 right, 210 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.092).

% 226 right, 177 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.092).

% 20 right, 38 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '107160883'),  % speech_act
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.092).

% 144 right, 128 wrong
v(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.091).

% 50 right, 129 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '114580897'),  % material, stuff
    weight(0.091).

% 94 right, 200 wrong
v(V, _, _, N2) :-
    lower_case(V, had),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.091).

% 58 right, 67 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.091).

% 61 right, 30 wrong
n(V, N1, on, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.091).

% 66 right, 121 wrong
n(V, _, on, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    weight(0.091).

% 595 right, 738 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.091).

% 39 right, 24 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '108574314'),  % geographical_area, geographic_area, geographical_region, geographic_region
    weight(0.09).

% 41 right, 31 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '114408086'),  % difficulty
    weight(0.09).

% 142 right, 660 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113729428'),  % complex_number, complex_quantity, imaginary_number, imaginary
    weight(0.09).

% 67 right, 68 wrong
n(V, _, for, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.09).

% 53 right, 25 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '109626238'),  % peer, equal, match, compeer
    weight(0.09).

% 219 right, 93 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201494310'),  % put, set, place, pose, position, lay
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.09).

% 19 right, 11 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    noun_class(N2, group),
    weight(0.09).

% 40 right, 34 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108654360'),  % state, province
    weight(0.09).

% 190 right, 250 wrong
v(_, N1, _, N2) :-
    noun_class(N1, location),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.09).

% 19 right, 58 wrong
v(V, _, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.09).

% 500 right, 222 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.09).

% 167 right, 86 wrong
v(_, N1, with, _) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.09).

% 32 right, 61 wrong
v(V, _, for, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.089).

% 290 right, 858 wrong
v(V, _, _, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.089).

% 34 right, 88 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '101094725'),  % commercial_enterprise, business_enterprise, business
    weight(0.089).

% 443 right, 459 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.088).

% 86 right, 64 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105898568'),  % plan, program, programme
    weight(0.088).

% 148 right, 625 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113582013'),  % number
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.088).

% 130 right, 79 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N2, group),
    weight(0.088).

% 11 right, 12 wrong
n(V, _, _, _) :-
    lower_case(V, raising),
    weight(0.088).

% 14 right, 15 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200822367'),  % declare, adjudge, hold
    weight(0.088).

% 64 right, 26 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200697589'),  % decide, make_up_one's_mind, determine
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.088).

% 118 right, 104 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.087).

% 176 right, 142 wrong
n(_, N1, _, _) :-
    noun_class(N1, phenomenon),
    weight(0.087).

% 102 right, 124 wrong
v(V, _, in, _) :-
    likely_verb_sense(V, '202376958'),  % interact
    weight(0.087).

% 1175 right, 1437 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.087).

% 728 right, 981 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113582013'),  % number
    weight(0.087).

% 138 right, 99 wrong
v(V, N1, _, _) :-
    verb_class(V, contact),
    noun_class(N1, possession),
    weight(0.087).

% 109 right, 176 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    word_shape(N2, name),
    weight(0.087).

% 80 right, 74 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    noun_class(N2, location),
    weight(0.086).

% 35 right, 16 wrong
n(V, _, from, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.086).

% 31 right, 11 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.086).

% 27 right, 23 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201158872'),  % use, utilize, utilise, apply, employ
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.086).

% 631 right, 381 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.086).

% 10 right, 6 wrong
n(V, _, for, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.085).

% 133 right, 115 wrong
v(V, N1, _, _) :-
    verb_class(V, contact),
    noun_class(N1, act),
    weight(0.085).

% 479 right, 802 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.085).

% 814 right, 1169 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.085).

% 101 right, 34 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100037396'),  % action
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.085).

% 1464 right, 613 wrong
v(_, _, _, N2) :-
    word_shape(N2, number),
    weight(0.085).

% 83 right, 46 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '104723816'),  % quality
    weight(0.085).

% 23 right, 7 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '103247620'),  % drug
    weight(0.085).

% 44 right, 14 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106193203'),  % attitude, mental_attitude
    weight(0.085).

% 36 right, 11 wrong
n(V, N1, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.084).

% 529 right, 622 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.084).

% 14 right, 8 wrong
n(V, N1, in, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    noun_class(N1, attribute),
    weight(0.084).

% 126 right, 260 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100029677'),  % process, physical_process
    weight(0.084).

% 375 right, 207 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.084).

% 125 right, 246 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    noun_class(N2, person),
    weight(0.083).

% 71 right, 76 wrong
n(_, N1, with, _) :-
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.083).

% 47 right, 77 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.083).

% 59 right, 40 wrong
v(_, N1, for, N2) :-
    noun_class(N1, person),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.083).

% 24 right, 16 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106470073'),  % document, written_document, papers
    noun_class(N2, artifact),
    weight(0.083).

% 127 right, 253 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.083).

% 1974 right, 1602 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.083).

% 556 right, 1044 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.082).

% 72 right, 21 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202452885'),  % prevent, forestall, foreclose, preclude, forbid
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.082).

% 53 right, 41 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, quantity),
    weight(0.082).

% 129 right, 48 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113754293'),  % addition, increase, gain
    weight(0.082).

% 87 right, 113 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '201296462'),  % attach
    weight(0.082).

% 60 right, 62 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    word_shape(N2, name),
    weight(0.082).

% 245 right, 417 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.082).

% 78 right, 28 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.082).

% 25 right, 12 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202475922'),  % appoint, charge
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.082).

% 127 right, 68 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, artifact),
    weight(0.081).

% 26 right, 53 wrong
v(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.081).

% 96 right, 259 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    noun_class(N2, possession),
    weight(0.081).

% 895 right, 1555 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.081).

% 15 right, 27 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105846054'),  % rule, regulation
    weight(0.081).

% 6 right, 9 wrong
n(V, N1, _, _) :-
    lower_case(V, opened),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.081).

% 47 right, 77 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.081).

% 111 right, 36 wrong
v(_, _, in, N2) :-
    noun_class(N2, quantity),
    weight(0.081).

% 41 right, 72 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202240481'),  % seek
    weight(0.081).

% 94 right, 74 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '106770275'),  % agreement, understanding
    weight(0.081).

% 76 right, 9 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '113745420'),  % large_integer
    weight(0.08).

% 9167 right, 10538 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.08).

% 22 right, 26 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '109623038'),  % leader
    weight(0.08).

% 2265 right, 2254 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.08).

% 799 right, 842 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.08).

% 39 right, 19 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100027167'),  % location
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.08).

% 185 right, 202 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '113582013'),  % number
    weight(0.079).

% 215 right, 330 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.079).

% 21 right, 82 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    likely_noun_sense(N2, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.079).

% 623 right, 101 wrong
v(_, N1, _, N2) :-
    word_shape(N1, digits),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.079).

% 1628 right, 2348 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.079).

% 101 right, 46 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.079).

% 429 right, 1697 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202604760'),  % be
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.079).

% 407 right, 636 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100407535'),  % activity
    weight(0.079).

% 1147 right, 467 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, possession),
    weight(0.078).

% 42 right, 34 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.078).

% 210 right, 116 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.078).

% 21 right, 15 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.078).

% 197 right, 224 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.078).

% 28 right, 2 wrong
v(V, N1, to, _) :-
    verb_class(V, possession),
    noun_lemma(N1, '1'),
    weight(0.078).

% 186 right, 218 wrong
v(_, N1, _, N2) :-
    lower_case(N1, million),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.078).

% 907 right, 764 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.078).

% 22 right, 34 wrong
v(_, N1, _, N2) :-
    noun_lemma(N1, payment),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.078).

% 144 right, 292 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108053576'),  % institution, establishment
    weight(0.078).

% 12 right, 8 wrong
n(V, N1, from, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.078).

% 31 right, 40 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201009240'),  % state, say, tell
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.077).

% 140 right, 159 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202242464'),  % sell
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.077).

% 1412 right, 442 wrong
v(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.077).

% 25 right, 7 wrong
v(V, _, from, _) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    weight(0.077).

% 506 right, 794 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '202376958'),  % interact
    weight(0.077).

% 317 right, 211 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105833840'),  % idea, thought
    weight(0.077).

% 125 right, 179 wrong
n(V, _, _, N2) :-
    verb_class(V, competition),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.077).

% 41 right, 12 wrong
n(_, _, _, N2) :-
    lower_case(N2, unit),
    weight(0.077).

% 1605 right, 1673 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.077).

% 53 right, 45 wrong
n(V, _, for, _) :-
    likely_verb_sense(V, '200109660'),  % change
    weight(0.076).

% 268 right, 162 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.076).

% 22 right, 9 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100161243'),  % choice, selection, option, pick
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.076).

% 21 right, 15 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.076).

% 342 right, 238 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.076).

% 581 right, 268 wrong
v(_, _, from, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.076).

% 905 right, 75 wrong
v(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.075).

% 39 right, 17 wrong
n(V, _, _, _) :-
    verb_lemma(V, call),
    weight(0.075).

% 171 right, 89 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, cognition),
    weight(0.075).

% 165 right, 425 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.075).

% 41 right, 34 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    weight(0.075).

% 1136 right, 1586 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.075).

% 15 right, 2 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '108497294'),  % area, country
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.075).

% 261 right, 188 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.075).

% 73 right, 54 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106722453'),  % statement
    weight(0.074).

% 274 right, 103 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.074).

% 22 right, 32 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200967625'),  % publish, bring_out, put_out, issue, release
    weight(0.074).

% 7 right, 14 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.074).

% 63 right, 77 wrong
v(V, _, _, _) :-
    verb_lemma(V, reduce),
    weight(0.073).

% 124 right, 61 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.073).

% 139 right, 150 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113285176'),  % share, portion, part, percentage
    weight(0.073).

% 20 right, 17 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108161757'),  % Congress, United_States_Congress, U.S._Congress, US_Congress
    weight(0.073).

% 9884 right, 8618 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.073).

% 101 right, 57 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201645601'),  % cause, do, make
    weight(0.073).

% 19 right, 11 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '113255145'),  % income
    noun_class(N2, act),
    weight(0.073).

% 12 right, 7 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202131279'),  % examine, see
    weight(0.072).

% 2058 right, 2771 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.072).

% 93 right, 117 wrong
v(V, N1, in, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.072).

% 25 right, 59 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    noun_class(N1, act),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.072).

% 6 right, 2 wrong
n(V, _, at, N2) :-
    likely_verb_sense(V, '201835496'),  % travel, go, move, locomote
    word_shape(N2, name),
    weight(0.072).

% 43 right, 76 wrong
n(V, _, with, _) :-
    verb_class(V, communication),
    weight(0.072).

% 90 right, 249 wrong
n(V, _, in, _) :-
    verb_class(V, motion),
    weight(0.072).

% 57 right, 58 wrong
n(_, _, with, N2) :-
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.072).

% 1231 right, 1729 wrong
v(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.071).

% 1581 right, 884 wrong
v(_, _, _, N2) :-
    noun_class(N2, quantity),
    weight(0.071).

% 1552 right, 1948 wrong
n(_, _, in, _) :-
    weight(0.071).

% 57 right, 28 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100191142'),  % change
    weight(0.071).

% 128 right, 50 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107296428'),  % change, alteration, modification
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.071).

% 208 right, 225 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113275847'),  % cost
    weight(0.07).

% 49 right, 21 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.07).

% 97 right, 50 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202137132'),  % show
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.07).

% 408 right, 231 wrong
n(V, _, _, _) :-
    verb_class(V, perception),
    weight(0.07).

% 102 right, 148 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, name),
    weight(0.07).

% 113 right, 301 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '106362953'),  % writing, written_material, piece_of_writing
    weight(0.07).

% 291 right, 564 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.07).

% 39 right, 42 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113576101'),  % definite_quantity
    weight(0.07).

% 26 right, 72 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202452885'),  % prevent, forestall, foreclose, preclude, forbid
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.069).

% 26 right, 41 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    noun_class(N2, time),
    weight(0.069).

% 1317 right, 1855 wrong
v(_, N1, _, _) :-
    noun_class(N1, act),
    weight(0.069).

% 137 right, 91 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    word_shape(N2, name),
    weight(0.069).

% 6 right, 3 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100787465'),  % contribution, part, share
    weight(0.069).

% 1139 right, 1735 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.069).

% 6 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201759326'),  % arouse, elicit, enkindle, kindle, evoke, fire, raise, provoke
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.069).

% 34 right, 83 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100020090'),  % substance
    weight(0.069).

% 1019 right, 261 wrong
n(V, N1, _, _) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.069).

% 431 right, 690 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200740577'),  % communicate, intercommunicate
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.069).

% 645 right, 1289 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.069).

% 58 right, 55 wrong
n(_, N1, with, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.068).

% 80 right, 128 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.068).

% 31 right, 8 wrong
v(V, N1, from, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.068).

% 17 right, 30 wrong
n(V, _, _, _) :-
    lower_case(V, build),
    weight(0.068).

% 426 right, 751 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.068).

% 18 right, 20 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '109613191'),  % contestant
    weight(0.068).

% 343 right, 168 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.068).

% 220 right, 400 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.068).

% 121 right, 42 wrong
n(_, N1, about, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.068).

% 32 right, 73 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '110069645'),  % executive, executive_director
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.067).

% 22 right, 2 wrong
v(_, _, _, N2) :-
    noun_lemma(N2, '1'),
    weight(0.067).

% 35 right, 77 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.067).

% 30 right, 12 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N2, '108491826'),  % administrative_district, administrative_division, territorial_division
    weight(0.067).

% 18 right, 11 wrong
n(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100033020'),  % communication
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.067).

% 5 right, 9 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '115113229'),  % time_period, period_of_time, period
    weight(0.067).

% 133 right, 96 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.067).

% 197 right, 403 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, act),
    weight(0.067).

% 372 right, 176 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '108008335'),  % organization, organisation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.066).

% 1260 right, 1789 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100030358'),  % act, deed, human_action, human_activity
    weight(0.066).

% 114 right, 180 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.066).

% 70 right, 153 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.066).

% 249 right, 117 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '108059870'),  % firm, house, business_firm
    weight(0.066).

% 449 right, 739 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.066).

% 289 right, 137 wrong
n(_, N1, for, _) :-
    noun_class(N1, communication),
    weight(0.066).

% 225 right, 243 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '106349220'),  % written_communication, written_language, black_and_white
    weight(0.065).

% 17 right, 4 wrong
n(V, N1, in, _) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100024720'),  % state
    weight(0.065).

% 34 right, 43 wrong
n(_, N1, on, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.065).

% 91 right, 47 wrong
n(V, N1, in, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.065).

% 9180 right, 7618 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.064).

% 656 right, 242 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '113329641'),  % assets
    weight(0.064).

% 151 right, 73 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200717358'),  % react, respond
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.064).

% 1369 right, 1996 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.064).

% 335 right, 192 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    word_shape(N2, name),
    weight(0.064).

% 35 right, 30 wrong
n(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.064).

% 17 right, 21 wrong
v(_, _, _, N2) :-
    noun_lemma(N2, government),
    weight(0.064).

% 28 right, 62 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    noun_class(N1, cognition),
    weight(0.064).

% 13 right, 8 wrong
n(_, N1, _, _) :-
    lower_case(N1, performance),
    weight(0.064).

% 18 right, 17 wrong
v(V, _, on, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    weight(0.064).

% 97 right, 94 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.064).

% 398 right, 576 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, attribute),
    weight(0.063).

% 717 right, 613 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.063).

% 10 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100786195'),  % attempt, effort, endeavor, endeavour, try
    weight(0.063).

% 201 right, 223 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '106362953'),  % writing, written_material, piece_of_writing
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.063).

% 24 right, 62 wrong
v(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    word_shape(N2, name),
    weight(0.063).

% 128 right, 81 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, give),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.062).

% 270 right, 243 wrong
n(_, _, _, N2) :-
    noun_class(N2, event),
    weight(0.062).

% 11 right, 4 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '101120448'),  % payment, defrayal, defrayment
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.062).

% 77 right, 114 wrong
n(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.062).

% 229 right, 285 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.062).

% 72 right, 52 wrong
n(_, N1, _, N2) :-
    noun_class(N1, location),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.062).

% 374 right, 763 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '105809192'),  % content, cognitive_content, mental_object
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.062).

% 33 right, 55 wrong
v(V, _, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.062).

% 331 right, 391 wrong
n(_, _, in, N2) :-
    word_shape(N2, name),
    weight(0.062).

% 35 right, 40 wrong
n(V, N1, _, _) :-
    lower_case(V, provide),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.061).

% 215 right, 273 wrong
n(V, _, _, N2) :-
    verb_class(V, possession),
    word_shape(N2, number),
    weight(0.061).

% 203 right, 85 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.061).

% 38 right, 39 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105107765'),  % amount
    weight(0.061).

% 1650 right, 391 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202604760'),  % be
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.061).

% 27 right, 14 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201552519'),  % cut
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.061).

% 34 right, 45 wrong
v(V, N1, from, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.061).

% 82 right, 115 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    word_shape(N2, name),
    weight(0.061).

% 20 right, 20 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '113576101'),  % definite_quantity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.061).

% 446 right, 586 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.061).

% 715 right, 971 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.06).

% 11 right, 42 wrong
v(_, N1, _, N2) :-
    lower_case(N1, million),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.06).

% 110 right, 80 wrong
v(_, _, on, N2) :-
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.06).

% 357 right, 265 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.06).

% 205 right, 263 wrong
v(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.06).

% 46 right, 35 wrong
n(V, N1, _, _) :-
    lower_case(V, have),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.06).

% 1491 right, 2052 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.06).

% 67 right, 127 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.06).

% 74 right, 204 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.06).

% 105 right, 43 wrong
n(_, N1, _, N2) :-
    noun_class(N1, attribute),
    noun_class(N2, cognition),
    weight(0.059).

% 59 right, 81 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '105898568'),  % plan, program, programme
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.059).

% 167 right, 126 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.059).

% 16 right, 39 wrong
n(_, N1, _, _) :-
    lower_case(N1, stock),
    weight(0.059).

% 74 right, 46 wrong
n(_, _, _, N2) :-
    word_shape(N2, hyphenated),
    weight(0.059).

% 104 right, 225 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.059).

% 78 right, 68 wrong
n(V, N1, _, _) :-
    lower_case(V, make),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.059).

% 357 right, 307 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.059).

% 124 right, 494 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.059).

% 149 right, 98 wrong
v(V, _, in, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.058).

% 119 right, 136 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.058).

% 154 right, 83 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '105669934'),  % cognitive_state, state_of_mind
    weight(0.058).

% 996 right, 949 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.058).

% 727 right, 1327 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.057).

% 1178 right, 1004 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.057).

% 48 right, 35 wrong
n(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.057).

% 51 right, 59 wrong
n(_, N1, _, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.057).

% 30 right, 27 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '109610660'),  % communicator
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.057).

% 359 right, 101 wrong
n(V, N1, _, _) :-
    verb_class(V, stative),
    noun_class(N1, communication),
    weight(0.057).

% 120 right, 110 wrong
n(_, _, for, N2) :-
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.057).

% 454 right, 438 wrong
v(_, N1, _, N2) :-
    noun_class(N1, artifact),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.057).

% 23 right, 247 wrong
n(V, N1, to, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.057).

% 100 right, 64 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.057).

% 6 right, 32 wrong
v(_, N1, by, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, person),
    weight(0.057).

% 980 right, 960 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.056).

% 41 right, 54 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.056).

% 2154 right, 2236 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.056).

% 67 right, 33 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202240481'),  % seek
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.056).

% 530 right, 394 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.056).

% 471 right, 925 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.056).

% 600 right, 342 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113815152'),  % magnitude_relation, quantitative_relation
    weight(0.056).

% 1915 right, 1434 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.056).

% 1170 right, 1480 wrong
n(V, _, _, _) :-
    verb_class(V, change),
    weight(0.056).

% 627 right, 967 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.055).

% 674 right, 876 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.055).

% 451 right, 236 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.055).

% 37 right, 40 wrong
n(V, N1, to, _) :-
    verb_class(V, possession),
    noun_class(N1, attribute),
    weight(0.055).

% 31 right, 33 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '108574314'),  % geographical_area, geographic_area, geographical_region, geographic_region
    weight(0.055).

% 690 right, 406 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.055).

% 316 right, 334 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.054).

% 35 right, 59 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103122748'),  % covering
    weight(0.054).

% 165 right, 241 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.054).

% 186 right, 267 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029677'),  % process, physical_process
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.054).

% 85 right, 114 wrong
v(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.054).

% 45 right, 21 wrong
n(V, N1, _, _) :-
    lower_case(V, had),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.054).

% 41 right, 31 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108691669'),  % national_capital
    weight(0.054).

% 299 right, 214 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.054).

% 82 right, 82 wrong
n(V, N1, _, _) :-
    verb_class(V, contact),
    noun_class(N1, attribute),
    weight(0.053).

% 182 right, 213 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.053).

% 17 right, 7 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '113954253'),  % being, beingness, existence
    weight(0.052).

% 93 right, 195 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, relation),
    weight(0.052).

% 223 right, 259 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.052).

% 32 right, 59 wrong
n(_, _, at, N2) :-
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.052).

% 108 right, 35 wrong
n(_, N1, about, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.052).

% 631 right, 527 wrong
n(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.051).

% 274 right, 192 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.051).

% 670 right, 572 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100407535'),  % activity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.051).

% 728 right, 596 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.051).

% 253 right, 96 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '115113229'),  % time_period, period_of_time, period
    weight(0.051).

% 31 right, 57 wrong
v(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.051).

% 814 right, 1494 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '113576101'),  % definite_quantity
    weight(0.051).

% 558 right, 166 wrong
n(V, _, _, N2) :-
    verb_class(V, stative),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.051).

% 232 right, 201 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    word_shape(N2, name),
    weight(0.051).

% 95 right, 98 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.05).

% 14 right, 28 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100952963'),  % military_action, action
    weight(0.05).

% 10 right, 20 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201552519'),  % cut
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.05).

% 11 right, 23 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200441445'),  % decrease, lessen, minify
    noun_class(N1, act),
    weight(0.05).

% 13 right, 14 wrong
n(V, _, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '103183080'),  % device
    weight(0.05).

% 1794 right, 1076 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.049).

% 19 right, 34 wrong
n(_, N1, at, _) :-
    likely_noun_sense(N1, '100004258'),  % living_thing, animate_thing
    weight(0.049).

% 902 right, 755 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.049).

% 274 right, 332 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.049).

% 137 right, 71 wrong
v(_, N1, with, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.049).

% 2679 right, 3180 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.049).

% 42 right, 20 wrong
n(V, N1, _, _) :-
    verb_lemma(V, have),
    likely_noun_sense(N1, '105833840'),  % idea, thought
    weight(0.049).

% 1048 right, 410 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, possession),
    weight(0.049).

% 245 right, 206 wrong
v(_, N1, _, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.049).

% 430 right, 216 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.049).

% 404 right, 391 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.048).

% 103 right, 49 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.048).

% 8 right, 28 wrong
n(_, N1, at, _) :-
    likely_noun_sense(N1, '100031264'),  % group, grouping
    weight(0.048).

% 369 right, 376 wrong
v(_, N1, on, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.048).

% 117 right, 72 wrong
n(V, N1, for, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.048).

% 222 right, 388 wrong
v(V, _, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.048).

% 19 right, 13 wrong
v(V, _, to, N2) :-
    verb_class(V, communication),
    word_shape(N2, name),
    weight(0.048).

% 595 right, 981 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.048).

% 47 right, 28 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.047).

% 256 right, 271 wrong
v(_, _, in, N2) :-
    noun_class(N2, act),
    weight(0.047).

% 2353 right, 1211 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.047).

% 1256 right, 1758 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.047).

% 193 right, 296 wrong
n(_, _, in, N2) :-
    noun_class(N2, location),
    weight(0.047).

% 44 right, 2 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201028748'),  % name, call
    noun_class(N2, group),
    weight(0.047).

% 234 right, 323 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.046).

% 24 right, 20 wrong
v(V, _, over, _) :-
    verb_class(V, possession),
    weight(0.046).

% 39 right, 51 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    noun_class(N2, state),
    weight(0.046).

% 637 right, 515 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.046).

% 844 right, 752 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.046).

% 50 right, 29 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    noun_class(N2, communication),
    weight(0.046).

% 17 right, 18 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '110235549'),  % relative, relation
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.046).

% 165 right, 227 wrong
v(_, N1, on, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.046).

% 62 right, 32 wrong
n(V, N1, on, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.046).

% 62 right, 71 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.046).

% 776 right, 638 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    weight(0.046).

% 781 right, 564 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.046).

% 437 right, 237 wrong
v(_, N1, from, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.046).

% 427 right, 350 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100033615'),  % measure, quantity, amount
    weight(0.045).

% 58 right, 40 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.045).

% 111 right, 38 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.044).

% 8 right, 4 wrong
n(V, N1, from, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.044).

% 39 right, 134 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '111408559'),  % natural_phenomenon
    weight(0.044).

% 216 right, 314 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.044).

% 1165 right, 805 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.044).

% 8 right, 4 wrong
n(_, N1, _, _) :-
    noun_lemma(N1, strike),
    weight(0.044).

% 67 right, 28 wrong
n(V, _, _, N2) :-
    verb_lemma(V, show),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.044).

% 275 right, 125 wrong
n(V, N1, _, N2) :-
    verb_class(V, perception),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.044).

% 11 right, 7 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    noun_lemma(N2, all),
    weight(0.043).

% 274 right, 178 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.043).

% 293 right, 419 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.043).

% 230 right, 291 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103575240'),  % instrumentality, instrumentation
    weight(0.043).

% 119 right, 134 wrong
v(V, N1, for, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.043).

% 366 right, 456 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.043).

% 6935 right, 7833 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.043).

% 10185 right, 9322 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.043).

% 127 right, 14 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200923793'),  % indicate, point, designate, show
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.043).

% 22 right, 17 wrong
n(V, N1, _, _) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '104341686'),  % structure, construction
    weight(0.043).

% 27 right, 90 wrong
v(_, N1, about, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.043).

% 22 right, 49 wrong
v(V, N1, in, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.042).

% 54 right, 64 wrong
n(V, N1, in, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.042).

% 19 right, 11 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100455599'),  % game
    weight(0.042).

% 1914 right, 1999 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.042).

% 32 right, 38 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202327200'),  % supply, provide, render, furnish
    noun_class(N2, act),
    weight(0.042).

% 761 right, 539 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.041).

% 212 right, 186 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.041).

% 190 right, 38 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100032613'),  % possession
    likely_noun_sense(N2, '113728499'),  % integer, whole_number
    weight(0.041).

% 24 right, 25 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '109617867'),  % expert
    weight(0.041).

% 124 right, 118 wrong
n(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.041).

% 33 right, 61 wrong
v(V, _, on, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.041).

% 171 right, 397 wrong
n(V, _, for, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.041).

% 203 right, 66 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_lemma(N2, company),
    weight(0.041).

% 471 right, 304 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.041).

% 9 right, 14 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '107951464'),  % collection, aggregation, accumulation, assemblage
    weight(0.041).

% 1737 right, 1735 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.041).

% 230 right, 311 wrong
v(_, _, _, N2) :-
    lower_case(N2, million),
    weight(0.041).

% 70 right, 56 wrong
n(V, _, _, _) :-
    verb_class(V, body),
    weight(0.041).

% 235 right, 409 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '105809192'),  % content, cognitive_content, mental_object
    weight(0.04).

% 70 right, 78 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.04).

% 359 right, 171 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    noun_class(N2, artifact),
    weight(0.04).

% 371 right, 343 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.04).

% 26 right, 14 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '109984659'),  % customer, client
    weight(0.039).

% 1613 right, 590 wrong
v(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.039).

% 41 right, 32 wrong
n(_, _, in, N2) :-
    noun_class(N2, object),
    weight(0.039).

% 12 right, 30 wrong
n(_, N1, _, N2) :-
    noun_class(N1, time),
    word_shape(N2, number),
    weight(0.039).

% 597 right, 389 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.039).

% 96 right, 97 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.039).

% 270 right, 205 wrong
n(_, N1, _, _) :-
    noun_class(N1, location),
    weight(0.039).

% 222 right, 185 wrong
n(_, N1, in, _) :-
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.039).

% 75 right, 69 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '103094503'),  % container
    weight(0.039).

% 13 right, 78 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '201977701'),  % drop
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.039).

% 122 right, 257 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.039).

% 142 right, 242 wrong
n(V, _, in, _) :-
    verb_class(V, change),
    weight(0.039).

% 126 right, 90 wrong
n(_, N1, for, _) :-
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.038).

% 108 right, 39 wrong
v(V, N1, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.038).

% 1041 right, 1767 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.038).

% 646 right, 658 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.038).

% 135 right, 168 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.038).

% 226 right, 422 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.038).

% 280 right, 100 wrong
n(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.037).

% 75 right, 160 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '200109660'),  % change
    weight(0.037).

% 68 right, 84 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, communication),
    weight(0.037).

% 1559 right, 320 wrong
n(V, N1, _, N2) :-
    verb_lemma(V, be),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.037).

% 1197 right, 1165 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.037).

% 78 right, 43 wrong
n(V, N1, _, _) :-
    verb_lemma(V, have),
    noun_class(N1, cognition),
    weight(0.037).

% 334 right, 438 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.037).

% 42 right, 52 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    noun_class(N2, cognition),
    weight(0.037).

% 2142 right, 2516 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.037).

% 138 right, 103 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100033020'),  % communication
    weight(0.037).

% 151 right, 141 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113255145'),  % income
    weight(0.036).

% 16 right, 23 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '103129123'),  % creation
    weight(0.036).

% 67 right, 41 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '201552519'),  % cut
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.036).

% 152 right, 315 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.036).

% 21 right, 19 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202436349'),  % manage, deal, care, handle
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.036).

% 450 right, 285 wrong
n(V, _, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.036).

% 51 right, 25 wrong
n(V, _, _, N2) :-
    verb_class(V, creation),
    noun_class(N2, communication),
    weight(0.036).

% 350 right, 147 wrong
v(V, N1, _, _) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.036).

% 69 right, 82 wrong
v(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.036).

% 109 right, 137 wrong
n(V, _, in, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    weight(0.036).

% 30 right, 45 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, contract),
    weight(0.036).

% 244 right, 272 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202560585'),  % make, do
    weight(0.035).

% 29 right, 45 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '103093574'),  % consumer_goods
    weight(0.035).

% 22 right, 23 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100575741'),  % work
    weight(0.035).

% 76 right, 150 wrong
v(_, N1, _, N2) :-
    noun_class(N1, state),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.035).

% 79 right, 85 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    noun_class(N1, communication),
    weight(0.035).

% 22 right, 8 wrong
n(V, _, _, _) :-
    verb_lemma(V, want),
    weight(0.035).

% 101 right, 116 wrong
v(_, _, for, N2) :-
    noun_class(N2, group),
    weight(0.035).

% 37 right, 29 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '107965085'),  % body
    weight(0.035).

% 16 right, 4 wrong
v(V, N1, _, _) :-
    verb_lemma(V, go),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.034).

% 130 right, 129 wrong
v(_, _, on, N2) :-
    noun_class(N2, act),
    weight(0.034).

% 141 right, 104 wrong
n(_, N1, _, N2) :-
    noun_class(N1, act),
    noun_class(N2, communication),
    weight(0.034).

% 67 right, 49 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105220461'),  % body_part
    weight(0.034).

% 91 right, 41 wrong
v(_, _, with, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.034).

% 74 right, 57 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.033).

% 87 right, 180 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100020827'),  % matter
    weight(0.033).

% 15 right, 25 wrong
v(V, _, _, N2) :-
    verb_lemma(V, make),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.033).

% 67 right, 43 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.033).

% 124 right, 81 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100023271'),  % cognition, knowledge, noesis
    weight(0.033).

% 1757 right, 2734 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.033).

% 11 right, 16 wrong
v(V, N1, in, _) :-
    verb_class(V, possession),
    noun_class(N1, location),
    weight(0.033).

% 26 right, 43 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201346003'),  % open, open_up
    weight(0.033).

% 14 right, 43 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105670710'),  % concern
    weight(0.033).

% 159 right, 114 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.032).

% 270 right, 429 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.032).

% 10 right, 18 wrong
v(V, _, for, _) :-
    verb_lemma(V, give),
    weight(0.032).

% 746 right, 1103 wrong
n(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.032).

% 8 right, 118 wrong
v(V, _, _, N2) :-
    verb_lemma(V, have),
    likely_noun_sense(N2, '113728499'),  % integer, whole_number
    weight(0.032).

% 93 right, 88 wrong
n(_, N1, on, _) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.032).

% 255 right, 477 wrong
n(_, N1, from, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.032).

% 188 right, 153 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.031).

% 105 right, 43 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '201030132'),  % designate, denominate
    weight(0.031).

% 171 right, 60 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    noun_class(N2, communication),
    weight(0.031).

% 42 right, 176 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.031).

% 31 right, 13 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.031).

% 162 right, 276 wrong
n(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.031).

% 23 right, 8 wrong
v(V, _, to, _) :-
    verb_lemma(V, take),
    weight(0.03).

% 286 right, 178 wrong
n(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.029).

% 58 right, 33 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, hyphenated),
    weight(0.029).

% 72 right, 122 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.029).

% 95 right, 128 wrong
n(_, _, on, N2) :-
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.029).

% 54 right, 262 wrong
n(V, N1, _, _) :-
    verb_class(V, change),
    noun_class(N1, relation),
    weight(0.029).

% 95 right, 165 wrong
v(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.029).

% 620 right, 604 wrong
v(_, N1, _, N2) :-
    noun_class(N1, relation),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.029).

% 422 right, 478 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.029).

% 105 right, 269 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100020827'),  % matter
    weight(0.029).

% 29 right, 63 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.029).

% 20 right, 21 wrong
n(_, N1, _, N2) :-
    noun_class(N1, time),
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.029).

% 204 right, 392 wrong
v(_, N1, _, N2) :-
    noun_class(N1, event),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.029).

% 143 right, 273 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100023271'),  % cognition, knowledge, noesis
    weight(0.029).

% 1637 right, 2122 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.029).

% 89 right, 80 wrong
v(V, N1, _, _) :-
    verb_class(V, social),
    noun_class(N1, possession),
    weight(0.028).

% 44 right, 96 wrong
v(_, _, about, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.028).

% 30 right, 11 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200939277'),  % explain, explicate
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.028).

% 51 right, 30 wrong
n(_, N1, _, N2) :-
    noun_class(N1, event),
    word_shape(N2, name),
    weight(0.028).

% 284 right, 148 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, group),
    weight(0.028).

% 6 right, 8 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202009433'),  % leave, go_forth, go_away
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.027).

% 183 right, 38 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    word_shape(N2, year),
    weight(0.027).

% 314 right, 459 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '106598915'),  % message, content, subject_matter, substance
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.027).

% 27 right, 105 wrong
v(_, N1, _, N2) :-
    noun_class(N1, relation),
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.027).

% 61 right, 57 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '106470073'),  % document, written_document, papers
    weight(0.027).

% 250 right, 301 wrong
v(_, _, in, N2) :-
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.027).

% 733 right, 848 wrong
v(_, _, _, N2) :-
    noun_class(N2, person),
    weight(0.027).

% 73 right, 89 wrong
v(V, N1, _, _) :-
    verb_lemma(V, get),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.027).

% 97 right, 83 wrong
v(V, N1, _, _) :-
    verb_class(V, motion),
    noun_class(N1, cognition),
    weight(0.027).

% 40 right, 122 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '104723816'),  % quality
    weight(0.026).

% 608 right, 1677 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.026).

% 216 right, 105 wrong
v(_, _, to, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.026).

% 68 right, 103 wrong
v(V, N1, _, _) :-
    word_shape(V, name),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.026).

% 209 right, 159 wrong
v(V, N1, in, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.026).

% 30 right, 56 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '113920835'),  % condition, status
    weight(0.026).

% 86 right, 162 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.026).

% 86 right, 29 wrong
n(_, N1, between, _) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.026).

% 48 right, 81 wrong
n(_, _, from, N2) :-
    noun_class(N2, act),
    weight(0.026).

% 71 right, 128 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '105701363'),  % process, cognitive_process, mental_process, operation, cognitive_operation
    weight(0.026).

% 72 right, 71 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202327200'),  % supply, provide, render, furnish
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.026).

% 92 right, 73 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    noun_class(N2, cognition),
    weight(0.026).

% 32 right, 51 wrong
n(_, N1, to, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.026).

% 125 right, 282 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '100191142'),  % change
    weight(0.025).

% 828 right, 527 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, communication),
    weight(0.025).

% 251 right, 222 wrong
v(_, N1, _, N2) :-
    noun_class(N1, possession),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.025).

% 505 right, 300 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.025).

% 208 right, 96 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.025).

% 102 right, 83 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.025).

% 18 right, 9 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '103748162'),  % mercantile_establishment, retail_store, sales_outlet, outlet
    weight(0.025).

% 75 right, 110 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100027167'),  % location
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.025).

% 153 right, 473 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.025).

% 202 right, 350 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.025).

% 112 right, 292 wrong
n(_, _, by, N2) :-
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.025).

% 56 right, 46 wrong
v(V, N1, _, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.024).

% 1725 right, 1784 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.024).

% 37 right, 28 wrong
n(_, _, for, N2) :-
    noun_class(N2, event),
    weight(0.024).

% 693 right, 87 wrong
n(V, N1, _, _) :-
    lower_case(V, is),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.024).

% 23 right, 22 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '102913152'),  % building, edifice
    weight(0.024).

% 418 right, 635 wrong
v(V, N1, _, _) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.024).

% 100 right, 102 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100024264'),  % attribute
    weight(0.024).

% 22 right, 23 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    word_shape(N2, pronoun),
    weight(0.024).

% 129 right, 160 wrong
v(_, N1, in, _) :-
    noun_class(N1, attribute),
    weight(0.024).

% 242 right, 84 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '106470073'),  % document, written_document, papers
    weight(0.023).

% 114 right, 117 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.023).

% 190 right, 136 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    weight(0.023).

% 74 right, 80 wrong
v(_, N1, by, _) :-
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.023).

% 140 right, 288 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108053576'),  % institution, establishment
    weight(0.023).

% 49 right, 29 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113333237'),  % investment, investment_funds
    weight(0.023).

% 29 right, 15 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    noun_class(N2, artifact),
    weight(0.023).

% 595 right, 980 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.023).

% 1670 right, 1655 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100031921'),  % relation
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.023).

% 489 right, 438 wrong
v(_, _, on, N2) :-
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.023).

% 74 right, 103 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    noun_class(N2, communication),
    weight(0.022).

% 11 right, 31 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '107160883'),  % speech_act
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.022).

% 23 right, 33 wrong
v(V, _, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '105833840'),  % idea, thought
    weight(0.022).

% 35 right, 49 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100037396'),  % action
    weight(0.021).

% 935 right, 792 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '100004475'),  % organism, being
    weight(0.021).

% 90 right, 115 wrong
v(_, N1, _, _) :-
    lower_case(N1, stake),
    weight(0.021).

% 799 right, 1330 wrong
v(V, N1, _, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.021).

% 411 right, 1300 wrong
n(V, N1, _, N2) :-
    verb_class(V, motion),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.021).

% 144 right, 66 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200717358'),  % react, respond
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.02).

% 8 right, 3 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    noun_lemma(N2, the),
    weight(0.019).

% 57 right, 522 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.019).

% 27 right, 50 wrong
v(V, N1, _, _) :-
    verb_class(V, change),
    likely_noun_sense(N1, '101090446'),  % commerce, commercialism, mercantilism
    weight(0.019).

% 101 right, 89 wrong
v(V, _, for, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    weight(0.019).

% 80 right, 229 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108058098'),  % company
    weight(0.019).

% 262 right, 130 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.018).

% 43 right, 33 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    likely_noun_sense(N2, '100575741'),  % work
    weight(0.018).

% 98 right, 45 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N1, artifact),
    weight(0.018).

% 127 right, 105 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201617192'),  % make, create
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.018).

% 270 right, 468 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    weight(0.018).

% 774 right, 852 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.018).

% 5 right, 32 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '105944958'),  % expectation, outlook, prospect
    weight(0.017).

% 112 right, 222 wrong
n(_, N1, to, _) :-
    noun_class(N1, act),
    weight(0.017).

% 191 right, 324 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200169651'),  % change_magnitude
    weight(0.017).

% 107 right, 66 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202220461'),  % transfer
    likely_noun_sense(N2, '107950920'),  % social_group
    weight(0.017).

% 28 right, 69 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200612841'),  % suppress, repress
    weight(0.017).

% 37 right, 26 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.017).

% 67 right, 49 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202556126'),  % support, back_up
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.017).

% 79 right, 144 wrong
n(_, _, to, N2) :-
    likely_noun_sense(N2, '100029378'),  % event
    weight(0.017).

% 171 right, 227 wrong
v(_, N1, _, N2) :-
    noun_class(N1, communication),
    word_shape(N2, name),
    weight(0.016).

% 415 right, 200 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '101080366'),  % group_action
    weight(0.016).

% 379 right, 272 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '103575240'),  % instrumentality, instrumentation
    weight(0.016).

% 51 right, 79 wrong
n(_, N1, for, _) :-
    noun_class(N1, person),
    weight(0.016).

% 32 right, 47 wrong
n(V, _, _, N2) :-
    verb_class(V, motion),
    noun_class(N2, state),
    weight(0.016).

% 71 right, 28 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200610167'),  % forget, bury
    weight(0.016).

% 51 right, 57 wrong
n(_, N1, to, _) :-
    likely_noun_sense(N1, '105835747'),  % concept, conception, construct
    weight(0.016).

% 86 right, 60 wrong
v(_, _, with, N2) :-
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.016).

% 212 right, 172 wrong
n(_, _, for, N2) :-
    noun_class(N2, act),
    weight(0.016).

% 47 right, 64 wrong
v(V, _, _, N2) :-
    verb_class(V, cognition),
    noun_class(N2, communication),
    weight(0.016).

% 18 right, 42 wrong
v(_, N1, _, _) :-
    lower_case(N1, decline),
    weight(0.015).

% 505 right, 295 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    word_shape(N2, name),
    weight(0.015).

% 78 right, 62 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '200441445'),  % decrease, lessen, minify
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.015).

% 22 right, 20 wrong
n(V, _, on, N2) :-
    verb_class(V, possession),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.015).

% 806 right, 526 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.015).

% 371 right, 507 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.015).

% 19 right, 31 wrong
n(_, _, in, N2) :-
    likely_noun_sense(N2, '108620061'),  % point
    weight(0.015).

% 13 right, 23 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200612841'),  % suppress, repress
    likely_noun_sense(N1, '100029378'),  % event
    weight(0.015).

% 531 right, 383 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.015).

% 86 right, 51 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '103129123'),  % creation
    weight(0.015).

% 53 right, 26 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200730052'),  % think_of, have_in_mind, mean
    weight(0.015).

% 27 right, 18 wrong
n(V, _, for, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.015).

% 45 right, 214 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    noun_class(N1, quantity),
    weight(0.015).

% 15 right, 18 wrong
v(V, N1, in, _) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100032613'),  % possession
    weight(0.015).

% 87 right, 57 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202202384'),  % keep, hold_on
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    weight(0.014).

% 27 right, 31 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, someone),
    weight(0.014).

% 26 right, 96 wrong
n(V, _, as, _) :-
    verb_class(V, communication),
    weight(0.014).

% 14 right, 5 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202376958'),  % interact
    likely_noun_sense(N1, '107938773'),  % arrangement
    weight(0.014).

% 81 right, 184 wrong
v(V, N1, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.014).

% 142 right, 128 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.014).

% 155 right, 390 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '105835747'),  % concept, conception, construct
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.014).

% 593 right, 285 wrong
v(_, N1, from, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.014).

% 264 right, 195 wrong
v(_, N1, for, _) :-
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.013).

% 58 right, 105 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '108189659'),  % unit, social_unit
    weight(0.013).

% 52 right, 104 wrong
n(_, _, over, _) :-
    weight(0.013).

% 224 right, 76 wrong
n(_, N1, in, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100031921'),  % relation
    weight(0.013).

% 31 right, 105 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '113329641'),  % assets
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.013).

% 264 right, 224 wrong
n(V, _, _, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.013).

% 29 right, 59 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    noun_class(N2, cognition),
    weight(0.013).

% 102 right, 323 wrong
v(_, N1, _, N2) :-
    noun_class(N1, quantity),
    noun_class(N2, possession),
    weight(0.013).

% 42 right, 86 wrong
v(V, N1, _, N2) :-
    verb_class(V, change),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.013).

% 581 right, 423 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.012).

% 1335 right, 977 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.012).

% 115 right, 109 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '107950920'),  % social_group
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.012).

% 326 right, 376 wrong
v(V, _, _, N2) :-
    verb_class(V, creation),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.012).

% 223 right, 60 wrong
v(_, _, to, N2) :-
    word_shape(N2, name),
    weight(0.012).

% 60 right, 132 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100024720'),  % state
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.012).

% 6 right, 34 wrong
v(_, N1, between, _) :-
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.012).

% 27 right, 34 wrong
n(V, _, from, _) :-
    verb_class(V, cognition),
    weight(0.012).

% 295 right, 26 wrong
v(V, _, to, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    weight(0.012).

% 29 right, 31 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '201850315'),  % move, displace
    likely_noun_sense(N1, '101080366'),  % group_action
    weight(0.012).

% 167 right, 285 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, cognition),
    weight(0.012).

% 79 right, 105 wrong
n(V, _, _, _) :-
    verb_lemma(V, provide),
    weight(0.011).

% 105 right, 92 wrong
v(V, _, _, N2) :-
    verb_class(V, contact),
    word_shape(N2, name),
    weight(0.011).

% 67 right, 23 wrong
v(_, _, under, _) :-
    weight(0.011).

% 47 right, 36 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202376958'),  % interact
    noun_class(N1, group),
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.011).

% 685 right, 698 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '100007347'),  % causal_agent, cause, causal_agency
    weight(0.01).

% 102 right, 52 wrong
n(V, _, in, _) :-
    verb_class(V, cognition),
    weight(0.01).

% 21 right, 244 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '113819207'),  % ratio
    weight(0.01).

% 77 right, 35 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '106722453'),  % statement
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.01).

% 191 right, 84 wrong
v(_, N1, in, _) :-
    likely_noun_sense(N1, '100021939'),  % artifact, artefact
    weight(0.01).

% 47 right, 149 wrong
n(_, _, as, N2) :-
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.01).

% 45 right, 40 wrong
v(V, N1, _, _) :-
    lower_case(V, provide),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.01).

% 36 right, 54 wrong
n(V, _, in, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.009).

% 20 right, 13 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '105121418'),  % number, figure
    weight(0.009).

% 27 right, 30 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '113278375'),  % payment
    weight(0.009).

% 134 right, 94 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100024264'),  % attribute
    weight(0.009).

% 57 right, 66 wrong
v(V, _, on, N2) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.009).

% 340 right, 293 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.009).

% 258 right, 308 wrong
v(V, N1, _, N2) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100029378'),  % event
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.009).

% 318 right, 583 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113728499'),  % integer, whole_number
    weight(0.008).

% 20 right, 43 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '202106506'),  % perceive, comprehend
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.008).

% 99 right, 182 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202203362'),  % have, have_got, hold
    likely_noun_sense(N2, '100033615'),  % measure, quantity, amount
    weight(0.008).

% 127 right, 15 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200923793'),  % indicate, point, designate, show
    weight(0.008).

% 26 right, 101 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '201028748'),  % name, call
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.008).

% 60 right, 105 wrong
v(V, N1, _, _) :-
    verb_lemma(V, hold),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.008).

% 14 right, 23 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '202234087'),  % allocate, apportion
    weight(0.008).

% 241 right, 183 wrong
n(_, N1, for, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.008).

% 288 right, 250 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    weight(0.007).

% 137 right, 99 wrong
n(V, _, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    word_shape(N2, name),
    weight(0.007).

% 1008 right, 710 wrong
n(_, N1, _, N2) :-
    noun_class(N1, communication),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.007).

% 20 right, 19 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '109335916'),  % landmass, land_mass
    weight(0.007).

% 29 right, 73 wrong
v(V, _, _, _) :-
    verb_lemma(V, show),
    weight(0.007).

% 76 right, 55 wrong
n(V, _, in, N2) :-
    verb_class(V, communication),
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.007).

% 273 right, 156 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    likely_noun_sense(N2, '100033020'),  % communication
    weight(0.006).

% 14 right, 30 wrong
v(_, N1, in, N2) :-
    likely_noun_sense(N1, '107283608'),  % happening, occurrence, occurrent, natural_event
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.006).

% 338 right, 398 wrong
v(V, N1, _, _) :-
    verb_class(V, creation),
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.006).

% 82 right, 133 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200831651'),  % inform
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.006).

% 208 right, 252 wrong
n(V, N1, _, _) :-
    verb_class(V, social),
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.006).

% 813 right, 398 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.006).

% 101 right, 67 wrong
n(_, N1, _, N2) :-
    noun_class(N1, location),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.005).

% 37 right, 37 wrong
v(V, _, for, N2) :-
    verb_class(V, social),
    likely_noun_sense(N2, '100002684'),  % object, physical_object
    weight(0.005).

% 202 right, 390 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '108056231'),  % enterprise
    weight(0.005).

% 175 right, 102 wrong
n(V, _, _, _) :-
    likely_verb_sense(V, '200952524'),  % tell
    weight(0.005).

% 522 right, 711 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    noun_class(N2, person),
    weight(0.005).

% 1865 right, 2686 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.005).

% 14 right, 5 wrong
n(_, _, _, N2) :-
    lower_case(N2, number),
    weight(0.005).

% 963 right, 559 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100001740'),  % entity
    likely_noun_sense(N2, '108008335'),  % organization, organisation
    weight(0.005).

% 20 right, 39 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '202202384'),  % keep, hold_on
    likely_noun_sense(N1, '100001930'),  % physical_entity
    weight(0.005).

% 228 right, 100 wrong
v(_, N1, to, _) :-
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.005).

% 282 right, 562 wrong
v(V, _, _, _) :-
    likely_verb_sense(V, '200831651'),  % inform
    weight(0.004).

% 687 right, 539 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '202210855'),  % get, acquire
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.004).

% 148 right, 106 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100007846'),  % person, individual, someone, somebody, mortal, soul
    weight(0.004).

% 374 right, 242 wrong
v(V, _, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N2, '100001930'),  % physical_entity
    weight(0.004).

% 955 right, 746 wrong
n(_, _, _, N2) :-
    noun_class(N2, artifact),
    weight(0.004).

% 118 right, 66 wrong
n(_, N1, _, _) :-
    likely_noun_sense(N1, '113752172'),  % billion, one_million_million, 1000000000000
    weight(0.004).

% 198 right, 147 wrong
n(_, N1, _, N2) :-
    likely_noun_sense(N1, '100029378'),  % event
    noun_class(N2, communication),
    weight(0.003).

% 49 right, 47 wrong
n(_, _, _, N2) :-
    likely_noun_sense(N2, '109287968'),  % geological_formation, formation
    weight(0.003).

% 13 right, 9 wrong
n(V, N1, in, N2) :-
    verb_class(V, possession),
    noun_class(N1, location),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.003).

% 285 right, 260 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    noun_class(N1, act),
    weight(0.003).

% 36 right, 33 wrong
n(V, _, for, _) :-
    verb_lemma(V, have),
    weight(0.003).

% 854 right, 51 wrong
v(_, _, to, N2) :-
    word_shape(N2, number),
    weight(0.003).

% 164 right, 115 wrong
v(V, N1, _, _) :-
    verb_class(V, possession),
    likely_noun_sense(N1, '100407535'),  % activity
    weight(0.003).

% 316 right, 78 wrong
v(V, N1, _, _) :-
    likely_verb_sense(V, '200109660'),  % change
    likely_noun_sense(N1, '100031921'),  % relation
    weight(0.003).

% 231 right, 248 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '113285176'),  % share, portion, part, percentage
    weight(0.003).

% 44 right, 73 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100003553'),  % whole, unit
    likely_noun_sense(N2, '100032613'),  % possession
    weight(0.002).

% 27 right, 39 wrong
v(V, N1, _, N2) :-
    verb_class(V, contact),
    likely_noun_sense(N1, '100030358'),  % act, deed, human_action, human_activity
    likely_noun_sense(N2, '100003553'),  % whole, unit
    weight(0.002).

% 509 right, 308 wrong
n(_, N1, _, _) :-
    noun_class(N1, state),
    weight(0.002).

% 126 right, 58 wrong
n(_, N1, about, _) :-
    likely_noun_sense(N1, '100001740'),  % entity
    weight(0.002).

% 123 right, 39 wrong
n(V, N1, for, _) :-
    verb_class(V, stative),
    likely_noun_sense(N1, '100023100'),  % psychological_feature
    weight(0.002).

% 49 right, 201 wrong
v(_, N1, _, N2) :-
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '106479665'),  % legal_document, legal_instrument, official_document, instrument
    weight(0.002).

% 81 right, 133 wrong
n(V, N1, _, _) :-
    likely_verb_sense(V, '200126264'),  % change, alter, modify
    likely_noun_sense(N1, '100002684'),  % object, physical_object
    weight(0.002).

% 797 right, 946 wrong
v(_, _, _, N2) :-
    likely_noun_sense(N2, '100004258'),  % living_thing, animate_thing
    weight(0.002).

% 95 right, 62 wrong
n(V, _, for, N2) :-
    verb_class(V, change),
    likely_noun_sense(N2, '100002137'),  % abstraction, abstract_entity
    weight(0.001).

% 253 right, 309 wrong
v(_, _, for, N2) :-
    likely_noun_sense(N2, '100023100'),  % psychological_feature
    weight(0.001).

% 204 right, 68 wrong
n(_, _, _, N2) :-
    noun_lemma(N2, company),
    weight(0.001).

% 110 right, 116 wrong
v(V, _, _, N2) :-
    verb_class(V, possession),
    noun_class(N2, cognition),
    weight(0.001).

% 28 right, 71 wrong
n(V, N1, _, N2) :-
    likely_verb_sense(V, '202367363'),  % act, move
    likely_noun_sense(N1, '100004475'),  % organism, being
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.001).

% 56 right, 80 wrong
v(_, N1, _, N2) :-
    noun_class(N1, quantity),
    likely_noun_sense(N2, '100021939'),  % artifact, artefact
    weight(0.001).

% 28 right, 41 wrong
v(_, N1, _, _) :-
    likely_noun_sense(N1, '101181475'),  % due_process, due_process_of_law
    weight(0.001).

% 26 right, 55 wrong
v(V, _, _, N2) :-
    likely_verb_sense(V, '200628491'),  % think, cogitate, cerebrate
    likely_noun_sense(N2, '100031264'),  % group, grouping
    weight(0.001).

% 539 right, 332 wrong
n(V, N1, _, N2) :-
    verb_class(V, cognition),
    likely_noun_sense(N1, '100002137'),  % abstraction, abstract_entity
    likely_noun_sense(N2, '100001740'),  % entity
    weight(0.001).

% 656 right, 472 wrong
n(V, _, _, _) :-
    verb_class(V, cognition),
    weight(0.001).
