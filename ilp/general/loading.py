"""Loads a task's files into SWI-Prolog."""

from pathlib import Path

from ilp.errors import InputError
from ilp.files import reading
from ilp.general.declarations import Declarations
from ilp.logic.swipl import Prolog, as_typed
from ilp.logic.terms import List, Struct
from ilp.logic.writer import format_atom

SUFFIXES = {"pos": ".f", "neg": ".n"}


def load_task(prolog: Prolog, path: Path, examples: Path | None) -> tuple[Declarations, list[str]]:
    """Its declarations, and every file that it read. The `examples`, a stem, replace the task's own."""
    with reading(path):
        pass
    stem = examples or (path if path.suffix.lower() == ".b" else None)
    stem = stem.with_suffix("") if stem and stem.suffix.lower() in (".b", ".f", ".n") else stem
    files = {"bg": path} | {sign: Path(f"{stem}{suffix}") for sign, suffix in SUFFIXES.items() if stem}
    files = {section: file for section, file in files.items() if file.exists()}
    if examples and len(files) == 1:
        raise InputError(f"there is neither {stem}.f nor {stem}.n", remedy="Check the path.")
    listed = [f"{section}-{format_atom(str(file.absolute()))}" for section, file in files.items()]
    listed += ["replacing"] * bool(examples)
    reply = prolog.ask(f"task_loading:load_task(server:load_file, [{','.join(listed)}], Reply)")
    assert isinstance(reply, Struct)
    directives, sources = (each.items for each in reply.args if isinstance(each, List))
    declarations = Declarations()
    for each in directives:
        match each:
            case Struct("d", (directive, str(file), int(line))):
                declarations.add(directive, as_typed(file), line)
    if not declarations.heads:
        remedy = "Declare what to learn, as in `:- modeh(1, eastbound(+train)).`"
        raise InputError("the task has no modeh", str(path), remedy=remedy)
    return declarations, list(map(str, sources))
