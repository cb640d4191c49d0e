"""The same prose gives the same findings and fixes in every container as it does in Markdown."""

import json
import re
import subprocess

import pytest

from benchmarks.container_samples import WRITERS
from benchmarks.samples import document
from tests.containers.reading import POLITE, converted, findings, sentences

each_container = pytest.mark.parametrize("suffix", WRITERS)
SLIP = f"## 設定を変える\n\n{POLITE}\n\n次に**設定**と`値だ。`を読む。\n"
MENDED = SLIP.replace("読む", "読みます")


def prose(suffix, data):
    """A catalog and Vim help have no tables or quotations, and a catalog has no lists."""
    found = re.sub(r"\b(?:list|label|heading):", "", sentences(suffix, data)).split("|")
    return [each for each in found if not each.startswith(("table:", "quotation:"))]


def reported(suffix, data):
    return [(each.sentence, each.fixes[0].replacement) for each in findings(suffix, data)]


@each_container
def test_a_long_document(suffix):
    markdown = document("markdown", 400)
    data = WRITERS[suffix](markdown)
    assert len(reported(".md", markdown)) > 3
    assert reported(suffix, data) == reported(".md", markdown)
    for style in ("polite", "dearu"):
        expected = prose(".md", converted(".md", markdown, style))
        assert prose(suffix, converted(suffix, data, style)) == expected


@each_container
def test_every_command(project, suffix):
    name, data = f"a{suffix}", WRITERS[suffix](SLIP)
    path, mended = project.folder / name, prose(".md", MENDED)
    project.write({name: data})
    [finding] = project.findings()
    assert project.findings("--stdin-filename", name, stdin=data) == [finding]
    [row] = json.loads(project.run("stats", "--format", "json").out)
    assert (row["polite"], row["plain"]) == (3, 1)
    assert "読みます" in project.run("lint", "--diff").out
    assert prose(suffix, project.run("convert", "--to", "polite", name).stdout) == mended
    piped = project.run("lint", "--fix", "--stdin-filename", name, stdin=data)
    assert prose(suffix, piped.stdout) == mended

    project.run("lint", "--baseline", "known.json", "--write-baseline")
    assert project.run("lint", "--baseline", "known.json", "--fix").returncode == 0
    assert path.read_bytes() == data
    assert project.run("lint", "--fix").returncode == 0
    assert prose(suffix, path.read_bytes()) == mended


@pytest.mark.parametrize("suffix", [".ipynb", ".po", ".jax"])
def test_the_diff_of_a_text_file_applies(project, suffix):
    project.write({f"a{suffix}": WRITERS[suffix](SLIP)})
    patch = project.run("lint", "--diff").stdout
    subprocess.run(["git", "apply"], input=patch, cwd=project.folder, check=True)
    assert project.read(f"a{suffix}").encode() == WRITERS[suffix](MENDED)


def test_a_replacement_is_escaped_as_each_file_needs(project):
    replacement = '"A\\B"&<書籍>'
    project.write({f"a{suffix}": WRITERS[suffix]("次に書物を読みます。") for suffix in WRITERS})
    project.write({"stylecheck.toml": f"[rules.terms.words]\n'{replacement}' = ['書物']\n"})
    project.run("lint", "--fix", "--unsafe-fixes", "--select", "terms")
    for suffix in WRITERS:
        changed = (project.folder / f"a{suffix}").read_bytes()
        assert sentences(suffix, changed) == f"次に{replacement}を読みます。", suffix
