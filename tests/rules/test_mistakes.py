"""Each rule of `mistakes`: what it mends, and the lookalikes that it leaves alone."""

import random
import re
import unicodedata

import pytest

import stylecheck
from stylecheck.rules.mistakes import misuse
from stylecheck.rules.shared import list_lines

FIXED = {
    "honorifics": """
        先生がおっしゃられなかった点だ 先生がおっしゃらなかった点だ
        社長がいらっしゃられました 社長がいらっしゃいました
        何を召し上がられますか 何を召し上がりますか
        本をお書きになられて十年だ 本をお書きになって十年だ
        お客様がお過ごしになられる部屋だ お客様がお過ごしになる部屋だ
        会議にご出席になられた 会議にご出席になった
        先生がお見えになられた 先生がお見えになった
        明日は行かさせていただきます 明日は行かせていただきます
        私にやらさせてください 私にやらせてください
        一曲歌わさせてもらう 一曲歌わせてもらう
        経緯を話ささせていただく 経緯を話させていただく
        子供に本を読まさせた 子供に本を読ませた
        お客様はご入場できません お客様はご入場になれません
        自由にお使いできます 自由にお使いになれます
        講座をご受講される方だ 講座をご受講になる方だ
        用紙にご記入して下さい 用紙にご記入下さい
        内容をご検討していただけますか 内容をご検討いただけますか
        窓口にご連絡してください 窓口にご連絡ください
        用紙をご返送してください 用紙をご返送ください
        資料を拝見してください 資料をご覧ください
        係員に伺ってください 係員にお尋ねください
        会員は電話でご相談できます 会員は電話でご相談になれます
        担当者にご連絡してください 担当者にご連絡ください
        部長が申された件だ 部長がおっしゃった件だ
        先生がそう申されました 先生がそうおっしゃいました
    """,
    "doubled-word": """
        雨がが降る 雨が降る
        駅へへ向かう 駅へ向かう
        結果はは次のとおりだ 結果は次のとおりだ
        父とと歩く 父と歩く
        画面でで確かめる 画面で確かめる
        誰でもも使える 誰でも使える
        東京からから届く 東京から届く
        本を読むことことが好きだ 本を読むことが好きだ
        値を保存するする関数だ 値を保存する関数だ
        昨日届きましたました 昨日届きました
        明日送りますます 明日送ります
        窓を閉めてくださいください 窓を閉めてください
        このこの本を読む この本を読む
        設定データデータを送る 設定データを送る
        環境設定設定を開く 環境設定を開く
        パスワードパスワードを入れる パスワードを入れる
        許可が必要必要です 許可が必要です
        まず資料を資料を配る まず資料を配る
        その管理者管理者が決める その管理者が決める
    """,
    "misuse": """
        意見は的を得ていなかった 意見は的を射ていなかった
        例外を補足する 例外を捕捉する
        勝つ確立は30%だ 勝つ確率は30%だ
        当たる確立を求める 当たる確率を求める
        マルチスレットで動く マルチスレッドで動く
        少数点で区切る 小数点で区切る
        雪辱を晴らした 雪辱を果たした
        思わず眉をしかめた 思わず眉をひそめた
        二の舞を踏まないようにする 二の舞を演じないようにする
        危機一発で助かった 危機一髪で助かった
        専問家に聞く 専門家に聞く
        動きをシュミレーションする 動きをシミュレーションする
        規則を全員に適応した 規則を全員に適用した
        スタイルが適応されない スタイルが適用されない
        以外に簡単だった 意外に簡単だった
        それ意外の値は捨てる それ以外の値は捨てる
        失敗する確立が高い 失敗する確率が高い
        動作は保障しない 動作は保証しない
        一つづつ試す 一つずつ試す
    """,
    "stray-character": """
        テ\u3099ータを送る データを送る
        ハ゜ンを焼く パンを焼く
        値を\ufeff返す 値を返す
        値を\x07返す 値を返す
        ⻑⽂を書く 長文を書く
        ﾊﾟｽﾜｰﾄﾞを忘れた パスワードを忘れた
        赤､青を選ぶ 赤、青を選ぶ
    """,
}
REPORTED = {
    "stray-letter": """
        新版をリリーsする 設定を保存しまs 本を読んdでいる 何も書かnない サーbバーを止める
        値をwを変える ほとnど終わった 準備ができましたa 結果を送信sした 値を変えｒる
        メッsージを送る ダウンrードが遅い 表を作成pしました
        明日届きmす 本を読むkとが好きだ そrは違う 音が小さkなる 印刷すｒ 今はdできない
    """,
    "unmatched-bracket": """
        値(既定は十を変える 値を変える）こともある 【注意を読む 本『雪国」を読む
        「速い（と聞く」機種だ 項目（一）と（二を選ぶ
    """,
}
QUIET = {
    "dropped-ra": "✕食べれる ら抜き言葉の例を挙げる。見れるがそうだ",
    "honorifics": """
        先生がお元気になられた 社長がご病気になられた お医者様になられた 大変お世話になられた
        機械がおイカれになられた
        機械を動かさせる 無駄を減らさせていただく 今日からさせていただく 生地をふっくらさせる
        服を着させる 私がご説明できます お客様をご案内してください お客様にご連絡してください
        よろしくお願いしてください 装置は制御操作できる 真実とは申されません 経典が拝読される
        会員は私どもがお調べできます 先生に伺ってください お客様にはすぐにご回答できます
        見学すらさせてもらえない 掃除しかさせてもらえない
    """,
    "doubled-word": """
        赤いのの値段を聞く 大きいものの話だ 鶏もも肉を焼く 三つまでで足りる どこででも使える
        読むことと書くことだ 量ははじめから多い 人と人とを結ぶ 日に日に伸びる 配列の配列の長さだ
        門をするすると登る おのおの帰る 猫、犬などなどを飼う その地区地区の祭りだ 一行一行を読む
        ドアをドンドン叩く テストテストテストと書く 需要が増加しますます忙しい
        葛野（かどののさと）に住む
        これによりより速くなる 「をを」は誤りだ
        はじめにに書く 至るところででてくる 表をチョコチョコと直す 単元単元の学習だ
        [設定](a.md)設定を変える 我们研究研究这个问题 急がないとと思う
        シープラスプラスで書く 指でするする動かす それはそれは高価だ 後半もますますがんばる
        困ってね、へへ… 鈍化鈍化って感じだ 周りで便利便利と聞く デジタルデジタルしていない
        山田さんととよたさん 本当に本当に楽しい 口ががばーっと開く 敵はライクライクのようだ
        形が犬ににている しかししかし困った
        何が無料で無料でないかを書く ゆきののが歌う 星にに
        脅迫・暴力・暴力の助長を禁じる みおはは走り、みおはは笑った
    """,
    "misuse": """
        新しい目的を得た 環境に適応する 体を寒さに適応させる 服を選べば寒さに適応できる
        管理者以外に簡単な権限を与える 手法を確立した 左右対称となる 現実の世界感覚を持つ
        無価値感を抱く 社員一同に会う 的を得るは誤用とされる 「絶対絶命」と書く 他的成积很好
        例え話をする 名は公遊（こうゆう）だ 体制の確立を求める 手法の確立が高く評価された
        制度の確立は1990年だ スレットハンティングを学ぶ この時期社長は忙しい 学業不振者を助ける
        経緯を表す図だ 患者と対照者を比べる 4月移行の予定だ 資産の過少評価を防ぐ 人間性を疎外する
    """,
    "stray-character": """
        家族👨‍👩‍👧の絵だ 顔文字(´･ω･`)を使う 半角のｶﾅも使える 名義は「ﾔﾏﾀﾞ」と出る 部首の⽔を引く
        あ゛と叫ぶ 値を&#8203;返す **「注意」**\u200bは太字だ 山﨑さんが来る
        札がﾌﾜｯと出る 少しﾁｮｯﾄ難しい 運が良い(ﾏﾃ)
        一見ﾖｼｯって思う
        項目･･･説明だ 驚く!ｳﾞｧｰ
        いざ出発o彡ﾟ 単位は件数/\u200b秒だ
        名はã\x83\x88だ
        絵は八ﾉヽﾉ八だ つ\u3099はU+3099を含む
        文字化けしてﾃﾞｰﾀと出る a/テ\u3099ータ/bを開く 猫（ネコ、ﾈｺ）を飼う
    """,
    "stray-letter": """
        変数xの値をnとする 長さmの列だ 時刻tでの速さだ k番目を取る 数mしか離れていない
        データnバイトを送る 係数aおよびbを求める 条件を満たすkとmを選ぶ そこrは半径だ 最小となるr
        画面でqする それは面白いですw 原点からrだけ離れる 「しまsた」と打つ 大きさnの表だ
        驚きましたwこれは速い 調べたところjが大きい これでおｋっぽい 画像をうpした
    """,
    "unmatched-bracket": """
        TODO）後で書く
        a)赤とb)青を選ぶ 注）値は概算だ 先行研究がある1,2) 区間(0,1]で考える うまくいった:)
        値（概算)を示す 記号"("で始める 開き括弧（を入れる 配列a[0を読む 困りました(^^;
        [題(続](a.md)を読む 話は長くなる（以下略 註[英語では、これをbracket(括弧)と呼ぶ]を読む
        記号+(+の後に置く もう寝ます_(:3」∠)_ 全部忘れた（ぇ、また読みます。
    """,
}


def cases(table):
    return [(rule, text) for rule, texts in table.items() for text in texts.split()]


@pytest.mark.parametrize(
    ("rule", "wrong", "right"),
    [(rule, *line.split()) for rule in FIXED for line in FIXED[rule].strip().split("\n")],
)
def test_is_fixed(rule, wrong, right):
    [finding] = stylecheck.check(f"{wrong}。")
    assert (finding.rule, finding.severity) == (rule, "hint")
    assert stylecheck.fix(f"{wrong}。", unsafe=True) == f"{right}。"


@pytest.mark.parametrize(("rule", "text"), cases(REPORTED))
def test_is_reported(rule, text):
    assert {finding.rule for finding in stylecheck.check(f"{text}。")} == {rule}


@pytest.mark.parametrize(("rule", "text"), cases(QUIET))
def test_stays_quiet(rule, text):
    assert stylecheck.check(f"{text}。", select=rule) == []


@pytest.mark.parametrize(
    "text",
    [
        "[利⽤案内](a.md)を見る。",
        "画面のの右だ。",
        "ご利用できます。",
        "設定を適応する。",
        "古いﾃﾞｰﾀだ。",
        "例が見受けれれます。",
        "自動で設定してくれれます。",
        "テ\u3099ータだ。",
        "明日やらさせていただきます。",
        "解が求めら得れて安心した。",
        "まず、こんにちわと話しかけます。",
        "第一部\x0b旅の始まりだ。",
    ],
)
def test_a_fix_that_has_rivals_is_not_applied_unseen(text):
    assert stylecheck.check(text)[0].fixes
    assert stylecheck.fix(text) == text


def test_a_bracket_may_close_in_a_later_paragraph():
    assert stylecheck.check("（補足です。\n\n続きです。）\n") == []
    assert stylecheck.check("値（たとえば\n\n```\nx\n```\n\nなど）を渡します。\n") == []
    assert stylecheck.check("値を変えます。（色は赤で、\n\n　形は丸です）\n") == []
    assert len(stylecheck.check("値（既定を変えます。\n\n色は赤）です。\n")) == 2
    assert len(stylecheck.check("値（既定を変えます。\r\n\r\nまず 1) 色を選びます。\r\n")) == 1
    assert len(stylecheck.check(f"（既定です。\n\n{'長いです。' * 500}色は赤）です。\n")) == 2


@pytest.mark.parametrize(
    "text",
    [
        "修正版) 値を変える。",
        "余計な文字（「w)」など）が出る。",
        "例：) 赤を選ぶ。",
        "戻れません（困った",
        "値を変える（詳しくは 3) 更新 を読む）。",
        "カーソルは)の右に来る。",
        "その場合はステップ1)を省く。",
        "速いです（大事なので二度(ry)",
    ],
)
def test_a_label_or_a_quoted_symbol_needs_no_opener(text):
    assert stylecheck.check(text, select="mistakes") == []


@pytest.mark.parametrize(
    "text",
    [
        "関数「`$a->b()」`を使う。",
        "error: no version satisfies it (from versions: 0.1, 0.2 and so on となる。",
    ],
)
def test_a_bracket_that_belongs_to_code_is_left_alone(text):
    assert stylecheck.check(text) == []


@pytest.mark.parametrize("text", ["本が出ました。題は「海辺の", "候補は三つある（まず..."])
def test_a_summary_may_be_cut_short_inside_a_bracket(text):
    assert stylecheck.check(text, select="unmatched-bracket") == []


def test_a_joking_aside_may_be_left_open():
    assert stylecheck.check("よく書けていますね (当然", select="unmatched-bracket") == []


@pytest.mark.parametrize(
    "text", ["よく寝ます。(ねむい\n明日は休みです。", "あっ（（察し", "ｴﾗｰ!? ﾏﾀ!?"]
)
def test_a_joke_may_fill_the_rest_of_a_line(text):
    assert stylecheck.check(f"朝です。\n\n{text}\n", select="mistakes") == []


@pytest.mark.parametrize(
    "text",
    [
        "次が ( なら関数です。",
        "字句を直した（MAX( の M は触らない）。",
        "方針を決めた（部長「今日は休みましょう。\n\n明日また来ます」）。",
    ],
)
def test_a_mentioned_bracket_or_long_speech_upsets_no_pair(text):
    assert stylecheck.check(text, select="unmatched-bracket") == []


def test_a_function_may_be_named_with_its_opening_bracket():
    assert stylecheck.check("式の SUM( の後に範囲を書く。", select="unmatched-bracket") == []


def test_a_line_wrap_hides_no_doubled_particle_but_may_follow_a_title():
    assert stylecheck.fix("長い設定を\nを開く。") == "長い設定を\n開く。"
    assert stylecheck.check("勉強方法\n勉強方法はいくつかある。") == []


def test_a_stray_character_is_found_between_sentences_and_can_be_skipped_by_kind():
    text = "始めます。\u200b\n\nﾃﾞｰﾀです。\n"
    assert stylecheck.fix(text) == text.replace("\u200b", "")
    settings = stylecheck.Settings(rules={"stray-character": {"skip": ["zero-width"]}})
    [finding] = stylecheck.check(text, settings=settings)
    assert text[finding.start : finding.end] == "ﾃﾞｰﾀ"


@pytest.mark.parametrize("name", ["misspellings.tsv", "homophones.tsv", "idioms.tsv"])
def test_every_listed_misuse_is_found_once_and_its_correction_is_not(name):
    missed = []
    for wrong, right, *context in (line.split("\t") for line in list_lines(misuse.__file__, name)):
        assert wrong != right
        if context:
            assert "～" in re.compile(*context).pattern
            continue
        if len(stylecheck.check(f"それは、{wrong.removesuffix('*')}。", select="misuse")) != 1:
            missed.append(wrong)
        assert stylecheck.check(f"それは、{right}。", select="misuse") == []
    assert missed == []


def test_any_mixture_of_words_settles_and_keeps_its_code():
    words = [text for table in (FIXED, REPORTED, QUIET) for _, text in cases(table)]
    glue = ["", "。", "、", "\n", "\n\n", "**", " `をを` ", "（", "」", "\n- "]
    chance = random.Random(1)
    for _ in range(150):
        parts = (
            chance.choice(words)[chance.randrange(4) :] + chance.choice(glue) for _ in range(4)
        )
        text = unicodedata.normalize(
            chance.choice(["NFC", "NFD"]), "".join(parts).replace("`)", ")")
        )
        options = {"select": ["mistakes", "readability"], "unsafe": True}
        fixed = stylecheck.fix(text, **options)
        assert fixed.count("`をを`") == text.count("`をを`")
        assert stylecheck.fix(fixed, **options) == fixed


@pytest.mark.parametrize(
    "text",
    [
        "古いﾊﾟｽﾜｰﾄﾞ。",
        "ｽﾏﾎで見る。",
        "| a |\n| - |\n| ﾒﾓ |",
        "費用費用です。",
        "担当者担当者と話す。",
        "安全安全な方法だ。",
        "値が変更されされます。",
        "恩は忘れれない。",
        "飲めれる。",
        "集めれそうだ。",
        "設定をh保存します。",
    ],
)
def test_a_mistake_is_found_before_any_word(text):
    assert len(stylecheck.check(text, select="mistakes")) == 1
