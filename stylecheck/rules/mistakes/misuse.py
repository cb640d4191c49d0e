"""A set phrase that is misremembered, or a word for which the wrong kanji were chosen."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.japanese.words.replacing import replace_word
from stylecheck.rewriting.suggestions import replacing
from stylecheck.rules.mistakes._examples import is_in_reading, is_shown
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.shared import list_lines, word_around, word_at
from stylecheck.text.word_search import WordSearch

_CONJUGATES = "*"
_THE_WORDS = "～"
_NEARBY = 24


class _Entry(NamedTuple):
    """A line of a list. `misspellings.tsv` describes the columns."""

    is_spelling: bool
    wrong: str
    right: str
    context: str = ""

    @property
    def fixed_part(self) -> str:
        return self.wrong[:-2] if self.wrong.endswith(_CONJUGATES) else self.wrong


@cache
def _entries() -> tuple[WordSearch, dict[str, list[_Entry]]]:
    entries = defaultdict(list)
    for name in ("misspellings.tsv", "homophones.tsv", "idioms.tsv"):
        for line in list_lines(__file__, name):
            entry = _Entry(name == "misspellings.tsv", *line.split("\t"))
            entries[entry.fixed_part].append(entry)
    return WordSearch(entries), entries


def check(context: Context[Options]) -> Iterator[Report]:
    # Chinese has its own spellings.
    if has_hiragana(context.document.text):
        for sentence in context.sentences:
            for at, entry in sentence.memo.call(_faults, sentence.text):
                yield from _report(entry, sentence, at)


def _faults(lines: str) -> list[tuple[int, _Entry]]:
    search, entries = _entries()
    return [
        (at, entry)
        for at, word in search.find(lines)
        for entry in entries[word]
        if _fits(entry, lines, at)
    ]


def _offsets_of_faults(lines: str) -> list[int]:
    return [at for at, _ in _faults(lines)]


def _fits(entry: _Entry, lines: str, start: int) -> bool:
    """Whether the words around the entry are those that make it a mistake."""
    if not entry.context:
        return True
    end = start + len(entry.fixed_part)
    before = lines[max(0, start - _NEARBY) : start].rpartition("\n")[2]
    after = lines[end : end + _NEARBY].partition("\n")[0]
    # The text's own ～, as in 1～3, must not be taken for the words.
    around = _THE_WORDS.join(side.replace(_THE_WORDS, "-") for side in (before, after))
    return re.search(entry.context, around) is not None


def _report(entry: _Entry, sentence: Sentence, start: int) -> Iterator[Report]:
    text, end, right = sentence.text, start + len(entry.fixed_part), entry.right
    in_kana = max(entry.wrong) <= "ん"
    if is_shown(sentence, start) or (in_kana and is_in_reading(text, start)):
        return
    # The 的 of 目的を得た ends another word.
    words = sentence.tokens
    if word_at(words, start) is None:
        return
    if entry.wrong.endswith(_CONJUGATES):
        index = word_around(words, end - 1)
        is_same_verb = entry.wrong[:-1].endswith(words[index].base)
        change = replace_word(words, index, right) if is_same_verb else None
        if change is None:
            return
        end, right = change.end, change.text
    elif entry.is_spelling and words[word_around(words, end - 1)].end != end:
        return
    message = f"「{text[start:end]}」は{'誤字' if entry.is_spelling else '誤用'}です。"
    # こんにちわ and そうゆう may be a voice, or a sample of what people type.
    safe = entry.is_spelling and len(entry.wrong) > 2 and not in_kana
    fix = replacing(start, end, right, safe=safe)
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
        of three characters or more is safe, unless it is all hiragana (こんにちわ). A project's own
        words belong in [`terms`](terms.md).
    """,
    check=check,
    trigger=(_offsets_of_faults,),
    by_default=Severity.HINT,
    presets=("academic", "technical"),
    textlint=("ja-no-abusage",),
)
