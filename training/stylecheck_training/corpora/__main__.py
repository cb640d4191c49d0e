"""The command behind `make corpora`."""

from pathlib import Path

import click

from stylecheck.text.errors import StylecheckError, unknown_name
from stylecheck_training.corpora.manifest import read_manifest
from stylecheck_training.corpora.rebuilding import Builder

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("names", nargs=-1)
@click.option("--manifest", type=click.Path(path_type=Path), default="training/corpora.toml")
@click.option("--output", type=_FOLDER, default="corpora", show_default=True)
@click.option("--clones", type=_FOLDER, help="Read clones at OWNER/NAME here, and fetch nothing.")
def main(names: tuple[str, ...], manifest: Path, output: Path, clones: Path | None) -> None:
    """Build the corpora that are named, or all of them. Those already built are skipped."""
    try:
        builder = Builder(read_manifest(manifest), output, clones)
        known = builder.manifest.corpora
        for name in names:
            if name not in known:
                raise unknown_name("corpus", name, known)
    except StylecheckError as error:
        raise click.ClickException(str(error)) from error

    wanted, failed = names or tuple(known), []
    for number, name in enumerate(wanted, 1):
        click.echo(f"[{number}/{len(wanted)}] {name}", err=True)
        try:
            if not builder.is_built(name):
                builder.build(name)
        except (StylecheckError, OSError) as error:
            click.echo(f"{name}: {error}", err=True)
            failed.append(name)
    if failed:
        raise click.ClickException(f"could not build {', '.join(failed)}")


if __name__ == "__main__":
    main()
