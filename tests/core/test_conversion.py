"""Whole sentences in, whole sentences out, with a table for each class of rewrite."""

import subprocess
import sys

import pytest

from stylecheck import Settings, check, convert, fix
from stylecheck.document.settings import Policy
from stylecheck.formats.blocks import Scope
from stylecheck.models import predictor

# A line with one sentence must stay as it is.
TO_DEARU = """
ですので、回数を増やしました。 そのため、回数を増やした。
ですけれども、欠点もあります。 しかし、欠点もある。
お手数ですが、もう一度試してください。 もう一度試してほしい。
小さいですけど、よく効きます。 小さいが、よく効く。
動きますけれども、遅いです。 動くが、遅い。
前例はあります[1]が、対象が違います。 前例はある[1]が、対象が違う。
休みですので、窓口は開きません。 休みであるので、窓口は開かない。
簡単なのですが、時間はかかります。 簡単であるが、時間はかかる。
試したんですが、動きませんでした。 試したのであるが、動かなかった。
材料はりんごですが、梨も使えます。 材料はりんごであるが、梨も使える。
今日のおやつはだんごですから、茶を入れます。 今日のおやつはだんごであるから、茶を入れる。
瓶（材質は問いません）を用意します。 瓶（材質は問わない）を用意する。
鍵（予備があります。貸し出せます）を使います。 鍵（予備がある。貸し出せる）を使う。
理由は明快です：値が乱れます。 理由は明快である：値が乱れる。
期限を延ばしました→次の節で述べます。 期限を延ばした→次の節で述べる。
本来は全部を測るべきですが、今回は 本来は全部を測るべきであるが、今回は
差は縮むでしょう。 差は縮むであろう。
差は縮みますでしょうか。 差は縮むであろうか。
設定は有効でしたでしょうか。 設定は有効であったであろうか。
仕様は変更され得ります。 仕様は変更され得る。
誤りは起こり得りません。 誤りは起こり得ない。
誤りをご指摘していただけると嬉しいです。 誤りを指摘してもらえると嬉しい。
でも、差はありません。 しかし、差はない。
なので、範囲を広げました。 そのため、範囲を広げた。
速いけど、高価です。 速いが、高価である。
ゴムみたいに縮んじゃいます。 ゴムのように縮んでしまう。
先に冷やさないといけません。 先に冷やさなければいけない。
差が出るかも。 差が出るかもしれない。
僕は梨とかを結構使います。 僕は梨とかを結構使う。
この道具は便利ですよね。 この道具は便利である。
この道具は便利だよね。 この道具は便利である。
この道具は便利ですよね？ この道具は便利ではないか？
すぐに終わりますよ。 すぐに終わる。
値が小さいからね。 値が小さいから。
もう使えます？ もう使えるか？
問題なく動いてます。 問題なく動いている。
手順をご説明します。 手順を説明する。
先ほどご紹介した道具を使います。 先ほど紹介した道具を使う。
結果は後日お知らせいたします。 結果は後日知らせる。
この方法はおすすめしません。 この方法は勧めない。
無料でご利用いただけます。 無料で利用できる。
夜間はお使いになれません。 夜間は使えない。
お使いになる場合は登録が要ります。 使う場合は登録が要る。
薬はいつ飲むんだ？ 薬はいつ飲むのか？
傘を貸していただくこともできます。 傘を貸してもらうこともできる。
会場へお越しいただき、受付をします。 会場へ来てもらい、受付をする。
まとめて買うとお得になることがあります。 まとめて買うとお得になることがある。
効果を実感いただけます。 効果を実感できる。
画面で確かめていただけます。 画面で確かめられる。
多くの方にご参加いただけます。 多くの方に参加してもらえる。
先に登録していただく必要があります。 先に登録する必要がある。
違いがおわかりいただけたでしょうか。 違いがわかったであろうか。
本日は休業とさせていただきます。 本日は休業とする。
資料をお送りさせていただきました。 資料を送った。
詳しくは付録をご覧ください。 詳しくは付録を参照してほしい。
あらかじめご了承ください。 あらかじめ了承されたい。
ご利用は無料です。 利用は無料である。
鍵をお持ちの方は入れます。 鍵を持っている方は入れる。
皆さんはご存知のはずです。 皆さんは知っているはずである。
古い版をお使いであれば、更新が要ります。 古い版を使っているなら、更新が要る。
この記事がお役に立てば幸いです。 この記事が役に立てば幸いである。
コメント頂けると幸いです。 コメントしてもらえると幸いである。
詳しくは山田さんの記事をご参照ください。 詳しくは山田さんの記事を参照してほしい。
先生にご確認ください。 先生にご確認いただきたい。
**変数は内部で使えます**。公開はされません。 **変数は内部で使える**。公開はされない。
改善を続けてまいります。 改善を続けていく。
先生にご指導いただきました。 先生にご指導いただいた。
先生に資料をお渡しします。 先生に資料をお渡しする。
先生がいらっしゃいました。 先生がいらっしゃった。
料理は冷めてもおいしくいただけます。 料理は冷めてもおいしくいただける。
端数はおまけします。 端数はおまけする。
案内には「ご説明します」とあります。 案内には「ご説明します」とある。
[ご利用いただけますが](a.md)を読みます。 [ご利用いただけますが](a.md)を読む。
費用は自腹でしている。
利用者は増え続けますます混む。
彼は楽しみましょうと誘う。
銀座ですしを食べる。
友を励まして、送り出す。
"""

TO_POLITE = """
だが、原因は残る。 しかし、原因は残ります。
だから手順を変えた。 ですから手順を変えました。
だからこそ手順を変えた。 だからこそ手順を変えました。
操作は簡単だが、時間はかかる。 操作は簡単ですが、時間はかかります。
何度も試したが、再現しなかった。 何度も試しましたが、再現しませんでした。
欠点はないけど、高価だ。 欠点はありませんが、高価です。
操作は簡単だが時間はかかる。 操作は簡単ですが時間はかかります。
先へ進みたいが、準備が要る。 先へ進みたいのですが、準備が要ります。
速いが高価な装置を使う。 速いが高価な装置を使います。
値はあるが、空である場合を考える。 値はあるが、空である場合を考えます。
感度は高いが、特異度が低い場合、検査を重ねる。 感度は高いが、特異度が低い場合、検査を重ねます。
読めるが、書き込みはできない場合は権限を見る。 読めるが、書き込みはできない場合は権限を見ます。
装置は速いが、電力が少ない場合は使えない。 装置は速いですが、電力が少ない場合は使えません。
感度は高いが、特異度が低い場合がある。 感度は高いですが、特異度が低い場合があります。
前例はある[1]が、対象が違う。 前例はあります[1]が、対象が違います。
前例はある（山田2020）が、対象が違う。 前例はあります（山田2020）が、対象が違います。
前例はあるが[1]、対象が違うことを示す。 前例はありますが[1]、対象が違うことを示します。
前例はあるが1)、対象が違うことを示す。 前例はありますが1)、対象が違うことを示します。
両者の違い[1]が、結果を分ける。 両者の違い[1]が、結果を分けます。
両者の違いが、結果を分ける。 両者の違いが、結果を分けます。
何があろうが、予定は変えない。 何があろうが、予定は変えません。
単純であるがゆえに強い。 単純であるがゆえに強いです。
次の命令を実行せよ。 次の命令を実行してください。
二つの値の差を求めよ。 二つの値の差を求めてください。
正しいものを選べ。 正しいものを選んでください。
理由を書きなさい。 理由を書いてください。
作業中は電源を切るな。 作業中は電源を切らないでください。
先に設定を保存すること。 先に設定を保存してください。
作業中は電源を切らないこと。 作業中は電源を切らないでください。
詳細は付録を参照のこと。 詳細は付録を参照してください。
詳細は付録を参照。 詳細は付録を参照してください。
次の図を見られたい。 次の図を見てください。
大事なのは毎日続けること。 大事なのは毎日続けることです。
二つの値が一致すること。
引数は整数であること。
入力とは標準入力のこと。
名前の衝突を防ぐため。 名前の衝突を防ぐためです。
理由は費用が高いから。 理由は費用が高いからです。
手順は次のとおり。 手順は次のとおりです。
事前の確認が重要。 事前の確認が重要です。
控えは念のため。
受付は九時から。
ここでは二点を述べたい。 ここでは二点を述べたいと思います。
危険を知ってほしい。 危険を知ってほしいと思います。
台は冷たいほうが望ましい。 台は冷たいほうが望ましいと言えます。
申請は二度送られうる。 申請は二度送られる可能性があります。
領収書をなくした？ 領収書をなくしましたか？
どれを買えばいいんだ。 どれを買えばいいのでしょうか。
何より健康が大切なのだ。 何より健康が大切なのです。
何年か後には売上が落ち込んだ。 何年か後には売上が落ち込みました。
直接呼ぶのは避けること。 直接呼ぶのは避けてください。
順に並ぶ（順序は実装による）。 順に並びます（順序は実装によります）。
この長さを`x`とおく。 この長さを`x`とおきます。
豊かさとは何か。 豊かさとは何でしょうか。
見通しが甘いか。 見通しが甘いでしょうか。
締切はいつか？ 締切はいつですか？
先人の知恵は活用すべし。 先人の知恵は活用してください。
来年は新しい版を使うつもり。 来年は新しい版を使うつもりです。
この道具なら長く使えそう。 この道具なら長く使えそうです。
次は保存も速くしたいところ。 次は保存も速くしたいところです。
明日に回せば良いではないか。 明日に回せば良いではありませんか。
急ぐ用でもないのだし。 急ぐ用でもないのですし。
当時は手作業が主だった。 当時は手作業が主でした。
整備は進んでいるが継続的な支援が要る。 整備は進んでいますが継続的な支援が要ります。
見直す時期ではないか。 見直す時期ではないでしょうか。
要素は残る（複製も移動もされない）。 要素は残ります（複製も移動もされません）。
鍵（予備は受付にある）を使う。 鍵（予備は受付にあります）を使います。
毎日開く（休日を除く）。 毎日開きます（休日を除く）。
同じ（または似た）目的を探す。 同じ（または似た）目的を探します。
やった！
"""


def rows(table):
    return [(line.split()[0], line.split()[-1]) for line in table.strip().splitlines()]


@pytest.mark.parametrize(("source", "expected"), rows(TO_DEARU))
def test_to_dearu(source, expected):
    assert convert(source, to="dearu") == expected
    assert convert(expected, to="dearu") == expected


@pytest.mark.parametrize(("source", "expected"), rows(TO_POLITE))
def test_to_polite(source, expected):
    assert convert(source, to="polite") == expected


def test_plain_keeps_the_tone_unless_the_conversion_is_formal():
    text = "手順をご説明します。ですから、無料でご利用いただけます。便利ですね。"
    assert convert(text, to="plain") == "手順をご説明する。そのため、無料で利用できる。便利だね。"
    written = "手順を説明する。そのため、無料で利用できる。便利"
    assert convert(text, to="plain", formal=True) == written + "である。"
    assert convert(text, to="da") == written + "だ。"


def test_dearu_spells_out_contractions_and_lists_the_other_spoken_words():
    text = "値はすごく増えてる。原因はこっちじゃない。\n"
    command = [sys.executable, "-m", "stylecheck", "convert", "--to", "dearu", "-"]
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    assert result.stdout == "値はすごく増えている。原因はこちらではない。\n"
    [listed] = result.stderr.splitlines()
    assert ":1:3: 要確認: 「すごく」は話し言葉" in listed
    assert convert(text, to="da") == text
    assert convert(text, to="dearu", settings=Settings(ignore=frozenset(["spoken"]))) == text


@pytest.mark.parametrize("tool", ["textlint", "stylecheck"])
def test_what_a_comment_exempts_is_left_and_listed(tool):
    text = f"動きます。\n\n<!-- {tool}-disable -->\n\n止まります。すでに常体だ。\n"
    command = [sys.executable, "-m", "stylecheck", "convert", "--to", "da", "-"]
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    assert result.stdout == text.replace("動きます", "動く")
    [listed] = result.stderr.splitlines()
    assert ":5:1: 要確認: 「止まります」は、コメントで" in listed


def test_a_mistyped_verb_is_converted_and_a_cry_is_in_neither_style():
    assert convert("古い形式しか読み込ません。", to="dearu") == "古い形式しか読み込まない。"
    assert check("動きます。やったぁ。", style="polite", select=["mixed-style"]) == []


@pytest.mark.parametrize(
    ("lead_in", "item"),
    [
        ("次の点に気をつけます。", "控えを取ってください"),
        ("条件は次のとおりです。", "控えを取ること"),
    ],
)
def test_an_item_in_koto_is_an_order_unless_the_list_holds_conditions(lead_in, item):
    assert (
        convert(f"{lead_in}\n\n- 控えを取ること。\n", to="polite") == f"{lead_in}\n\n- {item}。\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        "工程では\n\n- 生地を伸ばす\n- 三つに折る\n\nという作業を繰り返{}。\n",
        "どこで採るのか？ 何を測るのか？ などを書き直{}。\n",
        "もっと速くしたい。そんなときは設定を見直{}。\n",
    ],
)
def test_a_part_of_a_longer_sentence_stays(text):
    assert convert(text.format("す"), to="polite") == text.format("します")


def test_a_polite_opener_does_not_make_the_list_before_it_a_part_of_its_sentence():
    converted = convert("- 回線を使います。\n\nですから、止めます。\n", to="dearu")
    assert converted == "- 回線を使う。\n\nそのため、止める。\n"


def test_formal_takes_out_spoken_wording_but_not_from_a_heading():
    text = "# すごく速い方法\n\nでも、これはすごく速いんですけど、問題なく動いてます。\n"
    converted = convert(text, to="dearu", formal=True)
    assert converted.startswith("# すごく速い方法\n\nしかし、これは")
    assert "すごく" not in converted[10:]
    assert converted.endswith("が、問題なく動いている。\n")
    assert "しかし、これはすごく" in convert(text, to="dearu")
    assert convert("図は見れます。", to="dearu", formal=True) == "図は見られる。"


def test_a_table_is_converted_once_it_is_held_to_a_style():
    table = "| 項目 | 説明 |\n| --- | --- |\n| 保存 | 控えを取ります。 |\n"
    assert convert(table, to="dearu") == table
    assert "控えを取る。" in convert(
        table, to="dearu", settings=Settings(scopes={Scope.TABLE: Policy.BODY})
    )


def test_the_command_lists_what_it_doubts_or_leaves_at_its_place_in_the_original():
    text = "# 始めます\n\nですので、すごく便利ですね。\n\nよろしくお願いします。\n"
    command = [sys.executable, "-m", "stylecheck", "convert", "--to", "dearu", "--formal", "-"]
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    heading, spoken, particle, greeting = result.stderr.splitlines()
    assert ":1:3: 要確認: 「始めます」は、見出しや表の中なので" in heading
    assert ":3:6: 要確認: 「すごく」を" in spoken
    assert ":3:11: 要確認: 「ですね」を「である」にしました" in particle
    assert ":5:8: 要確認: 「します」は、あいさつ" in greeting


@pytest.mark.parametrize(
    ("sentence", "style"),
    [
        ("台は冷たいほうが望ましい。", "polite"),
        ("この場にはふさわしい。", "polite"),
        ("両者の差は著しい。", "polite"),
        ("講演はとても楽しかった。", "polite"),
        ("以上、道具のお話でした！", "dearu"),
        ("十分だとは言いがたい。", "polite"),
        ("失敗を少しでも減らしたい。", "polite"),
        ("申請は二度送られうる。", "polite"),
        ("誤りは起こり得る。", "polite"),
        ("休みですので、窓口は開きません。", "da"),
        ("休みですから、窓口は開きません。", "da"),
        ("無料でご利用いただけます。", "dearu"),
    ],
)
def test_a_clumsy_or_spoken_result_is_never_safe(sentence, style):
    [finding] = check(sentence, style=style, select=["mixed-style"])
    assert finding.fixes
    assert not any(each.safe for each in finding.fixes)


@pytest.mark.parametrize(
    ("sentence", "style", "expected"),
    [
        ("起動は速い。", "polite", "起動は速いです。"),
        ("上司の許可を得る。", "polite", "上司の許可を得ます。"),
        ("だが、簡単だが、手間はかかる。", "polite", "しかし、簡単ですが、手間はかかります。"),
        ("軽いが、壊れやすい物もある。", "polite", "軽いが、壊れやすい物もあります。"),
        ("ですから、回数を増やしました。", "dearu", "そのため、回数を増やした。"),
        ("手順をご説明します。", "plain", "手順を説明する。"),
        ("毎日やってます。", "plain", "毎日やっている。"),
        ("差は縮むでしょう。", "dearu", "差は縮むであろう。"),
        ("領収書をなくした？", "polite", "領収書をなくした？"),
        ("田中さんと公園であった。", "polite", "田中さんと公園であった。"),
        ("会場は東京と大阪であった。", "polite", "会場は東京と大阪でした。"),
    ],
)
def test_a_safe_fix_rewrites_as_much_of_the_sentence_as_it_is_sure_of(sentence, style, expected):
    assert fix(sentence, style=style, select=["mixed-style"]) == expected


@pytest.mark.parametrize(("probability", "safe"), [(0.85, False), (0.97, False), (0.995, True)])
def test_a_homograph_is_safe_only_when_the_predictor_is_all_but_certain(
    monkeypatch, probability, safe
):
    def probabilities(questions, model_dir):
        counts = [len(question.analyses) for question in questions]
        return [[probability, 1 - probability, *[0.0] * (count - 2)] for count in counts]

    monkeypatch.setattr(predictor, "probabilities", probabilities)
    [finding] = check("雨が降ります。", style="plain", select=["mixed-style"])
    assert len(finding.fixes) == 2
    assert finding.fixes[0].safe is safe


def test_a_line_with_no_full_stop_would_run_on_into_the_next():
    def is_safe(text):
        [finding] = check(text, style="plain", select=["mixed-style"])
        return finding.fixes[0].safe

    assert not is_safe("設定を保存します\n画面は自動で閉じる。\n")
    assert is_safe("設定を保存します。\n画面は自動で閉じる。\n")
