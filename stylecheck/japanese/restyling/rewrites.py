"""What the grammar proposes for one place in a sentence."""

from typing import NamedTuple

from stylecheck.japanese.words.last_words import words_before
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.text.edits import Edit


class Rewrite(NamedTuple):
    """New text for a range of a normalised sentence."""

    start: int
    end: int
    text: str
    dependable: bool = True
    """This is false where the tone changes (ください → ほしい), where the result is clumsy
    (望ましいです), and where the words may have been misread."""
    analysis: tuple[Morpheme, ...] = ()
    """These are the words that the predicate was taken to be. They tell homographs apart."""

    @property
    def edit(self) -> Edit:
        return Edit(self.start, self.end, self.text)


def doubtful(start: int, end: int, *texts: str) -> list[Rewrite]:
    """Return one rewrite of a range for each text. A writer has to look at all of them."""
    return [Rewrite(start, end, text, dependable=False) for text in texts]


def is_contracted_no(text: str, end: int) -> bool:
    """Whether the ん before `end` is の, as in 行くんです but not ごはんです."""
    if not text.endswith("ん", 0, end):
        return False
    return any(w.end == end and w.subpos == "準体助詞" for w in words_before(text, end + 2))


def predicate_start(text: str, start: int, end: int) -> int:
    """Widen an ending to a word that a writer recognises: れる to される, です to 高いです."""
    words = [word for word in words_before(text, end) if word.start <= start]
    while len(words) > 1 and _leans_on(words[-1], words[-2]):
        words.pop()
    return min(start, words[-1].start) if words else start


def _leans_on(word: Morpheme, previous: Morpheme) -> bool:
    if not previous.conjugation and previous.subpos != "接続助詞":
        return False
    if previous.subpos == "接続助詞":
        return previous.surface in ("て", "で") and word.subpos == "非自立可能"
    return word.pos in ("助動詞", "接尾辞") or word.subpos == "接続助詞"
