"""Opens and runs a model file. Importing this module is slow, so do it on first use."""

import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

# onnxruntime reports its use to Microsoft unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from numpy import ndarray

from stylecheck.models.files import (
    CHECKSUM_LENGTH,
    HEADER_KEY,
    Header,
    ModelName,
    checksum,
    model_path,
)
from stylecheck.text.errors import StylecheckError

Array = ndarray[Any, Any]


class Model:
    def __init__(self, path: Path, name: ModelName, format: int, oldest: int) -> None:
        self.path = path
        content = path.read_bytes()
        if content[-CHECKSUM_LENGTH:] != checksum(content):
            raise StylecheckError(f"{path} is damaged, or was not written by `stylecheck export`")
        try:
            self._session = onnxruntime.InferenceSession(
                content, _options(), ["CPUExecutionProvider"], enable_fallback=False
            )
        # onnxruntime's exceptions share no base class.
        except Exception as error:
            cause = str(error).partition("\n")[0]
            raise StylecheckError(f"onnxruntime cannot open {path}: {cause}") from error
        header: Header = json.loads(self._session.get_modelmeta().custom_metadata_map[HEADER_KEY])
        if header["model"] != name:
            raise StylecheckError(f"{path} holds a {header['model']}, not a {name}")
        self.format = header["format"]
        if not oldest <= self.format <= format:
            advice = "upgrade stylecheck" if self.format > format else "export it again"
            raise StylecheckError(
                f"{path} has format {self.format} and this stylecheck reads {format}: {advice}"
            )
        self.vocabularies = {
            key: dict(zip(tokens, range(len(tokens)), strict=True))
            for key, tokens in header["vocabularies"].items()
        }
        self.constants = header["constants"]

    def run(self, **inputs: Array) -> list[Array]:
        outputs: list[Array] = self._session.run(None, inputs)
        return outputs


def load_model(
    name: ModelName, format: int, model_dir: Path | None, oldest: int | None = None
) -> Model:
    """A model stays open until its file changes, so a running server sees a new export.

    The file must have the given format, or one from `oldest` up to it.
    """
    path = model_path(name, model_dir)
    try:
        return _open(path, path.stat().st_mtime_ns, name, format, oldest or format)
    except OSError as error:
        raise StylecheckError(f"cannot read the model {path}: {error.strerror}") from error


@lru_cache(maxsize=8)
def _open(path: Path, modified: int, name: ModelName, format: int, oldest: int) -> Model:
    return Model(path, name, format, oldest)


def _options() -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # The networks are small: starting threads and optimising the graph cost more than they save.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    return options
