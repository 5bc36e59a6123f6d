"""What people may call themselves, and when two names are the same."""

import unicodedata

from upcard.rules.refusals import Invalid

MAX_LENGTH = 24

_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}


def clean_name(text: str, field: str = "name", shortest: int = 1) -> str:
    """The name trimmed and composed, or a refusal that says what is wrong with it."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if any(_is_hidden(letter) and letter not in _JOINERS for letter in name):
        raise Invalid(f"A {field} cannot hold control or invisible characters.", field)
    if not shortest <= len(name) <= MAX_LENGTH or not name_key(name):
        raise Invalid(f"A {field} needs {shortest} to {MAX_LENGTH} characters.", field)
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, Unicode form, spacing or hidden marks."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    visible = "".join(letter for letter in folded if letter.isspace() or not _is_ignored(letter))
    return " ".join(unicodedata.normalize("NFKC", visible.casefold()).split())


def _is_hidden(letter: str) -> bool:
    return unicodedata.category(letter) in _UNPRINTABLE or letter in _BLANK_LETTERS


def _is_ignored(letter: str) -> bool:
    label = unicodedata.name(letter, "")
    return _is_hidden(letter) or "VARIATION SELECTOR" in label or "GRAPHEME JOINER" in label
