"""Chat, slang or dialect in a formal document."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING
from zlib import crc32

from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.rewriting.targets import Targets
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity

# The models need numpy and onnxruntime, which are slow to import, so they load on first use.
if TYPE_CHECKING:
    from stylecheck.models.style_encoder import Encoding

CASUAL_PROBABILITY = 0.75
"""A sentence is reported when the model finds it casual with at least this probability."""
SHORT_DOCUMENT = 40
"""A document of at most this many sentences can afford to have more of them encoded."""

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

    __slots__ = ("encoding", "peak", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.peak: int | None = None
        self.encoding: Encoding | None = None


def check(context: Context[Options]) -> Iterator[Report]:
    from stylecheck.models.style_screen import load_screen

    document, sentences = context.document, context.sentences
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
    encodings = _encode(document, [notes[index] for index in suspects])
    casual = {
        index: encoding
        for index, encoding in zip(suspects, encodings, strict=True)
        if encoding.casual >= CASUAL_PROBABILITY
        and max(encoding.blame) >= _LEAST_BLAME
        and not _is_a_title(sentences[index], encoding)
    }
    if not casual or _is_casual(document, notes, set(casual)):
        return
    reported = 0
    for index, encoding in casual.items():
        report = _report(sentences[index], encoding, context.targets)
        start, end = report.sentence.source_range_of(report.start, report.end)
        # An aside is read twice: alone, and as part of its sentence.
        if start >= reported:
            reported = end
            yield report


def _encode(document: Document, notes: list[_Notes]) -> "list[Encoding]":
    if new := [each for each in notes if each.encoding is None]:
        from stylecheck.models.style_encoder import StyleEncoder

        encodings = StyleEncoder(document.settings.model_dir).encode([each.text for each in new])
        for each, encoding in zip(new, encodings, strict=True):
            each.encoding = encoding
    return [each.encoding for each in notes if each.encoding]


def _is_japanese_prose(sentence: Sentence) -> bool:
    """Not English that mentions a kana, nor a word's encoding in an index (いんすう)."""
    text = sentence.text
    is_english = len(_ENGLISH_WORD.findall(text)) > max(len(_JAPANESE.findall(text)), 2)
    return not is_english and (sentence.scope is Scope.BODY or not _HIRAGANA.fullmatch(text))


def _is_a_title(sentence: Sentence, encoding: "Encoding") -> bool:
    """Whether the words belong to a link, whose text is mostly someone else's title."""
    return all(sentence.is_in_link(encoding.range_of(cause)[1] - 1) for cause in encoding.causes)


def _is_casual(document: Document, notes: list[_Notes], casual: set[int]) -> bool:
    """Whether the rest of the document, one casual sentence apart, leans the same way."""
    if len(casual) < _RARE * len(notes):
        return False
    rest = [each for index, each in enumerate(notes) if index not in casual]
    # Chosen by their text and not their place, so that a new sentence does not change the sample.
    sample = sorted(rest, key=lambda each: crc32(each.text.encode(errors="replace")))[:_SAMPLE]
    leanings = [encoding.informal for encoding in _encode(document, sample)]
    informal = len(casual) - 1 + len(rest) * sum(leanings) / max(len(leanings), 1)
    # Two slips may befall a short notice, but a long text with one in five is casual by choice.
    limit = min(0.12 + 1.5 / len(notes), 0.35)
    return informal >= limit * (len(notes) - 1)


def _report(sentence: Sentence, encoding: "Encoding", targets: Targets) -> Report:
    from stylecheck.rewriting.register import formal_suggestions

    text = sentence.text
    ranges = [encoding.range_of(cause) for cause in encoding.causes]
    first, last = ranges[0][0], ranges[-1][1]
    words = "".join(f"「{text[start:end]}」" for start, end in ranges[:_MOST_WORDS_NAMED])
    message = f"{words}は{encoding.leaning.label}に寄っていて、文書のほかの文から浮いています。"
    return Report(
        sentence, first, last, message, formal_suggestions(sentence, first, last, targets)
    )


_DETAILS = """
The rule looks no word up in a list, though its model learned much of what it knows from one.
[ADNet's style vector](../results/adnet.md) scores each sentence as 敬体, 常体, 話しかける調子,
くだけた話し言葉, ネットスラング, 関西弁 or 方言, and the sentence is reported when the last four
together reach 0.75. The hint underlines the words that the model blames and names the leaning.
`stylecheck explain` and an editor's hover show the scores.

- It leaves alone a mere ですね, けど or してます, quoted words, link text and code.
- A document that is casual throughout gets no hints, nor does a document of one sentence.
- Slang unlike any that it was trained on, and ordinary words used as slang (沼), can be missed.

Its fix is always unsafe. The decoder rewrites only the blamed words (あかん → いけない), and the
ending is then put in the document's style. It is offered only if the result is formal, stays close
in meaning, and keeps code, numbers, names, quotations and polarity. Words with no one meaning
(やばい, 草) get a hint without a fix.
"""

RULE = Rule(
    name="register",
    summary="A sentence leans toward chat, net slang or dialect in a formal document.",
    reason="めっちゃ便利です is polite by its ending, and still out of place in a manual.",
    wrong="設定は自動で保存されます。検索もできるので、めっちゃ便利です。詳細は次の章で説明します。\n",
    right="設定は自動で保存されます。検索もできるので、とても便利です。詳細は次の章で説明します。\n",
    details=_DETAILS,
    check=check,
    reads=None,
    gives_way_to=("spoken",),
    by_default=Severity.HINT,
    when_selected=Severity.HINT,
)
