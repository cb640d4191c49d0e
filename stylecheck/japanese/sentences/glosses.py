"""Tells a sentence in parentheses from a gloss, which is plain in polite prose too."""

import re

from stylecheck.japanese.sentences.endings import Certainty, Ending
from stylecheck.japanese.sentences.labels import has_topic

# These define or limit the word before the parenthesis: （以下「法」という。）, （休日を除く）.
_DEFINING = re.compile(
    r"(?:[をも](?:含む|除く|いう|言う)|に限る|と(?:いう|言う|略す|称する)|による|に基づく)\Z"
)
_DEFINES_A_NAME = re.compile(r"以下.*と(?:する|呼ぶ|記す|表記する)\Z")
# These stand in for the words before them, or list values: 同じ（または似た）目的, （1:そう思う）.
_ALTERNATIVE = re.compile(
    r"\A(?:または|又は|もしくは|あるいは|そして|かつ|および)(?![、，])|[0-9０-９] ?[:：=＝]"
)
_PARTICLE = re.compile(r"[^ぁ-ん][はがもをにでと]|[はがもを][^ぁ-ん]|[、，を]")


def is_statement(words: str, ending: Ending, *, stopped: bool) -> bool:
    """Whether the plain words in a parenthesis state something, and so take the text's style."""
    limits = _DEFINING.search(words) and not has_topic(words)
    if limits or _DEFINES_A_NAME.match(words) or _ALTERNATIVE.search(words):
        return False
    if ending.certainty is Certainty.LOOSE:
        return False
    # A lone predicate, as in disable（止める）, only translates the word before it.
    return stopped or ending.copula is not None or _PARTICLE.search(words) is not None
