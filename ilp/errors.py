"""The errors that a user can cause and mend."""


class DualityError(Exception):
    """A cause, and where known its place and remedy: `file:line: cause. Remedy.`"""

    def __init__(self, cause: str, file: str = "", line: int = 0, remedy: str = "") -> None:
        super().__init__(cause, file, line, remedy)
        self.cause, self.file, self.line, self.remedy = cause, file, line, remedy

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place + ': ' if place else ''}{self.cause}. {self.remedy}".rstrip()


class InputError(DualityError, ValueError):
    """A file, word or setting that cannot be used."""


class PrologError(DualityError):
    """SWI-Prolog is missing, has stopped, or could not run the user's program."""
