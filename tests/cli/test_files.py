"""Which files are read, and how they are written."""

import os
import re
import stat

import pytest

from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files.writing import write_file


@pytest.mark.posix
def test_a_walk_skips_what_is_not_the_projects_own(project):
    skipped = ("out/a.md", ".cache/a.md", "node_modules/p/a.md", "a.py", "docs/draft.md")
    skipped += ("LICENSE.ja.md", "fonts/Font_License_v1.0.txt")
    project.write(dict.fromkeys([*skipped, "docs/手引き 1.MD", "a.md/b.txt"], project.slip))
    project.write({".gitignore": "out/\ndraft.md\n"})
    os.mkfifo(project.folder / "pipe.md")
    (project.folder / "docs/loop").symlink_to("..")
    (project.folder / "alias.md").symlink_to("docs/手引き 1.MD")
    assert sorted(project.flagged()) == ["a.md/b.txt:1", "docs/手引き 1.MD:1"]
    assert project.flagged("docs", "out/a.md", "./out/a.md") == ["docs/手引き 1.MD:1", "out/a.md:1"]


@pytest.mark.posix
def test_names_that_are_not_utf8_are_walked(project):
    name = os.fsdecode("手引き".encode("cp932"))
    project.write(dict.fromkeys([f"{name}/a.md", f"x/{name}.md", f"{name}.png"], project.slip))
    assert project.flagged() == [f"x/{name}.md:1", f"{name}/a.md:1"]
    assert project.run("lint", "--fix", name).returncode == 0
    assert project.read(f"{name}/a.md") == project.mended


def test_files_that_cannot_be_checked_are_named_and_the_rest_are_checked(project):
    project.write({"good.md": project.slip, "code.py": project.slip, "huge.md": ""})
    os.truncate(project.folder / "huge.md", 65 << 20)
    done = project.run("lint", "missing.md", "huge.md", "code.py", "good.md")
    missing, huge, code = done.err.splitlines()
    assert re.fullmatch(
        "Error: missing.md: cannot read: (No such file.*|.*(find|found).*)", missing
    )
    assert huge == "Error: huge.md: larger than the limit of 64 MB"
    assert code.startswith("Error: code.py: cannot check .py files, only .md ")
    assert done.returncode == 2
    assert "good.md:1:33" in done.out


@pytest.mark.posix
def test_a_fix_keeps_modes_and_links_and_touches_no_clean_file(project):
    project.write({"real/a.md": project.slip, "docs/clean.md": project.mended})
    real, link, clean = (project.folder / n for n in ("real/a.md", "docs/a.md", "docs/clean.md"))
    real.chmod(0o640)
    link.symlink_to("../real/a.md")
    os.utime(clean, (0, 0))
    assert project.run("lint", "--fix", "docs", "docs/a.md").returncode == 0
    assert project.read("real/a.md") == project.mended
    assert link.is_symlink()
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    assert clean.stat().st_mtime == 0


def test_a_read_only_file_is_reported_but_not_changed(project):
    project.write({"a.md": project.slip})
    (project.folder / "a.md").chmod(0o444)
    done = project.run("lint", "--fix")
    assert (done.returncode, done.err) == (2, "Error: a.md: cannot write: the file is read-only\n")
    assert "a.md:1:33" in done.out
    assert project.read("a.md") == project.slip


@pytest.mark.posix
def test_a_write_that_runs_out_of_room_loses_nothing(project):
    resource = pytest.importorskip("resource")
    text = f"{project.slip}\n```\n{'x' * 200_000}\n```\n"
    project.write({"a.txt": text})
    done = project.run(
        "lint", "--fix", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**5,) * 2)
    )
    assert (done.returncode, done.err) == (2, "Error: a.txt: cannot write: File too large\n")
    assert [path.name for path in project.folder.iterdir()] == ["a.txt"]
    assert project.read("a.txt") == text


def test_a_file_that_was_saved_meanwhile_is_left_alone(tmp_path):
    path = tmp_path / "a.md"
    path.write_bytes(b"saved by an editor")
    with pytest.raises(StylecheckError, match="changed while it was being checked"):
        write_file(path, b"fixed", replacing=b"as it was read")
    assert path.read_bytes() == b"saved by an editor"
    assert list(tmp_path.iterdir()) == [path]


def test_a_tree_large_enough_for_several_processes_is_reported_in_order(project):
    names = [f"{number:03}.md" for number in range(300)]
    project.write({name: "\n" * number + project.slip for number, name in enumerate(names)})
    project.write({"150.md": b"\0" * 100})
    done = project.run("lint", "--format", "concise")
    lines = [f"{name}:{number}" for number, name in enumerate(names, 1) if name != "150.md"]
    assert [line.partition(":33: ")[0] for line in done.out.splitlines()] == lines
    assert done.err == "Error: 150.md: a binary file, not text\n"
