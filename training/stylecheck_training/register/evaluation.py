"""Measures a run as users meet it: exported, and through the rule."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from stylecheck import check
from stylecheck.document.settings import Settings
from stylecheck.engine.findings import Finding
from stylecheck.models.style_encoder import StyleEncoder
from stylecheck.models.style_input import CASUAL
from stylecheck.models.style_screen import load_screen
from stylecheck.text.edits import apply_edits
from stylecheck_training.adnet.data import japanese_sentences
from stylecheck_training.adnet.evaluation import figure
from stylecheck_training.register.config import Config
from stylecheck_training.register.export import export
from stylecheck_training.register.twins import read_written
from stylecheck_training.runs import Run

# Each sentence is judged as the first of a short notice in each of the two formal styles.
_NOTICES = {
    "polite": "\n\n受付は一階にあります。\n\n申請書は窓口で配布します。\n\n手数料は不要です。\n",
    "plain": "\n\n受付は一階にある。\n\n申請書は窓口で配布する。\n\n手数料は不要である。\n",
}
_SENTENCES_TO_A_DOCUMENT = 100


def evaluate(run: Run, data: Sequence[Path]) -> dict[str, object]:
    """`data` takes the place of the held-out documentation: a sentence to a line."""
    config = run.config(Config)
    with TemporaryDirectory() as folder:
        export(run, Path(folder))
        settings = Settings(select=frozenset(["register"]), model_dir=Path(folder))
        return {
            "thresholds": _on_written(config.data.thresholds, settings),
            "test": config.data.test and _on_written(config.data.test, settings),
            "documentation": _on_documentation(data or config.data.held_out, settings),
        }


def _on_written(path: Path, settings: Settings) -> dict[str, object]:
    written = list(read_written(path))
    texts = [twin.casual for twin in written]
    casual = {twin.casual: twin.style for twin in written if twin.style in CASUAL}
    hints: dict[str, Finding] = {}
    rewrites: dict[str, dict[str, str]] = {}
    for text in texts:
        for style, notice in _NOTICES.items():
            for finding in check(text + notice, settings=settings)[:1]:
                hints[text] = finding
                for fix in finding.fixes:
                    rewrites.setdefault(text, {})[style] = apply_edits(text, fix.edits)
    found = [text for text in hints if text in casual]
    screen = load_screen(settings.model_dir)
    peaks = screen.peaks(list(casual))
    encodings = StyleEncoder(settings.model_dir).encode(found)
    return {
        "casual-sentences": len(casual),
        "formal-sentences": len(texts) - len(casual),
        "precision": _share([text in casual for text in hints]),
        "recall": _share([text in hints for text in casual]),
        "recall-in-long-documents": _share(
            [
                text in hints and peak >= screen.strict
                for text, peak in zip(casual, peaks, strict=True)
            ]
        ),
        "right-leaning": _share(
            [
                encoding.leaning is casual[text]
                for text, encoding in zip(found, encodings, strict=True)
            ]
        ),
        "missed": [text for text in casual if text not in hints],
        "false-alarms": [text for text in hints if text not in casual],
        "rewrites": rewrites,
    }


def _on_documentation(paths: Sequence[Path], settings: Settings) -> dict[str, object]:
    texts = [text for path in paths for text in japanese_sentences(path, posts=False)]
    hints = [
        finding.sentence
        for start in range(0, len(texts), _SENTENCES_TO_A_DOCUMENT)
        for finding in check(
            "\n\n".join(texts[start : start + _SENTENCES_TO_A_DOCUMENT]),
            format="text",
            settings=settings,
        )
    ]
    screen = load_screen(settings.model_dir)
    passing = [peak for peak in screen.peaks(texts) if peak >= screen.strict]
    return {
        "sentences": len(texts),
        "hints-per-1000": round(1000 * len(hints) / max(len(texts), 1), 2),
        "passing-the-screen": round(len(passing) / max(len(texts), 1), 4),
        "hints": hints,
    }


def _share(marks: list[bool]) -> dict[str, float] | None:
    return figure(marks) if marks else None
