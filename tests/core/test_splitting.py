"""Where sentences start and stop. Each row fails if one of the splitter's guards is dropped."""

import random

import pytest

from stylecheck.japanese.sentences.splitting import Closing, split_sentences


def words(text):
    return [text[span.start : span.words_end] for span in split_sentences(text)]


@pytest.mark.parametrize(
    "text",
    [
        "値は3．5になる",
        "値は3.5になる",
        "結果はresult.csvに書く",
        "拡張子は.csvにする",
        "検索にはYahoo!を使う",
        "条件は左辺 != 右辺とする",
        "待って...から進む",
        "1. 電源を入れる",
        "1．電源を入れる",
        "画面に「保存した。閉じる。」と出る",
        "既定値（注。後で述べる)を使う",
        "これを使う\n場合を考える",
        "保存します\nが、閉じない",
        "保存します\n（自動の場合）ので安心だ",
        "そして\n・・・続く",
        "倍率は\n1.5にする",
    ],
)
def test_one_sentence_stays_whole(text):
    assert words(text + "。") == [text]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("動く！？次へ進む。", ["動く", "次へ進む"]),
        ("動く. 次へ進む.", ["動く", "次へ進む"]),
        ("単位はms．次へ進む．", ["単位はms", "次へ進む"]),
        ("保存します\n次へ進みます", ["保存します", "次へ進みます"]),
        ("保存します：\n次へ進みます", ["保存します", "次へ進みます"]),
        ("保存する\r次へ進む", ["保存する", "次へ進む"]),
        ("保存する\n・次へ進む", ["保存する", "・次へ進む"]),
        ("「が一つ残る。次へ進む。", ["「が一つ残る", "次へ進む"]),
        ("切れる（既定の場合）[1]。", ["切れる", "既定の場合"]),
        ("切れる※1。笑えるww。", ["切れる", "笑える"]),
        ("値は◇。名は「春」。", ["値は◇", "名は「春」"]),
        ("速い。（測定は省く。）次へ進む。", ["速い", "測定は省く", "次へ進む"]),
    ],
)
def test_sentences_are_cut(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize("rest", ["と思った", "という声がある", "などを選ぶ", "を選ぶ", "って何だ"])
@pytest.mark.parametrize("mark", ["。", "！", "\r"])
def test_the_next_words_may_quote_a_sentence(mark, rest):
    assert split_sentences(f"動く{mark}{rest}。")[0].closing is Closing.QUOTED


@pytest.mark.parametrize(
    "rest", ["ということで終わる", "といっても遅い", "とかく遅い", "等号を使う"]
)
def test_an_opener_quotes_nothing(rest):
    assert split_sentences(f"動く。{rest}。")[0].closing is Closing.STOP


def test_an_indented_line_stays_in_its_typed_item():
    spans = split_sentences("前置きだ。\n・項目だ。\n　続きだ。\n本文だ。")
    assert [span.bulleted for span in spans] == [False, True, True, False]


def test_parentheses_that_are_a_whole_paragraph_are_no_aside():
    assert [span.aside for span in split_sentences("（測定は省く。）")] == [False]
    assert [span.aside for span in split_sentences("速い（測定は省く。）")] == [False, True]


def test_spans_are_ordered_and_inside_the_text():
    parts = [*"。．.！?（）()「」[]\n\r 　・1a◇、:🎉と", "ます", "する", "表3", "※1"]
    generator = random.Random(0)
    for _ in range(5000):
        text = "".join(generator.choices(parts, k=generator.randrange(12)))
        spans = split_sentences(text)
        assert all(0 <= span.start < span.words_end <= span.end <= len(text) for span in spans)
        assert [span.start for span in spans] == sorted({span.start for span in spans})
