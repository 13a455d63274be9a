"""What the keys of `ilp annotate` do."""

from collections.abc import Iterator

from rich.console import Console, ScreenContext
from rich.text import Text

from ilp.cli.keyboard import keyboard
from ilp.report.annotation_screen import Menu
from ilp.report.suggestions import suggest
from ilp.tagging.annotation import ATTACHMENT, Annotation
from ilp.tagging.tagger import Tagger

_LAST_SCREEN = "That was the last question, and all is saved.\n\nEnter or q quit  u undo"


def interview(annotation: Annotation, tagger: Tagger) -> None:
    """Asks until the annotator quits. A last screen gives the chance to undo the last answer."""
    if not annotation.question:
        return
    console = Console(stderr=True)
    suggest(tagger, annotation, annotation.question)  # loads the theory, before the keys start to count
    with keyboard() as keys, console.screen() as screen:
        going_on = True
        while going_on:
            if question := annotation.question:
                menu = Menu(console, annotation, question, suggest(tagger, annotation, question))
                going_on = _ask(annotation, menu, screen, keys)
            else:
                screen.update(Text(_LAST_SCREEN))
                if going_on := next((key for key in keys if key in ("u", "q", "enter")), "q") == "u":
                    annotation.undo()


def _ask(annotation: Annotation, menu: Menu, screen: ScreenContext, keys: Iterator[str]) -> bool:
    """Takes keys until one leaves the question; False if that was to quit."""
    is_attachment = menu.question.field == ATTACHMENT
    while True:
        screen.update(menu.text())
        key, size = next(keys, "q"), menu.page_size
        shortcuts = {str(digit): {at} for digit, at in enumerate(menu.page, 1)}
        shortcuts |= {each.value.lower(): {at} for at, each in enumerate(menu.suggestions) if is_attachment}
        shortcuts |= {"enter": menu.marked or {menu.cursor}, "s": set()}
        if key in shortcuts:
            annotation.answer(";".join(menu.suggestions[at].value for at in sorted(shortcuts[key])))
            return True
        if key == "u":
            annotation.undo()
        if key in ("u", "q"):
            return key == "u"
        if key == " " and not is_attachment:
            menu.marked ^= {menu.cursor}
        menu.move({"up": -1, "k": -1, "down": 1, "j": 1, "left": -size, "right": size}.get(key, 0))
