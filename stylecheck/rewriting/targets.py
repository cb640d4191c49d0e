"""Which style each sentence of a document ought to be in."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from stylecheck.document.directives import Switch
from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.document.settings import Policy
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style

# A list has a clear majority when one style outnumbers the other by this factor. Items with no
# full stop are more often labels, so they need a larger one.
_CLEAR_MAJORITY, _CLEAR_MAJORITY_WITHOUT_STOPS = 2, 3
_CLEAR_MAJORITY_OF_ALL_LISTS = 5

_BODY = Scope.BODY, 0


class Tally(NamedTuple):
    polite: int
    plain: int

    @classmethod
    def of(cls, sentences: Iterable[Sentence]) -> "Tally":
        """Count the sentences whose style is beyond doubt."""
        styles = [s.ending.style for s in sentences if s.ending and s.ending.shows_style]
        polite = styles.count(Style.POLITE)
        return cls(polite, len(styles) - polite)

    @classmethod
    def total(cls, tallies: Sequence["Tally"]) -> "Tally":
        return cls(sum(each.polite for each in tallies), sum(each.plain for each in tallies))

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


class Basis(Enum):
    """Why a sentence has its target."""

    SETTING = auto()
    """The user has given the sentence's scope this style."""
    BODY = auto()
    """The sentence's scope is set to follow the body."""
    MAJORITY = auto()
    GUESS = auto()
    """Nothing binds the sentence, but a rewrite made for another reason should take this style."""


class Target(NamedTuple):
    style: Style
    basis: Basis
    tally: Tally = Tally(0, 0)
    """The counts behind a majority."""
    needs_full_stop: bool = False
    """In a list of full sentences, an item without a full stop is a label and is not bound."""


class Targets:
    def __init__(
        self,
        document: Document,
        silencer: Callable[[Sentence], Switch | None] | None,
        elsewhere: Tally | None = None,
    ) -> None:
        """`silencer` gives the comment, if any, that exempts a sentence from having a style.

        An editor hands over a notebook one cell at a time, so `elsewhere` counts its other cells.
        """
        self.elsewhere = elsewhere or Tally(0, 0)
        self.document = document
        self._silencer = silencer
        self._by_group: dict[tuple[Scope, int, bool], Target] = {}

    @cached_property
    def styled(self) -> list[Sentence]:
        """The sentences of the scopes that have a style, but for 謝辞 and its like."""
        scopes, thanks = self.document.settings.styled_scopes, Scope.ACKNOWLEDGEMENTS
        return [s for s in self.document.sentences if s.scope in scopes and thanks not in s.tags]

    @cached_property
    def held(self) -> list[Sentence]:
        """The sentences in `styled` that no comment exempts."""
        silenced = self._silenced
        return [each for each in self.styled if each not in silenced] if silenced else self.styled

    @cached_property
    def _silenced(self) -> dict[Sentence, Switch]:
        if self._silencer is None:
            return {}
        return {each: switch for each in self.styled if (switch := self._silencer(each))}

    @cached_property
    def own_tally(self) -> Tally:
        """The counts of the body's polite and plain sentences."""
        return Tally.of(self._voters.get(_BODY, ()))

    @cached_property
    def tally(self) -> Tally:
        return Tally.total([self.own_tally, self.elsewhere])

    @property
    def style(self) -> Style:
        """The style that the body is held to."""
        return self.document.settings.style or self.tally.majority

    @cached_property
    def copula(self) -> Style:
        """What です becomes in a plain rewrite: だ or である."""
        return self.copula_among(self.held)[0]

    def copula_among(self, sentences: Iterable[Sentence]) -> tuple[Style, Counter[Style]]:
        """Return the copula that is set or else used more, with the count of each."""
        counts = Counter(filter(None, map(self.copula_of, sentences)))
        if (style := self.document.settings.style) is Style.DEARU or style is Style.DA:
            return style, counts
        # である wins a tie, because it is never out of place in a document and だ can be.
        return Style.DA if counts[Style.DA] > counts[Style.DEARU] else Style.DEARU, counts

    def copula_of(self, sentence: Sentence) -> Style | None:
        """Return the plain copula that ends a sentence, if it counts as the writer's choice."""
        ending = sentence.ending
        if not (ending and ending.copula and ending.certainty is Certainty.FIRM):
            return None
        is_polite_scope = self.document.settings.policy(sentence.scope) is Style.POLITE
        return None if is_polite_scope and sentence.scope is not Scope.BODY else ending.copula

    def of(self, sentence: Sentence, converting_to: Style | None = None) -> Target:
        """Return the sentence's target, now or once the document has been converted."""
        key = sentence.scope, sentence.group, sentence.explains
        if key not in self._by_group:
            self._by_group[key] = self._of_group(*key)
        target = self._by_group[key]
        keeps_own_style = target.basis is Basis.SETTING and sentence.scope is not Scope.BODY
        if converting_to and not keeps_own_style:
            return Target(converting_to, Basis.SETTING)
        if target.needs_full_stop and sentence.span.closing is not Closing.STOP:
            return target._replace(basis=Basis.GUESS)
        return target

    def may_slip(self, sentence: Sentence) -> bool:
        """Whether the ending may differ from its target. This is far cheaper to ask than `of`."""
        if sentence.scope in self._set_scopes:
            return True
        return (sentence.scope, sentence.group) in self._mixed_groups

    @cached_property
    def _set_scopes(self) -> frozenset[Scope]:
        """The scopes that are held to something other than their own majority."""
        settings = self.document.settings
        if any(self.elsewhere):
            return frozenset(Scope)
        return frozenset(
            scope for scope in settings.styled_scopes if settings.policy(scope) is not Policy.AUTO
        )

    @cached_property
    def _mixed_groups(self) -> set[tuple[Scope, int]]:
        styles = {(s.scope, s.group, s.ending.style) for s in self.styled if s.ending}
        counts = Counter((scope, group) for scope, group, _ in styles)
        mixed = {key for key, count in counts.items() if count > 1}
        if any(scope is Scope.LIST and style is Style.POLITE for scope, _, style in styles):
            # A plain item may stand alone in its list, and be judged by the others.
            mixed |= {key[:2] for key in styles if key[0] is Scope.LIST and key[2] is Style.PLAIN}
        return mixed

    def _of_group(self, scope: Scope, group: int, explains: bool) -> Target:
        policy = self.document.settings.policy(scope)
        if isinstance(policy, Style):
            return Target(policy, Basis.SETTING)
        if policy is Policy.OFF:
            return Target(self.style, Basis.GUESS)
        if policy is Policy.BODY or (
            policy is Policy.BODY_OR_PLAIN and self.style is not Style.POLITE
        ):
            return Target(self.style, Basis.BODY)
        if scope is Scope.BODY:
            basis = Basis.MAJORITY if sum(self.tally) else Basis.GUESS
            return Target(self.style, basis, self.tally)
        sentences = self._voters.get((scope, group), [])
        if scope is Scope.LIST and len(sentences) == 1 and self._lists_are_polite:
            return Target(Style.POLITE, Basis.MAJORITY, self._all_lists, needs_full_stop=True)
        peers = self._peers(sentences, explains)
        return self._of_list(peers, is_whole=len(peers) == len(sentences))

    @cached_property
    def _all_lists(self) -> Tally:
        lists = (each for (scope, _), each in self._voters.items() if scope is Scope.LIST)
        return Tally.total([Tally.of(each) for each in lists])

    @property
    def _lists_are_polite(self) -> bool:
        """Whether a lone item can be judged. A picture or a listing often cuts a step off."""
        polite, plain = self._all_lists
        return self.style is Style.POLITE and polite >= _CLEAR_MAJORITY_OF_ALL_LISTS * max(plain, 1)

    def _peers(self, sentences: list[Sentence], explains: bool) -> list[Sentence]:
        """The sentences of a list that are judged together.

        Where the items open in another style than the body, writers explain them in the body's
        style, so the openings and the explanations are each held only to their own kind.
        """
        openings = [each for each in sentences if not each.explains]
        tally = Tally.of(openings)
        phrases = sum(not (each.ending or each.span.aside) for each in openings)
        # Among noun phrases such as 名前の変更。, the plain メニューを開く。 is one more label.
        if tally.plain and phrases > sum(tally) and self.style is Style.POLITE:
            return [each for each in sentences if each.explains] if explains else []
        if tally.polite == tally.plain or tally.majority is self.style.broad:
            return sentences
        if len(openings) == 1 and _is_whole_item(openings[0], sentences):
            return sentences
        return [each for each in sentences if each.explains is explains]

    def _of_list(self, sentences: list[Sentence], *, is_whole: bool) -> Target:
        """A list, a table or the footnotes are bound only by a majority that is clear."""
        stopped = [sentence for sentence in sentences if sentence.span.closing is Closing.STOP]
        has_stops = any(sentence.ending for sentence in stopped)
        tally = Tally.of(stopped if has_stops else sentences)
        factor = _CLEAR_MAJORITY if has_stops else _CLEAR_MAJORITY_WITHOUT_STOPS
        phrases = sum(not (each.ending or each.span.aside) for each in sentences)
        # Among noun phrases a plain verb is one more label, but a polite verb is never one.
        mostly_plain = tally.majority is Style.PLAIN and phrases * factor <= tally.plain
        if (has_stops or not phrases or mostly_plain) and max(tally) >= factor * max(min(tally), 1):
            return Target(tally.majority, Basis.MAJORITY, tally, has_stops)
        leaning = self.style.broad if tally.polite == tally.plain else tally.majority
        # Where full sentences disagree among themselves, the body has the casting vote.
        has_body = self.document.settings.style or any(self.tally)
        if is_whole and has_stops and min(tally) and has_body and leaning is self.style.broad:
            return Target(leaning, Basis.MAJORITY, tally, has_stops)
        return Target(self.style if tally.polite == tally.plain else leaning, Basis.GUESS)

    @cached_property
    def _voters(self) -> dict[tuple[Scope, int], list[Sentence]]:
        """The sentences that count toward the majority of the body and of each list.

        A silenced passage is in another voice, so it does not count. A silenced line that holds
        both styles is the writer's own paragraph with a slip in it, and it counts as it did before.
        """
        voters: dict[tuple[Scope, int], list[Sentence]] = {}
        silenced_lines: dict[range, list[Sentence]] = {}
        for sentence, switch in self._silenced.items():
            if switch.lines:
                silenced_lines.setdefault(switch.lines, []).append(sentence)
        mixed = (each for line in silenced_lines.values() if min(Tally.of(line)) for each in line)
        for sentence in (*self.held, *mixed):
            voters.setdefault((sentence.scope, sentence.group), []).append(sentence)
        return voters


def _is_whole_item(opening: Sentence, sentences: list[Sentence]) -> bool:
    """Whether no explanation follows an item's first sentence, so that it is no heading."""
    following = sentences[sentences.index(opening) + 1 :][:1]
    return all(each.block is not opening.block and each.block.opens_item for each in following)
