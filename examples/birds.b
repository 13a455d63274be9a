% Which animals can fly? The examples are in birds.f and birds.n:
%
%     ilp learn examples/birds.b

:- modeh(1, flies(+animal)).
:- modeb(1, covering(+animal, #covering)).
:- modeb(1, has_wings(+animal)).
:- modeb(1, not(swims(+animal))).
:- modeb(1, weight(+animal, -kilos)).
:- modeb(1, at_most(+kilos, #kilos)).
:- determination(flies/1, covering/2).
:- determination(flies/1, has_wings/1).
:- determination(flies/1, swims/1).
:- determination(flies/1, weight/2).
:- determination(flies/1, at_most/2).

% Asked for a bound, it offers the value itself.
at_most(Value, Bound) :- ( var(Bound) -> Bound = Value ; Value =< Bound ).

covering(Animal, Covering) :- animal(Animal, Covering, _).
weight(Animal, Kilos) :- animal(Animal, _, Kilos).

has_wings(Animal) :- covering(Animal, feathers).
has_wings(bat).

swims(penguin).
swims(swan).
swims(trout).

animal(swan, feathers, 11).
animal(eagle, feathers, 5).
animal(crow, feathers, 0.5).
animal(sparrow, feathers, 0.03).
animal(bat, fur, 0.02).
animal(penguin, feathers, 25).
animal(emu, feathers, 40).
animal(ostrich, feathers, 110).
animal(mouse, fur, 0.02).
animal(cat, fur, 4).
animal(trout, scales, 2).
