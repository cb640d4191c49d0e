"""What the corpora show about words: which ones mark chat, and which rare ones are ordinary."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.models.style_input import Register
from stylecheck_training.register.wording import Rule, Wording

# A word marks chat if it is this many times commoner there than in edited prose.
_LEAN = 10
_FEWEST_IN_CHAT = 2
_FAMILIAR = 5
_NAMES = ("名詞", "記号", "補助記号")
_PREDICATES = ("動詞", "形容詞")
_PLAYFUL = re.compile(r"[ぁ-ん][ー〜～]|[ぁぃぅぇぉ]")
_KATAKANA = re.compile(r"[ァ-ヶ]")
_LOANWORD = re.compile(r"[ァ-ヶ][ァ-ー]{2,}")
_TWO_MORAE = re.compile(r"(?:(?!ッ)[ア-ン][ャュョァィェォ]?){2}")
_COINED = "○"

_MOST_ORDINARY = 2500
_SLOTS = {
    "動詞": Rule(style=Register.PLAIN, mode="verb", twins=3, words=""),
    "形容詞": Rule(style=Register.PLAIN, mode="i-adjective", twins=12, words=""),
    "副詞": Rule(style=Register.PLAIN, mode="insert", word="predicate", twins=6, words=""),
    "形状詞": Rule(style=Register.PLAIN, mode="replace", word="na-adjective", twins=5, words=""),
    "名詞": Rule(style=Register.PLAIN, mode="replace", word="noun", twins=4, words=""),
}

Key = tuple[str, str]
"""A word's dictionary form as it was spelled, and its part of speech."""


class Lexicon:
    def __init__(self, formal: Iterable[list[Morpheme]], chat: Iterable[list[Morpheme]]) -> None:
        self._words: dict[Key, Morpheme] = {}
        self._formal, self._chat = self._counts(formal), self._counts(chat)
        scale = self._chat.total() / max(self._formal.total(), 1)
        self._telling = {
            key
            for key, count in self._chat.items()
            if count >= max(_FEWEST_IN_CHAT, _LEAN * scale * self._formal[key])
            and _is_more_than_a_topic(*key)
        }

    def is_telling(self, word: Morpheme) -> bool:
        """Whether the word sets chat apart from edited prose, as キツい and ねー do."""
        return (word.base, word.pos) in self._telling

    def is_familiar(self, word: Morpheme) -> bool:
        return self._formal[word.base, word.pos] >= _FAMILIAR and word.subpos != "終助詞"

    def familiar_words(self) -> Iterator[Morpheme]:
        """Yield one use of each familiar word."""
        return filter(self.is_familiar, self._words.values())

    def ordinary_wordings(self, rng: Random) -> Iterator[Wording]:
        """Put rare words of edited prose in the places where twins have slang.

        Otherwise the network would take any word that is rare, or odd in its place, for slang.
        """
        for pos, rule in _SLOTS.items():
            rare = [
                base
                for (base, own_pos), count in self._formal.items()
                if own_pos == pos
                and 1 < count < 10 * _FAMILIAR
                and (base, pos) not in self._telling
            ]
            # A noun in kanji or in Latin letters looks like no slang, and so teaches nothing.
            rare = [base for base in rare if pos != "名詞" or re.search("[ぁ-ヶ]", base)]
            for base in rng.sample(rare, min(len(rare), _MOST_ORDINARY)):
                if pos not in _PREDICATES or base.endswith(tuple("いうくぐすつぬぶむる")):
                    yield Wording(rule, base, None, ())

    def coined(self, wordings: Iterable[Wording], rng: Random) -> Iterator[Wording]:
        """Replace each wording that has a ○ by many, with the start of a loanword in its place."""
        loanwords = (base for base, _ in self._formal if _LOANWORD.fullmatch(base))
        stems = sorted({match[0] for base in loanwords if (match := _TWO_MORAE.match(base))})
        for wording in wordings:
            if _COINED not in wording.casual:
                yield wording
                continue
            once = wording.rule.model_copy(update={"twins": 1})
            for stem in rng.sample(stems, min(len(stems), wording.rule.twins)):
                yield wording._replace(rule=once, casual=wording.casual.replace(_COINED, stem))

    def _counts(self, sentences: Iterable[list[Morpheme]]) -> Counter[Key]:
        counts: Counter[Key] = Counter()
        for words in sentences:
            keys = [(word.base, word.pos) for word in words]
            counts.update(keys)
            self._words.update(zip(keys, words, strict=True))
        return counts


def _is_more_than_a_topic(base: str, pos: str) -> bool:
    """Chat has more 焼き芋 and 寝苦しい than manuals do, but those are only its topics.

    What shows a register is a spelling: katakana in a verb or an adjective, or a drawn-out vowel.
    """
    if pos in _PREDICATES and _KATAKANA.search(base):
        return len(base) > 2
    return pos not in _NAMES and len(base) > 1 and bool(_PLAYFUL.search(base))
