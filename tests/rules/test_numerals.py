import re

import pytest

import stylecheck
from stylecheck.rules.consistency import numerals
from stylecheck.rules.shared import word_list

FAULTS = """
箱が二つある 箱が2つある
三つ目の箱だ 3つ目の箱だ
試験を五回繰り返す 試験を5回繰り返す
端末を十二台設置する 端末を12台設置する
三人参加した 3人参加した
二週間かかる 2週間かかる
三十分間待つ 30分間待つ
十分後に始める 10分後に始める
毎日三回測る 毎日3回測る
第一章を読む 第1章を読む
第三回大会を開く 第3回大会を開く
二番目に置く 2番目に置く
二進法で書く 2進法で書く
三次元で描く 3次元で描く
三万五千円で買う 3万5000円で買う
百二十ページある 120ページある
二〇二四年四月一日に始める 2024年4月1日に始める
1般的な方法だ 一般的な方法だ
１時的に止める 一時的に止める
値を4捨5入する 値を四捨五入する
まさに1石2鳥だ まさに一石二鳥だ
唯1の方法だ 唯一の方法だ
世界1の山だ 世界一の山だ
書式を統1する 書式を統一する
万が1に備える 万が一に備える
値が1致する 値が一致する
設定の1覧を見る 設定の一覧を見る
3角形を描く 三角形を描く
4半期ごとに見る 四半期ごとに見る
数100倍になる 数百倍になる
2度と使わない 二度と使わない
これは1種の罠だ これは一種の罠だ
1番安い店だ 一番安い店だ
代金を2重に払う 代金を二重に払う
年に一回測る 年に1回測る
一泊二日で行く 1泊2日で行く
一割から三割に上がる 1割から3割に上がる
"""

CORRECT = """
理由の一つだ もう一つある
数十回試す 何百人も来る 十数台ある 二、三日かかる 二三日かかる
三分の一に減る 一つ一つ調べる 今一つだ 十分に調べる 十分な量だ
一人で行く 一度見る 一通り読む 一時停止する 一番良い
一部を除く 同一ページにある 唯一つの道だ 二人三脚で進む 三日坊主になる
三日月が出る 四日市に住む 六本木に住む 九州へ行く 二枚舌を使う
三つ巴になる 二度と来ない 五分五分だ 十人十色だ 第三者に頼む
四半期で見る 万人に向く 一回り大きい 一本化する 1時に始まる
1部ずつ配る 第1部の話だ 1方向に進む 図1同様に置く 2.1一般を読む
件数10を超える 日本1周の旅だ 第3四分位を取る 10分など短い 手順1一覧を見る
「三つの願い」を読む [三つの話](a.md)を読む 1見出しを置く 十字に切る
待つのも一つの手だ もう一回試す 二人は友になった 大切な一冊だ
一回も休まない たった一つの道だ ボタン一つで動く これ一台で足りる この一件で懲りた
敵が1体いる これで一件落着だ 月数百円で済む 待つのも一つです 晴れたので一回外に出る
表を二分探索する 初心者に薦める一冊だ 一回、休もう 三度の飯より好きだ 1番線で待つ 背番号1番強し
"""


@pytest.mark.parametrize("pair", FAULTS.strip().splitlines())
def test_is_fixed(pair):
    wrong, right = pair.split()
    assert stylecheck.fix(f"{wrong}。", select="numerals", unsafe=True) == f"{right}。"


@pytest.mark.parametrize("text", CORRECT.split())
def test_stays_quiet(text):
    assert stylecheck.check(f"{text}。", select="numerals") == []


@pytest.mark.parametrize(
    "text",
    [
        "鍵が一つある。",
        "百回言った。",
        "2次関数を解く。",
        "1人前を頼む。",
        "五色の旗だ。",
        "役は三枚目だ。",
        "五台山に登る。",
        "残った二人が話す。",
    ],
)
def test_a_doubtful_fix_is_unsafe(text):
    [finding] = stylecheck.check(text, select="numerals")
    assert not finding.fixes[0].safe


def test_no_sentence_is_left_with_its_counts_written_in_two_ways():
    assert stylecheck.fix("一つ目と二つ目だ。", select="numerals") == "1つ目と2つ目だ。"
    assert stylecheck.fix("皿が一枚と箸が三本だ。", select="numerals") == "皿が一枚と箸が三本だ。"


def listed(name):
    return sorted(word_list(numerals.__file__, name))


def test_the_trigger_lets_every_listed_count_and_set_word_through():
    ones, others = listed("plain_counters.txt"), listed("counters.txt")
    digits = str.maketrans(dict(zip("一二三四五六七八九", "123456789", strict=True)))
    words = [word.lstrip("?") for word in listed("set_words.txt")]
    faults = [
        *(f"一{counter}" for counter in ones),
        *(f"三{counter}" for counter in [*ones, *others]),
        *(word.translate(digits) for word in words if word.translate(digits) != word),
    ]
    assert [each for each in faults if not re.search(numerals.RULE.trigger, f"{each}を")] == []


@pytest.mark.parametrize(
    ("wrong", "right"),
    [("案は三つある。", "案は3つある。"), ("四月三日に来る。", "4月3日に来る。")],
)
def test_a_plain_count_or_a_date_is_fixed_unseen(wrong, right):
    assert stylecheck.fix(wrong, select="numerals") == right
