from collections.abc import Iterator
from pathlib import Path

import click

from stylecheck.cli.terminal import printable, show, width
from stylecheck.document.settings import Settings
from stylecheck.engine.explanation import Explanation, explain
from stylecheck.engine.inspection import targets_of
from stylecheck.formats import format_named
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.config import ConfigFinder


@click.command("explain")
@click.argument("sentence")
def command(sentence: str) -> None:
    """Show how a sentence is read, each rewrite with its score, and its style scores."""
    configured = ConfigFinder().for_folder(Path()).settings_for(Path("-"))
    settings = Settings(style=configured.style, model_dir=configured.model_dir)
    targets = targets_of(sentence, format_named("markdown"), settings)
    if not targets.styled:
        raise StylecheckError("no Japanese sentence to explain")
    reports = (
        "\n".join(map(printable, [each.text, *_lines(explain(targets, each))]))
        for each in targets.styled
    )
    show("\n\n".join(reports))


def _lines(explanation: Explanation) -> Iterator[str]:
    yield f"  {explanation.verdict}"
    if explanation.words:
        yield f"  文末「{explanation.ending}」"
        yield from _table([[w.surface, w.lemma, w.pos, w.form] for w in explanation.words])
    if explanation.target and explanation.alternatives:
        yield f"  {explanation.target.label}にする候補"
        yield from _table(
            [
                [f"{a.probability:.3f}", "安全" if a.safe else "要確認", a.lexeme, a.sentence]
                for a in explanation.alternatives
            ]
        )
    yield "  文体ベクトル"
    yield from _table([[f"{score:.3f}", label] for label, score in explanation.style_scores])


def _table(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (c + " " * (w - width(c)) for c, w in zip(row, widths, strict=True) if w)
        yield f"    {'  '.join(cells).rstrip()}"
