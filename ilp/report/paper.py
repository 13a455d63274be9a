"""The tables of Kazakov, Cussens and Manandhar, with their figures beside ours."""

from collections.abc import Iterable, Sequence

from ilp.report.text import format_table
from ilp.reproduction import Figures

_FACTS = {  # facts and kilobytes
    "n/4": (10752, 401),
    "v/4": (9831, 360),
    "nlx/2": (6561, 173),
    "vlx/2": (3315, 83),
    "nsemid/2": (4896, 117),
    "vsemid/2": (1573, 35),
    "idflathyp/2": (4460, 894),
    "idVflathyp/2": (1542, 263),
    "total": (42930, 2326),
}
_PROGOL = {"progol-max": ((1542, 226), (1996, 194)), "progol": ((257, 301), (541, 415))}  # rules and hours
_CLOG = "338", "15 days"
_TAGGING = {  # score and readings
    "N": {"none": (0.15, 1.00), "progol-max": (0.19, 6.18), "progol": (0.17, 1.09), "clog": (0.21, 1.00)},
    "V": {"none": (0.15, 1.00), "progol-max": (0.21, 3.02), "progol": (0.18, 1.12), "clog": (0.22, 1.00)},
}
_TAGGED = {"N": ("noun", 428), "V": ("verb", 336)}
_NAMES = {
    "none": "no rules",
    "progol-max": "Progol, non-greedy",
    "progol": "Progol, greedy",
    "clog": "CLOG",
    "best-rule": "non-greedy, best rule only",
    "frequent-sense": "most frequent sense",
}
_DIFFERENCES = (
    "The set-ups differ: WordNet {wordnet} (the paper: 1.6, whose nouns have no common root, so all its "
    "scores are lower), all the data in Table 2 (half), and model-labelled attachments in Brown."
)


def format_reproduction(figures: Figures) -> str:
    theories = figures["theories"]
    clog = [(f"{sum(theories['clog']['rules'].values()):,}", _CLOG[0], _time(theories["clog"]), _CLOG[1])]
    accuracies = [(_NAMES[name], f"{each['accuracy']:.2%}", each["file"]) for name, each in theories.items()]
    return "\n\n".join(
        [
            _facts(figures["facts"]),
            _progol("Table 2: Progol, the best clause of every seed", "progol-max", theories),
            _progol("Table 3: Progol, greedy, with a stopping rule", "progol", theories),
            _titled("Table 4: the CLOG decision list", ("rules", "paper", "time", "paper"), clog, left=0),
            _tagging(5, "N", figures["tagging"]),
            _tagging(6, "V", figures["tagging"]),
            _titled("Attachment on rrr:test, in SWI-Prolog", ("theory", "accuracy", "file"), accuracies),
            _DIFFERENCES.format_map(figures),
        ]
    )


def _titled(title: str, header: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> str:
    return f"{title}\n\n{format_table(header, rows, left=left)}"


def _time(theory: Figures) -> str:
    return f"{theory['seconds']:.1f} s"


def _facts(sizes: Figures) -> str:
    sizes = sizes | {
        "total": {key: sum(each[key] for each in sizes.values()) for key in ("facts", "kilobytes")}
    }
    rows = []
    for name, (facts, kilobytes) in _FACTS.items():
        ours = sizes[name.partition("/")[0]]
        rows.append((name, *(f"{each:,}" for each in (ours["facts"], facts, ours["kilobytes"], kilobytes))))
    return _titled("Table 1: examples and background", ("predicate", "facts", "paper", "KB", "paper"), rows)


def _progol(title: str, learner: str, theories: Figures) -> str:
    ours, (noun, verb) = theories[learner], _PROGOL[learner]
    rows = [
        ("n/4", f"{ours['rules']['N']:,}", f"{noun[0]:,}", "", f"{noun[1]} h"),
        ("v/4", f"{ours['rules']['V']:,}", f"{verb[0]:,}", "", f"{verb[1]} h"),
        (
            "both",
            f"{sum(ours['rules'].values()):,}",
            f"{noun[0] + verb[0]:,}",
            _time(ours),
            f"{noun[1] + verb[1]} h",
        ),
    ]
    return _titled(title, ("predicate", "rules", "paper", "time", "paper"), rows)


def _tagging(number: int, side: str, scores: Figures) -> str:
    rows = []
    for name, shown in _NAMES.items():
        ours = scores[name][side]
        score, readings = [f"{each:.2f}" for each in _TAGGING[side].get(name, ())] or ("-", "-")
        rows.append(
            (
                shown,
                f"{ours['score']:.3f}",
                f"{ours['stetina_nagao']:.3f}",
                score,
                f"{ours['readings']:.2f}",
                readings,
            )
        )
    kind, examples = _TAGGED[side]
    title = f"Table {number}: tagging, {kind} attachment ({ours['examples']} examples; the paper: {examples})"
    return _titled(title, ("theory", "score", "Stetina-Nagao", "paper", "readings", "paper"), rows)
