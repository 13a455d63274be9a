"""The modes and each learner's settings, as prolog/attachment.pl declares them."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ilp.files import PROLOG_FOLDER
from ilp.learn.modes import Mode, read_declarations
from ilp.logic.terms import Struct


@dataclass(frozen=True, slots=True)
class Declarations:
    head: Mode
    backgrounds: dict[str, list[Mode]]
    settings: dict[str, dict[str, Any]]

    def settings_for(self, learner: str) -> dict[str, Any]:
        return self.settings["all"] | self.settings[learner]


@cache
def declarations() -> Declarations:
    heads, backgrounds, settings = [], dict[str, list[Mode]](), dict[str, dict[str, Any]]()
    for sentence in read_declarations((PROLOG_FOLDER / "attachment.pl").read_text("utf-8")):
        match sentence.term:
            case Struct(":-", (Struct("modeh", (recall, template)),)):
                heads.append(Mode.declare(recall, template))
            case Struct(":-", (Struct("learner", (str(name),)),)):
                values = settings[name] = {}
            case Struct(":-", (Struct("set", (str(name), value)),)):
                values[name] = value
            case Struct(":-", (Struct("background", (str(name),)),)):
                modes = backgrounds[name] = []
            case Struct(":-", (Struct("modeb", (recall, template)),)):
                modes.append(Mode.declare(recall, template))
    return Declarations(heads[0], backgrounds, settings)
