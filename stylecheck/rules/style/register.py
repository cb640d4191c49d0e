"""Chat, slang or dialect in a formal document."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING
from zlib import crc32

from stylecheck.document.document import Document
from stylecheck.document.sentences import Sentence
from stylecheck.findings import Finding, Severity
from stylecheck.formats.blocks import Scope
from stylecheck.models.style_screen import load_screen
from stylecheck.rules.rule import Rule

if TYPE_CHECKING:
    from stylecheck.models.style_encoder import Reading
    from stylecheck.rewriting.register import Formalizer

CASUAL_PROBABILITY = 0.75
"""From which a sentence is reported."""
SHORT_DOCUMENT = 40
"""In sentences."""

# A document in which fewer sentences than this are casual is formal, without a look at the rest.
_RARE = 0.03
_SAMPLE = 48
# A hint that cannot point at a word is of no use to a writer.
_LEAST_BLAME = 0.1
_MOST_WORDS_NAMED = 3

_ENGLISH_WORD = re.compile(r"[A-Za-z]+")
_JAPANESE = re.compile(r"[^\W\x00-\x7f]")
_HIRAGANA = re.compile(r"[ぁ-ん]+")


class _Notes:
    """What is known of a sentence so far. An editor's next keystroke inherits it."""

    __slots__ = ("peak", "reading", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.peak: int | None = None
        self.reading: Reading | None = None


def check(document: Document) -> Iterator[Finding]:
    sentences = document.sentences_for(RULE.name)
    notes = [document.memo.call(_Notes, sentence.text) for sentence in sentences]
    screen = load_screen(document.settings.model_dir)
    unscreened = [each for each in notes if each.peak is None]
    for each, peak in zip(unscreened, screen.peaks([n.text for n in unscreened]), strict=True):
        each.peak = peak
    threshold = screen.lax if len(notes) <= SHORT_DOCUMENT else screen.strict
    suspects = [
        index
        for index, each in enumerate(notes)
        if each.peak and each.peak >= threshold and _is_japanese_prose(sentences[index])
    ]
    readings = _read(document, [notes[index] for index in suspects])
    casual = {
        index: reading
        for index, reading in zip(suspects, readings, strict=True)
        if reading.casual >= CASUAL_PROBABILITY
        and max(reading.blame) >= _LEAST_BLAME
        and not _is_a_title(sentences[index], reading)
    }
    if not casual or _is_casual(document, notes, set(casual)):
        return
    from stylecheck.rewriting.register import Formalizer

    formalizer, reported = Formalizer(document), 0
    for index, reading in casual.items():
        # An aside is read twice: alone, and as part of its sentence.
        if (finding := _finding(sentences[index], reading, formalizer)).start >= reported:
            reported = finding.end
            yield finding


def _read(document: Document, notes: list[_Notes]) -> "list[Reading]":
    if unread := [each for each in notes if each.reading is None]:
        from stylecheck.models.style_encoder import StyleEncoder

        readings = StyleEncoder(document.settings.model_dir).read([each.text for each in unread])
        for each, reading in zip(unread, readings, strict=True):
            each.reading = reading
    return [each.reading for each in notes if each.reading]


def _is_japanese_prose(sentence: Sentence) -> bool:
    """Not English that mentions a kana, nor a word's reading in an index (いんすう)."""
    text = sentence.text
    is_english = len(_ENGLISH_WORD.findall(text)) > max(len(_JAPANESE.findall(text)), 2)
    return not is_english and (sentence.scope is Scope.BODY or not _HIRAGANA.fullmatch(text))


def _is_a_title(sentence: Sentence, reading: "Reading") -> bool:
    """Whether the words belong to a link, whose text is mostly someone else's title."""
    ends = sentence.normalized.ends
    labels = (sentence.block.label_around(ends[reading.range_of(c)[1] - 1]) for c in reading.causes)
    return all(label and label.link for label in labels)


def _is_casual(document: Document, notes: list[_Notes], casual: set[int]) -> bool:
    """Whether the rest of the document, one casual sentence apart, leans the same way."""
    if len(casual) < _RARE * len(notes):
        return False
    rest = [each for index, each in enumerate(notes) if index not in casual]
    # Chosen by their text and not their place, so that a new sentence does not change the sample.
    sample = sorted(rest, key=lambda each: crc32(each.text.encode(errors="replace")))[:_SAMPLE]
    leanings = [reading.informal for reading in _read(document, sample)]
    informal = len(casual) - 1 + len(rest) * sum(leanings) / max(len(leanings), 1)
    # Two slips may befall a short notice, but a long text with one in five is casual by choice.
    limit = min(0.12 + 1.5 / len(notes), 0.35)
    return informal >= limit * (len(notes) - 1)


def _finding(sentence: Sentence, reading: "Reading", formalizer: "Formalizer") -> Finding:
    text = sentence.text
    ranges = [reading.range_of(cause) for cause in reading.causes]
    first, last = ranges[0][0], ranges[-1][1]
    words = "".join(f"「{text[start:end]}」" for start, end in ranges[:_MOST_WORDS_NAMED])
    message = f"{words}は{reading.leaning.label}に寄っていて、文書のほかの文から浮いています。"
    if fix := formalizer.fix(sentence, first, last):
        message += f"「{fix.replacement}」に直せます。" if fix.replacement else "削ると整います。"
    start, end = sentence.source_range_of(first, last)
    return Finding(RULE.name, Severity.HINT, start, end, message, text, (fix,) if fix else ())


RULE = Rule(
    name="register",
    summary="A sentence leans toward chat, net slang or dialect in a formal document.",
    reason="めっちゃ便利です is polite by its ending, and still out of place in a manual.",
    wrong="設定は自動で保存されます。検索もできるので、めっちゃ便利です。詳細は次の章で説明します。\n",
    right="設定は自動で保存されます。検索もできるので、とても便利です。詳細は次の章で説明します。\n",
    check=check,
)
