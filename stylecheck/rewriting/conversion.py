"""Puts a whole document, or a selection of it, into one style."""

import re
from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.restyling import courtesy
from stylecheck.japanese.restyling.rewrites import predicate_start
from stylecheck.japanese.sentences.polite_endings import POLITE_ENDINGS
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.candidates import whole_sentences
from stylecheck.rewriting.convertible import completions, ending_to_convert
from stylecheck.rewriting.goal import Goal
from stylecheck.rewriting.predicates import predicate_rewrites
from stylecheck.rewriting.rewriter import goal_of, suggestions_of
from stylecheck.rewriting.suggestions import fixes_of
from stylecheck.rewriting.targets import Targets
from stylecheck.text.edits import Edit, Fix, compatible_fixes, edits_of
from stylecheck.text.errors import StylecheckError

# Most sentences that end in the right style match neither of these, and need no dictionary.
_CLOSES_A_NOTE = r"(?:[。．]?[)）]|[。．].)"
_POLITE_INSIDE = re.compile(rf"で[すし]|ま[すしせ]|さい|[だたねよう]{_CLOSES_A_NOTE}")
_PLAIN_INSIDE = re.compile(
    rf"\A\W*(?:だ|なので|である)|[うくぐすつぬぶむるいただ](?:が|けれ?ど|{_CLOSES_A_NOTE})"
)


class Reason(Enum):
    """Why some words were left as they are."""

    NO_REWRITE = auto()
    """The grammar has no rewrite for them, or markup is in the way."""
    DELIBERATE = auto()
    """They look like a greeting, a cry, a title, or words that another sentence quotes."""
    SCOPE = auto()
    """They stand in a heading or a table, which the settings hold to no style."""
    COMMENT = auto()
    """A comment, stylecheck's or textlint's, switches `mixed-style` off where they stand."""
    WORDING = auto()
    """They are the writer's own spoken words, which only a formal conversion replaces."""


class Correction(NamedTuple):
    start: int
    end: int
    """This is where the words that need the closest look stand in the source."""
    ending: str
    fixes: tuple[Fix, ...]
    """The first one is applied."""
    reason: Reason = Reason.NO_REWRITE
    """This says why there are no fixes, if there are none."""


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
    only_listed: Container[Scope] = (),
) -> Conversion:
    """Rewrite every sentence that touches `within`. With no style, take the document's own.

    With `formal`, the style `plain` changes the tone as `dearu` and `da` do. The sentences of
    the scopes in `only_listed` are not rewritten.
    """
    to = to or targets.style
    declared = targets.document.directives.style
    if within is None and declared and declared.broad is not to.broad:
        raise StylecheckError(
            f"a comment sets this document's style to {declared}; change it first"
        )
    corrections: list[Correction] = []
    goals: dict[Style, Goal] = {}
    lead_in = None
    held = set(targets.held)
    for sentence in targets.styled:
        if sentence.scope is Scope.BODY and not sentence.span.aside:
            lead_in = sentence
        if within and not _touches(sentence.source_range, within):
            continue
        style = targets.of(sentence, converting_to=to).style
        if style not in goals:
            keeps_tone = style is Style.PLAIN and not formal
            goals[style] = goal_of(style, targets)._replace(converting=True, keeps_tone=keeps_tone)
        if sentence not in held:
            corrections += _left(sentence, style, Reason.COMMENT)
        elif sentence.scope in only_listed:
            corrections += _left(sentence, style, Reason.SCOPE)
        else:
            corrections += _corrections(sentence, goals[style], lead_in)

    taken = set(compatible_fixes(c.fixes[0] for c in corrections if c.fixes))
    corrections = [
        c if taken.issuperset(c.fixes[:1]) else c._replace(fixes=()) for c in corrections
    ]
    close_calls = [c for c in corrections if not (c.fixes and c.fixes[0].safe)]
    return Conversion(edits_of(taken), close_calls)


def _corrections(sentence: Sentence, goal: Goal, lead_in: Sentence | None) -> list[Correction]:
    text, end = sentence.text, len(sentence.own_words)
    ending = ending_to_convert(sentence, text[:end], goal.style)
    if ending:
        predicates = predicate_rewrites(text, end, ending, goal)
    else:
        predicates = completions(sentence, end, goal, lead_in)
    left = [] if ending or predicates else _left(sentence, goal.style, Reason.DELIBERATE)
    # A sentence that stays plain on purpose, or that is quoted, keeps its clauses too.
    if not ending and (sentence.is_embedded or (sentence.ending and goal.style is Style.POLITE)):
        return left
    is_wrong = ending is not None and ending.style is not goal.style.broad
    if is_wrong and not predicates:
        left = _left(sentence, goal.style, Reason.NO_REWRITE)
    if not (predicates or _may_change_inside(text, goal.style)):
        return left

    proposal = whole_sentences(text, end, ending, tuple(predicates), goal, sentence.links)
    if not proposal.candidates:
        return left
    words = text[proposal.start : proposal.end]
    fixes = fixes_of(sentence, words, suggestions_of(sentence, proposal))
    place = sentence.source_range_of(proposal.start, proposal.end)
    return [Correction(*place, words, fixes), *left]


def _may_change_inside(text: str, style: Style) -> bool:
    if style is Style.POLITE:
        return _PLAIN_INSIDE.search(text) is not None
    return bool(_POLITE_INSIDE.search(text) or courtesy.TRIGGER.search(text))


def _left(sentence: Sentence, style: Style, reason: Reason) -> list[Correction]:
    """List a sentence that is left as it is, if a reader would see the other style in it."""
    text, end, ending = sentence.text, len(sentence.own_words), sentence.ending
    if style is Style.POLITE:
        # Without a full stop, plain words are a label, which is at home in polite prose.
        is_sentence = sentence.span.closing is Closing.STOP or reason is Reason.NO_REWRITE
        stands_out = is_sentence and ending is not None and ending.style is Style.PLAIN
    elif ending:
        stands_out = ending.style is Style.POLITE
    else:
        is_own = not (sentence.is_embedded or sentence.is_in_link(end - 1))
        stands_out = text.endswith(POLITE_ENDINGS, 0, end) and is_own
    if not stands_out:
        return []
    stop = end - len(ending.particles) if ending else end
    start = predicate_start(text, max(0, stop - 1), stop)
    return [Correction(*sentence.source_range_of(start, end), text[start:end], (), reason)]


def _touches(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return first[0] < second[1] and second[0] < first[1]
