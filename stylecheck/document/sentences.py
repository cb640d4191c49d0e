"""A document's sentences, each with what its markup and its neighbours say about it."""

import re
from typing import NamedTuple

from stylecheck.formats.blocks import Block, Scope, is_ascii
from stylecheck.japanese.endings import Certainty, Ending
from stylecheck.japanese.normalize import Normalized, normalize, normalized_text
from stylecheck.japanese.passages import read_passage
from stylecheck.japanese.splitting import Closing, Span, continues_sentence
from stylecheck.japanese.styles import Style
from stylecheck.text.memo import Memo

# How many paragraphs a quotation may run over before its 「 is taken for a typo.
_LONGEST_QUOTATION = 8
_SUBJECT_OR_CLAUSE = re.compile(r"[^ぁ-ん][でにとてのへ]?[はがも]|[れとのろ][はが]|[、，]")
_ACKNOWLEDGEMENTS = re.compile(r"[\W\d]*謝\s*辞\W*")
_KEY_AND_VALUE = re.compile(r"[^、，:：]{1,12}[:：]")
# The link is the rest of the sentence in 項目は [付録で説明する]。 but not in 参照 [導入する]。
_LEADS_INTO_LINK = re.compile(r"(?:\w|[ぁ-\u309a、，]\s*)\Z")


class Sentence(NamedTuple):
    block: Block
    span: Span
    ending: Ending | None
    """None for 体言止め, fragments and titles."""
    scope: Scope
    group: int

    @property
    def text(self) -> str:
        """Without markup or line wraps, and with ◇ for code."""
        return normalized_text(self.block.text[self.span.start : self.span.end])

    @property
    def normalized(self) -> Normalized:
        """The same text, with the way back to offsets in the block."""
        return normalize(self.block.text, self.span.start, self.span.end)

    @property
    def source_range(self) -> tuple[int, int]:
        return self.block.source_range(self.span.start, self.span.end)

    def source_range_of(self, start: int, end: int) -> tuple[int, int]:
        """Where a non-empty range of `text` stands in the source."""
        normalized = self.normalized
        return self.block.source_range(normalized.starts[start], normalized.ends[end - 1])


def read_sentences(blocks: list[Block], memo: Memo) -> list[Sentence]:
    sentences = []
    # Lists typed with ・ are numbered downward, apart from those that the markup declares.
    typed_list = -1
    quoted_until = 0
    body, unstopped = Scope.BODY, Closing.OPEN
    thanking = False
    for index, block in enumerate(blocks):
        if block.scope is Scope.HEADING:
            thanking = _ACKNOWLEDGEMENTS.fullmatch(block.text) is not None
        if thanking or is_ascii(block.text):
            continue
        if index >= quoted_until and block.text.lstrip().startswith(("「", "『")):
            quoted_until = index + _quotation_length(blocks[index : index + _LONGEST_QUOTATION])
        if index < quoted_until:
            continue
        for span, ending in memo.call(read_passage, block.text):
            scope, group = block.scope, 0 if block.scope is body else block.group
            if scope is body and span.bulleted:
                scope, group = Scope.LIST, typed_list
            else:
                typed_list -= 1
            if ending and block.labels and _is_title(block, span):
                ending = None
            if ending and span.closing is unstopped and scope is body:
                ending = _without_full_stop(blocks[index : index + 2], span, ending)
            sentences.append(Sentence(block, span, ending, scope, group))
    return sentences


def _without_full_stop(blocks: list[Block], span: Span, ending: Ending) -> Ending | None:
    """Weigh a plain form at the end of `blocks[0]`, which may be no sentence's end at all."""
    if ending.style is Style.POLITE:
        return ending
    text = blocks[0].text
    # The sentence goes on past a code block or a formula: 〜にある ``` の部分です。
    if span.end == len(text) and any(continues_sentence(block.text) for block in blocks[1:]):
        return None
    closed = text[span.words_end : span.end].strip()[:1] not in "(（"
    stated = ending.copula or closed or _SUBJECT_OR_CLAUSE.search(text, span.start, span.end)
    # 図を入れる and 目的: 処理が速くなる are labels, which are plain in any document.
    if not stated or _KEY_AND_VALUE.match(text, span.start, span.words_end):
        return ending._replace(certainty=Certainty.LOOSE)
    return ending


def _quotation_length(blocks: list[Block]) -> int:
    """How many blocks are covered by a 「 that opens the first and is closed in a later one."""
    depth = 0
    for count, block in enumerate(blocks, 1):
        depth += sum(map(block.text.count, "「『")) - sum(map(block.text.count, "」』"))
        if depth <= 0:
            return count if count > 1 else 0
    return 0


def _is_title(block: Block, span: Span) -> bool:
    """Whether the ending belongs to a linked page's title, or to bold type used as a heading."""
    label = block.label_around(span.words_end)
    if label is None:
        return False
    whole, stopped = label.start <= span.start, span.closing is Closing.STOP
    if label.link:
        lead = block.text[max(span.start, label.start - 3) : label.start]
        return not (_LEADS_INTO_LINK.search(lead) and stopped and label.end < span.end)
    return whole and not stopped
