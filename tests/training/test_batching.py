import numpy as np

from stylecheck_training.batching import length_batches


def test_batches_hold_every_example_once_with_little_padding():
    rng = np.random.default_rng(0)
    lengths = [*rng.integers(1, 40, size=3000).tolist(), 500]
    batches = length_batches(lengths, 256, rng)
    padded = [len(batch) * max(lengths[index] for index in batch) for batch in batches]
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    assert [size for size in padded if size > 256] == [500]
    assert sum(padded) < 1.02 * sum(lengths)
    assert batches != length_batches(lengths, 256, rng)
