"""A fix is safe only on evidence of a slip, and a switch that may be meant is only a hint."""

from pathlib import Path

import pytest

import stylecheck
from stylecheck import Settings, Severity, Style
from stylecheck.document.settings import Policy
from stylecheck.formats import format_named
from stylecheck.formats.blocks import Scope

POLITE = "結果を表示します。入力は一つです。設定は要りません。記録は毎日残ります。\n\n" * 4
PLAIN = "結果を表示する。入力は一つである。設定は要らない。記録は毎日残る。\n\n" * 4
ESSAY = POLITE + "私も先週から使っています。これが便利なんです。\n\n"
PERSONAL = POLITE + ESSAY
CODE = "\n\n```\n" + "x = 1\n" * 300 + "```\n\n"
ITEMS = "- 窓を開けます。\n- 床を掃きます。\n- 机を拭きます。\n"


def verdicts(text, **options):
    return [
        "hint" if each.severity is Severity.HINT else "safe" if each.fixes[0].safe else "unsafe"
        for each in stylecheck.check(text, select=["mixed-style"], **options)
    ]


@pytest.mark.parametrize(
    "text",
    [
        POLITE + "夜は回線が混む。",
        POLITE + "夜は回線が混む。朝は空いています。",
        POLITE + "夜は回線が混む。\n\n朝は回線が空く。",
        POLITE + "夜は回線が混む。朝は空いています。\n\n" * 3,
        POLITE + "夜は回線が混む。朝は空いています。\n\n冬は電池が減る。夏は持ちます。",
        POLITE + "新しい版を公開できた:tada:",
        POLITE + "新しい版を公開できた :tada: :+1:",
        POLITE + ITEMS + "- 最後に鍵を掛ける。\n",
        PLAIN + "差は見つかりませんでした。",
        PLAIN + "古い記録は捨てます。",
        ESSAY + "最後に設定を保存する。",
        POLITE + "- 窓を開けます。\n- 最後に設定を保存する。\n",
        POLITE + "初めに[手順書](a.md)を読む。",
        POLITE + "先行研究は別の方法を採用する [12]。",
        PLAIN + "(1)について結果を考察します。",
        POLITE + "証明: 略。\n\n次に進みます。\n\n最後に設定を保存する。",
        POLITE + "証明書は毎年更新する。",
        POLITE
        + "① 鍵を生成する。名前も指定する。\n\n## 確認\n\n鍵は画面に表示される。\n\n"
        + POLITE,
        POLITE + "次の手順で試します。" + CODE + "最後に設定が保存される。",
        POLITE + "① 鍵を生成します。名前も指定します。\n\n鍵は画面に表示される。",
        POLITE + "毎日実行する、小さな処理を追加する。",
        PERSONAL + "最初に設定を保存する。成功すれば真を返します。",
        PERSONAL + "この節では設定を説明する。\n\n" + POLITE,
        "書式は二つです。色は三つです。\n\n最初に設定を保存する。次に画面を閉じる。窓は自動で消えます。",
        POLITE + "朝は入口が混む。そのため裏口も開けます。",
        POLITE + "月末に請求書を送る。この書類は控えです。",
        POLITE + "初めに鍵を選ぶ。これは後から変えられます。",
        POLITE + "最後に倉庫へ寄る。そこには予備があります。",
        PERSONAL + "設定を保存する。その際に名前を付けます。",
        POLITE + "(A) から (B) に移るには、装置を再起動する。",
        POLITE + "この値を$x$とおく。",
        POLITE + "最後に設定を保存する。\n\n出典は巻末にあります。",
        POLITE + "画面を開き、  \n名前を入れて、  \n設定を保存する。",
        PLAIN + "件数が増えますと、処理が遅くなる。",
        PLAIN + "構造は単純ですし速度も十分である。",
        POLITE + "迷ったら記録を確認する。それで大抵は分かります。",
        POLITE + "## 手順\n\n最初に設定を保存する。\n\n## 次\n\n" + POLITE,
    ],
)
def test_an_ordinary_slip_is_fixed_unseen(text):
    assert set(verdicts(text)) == {"safe"}


@pytest.mark.parametrize(
    "text",
    [
        POLITE + "これで設定を保存できる！！",
        POLITE + ITEMS + "- 最後に設定を保存する！\n",
        POLITE + "誰も来ない会場は寂しい。",
        POLITE + CODE + "1. 窓を開ける。\n2. 床を掃く。\n3. 机を拭く。\n4. 記録を保存します。\n",
        "設定を保存します。画面を更新する。",
        PLAIN * 4 + "差は小さいと思います。",
        POLITE + "値は整数である。範囲の外では失敗する場合がある。結果は配列を含む。",
        POLITE + "保存先の名前。英数字で指定する。",
        POLITE + CODE + "## 保存\n\n最初に設定が保存される。\n\n" + POLITE,
        POLITE + CODE + ITEMS + "\n最後に設定が保存される。\n\n" + POLITE,
        POLITE
        + "① 鍵を生成する。名前も指定する。\n\nhttps://example.com/\n\n鍵は画面に表示される。",
        POLITE + ITEMS + "- 設定は最後に保存する。予備は要りません。\n",
        POLITE * 2 + "最初に設定を保存する。\n\n次に画面を更新する。\n\n最後に結果を確認する。",
    ],
)
def test_a_slip_without_that_evidence_is_left_to_the_editor(text):
    assert set(verdicts(text)) == {"unsafe"}


@pytest.mark.parametrize(
    "text",
    [
        POLITE + "**鍵は誰にも渡さない。**",
        POLITE + ITEMS + "- 古い版を使用している。新しい版で試してください。\n",
        PLAIN + CODE + "[親の型](a.md)を再定義しています。\n\n" + PLAIN,
        PLAIN + CODE + ("この項目は親から継承されています。\n\n" + PLAIN) * 5,
        POLITE + CODE + "設定は元の値に復元する ###\n\n" + POLITE,
        POLITE + CODE + "出力先\n: 画像を置く場所を指定する。",
        PLAIN + CODE + "三月\n~ 新しい版を公開しました。\n\n" + PLAIN,
        PLAIN + "この年に先生がご退任されました。\n\n" + PLAIN,
        PLAIN + "- 保存\n\n  一時的な場所に記録を保存します。\n",
        ESSAY + "まず設定を保存する。次に再起動します。",
        POLITE + CODE + "軽い質問なのに、全ての記録が読まれてしまう。対策を考えます。",
        PLAIN + "私も試した。速いと思う。\n\n良い店の情報を募集しています。\n\n" + PLAIN,
        "同期は速い。設定は要らない。他の版も早く対応してほしいです。",
        POLITE
        + ITEMS
        + "- 線を確かめます。接触不良は多く発生する。こうした状況では差し直します。\n",
        POLITE + "この検索は本当にすばらしい",
        POLITE + "誰もが本を読みたくなる！ことを目指します。",
        POLITE + ITEMS + "- うわーかっこいい。\n",
        POLITE + "手順は別紙をご確認ださい。",
        POLITE + "|起動|初期化を実行する。|",
        PLAIN + "この上限は何とかなりませんか",
        POLITE + "後書きなのだ。",
        POLITE + "あれは万人向けではなかった（笑）。",
        POLITE + "💡この問題は全ての機種で発生する。",
        POLITE * 20 + "この関数は値を返す。\n\n引数は整数である。\n\n" * 12,
        POLITE + "shallow\n: 新しい値だけを追加する。\n\n深い併合\n: 古い値も更新する。\n\n" * 2,
        POLITE + "ここに構成の図を入れる。",
        POLITE + "次の対策が有効です。\n\n予備の回線を用意する。\n\n記録を毎日確認する。",
        POLITE
        + "結果は以下の通りです。\n\n代入では値が複製される。\n呼び出しでは参照が生成される。",
        POLITE
        + "## 導入できない\n\n手順を実行すると導入に失敗する。"
        + CODE
        + "## 原因\n\n"
        + POLITE,
        "|幅|線の幅を指定する。|\n" * 5 + CODE + "線の色も指定できます。",
        "線を描画します。\n\n" + "|幅|線の幅を指定する。|\n" * 4 + "\n線の色も指定できます。",
        POLITE + "おすすめはこちらです：\n\n予備の回線を用意する。\n\n" + POLITE,
        POLITE + "定義は次の通りです。\n\n逆を持つ写像を同型と定義する。\n\n" + POLITE,
        POLITE + "↑ 画面で色を選択する。",
        POLITE + CODE + ITEMS * 2 + "- [x] 版の番号を公開する。\n",
        POLITE + CODE + ITEMS * 2 + "- [提案](a.md) — 起動のたびに設定を保存する。\n",
        POLITE + CODE + ITEMS + "- `a.py` — 画像をそのまま送信している。\n",
        "古い道具で妥協しない。新しい環境を構築します。" + CODE + POLITE,
        POLITE + "注意書きは次のように更新します。鍵は保存時に暗号化される。",
        POLITE + "名前は同じなのに表を結合できない。原因は空白の違いです。",
        POLITE + "原因は電源です。\n-> 電圧が下がり、装置が停止する。",
        POLITE + ":pencil: 名前を登録する。",
        POLITE + "返り値で向きを判定できる（はず）。",
        POLITE + "そこ、古いとか言わない。",
        POLITE + "自分で考え、実際に処理を実行する。まさに手本です。",
        PLAIN + "どの方式が良いのでしょう。\n\n" + PLAIN,
        PLAIN + "そんな時期がありました…。\n\n" + PLAIN,
        POLITE + "**案A**\n電圧で向きを判定する。\n\n**案B**\n番号で向きを判定する。\n\n" * 2,
        PERSONAL + "## 甲\n\n相手を確認する。\n\n## 乙\n\n本人を確認する。\n\n## 次\n\n" + POLITE,
        POLITE + "## 例題\n\nある店は毎日の売上を記録する。\n\n## 解説\n\n" + POLITE,
        POLITE + "注文の状態を示す値を持つ [Enum]。",
        POLITE + "**証明.**\n写像を次のように定義する。\n\nよって両者は一致する。\n\n" + POLITE,
        POLITE + "設計の原則：**処理は環境を参照しない。環境は設定だけを変更する。**",
        POLITE + "10.8 # 版の番号を確認することができる。",
        POLITE + "case 1:\n\t//起動時に呼ばれます。ここで部品を作成する。\n\tbreak;",
        POLITE + "これは版に対応する. zip に入っています。",
        POLITE + "著者はこう批判します。誤りを無くすことは不可能である。",
        POLITE + "測定には遅延が存在していましいた。",
        POLITE + "[保存の上限](a.md)について詳細を読む。",
        POLITE + "時間がない、人手も足りない。対策は後で述べます。",
        POLITE + "Sは成功を表す;Eは失敗を表す。",
        POLITE + "私は朝に記録を読む。",
        POLITE + "少しずつ直していく。それが結局は近道になると考えています。",
        POLITE + "（設定の画面。ここで色を選べる。）",
        POLITE + "**電源が入らない！音も出ない**",
        POLITE + "if (ready) {\n// ここで値を保存する。",
        PLAIN + "以上です。",
        "大会に参加しました。解法を書きます。\n\n" + PLAIN,
        PLAIN + "起動しなくなる恐れがあります。責任は負えません。",
        ESSAY + "待っても返事は来ない。",
        ESSAY + "僕は毎朝これを実行する。",
        POLITE
        + "".join(f"{day}は回線が混む。朝は空いています。\n\n" for day in ("月曜", "水曜", "金曜")),
        PLAIN + "この記事は随時更新します。",
        PLAIN + "結果について責任は負いません。",
        POLITE + "迷ったら記録を読む。それで大抵は分かります。",
        POLITE + "思い付きが数分で形になる。この体験は貴重です。",
        "ここから旅が始まる！\n\n" + POLITE,
        POLITE + "※ 接続先は次の値を設定する\n",
        PERSONAL + "朝に記録を読む。夜に記録を消す。",
        PERSONAL + "この画面は見やすい。",
        "## TL;DR\n\n拡張を使うと型を出力できる。\n\n## 本題\n\n" + POLITE,
        POLITE + "**狙い**\n\n違反を継続的に監視する。\n\n**道具**\n\n" + POLITE,
        POLITE + "![](a.png)\n（入口で券を受け取る。）",
        POLITE + "## 問題\n\n情報が失われる。\n\n## 対策\n\n記録を残します。\n\n" * 2,
        POLITE + "一覧です。\n|| 名前 ||\n表を一覧表示する。||",
        POLITE + "/* 接続を開いて\n属性を指定する。 */",
        POLITE + "判断の基準はこうです。画面で足りるなら部品を追加しない。",
        POLITE + ITEMS + "- 使うかどうかを指定します。0: 部品を使用しない。\n",
        POLITE + "窓で開くときは、前面に表示する\n\n" + POLITE,
        PLAIN + "[道具箱](a.md)では計算の道具を公開しています。",
        POLITE + "**要求が出ていません。**\n\n原因は**別にあります**。認証も切れていない。",
        POLITE + "夜は低速。朝は高速。昼は未測定。深夜は停止。\n\n" * 2 + "冬は電池が減る。",
        POLITE + "吾輩は段落である。名前はまだない。",
        POLITE + "名前を設定することができませんした。",
        POLITE + "- 朝に窓を開ける。\n- 夜に窓を閉める。\n- 昼は誰も居ません。\n",
        POLITE + "私も使っています。\n\n一行でも書くのはかったるい。",
        POLITE + "準備は何もない！すぐに始められます。",
        PLAIN + "あなたは接続を正しく管理できますか？\n\n" + PLAIN,
        PERSONAL + "学んだことを発信する。そうすると身に付きます。",
        PLAIN + "詳しくは付録を参照してください。",
        PLAIN + "付録の図は先生に描いていただきました。",
        "これは社内で使う手引きです。\n\n" + PLAIN,
        PLAIN + "次回は検索を扱います。更新は来月です。",
        PLAIN + "私も試した。速いと思う。\n\n上限は環境で変わります。\n\n" + PLAIN,
        POLITE + "記録は二種類です。朝に記録を読む。夜に記録を消す。",
        PERSONAL + "夜は回線が混む。朝は空いています。",
        PERSONAL + "夜は回線が混む。",
        POLITE + "朝に記録を読む。夜に記録を消す。",
        POLITE + "原因は不明。記録は消えている。",
        POLITE + "朝に記録を読む。昼に記録を写す。夜に記録を消す。",
        POLITE + ITEMS + "- 最後に鍵を掛ける。予備は要りません。\n",
        POLITE.replace("。", "\n\n") + "多くの項目には、省いたときに使われる\n\n" + POLITE,
        PLAIN
        + "- 反応が遅れた。\n- 操作に迷った。\n- 表示に驚いた。\n- 途中で動揺しました。\n" * 5,
        POLITE + "考えは単純です。毎朝測り、結果を記録する。改善はすべてこの習慣から始まります。",
        POLITE + "係員が鍵を預かり、窓口が券を渡す。施設の運営はこの分担に頼っています。",
        POLITE + "**旧版** — 起動のたびに設定が消える。",
        POLITE + "## 原則\n\n同じ処理を二度書かない。\n\n## 例\n\n" + POLITE,
        POLITE + "道具は小さく作るべきである。— 山田太郎",
        POLITE + "その夜は冷えたので、もう外へは出たくない。",
        PERSONAL + "先月から記録を再開した。",
        PLAIN + "*続きは有料版で購入できます。*\n\n" + PLAIN,
        PLAIN + "- 窓を開ける。\n- 床を掃く。\n- 机を拭く。\n- 鍵は必ず返してください。\n",
        PLAIN + "原因は電源っぽい。\n\n部品は近くの店で買いました。\n\n" + PLAIN,
        POLITE + "- 名前の変更\n- 記録の場所を選ぶ。\n- 色は三つから選べます。\n- 音は消せます。\n",
        "手順を一通り説明する。" + CODE + "続きは別紙にあります。",
        POLITE + "予備は要りません。**鍵は誰にも渡さない。**",
        POLITE + "方針は単純です。**試験に通った版だけを配布する**。ほかの版は捨てます。",
        PLAIN + "この頁は次の原稿から生成されました:\n\n- a.txt\n",
        ESSAY + "最初は何度押しても動かない。でも、開き直すと保存できる。困りました。",
        ESSAY + "夜は眠れない。\n\n朝は早い。\n\n夜は困ります。\n\n昼に障害が発覚する。",
        POLITE + "1.型を求める。\n型は入力から算出する。\n2.配列を作る。\n",
        POLITE + ITEMS.replace("。", "") + "- 最後に鍵を掛ける\n",
        "直した翌日に別の画面が壊れた。\n\n" + POLITE,
        POLITE + "- これは、処理が外部の状態を読むことも書くこともないことを表す。速いです。\n",
        POLITE + "- 甲は消す。\n- 乙は送る。\n- 丙は読む。\n- 丁は残します。\n- 戊は写します。\n",
        "この頁は草稿です。内容は変わります。引用は控えます。\n\n## 概要\n\n値を予約する。" + CODE,
        "（概要を書きます。必須です。）\n\n（例は任意です。）\n\nこれは型の要件である。" + CODE,
        POLITE + "私案では資料を同梱する。あるいは別に配る方法を提案します。",
        POLITE + "古い写真を自動で分類する。そういった機能は後で足します。",
        POLITE + "堆肥は有機物を分解した肥料である。土の性質を改善する。\n\n出典: 園芸の事典",
        POLITE + "堆肥は有機物を分解した肥料である。\n\n（園芸の事典より引用）",
        POLITE + "| 甲 | 概要\n\n任意の値を指定できる。詳細は後 |\n| 乙 | なし |",
        POLITE + "初めに伝票を作成する。\n→係に渡す\n→控えを残す",
        POLITE + "原本は本社で保管する。支店には写しだけを置くという方針にしました。",
        POLITE + "種をまき、  \n水をやり、  \n草を抜き、  \n夏を越して、  \n秋に実を収穫する。",
    ],
)
def test_a_switch_that_may_be_meant_is_a_hint(text):
    assert set(verdicts(text)) == {"hint"}


@pytest.mark.parametrize(
    "excused",
    [
        "やった！ しまった！ 本が見つからない。そんなときは探します。鍵がない。そんな日です。",
        "回線が混む。そのような場合は待ちます。鍵がない。こういうときは呼びます。" * 2,
    ],
)
def test_the_interjections_and_scenes_of_a_brief_text_show_no_habit(excused):
    text = f"同期は毎時です。結果は画面に出ます。\n\n{excused}\n\n転送には専用の回線を使う。"
    assert verdicts(text)[-1] == "safe"


@pytest.mark.parametrize("mark", ["", "## "])
@pytest.mark.parametrize(("tips", "verdict"), [(2, "unsafe"), (3, "hint")])
def test_a_plain_line_that_opens_each_of_several_tips_is_their_form(mark, tips, verdict):
    text = "".join(f"{mark}節電 {n}\n\n{n}灯が消灯される。\n\n{POLITE * 2}" for n in range(tips))
    assert set(verdicts(text)) == {verdict}


@pytest.mark.parametrize(
    ("meant", "slip", "verdict"),
    [
        (CODE + "私は朝に読む。", "最後に設定を保存する。", "hint"),
        ("私は朝に読む。", "最後に設定を保存する。", "safe"),
        (CODE + "私は朝に読む。", "画面を開きます。最後に設定を保存する。", "safe"),
        (CODE + "本は軽いです。私は朝に読む。", "最後に設定が保存される。", "safe"),
    ],
)
def test_one_meant_paragraph_of_a_long_text_speaks_for_the_others(meant, slip, verdict):
    assert verdicts(f"{POLITE}{meant}\n\n{POLITE}{slip}\n\n{POLITE}") == ["hint", verdict]


def test_no_paragraph_speaks_for_another_under_dearu():
    text = f"{PLAIN}{CODE}この記事は随時更新します。\n\n{PLAIN}古い記録は削除します。\n\n{PLAIN}"
    assert verdicts(text, style="dearu") == ["hint", "safe"]


def test_a_sentence_that_opens_by_naming_an_item_is_no_item():
    steps = "① 窓を開ける。\n② 床を掃く。\n③ 机を拭く。\n② の道具は倉庫にあります。"
    assert verdicts(POLITE + steps) == []


def test_a_reference_does_not_part_a_scene_from_the_paragraph_that_takes_it_up():
    assert verdicts(POLITE + "誤った札を選択する (図1)。\n\nそんな現場もあります。") == []


def test_slips_side_by_side_are_fixed_all_or_none():
    text = POLITE + "1. 接続を選択する。接続すると自動で起動する。\n"
    settings = Settings(scopes={Scope.LIST: Style.POLITE})
    assert verdicts(text, settings=settings) == ["unsafe", "unsafe"]
    assert verdicts(POLITE + "- 外からの値は受け付けない\n", settings=settings) == ["hint"]


def test_a_sellers_blurb_is_a_quotation():
    assert verdicts(PLAIN + "<affiliate-link>\n原理を一冊で解説します。\n</affiliate-link>") == []


def test_the_abstract_of_a_paper_is_no_foreword():
    opening = "同期の方式を提案します。実験で効果を確かめました。"
    paper = "\\begin{abstract}" + opening + "\\end{abstract}\n\\section{序論}\n" + PLAIN
    assert verdicts(paper, format="latex") == ["safe", "safe"]
    book = "\\chapter{まえがき}\n" + opening + "\n\\chapter{序論}\n" + PLAIN
    assert verdicts(book, format="latex") == ["hint", "hint"]


def test_a_setting_holds_even_an_essay_to_its_style():
    found = verdicts(ESSAY, settings=Settings(style=Style.PLAIN))
    assert set(found) == {"unsafe"}
    assert set(verdicts(POLITE, settings=Settings(style=Style.PLAIN))) == {"safe"}


def test_a_page_that_a_table_lays_out_is_body_text():
    page = f"<table><tr><td>%s<p>{POLITE}</p><p>夜は回線が混む。</p></td></tr></table><h1>後</h1>"
    assert verdicts(page % "<h2>概要</h2>", format="html") == ["safe"]
    assert verdicts(page % "", format="html") == []
    note = (page % "").replace("<table>", '<table summary="Note: Unix">')
    assert verdicts(note, format="html") == ["safe"]


def test_a_lone_item_among_explanations_is_judged_with_them():
    explained = "- 色: 三つから選べます。\n- 音: 消すこともできます。\n"
    assert verdicts(POLITE + explained + "- 最後に設定を保存する。\n") == ["safe"]
    assert verdicts(POLITE + explained + "- 設定を保存する。すぐに反映されます。\n") == ["hint"]


def test_a_word_that_the_next_sentence_repeats_does_not_excuse_a_slip():
    assert verdicts(POLITE + "翌日に通知が届く。この通知には日付があります。") == ["safe"]


def test_a_text_that_must_be_in_dearu_does_not_address_its_reader():
    text = PLAIN + "私も試した。速いと思う。\n\n上限は環境で変わります。"
    assert verdicts(text) == ["hint"]
    assert verdicts(text, settings=Settings(style=Style.DEARU)) == ["safe"]


def test_several_odd_cells_may_be_a_column_with_its_own_style():
    rows = "| 旧 | 備考 |\n| - | - |\n" + "| 値を返す。 | 値を消す。 |\n" * 3
    odd = "| 値を返す。 | 見出しも変更しています。 |\n"
    settings = Settings(scopes={Scope.TABLE: Policy.AUTO})
    assert verdicts(rows + odd, settings=settings) == ["safe"]
    assert verdicts(rows + odd * 2, settings=settings) == ["hint", "hint"]


@pytest.mark.parametrize("rule", '^*+"')
def test_a_text_file_may_underline_a_title_as_sphinx_does(rule):
    assert verdicts(f"{POLITE}設定は元の値に戻る\n{rule * 20}\n\n{POLITE}", format="text") == []


def test_code_in_the_notation_of_hatena_is_not_prose():
    text = POLITE + ">|perl|\n# 設定を保存する。\n||<\n夜は回線が混む。\n"
    assert verdicts(text, format="text") == ["safe"]


@pytest.mark.parametrize(
    "text",
    [
        "![](a.png)\n▲入口で券を受け取る。",
        "その1. 券を取る。\nその2. 車を停める。",
        "{* 後で直す。 *}",
        '<div class="demo-box"><p>結果をここに表示する。</p></div>',
    ],
)
def test_a_caption_a_typed_list_and_a_template_comment_are_no_slips(text):
    assert verdicts(POLITE + text) == []


def test_every_slip_of_the_demo_is_fixed_unseen():
    manual = Path(__file__).parents[2] / "examples" / "manual.md"
    assert verdicts(manual.read_text("utf-8")) == ["safe"] * 3


def test_a_polite_clause_in_a_linked_title_is_left_alone():
    assert verdicts(PLAIN + "詳細は[移転しますので注意](a.md)にある。") == []


@pytest.mark.parametrize(("own", "unread"), [("", [("blockquote", 4, False)]), (POLITE, [])])
def test_a_text_that_is_all_block_quotes_counts_as_unread(own, unread):
    text = own + "> 結果を表示します。入力は一つです。\n\n" * 2
    assert format_named("markdown").parse(text).unread == unread


def test_definitions_that_labels_part_are_not_fixed_one_by_one():
    flags = "".join(f".. _flag{n}:\n\nflag{n}\n   この値は検査を無効にする。\n\n" for n in range(2))
    text = POLITE + ITEMS * 6 + "\n次は設定です。\n\n" + flags
    assert verdicts(text, format="rst") == ["hint"] * 2


def test_a_lone_item_is_judged_by_the_files_other_lists():
    lone = "\n次へ進みます。\n\n1. 最後に設定を保存する。\n"
    assert verdicts(POLITE + ITEMS + lone) == ["hint"]
    assert verdicts(POLITE + lone) == []


def test_a_lone_item_may_head_the_paragraphs_after_it():
    text = POLITE + ITEMS * 2 + "\n次は買い物です。\n\n* 先に予算を確認する。\n\n独断は避けます。\n"
    assert verdicts(text) == ["hint"]


def test_a_footnote_in_its_own_style_is_doubted_as_a_whole():
    notes = "".join(f"[^{n}]: 記録は毎日残ります。\n\n" for n in range(9))
    text = POLITE + "".join(f"[^{n}]" for n in range(10)) + "\n\n" + notes + "[^9]: "
    assert verdicts(text + "痕跡には宛先が該当する。") != ["hint"]
    assert verdicts(text + "痕跡には宛先が該当する。照合すれば一致を検出できる。") == ["hint"] * 2


@pytest.mark.parametrize(
    "text",
    [
        PLAIN + "経験できることは少ない。まして、変化が速ければなおさらである。",
        POLITE + "版は毎日変わります [最新の版を確認する](a.md)。",
        POLITE + "- 値を取得する\n- 値を更新する\n- 利用者に通知する。\n- 前後で記録します。\n",
    ],
)
def test_what_only_looks_like_a_slip_is_no_warning(text):
    assert set(verdicts(text)) <= {"hint"}


def test_a_few_polite_items_do_not_give_their_list_a_style_in_a_plain_text():
    text = PLAIN + "1. 値を更新します。\n2. 次の手順へ進む。\n3. 上限なら終了します。\n"
    assert [text[each.start : each.end] for each in stylecheck.check(text)] == ["します"] * 2
    assert verdicts(text) == ["hint", "hint"]


def test_a_manual_that_mixes_the_styles_throughout_fails_the_run():
    assert "hint" not in verdicts(POLITE + "夜は回線が混む。朝は回線が空く。\n\n" * 3)


def test_a_long_text_with_parts_in_each_style_is_warned_only_where_a_paragraph_mixes_them():
    parts = (POLITE + "この関数は値を返す。引数は整数である。\n\n" * 3) * 4
    assert set(verdicts(parts)) == {"hint"}
    assert verdicts(parts + "関数は三つです。値は自動で保存される。")[-1] != "hint"


def test_the_definitions_and_examples_of_a_texinfo_catalogue_are_not_its_body():
    entry = '#. type: %s\nmsgid "a"\nmsgstr "%s"\n\n'
    text = entry % ("Plain text", "結果を表示します。入力は一つです。設定は要りません。")
    text += entry % ("defun", "この関数は値を返す。") + entry % ("example", "値を表示する。")
    assert verdicts(text, format="gettext") == []


def test_a_message_of_a_long_catalogue_may_be_a_title_or_an_item():
    def catalogue(*messages):
        return "".join(f'msgid "{n}"\nmsgstr "{each}"\n\n' for n, each in enumerate(messages))

    usual = ["結果を表示します。"] * 12
    assert verdicts(catalogue(*usual, "予備の鍵を作成する。"), format="gettext") == ["hint"]
    assert verdicts(catalogue(*usual, "鍵は自動で作成される。"), format="gettext") == ["unsafe"]
    assert verdicts(catalogue(*usual, "鍵は一つです。予備を作成する。"), format="gettext") == [
        "safe"
    ]


def test_a_run_of_messages_in_a_catalogue_may_be_a_list():
    messages = ["結果を表示します。"] * 12 + ["窓は朝に開放する。鍵は夜に返却する。"] * 3
    text = "".join(f'msgid "{n}"\nmsgstr "{each}"\n\n' for n, each in enumerate(messages))
    assert set(verdicts(text, format="gettext")) == {"hint"}


@pytest.mark.parametrize(
    "plain",
    [
        "最後には土下座までした。",
        "借金までして、店を開いた。",
        "掃除までしたら、日が暮れる。",
        "返事には ::後で確認します:: という絵文字を使う。",
    ],
)
def test_plain_words_may_spell_a_polite_form(plain):
    assert verdicts(PLAIN + plain) == []


def test_a_word_that_ends_in_ma_still_takes_deshita():
    assert verdicts(PLAIN + "設定は元のままでした。") == ["safe"]


def test_lone_slips_stay_warnings_however_many_a_long_text_has():
    text = "".join(
        f"同期は毎時です。結果は画面に出ます。\n\n{n}番の値が保存される。\n\n" for n in range(30)
    )
    assert len(set(verdicts(text))) == 1 and "hint" not in verdicts(text)


def test_a_mixed_paragraph_is_a_warning_beside_any_amount_of_code():
    text = "同期は毎時です。結果は画面に出ます。転送には専用の回線を使う。"
    assert verdicts(text + CODE) == verdicts(text) != ["hint"]


@pytest.mark.parametrize(
    "paragraph",
    [
        "手順は簡単です。(1) 板の長さを測定する。(2) 板に印を付けます。",
        "板ごとに、①長さを測ります。反りは定規で確認する。②印を付けます。",
        "板は朝に切ります。端材は種類ごとに保管する。つまり、棚が必要です。",
        "板は朝に切ります。端材は種類ごとに保管する。これには棚が必要です。",
    ],
)
def test_a_step_or_a_plan_inside_a_paragraph_is_a_hint(paragraph):
    assert verdicts(POLITE + paragraph) == ["hint"]


def test_a_sentence_before_the_numbered_steps_is_no_step():
    paragraph = "板は二枚です。手順は自動で記録される。(1) 長さを測ります。(2) 印を付けます。"
    assert verdicts(POLITE + paragraph) == ["safe"]


def test_a_note_in_desu_is_not_made_to_end_in_dearu_unseen():
    notes = "\n- 窓を開ける\n- 床を掃く\n- 机を拭く\n- 鍵を掛ける\n"
    assert verdicts(PLAIN + notes + "- 事前の予約は不要です\n") == ["unsafe"]
    assert verdicts(PLAIN + notes + "- 最後に記録を保存します\n") == ["safe"]


LISTING = "\n\n```sh\nmake install\n```\n\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("導入は簡単です。次の命令を実行する。" + LISTING, ["hint"]),
        ("導入は簡単です。次の命令を実行する。\n\n", ["safe"]),
        ("導入は簡単です。次の命令が実行される。" + LISTING, ["safe"]),
        ("導入は簡単です。管理者は次の命令を実行する。" + LISTING, ["safe"]),
        ("作業用の環境を以下のように設定する:" + LISTING, ["hint"]),
        (
            "宛先を変更する。\n\n鍵を変更する（形式は自由）。値は控えと同じです。\n\n",
            ["hint", "hint"],
        ),
        ("鍵の設定を変更する。値は控えと同じです。\n\n", ["safe"]),
        ("古い会員に案内を送信する。\n\n", ["hint"]),
    ],
)
def test_a_plain_action_with_a_listing_or_a_paragraph_to_itself_may_be_a_step(text, expected):
    assert verdicts(CODE + POLITE + text + POLITE) == expected


def test_a_brief_text_has_steps_only_if_there_are_several():
    step = "導入は簡単です。次の命令を実行する。" + LISTING
    assert verdicts(POLITE + step) == ["safe"]
    assert verdicts(POLITE + step * 2) == ["hint", "hint"]


def test_a_line_that_is_broken_to_fit_ends_no_sentence():
    lines = "これは、先頭に印を付けた  \n名前で、欲しい要素{}  \n指定します。"
    assert verdicts(POLITE + lines.format("を")) == []
    assert verdicts(POLITE + lines.format("を、")) == ["hint"]
    assert verdicts(PLAIN * 2 + "結果を  \n表示します  \n入力は一つである。") != []


@pytest.mark.parametrize("rest", ["して応援します。", "ボタンを押します。", "の数を数えます。"])
def test_the_like_button_ends_no_sentence(rest):
    assert verdicts(POLITE + "この頁をいいね！" + rest) == []


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("道は三つです。効果は現れる**可能性がある**。", "unsafe"),
        ("道は三つです。効果は現れる可能性がある。", "safe"),
        ("全部は要りません。使える部分は残せばよい。", "unsafe"),
        ("否！古い版でも同じ形式を処理できる。", "hint"),
        ("機種は三つです。あ、掃除機が特売中だ。", "hint"),
        (
            "私も使っています。便利なんです。\n\n" * 2 + "道は三つです。効果は現れる可能性がある。",
            "unsafe",
        ),
        ("全部は要りません。急ぐ場合は予備を使うとよい。", "unsafe"),
        ("- 空の行は出力されない。\n- 結果を保存します。\n", "unsafe"),
        (ITEMS + "- 空の行は出力されない。\n", "safe"),
    ],
)
def test_a_long_text_takes_more_for_a_fix_to_be_safe(text, verdict):
    assert verdicts(CODE + POLITE + text) == [verdict]


def test_a_slip_of_the_keys_for_teshimaimasu_is_only_a_hint():
    assert verdicts(PLAIN + "古い記録も結果に含まれてします。") == ["hint"]


@pytest.mark.parametrize(
    ("plain", "polite"),
    [
        ("受付は五時まである。", "受付は五時まであります。"),
        ("受付は五時までである。", "受付は五時までです。"),
        ("設定は元のままである。", "設定は元のままです。"),
    ],
)
def test_the_de_of_made_is_no_copula(plain, polite):
    assert stylecheck.convert(plain, to="polite") == polite


def test_a_greeting_in_kanji_is_no_polite_adjective():
    assert verdicts(PLAIN + "皆さん、お早うございます。") == []


@pytest.mark.parametrize(
    ("heading", "verdict"), [("古い鍵は再び使用できない", "hint"), ("古い鍵は無効である", "unsafe")]
)
def test_a_polite_setting_warns_of_a_heading_only_for_its_copula(heading, verdict):
    settings = Settings(scopes={Scope.HEADING: Style.POLITE})
    assert verdicts(f"## {heading}\n\n{POLITE}", settings=settings) == [verdict]


@pytest.mark.parametrize(("key", "verdict"), [("日本語：", "hint"), ("", "safe")])
def test_a_polite_message_after_a_key_is_quoted(key, verdict):
    items = "- 窓を開ける。\n- 床を掃く。\n- 使用中の項目は削除を認めない。  \n"
    assert verdicts(f"{PLAIN}{items}  {key}この項目は削除できません。\n") == [verdict]


def test_a_list_with_a_set_style_needs_no_other_items_for_a_safe_fix():
    settings = Settings(scopes={Scope.LIST: Style.PLAIN})
    assert verdicts(CODE + PLAIN + "- 結果を画面に表示します。\n", settings=settings) == ["safe"]
