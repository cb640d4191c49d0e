"""Each rule of `readability`: what it reports, and the lookalikes that it leaves alone."""

import pytest

import stylecheck

FIXED = {
    "wordy": """
        値を保存することが出来ず困った。 値を保存出来ず困った。
        行をコピーすることはできません。 行をコピーできません。
        自由に利用することのできる席だ。 自由に利用できる席だ。
        色を変更することが可能です。 色を変更できます。
        色を変更することが可能な画面だ。 色を変更できる画面だ。
        毎朝、窓口で点検を行わなかった。 毎朝、窓口で点検しなかった。
        毎月点検を行う。 毎月点検する。
        月に一度、点検を行う。 月に一度、点検する。
        先に調整をおこなってください。 先に調整してください。
        色の指定を行います。 色を指定します。
        親機との通信を行う。 親機と通信する。
        ここで検査を行うことができる。 ここで検査できる。
    """,
    "missing-period": """
        晴れた。明日は雨になる 晴れた。明日は雨になる。
        晴れた．明日は雨になる 晴れた．明日は雨になる．
        上限は十件です（無料版） 上限は十件です（無料版）。
    """,
}
REPORTED = {
    "repeated-particle": """
        資料を新しい棚を移しました。 結果を画面の中央を表示します。 係員が荷物が運びます。
        日程を全員を知らせます。 狭いが、古いが、住める。
        学生が論文が書いた。 本を友人を貸したが、戻らない。 安いですが遅いですが使えます。
    """,
    "hedge": "遅いかも。 誤りだと思われる。 遅い気がします。 正しいと思うが、試す。",
    "double-negative": """
        行けなくもない。 分からないでもありません。 起きないとは限らない。
        欠点がないわけではなかった。
    """,
    "repeated-conjunction": "例えば赤だ。例えば青だ。 また雨だ。また、風も強い。",
    "exclamation": "本当ですか!? 「なぜ？」と聞く。",
    "long-kanji": "業務改善計画策定を進める。",
    "many-commas": "まず，起きて，食べて，歩いて，寝る． 値はa,b,c,d,eだ。",
}
QUIET = {
    "wordy": """
        本を読むことができる。 色を変更することもできる。 客に接することができる。
        そうすることができる。
        追加することと削除することができる。 変更することはできるが遅い。 詳しい検査を行う。
        検査と修理を行う。 点検、修理を行う。 最終の確認を行う。 毎月会議を行う。 検査が行われた。
        構文解析を行う。 「検査を行う」と書く。
    """,
    "repeated-particle": """
        結果を条件を満たす行に書く。 駅を中心に町を作る。 雨の中を荷物を運ぶ。 山道を車を走らせる。
        命令を実行中の誤りを捕らえる。 流れを順を追って見ていきます。 私が英語が話せる。
        象が鼻が長い。
        色が赤の車が走る。 英語が得意な人が応対する。 雨が多い気がします。 赤を左、青を右とする。
        だが、雨は降ったが、出かけた。 安いが丈夫な箱を買ったが、使わない。 箱（蓋を除く）を洗う。
        数式をはじめ多くの構文を含みます。 友人を頼り訴訟を起こす。 流れを順をおってみます。
        値を引きますが、当然ですが負になります。 部品を**鍵を作成**の枠に置きます。
        こちらが管理が楽だと思います。 これを次の命令を実行し
        動作を図をもとに説明します。 鍵を作成を選択します。 **鍵を作成**画面を開きます。
    """,
    "hedge": "そう思う人もいる。 赤か青かも選べる。 安い。しかも。 元気がする。",
    "double-negative": """
        危なくはない。 行かないわけにはいかない。 何もないではないか。 「なくはない」と言う。
    """,
    "repeated-conjunction": "しかし雨だ。しかも寒い。 また会う。またたく間だ。",
    "exclamation": "条件はa!=bだ。 [なぜ？](a.md)を読む。 Really? 真的吗？",
    "long-kanji": "第千二百三十四条による。 这是业务改善计划策定工作。 中華人民共和国政府",
    "many-commas": """
        赤、青、緑、白、黒を選ぶ。 彼は「まず、起きて、食べて、歩いて、寝る」と言う。
        値は1,000,000,000,000だ。 首先，起床，吃饭，走路，睡觉。
    """,
    "missing-period": """
        概要 次の命令を実行します 焼けました🎉 手順は三つです： 例：猫が走ります 取れました(笑)
        忘れました（おい） 困りました(´・ω・`) 応答：今日は晴れです ※画面は一例です
        調べてみた。（なぜだ
    """,
}


def cases(table):
    return [(rule, text) for rule, texts in table.items() for text in texts.split()]


def count(text, rule, **options):
    table = {key.replace("_", "-"): value for key, value in options.items()}
    settings = stylecheck.Settings(rules={rule: table})
    return len(stylecheck.check(text, select=rule, settings=settings))


@pytest.mark.parametrize(
    ("rule", "wrong", "right"),
    [(rule, *line.split()) for rule in FIXED for line in FIXED[rule].strip().split("\n")],
)
def test_is_fixed(rule, wrong, right):
    assert stylecheck.fix(wrong, select=rule, unsafe=True) == right


@pytest.mark.parametrize(("rule", "text"), cases(REPORTED))
def test_is_reported_only_when_selected(rule, text):
    assert count(text, rule) == 1
    assert stylecheck.check(text) == []


@pytest.mark.parametrize(("rule", "text"), cases(QUIET))
def test_stays_quiet(rule, text):
    assert count(text, rule) == 0


@pytest.mark.parametrize(
    ("rule", "text", "options", "counts"),
    [
        ("many-commas", "赤、青、緑、白、黒を選ぶ。", {"strict": True}, (0, 1)),
        ("many-commas", "値はa,b,c,d,eだ。", {"max_comma": 4}, (1, 0)),
        ("many-commas", "まず、起きて、食べて、歩いて、寝る。", {"skip": ["ten"]}, (1, 0)),
        ("long-kanji", "業務改善計画策定を進める。", {"max": 8}, (1, 0)),
        ("long-sentence", f"{'あ' * 90}（{'い' * 20}）。", {"skip_patterns": ["/（.*）/"]}, (1, 0)),
        ("exclamation", "なぜ？ 速い！", {"allow_full_width_question": True}, (2, 1)),
        ("wordy", "検査を行う。変更することができる。", {"skip": ["okonau"]}, (2, 1)),
        ("repeated-particle", "係員が荷物が運ぶ。", {"allow": ["が"]}, (1, 0)),
        ("repeated-particle", "係員が荷物が運ぶ。", {"skip": ["case"]}, (1, 0)),
        ("missing-period", "焼けました🎉", {"allow_emoji_at_end": False}, (0, 1)),
        ("missing-period", "晴れました。", {"period_mark": "．"}, (0, 1)),
        ("missing-period", "十件です（無料版）", {"allow_period_marks": ["）"]}, (1, 0)),
        ("missing-period", "晴れ[^1]。\n\n[^1]: 予報によります", {"check_footnote": True}, (0, 1)),
    ],
)
def test_an_option_changes_what_is_reported(rule, text, options, counts):
    assert (count(text, rule), count(text, rule, **options)) == counts


def test_a_broken_skip_pattern_is_an_error():
    with pytest.raises(stylecheck.StylecheckError, match="not a valid pattern"):
        count("文。", "long-sentence", skip_patterns=["/(/"])


def test_a_full_stop_is_added_unseen_only_on_request():
    settings = stylecheck.Settings(rules={"missing-period": {"force-append-period": True}})
    assert stylecheck.fix("晴れました", select="missing-period") == "晴れました"
    assert (
        stylecheck.fix("晴れました", select="missing-period", settings=settings) == "晴れました。"
    )


@pytest.mark.parametrize(
    "sequel", ["- 赤\n- 青", "```sh\nmake\n```\n\n終わりです。", "という手順です。"]
)
def test_a_lead_in_needs_no_full_stop(sequel):
    assert count(f"色を選びます\n\n{sequel}\n", "missing-period") == 0


@pytest.mark.parametrize(
    "text", ["`copy`    複製を作ります", "箱\n: 物を入れます", "朝は早く起きる\n夜は早く寝る"]
)
def test_a_column_a_definition_or_lines_of_notes_need_no_full_stop(text):
    assert count(f"{text}\n", "missing-period") == 0


def test_a_line_of_notes_may_end_in_a_noun():
    assert count("権限を追加\n変更を完了しました。", "repeated-particle") == 0
    assert count("資料を新しい\n棚を移しました。", "repeated-particle") == 1


@pytest.mark.parametrize(
    ("wrong", "right"),
    [("`a` することができる。", "`a` できる。"), ("**`a`する**ことができる。", "**`a`でき**る。")],
)
def test_the_space_and_the_emphasis_after_code_survive(wrong, right):
    assert stylecheck.fix(wrong, select="wordy") == right


def test_only_the_plainest_wordy_fix_is_safe():
    text = "変更することができる。削除することはできない。検査を行う。"
    assert stylecheck.fix(text, select="wordy") == text.replace("することが", "")
