"""A sentence is judged in its context: what is no slip, what is doubtful, and what was missed."""

import pytest

import stylecheck
from stylecheck import Severity

POLITE = "結果を表示します。入力は一つです。設定は要りません。記録は毎日残ります。\n\n"
PLAIN = "結果を表示する。入力は一つである。設定は要らない。記録は毎日残る。\n\n"


def check(text, **options):
    return stylecheck.check(text, select=["mixed-style"], **options)


def fix(text, **options):
    return stylecheck.fix(text, select=["mixed-style"], **options)


def endings(text, **options):
    return [text[finding.start : finding.end] for finding in check(text, **options)]


QUOTED = [
    "それは違う！と叫びたくなります。",
    "もう間に合わない。とあきらめるのは早すぎます。",
    "毎回入力するのは面倒だ。というのが本音でしょう。",
    "必ず速くなる。とは限りません。",
    "これで直る。と、思っていました。",
    "箱を開けたら空だった。なんてことも起こります。",
    "鍵を持っていない！作っていない！という人もいます。",
    "電源を入れれば動く。はずでした。",
]
TAKEN_UP = [
    "画面が急に暗くなる。こんな経験はありませんか。",
    "もっと楽に書けるはずだ。そう考えて作りました。",
    "測って、直して、また測る。その繰り返しです。",
    "設定に一行を足す。たったこれだけです。",
    "仕組みを知らないまま使っている。本書はそんな人のためにあります。",
]
EXCLAIMED_OR_ASKED = [
    "しまった。保存を忘れていました。",
    "お、動いた！次へ進みます。",
    "よかったよかった。",
    "鍵が見つからない？受付に届いています。",
    "鍵が見つからない? 受付に届いています。",
    "なぜこんなに遅いのだ。",
    "さて、どうしよう。",
]
LABELS = [
    "使用例：古い記録だけを消す。",
    "（例）古い記録だけを消す。",
    "索引について詳しく学ぶ。",
]


@pytest.mark.parametrize("text", QUOTED + TAKEN_UP + EXCLAIMED_OR_ASKED + LABELS)
def test_a_plain_form_that_polite_prose_uses_on_purpose_is_no_slip(text):
    assert check(POLITE + text) == []


@pytest.mark.parametrize(
    "text",
    [
        "回線が混んでいる。そのような場合は待ちます。",
        "どの端末でも同じに動く。これが最大の利点です。",
        "時間はない。人手もない。そんなときに役立ちます。",
        "目的: 待ち時間を減らす。",
        "※ 数値は概算である。",
        "思ったより時間がかかった……",
        "待ち時間をもっと減らしたい。",
        "窓口は二階です。（夜間は一階で受け付ける。）",
        "窓口は二階です。（夜間は一階で受け付ける）",
        "初版をようやく公開した✨ 次は改訂に入ります。",
        "件数は半分に減った（図2）\n内訳は後で示します。",
        "件数は半分に減った[3]\n内訳は後で示します。",
    ],
)
def test_a_doubtful_plain_form_is_a_hint_that_is_never_fixed_unseen(text):
    assert [finding.severity for finding in check(POLITE + text)] == [Severity.HINT]
    assert fix(POLITE + text) == POLITE + text


@pytest.mark.parametrize(
    "text",
    [
        "回線を使う。とても速くなります。",
        "回線を使う。とろみは付きません。",
        "回線を使う。とはいえ、遅いです。",
        "回線を使う。というのは、速いからです。",
        "回線を使う。そんなに遅くはありません。",
        "回線を使う。この回線は専用です。",
        "今月から専用の回線を使う！設定は不要です。",
        "どの端末も回線を使う。",
        "注意: 転送には回線を使う。",
        "図3 のとおり、回線を使う。",
        "回線を使う．TCPで送ります．",
        "回線を使う．2本あります．",
        "回線を使う.TCPで送ります.",
        "回線を使\U000e0100う。",
    ],
)
def test_a_lookalike_of_those_is_still_fixed(text):
    assert fix(POLITE + text) == POLITE + text.replace("う", "います", 1)


@pytest.mark.parametrize(
    "text",
    [
        "先に作った.envを読みます。",
        "先に作った.Rprofileを読みます。",
        "広く使われている．NETで書きます．",
        "右上にある🔍 アイコンを押します。",
        "右上にある🔍を押します。",
        "先に使う（既定の）\n回線を選びます。",
        "先に示した（図2）\nの回線を選びます。",
    ],
)
def test_a_plain_form_before_a_noun_ends_no_sentence(text):
    assert check(POLITE + text) == []


@pytest.mark.parametrize(
    "text",
    [
        "公開しました🎉次は改訂に入る。",
        "公開しました（三月）\n次は改訂に入る。",
        "公開しました.pHを測る.",
    ],
)
def test_a_polite_form_ends_its_sentence_whatever_follows(text):
    assert endings(PLAIN + text) == ["しました"]


@pytest.mark.parametrize(("verb", "polite"), [("⽤いる", "⽤います"), ("⻑引く", "⻑引きます")])
def test_a_radical_in_place_of_a_kanji_is_read_and_kept(verb, polite):
    assert fix(f"{POLITE}作業に{verb}。") == f"{POLITE}作業に{polite}。"


@pytest.mark.parametrize(
    "markers",
    [
        "a) b)",
        "(a) (b)",
        "A. B.",
        "ア） イ）",
        "（ア） （イ）",
        "イ． ロ．",
        "(i) (ii)",
        "❶ ❷",
        "✅ ❌",
        "手順1： 手順2：",
    ],
)
def test_a_list_that_is_lettered_by_hand_is_judged_by_itself(markers):
    first, second = markers.split()
    assert check(f"{POLITE}{first} 電源を入れる。\n{second} 言語を選ぶ。\n") == []
