t(a).
t(b).
t(c).
