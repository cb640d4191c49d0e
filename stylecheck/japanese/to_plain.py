"""From a polite predicate to its plain counterparts."""

import re

from stylecheck.japanese.brackets import blank_out, outermost_pairs
from stylecheck.japanese.conjugation import COPULAS, Inflection, inflect, stems_of
from stylecheck.japanese.homographs import VerbAnalysis
from stylecheck.japanese.last_words import words_before
from stylecheck.japanese.morphology import Morpheme
from stylecheck.japanese.polite_endings import DESU_FORMS, MASU_FORMS, REQUESTS, any_of
from stylecheck.japanese.rewrites import Rewrite, is_contracted_no
from stylecheck.japanese.styles import Style
from stylecheck.japanese.verbs import verb_analyses

_COPULAS = COPULAS | {
    "でしたでしょう": ("だっただろう", "であっただろう"),
    "でしたら": ("なら", "であれば"),
    "でして": ("で", "であって"),
}
# What is left of a copula after 高い or した.
_AFTER_PREDICATE = {"です": "", "でしたら": "なら"}
_COPULA = re.compile(rf"(?<!ます)(?<!ません)(?<!ました){any_of(_COPULAS)}\Z")
_REQUEST = re.compile(rf"{any_of(REQUESTS)}\Z")
_MEDIAL = re.compile(
    r"(?:ませんでし|まし|でし)(?:たら|て)"
    # Any form of ます, unless it is quoted (しますと言う), a prayer, or the name of the style.
    rf"|(?>{any_of(MASU_FORMS)}(?:でしょう)?)"
    r"(?![かねよ]*(?:と[いか言云思書申答聞のは]|って)|[。．！？!?]|\Z|ように|れば|ろう|[・調体形])"
    rf"|{any_of(DESU_FORMS)}"
    r"(?=が|けれど|けど|から|ので|のに|し(?!ょ)|ため|為|[のん]で[すし]|[かねよと]*[、，,]"
    r"|と(?![いか言云思書申答聞のは]))"
)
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


def to_plain(text: str, end: int, copula: Style) -> list[Rewrite]:
    """Rewrites of the polite predicate that ends at `end`, with `copula` preferred."""
    tail = max(0, end - 12)
    if request := _REQUEST.search(text, tail, end):
        return _requests(text, request.start(), end)
    if match := _COPULA.search(text, tail, end):
        return _copulas(text, match.start(), end, match[0], copula)
    analyses = verb_analyses(text, end, polite=True).analyses
    return [rewrite for each in analyses for rewrite in _verb(text, each, end, copula)]


def medial_polite_ends(text: str, end: int) -> list[int]:
    """Where polite clauses end inside `text[:end]`, outside quotations and parentheses."""
    if not _MEDIAL.search(text, 0, end):
        return []
    ends = []
    for match in _MEDIAL.finditer(blank_out(text, outermost_pairs(text)), 0, end):
        after = min(match.end() + 3, len(text))
        words = words_before(text, after)
        polite = any(
            word.start == match.start() and word.conjugation in ("助動詞-マス", "助動詞-デス")
            for word in words
        )
        if polite and any(word.end == match.end() for word in words):
            ends.append(match.end())
    return ends


def _verb(text: str, analysis: VerbAnalysis, end: int, copula: Style) -> list[Rewrite]:
    verb, stems, start = analysis.verb, analysis.stems, analysis.start
    if verb.lemma == "御座る" and text[start - 1 : start] == "で":
        if polite := _DEARU_FORMS.get(analysis.inflection):
            return _copulas(text, start - 1, end, polite, copula)
    elif verb.lemma == "御座る" and text[start - 1 : start] in ("う", "ゅ"):
        return _classical_adjective(text, start, end, analysis.inflection)
    if verb.lemma in _EVERYDAY and verb.conjugation.startswith("五段"):
        stems = stems_of(_EVERYDAY[verb.lemma]) or stems
    plain = inflect(stems, analysis.inflection, polite=False)
    # Dropping ます leaves a favour asked or an apology sounding curt: お願いする, 申し訳ない.
    courteous = verb.lemma in ("申す", "申し上げる", "存ずる") or text.endswith(
        ("願い", "申し訳", "失礼"), 0, start
    )
    return [Rewrite(start, end, plain, analysis.settled and not courteous, analysis.morphemes)]


def _classical_adjective(text: str, start: int, end: int, inflection: Inflection) -> list[Rewrite]:
    """高うございます and 嬉しゅうございます. In other kana (たこう) the stem has changed too."""
    stem = _BEFORE_GOZARU.search(text, max(0, start - 3), start)
    suffix = _ADJECTIVE_FORMS.get(inflection)
    return [Rewrite(stem.start(), end, suffix)] if stem and suffix else []


def _copulas(text: str, start: int, end: int, polite: str, copula: Style) -> list[Rewrite]:
    da, dearu = _COPULAS[polite]
    following = text[end : end + 2]
    if _is_inflected(text, start, end):
        if polite in _AFTER_PREDICATE:
            return [Rewrite(start, end, _AFTER_PREDICATE[polite])]
        if polite == "でした":
            return [Rewrite(start, end, "のだった", dependable=False)]
    if polite == "です" and following.startswith(("か", "？", "?")) and following != "から":
        particle = "" if following[0] == "か" else "か"
        if is_contracted_no(text, start):
            return [Rewrite(start - 1, end, "の" + particle)]
        return [Rewrite(start, end, particle)]
    if polite == "です" and following in ("ので", "のに", "んで"):
        da = "な"
    elif polite == "です" and following.startswith(("ため", "為")):
        da = dearu
    # である cannot open a sentence (ですが、), and clashes with ね, よ or と.
    if start == 0 or text[start - 1] in "、，" or following.startswith(("ね", "よ", "と")):
        forms = [da]
    elif is_contracted_no(text, start):
        formal = [Rewrite(start - 1, end, "の" + dearu)] if copula is Style.DEARU else []
        return [*formal, Rewrite(start, end, da)]
    # Even prose in である says だろう.
    elif copula is Style.DEARU and polite != "でしょう":
        forms = [dearu, da]
    else:
        forms = [da, dearu]
    return [Rewrite(start, end, form) for form in dict.fromkeys(forms)]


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


def _requests(text: str, start: int, end: int) -> list[Rewrite]:
    def request(at: int, plain: str) -> Rewrite:
        return Rewrite(at, end, plain, dependable=False)

    if text.endswith("ないで", 0, start):
        return [request(start, "ほしい"), request(start - 1, "こと")]
    if text.endswith(("て", "で"), 0, start):
        analyses = verb_analyses(text, start, polite=False).analyses[:1]
        orders = [request(each.start, each.stems.base + "こと") for each in analyses]
        return [request(start, "ほしい"), *orders]
    words = [word for word in words_before(text, end) if word.start < start][-2:]
    if any(w.lemma == "御" or w.surface.startswith(("ご", "御", "お")) for w in words):
        return [request(start, "いただきたい")]
    if words and words[-1].pos == "名詞":
        return [request(start, plain) for plain in ("してほしい", "されたい", "すること")]
    return [request(start, "いただきたい")]
