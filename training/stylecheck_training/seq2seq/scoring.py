"""BLEU and perplexity, from one row of counts for each sentence so that rows can be resampled."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sacrebleu.metrics.bleu import BLEU

from stylecheck_training.bootstrap import Statistic
from stylecheck_training.seq2seq.model import Example, Seq2seq
from stylecheck_training.seq2seq.pairs import Pair

Rows = NDArray[np.float64]


class Measure(NamedTuple):
    rows: Rows
    statistic: Statistic

    @property
    def value(self) -> float:
        return self.statistic(self.rows)


def measure(
    model: Seq2seq, pairs: Sequence[Pair], examples: Sequence[Example], beam: int | None = None
) -> dict[str, Measure]:
    words = [len(example.target) - 1 for example in examples]
    surprisals = np.column_stack([model.surprisals(examples), words])
    measures = {"perplexity": Measure(surprisals, _perplexity)}
    if model.config.search.bleu:
        matches = ngram_matches(model.generate(examples, beam), [pair.target for pair in pairs])
        for order in range(1, 5):
            measures[f"bleu-{order}"] = Measure(matches, partial(bleu, order=order))
    return measures


def ngram_matches(outputs: Sequence[list[str]], references: Sequence[list[str]]) -> Rows:
    """Each row is the two lengths, the matched n-grams of four orders, and all n-grams."""
    metric = BLEU(tokenize="none", effective_order=True)
    scores = (
        metric.sentence_score(" ".join(output), [" ".join(reference)])
        for output, reference in zip(outputs, references, strict=True)
    )
    rows = [[each.sys_len, each.ref_len, *each.counts, *each.totals] for each in scores]
    return np.array(rows, dtype=np.float64)


def bleu(rows: Rows, order: int) -> float:
    length, reference_length, *ngrams = map(int, rows.sum(0))
    matched, total = ngrams[:order], ngrams[4 : 4 + order]
    return BLEU.compute_bleu(
        matched, total, length, reference_length, smooth_method="exp", max_ngram_order=order
    ).score


def _perplexity(rows: Rows) -> float:
    surprisal, words = rows.sum(0)
    return float(np.exp(surprisal / words))
