"""The modes and each learner's settings, as prolog/attachment.pl declares them."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ilp.files import PROLOG_FOLDER
from ilp.learn.modes import Mode, read_declarations
from ilp.logic.terms import Struct, Term


@dataclass(frozen=True, slots=True)
class Declarations:
    head: Mode
    backgrounds: dict[str, list[Mode]]
    settings: dict[tuple[Term, ...], dict[str, Any]]

    def settings_for(self, learner: str, background: str) -> dict[str, Any]:
        return self.settings["all",] | self.settings[learner,] | self.settings.get((learner, background), {})


@cache
def declarations() -> Declarations:
    heads, backgrounds = [], dict[str, list[Mode]]()
    settings: dict[tuple[Term, ...], dict[str, Any]] = {}
    for sentence in read_declarations((PROLOG_FOLDER / "attachment.pl").read_text("utf-8")):
        match sentence.term:
            case Struct(":-", (Struct("modeh", (recall, template)),)):
                heads.append(Mode.declare(recall, template))
            case Struct(":-", (Struct("learner", names),)):
                values = settings[names] = {}
            case Struct(":-", (Struct("set", (str(name), value)),)):
                values[name] = value
            case Struct(":-", (Struct("background", (str(name),)),)):
                modes = backgrounds[name] = []
            case Struct(":-", (Struct("modeb", (recall, template)),)):
                modes.append(Mode.declare(recall, template))
    return Declarations(heads[0], backgrounds, settings)
