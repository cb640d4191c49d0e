"""Reports both kinds of fault, outside quotations and links."""

from collections.abc import Iterator

from stylecheck.rewriting.suggestions import replacing
from stylecheck.rules.consistency.numerals.counts import counts_in_kanji
from stylecheck.rules.consistency.numerals.set_words import set_words_in_digits
from stylecheck.rules.rule import Context, Options, Report
from stylecheck.text.edits import Edit


def reports(context: Context[Options]) -> Iterator[Report]:
    for sentence in context.sentences:
        for (start, end, right), safe, advice in sentence.memo.call(_faults, sentence.text):
            if not (sentence.is_quoted(start) or sentence.is_in_link(start)):
                message = f"「{sentence.text[start:end]}」は{advice}"
                yield Report(
                    sentence, start, end, message, (replacing(start, end, right, safe=safe),)
                )


def _faults(text: str) -> list[tuple[Edit, bool, str]]:
    return [
        *((*each, "数を表すので、算用数字で書きます。") for each in counts_in_kanji(text)),
        *((*each, "決まった語なので、漢数字で書きます。") for each in set_words_in_digits(text)),
    ]
