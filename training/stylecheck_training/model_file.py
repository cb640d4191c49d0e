"""Writes a network as a model file, which `stylecheck.models.files` describes."""

import io
import json
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import onnx
import torch

from stylecheck.models.files import (
    CHECKSUM_KEY,
    CHECKSUM_LENGTH,
    HEADER_KEY,
    Header,
    ModelName,
    checksum,
)
from stylecheck.workspace.files.writing import write_file

OPSET = 18


def trace(
    network: torch.nn.Module, inputs: Mapping[str, torch.Tensor], outputs: Sequence[str]
) -> onnx.ModelProto:
    """The graph of `network(*inputs.values())`, with every axis of its inputs free to vary."""
    axes = {
        name: {axis: f"{name}_{axis}" for axis in range(example.dim())}
        for name, example in inputs.items()
    }
    buffer = io.BytesIO()
    # The tracing exporter keeps a recurrent layer as one fast operator; it warns that it is old.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=OPSET,
            dynamo=False,
        )
    return onnx.load_from_string(buffer.getvalue())


def write_model(
    graph: onnx.ModelProto,
    folder: Path,
    name: ModelName,
    format: int,
    *,
    vocabularies: Mapping[str, Sequence[str]],
    constants: Mapping[str, float],
) -> Path:
    header = Header(
        model=name,
        format=format,
        vocabularies={key: list(tokens) for key, tokens in vocabularies.items()},
        constants=dict(constants),
    )
    # Protocol buffers merge when joined, which is how the checksum comes to stand last.
    metadata = onnx.ModelProto()
    text = json.dumps(header, ensure_ascii=False, separators=(",", ":"))
    metadata.metadata_props.add(key=HEADER_KEY, value=text)
    metadata.metadata_props.add(key=CHECKSUM_KEY, value="0" * CHECKSUM_LENGTH)
    content = graph.SerializeToString() + metadata.SerializeToString()

    folder.mkdir(parents=True, exist_ok=True)
    path = folder / name.filename
    write_file(path, content[:-CHECKSUM_LENGTH] + checksum(content))
    return path
