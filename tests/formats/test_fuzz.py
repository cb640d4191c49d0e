"""Seeded random documents: no adapter crashes, and no edit lands outside prose."""

import random
import re

import stylecheck
from benchmarks.samples import MARKUPS, fill, paragraph
from stylecheck.formats.blocks import Scope
from tests.formats.reading import convert, each_format
from tests.formats.soup import ENDINGS, SCRAPS, WORDS


def soup(name, rng):
    kinds = (ENDINGS, ENDINGS, WORDS, SCRAPS[name], SCRAPS[name])
    return "".join(rng.choice(rng.choice(kinds)) for _ in range(rng.randrange(16)))


def skeleton(text):
    """All but Japanese words and spaces, and the length of a title's underline."""
    return re.sub(
        r"([!-~])\1+(?=\s*$)", r"\1", re.sub(r"[ぁ-ん一-鿿 \t\u3000]", "", text), flags=re.M
    )


def assert_positions_hold(format, source):
    prose = format.parse(source)
    claimed = set()
    for block in prose.blocks:
        ends = [*(piece.offset for piece in block.pieces[1:]), len(block.text)]
        previous_end = 0
        for piece, end in zip(block.pieces, ends, strict=True):
            assert previous_end <= piece.start <= piece.end <= len(source), source
            previous_end = piece.end
            if piece.verbatim:
                text = block.text[piece.offset : end]
                assert text == source[piece.start : piece.end], source
                assert claimed.isdisjoint(range(piece.start, piece.end)), source
                claimed.update(range(piece.start, piece.end))
    for comment in prose.comments:
        assert 0 <= comment.start <= comment.end <= len(source), source


def assert_only_words_change(format, source):
    for style in ("polite", "plain"):
        converted = convert(format.name, source, style)
        assert skeleton(converted) == skeleton(source), source
        assert shape(format, converted) == shape(format, source), source


def shape(format, source):
    prose = format.parse(source)
    blocks = [(b.scope, b.group, len(b.labels), skeleton(b.text)) for b in prose.blocks]
    return blocks, [comment.text for comment in prose.comments]


@each_format
def test_random_scraps_of_markup(format):
    rng = random.Random(format.name)
    for _ in range(600):
        source = soup(format.name, rng)
        assert_positions_hold(format, source)
        assert_only_words_change(format, source)


GUARDED = "暗号は守られる。秘密は守ります。"


def well_formed(name, rng):
    markup = MARKUPS[name]

    def prose():
        inline = rng.choice((markup.strong, markup.link, "@@"))
        code = fill(markup.code, GUARDED) if name != "text" else "値"
        ending = rng.choice(("使う。", "使います。", "保存しました。", "読まない。"))
        return f"次に{fill(inline, '設定')}と{code}を{ending}"

    blocks = (
        lambda: paragraph(name, f"{prose()}\n{prose()}"),
        lambda: markup.bullets(prose(), prose()),
        lambda: fill(markup.note, prose()),
        lambda: fill(markup.heading, "設定を読む"),
        lambda: fill(markup.quotation, GUARDED),
        lambda: fill(markup.listing, GUARDED),
    )
    return "\n\n".join(rng.choice(blocks)() for _ in range(rng.randrange(1, 8))) + "\n"


@each_format
def test_code_and_quotations_survive_conversion(format):
    rng = random.Random(format.name)
    for _ in range(40):
        source = well_formed(format.name, rng)
        converted = stylecheck.convert(source, to="plain", format=format.name)
        assert converted == source.replace("使います", "使う").replace("保存しました", "保存した")


@each_format
def test_a_document_cut_short_exposes_no_code_block_or_quotation(format):
    rng = random.Random(format.name)
    markup = MARKUPS[format.name]
    for template in (markup.quotation, markup.listing):
        whole = well_formed(format.name, rng) + "\n" + fill(template, GUARDED)
        for end in range(whole.rindex(GUARDED), len(whole)):
            blocks = format.parse(whole[:end]).blocks
            assert all(block.scope is Scope.QUOTATION for block in blocks if "暗号" in block.text)


@each_format
def test_damaged_documents(format):
    rng = random.Random(format.name)
    for _ in range(60):
        source = well_formed(format.name, rng)
        for _ in range(3):
            at = rng.randrange(len(source) + 1)
            scrap = rng.choice(("", *SCRAPS[format.name]))
            source = source[:at] + scrap + source[at + rng.randrange(4) :]
        assert_positions_hold(format, source)
        assert_only_words_change(format, source)
