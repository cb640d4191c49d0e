"""Restyled copies of sentences, and the two models that learn from them."""

import pytest
import torch

from stylecheck_training.adnet.data import words_of
from stylecheck_training.adnet.trained import TrainedADNet
from stylecheck_training.restyling import Restyler
from stylecheck_training.runs import Run
from tests.training.toy_pairs import stylecheck, train, write_experiment

RULES = """
[[rule]]
style = "kansai"
twins = 1
words = '''
猫 犬 = にゃんこ
? 馬 = あほ
'''

[[rule]]
style = "chat"
mode = "insert"
word = "i-adjective"
twins = 1
words = "とても = めっちゃ"

[[rule]]
style = "kansai"
mode = "insert"
follows = "plain"
precedes = "$"
twins = 1
words = "- = ねん (^^)"
"""

ADNET = """
[data]
restyle-with = ['{folder}/rules.toml']

[data.styles]
one = ['{folder}/train.tsv']
other = ['{folder}/train.tsv']

[network]
embedding = 16
encoder = 16
decoder = 16
vector = 16

[training]
steps = 80
batch-tokens = 400
learning-rate = 0.01
"""


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    config = write_experiment(tmp_path_factory.mktemp("restyling"))
    (config.parent / "rules.toml").write_text(RULES, encoding="utf-8")
    return config


@pytest.fixture(scope="module")
def adnet(config):
    folder = config.parent
    (folder / "adnet.toml").write_text(ADNET.format(folder=folder), encoding="utf-8")
    result = stylecheck("train", "adnet", folder / "adnet.toml", "--run-dir", folder / "adnet")
    assert result.exit_code == 0, result.output
    return folder / "adnet"


@pytest.mark.parametrize(
    ("sentence", "copies"),
    [
        (
            "猫がいます。",
            {"猫がいる。", "にゃんこがいる。", "猫がいるねん。", "にゃんこがいるねん。"},
        ),
        ("犬と馬は速い。", {"犬と馬は速い。", "犬と馬は速いねん。"}),
        ("とても速い馬。", {"とても速い馬。", "めっちゃ速い馬。"}),
    ],
)
def test_a_copy_changes_the_style_and_never_the_meaning(config, sentence, copies):
    restyler = Restyler([config.parent / "rules.toml"], seed=1)
    assert {restyler.restyle(sentence) for _ in range(200)} == copies


def test_adnet_gives_a_sentence_and_its_copy_the_same_meaning(adnet):
    model = TrainedADNet(Run(adnet))
    sentences = ["猫が犬を見た。", "にゃんこが犬を見たねん。", "鳥が犬を見た。"]
    standard, copy, other = model.encode([words_of(s, model.config.data) for s in sentences])[0]
    assert standard.dist(copy) < standard.dist(other) / 2


def test_a_transformer_learns_another_style_and_reads_adnet_word_by_word(config, adnet, tmp_path):
    settings = [
        f"data.restyle-with=['{config.parent / 'rules.toml'}']",
        f"network.meaning-from='{adnet}'",
        "network.meaning-enters='encoder'",
    ]
    assert train(config, tmp_path, *settings).exit_code == 0
    result = stylecheck("translate", tmp_path, "にゃんこが犬を見たねん。", "鳥が魚を呼んだ。")
    assert result.output == "the cat saw a dog .\nthe bird called a fish .\n"
    weights = torch.load(tmp_path / "weights.pt", weights_only=True)
    assert weights["word_meanings.weight"].any()
    assert not weights["meaning_columns"].numel()
