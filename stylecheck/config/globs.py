"""Patterns that choose files, with the meaning that they have in .gitignore."""

from unicodedata import normalize

from stylecheck.errors import StylecheckError


class Globs:
    def __init__(self, patterns: list[str]) -> None:
        from pathspec import GitIgnoreSpec

        for pattern in patterns:
            if "," in pattern.partition("{")[2].partition("}")[0]:
                raise StylecheckError(f"{pattern!r} has braces: write a pattern for each choice")
        # ./drafts is what people type, though git would match nothing with it.
        anchored = [p[1:] if p.startswith("./") else p for p in patterns]
        try:
            self._spec = GitIgnoreSpec.from_lines(normalize("NFC", p) for p in anchored)
        except ValueError as error:
            raise StylecheckError(str(error)) from error

    def match(self, relative_path: str) -> bool:
        return self._spec.match_file(relative_path)
