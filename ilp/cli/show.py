"""`ilp show`"""

import json
import sys
from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from ilp.cli.options import Json, TheoryFile, WordNet
from ilp.errors import InputError
from ilp.files import check_output, writing
from ilp.progress import log

Examples = Annotated[
    str,
    Option("--examples", metavar="DATA", help="Labelled quadruples, where the rules' examples are found."),
]


class Order(StrEnum):
    file = "file"
    cover = "cover"
    precision = "precision"


_KEYS: dict[Order, Callable[[Any], Any]] = {
    Order.file: lambda rule: rule.number,
    Order.cover: lambda rule: -rule.right - rule.wrong,
    Order.precision: lambda rule: (-rule.right / (rule.right + rule.wrong or 1), -rule.right),
}
HTML = "Write a page for the browser, with search, examples and charts."
TEST = "Labelled quadruples, on which the page's charts are measured."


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
    html: Annotated[Path | None, Option("--html", metavar="FILE", help=HTML)] = None,
    examples: Examples = "rrr:train",
    test: Annotated[str, Option("--test", metavar="DATA", help=TEST)] = "rrr:dev",
    wordnet: WordNet = None,
) -> None:
    """List a theory's rules with their counts. None of the file is run."""
    from ilp.attachment.selection import select_rules, sense_id
    from ilp.attachment.theory import Theory
    from ilp.report.english import in_english
    from ilp.report.listing import AnyRule, format_rules, has_weights, rule_record
    from ilp.theories import load_any_theory
    from wordnet_bk import load_lexicon

    if html and as_json:
        raise InputError("--html and --json are two outputs", remedy="Ask for one of them.")
    target = "-" if str(html) == "-" else html
    check_output(target, [theory, examples, test, wordnet])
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
        rules = loaded.naming(word, sense and sense_id(sense, lexicon))
    rules = sorted(rules, key=_KEYS[sort])
    rules = rules[:top]
    if html:
        from ilp.report.page import page

        text = page(loaded, lexicon, rules=rules, examples=examples, test=test)
        with writing(target) as file:
            file.write(text)
        log.info("Wrote %s.", "the page" if target == "-" else html)
    elif as_json:
        records = map(rule_record, rules, in_english(loaded, rules, lexicon), strict=True)
        print(json.dumps({"rules": list(records)}))
    elif rules:
        sentences = in_english(loaded, rules, lexicon) if english else None
        print(format_rules(rules, sentences, weighted=isinstance(loaded, Theory) and has_weights(loaded)))
    if len(rules) < len(loaded.rules) or not rules:
        sys.stdout.flush()  # so that the count follows the rules in a shared pipe
        log.info("%s of %s rules.", f"{len(rules):,}", f"{len(loaded.rules):,}")
