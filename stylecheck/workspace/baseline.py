"""The findings that a project has chosen to live with.

A finding is known by its file, its rule and its sentence, so it survives moved lines, new
wrapping and new markup. A sentence that is listed once excuses one finding.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from unicodedata import normalize

from stylecheck.engine.findings import Finding
from stylecheck.formats.blocks import PLACEHOLDER
from stylecheck.formats.notation import without_ruby
from stylecheck.japanese.words.normalize import normalized_text
from stylecheck.text.errors import StylecheckError, within
from stylecheck.workspace import tables
from stylecheck.workspace.files.paths import absolute, portable_path
from stylecheck.workspace.files.writing import write_file

VERSION = 1

# Entries are looked up by this many of their last characters.
_TAIL = 3
_NOT_JAPANESE = re.compile(rf"[\x00-\x7f{PLACEHOLDER}]+")
_MARKUP = re.compile(rf"[{{}}\[\]()（*_~%`<《{PLACEHOLDER}]|xxxx|www\.")

Entries = Counter[tuple[str, str]]
"""How many findings each rule and sentence have in one file."""


class Baseline:
    def __init__(self, path: Path) -> None:
        self.path = absolute(path)
        self._files: dict[str, Entries] = {}
        self._recorded: set[str] = set()

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        baseline = cls(path)
        with within(f"baseline {path}"):
            if not os.access(path, os.F_OK):
                raise StylecheckError("no such file: `stylecheck lint --write-baseline` makes it")
            try:
                stored = json.loads(tables.read_utf8(path))
            except (ValueError, RecursionError) as error:
                raise StylecheckError(f"not valid JSON: {error}") from error
            if not isinstance(stored, dict) or "version" not in stored:
                raise StylecheckError("not a file that `--write-baseline` wrote")
            tables.check_version(stored, VERSION)
            tables.check_keys(stored, ("version", "findings"))
            files = tables.subtable(stored, "findings")
            for name in files:
                rules = tables.subtable(files, name)
                baseline._files[name] = Counter(
                    (rule, sentence) for rule in rules for sentence in tables.strings(rules, rule)
                )
        return baseline

    @property
    def size(self) -> int:
        return sum(entries.total() for entries in self._files.values())

    def new_findings(self, path: Path, findings: Iterable[Finding]) -> list[Finding]:
        findings = list(findings)
        excuses = _in_present_wording(self._files.get(self._name(path), Counter()), findings)
        new = []
        for finding in findings:
            if excuses[finding.rule, finding.sentence] > 0:
                excuses[finding.rule, finding.sentence] -= 1
            else:
                new.append(finding)
        return new

    def record(
        self, path: Path, findings: Iterable[Finding], rules: Collection[str], *, add: bool
    ) -> None:
        """Forget what `rules` no longer find in a file and, if `add`, accept all that they do."""
        name = self._name(path)
        self._recorded.add(name)
        findings = list(findings)
        old = _in_present_wording(self._files.get(name, Counter()), findings)
        found = Counter((finding.rule, finding.sentence) for finding in findings)
        unchecked = Counter({key: count for key, count in old.items() if key[0] not in rules})
        self._files[name] = unchecked + (found if add else found & old)

    def write(self) -> None:
        """Sorted, a sentence to a line, so that it reviews and merges well."""
        findings: dict[str, dict[str, list[str]]] = {}
        for name in sorted(self._files):
            if not self._exists(name):
                del self._files[name]
                continue
            for rule, sentence in sorted(self._files[name].elements()):
                findings.setdefault(name, {}).setdefault(rule, []).append(sentence)
        text = json.dumps({"version": VERSION, "findings": findings}, ensure_ascii=False, indent=2)
        with within(f"baseline {self.path}"):
            write_file(self.path, f"{text}\n".encode(errors="backslashreplace"))

    def _name(self, path: Path) -> str:
        return portable_path(path, self.path.parent)

    def _exists(self, name: str) -> bool:
        """Names are stored composed, and a file that came from macOS may be named decomposed."""
        forms = (self.path.parent / normalize(form, name) for form in ("NFC", "NFD"))
        return name in self._recorded or any(map(os.path.lexists, forms))


def _in_present_wording(entries: Entries, findings: list[Finding]) -> Entries:
    """Match entries from a version that ran two sentences together, or read markup as text."""
    found = Counter((finding.rule, finding.sentence) for finding in findings)
    unlisted: dict[tuple[str, str], list[str]] = {}
    for rule, sentence in (found - entries).elements():
        unlisted.setdefault((rule, _words(sentence)[-_TAIL:]), []).append(sentence)
    present = entries & found
    for rule, listed in (entries - found).elements():
        candidates = unlisted.get((rule, _words(listed)[-_TAIL:]), [])
        reworded = next((now for now in candidates if _is_rewording(listed, now)), None)
        if reworded:
            candidates.remove(reworded)
        present[rule, reworded or listed] += 1
    return present


def _words(sentence: str) -> str:
    """What remains of a sentence whichever of its markup is understood."""
    return _NOT_JAPANESE.sub("", without_ruby(normalized_text(sentence)))


def _is_rewording(listed: str, present: str) -> bool:
    if not _MARKUP.search(listed):
        return normalized_text(listed).endswith(present)
    # Markup that is now understood may have taken words with it, as a footnote does.
    remaining = iter(_words(listed))
    return all(character in remaining for character in _words(present))
