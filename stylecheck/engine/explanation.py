"""Why a sentence was judged as it was, for `stylecheck explain` and the editor's hover."""

from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.last_words import words_before
from stylecheck.japanese.morphology import Morpheme
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.rewriter import is_safe, proposal_for
from stylecheck.rewriting.targets import Targets
from stylecheck.text.edits import apply_edits

_VERDICTS = {
    Certainty.FIRM: "{}の文です。",
    Certainty.DEBATABLE: "{}の文ですが、混在とみなすかは意見が分かれるため、ヒントにとどめます。",
    Certainty.LOOSE: "{}の形ですが、どちらの文体でも使われるため、指摘しません。",
}
_NO_PREDICATE = "文体を決める述語がありません（体言止め、断片、あいさつなど）。"


class Alternative(NamedTuple):
    sentence: str
    ending: str
    lexeme: str
    """The verb that it takes the ending to be, if that was in doubt or needed conjugating."""
    probability: float
    safe: bool


class Explanation(NamedTuple):
    verdict: str
    """A Japanese sentence that says which style the sentence was taken to be in."""
    ending: str
    words: list[Morpheme]
    """The analysis of the ending."""
    target: Style | None
    alternatives: list[Alternative]
    """The rewrites in the other style, best first."""
    style_scores: list[tuple[str, float]]
    """What the style vector makes of the sentence: Japanese labels, likeliest first."""


def explain(targets: Targets, sentence: Sentence) -> Explanation:
    from stylecheck.models.style_encoder import style_scores

    ending, text = sentence.ending, sentence.text
    scores = style_scores(text, targets.document.settings.model_dir)
    if ending is None:
        return Explanation(_NO_PREDICATE, "", [], None, [], scores)
    target = Style.PLAIN if ending.style is Style.POLITE else Style.POLITE
    proposal = proposal_for(sentence, target, targets)
    alternatives = []
    for candidate in proposal.candidates:
        reading = candidate.rewrites[-1].analysis
        alternatives.append(
            Alternative(
                apply_edits(text, candidate.changes),
                proposal.ending_after(text, candidate),
                reading[0].lemma if reading else "",
                candidate.probability,
                is_safe(sentence, proposal, candidate),
            )
        )
    words = [word for word in words_before(text, proposal.end) if word.end > proposal.start]
    # Show the verb as the predictor reads it, where that is not MeCab's first choice.
    for best in proposal.candidates[:1]:
        verb = best.rewrites[-1]
        if verb.analysis:
            words = [word for word in words if word.end <= verb.start] + list(verb.analysis)
    verdict = _VERDICTS[ending.certainty].format(ending.style.label)
    predicate = text[proposal.start : proposal.end]
    return Explanation(verdict, predicate, words, target, alternatives, scores)
