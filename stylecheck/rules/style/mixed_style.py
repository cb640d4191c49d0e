"""A polite sentence among plain ones, or a plain one among polite ones."""

from collections.abc import Iterator
from typing import NamedTuple

from stylecheck.document.document import Document, Tally
from stylecheck.document.sentences import Sentence
from stylecheck.document.settings import Policy
from stylecheck.findings import Finding, Severity
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.endings import Certainty, Ending
from stylecheck.japanese.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rules.rule import Rule

_PLACES = {
    Scope.BODY: "本文",
    Scope.LIST: "箇条書き",
    Scope.HEADING: "見出し",
    Scope.TABLE: "表",
    Scope.FOOTNOTE: "脚注",
}


class _Slip(NamedTuple):
    sentence: Sentence
    ending: Ending
    target: Style
    reason: str


def check(document: Document) -> Iterator[Finding]:
    slips: list[_Slip] = []
    for (scope, _), sentences in document.groups.items():
        policy, place = document.policy(scope), _PLACES[scope]
        if policy is Policy.BODY or (
            policy is Policy.BODY_OR_PLAIN and document.style is not Style.POLITE
        ):
            target = document.style
            reason = f"は、本文の{target.label}と合っていません。"
        elif isinstance(policy, Style) and policy is not Style.AUTO:
            target = policy
            reason = f"は、{place}に指定された{target.label}と合っていません。"
        else:
            if len({sentence.ending.style for sentence in sentences if sentence.ending}) < 2:
                continue
            if scope is not Scope.BODY:
                sentences = _with_clear_majority(sentences)
            tally = Tally.of(sentences)
            if not sum(tally):
                continue
            target = tally.majority
            counts = {Style.POLITE: tally.polite, Style.PLAIN: tally.plain}
            ranking = sorted(counts, key=lambda style: style is not target)
            summary = "・".join(f"{style.label} {counts[style]} 文" for style in ranking)
            reason = f"が{target.label}の{place}（{summary}）に混ざっています。"
        slips += [
            _Slip(sentence, ending, target, reason)
            for sentence in sentences
            if (ending := sentence.ending)
            and ending.style is not target.broad
            and ending.certainty is not Certainty.LOOSE
        ]
    if slips:
        yield from _findings(document, slips)


def _with_clear_majority(sentences: list[Sentence]) -> list[Sentence]:
    """The sentences of a list that can be held to its majority, if it has a clear one."""
    stopped = [sentence for sentence in sentences if sentence.span.closing is Closing.STOP]
    if any(sentence.ending for sentence in stopped):
        judged, needed = stopped, 2
    elif all(sentence.ending or sentence.span.aside for sentence in sentences):
        judged, needed = sentences, 3
    else:
        return []  # Among labels and noun phrases, a plain verb is one more label.
    tally = Tally.of(judged)
    return judged if max(tally) >= max(needed, needed * min(tally)) else []


def _findings(document: Document, slips: list[_Slip]) -> Iterator[Finding]:
    # A clean document never loads the grammar.
    from stylecheck.rewriting.fixes import Rewriter

    rewriter = Rewriter(document)
    for sentence, ending, target, reason in slips:
        start, end, words, fixes = rewriter.correction(sentence, target)
        firm = ending.certainty is Certainty.FIRM
        if firm or (fixes and sentence.scope is Scope.BODY):
            message = f"{ending.style.label}の「{words}」{reason}"
            if fixes and fixes[0].replacement:
                message += f"「{fixes[0].replacement}」に直せます。"
            severity = Severity.WARNING if firm else Severity.HINT
            yield Finding(RULE.name, severity, start, end, message, sentence.text, fixes)


RULE = Rule(
    name="mixed-style",
    summary="A sentence ends in the other style than the text around it.",
    reason="A switch between です・ます and だ・である reads as a change of speaker.",
    wrong="同期は毎時始まります。対象は変更分だけです。転送には専用の回線を使う。\n",
    right="同期は毎時始まります。対象は変更分だけです。転送には専用の回線を使います。\n",
    check=check,
)
