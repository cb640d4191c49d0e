"""Takes the Japanese sentences out of a public corpus's markup.

The checker's own readers are not used here, because each improvement to them would change every
checksum in the manifest. These rules are rough, and drop any sentence that they cannot clean.
"""

import html
import re
from collections.abc import Iterable, Iterator

CODE = "◇"
"""This character stands for inline code."""

_SENTENCE = re.compile(r"(?:「[^「」]*」|（[^（）]*）|[^。！？])+[。！？]+[」）]?")
_HIRAGANA = re.compile("[ぁ-ん]")
_LEFTOVER_MARKUP = re.compile(r"[`|<>{}\[\]\\*#$]|https?:")
_SPACE_BESIDE_JAPANESE = re.compile(r"(?<=[^ -~]) | (?=[^ -~])")
_SHORTEST, _LONGEST = 5, 300

_BLANK_LINE_OR_ITEM = re.compile(r"\n\s*\n|^\s*(?:[-*+>]|\d+\.) ", re.MULTILINE)
_FENCED_CODE = re.compile(r"^\s*(```|~~~).*?^\s*\1", re.MULTILINE | re.DOTALL)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_HEADING = re.compile(r"^#.*", re.MULTILINE)
_BACKQUOTED = re.compile(r"(?::[\w:]+:)?`+[^`]+`+_*")
_LINK = re.compile(r"!?\[([^\[\]]*)\](?:\([^()]*\)|\[[^\[\]]*\])")
_REFERENCE = re.compile(r"\[[\w-]+:[^\]]*\]")
_EMPHASIS = re.compile(r"\*+|\\ ")

_PARAGRAPH = re.compile(r"<(?:sim)?para>((?:(?!<(?:sim)?para>).)*?)</(?:sim)?para>", re.DOTALL)
_DOCBOOK_CODE = re.compile(
    r"<(literal|function|parameter|constant|classname|methodname|type|varname|code|filename)\b"
    r"[^>]*>.*?</\1>|&(?!lt;|gt;|amp;|quot;)[\w.-]+;",
    re.DOTALL,
)
_TAG = re.compile(r"<[^<>]*>")
_TRANSLATION = re.compile(r'^msgstr ((?:".*"\n)+)', re.MULTILINE)


def sentences_of(paragraphs: Iterable[str]) -> Iterator[str]:
    for paragraph in paragraphs:
        if paragraph.isascii():
            continue
        line = _SPACE_BESIDE_JAPANESE.sub("", " ".join(paragraph.split()))
        # Whatever follows the last full stop is a label or a fragment.
        end = max(map(line.rfind, "。！？")) + 2
        for sentence in _SENTENCE.findall(line, 0, end):
            clean = _HIRAGANA.search(sentence) and not _LEFTOVER_MARKUP.search(sentence)
            if clean and _SHORTEST <= len(sentence) <= _LONGEST:
                yield sentence.strip()


def light_markup_paragraphs(text: str) -> Iterator[str]:
    """The paragraphs of Markdown or of reStructuredText."""
    for block in (_FENCED_CODE, _COMMENT, _HEADING):
        text = block.sub("\n\n", text)
    return map(_without_inline_markup, _BLANK_LINE_OR_ITEM.split(text))


def docbook_paragraphs(text: str) -> Iterator[str]:
    for paragraph in _PARAGRAPH.findall(_COMMENT.sub("", text)):
        yield html.unescape(_TAG.sub("", _DOCBOOK_CODE.sub(CODE, paragraph)))


def gettext_paragraphs(text: str) -> Iterator[str]:
    for strings in _TRANSLATION.findall(text):
        translation = "".join(line[1:-1] for line in strings.splitlines())
        yield _without_inline_markup(translation.replace(r"\"", '"').replace("\\\\", "\\"))


def _without_inline_markup(text: str) -> str:
    text = _LINK.sub(r"\1", _BACKQUOTED.sub(CODE, text))
    return _EMPHASIS.sub("", _REFERENCE.sub(CODE, text))
