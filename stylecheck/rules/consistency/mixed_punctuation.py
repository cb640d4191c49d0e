"""A comma or a full stop of another kind than the rest of the file's: ， among 、."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from stylecheck.formats.blocks import Block
from stylecheck.japanese.sentences.brackets import outermost_pairs
from stylecheck.japanese.sentences.quotations import quotations
from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.rewriting.suggestions import replacing
from stylecheck.rules.consistency._blocks import blocks_of, majority
from stylecheck.rules.consistency._usage import Usage
from stylecheck.rules.rule import Context, Options, Report, Rule
from stylecheck.rules.shared import is_in_link

_COMMAS, _PERIODS = "、，,", "。．."
# Several marks in a row are an ellipsis. A half-width mark takes in the space that follows it.
_MARK = r"[、，,。．.][、，,。．.]*(?:(?<=[,.]) +(?=\S))?"
_NAME_OF_MARK = r" ?[(（](?:[カコ]ンマ|ピリオド|ドット|[句読]点)[)）]"


class MixedPunctuationOptions(Options, frozen=True):
    comma: Annotated[
        Literal["auto", "、", "，"], Meta(description="The comma to use, or the file's majority.")
    ] = "auto"
    period: Annotated[
        Literal["auto", "。", "．"],
        Meta(description="The full stop to use, or the file's majority."),
    ] = "auto"


def check(context: Context[MixedPunctuationOptions]) -> Iterator[Report]:
    document, options = context.document, context.options
    blocks = blocks_of(context.sentences)
    texts = [block.text for block in blocks]
    whole = "".join(texts)
    if _is_uniform(whole, _COMMAS, options.comma) and _is_uniform(whole, _PERIODS, options.period):
        return
    usage = Usage(document.memo, RULE.name, blocks, texts, _marks_in)
    for name, kinds, setting in (
        ("読点", _COMMAS, options.comma),
        ("句点", _PERIODS, options.period),
    ):
        votes = Counter({mark: usage.counts[mark] for mark in kinds})
        right = majority(votes) if setting == "auto" else setting
        if right is None:
            continue
        basis = (
            f"この文書では「{right}」が多数です" if setting == "auto" else f"設定は「{right}」です"
        )
        for block, mark, (start, end) in usage.uses_of(set(+votes) - {right}):
            needs_space = right.isascii() and block.text[end : end + 1].isalnum()
            # A half-width mark may belong to a name or a citation, and a link shows a title.
            safe = not (mark.isascii() or right.isascii() or is_in_link(block, start))
            fix = replacing(start, end, right + " " * needs_space, safe=safe)
            message = f"{name}が「{mark}」ですが、{basis}。"
            sentence = document.sentence_near(block, start)
            yield Report(sentence, start, end, message, (fix,), in_block=True)


def _is_uniform(text: str, kinds: str, setting: str) -> bool:
    """Whether a glance shows that a text has one kind of mark only, as most texts do."""
    present = {mark for mark in kinds[:2] if mark in text} | {setting} - {"auto"}
    return len(present) < 2 and not re.search(f"{re.escape(kinds[2])}(?<=[ぁ-\u309a].)", text)


def _marks_in(block: Block) -> tuple[list[str], list[tuple[int, int]]]:
    """Return the marks that punctuate Japanese, and their ranges."""
    text = block.text
    quoted = quotations(text)
    bracketed = {offset for pair in outermost_pairs(text) for offset in range(*pair)}
    ranges = [
        match.span()
        for match in re.finditer(_MARK, text)
        if len(match[0].rstrip()) == 1
        and match.start() not in quoted
        and _punctuates(text, match.start(), match.start() in bracketed)
    ]
    return [text[start] for start, _ in ranges], ranges


def _punctuates(text: str, at: int, is_bracketed: bool) -> bool:
    """Whether a mark ends a clause or a sentence, and is no part of a number, a name or a list."""
    mark, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    # A mark that follows nothing, stands alone in brackets or has its name is being talked about.
    if not before.strip() or before in "（(［[【" or re.compile(_NAME_OF_MARK).match(text, at + 1):
        return False
    if mark in "、。":
        return True
    if mark == "，":
        return not (before.isdecimal() and after.isdecimal())
    if mark == "．":
        # These are points: ３．５, １．概要, Fig．2 and ．NET.
        if before.isdecimal():
            return not after.strip() and has_hiragana(text[max(at - 40, 0) : at])
        if _is_latin(before):
            return not _is_latin(after) and has_hiragana(text[max(at - 40, 0) : at])
        return not _is_latin(after) or before in "たすだるいうん"
    # Half-width marks also part the items of (山田, 2020) and of 名前, 住所, 電話.
    if is_bracketed or not ("ぁ" <= before <= "\u309a"):
        return False
    return mark == "," or not (_is_latin(after) or after in ("◇", "/", "_"))


def _is_latin(char: str) -> bool:
    return char.isalnum() and (char.isascii() or "０" <= char <= "ｚ")


RULE = Rule(
    name="mixed-punctuation",
    summary="A comma or a full stop is not of the kind that the rest of the file uses.",
    reason="、。 and ，． are both correct, but a mixture shows where text was pasted in.",
    wrong="朝は、窓を開けます。昼は、水をやります。夜は，窓を閉めます。\n",
    right="朝は、窓を開けます。昼は、水をやります。夜は、窓を閉めます。\n",
    details="""
        Commas and full stops each have their own majority, so ，。 is a style too. A tie is not
        reported. Half-width marks count only straight after hiragana and outside brackets. Points
        in numbers and names (３．５, １．概要, ．NET), rows of marks and anything in 「」 are left
        alone. The fix is safe between full-width marks, but not in a link.
    """,
    check=check,
    options=MixedPunctuationOptions,
    presets=("academic",),
    # The full names of the last two hold a comma, so no comment can name them.
    textlint=(
        "1.2.1.句点(。)と読点(、)",
        "1.2.2",
        "4.1.3",
    ),
)
