import json
import socket
import subprocess
import sys
import time

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from stylecheck_training.config import Experiment, Training
from stylecheck_training.loop import fit
from stylecheck_training.runs import Run
from stylecheck_training.task import Task, Update
from tests.training.toy_pairs import stylecheck, train, training_arguments, write_experiment

SHORT = "training.steps=2"


@pytest.fixture
def config(tmp_path):
    return write_experiment(tmp_path)


def weights(run):
    return torch.load(run / "weights.pt", weights_only=True)


def test_a_killed_run_resumes_to_the_same_weights(config, tmp_path):
    settings = "training.steps=60", "training.checkpoint-every=7"
    killed, whole = tmp_path / "killed", tmp_path / "whole"
    command = [sys.executable, "-m", "stylecheck", *training_arguments(config, killed, *settings)]
    with subprocess.Popen(command) as process:
        while process.poll() is None and not (killed / "checkpoint.pt").exists():
            time.sleep(0.002)
        process.kill()
    assert "has not finished training" in stylecheck("evaluate", killed).stderr

    summary = json.loads(train(config, killed, *settings).stdout)
    train(config, whole, *settings)

    torch.testing.assert_close(weights(killed), weights(whole), rtol=0, atol=0)
    assert summary["steps"] == 60
    assert summary["cpu-seconds"] > 0
    curves = EventAccumulator(str(whole / "tensorboard")).Reload()
    assert [point.step for point in curves.Scalars("training/loss")] == [20, 40, 60]


# Each process sees one of the two examples, so only averaged gradients lead to their mean.
TWO_PROCESSES = """
import sys, pathlib, torch
from stylecheck_training import config, loop, processes, runs, task

class Mean(task.Task):
    def updates(self, step):
        yield task.Update((self.network.weight - [1.0, 3.0][step.examples[0]]).square().sum())
    def epoch(self, batch_tokens, rng):
        return [[0], [1]]
    def validate(self, device):
        return {}

torch.manual_seed(0)
mean = Mean(torch.nn.Linear(1, 1, bias=False), [1, 1])
table = {"steps": 100, "learning-rate": 0.2, "weight-decay": 0, "clip-norm": 100}
folder = pathlib.Path(sys.argv[1])
loop.fit(mean, config.Experiment(training=table), runs.Run(folder / "run"))
(folder / f"rank{processes.rank()}").write_text(str(mean.network.weight.item()))
"""


def test_two_processes_share_the_data_and_agree(tmp_path, monkeypatch):
    script = tmp_path / "mean.py"
    script.write_text(TWO_PROCESSES)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", socket.if_nameindex()[0][1])  # The loopback.
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    address = ["--master-addr=127.0.0.1", f"--master-port={port}"]
    subprocess.run([*torchrun, *address, script, tmp_path], check=True, timeout=120)

    first, second = (float((tmp_path / f"rank{rank}").read_text()) for rank in range(2))
    assert first == second == pytest.approx(2, abs=0.05)
    assert json.loads((tmp_path / "run" / "summary.json").read_text())["processes"] == 2


def test_an_update_moves_only_its_own_optimizer(tmp_path):
    class TugOfWar(Task):
        def optimizers(self, settings):
            return {name: torch.optim.SGD([each], 0.25) for name, each in self.network.items()}

        def updates(self, step):
            yield Update(self.network["a"] + self.network["b"], "a")
            yield Update(self.network["a"] * self.network["b"], "b")

        def validate(self, device):
            return {}

    network = torch.nn.ParameterDict({name: torch.tensor(1.0) for name in "ab"})
    fit(TugOfWar(network, [1]), Experiment(training=Training(steps=1)), Run(tmp_path))
    # b's gradient is a, after a's own update.
    assert [each.item() for each in network.values()] == pytest.approx([0.75, 1 - 0.25 * 0.75])


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("training.batch_tokens=9", "unknown key 'batch_tokens': did you mean 'batch-tokens'?"),
        ("sed=1", "did you mean 'seed'?"),
        ("training.steps=0", "training.steps: Input should be greater than 0"),
        ("training.steps=many", "a string needs quotes"),
        ("network.heads=5", "width must be a multiple"),
        ("data.dev='absent.tsv'", "absent.tsv"),
        ("training.learning-rate=1e30", "training diverged"),
    ],
)
def test_a_bad_config_gets_a_clear_error(config, tmp_path, override, message):
    result = train(config, tmp_path / "run", override)
    assert result.exit_code == 2
    assert message in result.stderr.splitlines()[-1]


def test_a_trained_run_is_not_overwritten_by_another_experiment(config, tmp_path):
    run = tmp_path / "run"
    train(config, run, SHORT)
    before = {file: file.read_bytes() for file in run.glob("*.*")}

    assert "another config" in train(config, run, SHORT, "seed=2").stderr
    pairs = tmp_path / "train.tsv"
    pairs.write_bytes(pairs.read_bytes().replace(b"cat", b"lion"))
    assert "other data" in train(config, run, SHORT).stderr
    assert "holds other files" in train(config, tmp_path, SHORT).stderr
    assert {file: file.read_bytes() for file in run.glob("*.*")} == before


def test_weights_that_hold_code_are_not_loaded(config, tmp_path):
    class Code:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    run = tmp_path / "run"
    train(config, run, SHORT)
    torch.save(Code(), run / "weights.pt")
    assert "weights.pt is missing or damaged" in stylecheck("evaluate", run).stderr
    assert not (tmp_path / "ran").exists()


def test_without_the_extra_help_works_and_training_says_what_to_install(config, tmp_path):
    def run(*arguments):
        hide = "import sys; sys.modules.update(torch=None, pydantic=None)"
        code = f"{hide}; from stylecheck.cli import main; main()"
        command = [sys.executable, "-c", code, *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    assert "translate" in run("--help").stdout
    result = run(*training_arguments(config, tmp_path / "run"))
    assert result.returncode == 2
    assert "pip install '.[train]'" in result.stderr
