"""The XML names of a Word file, written as lxml writes them."""

from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

MAIN_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W = f"{{{MAIN_NAMESPACE}}}"
MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
SPACE = "{http://www.w3.org/XML/1998/namespace}space"

PARAGRAPH = f"{W}p"
PARAGRAPH_PROPERTIES = f"{W}pPr"
RUN = f"{W}r"
RUN_PROPERTIES = f"{W}rPr"
TEXT = f"{W}t"
CONTENT_CONTROL = f"{W}sdt"
TEXT_BOX = f"{W}txbxContent"
# A shape is stored twice: as a Choice for today's Word, and as a Fallback for Word 2007.
CHOICE = f"{COMPATIBILITY}Choice"
FALLBACK = f"{COMPATIBILITY}Fallback"

AUTHOR = f"{W}author"
ID = f"{W}id"
VALUE = f"{W}val"

_WHITE_SPACE = " \t\r\n"


def value_of(parent: Element, name: str) -> str | None:
    """Return the value of a property: <w:pStyle w:val="a"/> gives a for the name pStyle."""
    child = next(parent.iterchildren(W + name), None)
    return None if child is None else child.get(VALUE, "")


def is_on(value: str | None) -> bool:
    """A switch that is present is on unless it says otherwise, as in <w:b w:val="0"/>."""
    return value not in (None, "0", "false", "off")


def parent_of(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def text_of(element: Element) -> str:
    """Return the characters of a <w:t>. Word drops the spaces at its ends unless told not to."""
    text = element.text or ""
    if text.strip(_WHITE_SPACE) != text and element.get(SPACE) != "preserve":
        text = text.strip(_WHITE_SPACE)
    return text
