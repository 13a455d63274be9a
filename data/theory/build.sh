#!/bin/sh
# Learn a theory with the teacher. Needs the `teach` extra, with its `python` and `ilp` on PATH.
set -eu

if [ $# -eq 0 ]; then
    echo "Usage: $0 CORPORA [THEORY [OPTION OF ilp teach]...]" >&2
    exit 2
fi
here=$(dirname "$0")
corpora=$1
theory=${2:-$here/attachment.pl}
shift $(($# > 1 ? 2 : 1))

# The teacher and its labels are dear, so they stay here after the run.
work=$(mktemp -d)
echo "Working in $work." >&2

python "$here/reuters.py" "$corpora" > "$work/reuters.tsv"
ilp teach --unlabelled "$work/reuters.tsv" --examples 200000 --save-teacher "$work/teacher" \
    -o "$work/first.tsv" "$@"
ilp learn rrr:train "$work/first.tsv" -o "$work/first.pl"

# The second round spends its labels where the first theory is in doubt.
ilp teach --unlabelled "$work/reuters.tsv" --examples 400000 --teacher "$work/teacher" \
    --theory "$work/first.pl" --seed 1 -o "$work/second.tsv" "$@"
ilp learn rrr:train "$work/first.tsv" "$work/second.tsv" --set l2_growth=0.25 --set l2=1.5 -o "$theory"
ilp evaluate rrr:dev --theory "$theory"
