"""A theory of attachment together with its WordNet, and all that can be asked of it."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

from ilp.api.data import Data, as_table
from ilp.attachment import theory as plain
from ilp.attachment.evaluation import evaluate
from ilp.attachment.prediction import Decisions, Predictor
from ilp.attachment.selection import select_rules
from ilp.attachment.theory import Rule
from ilp.attachment.theory_file import load_theory, parse_theory, save_theory
from ilp.files import PathLike
from ilp.report.english import rule_in_english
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
        return cls.of(load_theory(path, lexicon), lexicon)

    @classmethod
    def parse(cls, program: str, *, wordnet: PathLike | None = None) -> Self:
        """The theory in a Prolog text."""
        lexicon = load_lexicon(wordnet)
        return cls.of(parse_theory(program, lexicon), lexicon)

    @classmethod
    def of(cls, theory: plain.Theory, lexicon: Lexicon) -> Self:
        return cls(
            **{each.name: getattr(theory, each.name) for each in fields(plain.Theory)}, lexicon=lexicon
        )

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
        return rule_in_english(rule, self.lexicon)

    def decide(self, data: Data, *, engine: str = "native") -> Decisions:
        """As `predict`, in three arrays."""
        words = as_table(data).words()
        with Predictor(self, self.lexicon, engine) as predictor:
            return predictor.decide(words)

    def predict(self, data: Data, *, engine: str = "native") -> list[Prediction]:
        decisions = self.decide(data, engine=engine)
        rules = map([*self.rules, None].__getitem__, decisions.rule.tolist())
        return list(map(Prediction, decisions.attachments(), decisions.probability.tolist(), rules))

    def evaluate(self, data: Data, *, engine: str = "native") -> dict[str, Any]:
        """The figures of `ilp evaluate --json`, for data with an `attachment` column."""
        table = as_table(data)
        with Predictor(self, self.lexicon, engine) as predictor:
            return evaluate(predictor, [table])
