"""The register rule, with the shipped weights."""

import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stylecheck
from stylecheck.document.settings import Settings
from stylecheck.engine.inspection import Inspection
from stylecheck.formats import format_named
from stylecheck.models.files import SHIPPED, ModelName
from stylecheck.models.style_encoder import StyleEncoder, style_scores
from stylecheck.models.style_screen import FILENAME, load_screen
from stylecheck.rewriting.register import keeps_the_facts
from stylecheck.text.errors import StylecheckError

POLITE = "設定は自動で保存されます。\n\n履歴は一覧で確認できます。\n\n手数料は不要です。\n\n"
PLAIN = "設定は自動で保存される。\n\n履歴は一覧で確認できる。\n\n手数料は不要である。\n\n"


def hints(text, **options):
    return stylecheck.check(text, select=["register"], **options)


@pytest.mark.parametrize(
    ("sentence", "words", "leaning"),
    [
        ("検索もできるので、めっちゃ便利です。", "めっちゃ", "くだけた話し言葉"),
        ("検索もできるので、**めっちゃ**便利です。", "めっちゃ", "くだけた話し言葉"),
        ("検索もできるので、めっ\nちゃ便利です。", "めっ\nちゃ", "くだけた話し言葉"),
        ("検索もできるので、ﾒｯﾁｬ便利です。", "ﾒｯﾁｬ", "くだけた話し言葉"),
        ("この画面では変更できまへん。", "まへん", "関西弁"),
        ("設定が全部消えましたwww", "www", "ネットスラング"),
        ("この方法はなまら簡単です。", "なまら", "方言"),
    ],
)
def test_a_hint_underlines_the_words_and_names_the_leaning(sentence, words, leaning):
    text = POLITE + sentence
    [hint] = hints(text)
    assert (hint.severity, text[hint.start : hint.end]) == ("hint", words)
    assert leaning in hint.message


@pytest.mark.parametrize(
    "sentence",
    [
        "利用者からは「めっちゃ便利やで」という声がありました。",
        "「マージしちゃってください」",
        "> めっちゃ便利やで。",
        "詳しくは[めっちゃ便利な設定集](https://example.com/)を参照してください。",
        "塩分は控えめにしましょう。",
        "【設定例】",
        "`めっちゃ`を検索します。",
        "<!-- stylecheck-disable-next-line register -->\nめっちゃ便利です。",
        "この神社は山の神をまつっています。",
        "畑の草を取ります。",
        "便利ですね。",
        "- 特になし",
        "- いんすう",
        "A double consonant no longer gives ッ instead of っ",
    ],
)
def test_silence(sentence):
    assert hints(POLITE + sentence) == []


@pytest.mark.parametrize(
    "text",
    [
        "めっちゃ便利です。",
        "昨日ラーメン食べたんだよね。めっちゃ並んだ。店は駅の前にある。マジでうまかったなー。",
        "今日は休みやねん。朝から雨が降っている。どこにも行かれへんわ。しゃあないな。",
    ],
)
def test_a_casual_document_gets_no_hints(text):
    assert hints(text) == []


@pytest.mark.parametrize(
    ("document", "sentence", "rewritten"),
    [
        (
            POLITE,
            "`grep` は 3 秒で終わり、**めっちゃ**便利です。",
            "`grep` は 3 秒で終わり、**とても**便利です。",
        ),
        (PLAIN, "途中で電源を切ったらあかん。", "途中で電源を切ってはいけない。"),
        (POLITE, "途中で電源を切ったらあかん。", "途中で電源を切ってはいけません。"),
        (
            POLITE + "- 値を読む。\n- 値を書く。\n- ",
            "この値は変更できへん。",
            "この値は変更できない。",
        ),
        (PLAIN, "この値は必須やで。", "この値は必須である。"),
    ],
)
def test_the_rewrite_is_unsafe_and_in_the_documents_style(document, sentence, rewritten):
    text = document + sentence
    assert stylecheck.fix(text, select=["register"]) == text
    assert stylecheck.fix(text, select=["register"], unsafe=True) == document + rewritten
    assert stylecheck.check(document + rewritten) == []


@pytest.mark.parametrize("sentence", ["この性能はやばいです。", "また落ちてて草。"])
def test_no_rewrite_is_offered_for_words_with_no_one_meaning(sentence):
    [hint] = hints(POLITE + sentence)
    assert hint.fixes == ()


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        ("今は使えへん。", "今は使えない。", True),
        ("それはあかん。", "それはいけない。", True),
        ("消えたwww", "消えた", True),
        ("今は使えへん。", "今は使える。", False),
        ("忘れないでね〜。", "忘れない。", False),
        ("使ってみてね。", "使ってみてください。", True),
        ("3 回やで。", "2 回だ。", False),
        ("◇やで。", "だ。", False),
        ("Git やで。", "だ。", False),
        ("大阪やで。", "東京だ。", False),
    ],
)
def test_a_rewrite_must_keep_the_facts(before, after, kept):
    assert keeps_the_facts(before, after) == kept


def test_style_scores_are_probabilities_with_the_likeliest_first():
    scores = style_scores("明日は休みやねん。", None)
    assert scores[0][0] == "関西弁"
    assert sum(probability for _, probability in scores) == pytest.approx(1, abs=1e-4)


def test_an_edit_has_only_its_own_sentence_encoded(monkeypatch):
    text, markdown = POLITE * 3 + "めっちゃ便利です。\n\n", format_named("markdown")
    before = Inspection(text, markdown, Settings())
    assert len(before.findings) == 1
    encoded, read = [], StyleEncoder.encode
    monkeypatch.setattr(
        StyleEncoder, "encode", lambda self, texts: encoded.extend(texts) or read(self, texts)
    )
    assert len(before.of_text("追記します。" + text).findings) == 1
    assert encoded == ["追記します。"]


def test_a_clean_document_needs_no_onnxruntime():
    script = f"import stylecheck, sys; stylecheck.check({POLITE!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "numpy" in loaded and "onnxruntime" not in loaded


def test_the_screen_judges_a_sentence_alike_wherever_it_stands():
    sentences = ["設定を保存します。", "めっちゃ便利です。", "", "今日は雨やねん。"] * 4000
    screen = load_screen(None)
    alone = [screen.peaks([sentence])[0] for sentence in sentences[:4]]
    assert [peak >= screen.strict for peak in alone] == [False, True, False, True]
    assert screen.peaks(sentences) == alone * 4000


def test_a_damaged_screen_is_named(tmp_path):
    shutil.copy(SHIPPED / ModelName.STYLE_ENCODER.filename, tmp_path)
    (tmp_path / FILENAME).write_bytes((SHIPPED / FILENAME).read_bytes()[:-9])
    with pytest.raises(StylecheckError, match=f"{FILENAME} is damaged"):
        hints(POLITE, settings=Settings(model_dir=tmp_path))


PIECES = [
    "めっちゃ",
    "便利",
    "です",
    "やで",
    "あかん",
    "。",
    "「",
    "」",
    "（笑）",
    "**",
    "`x`",
    "\n",
    " ",
    "😂",
]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10))
def test_a_fix_stays_in_its_paragraph_and_keeps_the_code(pieces):
    text = POLITE * 2 + "".join(pieces)
    assert all(len(POLITE * 2) <= hint.start < hint.end <= len(text) for hint in hints(text))
    fixed = stylecheck.fix(text, select=["register"], unsafe=True)
    assert fixed.startswith(POLITE * 2)
    assert fixed.count("`x`") == text.count("`x`")
