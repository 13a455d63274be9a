"""An annotator's progress through a table. The gold file is its only record, and is whole at all times.

The file has the rows reached so far. `row` is the number of each in the data, and `asked` lists the
questions that were answered or skipped. A row whose attachment was skipped is left out, as a learner
would refuse it.
"""

from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from ilp.attachment.quadruple import Quadruple
from ilp.attachment.reading import read_table
from ilp.attachment.table import SENSE_COLUMNS, WORD_COLUMNS, Table
from ilp.attachment.writing import TableWriter
from ilp.errors import InputError
from ilp.files import reading, writing
from ilp.tagging.candidates import FIELDS, PARTS_OF_SPEECH, taggable_entries
from ilp.tagging.gold import gold_senses
from ilp.tagging.methods import Ask
from ilp.tagging.output import apart_from
from wordnet_bk import Lexicon

ATTACHMENT = "attachment"
ANSWER_COLUMNS = dict(zip((ATTACHMENT, *FIELDS), (ATTACHMENT, *SENSE_COLUMNS), strict=True))

type Cells = dict[str, str]

_ANOTHER_FILE = "Name a new file, or the data that this one was begun on."


class Question(NamedTuple):
    row: int
    field: str  # ATTACHMENT, or the word whose sense is wanted

    @property
    def column(self) -> str:
        return ANSWER_COLUMNS[self.field]


class Annotation:
    """Stands on a `question`, or on None after the last. It resumes from `path` where that exists."""

    def __init__(self, data: Table, path: Path, lexicon: Lexicon, ask: Ask = Ask.missing) -> None:
        gold_senses(lexicon, data)  # a bad one would spoil the gold file
        self.data, self.path, self._lexicon, self._ask = data, path, lexicon, ask
        self._given = apart_from({"row", "asked"}, data.columns)
        self._names = list(dict.fromkeys(["row", *self._given, *ANSWER_COLUMNS.values(), "asked"]))
        self._stamp = _stamp(path)
        self._rows: dict[int, Cells] = {}
        if self._stamp:
            self._resume()
        # What undo goes back through: each question, with its row as it was before.
        self._history = [step for row in sorted(self._rows) for step in self._earlier_steps(row)]
        self.question = self._next_open(Question(0, ATTACHMENT))
        self._save()

    def cells(self, row: int) -> Cells:
        if row in self._rows:
            return self._rows[row]
        given = {name: cells[row] for name, cells in self._given.items()}
        return dict.fromkeys(self._names, "") | given | {"row": str(row + 1)}

    def words(self, row: int) -> Quadruple:
        return Quadruple(*(cells[row] for cells in self.data.words()))

    def saved_rows(self) -> list[Cells]:
        return [cells for _, cells in sorted(self._rows.items()) if cells[ATTACHMENT]]

    def answer(self, value: str) -> None:
        """Saves N or V, or sense keys joined by `;`, and moves on. Nothing is a skip: the cell stays."""
        if question := self.question:
            before = self.cells(question.row)
            self._history.append((question, before))
            asked = {*before["asked"].split(), question.field}
            self._rows[question.row] = before | {
                question.column: value or before[question.column],
                "asked": " ".join(field for field in ANSWER_COLUMNS if field in asked),
            }
            self.question = self._next_open(question, past=True)
            self._save()

    def undo(self) -> None:
        """Takes back the last answer or skip, if there is one, and stands on its question."""
        if self._history:
            self.question, before = self._history.pop()
            self._rows[self.question.row] = before
            self._save()

    def _next_open(self, start: Question, *, past: bool = False) -> Question | None:
        """Rows with nothing to ask join the file as they are passed."""
        fields = list(ANSWER_COLUMNS)
        first = fields.index(start.field) + past
        for row in range(start.row, len(self.data)):
            cells = self.cells(row)
            for field in fields[first if row == start.row else 0 :]:
                if self._is_open(Question(row, field), cells):
                    return Question(row, field)
            self._rows[row] = cells
        return None

    def _is_open(self, question: Question, cells: Cells) -> bool:
        if cells[question.column] and self._ask != Ask.all:
            return False
        if question.field in cells["asked"].split() and self._ask != Ask.skipped:
            return False
        if question.field == ATTACHMENT:
            return True
        pos = PARTS_OF_SPEECH[WORD_COLUMNS.index(question.field)]
        return bool(cells[ATTACHMENT] and taggable_entries(self._lexicon, cells[question.field], pos))

    def _earlier_steps(self, row: int) -> Iterator[tuple[Question, Cells]]:
        """The row's steps in former sittings: undoing one puts back what the data has."""
        cells = self._rows[row]
        asked = [Question(row, field) for field in ANSWER_COLUMNS if field in cells["asked"].split()]
        for done, question in enumerate(asked):
            given = {each.column: self._given_cell(row, each.column) for each in asked[done:]}
            yield question, cells | given | {"asked": " ".join(each.field for each in asked[:done])}

    def _given_cell(self, row: int, name: str) -> str:
        return self._given[name][row] if name in self._given else ""

    def _resume(self) -> None:
        with reading(self.path) as file:
            if not file.read().removeprefix(self._header()).strip():
                return
        saved = read_table(self.path)
        if not {"row", "asked"} <= saved.columns.keys():
            raise InputError("was not written by `ilp annotate`", saved.source, remedy="Name a new file.")
        gold_senses(self._lexicon, saved)
        self._names = list(dict.fromkeys([*saved.columns, *self._names]))
        for at, (number, words) in enumerate(zip(saved.column("row"), saved.quadruples(), strict=True)):
            row = int(number) - 1 if number.isdecimal() and len(number) < 20 else -1
            if not 0 <= row < len(self.data) or words != self.words(row):
                raise saved.error(at, f"`{words}` is not row {number} of {self.data.source}", _ANOTHER_FILE)
            if row in self._rows:
                raise saved.error(at, f"row {number} stands twice", "Take one out.")
            cells = self.cells(row) | {name: column[at] for name, column in saved.columns.items()}
            if not cells[ATTACHMENT]:  # saving would drop the row, and its senses with it
                raise saved.error(at, "the row has no attachment", "Give it N or V, or take the row out.")
            self._rows[row] = cells
        for row in range(max(self._rows)):
            if row not in self._rows and not self._given_cell(row, ATTACHMENT):
                self._rows[row] = self.cells(row) | {"asked": ATTACHMENT}

    def _header(self) -> str:
        text = StringIO()
        TableWriter(text).write({name: [] for name in self._names})
        return text.getvalue()

    def _save(self) -> None:
        if _stamp(self.path) != self._stamp:
            cause = "was changed by another program, so the last key is not saved"
            raise InputError(cause, str(self.path), remedy="Run the command again to go on from that file.")
        rows = self.saved_rows()
        with writing(self.path) as file:
            TableWriter(file).write({name: [cells[name] for cells in rows] for name in self._names})
        self._stamp = _stamp(self.path)


def _stamp(path: Path) -> tuple[int, ...]:
    """Changes whenever the file does; empty while there is none."""
    if not path.exists():
        return ()
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns
