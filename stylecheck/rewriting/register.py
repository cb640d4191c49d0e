"""A casual sentence in the document's style: the decoder's words, then the grammar's ending.

No offer is better than a bad one, so most of this module is reasons to offer nothing.
"""

import re
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.brackets import outermost_pairs
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.morphology import Morpheme, tokenize
from stylecheck.japanese.passages import read_passage
from stylecheck.japanese.styles import Style
from stylecheck.models.style_encoder import Encoding, StyleEncoder
from stylecheck.models.style_input import FORMAL, Register
from stylecheck.rewriting.candidates import propose
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rewriting.targets import Targets
from stylecheck.text.edits import Edit, apply_edits

_LONGEST = 300
_UNSURE = 0.2
_DECODER_PROBABILITY = 0.85
_SAME_MEANING = 0.85
_FORMAL_PROBABILITY = 0.9

_LAUGHTER = re.compile(r"(?<![A-Za-z])[wｗ]+(?=\W*\Z)")
_VERBATIM = re.compile(r"◇|\d+|[A-Za-zＡ-Ｚａ-ｚ]+|[「『].*?[」』]")
# 忘れないでね asks, though 使うで and 忘れない tell.
_REQUEST = re.compile(
    r"(?:て|ないで)(?:み|くれ|よ|ね|な|や)?[ねよなー〜～]*\W*\Z|(?:ください|クレメンス)\W*\Z"
)
_RUNS_ON = re.compile(r"ください[^\Wと]")
_NEGATIVE_LEMMAS = {"ない", "無い", "ず", "へん", "まい"}
_LIGHT_VERBS = {"為る", "出来る", "致す", "下さる", "頂く", "無い", "有る"}
_NEGATIVE_WORDS = {"あかん", "アカン", "ひん"}


def formal_suggestions(
    sentence: Sentence, start: int, end: int, targets: Targets
) -> tuple[Suggestion, ...]:
    """No rewrite is safe, because the writer chose these words and the decoder may misread them."""
    text, model_dir = sentence.text, targets.document.settings.model_dir
    style = targets.of(sentence).style
    changes = sentence.memo.call(_changes, text, style, targets.copula, model_dir)
    if not changes:
        return ()
    start, end = min(start, changes[0].start), max(end, changes[-1].end)
    rewritten = apply_edits(text, changes)
    replacement = _whole_words(rewritten, start, end + len(rewritten) - len(text))
    return (Suggestion(tuple(changes), replacement, safe=False),)


def _whole_words(text: str, start: int, end: int) -> str:
    """A range, widened so that it reads: あります, where only ります is new."""
    for word in tokenize(text) if start < end else ():
        if word.start < start < word.end:
            start = word.start
        if word.start < end < word.end or (word.start == end and word.pos == "助動詞"):
            end = word.end
    return text[start:end]


def _changes(text: str, target: Style, copula: Style, model_dir: Path | None) -> list[Edit]:
    if len(text) > _LONGEST or not (rewritten := _rewrite(text, target, copula, model_dir)):
        return []
    operations = SequenceMatcher(None, text, rewritten, autojunk=False).get_opcodes()
    return [
        Edit(start, end, rewritten[new_start:new_end])
        for kind, start, end, new_start, new_end in operations
        if kind != "equal"
    ]


def _rewrite(text: str, target: Style, copula: Style, model_dir: Path | None) -> str | None:
    encoder = StyleEncoder(model_dir)
    [before] = encoder.encode([text])
    if not _is_clear(text, before):
        return None
    for style in FORMAL if target is Style.POLITE else FORMAL[::-1]:
        worded = _reworded(encoder, text, before, style)
        final = worded and _with_ending(worded, target, copula, model_dir)
        if worded and final and keeps_the_facts(text, worded) and _is_well_formed(worded):
            after, finished = encoder.encode([worded, final])
            is_formal = sum(finished.registers[each] for each in FORMAL) >= _FORMAL_PROBABILITY
            if is_formal and before.similarity(after) >= _SAME_MEANING:
                return final
    return None


def _is_clear(text: str, encoding: Encoding) -> bool:
    """Whether the model knows which words are casual, and the guards can see the result."""
    starts = [encoding.range_of(cause)[0] for cause in encoding.causes]
    preceding = [encoding.words[first - 1] for first, _ in encoding.causes if first]
    return not (
        any(_UNSURE < blame < 1 - _UNSURE for blame in encoding.blame)
        # A casual question is often none: いらなくない？ means いらない.
        or text.endswith(("?", "？"))
        # 受け取られへん is 受け取れない in Osaka, and 受け取られない elsewhere.
        or "れへん" in text
        # An adverb that suited the slang need not suit its rewrite: わりとガチで.
        or any(word.pos == "副詞" for word in preceding)
        or any(first < start < last for first, last in outermost_pairs(text) for start in starts)
    )


def _reworded(encoder: StyleEncoder, text: str, encoding: Encoding, style: Register) -> str | None:
    changes, probability = [], 1.0
    for cause in encoding.causes:
        words, chance = encoder.replacement(encoding, cause, style)
        if (probability := probability * chance) < _DECODER_PROBABILITY:
            return None
        changes.append(Edit(*encoding.range_of(cause), words))
    return apply_edits(text, changes)


def _with_ending(text: str, target: Style, copula: Style, model_dir: Path | None) -> str | None:
    """None unless the text is a whole sentence that surely conjugates into the target."""
    match [(span, ending) for span, ending in read_passage(text) if not span.aside]:
        case [(span, ending)] if ending and ending.certainty is Certainty.FIRM:
            wanted = copula if target.broad is Style.PLAIN and ending.copula else target
            candidates = propose(text, span.words_end, ending, wanted, copula, model_dir).candidates
            if candidates and candidates[0].is_safe:
                return apply_edits(text, candidates[0].changes)
            return text if ending.style is target.broad and not candidates else None
    return None


def keeps_the_facts(before: str, after: str) -> bool:
    """Whether code, numbers, quotations, names, polarity and mood are all as they were."""
    before = _LAUGHTER.sub("", before)
    old, new = tokenize(before), tokenize(after)
    # The dictionary takes some slang in hiragana for a name.
    names = [
        w.surface for w in old if w.subpos == "固有名詞" and not re.search("[ぁ-ん]", w.surface)
    ]
    return (
        _VERBATIM.findall(before) == _VERBATIM.findall(after)
        and all(name in after for name in names)
        and _negations(old) == _negations(new)
        and bool(_REQUEST.search(before)) == bool(_REQUEST.search(after))
    )


def _is_well_formed(text: str) -> bool:
    """Speech drops particles, and the decoder does not put them back: 鍵忘れた, この本、面白い."""
    words = tokenize(text)
    opens_bare = [word.pos for word in words[:3]] == ["連体詞", "名詞", "補助記号"]
    bare_noun = any(
        noun.pos == "名詞" and word.pos in ("動詞", "形容詞") and word.lemma not in _LIGHT_VERBS
        for noun, word in pairwise(words)
    )
    return not (opens_bare or bare_noun or _RUNS_ON.search(text))


def _negations(words: list[Morpheme]) -> int:
    return sum(word.lemma in _NEGATIVE_LEMMAS or word.surface in _NEGATIVE_WORDS for word in words)
