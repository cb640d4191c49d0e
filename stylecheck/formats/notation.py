"""What writers type into the text of any format: addresses, ruby and editors' notes."""

import re
from functools import cache

from stylecheck.formats.blocks import PLACEHOLDER

_KANA = "ぁ-ヿ"
# These name what a letter is not, because a range as wide as the kanji is slow to compile.
_JAPANESE = r"[^\W\x00-\x7f]"
_KANJI = rf"[^\W\x00-\x7f{_KANA}]"

_SCHEME = r"(?:https?|ftp|file)://"
_HOST_WITH_JAPANESE_PATH = (
    r"(?:[a-z0-9-]++\.){1,4}(?:com|dev|io|jp|net|org)(?=/[!-~]{0,200}+(?<=/)\w)"
)
_URL_START = (
    rf"(?:{_SCHEME}|(?<![A-Za-z0-9.-])(?:www\.(?=[\w-]+\.)|(?={_HOST_WITH_JAPANESE_PATH})))"
)
_URL_ASCII = r"[!-'*-;=?-Z^-~]"
# Japanese belongs to a URL after a separator (/wiki/設定), unless it is a particle (/を参照).
_URL_WORD = rf"(?<=[/=#_-])(?![をにでのがはへと]|から)(?:{_JAPANESE}|・)+"
# It also does when it runs to the end of the line with no punctuation: /wiki/AIは道具である
_URL_TO_LINE_END = (
    rf"(?=[A-Za-z0-9.:-]*+/)(?:{_URL_ASCII}|[()（）・]|(?!を){_JAPANESE}++){{1,500}}+"
    r"(?<![.:!?)）])(?=[ \t]*+(?:\Z|\]|</|<br|\r?\n(?![ \t]*+[ぁ-ん])))"
)
URL = rf"{_URL_START}(?:{_URL_TO_LINE_END}|(?:{_URL_ASCII}|{_URL_WORD})+)"
"""A pattern for an address that is written out with no markup around it."""

_READING = rf"[{_KANA}]{{1,40}}"
_RUBY_FORMS = (
    # Aozora Bunko and the novel sites write ｜今日《きょう》 or 読《よ》む.
    r"[|｜](?P<ruby1>[^|｜《》]{1,40})《[^《》]{1,40}》",
    rf"(?P<ruby2>{_KANJI}{{1,20}}+)《{_READING}》",
    # Markdown's extensions write {読|よ}む or [読]{よ}む.
    rf"\{{(?P<ruby3>[^\x00-\x7f]{{1,40}})(?:[|｜]{_READING})++\}}",
    rf"\[(?P<ruby4>[^\x00-\x7f]{{1,40}})\]\{{{_READING}\}}",
    # Parentheses hold a reading for certain only when the rest of the word follows: 読(よ)む.
    rf"(?P<ruby5>{_KANJI})[(（][ぁ-ん]{{1,4}}[)）](?=[ぁ-ん])(?![をはがのにでともへやだ]|から|など|より)",
)
TEMPLATE = r"\{\{[^{}]{1,500}+\}\}|\{%[^{}]{1,500}%\}|\{#[^{}]{1,500}#\}"
"""A pattern for a tag of Liquid, Jinja or Hugo, in a format that has no use for such braces."""
_TRACELESS = r"《《|》》|［＃[^［］]{1,200}］"

_NOTATION = "|".join((rf"(?P<url>{URL})", *_RUBY_FORMS, _TRACELESS))

# Every notation holds one of these signs. Each is looked for only if its key is in the source.
_SIGNS = {
    "/": r"/(?:(?<=:/)/|(?<=[a-z0-9]/)[^\x00-\x7f])",
    "www.": r"www\.",
    "《": "《|》》",
    "＃": "［＃",
    "}": rf"\}}(?<=[{_KANA}]\}})",
    "(": rf"\((?<={_KANJI}\()[ぁ-ん]{{1,4}}\)[ぁ-ん]",
    "（": rf"（(?<={_KANJI}（)[ぁ-ん]{{1,4}}）[ぁ-ん]",
}

# The reading of these changes with the ending, as in 来(く)る and 来(き)ます.
_CHANGING_READING = re.compile(r"(?<!出)来\Z|為\Z")


@cache
def pattern() -> re.Pattern[str]:
    """The last group of a match is `url` or a ruby's base. One with no group leaves no trace."""
    return re.compile(_NOTATION)


def signs_in(source: str) -> list[int]:
    """The offsets near which there may be notation, and then the end of the source.

    Few texts hold one, and the others are spared a search for `pattern`.
    """
    signs = (sign for key, sign in _SIGNS.items() if key in source)
    offsets = [match.start() for sign in signs for match in re.finditer(sign, source)]
    return [*sorted(offsets), len(source)]


def reading_changes(base: str) -> bool:
    """Whether a new ending after these characters could make their ruby wrong."""
    return _CHANGING_READING.search(base) is not None


def without_ruby(text: str) -> str:
    """A text as it reads once its ruby is taken out, and with a placeholder for each address."""

    def reading(match: re.Match[str]) -> str:
        if match.lastgroup == "url":
            return PLACEHOLDER
        return match[match.lastgroup] if match.lastgroup else ""

    return pattern().sub(reading, text)
