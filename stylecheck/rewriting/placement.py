"""What a sentence's place suggests that it is, if not running prose: a note, a step or a title."""

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import PLACEHOLDER, Scope
from stylecheck.japanese.sentences import tone
from stylecheck.japanese.sentences.labels import follows_term, has_topic
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.flow import Flow, closing_marks, is_clipped, is_expository
from stylecheck.rewriting.parts import Parts, is_action
from stylecheck.rewriting.tallies import is_in

# A dash after a sentence names whoever said it.
_DASHES = ("—", "–", "―", "--")
_LONGEST_POINTER = 12


class Placement:
    """The place of one sentence, which is in `style` although it is held to the other."""

    def __init__(self, flow: Flow, parts: Parts, sentence: Sentence, style: Style) -> None:
        self._flow = flow
        self._parts = parts
        self._sentence = sentence
        self._style = style
        self._before, self._after = flow.neighbours(sentence)
        self._is_body = sentence.scope is Scope.BODY
        self._is_plain = style is Style.PLAIN

    @property
    def is_note(self) -> bool:
        """Whether it stands as a label, a remark or an epigraph does, and not as running prose."""
        sentence = self._sentence
        if self._lacks_full_stop and (self._is_body or self._is_plain):
            return self._before is not None or not self._flow.is_short
        # A line under a typed item may be the rest of it, although it is not indented.
        if self._is_body and self._before and self._before.scope is Scope.LIST:
            return bool(self._flow.alike(sentence, self._style))
        if _is_all_emphasis(sentence) or (self._after and self._after.text.startswith(_DASHES)):
            return True
        if self._is_plain:
            is_statement = is_expository(sentence) and has_topic(sentence.text)
            return (self.may_be_title or self.heads_item) and not is_statement
        return sentence.scope is Scope.LIST and tone.is_request(sentence.own_words)

    @property
    def _lacks_full_stop(self) -> bool:
        """A colon may stand for it, and so may an emoji in a note, but a key such as [Q] never."""
        if self._sentence.span.closing is Closing.STOP:
            return False
        mark = closing_marks(self._sentence).strip()[:1]
        return mark in "[" if self._flow.is_brief else mark not in (":", "：")

    @property
    def is_stock_line(self) -> bool:
        """Whether a paragraph is one that a tool or a template adds: [親]を再定義しています。"""
        if self._before or self._after or self._flow.is_brief:
            return False
        links = self._sentence.links
        is_pointer = bool(links) and links[0][0] == 0
        is_terse = is_pointer and len(self._sentence.text) - links[-1][1] <= _LONGEST_POINTER
        return is_terse or self._sentence.text in self._parts.refrains

    @property
    def is_naming(self) -> bool:
        """Whether plain words of a long text name a task, gloss a reference or open as a motto."""
        sentence = self._sentence
        if not self._is_plain or self._flow.is_brief:
            return False
        if sentence is self._flow.opening:
            return sentence.own_words.endswith("ない") and not has_topic(sentence.text)
        is_item = sentence.scope is Scope.LIST
        return is_item and (self._parts.is_task(sentence) or _glosses_reference(sentence))

    @property
    def may_be_step(self) -> bool:
        """Whether a plain action with no topic stands alone, before a listing or after another.

        Polite text gives its steps and examples so: 次の命令を実行する。
        """
        sentence, parts = self._sentence, self._parts
        if not (self._is_body and is_action(sentence)) or has_topic(sentence.own_words):
            return False
        if self._flow.is_brief:
            return parts.leads_into_fence(sentence) and parts.has_several_actions
        follows_step = is_action(self._flow.last_before(sentence))
        opens_step = not self._before and (follows_step or not self._after)
        return opens_step or parts.leads_into_listing(sentence)

    @property
    def defines_term(self) -> bool:
        text, span = self._sentence.block.text, self._sentence.span
        return self._is_plain and follows_term(text, span.start, span.words_end)

    @property
    def heads_item(self) -> bool:
        """Whether a plain sentence opens an item that goes on, as a heading would."""
        opens_item = self._sentence.scope is Scope.LIST and not self._sentence.explains
        return self._is_plain and opens_item and self._after is not None

    @property
    def may_continue_item(self) -> bool:
        """Whether it goes on from the explanation of a typed item (①), whose end nothing shows."""
        last = self._flow.last_before(self._sentence)
        is_typed = last is not None and last.explains and last.block.scope is Scope.BODY
        return self._is_body and is_typed and is_in(last, self._style)

    @property
    def is_among_notes(self) -> bool:
        return self._is_plain and any(map(is_clipped, filter(None, (self._before, self._after))))

    @property
    def may_be_title(self) -> bool:
        return self._flow.hides_structure and self._before is None and self._after is None


def _glosses_reference(sentence: Sentence) -> bool:
    """Whether an item is a link or a piece of code, a dash, and what is found there."""
    text, labels = sentence.block.text, sentence.block.labels
    is_link = bool(labels) and labels[0].link and not labels[0].start
    end = labels[0].end if is_link else int(text.startswith(PLACEHOLDER))
    return bool(end) and text[end : end + 3].lstrip().startswith(_DASHES)


def _is_all_emphasis(sentence: Sentence) -> bool:
    """Whether it is all in italics or bold, as a maxim, a footer or an epigraph is."""
    span, labels = sentence.span, sentence.block.labels
    # The emphasis of a whole paragraph may hold other labels, and comes before or after them.
    around = (sentence.block.label_around(span.words_end), *labels[:1], *labels[-1:])
    return any(
        each and not each.link and each.start <= span.start and span.words_end <= each.end
        for each in around
    )
