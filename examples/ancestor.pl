% A recursive task in Aleph's one-file form:
%
%     ilp learn examples/ancestor.pl

:- modeh(*, ancestor(+god, +god)).
:- modeb(*, parent(+god, -god)).
:- modeb(1, ancestor(+god, +god)).
:- determination(ancestor/2, parent/2).
:- determination(ancestor/2, ancestor/2).

:- begin_bg.
parent(gaia, cronus).
parent(gaia, rhea).
parent(cronus, zeus).
parent(rhea, zeus).
parent(rhea, hera).
parent(zeus, ares).
parent(zeus, athena).
parent(hera, ares).
parent(ares, harmonia).
:- end_bg.

:- begin_in_pos.
ancestor(gaia, cronus).
ancestor(rhea, hera).
ancestor(zeus, athena).
ancestor(ares, harmonia).
ancestor(gaia, zeus).
ancestor(cronus, ares).
ancestor(zeus, harmonia).
ancestor(cronus, harmonia).
ancestor(gaia, athena).
ancestor(gaia, harmonia).
:- end_in_pos.

:- begin_in_neg.
ancestor(zeus, gaia).
ancestor(hera, athena).
ancestor(cronus, hera).
ancestor(athena, harmonia).
ancestor(ares, zeus).
ancestor(rhea, cronus).
:- end_in_neg.
