"""Where model files are, and what they hold besides their ONNX graph.

A model is one file, NAME.onnx, which holds no code. Its ONNX metadata has two entries:

- `stylecheck`: a JSON `Header`.
- `stylecheck.crc32`: the last 8 bytes of the file, which are the CRC-32 of all the others in
  hexadecimal. ONNX itself would run on with damaged weights.
"""

from enum import StrEnum
from os.path import lexists
from pathlib import Path
from typing import TypedDict
from zlib import crc32

from stylecheck.text.errors import StylecheckError

SHIPPED = Path(__file__).parent / "weights"
HEADER_KEY = "stylecheck"
CHECKSUM_KEY = "stylecheck.crc32"
CHECKSUM_LENGTH = 8


class ModelName(StrEnum):
    PREDICTOR = "predictor"
    STYLE_ENCODER = "style-encoder"

    @property
    def filename(self) -> str:
        return f"{self}.onnx"


class Header(TypedDict):
    model: str
    format: int
    """Each model has its own, raised when its inputs or outputs change their meaning."""
    vocabularies: dict[str, list[str]]
    """A token's id is its place in its list."""
    constants: dict[str, float]
    """What was calibrated along with the weights, such as a threshold."""


def checksum(content: bytes) -> bytes:
    """What the last bytes of this file should be."""
    return b"%08x" % crc32(memoryview(content)[:-CHECKSUM_LENGTH])


def check_model_dir(model_dir: Path) -> None:
    if not model_dir.is_dir():
        raise StylecheckError(f"model-dir {model_dir} is not a folder")
    if not any((model_dir / name.filename).exists() for name in ModelName):
        expected = " or ".join(name.filename for name in ModelName)
        raise StylecheckError(
            f"model-dir {model_dir} holds no {expected}: `stylecheck export` writes them"
        )


def model_path(name: ModelName, model_dir: Path | None) -> Path:
    """A team may train one model and keep the shipped version of the other."""
    if model_dir is not None:
        check_model_dir(model_dir)
        if lexists(model_dir / name.filename):
            return model_dir / name.filename
    return SHIPPED / name.filename
