"""All but the last test run without torch."""

import io
from collections import Counter
from importlib.util import find_spec

import numpy as np
import pytest

from ilp.attachment.quadruple import Quadruple
from ilp.attachment.reading import read_table
from ilp.baselines.teacher import new_quadruples, sureness_of, write_labelled


@pytest.fixture(scope="module")
def examples():
    table = read_table("rrr:train").take(range(3000))
    return table.quadruples(), table.attachments()


def test_made_quadruples_are_new_and_have_only_known_words(examples):
    made = new_quadruples(*examples, 2000)
    assert len(set(made) - set(examples[0])) == 2000
    assert {each for row in made for each in enumerate(row)} <= {
        each for row in examples[0] for each in enumerate(row)
    }
    assert Counter(each.prep for each in made)["of"] < 200


def test_the_seed_decides_the_quadruples(examples):
    assert (
        new_quadruples(*examples, 50)
        == new_quadruples(*examples, 50)
        != new_quadruples(*examples, 50, seed=1)
    )


def test_unlabelled_quadruples_come_once_and_lend_their_words(examples):
    real = Quadruple("zap", "zip", "in", "zoo")
    new = new_quadruples(*examples, 20_000, unlabelled=[real, real, examples[0][0]])
    assert (new[0], new.count(real), len(new)) == (real, 1, 20_001)
    assert any("zap" in each for each in new[1:])


def test_the_proposer_makes_its_share(examples):
    def propose(gaps, count):
        return [[f"new{number}" for number in range(count)] for _ in gaps]

    made = new_quadruples(*examples, 400, propose=propose, proposed_share=0.25)
    assert sum("new0" <= word <= "new9" for each in made for word in each) == 100


def test_a_theory_steers_to_what_it_is_unsure_of(examples, tmp_path):
    (tmp_path / "theory.pl").write_text("v(_, _, in, _).\n")
    steered = new_quadruples(*examples, 1000, sureness=sureness_of(tmp_path / "theory.pl"))
    counts = [sum(each.prep == "in" for each in made) for made in (steered, new_quadruples(*examples, 1000))]
    assert 0 < 4 * counts[0] < counts[1]


def test_a_small_table_runs_dry():
    assert new_quadruples([Quadruple(*"abcd"), Quadruple(*"ebcd")], "NV", 100) == []


def test_a_probability_becomes_two_weighted_rows(tmp_path):
    text = io.StringIO()
    write_labelled([Quadruple("=a", *"bcd"), Quadruple(*"efgh")], lambda rows: np.array([0.75, 0.001]), text)
    (tmp_path / "taught.tsv").write_text(text.getvalue())
    table = read_table(tmp_path / "taught.tsv")
    assert table.columns["verb"] == ["=a", "=a", "e"]
    assert (table.attachments(), table.weights()) == (["N", "V", "V"], [0.75, 0.25, 0.999])
    assert set(table.columns["origin"]) == {"model-labelled"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--save-teacher", "."], "is taken"),
        (["--save-teacher", "new", "--teacher", "."], "one of them"),
        (["--unlabelled", "mine.txt", "-o", "mine.txt"], "also an input"),
        (["mine.txt"], "no attachment"),
        (["--teacher", ".", "-o", "mine.txt"], "also an input"),
        (["-", "--unlabelled", "-"], "only one set"),
        (["--examples", "0"], "nothing to write"),
        (["weightless.csv"], "no weight above 0"),
    ],
)
def test_bad_input_is_refused_before_any_model_loads(ilp, tmp_path, arguments, message):
    (tmp_path / "mine.txt").write_text("ate pizza with fork\n")
    (tmp_path / "weightless.csv").write_text("verb,noun1,prep,noun2,attachment,weight\na,b,c,d,N,0\n")
    assert message in ilp("teach", *arguments, cwd=tmp_path, status=2).stderr


@pytest.mark.skipif(not find_spec("transformers"), reason="needs the teach extra")
def test_a_kept_teacher_labels_as_the_new_one_did(ilp, tmp_path):
    from transformers import BertConfig, BertForMaskedLM, BertTokenizer

    words = [first + second + "x" for first in "abcdefghijklmnop" for second in "abcdefghijklmnop"]
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "a", *words]
    (tmp_path / "tiny").mkdir()
    (tmp_path / "tiny/vocab.txt").write_text("\n".join(vocabulary))
    BertTokenizer.from_pretrained(tmp_path / "tiny").save_pretrained(tmp_path / "tiny")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    BertForMaskedLM(BertConfig(vocab_size=len(vocabulary), **sizes)).save_pretrained(tmp_path / "tiny")
    rows = (f"{words[n]} {words[n + 40]} in {words[n + 80]} {'NV'[n % 2]}\n" for n in range(40))
    (tmp_path / "mine.txt").write_text("".join(rows))

    common = ("teach", "mine.txt", "--dev", "mine.txt", "--encoder", "tiny", "--examples", 100)
    first = ilp(*common, "--save-teacher", "kept", "-o", "first.tsv", cwd=tmp_path)
    assert first.stderr.endswith("Wrote 100 model-labelled quadruples.\n")
    assert ilp(*common, "--teacher", "kept", cwd=tmp_path).stdout == (tmp_path / "first.tsv").read_text()
    table = read_table(tmp_path / "first.tsv")
    assert len(set(table.quadruples())) == 100
    assert sum(table.weights()) == pytest.approx(100, abs=0.1)
