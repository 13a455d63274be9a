"""`ilp show`"""

import json
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Annotated, Any

from typer import Option

from ilp.cli.options import Json, TheoryFile, WordNet
from ilp.errors import InputError
from ilp.progress import log

Examples = Annotated[
    str,
    Option("--examples", metavar="DATA", help="Labelled quadruples, where the rules' examples are found."),
]


class Order(StrEnum):
    file = "file"
    cover = "cover"
    precision = "precision"


_KEYS: dict[Order, Callable[[Any], float]] = {
    Order.file: lambda rule: rule.number,
    Order.cover: lambda rule: -rule.right - rule.wrong,
    Order.precision: lambda rule: -(rule.right + 1) / (rule.right + rule.wrong + 2),
}


def command(
    theory: TheoryFile = None,
    english: Annotated[bool, Option("--english", help="In English, not Prolog.")] = False,
    prep: Annotated[str | None, Option("--prep", "--preposition", help="Rules for this preposition.")] = None,
    word: Annotated[str | None, Option(help="Rules with a condition that this word meets.")] = None,
    sense: Annotated[str | None, Option(help="Rules that name this sense, such as food.n.01.")] = None,
    attachment: Annotated[str | None, Option(metavar="N|V", help="Rules for this attachment.")] = None,
    sort: Annotated[Order, Option(help="The order of the list.")] = Order.file,
    top: Annotated[int | None, Option(metavar="N", min=1, help="Only the first N.")] = None,
    as_json: Json = False,
    wordnet: WordNet = None,
) -> None:
    """List a theory's rules with their counts. None of the file is run."""
    from ilp.attachment.selection import select_rules
    from ilp.attachment.theory import Theory
    from ilp.report.english import in_english
    from ilp.report.listing import AnyRule, format_rules, rule_record
    from ilp.theories import load_any_theory
    from wordnet_bk import load_lexicon

    lexicon = load_lexicon(wordnet)
    loaded = load_any_theory(theory, lexicon)
    rules: Sequence[AnyRule] = loaded.rules
    if isinstance(loaded, Theory):
        rules = select_rules(loaded, lexicon, prep=prep, word=word, sense=sense, attachment=attachment)
    elif prep or attachment:
        raise InputError(
            "is not a theory of attachment", str(theory), remedy="Filter it with --word or --sense."
        )
    else:
        rules = loaded.naming(word, sense and lexicon.id(lexicon.find(sense) or sense))
    rules = sorted(rules, key=_KEYS[sort])[:top]
    sentences = (in_english(rule, lexicon) for rule in rules)
    if as_json:
        print(json.dumps({"rules": list(map(rule_record, rules, sentences))}))
    elif rules:
        print(
            format_rules(
                rules,
                sentences if english else None,
                weighted=isinstance(loaded, Theory) and loaded.combine != "first",
            )
        )
    if len(rules) < len(loaded.rules):
        log.info("%s of %s rules.", f"{len(rules):,}", f"{len(loaded.rules):,}")
