"""Code, a table or a heading whose markup did not parse, so that it reads as a paragraph."""

import re

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.sentences.labels import start_of_line

_LONGEST_LINE = 300

_IN_SENTENCE = re.compile(r"(?<!:)// |/\* |[)\]] ?[{;]|; +# |\|\Z")
# A line of a table or a heading opens with its mark, and a shell's comment follows a command.
_IN_LINE = re.compile(r"\A\s*(?:\||##|//)|[!-~] +# ")
# The bars of a wiki's table and the marks of a long comment may stand on another line.
_NEARBY = re.compile(r"\|\n?\||[。．] ?\||/\*|\*/|(?<![:/\w])//\s")


def is_in_stray_code(sentence: Sentence) -> bool:
    text, end = sentence.block.text, sentence.span.words_end
    line_start = start_of_line(text, end, _LONGEST_LINE)
    return bool(
        _IN_SENTENCE.search(sentence.text)
        or _NEARBY.search(text[max(0, end - _LONGEST_LINE) : end + _LONGEST_LINE])
        or (line_start is not None and _IN_LINE.search(text[line_start:end]))
    )
