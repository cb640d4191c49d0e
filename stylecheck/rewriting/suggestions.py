"""A rewrite of a sentence's words, and the fix of the source that it becomes."""

from collections.abc import Iterable
from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.rewriting.edits import block_edits, source_edits
from stylecheck.text.edits import Edit, Fix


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
            fixes.append(Fix(title, safe, edits, replacement))
    return tuple(fixes)
