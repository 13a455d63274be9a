"""Theory files: the stored format, edits by hand, and what is refused."""

import json
import os
import random
from contextlib import suppress
from pathlib import Path

import pytest

from ilp.attachment.prediction import Predictor
from ilp.attachment.theory import Condition
from ilp.attachment.theory_file import load_theory, parse_theory, save_theory
from ilp.errors import InputError
from ilp.report.english import rule_in_english
from wordnet_bk import load_lexicon

LEXICON = load_lexicon()
FUZZ_CASES = int(os.environ.get("DUALITY_FUZZ_CASES", 3000))
STORED = {
    name: Path(__file__).with_name("stored") / f"attachment-1-{name}.pl"
    for name in ("progol", "clog", "weighted")
}
TEXTS = {name: path.read_text("utf-8") for name, path in STORED.items()}


def decided(text, *rows):
    words = list(zip(*map(str.split, rows), strict=True))
    return "".join(Predictor(parse_theory(text, LEXICON), LEXICON).decide(words).attachments())


@pytest.mark.parametrize(
    ("learner", "combine", "rules", "default", "first_weight", "right"),
    [
        ("progol", "strongest", 8, ("V", 0.459), 3.201, 2249),
        ("clog", "first", 8, ("N", 0.121), 5.172, 2381),  # ln(1058 / 6)
        ("weighted", "sum", 7, ("V", 1.245), 5.368, 2291),
    ],
)
def test_a_theory_of_format_1_opens_whole(ilp, learner, combine, rules, default, first_weight, right):
    theory = load_theory(STORED[learner], LEXICON)
    assert (theory.learner, theory.wordnet, theory.combine, theory.foreign) == (learner, "3.0", combine, ())
    assert (len(theory.rules), (theory.default, theory.default_weight)) == (rules, default)
    assert len(theory.settings) == 19
    assert [theory.settings[name] for name in ("max_rules", "nodes", "splitvars")] == [8, None, True]
    first = theory.rules[0]
    assert (first.attachment, first.conditions) == ("N", (Condition(2, "=", "of"),))
    assert (first.right, first.wrong, first.weight) == (1057, 5, first_weight)
    assert (
        json.loads(ilp("evaluate", "rrr:test", "--theory", STORED[learner], "--json").stdout)["right"]
        == right
    )


@pytest.mark.parametrize("learner", STORED)
def test_an_editors_line_ends_and_byte_order_mark_change_no_rule(learner, tmp_path):
    text = TEXTS[learner].replace("\n", "\r\n") + "% mine"
    (path := tmp_path / "edited.pl").write_bytes(b"\xef\xbb\xbf" + text.encode())
    edited, theory = load_theory(path, LEXICON), load_theory(STORED[learner], LEXICON)
    assert not edited.foreign
    assert [(rule.conditions, rule.weight, rule.right) for rule in edited.rules] == [
        (rule.conditions, rule.weight, rule.right) for rule in theory.rules
    ]
    save_theory(edited, path)
    assert path.read_bytes() == text.encode()


def test_edits_take_effect():
    rows = "accuse man of theft", "see man of Paris"
    assert {decided(text, *rows) for text in TEXTS.values()} == {"NN"}
    for learner in ("progol", "weighted"):
        assert decided(TEXTS[learner] + "v(V, _, of, _) :- vlx(V, accuse).", *rows) == "VN"
    assert decided(TEXTS["weighted"].replace("weight(5.368)", "weight(-5)"), *rows) == "VV"
    own = "attach(accuse, _, of, _, C) :- !, C = v.\n% 1057"
    assert decided(TEXTS["clog"].replace("% 1057", own), *rows) == "VN"


@pytest.mark.parametrize(
    ("learner", "clause", "message"),
    [
        ("progol", "n(_, _, of _).", "syntax error: expected `\\)`"),
        ("progol", "n(_, _, of).", "n has 3 arguments"),
        ("progol", "n(_, 75, of, _).", "75 would match nothing.*single quotes"),
        ("progol", 'n(_, _, P, _) :- P = "of".', '"of" would match nothing'),
        ("progol", "n(_, N, _, _) :- noun_sense(N, 107555863).", "107555863 would match nothing"),
        ("progol", "n(_, N, _, _) :- noun_sense(N, 'food.n.02').", "Write its id, '107555863'"),
        ("progol", "theory(format, 2).", "has format 2, and this Duality reads 1. Upgrade"),
        ("clog", "n(eat, _, _, _).", "would change nothing"),
        ("clog", "attach(eat, _, _, _, C) :- !, C = n.", "never reached"),
        ("weighted", "attach(eat, _, _, _, n).", "never reached"),
    ],
)
def test_a_slip_is_refused_with_its_line(learner, clause, message):
    line = TEXTS[learner].count("\n") + 1
    with pytest.raises(InputError, match=f"^mine.pl:{line}: .*{message}"):
        parse_theory(TEXTS[learner] + clause, LEXICON, "mine.pl")


@pytest.mark.parametrize(
    "command", [["show"], ["predict", "rrr:dev", "--engine", "swipl"], ["tag", "rrr:dev"]]
)
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXTS["clog"].replace("'3.0'", "'3.1'"), "mine.pl: the theory has the ids of WordNet 3.1"),
        (
            TEXTS["clog"].replace("format, 1", "format, 2") + "new { syntax",
            "mine.pl:5: the theory has format 2",
        ),
    ],
    ids=["wordnet", "format"],
)
def test_another_wordnet_or_a_newer_format_is_refused(ilp, command, text, message, tmp_path):
    (tmp_path / "mine.pl").write_text(text)
    assert message in ilp(*command, "--theory", "mine.pl", cwd=tmp_path, status=2).stderr


def test_damaged_theories_open_or_give_a_clean_error():
    scraps = [
        *"()[]{},.|'\"`%\\_Xn0-=!;\n \0é",
        ":-",
        "/*",
        "0'",
        "1e999",
        "9" * 400,
        "weight(",
        "default",
        "",
    ]
    scraps += [
        ":- op(200, xfy, of).",
        ":- op(9, f, [a|b]).",
        "theory(settings, [a = [], 1]).",
        "theory(X, Y).",
    ]
    chance, opened = random.Random(0), 0
    for _ in range(FUZZ_CASES // 3):
        text = chance.choice(list(TEXTS.values()))
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(text) + 1)
            text = text[:place] + chance.choice(scraps) + text[place + chance.choice([0, 0, 1, 5]) :]
        with suppress(InputError):
            theory = parse_theory(text, LEXICON)
            assert all(rule_in_english(rule, LEXICON) for rule in theory.rules)
            assert theory.foreign or decided(text, "eat pizza with fork") in ("N", "V")
            opened += 1
    assert FUZZ_CASES / 60 < opened < FUZZ_CASES / 3


def test_export_writes_the_task_for_aleph(ilp, tmp_path):
    ilp(
        "export",
        tmp_path,
        "-",
        "--aleph",
        "--background",
        "paper",
        stdin="ate 75 of it's N\nput it on ice V\n",
    )
    assert (tmp_path / "n.f").read_text() == "n(ate,'75',of,'it\\'s').\n"
    assert (tmp_path / "n.n").read_text() == "n(put,it,on,ice).\n"
    assert "vlx(ate,eat).\n" in (tmp_path / "facts.pl").read_text()
