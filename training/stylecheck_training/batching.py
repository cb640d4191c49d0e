"""Batches of similar lengths, so that little arithmetic is spent on padding."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor


def length_batches(
    lengths: Sequence[int], batch_tokens: int, rng: np.random.Generator | None = None
) -> list[list[int]]:
    """Every index once, in batches of at most `batch_tokens` when padded.

    With `rng`, both the members of a batch and the order of batches are shuffled.
    """
    order = rng.permutation(len(lengths)) if rng else np.arange(len(lengths))
    batches: list[list[int]] = []
    for index in order[np.argsort(np.asarray(lengths)[order], kind="stable")].tolist():
        if not batches or (len(batches[-1]) + 1) * lengths[index] > batch_tokens:
            batches.append([])
        batches[-1].append(index)
    return [batches[index] for index in rng.permutation(len(batches))] if rng else batches


def pad(rows: Sequence[Sequence[int]], device: torch.device, filler: int = 0) -> Tensor:
    """Make a tensor of (rows, longest row) by filling the shorter rows on the right."""
    padded = np.full((len(rows), max(map(len, rows))), filler, dtype=np.int64)
    for index, row in enumerate(rows):
        padded[index, : len(row)] = row
    return torch.from_numpy(padded).to(device)
