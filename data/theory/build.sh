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

# Labels are dear, so a run that fails leaves its tables here.
work=$(mktemp -d)
echo "Working in $work." >&2

python "$here/reuters.py" "$corpora" > "$work/reuters.tsv"
ilp teach --unlabelled "$work/reuters.tsv" --examples 100000 -o "$work/taught.tsv" "$@"
ilp learn rrr:train "$work/taught.tsv" --set l2_growth=0 -o "$theory"
ilp evaluate rrr:dev --theory "$theory"
rm -r "$work"
