"""A Latin letter that the input method left behind, as in リリーsする."""

import re
import unicodedata
from collections.abc import Iterator

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.words.morphology import tokenize
from stylecheck.rules.mistakes._examples import is_shown
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.shared import word_around

# The letter has kana or kanji before it, and those or Japanese punctuation after it.
_LONE_LETTER = "[a-zａ-ｚ](?<=[ぁ-ヺー一-鿿].)(?=[ぁ-鿿、。，．])"
# A variable is a noun, and these are the words in hiragana that can follow one.
_AFTER_NOUN = (
    "[がをにはのともへやか]|で(?!き)|まで|より|だ|な[どのらりるいしくっ]|な(?![ぁ-ん])|[ずづ]つ|ごと|しか|さえ|すら|こそ"
    "|[くぐ]らい|ほど|ばかり|あ[たるり]|お[よき]|また|つ(?![ぁ-ん])|つ[きけのをがに]|って|いずれ|じゃ|ら|ち(?:ゃん|ょうど)"
    "|さん|くん|そ[のれ]|す[べな]|ひと|ふた|ま[たっ]|み(?:たい|つ)|め(?![ぁ-ん])|[ケヶ]|ど[うち]|わ[けず]|ぶん|けた|ご"
)
# Before a full stop, a letter is an ending cut short (しまs) or a key too many (しましたa).
_BROKEN_ENDING = (
    "(?:(?<!ま)ま|で)[sｓ]|(?:(?<![ぁ-ん])す|され|てい|があ)[rｒ]|ませ[nｎ]"
    "|(?:[でま]す|[でま]した|ません|ださい)."
)
# The vowel of a common word was never typed: 送りmす, 使うkとが, こrは, 大きkなる.
_LOST_VOWELS = (
    "(?<=[いきぎしちびみりえけげせてでねべめれ])m(?:す|した|して|せん|しょう)",
    "(?<=[うくすつむるいた])kと[がをはでにも]",
    "(?<=[こそ])(?<![こそど][こそ])r",
    "(?<=[^ぁ-ん][きさしな])kな[るりっいかく]",
)
_NEARBY = 20
_ROMAJI_OF_RARE_KANA = {"SI": "S", "TI": "TC", "HU": "HF", "ZI": "ZJ"}


def check(context: Context[Options]) -> Iterator[Report]:
    for sentence in context.sentences:
        for letter in re.finditer(_LONE_LETTER, sentence.text):
            if _is_stray(sentence, letter.start()) and not is_shown(sentence, letter.start()):
                message = f"「{letter[0]}」は、入力の途中で残った英字のようです。"
                yield Report(sentence, *letter.span(), message)


def _is_stray(sentence: Sentence, at: int) -> bool:
    text = sentence.text
    before, after = text[at - 1], text[at + 1 : at + 2]
    letter = unicodedata.normalize("NFKC", text[at])
    # A w after a sentence's end is laughter.
    if letter == "w" and text.endswith(("す", "た", "ん", "い"), 0, at) and after not in "をわ":
        return False
    # These are slang for OK and upload.
    if before + letter in ("おk", "うp") and not text.startswith(tuple("かきくけこ"), at + 1):
        return False
    if not after.isalpha():
        return any(
            re.compile(_BROKEN_ENDING).fullmatch(text, max(0, at - back), at + 1)
            for back in range(1, 4)
        )
    if re.compile("|".join(_LOST_VOWELS)).match(text[:at] + letter + text[at + 1 :], at):
        return True
    starts_next_kana = letter.upper() in _first_letters(after)
    if "ァ" <= before <= "ー" and "ァ" <= after <= "ー":
        return starts_next_kana or _stands_for_katakana(text, at, letter)
    if not "ぁ" <= after <= "ん":
        return _starts_next_verb(text, at, letter)
    if before == "っ" or (before == after and after in "をがは" and starts_next_kana):
        return True
    if re.compile(_AFTER_NOUN).match(text, at + 1):
        return starts_next_kana and _splits_a_word(text, at)
    # The name of a command can take する, as in qする, but 作成 needs its own: 作成pする.
    if starts_next_kana or after not in "さしす" or before == "ー":
        return True
    return tokenize(text[max(0, at - _NEARBY) : at])[-1].usage.startswith("サ変")


def _first_letters(kana: str) -> str:
    """Return the letters with which typing the kana can start, from its name in Unicode."""
    script, _, romaji = unicodedata.name(kana, "").rpartition(" ")
    if not script.endswith("LETTER"):
        return ""
    return _ROMAJI_OF_RARE_KANA.get(romaji, romaji[0])


def _stands_for_katakana(text: str, at: int, letter: str) -> bool:
    """Whether a kana that starts with the letter would join both sides: メッsージ."""
    before, after = text[max(0, at - _NEARBY) : at], text[at + 1 : at + _NEARBY]
    for kana in map(chr, range(ord("ァ"), ord("ン"))):
        if letter.upper() in _first_letters(kana):
            words = tokenize(before + kana + after)
            word = words[word_around(words, len(before))]
            # Only a loanword has its source in its lemma.
            if word.start < len(before) < word.end - 1 and "-" in word.lemma:
                return True
    return False


def _starts_next_verb(text: str, at: int, letter: str) -> bool:
    """Whether the first key of a verb such as 保存する was pressed twice: 設定をh保存する."""
    if text[at - 1] not in "をにがは":
        return False
    noun, *rest = tokenize(text[at + 1 : at + _NEARBY])
    is_verb = noun.usage.startswith("サ変") and bool(rest) and rest[0].lemma == "為る"
    return is_verb and len(noun.surface) > 1 and letter.upper() in _first_letters(noun.reading[0])


def _splits_a_word(text: str, at: int) -> bool:
    """Whether the word before the letter needs the kana after it, as in 読んdで or 書かnない."""
    before = text[max(0, at - _NEARBY) : at]
    words = tokenize(before + text[at + 1 : at + _NEARBY])
    word = words[word_around(words, len(before) - 1)]
    if word.end > len(before):
        return "ぁ" <= text[at - 1] <= "ん" and word.pos not in ("助詞", "接続詞", "助動詞")
    return word.pos == "動詞" and word.form.startswith(("未然形", "連用形-撥音便"))


RULE = Rule(
    name="stray-letter",
    summary="A Latin letter was left in a Japanese word by the input method.",
    reason="A key that is pressed twice or too early leaves its letter behind: 保存しまsた.",
    wrong="設定を保存しまsた。\n",
    right="設定を保存しました。\n",
    details="""
        It reports one small letter that stands where no noun could. A letter that can be a
        variable, a unit or a name is left alone (x軸, n個, 変数kは, Tシャツ), and so are quoted
        words and the text of links. There is no fix, since a kana may be missing there.
    """,
    check=check,
    trigger=r"[a-zａ-ｚ](?<=[^ -~◇\n].)(?=[^ -~◇\n])",
    by_default=Severity.HINT,
    presets=("academic", "technical"),
    textlint=("ja-unnatural-alphabet",),
)
