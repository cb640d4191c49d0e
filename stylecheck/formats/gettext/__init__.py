"""gettext's catalogs. Only the translations are read, and only those that are in Japanese."""

import re
from bisect import bisect_right

from stylecheck.formats.blocks import Comment, Prose, ProseOptions
from stylecheck.formats.comments import Slot, slot_above
from stylecheck.formats.gettext.entries import entries_of
from stylecheck.formats.gettext.messages import MessageReader
from stylecheck.formats.gettext.strings import Unquoted
from stylecheck.formats.roles import Role

_COMMENT = re.compile(r"#(?<![^\n\ufeff]#)\.? +((?:stylecheck|textlint)[^\r\n]*)")
_KANA = re.compile("[ぁ-んァ-ヶ]")


def parse(source: str, options: ProseOptions) -> Prose:
    entries = entries_of(source)
    unquoted = Unquoted(source)
    messages = [
        (entry.role, *unquoted.add(entry.translation, entry.end))
        for entry in entries
        if entry.role is not Role.SEALED and _KANA.search(source, entry.translation, entry.end)
    ]
    reader = MessageReader(unquoted.text, options)
    for role, start, end in messages:
        reader.message(role, start, end)

    # A comment is about the whole of the entry that it stands in.
    comments = []
    for comment in _COMMENT.finditer(source):
        index = bisect_right(entries, comment.start(), key=lambda entry: entry.end)
        reach = entries[index].end - 1 if index < len(entries) else 0
        comments.append(Comment(*comment.span(), comment[1], reach))
    return Prose([unquoted.in_source(block) for block in reader.finish().blocks], comments, [])


def comment_slot(source: str, offset: int) -> Slot:
    """A translator's comment goes first in its entry, since one inside it is a syntax error."""
    start = slot_above(source, offset).offset
    passed_msgid = False
    while start > 1:
        passed_msgid |= source.startswith("msgid ", start)
        above = slot_above(source, start - 1 - source.endswith("\r\n", 0, start)).offset
        line = source[above:start].strip()
        if not line or (passed_msgid and not line.startswith(("#", "msgctxt"))):
            break
        start = above
    return Slot(start, "")
