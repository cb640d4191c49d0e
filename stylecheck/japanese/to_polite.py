"""From a plain predicate to its polite counterparts."""

import re

from stylecheck.japanese.conjugation import COPULAS, Inflection, inflect
from stylecheck.japanese.endings import Ending, is_nominal
from stylecheck.japanese.homographs import VerbAnalysis
from stylecheck.japanese.last_words import words_before
from stylecheck.japanese.morphology import Morpheme
from stylecheck.japanese.rewrites import Rewrite
from stylecheck.japanese.verbs import verb_analyses

_POLITE_COPULA = {plain: polite for polite, forms in COPULAS.items() for plain in forms}
_COPULA = re.compile(f"(?:{'|'.join(_POLITE_COPULA)})\\Z")
_WISH = re.compile(r"(?<=[てで])(?:ほしい|欲しい|もらいたい|いただきたい|頂きたい)\Z")
_ABSENCE = re.compile(r"(?:な|無)(い|かった)\Z")
# Adjectives to the dictionary, but negatives to a writer: 仕方ない is 仕方ありません.
_NOUN_AND_NAI = ("仕方", "しかた", "申し訳", "違い", "相違", "しょうが")
# And the other way round: もったいない is not もったいありません.
_ADJECTIVE_IN_NAI = re.compile(
    r"(?:もったい|勿体|みっとも|とんでも|だらし|[味呆何]気|[素そ]っ[気け]|あっけ|つまら|くだら|下ら|物足り)"
    r"(?:な|無)(?:い|かった)\Z"
)
# Nobody can be invited to these, so their よう is a guess: できよう, 言えよう, あろう.
_INVOLUNTARY = {"有る", "出来る", "れる", "られる", "分かる", "得る"}


def to_polite(text: str, end: int, ending: Ending) -> list[Rewrite]:
    """Rewrites of the plain predicate that ends at `end`."""
    tail = max(0, end - 8)
    words = words_before(text, end)
    if not words:
        return []
    if ending.copula and (copula := _COPULA.search(text, tail, end)):
        return [Rewrite(copula.start(), end, _POLITE_COPULA[copula[0]])]
    if ending.particles == "か" and is_nominal(words_before(text, end + 1)[-2]):
        # のですか would put the writer's own question to the reader.
        forms = ("でしょう", "です") if text[end - 1] == "の" else ("です", "でしょう")
        return [Rewrite(end, end, form, dependable=False) for form in forms]
    if not ending.particles and (requests := _requests(text, end, words)):
        return requests
    if _ADJECTIVE_IN_NAI.search(text, tail, end):
        return [Rewrite(end, end, "です")]
    if (absence := _ABSENCE.search(text, tail, end)) and (
        negatives := _absences(text, absence, words)
    ):
        return negatives
    if _is_adjective(words):
        if text.endswith("かろう", 0, end):
            return [Rewrite(end - 3, end, "いでしょう")]
        if text.endswith("たろう", 0, end):
            return [Rewrite(end - 2, end, "でしょう")]
        return [Rewrite(end, end, "です")]
    analyses = verb_analyses(text, end, polite=False).analyses
    return [rewrite for analysis in analyses for rewrite in _verb(text, analysis, end)]


def _verb(text: str, analysis: VerbAnalysis, end: int) -> list[Rewrite]:
    verb, inflection = analysis.verb, analysis.inflection
    inflections = [inflection]
    if inflection is Inflection.VOLITIONAL:
        potential = verb.conjugation.startswith("下一段") and not verb.lemma.endswith(
            verb.base[-2:]
        )
        if verb.lemma in _INVOLUNTARY or (potential and verb.lemma[-1] != "る"):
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


def _is_adjective(words: list[Morpheme]) -> bool:
    """Whether the predicate takes です as it stands: 高い, 高かった, 調べたい, 来るらしい."""
    head = words[-2] if words[-1].conjugation == "助動詞-タ" and len(words) > 1 else words[-1]
    return head.conjugation in ("形容詞", "助動詞-タイ", "助動詞-ラシイ")


def _absences(text: str, absence: re.Match[str], words: list[Morpheme]) -> list[Rewrite]:
    """ない as the negative of ある, unlike the ない of 少ない or しない."""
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


def _requests(text: str, end: int, words: list[Morpheme]) -> list[Rewrite]:
    """A wish is usually a request to the reader, but 晴れてほしい is not."""
    if wish := _WISH.search(text, max(0, end - 8), end):
        start, request = wish.start(), "ください"
    elif text.endswith("されたい", 0, end) and words[-3:-2] and words[-3].lemma == "為る":
        start, request = end - 4, "してください"
    elif re.search(r"[ごお御]\w{1,4}(?:いただ|頂)きたい\Z", text[max(0, end - 12) : end]):
        start, request = end - (4 if text[end - 4] == "頂" else 6), "ください"
    else:
        return []
    return [Rewrite(start, end, request, dependable=False), Rewrite(end, end, "です", False)]
