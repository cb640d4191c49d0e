"""A text, read into sentences with their endings: what every rule works on."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from stylecheck.directives import Directives
from stylecheck.errors import StylecheckError
from stylecheck.formats import Format
from stylecheck.formats.blocks import Block, Scope
from stylecheck.japanese.endings import Certainty, Ending
from stylecheck.japanese.normalize import Normalized, normalize, normalized_text
from stylecheck.japanese.passages import read_passage
from stylecheck.japanese.sentences import Closing, Span, continues_sentence
from stylecheck.settings import DEFAULT_SCOPES, Policy, Settings
from stylecheck.styles import Style

MAX_CHARACTERS = 64 * 1024 * 1024

# How many paragraphs a quotation may run over before its 「 is taken for a typo.
_LONGEST_QUOTATION = 8


class Sentence(NamedTuple):
    block: Block
    span: Span
    ending: Ending | None
    """None for 体言止め, fragments and titles."""
    scope: Scope
    group: int

    @property
    def text(self) -> str:
        """Without markup or line wraps, and with ◇ for code."""
        return normalized_text(self.block.text[self.span.start : self.span.end])

    @property
    def normalized(self) -> Normalized:
        """The same text, with the way back to offsets in the block."""
        return normalize(self.block.text, self.span.start, self.span.end)

    @property
    def source_range(self) -> tuple[int, int]:
        return self.block.source_range(self.span.start, self.span.end)

    def source_range_of(self, start: int, end: int) -> tuple[int, int]:
        """Where a non-empty range of `text` stands in the source."""
        normalized = self.normalized
        return self.block.source_range(normalized.starts[start], normalized.ends[end - 1])


class Tally(NamedTuple):
    polite: int
    plain: int

    @classmethod
    def of(cls, sentences: list[Sentence]) -> "Tally":
        """Counts the sentences whose style is beyond doubt."""
        endings = (sentence.ending for sentence in sentences)
        counts = Counter(e.style for e in endings if e and e.certainty is Certainty.FIRM)
        return cls(counts[Style.POLITE], counts[Style.PLAIN])

    @property
    def majority(self) -> Style:
        return Style.POLITE if self.polite >= self.plain else Style.PLAIN

    @property
    def minority_share(self) -> float:
        return min(self) / max(sum(self), 1)

    @property
    def is_divided(self) -> bool:
        """Whether the text is really half and half, and better converted than corrected."""
        return min(self) >= 5 and self.minority_share > 1 / 3


class Document:
    def __init__(self, text: str, format: Format, settings: Settings) -> None:
        if len(text) > MAX_CHARACTERS:
            raise StylecheckError(f"longer than the limit of {MAX_CHARACTERS:,} characters")
        prose = format.parse(text)
        self.text = text
        self.format = format
        self.directives = Directives(text, prose.comments)
        style = self.directives.style
        self.settings = settings._replace(style=style) if style else settings
        blocks = [block for block in prose.blocks if self.policy(block.scope) is not Policy.OFF]
        self.sentences = list(_sentences(blocks))
        """In order, leaving out quotations and the scopes that are switched off."""

    def policy(self, scope: Scope) -> Style | Policy:
        if scope is Scope.BODY:
            return self.settings.style
        return self.settings.scopes.get(scope, DEFAULT_SCOPES[scope])

    def sentences_for(self, rule: str) -> list[Sentence]:
        """The sentences that no comment hides from a rule."""
        if not self.directives:
            return self.sentences
        return [s for s in self.sentences if not self.directives.disables(rule, *s.source_range)]

    @cached_property
    def groups(self) -> dict[tuple[Scope, int], list[Sentence]]:
        """The sentences that are judged together: the body, each list, the footnotes."""
        groups: dict[tuple[Scope, int], list[Sentence]] = {(Scope.BODY, 0): []}
        for sentence in self.sentences_for("mixed-style"):
            groups.setdefault((sentence.scope, sentence.group), []).append(sentence)
        return groups

    @cached_property
    def tally(self) -> Tally:
        """Of the body."""
        return Tally.of(self.groups[Scope.BODY, 0])

    @property
    def style(self) -> Style:
        """The style that the body is held to; never auto."""
        return self.tally.majority if self.settings.style is Style.AUTO else self.settings.style


def _sentences(blocks: list[Block]) -> Iterator[Sentence]:
    # Lists typed with ・ are numbered downward, apart from those that the markup declares.
    typed_list = -1
    quoted_until = 0
    for index, block in enumerate(blocks):
        if index >= quoted_until and block.text.lstrip()[:1] in "「『":
            quoted_until = index + _quotation_length(blocks[index : index + _LONGEST_QUOTATION])
        if index < quoted_until:
            continue
        following = blocks[index + 1].text if index + 1 < len(blocks) else ""
        for span, ending in read_passage(block.text):
            scope, group = block.scope, 0 if block.scope is Scope.BODY else block.group
            if scope is Scope.BODY and span.bulleted:
                scope, group = Scope.LIST, typed_list
            else:
                typed_list -= 1
            if (ending and block.labels and _is_title(block, span)) or (ending and span.closing is Closing.OPEN and _runs_on(block, span, following)):
                ending = None
            yield Sentence(block, span, ending, scope, group)


def _quotation_length(blocks: list[Block]) -> int:
    """How many blocks are covered by a 「 that opens the first and is closed in a later one."""
    depth = 0
    for count, block in enumerate(blocks, 1):
        depth += sum(map(block.text.count, "「『")) - sum(map(block.text.count, "」』"))
        if depth <= 0:
            return count if count > 1 else 0
    return 0


def _runs_on(block: Block, span: Span, following: str) -> bool:
    """Whether the sentence goes on past a code block or formula: 〜にある ``` の部分です。"""
    return span.end == len(block.text) and continues_sentence(following)


def _is_title(block: Block, span: Span) -> bool:
    """Whether the ending belongs to a linked page's title, or to bold type used as a heading."""
    label = block.label_around(span.words_end)
    if label is None:
        return False
    whole, stopped = label.start <= span.start, span.closing is Closing.STOP
    if label.link:
        return whole or not stopped or span.end <= label.end
    return whole and not stopped
