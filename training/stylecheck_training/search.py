"""Beam search over a whole batch, for any model that predicts a token from those before it."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

State = tuple[Tensor, ...]
"""Whatever a model carries between tokens. The first dimension of each tensor is the row."""

Advance = Callable[[Tensor, State], tuple[Tensor, State]]
"""From each row's last token (rows,) to log-probabilities (rows, vocabulary) and the new state."""


class Hypothesis(NamedTuple):
    tokens: list[int]
    """These leave out the first token and the end token."""
    score: float


@torch.no_grad()
def beam_search(
    advance: Advance,
    first: Tensor,
    state: State,
    *,
    end: int,
    beam: int,
    max_length: int,
    length_penalty: float = 0.0,
) -> list[list[Hypothesis]]:
    """Up to `beam` hypotheses for each row, best first. A beam of one is greedy search.

    A score is the log-probability over `length ** length_penalty`, the end token counted.
    A hypothesis that reaches `max_length` tokens is cut there.
    """
    finished: list[list[Hypothesis]] = [[] for _ in first]
    inputs = list(range(len(first)))  # Those still being searched.
    history = first[:, None]  # (inputs * width, tokens so far)
    scores = torch.zeros(len(first), 1, device=first.device)  # (inputs, width)
    for length in range(1, max_length + 1):
        log_probabilities, state = advance(history[:, -1], state)
        width, vocabulary = scores.shape[1], log_probabilities.shape[1]
        totals = (scores.view(-1, 1) + log_probabilities.float()).view(len(inputs), -1)
        # Twice the beam, so that a full beam goes on however many of them end here.
        totals, choices = totals.topk(min(2 * beam, totals.shape[1]))
        offsets = torch.arange(len(inputs), device=first.device)[:, None] * width
        parents, tokens = offsets + choices // vocabulary, choices % vocabulary
        divisor = length**length_penalty

        ending = ((tokens == end) | (length == max_length)) & totals.isfinite()
        for row, column in ending[:, :beam].nonzero().tolist():
            words = history[parents[row, column], 1:].tolist()
            if (token := int(tokens[row, column])) != end:
                words.append(token)
            found = finished[inputs[row]]
            found.append(Hypothesis(words, float(totals[row, column]) / divisor))
            found.sort(key=lambda hypothesis: -hypothesis.score)
            del found[beam:]

        totals = totals.masked_fill(tokens == end, -torch.inf)
        scores, columns = totals.topk(min(beam, totals.shape[1]))
        going = [
            row
            for row, best in enumerate((scores[:, 0] / divisor).tolist())
            if len(finished[inputs[row]]) < beam or best > finished[inputs[row]][-1].score
        ]
        if not going:
            break
        inputs, scores = [inputs[row] for row in going], scores[going]
        rows = parents.gather(1, columns)[going].flatten()
        history = torch.cat([history[rows], tokens.gather(1, columns)[going].view(-1, 1)], dim=1)
        state = tuple(tensor[rows] for tensor in state)
    return finished


def forbid_repeats(log_probabilities: Tensor, prefixes: Tensor, size: int) -> None:
    """Rule out, in place, each token that would end a run of `size` already in its row's prefix."""
    if prefixes.shape[1] < size:
        return
    runs = prefixes.unfold(1, size, 1)  # (rows, runs, size)
    rows, starts = (runs[:, :, :-1] == runs[:, -1:, 1:]).all(-1).nonzero(as_tuple=True)
    log_probabilities[rows, runs[rows, starts, -1]] = -torch.inf
