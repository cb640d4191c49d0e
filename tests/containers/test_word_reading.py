"""What is prose in a Word file, and in which scope."""

import pytest

from benchmarks.container_samples import NUMBERED, STYLES, paragraph, run, style, table, word_file
from tests.containers.reading import POLITE, converted, flagged, sentences
from tests.containers.word import accepted
from tests.containers.word_markup import (
    FOOTNOTE_MARK,
    control,
    field,
    footnotes,
    revision,
    ruby,
    text_box,
)


def read(*blocks, **parts):
    return sentences(".docx", word_file(*blocks, **parts))


def test_scopes():
    assert read(
        paragraph("見出しだ", style="1"),
        paragraph("本文", FOOTNOTE_MARK, "だ。", text_box(paragraph("箱だ。") + paragraph("入力"))),
        paragraph("項目だ。", properties=NUMBERED),
        table(paragraph("セルだ。")),
        paragraph("引用だ。", style="a3"),
        paragraph("説明だ。", style="a6"),
        paragraph("図 ", field("SEQ 図", run("1")), " 概要だ。"),
        paragraph("コードだ。", style="a4"),
        footnotes=footnotes(paragraph("脚注だ。")),
    ) == (
        "heading:見出しだ|本文だ。|箱だ。|label:入力|list:項目だ。|table:セルだ。|quotation:引用だ。"
        "|caption:説明だ。|caption:図 ◇ 概要だ。|footnote:脚注だ。"
    )


@pytest.mark.parametrize(
    ("name", "inside", "properties", "expected"),
    [
        ("章", '<w:basedOn w:val="1"/>', "", "heading:文だ。"),
        ("章", '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>', "", "heading:文だ。"),
        ("見出し２本文", '<w:basedOn w:val="1"/>', "", "文だ。"),
        ("段", '<w:basedOn w:val="1"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr>', "", "文だ。"),
        ("箇条", f"<w:pPr>{NUMBERED}</w:pPr>", "", "list:文だ。"),
        ("箇条", f"<w:pPr>{NUMBERED}</w:pPr>", '<w:numPr><w:numId w:val="0"/></w:numPr>', "文だ。"),
        ("章", '<w:basedOn w:val="1"/>', NUMBERED, "heading:文だ。"),
        ("引用本文", "", NUMBERED, "quotation:文だ。"),
        ("レコード", "", "", "文だ。"),
        ("コード部分", "", "", ""),
        ("toc 2", "", "", ""),
        ("Bibliography", "", "", ""),
        ("輪", '<w:basedOn w:val="x"/>', "", "文だ。"),
    ],
)
def test_a_style_is_known_by_its_name_and_what_it_is_based_on(name, inside, properties, expected):
    block = paragraph("文だ。", style="x", properties=properties)
    assert read(block, styles=STYLES + style("x", name, inside)) == expected


def test_the_configuration_names_styles_to_read_and_to_skip():
    blocks = paragraph("例だ。", style="x"), paragraph("引用だ。", style="a3")
    data = word_file(*blocks, styles=STYLES + style("x", "例示"))
    names = {"prose_skip": frozenset(["例示"]), "prose_read": frozenset(["Quote"])}
    assert sentences(".docx", data, **names) == "引用だ。"


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        (run("本") + "<w:proofErr/><w:bookmarkStart/>" + run("棚", "<w:i/>"), "本棚"),
        (ruby("本", "ほん"), "本"),
        (field(r"EQ\*jc2\o\ad(\s\up9(ほん),本)"), "本"),
        (f"<w:hyperlink>{run('本')}</w:hyperlink>", "本"),
        (field('HYPERLINK "https://example.com/"', run("本")), "本"),
        (field("REF _Ref1", run("第三章だ。")), "◇"),
        (f'<w:fldSimple w:instr="REF a">{run("図だ。")}</w:fldSimple>', "◇"),
        (field("REF a", field("HYPERLINK b", run("図だ。"))), "◇"),
        (run("本") + field('XE "索引だ。"'), "本"),
        (run("本") + field("ADDIN ZOTERO_ITEM", run("(山田 2020)")), "本[◇]"),
        (run("本") + run("1)", '<w:vertAlign w:val="superscript"/>'), "本[◇]"),
        (run("m") + run("2", '<w:vertAlign w:val="superscript"/>'), "m2"),
        (run("値だ。", '<w:rStyle w:val="a5"/>'), "◇"),
        ("<m:oMath><m:r><m:t>式だ。</m:t></m:r></m:oMath>", "◇"),
        ("<w:r><w:drawing><wp:inline/></w:drawing></w:r>", "◇"),
        (run("本") + "<w:r><w:drawing><wp:anchor/></w:drawing></w:r>", "本"),
        (run("本") + run("隠す。", "<w:vanish/>") + run("消す。", "<w:strike/>"), "本"),
        (run("本", '<w:vanish w:val="0"/>'), "本"),
        (run("本", revision("rPrChange", "<w:rPr><w:vanish/></w:rPr>")), "本"),
        (
            revision("del", "<w:r><w:delText>紙だ。</w:delText></w:r>")
            + revision("ins", run("本")),
            "本",
        ),
        (revision("moveFrom", run("紙だ。")) + revision("moveTo", run("本")), "本"),
        (control("", run("本")), "本"),
        (control("<w:showingPlcHdr/>", run("ここに入力します。")), "◇"),
        ("<w:r><w:t>\n  本\n</w:t></w:r>", "本"),
    ],
)
def test_what_a_sentence_may_hold(inside, expected):
    assert read(paragraph("次に", inside, "を読む。")) == f"次に{expected}を読む。"


def test_a_table_of_contents_is_not_read():
    begin, end = field("TOC", "@@").split("@@")
    gallery = '<w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj>'
    blocks = paragraph(begin, "一章だ。"), paragraph("二章だ。"), paragraph(end, "本文だ。")
    assert read(*blocks, control(gallery, paragraph("目次だ。"))) == "本文だ。"


def test_a_deleted_paragraph_mark_joins_two_paragraphs():
    first = paragraph("本を読み", properties=f"<w:rPr>{revision('del', '')}</w:rPr>")
    assert read(first, paragraph("ます。")) == "本を読みます。"


def test_a_list_goes_on_past_an_empty_paragraph_and_ends_at_the_body():
    def items(*texts):
        return paragraph().join(paragraph(text, properties=NUMBERED) for text in texts)

    plain = items("紙を使う。", "本を読む。", "絵を描く。")
    mixed = items("紙を使います。", "本を読みます。", "字を書く。")
    assert flagged(".docx", word_file(plain, paragraph(POLITE), mixed)) == ["字を書く。"]


def test_a_heading_made_by_hand_opens_the_acknowledgements():
    blocks = "手法を述べる。結果を示す。課題も多い。", "謝　辞", "皆様に深く感謝します。"
    assert flagged(".docx", word_file(*map(paragraph, blocks))) == []


@pytest.mark.parametrize(
    "fixed",
    [
        control('<w:lock w:val="contentLocked"/>', run("本を読む。")),
        control("<w:dataBinding/>", run("本を読む。")),
        run("人が") + ruby("来", "く") + run("る。"),
    ],
)
def test_what_cannot_be_changed_is_reported_and_left(fixed):
    data = word_file(paragraph(POLITE, fixed))
    assert len(flagged(".docx", data)) == 1
    assert accepted(converted(".docx", data, "polite")) == accepted(data)


def test_a_comment_in_the_margin_switches_checking_off():
    def commented(text):
        mark = '<w:r><w:commentReference w:id="1"/></w:r>'
        blocks = paragraph(POLITE, "紙を使う。", mark), paragraph(POLITE, "本を読む。")
        comment = f'<w:comment w:id="1">{paragraph(text)}</w:comment>'
        return flagged(".docx", word_file(*blocks, comments=comment))

    assert commented("stylecheck-disable-line") == ["本を読む。"]
    assert commented("ここは常体だ。") == ["紙を使う。", "本を読む。"]
    assert len(commented("stylecheck: style=plain")) == 6
