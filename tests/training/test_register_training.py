"""The shipped ADNet's data, and a toy run from its config to a hint."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

import stylecheck
from stylecheck.cli import main
from stylecheck.document.settings import Settings
from stylecheck.models.style_input import Register, own_words
from stylecheck.models.style_screen import Screen
from stylecheck.rules.style.register import phrasebook
from stylecheck_training.register.config import Corpus, Screening
from stylecheck_training.register.dictionary import dictionary_wordings
from stylecheck_training.register.labels import Labeller
from stylecheck_training.register.lexicon import Lexicon
from stylecheck_training.register.respelling import respelt_wordings
from stylecheck_training.register.samples import sample_of
from stylecheck_training.register.screen import fit_screen
from stylecheck_training.register.twins import make_twins, read_written
from stylecheck_training.register.wording import read_wordings

WORDING = Path(__file__).parents[2] / "training" / "wording"
WORDINGS = [each for path in sorted(WORDING.glob("*.toml")) for each in read_wordings(path)]


@pytest.mark.parametrize(
    ("sentence", "wording", "casual", "rewritten"),
    [
        ("これは便利です", "めっちゃ", "これはめっちゃ便利です", "これはとても便利です"),
        ("今日は使えない", "へん", "今日は使えへん", "今日は使えない"),
        (
            "受付は五時までの予定である",
            "やで",
            "受付は五時までの予定やで",
            "受付は五時までの予定だ",
        ),
        ("名前を入力しました", "ググる", "名前をググりました", "名前を検索しました"),
        ("道は狭かった", "でかい", "道はでかかった", "道は大きかった"),
        ("道は狭かった", "やばい", "道はやばかった", "道は狭かった"),
    ],
)
def test_twins(sentence, wording, casual, rewritten):
    wordings = [each for each in WORDINGS if each.casual == wording][:1]
    [twin] = make_twins([sentence], wordings, 1.0, Random(0))
    assert (twin.casual, twin.rewritten) == (casual, rewritten)


def test_a_twin_knows_where_its_casual_words_are():
    sentences = [
        "設定は簡単だが、動作が重いので注意してください",
        "私は資料を配っている",
        "原因は不明だ",
    ]
    twins = list(make_twins(sentences, WORDINGS, 1.0, Random(0)))
    assert len(twins) > 1000
    for twin in twins:
        assert all(twin.casual[c.start : c.end] == c.casual for c in twin.causes())


def test_threshold_sentences_are_not_trained_on():
    trained, *kept = (
        {twin.casual for twin in read_written(WORDING / name)}
        for name in ("sentences.txt", "thresholds.txt", "test.txt")
    )
    assert trained.isdisjoint(kept[0] | kept[1])


@pytest.mark.parametrize(
    ("sentence", "style"),
    [
        ("私も犬が好きです。", "polite"),
        ("雨が降った。", "plain"),
        ("いい天気ですね。", "spoken"),
        ("全部食べちゃった。", "chat"),
        ("明日は休みやねん。", "kansai"),
        ("シーズン終了まで", None),
    ],
)
def test_a_line_is_labelled_by_its_own_words(sentence, style):
    corpus = Corpus(path=Path("chat.txt"), sentences=1)
    labeller = Labeller(WORDINGS, Lexicon([], []), "")
    assert labeller.label(sentence, own_words(sentence), corpus)[0] == style


def test_a_spelling_marks_chat_but_a_topic_does_not():
    chat = [own_words("夜は寝苦しいし、焼き芋もキツい。")] * 3
    lexicon = Lexicon([own_words("夜は値を保存する。")] * 3, chat)
    assert [word.surface for word in chat[0] if lexicon.is_telling(word)] == ["キツい"]


DICTIONARY = """\
ポヨる /(v5r,vi) (sl) to bounce idly/
ぽよ /(n) (sl) a bounce/
ぽよ勢 [ぽよぜい] /(n) (net-sl) those who bounce/
歩夜い [ぽよよい] /(adj-i) (uk) (ksb:) bouncy/
ぽよ台 [ぽよだい] /(n) (1) trampoline/(n) (2) (sl) soft bed/
ぽよご飯 [ぽよごはん] /(n) (col) soft rice/
ポヨムシ /(n) (sl) a beetle (Poyo mollis)/
ぽよ球 [ぽよだま] /(n) (baseb) (sl) slow ball/
ぽよ板 [ぽよいた] /(n) (sl) springboard/
"""


def test_a_dictionary_supplies_the_words_that_are_only_ever_casual(tmp_path):
    path = tmp_path / "edict"
    path.write_text(DICTIONARY, encoding="euc_jp")
    wordings = list(dictionary_wordings(path, "選手はぽよ板から飛び込む。"))
    assert {each.casual: each.rule.style for each in wordings} == {
        "ポヨる": "chat",
        "ぽよ勢": "net",
        "歩夜い": "kansai",
        "ぽよよい": "kansai",
    }
    [twin] = make_twins(["名前を入力しました"], wordings[:1], 1.0, Random(0))
    assert twin.casual == "名前をポヨりました"


def test_a_word_is_respelt_unless_formal_text_spells_it_so():
    words = own_words("丈夫な靴で狭い道を歩くと、値が外れてシンプルな図が崩れる。")
    respelt = {each.casual for each in respelt_wordings(words, "値がハズれる。")}
    assert respelt == {"ジョウブ", "ジョーブ", "セマい", "アルく", "クズれる"}


def test_the_tables_do_not_list_the_unseen_words():
    for twin in read_written(WORDING / "unseen.txt"):
        assert not list(phrasebook(Screen()).find(twin.casual, own_words(twin.casual))), twin.casual


def test_the_screen_learns_what_only_casual_text_has():
    edited = ["値を保存する。", "データで判断する。", "値を読む。"] * 9
    casual = [sample_of(f"{noun}がぽよい。", Register.NET, [(2, 5)]) for noun in "値色形音"]
    spoken = [sample_of(f"{noun}を読むね。", Register.SPOKEN) for noun in "値色形音"]
    stored = fit_screen(casual + spoken, edited, Screening())
    assert stored.suspects("空がぽよい。") and stored.suspects("画面がラグい。")
    assert not stored.suspects("データで保存するね。")
    assert [stored.may_be_informal(each) for each in ("字を読むね。", "字を読む。")] == [
        True,
        False,
    ]


TOY_CONFIG = """
[data]
corpora = [{ path = "formal.txt", sentences = 1000, edited = true }]
wording = ["wording.toml"]
notes = "notes.txt"
notes-each = 50
written = "written.txt"
thresholds = "thresholds.txt"
held-out = ["held-out.txt"]

[network]
embedding = 16
encoder = 16
decoder = 24
vector = 16

[loss]
adversary = 0.05
information = 0.0001

[training]
steps = 150
batch-tokens = 300
learning-rate = 0.008
bf16 = false
"""
TOY_WORDING = """
[[rule]]
style = "net"
mode = "insert"
word = "na-adjective"
twins = 300
words = "とても = ぽよぽよ"
"""


@pytest.fixture
def toy(tmp_path, monkeypatch):
    nouns = ["設定", "画面", "検索", "保存", "印刷", "通知", "申請", "予約", "登録", "操作"]
    words = product(nouns, nouns, ["簡単", "重要", "複雑"], ["です", "である"])
    files = {
        "formal.txt": "".join(f"{a}の{b}は{c}{d}。\n" for a, b, c, d in words),
        "wording.toml": TOY_WORDING,
        "written.txt": "[polite]\n受付は一階にあります。\n手数料は不要です。\n",
        "thresholds.txt": "[net]\n保存はぽよぽよ簡単です。\n[polite]\n保存は簡単です。\n",
        "held-out.txt": "画面の印刷はとても簡単です。\n通知の設定は重要です。\n",
        "notes.txt": "【{n}】\n",
        "toy.toml": TOY_CONFIG,
    }
    monkeypatch.chdir(tmp_path)
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")


def run(*commands):
    for command in commands:
        result = CliRunner().invoke(main, command.split())
        assert result.exit_code == 0, result.output
    return result.stdout


def test_a_team_can_teach_the_rule_its_own_slang(toy):
    printed = run("train register toy.toml", "export runs/toy models", "evaluate runs/toy")
    figures = json.loads(printed)
    assert (
        figures["thresholds"]["precision"]["value"] == figures["thresholds"]["recall"]["value"] == 1
    )
    assert figures["documentation"]["hints"] == []

    text = "画面の設定は簡単です。通知の登録はぽよぽよ重要です。予約の操作は複雑です。"
    [hint] = stylecheck.check(
        text, select=["register"], settings=Settings(model_dir=Path("models"))
    )
    assert text[hint.start : hint.end] == "ぽよぽよ"


def test_a_missing_dictionary_is_named(toy):
    command = "train register toy.toml --set data.dictionary='edict'"
    result = CliRunner().invoke(main, command.split())
    assert result.exit_code == 2
    assert "edict: cannot read the dictionary" in result.output


def test_only_the_second_pass_learns_the_unseen_words(toy):
    Path("unseen.txt").write_text("[net]\n保存は{ポヨポヨ}簡単です。\n", encoding="utf-8")
    train = "train register toy.toml --set data.unseen='unseen.txt'"
    second = f"{train} --run-dir runs/second --set start-from='runs/toy'"
    text = "画面の設定は簡単です。通知の登録はぽよぽよ重要です。予約の操作は複雑です。"
    found = []
    for commands in ([train, "export runs/toy models"], [second, "export runs/second models"]):
        run(*commands)
        settings = Settings(model_dir=Path("models"))
        found.append(len(stylecheck.check(text, select=["register"], settings=settings)))
    assert found == [0, 1]
