"""Sets out a block's sentences for a search, which needs their words but not their places."""

import re

from stylecheck.japanese.sentences.brackets import CLOSERS, OPENERS
from stylecheck.japanese.sentences.splitting import split_sentences
from stylecheck.japanese.sentences.stops import EMOJI, MARKS
from stylecheck.japanese.words.normalize import IRREGULAR, normalized_text

_INSIDE = f"[^{re.escape(OPENERS + CLOSERS)}。]*+"
# In most blocks every 。 ends a sentence, and nothing else does. Each of these marks is in keeping
# with that, and has just been matched: a 。 before a word, a quotation with no 。 in it, a
# parenthesis in mid-sentence, and an emoji that follows no predicate.
_HARMLESS = (
    r"(?<=。)(?![^\w「◇])",
    rf"(?<=「){_INSIDE}」",
    rf"(?<=[(（]){_INSIDE}[)）][ぁ-んァ-ヶ、]",
    rf"(?<=[{EMOJI}])(?<![ぁ-ん ].)",
)
_NOT_SIMPLE = re.compile(
    rf"[{MARKS}{EMOJI}{re.escape(OPENERS)}{IRREGULAR}](?!{'|'.join(_HARMLESS)})"
)


def one_sentence_a_line(text: str) -> str:
    """Each sentence is one of the lines. A stretch with no words, such as ◇, may be one too."""
    if not _NOT_SIMPLE.search(text):
        return text.lstrip().replace("。", "。\n")
    return "\n".join([normalized_text(text[s.start : s.end]) for s in split_sentences(text)])
