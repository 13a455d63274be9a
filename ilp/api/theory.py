"""A theory of attachment together with its WordNet, and all that can be asked of it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from ilp.api.data import Data, as_table
from ilp.api.extending import extended
from ilp.attachment import theory as plain
from ilp.attachment.evaluation import evaluate
from ilp.attachment.prediction import Decisions, Predictor
from ilp.attachment.selection import TRAINING, select_rules
from ilp.attachment.theory import Rule
from ilp.attachment.theory_file import load_theory, parse_theory, save_theory
from ilp.files import PathLike
from ilp.report.english import in_english
from ilp.report.page import fragment, page
from wordnet_bk import Lexicon, load_lexicon


class Prediction(NamedTuple):
    """`probability` is that of `attachment`. `rule` is None where the default decided."""

    attachment: str
    probability: float
    rule: Rule | None


@dataclass(frozen=True, slots=True, repr=False)
class Theory(plain.Theory):
    """Rules that attach a prepositional phrase. `rules` has them as objects, and `program` as Prolog."""

    lexicon: Lexicon = field(kw_only=True, compare=False)

    @classmethod
    def load(cls, path: PathLike | None = None, *, wordnet: PathLike | None = None) -> Self:
        """The theory in a file, or the one that ships. None of it is run."""
        lexicon = load_lexicon(wordnet)
        return extended(cls, load_theory(path, lexicon), lexicon=lexicon)

    @classmethod
    def parse(cls, program: str, *, wordnet: PathLike | None = None) -> Self:
        """The theory in a Prolog text."""
        lexicon = load_lexicon(wordnet)
        return extended(cls, parse_theory(program, lexicon), lexicon=lexicon)

    def save(self, path: PathLike) -> None:
        save_theory(self, path)

    def select(
        self,
        *,
        prep: str | None = None,
        word: str | None = None,
        sense: str | None = None,
        attachment: str | None = None,
    ) -> list[Rule]:
        """The rules that `ilp show` lists with these filters."""
        return select_rules(self, self.lexicon, prep=prep, word=word, sense=sense, attachment=attachment)

    def english(self, rule: Rule) -> str:
        return in_english(self, [rule], self.lexicon)[0]

    def html(self, *, examples: Data | None = TRAINING, test: Data | None = "rrr:dev") -> str:
        """The page of `ilp show --html`, with the rules' `examples` and charts of the accuracy on `test`."""
        behind, held_out = (None if each is None else as_table(each) for each in (examples, test))
        return page(self, self.lexicon, examples=behind, test=held_out)

    def _repr_html_(self) -> str:
        return fragment(self, self.lexicon)

    def decide(self, data: Data, *, engine: str = "native") -> Decisions:
        """As `predict`, in three arrays."""
        words = as_table(data).words()
        with Predictor(self, self.lexicon, engine) as predictor:
            return predictor.decide(words)

    def predict(self, data: Data, *, engine: str = "native") -> list[Prediction]:
        decisions = self.decide(data, engine=engine)
        rules = map([*self.rules, None].__getitem__, decisions.rule.tolist())
        return list(
            map(Prediction, decisions.attachments(), decisions.probability.tolist(), rules, strict=True)
        )

    def evaluate(self, data: Data, *, engine: str = "native") -> dict[str, Any]:
        """The figures of `ilp evaluate --json`, for data with an `attachment` column."""
        table = as_table(data)
        with Predictor(self, self.lexicon, engine) as predictor:
            return evaluate(predictor, [table])
