"""Reports the spellings that are in the minority."""

import re
from collections import Counter
from collections.abc import Iterator

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.rewriting.suggestions import replacing
from stylecheck.rules.consistency._katakana import loanword
from stylecheck.rules.consistency.mixed_notation.roles import ETCETERA, listed
from stylecheck.rules.consistency.mixed_notation.spellings import COUNTER, KATAKANA, Kana, Spelling
from stylecheck.rules.consistency.mixed_notation.variants import (
    kanji_of,
    own_spellings,
    variants,
    with_rivals,
)
from stylecheck.rules.rule import Context, Options, Report

# Beside anything else, the word may be part of a name or of a label on the screen.
_RUNNING_TEXT = "[ぁ-ん、。，．]?"


def reports(context: Context[Options]) -> Iterator[Report]:
    usage = own_spellings(context.document.memo, context.sentences)
    counts = Counter({each: usage.counts[each] for each in with_rivals(usage.counts)})
    # Of two spellings that are equally common, the document's first is preferred.
    standings = Counter([(each.word, count) for each, count in counts.items()])
    tied = {each for each, count in counts.items() if standings[each.word, count] > 1}
    for each in dict.fromkeys(each for _, each, _ in usage.uses_of(tied)):
        counts[each] = counts.pop(each)
    preferred = {other: first for first, *others in variants(counts) for other in others}
    for sentence, wrong, start in usage.uses_of(set(preferred)):
        yield _report(sentence, start, wrong, preferred[wrong], counts)


def _report(
    sentence: Sentence, start: int, wrong: Spelling, right: Spelling, counts: Counter[Spelling]
) -> Report:
    text, stem_end = sentence.text, start + len(wrong.text)
    # The report takes in the first kana of the ending, so that it reads as a word: 行なっ.
    end = stem_end + bool(wrong.ending and has_hiragana(text[stem_end : stem_end + 1]))
    message = (
        f"「{wrong.base}」（{counts[wrong]} 回）と"
        f"「{right.base}」（{counts[right]} 回）が混在しています。"
    )
    is_clear = counts[right] >= 2 * counts[wrong]
    stands_alone = re.fullmatch(_RUNNING_TEXT * 2, text[start - 1 : start] + text[end : end + 1])
    safe = is_clear and bool(stands_alone or _is_grammar(wrong)) and _reads_the_same(wrong, right)
    fix = replacing(start, end, right.text + text[stem_end:end], safe=safe)
    return Report(sentence, start, end, message, (fix,), debatable=counts[right] == counts[wrong])


def _is_grammar(word: Spelling) -> bool:
    """等 is often a part of the name of a law or a form, and a lone 之 or 其 of a person's."""
    is_lone_kanji = len(word.text) == 1 and word.lemma != word.word
    may_be_in_name = word.word == ETCETERA or (
        is_lone_kanji and word.lemma not in listed("comparable.txt")
    )
    return bool(word.ending) or (word.kana is Kana.SAME and not may_be_in_name)


def _reads_the_same(wrong: Spelling, right: Spelling) -> bool:
    """Whether the other spelling is the same word, even if the dictionary has misread this one."""
    if wrong.word.startswith(KATAKANA):
        in_dictionary = loanword(wrong.text) and loanword(right.text)
        return bool(in_dictionary) or wrong.text.replace("ー", "") == right.text.replace("ー", "")
    if wrong.word.startswith(COUNTER):
        return len(kanji_of(right.text)) <= len(kanji_of(wrong.text))
    if not kanji_of(right.text):
        # Other kanji may have a second reading, as 今日 and 何時 have.
        return wrong.kana is Kana.SAME and wrong.lemma not in listed("two_sided.txt")
    if kanji_of(right.text) != kanji_of(wrong.text) or right.base != right.lemma:
        return False
    # More okurigana can make another verb of a single kanji: 割る and 割れる.
    return len(kanji_of(wrong.text)) > 1 or len(right.text) < len(wrong.text)
