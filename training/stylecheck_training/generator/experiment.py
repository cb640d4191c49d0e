"""Train the paper's generator, and class its rewrites as the paper does."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

from pydantic import PositiveInt

from stylecheck import convert
from stylecheck.japanese.words.morphology import tokenize
from stylecheck.text.errors import StylecheckError
from stylecheck_training.config import Experiment
from stylecheck_training.corpora.dataset import Source, sentences_in
from stylecheck_training.generator.network import SPECIALS, UNKNOWN, Generator, NextToken
from stylecheck_training.generator.tokens import (
    plain_tokens,
    up_to_last_content_word,
    without_ending,
)
from stylecheck_training.loop import fit
from stylecheck_training.predictor.pairs import Pair, read_pairs
from stylecheck_training.runs import Run

_VOCABULARY = "vocabulary.json"
_DEV_SENTENCES = 300


class Config(Experiment):
    sources: list[Source]
    sentences: PositiveInt = 26_366
    """The most plain sentences to train on."""
    vocabulary: PositiveInt = 8000
    width: PositiveInt = 200
    beam: PositiveInt = 10


def train(config: Config, run: Run) -> None:
    sentences = _plain(config, "train", config.sentences)
    counts = Counter(token for sentence in sentences for token in sentence)
    common = (token for token, _ in counts.most_common(config.vocabulary))
    vocabulary = list(dict.fromkeys([*SPECIALS, *common]))
    run.pin_json(_VOCABULARY, vocabulary)
    ids = {token: index for index, token in enumerate(vocabulary)}
    splits = (
        [[ids.get(token, UNKNOWN) for token in sentence] for sentence in split]
        for split in (sentences, _plain(config, "dev", _DEV_SENTENCES))
    )
    fit(NextToken(Generator(len(vocabulary), config.width), *splits), config, run)


def evaluate(run: Run, data: Sequence[Path]) -> Mapping[str, object]:
    """Only pairs toward the plain style count, as the method goes one way."""
    if not data:
        raise StylecheckError("give DATA: JSON lines with source, to and reference")
    config, vocabulary = run.config(Config), run.read_json(_VOCABULARY)
    ids = {token: index for index, token in enumerate(vocabulary)}
    network = Generator(len(vocabulary), config.width)
    run.load_weights(network)

    def rewrite(sentence: str) -> str:
        kept, tokens = without_ending(sentence)
        ending = network.complete([ids.get(token, UNKNOWN) for token in tokens], config.beam)
        stop = "。" if sentence.endswith("。") else ""
        return kept + "".join(vocabulary[token] for token in ending) + stop

    figures = {}
    for path in data:
        pairs = [pair for pair in read_pairs(path) if pair.to == "plain"]
        started = time.perf_counter()
        outputs = [rewrite(pair.source) for pair in pairs]
        speed = round(len(pairs) / (time.perf_counter() - started)) if pairs else 0
        tally = Counter({"sentences": len(pairs), "right": 0, "meaning-changed": 0, "broken": 0})
        tally.update(map(verdict, pairs, outputs))
        figures[str(path)] = {**tally, "sentences-per-second": speed}
    return figures


def verdict(pair: Pair, output: str) -> str:
    if pair.accepts(output):
        return "right"
    well_formed = _continues_the_word(pair.source, output) and _survives_round_trip(output)
    return "meaning-changed" if well_formed else "broken"


def _continues_the_word(source: str, output: str) -> bool:
    """Whether the word at the cut is still of its class: the 云 of 云した is a verb no more."""
    kept = {(word.start, word.pos) for word in up_to_last_content_word(source)[-1:]}
    return kept <= {(word.start, word.pos) for word in tokenize(output)}


def _survives_round_trip(output: str) -> bool:
    """The grammar makes any real plain ending polite and brings it back, but not 走た."""
    polite = convert(output, to="polite")
    return polite != output and any(
        convert(polite, to=style) == convert(output, to=style) for style in ("da", "dearu")
    )


def _plain(config: Config, split: str, limit: int) -> list[list[str]]:
    sentences = (text for text, _ in sentences_in(config.sources, split) if text.endswith("。"))
    return list(islice(filter(None, map(plain_tokens, sentences)), limit))
