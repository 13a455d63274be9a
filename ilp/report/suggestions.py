"""The answers that an annotator can give to a question, the likeliest first."""

from typing import NamedTuple

from ilp.attachment.prediction import NO_RULE
from ilp.attachment.quadruple import Quadruple
from ilp.report.english import PLACES, in_english
from ilp.tagging.annotation import ATTACHMENT, Annotation, Question
from ilp.tagging.output import Sense, ranked_senses
from ilp.tagging.tagger import Tagger
from wordnet_bk import Lexicon


class Suggestion(NamedTuple):
    value: str  # what the gold file gets
    name: str
    probability: float
    summary: str
    notes: list[str]  # a sense's hypernyms, and its gloss where the lexicon has one
    reason: str
    given: bool  # whether the row has this answer already


def suggest(tagger: Tagger, annotation: Annotation, question: Question) -> list[Suggestion]:
    cells, words = annotation.cells(question.row), annotation.words(question.row)
    if question.field == ATTACHMENT:
        return _attachments(tagger, words, cells[ATTACHMENT])
    given = {tagger.lexicon.find(sense.strip()) for sense in cells[question.column].split(";")}
    senses = ranked_senses(tagger, words, cells[ATTACHMENT])[question.field]
    return [_sense(tagger.lexicon, sense, tagger.lexicon.find(sense.key) in given) for sense in senses]


def _attachments(tagger: Tagger, words: Quadruple, given: str) -> list[Suggestion]:
    decisions = tagger.predictor.decide([[word] for word in words])
    (chosen,), (probability,), (rule,) = decisions.attachments(), decisions.probability, decisions.rule
    reason = (
        "" if rule == NO_RULE else in_english(tagger.theory, [tagger.theory.rules[rule]], tagger.lexicon)[0]
    )

    def suggestion(side: str, share: float, why: str) -> Suggestion:
        summary = f"{PLACES[side]}: {words.noun1 if side == 'N' else words.verb} {words.prep} {words.noun2}"
        return Suggestion(side, side, share, summary, [], why, side == given)

    other = "V" if chosen == "N" else "N"
    return [suggestion(chosen, probability, reason), suggestion(other, 1 - probability, "")]


def _sense(lexicon: Lexicon, sense: Sense, given: bool) -> Suggestion:
    synset = lexicon.synset(sense.key)
    path = max(lexicon.paths_up(synset).values(), key=len)
    # Many verbs have no hypernym, and then the class is all that tells them apart.
    above = [*(lexicon.synonyms(each)[0] for each in path[1:]), lexicon.class_names[lexicon.classes[synset]]]
    notes = ["< " + " < ".join(above).replace("_", " "), *filter(None, [lexicon.gloss(synset)])]
    synonyms = ", ".join(lexicon.synonyms(synset)).replace("_", " ")
    reason = next((str(rule) for rule in sense.sense_rules if rule.weight > 0), "")
    return Suggestion(sense.key, sense.name, sense.probability, synonyms, notes, reason, given)
