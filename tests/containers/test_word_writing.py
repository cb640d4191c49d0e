"""Tracked changes and comments, through the real command."""

import json
import subprocess

import pytest

from benchmarks.container_samples import paragraph, run, word_file, word_parts, zipped
from tests.containers.reading import POLITE, converted
from tests.containers.word import accepted, assert_well_formed, comments, parts, rejected, xpath
from tests.containers.word_markup import FOOTNOTE_MARK, footnotes, revision, text_box

SLIP = word_file(paragraph(POLITE), paragraph(), paragraph("次に", run("本", "<w:b/>"), "を読む。"))


def after(project, data, *arguments):
    project.write({"a.docx": data})
    done = project.run(*arguments, "a.docx")
    assert done.returncode in (0, 1), done.err
    changed = (project.folder / "a.docx").read_bytes()
    assert_well_formed(changed)
    assert rejected(changed) == rejected(data)
    return changed


def test_a_finding_names_its_paragraph_and_shows_its_sentence(project):
    project.write({"報告/a.docx": SLIP})
    [finding] = project.findings()
    place = [finding[key] for key in ("path", "line", "column", "end_column", "sentence")]
    assert place == ["報告/a.docx", 3, 5, 7, "次に本を読む。"]
    for format in ("text", "concise", "github", "sarif"):
        assert "段落 3「次に本を読む。」" in project.run("lint", "--format", format).out
    assert "   3 | 次に本を読む。\n" in project.run("lint").out
    [result] = json.loads(project.run("lint", "--format", "sarif").out)["runs"][0]["results"]
    assert result["fixes"] == []


def test_a_fix_is_a_tracked_change_in_the_formatting_of_its_run(project):
    body = paragraph(POLITE, run("本を読む。", '<w:color w:val="FF0000"/>'))
    data = zipped({**word_parts(body), "word/media/図.png": "絵"})
    fixed = after(project, data, "lint", "--fix")
    assert xpath(fixed, "//w:del[@w:author='stylecheck']//w:delText/text()") == ["む"]
    assert xpath(fixed, "//w:ins[@w:author='stylecheck']/w:r[.//w:color]/w:t/text()") == ["みます"]
    old, new = parts(data), parts(fixed)
    assert list(old) == list(new)
    assert [name for name in old if old[name] != new[name]] == ["word/document.xml"]
    assert after(project, fixed, "lint", "--fix") == fixed


def test_footnotes_and_both_copies_of_a_text_box_are_converted(project):
    body = paragraph("本を読みます", FOOTNOTE_MARK, "。", text_box(paragraph("紙を使います。")))
    data = word_file(body, footnotes=footnotes(paragraph("字を書きます。")))
    changed = after(project, data, "convert", "--to", "plain", "--write")
    assert accepted(changed) == [
        "本を読む。",
        "紙を使う。",
        "紙を使う。",
        "区切りだ。",
        "字を書く。",
    ]
    assert xpath(changed, "//w:footnoteReference/following::w:t[1]/text()") == ["。"]


@pytest.mark.parametrize("kind", ["ins", "moveTo"])
def test_another_writers_revision_stays_theirs(kind):
    formatted = run("本を読みます。紙を使います。", revision("rPrChange", "<w:rPr/>", 0))
    data = word_file(paragraph(revision(kind, formatted, 1)))
    changed = converted(".docx", data, "plain")
    assert_well_formed(changed)
    assert rejected(changed) == rejected(data)
    assert accepted(changed) == ["本を読む。紙を使う。"]
    assert xpath(changed, "//w:ins[@w:author='stylecheck']//w:rPrChange") == []


def test_a_second_conversion_takes_back_the_first_ones_insertion():
    data = word_file(paragraph("本を読む。"))
    again = converted(".docx", converted(".docx", data, "polite"), "plain")
    assert xpath(again, "//w:ins//w:t/text() | //w:delText/text()") == ["む", "む"]
    assert rejected(again) == rejected(data)


def test_annotating_leaves_a_comment_once(project):
    annotated = after(project, SLIP, "lint", "--annotate")
    [(words, text)] = comments(annotated)
    assert words == "読む" and "読みます" in text and text.endswith("[mixed-style] 「読む」")
    assert b"/word/comments.xml" in parts(annotated)["[Content_Types].xml"]
    assert xpath(annotated, "//w:ins") == []
    assert after(project, annotated, "lint", "--annotate") == annotated


def test_with_fix_only_what_is_left_becomes_a_comment(project):
    project.write({"stylecheck.toml": 'extend-select = ["long-sentence"]\n'})
    theirs = f'<w:comment w:id="0" w:author="先生">{paragraph("よい。")}</w:comment>'
    mark = '<w:r><w:commentReference w:id="0"/></w:r>'
    long = "<&>と" + "青い本と赤い紙と" * 14 + "辞書を読"
    data = word_file(paragraph(POLITE, mark), paragraph(run(f"{long}む。")), comments=theirs)
    changed = after(project, data, "lint", "--fix", "--annotate")
    kept, (words, text) = comments(changed)
    assert kept == ("", "よい。") and "[long-sentence]" in text and words in f"{long}みます。"
    assert accepted(changed)[1] == f"{long}みます。"
    assert after(project, changed, "lint", "--fix", "--annotate") == changed


def test_a_comment_on_a_text_box_or_a_footnote_hangs_on_the_body(project):
    body = paragraph(POLITE * 2, FOOTNOTE_MARK, text_box(paragraph("紙を使う。")))
    data = word_file(body, footnotes=footnotes(paragraph(POLITE, "本を読む。")))
    changed = after(project, data, "lint", "--annotate")
    subjects = [text.rpartition("] ")[2] for _, text in comments(changed)]
    assert subjects == ["テキストボックス「使う」", "脚注 1「読む」"]
    assert xpath(changed, "//w:txbxContent//w:commentReference") == []
    assert after(project, changed, "lint", "--annotate") == changed


def test_annotating_needs_a_word_file(project):
    project.write({"a.md": project.slip})
    assert "Word" in project.error("lint", "--annotate")
    project.write({"b.docx": SLIP})
    assert "コメントを 1 件" in project.run("lint", "--annotate").out
    assert project.read("a.md") == project.slip


def test_a_diff_shows_the_paragraph_and_still_applies_to_the_other_files(project):
    project.write({"a.md": project.slip, "b.docx": SLIP, "c.md": project.slip})
    patch = project.run("lint", "--diff").stdout
    assert "# b.docx:3\n# - 次に本を読む。\n# + 次に本を読みます。\n" in patch.decode()
    subprocess.run(["git", "apply"], input=patch, cwd=project.folder, check=True)
    assert project.read("a.md") == project.read("c.md") == project.mended
    assert (project.folder / "b.docx").read_bytes() == SLIP
