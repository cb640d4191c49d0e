"""What `mixed-style` says about a sentence that is out of style, and how firmly."""

from collections.abc import Iterator
from itertools import groupby

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.restyling.rewrites import predicate_start
from stylecheck.japanese.sentences.endings import Certainty, Ending
from stylecheck.japanese.sentences.labels import has_topic
from stylecheck.japanese.sentences.rhetoric import is_enumeration
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.intent import Intent, Intents
from stylecheck.rewriting.rewriter import restyle
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rewriting.tallies import Basis, Target, is_in
from stylecheck.rewriting.targets import Targets
from stylecheck.rules.rule import Context, Options, Report
from stylecheck.text.edits import apply_edits

_PLACES = {
    Scope.BODY: "本文",
    Scope.LIST: "箇条書き",
    Scope.HEADING: "見出し",
    Scope.TABLE: "表",
    Scope.FOOTNOTE: "脚注",
}

_FEWEST_TO_OUTVOTE_BODY = 3
_FEWEST_VOICES = 5


def reports(suspects: list[tuple[Sentence, int]], context: Context[Options]) -> Iterator[Report]:
    """A sentence comes with the end of its polite clause, or with 0 if its ending is at fault."""
    targets = context.targets
    intents = Intents(context.document, context.sentences, targets.tally)
    found = []
    for sentence, clause_end in suspects:
        target = targets.of(sentence)
        if clause_end:
            report: Report | None = _report_clause(sentence, clause_end, target, targets)
        else:
            report = sentence.ending and _report_ending(sentence, sentence.ending, target, targets)
        if report:
            found.append(_weighed(report, target, intents, targets))
    apart = [each for each in found if intents.stands_apart(each.sentence)]
    found = _doubted_together(found, apart)
    for _, group in groupby(found, lambda report: id(report.sentence.block)):
        paragraph = list(group)
        if _is_item_in_own_style(paragraph[0].sentence, targets):
            paragraph = _doubted_together(paragraph, paragraph)
        yield from _fixed_together(paragraph)


def _doubted_together(found: list[Report], alike: list[Report]) -> list[Report]:
    """A writer who may have meant one of the switches that are `alike` may mean them all."""
    if not any(each.debatable for each in alike):
        return found
    doubted = {each.sentence for each in alike}
    return [
        each._replace(suggestions=_unsafe(each.suggestions), debatable=True)
        if each.sentence in doubted
        else each
        for each in found
    ]


def _is_item_in_own_style(sentence: Sentence, targets: Targets) -> bool:
    """Whether it is in an item or a footnote that has nothing in the style of the others."""
    target = targets.of(sentence)
    if sentence.scope is Scope.BODY or target.basis is not Basis.MAJORITY:
        return False
    together = targets.document.sentences_of(sentence.block)
    return not any(is_in(each, target.style.broad) for each in together)


def _fixed_together(paragraph: list[Report]) -> Iterator[Report]:
    """Slips that stand side by side are fixed all or none, so that no fix mixes the styles."""
    runs: list[list[Report]] = []
    for report in paragraph:
        if runs and _adjoins(runs[-1][-1], report):
            runs[-1].append(report)
        else:
            runs.append([report])
    for run in runs:
        is_safe = all(each.suggestions and each.suggestions[0].safe for each in run)
        for each in run:
            yield each if is_safe else each._replace(suggestions=_unsafe(each.suggestions))


def _adjoins(first: Report, second: Report) -> bool:
    before, after = first.sentence, second.sentence
    if first.debatable or second.debatable or (after.span.bulleted and not after.explains):
        return False
    return not before.block.text[before.span.end : after.span.start].strip()


def _weighed(report: Report, target: Target, intents: Intents, targets: Targets) -> Report:
    """Soften a report as far as the writer may have meant the switch."""
    style = Style.PLAIN if target.style is Style.POLITE else Style.POLITE
    is_loose = _is_loosely_bound(report.sentence, target, targets)
    is_set = report.sentence.scope is not Scope.BODY and target.basis is not Basis.MAJORITY
    intent = Intent.DELIBERATE if is_loose else intents.of(report.sentence, style, is_set=is_set)
    if intent is Intent.SLIP and not _leaves_project_style(report.sentence, target, targets):
        return report
    debatable = report.debatable or intent is Intent.DELIBERATE
    return report._replace(suggestions=_unsafe(report.suggestions), debatable=debatable)


def _leaves_project_style(sentence: Sentence, target: Target, targets: Targets) -> bool:
    """An editor would sooner convert such a page than change the sentence that fits the project."""
    settings = targets.document.settings
    if settings.style or not settings.project_style or sentence.scope is not Scope.BODY:
        return False
    return target.style.broad is not settings.project_style.broad


def _is_loosely_bound(sentence: Sentence, target: Target, targets: Targets) -> bool:
    """Whether the majority of its list or table is too weak to make a sentence a slip."""
    if sentence.scope is Scope.BODY or target.basis is not Basis.MAJORITY:
        return target.basis is Basis.LEANING
    # Several odd cells of a table are likely to be a column with a style of its own.
    if sentence.scope is Scope.TABLE:
        return min(target.tally) > 1
    # A sentence in the body's style is often a remark on the items, and no item like the others.
    is_like_body = any(targets.tally) and target.style is not targets.style.broad
    return is_like_body and (sentence.explains or max(target.tally) < _FEWEST_TO_OUTVOTE_BODY)


def _unsafe(suggestions: tuple[Suggestion, ...]) -> tuple[Suggestion, ...]:
    return tuple(each._replace(safe=False) for each in suggestions)


def _report_ending(
    sentence: Sentence, ending: Ending, target: Target, targets: Targets
) -> Report | None:
    may_be_label = _may_be_label(sentence, ending, target)
    is_listed = ending.style is Style.PLAIN and is_enumeration(sentence.text)
    debatable = is_listed or ending.certainty is not Certainty.FIRM
    is_label = may_be_label and not (ending.copula or has_topic(sentence.text))
    # Nearly every heading is a label, so whoever gives headings a style means those too.
    if is_label and sentence.scope is not Scope.HEADING:
        return None
    start, end, suggestions = restyle(sentence, target.style, targets)
    # In a text that is half and half, the writer has to choose which style stays.
    is_open = target.tally.is_divided or _is_tied(sentence, target)
    if may_be_label or is_listed or is_open or _has_many_voices(sentence, target):
        suggestions = _unsafe(suggestions)
    # A debatable ending is worth a hint only in running prose, and only with a rewrite to show.
    is_running = sentence.scope is Scope.BODY or (sentence.explains and not ending.particles)
    if debatable and not (suggestions and is_running):
        return None
    # With no full stop, an item or a heading is as likely a policy or a condition, and stays plain.
    is_label |= may_be_label and sentence.scope in (Scope.LIST, Scope.HEADING) and not ending.copula
    words = sentence.text[start:end]
    message = f"{ending.style.label}の「{words}」{_reason(target, sentence.scope)}"
    return Report(sentence, start, end, message, suggestions, debatable or is_label)


def _is_tied(sentence: Sentence, target: Target) -> bool:
    """Whether the body has no majority. In a list, the body has the casting vote."""
    is_counted = sentence.scope is Scope.BODY and target.basis is Basis.MAJORITY
    return is_counted and target.tally.polite == target.tally.plain


def _has_many_voices(sentence: Sentence, target: Target) -> bool:
    """A plain list with many polite items may be other people's words, such as survey answers."""
    is_plain_list = sentence.scope is Scope.LIST and target.style is not Style.POLITE
    return is_plain_list and target.tally.polite >= _FEWEST_VOICES


def _may_be_label(sentence: Sentence, ending: Ending, target: Target) -> bool:
    """A heading or item such as 写真を共有する stays plain even when its scope is set to polite."""
    by_setting = sentence.scope is not Scope.BODY and target.basis is not Basis.MAJORITY
    return by_setting and ending.style is Style.PLAIN and sentence.span.closing is not Closing.STOP


def _report_clause(sentence: Sentence, end: int, target: Target, targets: Targets) -> Report:
    text = sentence.text
    start = predicate_start(text, end - 1, end)
    suggestions = []
    # The rewrite to the broad style leaves a final だ or である to `mixed-copula`.
    for rewrite in restyle(sentence, Style.PLAIN, targets).suggestions[:1]:
        here = [change for change in rewrite.changes if change.start < end and start < change.end]
        if here:
            start, end = min(start, here[0].start), max(end, here[-1].end)
            suggestions.append(rewrite._replace(replacement=apply_edits(text[:end], here)[start:]))
    message = f"文中の敬体の「{text[start:end]}」{_reason(target, sentence.scope)}"
    return Report(sentence, start, end, message, tuple(suggestions), sentence.span.aside)


def _reason(target: Target, scope: Scope) -> str:
    wanted, place = target.style.label, _PLACES[scope]
    if target.basis is Basis.BODY:
        return f"は、本文の{wanted}と合っていません。"
    if target.basis is Basis.SETTING:
        return f"は、{place}に指定された{wanted}と合っていません。"
    counts = [f"敬体 {target.tally.polite} 文", f"常体 {target.tally.plain} 文"]
    summary = "・".join(counts if target.style is Style.POLITE else reversed(counts))
    return f"が{wanted}の{place}（{summary}）に混ざっています。"
