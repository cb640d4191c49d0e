"""Shows the finding under the pointer, and then explains its sentence."""

import re

from lsprotocol import types

from stylecheck.document.sentence import Sentence
from stylecheck.engine.explanation import Alternative, explain
from stylecheck.rewriting.targets import Targets
from stylecheck_server.check import Check

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_NOTABLE = 0.1


def hover(check: Check, position: types.Position) -> types.Hover | None:
    buffer, inspection = check.buffer, check.inspection
    if inspection is None:
        return None
    offset = buffer.lines.offset(position)
    sentence = inspection.document.sentence_at(offset)
    if sentence is None:
        return None
    lines = [finding.message for finding in check.findings if finding.start <= offset < finding.end]
    if sentence in inspection.targets.styled:
        verdict, details = _explanation(inspection.targets, sentence)
        lines += verdict, *details
    if not lines:
        return None
    lead, *details = lines
    if buffer.client.renders_markdown:
        items = "".join(f"\n- {_escaped(detail)}" for detail in details)
        content = types.MarkupContent(types.MarkupKind.Markdown, f"**{_escaped(lead)}**\n{items}")
    else:
        content = types.MarkupContent(types.MarkupKind.PlainText, "\n".join(lines))
    return types.Hover(content, buffer.lines.range(*sentence.source_range))


def _explanation(targets: Targets, sentence: Sentence) -> tuple[str, list[str]]:
    explanation = explain(targets, sentence)
    details = []
    if explanation.words:
        words = "＋".join(f"{word.surface}（{word.pos}）" for word in explanation.words)
        details.append(f"文末：{words}")
    if explanation.target and explanation.alternatives:
        in_doubt = len(explanation.alternatives) > 1
        rewrites = "、".join(_rewrite(each, in_doubt) for each in explanation.alternatives)
        details.append(f"{explanation.target.label}にすると：{rewrites}")
    likely = [(label, share) for label, share in explanation.style_scores if share >= _NOTABLE]
    details.append(f"口調：{'、'.join(f'{label} {_percent(share)}' for label, share in likely)}")
    polite, plain = targets.tally
    details.append(f"この文書の本文：{targets.style.label}（敬体 {polite} 文・常体 {plain} 文）")
    return explanation.verdict, details


def _rewrite(alternative: Alternative, in_doubt: bool) -> str:
    notes = []
    if in_doubt and alternative.probability < 1:
        notes.append(f"{alternative.lexeme} {_percent(alternative.probability)}".strip())
    if not alternative.safe:
        notes.append("要確認")
    return f"「{alternative.ending}」" + (f"（{'、'.join(notes)}）" if notes else "")


def _percent(share: float) -> str:
    return f"{share * 100:.0f}％"


def _escaped(text: str) -> str:
    return _PUNCTUATION.sub(r"\\\g<0>", text)
