"""Decides which gaps should hold a space, and reports those that differ."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial

from stylecheck.document.document import Document
from stylecheck.formats.blocks import PLACEHOLDER, Block, Scope
from stylecheck.japanese.sentences.quotations import quotations
from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rules.consistency._blocks import blocks_of, majority
from stylecheck.rules.consistency._usage import Usage
from stylecheck.rules.consistency.spacing import markup
from stylecheck.rules.consistency.spacing.gaps import Gap, gaps_in, is_japanese
from stylecheck.rules.consistency.spacing.options import SpacingOptions
from stylecheck.rules.rule import Context, Report
from stylecheck.text.edits import Edit

_STYLED_SCOPES = (Scope.HEADING, Scope.TABLE)
_PLACES = {
    "letters": "和文と英字の間",
    "digits": "和文と数字の間",
    "punctuation": "句読点と英数字の間",
    "code": "和文とコードの間",
    "links": "和文とリンクの間",
    "emphasis": "和文と強調の間",
    "brackets": "かっこの隣",
    "square": "かっこの隣",
    "slashes": "スラッシュの隣",
    "japanese": "和文の間",
    "particle": "和文の間",
}
# These gaps should hold the other width of space.
_OTHER_SPACE = {
    "katakana": (" ", "カタカナ語の間は、中黒か半角スペースで区切ります。"),
    "exclamation": ("　", "「！」の後には、全角スペースを入れます。"),
    "question": ("　", "「？」の後には、全角スペースを入れます。"),
}


@dataclass(frozen=True, eq=False)
class _Use:
    """What a gap is and holds. Gaps that agree in this are all right or all wrong."""

    kind: str
    side: str
    is_foreign: bool
    space: str

    @property
    def is_vote(self) -> bool:
        return self.space in ("", " ")


# Equal uses are then one object, so they can be counted by identity, which is much quicker.
_use = cache(_Use)


def reports(context: Context[SpacingOptions]) -> Iterator[Report]:
    document, options = context.document, context.options
    blocks = blocks_of(context.sentences)
    source = document.text
    # The source tells code from a link, which are both ◇ in the text.
    keys = [
        (each.text, source[each.pieces[0].start : each.pieces[-1].end], *each.labels)
        if each.labels or PLACEHOLDER in each.text
        else each.text
        for each in blocks
    ]
    usage = Usage(document.memo, "spacing", blocks, keys, partial(_read, source))
    faulty = {use for use in usage.counts if _is_faulty(use, usage.counts, options)}
    seen = set()
    for block, _, gap in usage.uses_of(faulty):
        is_new = (id(block), gap.start) not in seen
        if is_new and _is_checked(block, gap, options) and markup.is_free(document, block, gap):
            seen.add((id(block), gap.start))
            yield _report(document, block, gap, _policy(gap.kind, options) == "auto")


def _read(source: str, block: Block) -> tuple[list[_Use], list[Gap]]:
    text = block.text
    gaps = gaps_in(text, tuple(block.labels), markup.stand_ins_of(source, block))
    uses = [_use(gap.kind, gap.side, gap.is_foreign, text[gap.start : gap.end][:2]) for gap in gaps]
    return uses, gaps


def _policy(kind: str, options: SpacingOptions) -> str:
    if kind == "square":
        return "never" if options.brackets == "never" else "off"
    if kind == "particle":
        return "off" if options.japanese is False else "never"
    setting = getattr(options, kind)
    return setting if isinstance(setting, str) else "never" if setting else "off"


def _is_faulty(use: _Use, counts: Counter[_Use], options: SpacingOptions) -> bool:
    policy = _policy(use.kind, options)
    # Several spaces line things up, and a full-width one parts two phrases.
    if policy == "off" or len(use.space) > 1 or (use.space == "　" and policy != "never"):
        return False
    if policy != "auto":
        return bool(use.space) != (policy in ("always", use.side))
    # The space in NG: 「例」 belongs to the colon.
    if use.kind == "brackets" and use.is_foreign:
        return False
    # Many writers space a link as they would its text, so Latin and Japanese ones vote apart.
    votes: Counter[str] = Counter()
    for other, count in counts.items():
        if other.kind == use.kind and other.is_foreign == use.is_foreign and other.is_vote:
            votes[other.space] += count
    winner = majority(votes)
    # Spaced brackets may be a majority only because they stand in labels, so none is asked for.
    return winner not in (None, use.space) and not (use.kind == "brackets" and winner)


def _is_checked(block: Block, gap: Gap, options: SpacingOptions) -> bool:
    if gap.kind in markup.MARKUP_KINDS:
        return True
    label = block.label_around(gap.start + 1)
    if label is not None and label.start >= gap.start:
        label = None
    if options.styled:
        return not (label and label.link)
    return label is None and block.scope not in _STYLED_SCOPES


def _report(document: Document, block: Block, gap: Gap, by_majority: bool) -> Report:
    text, (kind, start, end, side, _) = block.text, gap
    before, after = text[start - 1], text[end]
    if kind in _OTHER_SPACE:
        space, message = _OTHER_SPACE[kind]
        change, title, safe = Edit(start, end, space), "スペースの幅を直す", False
    elif start == end:
        message = f"{_PLACES[kind]}にスペースがありません。"
        # The space is joined to the character outside the markup, so that it lands outside too.
        change = Edit(end, end + 1, f" {after}") if side == "after" else Edit(end, end, " ")
        title, safe = "スペースを入れる", True
    else:
        message = f"{_PLACES[kind]}にスペースがあります。"
        change, title = Edit(start, end, ""), "スペースを削る"
        # Where there is no hiragana, there is no sentence, and the space may part two labels.
        safe = text[start] == " " and has_hiragana(text) and _can_be_closed(kind, before, after)
    # Words in 「」 may have to match a label on the screen exactly.
    if safe and kind != "brackets" and start in document.memo.call(quotations, text):
        safe = False
    if by_majority:
        message += f"この文書では{'入れる' if start == end else '入れない'}ほうが多数です。"
    if start == end:
        # The report is on the Latin letter, so that `allow` can name its word, but never on markup.
        is_on_right = is_japanese(after) == (kind in markup.MARKUP_KINDS)
        start, end = (end, end + 1) if is_on_right else (start - 1, start)
    sentence = document.sentence_near(block, start)
    return Report(
        sentence, start, end, message, (Suggestion((change,), "", safe, title),), in_block=True
    )


def _can_be_closed(kind: str, before: str, after: str) -> bool:
    """Whether the text reads the same without the space, and no new markup comes of it."""
    if kind in ("square", "slashes"):
        # [a] (b) would become a link, and a / * would open a comment.
        return all(char.isalnum() for char in (before, after) if char not in "[]/") and (
            before.isalnum() or after.isalnum()
        )
    return kind != "japanese"
