"""Says why a sentence was judged as it was, for `stylecheck explain` and the editor's hover."""

from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.last_words import words_before
from stylecheck.japanese.words.morphology import Morpheme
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
    """This is the verb that the ending was taken to be, if it had to be conjugated."""
    probability: float
    safe: bool


class Explanation(NamedTuple):
    verdict: str
    """This Japanese sentence says which style the sentence was taken to be in."""
    ending: str
    words: list[Morpheme]
    """These are the words of the ending."""
    target: Style | None
    alternatives: list[Alternative]
    """These are the rewrites in the other style, and the best comes first."""
    style_scores: list[tuple[str, float]]
    """These are the style vector's Japanese labels for the sentence, the likeliest first."""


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
        analysis = candidate.predicate.analysis if candidate.predicate else ()
        alternatives.append(
            Alternative(
                apply_edits(text, candidate.changes),
                proposal.ending_after(text, candidate),
                analysis[0].lemma if analysis else "",
                candidate.probability,
                is_safe(sentence, proposal, candidate),
            )
        )
    words = [word for word in words_before(text, proposal.end) if word.end > proposal.start]
    # Show the verb as the predictor takes it, where that is not MeCab's first choice.
    for best in proposal.candidates[:1]:
        verb = best.predicate
        if verb and verb.analysis:
            words = [word for word in words if word.end <= verb.start] + list(verb.analysis)
    verdict = _VERDICTS[ending.certainty].format(ending.style.label)
    predicate = text[proposal.start : proposal.end]
    return Explanation(verdict, predicate, words, target, alternatives, scores)
