"""Takes courtesy to the reader out of a plain sentence: ご説明する becomes 説明する.

Respect for a third person stays, as in 先生にご指導いただいた.
"""

import re
from enum import IntEnum

from stylecheck.japanese.restyling import courteous_words
from stylecheck.japanese.restyling.courteous_actions import (
    Action,
    action_before_te,
    noun_action,
    permitted_action,
    prefixed_action,
)
from stylecheck.japanese.restyling.courteous_phrases import phrase_rewrites
from stylecheck.japanese.restyling.rewrites import Rewrite
from stylecheck.japanese.sentences.polite_endings import any_of
from stylecheck.japanese.sentences.quotations import quotations
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.japanese.words.replacing import replace_word

TRIGGER = re.compile(
    r"[おご御][一-鿿]|おすすめ[しすでい]|オススメ[しすでい]|いただ|頂[かきくけい]|いた[さしす]|致[さしす]"
    r"|申[さしす]|存[じず]|て(?:まい|参)[らりるっ]"
    rf"|[おご]{any_of(stem for stem in courteous_words.VERBS_OF_STEMS if stem < '一')}"
)
"""A sentence that does not match this has no courtesy, and need not be split into words."""

_RESPECTED = re.compile(
    r"先生|教授|博士|恩師|陛下|殿下|[社部課会学所]長|先輩|(?<![皆な])さん(?![ざ])(?<!たくさん)|氏(?!名)"
    r"|(?<![皆客子な仕同模多一異有])様(?![々式子相態])"
)
_THANKS = re.compile(r"ありがと|有り?難|感謝|[お御]礼|謝意")
# With に, one of these is the person who acts: 利用者に入力していただく.
_AGENT = re.compile(
    r"(?:様|さま|さん|[のる]方|方々|者|ユーザー?|人|あなた|たち)(?:に|には|にも)(?!よ[っるり]|[つ対と])"
)
_ASKS = re.compile(r"ば|と(?![いの言思考])|たら|(?:ない)?(?:だろう|であろう)?か(?![らもとど])")
# This past tense is about the reader too: おわかりいただけただろうか.
_HOPES = re.compile(r"た(?:か|だろう|であろう|こと[とだで]|と思|はず|の(?:では|なら))")
_READER_MAY_ACT = re.compile(
    r"て(?:ほしい|み)|(?:たい|ない)?(?:場合|とき|際|方|前に|には|と[、，]|こと|必要)"
)
_AFTER_DOING = re.compile(r"た(?:ら|上|うえ|後|あと|場合|際|とき|時)")
_POINTS_TO_A_DOCUMENT = re.compile(
    r"詳|◇|こちら|ページ|[章節項]|ドキュメント|ガイド|マニュアル|リファレンス|記事|資料"
)


class Extent(IntEnum):
    """How much courtesy is taken out. Each extent includes the ones before it."""

    ABILITY = 0
    """ご利用いただける becomes 利用できる, since nobody writes it in plain prose."""
    VERBS = 1
    """The other courteous verbs go too, such as ご説明する and させていただく."""
    NOUNS = 2
    """So do the nouns and set phrases, such as ご利用は and ご自身で."""


def courtesy_rewrites(text: str, end: int, extent: Extent) -> list[Rewrite]:
    """Return a rewrite for each courteous phrase of the plain `text[:end]`, in order."""
    if not TRIGGER.search(text, 0, end):
        return []
    sentence = text[:end] + "。"
    words = tokenize(sentence)
    verbs = [at for at in range(1, len(words)) if _is_within(words[at], extent)]
    found = [rewrite for at in verbs if (rewrite := _rewrite(sentence, words, at))]
    if extent is Extent.NOUNS and not _RESPECTED.search(sentence) and not _THANKS.search(sentence):
        found += phrase_rewrites(sentence, words)
    quoted = quotations(text)
    rewrites: list[Rewrite] = []
    for rewrite in sorted(found, key=lambda each: (each.start, -each.end)):
        if rewrite.start not in quoted and (not rewrites or rewrites[-1].end <= rewrite.start):
            rewrites.append(rewrite)
    return rewrites


def _is_within(word: Morpheme, extent: Extent) -> bool:
    if extent is Extent.ABILITY:
        return word.lemma in ("頂く", "成る") and word.is_potential
    return word.pos == "動詞"


def _rewrite(text: str, words: list[Morpheme], at: int) -> Rewrite | None:
    """Return the rewrite of the courteous phrase whose last verb is `words[at]`."""
    word, previous = words[at], words[at - 1]
    if word.lemma == "頂く" and (action := permitted_action(text, words, at)):
        stays = word.is_potential or _THANKS.search(text, word.end)
        return None if stays else _in_place(words, at, action.start, action.verb)
    if _concerns_someone_respected(text, word):
        return None
    if word.lemma == "頂く":
        action = prefixed_action(text, words, at) or action_before_te(text, words, at)
        action = action or noun_action(words, at)
        return _received(text, words, at, action) if action else None
    if word.lemma == "成る" and previous.surface == "に":
        return _honoured(text, words, at)
    if word.lemma in ("為る", "致す", "申し上げる", "出来る") and (
        action := prefixed_action(text, words, at)
    ):
        verb = action.potential if word.lemma == "出来る" else action.verb
        # ご説明する loses nothing but its prefix, while お調べする gets another verb.
        is_plain_cut = verb.endswith("する") and text[action.start] != "お"
        return _in_place(words, at, action.start, verb, dependable=is_plain_cut)
    if word.lemma == "致す" and previous.pos == "名詞":
        return _in_place(words, at, word.start, "する", dependable=True)
    return _humble_verb(text, words, at)


def _concerns_someone_respected(text: str, verb: Morpheme) -> bool:
    """In 山田さんの記事をご参照いただきたい he only owns the article, and the reader is asked."""
    asks_reader = verb.lemma == "頂く" and text.startswith(("たい。", "ば"), verb.end)
    people = _RESPECTED.finditer(text, max(0, verb.start - 40), verb.start)
    return any(not (asks_reader and text.startswith(("の", "が"), each.end())) for each in people)


def _honoured(text: str, words: list[Morpheme], at: int) -> Rewrite | None:
    """Rewrite お使いになる where it is the reader who may act, and not someone who is respected."""
    action = prefixed_action(text, words, at - 1)
    if action and words[at].is_potential:
        return _in_place(words, at, action.start, action.potential)
    if action and _READER_MAY_ACT.match(text, words[at].end):
        return _in_place(words, at, action.start, action.verb)
    return None


def _received(text: str, words: list[Morpheme], at: int, action: Action) -> Rewrite | None:
    """Rewrite いただく, by which the writer receives what the reader does."""
    word = words[at]
    after = text[word.end :]
    if after.startswith("たい"):
        return _request(text, action, word.end + 2) if action.has_prefix else None
    is_past = after.startswith("た") and not _AFTER_DOING.match(after)
    tells_of_past = word.form.startswith("連用形") and text.endswith("た。")
    if _THANKS.search(text) or ((is_past or tells_of_past) and not _HOPES.match(after)):
        return None
    is_favour = _is_favour(text, action)
    if word.is_potential:
        if is_favour or _ASKS.match(after):
            return _in_place(words, at, action.start, action.te_form + "もらえる")
        return _in_place(words, at, action.start, action.potential)
    # Only a verb in する can pause a sentence as it is: 来、 and 見、 cannot.
    pauses = word.form.startswith("連用形") and not after.startswith(("た", "て", "なが", "つつ"))
    is_bare = pauses and not (action.has_prefix and action.verb.endswith("する"))
    if is_favour or is_bare or after.startswith(("。", "てい", "てお")):
        return _in_place(words, at, action.start, action.te_form + "もらう")
    return _in_place(words, at, action.start, action.verb)


def _is_favour(text: str, action: Action) -> bool:
    """Whether the verb needs もらう to show who acts: 貸していただく is not 貸す."""
    if text.endswith("気に", 0, action.start) or action.verb in courteous_words.FAVOURS:
        return True
    return _AGENT.search(text, max(0, action.start - 30), action.start) is not None


def _request(text: str, action: Action, end: int) -> Rewrite:
    verb = action.verb
    if verb == "見る" and _POINTS_TO_A_DOCUMENT.search(text):
        action = action._replace(verb="参照する")
    is_pardon = verb in courteous_words.PARDONS
    request = verb.removesuffix("する") + "されたい" if is_pardon else action.te_form + "ほしい"
    return Rewrite(action.start, end, request, dependable=False)


def _humble_verb(text: str, words: list[Morpheme], at: int) -> Rewrite | None:
    word, previous = words[at], words[at - 1]
    if word.lemma == "参る" and previous.subpos == "接続助詞":
        is_past = text.startswith("た", word.end) and not text.startswith("たい", word.end)
        return _in_place(words, at, word.start, "くる" if is_past else "いく")
    if word.lemma in courteous_words.HUMBLE_VERBS and previous.surface in ("と", "を", "たく"):
        return _in_place(words, at, word.start, courteous_words.HUMBLE_VERBS[word.lemma])
    if word.surface == "する" and text.endswith("お願いする。") and word.end == len(text) - 1:
        return Rewrite(word.start, word.end, "したい", dependable=False)
    return None


def _in_place(
    words: list[Morpheme], at: int, start: int, verb: str, *, dependable: bool = False
) -> Rewrite | None:
    """Replace everything from `start` to `words[at]` with `verb`, in the form of that word."""
    edit = replace_word(words, at, verb)
    return Rewrite(start, edit.end, edit.text, dependable) if edit else None
