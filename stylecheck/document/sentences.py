"""Reads blocks into sentences, and tags each by its markup and its neighbours."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from stylecheck.document import voices
from stylecheck.document.neighbours import weigh_against
from stylecheck.document.sections import RUNNING_TEXT, Section
from stylecheck.document.sentence import Sentence
from stylecheck.document.titles import certainty_given_markup
from stylecheck.formats.blocks import HARD_BREAK, Block, Scope, is_ascii
from stylecheck.japanese.sentences import labels
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.sentences.passages import Passage, read_passage
from stylecheck.japanese.sentences.splitting import Closing, split_sentences
from stylecheck.japanese.styles import Style
from stylecheck.text.memo import Memo

# Looking a member up on its enum is slow, and these are wanted for every sentence.
_BODY, _LIST, _OPEN = Scope.BODY, Scope.LIST, Closing.OPEN


class Request(NamedTuple):
    """What a document wants of its blocks."""

    scopes: Container[Scope]
    """Only these sentences are kept. No other scope affects how one is read."""
    styled: Container[Scope]
    """Endings are judged only in these scopes and in the running text."""
    memo: Memo


def read_block(block: Block, section: Section, request: Request) -> dict[int, list[Sentence]]:
    """Read a block, and those that it cannot be read without. The keys are their identities."""
    if block.scope in RUNNING_TEXT:
        return _running_text(section, request)
    return {id(block): _alone(block, block.scope, section, request)}


def _running_text(section: Section, request: Request) -> dict[int, list[Sentence]]:
    scopes, _, memo = request
    by_block: dict[int, list[Sentence]] = {}
    # This holds the body and lists so far, which the next paragraph may take up.
    running: list[Sentence] = []
    # Lists typed with ・ are numbered downward, apart from those that the markup declares.
    typed_list = -1 - section.blocks[0].pieces[0].start
    for block, block_scope in section.running_blocks():
        if block_scope is not _BODY and block_scope is not _LIST:
            by_block[id(block)] = _alone(block, block_scope, section, request)
            continue
        sentences = by_block[id(block)] = []
        text, set_apart = block.text, section.sets_apart(block)
        first, is_notice = True, voices.is_notice(text)
        has_keys = block_scope is _BODY and (":" in text or "：" in text or "【" in text)
        for span, ending in memo.call(read_passage, text):
            scope, group, explains = block_scope, block.group, False
            if scope is _LIST:
                opens = first and block.opens_item
                explains = not opens or labels.opens_with_label(text, span.start, span.end)
            elif scope is _BODY and span.bulleted:
                scope, group, explains = _LIST, typed_list, not labels.opens_item(text, span.start)
            elif scope is _BODY:
                if running and (first or running[-1].scope is _LIST):
                    weigh_against(running, block, span.start)
                group = 0
            if scope is block_scope:
                typed_list -= 1
            first = False

            tags = _tags(scope, span.aside, set_apart)
            sentence = Sentence(block, span, ending, scope, group, tags, memo, explains)
            if block.labels:
                _weigh_markup(sentence)
            if scope is _BODY and span.closing is _OPEN and not span.aside:
                _weigh_line(sentence)
            # In a list, the other items show whether a value after a key is to be plain.
            if has_keys and scope is _BODY:
                _weigh_value(sentence)
            if is_notice:
                _doubt(sentence, Certainty.DEBATABLE)
            # A reference such as (図1) does not part its sentence from the next paragraph.
            if ending or not span.aside:
                running.append(sentence)
            if scope in scopes:
                sentences.append(sentence)
    if section.is_between_headings and len(running) == 1:
        _weigh_whole_section(running[0])
    return by_block


def _alone(block: Block, scope: Scope, section: Section, request: Request) -> list[Sentence]:
    """Read a heading, a cell, a footnote or the like, which takes nothing from its neighbours."""
    scopes, styled, memo = request
    text, sentences = block.text, []
    if scope not in scopes or is_ascii(text):
        return []
    is_judged = scope in RUNNING_TEXT or scope in styled
    for span, ending in memo.call(read_passage if is_judged else _without_endings, text):
        tags = _tags(scope, span.aside, section.sets_apart(block))
        sentence = Sentence(block, span, ending, scope, block.group, tags, memo)
        if block.labels:
            _weigh_markup(sentence)
        if ending and voices.is_notice(text):
            _doubt(sentence, Certainty.DEBATABLE)
        sentences.append(sentence)
    return sentences


def _without_endings(text: str) -> Passage:
    return [(span, None) for span in split_sentences(text)]


@cache
def _tags(scope: Scope, is_aside: bool, set_apart: bool) -> frozenset[Scope]:
    extras = {Scope.ASIDE: is_aside, Scope.ACKNOWLEDGEMENTS: set_apart}
    return frozenset({scope, *(tag for tag, applies in extras.items() if applies)})


def _weigh_markup(sentence: Sentence) -> None:
    certainty = certainty_given_markup(sentence.block, sentence.span)
    if certainty is None:
        sentence.ending = None
        sentence.tags |= {Scope.LABEL}
    elif sentence.ending and sentence.ending.style is Style.PLAIN:
        _doubt(sentence, certainty)


def _weigh_line(sentence: Sentence) -> None:
    """Weigh a line of the body that has no full stop, which may be a label or a lead-in."""
    text, span, ending = sentence.block.text, sentence.span, sentence.ending
    words, marks = text[span.start : span.words_end], text[span.words_end : span.end].strip()
    if ending is None:
        is_label = labels.is_noun_label(words, marks)
    elif ending.style is Style.PLAIN:
        certainty = labels.certainty_without_full_stop(words, marks, copula=bool(ending.copula))
        # Some writers break a line anywhere, even between 〜という and its noun.
        if not marks and text.startswith(HARD_BREAK, span.end):
            certainty = min(certainty, Certainty.DEBATABLE)
        _doubt(sentence, certainty)
        is_label = certainty is Certainty.LOOSE
    else:
        return
    if is_label:
        sentence.tags |= {Scope.LABEL}


def _weigh_value(sentence: Sentence) -> None:
    is_plain = sentence.ending and sentence.ending.style is Style.PLAIN
    span = sentence.span
    if is_plain and labels.follows_key(sentence.block.text, span.start, span.words_end):
        _doubt(sentence, Certainty.DEBATABLE)


def _weigh_whole_section(sentence: Sentence) -> None:
    """A plain line with no full stop that is all of its section is a label, as in a form."""
    span, ending = sentence.span, sentence.ending
    unmarked = span.closing is _OPEN and span.words_end == span.end
    if unmarked and sentence.scope is _BODY and ending and ending.style is Style.PLAIN:
        _doubt(sentence, Certainty.LOOSE)
        sentence.tags |= {Scope.LABEL}


def _doubt(sentence: Sentence, certainty: Certainty) -> None:
    sentence.ending = sentence.ending and sentence.ending.at_most(certainty)
