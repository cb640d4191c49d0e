"""A fix reaches no further than it was asked to, and a run never hides what it did not read."""

import os
import struct

import pytest

from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files import writing

needs_attributes = pytest.mark.skipif(not hasattr(os, "setxattr"), reason="needs Linux")


def acl(user):
    """The kernel's form of an ACL that lets one more user read, and the file's group do nothing."""
    nobody = 0xFFFFFFFF
    entries = [(1, 6, nobody), (2, 4, user), (4, 0, nobody), (16, 4, nobody), (32, 0, nobody)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)


def attributes(path):
    return {name: os.getxattr(path, name) for name in os.listxattr(path)}


@needs_attributes
def test_a_fix_keeps_acls_and_attributes_and_inherits_none(project):
    project.write({"own.md": project.slip, "none.md": project.slip})
    own, none = project.folder / "own.md", project.folder / "none.md"
    try:
        os.setxattr(own, "system.posix_acl_access", acl(1234))
        os.setxattr(own, "user.tag", b"red")
        os.setxattr(project.folder, "system.posix_acl_default", acl(4321))
    except OSError:
        pytest.skip("this file system has no ACLs")
    before = [(attributes(path), path.stat().st_mode) for path in (own, none)]
    assert project.run("lint", "--fix").returncode == 0
    assert project.read("own.md") == project.read("none.md") == project.mended
    assert [(attributes(path), path.stat().st_mode) for path in (own, none)] == before


def test_where_access_cannot_be_copied_the_file_itself_is_written(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "listxattr", raising=False)
    path = tmp_path / "a.md"
    path.write_bytes(b"a longer text")
    inode = path.stat().st_ino
    writing.write_file(path, b"new")
    assert (path.read_bytes(), path.stat().st_ino, list(tmp_path.iterdir())) == (
        b"new",
        inode,
        [path],
    )

    def fail_the_second_time(descriptor, calls=[]):  # noqa: B006
        calls.append(descriptor)
        if len(calls) == 2:
            raise OSError

    monkeypatch.setattr(os, "fsync", fail_the_second_time)
    with pytest.raises(StylecheckError, match="the whole text is in"):
        writing.write_file(path, b"newer")
    assert [saved.read_bytes() for saved in tmp_path.glob(".*.saved")] == [b"newer"]


@pytest.mark.parametrize("command", ["lint --fix", "convert --to polite --write"])
@pytest.mark.posix
def test_a_folder_run_does_not_write_through_a_link(project, command):
    project.write({"site/vendor/a.md": project.slip, "shared/b.md": project.slip})
    project.write({"site/stylecheck.toml": 'exclude = ["vendor/"]'})
    (project.folder / "site/a.md").symlink_to("vendor/a.md")
    (project.folder / "site/b.md").symlink_to("../shared/b.md")
    done = project.run(*command.split(), "site")
    assert done.err.startswith("Error: site/b.md: a link to a file outside this run")
    assert "a.md" not in done.out + done.err
    assert project.read("site/vendor/a.md") == project.read("shared/b.md") == project.slip


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        ("-", b"\xff\xfe\xfd"),
        ("-", b"<!-- stylecheck-disable nothing -->"),
        ("- --style polit", b""),
        ("- --format xml", b""),
        ("--stdin-filename broken/a.md", b""),
        ("--stdin-filename a.py", b""),
    ],
)
def test_input_that_cannot_be_fixed_is_printed_back(project, arguments, extra):
    project.write({"broken/stylecheck.toml": "[["})
    data = project.slip.encode() + extra
    done = project.run("lint", "--fix", *arguments.split(), stdin=data)
    assert (done.returncode, done.stdout) == (2, data)


def test_the_comments_of_settings_in_xml_are_not_unread_prose(project):
    project.write({"a.xml": "<a><!-- 後で\n直す。 --><p>窓を開ける。</p><!-- 多すぎる。 --></a>"})
    project.write({"a.md": project.mended})
    assert "（.xml 1 文）" in project.run("lint").out


def test_documents_in_another_markup_are_counted_until_the_configuration_decides(project):
    project.write({"a.md": project.mended, "b.org": project.slip, "c.py": project.slip})
    report = project.run("lint").out
    assert "3 文は読んでいません（.org 3 文）" in report
    assert '[prose] read = [".org"]' in report
    assert "。問題はありません" not in report
    project.write({"stylecheck.toml": '[prose]\nskip = [".org"]'})
    assert project.run("lint").out == "1 ファイルを確認しました。問題はありません。\n"
    project.write({"stylecheck.toml": '[prose]\nread = [".org", ".memo"]', "d.memo": project.slip})
    assert project.flagged() == ["b.org:1", "d.memo:1"]


def test_a_run_that_read_no_japanese_says_so(project):
    project.write({"a.md": "Only English here.\n"})
    assert "日本語の文はありませんでした" in project.run("lint").out
    assert "日本語の文はありませんでした" in project.run("lint", "--format", "json").err


def test_patterns_differ_from_gits_only_as_the_manual_says(project):
    project.write(
        dict.fromkeys(["a/x.md", "a/b/x.md", "c/x.md", "c/d/x.md", "e/x.md"], project.slip)
    )
    project.write({"stylecheck.toml": 'exclude = ["a/**/", "c/*/", "e/", "!e/x.md"]'})
    assert project.flagged() == ["c/x.md:1", "e/x.md:1"]
