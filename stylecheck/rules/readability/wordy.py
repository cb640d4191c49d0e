"""A roundabout way to use a verb: することができる, することが可能だ and 検査を行う."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import PLACEHOLDER
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.japanese.words.replacing import replace_word
from stylecheck.rules.like_textlint import NO_PARAGRAPHS, TextlintOptions
from stylecheck.rules.rule import Context, Report, Rule
from stylecheck.rules.shared import is_borrowed, rewriting, word_at, word_list
from stylecheck.text.edits import Edit

_CAN = "(?:でき|出来)"
_CAN_FORM = "(?:ませんでした|ません|ました|ます|なかった|ない|れば|[るたずて])?"
_TO_DO = "する(?:こと|事)"
# With は, only a negative means the same without it: 使用することはできるが makes a contrast.
_ABLE = f"{_TO_DO}(?P<particle>[がの]|は(?={_CAN}(?:な|ません|ず)))(?P<can>{_CAN}){_CAN_FORM}"
_AFTER_POSSIBLE = {
    "です": "できます",
    "でした": "できました",
    "である": "できる",
    "であった": "できた",
    "だった": "できた",
    "だ(?!ろ)": "できる",
    "であり": "でき",
    "であれば": "できれば",
    "な(?=の[でだ])": "できる",
    "な(?![ぁ-ん])": "できる",
    "[にと]な(?=[るりっ])": "できるようにな",
}
_POSSIBLE = f"{_TO_DO}が可能"
_CARRY_OUT = "を(?:行|おこな)(?=な?[わいうえおっ])(?!な?われ|な?え[^ば])"
_SPARED_BY_TEXTLINT = f"{_TO_DO}.出来|を(?:行な|おこな)|(?<=[ァ-ーA-Za-z])を|(?<=処理)を"
_LONGEST_NOUN = 12
_LONGEST_LIST = 200
# In 追加することと削除することができる, the last こと is one of several.
_LISTED_ACT = "(?:こと|事)(?:[とや、，]|および|及び|または)"


class WordyOptions(TextlintOptions, frozen=True):
    skip: Annotated[
        tuple[Literal["dekiru", "kanou", "okonau"], ...],
        Meta(description='The patterns not to report: "dekiru", "kanou" or "okonau".'),
    ] = ()


def check(context: Context[WordyOptions]) -> Iterator[Report]:
    kinds = {
        "dekiru": (_ABLE, _able),
        "kanou": (_POSSIBLE, _possible),
        "okonau": (_CARRY_OUT, _carry_out),
    }
    wanted = [kind for name, kind in kinds.items() if name not in context.options.skip]
    for sentence in context.sentences:
        for pattern, judge in wanted:
            for match in re.finditer(pattern, sentence.text):
                if (report := judge(sentence, match)) and not is_borrowed(sentence, match.start()):
                    is_ours = context.options.like_textlint and _escapes_textlint(sentence, match)
                    yield report._replace(debatable=is_ours)


def _escapes_textlint(sentence: Sentence, match: re.Match[str]) -> bool:
    spared = re.compile(_SPARED_BY_TEXTLINT).match(sentence.text, match.start())
    return sentence.scope in NO_PARAGRAPHS or spared is not None


def _able(sentence: Sentence, match: re.Match[str]) -> Report | None:
    if not _follows_verbal_noun(sentence.text, match.start()):
        return None
    start, end = match.span()
    change = Edit(start, match.start("can"), "")
    # A bare deletion would take the space of `a` する with it, and end **`a`する** in a symbol.
    if sentence.text[start - 1] in (" ", PLACEHOLDER):
        change = Edit(start, match.end("can"), match["can"])
    return _report(sentence, start, end, change, safe=match["particle"] == "が")


def _possible(sentence: Sentence, match: re.Match[str]) -> Report | None:
    if not _follows_verbal_noun(sentence.text, match.start()):
        return None
    for copula, shorter in _AFTER_POSSIBLE.items():
        if found := re.compile(copula).match(sentence.text, match.end()):
            start, end = match.start(), found.end()
            return _report(sentence, start, end, Edit(start, end, shorter))
    return None


def _follows_verbal_noun(text: str, at: int) -> bool:
    """できる can take the place of する in 変更する, but not in 接する or そうする."""
    before = text[max(0, at - _LONGEST_NOUN) : at].rstrip()
    if not before or re.compile(_LISTED_ACT).search(text, max(0, at - _LONGEST_LIST), at):
        return False
    last = before[-1]
    return (
        last == PLACEHOLDER
        or (last.isascii() and last.isalpha())
        or _ends_in_verbal_noun(before[-4:])
    )


@lru_cache(maxsize=1 << 12)
def _ends_in_verbal_noun(words: str) -> bool:
    *_, noun, verb = tokenize(f"、{words}する")
    if verb.surface != "する" or (len(noun.surface) == 1 and noun.pos != "接尾辞"):
        return False
    return noun.pos in ("名詞", "接尾辞") and noun.usage != "副詞可能" and noun.surface != "たり"


def _carry_out(sentence: Sentence, match: re.Match[str]) -> Report | None:
    if not _may_be_bare(sentence.text[max(0, match.start() - _LONGEST_NOUN) : match.start()]):
        return None
    words = sentence.tokens
    index = word_at(words, match.start())
    if not index or words[index + 1].lemma != "行う":
        return None
    noun, particle, verb = words[index - 1 : index + 2]
    if not noun.usage.startswith("サ変") or noun.surface in word_list(__file__, "occasions.txt"):
        return None
    before = words[max(0, index - 4) : index - 1]
    change = replace_word(words, index + 1, "する")
    if change is None:
        return None
    end = max(change.end, verb.end)
    change = Edit(particle.start, change.end, change.text)
    if _leaves_noun_bare(before):
        return _report(sentence, noun.start, end, change)
    if link := _link_to_verb(before, noun):
        return _report(sentence, link.start, end, link, change)
    return None


def _may_be_bare(before: str) -> bool:
    """Rule out, without the dictionary, most nouns that have a modifier: 詳細な検査, 最終の確認."""
    noun = re.search("[^ぁ-ん、，]*\\Z", before)
    if not (noun and noun[0]):
        return False
    modifier = before[: noun.start()]
    if modifier.endswith("の") and not modifier.endswith(("への", "との")):
        return noun[0].strip() in word_list(__file__, "transitive_nouns.txt")
    return not modifier.endswith(tuple("なやるう"))


def _leaves_noun_bare(before: list[Morpheme]) -> bool:
    """Whether nothing modifies the noun or is listed with it, as in 詳しい検査 or 検査と修理."""
    words = before[:-1] if before and before[-1].subpos == "読点" else before
    if not words:
        return True
    last = words[-1]
    if last.pos == "助詞":
        return last.surface in ("が", "は", "に", "で", "て", "ば", "から", "まで", "へ", "も")
    if last.usage == "副詞可能" and last.surface.startswith(("毎", "随時", "適宜", "後日", "今回")):
        return True
    # A time before a comma is no item of a list of acts: 年に一度、点検を行う
    if words is not before and last.usage in ("副詞可能", "助数詞可能"):
        return True
    if last.form.startswith("連用形"):
        return last.pos != "動詞" or words is not before
    return (last.pos == "副詞" and last.lemma != "又") or last.surface in ("たら", "なら")


def _link_to_verb(before: list[Morpheme], noun: Morpheme) -> Edit | None:
    """Return what the の before the noun becomes: 色の指定を行う is 色を指定する."""
    if len(before) < 2 or before[-1].surface != "の":
        return None
    link, owner = before[-1], before[-2]
    if owner.surface in ("へ", "と"):
        return Edit(link.start, link.end, "")
    is_thing = owner.subpos == "普通名詞" and owner.usage in ("一般", "サ変可能")
    if not is_thing or owner.surface in word_list(__file__, "qualifiers.txt"):
        return None
    if noun.surface not in word_list(__file__, "transitive_nouns.txt"):
        return None
    return Edit(link.start, link.end, "を")


def _report(sentence: Sentence, start: int, end: int, *changes: Edit, safe: bool = False) -> Report:
    text = sentence.text
    suggestion = rewriting(text, start, end, *changes, safe=safe)
    return Report(sentence, start, end, f"「{text[start:end]}」は冗長です。", (suggestion,))


RULE = Rule(
    name="wordy",
    summary="A verb is used in a roundabout way, as in することができる or 検査を行う.",
    reason="The shorter form says the same, and brings the verb closer to its object.",
    wrong="昨日は回線に接続することができませんでした。\n",
    right="昨日は回線に接続できませんでした。\n",
    details="""
        | Pattern | Reported | Fixed | Left alone |
        | --- | --- | --- | --- |
        | `dekiru` | 変更することができる | 変更できる | 変更することもできる, 読むことができる |
        | `kanou` | 変更することが可能です | 変更できます | 変更することが可能かどうか |
        | `okonau` | 検査を行う | 検査する | 詳しい検査を行う, 式典を行う |
        | | 色の指定を行う | 色を指定する | 最終の確認を行う |

        Each is found and fixed in any tense and style. Only the fix of することができる is safe.
        Quoted words and the text of links are left alone, and so is 実行する, which mostly means
        to run a program.
    """,
    check=check,
    options=WordyOptions,
    trigger=(f"{_TO_DO}[がのは](?:{_CAN}|可能)", _CARRY_OUT),
    presets=("technical",),
    textlint=("ja-no-redundant-expression",),
)
