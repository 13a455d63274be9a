"""The experiments of Kazakov, Cussens and Manandhar, with the paper's background and tagging."""

import time
from collections import Counter
from pathlib import Path
from typing import Any

from ilp.attachment.evaluation import evaluate
from ilp.attachment.learning import learn_theory
from ilp.attachment.prediction import Predictor
from ilp.attachment.quadruple import ATTACHMENTS, NOUN1, NOUN2, VERB
from ilp.attachment.reading import read_table
from ilp.attachment.table import Table
from ilp.attachment.theory import Theory
from ilp.attachment.theory_file import save_theory
from ilp.logic.swipl import require_swipl
from ilp.logic.writer import format_atom
from ilp.progress import log
from ilp.tagging.methods import Method
from ilp.tagging.scoring import score
from ilp.tagging.tagger import Tagger
from wordnet_bk import Lexicon
from wordnet_bk.export import background_facts

LEARNERS = ("progol-max", "progol", "clog")
WARM_UP_ROWS = 200

type Figures = dict[str, Any]


def reproduce(folder: Path, lexicon: Lexicon) -> Figures:
    """Learn each theory into `folder`, test it in SWI-Prolog, and tag Brown with it."""
    require_swipl()
    folder.mkdir(parents=True, exist_ok=True)
    training, test, brown = map(read_table, ("rrr:train", "rrr:test", "brown:test"))
    figures: Figures = {"wordnet": lexicon.version, "facts": _fact_sizes(training, lexicon), "theories": {}}
    figures["tagging"] = {each: _tagging(None, each, brown, lexicon) for each in ("none", "frequent-sense")}
    _learn(training.take(range(WARM_UP_ROWS)), "progol", lexicon)  # so that no time includes compiling
    for learner in LEARNERS:
        log.info("Learning with %s.", learner)
        theory, seconds = _learn(training, learner, lexicon)
        save_theory(theory, path := folder / f"{learner}.pl")
        log.info("Running %s in SWI-Prolog, and tagging with it.", path)
        with Predictor(theory, lexicon, "swipl") as predictor:
            accuracy = evaluate(predictor, [test])["accuracy"]
        rules = Counter(rule.attachment for rule in theory.rules)
        figures["theories"][learner] = {"file": str(path), "seconds": seconds, "accuracy": accuracy}
        figures["theories"][learner]["rules"] = {side: rules[side] for side in ATTACHMENTS}
        figures["tagging"][learner] = _tagging(theory, Method.readings, brown, lexicon)
        if learner == "progol-max":  # the one theory that gives many readings to choose from
            figures["tagging"]["best-rule"] = _tagging(theory, Method.best_rule, brown, lexicon)
    return figures


def _learn(training: Table, learner: str, lexicon: Lexicon) -> tuple[Theory, float]:
    words, labels, start = training.words(), training.attachments(), time.perf_counter()
    theory = learn_theory(words, labels, learner=learner, background="paper", lexicon=lexicon)
    return theory, time.perf_counter() - start


def _tagging(theory: Theory | None, method: str, gold: Table, lexicon: Lexicon) -> Figures:
    with Tagger(theory, lexicon, method) as tagger:
        figures = score(tagger, [gold])
    keys = ("score", "stetina_nagao", "readings", "examples")
    return {side: {key: figures[side][key] for key in keys} for side in ATTACHMENTS}


def _fact_sizes(training: Table, lexicon: Lexicon) -> Figures:
    """How many facts and kilobytes each predicate has as Prolog text."""
    words, lines = training.words(), dict[str, list[str]](n=[], v=[])
    for label, *row in zip(training.attachments(), *words, strict=True):
        lines[label.lower()].append(f"{label.lower()}({','.join(map(format_atom, row))}).")
    files = background_facts(lexicon, [*words[NOUN1], *words[NOUN2]], ["noun_sense"])
    files |= background_facts(lexicon, words[VERB], ["verb_sense"])
    for name, text in files.items():
        lines[name.removesuffix(".pl")] = [line for line in text.splitlines() if not line.startswith(":-")]
    return {
        name: {"facts": len(facts), "kilobytes": round(len("\n".join(facts).encode()) / 1024)}
        for name, facts in lines.items()
    }
