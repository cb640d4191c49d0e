"""Reads blocks into sentences, and tags each by its markup and its neighbours."""

import re
from collections.abc import Container
from functools import cache

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Block, Scope, is_ascii
from stylecheck.japanese.endings import Certainty, Ending
from stylecheck.japanese.passages import read_passage
from stylecheck.japanese.splitting import Closing, Span, continues_sentence
from stylecheck.japanese.styles import Style
from stylecheck.text.memo import Memo

# How many paragraphs a quotation may run over before its 「 is taken for a typo.
_LONGEST_QUOTATION = 8
_SUBJECT_OR_CLAUSE = re.compile(r"[^ぁ-ん][でにとてのへ]?[はがも]|[れとのろ][はが]|[、，]")
_ACKNOWLEDGEMENTS = re.compile(r"[\W\d]*謝\s*辞\W*")
_CAPTION = re.compile(
    r"[▲▼△▽]?(?:図|表|リスト) ?[0-9０-９][-.0-9０-９]*[ 　:：．]+(?![にはのをでがと])\w"
)
_KEY_AND_VALUE = re.compile(r"[^、，:：]{1,12}[:：]")
# The link is the rest of the sentence in 項目は [付録で説明する]。 but not in 参照 [導入する]。
_LEADS_INTO_LINK = re.compile(r"(?:\w|[ぁ-\u309a、，]\s*)\Z")


# These make up the running text, where a quotation or a sentence can go on in the next block.
_RUNNING_TEXT = (Scope.BODY, Scope.LIST, Scope.FOOTNOTE)


def read_sentences(blocks: list[Block], memo: Memo, scopes: Container[Scope]) -> list[Sentence]:
    """Return the sentences of `scopes` in order. No other scope affects how one is read."""
    sentences = []
    running = [block for block in blocks if block.scope in _RUNNING_TEXT]
    passed = quoted_until = 0
    # Lists typed with ・ are numbered downward, apart from those that the markup declares.
    typed_list = -1
    thanking = False
    body, unstopped = Scope.BODY, Closing.OPEN
    for block in blocks:
        block_scope, text = block.scope, block.text
        if block_scope in _RUNNING_TEXT:
            if passed >= quoted_until and text.lstrip().startswith(("「", "『")):
                quoted_until = passed + _quotation_length(
                    running[passed : passed + _LONGEST_QUOTATION]
                )
            if passed < quoted_until:
                block_scope = Scope.QUOTATION
            elif _CAPTION.match(text):
                block_scope = Scope.CAPTION
            passed += 1
        elif block_scope is Scope.HEADING:
            thanking = _ACKNOWLEDGEMENTS.fullmatch(text) is not None
            typed_list -= 1
            if is_ascii(text):
                continue
        if block_scope not in scopes and block_scope not in _RUNNING_TEXT:
            continue
        for span, ending in memo.call(read_passage, text):
            scope, group = block_scope, 0 if block_scope is body else block.group
            if scope is body and span.bulleted:
                scope, group = Scope.LIST, typed_list
            elif scope in _RUNNING_TEXT:
                typed_list -= 1
            is_label = bool(block.labels) and _is_title(block, span)
            if is_label:
                ending = None
            if ending and span.closing is unstopped and scope is body:
                ending = _without_full_stop(running[passed - 1 : passed + 1], span, ending)
            if scope in scopes:
                tags = _tags(scope, is_label, span.aside, thanking)
                sentences.append(Sentence(block, span, ending, scope, group, tags, memo))
    return sentences


@cache
def _tags(scope: Scope, is_label: bool, is_aside: bool, is_thanks: bool) -> frozenset[Scope]:
    extras = {Scope.LABEL: is_label, Scope.ASIDE: is_aside, Scope.ACKNOWLEDGEMENTS: is_thanks}
    return frozenset({scope, *(tag for tag, applies in extras.items() if applies)})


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
