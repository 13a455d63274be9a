"""Prolog's tokens, and the values of those that are whole terms."""

import re
from math import isinf

from ilp.logic.terms import List, String, Struct, Term, Var

MAX_DIGITS = 1000

_ESCAPE = r"\\(?:x[0-9a-fA-F]+\\?|[0-7]+\\?|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|c\s*|\r?\n|.)"
_PLAIN = r"(?:[A-Za-z_]\w*+|'[^'\\\n]*+'|-?[0-9]{1,18}+(?:\.[0-9]{1,18}+)?+)"

# A goal with plain arguments is a single token, since theories and data are made of little else
# and reading it in one step is several times faster.
TOKEN = re.compile(
    rf"""\s*+(?:
      (?P<goal>[a-z]\w*+\({_PLAIN}(?:,\ ?{_PLAIN})*+\))
    | (?P<comment>%[^\n]*+|/\*.*?\*/)
    | (?P<end>\.(?=\s|%|\Z))
    | (?P<punctuation>[,|()\[\]{{}}])
    | (?P<number>0'(?:{_ESCAPE}|''|[^'\\])|0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+
                 |[0-9]+(?:_[0-9]+)+|[0-9]+(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?)
    | (?P<word>[^\W\d]\w*+)
    | (?P<symbol>[!;]|(?!/\*)[-+*/\\^<>=~:.?@\#&$]++)
    | (?P<quoted>(?P<quote>['"`])(?:(?!(?P=quote))[^\\]|(?P=quote){{2}}|{_ESCAPE})*+(?P=quote))
    | (?P<stray>.)
    | (?P<finish>\Z)
    )""",
    re.VERBOSE | re.DOTALL,
)

_ARGUMENT = re.compile(_PLAIN)
_ESCAPED = dict(zip("abefnrstv\\'\"`", "\a\b\x1b\f\n\r \t\v\\'\"`", strict=True))


def is_variable(word: str) -> bool:
    return word[0] == "_" or word[0].isupper()


def goal_value(text: str) -> Struct:
    name, _, arguments = text.partition("(")
    return Struct(name, tuple(map(_argument_value, _ARGUMENT.findall(arguments))))


def _argument_value(text: str) -> Term:
    if text[0] == "'":
        return text[1:-1]
    if text[0] in "-0123456789":
        return number_value(text)
    return Var(text) if is_variable(text) else text


def number_value(text: str) -> int | float:
    if text.startswith("0'"):
        return ord(_unescape(text[2:], "'"))
    if len(text) > MAX_DIGITS:
        raise ValueError(f"a number has more than {MAX_DIGITS:,} digits")
    if text.startswith(("0x", "0o", "0b")):
        return int(text, 0)
    if "." not in text and "e" not in text.lower():
        return int(text)
    if isinf(value := float(text)):
        raise ValueError(f"{text} is too large for a float")
    return value


def quoted_value(text: str) -> Term:
    quote = text[0]
    content = _unescape(text[1:-1], quote)
    if quote == "`":
        return List(tuple(map(ord, content)))
    return content if quote == "'" else String(content)


def _unescape(text: str, quote: str) -> str:
    return re.sub(f"{quote}{quote}|{_ESCAPE}", _escaped_character, text, flags=re.DOTALL)


def _escaped_character(match: re.Match[str]) -> str:
    code = match[0][1:]
    if code in _ESCAPED:
        return _ESCAPED[code]
    if code[0] in "c\r\n":
        return ""
    try:
        digits = code.rstrip("\\")
        return chr(int(digits[1:], 16) if code[0] in "xuU" else int(digits, 8)).encode().decode()
    except ValueError, OverflowError:
        raise ValueError(f"{match[0]} is not an escape sequence") from None
