"""The words and verbs that a predictor knows, and which verbs can be taken for each other."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from stylecheck.japanese.words.conjugation import stems_of
from stylecheck.japanese.words.kana import to_hiragana
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.models.predictor_input import START, UNKNOWN, features, lexeme, spelling
from stylecheck_training.predictor.corpus import Corpus, Ints

SLOTS = ("base", "continuative", "negative", "past")
"""The stems in which two verbs can look alike."""

_RARE = 5


class Lexicon(NamedTuple):
    """Each list starts with an empty name, which stands for the unknown."""

    features: list[str]
    verbs: list[str]
    spellings: list[str]

    def feature_ids(self, types: list[Morpheme]) -> Ints:
        """Look up the four features of each word, as (types, 4)."""
        names = [name for word in types for name in features(word)]
        return ids_in(self.features, names).reshape(len(types), -1)

    def spelled_verbs(self) -> list[Morpheme]:
        """A dictionary form for each known spelling."""
        fields = (name.split(" ") for name in self.spellings[1:])
        return [
            Morpheme(0, base, "動詞", "", kind, "", lemma, base, reading)
            for lemma, reading, kind, base in fields
        ]


def ids_in(vocabulary: list[str], names: list[str]) -> Ints:
    ids = {name: index for index, name in enumerate(vocabulary)}
    return np.array([ids.get(name, UNKNOWN) for name in names], dtype=np.int32)


def common_features(corpus: Corpus, limit: int, *, word_parts: bool = True) -> list[str]:
    counts: Counter[str] = Counter()
    for word, times in zip(corpus.types, np.bincount(corpus.words).tolist(), strict=True):
        for name in features(word) if word_parts else features(word)[:1]:
            counts[name] += times
    common = [name for name, times in counts.most_common(limit) if times >= _RARE]
    return list(dict.fromkeys(["", *START, *common]))


def verb_counts(corpus: Corpus) -> Counter[Morpheme]:
    """Auxiliaries are left out: ていく is in kana far more often than 行く is."""
    places = corpus.verbs[~corpus.after_te()]
    counts = np.bincount(corpus.words[places])
    return Counter({corpus.types[index]: int(counts[index]) for index in counts.nonzero()[0]})


def build_lexicon(
    corpus: Corpus, feature_limit: int, verb_limit: int, *, word_parts: bool
) -> Lexicon:
    counts = verb_counts(corpus)
    totals: Counter[str] = Counter()
    for verb, times in counts.items():
        totals[lexeme(verb)] += times
    verbs = {name: None for name, times in totals.most_common(verb_limit) if times >= _RARE}
    spellings = sorted({spelling(verb) for verb in counts if lexeme(verb) in verbs})
    known = common_features(corpus, feature_limit, word_parts=word_parts)
    return Lexicon(known, ["", *verbs], ["", *spellings])


def in_kana(verb: Morpheme) -> Morpheme | None:
    """Respell a verb in hiragana. 書ける gives None, as its reading is that of 書く."""
    base = to_hiragana(verb.reading)
    potential = (
        verb.conjugation.startswith("下一段") and base[-2:-1] not in "えけげせぜてでねへべめれ"
    )
    if potential or base[-1:] != verb.base[-1]:
        return None
    return verb._replace(surface=base, base=base)


def lookalikes(verbs: list[Morpheme]) -> dict[tuple[str, str], list[Morpheme]]:
    """The verbs behind each slot and stem: 行く and 行う behind ("past", "行った")."""
    groups = defaultdict(list)
    for verb in verbs:
        if stems := stems_of(verb):
            for slot in SLOTS:
                groups[slot, getattr(stems, slot)].append(verb)
    return groups


def rival_groups(lexicon: Lexicon) -> list[list[str]]:
    """Each set of lexemes that share a form, in kanji or kana, but conjugate differently."""
    verbs = lexicon.spelled_verbs()
    groups = {
        frozenset(map(lexeme, group))
        for group in lookalikes([*verbs, *filter(None, map(in_kana, verbs))]).values()
        if len({(stems.base, stems.past) for stems in map(stems_of, group) if stems}) > 1
    }
    return sorted(map(sorted, groups))


def homographs(lexicon: Lexicon) -> set[str]:
    return {name for group in rival_groups(lexicon) for name in group}
