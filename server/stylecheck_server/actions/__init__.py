"""Code actions: offers, turned into plain edits of one version of a document."""

from typing import Any

from lsprotocol import types

from stylecheck_server.actions.offers import Outcome, Request, offers
from stylecheck_server.buffer import Buffer
from stylecheck_server.check import Check

# In a longer document, a client that can wait gets costly edits only once one is chosen.
_SHORT_DOCUMENT = 2000


def code_actions(check: Check, params: types.CodeActionParams) -> list[types.CodeAction]:
    buffer = check.buffer
    request = Request(
        buffer.lines.offset(params.range.start),
        buffer.lines.offset(params.range.end),
        params.context.only or [],
        params.context.trigger_kind == types.CodeActionTriggerKind.Automatic,
    )
    defer = buffer.client.resolves_edits and len(buffer.text) > _SHORT_DOCUMENT
    actions = []
    for number, offer in enumerate(offers(check, request)):
        action = types.CodeAction(
            title=offer.title,
            kind=offer.kind,
            diagnostics=[check.diagnostic(offer.finding)] if offer.finding else None,
            is_preferred=offer.preferred or None,
            data={
                "uri": buffer.uri,
                "text": _fingerprint(buffer),
                "request": list(request),
                "offer": number,
            },
        )
        if (defer and offer.costly) or _fill(action, buffer, offer.outcome()):
            actions.append(action)
    return actions


def resolve(check: Check, action: types.CodeAction) -> types.CodeAction:
    """Work out the action's edit anew. If the text has changed since, it has none."""
    data: Any = action.data
    # Not an error: Neovim would then apply the old edit, and it takes version 0 for any version.
    action.edit = None
    if check.buffer.in_step and data["text"] == _fingerprint(check.buffer):
        current, number = offers(check, Request(*data["request"])), data["offer"]
        if number < len(current) and current[number].title == action.title:
            _fill(action, check.buffer, current[number].outcome())
    return action


def _fingerprint(buffer: Buffer) -> str:
    """Not the version, which starts again when a document is reopened."""
    return str(hash(buffer.text))


def _fill(action: types.CodeAction, buffer: Buffer, outcome: Outcome) -> bool:
    """Give the action its edit, and say whether there is anything to do."""
    lines = buffer.lines
    data: Any = action.data
    data["reviewLines"] = sorted({lines.position(at).line + 1 for at in outcome.close_calls})
    data["againstStyle"] = outcome.against_style
    edits = [types.TextEdit(lines.range(start, end), text) for start, end, text in outcome.edits]
    if edits and buffer.client.versions_edits:
        target = types.OptionalVersionedTextDocumentIdentifier(buffer.uri, buffer.version)
        action.edit = types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, edits)])
    elif edits:
        action.edit = types.WorkspaceEdit(changes={buffer.uri: edits})
    return bool(edits)
