"""Seeded random files: no container crashes, and no edit changes anything but words."""

import json
import random
import re
from contextlib import suppress

import pytest

from benchmarks.container_samples import NUMBERED, WRITERS, paragraph, run, table, word_file, zipped
from benchmarks.samples import document
from stylecheck import StylecheckError
from stylecheck.containers.container import Note
from tests.containers.reading import converted, findings, opened
from tests.containers.word import assert_well_formed, parts, rejected
from tests.containers.word_markup import (
    FOOTNOTE_MARK,
    control,
    field,
    footnotes,
    revision,
    ruby,
    text_box,
)

WORDS = (
    "本を",
    "読みます",
    "読み",
    "ます",
    "使う",
    "です",
    "速い",
    "値だ",
    "。",
    "。",
    "。",
    "𠮷",
    " ",
)
SCRAPS = {
    ".po": (
        '"\n"',
        '"\nmsgstr "',
        "\\n",
        '\\"',
        "\\\\",
        "`",
        "``",
        "*",
        "**",
        "%s",
        "<b>",
        "[",
        "](a)",
        "\n",
        '"',
        "\n#~ ",
    ),
    ".jax": (
        "\n",
        "\n",
        "\t",
        " >\n",
        "\n<",
        " ~\n",
        "*a*",
        "|",
        "`",
        "\n- ",
        "\n======\n",
        "'",
        "{",
    ),
    ".ipynb": (
        "\n",
        "\n\n",
        "**",
        "`",
        "```\n",
        '"',
        "\\",
        "- ",
        "# ",
        "\x1e",
        "\r\n",
        "$",
        "\n===\n",
    ),
}


def soup(suffix, rng):
    return "".join(
        rng.choice(rng.choice((WORDS, WORDS, SCRAPS[suffix]))) for _ in range(rng.randrange(24))
    )


def text_file(suffix, rng):
    if suffix == ".ipynb":
        sources = ([soup(suffix, rng) for _ in range(rng.randrange(3))] for _ in range(3))
        cells = [{"cell_type": "markdown", "source": source} for source in sources]
        return json.dumps({"cells": cells}, ensure_ascii=rng.random() < 0.5)
    return f'msgid ""\nmsgstr "{soup(suffix, rng)}"\n' if suffix == ".po" else soup(suffix, rng)


def skeleton(text):
    """All but Japanese words and spaces, however they are spelled."""
    return re.sub(r"[ぁ-ん一-鿿 ]|\\u(?:30[4-9].|[4-9]...)", "", text)


def locate_all(suffix, data):
    container, _ = opened(suffix, data)
    for finding in findings(suffix, data):
        region = container.region(finding.start, finding.end)
        assert region[:2] < region[2:]
        container.excerpt(finding.start, finding.end)


@pytest.mark.parametrize("suffix", SCRAPS)
def test_random_scraps(suffix):
    rng, changed = random.Random(suffix), 0
    for _ in range(300):
        text = text_file(suffix, rng)
        locate_all(suffix, text)
        for style in ("polite", "plain"):
            after = converted(suffix, text, style).decode()
            assert skeleton(after) == skeleton(text), text
            changed += after != text
    assert changed > 50


def word_soup(rng):
    numbers = iter(range(1, 10_000))

    def runs(depth):
        return "".join(inline(depth) for _ in range(rng.randrange(1, 9 - 3 * depth)))

    def inline(depth):
        words = "".join(rng.choices(WORDS, k=rng.randrange(1, 4)))
        leaves = (
            run(
                words,
                rng.choice(
                    ("<w:b/>", "<w:i/>", "<w:vanish/>", revision("rPrChange", "", next(numbers)))
                ),
            ),
            "<w:r><w:tab/><w:t>読み</w:t><w:lastRenderedPageBreak/><w:t>ます。</w:t><w:br/></w:r>",
            revision("ins", run(words) + run("ます。"), next(numbers)),
            revision("del", "<w:r><w:delText>です</w:delText></w:r>", next(numbers)),
            ruby("読", "よ"),
            FOOTNOTE_MARK,
            "<w:bookmarkEnd/>",
        )
        holders = (
            lambda: f"<w:hyperlink>{runs(depth + 1)}</w:hyperlink>",
            lambda: field(rng.choice(("HYPERLINK a", "REF a")), runs(depth + 1)),
            lambda: control("", runs(depth + 1)),
            lambda: text_box(paragraph(run(words), "本を読みます。")),
        )
        chance = rng.random()
        if chance < 0.15 and depth < 2:
            return rng.choice(holders)()
        return rng.choice(leaves) if chance < 0.5 else run(words)

    blocks = [paragraph(runs(0), properties=rng.choice(("", "", NUMBERED))) for _ in range(4)]
    return word_file(*blocks[:3], table(blocks[3]), footnotes=footnotes(paragraph(runs(1))))


def test_changes_and_comments_in_random_word_files_can_all_be_taken_back():
    rng, changed = random.Random(0), 0
    for _ in range(60):
        original = data = word_soup(rng)
        locate_all(".docx", data)
        for style in rng.sample(("polite", "plain"), 2):
            notes = [Note(f.start, f.end, f.rule, f.message) for f in findings(".docx", data)]
            annotated, count = opened(".docx", data)[0].annotated(notes)
            assert annotated.annotated(notes)[1] == 0
            data = converted(".docx", annotated.data, style)
            assert_well_formed(data)
            assert rejected(data) == rejected(original)
            changed += bool(count) and data != annotated.data
    assert changed > 25


def damaged(data, rng):
    at = rng.randrange(len(data))
    return (
        data[:at]
        + rng.choice((b"", rng.randbytes(1), data[at // 2 :][:9]))
        + data[at + rng.randrange(3) :]
    )


@pytest.mark.parametrize("suffix", WRITERS)
def test_a_damaged_file_is_read_or_refused(suffix):
    rng = random.Random(suffix)
    whole = WRITERS[suffix](document("markdown", 1))
    for _ in range(150):
        data = damaged(whole, rng)
        if suffix == ".docx" and rng.random() < 0.5:
            files = parts(whole)
            name = rng.choice(list(files))
            data = zipped({**files, name: damaged(files[name], rng)})
        with suppress(StylecheckError):
            locate_all(suffix, data)
            converted(suffix, data, "plain")
