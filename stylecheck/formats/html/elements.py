"""What each element and component means, in HTML, Markdown and MDX alike."""

import re
from typing import NamedTuple

from stylecheck.formats.roles import INLINE_ROLES, TEXT_ROLES, Role, by_name, suggested_role

ELEMENTS = by_name(
    {
        Role.PLAIN: "abbr acronym bdi bdo data dfn font ins nobr rb ruby span time",
        Role.EMPHASIS: "b big em i mark small strong u",
        Role.LINK: "a",
        Role.OPAQUE: "audio button canvas cite code del embed iframe img input kbd label map math "
        "meter noscript object optgroup option output picture progress q s samp select strike svg "
        "textarea tt var video",
        Role.HIDDEN: "area base br col colgroup datalist hr link meta param rp rt rtc script "
        "source style sub sup template title track wbr",
        Role.BOX: "article aside body dd details div head hgroup html li main p section tbody td "
        "tfoot th thead tr",
        Role.PANEL: "center dialog fieldset form header",
        Role.SEALED: "address footer listing nav plaintext pre xmp",
        Role.QUOTATION: "blockquote",
        Role.CAPTION: "caption figcaption figure",
        Role.LABEL: "dt legend summary",
        Role.LIST: "dl menu ol ul",
        Role.TABLE: "table",
        Role.HEADING: "h1 h2 h3 h4 h5 h6",
    }
)

# Frameworks give these names to components that are not what the same word means elsewhere.
_COMPONENTS = by_name(
    {
        Role.LINK: "Link NuxtLink RouterLink nuxt-link router-link",
        Role.EMPHASIS: "Highlight",
        Role.PANEL: "Summary",
        Role.SEALED: "Head",
    }
) | {"": Role.PANEL}

# What these hold is a seller's own blurb.
_ADVERTISEMENT = re.compile("(?i)affiliate|amazon|rakuten")

VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr")
"""These elements have no content and no end tag."""

RAW_TEXT = frozenset({"script", "style", "textarea", "title", "xmp"})
"""Nothing in these elements is a tag, up to their own end tag."""

IMPLIED_ENDS = {
    "li": ("li",),
    "dt": ("dt", "dd"),
    "dd": ("dt", "dd"),
    "td": ("td", "th"),
    "th": ("td", "th"),
    "tr": ("td", "th", "tr", "caption"),
    "tbody": ("td", "th", "tr", "thead", "caption"),
    "rt": ("rb", "rp", "rt"),
    "rp": ("rb", "rp", "rt"),
}
"""End tags may be left out: each of these start tags closes these elements when innermost."""

# These are what generators and style sheets call the parts that HTML has no element for.
_CLASSES = by_name(
    {
        Role.SEALED: "code highlight katex literal literallayout math mermaid programlisting "
        "screen sr-only",
        # Themes also put these on the wrapper of a whole page, so what they hide is counted.
        Role.UNKNOWN: "bibliography breadcrumb breadcrumbs citation footer navfooter navheader "
        "references toc",
        Role.QUOTATION: "attribution demo demo-box epigraph quoteblock twitter-tweet verseblock",
        Role.FOOTNOTE: "doc-endnote doc-endnotes doc-footnote endnote endnotes footnote footnotes",
        Role.HIDDEN: "headerlink",
    }
)
# An index page quotes the openings of other posts, and each of them has a style of its own.
_CLASS_ENDINGS = by_name(
    {
        Role.CAPTION: "caption",
        Role.QUOTATION: "entry-summary excerpt post-summary quote",
        Role.LABEL: "title",
    }
)
# A class such as has-title says what an element holds, and not what it is.
_STATE_CLASS = re.compile(r"(?:^|[-_])(?:has|hide|is|no|not|show|with|without)[-_]")
_WHOLE_PAGE = ("html", "body", "main", "article")
WRAPPERS = ("div", "section", "header")
_NOTE_MARK_CLASS = re.compile("noteref|footnote|backlink|headerlink")
_ATTRIBUTE = re.compile(
    r"""(?P<key>[^\s=/"'<>]++)(?:\s*+=\s*+(?:"(?P<double>[^"]*)"|'(?P<single>[^']*)'|(?P<bare>\S*)))?"""
)
_CLASS_KEYS = ("class", "classname", "role", "epub:type")


class Element(NamedTuple):
    role: Role
    names: tuple[str, ...]
    """The names that `[prose]` may use for the element. The first is what decided its role."""
    is_component: bool = False


def canonical_name(name: str) -> str:
    """HTML ignores case, while a component is known by its exact name."""
    return name if name in _COMPONENTS or name.lower() not in ELEMENTS else name.lower()


def role_of(name: str) -> Role:
    """The role of an element or a component, by its canonical name alone."""
    if role := ELEMENTS.get(name) or _COMPONENTS.get(name):
        return role
    if _ADVERTISEMENT.search(name):
        return Role.QUOTATION
    suggested = suggested_role(name)
    return Role.PANEL if suggested is Role.BOX else suggested


def element_of(name: str, attributes: str) -> Element:
    """What a start tag opens, given its canonical name and the text of its attributes."""
    role = role_of(name)
    is_component = name not in ELEMENTS and role not in TEXT_ROLES
    classes, is_hidden = _classes_in(attributes)
    if is_hidden or (role is Role.LINK and any(map(_NOTE_MARK_CLASS.search, classes))):
        return Element(Role.HIDDEN, (name, *classes))
    if (
        role not in (Role.HEADING, Role.HIDDEN, Role.OPAQUE, Role.SEALED)
        and name not in _WHOLE_PAGE
    ):
        for class_name in classes:
            if class_role := _role_of_class(class_name.lower(), name, role):
                return Element(class_role, (class_name, name, *classes))
    return Element(role, (name, *classes), is_component)


def _classes_in(attributes: str) -> tuple[list[str], bool]:
    """The classes and ARIA roles of an element, and whether it has the attribute `hidden`."""
    classes: list[str] = []
    is_hidden = False
    for attribute in _ATTRIBUTE.finditer(attributes):
        key = attribute["key"].lower()
        is_hidden |= key == "hidden"
        if key in _CLASS_KEYS and attribute.lastgroup != "key":
            classes += attribute[attribute.lastgroup or 0].split()
    return classes, is_hidden


def _role_of_class(class_name: str, name: str, element_role: Role) -> Role | None:
    if class_name == "presentation" and name == "table":
        return Role.PANEL
    if class_name == "highlight" and name not in ("div", "figure", "table"):
        return None  # A marker pen, and not highlighted code.
    if _STATE_CLASS.search(class_name):
        return None
    by_ending = (role for ending, role in _CLASS_ENDINGS.items() if class_name.endswith(ending))
    role = _CLASSES.get(class_name) or next(by_ending, None)
    if role is Role.LABEL and name in WRAPPERS:
        return Role.PANEL
    if role and role not in INLINE_ROLES and element_role in INLINE_ROLES:
        return Role.OPAQUE
    return role
