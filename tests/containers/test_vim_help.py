from tests.containers.reading import converted, sentences

HELP = """\
*tool.jax*\t道具の手引き

==============================================================================
はじめに\t\t\t\t*tool-introduction*

これは |tool-run| と 'shell' を使うための道具で、{count} 回だけ動きま
す。例を示します: >vim
\t" 値を返します。

\tcall Run()
<戻り値は `値です。` です。

設定する ~
- 紙を使います。
- 本を読みます。

\t\t\t\t\t*:Run*
:Run {file}\t\tファイルを開きます。
g:tool_name
\t名前を決めます。

 vim:tw=78:ts=8:ft=help:
"""


def test_what_is_read():
    assert sentences(".jax", HELP).split("|") == [
        "label:◇\t道具の手引き",
        "heading:はじめに",
        "これは◇と◇を使うための道具で、◇回だけ動きます。",
        "例を示します:",
        "戻り値は◇です。",
        "heading:設定する",
        "list:紙を使います。",
        "list:本を読みます。",
        "ファイルを開きます。",
        "名前を決めます。",
    ]


def test_a_bracket_that_is_a_key_is_not_text():
    text = "次に saiw( と入力します(foo と bar の場合)。"
    assert sentences(".jax", text).startswith("次に◇と入力します(foo と bar の場合)。")


def test_examples_and_tags_survive_conversion():
    plain = converted(".jax", HELP, "dearu").decode()
    assert "動く\n。例を示す: >vim\n" in plain and "\t\tファイルを開く。" in plain
    assert '\t" 値を返します。' in plain and "`値です。` である。" in plain
