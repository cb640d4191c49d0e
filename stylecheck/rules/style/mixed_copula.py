"""だ among である, or である among だ."""

from collections import Counter
from collections.abc import Iterator

from stylecheck.document.document import Document
from stylecheck.findings import Finding, Severity
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.fixes import Rewriter
from stylecheck.rules.rule import Rule


def check(document: Document) -> Iterator[Finding]:
    if document.style is Style.POLITE:
        return
    copulas = [
        (sentence, sentence.ending.copula)
        for sentence in document.sentences_for(RULE.name)
        if sentence.ending
        and sentence.ending.copula
        and sentence.ending.certainty is Certainty.FIRM
        and document.policy(sentence.scope) is not Style.POLITE
    ]
    if document.style is Style.PLAIN:
        counts = Counter(copula for _, copula in copulas)
        target = Style.DA if counts[Style.DA] > counts[Style.DEARU] else Style.DEARU
        summary = f"である {counts[Style.DEARU]} 文・だ {counts[Style.DA]} 文"
        reason = f"が{target.label}の文書（{summary}）に混ざっています。"
    else:
        target = document.style
        reason = f"は、指定された{target.label}と合っていません。"

    rewriter = Rewriter(document)
    for sentence, copula in copulas:
        if copula is not target:
            start, end, words, fixes = rewriter.correction(sentence, target)
            advice = f"「{fixes[0].replacement}」に直せます。" if fixes else ""
            message = f"「{words}」{reason}{advice}"
            yield Finding(RULE.name, Severity.WARNING, start, end, message, sentence.text, fixes)


RULE = Rule(
    name="mixed-copula",
    summary="Plain text switches between だ and である.",
    reason="Theses and official documents (公用文) keep to である.",
    wrong="対象は転置索引である。容量は固定である。残る課題は速度だ。\n",
    right="対象は転置索引である。容量は固定である。残る課題は速度である。\n",
    check=check,
)
