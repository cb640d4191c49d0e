import pytest

import stylecheck

# Each row is a text that a file has twice, one that it has once, and how that one is fixed.
MIXED = """
プリンターを使う プリンタを使う プリンターを使う
タイマを使う キッチンタイマーを使う キッチンタイマを使う
ポリシーを決める ポリシを決める ポリシーを決める
パラメータを渡す パラメタを渡す パラメータを渡す
ソフトウェアを買う ソフトウエアを買う ソフトウェアを買う
バイオリンを弾く ヴァイオリンを弾く バイオリンを弾く
インターフェースを作る インタフェイスを作る インターフェースを作る
オーケストレーターを使う オーケストレータを使う オーケストレーターを使う
フィルムを巻く フイルムを巻く フィルムを巻く
点検を行う 点検を行なえた 点検を行えた
虹が現れる 虹が現われた 虹が現れた
会が終わる 会が終った 会が終わった
人が少ない 人が少かった 人が少なかった
申し込みを待つ 申込みを待つ 申し込みを待つ
手続きが要る 手続が要る 手続きが要る
鍵を見つける 鍵を見付けた 鍵を見つけた
子どもが来る 子供が来る 子どもが来る
意味が分かる 意味がわからない 意味が分からない
予約できる 予約出来ません 予約できません
あらかじめ調べる 予め調べる あらかじめ調べる
さまざまな色だ 様々な色だ さまざまな色だ
ただし高い 但し高い ただし高い
したがって安い 従って安い したがって安い
赤もしくは青だ 赤若しくは青だ 赤もしくは青だ
見ていただく ご確認頂けます ご確認いただけます
来てほしい 見て欲しい 見てほしい
見ることがある 見る事がある 見ることがある
見るために行く 見る為に行く 見るために行く
次のとおりだ 述べた通りだ 述べたとおりだ
本などを買う 紙等を買う 紙などを買う
問題がない 問題が無い 問題がない
見たほうが早い 見た方が早い 見たほうが早い
3か月かかる 6ヶ月かかる 6か月かかる
さらに安い 更に安い さらに安い
デジタルで送る ディジタルで送る デジタルで送る
案のアイデアだ 別のアイディアだ 別のアイデアだ
夜まで待つ 朝迄待つ 朝まで待つ
それでよい これで良い これでよい
稼働を始める 稼動を止める 稼働を止める
お願いいたします お願い致します お願いいたします
"""

DIFFERENT_WORDS = """
ビールを飲む ビルを見る
ボールを投げる ボウルを洗う
バレーを見る バレエを見る
時間を計る 長さを測る
家に帰る 色をかえる
困ったときは休む 午前9時に開く
困ったときは休む 楽しい時を過ごす
見てください 水を下さい
赤および青だ 半年に及び、終わった
赤および青だ 影響が及び、広がった
次のとおりだ 駅前の通りに出る
予約できる 出来事を記す
取り扱いに困る 取扱説明書を読む
話しに行く 話を聞く
ぜひ来たい 導入の是非を問う
あまり見ない 割り算の余りを出す
規則に準ずる 規則に準じて決める
風に当たる 始めるにあたって祈る
したがって安い 規則に従って決める
体を洗う 身体を洗う
はじめまして 練習を始める
プリンターを使う 「プリンタ」を選ぶ
プリンターを使う [プリンタの話](a.md)を読む
"""


def document(usual, stray):
    return f"{usual}。\n\n{usual}。\n\n{stray}。\n"


def findings(text):
    return stylecheck.check(text, select="mixed-notation")


@pytest.mark.parametrize("row", MIXED.strip().splitlines())
def test_the_minority_is_fixed(row):
    usual, stray, mended = row.split()
    fixed = stylecheck.fix(document(usual, stray), select="mixed-notation", unsafe=True)
    assert fixed == document(usual, mended)


@pytest.mark.parametrize("row", DIFFERENT_WORDS.strip().splitlines())
def test_two_words_are_not_two_spellings(row):
    one, other = row.split()
    assert findings(document(one, other)) == findings(document(other, one)) == []


@pytest.mark.parametrize(
    ("usual", "stray", "safe"),
    [
        ("センサーを使う", "古いセンサを使う", True),
        ("センサーを使う", "東洋センサ工業に頼む", False),
        ("すでに見た", "既に見た", True),
        ("既に見た", "すでに見た", False),
        ("点検を行う", "点検を行なう", True),
        ("点検を行なう", "点検を行う", False),
        ("問い合わせを受ける", "問合せを受ける", True),
        ("ここから終わる", "ここから終る", False),
        ("あまり使わない", "余り使わない", False),
        ("ことしは暑い", "今年は暑い", False),
        ("メラナイトを調べる", "メイラナイトを調べる", False),
        ("ウィンドウを開く", "ウインドウを開く", True),
        ("これが要る", "細川澄之が来る", False),
        ("本などを買う", "個人情報等の法律を読む", False),
    ],
)
def test_a_fix_is_safe_only_where_it_can_be_no_other_word(usual, stray, safe):
    [finding] = findings(document(usual, stray))
    assert finding.fixes[0].safe == safe


def test_a_tie_is_a_hint_on_the_later_spelling():
    [finding] = findings("サーバを使う（サーバーは古い）。")
    assert (finding.severity, finding.start, finding.fixes[0].safe) == ("hint", 7, False)
