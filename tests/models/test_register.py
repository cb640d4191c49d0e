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
from stylecheck.models.style_alibis import is_ordinary
from stylecheck.models.style_encoder import Encoding, StyleEncoder, style_scores
from stylecheck.models.style_input import Register, own_words
from stylecheck.models.style_screen import FILENAME, Screen, load_screen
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
        "少し遅いけど、ちゃんと動いてます。",
        "金額をバリデートする必要があります。",
        "機体は超音速で飛行します。",
        "間隔は秒で指定します。",
        "引数をひとつとります。",
        "ご相談はお気軽にどうぞ。",
        "この局面では後手の玉が詰みます。",
        "がんの検診を受けます。",
        "**店主:** ええ。",
        "あんこの代わりに栗を使います。",
        "野菜をつけダレに加えます。",
        "名前は月にちなんで付けられたのだとか。",
        "案内はミホさんが担当します。",
        "頭がガンガンと痛みます。",
        "制度は定着した感があります。",
        "分子は青っぽい色をしています。",
        "患者は体がだるいと訴え、ぼーっとしています。",
        "熱が出たりだるかったりします。",
        "牛が沼にはまって動けません。",
        "動きを体型に合わせてリターゲットします。",
        "- 特になし",
        "- いんすう",
        "講師は歌手のRIKO（りっちゃん）です。",
        "この文書は符牒（ふちょう、ふてえ）と呼ばれます。",
        "司会はハマる田中が務めます。",
        "著者は哲学者のアンナ・ボクです。",
        "バーンとは通貨を消す機能です。",
        "表がめちゃくちゃになった場合は作り直します。",
        "女の子っぽい服を選びます。",
        "部屋がゴミだらけになります。",
        "髪は櫛でといた後に結びます。",
        "扉をバンバン叩いてはいけません。",
        "都は体制整えよ。",
        "敵を城門まで押しまくりました。",
        "漫才はボケる役とツッコミの役からなります。",
        "王都はウマイヤ朝の時代に栄えました。",
        "この件は問い合わせや返品の際に伺います。",
        "位相は2π・ω・tで表します。",
        "顔文字の(・ω・)は口に文字を使います。",
        "値はレジスタから読みだす。",
        "陛下のお気持ち表明がありました。",
        "この力士は、速攻や寄り切りが得意です。",
        "患者は全身やけどで入院しました。",
        "店にトラックがつっこんだ事故です。",
        "A double consonant no longer gives ッ instead of っ",
    ],
)
def test_silence(sentence):
    assert hints(POLITE + sentence) == []


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("再起動すれば直るってことです。", "って"),
        ("この設定でも動くみたい。", "みたい。"),
        ("こちらのほうが速いかもな、と考えました。", "かも"),
        ("原因は先ほどの設定ね。", "設定ね"),
        ("この方法はひじょーに強力です。", "ひじょーに"),
        ("この機能はあんま使いません。", "あんま"),
        ("通知がジャマになります。", "ジャマ"),
        ("画面がスルっと切り替わります。", "スルっと"),
        ("設定の誤りで半日溶かしました。", "溶かしました"),
        ("保存の処理がエラっています。", "エラ"),
        ("手順は後で書きます、はい。", "はい"),
        ("画面のスクショを添付します。", "スクショ"),
    ],
)
def test_the_grammar_and_the_spelling_of_chat_are_reported(sentence, words):
    text = POLITE * 4 + sentence
    assert [text[hint.start : hint.end] for hint in hints(text)] == [words]


@pytest.mark.parametrize(
    "sentence",
    [
        "この規約に則ることにします。",
        "担当はリンターです。",
        "自動スキャンの結果を示します。",
        "これはプラガブルな段階です。",
    ],
)
def test_words_that_the_dictionary_explains_need_no_encoder(monkeypatch, sentence):
    monkeypatch.delattr(StyleEncoder, "encode")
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
    ("sentence", "rewritten"),
    [
        ("顔で探す機能はめっちゃ便利です😀", "顔で探す機能はとても便利です😀"),
        ("3 回ググっても、Git の情報はありません。", "3 回検索しても、Git の情報はありません。"),
        ("設定が消えちゃいました（笑）。", "設定が消えてしまいました。"),
    ],
)
def test_a_rewrite_keeps_everything_else(sentence, rewritten):
    text = POLITE * 4
    assert stylecheck.fix(text + sentence, select=["register"], unsafe=True) == text + rewritten


@pytest.mark.parametrize("document", [POLITE, POLITE * 30], ids=["short", "long"])
@pytest.mark.parametrize(
    ("sentence", "words"),
    [("投稿がバズると注文が増えます。", "バズる"), ("この方法はめっちゃ簡単です。", "めっちゃ")],
    ids=["by the model", "by the table"],
)
def test_slang_is_found_in_a_document_of_any_length(document, sentence, words):
    text = document + sentence
    assert [text[hint.start : hint.end] for hint in hints(text)] == [words]


@pytest.mark.parametrize(("casual", "reported"), [(0.5, False), (0.7, False), (0.8, True)])
def test_the_model_must_be_sure(monkeypatch, casual, reported):
    def encode(self, texts):
        for text in texts:
            share = casual * ("バズ" in text)
            registers = dict.fromkeys(Register, 0) | {"net": share, "polite": 1 - share}
            words = own_words(text)
            yield Encoding(text, registers, words, [float("バズ" in w.surface) for w in words])

    monkeypatch.setattr(StyleEncoder, "encode", encode)
    assert bool(hints(POLITE + "投稿がバズると注文が増えます。")) == reported


@pytest.mark.parametrize(
    ("text", "blamed", "whole"),
    [
        ("超音速で飛ぶ。", "超", False),
        ("デリバリーチームが運ぶ。", "チーム", False),
        ("画面にwww.example.orgと出る。", "www", False),
        ("名物なのだとか。", "と", False),
        ("ヌポさんが来る。", "ヌポ", False),
        ("超かわいい。", "超", True),
        ("希ガスを使う。", "希", False),
        ("客が逆ギレする。", "逆ギレ", True),
        ("会場はヌポラです。", "ヌポラ", False),
        ("動きがヌポヌポです。", "ヌポヌポ", True),
    ],
)
def test_a_part_of_a_word_is_never_blamed(text, blamed, whole):
    words = own_words(text)
    blame = [float(word.surface == blamed) for word in words]
    assert any(blame)
    assert bool([*Encoding(text, {}, words, blame).causes()]) == whole


FRIENDLY = "まずは画面を開いてみましょう。簡単ですね。\n\nここが少し分かりにくいんですよね。\n\n"


@pytest.mark.parametrize(
    ("document", "words"),
    [(POLITE * 8, ["ちゃいます", "めっちゃ"]), (POLITE * 6 + FRIENDLY * 2, ["めっちゃ"])],
    ids=["formal", "friendly"],
)
def test_a_formal_document_is_held_to_more_than_a_friendly_one(document, words):
    text = document + "古い履歴は消えちゃいます。\n\n検索はめっちゃ速いです。"
    assert [text[hint.start : hint.end] for hint in hints(text)] == words


def test_style_scores_are_probabilities_with_the_likeliest_first():
    scores = style_scores("明日は休みやねん。", None)
    assert scores[0][0] == "関西弁"
    assert sum(probability for _, probability in scores) == pytest.approx(1, abs=1e-4)


def test_an_edit_has_only_its_own_sentence_encoded(monkeypatch):
    text, markdown = POLITE * 9 + "投稿がバズります。\n\n", format_named("markdown")
    before = Inspection(text, markdown, Settings())
    assert len(before.findings) == 1
    encoded, read = [], StyleEncoder.encode
    monkeypatch.setattr(
        StyleEncoder, "encode", lambda self, texts: encoded.extend(texts) or read(self, texts)
    )
    assert len(before.of_text("動作がラグいです。" + text).findings) == 2
    assert encoded == ["動作がラグいです。"]


@pytest.mark.parametrize("slip", ["", "検索はめっちゃ速いです。", "古い履歴は消えちゃいます。"])
def test_a_formal_document_loads_no_model_even_for_a_listed_word(slip):
    text = POLITE * 9 + "データはサーバーに保存され、ログで確認できます。" + slip
    check = f"assert len(stylecheck.check({text!r})) == {int(bool(slip))}"
    script = f"import stylecheck, sys; {check}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"numpy", "onnxruntime"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("sentence", "suspect"),
    [
        ("設定をサーバーで保存します。", ""),
        ("👍 は賛成を表します。", ""),
        ("画面がヌポくなります。", "ヌポく"),
        ("動きがヌポヌポです。", "ヌポヌポ"),
        ("作業が樽った。", "樽っ"),
        ("利用者が爆湧きした。", "爆湧"),
        ("樽厨が集まる。", "樽厨"),
        ("動きがぬぽくさい。", "ぬぽくさ"),
    ],
)
def test_the_screen_suspects_a_coined_word_that_it_has_never_seen(sentence, suspect):
    suspects = [sentence[start:end] for start, end in load_screen(None).suspects(sentence)]
    assert suspect in suspects if suspect else not suspects


@pytest.mark.parametrize(
    ("sentence", "affix"), [("客が爆買いする。", "爆"), ("型安全厨が来る。", "厨")]
)
def test_an_affix_is_no_accident_beside_a_long_word(sentence, affix):
    suspects = [each for each in Screen().suspects(sentence) if affix in sentence[slice(*each)]]
    assert [is_ordinary(sentence, own_words(sentence), *each) for each in suspects] == [False]


def test_the_encoder_may_blame_only_what_the_screen_suspects(monkeypatch):
    def encode(self, texts):
        for text in texts:
            words = own_words(text)
            blame = [float(word.surface in "バズる 注文") for word in words]
            yield Encoding(text, dict.fromkeys(Register, 0) | {"net": "バズ" in text}, words, blame)

    monkeypatch.setattr(StyleEncoder, "encode", encode)
    text = POLITE + "投稿がバズると注文が増えます。"
    assert [text[hint.start : hint.end] for hint in hints(text)] == ["バズる"]


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("これで動くのかね。", "かね"),
        ("保存はできたぞ、という意味です。", "ぞ"),
        ("原因は分からんので再起動します。", "ん"),
        ("何度試しても変わんない。", "変わんない"),
        ("テストをガンガン追加します。", "ガンガン"),
        ("設定をまるっと移します。", "まるっと"),
        ("ずーっと動き続けます。", "ずーっと"),
        ("あ、保存を忘れていました。", "あ"),
        ("これは速いなあ。", "なあ"),
        ("原因は不明です。。。", "。。。"),
        ("原因は不明です(´・ω・｀)", "ω"),
    ],
)
def test_each_kind_of_chat_is_found_in_a_manual(sentence, words):
    text = POLITE * 15 + sentence
    [hint] = hints(text)
    assert text[hint.start : hint.end].endswith(words)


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


@pytest.mark.parametrize(
    "sentence",
    [
        "末尾の文字（フラグ）を書くと、動作が変わります。",
        "額の水分(汗)は自然に乾きます。",
        "この宗派は教えの伝達（法嗣、はっす）を重んじます。",
        "切捨御免（きりすてごめん・斬捨御免）は武士の特権でした。",
        "猫が箱に首をつっこんでいます。",
        "衝突で壁に穴があきました。",
        "予選ではアジア勢が上位を占めました。",
        "発行は株式会社ドワンゴ",
    ],
)
def test_a_gloss_a_reading_or_a_name_is_no_slang(sentence):
    assert hints(POLITE + sentence) == []


@pytest.mark.parametrize("sentence", ["明日には終わります（フラグ）。", "また失敗しました(汗)"])
def test_an_aside_that_closes_a_clause_is_still_slang(sentence):
    assert len(hints(POLITE + sentence)) == 1
