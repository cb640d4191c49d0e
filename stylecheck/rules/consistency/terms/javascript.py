"""Runs the patterns in QuickJS, so that they mean what they mean to prh and can be interrupted."""

import json
import re
from collections.abc import Iterator, Sequence
from threading import Lock
from time import perf_counter
from typing import Any

import quickjs

from stylecheck.rules.consistency.terms.entries import Entry, Hit
from stylecheck.text.errors import StylecheckError

# A pattern is only ever a string that is given to RegExp, so a dictionary cannot run code.
_PROGRAM = """
const patterns = [];

function compile(entries) {
  for (const [index, source, flags] of JSON.parse(entries)) {
    try {
      patterns[index] = new RegExp(source, flags);
    } catch (error) {
      return JSON.stringify([index, error.message]);
    }
  }
}

// JavaScript counts UTF-16 units, so each match comes with its offset in code points.
function find(index, text) {
  const pattern = patterns[index], found = [];
  const isPlain = !/[\\ud800-\\udfff]/.test(text);
  let units = 0, points = 0;
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text)); ) {
    points += isPlain ? match.index - units : [...text.slice(units, match.index)].length;
    units = match.index;
    found.push([points, ...match]);
    if (!match[0]) pattern.lastIndex += text.codePointAt(units) > 0xffff ? 2 : 1;
  }
  return found.length ? JSON.stringify(found) : "";
}
"""
_GROUP = re.compile(r"\$([1-9][0-9]?)")

# Each pattern has a store of time, which its searches drain and the text that it reads refills.
# So neither one endless search nor thousands of slow ones can hold up a run.
_MOST_SECONDS = 1.0
_LEAST_SECONDS = 0.05
_SECONDS_PER_CHARACTER = 20e-6
_MOST_BYTES = 512 * 1024 * 1024


class Patterns:
    def __init__(self, entries: Sequence[Entry]) -> None:
        """Compile the patterns, and raise an error that names the first one that is broken."""
        self._entries = entries
        self._seconds = [_MOST_SECONDS] * len(entries)
        self._turn = Lock()
        self._context = quickjs.Context()
        self._context.set_memory_limit(_MOST_BYTES)
        self._context.eval(_PROGRAM)
        self._find = self._context.get("find")
        sources = [(index, each.pattern, each.flags) for index, each in enumerate(entries)]
        if failure := self._context.get("compile")(json.dumps(sources)):
            index, cause = json.loads(failure)
            raise StylecheckError(f"{entries[index].place}: the pattern is not valid: {cause}")

    def hits(self, index: int, text: str) -> Iterator[Hit]:
        """Yield what one entry would replace. The text must hold no NUL or lone surrogate."""
        entry = self._entries[index]
        for start, *groups in self._matches(index, text):
            if not (0 < entry.must_be_empty < len(groups) and groups[entry.must_be_empty]):
                yield Hit(start, start + len(groups[0]), _filled(entry.expected, groups), entry)

    def _matches(self, index: int, text: str) -> list[list[Any]]:
        with self._turn:
            seconds = self._seconds[index] + len(text) * _SECONDS_PER_CHARACTER
            self._context.set_time_limit(seconds)
            began = perf_counter()
            try:
                found = self._find(index, text)
            except quickjs.JSException as error:
                raise StylecheckError(
                    f"{self._entries[index].place}: the pattern was stopped, as it takes too long:"
                    " avoid nested repeats such as (a+)+"
                ) from error
            finally:
                left = seconds - (perf_counter() - began)
                self._seconds[index] = min(max(left, _LEAST_SECONDS), _MOST_SECONDS)
        return json.loads(found) if found else []


def _filled(expected: str, groups: list[str | None]) -> str:
    """As in prh, `$3` stays as it is written if the pattern has no third group."""
    if "$" not in expected:
        return expected
    return _GROUP.sub(
        lambda match: groups[int(match[1])] or "" if int(match[1]) < len(groups) else match[0],
        expected,
    )
