"""Chat, slang or dialect in a formal document."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.words.phrasebook import Level, Occurrence, Phrasebook, read_phrases
from stylecheck.models.style_alibis import is_ordinary
from stylecheck.models.style_input import Register
from stylecheck.models.style_screen import Screen, load_screen
from stylecheck.rewriting.phrases import own_phrases, suggestions_for
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.style import spoken

# The encoder needs numpy and onnxruntime, which are slow to import, so it loads on first use.
if TYPE_CHECKING:
    from stylecheck.models.style_encoder import Encoding

TABLE = Path(__file__).with_suffix(".tsv")

CASUAL_PROBABILITY = 0.75
"""The model's blame counts only in a sentence that it finds casual with this probability."""

# A document is friendly, or casual throughout, from these shares of informal sentences on.
_FRIENDLY, _CASUAL = 0.1, 0.3
# A short notice may have this many informal sentences by accident.
_ACCIDENTS = 1.5
# Slang in fewer sentences than this share is a slip, whatever the others are like.
_RARE = 0.03
_SAMPLE = 24

_ENGLISH_WORD = re.compile(r"[A-Za-z]+")
_JAPANESE = re.compile(r"[^\W\x00-\x7f]")
_READING = re.compile(r"[ぁ-んー・、， 　-]+")


class Slip(NamedTuple):
    """Casual words in a sentence."""

    sentence: Sentence
    start: int
    end: int
    level: Level
    leaning: Register
    listed: Occurrence | None = None
    """This is None where only the model found the words."""


class _Slot:
    """Holds a sentence's encoding in the memo, so that an editor's next keystroke inherits it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.encoding: Encoding | None = None


def check(context: Context[Options]) -> Iterator[Report]:
    document = context.document
    screen = load_screen(document.settings.model_dir)
    sentences = context.sentences_with(phrasebook(screen).offsets, screen.offsets)
    listed = list(listed_slips(document, sentences))
    slips = [slip for slip in listed if slip.level is not Level.STANDARD]
    slips += modelled_slips(document, sentences, listed)
    levels = _levels_out_of_place(document, context.sentences, slips) if slips else ()
    for sentence, start, end, level, leaning, found in slips:
        if level in levels:
            words = sentence.text[start:end]
            message = f"「{words}」は{leaning.label}に寄っていて、文書のほかの文から浮いています。"
            suggestions = suggestions_for(sentence, found, context.targets) if found else ()
            yield Report(sentence, start, end, message, suggestions)


@lru_cache(maxsize=4)
def phrasebook(screen: Screen) -> Phrasebook:
    """Its search of a document looks for the screen's clues as well."""
    phrases = chain(read_phrases(TABLE), read_phrases(spoken.TABLE))
    return Phrasebook((each for each in phrases if each.level is not Level.SPOKEN), screen.casual)


def listed_slips(document: Document, sentences: list[Sentence]) -> Iterator[Slip]:
    screen = load_screen(document.settings.model_dir)
    for sentence, found in own_phrases(phrasebook(screen), sentences):
        if _is_japanese_prose(sentence):
            start, end = found.readable_range(sentence.tokens)
            leaning = Register(found.phrase.leaning or Register.CHAT)
            yield Slip(sentence, start, end, found.phrase.level, leaning, found)


def modelled_slips(
    document: Document, sentences: list[Sentence], listed: Sequence[Slip] = ()
) -> Iterator[Slip]:
    """Yield the words that the screen suspects and the encoder then blames.

    The table knows a phrase's exact extent, so the models are not asked about what is `listed`.
    """
    taken = {(each.sentence, at) for each in listed for at in range(each.start - 1, each.end + 1)}

    def is_open(sentence: Sentence, start: int, end: int) -> bool:
        is_own = not (sentence.is_quoted(start) or sentence.is_in_link(end - 1))
        return is_own and taken.isdisjoint((sentence, at) for at in range(start, end))

    screen = load_screen(document.settings.model_dir)
    suspects: dict[Sentence, set[int]] = {}
    for sentence in filter(_is_japanese_prose, sentences):
        for start, end in document.memo.call(screen.suspects, sentence.text):
            # The dictionary clears many of these suspects, at far less cost than the encoder.
            if is_open(sentence, start, end) and not is_ordinary(
                sentence.text, sentence.tokens, start, end
            ):
                suspects.setdefault(sentence, set()).update(range(start, end))
    for sentence, encoding in zip(suspects, _encode(document, [*suspects]), strict=True):
        level = Level.CHATTY if encoding.leaning is Register.CHAT else Level.SLANG
        for start, end in encoding.causes() if encoding.casual >= CASUAL_PROBABILITY else ():
            if is_open(sentence, start, end) and suspects[sentence] & set(range(start, end)):
                yield Slip(sentence, start, end, level, encoding.leaning)


def _levels_out_of_place(
    document: Document, sentences: list[Sentence], slips: list[Slip]
) -> tuple[Level, ...]:
    """Draw the line by the style vectors of the document's own sentences."""
    slipped = {slip.sentence for slip in slips}
    is_rare = len(slipped) < _RARE * len(sentences)
    if is_rare and all(slip.level is Level.SLANG for slip in slips):
        return (Level.SLANG,)
    rest = [sentence for sentence in sentences if sentence not in slipped]
    if not rest:
        return ()
    # They are chosen by their text and not their place, so that typing seldom changes the sample.
    sample = sorted(rest, key=lambda each: crc32(each.text.encode(errors="replace")))[:_SAMPLE]

    def levels(informal_in_sample: float) -> tuple[Level, ...]:
        informal = len(slipped) + informal_in_sample / len(sample) * len(rest)
        share = (informal - _ACCIDENTS) / len(sentences)
        if share < _FRIENDLY:
            return Level.CHATTY, Level.SLANG
        return (Level.SLANG,) if share < _CASUAL or is_rare else ()

    # A sentence that the screen clears is formal, and the others may be too few to move the line.
    screen = load_screen(document.settings.model_dir)
    doubtful = [sentence for sentence in sample if screen.may_be_informal(sentence.text)]
    if levels(0) == levels(len(doubtful)):
        return levels(0)
    return levels(sum(encoding.informal for encoding in _encode(document, doubtful)))


def _encode(document: Document, sentences: list[Sentence]) -> "list[Encoding]":
    slots = [document.memo.call(_Slot, sentence.text) for sentence in sentences]
    if new := [slot for slot in slots if slot.encoding is None]:
        from stylecheck.models.style_encoder import StyleEncoder

        encodings = StyleEncoder(document.settings.model_dir).encode([slot.text for slot in new])
        for slot, encoding in zip(new, encodings, strict=True):
            slot.encoding = encoding
    return [slot.encoding for slot in slots if slot.encoding]


def _is_japanese_prose(sentence: Sentence) -> bool:
    """English that mentions a kana is not, and nor is a word's reading (いんすう)."""
    text = sentence.text
    is_english = len(_ENGLISH_WORD.findall(text)) > max(len(_JAPANESE.findall(text)), 2)
    is_running_text = sentence.scope is Scope.BODY and not sentence.span.aside
    return not is_english and (is_running_text or not _READING.fullmatch(text))


_DETAILS = """
A table holds the commonest casual forms. For the rest, a quick screen looks for spellings that only
casual text has, and for words that look newly coined (ラグい). Unless the dictionary explains them,
[ADNet's style vector](../results/register.md) scores 敬体, 常体, 話しかける調子, くだけた話し言葉,
ネットスラング, 関西弁 and 方言. Where the last four together reach 0.75, the hint underlines
the whole words that both suspect. A formal document seldom needs the model at all.
`stylecheck explain` and an editor's hover show the scores.

The style vectors of the document's own sentences decide where the line is drawn.

| Share of informal sentences | The document is | Reported |
| --- | --- | --- |
| under 10% | formal | chat (ちゃう, っぽい, ハマる, だよね), slang and dialect |
| under 30% | a friendly tutorial | only slang and dialect (めっちゃ, www, やねん) |
| more | casual by choice | nothing, unless under 3% of its sentences have slang |

- It leaves alone a mere ですね, けど or してます, which are for [`spoken`](spoken.md). Where both
  rules run, it does not repeat what `spoken` reports.
- It leaves alone quoted words, readings in parentheses, link text, code, and a document of one
  sentence.
- Slang that looks like any other noun (誰得), and ordinary words used as slang, can be missed.

A fix comes from the table, changes only the reported words, and puts a new ending in the
document's style (あかん → いけません). Words with no one meaning (やばい, 草), and words that only
the model found, get a hint without a fix. No fix is safe.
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
