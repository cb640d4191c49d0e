"""Names and their readings, which can look like chat.

The dictionary cuts a reading into particles and endings: 声聞（しょうもん）.
"""

import re
from collections.abc import Sequence

from stylecheck.japanese.words.morphology import Morpheme

_KANA = r"[ぁ-んー・/\-－、，, 　]"
# A reading may have others after it, or a gloss: 羽根（はね。木製の小球）. It may also follow
# another spelling or a key: 伝達（法嗣、はっす）, 顰蹙（読み：ひんしゅく）.
_READING = re.compile(
    r"(?<=[一-鿿々ァ-ヶーA-Za-z」』]) ?[（(]"
    rf"(?:[一-鿿々ァ-ー]{{1,12}}[、，,。]|読み[：:])?{_KANA}{{2,}}[）)、，,。：:・]"
)


def readings(text: str) -> frozenset[int]:
    """Return the offsets of all the characters of the readings, with their brackets."""
    return frozenset(at for match in _READING.finditer(text) for at in range(*match.span()))


def is_stage_name(words: Sequence[Morpheme], index: int) -> bool:
    """A performer may have a slang verb for a name, and a surname after it."""
    is_verb = words[index].pos == "動詞" and words[index].form.startswith(("終止形", "連体形"))
    return is_verb and any(word.usage == "人名" for word in words[index + 1 : index + 2])
