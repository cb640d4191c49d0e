"""A particle that stands twice where the grammar has room for one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import PLACEHOLDER
from stylecheck.japanese.sentences.brackets import blank_out, outermost_pairs
from stylecheck.japanese.sentences.polite_endings import POLITE_ENDINGS
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.rules.rule import Context, Options, Report, Rule
from stylecheck.rules.shared import crosses_line, is_borrowed, word_at, word_list

# A particle, or a kana that usually ends a predicate, shows without the dictionary that more than a
# noun phrase stands between the two.
_SURELY_A_NOUN = r"[^ぁ-ん、，,\n]"
_INSIDE_A_WORD = (
    "(?<=[ぁ-ん])[でとはもしすて](?<![しっいえけげせめれ]て)(?<!んで)|し(?=[いのをが])|す(?=べ)"
)
_OTHER_KANA = (
    r"[^をがにでとはもへしすてたるうっむぐぶ、，,\n](?<!ない)(?<![持立待打]つ)(?<![わかさせらえ]ず)"
)
_IN_A_NOUN = f"(?:{_SURELY_A_NOUN}|{_INSIDE_A_WORD}|{_OTHER_KANA})"
_TWO_OBJECTS = f"を(?={_IN_A_NOUN}{{1,24}}+を)"
# The second が is no subject's in 上がる and 必要だが, and a state may have two subjects.
_SECOND_SUBJECT = "(?<!だ)が(?![るりらっ]|あ[るりっれ]|な[いくか]|でき|必要|可能)"
_TWO_SUBJECTS = f"が(?=(?:(?![のない]){_IN_A_NOUN}){{1,16}}+{_SECOND_SUBJECT})"
_ENDS_CLAUSE = "(?:(?<=[いうくすただつぬぶむるん]が)[、，,]|(?<=[でまし][すた]が)|(?<=ませんが))"
_TWO_CLAUSES = rf"が{_ENDS_CLAUSE}[^\n]*?が{_ENDS_CLAUSE}"

_IN_NOUN_PHRASE = ("名詞", "代名詞", "接頭辞", "接尾辞", "連体詞", "形状詞")
# With these, a noun takes an object as a verb would: 命令を実行中の誤りを, 値を設定可能な項目を.
_MAKES_A_CLAUSE = (*"中時後前済用方", "済み", "可能", "予定", "こと", "繰り返し")
_OPERATES = r"\s*を(?:選[択びぶん]|押|クリック|タップ)"
# These phrases have an unspoken して, which takes the second を: 動作を図をもとに説明する
_FOOTINGS = "もと|元|基|中心|機|きっかけ|契機|参考|例|ベース|前提|目安|対象|基準|頼り|片手|キー"
_ADVERBIAL = f"を(?:(?:{_FOOTINGS})に(?!し|す)|はじめ|(?<=順を)(?:おって|追って))"
# The dictionary takes these verbs for nouns, though each has an object: 友を頼り店を開く
_VERBS_LIKE_NOUNS = ("はじめ", "始め", "頼り")
_MOVEMENTS = tuple("走歩通渡泳飛進行登上下滑回為")
_LONGEST_CLAUSE = 60
# These soften what follows, and the argument does not turn on them: 余談ですが, 恐れ入りますが.
_PREFACE = (
    "(?:(?:当たり前|当然|少し|わずか|僅か|余談|私事|残念|恐縮|お手数|失礼|たいところ)(?:です|だ)"
    "|恐れ入ります|申し訳[あご].{1,3}ません|すみません|繰り返しになります)\\Z"
)
_LONGEST_PREFACE = 12
_AUXILIARY_VERBS = ("居る", "下さる", "置く", "仕舞う", "見る", "有る", "頂く", "おる")
# In 雨の中を荷物を運ぶ and 何を馬鹿なことを言う, the first を marks no object.
_NO_OBJECT = ("中", "なか", "ところ", "所", "の", "何", "なに")


class RepeatedParticleOptions(Options, frozen=True):
    skip: Annotated[
        tuple[Literal["case", "conjunctive-ga"], ...],
        Meta(description='What not to report: "case" (を…を, が…が) or "conjunctive-ga".'),
    ] = ()


def check(context: Context[RepeatedParticleOptions]) -> Iterator[Report]:
    skip = context.options.skip
    for sentence in context.sentences:
        # A quotation or a parenthesis has clauses of its own.
        outer = blank_out(sentence.text, outermost_pairs(sentence.text))
        patterns = () if "case" in skip else (_TWO_OBJECTS, _TWO_SUBJECTS)
        firsts = [match.start() for each in patterns for match in re.finditer(each, outer)]
        turns_twice = "conjunctive-ga" not in skip and re.search(_TWO_CLAUSES, outer)
        if not (firsts or turns_twice):
            continue
        words = [word for word in sentence.tokens if outer[word.start] == word.surface[0]]
        for at in firsts:
            yield from _same_case(sentence, outer, words, at)
        if turns_twice:
            yield from _conjunctive_ga(sentence, words)


def _same_case(sentence: Sentence, outer: str, words: list[Morpheme], at: int) -> Iterator[Report]:
    """Report two objects or two subjects that have only one verb between them."""
    particle = outer[at]
    second_at = outer.index(particle, at + 1)
    first, second = word_at(words, at), word_at(words, second_at)
    if not first or not second or is_borrowed(sentence, at):
        return
    if words[first].subpos != "格助詞" or words[second].subpos != "格助詞":
        return
    between, rest = words[first + 1 : second], words[second + 1 : second + _LONGEST_CLAUSE]
    if words[first - 1].surface in _NO_OBJECT or not _is_noun_phrase(between):
        return
    # In notes, a line that ends in a noun is a sentence of its own: 権限を追加⏎変更を完了する
    if any(_ends_note(sentence, word) for word in between):
        return
    if _names_a_control(sentence, words[first], between) or _is_in_name(
        sentence, words[second], rest
    ):
        return
    if re.compile(_ADVERBIAL).match(outer, second_at):
        return
    predicate = _only_predicate(rest)
    if not predicate:
        return
    if (
        _takes_one_object(predicate)
        if particle == "を"
        else _takes_one_subject(between, rest, predicate)
    ):
        message = f"一つの述語に「{particle}」が二つ掛かっています。どちらかが別の助詞のはずです。"
        yield Report(sentence, second_at, second_at + 1, message)


def _ends_note(sentence: Sentence, word: Morpheme) -> bool:
    return word.usage.startswith("サ変") and crosses_line(sentence, word.end - 1, word.end + 1)


def _names_a_control(sentence: Sentence, first: Morpheme, between: Sequence[Morpheme]) -> bool:
    """The name of a button has its own を: 鍵を作成を選ぶ, **鍵を作成**ボタンを押す."""
    if not between[0].usage.startswith("サ変"):
        return False
    is_marked = sentence.block.label_around(sentence.block_range_of(first.start, first.end)[1])
    return bool(is_marked or re.compile(_OPERATES).match(sentence.text, between[-1].end))


def _is_in_name(sentence: Sentence, particle: Morpheme, rest: Sequence[Morpheme]) -> bool:
    """The second を may be a name's too: 部品を**鍵を作成**の枠に置く."""
    if len(rest) < 2 or not rest[0].usage.startswith("サ変") or rest[1].pos == "動詞":
        return False
    start, end = sentence.block_range_of(particle.start, rest[0].end)
    return any(label.start < start and label.end == end for label in sentence.block.labels)


def _is_noun_phrase(words: Sequence[Morpheme]) -> bool:
    """The に of 駅を中心に町を作る has an unspoken して, so a phrase with it has a predicate."""
    if not words or any(word.surface in _MAKES_A_CLAUSE for word in words):
        return False
    return words[0].surface not in _VERBS_LIKE_NOUNS and all(
        word.pos in _IN_NOUN_PHRASE
        or word.surface in ("の", "や", "な", "・", PLACEHOLDER)
        or word.subpos.startswith("括弧")
        or (word.pos == "形容詞" and word.form.startswith("連体形"))
        for word in words
    )


def _only_predicate(words: Sequence[Morpheme]) -> Sequence[Morpheme]:
    """Return the next verb and its auxiliaries, if no later verb can share the phrases before it.

    In 結果を条件を満たす行に書く, each を has a verb of its own.
    """
    start = next((index for index, word in enumerate(words) if _starts_predicate(word)), None)
    if start is None or words[start].pos != "動詞":
        return ()
    end = start + 1
    while end < len(words) and _continues_predicate(words[end - 1], words[end]):
        end += 1
    predicate, rest = words[start:end], words[end:]
    if not rest or rest[0].subpos == "句点":
        # The sentence may go on after code or a list.
        breaks_off = predicate[-1].subpos == "接続助詞" or predicate[-1].form.startswith("連用形")
        return () if breaks_off else predicate
    is_polite = any(word.lemma in ("ます", "下さる") for word in predicate)
    return predicate if is_polite or rest[0].surface in ("が", "ので", "けれど") else ()


def _starts_predicate(word: Morpheme) -> bool:
    return word.pos in ("動詞", "形容詞") or (
        word.pos == "助動詞" and word.form.startswith("終止形")
    )


def _continues_predicate(previous: Morpheme, word: Morpheme) -> bool:
    if word.pos == "動詞":
        is_auxiliary = word.lemma in _AUXILIARY_VERBS and word.surface[0] != "見"
        return previous.pos == "動詞" or (previous.subpos == "接続助詞" and is_auxiliary)
    return word.pos == "助動詞" or (word.subpos == "接続助詞" and word.lemma == "て")


def _takes_one_object(predicate: Sequence[Morpheme]) -> bool:
    """The causative of a movement has a path as well as an object: 山道を車を走らせる."""
    is_causative = any(word.lemma in ("せる", "させる") for word in predicate)
    return not (is_causative and predicate[0].lemma.startswith(_MOVEMENTS))


def _takes_one_subject(
    between: Sequence[Morpheme], rest: Sequence[Morpheme], predicate: Sequence[Morpheme]
) -> bool:
    """Whether the predicate is an action that lacks its object, so that one が stands for を.

    A state can have two subjects (私が英語ができる), and so can 色が赤の車が and 英語が得意な人が.
    """
    if any(word.surface in ("の", "な") or word.pos == "形容詞" for word in between):
        return False
    verb, before = predicate[0], rest[: rest.index(predicate[0])]
    if any(word.surface == "を" for word in before):
        return False
    action = before[-1].surface if verb.lemma == "為る" and before else verb.lemma
    if verb.is_potential or action in word_list(__file__, "stative_verbs.txt"):
        return False
    return not any(word.lemma in ("たい", "れる", "られる", "有る") for word in predicate)


def _conjunctive_ga(sentence: Sentence, words: list[Morpheme]) -> Iterator[Report]:
    text = sentence.text
    turns = [
        word
        # An opening だが belongs to no clause.
        for previous, word in pairwise(words[text.startswith(("だが", "ですが")) :])
        if word.surface == "が"
        and word.subpos == "接続助詞"
        and previous.form.startswith("終止形")
        and not re.compile(_PREFACE).search(text, max(0, word.start - _LONGEST_PREFACE), word.start)
        # With no comma, a plain が joins two modifiers: 安いが丈夫な箱.
        and (
            text.startswith(("、", "，", ","), word.end)
            or text.endswith(POLITE_ENDINGS, 0, word.start)
        )
    ]
    if len(turns) > 1 and not is_borrowed(sentence, turns[1].start):
        message = "一つの文を「が」で二度つないでいます。文を分けると筋が通ります。"
        yield Report(sentence, turns[1].start, turns[1].end, message)


RULE = Rule(
    name="repeated-particle",
    summary="One verb has two を or two が, or a sentence turns on が twice.",
    reason="One of the two is usually a slip for another particle, or a sentence too many.",
    wrong="届いた荷物を倉庫を運びます。\n",
    right="届いた荷物を倉庫に運びます。\n",
    details="""
        It reports a repeat only where the grammar breaks down or the argument turns twice
        (届いたが、足りなかったが、始めた). A particle may repeat when each has its own verb
        (私が書いた記事が載った), in a list (部長も課長も), before a state (私が英語ができる), and
        in two senses (先に奥に寄せる). Quotations and parentheses do not count with the sentence
        around them. `allow = ["が"]` leaves one particle alone. There is no fix.
    """,
    check=check,
    options=RepeatedParticleOptions,
    trigger=(_TWO_OBJECTS, _TWO_SUBJECTS, _TWO_CLAUSES),
    presets=("technical",),
    textlint=("no-doubled-joshi", "no-doubled-conjunctive-particle-ga"),
)
