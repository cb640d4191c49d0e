"""The rewrites of the predicate that ends a sentence, with the particles that follow it."""

from stylecheck.japanese.restyling import particles
from stylecheck.japanese.restyling.rewrites import Rewrite, doubtful
from stylecheck.japanese.restyling.to_copula import to_other_copula
from stylecheck.japanese.restyling.to_plain import to_plain
from stylecheck.japanese.restyling.to_polite import to_polite
from stylecheck.japanese.sentences.endings import TAIL, Ending, ending_of
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.goal import Goal


def predicate_rewrites(text: str, end: int, ending: Ending, goal: Goal) -> list[Rewrite]:
    """Return the rewrites of the ending that stops at `end`, or nothing if it needs none."""
    stop = end - len(ending.particles)
    if goal.style is Style.POLITE:
        return _polite(text, end, ending) if ending.style is Style.PLAIN else []
    if not goal.keeps_tone and (chatty := particles.chatty_particles(ending.particles)):
        return _without_particles(text, end, chatty, goal)
    if ending.style is Style.POLITE:
        rewrites = plain_rewrites(text, stop, goal)
        # 使えます？ asks politely, but 使える？ is chat.
        if not ending.particles and particles.is_marked_as_question(text, end):
            return [_with_ka(rewrite) for rewrite in rewrites]
        return rewrites
    if goal.style is not Style.PLAIN and ending.copula not in (None, goal.style):
        rewrites = to_other_copula(text, stop, ending)
        # である cannot ask, so いつ飲むんだ？ becomes いつ飲むのか？.
        if text.endswith("だ", 0, end) and particles.is_question(text, end):
            return [
                _with_ka(each._replace(text=each.text.removesuffix("である"))) for each in rewrites
            ]
        return rewrites
    return []


def plain_rewrites(text: str, end: int, goal: Goal) -> list[Rewrite]:
    """Return the plain forms of the polite predicate at `end`, which may close only a clause."""
    rewrites = to_plain(text, end, goal.style, goal.copula)
    return rewrites if goal.keeps_tone else [_spelt_out(rewrite) for rewrite in rewrites]


def _spelt_out(rewrite: Rewrite) -> Rewrite:
    """動いてます passes in polite prose, but 動いてる is speech, so it becomes 動いている."""
    if rewrite.analysis and rewrite.analysis[0].lemma == "てる":
        return rewrite._replace(text=f"{rewrite.text[0]}い{rewrite.text[1:]}")
    return rewrite


def _polite(text: str, end: int, ending: Ending) -> list[Rewrite]:
    if ending.particles or not particles.is_question(text, end):
        return to_polite(text, end - len(ending.particles), ending)
    statements = to_polite(text[:end] + "か", end, ending._replace(particles="か"))
    return [
        question for each in statements for question in particles.as_polite_question(text, each)
    ]


def _with_ka(rewrite: Rewrite) -> Rewrite:
    return rewrite._replace(text=rewrite.text.removesuffix("か") + "か", dependable=False)


def _without_particles(text: str, end: int, chatty: str, goal: Goal) -> list[Rewrite]:
    """Rewrite the sentence as if it had no ね or よ, and take those out."""
    bare = text[: end - len(chatty)]
    ending = ending_of(bare[-TAIL:])
    if ending is None:
        return []
    stop = len(bare) - len(ending.particles)
    rewrites = predicate_rewrites(bare + "。", len(bare), ending, goal) or doubtful(stop, stop, "")
    rewrites = [
        each._replace(end=end, text=each.text + bare[each.end :], dependable=False)
        for each in rewrites
    ]
    if particles.is_marked_as_question(text, end) and not ending.particles:
        return [particles.as_tag_question(text, each) for each in rewrites]
    return rewrites
