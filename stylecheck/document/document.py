"""A text, read into sentences with their endings: what every rule works on."""

from functools import cached_property
from typing import NamedTuple

from stylecheck.document.directives import Directives
from stylecheck.document.sentences import Sentence, read_sentences
from stylecheck.document.settings import DEFAULT_SCOPES, Policy, Settings
from stylecheck.formats import Format
from stylecheck.formats.blocks import ProseOptions, Scope
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.styles import Style
from stylecheck.text.errors import StylecheckError
from stylecheck.text.memo import Memo

MAX_CHARACTERS = 64 * 1024 * 1024


class Tally(NamedTuple):
    polite: int
    plain: int

    @classmethod
    def of(cls, sentences: list[Sentence]) -> "Tally":
        """Counts the sentences whose style is beyond doubt."""
        firm = Certainty.FIRM
        styles = [s.ending.style for s in sentences if s.ending and s.ending.certainty is firm]
        polite = styles.count(Style.POLITE)
        return cls(polite, len(styles) - polite)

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
    def __init__(
        self, text: str, format: Format, settings: Settings, previous: "Document | None" = None
    ) -> None:
        """Given the `previous` version of the text, only what has changed is analysed."""
        if len(text) > MAX_CHARACTERS:
            raise StylecheckError(f"longer than the limit of {MAX_CHARACTERS:,} characters")
        self.settings = settings
        self.memo: Memo = Memo(previous.memo if previous else None)
        unread = {scope for scope in Scope if self.policy(scope) is Policy.OFF}
        prose = format.parse(text, ProseOptions(frozenset(unread)))
        self.text = text
        self.format = format
        self.directives = Directives(text, prose.comments)
        if self.directives.style:
            self.settings = settings._replace(style=self.directives.style)
        self.sentences = [
            s for s in read_sentences(prose.blocks, self.memo) if s.scope not in unread
        ]
        """In order, leaving out quotations and the scopes that are switched off."""

    def policy(self, scope: Scope) -> Style | Policy:
        if scope is Scope.BODY:
            return self.settings.style
        return self.settings.scopes.get(scope, DEFAULT_SCOPES.get(scope, Policy.OFF))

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
