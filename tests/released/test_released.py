"""What users stored with release 0.1.0 still opens. That release wrote every sample here.

The models and runs are toys that trained in seconds. Never write them again with newer code.
"""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from stylecheck import Settings, check, convert
from stylecheck.cli import main

HERE = Path(__file__).parent


def stylecheck(command, status=0):
    result = CliRunner().invoke(main, command.split())
    assert result.exit_code == status, result.output
    return result.stdout


@pytest.fixture
def trained(tmp_path, monkeypatch):
    with tarfile.open(HERE / "trained.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


def test_a_configuration_and_its_baseline(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "project", tmp_path / "project"))
    findings = json.loads(stylecheck("lint --format json", status=1))
    assert [(each["path"], each["line"], each["rule"]) for each in findings] == [
        ("drafts/ready.md", 2, "mixed-style"),
        ("guide.md", 8, "mixed-style"),
        ("papers/index.md", 2, "mixed-copula"),
    ]
    stylecheck("lint --prune-baseline", status=1)
    assert Path("baseline.json").read_bytes() == (HERE / "project/baseline.json").read_bytes()


@pytest.mark.usefixtures("trained")
@pytest.mark.parametrize("exported_again", [False, True])
def test_exported_models(exported_again):
    if exported_again:
        shutil.rmtree("models")
        stylecheck("export runs/predictor models")
        stylecheck("export runs/register models")
    # In the toys' world people wear paper, and ぽよぽよ is slang, which no shipped model knows.
    settings = Settings(model_dir=Path("models"))
    assert convert("兄は朝、紙をきる。", to="polite", settings=settings) == "兄は朝、紙をきます。"
    text = "画面の設定は簡単です。通知の登録はぽよぽよ重要です。予約の操作は複雑です。"
    [hint] = check(text, select="register", settings=settings)
    assert text[hint.start : hint.end] == "ぽよぽよ"


@pytest.mark.usefixtures("trained")
def test_finished_runs_still_answer():
    assert stylecheck("transfer runs/adnet --to kansai 山の犬は赤です。") == "山の犬は赤やねん。\n"
    assert stylecheck("translate runs/seq2seq 猫が犬を見た。") == "the cat saw a dog .\n"
    assert (
        json.loads(stylecheck("evaluate runs/generator pairs.jsonl"))["pairs.jsonl"]["right"] == 1
    )


@pytest.mark.usefixtures("trained")
def test_a_run_resumes_from_its_checkpoint():
    Path("runs/seq2seq/weights.pt").unlink()
    stylecheck('train seq2seq seq2seq.toml --set network.meaning-from="runs/adnet"')
    assert stylecheck("translate runs/seq2seq 猫が犬を見た。") == "the cat saw a dog .\n"
