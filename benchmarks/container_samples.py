"""Puts simple Markdown into each container, for the benchmark and for the containers' tests."""

import json
import re
from collections.abc import Callable, Iterator
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_SCHEMAS = "http://schemas.openxmlformats.org"
NAMESPACES = {
    "w": f"{_SCHEMAS}/wordprocessingml/2006/main",
    "r": f"{_SCHEMAS}/officeDocument/2006/relationships",
    "m": f"{_SCHEMAS}/officeDocument/2006/math",
    "mc": f"{_SCHEMAS}/markup-compatibility/2006",
    "wp": f"{_SCHEMAS}/drawingml/2006/wordprocessingDrawing",
}
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"


def style(identifier: str, name: str, inside: str = "", kind: str = "paragraph") -> str:
    return (
        f'<w:style w:type="{kind}" w:styleId="{identifier}">'
        f'<w:name w:val="{name}"/>{inside}</w:style>'
    )


NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
# Japanese Word gives its styles ids that say nothing, such as 1 and a3.
STYLES = (
    style("1", "heading 1", '<w:rPr><w:b/><w:sz w:val="28"/></w:rPr>')
    + style("a3", "Quote")
    + style("a4", "Source Code")
    + style("a5", "HTML Code", kind="character")
    + style("a6", "caption")
)


def run(text: str, properties: str = "") -> str:
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*contents: str, style: str = "", properties: str = "") -> str:
    """Each of the contents is either XML or the text of a run."""
    named = f'<w:pStyle w:val="{style}"/>' if style else ""
    inside = "".join(each if each.startswith("<") else run(each) for each in contents)
    return f"<w:p><w:pPr>{named}{properties}</w:pPr>{inside}</w:p>"


def table(*cells: str) -> str:
    return f"<w:tbl><w:tr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr></w:tbl>"


def word_parts(body: str, **others: str) -> dict[str, str]:
    """Return the parts of a document. Each of the `others` is what a part's root holds."""
    others = {"styles": STYLES, **others}
    declared = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())
    roots = {"document": f"<w:body>{body}</w:body>", **others}
    overrides = "".join(
        f'<Override PartName="/word/{name}.xml" '
        f'ContentType="{_CONTENT_TYPE.format(name.replace("document", "document.main"))}"/>'
        for name in roots
    )
    return {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        '<Default Extension="rels" '
        f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{overrides}</Types>',
        "_rels/.rels": relationships({"officeDocument": "word/document.xml"}),
        "word/_rels/document.xml.rels": relationships({name: f"{name}.xml" for name in others}),
        **{f"word/{n}.xml": f"<w:{n} {declared}>{inside}</w:{n}>" for n, inside in roots.items()},
    }


def relationships(targets: dict[str, str]) -> str:
    listed = "".join(
        f'<Relationship Id="rId{number}" Type="{NAMESPACES["r"]}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{listed}</Relationships>'


def zipped(parts: dict[str, str], method: int = ZIP_DEFLATED) -> bytes:
    output = BytesIO()
    with ZipFile(output, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return output.getvalue()


def word_file(*blocks: str, **others: str) -> bytes:
    return zipped(word_parts("".join(blocks), **others))


def _blocks(markdown: str) -> Iterator[tuple[str, str]]:
    """Yield the kind and the text of each block that `samples.document` writes."""
    for block in markdown.strip().split("\n\n"):
        if block.startswith("- "):
            yield from (("item", line[2:]) for line in block.split("\n"))
        elif block.startswith("```"):
            yield "code", block.split("\n")[1]
        elif block.startswith("|"):
            yield "cell", block.split("|")[-2].strip()
        elif block.startswith(("## ", "> ")):
            yield "heading" if block[0] == "#" else "quotation", block.split(" ", 1)[1]
        else:
            yield "body", block.removeprefix(":::note").removesuffix(":::").replace("\n", "")


_INLINE = re.compile(r"\*\*(?P<bold>.+?)\*\*|`(?P<code>.+?)`|\[(?P<link>.+?)\]\(.+?\)|[^*`\[]+")


def _runs(text: str, length: int) -> Iterator[str]:
    """Word starts a new run wherever the writer paused, even within a word."""
    for match in _INLINE.finditer(text):
        words = match[match.lastgroup or 0]
        looks = {"bold": "<w:b/>", "code": '<w:rStyle w:val="a5"/>'}
        properties = looks.get(match.lastgroup or "", '<w:rFonts w:hint="eastAsia"/>')
        runs = "".join(
            run(words[at : at + length], properties) for at in range(0, len(words), length)
        )
        yield f'<w:hyperlink w:anchor="a">{runs}</w:hyperlink>' if match["link"] else runs


def as_word(markdown: str, length: int = 12) -> bytes:
    styles = {"heading": "1", "quotation": "a3", "code": "a4"}
    blocks = []
    for kind, text in _blocks(markdown):
        properties = NUMBERED if kind == "item" else ""
        block = paragraph(*_runs(text, length), style=styles.get(kind, ""), properties=properties)
        blocks.append(table(block) if kind == "cell" else block)
    return word_file(*blocks)


def as_notebook(markdown: str, length: int = 12) -> bytes:
    blocks = markdown.strip().split("\n\n")
    cells: list[object] = []
    for at in range(0, len(blocks), length):
        lines = "\n\n".join(blocks[at : at + length]).splitlines(keepends=True)
        cells.append({"cell_type": "markdown", "metadata": {}, "source": lines})
        cells.append({"cell_type": "code", "outputs": [], "source": ["print('値を返す。')"]})
    return json.dumps({"cells": cells, "nbformat": 4}, ensure_ascii=False, indent=1).encode()


def as_catalog(markdown: str, length: int = 36) -> bytes:
    """A catalog has only paragraphs and labels, so the other kinds become comments."""
    entries = ['msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"']
    for number, (kind, text) in enumerate(_blocks(markdown)):
        lines = "\n".join(f'"{text[at : at + length]}"' for at in range(0, len(text), length))
        is_read = kind in ("body", "item", "heading")
        entries.append(f'msgid "{number}"\nmsgstr ""\n{lines}' if is_read else f"# {text}")
    return ("\n\n".join(entries) + "\n").encode()


def as_help(markdown: str, length: int = 36) -> bytes:
    frames = {"body": "{}\n", "item": "- {}", "heading": "{} ~"}
    lines = []
    for kind, text in _blocks(markdown):
        bare = _INLINE.sub(lambda match: match["bold"] or match["link"] or match[0], text)
        lines.append(frames.get(kind, ">\n\t{}\n<").format(bare))
    return ("\n".join(lines) + "\n").encode()


WRITERS: dict[str, Callable[..., bytes]] = {
    ".docx": as_word,
    ".ipynb": as_notebook,
    ".po": as_catalog,
    ".jax": as_help,
}
"""Each takes the Markdown, and how many characters or blocks to put in a run, a line or a cell."""
