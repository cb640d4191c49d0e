"""What the next paragraph says about the sentences before it."""

import re

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Block, Scope
from stylecheck.japanese.sentences.continuations import continues_sentence, quotes_what_precedes
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.sentences.labels import is_unfinished
from stylecheck.japanese.sentences.rhetoric import certainty_given_sequel
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style

# More source than this between two blocks is probably code or a formula, and then と表示されます
# is about that. A list needs more room, because markup closes it.
_GAP_AFTER_PARAGRAPH, _GAP_AFTER_LIST = 8, 24

_LONGEST_NAME = 30
_HIRAGANA_OR_STOP = re.compile("[ぁ-ん。．:：]")

# How many sentences may set a scene together before そんなときは takes them up.
_LONGEST_SCENE = 4


def weigh_against(sentences: list[Sentence], block: Block, start: int) -> None:
    """Revise the last of `sentences`, now that the body goes on at `start` in `block`."""
    last = sentences[-1]
    if last.scope is Scope.LIST:
        _weigh_list(sentences, block, start)
    elif last.ending and last.ending.style is Style.PLAIN:
        _weigh_paragraph(sentences, block)


def _weigh_paragraph(sentences: list[Sentence], block: Block) -> None:
    last, text = sentences[-1], block.text
    if last.span.closing is Closing.OPEN and continues_sentence(text):
        # The sentence goes on, perhaps past a code block: 〜にある ``` の部分です。
        _embed(last)
    elif _gap(last.block, block) > _GAP_AFTER_PARAGRAPH:
        return
    elif quotes_what_precedes(text):
        _embed(last)
    elif last.ending and last.span.words_end == last.span.end and _is_bare_name(text):
        # The line may modify a name that is displayed below it: 広く使われる ¶ Python
        last.ending = last.ending.at_most(Certainty.DEBATABLE)
    elif (certainty := certainty_given_sequel(text, 0)) is not Certainty.FIRM:
        for sentence in reversed(sentences[-_LONGEST_SCENE:]):
            ending = sentence.ending
            if sentence.block is not last.block or not ending or ending.style is Style.POLITE:
                break
            sentence.ending = ending.at_most(certainty if sentence is last else Certainty.DEBATABLE)


def _weigh_list(sentences: list[Sentence], block: Block, start: int) -> None:
    """The items are parts of one sentence in 工程では ・伸ばす ・折る という作業を繰り返す。"""
    if not continues_sentence(block.text, start):
        return
    first = len(sentences)
    while first and sentences[first - 1].scope is Scope.LIST:
        first -= 1
    lead_in = sentences[first - 1] if first else None
    led_in = lead_in is not None and is_unfinished(lead_in.text)
    if led_in or _gap(sentences[-1].block, block) <= _GAP_AFTER_LIST:
        for sentence in sentences[first:]:
            if not sentence.explains:
                _embed(sentence)
        # In この方式の利点である ・速い を生かす, the lead-in modifies the items.
        is_plain = lead_in and lead_in.ending and lead_in.ending.style is Style.PLAIN
        if lead_in and is_plain and lead_in.span.closing is Closing.OPEN:
            _embed(lead_in)


def _is_bare_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and not _HIRAGANA_OR_STOP.search(text)


def _embed(sentence: Sentence) -> None:
    sentence.span = sentence.span._replace(closing=Closing.QUOTED)
    sentence.ending = None


def _gap(first: Block, second: Block) -> int:
    return second.pieces[0].start - first.pieces[-1].end
