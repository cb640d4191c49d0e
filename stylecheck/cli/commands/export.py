from pathlib import Path

import click

from stylecheck.cli.train_extra import RUN_FOLDER, needs_train_extra


@click.command("export")
@click.argument("run", type=RUN_FOLDER)
@click.argument("model_dir", type=click.Path(file_okay=False, path_type=Path))
@needs_train_extra()
def command(run: Path, model_dir: Path) -> None:
    """Write a trained predictor or register model as ONNX, for the model-dir setting."""
    from stylecheck_training.experiments import export

    export(run, model_dir)
