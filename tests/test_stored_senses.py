"""Files that earlier releases wrote. Never rewrite one: for a new format, add a file beside it."""

import shutil
from pathlib import Path

import pytest

from ilp.attachment.reading import read_table
from ilp.attachment.theory_file import parse_theory
from ilp.tagging.annotation import Annotation
from ilp.tagging.output import ranked_senses
from ilp.tagging.scoring import score
from ilp.tagging.sense_rules import load_model
from ilp.tagging.tagger import Tagger
from wordnet_bk import load_lexicon

LEXICON = load_lexicon()
STORED = Path(__file__).with_name("stored")
ANNOTATED = "ate pizza with fork\nmade it in time\nbroke bass in =zorg\nsold shares of fund\n"


def test_a_tagger_of_format_1_keeps_its_rules_and_its_choices():
    model = load_model(STORED / "tagger-1.txt", LEXICON)
    assert len(model.keys) == 112
    assert model.cues[1].tolist() == [0.304, 0, 0, -1.233, 1.052, 0, 1.297]
    tagger = Tagger(parse_theory("n(_, _, of, _).", LEXICON), model=model)
    eaten = ranked_senses(tagger, ("ate", "bass", "with", "fork"), "V")["noun1"][0]
    heard = ranked_senses(tagger, ("heard", "bass", "in", "choir"), "V")["noun1"][0]
    assert (eaten.name, heard.name) == ("sea_bass.n.01", "bass.n.03")
    assert "saltwater_fish.n.01 if verb is consume.v.02 (+0.11)" in map(str, eaten.sense_rules)


def test_a_gold_file_of_format_1_is_scored_and_resumed(tmp_path):
    stored = STORED / "annotation-1.tsv"
    figures = score(Tagger(method="frequent-sense"), [read_table(stored)])
    assert (figures["examples"], figures["accuracy"]) == (2, pytest.approx(0.5))
    (tmp_path / "in.txt").write_text(ANNOTATED)
    gold = Path(shutil.copy(stored, tmp_path))
    annotation = Annotation(read_table(tmp_path / "in.txt"), gold, LEXICON)
    assert annotation.question == (2, "noun1")
    assert read_table(gold).columns == read_table(stored).columns
