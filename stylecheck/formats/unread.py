"""Tells whether a stretch of source that seems to be markup or code is really Japanese prose."""

import re

from stylecheck.formats.lines import has_blank_line

_SENTENCE_END = re.compile(
    # A citation or a closing mark may come before the full stop: 有効である\cite{a}。
    r"[ぁ-ん][^ぁ-ん。．\n]{0,40}+[。．]"
    r"|[ぁ-ん](?:[！？]|[.!?](?![A-Za-z0-9]))"
    r"|(?:です|ます|ません|ました|ください|である)(?=[ \t:：]*+(?:[\r\n]|\Z))"
)
_STOP_THEN_MORE = re.compile(r"[ぁ-ん][。．]\s*+\S")


def count_sentences(text: str) -> int:
    return len(_SENTENCE_END.findall(text))


def crosses_sentences(text: str) -> bool:
    """Whether two marks that seem to enclose this text stand in different sentences.

    They are then no pair, like the signs in 価格は$5です。送料は$3です。
    """
    return _STOP_THEN_MORE.search(text) is not None


def is_runaway(text: str) -> bool:
    """Whether what seems to be one formula or code span is really paragraphs of prose."""
    return has_blank_line(text, 0, len(text)) and count_sentences(text) > 0


def starts_with_particle(text: str) -> bool:
    """Whether the mark before this text is being talked about, as in %%は剰余を求めます。"""
    return re.match(r"\s*(?:[はをがにとでの]|演算子)", text) is not None
