"""Sentences made from a list of the words that go with each verb."""

from collections.abc import Iterator
from itertools import cycle, islice

from stylecheck.text.errors import StylecheckError
from stylecheck_training.corpora.dataset import Source
from stylecheck_training.corpora.sources import read_lines

_NO_PARTICLE = "-"
_SENTENCES_EACH = 4
# These go with any verb. Without them, the reader would trust a collocation only when it is alone.
_OPENINGS = (
    *("", "今年も", "結局、", "その後、", "この場合は", "", "先日、", "今回は", "そのため"),
    *("午後には", "ここでは", "", "翌日、", "いつものように", "最近は", "予想に反して", "やはり"),
)


class Collocations(Source):
    """A line of the file is a verb, a particle, and the words before it: 湿る が 畳 空気."""

    def sentences(self) -> Iterator[tuple[str, Source]]:
        openings = cycle(_OPENINGS)
        for line in read_lines(self.path):
            match line.partition("#")[0].split():
                case []:
                    pass
                case [verb, particle, *words] if words:
                    for word in words:
                        phrase = word + particle.removeprefix(_NO_PARTICLE) + verb
                        for opening in islice(openings, _SENTENCES_EACH):
                            yield f"{opening}{phrase}。", self
                case _:
                    raise StylecheckError(
                        f"{self.path}: {line!r} is not a verb, a particle and some words"
                    )
