"""A polite sentence among plain ones, or a plain one among polite ones."""

from collections.abc import Iterator

from stylecheck.formats.blocks import Scope
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.rewriter import restyle
from stylecheck.rewriting.targets import Basis, Target
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity

_PLACES = {
    Scope.BODY: "本文",
    Scope.LIST: "箇条書き",
    Scope.HEADING: "見出し",
    Scope.TABLE: "表",
    Scope.FOOTNOTE: "脚注",
}


def check(context: Context[Options]) -> Iterator[Report]:
    for sentence in context.sentences:
        ending = sentence.ending
        if ending is None or ending.certainty is Certainty.LOOSE:
            continue
        target = context.targets.of(sentence)
        if ending.style is target.style.broad or target.basis is Basis.GUESS:
            continue
        start, end, suggestions = restyle(sentence, target.style, context.targets)
        debatable = ending.certainty is not Certainty.FIRM
        # A debatable ending is worth a hint only in the body, and only with a rewrite to show.
        if not debatable or (suggestions and sentence.scope is Scope.BODY):
            words = sentence.text[start:end]
            message = f"{ending.style.label}の「{words}」{_reason(target, sentence.scope)}"
            yield Report(sentence, start, end, message, suggestions, debatable)


def _reason(target: Target, scope: Scope) -> str:
    wanted, place = target.style.label, _PLACES[scope]
    if target.basis is Basis.BODY:
        return f"は、本文の{wanted}と合っていません。"
    if target.basis is Basis.SETTING:
        return f"は、{place}に指定された{wanted}と合っていません。"
    counts = [f"敬体 {target.tally.polite} 文", f"常体 {target.tally.plain} 文"]
    summary = "・".join(counts if target.style is Style.POLITE else reversed(counts))
    return f"が{wanted}の{place}（{summary}）に混ざっています。"


_DETAILS = """
A sentence is judged by its final predicate.

| Style | Endings |
| --- | --- |
| polite (敬体) | ます, ました, ません, です, でした, でしょう, ましょう, ください |
| plain (常体) | 使う, 高い, しない, した, しよう, だ, である, だろう |

## What it is compared with

| Scope | Held to |
| --- | --- |
| Body, with admonitions, alerts and `<details>` | the body's majority; a tie is polite |
| A list | its own majority, if that is clear |
| Footnotes | their own majority, if that is clear |
| Headings, table cells | nothing |

The sublists of one depth count as one further list. A majority is clear at two to one among
sentences that end in a full stop. A list with no full stops needs three to one, and no noun phrases
among its items. Lines that start with ・, ① or the like are a list in every format. Each scope can
be given a style of its own: see [configuration](../configuration.md).

When over a third of the body is in the minority, the findings are still listed, and the summary
suggests `stylecheck convert`.

[Rules](../rules.md#fixes) says what a fix writes, and when it is safe.

## What is left alone

- Block quotes, anything in 「」 or other brackets, code, math, URLs, front matter and comments.
- 体言止め, fragments, captions, greetings (ありがとうございます) and forms inside a sentence.
- The section headed 謝辞, which is polite even in a plain thesis.
- The title of a linked page, and a line in bold with no full stop.
- Plain labels with no full stop (図を入れる, 目的: 処理が速くなる), rhetorical questions
  (なぜ遅いのか) and plain glosses in parentheses.

Editors disagree on 〜ね, 〜よ, 〜だろうか and polite asides in parentheses, so these are hints and
do not count toward the majority.
"""

RULE = Rule(
    name="mixed-style",
    summary="A sentence ends in the other style than the text around it.",
    reason="A switch between です・ます and だ・である reads as a change of speaker.",
    wrong="同期は毎時始まります。対象は変更分だけです。転送には専用の回線を使う。\n",
    right="同期は毎時始まります。対象は変更分だけです。転送には専用の回線を使います。\n",
    details=_DETAILS,
    check=check,
    reads=None,
    by_default=Severity.WARNING,
    textlint=("no-mix-dearu-desumasu", "1.1.1.本文", "1.1.3.箇条書き"),
)
