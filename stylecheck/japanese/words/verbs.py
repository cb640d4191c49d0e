"""The verbs that a sentence's ending may belong to, given the words before it."""

from typing import NamedTuple

from stylecheck.japanese.words.homographs import (
    PATHS,
    VerbAnalysis,
    analysis_of,
    distinct,
    homographs_of,
)
from stylecheck.japanese.words.last_words import WINDOW, words_of
from stylecheck.japanese.words.morphology import analyses

# After て these are auxiliaries, whatever else the kana could spell: 書いている, 取っておきます.
_AUXILIARIES = {
    "いる": "居る",
    "ある": "有る",
    "おる": "居る",
    "おく": "置く",
    "いく": "行く",
    "くる": "来る",
    "みる": "見る",
    "しまう": "仕舞う",
}
# The て of these is part of a postposition, so a full verb may follow, as in 操作によっておきます.
_POSTPOSITIONS = ("によって", "において", "について", "をもって", "として", "に対して")
# These are so much commoner than their homographs (擦る, 綯う, 出切る) that there is no contest.
_UNRIVALLED = {
    "為る",
    "成る",
    "出来る",
    "れる",
    "られる",
    "せる",
    "させる",
    "てる",
    "致す",
    "御座る",
    "得る",
    "有り得る",
}
# Each of these is a particle, and also the first kana of common verbs.
_PARTICLE_OR_VERB = "はもがでと"


class VerbAnalyses(NamedTuple):
    start: int
    """Where the verb starts, which is the same in all of the analyses."""
    analyses: list[VerbAnalysis]


def verb_analyses(text: str, end: int, *, polite: bool) -> VerbAnalyses:
    """Every verb whose polite or plain form ends at `end`, with MeCab's own choice first."""
    window_start = max(0, end - WINDOW)
    window = text[window_start:end]
    likeliest = _likeliest(window, polite)
    if likeliest is None:
        return VerbAnalyses(end, [])

    start = window_start + likeliest.start
    candidates, settled = [likeliest], True
    if likeliest.verb.lemma not in _UNRIVALLED:
        candidates = distinct([likeliest, *homographs_of(text[start:end], polite)])
        settled = not _may_start_elsewhere(window, likeliest, polite)
    if _follows_te_form(text, start):
        candidates = _auxiliaries_among(candidates) or candidates
    return VerbAnalyses(start, [each._replace(start=start, settled=settled) for each in candidates])


def _likeliest(window: str, polite: bool) -> VerbAnalysis | None:
    """The verb of the first of MeCab's analyses that ends in a form that the table knows."""
    if analysis := analysis_of(window, words_of(window), polite):
        return analysis
    for path in analyses(window + "。", PATHS):
        if analysis := analysis_of(window, path[:-1], polite):
            return analysis
    return None


def _follows_te_form(text: str, start: int) -> bool:
    after_te = text.endswith(("て", "んで", "いで"), 0, start)
    return after_te and not text.endswith(_POSTPOSITIONS, 0, start)


def _auxiliaries_among(candidates: list[VerbAnalysis]) -> list[VerbAnalysis]:
    """The auxiliary, if there is one. 言う stays beside it, since 笑っていった may be 言った."""
    for analysis in candidates:
        if _AUXILIARIES.get(analysis.verb.base) == analysis.verb.lemma:
            return [analysis, *(each for each in candidates if each.verb.lemma == "言う")]
    return []


def _may_start_elsewhere(window: str, analysis: VerbAnalysis, polite: bool) -> bool:
    """Whether a verb that starts elsewhere is rewritten otherwise: 部屋にはいる is 入る or いる."""
    rewritten = window[: analysis.start] + analysis.written(polite=not polite)
    return any(
        window[:start] + other.written(polite=not polite) != rewritten
        for start in _other_starts(window, analysis.start)
        for other in homographs_of(window[start:], polite)
    )


def _other_starts(window: str, start: int) -> list[int]:
    """Where the verb starts if its first kana is a particle, or the particle before it is not."""
    pos_ending_at = {word.end: word.pos for word in words_of(window)}
    starts = []
    if window[start] in _PARTICLE_OR_VERB and start in pos_ending_at:
        stacked_particles = window[start - 1] in "にでと" and window[start] in "はも"
        if pos_ending_at[start] == "名詞" or stacked_particles:
            starts.append(start + 1)
    if pos_ending_at.get(start - 1) == "助詞" and window[start - 1] in _PARTICLE_OR_VERB:
        starts.append(start - 1)
    return starts
