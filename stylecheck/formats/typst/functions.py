"""The functions whose meaning is known, or is defined in the file itself."""

import re

from stylecheck.formats.roles import Role, by_name, names_an_abstract, suggested_role

FUNCTIONS = by_name(
    {
        Role.PLAIN: "box only smallcaps uncover",
        Role.EMPHASIS: "emph highlight kenten overline strong text underline",
        Role.LINK: "link",
        Role.OPAQUE: "bibliography image math.equation outline raw ref strike",
        Role.HIDDEN: "cite colbreak h hide index label linebreak metadata pagebreak sub super "
        "todo v",
        Role.FOOTNOTE: "footnote margin-note sidenote",
        Role.BOX: "abstract block caution columns corollary definition enum.item example "
        "important info lemma list.item note pad page par parbreak proof proposition rect remark "
        "showybox slide table.cell table.footer table.header theorem tip warning",
        Role.PANEL: "align grid grid.cell move place rotate scale stack",
        Role.CAPTION: "figure",
        Role.LIST: "enum list terms",
        Role.TABLE: "table tablex",
        Role.HEADING: "heading",
    }
)

_ARGUMENTS = by_name({Role.CAPTION: "caption", Role.LABEL: "attribution subtitle supplement title"})

_DEFINITION = re.compile(
    r"\blet\s+(?:(?P<name>[\w-]++)(?P<parameters>\((?:[^()]|\([^()]*+\))*+\))?|\((?P<names>[\w\s,:-]++)\))"
    r"\s*=(?P<body>(?:(?!\blet\s|\n[^\s}\])]).|\n(?=[\s}\])])){0,600})"
)
_CALL = re.compile(r"([\w-]++)(?:\.with)?[(\[]")


def function_role(name: str) -> Role:
    """A function of a module is known by its own name, as thm.proof is."""
    return FUNCTIONS.get(name) or suggested_role(name.rpartition(".")[2])


def argument_role(name: str) -> Role:
    """The role of the content that is passed by a name, or that a variable of that name holds."""
    if names_an_abstract(name) or name in ("body", "content", "summary"):
        return Role.BOX
    return _ARGUMENTS.get(name, Role.UNKNOWN)


def defined_functions(source: str) -> dict[str, Role]:
    """The functions that a file makes out of known ones: #let defi = thmbox("definition")."""
    roles: dict[str, Role] = {}
    for definition in _DEFINITION.finditer(source):
        called = [
            roles.get(name) or function_role(name) for name in _CALL.findall(definition["body"])
        ]
        role = _role_of_wrapper(called, definition["body"], definition["parameters"] or "")
        names = (
            [definition["name"]]
            if definition["name"]
            else re.findall(r"[\w-]+", definition["names"])
        )
        for name in names:
            if role and function_role(name) is Role.UNKNOWN:
                roles[name] = role
    return roles


def _role_of_wrapper(called: list[Role], body: str, parameters: str) -> Role | None:
    """A box with a bold title is a box, and a quotation in a box is a quotation."""
    if Role.CAPTION in called:
        # Theorems are often built on a figure of a kind of their own, which numbers them.
        return Role.BOX if re.search(r'kind:\s*"', body) else Role.CAPTION
    if Role.OPAQUE in called or "hide" in body:
        return None
    for role in (Role.SEALED, Role.QUOTATION, Role.BOX, Role.PANEL, Role.FOOTNOTE):
        if role in called:
            return role
    if called[:1] == [Role.EMPHASIS] and _CALL.match(body.lstrip()):
        return Role.EMPHASIS
    shown = set(re.findall(r"#([\w-]+)", body))
    return None if shown.isdisjoint(re.findall(r"[\w-]+", parameters)) else Role.PLAIN
