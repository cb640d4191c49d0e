"""The LSTM paper's own method."""

import json

import pytest
from click.testing import CliRunner

from stylecheck.cli import main
from stylecheck_training.generator.experiment import verdict
from stylecheck_training.generator.tokens import plain_tokens, without_ending
from stylecheck_training.predictor.pairs import Pair


def test_verbs_are_split_at_the_stem():
    assert plain_tokens("私は毎日走る。") == ["私", "は", "毎日", "走", "る", "。"]
    assert plain_tokens("私は毎日走ります。") is None
    assert without_ending("私は毎日走ります。") == ("私は毎日走", ["私", "は", "毎日", "走"])
    assert without_ending("結果は合格でした。")[0] == "結果は合格"


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("彼は走らなかった。", "right"),
        ("彼は走った。", "meaning-changed"),
        ("彼は走っている。", "meaning-changed"),
        ("彼は走である。", "broken"),
        ("彼は走た。", "broken"),
        ("彼は走らを。", "broken"),
    ],
)
def test_outputs_are_classed(output, expected):
    pair = Pair(source="彼は走りませんでした。", to="plain", reference="彼は走らなかった。")
    assert verdict(pair, output) == expected


def test_it_learns_an_ending_and_loses_the_tense(tmp_path):
    lines = [f"{animal}が{count}回走る。" for animal in "犬猫馬牛" for count in range(1, 9)]
    (tmp_path / "plain.txt").write_text("\n".join(lines), encoding="utf-8")
    (tmp_path / "toy.toml").write_text(
        f"sources = [{{ path = '{tmp_path / 'plain.txt'}' }}]\nwidth = 16\n"
        "[training]\nsteps = 60\nlearning-rate = 0.03\nbf16 = false\n",
        encoding="utf-8",
    )
    pairs = [
        {"source": "犬が2回走ります。", "to": "plain", "reference": "犬が2回走る。"},
        {"source": "猫が3回走りました。", "to": "plain", "reference": "猫が3回走った。"},
    ]
    (tmp_path / "pairs.jsonl").write_text("\n".join(map(json.dumps, pairs)), encoding="utf-8")

    run = str(tmp_path / "run")
    CliRunner().invoke(main, ["train", "generator", str(tmp_path / "toy.toml"), "--run-dir", run])
    result = CliRunner().invoke(main, ["evaluate", run, str(tmp_path / "pairs.jsonl")])
    [figures] = json.loads(result.stdout).values()
    assert (figures["right"], figures["meaning-changed"], figures["broken"]) == (1, 1, 0)
