"""An explanation as text for a terminal, or as a record for JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from textwrap import TextWrapper
from typing import Any

from ilp.report.english import PLACES, in_english, synonyms_of
from ilp.report.listing import format_figures, has_weights, rule_record
from ilp.report.text import printable
from ilp.tagging.explanation import Explanation, Reason

SHOWN = 3  # rules on each side, and senses of each word
WIDTH = 100


def format_explanation(explanation: Explanation, top: int = SHOWN) -> str:
    """With the `top` rules on each side, and as many senses of each word."""
    sections = [
        _verdict(explanation),
        _side("For", explanation.supporting, explanation, top),
        _side("Against", explanation.opposing, explanation, top),
        _senses(explanation, top),
    ]
    return printable("\n\n".join(filter(None, map("\n".join, sections))))


def _wrapped(label: str, text: str) -> str:
    return TextWrapper(WIDTH, label, " " * len(label), break_long_words=False, break_on_hyphens=False).fill(
        printable(text)
    )


def _english(reason: Reason, explanation: Explanation) -> str:
    return in_english(explanation.theory, [reason.rule], explanation.lexicon)[0]


def _verdict(explanation: Explanation) -> Iterator[str]:
    verb, noun1, prep, noun2 = explanation.quadruple
    head = noun1 if explanation.attachment == "N" else verb
    yield (
        f'"{prep} {noun2}" attaches to {PLACES[explanation.attachment]} "{head}" '
        f"({explanation.attachment}), with probability {explanation.probability:.3f}."
    )
    yield _how(explanation)
    if any(reason.examples for reason in (*explanation.supporting, *explanation.opposing)):
        yield f"The examples are from {explanation.examples_from}."


def _how(explanation: Explanation) -> str:
    theory, rule = explanation.theory, explanation.rule
    holding = [reason.rule for reason in (*explanation.supporting, *explanation.opposing)]
    if rule and theory.combine == "first":
        return f"Rule {rule.number} decides, as the first that holds."
    if rule and rule.weight is None:
        return f"Rule {rule.number} decides. It has no weight, and so counts as certain."
    if (
        theory.combine == "sum"
        and holding
        and not any(each.foreign or each.weight is None for each in holding)
    ):
        ours, theirs = (
            sum(each.rule.strength for each in side)
            for side in (explanation.supporting, explanation.opposing)
        )
        bias = theory.default_weight * (1 if theory.default == explanation.attachment else -1)
        return (
            f"The weights add up to log odds of {ours - theirs + bias:.2f}: "
            f"{ours:.2f} for, {theirs:.2f} against, and {bias:+.2f} by default."
        )
    if not rule:
        return (
            "The theory's default decides." if holding else "No rule holds, so the theory's default decides."
        )
    if theory.combine == "sum":
        return f"Rule {rule.number} is the strongest on the winning side."
    return f"Rule {rule.number} decides, as the strongest that holds."


def _side(title: str, reasons: Sequence[Reason], explanation: Explanation, top: int) -> Iterator[str]:
    if not reasons:
        return
    shown = f" ({top} shown)" if len(reasons) > top else ""
    yield f"{title}: {len(reasons)} rule{'s' * (len(reasons) != 1)}{shown}"
    for reason in reasons[:top]:
        rule = reason.rule
        yield _wrapped(f"{rule.number:>6}. ", _english(reason, explanation))
        details = [("counts", format_figures(rule, weighted=has_weights(explanation.theory)))]
        details += [("path", " > ".join((path.word, *path.steps))) for path in reason.paths]
        for label, agrees in (("as in", True), ("but not", False)):
            quoted = [
                f'"{words}"' for words, given in reason.examples if (given == rule.attachment) == agrees
            ]
            details += [(label, ", ".join(quoted))] * bool(quoted)
        details += [("Prolog", " ".join(rule.text.split()))] * rule.foreign
        yield from (_wrapped(f"{'':8}{label:<9}", text) for label, text in details)


def _senses(explanation: Explanation, top: int) -> Iterator[str]:
    yield "Senses"
    lexicon = explanation.lexicon
    width = max(
        (len(sense.name) for senses in explanation.senses.values() for sense in senses[:top]), default=0
    )
    for slot, senses in explanation.senses.items():
        word = getattr(explanation.quadruple, slot)
        if not senses:
            yield f"  {word}: none (a pronoun, or not in WordNet)"
            continue
        yield f"  {word}" + f" ({top} of {len(senses)})" * (len(senses) > top)
        for sense in senses[:top]:
            above = [synonyms_of(each, lexicon) for each in lexicon.hypernyms[lexicon.synset(sense.name)][:1]]
            meaning = lexicon.gloss(sense.name) or " > ".join([synonyms_of(sense.name, lexicon), *above])
            yield _wrapped(f"    {sense.probability:.3f}  {sense.name:<{width}}  ", meaning)


def explanation_record(explanation: Explanation) -> dict[str, Any]:
    """All of it, however many rules and senses there are."""
    lexicon, theory = explanation.lexicon, explanation.theory
    return explanation.quadruple._asdict() | {
        "attachment": explanation.attachment,
        "probability": explanation.probability,
        "rule": explanation.rule.number if explanation.rule else None,
        "combine": theory.combine,
        "default": {"attachment": theory.default, "weight": theory.default_weight},
        "for": [_reason_record(reason, explanation) for reason in explanation.supporting],
        "against": [_reason_record(reason, explanation) for reason in explanation.opposing],
        "examples_from": explanation.examples_from,
        "senses": {
            slot: [
                {
                    "name": sense.name,
                    "key": sense.key,
                    "probability": sense.probability,
                    "synonyms": lexicon.synonyms(sense.name),
                    "gloss": lexicon.gloss(sense.name),
                    "rules": [rule.number for rule in sense.attachment_rules],
                    "sense_rules": list(map(str, sense.sense_rules)),
                }
                for sense in senses
            ]
            for slot, senses in explanation.senses.items()
        },
    }


def _reason_record(reason: Reason, explanation: Explanation) -> dict[str, Any]:
    return rule_record(reason.rule, _english(reason, explanation)) | {
        "paths": list(map(asdict, reason.paths)),
        "examples": [words._asdict() | {"attachment": given} for words, given in reason.examples],
    }
