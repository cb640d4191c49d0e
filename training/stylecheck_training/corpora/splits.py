"""Which sentences are held back from training."""

from zlib import crc32

SPLITS = ("train", "dev", "test")


def split_of(sentence: str) -> str:
    """96% train, 2% dev and 2% test, by the text alone: a sentence never changes sides."""
    percentile = crc32(sentence.encode()) % 100
    return "dev" if percentile < 2 else "test" if percentile < 4 else "train"
