"""`stylecheck translate` and `stylecheck reply`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from stylecheck.text.errors import StylecheckError
from stylecheck_training.seq2seq.model import Seq2seq
from stylecheck_training.seq2seq.pairs import Pair
from stylecheck_training.seq2seq.vocabulary import UNKNOWN
from stylecheck_training.seq2seq.words import join, split


class Answer(NamedTuple):
    text: str
    unknown_words: list[str]
    """These are the input's words of which the network knows neither spelling nor lemma."""


def answer(folder: Path, sentences: Sequence[str]) -> list[Answer]:
    """Answer each sentence. An empty sentence gets an empty answer."""
    model = Seq2seq.load(folder)
    # Far past the lengths it was trained on, a Transformer drops or repeats whole clauses.
    limit = 2 * model.config.data.max_words
    pairs = {}
    for index, sentence in enumerate(sentences):
        words = split(sentence)
        if len(words) > limit:
            raise StylecheckError(
                f"sentence {index + 1} has {len(words)} words and this model reads "
                f"at most {limit}: split it"
            )
        if words:
            pairs[index] = Pair(sentence.strip(), words, target=[])
    examples = model.examples(list(pairs.values()))
    answers = [Answer("", [])] * len(sentences)
    for index, example, output in zip(pairs, examples, model.generate(examples), strict=True):
        known = zip(pairs[index].source, example.spellings, example.lemmas, strict=True)
        unknown = [word.spelling for word, spelling, lemma in known if spelling == lemma == UNKNOWN]
        answers[index] = Answer(join(output), list(dict.fromkeys(unknown)))
    return answers
