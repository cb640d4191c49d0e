"""A scratch copy of the caller's documents, so that every tool sees just the same files."""

import shutil
import sys
from pathlib import Path
from typing import NamedTuple

_ONE_FILE_BYTES = 30_000


class Workspace(NamedTuple):
    original: Path
    folder: Path
    runs: int
    textlint: Path | None

    def restore(self) -> list[Path]:
        """Copies the Markdown files to docs/, over any changes. Their paths start from `folder`."""
        copies = []
        for path in sorted(self.original.rglob("*.md")):
            relative = path.relative_to(self.original)
            if not any(part[0] == "." or part == "node_modules" for part in relative.parts):
                copies.append("docs" / relative)
                (self.folder / copies[-1]).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, self.folder / copies[-1])
        return copies or sys.exit(f"{self.original} holds no Markdown files")

    def inputs(self) -> dict[str, Path]:
        """The whole folder and the file nearest to 30 KB, by what to call them."""
        sizes = {path: (self.folder / path).stat().st_size for path in self.restore()}
        one = min(sizes, key=lambda path: abs(sizes[path] - _ONE_FILE_BYTES))
        return {
            f"{len(sizes)} files, {sum(sizes.values()) / 1e6:.1f} MB": Path("docs"),
            f"1 file, {sizes[one] / 1e3:.0f} KB": one,
        }
