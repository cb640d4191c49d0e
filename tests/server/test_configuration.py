import shutil
import subprocess
import sys

import pytest

from stylecheck.models.files import SHIPPED, ModelName
from tests.server.editor import MIXED, POLITE, Buffer, connect


def test_follows_the_configuration_as_it_appears_changes_and_goes(open_file, tmp_path):
    buffer = open_file(MIXED, "docs/a.md")
    assert buffer.underlined() == ["使う"]
    config = tmp_path / "stylecheck.toml"
    config.write_text('style = "plain"')
    assert len(buffer.underlined()) == 2
    config.write_text('exclude = ["docs/"]')
    assert buffer.underlined() == []
    assert (buffer.actions("使う"), buffer.hover("使う")) == ([], None)
    config.unlink()
    assert buffer.underlined() == ["使う"]


def test_editor_settings_go_on_top_for_each_folder(client, open_file, tmp_path):
    (tmp_path / "stylecheck.toml").write_text('style = "plain"')
    unset = {"style": None, "extendSelect": [], "path": "", "fixOnSave": True}
    client.settings = lambda uri: {"style": "敬体"} if "/blog/" in uri else unset
    assert open_file(MIXED, "blog/a.md").underlined() == ["使う"]
    paper = open_file(MIXED, "paper/a.md")
    assert len(paper.underlined()) == 2

    client.settings = lambda uri: {"ignore": ["mixed-style"]}
    client.notify("workspace/didChangeConfiguration", {"settings": None})
    assert paper.underlined() == []
    assert client.shown == []


def test_an_unsaved_buffer_follows_the_workspace_and_volunteered_settings(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.stylecheck]\nstyle = "plain"\nexclude = ["*"]')
    folders = [{"uri": tmp_path.as_uri(), "name": "docs"}]
    with connect(workspaceFolders=folders, initializationOptions={"style": "auto"}) as client:
        buffer = Buffer(client, "untitled:Untitled-1", MIXED, "plaintext")
        assert buffer.underlined() == ["使う"]
        client.notify("workspace/didChangeConfiguration", {"settings": {"stylecheck": {}}})
        assert len(buffer.underlined()) == 2


def test_the_baseline_hides_old_findings_from_diagnostics_and_fix_all(open_file, tmp_path):
    (tmp_path / "stylecheck.toml").write_text('baseline = "baseline.json"')
    (tmp_path / "a.md").write_text(MIXED, "utf-8")
    lint = [sys.executable, "-m", "stylecheck", "lint", "--write-baseline"]
    subprocess.run(lint, cwd=tmp_path, check=True)
    buffer = open_file("記録は自動で残す。結果は残ります。\n\n" + MIXED, "a.md")
    assert buffer.underlined() == ["残す"]
    assert "使う。" in buffer.apply(buffer.actions(only="source.fixAll")[0])
    assert buffer.underlined() == []
    (tmp_path / "baseline.json").write_text('{"version": 1, "findings": {}}')
    assert buffer.underlined() == ["使う"]


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("style = ", "not valid TOML"),
        ('stile = "plain"', "did you mean 'style'"),
        ('model-dir = "models"', "is not a folder"),
        ('baseline = "baseline.json"', "no such file"),
    ],
)
def test_a_broken_configuration_is_shown_once(client, open_file, tmp_path, config, cause):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/stylecheck.toml").write_text(config)
    for name in "broken/a.md", "broken/b.md":
        buffer = open_file(MIXED, name)
        assert buffer.underlined() == []
        buffer.append("追記です。")
        assert buffer.underlined() == []
    assert open_file(MIXED).underlined() == ["使う"]
    [message] = client.shown
    assert cause in message

    (tmp_path / "broken/stylecheck.toml").write_text("")
    client.notify("workspace/didChangeWatchedFiles", {"changes": []})
    assert buffer.underlined() == ["使う"]


def test_a_damaged_model_is_shown_once_and_its_replacement_is_noticed(client, open_file, tmp_path):
    model = tmp_path / ModelName.PREDICTOR.filename
    model.write_bytes(b"cut short")
    (tmp_path / "stylecheck.toml").write_text('model-dir = "."')
    buffer = open_file(POLITE + "試験は予備の回線で行った。\n")
    assert buffer.underlined() == []
    buffer.append("追記です。")
    assert buffer.underlined() == []
    [message] = client.shown
    assert model.name in message
    shutil.copyfile(SHIPPED / model.name, tmp_path / "download")
    (tmp_path / "download").replace(model)
    assert buffer.underlined() == ["行った"]


def test_a_wrong_editor_setting_is_named(client, open_file):
    client.settings = lambda uri: {"style": "[polite](command:x)"}
    assert open_file(MIXED).underlined() == []
    [message] = client.shown
    assert message.startswith("stylecheck: editor settings: unknown style '[polite] (command:x)'")
