"""Which copula a plain rewrite takes: だ or である."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

from stylecheck.document.document import Document
from stylecheck.japanese.styles import Style

# 必要です and 雨でした take a copula, and 高いです does not.
_POLITE_COPULA = re.compile(r"(?<![いたん])で(?:す|した|しょう)\W*\Z")
_FEWEST, _SAMPLE = 4, 16
# である is never out of place in a document, and だ can be.
_DA_BELOW = 0.3


def copula_in_use(document: Document) -> Style | None:
    """The one that the document is set to, or else the one that it uses more."""
    if document.settings.style in (Style.DEARU, Style.DA):
        return document.settings.style
    counts = Counter(sentence.ending.copula for sentence in document.sentences if sentence.ending)
    if counts[Style.DA] == counts[Style.DEARU]:
        return None
    return Style.DA if counts[Style.DA] > counts[Style.DEARU] else Style.DEARU


def copula_for_conversion(document: Document) -> Style:
    """Where usage does not settle it, the style vectors of the sentences with です do."""
    if in_use := copula_in_use(document):
        return in_use
    polite = (s.text for s in document.sentences if s.ending and s.ending.style is Style.POLITE)
    texts = tuple(islice(filter(_POLITE_COPULA.search, polite), _SAMPLE))
    if len(texts) < _FEWEST:
        return Style.DEARU
    return document.memo.call(copula_by_style, texts, document.settings.model_dir)


def copula_by_style(sentences: tuple[str, ...], model_dir: Path | None) -> Style:
    from stylecheck.models.style_encoder import StyleEncoder

    readings = StyleEncoder(model_dir).read(sentences)
    dearu = sum(reading.dearu for reading in readings) / len(readings)
    return Style.DA if dearu < _DA_BELOW else Style.DEARU
