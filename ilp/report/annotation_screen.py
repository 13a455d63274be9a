"""One screen of `ilp annotate`: a row, a question, and as many suggestions as the terminal has room for."""

from rich.console import Console
from rich.text import Text

from ilp.attachment.table import WORD_COLUMNS
from ilp.report.suggestions import Suggestion
from ilp.report.text import printable
from ilp.tagging.annotation import ANSWER_COLUMNS, ATTACHMENT, Annotation, Question

MOST_ON_A_PAGE = 9  # each has a digit
CONTEXT_LINES, DETAIL_LINES = 3, 3

_NO_CONTEXT = {"row", "asked", "id", *WORD_COLUMNS, *ANSWER_COLUMNS.values()}


class Menu:
    """The `cursor` and the `marked` are places among the `suggestions`."""

    def __init__(
        self, console: Console, annotation: Annotation, question: Question, suggestions: list[Suggestion]
    ) -> None:
        self._console, self._annotation = console, annotation
        self.question, self.suggestions = question, suggestions
        given = [at for at, each in enumerate(suggestions) if each.given]
        self.cursor, self.marked = min(given, default=0), set(given if len(given) > 1 else ())

    @property
    def page_size(self) -> int:
        room = self._console.height - len(self._heading()) - len(self._footing())
        return max(1, min(room // (1 + len(self.suggestions[0].notes)), MOST_ON_A_PAGE))

    @property
    def page(self) -> range:
        size = self.page_size
        first = self.cursor - self.cursor % size
        return range(first, min(first + size, len(self.suggestions)))

    def move(self, steps: int) -> None:
        self.cursor = max(0, min(self.cursor + steps, len(self.suggestions) - 1))

    def text(self) -> Text:
        page = self.page
        body = [line for digit, at in enumerate(page, 1) for line in self._suggestion(digit, at)]
        footing = self._footing()
        if len(page) < len(self.suggestions):
            place = (
                f"{page.start + 1} to {page.stop} of {len(self.suggestions)}; Left and Right turn the page"
            )
            footing[0] = Text(f"  {place}", "dim")
        return Text("\n", no_wrap=True, overflow="ellipsis").join([*self._heading(), *body, *footing])

    def _heading(self) -> list[Text]:
        (row, field), annotation = self.question, self._annotation
        cells, is_attachment = annotation.cells(row), field == ATTACHMENT
        asked = ("prep", "noun2") if is_attachment else (field,)
        words = [_plain(cells[name], "bold reverse" if name in asked else "bold") for name in WORD_COLUMNS]
        answers = [f"{name} {cells[column]}" for name, column in ANSWER_COLUMNS.items() if cells[column]]
        context = [
            cell if name in ("sentence", "text") else f"{name}: {cell}"
            for name, cell in cells.items()
            if cell and name not in _NO_CONTEXT and (name == "sentence_id" or not name.endswith("_id"))
        ]
        word = " ".join(cells[name] for name in asked)
        return [
            _plain(f"Row {row + 1:,} of {len(annotation.data):,}: ") + Text(" ").join(words),
            *self._wrapped("; ".join(context), CONTEXT_LINES),
            _plain(", ".join(answers), "dim"),
            _plain(f'Where does "{word}" attach?' if is_attachment else f'Which sense has {field} "{word}"?'),
        ]

    def _suggestion(self, digit: int, at: int) -> list[Text]:
        each, marks = self.suggestions[at], (">" if at == self.cursor else " ") + " *"[at in self.marked]
        line = f"{marks}{digit} {each.probability:4.0%}  {each.name}  {each.summary}"
        notes = [_plain(" " * 10 + note, "dim") for note in each.notes]
        return [_plain(line, "bold" if at == self.cursor else ""), *notes]

    def _footing(self) -> list[Text]:
        """Of one height whatever the cursor is on, so that the pages stay the same."""
        each = self.suggestions[self.cursor]
        details = self._wrapped(" | ".join(filter(None, [*each.notes[1:], each.reason])), DETAIL_LINES)
        own = "n, v or 1-2 choose" if self.question.field == ATTACHMENT else "1-9 choose  Space mark"
        keys = f"Enter accept{' marked' * bool(self.marked)}  {own}  Up/Down  s skip  u undo  q quit"
        return [Text(), *details, *[Text()] * (DETAIL_LINES - len(details)), *self._wrapped(keys, 2)]

    def _wrapped(self, text: str, most: int) -> list[Text]:
        lines = list(_plain(text).wrap(self._console, self._console.width)) if text else []
        if len(lines) > most:  # too long a line ends in an ellipsis
            lines[most - 1 :] = [Text(" ").join(lines[most - 1 : most + 1])]
        return lines


def _plain(text: str, style: str = "") -> Text:
    return Text(printable(text.replace("\t", " ").replace("\n", " ")), style)
