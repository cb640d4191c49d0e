"""Turns a plain predicate into its polite counterparts."""

import re

from stylecheck.japanese.restyling.adjectives import is_adjective, polite_adjectives
from stylecheck.japanese.restyling.requests import polite_requests
from stylecheck.japanese.restyling.rewrites import Rewrite, doubtful
from stylecheck.japanese.sentences.endings import Ending, is_nominal
from stylecheck.japanese.words.conjugation import COPULAS, Inflection, inflect, stems_of
from stylecheck.japanese.words.homographs import VerbAnalysis
from stylecheck.japanese.words.last_words import words_before
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.japanese.words.verbs import verb_analyses

_POLITE_COPULA = {plain: polite for polite, forms in COPULAS.items() for plain in forms}
_COPULA = re.compile(f"(?:{'|'.join(_POLITE_COPULA)})\\Z")
# With a companion and no subject, であった may be a meeting: 友人と駅であった.
_MEETING = re.compile(r"[^はがも]*(?:[^ぁ-ん]|さん|たち)[とに][^ぁ-ん、，]+であった")
_ABSENCE = re.compile(r"(?:な|無)(い|かった)\Z")
# The dictionary takes these with ない for adjectives, yet 仕方ない becomes 仕方ありません.
_NOUN_AND_NAI = ("仕方", "しかた", "申し訳", "違い", "相違", "しょうが")
# These are the opposite, since もったいない does not become もったいありません.
_ADJECTIVE_IN_NAI = re.compile(
    r"(?:もったい|勿体|みっとも|とんでも|だらし|[味呆何]気|[素そ]っ[気け]|あっけ|つまら|くだら|下ら|物足り)"
    r"(?:な|無)(?:い|かった)\Z"
)
# Nobody can be invited to these, so their よう is a guess: できよう, 言えよう, あろう.
_INVOLUNTARY = {"有る", "出来る", "れる", "られる", "分かる", "得る"}


def to_polite(text: str, end: int, ending: Ending, *, in_clause: bool = False) -> list[Rewrite]:
    """Return the rewrites of the plain predicate that ends at `end`, best first.

    With `in_clause`, the predicate stands before が and not at the end of its sentence.
    """
    tail = max(0, end - 8)
    words = words_before(text, end)
    if not words:
        return []
    if text.endswith("主だった", 0, end):
        # MeCab finds the verb of 主だった人, which only ever stands before a noun.
        return [Rewrite(end - len("だった"), end, "でした")]
    if ending.copula and (copula := _COPULA.search(text, tail, end)):
        polite = _POLITE_COPULA[copula[0]]
        if _MEETING.fullmatch(text, 0, end):
            return doubtful(copula.start(), end, polite, "であいました")
        return [Rewrite(copula.start(), end, polite)]
    if ending.particles == "か" and is_nominal(words_before(text, end + 1)[-2]):
        if text.endswith("なん", 0, end):
            return []  # The なんか of 手順がなんか… trails off, and asks nothing.
        is_own = text[end - 1] == "の" or _wonders(text, end)
        return doubtful(end, end, *(("でしょう", "です") if is_own else ("です", "でしょう")))
    if ending.particles == "か" and text.endswith(("ではない", "じゃない"), 0, end):
        asks, insists = doubtful(end, end, "でしょう"), doubtful(end - 2, end, "ありません")
        # Straight after a predicate it insists, and 良いではないでしょうか would lack a の.
        before = words_before(text, end - len("ではない"))
        return (
            insists if before and before[-1].form.startswith(("終止", "連体")) else asks + insists
        )
    is_last = not (ending.particles or in_clause)
    if is_last and (requests := polite_requests(text, end, words)):
        return requests
    if _ADJECTIVE_IN_NAI.search(text, tail, end):
        return [Rewrite(end, end, "です")]
    if (absence := _ABSENCE.search(text, tail, end)) and (
        negatives := _absences(text, absence, words)
    ):
        return negatives
    if is_adjective(words):
        if ending.particles == "か" and _wonders(text, end) and text[end - 1] != "う":
            return doubtful(end, end, "でしょう", "です")
        return polite_adjectives(text, end, words, is_last=is_last)
    analyses = verb_analyses(text, end, polite=False).analyses
    if analyses and _is_possibility(analyses[0], words):
        return _possibilities(text, analyses[0], words)
    return [rewrite for analysis in analyses for rewrite in _verb(text, analysis, end)]


def _wonders(text: str, end: int) -> bool:
    """With a full stop the question is the writer's own, and ですか would put it to the reader."""
    return text.startswith(("か。", "か．"), end)


def _is_possibility(analysis: VerbAnalysis, words: list[Morpheme]) -> bool:
    """Whether the predicate ends in the うる of 起こりうる, and not in the verb of 許可を得る."""
    verb = analysis.verb
    if not (verb.lemma.endswith("得る") and analysis.inflection is Inflection.PRESENT):
        return False
    follows_verb = any(w.end == analysis.start and w.form.startswith("連用形") for w in words)
    return follows_verb or verb.base not in ("得る", "える", "心得る")


def _possibilities(text: str, analysis: VerbAnalysis, words: list[Morpheme]) -> list[Rewrite]:
    """ありえます and 送られ得ます can be written, but 送られえます is hard even to read."""
    end = words[-1].end
    literal = doubtful(analysis.start, end, analysis.written(polite=True))
    verb = next((word for word in words if word.end == end - 2), None)
    if verb is None or not (stems := stems_of(verb)):
        return literal
    paraphrase = doubtful(verb.start, end, stems.base + "可能性があります")
    reads_well = text[end - 2] == "得" or text[end - 3] == "り"
    return literal + paraphrase if reads_well else paraphrase + literal


def _verb(text: str, analysis: VerbAnalysis, end: int) -> list[Rewrite]:
    verb, inflection = analysis.verb, analysis.inflection
    inflections = [inflection]
    if inflection is Inflection.VOLITIONAL:
        if verb.lemma in _INVOLUNTARY or (verb.is_potential and verb.lemma[-1] != "る"):
            inflections = [Inflection.CONJECTURE]
        elif verb.lemma == "成る":
            inflections = [Inflection.CONJECTURE, inflection]
            if text.endswith("ように", 0, analysis.start):
                inflections.reverse()
    return [
        Rewrite(
            analysis.start,
            end,
            inflect(analysis.stems, each, polite=True),
            analysis.settled and len(inflections) == 1,
            analysis.morphemes,
        )
        for each in inflections
    ]


def _absences(text: str, absence: re.Match[str], words: list[Morpheme]) -> list[Rewrite]:
    """Rewrite ない as the negative of ある, unless it is the ない of 少ない or しない."""
    start, end = absence.span()
    suffix = "ません" if absence[1] == "い" else "ませんでした"
    word = next((word for word in reversed(words) if word.start <= start), words[0])
    if (word.start, word.lemma) != (start, "無い") and not text.endswith(_NOUN_AND_NAI, 0, start):
        return []
    previous = words[words.index(word) - 1]
    if previous.surface in ("て", "で") and previous.subpos == "接続助詞":
        return [Rewrite(start, end, "い" + suffix)]  # 書いてない is 書いていない.
    topic = "は" if previous.surface == "で" else ""
    return [Rewrite(start, end, f"{topic}あり{suffix}")]
