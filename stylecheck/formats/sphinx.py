"""The directives of docutils and Sphinx, which reStructuredText and MyST Markdown share."""

from stylecheck.formats.roles import Role, by_name, suggested_role

ADMONITIONS = frozenset(
    (
        "attention",
        "caution",
        "danger",
        "error",
        "hint",
        "important",
        "note",
        "seealso",
        "tip",
        "warning",
    )
)
"""The text of these may start on the directive's own line."""

VERSION_NOTES = frozenset(
    f"version{dash}{change}"
    for dash in ("", "-")
    for change in ("added", "changed", "deprecated", "removed")
) | {"deprecated", "deprecated-removed"}
"""The text of these may start on the directive's own line, after a version number."""

_DIRECTIVES = by_name(
    {
        Role.BOX: "admonition column compound container dropdown group-tab hlist ifconfig "
        "margin only rst-class sidebar tab tab-item tab-set tabs toggle topic",
        Role.PANEL: "card grid grid-item grid-item-card line-block",
        # What describes an API is set as a list of definitions, and often has a style of its own.
        Role.LIST: "attribute class classmethod cmdoption confval data decorator describe envvar "
        "exception function glossary macro member method object option property staticmethod "
        "struct type",
        Role.TABLE: "csv-table flat-table list-table table",
        Role.QUOTATION: "epigraph highlights pull-quote",
        Role.CAPTION: "figure",
        Role.LABEL: "centered rubric",
        Role.SEALED: "blockdiag contents doctest eval-rst image include index meta productionlist "
        "seqdiag testcode testoutput testsetup toctree todo uml",
    }
)

TITLED = frozenset(
    (
        "admonition",
        "card",
        "centered",
        "dropdown",
        "grid-item-card",
        "group-tab",
        "rubric",
        "sidebar",
        "tab",
        "tab-item",
        "topic",
    )
)
"""The argument of these is a title."""


def directive_role(name: str) -> Role:
    """The role of a directive, whose name may have a domain, as py:function has."""
    name = name.rpartition(":")[2].lower()
    if name in ADMONITIONS or name in VERSION_NOTES:
        return Role.BOX
    return _DIRECTIVES.get(name) or suggested_role(name)
