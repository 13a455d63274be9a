"""`ilp compare`: every system on one test set."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ilp.cli.options import DATA_HELP, Json
from ilp.errors import InputError
from ilp.learn.settings import one_of

SYSTEMS = "Only these, such as backed-off, network, c2c, arc-eager, mst, progol, weighted or shipped."
TAGS = "What the parsers know beside the words: words (nothing), clusters or hybrid."
CONLL = "Train nothing, but write the two sets here as trees, for other parsers."


def command(
    systems: Annotated[list[str] | None, Argument(metavar="[SYSTEM]...", help=SYSTEMS)] = None,
    train: Annotated[str, Option("--train", metavar="DATA", help=DATA_HELP)] = "rrr:train",
    test: Annotated[str, Option("--test", metavar="DATA", help="The same, to test on.")] = "rrr:test",
    clusters: Annotated[
        Path | None, Option("--clusters", metavar="FILE", help="Word clusters in Turian's paths format.")
    ] = None,
    tags: Annotated[str, Option("--tags", metavar="NAME", help=TAGS)] = "hybrid",
    max_parents: Annotated[int, Option(min=1, metavar="N", help="Of a node in the network.")] = 1,
    graph: Annotated[bool, Option("--graph", help="Also show the network's learnt graph.")] = False,
    conll: Annotated[Path | None, Option("--conll", metavar="DIR", help=CONLL)] = None,
    as_json: Json = False,
) -> None:
    """Train and test the statistical attachers and our rule learners, side by side."""
    from ilp.attachment.reading import read_table
    from ilp.baselines.catalogue import NETWORK, PUBLISHED_SETS, SHIPPED, catalogue
    from ilp.baselines.clusters import embedded_clusters, read_clusters
    from ilp.baselines.comparison import compare
    from ilp.baselines.trees import Tags, write_conll
    from ilp.report.comparison import format_comparison, format_graph

    if train == test == "-":
        raise InputError("standard input cannot hold both sets", remedy="Name a file for one of them.")
    layer = Tags(one_of("--tags", tags, tuple(Tags)))
    classes = read_clusters(clusters) if clusters else embedded_clusters()
    entries = catalogue(classes, layer, max_parents)
    usual = [name for name in entries if name != SHIPPED or train == PUBLISHED_SETS[0]]
    names = [one_of("a system", name, tuple(entries)) for name in systems or usual] + [NETWORK] * graph
    training, held_out = read_table(train), read_table(test)
    if conll:
        write_conll(conll, {"train": training, "test": held_out}, layer, classes, [train, test, clusters])
        return
    figures = compare({name: entries[name] for name in names}, training, held_out)
    print(json.dumps(figures) if as_json else format_comparison(figures))
    if graph and not as_json:
        print(*(f"\n{format_graph(each['graph'])}" for each in figures["systems"] if "graph" in each))
