"""Which copula a plain rewrite takes: だ or である."""

from collections import Counter

from stylecheck.document import Document
from stylecheck.styles import Style


def copula_counts(document: Document) -> Counter[Style]:
    endings = (sentence.ending for sentence in document.sentences)
    return Counter(ending.copula for ending in endings if ending and ending.copula)


def preferred_copula(document: Document) -> Style:
    """The one that the document is set to, or else the one that it uses most."""
    if document.settings.style in (Style.DEARU, Style.DA):
        return document.settings.style
    counts = copula_counts(document)
    return Style.DA if counts[Style.DA] > counts[Style.DEARU] else Style.DEARU
