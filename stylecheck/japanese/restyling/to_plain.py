"""Turns a polite predicate into its plain counterparts."""

import re

from stylecheck.japanese.restyling.requests import plain_requests
from stylecheck.japanese.restyling.rewrites import Rewrite, doubtful, is_contracted_no
from stylecheck.japanese.sentences.polite_endings import REQUESTS, any_of
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.conjugation import COPULAS, Inflection, inflect, stems_of
from stylecheck.japanese.words.homographs import VerbAnalysis
from stylecheck.japanese.words.last_words import words_before
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.japanese.words.verbs import verb_analyses

_COPULAS = COPULAS | {
    "でしたでしょう": ("だっただろう", "であっただろう"),
    "でしたら": ("なら", "であれば"),
    "でして": ("で", "であり"),
}
# This is what is left of a copula after 高い or した.
_AFTER_PREDICATE = {"です": "", "でしたら": "なら"}
_COPULA = re.compile(rf"(?<!ます)(?<!ません)(?<!ました){any_of(_COPULAS)}\Z")
_REQUEST = re.compile(rf"{any_of(REQUESTS)}\Z")
# Writers conjugate the うる of 起こり得る like 売る, and write 得ります for 得ます.
_STRAY_RI = re.compile("(?<=得)り(?=ま[すしせ])")
_DEARU_FORMS = {
    Inflection.PRESENT: "です",
    Inflection.PAST: "でした",
    Inflection.VOLITIONAL: "でしょう",
    Inflection.CONJECTURE: "でしょう",
}
_BEFORE_GOZARU = re.compile(r"(?:(?<=し)ゅう|(?<=[一-鿿])う)\Z")
_ADJECTIVE_FORMS = {
    Inflection.PRESENT: "い",
    Inflection.PAST: "かった",
    Inflection.VOLITIONAL: "いだろう",
}
# Humble verbs only add politeness, so the plain style takes their everyday counterparts.
_EVERYDAY = {
    "御座る": Morpheme(0, "", "動詞", "", "五段-ラ行", "", "有る", "ある"),
    "致す": Morpheme(0, "", "動詞", "", "サ行変格", "", "為る", "する"),
    "居る": Morpheme(0, "", "動詞", "", "上一段-ア行", "", "居る", "いる"),
}
_STIFF_WHEN_PLAIN = ("申す", "申し上げる", "存ずる", "参る", "頂く", "恐れ入る")
_COURTESIES = ("願い", "ねがい", "申し訳", "失礼")
_QUESTION_MARKS = ("？", "?")


def to_plain(text: str, end: int, style: Style, copula: Style) -> list[Rewrite]:
    """Return the rewrites of the polite predicate that ends at `end`, best first.

    `style` is one of the plain styles, and `copula` is the one that です should become.
    """
    tail = max(0, end - 12)
    if request := _REQUEST.search(text, tail, end):
        return plain_requests(text, request.start(), end)
    if match := _COPULA.search(text, tail, end):
        return _copulas(text, match.start(), end, match[0], style, copula)
    analyses = verb_analyses(text, end, polite=True).analyses
    if not analyses and _owns_the_ma(text, end):
        return doubtful(end - len("せん"), end, "ない")
    if not analyses and (stray := _STRAY_RI.search(text, tail, end)):
        mended = text[: stray.start()] + text[stray.end() :]
        rewrites = to_plain(mended, end - 1, style, copula)
        return [each._replace(end=end, dependable=False) for each in rewrites]
    return [rewrite for each in analyses for rewrite in _verb(text, each, end, style, copula)]


def _owns_the_ma(text: str, end: int) -> bool:
    """Whether the ま of a final ません is the verb's own, as when 読みません is typed 読ません."""
    if not text.endswith("ません", 0, end):
        return False
    negated = text[: end - len("せん")] + "ない"
    return any(word.form.startswith("未然形") for word in words_before(negated, end)[-2:-1])


def _verb(
    text: str, analysis: VerbAnalysis, end: int, style: Style, copula: Style
) -> list[Rewrite]:
    verb, stems, start = analysis.verb, analysis.stems, analysis.start
    if verb.lemma == "御座る" and text[start - 1 : start] == "で":
        if polite := _DEARU_FORMS.get(analysis.inflection):
            return _copulas(text, start - 1, end, polite, style, copula)
    elif verb.lemma == "御座る" and text[start - 1 : start] in ("う", "ゅ"):
        return _classical_adjective(text, start, end, analysis.inflection)
    if verb.lemma in _EVERYDAY and verb.conjugation.startswith("五段"):
        stems = stems_of(_EVERYDAY[verb.lemma]) or stems
    plain = inflect(stems, analysis.inflection, polite=False)
    plain = _with_conjecture(plain, style)
    # Dropping ます leaves a favour asked or an apology sounding curt: お願いする, 申し訳ない.
    courteous = verb.lemma in _STIFF_WHEN_PLAIN or text.endswith(_COURTESIES, 0, start)
    return [Rewrite(start, end, plain, analysis.settled and not courteous, analysis.morphemes)]


def _with_conjecture(plain: str, style: Style) -> str:
    """The style `dearu` has であろう for だろう."""
    is_wrong = style is Style.DEARU and plain.endswith("だろう")
    return plain.removesuffix("だろう") + "であろう" if is_wrong else plain


def _classical_adjective(text: str, start: int, end: int, inflection: Inflection) -> list[Rewrite]:
    """Rewrite 高うございます or 嬉しゅうございます, but not たこう, whose stem has changed too."""
    stem = _BEFORE_GOZARU.search(text, max(0, start - 3), start)
    suffix = _ADJECTIVE_FORMS.get(inflection)
    return [Rewrite(stem.start(), end, suffix)] if stem and suffix else []


def _copulas(
    text: str, start: int, end: int, polite: str, style: Style, copula: Style
) -> list[Rewrite]:
    following = text[end : end + 2]
    if _is_inflected(text, start, end):
        if polite in _AFTER_PREDICATE:
            asks = polite == "です" and following.startswith(_QUESTION_MARKS)
            return [Rewrite(start, end, "か" if asks else _AFTER_PREDICATE[polite])]
        if polite == "でした":
            return doubtful(start, end, "の" + _COPULAS[polite][style is Style.DEARU])
    # The ん of 行くんです is speech, so the plain sentence has の in its place.
    no = "の" if is_contracted_no(text, start) else ""
    start -= len(no)
    if polite == "です" and following.startswith(("か", *_QUESTION_MARKS)) and following != "から":
        return [Rewrite(start, end, no + ("" if following[0] == "か" else "か"))]
    if polite == "です" and following.startswith(("が", "け")) and _follows_na_no(text, end - 2):
        # なのであるが is too heavy, so it is either 簡単であるが or 簡単なのだが.
        lighter = [Rewrite(end - 4, end, "である"), Rewrite(end - 3, end, "のだ")]
        return lighter if style is Style.DEARU else lighter[::-1]
    forms = _copula_forms(polite, following, style, copula)
    return [Rewrite(start, end, no + form, _reads_well(form + following)) for form in forms]


def _reads_well(words: str) -> bool:
    """なので and だから belong to speech as much as to writing, and nobody exclaims in である."""
    exclaims = words.startswith("であ") and ("！" in words or "!" in words)
    return not (exclaims or words.startswith(("なので", "なんで", "だから")))


def _copula_forms(polite: str, following: str, style: Style, copula: Style) -> list[str]:
    """Return the plain copulas that can stand before the `following` words, best first."""
    da, dearu = _COPULAS[polite]
    if polite == "です" and following in ("ので", "のに", "んで"):
        da = "な"
    if polite == "です" and following.startswith(("ため", "為", "ゆえ", "の")) and da != "な":
        return [dearu]
    if following.startswith(("ね", "よ", "と")) and not (
        polite == "でしょう" and style is Style.DEARU
    ):
        return [da]  # Nobody writes であるね.
    # Prose that merely has more である than だ still says だろう.
    prefers_dearu = style is Style.DEARU if polite == "でしょう" else copula is Style.DEARU
    return [_with_conjecture(dearu, style), da] if prefers_dearu else [da, dearu]


def _follows_na_no(text: str, start: int) -> bool:
    """Whether the です at `start` follows the copula な and の, unlike the one in こんなのです."""
    if not text.endswith(("なの", "なん"), 0, start):
        return False
    words = words_before(text, start + 2)
    return any(w.start == start - 2 and w.conjugation == "助動詞-ダ" for w in words)


def _is_inflected(text: str, start: int, end: int) -> bool:
    """Whether the word before です is a predicate already, as 高い is and 綺麗 and 違い are not."""
    words = [word for word in words_before(text, end) if word.end <= start]
    while words and not words[-1].surface.strip("*_~ 　"):
        words.pop()
    if not words or words[-1].conjugation.startswith(("文語", "助動詞-ダ")):
        return False
    last = words[-1]
    # The なし of なしです is a noun, whatever the dictionary says.
    return last.form.startswith(("終止形", "連体形")) and not last.surface.endswith("し")
