import pytest

import stylecheck

LONG = "x" * 50


def sentence(length):
    return "あ" * (length - 1) + "。"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (sentence(100), 0),
        (sentence(101), 1),
        (sentence(60) * 2, 0),
        (
            f"前\n**後**`x`<!-- {LONG} -->[先](https://a.example/{LONG}){sentence(96)}",
            0,
        ),
        (f"`{LONG}`{sentence(50)}", 0),
        (f"`{LONG}`{sentence(51)}", 1),
        (f"説明です（{sentence(101)}）。", 1),
        ("The word 設定 is used here " * 9 + ".", 0),
    ],
)
def test_it_counts_what_readers_see(text, count):
    assert len(stylecheck.check(text, select="long-sentence")) == count


def test_it_is_off_by_default_and_says_both_lengths():
    settings = stylecheck.Settings(rules={"long-sentence": {"max": 10}})
    assert stylecheck.check(sentence(11), settings=settings) == []
    [finding] = stylecheck.check(sentence(11), settings=settings, select="long-sentence")
    assert finding.message == "文が 11 文字あり、上限の 10 文字を超えています。"
