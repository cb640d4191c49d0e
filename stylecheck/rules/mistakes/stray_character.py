"""A character that is invisible, or that only looks like the one that was meant."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from stylecheck.document.document import Document
from stylecheck.formats.blocks import Block
from stylecheck.japanese.sentences.quotations import quotations
from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.japanese.words.normalize import normalized_text
from stylecheck.rewriting.suggestions import replacing
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.shared import is_in_link

Kind = Literal["nfd", "zero-width", "control", "radical", "half-width-kana"]

_CHARACTERS: dict[Kind, str] = {
    "nfd": "\u3099-\u309c",
    "zero-width": "\u200b\ufeff",
    # A tab, a line end and a form feed lay the text out.
    "control": "\x00-\x08\x0b\x0e-\x1f\x7f-\x9f",
    "radical": "\u2e80-\u2fd5",
    "half-width-kana": "｡-ﾟ",
}
_ANY = re.compile(f"[{''.join(_CHARACTERS.values())}]")
_COMBINING = str.maketrans("゛゜", "\u3099\u309a")
_MARKUP = "*_~`"
_LONGEST_NAME = 24


class StrayCharacterOptions(Options, frozen=True):
    skip: Annotated[tuple[Kind, ...], Meta(description="The kinds not to report.")] = ()


class _Fault(NamedTuple):
    start: int
    end: int
    message: str
    right: str
    safe: bool


def check(context: Context[StrayCharacterOptions]) -> Iterator[Report]:
    document = context.document
    kinds = [kind for kind in _CHARACTERS if kind not in context.options.skip]
    blocks = document.prose.blocks
    # Few documents have any, and one search through all their blocks shows that.
    for block in blocks if _ANY.search("".join([block.text for block in blocks])) else ():
        if not (_ANY.search(block.text) and document.sentences_of(block)):
            continue
        for kind in kinds:
            for run in re.finditer(f"[{_CHARACTERS[kind]}]+", block.text):
                fault = _JUDGES[kind](block, run, document)
                sentence = document.sentence_near(block, run.start())
                # An entity such as &#8203; is typed on purpose.
                if fault and block.pieces[block.piece_index(run.start())].verbatim:
                    start, end, message, right, safe = fault
                    # A link's text can be the name by which it finds its address.
                    safe = safe and not is_in_link(block, start)
                    title = "" if right else "見えない文字を削る"
                    fix = replacing(start, end, right, safe=safe, title=title)
                    yield Report(sentence, start, end, message, (fix,), in_block=True)


def _detached_mark(block: Block, run: re.Match[str], document: Document) -> _Fault | None:
    start, end = max(run.start() - 1, 0), run.start() + 1
    joined = unicodedata.normalize("NFC", block.text[start:end].translate(_COMBINING))
    if len(joined) == end - start or _is_in_path(block.text, start):
        return None
    if re.search(r"U\+30|\\[ux]30|NF[CD]|濁点", block.text):
        return None
    # The words may be a file's name on macOS, which has to stay as it is.
    return _Fault(
        start, end, "濁点か半濁点が、仮名から離れた別の文字になっています。", joined, False
    )


def _is_in_path(text: str, at: int) -> bool:
    before, after = text[max(0, at - _LONGEST_NAME) : at], text[at : at + _LONGEST_NAME]
    return bool(re.search(r"\w/[^/ぁ-ん]*\Z", before) and re.match(r"[^/ぁ-ん]*/", after))


def _zero_width(block: Block, run: re.Match[str], document: Document) -> _Fault | None:
    """Markup is often made to work with one, as in **「注意」**␣は, so it may stay there."""
    text, source = block.text, document.text
    start, end = block.source_range(*run.span())
    beside = source[start - 1 : start] + source[end : end + 1]
    marks = set(beside).intersection(_MARKUP)
    between_words = (text[run.start() - 1 : run.start()] + text[run.end() :][:1]).isalnum()
    if marks and not (marks == {"*"} and between_words and document.format.name == "markdown"):
        return None
    # A typesetter lets a long address or path break after its separators.
    if len(run[0]) == 1 and text.endswith(tuple("/:._-"), 0, run.start()):
        return None
    # These scripts have no spaces, and mark the ends of their words with it.
    if re.search("[\u0e00-\u109f\u1780-\u17ff]", beside):
        return None
    # At the start of a line or between two symbols, it may keep them from being read as markup.
    safe = beside[:1].isalnum() or beside[:1] in "、。，．」）"
    return _Fault(
        *run.span(), f"幅のない文字 {_code(run)} が紛れ込んでいます。", "", safe and start > 0
    )


def _control(block: Block, run: re.Match[str], document: Document) -> _Fault | None:
    # In ã\x83\x88, the bytes of UTF-8 are shown as Latin-1, and can still be put right.
    if "\xa0" <= block.text[run.start() - 1 : run.start()] <= "\xff" and run[0] >= "\x80":
        return None
    # An escape is the start of a terminal's sequence, whose rest would be left behind. A vertical
    # tab is the line break of Word and PowerPoint, so the words around it may need a space.
    safe = "\x1b" not in run[0] and "\x0b" not in run[0]
    return _Fault(*run.span(), f"制御文字 {_code(run)} が紛れ込んでいます。", "", safe)


def _radical(block: Block, run: re.Match[str], document: Document) -> _Fault | None:
    kanji = normalized_text(run[0])
    is_mentioned = re.search("部首|[Rr]adical|U\\+2[EF]", block.text)
    if _ANY.search(kanji) or is_mentioned or not has_hiragana(document.text):
        return None
    message = f"「{run[0]}」は漢字ではなく、形の似た部首の文字です。"
    return _Fault(*run.span(), message, kanji, True)


def _half_width_kana(block: Block, run: re.Match[str], document: Document) -> _Fault | None:
    text, (start, end) = block.text, run.span()
    is_subject = "半角" in text or "文字化け" in text
    if is_subject or start in document.memo.call(quotations, text) or is_in_link(block, start):
        return None
    wide = unicodedata.normalize("NFKC", run[0])
    letters = sum("ｦ" <= char <= "ﾝ" for char in run[0])
    # Spellings that stand side by side are being compared: ネコ、ﾈｺ.
    if _is_for_fun(run, wide, letters) or (letters and text.endswith(f"{wide}、", 0, start)):
        return None
    name = "半角カナ" if letters else "半角の記号"
    # A bank's form or an old program may really want the half width.
    return _Fault(start, end, f"「{run[0]}」は{name}です。", wide, not letters)


def _is_for_fun(run: re.Match[str], wide: str, letters: int) -> bool:
    """Whether the characters draw a face or an ellipsis, or make a joke: (´･ω･`), ･･･, ﾌﾜｯと."""
    text, (start, end) = run.string, run.span()
    beside = text[max(start - 1, 0) : end + 1]
    # A cell or a heading may be nothing but the word.
    is_in_prose = bool(re.search("[ぁ-ヿ一-鿿]", beside)) or run[0] == text.rstrip("。")
    if not letters:
        # A voicing mark with no half-width kana before it is part of a drawing: o彡ﾟ
        return not is_in_prose or "･･" in run[0] or not {"ﾞ", "ﾟ"}.isdisjoint(run[0])
    if wide.endswith("ッ"):
        return True
    if letters == 1:
        return not re.search("[ぁ-ヺー]", beside)
    if text.startswith(tuple("をがにではの"), end):
        return False
    # A line with nothing else in it is a shout: ｴﾗｰ ﾅﾝﾃﾞ!?
    if text.endswith(tuple("!?！？")) and not has_hiragana(text):
        return True
    words = [word for word in tokenize(wide) if word.pos != "補助記号"]
    # Only a loanword has its source in its lemma.
    is_loan = letters > 2 and all("-" in word.lemma for word in words)
    return not (words and all(map(_is_known_noun, words)) and (is_in_prose or is_loan))


def _is_known_noun(word: Morpheme) -> bool:
    return word.pos == "形状詞" or (word.pos == "名詞" and bool(word.usage))


def _code(run: re.Match[str]) -> str:
    return f"U+{ord(run[0][0]):04X}"


_JUDGES: dict[Kind, Callable[[Block, re.Match[str], Document], _Fault | None]] = {
    "nfd": _detached_mark,
    "zero-width": _zero_width,
    "control": _control,
    "radical": _radical,
    "half-width-kana": _half_width_kana,
}

RULE = Rule(
    name="stray-character",
    summary="A character is invisible, or only looks like the one that was meant.",
    reason="Such characters come in by copying, break searches, and print badly.",
    wrong="古いﾃﾞｰﾀは削除されます。\n",
    right="古いデータは削除されます。\n",
    details="""
        | Kind | Reported | The fix is |
        | --- | --- | --- |
        | `nfd` | a 濁点 or 半濁点 that is apart from its kana | unsafe |
        | `zero-width` | U+200B and U+FEFF | safe after a letter |
        | `control` | a control character that is no tab or line end | safe, but for ESC and VT |
        | `radical` | a radical in place of a kanji (⼈ for 人), as PDFs give | safe |
        | `half-width-kana` | ﾃﾞｰﾀ, and the marks ｡｢｣､･ | safe for the marks only |

        It leaves alone code, entities, the joiners in emoji, variation selectors, faces made of
        symbols, a paragraph about such characters, a detached mark in a path, and a zero-width
        space that makes emphasis work. Half-width kana may also stay in a quotation, in a link, or
        as a joke (ﾌﾜｯと).
    """,
    check=check,
    options=StrayCharacterOptions,
    by_default=Severity.HINT,
    presets=("academic", "technical"),
    textlint=(
        "no-nfd",
        "no-zero-width-spaces",
        "no-invalid-control-character",
        "no-kangxi-radicals",
        "no-hankaku-kana",
    ),
)
