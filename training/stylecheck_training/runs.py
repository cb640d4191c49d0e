"""A run's folder: its config, checkpoint, final weights, curves and figures."""

import json
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import torch
from torch import nn

from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files.writing import write_file
from stylecheck_training.config import Experiment, ExperimentT
from stylecheck_training.processes import is_leader

FORMAT = 1
CHECKPOINT = "checkpoint.pt"
SUMMARY = "summary.json"
_MANIFEST = "run.json"
_WEIGHTS = "weights.pt"
# These change when things are written, not what is learned, so a resumed run may alter them.
_CADENCES = ("validate-every", "checkpoint-every")


@dataclass(frozen=True)
class Run:
    """Only the leading process writes, and a kill never leaves half a file."""

    path: Path

    def start(self, model: str, config: Experiment) -> None:
        """Claim the folder for an experiment, unless it holds another one's training."""
        if self.has(CHECKPOINT) or self.has(_WEIGHTS):
            if self.model != model or _recipe(self.config(type(config))) != _recipe(config):
                raise StylecheckError(
                    f"{self.path} was trained with another config: choose another --run-dir"
                )
        elif not self.has(_MANIFEST) and is_leader() and any(self.path.glob("[!.]*")):
            raise StylecheckError(f"{self.path} holds other files: choose another --run-dir")
        manifest = {"format": FORMAT, "model": model, "config": config.model_dump(mode="json")}
        self.write_json(_MANIFEST, manifest)

    @property
    def model(self) -> str:
        return str(self._manifest()["model"])

    def config(self, schema: type[ExperimentT]) -> ExperimentT:
        return schema.from_table(self._manifest()["config"], self.path / _MANIFEST)

    def has(self, name: str) -> bool:
        return (self.path / name).is_file()

    def write_json(self, name: str, value: object) -> None:
        self._write(name, (json.dumps(value, ensure_ascii=False, indent=1) + "\n").encode())

    def pin_json(self, name: str, value: object) -> None:
        """Write what the weights depend on, such as a vocabulary. It is fixed once trained."""
        if not self.has(CHECKPOINT) or not self.has(name):
            self.write_json(name, value)
        elif self.read_json(name) != json.loads(json.dumps(value)):
            raise self.other_data()

    def other_data(self) -> StylecheckError:
        return StylecheckError(f"{self.path} was trained on other data: choose another --run-dir")

    def read_json(self, name: str) -> Any:
        try:
            return json.loads((self.path / name).read_bytes())
        except (OSError, ValueError) as error:
            raise StylecheckError(f"{self.path / name} is missing or damaged") from error

    def write_tensors(self, name: str, value: object) -> None:
        buffer = BytesIO()
        torch.save(value, buffer)
        self._write(name, buffer.getvalue())

    def read_tensors(self, name: str) -> Any:
        try:
            return torch.load(self.path / name, map_location="cpu", weights_only=True)
        except Exception as error:  # torch raises many kinds, depending on where the damage is.
            raise StylecheckError(f"{self.path / name} is missing or damaged") from error

    def save_weights(self, network: nn.Module) -> None:
        self.write_tensors(_WEIGHTS, network.state_dict())

    def load_weights(self, network: nn.Module) -> None:
        """Fill a network with the final weights, ready for inference."""
        if not self.has(_WEIGHTS):
            raise StylecheckError(f"{self.path} has not finished training: train again to resume")
        try:
            network.load_state_dict(self.read_tensors(_WEIGHTS))
        except (RuntimeError, TypeError) as error:
            raise StylecheckError(f"{self.path / _WEIGHTS} does not fit this network") from error
        network.eval()

    def copy_model(self, destination: "Run") -> None:
        """Copy every file that inference needs, which leaves out the checkpoint."""
        for file in self.path.iterdir():
            if file.is_file() and file.name != CHECKPOINT:
                destination._write(file.name, file.read_bytes())

    def _manifest(self) -> dict[str, Any]:
        if not self.has(_MANIFEST):
            raise StylecheckError(f"{self.path} is not a training run: it has no {_MANIFEST}")
        match self.read_json(_MANIFEST):
            case {"format": int(version)} if version > FORMAT:
                raise StylecheckError(f"{self.path} needs a newer stylecheck (format {version})")
            case {"model": str(), "config": dict()} as manifest:
                return dict(manifest)
        raise StylecheckError(f"{self.path / _MANIFEST} is damaged")

    def _write(self, name: str, data: bytes) -> None:
        if not is_leader():
            return
        self.path.mkdir(parents=True, exist_ok=True)
        write_file(self.path / name, data)


def _recipe(config: Experiment) -> dict[str, Any]:
    table = config.model_dump(mode="json")
    for key in _CADENCES:
        del table["training"][key]
    return table
