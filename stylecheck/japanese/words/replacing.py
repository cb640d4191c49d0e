"""Puts one verb or adjective in the place of another, in the same form.

A word list then needs only dictionary forms: 行う to する also turns 行わなかった into しなかった.
"""

from collections.abc import Sequence
from functools import lru_cache

from stylecheck.japanese.words.conjugation import E_ROW, Stems, stems_of
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.text.edits import Edit

# These are built on the past or the て form, so their first kana changes with the verb: 読んだ.
_AFTER_PAST = ("た", "たり")
_AFTER_TE = ("て", "てる", "てく", "とく")
_VOICES = ("れる", "られる", "せる", "させる")


def replace_word(words: Sequence[Morpheme], index: int, dictionary_form: str) -> Edit | None:
    """Return the edit that puts `dictionary_form` in the place of `words[index]`.

    Other words may come before the new one, as in 的を射る. The edit can reach into the word that
    follows. There is none where the new word has no such form.
    """
    old = words[index]
    following = words[index + 1] if index + 1 < len(words) else None
    new = _last_word(dictionary_form)
    lead = dictionary_form[: new.start]
    if old.form.startswith(("終止形", "連体形")):
        return Edit(old.start, old.end, dictionary_form)
    if old.conjugation == new.conjugation == "形容詞" and old.surface.startswith(old.base[:-1]):
        stem = "よ" if new.surface == "いい" else new.surface[:-1]
        return Edit(old.start, old.end, lead + stem + old.surface[len(old.base) - 1 :])
    stems = stems_of(new)
    if stems is None or stems_of(old) is None:
        return None
    text, taken = _verb_form(stems, old.form, following)
    return None if text is None else Edit(old.start, old.end + taken, lead + text)


@lru_cache(maxsize=1 << 10)
def _last_word(dictionary_form: str) -> Morpheme:
    # After を, the dictionary expects a predicate.
    word = tokenize(f"を{dictionary_form}。")[-2]
    return word._replace(start=word.start - 1)


def _verb_form(stems: Stems, form: str, following: Morpheme | None) -> tuple[str | None, int]:
    """Return the verb's form, and how many characters of the following word it takes in."""
    lemma = following.lemma if following else ""
    if form.startswith("連用形"):
        if lemma in _AFTER_PAST or lemma in _AFTER_TE:
            return (stems.past if lemma in _AFTER_PAST else stems.te), 1
        return (None if lemma == "ちゃう" else stems.continuative), 0
    if form.startswith("意志推量形"):
        return stems.volitional, 0
    if form.startswith("仮定形"):
        return stems.base[:-1] + E_ROW[stems.base[-1]], 0
    if not (form.startswith("未然形") and following):
        return None, 0
    if lemma in _VOICES:
        # The ら of られる and the さ of させる belong to the old verb's class.
        return _before_voice(stems, "ら" if lemma.endswith("れる") else "さ"), len(lemma) - 2
    return (stems.classical_negative if lemma == "ず" else stems.negative), 0


def _before_voice(stems: Stems, link: str) -> str:
    """Return what comes before れる or せる: 書か, 見ら or 見さ, and さ for する."""
    if stems.base.endswith("する") and stems.continuative.endswith("し"):
        return stems.base[:-2] + "さ"
    is_godan = not stems.volitional.endswith("よう")
    return stems.classical_negative if is_godan else stems.negative + link
