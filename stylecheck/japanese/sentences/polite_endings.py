"""The endings of the polite style. Whatever looks for one builds its pattern from these."""

from collections.abc import Iterable

from stylecheck.japanese.words.conjugation import COPULAS

MASU_FORMS = ("ます", "ました", "ません", "ませんでした", "ませぬ", "ましょう", "ますまい")
DESU_FORMS = tuple(COPULAS)
REQUESTS = ("ください", "下さい", "くださいませ", "下さいませ")

POLITE_ENDINGS = (*MASU_FORMS, *DESU_FORMS, *REQUESTS)
"""Every form that can end a polite sentence."""

AMBIGUOUS_ENDINGS = ("ます", "ました")
"""These also end plain verbs, such as 励ます and 済ました."""


def any_of(forms: Iterable[str]) -> str:
    """A pattern that matches the longest of the forms that fits."""
    return f"(?:{'|'.join(sorted(forms, key=len, reverse=True))})"
