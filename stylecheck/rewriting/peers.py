"""How alone a sentence is in its style, among the sentences of its body or its list.

One plain sentence among many polite ones is likely to be a slip. Where there are more, the writer
has a use for that style, and no pattern could list all the uses.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from stylecheck.document.sentence import Sentence
from stylecheck.document.stray_code import is_in_stray_code
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.tallies import Tally, is_in

# A style is rare in this share of the sentences, or in these few if they are the minority.
_FEW_IN_BODY, _FEW_IN_LIST, _RARE_SHARE = 4, 1, 0.15
_MINOR_SHARE = 0.25


class Peers:
    def __init__(self, sentences: Sequence[Sentence], voters: Tally) -> None:
        """The sentences are those of one body, list or table, in order.

        The `voters` may be more, since they include silenced lines and a notebook's other cells.
        """
        styled = [each for each in sentences if _shows_style(each)]
        polite = sum(is_in(each, Style.POLITE) for each in styled)
        self._polite = max(polite, voters.polite)
        self._count = self._polite + max(len(styled) - polite, voters.plain)
        remarks = [each for each in styled if _is_enclosed(each.block.text) or _is_cell(each)]
        self._remarks = Counter(each.ending.style for each in remarks if each.ending)
        # The first sentences of two items are side by side, whatever explains them.
        # A noun phrase among them keeps a plain one company.
        openings = [each for each in sentences if _opens_item(each)]
        self._accompanied = {
            each
            for first, second in (*pairwise(styled), *pairwise(openings))
            if is_in(first, Style.POLITE) is is_in(second, Style.POLITE)
            for each in (first, second)
        }

    def count(self, style: Style) -> int:
        return self._polite if style is Style.POLITE else self._count - self._polite

    def count_against(self, style: Style) -> int:
        """How many are in the other style, and so show what the writer intends.

        A paragraph in parentheses shows nothing, since it may only say how to fill in a form.
        Nor does a table that did not parse, since a table may have a style of its own.
        """
        other = Style.PLAIN if style is Style.POLITE else Style.POLITE
        return self.count(other) - self._remarks[other]

    def is_outvoted_by_remarks(self, style: Style) -> bool:
        """Whether the other style leads only through the sentences that show nothing."""
        return self.count_against(style) <= self.count(style) < self._count - self.count(style)

    def is_lone(self, sentence: Sentence) -> bool:
        """Whether the sentences before and after it differ from it, in any paragraph or item."""
        return sentence not in self._accompanied

    def is_rare(self, sentence: Sentence, style: Style) -> bool:
        few = _FEW_IN_BODY if sentence.scope is Scope.BODY else _FEW_IN_LIST
        minority = (self._count - 1) // 2
        return self.count(style) <= max(1, min(few, minority), _RARE_SHARE * self._count)

    def is_common(self, sentence: Sentence, style: Style) -> bool:
        return self.count(style) > _FEW_IN_BODY and not self.is_rare(sentence, style)

    def is_outnumbered(self, sentence: Sentence, style: Style) -> bool:
        """Whether it is lone, and its style is the exception although it may not be rare."""
        return self.is_lone(sentence) and self.count(style) <= _MINOR_SHARE * self._count


def _is_enclosed(text: str) -> bool:
    return text.startswith(("(", "（")) and text.endswith(("。)", "。）", "．)", "．）"))


def _is_cell(sentence: Sentence) -> bool:
    return "|" in sentence.block.text and is_in_stray_code(sentence)


def _opens_item(sentence: Sentence) -> bool:
    return sentence.scope is Scope.LIST and not (sentence.explains or sentence.span.aside)


def _shows_style(sentence: Sentence) -> bool:
    ending = sentence.ending
    return (
        ending is not None and ending.certainty is not Certainty.LOOSE and not sentence.span.aside
    )
