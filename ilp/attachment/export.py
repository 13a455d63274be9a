"""The background, and the whole task in Aleph's format, as Prolog files by name."""

from collections.abc import Iterable, Sequence

from ilp.attachment.declarations import declarations
from ilp.attachment.in_prolog import OPEN_PREDICATES, RULE_FILES
from ilp.attachment.native import Words
from ilp.attachment.quadruple import NOUN1, NOUN2, VERB
from ilp.files import PROLOG_FOLDER
from ilp.learn.settings import one_of
from ilp.logic.writer import ENCODING, format_atom
from wordnet_bk import Lexicon
from wordnet_bk.export import background_facts
from wordnet_bk.predicates import solve

ALEPH_SETTINGS = {"clauselength": 5, "nodes": 5000, "minacc": 0.85, "minpos": 3, "noise": 100000}


def background_files(words: Iterable[str], lexicon: Lexicon) -> dict[str, str]:
    """background.pl loads the others."""
    files = {name: (PROLOG_FOLDER / name).read_text("utf-8") for name in RULE_FILES}
    files |= background_facts(lexicon, words)
    title = f"% What WordNet {lexicon.version} says of the exported words, and how a theory decides."
    loads = [f":- ensure_loaded({format_atom(name)})." for name in files]
    return files | {"background.pl": _text([title, *loads, f":- {OPEN_PREDICATES}."])}


def aleph_files(
    words: Words, attachments: Sequence[str], background: str, lexicon: Lexicon
) -> dict[str, str]:
    """The tasks n.b and v.b with their examples. The background is flat facts, on which Aleph is fastest."""
    one_of("the background", background, tuple(declarations().backgrounds))
    modes = [mode for mode in declarations().backgrounds[background] if mode.signature[0] != "="]
    vocabulary = {"verb": set(words[VERB]), "noun": {*words[NOUN1], *words[NOUN2]}}
    facts = []
    for name in dict.fromkeys(mode.signature[0] for mode in modes):
        asked = sorted(
            set().union(*(vocabulary[mode.places[0].type] for mode in modes if mode.signature[0] == name))
        )
        for word, values in zip(asked, solve(lexicon, name, asked).lists(len(asked)), strict=True):
            facts += [f"{name}({format_atom(word)},{format_atom(value)})." for value in values]
    files = {"facts.pl": _text(facts)}
    rows = [",".join(map(format_atom, row)) for row in zip(*words, strict=True)]
    for target in "nv":
        files[f"{target}.b"] = _text(
            [
                *(f":- set({name}, {value})." for name, value in ALEPH_SETTINGS.items()),
                f":- modeh(1, {target}(+verb, +noun, #prep, +noun)).",
                *(f":- modeb({mode.recall or '*'}, {mode})." for mode in modes),
                *dict.fromkeys(f":- determination({target}/4, {mode.signature[0]}/2)." for mode in modes),
                ":- [facts].",
            ]
        )
        for suffix, wanted in ((".f", True), (".n", False)):
            pairs = zip(rows, attachments, strict=True)
            files[target + suffix] = _text(
                f"{target}({row})." for row, of in pairs if (of.lower() == target) == wanted
            )
    return files


def _text(lines: Iterable[str]) -> str:
    text = "\n".join([*lines, ""])
    return text if text.isascii() else f"{ENCODING}\n{text}"
