import pytest

import stylecheck

MISTAKES = """
夜景が見れます 夜景が見られます
生でも食べれるそうだ 生でも食べられるそうだ
明日は来れません 明日は来られません
すぐに戻ってこれる すぐに戻ってこられる
早く起きれれば間に合う 早く起きられれば間に合う
本を借りれた 本を借りられた
彼を信じれない 彼を信じられない
猫に食べさせれる 猫に食べさせられる
外に出れず困った 外に出られず困った
徒歩で行けれます 徒歩で行けます
字が読めれない 字が読めない
"""


@pytest.mark.parametrize("pair", MISTAKES.strip().splitlines())
def test_is_fixed(pair):
    wrong, right = pair.split()
    assert stylecheck.fix(f"{wrong}。", select="dropped-ra") == f"{right}。"


@pytest.mark.parametrize(
    "text",
    [
        "地図を見れば分かる。",
        "電車に乗れれば帰れる。",
        "英語をしゃべれる。",
        "箱にいれる。",
        "早くかえれる。",
        "紙がきれる。",
        "設定を忘れずにいれる。",
        "昔を振り返えれます。",
        "名前は忘れられない。",
        "「家でも見れる」との声がある。",
        "[誰でも見れる設定](a.md)を読む。",
        "`食べれる`と入力する。",
    ],
)
def test_stays_quiet(text):
    assert stylecheck.check(text, select="dropped-ra") == []


@pytest.mark.parametrize("pair", ["作れれる 作れる", "作れれます 作れます", "入れれる 入れられる"])
def test_a_doubled_re_is_read_by_its_verb(pair):
    wrong, right = pair.split()
    assert stylecheck.fix(f"{wrong}。", select="dropped-ra", unsafe=True) == f"{right}。"


def test_headings_and_tables_are_read_but_a_heading_is_not_fixed_unseen():
    text = "# 星が見れる丘\n\n| 丘 |\n| - |\n| 星が見れる |\n"
    assert len(stylecheck.check(text)) == 2
    assert stylecheck.fix(text) == text.replace("見れる |", "見られる |")
