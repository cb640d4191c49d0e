"""A casual sentence in the document's style: the decoder's words, then the grammar's ending.

No offer is better than a bad one, so most of this module is reasons to offer nothing.
"""

import re
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

from stylecheck.document import Document
from stylecheck.findings import Edit, Fix, apply_edits
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.morphology import Morpheme, tokenize
from stylecheck.japanese.passages import read_passage
from stylecheck.models.style_encoder import Reading, StyleEncoder
from stylecheck.models.style_input import FORMAL, Register
from stylecheck.patterns import pattern
from stylecheck.rewriting.candidates import propose
from stylecheck.rewriting.copula import copula_in_use
from stylecheck.rewriting.edits import source_edits
from stylecheck.sentences import Sentence
from stylecheck.styles import Style

_UNSURE = 0.2
_DECODER_PROBABILITY = 0.85
_SAME_MEANING = 0.85
_FORMAL_PROBABILITY = 0.9

_LAUGHTER = pattern(r"(?<![A-Za-z])[wｗ]+(?=\W*\Z)")
_VERBATIM = pattern(r"◇|\d+|[A-Za-zＡ-Ｚａ-ｚ]+|[「『].*?[」』]")
_NEGATIVE_LEMMAS = {"ない", "無い", "ず", "へん", "まい"}
_NEGATIVE_WORDS = {"あかん", "アカン", "ひん"}


def formal_fix(document: Document, sentence: Sentence, reading: Reading) -> Fix | None:
    """Never safe: the writer chose these words, and the decoder may have misread them."""
    text, model_dir = sentence.text, document.settings.model_dir
    target = document.style
    copula = copula_in_use(document) or Style.DEARU
    rewritten = document.memo.call(_rewrite, text, target, copula, model_dir)
    changes = [
        Edit(start, end, rewritten[new_start:new_end])
        for kind, start, end, new_start, new_end in SequenceMatcher(
            None, text, rewritten, autojunk=False
        ).get_opcodes()
        if kind != "equal"
    ]
    if not changes or not (edits := source_edits(sentence, changes)):
        return None
    start, end = reading.range_of((reading.causes[0][0], reading.causes[-1][1]))
    start, end = min(start, changes[0].start), max(end, changes[-1].end)
    replacement = rewritten[start : end + len(rewritten) - len(text)]
    return Fix(f"「{rewritten}」に書き換える", False, edits, replacement)


def _rewrite(text: str, target: Style, copula: Style, model_dir: Path | None) -> str:
    """The text itself if there is nothing to offer."""
    encoder = StyleEncoder(model_dir)
    [before] = encoder.read([text])
    # A casual question is often none: いらなくない？ means いらない.
    if any(_UNSURE < blame < 1 - _UNSURE for blame in before.blame) or text.endswith(("?", "？")):
        return text
    for style in FORMAL if target is Style.POLITE else FORMAL[::-1]:
        worded = _reworded(encoder, text, before, style)
        final = worded and _with_ending(worded, target, copula, model_dir)
        if worded and final and keeps_the_facts(text, worded) and not _lacks_a_particle(worded):
            after, finished = encoder.read([worded, final])
            is_formal = sum(finished.registers[each] for each in FORMAL) >= _FORMAL_PROBABILITY
            if is_formal and before.similarity(after) >= _SAME_MEANING:
                return final
    return text


def _reworded(encoder: StyleEncoder, text: str, reading: Reading, style: Register) -> str | None:
    changes, probability = [], 1.0
    for cause in reading.causes:
        words, chance = encoder.replacement(reading, cause, style)
        if (probability := probability * chance) < _DECODER_PROBABILITY:
            return None
        changes.append(Edit(*reading.range_of(cause), words))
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
    """Whether code, numbers, quotations, names and polarity are all as they were."""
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
    )


def _lacks_a_particle(text: str) -> bool:
    """Speech drops them and the decoder does not put them back: 鍵忘れた, この本、面白い."""
    words = tokenize(text)
    opens_bare = [word.pos for word in words[:3]] == ["連体詞", "名詞", "補助記号"]
    return opens_bare or any(
        noun.pos == "名詞" and word.pos in ("動詞", "形容詞") and word.subpos == "一般"
        for noun, word in pairwise(words)
    )


def _negations(words: list[Morpheme]) -> int:
    return sum(word.lemma in _NEGATIVE_LEMMAS or word.surface in _NEGATIVE_WORDS for word in words)
