"""Builds the corpora that are named, or all of them. Those already built are skipped."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from stylecheck.text.errors import StylecheckError, unknown_name
from stylecheck_training.corpora.manifest import read_manifest
from stylecheck_training.corpora.rebuilding import Builder


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser("python -m stylecheck_training.corpora", description=__doc__)
    parser.add_argument("names", nargs="*", help="such as written/docs_php.txt")
    parser.add_argument("--manifest", type=Path, default="training/corpora.toml")
    parser.add_argument("--output", type=Path, default="corpora")
    parser.add_argument("--clones", type=Path, help="read clones at OWNER/NAME, and fetch nothing")
    options = parser.parse_args(arguments)
    try:
        builder = Builder(read_manifest(options.manifest), options.output, options.clones)
        _build(builder, options.names or list(builder.manifest.corpora))
    except StylecheckError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


def _build(builder: Builder, names: Sequence[str]) -> None:
    """One repository that is out of reach does not keep the others from being built."""
    for name in names:
        if name not in builder.manifest.corpora:
            raise unknown_name("corpus", name, builder.manifest.corpora)
    failed = []
    for number, name in enumerate(names, 1):
        print(f"[{number}/{len(names)}] {name}", file=sys.stderr)
        try:
            if not builder.is_built(name):
                builder.build(name)
        except (StylecheckError, OSError) as error:
            print(f"{name}: {error}", file=sys.stderr)
            failed.append(name)
    if failed:
        raise StylecheckError(f"could not build {', '.join(failed)}")


if __name__ == "__main__":
    sys.exit(main())
