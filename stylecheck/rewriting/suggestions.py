"""A rewrite of a sentence's words, and the fix of the source that it becomes."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.rewriting.edits import block_edits, source_edits
from stylecheck.text.edits import Edit, Fix

# These are parts of a file's name (サーバ設定.md, a.erb), of a folder in a path, and of a #タグ.
_LETTERS = r"[^\Wぁ-ん]{0,20}"
_EXTENSIONS = "md|txt|pdf|csv|json|html?|xlsx?|docx?|pptx?|png|jpe?g|gif|svg|zip|exe|tex|ipynb"
_ENDS_A_NAME = re.compile(rf"{_LETTERS}(?:\.(?:{_EXTENSIONS})(?![A-Za-z0-9])|\\[\w.])")
_STARTS_A_NAME = re.compile(rf"(?:(?<=[\w:])\\|(?<![\w#])#(?![ -~])){_LETTERS}\Z|[A-Za-z]\.\Z")
_NEARBY = 24


class Suggestion(NamedTuple):
    changes: tuple[Edit, ...]
    """These are sorted, and have offsets into the sentence's text."""
    replacement: str
    """How the reported words read afterwards."""
    safe: bool
    """Whether an editor would take it unseen. When in doubt, it is not safe."""
    title: str = ""
    """What a menu calls it, where 「…」に直す would not say what happens."""


def replacing(start: int, end: int, text: str, *, safe: bool, title: str = "") -> Suggestion:
    """Suggest other words for the reported range."""
    return Suggestion((Edit(start, end, text),), text, safe, title)


def fixes_of(
    sentence: Sentence, words: str, suggestions: Iterable[Suggestion], *, in_block: bool = False
) -> tuple[Fix, ...]:
    """Map suggestions for `words` onto the source, leaving out those that would harm its markup.

    With `in_block`, their offsets are into the block's text instead of the sentence's.
    """
    fixes = []
    for rank, (changes, replacement, safe, title) in enumerate(suggestions):
        edits = (
            block_edits(sentence.block, changes) if in_block else source_edits(sentence, changes)
        )
        if edits:
            title = title or (f"「{replacement}」に直す" if replacement else f"「{words}」を削る")
            # A heading's words are its anchor, which other pages may link to.
            safe = safe and rank == 0 and sentence.scope is not Scope.HEADING
            text = sentence.block.text if in_block else sentence.text
            safe = safe and not any(_is_in_a_name(text, change) for change in changes)
            fixes.append(Fix(title, safe, edits, replacement))
    return tuple(fixes)


def _is_in_a_name(text: str, change: Edit) -> bool:
    """Whether the change renames a file or a tag, which would then lead nowhere."""
    start, end, _ = change
    return bool(
        _ENDS_A_NAME.match(text, end) or _STARTS_A_NAME.search(text, max(0, start - _NEARBY), start)
    )
