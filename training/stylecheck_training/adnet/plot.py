"""The paper's figure 3: t-SNE of the meaning vectors and of the style vectors."""

from itertools import chain
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from sklearn.manifold import TSNE

from stylecheck.text.errors import StylecheckError
from stylecheck_training.adnet.data import sample_styles
from stylecheck_training.adnet.trained import TrainedADNet


def plot(model: TrainedADNet, sentences: int, output: Path) -> None:
    """The styles should mingle in the first panel and stand apart in the second."""
    figure = Figure(figsize=(9, 4.2), layout="constrained")
    if output.suffix[1:].lower() not in figure.canvas.get_supported_filetypes():
        raise StylecheckError(f"{output}: name the picture .png, .svg or .pdf")
    tests = sample_styles(model.config.data, "test", sentences)
    styles = np.repeat(model.styles, [len(test) for test in tests])
    panels = zip(
        ("Meaning vectors", "Style vectors"), model.encode(list(chain(*tests))), strict=True
    )
    for place, (title, vectors) in enumerate(panels, 1):
        tsne = TSNE(perplexity=min(30, len(vectors) / 3), max_iter=500, random_state=0)
        points = tsne.fit_transform(vectors.numpy())
        axes = figure.add_subplot(1, 2, place, title=title, xticks=[], yticks=[])
        for style in model.styles:
            x, y = points[styles == style].T
            axes.scatter(x, y, s=6, alpha=0.6, linewidths=0, label=style)
    axes.legend(markerscale=3)
    output.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(output, dpi=100)
