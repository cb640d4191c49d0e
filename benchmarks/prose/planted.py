"""Plants slips in real documents (します。 → する。 and back), and says what became of each.

    python -m benchmarks.prose.planted FOLDER…

A slip that stands in no block is listed as "outside", to be read: it should be in code or metadata.
"""

import random
import re
import sys
from collections import Counter
from collections.abc import Iterator

import stylecheck
from benchmarks.prose.documents import documents, with_unknown_read
from stylecheck.engine.inspection import targets_of
from stylecheck.formats import Format
from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.roles import BLOCKQUOTE
from stylecheck.text.edits import Edit, apply_edits

# A noun before it makes sure that the verb is する, and not the end of 話します.
_POLITE = re.compile(r"(?<=[一-鿿ァ-ー]{2})します(?=[。．])")
_PLAIN = re.compile(r"(?<=[一-鿿ァ-ー]{2})する(?=[。．])")
_POLITE_ENDING = re.compile("(?:です|ます|ません|ました|ください)[。．]")
_PLAIN_ENDING = re.compile("(?:る|ない|だ|[^し]た|う)[。．]")
_SENTENCES_PER_SLIP = 15
# Several slips in one short list would be that list's style.
_LEAST_GAP = 300
_JUDGED = (Scope.BODY, Scope.LIST, Scope.FOOTNOTE)


def slips(source: str, rng: random.Random) -> list[Edit]:
    """Few enough to leave the document's style as it is, and none in one of mixed style."""
    polite, plain = len(_POLITE_ENDING.findall(source)), len(_PLAIN_ENDING.findall(source))
    if min(polite, plain) * 4 > max(polite, plain):
        return []
    pattern, slip = (_POLITE, "する") if polite > plain else (_PLAIN, "します")
    sites = [Edit(*site.span(), slip) for site in pattern.finditer(source)]
    chosen = rng.sample(sites, min(len(sites), max(polite, plain) // _SENTENCES_PER_SLIP))
    apart: list[Edit] = []
    for edit in sorted(chosen):
        if not apart or edit.start - apart[-1].end >= _LEAST_GAP:
            apart.append(edit)
    return apart


def scope_at(prose: Prose, offset: int) -> Scope | None:
    for block in prose.blocks:
        if any(piece.verbatim and piece.start <= offset < piece.end for piece in block.pieces):
            return block.scope
    return None


def outcomes(format: Format, source: str, edits: list[Edit]) -> Iterator[tuple[str, int]]:
    """What became of each slip, and where it starts in the original."""
    planted = apply_edits(source, edits)
    findings = stylecheck.check(planted, format=format.name, select=["mixed-style"])
    prose, everything = format.parse(planted), with_unknown_read(format, planted)
    targets = targets_of(planted, format, stylecheck.Settings())
    silenced = [each.source_range for each in set(targets.styled) - set(targets.held)]
    shift = 0
    for edit in edits:
        last = edit.start + shift + len(edit.text) - 1
        shift += len(edit.text) - (edit.end - edit.start)
        scope = scope_at(prose, last)
        if found := [finding for finding in findings if finding.start <= last < finding.end]:
            yield str(found[0].severity), edit.start
        elif any(start <= last < end for start, end in silenced):
            yield "silenced", edit.start
        elif scope is Scope.QUOTATION and any(each.name == BLOCKQUOTE for each in prose.unread):
            yield "unread", edit.start
        elif scope is None:
            yield "unread" if scope_at(everything, last) else "outside", edit.start
        else:
            yield f"missed in {scope}" if scope in _JUDGED else f"in {scope}", edit.start


def main(folders: list[str]) -> None:
    tally: Counter[tuple[str, str]] = Counter()
    for path, format, source in documents(folders):
        edits = slips(source, random.Random(path.name))
        for outcome, offset in outcomes(format, source, edits) if edits else ():
            tally[format.name, outcome] += 1
            if outcome != "warning":
                line = source.count("\n", 0, offset) + 1
                words = source[max(offset - 40, 0) : offset + 12]
                print(format.name, outcome, "", f"{path}:{line}", repr(words), sep="\t")
    print("\nformat\toutcome\tslips")
    for (name, outcome), count in sorted(tally.items()):
        print(name, outcome, count, sep="\t")


if __name__ == "__main__":
    main(sys.argv[1:])
