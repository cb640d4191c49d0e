"""Puts a whole document, or a selection of it, into one style."""

import re
from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese import courtesy
from stylecheck.japanese.endings import TAIL, Certainty, Ending, ending_of
from stylecheck.japanese.fragments import polite_fragments
from stylecheck.japanese.glosses import is_statement
from stylecheck.japanese.labels import is_specimen
from stylecheck.japanese.orders import polite_orders
from stylecheck.japanese.particles import is_marked_as_question, without_trailing_particle
from stylecheck.japanese.rhetoric import asks_without_ka
from stylecheck.japanese.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.candidates import whole_sentences
from stylecheck.rewriting.goal import Goal
from stylecheck.rewriting.predicates import predicate_rewrites
from stylecheck.rewriting.rewriter import goal_of, links, suggestions_of, words_end
from stylecheck.rewriting.suggestions import fixes_of
from stylecheck.rewriting.targets import Targets
from stylecheck.text.edits import Edit, Fix, compatible_fixes, edits_of
from stylecheck.text.errors import StylecheckError

_LONGEST_CRY = 7
_POLITE_INSIDE = re.compile(r"で[すし]|ま[すしせ]|さい|[だたねよう](?:[。．]?[)）]|。.)")
_PLAIN_INSIDE = re.compile(
    r"\A\W*(?:だ|なので|である)|[うくぐすつぬぶむるいただ](?:が|けれ?ど|[。．]?[)）]|。.)"
)


class Correction(NamedTuple):
    start: int
    end: int
    """This is where the words that need the closest look stand in the source."""
    ending: str
    fixes: tuple[Fix, ...]


class Conversion(NamedTuple):
    edits: list[Edit]
    close_calls: list[Correction]
    """These need a look, because the fix that was applied is unsafe or because there was none."""


def conversion(
    targets: Targets,
    to: Style | None,
    within: tuple[int, int] | None = None,
    *,
    formal: bool = False,
) -> Conversion:
    """Rewrite every sentence that touches `within`. With no style, take the document's own."""
    to = to or targets.style
    declared = targets.document.directives.style
    if within is None and declared and declared.broad is not to.broad:
        raise StylecheckError(
            f"a comment sets this document's style to {declared}; change it first"
        )
    corrections = []
    for sentence in targets.held:
        if within and not _touches(sentence.source_range, within):
            continue
        style = targets.of(sentence, converting_to=to).style
        keeps_tone = style is Style.PLAIN and not formal
        goal = goal_of(style, targets)._replace(converting=True, keeps_tone=keeps_tone)
        if correction := _correction(sentence, goal):
            corrections.append(correction)

    taken = set(compatible_fixes(c.fixes[0] for c in corrections if c.fixes))
    corrections = [
        c if taken.issuperset(c.fixes[:1]) else c._replace(fixes=()) for c in corrections
    ]
    close_calls = [c for c in corrections if not (c.fixes and c.fixes[0].safe)]
    return Conversion(edits_of(taken), close_calls)


def _correction(sentence: Sentence, goal: Goal) -> Correction | None:
    if sentence.is_embedded and not _closes_a_paragraph(sentence):
        return None
    text, end = sentence.text, words_end(sentence)
    ending = _ending_to_convert(sentence, text[:end], goal)
    if ending:
        predicates = predicate_rewrites(text, end, ending, goal)
    elif goal.style is Style.POLITE and _may_be_completed(sentence):
        in_list = sentence.scope is Scope.LIST
        predicates = polite_fragments(text, end) or polite_orders(text, end, in_list=in_list)
    elif goal.style is not Style.POLITE and not goal.keeps_tone and _may_be_completed(sentence):
        predicates = without_trailing_particle(text, end)
    else:
        predicates = []
    is_left_plain = ending is None and sentence.ending is not None
    if is_left_plain and goal.style is Style.POLITE:
        return None
    is_wrong = ending is not None and ending.style is not goal.style.broad
    if not (predicates or is_wrong or _may_change_inside(text, goal.style)):
        return None
    proposal = whole_sentences(text, end, ending, tuple(predicates), goal, links(sentence))
    if not (proposal.candidates or is_wrong):
        return None
    suggestions = suggestions_of(sentence, proposal)
    if is_wrong and not predicates:
        suggestions = tuple(each._replace(safe=False) for each in suggestions)
    words = text[proposal.start : proposal.end]
    fixes = fixes_of(sentence, words, suggestions)
    return Correction(*sentence.source_range_of(proposal.start, proposal.end), words, fixes)


def _ending_to_convert(sentence: Sentence, words: str, goal: Goal) -> Ending | None:
    """Return the sentence's ending, unless an editor would leave it in either style."""
    ending = sentence.ending
    if Scope.LABEL in sentence.tags:
        return None
    if sentence.span.aside and (ending is None or ending.certainty is Certainty.LOOSE):
        # Such a note is never reported, but a text that is being converted takes its notes along.
        own = ending_of(words[-TAIL:])
        stopped = sentence.span.closing is Closing.STOP
        return own if own and is_statement(words, own, stopped=stopped) else None
    if sentence.is_embedded:
        return ending_of(words[-TAIL:])
    if ending is None or ending.certainty is not Certainty.LOOSE or goal.style is not Style.POLITE:
        return ending
    asks = ending.particles or asks_without_ka(words)
    asks = asks or is_marked_as_question(sentence.text, len(words))
    # What remains are cries such as やった！, examples, and scenes that the next sentence takes up.
    return ending if asks or words.endswith("ず") or _closes_a_paragraph(sentence) else None


def _closes_a_paragraph(sentence: Sentence) -> bool:
    """Whether it is a full statement that only the next paragraph quotes or takes up.

    Either style reads well there, so it is converted and listed. A wish is a quoted thought.
    """
    text, block = sentence.text, sentence.block.text
    if sentence.scope is not Scope.BODY or sentence.span.end < len(block) or is_specimen(block):
        return False
    is_full = text.endswith(("。", "．")) and not text[:-1].endswith(("たい", "ほしい"))
    return is_full and len(text) > _LONGEST_CRY


def _may_be_completed(sentence: Sentence) -> bool:
    """Whether a sentence with no predicate of either style may be an order or a fragment."""
    if sentence.ending or Scope.LABEL in sentence.tags:
        return False
    return sentence.span.closing is Closing.STOP


def _may_change_inside(text: str, style: Style) -> bool:
    """Most sentences that end in the right style fail this test, and need no dictionary."""
    if style is Style.POLITE:
        return _PLAIN_INSIDE.search(text) is not None
    return bool(_POLITE_INSIDE.search(text) or courtesy.TRIGGER.search(text))


def _touches(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return first[0] < second[1] and second[0] < first[1]
