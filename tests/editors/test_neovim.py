"""Real Neovim, with the repository as its plugin."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.editor import FIXED, MIXED, POLITE, UNITS
from tests.server.samples import write_every_format

ROOT = Path(__file__).parents[2]
NVIM = ROOT / "build/editors/nvim/bin/nvim"


@pytest.fixture
def neovim(tmp_path):
    def run(scenario, *files, encoding="utf-8"):
        homes = {f"XDG_{n}_HOME": str(tmp_path / n) for n in ("CONFIG", "DATA", "STATE", "CACHE")}
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        script = [Path(__file__).with_name("neovim.lua"), ROOT, encoding, scenario, *files]
        command = [NVIM, "--clean", "--headless", "-l", *script]
        subprocess.run(command, env=os.environ | homes | {"PATH": path}, check=True, timeout=300)

    return run


def test_fixes_every_format(neovim, tmp_path):
    expected = write_every_format(tmp_path)
    neovim("fix", *expected)
    assert {path: path.read_text("utf-8") for path in expected} == expected


@pytest.mark.parametrize("encoding", UNITS)
def test_fixes_what_was_typed_in_files_as_people_save_them(neovim, tmp_path, encoding):
    contents = {
        "lf.md": POLITE,
        "crlf.md": POLITE.replace("\n", "\r\n"),
        "bom.md": "\ufeff" + POLITE,
        "separators.md": "第1部\u2028第2部\f\n\n" + POLITE,
        "lone-cr.md": "第1部\r第2部\r\n\n" + POLITE,
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content.encode())
    neovim("type_and_fix", *(tmp_path / name for name in contents), encoding=encoding)
    for name, content in contents.items():
        line = "𠮷田中さん😀は回線を使います。" + ("\r\n" if name == "crlf.md" else "\n")
        assert (tmp_path / name).read_bytes().decode() == content + line


def test_a_fix_chosen_after_the_text_has_changed_is_not_applied(neovim, tmp_path):
    path = tmp_path / "文書.md"
    path.write_text(MIXED, "utf-8")
    neovim("choose_too_late", path)
    assert path.read_text("utf-8") == "# 題\n\n" + MIXED
    neovim("fix", path)
    assert path.read_text("utf-8") == "# 題\n\n" + FIXED
