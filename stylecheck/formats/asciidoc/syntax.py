"""The lines that give AsciiDoc its structure, and what a block's attributes say about it."""

import re

from stylecheck.formats.roles import Role, by_name, suggested_role

DELIMITER = re.compile(r"([-.+/_=*])\1{3,}|--|```(?=[^`]*$)|[|,:!]={3,}")
# Asciidoctor prints [ source , sh ] as text, but its writer still meant the next lines as code.
ATTRIBUTES = re.compile(r"""\[(?:\[.*\]| +source\b.*|[\w-]*+(?: *[,=].*|[#.%"'{].*| *))\]""")
METADATA = re.compile(r":!?\w[^:]*:(?:\s.*)?|\w[\w-]*::(?:\S[^\[]*)?\[.*\]|'{3,}|<{3,}")
BLOCK_TITLE = re.compile(r"\.\.?[^\s.].*")
CONDITIONAL = re.compile(r"(?:ifn?def|ifeval|endif|include)::.*\]")
RULE = re.compile(r"([-=~^+])\1+")
HEADING = re.compile(r"(?:={1,6}|#{1,6})[ \t]+")
ITEM = re.compile(
    r"(?:(\*+|-|\.+|•)|(?:\d+|[a-zA-Z])(\.)|[ivxIVX]+(\))|<(?:\d+|\.)(>))[ \t]+(?:\[[ x*]\] )?"
)
TERM = re.compile(r"(?<=[^\s:])(:{2,4}|;;)(?:[ \t]+|$)")
ADMONITION = re.compile(r"(NOTE|TIP|IMPORTANT|WARNING|CAUTION): +")

_STYLES = by_name(
    {
        Role.BOX: "abstract acknowledgments appendix arabic circle colophon decimal dedication "
        "disc discrete example float glossary horizontal index lead loweralpha lowergreek "
        "lowerroman none normal open partintro preface qanda sidebar square tabs unstyled "
        "upperalpha upperroman",
        Role.SEALED: "asciimath latexmath pass source stem",
    }
)
# The style is the first attribute, quoted or not: [source,sh], ["source"], [quote#id.role].
_STYLE = re.compile(r"""\[ *["']?([\w-]++)(?! *=)|\bstyle=["']?([\w-]+)""")
_ROLES = re.compile(r"""^\[[\w#%-]*((?:\.[\w-]+)+)|\brole=(?:"([^"]*)"|([\w-]+))""")
_IMPLIED_SOURCE = re.compile(r"\[[#.%\w-]*(?<![\w-]) *, *\w")


def style_in(attributes: str) -> str:
    """The style that a line of attributes names, which is empty if it names none."""
    if attributes.startswith("[["):
        return ""
    if _IMPLIED_SOURCE.match(attributes):
        return "source"
    style = _STYLE.match(attributes) or _STYLE.search(attributes, 1)
    return style[style.lastindex or 0] if style else ""


def classes_in(attributes: str) -> list[str]:
    """The names that a line of attributes gives as roles: [.lead] or [role="lead"]."""
    return [
        name
        for match in _ROLES.finditer(attributes)
        for name in re.findall(r"[\w-]+", match[match.lastindex or 0])
    ]


def style_role(style: str) -> Role:
    return _STYLES.get(style) or suggested_role(style)
