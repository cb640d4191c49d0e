"""A word that was typed twice, as in をを or ファイルファイル."""

import re
from collections import defaultdict
from collections.abc import Iterator

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rules.mistakes._examples import is_in_reading, is_shown
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.shared import crosses_line, word_list
from stylecheck.text.edits import Edit

# The common lookalikes are ruled out at once, so that their sentences need no dictionary.
_PARTICLE = (
    r"([をにのがはとでもへ])\1(?<!ものの)(?<!までで)(?<!ことと)(?!(?<=でで)[きもて]|(?<=とと)も)"
)
_IN_HIRAGANA = r"([あかくこさしすそたてでとなにのへまもよ][ぁ-ん]{1,4})\1(?<!そもそも)(?<!しばしば)"
_NOUN = r"([ァ-鿿][ァ-鿿]{1,9})\1(?![ァ-ー])(?<!ティティ)"
_PHRASE = r"([ァ-鿿]{1,10}[をがはにで])\1"
# This looser pattern is far quicker, since particles are rarer than the starts of nouns.
_PHRASE_BY_ITS_END = r"([をがはにで])(?<=([^ぁ-ん]).)[^\0-ん]{1,10}+(?<=\2)\1"
_ONLY_HIRAGANA = "[ぁ-ん]+"
_COMMON_KANA_WORD = (
    "[はものをがにでや]|つ[いきけ]|よ[るりっれくう]|し[たてなま]|す[るべぐ]|され|な[いかくけるりっら]|お[いけよ]"
    "|あ[たるりっれ]|い[いうくるえっきまつ]|[こそど][のれことちう]|た[めく]|ま[だでたと]|わ[かた]|か[かけらな]|ほ[とぼ]"
    "|とて|ぜひ|すで|きち|ちょ|ずっ|いろ|しっ|ひと"
)
# A noun is doubled for emphasis before anything else: 鈍化鈍化って, 運用運用また運用.
_AFTER_A_NOUN = "[をがにのではもへ]|から|と[しはのも一-鿿](?<![聞言思])|だ|な[一-鿿ァ-ヶ]"
_AFTER_A_VERBAL_NOUN = "す[るれ]|し|され"
_ENDS_A_NAME = r"[がを]|\s*(?:[-–—/]\s|。|\Z)"
# So many characters on each side settle what a word is.
_NEARBY = 20


def check(context: Context[Options]) -> Iterator[Report]:
    reports = [
        report
        for sentence in context.sentences
        for repeat in (_PARTICLE, _IN_HIRAGANA, _NOUN, _PHRASE)
        for match in re.finditer(repeat, sentence.text)
        for report in _report(sentence, match[1], *match.span())
    ]
    # A slip is made once. What recurs before other words is a name or a term: みおはは走った.
    sequels = defaultdict(set)
    for report in reports:
        sequels[_wording(report)].add(report.sentence.text[report.end : report.end + 2])
    return (each for each in reports if len(sequels[_wording(each)]) == 1 or "を" in _wording(each))


def _wording(report: Report) -> str:
    """Return the repeat, with the end of the word before it if it is in hiragana."""
    text, start = report.sentence.text, report.start
    return text[max(0, start - 2) if has_hiragana(text[start]) else start : report.end]


def _report(sentence: Sentence, unit: str, start: int, end: int) -> Iterator[Report]:
    text, middle = sentence.text, start + len(unit)
    # Three in a row are a sound, or text that fills a space: テストテストテスト.
    if text.startswith(unit, end) or text.endswith(unit, 0, start):
        return
    # The items of a list may start alike: 暴力・暴力の助長.
    if "・" in unit:
        return
    shift = max(0, start - _NEARBY)
    nearby = text[shift : end + _NEARBY]
    is_slip = sentence.memo.call(_is_slip, nearby, start - shift, middle - shift)
    if is_slip and not _is_deliberate(sentence, start, middle):
        fix = Suggestion((Edit(middle, end, ""),), unit, safe=unit == "を")
        yield Report(sentence, start, end, f"「{unit}」が重なっています。", (fix,))


def _is_deliberate(sentence: Sentence, start: int, middle: int) -> bool:
    """A noun that ends a line, or a link that opens one, is a title above or before a sentence."""
    if is_shown(sentence, start) and is_shown(sentence, middle):
        return True
    if has_hiragana(sentence.text[middle - 1]):
        return False
    _, first_end = sentence.block_range_of(start, middle)
    ends_label = any(label.end == first_end for label in sentence.block.labels)
    return crosses_line(sentence, middle - 1, middle + 1) or (start == 0 and ends_label)


def _is_slip(text: str, start: int, middle: int) -> bool:
    """The dictionary misreads a slip, so the words are judged with the repeat taken out."""
    unit, end = text[start:middle], 2 * middle - start
    in_hiragana = re.fullmatch(_ONLY_HIRAGANA, unit)
    if in_hiragana and unit not in word_list(__file__, "function_words.txt"):
        return False
    if in_hiragana and is_in_reading(text, start):
        return False
    if unit.removesuffix("に") in word_list(__file__, "reduplications.txt") or not has_hiragana(
        text
    ):
        return False
    once = _words_within(tokenize(text[:middle] + text[end:]), start, middle)
    if not once or _is_part_of_other_word(tokenize(text), start, end):
        return False
    if len(unit) == 1:
        return once[0].pos == "助詞" and not _is_two_particles(text, start)
    if unit == "ます":
        # In 増加しますます拡大する, the adverb follows a verb just as the ending would.
        return once[0].pos == "助動詞" and re.match(r"[がか]?(?:\W|\Z)", text[end:]) is not None
    if unit == "する":
        return start > 0 and not has_hiragana(text[start - 1]) and not text.startswith("と", end)
    if in_hiragana:
        # After a particle or nothing, these are sounds and interjections: 門をするする, ではでは.
        follows_word = start > 0 and text[start - 1] not in "はがをも、，"
        return follows_word or unit.startswith(("こ", "そ", "あの", "または", "ただし"))
    if len(once) > 1 and has_hiragana(unit):
        # The second of 何が無料で無料でないか starts the opposite case.
        return _is_phrase(once) and not text.startswith(("でな", "ではな"), end - 1)
    return _is_plain_noun(once, text[:start], text[end:])


def _words_within(words: list[Morpheme], start: int, end: int) -> list[Morpheme]:
    """Return the words that fill the range exactly, or none."""
    inside = [word for word in words if start <= word.start < end]
    return inside if inside and inside[0].start == start and inside[-1].end == end else []


def _is_part_of_other_word(words: list[Morpheme], start: int, end: int) -> bool:
    """The second は of 動作ははっきり starts an adverb, and the first と of あとと ends a noun."""
    return any(word.start < start < word.end or word.start < end < word.end for word in words)


def _is_two_particles(text: str, start: int) -> bool:
    """The first の of 赤いのの値段 stands for a noun, and 鶏もも is a word."""
    before, particle = text[start - 1 : start], text[start]
    if before in "、，。！？…" or _may_start_a_word(particle, text[start + 2 :]):
        return True
    # No phrase follows, so the kana end a name or a title: ゆきののが来た, 星にに - 歌手.
    if particle in "のに" and re.compile(_ENDS_A_NAME).match(text, start + 2):
        return True
    if particle == "の":
        return before in tuple("いたるなだうくすつむ")
    if particle == "に" and text.endswith(("はじめ", "おわり", "終わり", "さいご"), 0, start):
        return True  # These name a section.
    if text.startswith(("ににて", "ににた"), start):
        return True  # This is に似て in kana.
    if particle == "と" and text.endswith("ない", 0, start):
        return text.startswith(tuple("思言考感焦い"), start + 2)  # 急がないとと思う quotes a duty.
    if particle == "も":
        return before not in tuple("でにてと") and not text.startswith(tuple("、，"), start + 2)
    return False


def _may_start_a_word(particle: str, after: str) -> bool:
    """The second particle may be the start of a sound or a name: 口ががばーっと, 私ととよたさん."""
    if particle == "を" or not has_hiragana(after[:1]):
        return False
    return "ー" in after[:2] or (particle in "とはも" and not re.match(_COMMON_KANA_WORD, after))


def _is_phrase(words: list[Morpheme]) -> bool:
    """A noun and its particle are a slip, unless they insist: 日に日に, 最後に最後に."""
    noun = words[0]
    if noun.pos != "名詞" or noun.subpos == "数詞":
        return False
    return words[-1].surface in "をがは" or (len(noun.surface) > 1 and noun.usage != "副詞可能")


def _is_plain_noun(words: list[Morpheme], before: str, after: str) -> bool:
    """Whether the words are a noun that has no reason to be doubled."""
    if any(word.subpos not in ("普通名詞", "一般", "名詞的") for word in words):
        return False
    noun = words[-1]
    # The second one may start a compound, as in 6文字文字列.
    if noun.pos not in ("名詞", "形状詞", "接尾辞") or "ァ" <= after[:1] <= "鿿":
        return False
    is_verb = noun.usage.startswith("サ変") and re.match(_AFTER_A_VERBAL_NOUN, after)
    ends_compound = "ァ" <= before[-1:] <= "鿿"
    if not (is_verb or ends_compound or re.match(_AFTER_A_NOUN, after)):
        return False
    # A short word may be half of a sound (カタカタ, チョコチョコと).
    # Only a loanword has its source in its lemma.
    if "ァ" <= noun.surface[0] <= "ヶ":
        is_short_word = (
            "-" in noun.lemma and len(noun.surface) == 3 and not after.startswith(("と", "のよう"))
        )
        return is_short_word or (len(noun.surface) > 3 and bool(noun.usage))
    if has_hiragana(noun.surface) or noun.surface.startswith("一"):
        return False
    if noun.usage == "副詞可能":
        return after.startswith(("を", "が"))
    # A noun is doubled to mean "each", as in その地域地域の.
    is_thing = len(words) == 1 and noun.usage == "一般"
    if (is_thing or before.endswith("その")) and re.match("の|で(?!す|した|あ[るっ])", after):
        return False
    return not after.startswith(("によ", "に応", "ごと"))


RULE = Rule(
    name="doubled-word",
    summary="A word is typed twice.",
    reason="It is left over from editing, and the writer's eye skips it.",
    wrong="設定ファイルをを開きます。\n",
    right="設定ファイルを開きます。\n",
    details="""
        It finds particles (をを), endings (ですです), nouns (ファイルファイル) and short phrases
        (設定を設定を), also across markup. Words that are doubled on purpose are left alone
        (一つ一つ, 時代時代, ますます, カタカタ), and so are symbols, neighbours that share a kana
        (でできる, ものの), quoted words, the text of links, and a repeat that recurs in the file.

        The fix takes one away. It is safe for をを only, as another repeat may be a slip for a
        different word: のの for への.
    """,
    check=check,
    trigger=(_PARTICLE, _IN_HIRAGANA, _NOUN, _PHRASE_BY_ITS_END),
    by_default=Severity.HINT,
    presets=("academic", "technical"),
    textlint=("ja-no-successive-word",),
)
