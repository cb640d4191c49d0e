"""What a paragraph or a run is, to judge by its style and its numbering."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stylecheck.containers.word.names import PARAGRAPH_PROPERTIES, Element, W, is_on, value_of
from stylecheck.formats.word.transcript import Kind

# Word stores its built-in styles under English names in every language. The rest are the names
# that writers give to their own. The first match counts, so 引用本文 is a quotation, and
# 見出し２本文 is the text below a heading.
_KINDS = {
    Kind.UNREAD: re.compile(
        r"^(?:toc|index) (?:\d|heading)|^table of|^macro|\bcode|code\b|preformatted|verbatim"
        r"|listing|bibliograph|equation|(?<!レ)コード|(?<!リ)ソース|プログラム|数式|文献|目次"
    ),
    Kind.QUOTATION: re.compile(r"quot|^block text|引用"),
    Kind.CAPTION: re.compile(r"caption|キャプション|図表|図題|[図表]の?(?:番号|タイトル)"),
    Kind.BODY: re.compile(r"body|本文"),
    Kind.HEADING: re.compile(r"^heading \d|^(?:sub)?title$"),
    Kind.LABEL: re.compile(r"^(?:author|date|salutation|closing|signature|note heading)$"),
}
_CODE = re.compile(r"\bcode|code\b|verbatim|^html (?:keyboard|sample|typewriter)|(?<!レ)コード")
# Outline levels 0 to 8 are headings.
_OUTLINE_LEVEL_OF_BODY = "9"
_NO_NUMBERING = "0"
_DEEPEST_LEVEL = 8


class Layout(NamedTuple):
    """What a style or a paragraph says about itself. None is left to the style behind it."""

    kind: Kind | None = None
    is_numbered: bool | None = None
    level: int | None = None

    def over(self, inherited: "Layout") -> "Layout":
        return Layout(
            self.kind or inherited.kind,
            inherited.is_numbered if self.is_numbered is None else self.is_numbered,
            inherited.level if self.level is None else self.level,
        )


class Look(NamedTuple):
    """The formatting of a run, as far as it changes how the run is read."""

    bold: bool = False
    hidden: bool = False
    """Whether the text is hidden or struck out."""
    raised: bool = False
    code: bool = False

    def with_property(self, tag: str, value: str) -> "Look":
        if tag == f"{W}b":
            return self._replace(bold=is_on(value))
        if tag == f"{W}vertAlign":
            return self._replace(raised=value == "superscript")
        return self._replace(hidden=True) if is_on(value) else self


LOOK_PROPERTIES = tuple(W + name for name in ("b", "vertAlign", "vanish", "strike", "dstrike"))


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = () if root is None else root.iterchildren(f"{W}style")
        self._elements = {style.get(f"{W}styleId"): style for style in styles}
        self._layouts: dict[str, tuple[str, Layout]] = {}
        self._looks: dict[str, Look] = {}

    def of_paragraph(self, identifier: str) -> tuple[str, Layout]:
        """Return a paragraph style's name, and what it makes of a paragraph."""
        if identifier not in self._layouts:
            layout, names = Layout(), []
            for name, style in self._lineage(identifier):
                own = _layout_of(style.find(PARAGRAPH_PROPERTIES))
                kinds = (kind for kind, pattern in _KINDS.items() if pattern.search(name.lower()))
                layout = layout.over(Layout(next(kinds, None))).over(own)
                names.append(name)
            self._layouts[identifier] = names[0] if names else identifier, layout
        return self._layouts[identifier]

    def of_run(self, identifier: str) -> Look:
        if identifier not in self._looks:
            look = Look()
            for name, style in reversed(list(self._lineage(identifier))):
                look = look._replace(code=look.code or _CODE.search(name.lower()) is not None)
                for setting in style.iter(*LOOK_PROPERTIES):
                    look = look.with_property(str(setting.tag), setting.get(f"{W}val", ""))
            self._looks[identifier] = look
        return self._looks[identifier]

    def _lineage(self, identifier: str | None) -> Iterator[tuple[str, Element]]:
        """Yield a style and then those that it is based on, each with its name."""
        seen = set()
        while identifier is not None and identifier in self._elements and identifier not in seen:
            seen.add(identifier)
            style = self._elements[identifier]
            yield value_of(style, "name") or identifier, style
            identifier = value_of(style, "basedOn")


def _layout_of(properties: Element | None) -> Layout:
    layout = Layout()
    for setting in () if properties is None else properties:
        layout = with_setting(layout, setting)
    return layout


def with_setting(layout: Layout, setting: Element) -> Layout:
    """Take in one of a paragraph's properties, if it is an outline level or a numbering."""
    if setting.tag == f"{W}outlineLvl":
        is_body = setting.get(f"{W}val") == _OUTLINE_LEVEL_OF_BODY
        return layout._replace(kind=Kind.BODY if is_body else Kind.HEADING)
    if setting.tag == f"{W}numPr":
        numbering, level = value_of(setting, "numId"), value_of(setting, "ilvl") or ""
        return layout._replace(
            is_numbered=None if numbering is None else numbering != _NO_NUMBERING,
            level=min(int(level[:2]), _DEEPEST_LEVEL) if level.isdecimal() else None,
        )
    return layout
