"""What benchmarks/commands.py times. `teach` is not here, as it takes hours, nor `annotate`, which waits."""

from typing import NamedTuple

from ilp.learn.settings import LEARNERS

TRAINING_ROWS = 20_801
ROWS = {"row": 1, "embedded": TRAINING_ROWS, "x10": 10 * TRAINING_ROWS, "x100": 100 * TRAINING_ROWS}
SMALL = ("row", "embedded")


class Job(NamedTuple):
    """DATA stands for a set: rrr:train where that will do, or else a file with the `suffix`."""

    command: str
    call: str = ""
    sizes: tuple[str, ...] = tuple(ROWS)
    suffix: str = ".tsv"


JOBS = {
    "predict": Job("predict DATA", "ilp.Theory.load().decide(DATA)"),
    **{
        f"predict-{suffix}": Job("predict DATA", sizes=("x10",), suffix=f".{suffix}")
        for suffix in ("csv", "jsonl", "pl")
    },
    "predict-swipl": Job(
        "predict DATA --engine swipl", "ilp.Theory.load().decide(DATA, engine='swipl')", ("row",)
    ),
    "evaluate": Job("evaluate DATA", "ilp.Theory.load().evaluate(DATA)"),
    "explain": Job("explain eat pizza with fork", "ilp.explain('eat', 'pizza', 'with', 'fork')", ("row",)),
    "tag": Job("tag DATA", "ilp.SenseTagger().predict(DATA)"),
    "score": Job("score DATA", "ilp.SenseTagger().evaluate(DATA)", suffix=".gold"),
    "extract": Job("extract DATA", "ilp.read_table(DATA)", suffix=".conllu"),
    "export": Job("export background DATA"),
    **{
        f"learn-{name}": Job(
            f"learn DATA --learner {name}",
            f"ilp.AttachmentClassifier(learner='{name}').fit(DATA)",
            tuple(ROWS)[: None if name == "weighted" else -1],
        )
        for name in LEARNERS
    },
    # Exact search over every seed grows with the square of the rows, so the largest set gets a sample.
    **{
        f"learn-{name}-sample": Job(f"learn DATA --learner {name} --seeds 2000", sizes=tuple(ROWS)[1:])
        for name in LEARNERS
        if name != "weighted"
    },
    "learn-task": Job("learn EXAMPLES/past.b", "ilp.Problem('EXAMPLES/past.b').learn()", ("embedded",)),
    "show": Job("show", "ilp.Theory.load().select()", ("embedded",)),
    "show-html": Job("show --html rules.html", "ilp.Theory.load().html()", ("embedded",)),
    "train": Job("train brown:train", "ilp.SenseTagger().fit('brown:train')", ("embedded",)),
    "compare": Job("compare", sizes=("embedded",)),
    "reproduce": Job("reproduce", sizes=("embedded",)),
}
