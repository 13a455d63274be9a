"""A theory as HTML: a page to browse it in, and a fragment for a notebook. Neither runs any of it."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ilp.attachment.reading import read_table
from ilp.attachment.selection import TRAINING, examples_behind, named_preposition
from ilp.attachment.table import Table
from ilp.attachment.theory import Rule, Theory
from ilp.attachment.theory_file import SHIPPED
from ilp.errors import InputError
from ilp.files import PathLike
from ilp.general.program import Program
from ilp.report.charts import measure
from ilp.report.english import PLACES, in_english
from ilp.report.listing import AnyRule, has_weights, rule_record
from ilp.report.search_index import search_terms, tests_of, words_by_tests
from wordnet_bk import Lexicon, load_lexicon

EXAMPLES_PER_RULE = 3
RULES_IN_A_FRAGMENT = 10

_HOW_IT_DECIDES = {
    "sum": "The weights of the rules that hold are log odds. They add up, the noun's against the verb's.",
    "strongest": "Of the rules that hold, the one with the greatest weight decides.",
    "first": "The first rule that holds decides.",
}


def page(
    theory: Theory | Program,
    lexicon: Lexicon | None = None,
    *,
    rules: Sequence[AnyRule] | None = None,
    examples: PathLike | Table | None = TRAINING,
    test: PathLike | Table | None = "rrr:dev",
) -> str:
    """One file that needs no network, with all the theory's rules or just `rules`.

    A theory of attachment gets its rules' examples from `examples`, and charts of its accuracy on `test`.
    """
    lexicon = lexicon or load_lexicon()
    if theory.wordnet not in ("", lexicon.version):
        cause = f"the theory has the ids of WordNet {theory.wordnet}, and not of {lexicon.version}"
        raise InputError(cause, theory.source, remedy="Name that WordNet with --wordnet.")
    rules = theory.rules if rules is None else rules
    table = charts = None
    if isinstance(theory, Theory):
        table = _table(examples)
        if not theory.foreign and (held_out := _table(test)):
            charts = measure(theory, held_out, lexicon)
    data = _data(theory, rules, table, lexicon)
    prepositions = Counter(filter(None, (record.get("prep") for record in data["rules"])))
    template = _templates().get_template("page.html")
    return template.render(
        _summary(theory, rules, lexicon),
        data=data,
        charts=charts,
        prepositions=prepositions.most_common(),
        examples_from=table.source if table else "",
    )


def fragment(theory: Theory | Program, lexicon: Lexicon | None = None) -> str:
    """The first few rules, without a script or a style sheet."""
    template = _templates().get_template("fragment.html")
    return template.render(_summary(theory, theory.rules, lexicon or load_lexicon()))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("ilp.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.filters |= {
        "commas": "{:,}".format,
        "percent": "{:.1%}".format,
        "file": lambda path: Path(path).name,
    }
    return templates


def _table(source: PathLike | Table | None) -> Table | None:
    return source if source is None or isinstance(source, Table) else read_table(source)


def _summary(theory: Theory | Program, rules: Sequence[AnyRule], lexicon: Lexicon) -> dict[str, Any]:
    first, how, shipped = rules[:RULES_IN_A_FRAGMENT], "", theory.source == str(SHIPPED)
    if isinstance(theory, Theory) and not theory.foreign:
        how = f"{_HOW_IT_DECIDES[theory.combine]} The default is {PLACES[theory.default]}."
    return {
        "theory": theory,
        "of_attachment": isinstance(theory, Theory),
        "shipped": shipped,
        "name": "The shipped theory" if shipped else Path(theory.source).name or "Theory",
        "how": how,
        "weighted": has_weights(theory),
        "listed": len(rules),
        "first": list(zip(first, in_english(theory, first, lexicon), strict=True)),
    }


def _data(
    theory: Theory | Program, rules: Sequence[AnyRule], table: Table | None, lexicon: Lexicon
) -> dict[str, Any]:
    """What the page's script reads. Rules share tests and examples, and so name them by their places."""
    tests: dict[tuple[str, str], int] = {}
    examples: dict[tuple[str, ...], int] = {}
    own = [rule for rule in rules if isinstance(rule, Rule)]
    behind = examples_behind(own, table, lexicon, EXAMPLES_PER_RULE) if table else [()] * len(rules)
    records = [
        rule_record(rule, sentence)
        | {
            "prep": named_preposition(rule) if isinstance(rule, Rule) else "",
            "terms": search_terms(rule, lexicon),
            "tests": [tests.setdefault(each, len(tests)) for each in tests_of(rule)],
            "examples": [examples.setdefault((*words, given), len(examples)) for words, given in found],
        }
        for rule, sentence, found in zip(rules, in_english(theory, rules, lexicon), behind, strict=True)
    ]
    words = words_by_tests(list(tests), chain.from_iterable(table.words() if table else ()), lexicon)
    return {"rules": records, "examples": list(examples), "words": words, "weighted": has_weights(theory)}
