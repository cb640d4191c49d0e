"""Tells the uses in which a word's kanji and kana are the same word: 押した時, but not 9時."""

from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.rules.shared import word_list

ETCETERA = "など"

_CONJUNCTIONS = {("従う", "て"), ("故", "に"), ("並び", "に"), ("因み", "に"), ("共", "に")}


def listed(name: str) -> frozenset[str]:
    return word_list(__file__, name)


def role_of(before: Morpheme, word: Morpheme, after: Morpheme, lemma: str) -> str:
    """Return a name for the word in this use, or nothing if the use is not a special one."""
    # UniDic takes these conjunctions apart. In 規則に従って, the verb is still a verb.
    if (lemma, after.surface) in _CONJUNCTIONS and before.surface not in ("に", "の"):
        return lemma + after.surface
    if word.conjugation:
        return f"{lemma}て" if _is_auxiliary(before, word, after, lemma) else ""
    if after.pos in ("名詞", "接尾辞"):
        return ""
    if lemma + word.reading in listed("formal_nouns.txt") and word.pos in ("名詞", "形状詞"):
        return f"の{lemma}" if _is_formal(before, after, lemma) else ""
    # UniDic has two lemmas for each of the next two pairs.
    if word.surface in ("など", "等") and before.pos in ("名詞", "補助記号"):
        return ETCETERA if before.subpos != "数詞" else ""
    if word.surface in ("ほか", "他") and after.surface in ("の", "に"):
        return "ほか" if before.pos not in ("連体詞", "名詞", "接頭辞") else ""
    if word.surface in ("また", "又"):
        return "または" if after.surface == "は" else "また"
    return ""


def _is_auxiliary(before: Morpheme, word: Morpheme, after: Morpheme, lemma: str) -> bool:
    if lemma in listed("auxiliaries.txt"):
        follows_te = before.subpos == "接続助詞" and before.surface in ("て", "で")
        # ご確認ください and お待ちいただく are the same use, but 電話を下さい is not.
        return follows_te or (lemma in ("下さる", "頂く") and before.pos in ("名詞", "動詞"))
    if lemma == "良い":
        return word.base != "いい" and before.surface in ("て", "で", "も", "ば", "と", "が")
    # These tell of existence after が. In ではない and である, they are always in kana.
    return lemma in ("無い", "有る") and before.surface == "が" and after.pos != "動詞"


def _is_formal(before: Morpheme, after: Morpheme, lemma: str) -> bool:
    follows_past = before.lemma == "た"
    follows_verb = before.pos in ("動詞", "助動詞") and before.form.startswith(("連体形", "終止形"))
    follows_clause = follows_verb or before.pos in ("形容詞", "連体詞")
    ends_clause = after.pos in ("助動詞", "補助記号", "")
    match lemma:
        case "時":
            # It is time itself in 楽しい時を過ごす.
            return (follows_clause or before.surface == "の") and after.surface not in ("を", "が")
        case "通り":
            # It is a street in 駅前の通りに and 広い通り.
            is_manner = follows_verb and after.surface not in ("を", "が", "へ")
            return is_manner or ((before.surface == "の" or before.pos == "連体詞") and ends_clause)
        case "所":
            return follows_past and ends_clause
        case "後":
            return follows_past
        case "方":
            return (follows_past or before.lemma == "ない") and after.surface == "が"
        case "訳":
            return follows_clause and after.surface in ("で", "です", "だ", "に")
        case _:
            return follows_clause or before.surface == "の"
