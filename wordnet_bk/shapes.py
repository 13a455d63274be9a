"""What a word's spelling says of it, whether or not WordNet has the word."""

import re

_NUMBER = r"[-+]?(?:[0-9]+(?:(?:[.,:]|\\?/)[0-9]+)*|\.[0-9]+)"
_NUMBER_WORD = (
    "(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh"
    "|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:dozen|hundred|thousand|(?:m|b|tr)illion)s?)"
)
_SHAPES = {
    "number": rf"{_NUMBER}|{_NUMBER_WORD}(?:[-_ ]{_NUMBER_WORD})*",
    "digits": _NUMBER,
    "decimal": r"[-+]?[0-9,]*\.[0-9]+",
    "year": r"(?:1[6-9]|20)[0-9]{2}(?:-[0-9]{2,4})?|(?:(?:mid|early|late)-)?(?:1[6-9]|20|')[0-9]0'?s",
    "percentage": rf"(?:{_NUMBER})?[_ ]?(?:%|percent|per_cent|pct)",
    "money": rf"[a-z]{{0,2}}[$£€¥](?:{_NUMBER})?",
    "company": r"(?:inc|corp|co|cos|ltd|plc|llc|ag|gmbh|s\.a|n\.v|s\.p\.a|l\.p|pty|bancorp)\.?",
    "pronoun": (
        "i|me|you|he|him|she|her|it|we|us|they|them|this|that|these|those|who|whom|which|what"
        "|(?:my|your|him|her|it|one)self|(?:our|your|them)selves|(?:some|any|every|no)(?:one|body|thing)"
    ),
    "hyphenated": r"[^-]+(?:-[^-]+)+",
}
_PATTERNS = {shape: re.compile(pattern).fullmatch for shape, pattern in _SHAPES.items()}
_ANY_PATTERN = re.compile("|".join(_SHAPES.values())).fullmatch


def shapes(word: str) -> list[str]:
    """Every shape of the word; an ordinary lower-case word has none."""
    form = word.lower()
    found = [shape for shape, fits in _PATTERNS.items() if fits(form)] if _ANY_PATTERN(form) else []
    if word == "US":
        found.remove("pronoun")
    if word[:1].isupper() and not {"pronoun", "number"}.intersection(found):
        found.append("name")
        if len(word) > 1 and word.isupper():
            found.append("capitals")
    return found
