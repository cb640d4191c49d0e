import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stylecheck
from stylecheck.japanese.words.phrasebook import read_phrases
from stylecheck.rules.style import register, spoken

WORDING = Path(__file__).parents[2] / "training" / "wording"
UNMARKED = str.maketrans("", "", "{}")
PLAIN = "二つの手法を比較した。\n\n"


def found(text, **options):
    return [text[f.start : f.end] for f in stylecheck.check(text, select=["spoken"], **options)]


def fixed(text, *, unsafe=True, **options):
    return stylecheck.fix(text, select=["spoken"], unsafe=unsafe, **options)


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("でも、差はなかった。", "しかし、差はなかった。"),
        ("なので、範囲を広げた。", "そのため、範囲を広げた。"),
        ("だから再検討を要する。", "そのため再検討を要する。"),
        ("あと、費用も調べた。", "また、費用も調べた。"),
        ("件数は増えてる。", "件数は増えている。"),
        ("整備は進んでなかった。", "整備は進んでいなかった。"),
        ("原因は特定されてない。", "原因は特定されていない。"),
        ("差は偶然じゃない。", "差は偶然ではない。"),
        ("量じゃなくて、質を見る。", "量ではなく、質を見る。"),
        ("成分が分解されちゃった。", "成分が分解されてしまった。"),
        ("葉が縮んじゃう。", "葉が縮んでしまう。"),
        ("装置を校正しなきゃならない。", "装置を校正しなければならない。"),
        ("試料を冷やしとく。", "試料を冷やしておく。"),
        ("資料を読んどいた。", "資料を読んでおいた。"),
        ("簡便だけど、精度に欠ける。", "簡便だが、精度に欠ける。"),
        ("試したんだけど、失敗した。", "試したのだが、失敗した。"),
        ("年齢とか職業とかを尋ねた。", "年齢や職業などを尋ねた。"),
        ("熱に弱いっていう欠点がある。", "熱に弱いという欠点がある。"),
        ("ゴムみたいな弾性を示す。", "ゴムのような弾性を示す。"),
        ("熱で縮むみたいに見える。", "熱で縮むように見える。"),
        ("誤差は**すごく小さい**。", "誤差は**非常に小さい**。"),
        ("誤差はすご\nく小さい。", "誤差は非常\nに小さい。"),
        ("実験を三回やった。", "実験を三回行った。"),
        ("確認をやらなかった。", "確認を行わなかった。"),
        ("被験者はゲームをやった。", "被験者はゲームをした。"),
        ("全員が難しいって感じていた。", "全員が難しいと感じていた。"),
        ("装置がでかくて重い。", "装置が大きくて重い。"),
        ("どっちの条件でもちゃんと動く。", "どちらの条件でもきちんと動く。"),
        ("効果はちゃんとある。", "効果は確かにある。"),
        ("これが過学習ってやつだ。", "これが過学習というものだ。"),
        ("この方法は有効だよね。", "この方法は有効である。"),
        ("差が出るかも。", "差が出るかもしれない。"),
        ("韓国とか中国とかの記事とかも読む。", "韓国や中国などの記事なども読む。"),
        ("届出とか出す必要はない。", "届出など出す必要はない。"),
        ("遅くなるとかはない。", "遅くなるなどはない。"),
        ("差は小さい気がする。", "差は小さいように思う。"),
        ("差が出たような気がした。", "差が出たように思った。"),
        ("差が出そうな気がする。", "差が出そうに思う。"),
        ("この辺は意外と難しい。", "このあたりは意外に難しい。"),
        ("それで、実験をした。", "そこで、実験をした。"),
        ("けれども差はない。", "しかし差はない。"),
        ("過去にいっぱいの事例がある。", "過去に多くの事例がある。"),
        ("これが温度なんである。", "これが温度なのである。"),
        ("減ってく傾向がある。", "減っていく傾向がある。"),
        ("わかりづらくって困る。", "わかりづらくて困る。"),
        ("こんな感じの図になる。", "このような図になる。"),
    ],
)
def test_a_fix_is_conjugated_to_fit(said, written):
    after = fixed(PLAIN + said, style="dearu")
    assert after.replace("\n", "") == (PLAIN + written).replace("\n", "")


@pytest.mark.parametrize(
    "sentence",
    [
        "この測定は誰でも実施できる。",
        "それでも、影響は残る。",
        "この寺は有名なので、客が多い。",
        "だからといって、豊かになるわけではない。",
        "あと三日で終わる。",
        "図に示すごく一部の試料に亀裂が生じた。",
        "母親は赤ちゃんと同じ部屋で寝る。",
        "市は施設を建てる。",
        "水準を保てない。",
        "後継者の確保は容易でない。",
        "泡は消えてなくなった。",
        "じゃがいもとかぼちゃを植えた。",
        "事故では、やけどが最も多かった。",
        "けどられる恐れがある。",
        "画面いっぱいの図を示す。",
        "原因がなんであるかを問う。",
        "値は予測とかけ離れていた。",
        "なんとか再選を果たした。",
        "推測が多分に含まれる。",
        "酸化は夏にとくに速く進む。",
        "使ってみたいと答えた。",
        "換気が悪くなりがちである。",
        "渡り鳥がやってくる。",
        "花に水をやる。",
        "白っぽい粉が残った。",
        "声聞（しょうもん）は四諦を学ぶ。",
        "次の問いに答えよ。",
        "回答には「すごく使いやすいけど高い」とあった。",
        "> すごく使いやすい。",
        "[すごく便利な設定](https://example.com/)を参照する。",
        "`みたいな`を検索した。",
        "記録は見れる。",
        "## 謝辞\n\nいろんな方に助けられた。",
    ],
)
def test_lookalikes_and_other_peoples_words_are_left_alone(sentence):
    assert found(PLAIN + sentence) == []


def test_a_finding_shows_enough_of_the_words_to_recognise_them():
    assert found("整備は進んでない。") == ["進んでない"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("この実験は一人でもやれる。", "やれる"),
        ("何も食べる気がしない。", "気がしない"),
        ("縦とか横に動かす。", "とか"),
    ],
)
def test_no_fix_is_offered_that_would_change_the_sense(text, words):
    assert (found(text), fixed(text)) == ([words], text)


def test_only_a_contraction_is_spelled_out_unasked():
    assert fixed("値はすごく増えてる。", unsafe=False) == "値はすごく増えている。"


def test_a_new_ending_takes_the_style_of_the_document():
    polite = "手順を示します。\n\n設定は保存されます。\n\n"
    assert fixed(polite + "差が出るかも。") == polite + "差が出るかもしれません。"


def test_it_is_a_hint_under_dearu_and_otherwise_off():
    text = PLAIN + "差はすごく小さい。"
    [hint] = stylecheck.check(text, style="dearu")
    assert (hint.rule, hint.severity) == ("spoken", "hint")
    assert stylecheck.check(text) == []


def test_a_document_that_is_casual_throughout_is_still_marked():
    text = "値がめっちゃ増えてる。でも、原因はわかんない。ちょっと困るよね。"
    assert found(text) == ["めっちゃ", "てる", "でも", "わかんない", "ちょっと", "よね"]


def test_register_does_not_repeat_it():
    text = PLAIN * 9 + "この手法はめっちゃ速い。"
    assert [f.rule for f in stylecheck.check(text)] == ["register"]
    assert [f.rule for f in stylecheck.check(text, style="dearu")] == ["spoken"]


def test_the_clues_miss_no_phrase_that_its_pattern_matches():
    phrases = [*read_phrases(spoken.TABLE), *read_phrases(register.TABLE)]
    lines = (WORDING / "sentences.txt").read_text("utf-8").translate(UNMARKED).splitlines()
    matched = 0
    for phrase in phrases:
        clues = list(phrase.clues)
        # A clue of one kana would have its pattern tried in nearly every sentence.
        assert not any(re.fullmatch("[ぁ-ー]?", clue) for clue in clues), phrase.spelling
        for line in filter(phrase.expression.search, lines):
            matched += 1
            assert any(clue in line + "\n" for clue in clues), (phrase.spelling, line)
    assert matched > 300


PIECES = [*"、。「」😂\n", "**", "`x`", "でも", "増え", "てる", "けど", "とか", "やった", "よね"]


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_fixes_settle_and_keep_code_and_emoji(text):
    after = fixed(PLAIN + text)
    assert fixed(after) == after
    assert [after.count(each) for each in ("`x`", "😂")] == [text.count(e) for e in ("`x`", "😂")]
