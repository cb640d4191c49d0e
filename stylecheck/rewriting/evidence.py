"""What shows that a sentence in the other style is a slip, and that its fix can go in unseen.

A writer has more uses for the other style than any list of patterns could hold. So a warning needs
evidence: the sentence is an exception among its peers, stands in running prose, and only explains.
"""

from stylecheck.document.sentence import Sentence
from stylecheck.document.settings import Policy
from stylecheck.formats.blocks import Scope, is_ascii
from stylecheck.japanese.sentences.labels import has_topic
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.flow import Flow, ends_in_emphasis, is_expository
from stylecheck.rewriting.parts import Parts
from stylecheck.rewriting.placement import Placement
from stylecheck.rewriting.tallies import is_in
from stylecheck.rewriting.voice import Voice, Writer

# Pandoc and its kin put one of these before a definition.
_DEFINITION_MARKS = (": ", "~ ")
# This many sentences set a style, but it takes more if none is in the section in question.
_FEWEST_FOR_NORM, _FEWEST_ELSEWHERE = 3, 8
# Nobody slips this many times in whole paragraphs.
_MANY = 20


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
        self._place = Placement(flow, parts, sentence, style)
        self._peers = flow.peers(sentence)
        self._before, self._after = flow.neighbours(sentence)
        self._is_in_run = bool(flow.alike(sentence, style))
        self._is_body = sentence.scope is Scope.BODY
        self._is_plain = style is Style.PLAIN

    @property
    def shows_slip(self) -> bool:
        """Whether the sentence deserves a warning."""
        place = self._place
        if place.is_note or self._is_entry or place.is_stock_line or place.is_naming:
            return False
        if place.may_be_step or not self._has_norm or self._is_in_second_style:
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
            return has_topic(sentence.text) and not self._place.defines_term
        return peers.is_rare(sentence, self._style) and not self._place.defines_term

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
        place = self._place
        if place.heads_item or place.is_among_notes or place.may_be_title:
            return False
        if place.may_continue_item:
            return False
        may_be_meant = ends_in_emphasis(self._sentence) or self._voice is Voice.ESSAY
        if (may_be_meant or self._is_against_one_item) and not self._flow.is_brief:
            return False
        # An editor may as well bring the other items into the style of the body.
        if not self._is_body and self._flow.keeps(self._style):
            return False
        return self._voice is Voice.IMPERSONAL or not self._writer.sets_up(self._sentence)

    @property
    def _is_against_one_item(self) -> bool:
        """Whether its list is held to its own majority, and that is too small to set a style."""
        is_free = self._flow.document.settings.policy(self._sentence.scope) is Policy.AUTO
        return is_free and not self._is_body and self._peers.count_against(self._style) < 2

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
    def _may_have_role(self) -> bool:
        """Whether it stands where a hook, a motto, a heading, a definition or a set-up would."""
        is_long = not self._flow.is_short
        is_hook = self._sentence is self._flow.opening and self._after is None
        if is_long and (self._sentence in self._parts.in_odd_sections or is_hook):
            return True
        is_entry = (self._is_body or is_long) and self._place.defines_term
        if self._is_plain and self._after and not self._flow.is_brief:
            return True
        return is_entry or self._is_taken_up or self._place.is_among_notes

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


def _follows_term_line(sentence: Sentence) -> bool:
    """Whether the first line of its paragraph only names something, in bold or in ASCII."""
    text, labels = sentence.block.text, sentence.block.labels
    line, *rest = text.strip().splitlines()
    is_bold = any(
        not (each.link or each.start) and each.end >= len(line.rstrip()) for each in labels[:1]
    )
    return bool(rest) and (is_bold or is_ascii(line) or rest[0].startswith(_DEFINITION_MARKS))
