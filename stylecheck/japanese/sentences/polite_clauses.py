"""Finds the polite predicates inside a sentence, as in 小さいですが、 and 示します：."""

import re

from stylecheck.japanese.sentences.brackets import blank_out, outermost_pairs
from stylecheck.japanese.sentences.endings import TAIL, ending_of
from stylecheck.japanese.sentences.polite_endings import (
    DESU_FORMS,
    MASU_FORMS,
    POLITE_ENDINGS,
    REQUESTS,
    any_of,
)
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.last_words import words_before

_POLITE_FORM = re.compile(
    r"(?P<linking>(?:ませんでし|まし|でし)(?:たら|て))"
    rf"|(?P<masu>{any_of(MASU_FORMS)}(?:でしょう)?)"
    rf"|(?P<desu>{any_of(DESU_FORMS)})"
    rf"|{any_of(REQUESTS)}"
)
# A pattern that only lists strings is searched several times as fast.
_ANY_POLITE_FORM = re.compile(any_of([*POLITE_ENDINGS, "まして", "でして"]))
# A colon, an arrow, a dash or a parenthesis can end a clause as a comma does.
_MARK = r"[かねよ]{0,2}\s*[、，,:：;；→⇒―—…〜～(（]|・・|\s+[-=]+>?\s|\s+[^\sぁ-ん]"
_CONJUNCTION = r"が|けれど|けど|から|ので|のに|んで|ため|為|ゆえ|し(?!ょ)|[のん]で[すし]"
_ENDS_A_CLAUSE = re.compile(rf"{_MARK}|{_CONJUNCTION}|と(?:[、，,]|か)")
# A citation may stand before the conjunction: 速いです[1]が、.
_SURELY_ENDS_A_CLAUSE = re.compile(
    rf"{_MARK}|(?: ?\[[^]]*\])?(?:{_CONJUNCTION}|けれども|と)\s*(?:[、，,(（]|\Z)"
)
# Words are quoted without brackets too: 楽しみましょうと誘う, 嫌がります、と答えた.
_SAYING = "いか言云思書申答聞のは告述話語伝記表出頼尋訴叫呼"
_QUOTING = rf"[かねよ]*(?:、?と[{_SAYING}]|、と[^ぁ-ん]|って)"
_PRAYER_OR_NAME = r"ように|れば|ろう|[・/／調体形]|、(?:ます|です|である)"
_NO_CLAUSE = re.compile(rf"{_QUOTING}|{_PRAYER_OR_NAME}|[かねよ]*(?:[。．！？!?]|\Z)")
# A condition has the present tense, so と after any other form quotes it.
_CONDITIONS = ("ます", "ません", "です")
_SET_PHRASES = ("はじめまして", "初めまして", "けまして", "どういたしまして", "にまして")


def has_polite_form(text: str) -> bool:
    """Whether the text spells one anywhere, be it only in 励ます or a quotation."""
    return _ANY_POLITE_FORM.search(text) is not None


def medial_polite_ends(text: str, end: int) -> list[int]:
    """Return where polite clauses end inside `text[:end]`, outside quotations and parentheses."""
    if not has_polite_form(text[:end]):
        return []
    outer = blank_out(text, outermost_pairs(text))[:end]
    return [match.end() for match in _POLITE_FORM.finditer(outer) if _is_clause(outer, match)]


def _is_clause(text: str, match: re.Match[str]) -> bool:
    start, end = match.span()
    if match["linking"]:
        return not text.endswith(_SET_PHRASES, 0, end) and _is_linking(text, match)
    if _NO_CLAUSE.match(text, end) or (text.startswith("と", end) and match[0] not in _CONDITIONS):
        return False
    if _SURELY_ENDS_A_CLAUSE.match(text, end):
        # MeCab misreads the です after a noun in kana, so the characters around it decide.
        return _is_polite(text[:end])
    if match["masu"]:
        return _is_polite(text[:end]) and _is_auxiliary(text, start, end)
    # Without a comma, し after a noun and で is as likely to start a word: 銀座ですしを食べる.
    if match["desu"] and text.startswith("し", end):
        is_adjectival = any(word.pos == "形状詞" for word in words_before(text, start)[-1:])
        is_predicate = is_adjectival or text.endswith(("い", "た", "の", "ん"), 0, start)
        return is_predicate and _is_auxiliary(text, start, end)
    if match["desu"] and (text.startswith("と", end) or _ENDS_A_CLAUSE.match(text, end)):
        is_unmistakable = text.startswith(("ので", "けれど", "けど", "から", "が"), end)
        return (is_unmistakable and match[0] != "でした") or _is_auxiliary(text, start, end)
    return False


def _is_linking(text: str, match: re.Match[str]) -> bool:
    """Whether まして or でしたら is polite, unlike the ones in 励まして and 借金までして."""
    start, end = match.span()
    if match[0] == "でして" and not text.startswith(("、", "，", ","), end):
        return False
    # With no stem before it, まして is the adverb for "let alone".
    has_stem = text[start - 1 : start].isalpha()
    as_past = match[0].removesuffix("たら").removesuffix("て") + "た"
    if not (has_stem or match[0][0] == "で") or not _is_polite(text[:start] + as_past):
        return False
    return text.startswith(("、", "，"), end) or _is_auxiliary(text, start, end)


def _is_polite(words: str) -> bool:
    ending = ending_of(words[-TAIL:])
    return ending is not None and ending.style is Style.POLITE and not words.endswith("ますます")


def _is_auxiliary(text: str, start: int, end: int) -> bool:
    """Whether MeCab finds ます or です in this range, and the range cuts no word in two."""
    if text.startswith("ますます", start):
        return False
    words = words_before(text, min(end + 4, len(text)))
    polite = any(
        w.start == start and w.conjugation in ("助動詞-マス", "助動詞-デス") for w in words
    )
    return polite and any(word.end == end for word in words)
