"""Transfer Strength and Content Preservation, as the paper defines them."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer
from torch import Tensor, nn

from stylecheck_training.adnet.data import Words
from stylecheck_training.adnet.vocabulary import PAD, UNKNOWN, Vocabulary, commonest
from stylecheck_training.batching import length_batches, pad

Scores = NDArray[np.float64]

_CPU = torch.device("cpu")
_CLASSIFIER_WORDS = 12_000
_CLASSIFIER_SIZE = 64
_FEWEST_CLASSIFIER_TOKENS = 60_000
_WORD_VECTOR_SIZE = 100
_WINDOW = 5


class StyleClassifier(nn.Module):
    """An LSTM that learns the styles from the training sentences, apart from ADNet."""

    def __init__(self, corpora: Sequence[list[Words]]) -> None:
        super().__init__()
        self.vocabulary = Vocabulary(commonest(chain(*corpora), _CLASSIFIER_WORDS))
        self.embedding = nn.Embedding(len(self.vocabulary), _CLASSIFIER_SIZE)
        self.embedding.weight.data *= 0.1
        self.lstm = nn.LSTM(_CLASSIFIER_SIZE, _CLASSIFIER_SIZE, batch_first=True)
        self.to_style = nn.Linear(_CLASSIFIER_SIZE, len(corpora))
        self._fit(corpora)

    def forward(self, sentences: Sequence[Words]) -> Tensor:
        ids = pad([self.vocabulary.ids(words) or [UNKNOWN] for words in sentences], _CPU)
        states, _ = self.lstm(self.embedding(ids))
        logits: Tensor = self.to_style(states[torch.arange(len(ids)), (ids != PAD).sum(1) - 1])
        return logits

    @torch.no_grad()
    def agrees(self, sentences: Sequence[Words], styles: Sequence[int]) -> Scores:
        return (self(sentences).argmax(1) == torch.tensor(styles)).double().numpy()  # type: ignore[no-any-return]

    def _fit(self, corpora: Sequence[list[Words]]) -> None:
        sentences = list(chain(*corpora))
        sizes = torch.tensor([len(corpus) for corpus in corpora])
        styles = torch.arange(len(corpora)).repeat_interleave(sizes)
        rng = np.random.default_rng(0)
        lengths = [len(words) for words in sentences]
        epochs = max(2, _FEWEST_CLASSIFIER_TOKENS // sum(lengths))
        batches = [batch for _ in range(epochs) for batch in length_batches(lengths, 1500, rng)]
        optimizer = torch.optim.Adam(self.parameters(), 5e-3, fused=True)
        schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, len(batches))
        for batch in batches:
            logits = self([sentences[index] for index in batch])
            # Weighted, so that the larger corpus is not the easier style to reach.
            loss = nn.functional.cross_entropy(logits, styles[batch], weight=1 / sizes)
            torch.autograd.backward(loss)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()


class WordVectors:
    """Vectors from the SVD of positive PMI (Levy and Goldberg, 2014), fitted apart from ADNet."""

    def __init__(self, sentences: Sequence[Words]) -> None:
        windows = [
            words[start : start + _WINDOW]
            for words in sentences
            for start in range(0, max(len(words) - 2, 1), 2)
        ]
        counter = CountVectorizer(analyzer=list, binary=True)
        occurrences = counter.fit_transform(windows)
        together = (occurrences.T @ occurrences).astype(float).tocoo()
        together.setdiag(0)
        together.eliminate_zeros()
        totals = np.asarray(together.sum(1)).ravel()
        smoothed = totals**0.75 / (totals**0.75).sum()
        ratios = together.data / (totals[together.row] * smoothed[together.col])
        together.data = np.log(ratios).clip(min=0)
        svd = TruncatedSVD(min(_WORD_VECTOR_SIZE, len(totals) - 1), n_iter=3, random_state=0)
        self.vectors = svd.fit_transform(together.tocsr()) / np.sqrt(svd.singular_values_)
        self.rows: dict[str, int] = counter.vocabulary_

    def similarities(self, sources: Sequence[Words], outputs: Sequence[Words]) -> Scores:
        """The cosine of each pair of sentences."""
        return np.array(
            [
                self._sentence(source) @ self._sentence(output)
                for source, output in zip(sources, outputs, strict=True)
            ]
        )

    def _sentence(self, words: Words) -> Scores:
        """The mean, maximum and minimum of each dimension, joined and scaled to length 1."""
        vectors = self.vectors[[self.rows[word] for word in words if word in self.rows]]
        if not vectors.any():
            return np.zeros(3 * self.vectors.shape[1])
        joined: Scores = np.concatenate([vectors.mean(0), vectors.max(0), vectors.min(0)])
        return joined / np.linalg.norm(joined)
