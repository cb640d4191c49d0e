"""A language model of plain sentences, and its loss."""

from collections.abc import Iterator, Mapping

import torch
from torch import Tensor, nn

from stylecheck_training.batching import length_batches, pad
from stylecheck_training.predictor.network import lstm
from stylecheck_training.search import State, beam_search
from stylecheck_training.task import Step, Task, Update

SPECIALS = ("<pad>", "<unknown>", "<start>", "。")
PAD, UNKNOWN, START, FULL_STOP = range(len(SPECIALS))
_LONGEST_ENDING = 12


class Generator(nn.Module):
    def __init__(self, vocabulary: int, width: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, width)
        self.lstm = lstm(width, width)
        self.output = nn.Linear(width, vocabulary)

    def loss(self, sentences: list[list[int]], device: torch.device) -> Tensor:
        tokens = pad([[START, *sentence] for sentence in sentences], device, PAD)
        states, _ = self.lstm(self.embedding(tokens[:, :-1]))
        logits = self.output(states).flatten(0, 1)
        return nn.functional.cross_entropy(logits, tokens[:, 1:].flatten(), ignore_index=PAD)

    @torch.no_grad()
    def complete(self, prefix: list[int], beam: int) -> list[int]:
        """The likeliest tokens from here to a full stop."""
        tokens = torch.tensor([[START, *prefix]])
        state: State = (torch.zeros(1, self.lstm.num_layers, self.lstm.hidden_size),) * 2
        if prefix:
            state = self._read(tokens[:, :-1], state)[1]
        [found] = beam_search(
            self._advance,
            tokens[:, -1],
            state,
            end=FULL_STOP,
            beam=beam,
            max_length=_LONGEST_ENDING,
        )
        return found[0].tokens

    def _read(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        memory = tuple(part.transpose(0, 1).contiguous() for part in state)
        states, memory = self.lstm(self.embedding(tokens), memory)
        return states[:, -1], tuple(part.transpose(0, 1) for part in memory)

    def _advance(self, last: Tensor, state: State) -> tuple[Tensor, State]:
        hidden, state = self._read(last[:, None], state)
        log_probabilities = self.output(hidden).log_softmax(1)
        log_probabilities[:, :FULL_STOP] = -torch.inf
        return log_probabilities, state


class NextToken(Task):
    network: Generator

    def __init__(self, network: Generator, train: list[list[int]], dev: list[list[int]]) -> None:
        super().__init__(network, [len(sentence) for sentence in train])
        self.train, self.dev = train, dev

    def updates(self, step: Step) -> Iterator[Update]:
        yield Update(self.network.loss([self.train[i] for i in step.examples], step.device))

    def validate(self, device: torch.device) -> Mapping[str, float]:
        lengths = [len(sentence) for sentence in self.dev]
        total = sum(
            self.network.loss([self.dev[i] for i in batch], device).item()
            * sum(lengths[i] for i in batch)
            for batch in length_batches(lengths, 2048)
        )
        return {"loss": total / sum(lengths)} if lengths else {}
