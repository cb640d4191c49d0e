"""Which style each sentence of a document ought to be in."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property

from stylecheck.document.directives import Switch
from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.document.settings import Policy
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.lists import Lists
from stylecheck.rewriting.tallies import Basis, Tally, Target

_BODY = Scope.BODY, 0
_THANKS = Scope.ACKNOWLEDGEMENTS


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
        return list(filter(self.is_styled, self.document.sentences_in(self.document.styled_scopes)))

    def is_styled(self, sentence: Sentence) -> bool:
        """Whether it is in one of the scopes that have a style, and not in 謝辞 or its like."""
        return sentence.scope in self.document.styled_scopes and _THANKS not in sentence.tags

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

    @property
    def follows_majorities(self) -> bool:
        """Whether each scope is held to nothing but its own majority."""
        return not self._set_scopes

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
        lists = {key for key in styles if key[0] is Scope.LIST}
        # A plain item may stand alone in its list, and be judged by the others. A polite one is
        # judged by a plain body.
        if any(style is Style.POLITE for _, _, style in lists):
            has_plain_body = (*_BODY, Style.PLAIN) in styles
            mixed |= {key[:2] for key in lists if has_plain_body or key[2] is Style.PLAIN}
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
        return self._lists.target(scope, self._voters.get((scope, group), []), explains=explains)

    @cached_property
    def _lists(self) -> Lists:
        lists = [each for (scope, _), each in self._voters.items() if scope is Scope.LIST]
        has_body = bool(self.document.settings.style) or any(self.tally)
        return Lists(lists, self.style, has_body=has_body)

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
