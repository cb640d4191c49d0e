"""Word files that cannot be read or must not be written get one line, and lose nothing."""

from zipfile import ZIP_BZIP2

import pytest

from benchmarks.container_samples import paragraph, relationships, word_file, word_parts, zipped
from stylecheck import StylecheckError
from stylecheck.containers.word.package import MAX_UNPACKED_BYTES, MAX_XML_BYTES
from tests.containers.reading import POLITE, opened, sentences

BODY = paragraph(POLITE, "本を読む。")
PARTS = word_parts(BODY)
SLIP = zipped(PARTS)
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(512)


def with_document(change):
    return zipped({**PARTS, "word/document.xml": change(PARTS["word/document.xml"])})


def stating_size(part, size):
    """The archive, with another size for a part in its directory."""
    at = SLIP.rindex(part.encode()) - 22
    return SLIP[:at] + size.to_bytes(4, "little") + SLIP[at + 4 :]


UNREADABLE = {
    "zip archive cannot be read": SLIP[:-40],
    "cannot be read": stating_size("word/document.xml", 10),
    "damaged": "本を読む。".encode(),
    "broken XML": with_document(lambda xml: xml[:-5]),
    "nests too deeply": word_file("<w:sdt>" * 300 + "</w:sdt>" * 300),
    "lacks word/styles.xml": zipped({n: xml for n, xml in PARTS.items() if "styles" not in n}),
    "one name": zipped({**PARTS, "word/Document.xml": ""}),
    "compressed in a way": zipped(PARTS, ZIP_BZIP2),
    "not a Word document": zipped({"a.txt": "文だ。"}),
    "Strict": with_document(
        lambda xml: xml.replace(
            "schemas.openxmlformats.org/wordprocessingml/2006",
            "purl.oclc.org/ooxml/wordprocessingml",
        )
    ),
    "encrypted": COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"),
    "old .doc": COMPOUND_FILE,
    "git lfs pull": b"version https://git-lfs.github.com/spec/v1\n",
    "more than the limit of 512 MB": stating_size("word/styles.xml", MAX_UNPACKED_BYTES),
    "past the limit of 64 MB": stating_size("word/document.xml", MAX_XML_BYTES),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_the_cause_is_named(cause):
    with pytest.raises(StylecheckError, match=cause):
        opened(".docx", UNREADABLE[cause])


def test_a_damaged_file_does_not_stop_the_others(project):
    project.write({"a.docx": SLIP[:-40], "b.md": project.slip})
    done = project.run("lint", "--fix")
    [line] = done.err.splitlines()
    assert done.returncode == 2 and "a.docx: a damaged Word file" in line
    assert project.read("b.md") == project.mended


def test_an_external_entity_is_not_resolved(project):
    project.write({"other.dat": "秘密を書く。"})
    doctype = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(project.folder / "other.dat").as_uri()}">]>'
    project.write({"a.docx": with_document(lambda xml: doctype + xml.replace("本を読む。", "&e;"))})
    assert project.error("lint", "a.docx").endswith("word/document.xml declares a DTD")


def test_an_old_doc_is_refused_when_named_and_mentioned_in_a_folder(project):
    project.write({"a.doc": COMPOUND_FILE, "b.md": project.mended})
    assert "save it as .docx" in project.error("lint", "a.doc")
    done = project.run("lint")
    assert done.returncode == 0 and "旧形式の Word ファイル 1 件" in done.out


def test_a_new_empty_file_is_clean(project):
    project.write({"a.docx": b""})
    assert project.findings() == []


def test_the_main_part_may_have_any_name():
    parts = {name.replace("document.xml", "document2.xml"): xml for name, xml in PARTS.items()}
    parts["_rels/.rels"] = relationships({"officeDocument": "/word/Document2.xml"})
    assert sentences(".docx", zipped(parts)).endswith("本を読む。")


@pytest.mark.parametrize("lock", ["~$論文_最終版です.docx", ".~lock.卒業論文_最終版です.docx#"])
def test_a_file_that_is_open_is_read_but_not_written(project, lock):
    name = "卒業論文_最終版です.docx"
    project.write({name: SLIP, lock: b"\x06author"})
    assert project.flagged() == [f"{name}:1"]
    for arguments in (
        ("lint", "--fix"),
        ("lint", "--annotate"),
        ("convert", "--to", "da", "--write", "."),
    ):
        done = project.run(*arguments)
        assert done.returncode == 2 and f"close it, or delete {lock}" in done.err
    assert (project.folder / name).read_bytes() == SLIP


def test_a_lock_file_that_the_shell_names_is_passed_over(project):
    project.write({"a.docx": SLIP, "~$a.docx": b"\x06author"})
    assert project.flagged("a.docx", "~$a.docx") == ["a.docx:1"]


def protected(edit):
    return word_file(BODY, settings=f'<w:documentProtection w:edit="{edit}" w:enforcement="1"/>')


def test_protection_and_signatures_are_respected(project):
    signature = relationships({"officeDocument": "word/document.xml", "origin": "origin.sigs"})
    files = {f"{edit}.docx": protected(edit) for edit in ("readOnly", "comments", "trackedChanges")}
    files["signed.docx"] = zipped({**PARTS, "_rels/.rels": signature})

    def written(option):
        project.write(files)
        assert project.run("lint", option).returncode == 2
        return [
            name for name, data in files.items() if (project.folder / name).read_bytes() != data
        ]

    assert written("--fix") == ["trackedChanges.docx"]
    assert written("--annotate") == ["comments.docx", "trackedChanges.docx"]


def test_the_xml_library_is_loaded_only_for_word(project):
    project.write({"a.md": project.slip, "b.docx": SLIP})
    traced = {"PYTHONPROFILEIMPORTTIME": "1"}
    assert "lxml" not in project.run("lint", "--fix", "a.md", env=traced).err
    assert "lxml" in project.run("lint", "b.docx", env=traced).err
