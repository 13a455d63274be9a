"""Duality: inductive logic programming, PP attachment and sense tagging.

Each name is imported when it is first used, so that the command starts at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ilp.api.classifier import AttachmentClassifier as AttachmentClassifier
    from ilp.api.data import load_data as load_data
    from ilp.api.explanation import Explanation as Explanation
    from ilp.api.explanation import explain as explain
    from ilp.api.general import Problem as Problem
    from ilp.api.general import Program as Program
    from ilp.api.senses import distance as distance
    from ilp.api.tagger import SenseTagger as SenseTagger
    from ilp.api.theory import Prediction as Prediction
    from ilp.api.theory import Theory as Theory
    from ilp.attachment.quadruple import Quadruple as Quadruple
    from ilp.attachment.reading import read_table as read_table
    from ilp.attachment.theory import Rule as Rule
    from ilp.errors import DualityError as DualityError
    from ilp.errors import InputError as InputError
    from ilp.errors import PrologError as PrologError
else:  # hidden from type checkers, which would take any misspelt name for one that __getattr__ has
    _EXPORTS = {
        "api.classifier": ("AttachmentClassifier",),
        "api.data": ("load_data",),
        "api.explanation": ("Explanation", "explain"),
        "api.general": ("Problem", "Program"),
        "api.senses": ("distance",),
        "api.tagger": ("SenseTagger",),
        "api.theory": ("Prediction", "Theory"),
        "attachment.quadruple": ("Quadruple",),
        "attachment.reading": ("read_table",),
        "attachment.theory": ("Rule",),
        "errors": ("DualityError", "InputError", "PrologError"),
    }
    _MODULES = {name: module for module, names in _EXPORTS.items() for name in names}
    __all__ = sorted(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'ilp' has no attribute {name!r}")
        return getattr(import_module(f"ilp.{_MODULES[name]}"), name)

    def __dir__():
        return __all__
