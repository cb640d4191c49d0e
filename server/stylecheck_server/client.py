"""What the editor at the other end can do."""

from typing import NamedTuple, Self

from lsprotocol import types
from pygls.capabilities import get_capability  # type: ignore[attr-defined]


class Client(NamedTuple):
    encoding: str
    is_neovim: bool
    pulls_diagnostics: bool
    refreshes_diagnostics: bool
    answers_configuration: bool
    versions_edits: bool
    resolves_edits: bool
    renders_markdown: bool
    shows_status: bool

    @classmethod
    def of(cls, params: types.InitializeParams, encoding: str) -> Self:
        abilities = params.capabilities
        resolves = get_capability(abilities, "text_document.code_action.resolve_support")
        hover_formats = get_capability(abilities, "text_document.hover.content_format") or ()
        experimental = abilities.experimental if isinstance(abilities.experimental, dict) else {}
        is_neovim = params.client_info is not None and params.client_info.name == "Neovim"
        return cls(
            encoding=encoding,
            is_neovim=is_neovim,
            pulls_diagnostics=get_capability(abilities, "text_document.diagnostic") is not None,
            refreshes_diagnostics=bool(
                get_capability(abilities, "workspace.diagnostics.refresh_support")
            ),
            answers_configuration=bool(get_capability(abilities, "workspace.configuration")),
            # Neovim checks versions without declaring that it can.
            versions_edits=is_neovim
            or bool(get_capability(abilities, "workspace.workspace_edit.document_changes")),
            resolves_edits=resolves is not None and "edit" in resolves.properties,
            renders_markdown=types.MarkupKind.Markdown in hover_formats,
            shows_status=bool(experimental.get("stylecheckStatus")),
        )
