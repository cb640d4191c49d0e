"""Words and their grammar, from MeCab with UniDic. Tags keep UniDic's own names."""

from functools import cache, lru_cache
from shlex import join
from threading import Lock
from typing import Any, NamedTuple

from fugashi import GenericTagger
from unidic_lite import DICDIR

from stylecheck.japanese.words.kana import to_katakana


class Morpheme(NamedTuple):
    start: int
    surface: str
    pos: str
    """動詞, 助動詞, 名詞 and so on."""
    subpos: str
    conjugation: str
    """五段-ラ行, 助動詞-マス and so on; empty for a word that does not conjugate."""
    form: str
    """連用形-促音便, 終止形-一般 and so on."""
    lemma: str
    """The dictionary's headword, whatever the spelling: 会う for あっ."""
    base: str
    """The dictionary form in the spelling used: あう for あっ."""
    reading: str = ""
    """How the lemma is read, which tells 入る (ハイル) from 入る (イル)."""
    usage: str = ""
    """What else a noun can do: サ変可能 if it takes する, 副詞可能, 助数詞可能 and so on."""

    @property
    def end(self) -> int:
        return self.start + len(self.surface)

    @property
    def is_potential(self) -> bool:
        """The dictionary files 読める under 読む and 作れる under 作る, which end differently."""
        ending = self.base[-2:]
        is_in_kana = self.conjugation.startswith("下一段") and max(ending) <= "ん"
        return is_in_kana and self.pos == "動詞" and not self.reading.endswith(to_katakana(ending))


# Having MeCab print nine fields is several times faster than building its node objects.
_KNOWN_WORD = r"%m\t%f[0]\t%f[1]\t%f[4]\t%f[5]\t%f[7]\t%f[10]\t%f[6]\t%f[2]\n"
_UNKNOWN_WORD = r"%m\t%f[0]\t%f[1]\t\t\t%m\t%m\t%m\t\n"
_END_OF_PATH = "\tEOS\t"

# A tagger keeps one lattice, so threads take turns.
_turn = Lock()


@cache
def _tagger() -> Any:
    files = ["-r", f"{DICDIR}/mecabrc", "-d", DICDIR]
    output = ["-O", "", "-F", _KNOWN_WORD, "-U", _UNKNOWN_WORD, "-E", r"\tEOS\t.\n"]
    return GenericTagger(join([*files, *output]))


def tokenize(text: str) -> list[Morpheme]:
    """The likeliest analysis of a sentence. Spaces belong to no morpheme."""
    with _turn:
        printed = _tagger().parse(_printable(text))
    return _read_path(printed.partition(_END_OF_PATH)[0], text)


def analyses(text: str, count: int) -> list[list[Morpheme]]:
    """Up to `count` analyses of a short text, likeliest first."""
    with _turn:
        printed = _tagger().nbest(_printable(text), count)
    return [_read_path(path, text) for path in printed.split(_END_OF_PATH)[:-1]]


def _printable(text: str) -> str:
    """MeCab stops at NUL, and cannot be given half of a surrogate pair."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\u3000" else " " for char in text)


def _read_path(printed: str, text: str) -> list[Morpheme]:
    morphemes = []
    cursor = 0
    for fields in map(_fields_of, printed.split("\n")):
        if len(fields) == 9:
            start = text.find(fields[0], cursor)
            cursor = start + len(fields[0])
            morphemes.append(Morpheme(start, *fields))
    return morphemes


@lru_cache(maxsize=1 << 14)
def _fields_of(line: str) -> list[str]:
    """Words recur, and a long document takes far less memory when they share their strings."""
    return line.split("\t")
