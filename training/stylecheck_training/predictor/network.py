"""The paper's network (embedding, two LSTM layers, linear), asked for the verb that comes next."""

import torch
from pydantic import PositiveInt
from torch import Tensor, nn

from stylecheck.models.predictor_input import CLAUSE_WORDS, ENDINGS, LSTM_WORDS, UNKNOWN
from stylecheck_training.config import Section, Share
from stylecheck_training.predictor.clause import ClauseReader
from stylecheck_training.predictor.lexicon import Lexicon

LAYERS = 2


class Shape(Section):
    embedding: PositiveInt = 96
    hidden: PositiveInt = 200
    features: PositiveInt = 32_000
    """The most words, classes and characters to know."""
    verbs: PositiveInt = 3_000
    dropout: Share = 0.1


def lstm(embedding: int, hidden: int) -> nn.LSTM:
    """The forget gates start open, so that a noun reaches the verb from the first step."""
    layers = nn.LSTM(embedding, hidden, LAYERS, batch_first=True)
    for layer in range(LAYERS):
        nn.init.ones_(getattr(layers, f"bias_hh_l{layer}")[hidden : 2 * hidden])
    return layers


class Calibration(nn.Module):
    """Weighs the network's opinion of a reading against the other evidence."""

    def __init__(self) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.tensor([1.0, 0.0, 0.0, -5.0]))
        self.log_floors = nn.Parameter(torch.tensor([-6.0, -1.5]))

    def forward(
        self, logits: Tensor, shares: Tensor, frequencies: Tensor, verbs: Tensor, traits: Tensor
    ) -> Tensor:
        kana, first = traits[..., 0], traits[..., 1]
        # A writer may put any verb in kana, however seldom the corpus does.
        spelled = (shares + self.log_floors[kana.long()].exp()).log()
        evidence = logits, frequencies, first, (verbs == UNKNOWN).float()
        return spelled + (torch.stack(evidence, dim=-1) * self.weights).sum(-1)


class Predictor(nn.Module):
    shares: Tensor
    """For each spelling, the share of its lexeme's uses that are spelled so."""
    frequencies: Tensor
    """The logarithm of each verb's count."""
    clause: ClauseReader | None

    def __init__(self, lexicon: Lexicon, embedding: int, hidden: int, dropout: float = 0) -> None:
        super().__init__()
        self.words = nn.EmbeddingBag(len(lexicon.features), embedding, mode="sum")
        self.lstm = lstm(embedding, hidden)
        # Added after the LSTM, so that what 通いました teaches about nouns holds for 通った too.
        self.endings = nn.Embedding(len(ENDINGS), hidden)
        self.verbs = nn.Linear(hidden, len(lexicon.verbs))
        self.dropout = nn.Dropout(dropout)
        self.calibration = Calibration()
        self.clause = None
        self.register_buffer("shares", torch.zeros(len(lexicon.spellings)))
        self.register_buffer("frequencies", torch.zeros(len(lexicon.verbs)))
        nn.init.normal_(self.words.weight, std=0.05)
        nn.init.zeros_(self.endings.weight)

    @property
    def words_read(self) -> int:
        return CLAUSE_WORDS if self.clause else LSTM_WORDS

    def calibrated(self) -> list[nn.Parameter]:
        """The few weights that calibration fits, and that training leaves alone."""
        return [*self.calibration.parameters(), *([self.clause.trust] if self.clause else [])]

    def follow_mecab(self) -> None:
        """Always take the first reading, as the grammar would with no predictor."""
        self.calibration.weights.data = torch.tensor([0.0, 0.0, 50.0, 0.0])
        self.clause = None

    def forward(self, words: Tensor, endings: Tensor) -> Tensor:
        """From (rows, words, 4) and (rows,) to the LSTM's logits (rows, verbs)."""
        words = words[:, -LSTM_WORDS:]
        embedded = self.words(words.flatten(0, 1)).unflatten(0, words.shape[:2])
        logits: Tensor = self.verbs(self.state(embedded, endings))
        return logits

    def state(self, embedded: Tensor, endings: Tensor) -> Tensor:
        states, _ = self.lstm(self.dropout(embedded))
        state: Tensor = self.dropout(states[:, -1] + self.endings(endings))
        return state

    def clause_evidence(self, words: Tensor, endings: Tensor, verbs: Tensor) -> Tensor:
        """The clause reader's opinion of each reading, as (rows, readings)."""
        if self.clause is None:
            return torch.zeros_like(verbs, dtype=torch.float)
        return self.clause.evidence(words, endings, verbs)

    def scores(
        self, logits: Tensor, clause: Tensor, verbs: Tensor, spellings: Tensor, traits: Tensor
    ) -> Tensor:
        """Weigh all the evidence. Each argument is (rows, readings), and `traits` holds two."""
        evidence = self.shares[spellings], self.frequencies[verbs], verbs, traits
        scores: Tensor = self.calibration(logits, *evidence)
        return scores + self.clause.trust * clause if self.clause else scores
