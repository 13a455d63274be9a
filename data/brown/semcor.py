"""SemCor's documents, and their split into training, development and test."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

TEST_DOCUMENTS = frozenset(
    f"{genre}{number:02}"
    for genre, numbers in {
        "a": (*range(1, 15), 19, 20),
        "g": (*range(1, 14), 17, 18, 22),
        "j": (*range(1, 11), 12, 17, *range(21, 25)),
        "n": (*range(1, 13), 14, 15),
    }.items()
    for number in numbers
)
DEV_STEP = 5


@dataclass(frozen=True, slots=True)
class Word:
    form: str
    tag: str
    keys: tuple[str, ...]  # the sense keys as SemCor has them
    name_class: str  # person, location or group, where SemCor gives a name that sense in place of its own


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    part: str
    path: Path
    fully_tagged: bool  # the others have senses on their verbs alone

    def sentences(self) -> dict[str, list[Word]]:
        root = ElementTree.parse(self.path)
        return {sentence.attrib["snum"]: list(map(_word, sentence)) for sentence in root.iter("s")}


def documents(corpora: Path) -> list[Document]:
    """By name. Every fifth of the fully tagged documents outside the test set is for development."""
    paths = {path.stem.removeprefix("br-"): path for path in corpora.glob("semcor/*/tagfiles/br-*.xml")}
    fully_tagged = {name for name, path in paths.items() if path.parts[-3] != "brownv"}
    parts = dict.fromkeys(sorted(fully_tagged - TEST_DOCUMENTS)[::DEV_STEP], "dev")
    parts |= dict.fromkeys(TEST_DOCUMENTS, "test")
    usable = sorted(fully_tagged | (paths.keys() - TEST_DOCUMENTS))  # a test row needs all three senses
    return [Document(name, parts.get(name, "train"), paths[name], name in fully_tagged) for name in usable]


def _word(element: ElementTree.Element) -> Word:
    senses = element.get("lexsn", "").split(";")
    keys = tuple(f"{element.get('lemma')}%{sense}" for sense in senses if sense)
    return Word(element.text or "", element.get("pos", ""), keys, element.get("pn", ""))
