"""Every system by name, and the accuracies on rrr:test that Søgaard's paper gives."""

from typing import NamedTuple

from ilp.baselines.arc_eager import DEFAULT_FEATURES, FIGURE_7_FEATURES, ArcEagerParser
from ilp.baselines.c2c import C2C
from ilp.baselines.clusters import Clusters
from ilp.baselines.counting import BackedOff, BackedOffLemmas, ByPreposition, Majority
from ilp.baselines.maxent import MaxEnt
from ilp.baselines.mst import MstParser
from ilp.baselines.network import BayesianNetwork
from ilp.baselines.rules import Rules
from ilp.baselines.system import System
from ilp.baselines.trees import Tags
from ilp.learn.settings import LEARNERS

PUBLISHED_SETS = ("rrr:train", "rrr:test")
NETWORK, SHIPPED = "network", "shipped"
TOUTANOVA = "Toutanova et al. 2004, words only"
QUOTED = {
    "Bikel's parser": 0.837,
    "Abney et al. 1999, boosting": 0.846,
    TOUTANOVA: 0.859,
    "Toutanova et al. 2004, all resources": 0.876,
    "people, given the four words": 0.882,
    "people, given the sentence": 0.932,
}


class Entry(NamedTuple):
    system: System
    published: float | None = None


def catalogue(clusters: Clusters, tags: Tags = Tags.hybrid, max_parents: int = 1) -> dict[str, Entry]:
    """New systems, not yet fitted."""
    return {
        "majority": Entry(Majority(), 0.590),
        "preposition": Entry(ByPreposition(), 0.722),
        "backed-off-words": Entry(BackedOff(), 0.841),
        "backed-off": Entry(BackedOffLemmas(), 0.845),
        "maxent": Entry(MaxEnt(clusters), 0.804),
        "maxent-ngrams": Entry(MaxEnt(clusters, ngrams=True), 0.816),
        NETWORK: Entry(BayesianNetwork(clusters, max_parents), 0.858),
        "c2c": Entry(C2C(clusters), 0.859),
        "c2c-joined": Entry(C2C(clusters, joined=True), 0.859),
        "arc-eager": Entry(ArcEagerParser(clusters, DEFAULT_FEATURES, tags), 0.831),
        "arc-eager-optimised": Entry(ArcEagerParser(clusters, FIGURE_7_FEATURES, tags), 0.851),
        "mst": Entry(MstParser(clusters, tags), 0.841),
        **{learner: Entry(Rules(learner)) for learner in LEARNERS},
        SHIPPED: Entry(Rules()),
    }
