"""Prepares the skeleton of a document for pulldown-cmark, which knows only CommonMark and GFM.

The parser counts in bytes, so an ASCII skeleton makes its offsets those of the source.
"""

import re

from stylecheck.formats.front_matter import body_start
from stylecheck.formats.masking import LETTER, Mark, Marks, Meaning, skeleton_of

INDENTED_CONTAINER = "1) #"
"""A list item that opens with a heading takes in what is indented under it, as `!!! note` does."""

_OPENING_PUNCTUATION = r"""["#$%&'(+\-/<=@\[\\`{~]"""
_CLOSING_PUNCTUATION = r"""[!"%')+,./:;>?\]`}~]"""
# CommonMark sees no emphasis in を**`code`**で, where the delimiter has punctuation inside it and a
# letter outside. The author meant it, so that letter is passed off as punctuation.
_BESIDE_PUNCTUATION = [
    re.compile(
        rf"{mark}(?:(?<=\x7f{mark}){mark}{{0,2}}+{_OPENING_PUNCTUATION}"
        rf"|(?<={_CLOSING_PUNCTUATION}{mark})(?<!~~){mark}{{0,2}}+\x7f)".encode()
    )
    for mark in (r"\*", "~")
]
# An underscore is no emphasis inside a word, so it must be told what punctuation really is.
_JAPANESE_PUNCTUATION = "[、。，．：！？「」『』（）【】　]"
_UNDERSCORE = re.compile(rf"_(?:(?<={_JAPANESE_PUNCTUATION}_)|(?={_JAPANESE_PUNCTUATION}))")
# The marks in 「~~する」と「~~した」 enclose nothing, since a mark after a bracket cannot close.
_JUST_INSIDE_BRACKET = [re.compile(rf"{mark}(?<=[「『（【]{mark})") for mark in (r"\*", "~")]


def markdown_skeleton(marks: Marks) -> str:
    source = marks.source
    skeleton = skeleton_of(source)
    _allow_emphasis(source, skeleton)
    start = body_start(source)
    skeleton[:start] = b"\n" * start
    for mark in marks.found:
        skeleton[mark.start : mark.end] = _mask(source, mark)
    return skeleton.decode()


def _mask(source: str, mark: Mark) -> bytes:
    """A mark between paragraphs becomes a heading, which ends the paragraph or list before it."""
    length = mark.end - mark.start
    if not mark.is_line:
        return LETTER * length
    is_indented = mark.meaning is Meaning.OPEN_CONTAINER and source[mark.start] in "!?="
    return (INDENTED_CONTAINER if is_indented else "#").encode().ljust(length)


def _allow_emphasis(source: str, skeleton: bytearray) -> None:
    neighbours: list[int] = []
    for pattern in _BESIDE_PUNCTUATION:
        for run in pattern.finditer(skeleton):
            neighbours += run.start() - 1, run.end() - 1
    for underscore in _UNDERSCORE.finditer(source):
        around = (underscore.start() - 1, underscore.end())
        neighbours += (at for at in around if re.match(_JAPANESE_PUNCTUATION, source[at : at + 1]))
    for bracketed in _JUST_INSIDE_BRACKET:
        neighbours += (mark.start() - 1 for mark in bracketed.finditer(source))
    for at in neighbours:
        if skeleton[at] == LETTER[0]:
            skeleton[at] = ord(",")
