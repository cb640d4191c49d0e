"""Every format in the server, and in the lists that the editors and the hook keep."""

import json
import re
from pathlib import Path

import yaml

import stylecheck
from stylecheck.formats import FORMATS
from tests.server.samples import write_every_format

ROOT = Path(__file__).parents[2]
EXTENSION = ROOT / "vscode-client"


def read_json(name):
    return json.loads((EXTENSION / name).read_text("utf-8"))


def test_fixes_every_format_by_its_suffix(open_file, tmp_path):
    for path, fixed in write_every_format(tmp_path).items():
        buffer = open_file(path.read_text("utf-8"), path.name, "plaintext")
        assert buffer.apply(buffer.actions("使う")[0]) == fixed, path.name


def test_the_editors_name_every_format():
    events = read_json("package.json")["activationEvents"]
    lua = (ROOT / "lsp/stylecheck.lua").read_text("utf-8").partition("filetypes")[2]
    known = {language for format in FORMATS for language in format.language_ids}
    for languages in (
        {event.removeprefix("onLanguage:") for event in events},
        set(re.findall(r"'(.+)'", lua.partition("}")[0])),
    ):
        assert languages <= known
        assert [f.name for f in FORMATS if languages.isdisjoint(f.language_ids)] == []


def test_the_hooks_name_every_suffix():
    for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8")):
        suffixes = {f".{name}" for name in re.findall(r"(\w+)[|)]", hook["files"][4:])}
        assert suffixes == {".ipynb", *(suffix for format in FORMATS for suffix in format.suffixes)}


def test_the_extension_has_our_version():
    package = read_json("package.json")
    assert package["version"] == stylecheck.__version__


def test_every_string_of_the_extension_is_in_both_languages():
    source = "".join(path.read_text("utf-8") for path in EXTENSION.glob("src/*.ts"))
    assert set(re.findall(r'l10n\.t\(\s*"(.+?)"', source)) == set(
        read_json("l10n/bundle.l10n.ja.json")
    )
    keys = set(re.findall(r'"%(.+?)%"', (EXTENSION / "package.json").read_text("utf-8")))
    assert keys == set(read_json("package.nls.json")) == set(read_json("package.nls.ja.json"))
