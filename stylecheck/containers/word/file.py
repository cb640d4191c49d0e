"""The container of a Word file. A line is a paragraph, and a column counts what Word shows."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from pathlib import PurePath
from typing import Self

from stylecheck.containers.container import Container, Excerpt, Note, Region, region_of
from stylecheck.containers.word.comments import Commenter, Remark
from stylecheck.containers.word.names import Element, W, is_on
from stylecheck.containers.word.package import Package
from stylecheck.containers.word.paragraphs import Transcript, transcribe
from stylecheck.containers.word.revisions import Reviser
from stylecheck.containers.word.splitting import unused_ids
from stylecheck.formats.word.transcript import CONTROL, END_OF_HEAD, unseen_ranges, visible
from stylecheck.text.edits import Edit, apply_edits
from stylecheck.text.errors import StylecheckError
from stylecheck.text.positions import LineIndex

_LONGEST_SENTENCE, _LONGEST_SUBJECT = 120, 16
_PARTS_WITH_IDS = ("footnotes", "endnotes", "comments", "header", "footer")


class WordFile(Container):
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.text = self._opened[1].text
        self._stories = [paragraph.story for paragraph in self._opened[1].paragraphs]

    @cached_property
    def _opened(self) -> tuple[Package, Transcript]:
        package = Package(self.data)
        return package, transcribe(package)

    def _opened_for_writing(self, allowed_by: Collection[str]) -> tuple[Package, Transcript]:
        """Hand over the parsed XML, which will no longer describe this version of the file."""
        package, transcript = self._opened
        del self._opened
        if package.is_signed:
            raise StylecheckError("signed, and a change would void the signature")
        settings = package.part("settings")
        for protection in () if settings is None else settings.iter(f"{W}documentProtection"):
            is_enforced = is_on(protection.get(f"{W}enforcement"))
            if is_enforced and protection.get(f"{W}edit", "none") not in ("none", *allowed_by):
                raise StylecheckError("editing is restricted: stop the protection in Word")
        return package, transcript

    def edited(self, edits: Sequence[Edit]) -> Self:
        if not edits:
            return self
        package, transcript = self._opened_for_writing(["trackedChanges"])
        ids = unused_ids(package.roots(_PARTS_WITH_IDS))
        revisers: dict[Element, Reviser] = {}
        for line, in_line in groupby(sorted(edits), lambda edit: self._line_of(edit.start)):
            paragraph, base = transcript.paragraphs[line], self._after_head(line)
            root = paragraph.element.getroottree().getroot()
            if root not in revisers:
                revisers[root] = Reviser(root, ids)
            shifted = [Edit(start - base, end - base, text) for start, end, text in in_line]
            revisers[root].revise(paragraph.stretches, shifted)
        return self._checked(package.saved(revisers), self.preview(edits))

    def annotated(self, notes: Sequence[Note]) -> tuple[Self, int]:
        if not notes:
            return self, 0
        package, transcript = self._opened_for_writing(["trackedChanges", "comments"])
        commenter = Commenter(package, unused_ids(package.roots(_PARTS_WITH_IDS)))
        for line, in_line in groupby(sorted(notes), lambda note: self._line_of(note.start)):
            base = self._after_head(line)
            remarks = [self._remark(note, base) for note in in_line]
            commenter.comment(transcript.paragraphs[line], remarks)
        if not commenter.added:
            return self, 0
        return self._checked(package.saved(commenter.changed), self.preview([])), commenter.added

    def _remark(self, note: Note, base: int) -> Remark:
        words = self._shown.text[self._shown_offset(note.start) : self._shown_offset(note.end)]
        story = self._stories[self._line_of(note.start)]
        subject = f"[{note.rule}] {story}{_quoted(words, _LONGEST_SUBJECT)}"
        message, subject = (CONTROL.sub(" ", text) for text in (note.message, subject))
        return Remark(note.start - base, note.end - base, message, subject)

    def _checked(self, data: bytes, expected: str) -> Self:
        changed = type(self)(data)
        if changed.preview([]) != expected:
            raise StylecheckError("the change would not read back as meant, so it was not made")
        return changed

    def region(self, start: int, end: int) -> Region:
        return region_of(self._shown, self._shown_offset(start), self._shown_offset(end))

    def excerpt(self, start: int, end: int) -> Excerpt:
        return Excerpt.of(self._shown, self._shown_offset(start), self._shown_offset(end))

    def placed(self, message: str, offset: int, sentence: str) -> str:
        """Word numbers no paragraphs, so the writer searches for the sentence."""
        line = self._line_of(offset)
        place = self._stories[line] or f"段落 {line + 1}"
        return f"{message}（{place}{_quoted(sentence, _LONGEST_SENTENCE)}）"

    def preview(self, edits: Sequence[Edit]) -> str:
        return visible(apply_edits(self.text, edits))

    def lock_names(self, name: str) -> list[str]:
        """Word writes ~$ over the first letter or two of a long name. LibreOffice has its own."""
        dropped = range(min(len(PurePath(name).stem), 3))
        return [*(f"~${name[letters:]}" for letters in dropped), f".~lock.{name}#"]

    def _line_of(self, offset: int) -> int:
        return self.lines.position(offset)[0]

    def _after_head(self, line: int) -> int:
        return self.text.index(END_OF_HEAD, self.lines.starts[line]) + 1

    @cached_property
    def _shown(self) -> LineIndex:
        return LineIndex(visible(self.text))

    @cached_property
    def _unseen(self) -> tuple[list[int], list[int]]:
        """Where each stretch of markup starts, and how much markup stands before it."""
        ranges = unseen_ranges(self.text)
        lengths = accumulate((end - start for start, end in ranges), initial=0)
        return [start for start, _ in ranges], list(lengths)

    def _shown_offset(self, offset: int) -> int:
        starts, lengths = self._unseen
        return offset - lengths[bisect_left(starts, offset)]


def _quoted(words: str, longest: int) -> str:
    words = words.strip()
    return f"「{words[:longest]}{'…' if len(words) > longest else ''}」"
