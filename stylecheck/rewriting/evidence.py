"""What shows that a sentence in the other style is a slip, and that its fix can go in unseen.

A writer has more uses for the other style than any list of patterns could hold. So a warning needs
evidence: the sentence is an exception among its peers, stands in running prose, and only explains.
"""

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import PLACEHOLDER, Scope, is_ascii
from stylecheck.japanese.sentences import tone
from stylecheck.japanese.sentences.labels import follows_term, has_topic
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.flow import Flow, closing_marks, is_clipped, is_expository
from stylecheck.rewriting.parts import Parts
from stylecheck.rewriting.tallies import is_in
from stylecheck.rewriting.voice import Voice, Writer

# A dash after a sentence names whoever said it.
_DASHES = ("—", "–", "―", "--")
# Pandoc and its kin put one of these before a definition.
_DEFINITION_MARKS = (": ", "~ ")
# This many sentences set a style, but it takes more if none is in the section in question.
_FEWEST_FOR_NORM, _FEWEST_ELSEWHERE = 3, 8
# Nobody slips this many times in whole paragraphs.
_MANY = 20
_LONGEST_POINTER = 12


class Evidence:
    """The evidence about one sentence, which is in `style` although it is held to the other."""

    def __init__(
        self,
        flow: Flow,
        writer: Writer,
        parts: Parts,
        voice: Voice,
        sentence: Sentence,
        style: Style,
    ) -> None:
        self._flow = flow
        self._writer = writer
        self._parts = parts
        self._voice = voice
        self._sentence = sentence
        self._style = style
        self._peers = flow.peers(sentence)
        self._before, self._after = flow.neighbours(sentence)
        self._is_in_run = bool(flow.alike(sentence, style))
        self._is_body = sentence.scope is Scope.BODY
        self._is_plain = style is Style.PLAIN

    @property
    def shows_slip(self) -> bool:
        """Whether the sentence deserves a warning."""
        if self._is_note or self._is_entry or self._is_stock_line or self._is_naming:
            return False
        if not self._has_norm or self._is_in_second_style:
            return False
        if self._may_be_step and len(self._parts.actions) > 1:
            return False
        if self._voice is Voice.IMPERSONAL:
            return self._slips_in_manual
        return self._slips_in_personal_text

    @property
    def _slips_in_manual(self) -> bool:
        """A manual's ending needs little more, but any other may be chosen for its effect."""
        sentence, peers = self._sentence, self._peers
        is_accident = self._is_alone or self._is_in_careless_text
        if not is_expository(sentence):
            return is_accident and not self._may_have_role
        if self._spells_out_idea:
            return False
        if is_accident:
            return True
        if peers.is_lone(sentence):
            return self._is_body or self._is_plain
        if self._is_in_run:
            return has_topic(sentence.text) and not self._defines_term
        return peers.is_rare(sentence, self._style) and not self._defines_term

    @property
    def _slips_in_personal_text(self) -> bool:
        """A writer who shows switches freely, so it takes a manual's ending that stands alone."""
        sentence = self._sentence
        # The past tense tells a story, and plain prose turns polite to speak to the reader.
        is_address = self._is_body and not (self._is_plain or self._flow.is_short)
        if sentence.own_words[-1] == "た" or is_address:
            return False
        # An essay turns plain in mid-paragraph to set up what follows.
        if self._voice is Voice.ESSAY and self._after:
            return False
        is_habit = self._is_plain and self._is_body and self._writer.has_habit
        is_meant = is_habit or self._spells_out_idea
        return is_expository(sentence) and self._is_alone and not is_meant

    @property
    def is_isolated(self) -> bool:
        """Whether it is no part of a passage in its style, which a fix would leave half changed."""
        if self._is_in_careless_text:
            return not self._is_in_run and self._sentence not in self._parts.passages
        return self._is_alone or self._peers.is_outnumbered(self._sentence, self._style)

    @property
    def is_unambiguous(self) -> bool:
        """Whether nothing around the sentence would make an editor want to see its fix."""
        if self._heads_item or self._is_among_notes or self._may_be_title:
            return False
        if self._may_continue_item or (self._may_be_step and not self._flow.is_brief):
            return False
        # An editor may as well bring the other items into the style of the body.
        if not self._is_body and self._flow.keeps(self._style):
            return False
        return self._voice is Voice.IMPERSONAL or not self._writer.sets_up(self._sentence)

    @property
    def _has_norm(self) -> bool:
        """Whether a long page has enough of the other style, which a mere notice could supply."""
        if not self._is_body or self._mixes_paragraph:
            return True
        if self._flow.is_short:
            return not self._peers.is_outvoted_by_remarks(self._style)
        is_elsewhere = self._sentence in self._parts.in_odd_sections
        fewest = _FEWEST_ELSEWHERE if is_elsewhere else _FEWEST_FOR_NORM
        return self._peers.count_against(self._style) >= fewest

    @property
    def _is_in_second_style(self) -> bool:
        """Whether a long text keeps both styles, for parts of its own, and this part keeps one.

        Where no markup shows the structure, any run may be a list.
        """
        peers, style = self._peers, self._style
        is_kept = peers.is_common(self._sentence, style) or self._sentence in self._parts.passages
        has_both = self._flow.hides_structure or (peers.count(style) >= _MANY and is_kept)
        return has_both and not (self._mixes_paragraph or peers.is_lone(self._sentence))

    @property
    def _mixes_paragraph(self) -> bool:
        beside = (each for each in (self._before, self._after) if each and each.ending)
        return any(not is_in(each, self._style) for each in beside)

    @property
    def _is_entry(self) -> bool:
        """Whether it is a citation, an item, a definition, or one of several that fill titles."""
        if not self._is_body or self._mixes_paragraph:
            return False
        if self._parts.is_cited(self._sentence) or self._sentence in self._parts.leads:
            return True
        if self._sentence in self._parts.unmarked_items:
            return True
        # A section with nothing in the usual style may state a symptom, a goal or a sample.
        if not self._flow.is_brief and self._sentence in self._parts.in_odd_sections:
            return True
        if _follows_term_line(self._sentence):
            return not (self._is_alone and self._flow.is_brief)
        is_free = self._is_plain and self._voice is not Voice.IMPERSONAL
        return is_free and self._sentence in self._parts.entries

    @property
    def _is_alone(self) -> bool:
        """Whether its style is rare among its peers, and it is not part of a run."""
        peers = self._peers
        if not peers.is_rare(self._sentence, self._style):
            return False
        # A polite clause is alone in its own sentence, whose ending is plain.
        if not is_in(self._sentence, self._style):
            return True
        # Slips may be side by side by chance. That is likely if the text is short, if there are
        # only two, or if a paragraph ends between them, and it takes two of these to believe it.
        signs = self._flow.is_short, peers.count(self._style) == 2, not self._is_in_run
        return peers.is_lone(self._sentence) or (self._is_body and sum(signs) >= 2)

    @property
    def _is_in_careless_text(self) -> bool:
        """Whether a body that only explains mixes the styles too often to mean anything by it."""
        is_manual = self._voice is Voice.IMPERSONAL and not self._writer.has_chat
        return self._is_body and is_manual and self._peers.is_common(self._sentence, self._style)

    @property
    def _is_note(self) -> bool:
        """Whether it stands as a label, a remark or an epigraph does, and not as running prose."""
        sentence = self._sentence
        if self._lacks_full_stop and (self._is_body or self._is_plain):
            return self._before is not None or not self._flow.is_short
        # A line under a typed item may be the rest of it, although it is not indented.
        if self._is_body and self._before and self._before.scope is Scope.LIST:
            return self._is_in_run
        if _is_all_emphasis(sentence) or (self._after and self._after.text.startswith(_DASHES)):
            return True
        if self._is_plain:
            is_statement = is_expository(sentence) and has_topic(sentence.text)
            return (self._may_be_title or self._heads_item) and not is_statement
        return sentence.scope is Scope.LIST and tone.is_request(sentence.own_words)

    @property
    def _lacks_full_stop(self) -> bool:
        """A colon may stand for it, and so may an emoji in a note, but a key such as [Q] never."""
        if self._sentence.span.closing is Closing.STOP:
            return False
        mark = closing_marks(self._sentence).strip()[:1]
        return mark in "[" if self._flow.is_brief else mark not in (":", "：")

    @property
    def _is_stock_line(self) -> bool:
        """Whether a paragraph is one that a tool or a template adds: [親]を再定義しています。"""
        if self._before or self._after or self._flow.is_brief:
            return False
        links = self._sentence.links
        is_pointer = bool(links) and links[0][0] == 0
        is_terse = is_pointer and len(self._sentence.text) - links[-1][1] <= _LONGEST_POINTER
        return is_terse or self._sentence.text in self._parts.refrains

    @property
    def _is_naming(self) -> bool:
        """Whether plain words of a long text name a task, gloss a reference or open as a motto."""
        sentence = self._sentence
        if not self._is_plain or self._flow.is_brief:
            return False
        if sentence is self._flow.opening:
            return sentence.own_words.endswith("ない") and not has_topic(sentence.text)
        is_item = sentence.scope is Scope.LIST
        return is_item and (self._parts.is_task(sentence) or _glosses_reference(sentence))

    @property
    def _may_be_step(self) -> bool:
        """Whether a plain action with no topic has a listing, or a paragraph, to itself.

        Polite text gives its steps and examples so: 次の命令を実行する。
        """
        sentence = self._sentence
        if not (self._is_body and sentence in self._parts.actions) or has_topic(sentence.text):
            return False
        is_paragraph = not (self._before or self._after or self._flow.is_brief)
        return is_paragraph or self._parts.leads_into_listing(sentence)

    @property
    def _may_have_role(self) -> bool:
        """Whether it stands where a hook, a motto, a heading, a definition or a set-up would."""
        is_long = not self._flow.is_short
        is_hook = self._sentence is self._flow.opening and self._after is None
        if is_long and (self._sentence in self._parts.in_odd_sections or is_hook):
            return True
        is_entry = (self._is_body or is_long) and self._defines_term
        if self._is_plain and self._after and not self._flow.is_brief:
            return True
        return is_entry or self._is_taken_up or self._is_among_notes

    @property
    def _spells_out_idea(self) -> bool:
        """Whether plain words are an idea that their paragraph is about.

        That is so in 考えは単純です。測り、記録する。この習慣が…, where they follow its naming.
        """
        if self._before is None or not self._is_taken_up:
            return False
        is_named = self._before.own_words.endswith(("です", "でした"))
        return is_named and not (self._voice is Voice.IMPERSONAL and has_topic(self._sentence.text))

    @property
    def _is_taken_up(self) -> bool:
        return self._is_plain and self._writer.takes_up(self._sentence)

    @property
    def _defines_term(self) -> bool:
        text, span = self._sentence.block.text, self._sentence.span
        return self._is_plain and follows_term(text, span.start, span.words_end)

    @property
    def _heads_item(self) -> bool:
        """Whether a plain sentence opens an item that goes on, as a heading would."""
        opens_item = self._sentence.scope is Scope.LIST and not self._sentence.explains
        return self._is_plain and opens_item and self._after is not None

    @property
    def _may_continue_item(self) -> bool:
        """Whether it goes on from the explanation of a typed item (①), whose end nothing shows."""
        last = self._flow.last_before(self._sentence)
        is_typed = last is not None and last.explains and last.block.scope is Scope.BODY
        return self._is_body and is_typed and is_in(last, self._style)

    @property
    def _is_among_notes(self) -> bool:
        return self._is_plain and any(map(is_clipped, filter(None, (self._before, self._after))))

    @property
    def _may_be_title(self) -> bool:
        return self._flow.hides_structure and self._before is None and self._after is None


def _follows_term_line(sentence: Sentence) -> bool:
    """Whether the first line of its paragraph only names something, in bold or in ASCII."""
    text, labels = sentence.block.text, sentence.block.labels
    line, *rest = text.strip().splitlines()
    is_bold = any(
        not (each.link or each.start) and each.end >= len(line.rstrip()) for each in labels[:1]
    )
    return bool(rest) and (is_bold or is_ascii(line) or rest[0].startswith(_DEFINITION_MARKS))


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
