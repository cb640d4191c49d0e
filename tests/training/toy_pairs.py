"""A toy translation, and a config small enough to learn it in seconds."""

from itertools import product
from random import Random

from click.testing import CliRunner

from stylecheck.cli import main

ANIMALS = {"猫": "cat", "犬": "dog", "馬": "horse", "牛": "cow", "鳥": "bird", "魚": "fish"}
VERBS = {"見た": "saw", "追った": "chased", "呼んだ": "called", "助けた": "helped"}

CONFIG = """
[data]
train = ['{folder}/train.tsv']
dev = '{folder}/dev.tsv'
test = '{folder}/test.tsv'
max-words = 10

[network]
layers = 1
width = 32
feed-forward = 64
heads = 2
dropout = 0.02

[objective]
muon-learning-rate = 0.03
word-dropout = 0.01

[training]
steps = 200
batch-tokens = 400
learning-rate = 0.01
"""


def write_experiment(folder):
    lines = [
        f"{one}が{other}を{verb}。\tThe {ANIMALS[one]} {VERBS[verb]} a {ANIMALS[other]}.\n"
        for one, other, verb in product(ANIMALS, ANIMALS, VERBS)
    ]
    Random(0).shuffle(lines)
    for name, part in {"test": lines[:16], "dev": lines[16:20], "train": lines[20:]}.items():
        (folder / f"{name}.tsv").write_text("".join(part), encoding="utf-8")
    config = folder / "toy.toml"
    config.write_text(CONFIG.format(folder=folder), encoding="utf-8")
    return config


def stylecheck(*arguments, stdin=None):
    return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)


def training_arguments(config, run, *overrides):
    settings = [f"--set={override}" for override in overrides]
    return ["train", "seq2seq", str(config), "--run-dir", str(run), *settings]


def train(config, run, *overrides):
    return stylecheck(*training_arguments(config, run, *overrides))
