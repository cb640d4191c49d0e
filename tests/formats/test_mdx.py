"""MDX: Markdown among JavaScript and JSX."""

import pytest

from tests.formats.reading import convert, sentences


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "---\ntitle: 題です。\n---\nimport A from './a'\nexport const b = {\n"
            "  c: '値です。',\n\n  d: `値です。`,\n}\n\n読む。",
            "読む。",
        ),
        ("> <p>引用です。</p>\n\n| a |\n| - |\n| <div>使う</div> |", "table:使う"),
        (
            "<Steps>\n1. 使う。\n\n   <Tabs>\n     <Tab>\n       選ぶ。\n     </Tab>\n"
            "   </Tabs>\n2. 読む。\n</Steps>\n本文だ。",
            "list:使う。|list:選ぶ。|list:読む。|本文だ。",
        ),
        ("次に\nimport 文を書く。", "次にimport 文を書く。"),
        (
            '<Tabs\n  values={[{label: "題です。>"}]}\n>\n  <TabItem label="題です。">\n'
            "    本文を\n    書く。\n\n    - 使う。\n      - 読む。\n\n    ```js\n"
            "    <Foo> { // コードです。\n    ```\n\n    > 引用です。\n  </TabItem>\n"
            "  <TabItem>続く。</TabItem>\n</Tabs>\n\n終わる。",
            "本文を書く。|list:使う。|list:読む。|続く。|終わる。",
        ),
        (
            "1. 使う。\n\n   <Note>\n     添える。\n   </Note>\n2. 読む。\n\n本文だ。",
            "list:使う。|list:添える。|list:読む。|本文だ。",
        ),
        (
            "<Note>\n  <Tip>\n    中で述べる。\n  </Tip>\n\n  外で述べる。\n</Note>",
            "中で述べる。|外で述べる。",
        ),
        (
            "<Mine>\n\n不明です。\n<Mine>中です。</Mine>\n不明です。\n</Mine>\n\n"
            "<CodeTabs>コードです。</CodeTabs>\n\n読む。",
            "読む。",
        ),
        (
            '<Kbd>です。</Kbd>と<Icon name="です。" />と{f("}です。")}と`<Foo> {`を使う。',
            "◇と◇と◇と◇を使う。",
        ),
        ("{/* 注です。\n\n続きです。 */}\n読む{/* 注です。 */}。<!-- 注です。 -->", "読む。"),
        ("## 節を読む {#id}\n\n:::tip 題です\n勧める。\n:::", "heading:節を読む|勧める。"),
        ("1 < 2 と \\{ と $a^{b}$ を使う。", "1 < 2 と { と ◇ を使う。"),
        (
            '<ul>\n  <li>使う。</li>\n</ul>\n\n<Link to="/a">\n  資料\n</Link>\nを見る。',
            "list:使う。|資料を見る。",
        ),
        ("読む。\n\n{閉じません。\n\n続きです。", "読む。|続きです。"),
        ("読む。\n\n<Foo a='閉じません。\n\n続きです。", "読む。|続きです。"),
        ("</Note>\n\n<Note>\n読む。", "読む。"),
    ],
)
def test_what_is_read(source, expected):
    assert sentences("mdx", source) == expected
    assert sentences("mdx", "\ufeff" + source.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("source", "to", "expected"),
    [
        (
            '<Note title="使う。">\n    **紙**を使う。\n</Note>',
            "polite",
            '<Note title="使う。">\n    **紙**を使います。\n</Note>',
        ),
        (
            '<b className="x">保存し</b>ます。{/* 注 */}',
            "plain",
            '<b className="x">保存する</b>。{/* 注 */}',
        ),
        ("これは{name}です。", "dearu", "これは{name}である。"),
    ],
)
def test_what_a_fix_leaves(source, to, expected):
    assert convert("mdx", source, to) == expected
