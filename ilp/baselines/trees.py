"""Attachment as dependency parsing (Søgaard's section 5): a quadruple is a sentence of four words."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ilp.attachment.quadruple import Quadruple
from ilp.attachment.table import Table
from ilp.baselines.clusters import Clusters
from ilp.baselines.features import Keys, keys_of
from ilp.errors import InputError
from ilp.files import PathLike, check_output, writing
from ilp.progress import log


class Tags(StrEnum):
    """What a parser is told of a word besides its form."""

    words = "words"
    clusters = "clusters"
    hybrid = "hybrid"


class Arc(NamedTuple):
    head: int
    label: str
    dependent: int


ROOT, VERB_NODE, NOUN1_NODE, PREP_NODE, NOUN2_NODE = NODES = range(5)
PARTS_OF_SPEECH = ("V", "N", "P", "N")
TREES = {
    attachment: (
        Arc(ROOT, "ROOT", VERB_NODE),
        Arc(VERB_NODE, "OBJ", NOUN1_NODE),
        Arc(head, label, PREP_NODE),
        Arc(PREP_NODE, "PMOD", NOUN2_NODE),
    )
    for attachment, head, label in (("N", NOUN1_NODE, "MOD"), ("V", VERB_NODE, "OBL"))
}


def tags_of(quadruple: Quadruple, tags: Tags, clusters: Clusters) -> list[str]:
    if tags == Tags.words:
        return ["_"] * len(quadruple)
    classes = [clusters.of(word) for word in quadruple]
    if tags == Tags.clusters:
        return classes
    return [f"{part}-{cluster}" for part, cluster in zip(PARTS_OF_SPEECH, classes, strict=True)]


def node_keys(quadruples: Sequence[Quadruple], tags: Tags, clusters: Clusters) -> dict[str, list[Keys]]:
    """The `form` and the `tag` of each node, the root first, in every sentence."""
    layers = {"form": quadruples, "tag": [tags_of(quadruple, tags, clusters) for quadruple in quadruples]}
    root = keys_of(["<root>"] * len(quadruples))
    return {name: [root, *map(keys_of, zip(*rows, strict=True))] for name, rows in layers.items()}


def write_conll(
    folder: Path,
    tables: Mapping[str, Table],
    tags: Tags,
    clusters: Clusters,
    inputs: Sequence[PathLike | None],
) -> None:
    """Write each table's trees as NAME.conll, in the CoNLL-X format that MaltParser and MSTParser read."""
    texts = {
        folder / f"{name}.conll": "".join(_lines(table, tags, clusters)) for name, table in tables.items()
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"cannot be made a folder ({error.strerror})"
        raise InputError(cause, str(folder), remedy="Name another for --conll.") from None
    for path in texts:
        check_output(path, inputs)
    for path, text in texts.items():
        with writing(path) as file:
            file.write(text)
        log.info("Wrote %s.", path)


def _lines(table: Table, tags: Tags, clusters: Clusters) -> Iterator[str]:
    for words, attachment in zip(table.quadruples(), table.attachments(), strict=True):
        for word, tag, arc in zip(words, tags_of(words, tags, clusters), TREES[attachment], strict=True):
            form = "_".join(word.split())
            yield f"{arc.dependent}\t{form}\t_\t{tag}\t{tag}\t_\t{arc.head}\t{arc.label}\t_\t_\n"
        yield "\n"
