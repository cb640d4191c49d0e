"""The cheap first stage of the style encoder: which words are worth encoding a sentence for.

It suspects a word for either of two reasons. The word holds a clue, a short string that casual text
has and edited prose all but lacks (ちゃっ, ねー). Or it has a shape in which slang is coined, and
edited prose never uses it. A formal document seldom has either, and so needs no encoder.

Its file is `_MAGIC` and then, in zlib's format, three lines of UTF-8: the casual clues, the spoken
clues and the familiar words. Tabs part the strings, and `_END` stands for a sentence's end.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from stylecheck.models.files import ModelName, model_path
from stylecheck.text.errors import StylecheckError

FILENAME = "style-screen.bin"
LONGEST_CLUE = 4

_MAGIC = b"stylecheck style-screen 2\n"
_END = "\0"
# An emoji shows a feeling only after a predicate. Elsewhere it is a bullet, or is being named.
_MENTIONED_SIGN = re.compile(r"(?<![ぁ-ん])(?<![ぁ-ん] )\W")

KATAKANA_WORD = "[ァ-ヶ](?<![ァ-ヶー].)[ァ-ヶー]{1,4}+"
_OTHER_WORDS = "いた[しだ]|いず|くだ|くらい|らし|ついて|みた"
_CONJUGATED = f"(?!{_OTHER_WORDS})(?:[いくつてみむらりるれっ]|かっ|けれ)"
_DESCRIBES = "(?=だ|で[すし、，]|な[^どら])|(?<=ー)(?=[でに])"
PREFIXES, SUFFIX = ("爆", "激", "鬼"), "厨"
COINAGES = (
    # This is a katakana stem (ラグい), or a short word that describes (グダグダです, テキトーに).
    re.compile(f"({KATAKANA_WORD}(?:{_CONJUGATED}|{_DESCRIBES}))"),
    # These are verbs that were made from a noun in kanji (沼った, 事故る).
    re.compile("っ(?<=([^\0-ヿ]っ))"),
    re.compile("る(?<=([^\0-ヿ]る))"),
    # These affixes go on making new words (爆買い, 課金厨, どんくさい).
    re.compile(f"([{''.join(PREFIXES)}][ぁ-ヶ一-鿿])"),
    re.compile(f"{SUFFIX}(?<=(.{SUFFIX}))"),
    re.compile("くさ(?<=(..くさ))[いくか]"),
)
"""The first group of each is the word. They start with a literal or a set to be quick to search."""


def short_strings(line: str) -> Iterator[tuple[int, str]]:
    """Yield every string that is short enough to be a clue, with its offset."""
    for length in range(1, LONGEST_CLUE + 1):
        for start in range(len(line) - length + 1):
            yield start, line[start : start + length]


class Screen:
    def __init__(
        self, casual: Iterable[str] = (), spoken: Iterable[str] = (), familiar: Iterable[str] = ()
    ) -> None:
        self.casual = frozenset(casual)
        """These are the clues to chat, slang and dialect. One may end in a line break."""
        self.spoken = frozenset(spoken)
        """These are the clues to a sentence that only talks to the reader (すね, けど)."""
        self.familiar = frozenset(familiar)
        """These words look coined, but edited prose uses them."""

    def offsets(self, lines: str) -> Iterator[int]:
        """Yield an offset in each line that is suspect for another reason than a clue."""
        return (start for start, _ in self._coined(lines))

    def suspects(self, sentence: str) -> list[tuple[int, int]]:
        """Return the ranges of the clues and of the unfamiliar words."""
        ranges = [
            (start, min(start + len(string), len(sentence)))
            for start, string in short_strings(sentence + "\n")
            if string in self.casual
            and not _MENTIONED_SIGN.fullmatch(sentence, start, start + len(string))
        ]
        return [*ranges, *self._coined(sentence)]

    def may_be_informal(self, sentence: str) -> bool:
        strings = {string for _, string in short_strings(sentence + "\n")}
        return not (strings.isdisjoint(self.spoken) and strings.isdisjoint(self.casual))

    def _coined(self, text: str) -> Iterator[tuple[int, int]]:
        for coinage in COINAGES:
            # Nearly every text has only familiar words, and that is quicker to see all at once.
            if not self.familiar.issuperset(coinage.findall(text)):
                matches = coinage.finditer(text)
                yield from (match.span(1) for match in matches if match[1] not in self.familiar)

    def to_bytes(self) -> bytes:
        lists = (self.casual, self.spoken, self.familiar)
        lines = ("\t".join(sorted(strings)).replace("\n", _END) for strings in lists)
        return _MAGIC + zlib.compress("\n".join(lines).encode())


def load_screen(model_dir: Path | None) -> Screen:
    """Open the screen that lies beside the encoder."""
    path = model_path(ModelName.STYLE_ENCODER, model_dir).with_name(FILENAME)
    try:
        return _open(path, path.stat().st_mtime_ns)
    except OSError as error:
        raise StylecheckError(f"cannot read the model {path}: {error.strerror}") from error


@lru_cache(maxsize=4)
def _open(path: Path, modified: int) -> Screen:
    header, _, stored = path.read_bytes().partition(b"\n")
    try:
        content = zlib.decompress(stored)
        if header + b"\n" == _MAGIC:
            lines = content.decode().split("\n")
            return Screen(*(filter(None, each.replace(_END, "\n").split("\t")) for each in lines))
    except zlib.error:
        raise StylecheckError(f"{path} is damaged") from None
    # It needs numpy, which is slow to import.
    from stylecheck.models.style_screen_1 import MAGIC, HashedScreen

    if header != MAGIC:
        raise StylecheckError(f"{path} is damaged, or needs a newer stylecheck")
    return HashedScreen(content)
