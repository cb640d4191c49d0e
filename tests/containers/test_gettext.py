import pytest

from stylecheck.formats import format_named
from tests.containers.reading import POLITE, converted, flagged, sentences

CATALOG = f"""\
# 訳者の覚え書きだ。
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\nLast-Translator: さくら。\\n"

#. 開発者の説明だ。
#| msgid "前の原文だ。"
msgctxt "文脈だ。"
msgid "原文だ。"
msgstr "{POLITE}"

msgid "b"
msgid_plural "bs"
msgstr[0] ""
"「\\"a\\\\b\\"」の本を読"
"む。\\n"

#~ msgid "c"
#~ msgstr "古い訳だ。"
"""


def entry(text):
    return f'msgid "a"\nmsgstr "{text}"\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "euc-jp"])
def test_only_translations_are_read_and_changed(newline, encoding):
    data = CATALOG.replace("\n", newline).encode(encoding)
    assert flagged(".po", data) == ['「"a\\b"」の本を読む。']
    expected = data.replace(*(words.encode(encoding) for words in ('"む。', '"みます。')))
    assert converted(".po", data, "polite") == expected


def test_an_ending_that_is_wrapped():
    assert converted(".po", entry('本を読みま"\n"す。'), "plain").decode() == entry(
        '本を読む"\n"。'
    )


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (' :"\n"func:`値だ。` ', "◇"),
        (" ``値だ。`` ", "◇"),
        ("\\\\ `本 <https://example.com/>`_\\\\ ", "本"),
        (" :ref:`本 <a>` ", "本"),
        (" **本** ", "本"),
        (" *name* ", "◇"),
        ("[本](https://example.com/)", "本"),
        ('<a href=\\"%(url)s\\">本</a>', "本"),
        ("<code>値だ。</code>", "◇"),
        *((each, "◇") for each in ("%s", "%(name)s", "%2$-3d", "%1", "{0}", "{{ a }}", "B<ls>")),
    ],
)
def test_the_markup_inside(markup, expected):
    assert sentences(".po", entry(f"次に{markup}を読む。")) == f"次に{expected}を読む。"


@pytest.mark.parametrize(
    "text",
    [
        "ファイルを開く",
        "名前を付けて保存する...",
        "置換する:",
        "すべてのウィンドウを閉じてから終了する(_Q)",
        ">>> f()  # 値を返す。",
        "x = 1\\ny = 2  # 値を返す。",
        "// 値を返す。",
    ],
)
def test_labels_and_code_are_no_sentences(text):
    catalog = entry(POLITE) + entry(text)
    assert flagged(".po", catalog) == []
    assert converted(".po", catalog, "polite").decode() == catalog


def test_lists_and_tables_are_told_from_the_lines_of_the_document():
    messages = (
        (1, "本文だ。"),
        (3, "左だ。"),
        (3, "右だ。"),
        (6, "上だ。"),
        (7, "下だ。"),
        (9, "次のとおりだ:"),
        (11, "甲だ。"),
        (13, "乙だ。"),
        (15, "続く。終わる。"),
    )
    catalog = "".join(f"#: a.rst:{line}\n{entry(text)}\n" for line, text in messages)
    assert sentences(".po", catalog) == (
        "本文だ。|table:左だ。|table:右だ。|list:上だ。|list:下だ。"
        "|次のとおりだ:|list:甲だ。|list:乙だ。|続く。|終わる。"
    )
    assert sentences(".po", "#. type: verbatim\n" + entry("値を返す。")) == ""


def test_other_languages_are_left_alone_in_any_encoding():
    assert sentences(".po", entry("文件已保存。")) == ""
    polish = entry("Content-Type: text/plain; charset=ISO-8859-2\\n") + entry("Żółć ąę")
    assert sentences(".po", polish.encode("iso-8859-2")) == ""


def test_a_comment_goes_first_in_its_entry_and_covers_all_of_it():
    for text in (CATALOG, CATALOG.replace("\n\n", "\n")):
        at = text.index("む。")
        offset, comment = format_named("gettext").comment_above(
            text, at, "stylecheck-disable-next-line"
        )
        assert text.startswith('msgid "b"', offset)
        assert flagged(".po", text[:offset] + comment + text[offset:]) == []
