"""An experiment's TOML file: the keys that every model shares, and how a file is checked."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from stylecheck.text.errors import StylecheckError, unknown_name

Share = Annotated[float, Field(ge=0, lt=1)]


def _key(field: str) -> str:
    return field.replace("_", "-")


class Section(BaseModel):
    """A table of the file. The field `batch_tokens` is written `batch-tokens`."""

    model_config = ConfigDict(
        alias_generator=_key, serialize_by_alias=True, frozen=True, allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, table: Any) -> Any:
        known = [_key(field) for field in cls.model_fields]
        for key in table if isinstance(table, dict) else ():
            if key not in known:
                raise ValueError(unknown_name("key", key, known))
        return table

    @classmethod
    def from_table(cls, table: dict[str, Any], origin: Path) -> Self:
        try:
            return cls.model_validate(table)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
            cause = fault["msg"].removeprefix("Value error, ")
            raise StylecheckError(": ".join(filter(None, [str(origin), where, cause]))) from error


class Training(Section):
    steps: PositiveInt
    batch_tokens: PositiveInt = 2048
    """Each process takes batches of this many tokens, padding included."""
    learning_rate: PositiveFloat = 1e-3
    warmup: Share = 0.05
    """The share of the steps over which the learning rate rises from zero."""
    decay: Annotated[float, Field(ge=0, le=1)] = 0.95
    """The share of the steps, at the end, over which it falls to zero."""
    weight_decay: NonNegativeFloat = 0.01
    clip_norm: PositiveFloat = 1.0
    bf16: bool = True
    """bfloat16 is used only where the hardware has it, as emulation is slower than float32."""
    validate_every: PositiveInt = 1000
    checkpoint_every: PositiveInt = 200


class Experiment(Section):
    """Each model adds its own tables."""

    seed: Annotated[NonNegativeInt, Field(lt=2**63)] = 1
    training: Training


ExperimentT = TypeVar("ExperimentT", bound=Experiment)


def load_config(
    path: Path, schema: type[ExperimentT], overrides: Iterable[str] = ()
) -> ExperimentT:
    """Each override is a line of TOML, such as `training.steps=100`."""
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise StylecheckError(f"{path}: cannot read the config: {error}") from error
    for override in overrides:
        try:
            _merge(tomllib.loads(override), into=table)
        except tomllib.TOMLDecodeError as error:
            raise StylecheckError(
                f"{override!r} is not KEY=VALUE in TOML (a string needs quotes)"
            ) from error
    return schema.from_table(table, path)


def _merge(changes: dict[str, Any], into: dict[str, Any]) -> None:
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(into.get(key), dict):
            _merge(value, into[key])
        else:
            into[key] = value
