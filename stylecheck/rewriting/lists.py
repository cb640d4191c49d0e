"""The style of a list, a table or the footnotes, which may differ from that of the body."""

from functools import cached_property
from itertools import pairwise

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.tallies import Basis, Tally, Target, is_in

# A list has a clear majority when one style outnumbers the other by this factor. Items with no
# full stop are more often labels, so they need a larger one.
_CLEAR_MAJORITY, _CLEAR_MAJORITY_WITHOUT_STOPS = 2, 3
_CLEAR_MAJORITY_OF_ALL_LISTS = 5
_FEWEST_TO_HAVE_A_STYLE = 3
_LONGEST_HEADING = 30


class Lists:
    def __init__(self, lists: list[list[Sentence]], style: Style, *, has_body: bool) -> None:
        """The body is held to `style`, which is only a guess unless the document `has_body`."""
        self._lists = lists
        self._style = style
        self._has_body = has_body

    def target(self, scope: Scope, sentences: list[Sentence], *, explains: bool) -> Target:
        """The target of the sentences that open the items, or of those that explain them."""
        peers = self._peers(sentences, explains)
        target = self._by_majority(peers, is_whole=len(peers) == len(sentences))
        is_bound = target.basis is Basis.MAJORITY
        if is_bound and target.style is self._style.broad:
            return target
        if scope is Scope.LIST and self._may_follow_body(sentences, explains):
            return Target(
                self._style.broad, Basis.LEANING, Tally.of(sentences), needs_full_stop=True
            )
        return target if is_bound else self._by_leaning(sentences) or target

    def _may_follow_body(self, sentences: list[Sentence], explains: bool) -> bool:
        """Whether too few of them depart from the body to give their list a style of its own."""
        polite, plain = Tally.of(each for each in sentences if each.explains is explains)
        whole = Tally.of(sentences)
        if self._style is not Style.POLITE:
            # A plain text seldom has a polite list.
            is_few = polite < _FEWEST_TO_HAVE_A_STYLE or whole.majority is Style.PLAIN
            return self._has_body and polite > 0 and (whole.plain > 0 or sum(whole) == 1) and is_few
        is_split = polite > 1 and 0 < plain < _CLEAR_MAJORITY * polite
        if explains:
            is_split |= polite > 0 and 0 < plain == whole.plain < _FEWEST_TO_HAVE_A_STYLE
        elif _count_phrases(sentences) > sum(whole) // 2:
            return False
        if is_split or (not explains and _open_with_statements(sentences)):
            return self._has_body
        # A polite text often has plain lists, so its other lists must show that this one has none.
        usual = self._openings.polite - polite
        odd = self._openings.plain - (0 if explains else plain)
        is_usual = usual >= max(_CLEAR_MAJORITY_OF_ALL_LISTS * odd, _FEWEST_TO_HAVE_A_STYLE)
        is_few = 0 < plain < _FEWEST_TO_HAVE_A_STYLE and (whole.polite > 0 or sum(whole) == 1)
        return self._has_body and is_usual and is_few

    @cached_property
    def _openings(self) -> Tally:
        return Tally.of(s for each in self._lists for s in _stopped(each) if not s.explains)

    def _peers(self, sentences: list[Sentence], explains: bool) -> list[Sentence]:
        """The sentences of a list that are judged together.

        Where the items open in another style than the body, writers explain them in the body's
        style, so the openings and the explanations are each held only to their own kind.
        """
        openings = [each for each in sentences if not each.explains]
        tally = Tally.of(openings)
        # Among noun phrases such as 名前の変更。, the plain メニューを開く。 is one more label.
        if tally.plain and _count_phrases(openings) > sum(tally) and self._style is Style.POLITE:
            return [each for each in sentences if each.explains] if explains else []
        if tally.polite == tally.plain or tally.majority is self._style.broad:
            return sentences
        if len(openings) == 1 and _is_whole_item(openings[0], sentences):
            return sentences
        return [each for each in sentences if each.explains is explains]

    def _by_majority(self, sentences: list[Sentence], *, is_whole: bool) -> Target:
        """Only a majority that is clear binds the sentences."""
        stopped = _stopped(sentences)
        has_stops = any(sentence.ending for sentence in stopped)
        tally = Tally.of(stopped if has_stops else sentences)
        factor = _CLEAR_MAJORITY if has_stops else _CLEAR_MAJORITY_WITHOUT_STOPS
        phrases = _count_phrases(sentences)
        # Among noun phrases a plain verb is one more label, but a polite verb is never one.
        mostly_plain = tally.majority is Style.PLAIN and phrases * factor <= tally.plain
        if (has_stops or not phrases or mostly_plain) and max(tally) >= factor * max(min(tally), 1):
            return Target(tally.majority, Basis.MAJORITY, tally, has_stops)
        leaning = self._style.broad if tally.polite == tally.plain else tally.majority
        # Where full sentences disagree among themselves, the body has the casting vote.
        is_split = is_whole and has_stops and min(tally) > 0
        # It has none if the items that lack a full stop take the other side.
        everyone = Tally.of(sentences)
        is_outvoted = everyone.majority is not leaning and max(everyone) > min(everyone)
        if is_split and self._has_body and leaning is self._style.broad and not is_outvoted:
            return Target(leaning, Basis.MAJORITY, tally, has_stops)
        return Target(self._style if tally.polite == tally.plain else leaning, Basis.GUESS)

    def _by_leaning(self, sentences: list[Sentence]) -> Target | None:
        """The body's style, if one full sentence alone departs from both it and the list."""
        style = self._style.broad
        tally = Tally.of({*_stopped(sentences), *(s for s in sentences if is_in(s, Style.POLITE))})
        usual, odd = tally if style is Style.POLITE else reversed(tally)
        if odd != 1 or not usual or not self._has_body:
            return None
        # An item may open like a heading, if others do too.
        headings = [each for each in sentences if not (each.explains or is_in(each, style))]
        if len(headings) > 1 and any(each.ending for each in _stopped(headings)):
            return None
        return Target(style, Basis.LEANING, tally, needs_full_stop=True)


def _stopped(sentences: list[Sentence]) -> list[Sentence]:
    return [each for each in sentences if each.span.closing is Closing.STOP]


def _count_phrases(sentences: list[Sentence]) -> int:
    return sum(not (each.ending or each.span.aside) for each in sentences)


def _open_with_statements(sentences: list[Sentence]) -> bool:
    """Whether each plain opening is too long for a heading, and its item goes on politely."""
    openings = [each for each in sentences if not each.explains and is_in(each, Style.PLAIN)]
    going_on = {
        first
        for first, second in pairwise(sentences)
        if first.block is second.block and second.explains and is_in(second, Style.POLITE)
    }
    return 0 < len(openings) <= _FEWEST_TO_HAVE_A_STYLE and all(
        each in going_on and len(each.text) > _LONGEST_HEADING for each in openings
    )


def _is_whole_item(opening: Sentence, sentences: list[Sentence]) -> bool:
    """Whether no explanation follows an item's first sentence, so that it is no heading."""
    following = sentences[sentences.index(opening) + 1 :][:1]
    return all(each.block is not opening.block and each.block.opens_item for each in following)
