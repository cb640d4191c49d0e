"""Train, evaluate and export the predictor."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import torch
from pydantic import Field

from stylecheck.models.predictor import probabilities
from stylecheck.text.errors import StylecheckError
from stylecheck_training.config import Experiment
from stylecheck_training.corpora.dataset import Source, sentences_in
from stylecheck_training.loop import fit
from stylecheck_training.predictor.calibration import FEWEST_CASES, calibrate, marks, scorer
from stylecheck_training.predictor.corpus import analyse
from stylecheck_training.predictor.examples import examples_of, verb_rates
from stylecheck_training.predictor.exported import read_predictor, write_predictor
from stylecheck_training.predictor.lexicon import Lexicon, build_lexicon
from stylecheck_training.predictor.network import Predictor, Shape
from stylecheck_training.predictor.pairs import read_pairs, score_pairs
from stylecheck_training.predictor.quiz import Case, cases_in
from stylecheck_training.predictor.start import learn_new_words, start_from_counts
from stylecheck_training.predictor.task import NextVerb
from stylecheck_training.processes import is_leader
from stylecheck_training.runs import Run

_LEXICON = "lexicon.json"
_SHAPE = "shape.json"
_MOST_CASES = 20_000


class Config(Experiment):
    sources: list[Source]
    start_from: Literal["shipped"] | Path | None = Field(None, union_mode="left_to_right")
    """To fine-tune: the shipped predictor, or a model-dir. Its shape and its verbs are kept."""
    network: Shape = Shape()


def train(config: Config, run: Run) -> None:
    shape = config.network
    corpus, dev = (analyse(sentences_in(config.sources, split)) for split in ("train", "dev"))
    if not len(corpus.verbs):
        raise StylecheckError("the sources hold no Japanese verbs to learn from")
    if config.start_from is None:
        lexicon = build_lexicon(corpus, shape.features, shape.verbs)
        network = Predictor(lexicon, shape.embedding, shape.hidden, shape.dropout)
        start_from_counts(network, corpus, lexicon)
    else:
        folder = None if config.start_from == "shipped" else config.start_from
        network, lexicon = read_predictor(folder, shape.dropout)
        lexicon = learn_new_words(network, corpus, lexicon, shape.features)
    run.pin_json(_LEXICON, lexicon._asdict())
    run.pin_json(_SHAPE, {"embedding": network.lstm.input_size, "hidden": network.lstm.hidden_size})

    examples, checks = (examples_of(c, lexicon, network.shares.numpy()) for c in (corpus, dev))
    fit(NextVerb(network, examples, checks, verb_rates(examples, lexicon)), config, run)
    if is_leader() and len(cases := _held_back(config.sources, "dev")) >= FEWEST_CASES:
        calibrate(network.cpu().eval(), lexicon, cases)
        run.save_weights(network)


def evaluate(run: Run, data: Sequence[Path]) -> Mapping[str, object]:
    """Scores the exported model, which is what users get. DATA are files of `pairs`."""
    network, lexicon = _trained(run)
    with TemporaryDirectory() as temporary:
        ranked, unranked = Path(temporary, "ranked"), Path(temporary, "unranked")
        write_predictor(network, lexicon, ranked)
        if not data:
            return _quiz(network, lexicon, ranked, run.config(Config).sources)
        network.calibration.follow_mecab()
        write_predictor(network, lexicon, unranked)
        models = {"grammar-alone": unranked, "with-predictor": ranked}
        return {
            str(path): {name: score_pairs(read_pairs(path), each) for name, each in models.items()}
            for path in data
        }


def export(run: Run, destination: Path) -> None:
    write_predictor(*_trained(run), destination)


def _trained(run: Run) -> tuple[Predictor, Lexicon]:
    lexicon = Lexicon(**run.read_json(_LEXICON))
    network = Predictor(lexicon, **run.read_json(_SHAPE))
    run.load_weights(network)
    return network, lexicon


def _held_back(sources: list[Source], split: str) -> list[Case]:
    sentences = (sentence for sentence, _ in sentences_in(sources, split))
    return list(islice(cases_in(sentences), _MOST_CASES))


def _quiz(
    network: Predictor, lexicon: Lexicon, model_dir: Path, sources: list[Source]
) -> dict[str, object]:
    cases = _held_back(sources, "test")
    if not cases:
        raise StylecheckError("no held-back sentence ends in a verb with homographs: give DATA")
    exported = [probabilities([case.question], model_dir)[0] for case in cases]
    with torch.no_grad():
        exact = scorer(network, lexicon, cases)().exp().tolist()
    gap = max(
        abs(first - second)
        for rows in zip(exported, exact, strict=True)
        for first, second in zip(*rows, strict=False)
    )
    return {"onnx": marks(cases, exported), "torch": marks(cases, exact), "largest-gap": gap}
