"""A set phrase that is misremembered, or a word for which the wrong kanji were chosen."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.replacing import replace_word
from stylecheck.rewriting.suggestions import replacing
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.shared import has_hiragana, is_borrowed, list_lines, word_at

_CONJUGATES = "*"
_THE_WORDS = "～"
_NEARBY = 24
# A sentence that discusses a mistake has to spell it out.
_ABOUT_MISTAKES = re.compile("誤用|誤記|誤字|誤変換|ではなく[「『]")


class _Entry(NamedTuple):
    """A line of a list. `misspellings.tsv` describes the columns."""

    is_spelling: bool
    wrong: str
    right: str
    context: str = ""

    @property
    def fixed_part(self) -> str:
        return self.wrong[:-2] if self.wrong.endswith(_CONJUGATES) else self.wrong


def _entries_by_start() -> dict[str, list[_Entry]]:
    entries = defaultdict(list)
    for name in ("misspellings.tsv", "homophones.tsv", "idioms.tsv"):
        for line in list_lines(__file__, name):
            entries[line[:2]].append(_Entry(name == "misspellings.tsv", *line.split("\t")))
    return entries


_ENTRIES = _entries_by_start()
# A search for two sets of characters is many times faster than one for hundreds of words.
_FIRSTS, _SECONDS = ("".join(sorted(set(column))) for column in zip(*_ENTRIES, strict=True))
_POSSIBLE_START = re.compile(f"[{_FIRSTS}](?=[{_SECONDS}])")


def check(context: Context[Options]) -> Iterator[Report]:
    # Chinese has its own spellings.
    if not has_hiragana(context.document.text):
        return
    for sentence in context.sentences:
        text = sentence.text
        for match in _POSSIBLE_START.finditer(text):
            start = match.start()
            for entry in _ENTRIES.get(text[start : start + 2], ()):
                if text.startswith(entry.fixed_part, start) and _fits(entry, text, start):
                    yield from _report(entry, sentence, start)


def _fits(entry: _Entry, text: str, start: int) -> bool:
    """Whether the words around the entry are those that make it a mistake."""
    if not entry.context:
        return True
    end = start + len(entry.fixed_part)
    around = f"{text[max(0, start - _NEARBY) : start]}{_THE_WORDS}{text[end : end + _NEARBY]}"
    return re.search(entry.context, around) is not None


def _report(entry: _Entry, sentence: Sentence, start: int) -> Iterator[Report]:
    text, end, right = sentence.text, start + len(entry.fixed_part), entry.right
    if is_borrowed(sentence, start) or _ABOUT_MISTAKES.search(text):
        return
    # The 的 of 目的を得た ends another word.
    words = sentence.tokens
    if word_at(words, start) is None:
        return
    if entry.wrong.endswith(_CONJUGATES):
        index = next(index for index, word in enumerate(words) if word.end >= end)
        is_same_verb = entry.wrong[:-1].endswith(words[index].base)
        change = replace_word(words, index, right) if is_same_verb else None
        if change is None:
            return
        end, right = change.end, change.text
    elif entry.is_spelling and any(word.start < end < word.end for word in words):
        return
    message = f"「{text[start:end]}」は{'誤字' if entry.is_spelling else '誤用'}です。"
    fix = replacing(start, end, right, safe=entry.is_spelling and len(entry.wrong) > 2)
    yield Report(sentence, start, end, message, (fix,))


RULE = Rule(
    name="misuse",
    summary="A set phrase is misremembered, or a word has the kanji of its homophone.",
    reason="The input method offers 適応 for 適用, and it looks right at a glance.",
    wrong="彼の指摘は的を得ています。\n",
    right="彼の指摘は的を射ています。\n",
    details="""
        | Kind | Reported | Fixed | Left alone |
        | --- | --- | --- | --- |
        | A misspelling | 絶対絶命, シュミレーション | 絶体絶命, シミュレーション | |
        | A homophone | 設定を適応する | 設定を適用する | 環境に適応する |
        | A set phrase | 的を得た, 取り付く暇もない | 的を射た, 取り付く島もない | 目的を得た |

        A homophone is reported only among words that rule out its own meaning. Quoted words, the
        text of links and a sentence about a mistake are left alone. Only the fix of a misspelling
        of three characters or more is safe. A project's own words belong in [`terms`](terms.md).
    """,
    check=check,
    trigger=_POSSIBLE_START.pattern,
    by_default=Severity.HINT,
    presets=("academic", "technical"),
    textlint=("ja-no-abusage",),
)
